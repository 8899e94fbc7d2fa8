"""The chart of `ocraudit trend`: one offline page, with a panel for each term."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.presentation import charts
from ocraudit.trend.results import Trend
from ocraudit.warehouse.store import Warehouse

_VERDICT_LABELS = {
    "rise": "a real rise",
    "fall": "a real fall",
    "artefact": "mostly an effect of the OCR",
    "unclear": "no clear change",
}


def describe_verdict(trend: Trend) -> str:
    """The verdict, or the reason that there is none."""
    if not trend.is_found:
        return "not found"
    summary = trend.summary
    if summary["later_from"] is None:
        return "fewer than two corrected periods to compare"
    return "too many false hits to judge" if summary["misreading_of"] else _VERDICT_LABELS[summary["verdict"]]


def draw_trend_chart(trend: Trend) -> charts.Chart:
    """The raw and the corrected series."""
    is_measured = all(row["basis"] == "measured" for row in trend.series)
    raw, corrected = "As the OCR has it", "Counted in the truth" if is_measured else "Corrected (estimated)"
    points: list[charts.SeriesPoint] = []
    for row in trend.series:
        period, low, high = row["period"], row["low"], row["high"]
        points.append({"series": raw, "x": period, "y": row["raw"]})
        points.append({"series": corrected, "x": period, "y": row["corrected"], "low": low, "high": high})
    style = charts.MEASURED_STYLE if is_measured else charts.ESTIMATED_STYLE
    x = charts.build_period_axis(points, trend.summary["period_years"])
    y = charts.build_linear_axis("Per million words", ",~r", zero=True)
    return charts.draw_series(points, x, y, {raw: charts.CONTROL_STYLE, corrected: style})


def resolve_chart_location(warehouse: Warehouse, path: str | None) -> str:
    if path is None:
        return f"{warehouse.root}/trend.html"
    if not path.lower().endswith((".html", ".htm")):
        raise SettingsError(f"--chart {path} is written as a web page; give a name that ends in .html")
    return storage.resolve_location(path)


def write_chart(location: str, collection: str, trends: Sequence[Trend]) -> None:
    panels = [(trend.summary["term"], describe_verdict(trend), draw_trend_chart(trend)) for trend in trends]
    environment = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    page = environment.get_template("trend_page.html").render(collection=collection, panels=panels)
    try:
        storage.write_bytes_atomically(location, page.encode())
    except OSError as error:
        raise storage.create_storage_error(f"cannot write the chart {location}", error) from None
