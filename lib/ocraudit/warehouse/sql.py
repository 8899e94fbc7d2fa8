"""SQL over a warehouse, by DuckDB, with no JVM."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import duckdb
import pyarrow as pa

from ocraudit.core.errors import SettingsError
from ocraudit.warehouse.declaration import Catalog
from ocraudit.warehouse.snapshots import open_snapshot
from ocraudit.warehouse.store import Warehouse

# Python cannot hold every value of these types, and DuckDB formats them better.
_TEXT_TYPES = ("DATE", "TIME", "INTERVAL", "BLOB")


def open_connection(warehouse: Warehouse, catalog: Catalog) -> duckdb.DuckDBPyConnection:
    """A DuckDB connection with the tables and views of `catalog`, in one consistent state."""
    warehouse = open_snapshot(warehouse)
    connection = duckdb.connect(config={"python_enable_replacements": False})
    for table in catalog.tables:
        connection.register(table.stored_name, warehouse.open_dataset(table))
    for name, view in catalog.all_views.items():
        connection.execute(f"CREATE TEMPORARY VIEW {name} AS {view}")
    return connection


@contextmanager
def run_query(
    warehouse: Warehouse, catalog: Catalog, sql: str
) -> Iterator[tuple[list[str], Iterator[tuple[Any, ...]]]]:
    """A query's column names, and its rows as a stream, so that they may be larger than memory."""
    with open_connection(warehouse, catalog) as connection:
        with _translate_query_errors():
            result = connection.sql(sql)
        # A statement such as COPY has no result.
        yield ([], iter(())) if result is None else (result.columns, _stream_rows(result))


def _stream_rows(result: duckdb.DuckDBPyRelation) -> Iterator[tuple[Any, ...]]:
    with _translate_query_errors():
        types = map(str, result.types)
        casts = ["::VARCHAR" if name.startswith(_TEXT_TYPES) and "[" not in name else "" for name in types]
        if any(casts):
            result = result.project(", ".join(f"#{index}{cast}" for index, cast in enumerate(casts, 1)))
        for batch in result.to_arrow_reader(10_000):
            yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


@contextmanager
def _translate_query_errors() -> Iterator[None]:
    """Raise query errors as `OcrauditError`. Arrow reports an error during streaming as an `OSError`."""
    try:
        yield
    except (duckdb.Error, pa.ArrowException, OSError, OverflowError) as error:
        lines = [line for line in str(error).partition("\n\nLINE")[0].splitlines() if line.strip()]
        raise SettingsError("\n".join(lines[:2])) from None
