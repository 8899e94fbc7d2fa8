"""The report's section on the current results of `ocraudit diff`."""

from typing import NamedTuple

from ocraudit.diff.tables import DiffSummaryRow
from ocraudit.presentation.section import ReportSection
from ocraudit.presentation.source import LimitedRows, ReportSource

MAX_DIFFS = 3
_MAX_GROUPS = 5


class DiffTable(NamedTuple):
    totals: list[DiffSummaryRow]
    """The rows of the level `collection`, one per basis."""
    least_improved_groups: list[DiffSummaryRow]


def build_diff_section(source: ReportSource) -> LimitedRows[DiffTable]:
    """Each comparison in which this collection is the new one, the newest first."""
    sql = "SELECT DISTINCT old_collection, run_id FROM diff_summary WHERE collection = $collection"
    runs: LimitedRows[DiffSummaryRow] = source.query_limited_rows(sql, "run_id DESC", MAX_DIFFS)
    return LimitedRows([_build_table(source, row["old_collection"]) for row in runs.rows], runs.omitted_count)


def _build_table(source: ReportSource, old: str) -> DiffTable:
    sql = "FROM diff_summary WHERE collection = $collection AND old_collection = $old"
    totals_sql = f"{sql} AND level = 'collection' ORDER BY basis DESC"
    groups_sql = f"""{sql} AND level IN ('publication', 'decade') AND change IS NOT NULL
        QUALIFY count(*) OVER (PARTITION BY level, basis) > 1
        ORDER BY change, publication, decade LIMIT {_MAX_GROUPS}"""
    return DiffTable(source.query_rows(totals_sql, old=old), source.query_rows(groups_sql, old=old))


SECTIONS = (ReportSection("diff", "diff.html", 90, build_diff_section, "Comparisons"),)
