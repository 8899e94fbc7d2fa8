"""How a table is declared, and the Arrow schema and DDL that follow from it."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self, cast, get_args, get_origin, get_type_hints

import pyarrow as pa

from ocraudit.core.column_types import Int32

_SQL_TYPES = {str: "STRING", Int32: "INT", int: "BIGINT", float: "DOUBLE", bool: "BOOLEAN"} | {
    datetime.date: "DATE",
    datetime.datetime: "TIMESTAMP",
}
ARROW_TYPES = {
    "STRING": pa.string(),
    "INT": pa.int32(),
    "BIGINT": pa.int64(),
    "DOUBLE": pa.float64(),
    "BOOLEAN": pa.bool_(),
    "DATE": pa.date32(),
    "TIMESTAMP": pa.timestamp("us", "UTC"),
    "ARRAY<INT>": pa.list_(pa.int32()),
    "ARRAY<BIGINT>": pa.list_(pa.int64()),
    "ARRAY<DOUBLE>": pa.list_(pa.float64()),
    "ARRAY<STRING>": pa.list_(pa.string()),
}


class Column(NamedTuple):
    name: str
    type: str
    comment: str


PARTITIONS = (
    Column("collection", "STRING", "The collection's name."),
    Column("batch", "STRING", "The group of source files that this row is replaced with."),
)


@dataclass(frozen=True)
class Table[RowType: Mapping[str, object]]:
    """A table. Parquet tables also have the columns in `PARTITIONS`, which their directory names encode."""

    name: str
    format: Literal["parquet", "delta"]
    comment: str
    row_type: type[RowType]
    """A `TypedDict` with a key for each column, in order, whose type is `Annotated` with the column's comment."""
    current: str | None = None
    """For a metric table, which keeps every run: the SQL condition that selects its current rows."""
    derived: tuple[str, ...] = ()
    """Further columns of those current rows, each as `expression AS name`."""

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        hints = get_type_hints(self.row_type, include_extras=True)
        return tuple(
            Column(name, _get_sql_type(hint.__origin__), *hint.__metadata__) for name, hint in hints.items()
        )

    @property
    def stored_name(self) -> str:
        """The SQL name of all the stored rows."""
        return f"{self.name}_history" if self.current else self.name

    @property
    def all_columns(self) -> tuple[Column, ...]:
        return self.columns + (PARTITIONS if self.format == "parquet" else ())

    @cached_property
    def schema(self) -> pa.Schema:
        """The columns as stored in a file."""
        return build_arrow_schema(self.columns)

    def build(self, rows: Iterable[RowType]) -> pa.Table:
        """`rows` as an Arrow table. A column that a row omits is null, and an unknown key raises `KeyError`."""
        rows = list(rows)
        if unknown_keys := set().union(*rows).difference(self.schema.names):
            raise KeyError(f"the table {self.name} has no column {', '.join(sorted(unknown_keys))}")
        return pa.Table.from_pylist(rows, schema=self.schema)

    def select_columns(self, values: Mapping[str, object]) -> RowType:
        """The items of `values` that are columns of this table, for a row that is derived from a wider one."""
        return cast(RowType, {name: values[name] for name, _, _ in self.columns if name in values})

    def format_ddl(self) -> str:
        """The table in Spark SQL."""
        columns = ",\n".join(
            f'  {name} {sql_type} COMMENT "{comment}"' for name, sql_type, comment in self.all_columns
        )
        partitions = "PARTITIONED BY (collection, batch)\n" if self.format == "parquet" else ""
        return (
            f"CREATE TABLE {self.name} (\n{columns}\n)\nUSING {self.format.upper()}\n"
            f'{partitions}COMMENT "{self.comment}";\n'
        )


@dataclass(frozen=True)
class Catalog:
    """Tables, and views over them in an order in which they can be created. DuckDB and Spark accept each view."""

    tables: tuple[Table[Any], ...] = ()
    views: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def merge(cls, catalogs: Sequence[Self]) -> Self:
        tables = tuple(table for catalog in catalogs for table in catalog.tables)
        return cls(tables, {name: query for catalog in catalogs for name, query in catalog.views.items()})

    @property
    def all_views(self) -> dict[str, str]:
        """The view of each metric table's current rows, and then `views`."""
        current_views = {
            table.name: f"SELECT {', '.join(('*', *table.derived))} FROM {table.stored_name} WHERE {table.current}"
            for table in self.tables
            if table.current
        }
        return {**current_views, **self.views}


def build_arrow_schema(columns: Iterable[Column]) -> pa.Schema:
    return pa.schema(
        pa.field(name, ARROW_TYPES[sql_type], metadata={"comment": comment})
        for name, sql_type, comment in columns
    )


def cast_to_schema(rows: pa.Table, schema: pa.Schema, constants: Mapping[str, object] = {}) -> pa.Table:
    """The columns of `schema`, matched by name. One missing from `rows` is filled from `constants`, or null."""
    columns = [
        rows[column.name].cast(column.type)
        if column.name in rows.column_names
        else pa.repeat(pa.scalar(constants.get(column.name), column.type), len(rows))
        for column in schema
    ]
    return pa.table(columns, schema=schema)


def _get_sql_type(python_type: Any) -> str:
    if get_origin(python_type) is list:
        return f"ARRAY<{_get_sql_type(get_args(python_type)[0])}>"
    # Every column is nullable, so `T | None` is stored as `T`.
    return _get_sql_type(get_args(python_type)[0]) if get_args(python_type) else _SQL_TYPES[python_type]
