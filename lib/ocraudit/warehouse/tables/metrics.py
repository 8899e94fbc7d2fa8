"""The Delta tables of results. Each keeps every run; in SQL the plain name gives the current one."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.tables.articles import (
    ArticleIdColumn,
    BatchConfusionRow,
    KindColumn,
    LanguageColumn,
    PublicationColumn,
)
from ocraudit.warehouse.tables.metadata import COMMITTING_COMMANDS, CollectionColumn, RunIdColumn

GROUP = ("publication", "decade", "kind")
LEVELS = {
    "collection": (),
    "publication": ("publication",),
    "decade": ("decade",),
    "kind": ("kind",),
    "publication_decade": ("publication", "decade"),
    "all_three": GROUP,
}
"""The columns that each level of `quality_summary` groups by."""

THRESHOLDS = (0.7, 0.75, 0.8, 0.85, 0.9, 0.95)
"""The similarities at which `filter_excludes` evaluates a quality filter."""


def get_threshold_column(threshold: float) -> str:
    """The column that counts the articles over a threshold."""
    return f"above_{threshold * 100:.0f}"


def build_last_run_condition(*commands: str) -> str:
    """The condition that selects each collection's rows from its last finished run of one of `commands`."""
    last_runs = (
        f"SELECT max(run_id) FROM runs WHERE command IN ({_format_names(commands)}) AND state = 'done'"
    )
    return f"run_id IN ({last_runs} GROUP BY collection)"


def _format_names(names: tuple[str, ...]) -> str:
    return ", ".join(f"'{name}'" for name in names)


IS_COMMIT = f"command IN ({_format_names(COMMITTING_COMMANDS)}) AND state = 'done'"
"""The condition that selects the runs that may have changed a collection."""


class QualitySummaryRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    level: Annotated[str, "collection, publication, decade, kind, publication_decade or all_three."]
    publication: PublicationColumn
    decade: Annotated[Int32 | None, "Its first year, as in 1880."]
    kind: KindColumn
    articles: Annotated[int, "Articles in the group."]
    words: Annotated[int | None, "Words in their OCR text."]
    incomplete: Annotated[int, "Further articles, left out because a page is missing."]
    blank: Annotated[int, "Articles with no OCR text."]
    duplicate_id: Annotated[int, "Articles whose id was taken, and got a suffix."]
    wrong_language: Annotated[int, "Articles that are plainly not in their stated language."]
    reading_order: Annotated[int, "Articles whose errors are likely an order of blocks."]
    partial_truth: Annotated[int, "Articles whose truth seems to cover only a part."]
    uncorrected_truth: Annotated[int, "Articles whose truth seems to be the OCR itself."]
    dictionary_rate: Annotated[float | None, "Mean over articles."]
    dictionary_rate_micro: Annotated[float | None, "Over all their words."]
    engine_confidence: Annotated[float | None, "Mean over the articles that have one."]
    with_text: Annotated[int, "Articles with at least a word, which a sample is drawn from."]
    members: Annotated[
        int | None, "A hash of their ids, which shows whether a sample still covers the group."
    ]
    with_estimate: Annotated[int, "Articles that have an estimate."]
    estimated_by: Annotated[str | None, "model, or sample where a probability sample corrects the model."]
    sampled: Annotated[Int32 | None, "The sampled articles behind that correction."]
    estimated_similarity: Annotated[float | None, "Estimated mean over the group's articles."]
    estimated_low: Annotated[float | None, "Its 90% interval, the model's own error included: lower end."]
    estimated_high: Annotated[float | None, "Upper end."]
    estimated_band_1: Annotated[float | None, "Estimated share in band 1."]
    estimated_band_1_low: Annotated[float | None, "Its 90% interval: lower end."]
    estimated_band_1_high: Annotated[float | None, "Upper end."]
    estimated_band_2: Annotated[float | None, "Estimated share in band 2."]
    estimated_band_2_low: Annotated[float | None, "Its 90% interval: lower end."]
    estimated_band_2_high: Annotated[float | None, "Upper end."]
    estimated_band_3: Annotated[float | None, "Estimated share in band 3."]
    estimated_band_3_low: Annotated[float | None, "Its 90% interval: lower end."]
    estimated_band_3_high: Annotated[float | None, "Upper end."]
    estimated_band_4: Annotated[float | None, "Estimated share in band 4."]
    estimated_band_4_low: Annotated[float | None, "Its 90% interval: lower end."]
    estimated_band_4_high: Annotated[float | None, "Upper end."]
    with_truth: Annotated[int, "Articles measured against truth. The next columns cover these alone."]
    pairs: Annotated[int | None, "A hash of their ids and texts, which shows whether impact results hold."]
    similarity: Annotated[float | None, "Mean over articles."]
    similarity_low: Annotated[float | None, "90% Student interval for that mean: lower end."]
    similarity_high: Annotated[float | None, "Upper end."]
    similarity_micro: Annotated[float | None, "Over all their characters."]
    cer: Annotated[float | None, "Mean over articles."]
    cer_micro: Annotated[float | None, "Over all their characters."]
    wer: Annotated[float | None, "Mean over articles."]
    wer_micro: Annotated[float | None, "Over all their words."]
    jaccard: Annotated[float | None, "Mean over articles."]
    bag_error: Annotated[float | None, "Mean over articles."]
    band_1: Annotated[float | None, "Share measured in band 1."]
    band_2: Annotated[float | None, "Share measured in band 2."]
    band_3: Annotated[float | None, "Share measured in band 3."]
    band_4: Annotated[float | None, "Share measured in band 4."]
    rated: Annotated[int, "Articles with truth or an estimate. The next columns use truth where they can."]
    pages: Annotated[float | None, "The pages that these fill."]
    wrong_words: Annotated[float | None, "The words expected to be wrong in them."]
    above_70: Annotated[int, "Those with a similarity over 0.7."]
    above_75: Annotated[int, "Those with a similarity over 0.75."]
    above_80: Annotated[int, "Those with a similarity over 0.8."]
    above_85: Annotated[int, "Those with a similarity over 0.85."]
    above_90: Annotated[int, "Those with a similarity over 0.9."]
    above_95: Annotated[int, "Those with a similarity over 0.95."]


