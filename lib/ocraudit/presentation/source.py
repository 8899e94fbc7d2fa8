"""The report's queries on a warehouse."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import duckdb

from ocraudit.core import storage
from ocraudit.core.settings import BaseSettings
from ocraudit.presentation.formatters import strip_credentials
from ocraudit.warehouse.store import Warehouse

_DEFAULTS = BaseSettings()


class LimitedRows[RowType](NamedTuple):
    """The first rows of a query's result, and the number of further rows."""

    rows: list[RowType]
    omitted_count: int


@dataclass(frozen=True)
class ReportSource:
    """A warehouse, or one collection in it, which a query may refer to as `$collection`.

    A query's `RowType` is the `TypedDict` of its columns, and is inferred from the caller's annotation.
    """

    warehouse: Warehouse
    connection: duckdb.DuckDBPyConnection
    collection: str | None = None
    _results: dict[object, Any] = field(default_factory=dict, init=False)

    def query_rows[RowType = Any](self, sql: str, **parameters: object) -> list[RowType]:
        if "$collection" in sql:
            parameters["collection"] = self.collection
        relation = self.connection.sql(sql, params=parameters)
        return [] if relation is None else relation.to_arrow_table().to_pylist()

    def query_first_row[RowType](self, sql: str, **parameters: object) -> RowType | None:
        rows: list[RowType] = self.query_rows(sql, **parameters)
        return rows[0] if rows else None

    def query_limited_rows[RowType](
        self, sql: str, order: str, limit: int, **parameters: object
    ) -> LimitedRows[RowType]:
        limited_sql = f"SELECT *, count(*) OVER () AS _total FROM ({sql}) ORDER BY {order} LIMIT {limit}"
        rows: list[Any] = self.query_rows(limited_sql, **parameters)
        totals = [row.pop("_total") for row in rows]
        return LimitedRows(rows, max(totals, default=0) - len(rows))

    def build_once[Data](self, build: Callable[[Self], Data]) -> Data:
        """`build(self)`, memoized so that one section can use another's data."""
        if build not in self._results:
            self._results[build] = build(self)
        return self._results[build]

    def format_command(self, arguments: str, with_collection: bool = True) -> str:
        """The command line `ocraudit ARGUMENTS`, with the flags that select this warehouse and collection."""
        flags = []
        if with_collection and self.collection not in (None, _DEFAULTS.collection):
            flags += ["--collection", str(self.collection)]
        if self.warehouse.root != storage.resolve_location(_DEFAULTS.warehouse):
            flags += ["--warehouse", strip_credentials(self.warehouse.root)]
        return f"ocraudit {arguments} {shlex.join(flags)}".rstrip()

    def format_sql_command(self, view: str) -> str:
        return self.format_command(f"sql 'FROM {view}'", with_collection=False)
