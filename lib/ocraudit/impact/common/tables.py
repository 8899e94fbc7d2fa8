"""The table that every task of `ocraudit impact` writes to."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.tables.metadata import CollectionColumn, RunIdColumn

CURRENT_RUN_CONDITION = "run_id IN (SELECT run_id FROM impact_metrics)"
"""The condition that selects the current rows of a task's own tables."""

BandColumn = Annotated[Int32 | None, "The measured band; null where several are pooled."]


class ImpactMetricRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    task: Annotated[str, "The subcommand of ocraudit impact."]
    engine: Annotated[str, "The tool that did the task."]
    model: Annotated[str, "What it was given: a pipeline, the queries, a base model."]
    band: BandColumn
    bands: Annotated[str, "The bands covered, as in 2, 1-2 or all."]
    metric: Annotated[str, "The measure."]
    detail: Annotated[str | None, "The entity type, relation, arc length, n or k that it is for."]
    value: Annotated[float | None, "The OCR against the truth; null if it was not measured."]
    low: Annotated[float | None, "Its 90% interval: lower end."]
    high: Annotated[float | None, "Upper end."]
    control: Annotated[
        float | None, "For a task that draws at random, truth against truth with another seed."
    ]
    control_low: Annotated[float | None, "Its 90% interval: lower end."]
    control_high: Annotated[float | None, "Upper end."]
    n: Annotated[int, "The articles, queries or fits behind it."]
    paper: Annotated[float | None, "The figure in van Strien et al. (2020), where they give one."]
    note: Annotated[str | None, "Why it was not measured."]
    pairs: Annotated[int, "quality_summary.pairs for the collection, as it was then."]


IMPACT_METRICS = Table(
    "impact_metrics",
    "delta",
    "One row per measure of what the OCR does to a task. The task's output on the truth is the reference.",
    ImpactMetricRow,
    current="""run_id IN (
        SELECT max(run_id) FROM impact_metrics_history
        WHERE run_id IN (SELECT run_id FROM runs WHERE state = 'done') GROUP BY collection, task, engine)""",
    derived=(
        """NOT EXISTS (
        SELECT 1 FROM quality_summary AS audited WHERE audited.level = 'collection'
        AND audited.collection = impact_metrics_history.collection
        AND audited.pairs = impact_metrics_history.pairs) AS stale""",
    ),
)