QUALITY_SUMMARY = Table(
    "quality_summary",
    "delta",
    "One row per group of articles, at several levels. Incomplete articles are counted and left out.",
    QualitySummaryRow,
    current=build_last_run_condition(*COMMITTING_COMMANDS),
)


class _ConfusionKeys(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn


class ConfusionRow(_ConfusionKeys, BatchConfusionRow, total=False):
    share: Annotated[float, "Its share of all confusions counted."]


CONFUSIONS = Table(
    "confusions",
    "delta",
    "One row per character confusion, for the 20,000 commonest in a collection.",
    ConfusionRow,
    current=build_last_run_condition(*COMMITTING_COMMANDS),
)


class ValidationRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    language: LanguageColumn
    measure: Annotated[str, "dictionary_rate, engine_confidence, estimated_similarity or jaccard."]
    band: Annotated[Int32 | None, "For jaccard, the measured band."]
    metric: Annotated[str, "pearson, spearman, line_*, mae, coverage; for jaccard, mean and quartiles."]
    value: Annotated[float, "The metric's value."]
    n: Annotated[Int32, "The articles behind it."]


VALIDATIONS = Table(
    "validations",
    "delta",
    "How each measure that needs no truth follows similarity, and Jaccard by band, on the articles with truth.",
    ValidationRow,
    current=build_last_run_condition(*COMMITTING_COMMANDS),
)


class SampleRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    article_id: ArticleIdColumn
    stratum: Annotated[str, "Its estimated band and group when it was drawn, as JSON."]
    weight: Annotated[float, "How many articles it stands for: 1 / its chance of being drawn."]
    file: Annotated[str | None, "The file to correct; null if it had truth already."]
    audit_run_id: Annotated[str, "The audit whose articles it was drawn from."]


SAMPLES = Table(
    "samples",
    "delta",
    "One row per article of a probability sample.",
    SampleRow,
    current=build_last_run_condition("sample"),
)


class CalibrationRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    language: LanguageColumn
    articles: Annotated[Int32, "The articles with truth that it was fitted on."]
    mae_before: Annotated[float | None, "The shipped model's mean absolute error on them."]
    mae_after: Annotated[float | None, "The refit's, cross-validated."]
    coverage_before: Annotated[float | None, "The share of them inside the shipped model's 90% interval."]
    coverage_after: Annotated[float | None, "The refit's, cross-validated."]
    kept: Annotated[bool, "Whether the refit was better."]
    note: Annotated[str | None, "Why there was no refit."]
    model_id: Annotated[str | None, "As in scores.model_id."]
    model: Annotated[str | None, "The model, as JSON."]


CALIBRATIONS = Table(
    "calibrations",
    "delta",
    "One row per refit of a language's estimator. Audits use the newest that was kept.",
    CalibrationRow,
    current=build_last_run_condition("calibrate"),
)

IS_FINISHED_RUN = "run_id IN (SELECT run_id FROM runs WHERE state = 'done')"


def build_stale_column(table: str, prefixes: tuple[str, ...] = ("",)) -> str:
    """Whether a collection changed after it was read. Each prefix has the columns `collection` and `audit_run_id`."""
    conditions = " OR ".join(
        f"""EXISTS (
        SELECT 1 FROM (SELECT * FROM runs WHERE {IS_COMMIT}) AS later
        WHERE later.collection = {table}_history.{prefix}collection
        AND later.run_id > coalesce({table}_history.{prefix}audit_run_id, {table}_history.run_id)
        AND coalesce(later.batches_written, 0) + coalesce(later.files_removed, 0) > 0)"""
        for prefix in prefixes
    )
    return f"{conditions} AS stale"
