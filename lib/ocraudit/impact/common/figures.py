"""Helpers for drawing the figures of van Strien et al. (2020) from one run of `ocraudit impact`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ocraudit.impact.common.tables import ImpactMetricRow
from ocraudit.presentation import charts
from ocraudit.presentation.charts import ChartSpec, Figure, SeriesStyle
from ocraudit.presentation.source import ReportSource
from ocraudit.quality.bands import BANDS

BAND_LABELS = [str(band) for band in BANDS]
PAPER_SERIES = "The paper"
STYLES = {"OCR": charts.MEASURED_STYLE, "Control": charts.CONTROL_STYLE, PAPER_SERIES: charts.PAPER_STYLE}


@dataclass(frozen=True)
class TaskRun:
    """One engine's current rows of `impact_metrics` for one task."""

    source: ReportSource
    rows: Sequence[ImpactMetricRow]

    def get_rows_by_bands(self, metric: str, detail: str | None = None) -> dict[str, ImpactMetricRow]:
        return {row["bands"]: row for row in self.rows if (row["metric"], row["detail"]) == (metric, detail)}

    def get_rows_by_size(self, metric: str, bands: str) -> dict[int, ImpactMetricRow]:
        """The measured rows of a metric whose detail is an integer, by that integer."""
        rows = (row for row in self.rows if (row["metric"], row["bands"]) == (metric, bands))
        return {int(row["detail"]): row for row in rows if row["detail"] and row["value"] is not None}

    def query_rows(self, sql: str) -> list[Any]:
        """The result of `sql`, in which `$run` is this run's id."""
        return self.source.query_rows(sql, run=self.rows[0]["run_id"])


def build_points(
    rows: Iterable[tuple[str | int, ImpactMetricRow]], series: str = "OCR"
) -> Iterator[charts.SeriesPoint]:
    """For each (x, row), the points of `series`, the control and the paper."""
    for x, row in rows:
        yield {"series": series, "x": x, "y": row["value"], "low": row["low"], "high": row["high"]}
        low, high = row["control_low"], row["control_high"]
        yield {"series": "Control", "x": x, "y": row["control"], "low": low, "high": high}
        yield {"series": PAPER_SERIES, "x": x, "y": row["paper"]}


def build_series_figure(
    title: str,
    note: str,
    points: Iterable[charts.SeriesPoint],
    x: ChartSpec,
    y: ChartSpec,
    styles: dict[str, SeriesStyle] = STYLES,
) -> Iterator[Figure]:
    """One figure, or none if only the paper's series has values."""
    points = [point for point in points if point["series"] in styles and point["y"] is not None]
    if any(point["series"] != PAPER_SERIES for point in points):
        yield Figure(title, charts.draw_series(points, x, y, styles), note)


def build_band_figure(
    title: str, note: str, rows: dict[str, ImpactMetricRow], y: ChartSpec
) -> Iterator[Figure]:
    points = build_points((band, rows[band]) for band in BAND_LABELS if band in rows)
    return build_series_figure(title, note, points, charts.build_band_axis(), y)


def build_size_figure(
    title: str, note: str, rows: dict[int, ImpactMetricRow], x_title: str, y: ChartSpec
) -> Iterator[Figure]:
    """A figure of the result of `TaskRun.get_rows_by_size`, with a logarithmic x axis."""
    if points := list(build_points(rows.items())):
        yield from build_series_figure(title, note, points, charts.build_log_axis(x_title, points), y)
