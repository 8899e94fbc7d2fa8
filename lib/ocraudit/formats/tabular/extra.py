"""Columns that map to no article field, read only if `reading.extra_columns` lists them."""

import datetime
import decimal
import functools
import math
import re

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.dates import NULL_MARKERS
from ocraudit.formats.tabular import columns

ALL_COLUMNS = "*"

type Quantity = int | float | datetime.datetime

_INT64 = range(-(2**63), 2**63)


@functools.lru_cache(maxsize=256)
def locate_extra_columns(names: tuple[str, ...], settings: ReaderSettings) -> dict[str, int]:
    """The index of each column in `settings.extra_columns` that exists. Case and punctuation are ignored.

    `ALL_COLUMNS` selects every column that maps to no field, and `date`, because that field has no time of day.
    `date` selects the date field's column, whatever its name.
    """
    requested = settings.extra_columns
    fields = columns.locate_fields(names, settings.columns)
    unmapped = {name: index for index, name in enumerate(names) if name and index not in fields.values()}
    indices = unmapped if ALL_COLUMNS in requested else {}
    for name in requested:
        if name != ALL_COLUMNS and (index := columns.find_column(names, name)) is not None:
            indices[name] = index
    if "date" in fields and {ALL_COLUMNS, "date"} & set(requested):
        indices["date"] = fields["date"]
    return indices


def parse_quantity(value: object) -> Quantity | None:
    """`value` as a number or a time, or None if it is empty. Raises ValueError if it is anything else.

    A string must be a plain number or ISO 8601. A zoned time is converted to naive UTC.
    A month without a day is converted to its midpoint.
    """
    match value:
        case None:
            return None
        case str():
            text = value.strip()
            return None if text.lower() in NULL_MARKERS else parse_quantity(_parse_string(text))
        case int() if not isinstance(value, bool) and value in _INT64:
            return value
        case float() | decimal.Decimal():
            return float(value) if math.isfinite(value) else None
        case datetime.datetime():
            return value.astimezone(datetime.UTC).replace(tzinfo=None) if value.tzinfo else value
        case datetime.date():
            return datetime.datetime.combine(value, datetime.time())
    raise ValueError(f"{value!r:.40} is neither a number nor a time")


def _parse_string(text: str) -> Quantity | None:
    if re.fullmatch(r"\d{4}-\d\d", text):
        text += "-15T12:00"
    # Python would read the id 1900_12 as a number.
    for parse in (int, float, datetime.datetime.fromisoformat) if "_" not in text else ():
        try:
            return parse(text)
        except ValueError:
            continue
    raise ValueError(f"{text!r:.40} is neither a number nor a time")
