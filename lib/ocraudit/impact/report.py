"""The report's section on the impact tasks that have run."""

from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from ocraudit.impact.common.figures import TaskRun
from ocraudit.impact.common.tables import ImpactMetricRow
from ocraudit.impact.common.task import ImpactTask
from ocraudit.impact.fitness_report import FITNESS_SECTION
from ocraudit.impact.registry import TASKS
from ocraudit.presentation.charts import Figure
from ocraudit.presentation.section import ReportSection
from ocraudit.presentation.source import ReportSource

_MAX_NOTES = 4


class RunSummary(NamedTuple):
    task: ImpactTask[Any]
    run: TaskRun
    headline_cells: list[ImpactMetricRow]
    """The first and the last measured band of the task's first report row."""
    figures: list[Figure]
    table: list[tuple[str, dict[str, ImpactMetricRow]]]
    """The label of each report row that has a value, and its cells by `bands`."""
    columns: list[str]
    notes: list[str]
    has_control: bool


def build_impact_section(source: ReportSource) -> dict[str, list[RunSummary]]:
    """For each registered task, a summary of each engine's current run. Rows of other tasks are ignored."""
    rows: list[Any] = source.query_rows(
        "FROM impact_metrics WHERE collection = $collection ORDER BY task, run_id DESC, bands"
    )
    summaries: dict[str, list[RunSummary]] = {name: [] for name in TASKS}
    for (name, _), run_rows in groupby(rows, itemgetter("task", "run_id")):
        if name in TASKS:
            summaries[name].append(_summarize_run(TASKS[name], TaskRun(source, list(run_rows))))
    return summaries


def _summarize_run(task: ImpactTask[Any], run: TaskRun) -> RunSummary:
    table = [(label, run.get_rows_by_bands(metric, detail)) for label, metric, detail in task.report_rows]
    cells = [cell for _, row in table for cell in row.values()]
    headline = [cell for bands, cell in table[0][1].items() if cell["value"] is not None and bands != "all"]
    return RunSummary(
        task,
        run,
        headline_cells=headline[:1] + headline[1:][-1:],
        figures=list(task.build_figures(run)),
        table=[
            (label, row) for label, row in table if any(cell["value"] is not None for cell in row.values())
        ],
        columns=sorted({cell["bands"] for cell in cells}),
        notes=list(dict.fromkeys(cell["note"] for cell in cells if cell["note"]))[:_MAX_NOTES],
        has_control=any(cell["control"] is not None for cell in cells),
    )


SECTIONS = (
    FITNESS_SECTION,
    ReportSection("impact", "impact.html", 70, build_impact_section, "Research tools"),
)
