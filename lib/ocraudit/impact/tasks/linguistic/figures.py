"""The report's figures for `impact linguistic`, after van Strien et al. (2020)."""

from collections.abc import Iterator

from ocraudit.core.plural import format_count
from ocraudit.impact.common.figures import (
    BAND_LABELS,
    PAPER_SERIES,
    TaskRun,
    build_points,
    build_series_figure,
)
from ocraudit.presentation import charts
from ocraudit.presentation.charts import MAX_POINTS, Figure

_STYLES = {
    "Aligned words": charts.MEASURED_STYLE,
    "All words": charts.SERIES_STYLES[1],
    PAPER_SERIES: charts.PAPER_STYLE,
}


def build_figures(run: TaskRun) -> Iterator[Figure]:
    axes = charts.build_band_axis(), charts.build_share_axis("F1")
    for title, entity_type in (("People", "PERSON"), ("Places", "GPE"), ("Dates", "DATE")):
        points: list[charts.SeriesPoint] = []
        for series, metric in (("Aligned words", "entity_f1"), ("All words", "entity_f1_all")):
            rows = run.get_rows_by_bands(metric, entity_type)
            points += build_points(((band, rows[band]) for band in BAND_LABELS if band in rows), series)
        yield from build_series_figure(f"{title} found", "After figure 5.", points, *axes, _STYLES)

    articles = run.query_rows(
        f"FROM impact_articles WHERE run_id = $run ORDER BY hash(article_id) LIMIT {MAX_POINTS}"
    )
    axes = charts.build_linear_axis("Measured similarity"), charts.build_linear_axis("Of those aligned")
    for title, column, figure_number in (
        ("Sentences split as in the truth", "sentences", 3),
        ("Words with the truth’s entity tag", "entity_accuracy", 4),
        ("Words parsed as in the truth", "las", 6),
    ):
        rows_with_value = (row for row in articles if row[column] is not None)
        dots: list[charts.Point] = [{"x": row["similarity"], "y": row[column]} for row in rows_with_value]
        if dots:
            note = f"{format_count(len(dots), 'article')}, a dot each. After figure {figure_number}."
            yield Figure(title, charts.draw_scatter(dots, *axes), note)
