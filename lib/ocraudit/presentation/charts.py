"""Vega-Lite charts, rendered to SVG when the report is written, so that the page needs no script.

Every chart is a panel of one size, which fits a phone. Users' text goes into a chart only as data, never as an
expression.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, ReadOnly, TypedDict

import vl_convert
from markupsafe import Markup

from ocraudit.quality.bands import BANDS

type ChartSpec = dict[str, Any]

MAX_POINTS = 200


class Point(TypedDict):
    x: ReadOnly[Any]
    """A number, or a label of an ordinal axis."""
    y: ReadOnly[float | None]


class SeriesPoint(Point):
    series: ReadOnly[str]
    low: ReadOnly[NotRequired[float | None]]
    high: ReadOnly[NotRequired[float | None]]


class Box(TypedDict):
    x: str
    min: float
    q1: float
    median: float
    q3: float
    max: float


class SeriesStyle(NamedTuple):
    """Shape, fill and dashes distinguish series without color."""

    color: str
    shape: str
    glyph: str
    """The shape as a character, for the legend."""
    filled: bool = True
    dashes: tuple[int, ...] = (1, 0)


class Chart(NamedTuple):
    svg: Markup
    legend: Mapping[str, SeriesStyle] = {}


class Figure(NamedTuple):
    title: str
    chart: Chart
    note: str


_PRIMARY_COLOR, _MUTED_COLOR = "#17324d", "#55606b"

MEASURED_STYLE = SeriesStyle(_PRIMARY_COLOR, "circle", "●")
ESTIMATED_STYLE = SeriesStyle("#a8500f", "circle", "○", filled=False, dashes=(5, 3))
CONTROL_STYLE = SeriesStyle("#6b747d", "square", "■", dashes=(1, 2))
PAPER_STYLE = SeriesStyle("#7a3e9d", "diamond", "◇", filled=False, dashes=(0, 1))
SERIES_STYLES = (
    MEASURED_STYLE,
    SeriesStyle("#1b7f79", "square", "■"),
    SeriesStyle("#c2571a", "triangle-up", "▲"),
    SeriesStyle("#8a5fb0", "diamond", "◆"),
    SeriesStyle("#97760a", "cross", "✚"),
    SeriesStyle("#3d7fc4", "triangle-down", "▼"),
    SeriesStyle("#a12d55", "triangle-left", "◄"),
    SeriesStyle(_MUTED_COLOR, "triangle-right", "►"),
)
"""For series that are all measured."""

QUARTILES = ("min", "q1", "median", "q3", "max")

_WIDTH = 268
_LABEL_CONFIG = {"labelColor": _MUTED_COLOR, "labelFontSize": 12, "labelPadding": 8}
_TITLE_CONFIG = {"titleColor": _MUTED_COLOR, "titleFontSize": 12, "titleFontWeight": "normal"}
_CONFIG = {
    "font": "Arial, Liberation Sans, Helvetica, sans-serif",
    "background": None,
    "aria": False,
    "view": {"stroke": None},
    "legend": {"disable": True},
    "axis": _LABEL_CONFIG | _TITLE_CONFIG | {"gridColor": "#e4e7ea", "domain": False, "ticks": False},
    "axisX": {
        "grid": False,
        "labelAngle": 0,
        "labelOverlap": True,
        "labelFlush": False,
        "labelSeparation": 6,
    },
    "axisY": {"titleX": -46},
    "axisQuantitative": {"tickCount": 4},
}


def build_linear_axis(title: str | None, d3_format: str = "%", **scale: Any) -> ChartSpec:
    scale = {"zero": False} | scale
    return {"type": "quantitative", "title": title, "axis": {"format": d3_format}, "scale": scale}


def build_share_axis(title: str) -> ChartSpec:
    return build_linear_axis(title, domain=[0, 1])


def build_ordinal_axis(title: str, order: Sequence[str]) -> ChartSpec:
    axis = {"labelLimit": max(_WIDTH // max(len(order), 1) - 8, 40)}
    return {"type": "ordinal", "title": title, "scale": {"domain": list(order)}, "axis": axis}


def build_band_axis() -> ChartSpec:
    return build_ordinal_axis("Band (1 is best)", [str(band) for band in BANDS])


def build_log_axis(title: str, points: Sequence[Point]) -> ChartSpec:
    """A logarithmic axis for `points` whose `x` is a count."""
    counts = sorted({point["x"] for point in points})
    ticks = counts if len(counts) <= 6 else [10**power for power in range(len(str(counts[-1])))]
    axis = build_linear_axis(title, type="log", domain=[counts[0] / 1.3, counts[-1] * 1.3], nice=False)
    return axis | {"axis": {"format": ",d", "values": ticks, "tickCount": len(ticks)}}


def build_period_axis(points: Sequence[Point], years: int = 10) -> ChartSpec:
    """An axis for `points` whose `x` is the first year of a period of `years`, which is 1 or 10."""
    starts = sorted({point["x"] for point in points})
    scale: ChartSpec = {"domain": [starts[0] - years / 2, starts[-1] + years / 2], "nice": False}
    if years == 1:
        return build_linear_axis("Year", **scale) | {"axis": {"format": "d", "tickMinStep": 1}}
    labels = {"values": starts, "tickCount": len(starts), "labelExpr": "datum.value + 's'"}
    return build_linear_axis("Decade", **scale) | {"axis": labels}


def draw_series(
    points: Iterable[SeriesPoint],
    x: ChartSpec,
    y: ChartSpec,
    styles: Mapping[str, SeriesStyle],
    joined: bool = True,
    height: int = 160,
) -> Chart:
    """`points` with their intervals, and a line through each series if `joined`."""
    points = [point for point in points if point["y"] is not None]
    series_names = {point["series"] for point in points}
    legend = {name: style for name, style in styles.items() if name in series_names}
    is_dense = len(points) > 60
    # Series are offset horizontally, so that one does not hide another or its interval.
    gap = 0 if is_dense else 2.5
    if x["type"] == "ordinal":
        gap = min(8, _WIDTH / 2 / len(x["scale"]["domain"]) / len(legend))
    shifts = {name: gap * (index - (len(legend) - 1) / 2) for index, name in enumerate(legend)}
    shift = {"xOffset": {"expr": "datum.shift"}}

    def encode_by_series(values: Iterable[object]) -> ChartSpec:
        return {"field": "series", "scale": {"domain": list(legend), "range": list(values)}}

    line = {
        "mark": {"type": "line", "strokeWidth": 1.5} | shift,
        "encoding": {"strokeDash": encode_by_series(style.dashes for style in legend.values())},
    }
    interval = {
        "mark": {"type": "rule", "strokeWidth": 1.5, "opacity": 0.45} | shift,
        "encoding": {"y": {"field": "low"} | y, "y2": {"field": "high"}},
    }
    markers = {
        "mark": {"type": "point", "size": 12 if is_dense else 40, "strokeWidth": 1.4, "opacity": 1} | shift,
        "encoding": {
            "fill": encode_by_series(style.color if style.filled else "white" for style in legend.values()),
            "shape": encode_by_series(style.shape for style in legend.values()),
        },
    }
    encoding = _encode_position(x, y) | {"stroke": encode_by_series(style.color for style in legend.values())}
    layers = [line, interval, markers] if joined else [interval, markers]
    values = ({**point, "shift": shifts[point["series"]]} for point in points)
    return Chart(_render_svg(values, encoding, layers, height), legend)


def draw_scatter(
    points: Iterable[Point],
    x: ChartSpec,
    y: ChartSpec,
    style: SeriesStyle = MEASURED_STYLE,
    line: Sequence[Point] = (),
) -> Chart:
    """`points`, and a reference `line`."""
    mark = {"type": "point", "filled": style.filled, "color": style.color, "size": 16, "strokeWidth": 1}
    layers: list[ChartSpec] = [{"mark": mark | {"opacity": 0.55}}]
    if line:
        line_mark = {"type": "line", "color": _MUTED_COLOR, "strokeWidth": 1}
        layers.append({"data": {"values": list(line)}, "mark": line_mark})
    return Chart(_render_svg(points, _encode_position(x, y), layers))


def draw_boxes(boxes: Iterable[Box], x: ChartSpec, y: ChartSpec) -> Chart:
    def encode_range(low: str, high: str) -> ChartSpec:
        return {"y": {"field": low} | y, "y2": {"field": high}}

    box_mark = {"type": "bar", "size": 26, "fill": "#c9d6e2", "stroke": _PRIMARY_COLOR}
    median_mark = {"type": "tick", "size": 26, "color": _PRIMARY_COLOR, "thickness": 3, "opacity": 1}
    layers: list[ChartSpec] = [
        {"mark": {"type": "rule", "color": _PRIMARY_COLOR}, "encoding": encode_range("min", "max")},
        {"mark": box_mark, "encoding": encode_range("q1", "q3")},
        {"mark": median_mark, "encoding": {"y": {"field": "median"} | y}},
    ]
    return Chart(_render_svg(boxes, {"x": {"field": "x"} | x}, layers))


def _encode_position(x: ChartSpec, y: ChartSpec) -> ChartSpec:
    return {"x": {"field": "x"} | x, "y": {"field": "y"} | y}


def _render_svg(
    values: Iterable[object], encoding: ChartSpec, layers: Sequence[ChartSpec], height: int = 160
) -> Markup:
    frame = {
        "width": _WIDTH + 76,
        "height": height + 50,
        "padding": {"left": 60, "right": 16, "top": 8, "bottom": 42},
        "autosize": {"type": "none", "contains": "padding"},
    }
    spec = {"config": _CONFIG, "data": {"values": list(values)}, "encoding": encoding, "layer": layers}
    return Markup(vl_convert.vegalite_to_svg(frame | spec, allowed_base_urls=[]))
