"""What a reader needs to cite or reproduce an audit."""

import json
from typing import NamedTuple

from ocraudit.presentation.source import LimitedRows, ReportSource
from ocraudit.warehouse.tables.metadata import BatchRow, RunRow
from ocraudit.warehouse.tables.metrics import CalibrationRow

_MAX_LISTED = 5
_NEWEST_AUDIT_SQL = """SELECT * REPLACE (timezone('UTC', started) AS started) FROM runs
    WHERE collection = $collection AND command = 'audit' AND state = $state AND run_id > $after
    ORDER BY run_id DESC LIMIT 1"""


class Provenance(NamedTuple):
    audit: RunRow
    versions: dict[str, str]
    inputs: LimitedRows[BatchRow]
    processing_configs: list[object]
    """The distinct values of `batches.settings`, parsed."""
    refits: list[CalibrationRow]
    """The refits that `audit` scored with. A later one has changed no figure yet."""
    refused_audit: RunRow | None
    """The newest later audit that refused its input."""


def query_provenance(source: ReportSource) -> Provenance:
    audits: list[RunRow] = source.query_rows(_NEWEST_AUDIT_SQL, state="done", after="")
    [audit] = audits

    def query_distinct(column: str) -> LimitedRows[BatchRow]:
        sql = f"SELECT DISTINCT {column} FROM batches WHERE collection = $collection"
        return source.query_limited_rows(sql, column, _MAX_LISTED)

    refits: list[CalibrationRow] = source.query_rows(
        """SELECT language, arg_max(articles, run_id) AS articles FROM calibrations_history
        WHERE collection = $collection AND kept AND run_id < $audit GROUP BY language ORDER BY language""",
        audit=audit["run_id"],
    )
    refused_audit: RunRow | None = source.query_first_row(
        _NEWEST_AUDIT_SQL, state="refused", after=audit["run_id"]
    )
    configs = [json.loads(row["settings"]) for row in query_distinct("settings").rows]
    return Provenance(
        audit, json.loads(audit["versions"]), query_distinct("input"), configs, refits, refused_audit
    )
