"""The report's figures for `impact retrieval`, after van Strien et al. (2020)."""

from collections.abc import Iterator

from ocraudit.impact.common.figures import (
    PAPER_SERIES,
    TaskRun,
    build_band_figure,
    build_points,
    build_series_figure,
)
from ocraudit.presentation import charts
from ocraudit.presentation.charts import Figure


def build_figures(run: TaskRun) -> Iterator[Figure]:
    rows, y = run.get_rows_by_bands("recall"), charts.build_share_axis("Recall")
    yield from build_band_figure("Hits still found", "Of those in the truth.", rows, y)
    for title, metric in (("Shortfall in hits", "h_diff"), ("Surplus hits", "fp")):
        rows, y = run.get_rows_by_bands(metric), charts.build_linear_axis(metric, ".2~f", zero=True)
        yield from build_band_figure(title, "Lower is better. After table 3.", rows, y)

    depths = [str(depth) for depth in sorted(run.get_rows_by_size("overlap", "all"))]
    x = charts.build_ordinal_axis("Results looked at", depths)
    y, note = charts.build_share_axis("Overlap with the truth’s"), "Quartiles over queries. After figure"
    if boxes := [box for n in depths for box in _query_quartiles(run, f"'{n}'", n, "bands = 'all'")]:
        yield Figure("The first results", charts.draw_boxes(boxes, x, y), f"{note} 7.")
    overlaps = run.get_rows_by_bands("overlap", "25")
    measured_bands = [band for band, row in overlaps.items() if row["value"] is not None]
    boxes = _query_quartiles(run, "bands", "25", "bands != 'all'")
    if boxes := [box for box in boxes if box["x"] in measured_bands]:
        chart = charts.draw_boxes(boxes, charts.build_band_axis(), y)
        yield Figure("The first 25 results", chart, f"{note} 8.")

    ocr, truth = (
        [(str(depth), row) for depth, row in run.get_rows_by_size(metric, "all").items()]
        for metric in ("gini_ocr", "gini_truth")
    )
    points = list(build_points(ocr))
    points += (point for point in build_points(truth, "Truth") if point["series"] == "Truth")
    styles = {"OCR": charts.MEASURED_STYLE, "Truth": charts.CONTROL_STYLE, PAPER_SERIES: charts.PAPER_STYLE}
    y = charts.build_linear_axis("Gini coefficient", ".2~f")
    yield from build_series_figure("How unevenly articles are found", "After table 4.", points, x, y, styles)


def _query_quartiles(run: TaskRun, x: str, depth: str, condition: str) -> list[charts.Box]:
    """The quartiles of the overlap at `depth`, grouped by the SQL expression `x`."""
    quantiles = enumerate(charts.QUARTILES)
    columns = ", ".join(f"quantile_cont(overlap_{depth}, {index / 4}) AS {name}" for index, name in quantiles)
    return run.query_rows(
        f"""SELECT {x} AS x, {columns} FROM impact_queries
        WHERE {condition} AND run_id = $run AND overlap_{depth} IS NOT NULL GROUP BY x ORDER BY x"""
    )
