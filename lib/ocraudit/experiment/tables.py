"""The Delta tables of `ocraudit experiment`. Each keeps every run; the plain name gives each experiment's last."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.warehouse.declaration import Catalog, Table
from ocraudit.warehouse.tables.metadata import RunIdColumn


class _CellColumns(TypedDict, total=False):
    run_id: RunIdColumn
    experiment: Annotated[str, "The name in its file."]
    level: Annotated[str, "The version or subset of the corpus."]
    wer: Annotated[float | None, "The level's measured word error rate; null without truth."]
    model: Annotated[str, "posthoc, slda, tot or tonpt."]
    selector: Annotated[str, "The feature selector."]


class _FitColumns(_CellColumns, total=False):
    round: Annotated[Int32, "The split into training and test documents, the same at every level."]
    fit: Annotated[str, "A hash of all that decides the fit's result."]


_METRIC_COMMENT = "r2, within_1_percent (each also with _mode), perplexity or cv_accuracy."

_LAST_RUN = "run_id IN (SELECT max(run_id) FROM experiment_folds_history GROUP BY experiment)"


class ExperimentFoldRow(_FitColumns, total=False):
    metric: Annotated[str | None, _METRIC_COMMENT]
    value: Annotated[float | None, "The metric's value."]
    vocabulary: Annotated[Int32, "Distinct words trained on."]
    tokens: Annotated[int, "Tokens trained on."]
    seconds: Annotated[float, "How long the fit took."]
    fitted_by: Annotated[str, "The run that made the fit; later runs reuse it."]


EXPERIMENT_FOLDS = Table(
    "experiment_folds",
    "delta",
    "One row per fit and metric, added as the fits finish.",
    ExperimentFoldRow,
    current=_LAST_RUN,
)


class ExperimentTopicRow(_FitColumns, total=False):
    topic: Annotated[Int32, "Its number in the fit."]
    words: Annotated[list[str], "Its ten commonest words."]
    share: Annotated[float, "Its share of all tokens."]
    profile: Annotated[list[float], "Its share of the tokens in each of 20 equal spans of time."]


EXPERIMENT_TOPICS = Table(
    "experiment_topics",
    "delta",
    "One row per fit and topic.",
    ExperimentTopicRow,
    current="fit || run_id IN (SELECT fit || fitted_by FROM experiment_folds)",
)


class ExperimentSummaryRow(_CellColumns, total=False):
    metric: Annotated[str, _METRIC_COMMENT]
    mean: Annotated[float, "Over the rounds."]
    standard_error: Annotated[float | None, "Of that mean. Rounds share documents, so it is on the low side."]
    rounds: Annotated[Int32, "The rounds in which the metric was defined."]
    p_value: Annotated[float | None, "One-sided permutation test that it is worse than at the first level."]
    effect_size: Annotated[
        float | None, "Cohen's d against the first level; negative where the value is lower."
    ]
    lowest_worse_wer: Annotated[
        float | None, "The WER from which this model, selector and metric stay worse."
    ]


EXPERIMENT_SUMMARY = Table(
    "experiment_summary",
    "delta",
    "One row per cell of the grid and metric.",
    ExperimentSummaryRow,
    current=_LAST_RUN,
)


CATALOG = Catalog((EXPERIMENT_FOLDS, EXPERIMENT_TOPICS, EXPERIMENT_SUMMARY))
