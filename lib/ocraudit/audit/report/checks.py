"""The `validations` of the language with the most truth, and van Strien et al.'s figures 1 and 2."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, cast

from ocraudit.audit.report.samples import build_samples_section
from ocraudit.audit.report.verdict import MIN_CHECKED_ARTICLES
from ocraudit.presentation import charts
from ocraudit.presentation.charts import Figure, Point
from ocraudit.presentation.source import ReportSource
from ocraudit.quality.bands import BANDS
from ocraudit.warehouse.tables.articles import ScoreRow
from ocraudit.warehouse.tables.metrics import ValidationRow

_MIN_POINTS = 10
# The minimum observed coverage of the estimate's 90% interval.
_MIN_COVERAGE = 0.8


class ChecksSection(NamedTuple):
    language: str | None
    proxies: dict[str, dict[str, float]]
    """The metrics, and their article count `n`, of each measure that needs no truth."""
    is_miscalibrated: bool
    figures: list[Figure]


def build_checks_section(source: ReportSource) -> ChecksSection | None:
    rows: list[ValidationRow] = source.query_rows(
        """FROM validations WHERE collection = $collection AND language = (
            SELECT arg_max(language, (n, language)) FROM validations WHERE collection = $collection)"""
    )
    if not rows:
        return None
    metrics: dict[str | int, dict[str, float]] = {}
    for row in rows:
        metrics.setdefault(row["band"] or row["measure"], {"n": row["n"]})[row["metric"]] = row["value"]
    language = rows[0]["language"]
    scores = source.build_once(build_samples_section).measured_scores
    figures = list(_draw_proxy_figures([score for score in scores if score["language"] == language]))
    if boxes := [cast(charts.Box, {**metrics[band], "x": str(band)}) for band in BANDS if band in metrics]:
        x, y = charts.build_band_axis(), charts.build_share_axis("Jaccard similarity")
        note = "Quartiles. After van Strien’s figure 1."
        figures.append(Figure("Words shared with the truth", charts.draw_boxes(boxes, x, y), note))
    proxies = {name: values for name, values in metrics.items() if isinstance(name, str)}
    estimate = proxies.get("estimated_similarity", {"n": 0})
    is_miscalibrated = estimate["n"] >= MIN_CHECKED_ARTICLES and estimate["coverage"] < _MIN_COVERAGE
    return ChecksSection(language, proxies, is_miscalibrated, figures)


def _draw_proxy_figures(scores: Sequence[ScoreRow]) -> Iterator[Figure]:
    def select_points(proxy: Literal["estimated_similarity", "dictionary_rate"]) -> list[Point]:
        return [Point(x=score["similarity"], y=score[proxy]) for score in scores if score[proxy] is not None]

    x = charts.build_linear_axis("Measured similarity")
    if len(points := select_points("estimated_similarity")) >= _MIN_POINTS:
        minimum = min(min(point["x"], point["y"] or 0) for point in points)
        diagonal = [Point(x=minimum, y=minimum), Point(x=1, y=1)]
        y = charts.build_linear_axis("Estimated similarity")
        chart = charts.draw_scatter(points, x, y, charts.ESTIMATED_STYLE, diagonal)
        note = f"{len(points)} articles. Above the line it is too hopeful."
        yield Figure("The estimate against truth", chart, note)
    if len(points := select_points("dictionary_rate")) >= _MIN_POINTS:
        chart = charts.draw_scatter(points, x, charts.build_linear_axis("Words in the dictionary"))
        note = f"{len(points)} articles. After van Strien’s figure 2."
        yield Figure("The dictionary rate against truth", chart, note)
