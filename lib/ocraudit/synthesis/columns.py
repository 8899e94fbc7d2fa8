"""The columns of the pairs: an article's fields, then the input's other numbers and times."""

import datetime
import itertools
import pickle
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import cast

import pyarrow as pa

from ocraudit.formats.tabular.columns import DEFAULT_COLUMN_NAMES, normalize_column_name
from ocraudit.formats.tabular.extra import Quantity, parse_quantity
from ocraudit.warehouse.tables import ARTICLES

type ObservedTypes = set[tuple[str, str]]
"""(column, type name) for each type of value that occurs in an extra column of the input."""

_METADATA_COLUMNS = ("date", "year", "publication", "language", "kind", "label", "title")
_PAIR_FIELDS = [
    *(pa.field(name, pa.string()) for name in ("id", "document", "text", "truth")),
    *(ARTICLES.schema.field(name).remove_metadata() for name in _METADATA_COLUMNS),
]
_RESERVED_NAMES = {"document", *map(normalize_column_name, itertools.chain(*DEFAULT_COLUMN_NAMES.values()))}
_INPUT_COLUMN_KEY = b"input_column"


def extract_quantities(cells: Mapping[str, object], observed_types: ObservedTypes) -> dict[str, Quantity]:
    """The numbers and times among an article's extra cells. Adds each cell's type to `observed_types`."""
    quantities = {}
    for name, cell in cells.items():
        if (name, "other") in observed_types:
            continue
        try:
            value = parse_quantity(cell)
        except ValueError:
            observed_types.add((name, "other"))
            continue
        if value is not None:
            quantities[name] = value
            observed_types.add((name, _get_type_name(value)))
    return quantities


def _get_type_name(value: Quantity) -> str:
    if isinstance(value, datetime.datetime):
        return "day" if value.time() == datetime.time() else "time"
    return "int" if isinstance(value, int) else "float"


def build_output_schema(observed_types: ObservedTypes) -> pa.Schema:
    """The schema of every output file. A column is kept if it holds only numbers or only times."""
    types_by_column = defaultdict(set)
    for name, type_name in observed_types:
        types_by_column[name].add(type_name)
    fields = {field.name: field for field in _PAIR_FIELDS}
    for name, type_names in sorted(types_by_column.items()):
        is_date = normalize_column_name(name) in map(normalize_column_name, DEFAULT_COLUMN_NAMES["date"])
        if is_date and "time" not in type_names:
            continue  # Redundant with the `date` and `year` columns.
        if type_names <= {"int", "float"}:
            arrow_type = pa.float64() if "float" in type_names else pa.int64()
        elif type_names <= {"day", "time"}:
            arrow_type = pa.timestamp("us")
        else:
            continue
        # Add a prefix if a reader would mistake the name for an article field, or if the name is in use.
        output_name = name
        used_names = {*fields, *types_by_column.keys() - {name}}
        while output_name in used_names or normalize_column_name(output_name) in _RESERVED_NAMES:
            output_name = f"input_{output_name}"
        fields[output_name] = pa.field(output_name, arrow_type, metadata={_INPUT_COLUMN_KEY: name})
    return pa.schema(fields.values())


def build_pairs_table(rows: Sequence[Mapping[str, object]], schema: pa.Schema) -> pa.Table:
    """The article fields from the keys of `rows`, and the extra columns from each row's pickled `extra`."""
    extras = [pickle.loads(cast(bytes, row["extra"])) for row in rows]

    def get_column_values(field: pa.Field) -> list[object]:
        if not field.metadata:
            return [row[field.name] for row in rows]
        name = field.metadata[_INPUT_COLUMN_KEY].decode()
        cells = [extra.get(name) for extra in extras]
        # Arrow rejects a large int in a float64 column.
        return [cell and float(cell) for cell in cells] if field.type == pa.float64() else cells

    return pa.table([pa.array(get_column_values(field), field.type) for field in schema], schema=schema)
