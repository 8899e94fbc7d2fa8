"""Quality by publication, decade and kind, and the most frequent confusions."""

from collections.abc import Sequence
from typing import NamedTuple

from ocraudit.audit.report.verdict import PRIMARY_SIMILARITY_SQL, get_estimated_quality, get_measured_quality
from ocraudit.presentation import charts
from ocraudit.presentation.formatters import GroupKey
from ocraudit.presentation.source import LimitedRows, ReportSource
from ocraudit.warehouse.tables.metrics import ConfusionRow, QualitySummaryRow

MAX_PUBLICATIONS = 20
MAX_DECADES = 30
MAX_KINDS = 8
_MAX_CONFUSIONS = 12

_GROUPS_SQL = "FROM quality_summary WHERE collection = $collection AND level = $level"
_WORST_FIRST = f"{PRIMARY_SIMILARITY_SQL} NULLS LAST, dictionary_rate NULLS LAST, articles DESC, publication"


class QualitySection(NamedTuple):
    publications: LimitedRows[QualitySummaryRow]
    decades: LimitedRows[QualitySummaryRow]
    kinds: LimitedRows[QualitySummaryRow]
    cells: dict[tuple[str | None, int | None], QualitySummaryRow]
    """By publication and decade."""
    decade_chart: charts.Chart | None


def query_decades[RowType: GroupKey](source: ReportSource, sql: str) -> LimitedRows[RowType]:
    """The rows of `sql` for the largest decades, in chronological order. Misread dates can create hundreds."""
    decades: LimitedRows[RowType] = source.query_limited_rows(
        sql, "articles DESC, decade", MAX_DECADES, level="decade"
    )
    decades.rows.sort(key=lambda row: (row["decade"] is None, row["decade"]))
    return decades


def build_quality_section(source: ReportSource) -> QualitySection:
    publications: LimitedRows[QualitySummaryRow] = source.query_limited_rows(
        _GROUPS_SQL, _WORST_FIRST, MAX_PUBLICATIONS, level="publication"
    )
    decades: LimitedRows[QualitySummaryRow] = query_decades(source, _GROUPS_SQL)
    cells: list[QualitySummaryRow] = source.query_rows(
        f"{_GROUPS_SQL} AND list_contains($publications, coalesce(publication, ''))",
        level="publication_decade",
        publications=[row["publication"] or "" for row in publications.rows],
    )
    return QualitySection(
        publications,
        decades,
        source.query_limited_rows(_GROUPS_SQL, "articles DESC, kind", MAX_KINDS, level="kind"),
        {(row["publication"], row["decade"]): row for row in cells},
        _draw_decade_chart(decades.rows),
    )


def _draw_decade_chart(decades: Sequence[QualitySummaryRow]) -> charts.Chart | None:
    points: list[charts.SeriesPoint] = [
        {"series": basis.title(), "x": row["decade"], "y": similarity, "low": low, "high": high}
        for row in decades
        if row["decade"] is not None
        for basis, _, similarity, low, high, _ in filter(
            None, (get_measured_quality(row), get_estimated_quality(row))
        )
    ]
    if len({point["x"] for point in points}) < 2:
        return None
    styles = {"Estimated": charts.ESTIMATED_STYLE, "Measured": charts.MEASURED_STYLE}
    x, y = charts.build_period_axis(points), charts.build_linear_axis("Similarity")
    return charts.draw_series(points, x, y, styles, height=210)


def query_confusions(source: ReportSource) -> LimitedRows[ConfusionRow]:
    sql = "FROM confusions WHERE collection = $collection"
    return source.query_limited_rows(sql, "count DESC, truth, ocr", _MAX_CONFUSIONS)
