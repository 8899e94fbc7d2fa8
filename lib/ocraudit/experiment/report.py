"""The report's section on experiments, with the figures of Walker, Ringger and Seppi (2013)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from ocraudit.experiment.tables import ExperimentSummaryRow, ExperimentTopicRow
from ocraudit.presentation import charts
from ocraudit.presentation.charts import Figure
from ocraudit.presentation.section import ReportSection
from ocraudit.presentation.source import LimitedRows, ReportSource

type _LabelColumn = Literal["level", "selector", "variant"]

MAX_EXPERIMENTS = 3
_MAX_TOPICS = 3
MIN_TEST_ROUNDS = 5
"""A permutation test cannot reach p < 0.05 with fewer rounds."""


class Metric(NamedTuple):
    title: str
    name: str
    """As in the paper."""
    direction: str


MODELS = {"posthoc": "PostHoc", "slda": "sLDA", "tot": "TOT", "tonpt": "TONPT"}
METRICS = {
    "r2": Metric("Predicting the date", "R²", "Higher is better."),
    "within_1_percent": Metric("Dates hit to within 1%", "0-1 loss", "Higher is better."),
    "perplexity": Metric("Predicting words", "Perplexity", "Lower is better."),
    "cv_accuracy": Metric("Predicting labels from topics", "CV accuracy", "Higher is better."),
}


class _Cell(ExperimentSummaryRow):
    variant: str
    """The model's label, with "mode" in place of the suffix `_mode` of `metric`."""


class ExperimentResults(NamedTuple):
    name: str
    levels: list[str]
    selectors: list[str]
    rounds: int
    figures: list[Figure]
    lowest_worse_wers: dict[str, dict[str, float | None]]
    """The paper's figure 3, by variant and metric."""
    topics: list[ExperimentTopicRow]


def build_experiments_section(source: ReportSource) -> LimitedRows[ExperimentResults]:
    """The newest experiments first."""
    sql = "SELECT DISTINCT experiment, run_id FROM experiment_summary"
    runs: LimitedRows[ExperimentSummaryRow] = source.query_limited_rows(sql, "run_id DESC", MAX_EXPERIMENTS)
    return LimitedRows([_build_results(source, row["experiment"]) for row in runs.rows], runs.omitted_count)


def _build_results(source: ReportSource, name: str) -> ExperimentResults:
    # The first level is the one with no p-value, since the others are tested against it.
    cells: list[_Cell] = source.query_rows(
        """FROM experiment_summary WHERE experiment = $name AND mean IS NOT NULL
        ORDER BY count(p_value) OVER (PARTITION BY level) > 0, wer, level,
            selector != 'none', selector, list_position($models, model), metric""",
        name=name,
        models=list(MODELS),
    )
    for cell in cells:
        cell["variant"] = MODELS[cell["model"]] + " mode" * cell["metric"].endswith("_mode")
        cell["metric"] = cell["metric"].removesuffix("_mode")
    levels, selectors = _list_distinct(cells, "level"), _list_distinct(cells, "selector")
    base_cells = [cell for cell in cells if cell["selector"] == selectors[0]]
    wers = {cell["wer"] for cell in cells}
    by_wer = None not in wers and len(wers) > 1
    rounds = max((cell["rounds"] for cell in cells), default=0)
    note = "After figures 1 and 2." if by_wer else "After figure 6."
    figures = list(_draw_figures(base_cells, "variant", METRICS, by_wer, note))
    if len(selectors) > 1:
        model = MODELS[cells[0]["model"]]
        model_cells = [cell for cell in cells if cell["variant"] == model]
        note = f"{model}, by selector. After figure {4 if by_wer else 7}."
        figures += _draw_figures(model_cells, "selector", ("r2", "cv_accuracy"), by_wer, note)
    lowest_worse_wers: dict[str, dict[str, float | None]] = {}
    if by_wer and rounds >= MIN_TEST_ROUNDS:
        for cell in base_cells:
            lowest_worse_wers.setdefault(cell["variant"], {})[cell["metric"]] = cell["lowest_worse_wer"]
    topics = _query_largest_topics(source, cells[0], levels) if cells else []
    return ExperimentResults(name, levels, selectors, rounds, figures, lowest_worse_wers, topics)


def _list_distinct(cells: Iterable[_Cell], column: _LabelColumn) -> list[str]:
    return list(dict.fromkeys(cell[column] for cell in cells))


def _draw_figures(
    cells: Sequence[_Cell], series: _LabelColumn, metrics: Iterable[str], by_wer: bool, note: str
) -> Iterator[Figure]:
    # A series has the same style in every panel.
    styles = dict(zip(_list_distinct(cells, series), charts.SERIES_STYLES, strict=False))
    level_axis = charts.build_ordinal_axis("Level", _list_distinct(cells, "level"))
    x = charts.build_linear_axis("Word error rate") if by_wer else level_axis
    for metric in metrics:
        title, name, direction = METRICS[metric]
        metric_cells = [cell for cell in cells if cell["metric"] == metric and cell[series] in styles]
        if points := [_build_point(cell, cell[series], by_wer) for cell in metric_cells]:
            chart = charts.draw_series(points, x, charts.build_linear_axis(name, ",.3~r"), styles, by_wer)
            yield Figure(title, chart, f"{direction} {note}")


def _build_point(cell: _Cell, series: str, by_wer: bool) -> charts.SeriesPoint:
    # Imported on use: SciPy is slow to load, and most warehouses hold no experiment.
    from ocraudit.core.intervals import compute_student_quantile

    x, mean = cell["wer"] if by_wer else cell["level"], cell["mean"]
    if mean is None or cell["standard_error"] is None or cell["rounds"] < 2:
        return {"series": series, "x": x, "y": mean}
    margin = compute_student_quantile(cell["rounds"] - 1) * cell["standard_error"]
    return {"series": series, "x": x, "y": mean, "low": mean - margin, "high": mean + margin}


def _query_largest_topics(source: ReportSource, cell: _Cell, levels: list[str]) -> list[ExperimentTopicRow]:
    """For the model and selector of `cell`, at the first and the last of `levels`."""
    return source.query_rows(
        f"""FROM experiment_topics WHERE experiment = $name AND model = $model AND selector = $selector
            AND round = 0 AND list_contains($levels, level)
        QUALIFY row_number() OVER (PARTITION BY level ORDER BY share DESC, topic) <= {_MAX_TOPICS}
        ORDER BY list_position($levels, level), share DESC, topic""",
        name=cell["experiment"],
        model=cell["model"],
        selector=cell["selector"],
        levels=[levels[0], levels[-1]],
    )


SECTIONS = (
    ReportSection(
        "experiments",
        "experiments.html",
        110,
        build_experiments_section,
        "Experiments",
        scope="warehouse",
        template_globals={"EXPERIMENT_METRICS": METRICS, "EXPERIMENT_MODELS": MODELS},
    ),
)
