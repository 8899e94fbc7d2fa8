"""The report's section on the current results of `ocraudit trend`."""

from typing import NamedTuple

from ocraudit.presentation.charts import Chart
from ocraudit.presentation.section import ReportSection
from ocraudit.presentation.source import LimitedRows, ReportSource
from ocraudit.trend.chart import describe_verdict, draw_trend_chart
from ocraudit.trend.results import Trend
from ocraudit.trend.tables import TrendTermRow

MAX_TERMS = 6
_MAX_FORMS = 5


class TrendPanel(NamedTuple):
    trend: Trend
    verdict: str
    chart: Chart | None


def build_trend_section(source: ReportSource) -> LimitedRows[TrendPanel]:
    """The newest terms first."""
    sql = "FROM trend_terms WHERE collection = $collection"
    terms: LimitedRows[TrendTermRow] = source.query_limited_rows(sql, "run_id DESC, term", MAX_TERMS)
    return LimitedRows([_build_panel(source, summary) for summary in terms.rows], terms.omitted_count)


def _build_panel(source: ReportSource, summary: TrendTermRow) -> TrendPanel:
    term, condition = summary["term"], "WHERE collection = $collection AND term = $term"
    series_sql = f"FROM trend_series {condition} ORDER BY period"
    forms_sql = f"FROM trend_misreadings {condition} ORDER BY count * share DESC, form LIMIT {_MAX_FORMS}"
    trend = Trend(summary, source.query_rows(series_sql, term=term), source.query_rows(forms_sql, term=term))
    return TrendPanel(trend, describe_verdict(trend), draw_trend_chart(trend) if trend.series else None)


SECTIONS = (ReportSection("trend", "trend.html", 80, build_trend_section, "Trends"),)
