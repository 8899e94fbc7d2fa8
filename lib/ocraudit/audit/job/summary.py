"""A collection's metrics and rejects, aggregated from its batches."""

from collections.abc import Iterable

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from ocraudit.audit.estimates import estimate_group, get_group_key
from ocraudit.audit.job.estimates import add_group_terms, compute_validations, read_sample_by_group
from ocraudit.core.intervals import compute_student_interval
from ocraudit.quality.bands import BANDS
from ocraudit.quality.groups import GROUP_TERMS
from ocraudit.runtime.context import JobContext
from ocraudit.warehouse.layout import list_batch_files
from ocraudit.warehouse.tables import (
    BATCH_CONFUSIONS,
    BATCH_REJECTS,
    CONFUSIONS,
    QUALITY_SUMMARY,
    REJECTS,
    SCORES,
    VALIDATIONS,
)
from ocraudit.warehouse.tables.metrics import GROUP, LEVELS, THRESHOLDS, get_threshold_column

FLAGS = ("duplicate_id", "wrong_language", "reading_order", "partial_truth", "uncorrected_truth")
MAX_CONFUSIONS = 20_000
# Fewer than a word has characters, because errors cluster. Fitted on real pairs; see docs/evaluation/scores.md.
ERROR_TRIALS_PER_WORD = 3.3
_AVERAGED = ("dictionary_rate", "engine_confidence", "similarity", "cer", "wer", "jaccard", "bag_error")


def write_summaries(job: JobContext) -> None:
    """Write this run's `quality_summary`, `validations` and `confusions`, and the rejects of the OCR."""
    scores = job.read_table(SCORES, job.batch_manifest, SCORES.schema.names)
    articles = _prepare_scores(scores)
    aggregates = [row.asDict() for row in _aggregate_groups(articles).collect()]
    groups = list(map(QUALITY_SUMMARY.select_columns, aggregates))
    samples = read_sample_by_group(job, groups, articles)
    for group, values in zip(groups, aggregates, strict=True):
        mean, deviation = values["similarity"], values["similarity_sd"]
        interval = compute_student_interval(mean, deviation, group["with_truth"], (0, 1))
        group["similarity_low"], group["similarity_high"] = interval or (None, None)
        group.update(estimate_group(group, values, samples.get(get_group_key(group["level"], group), [])))
    job.write_rows(QUALITY_SUMMARY, groups)

    if any(batch["articles_with_truth"] for batch in job.batch_manifest.values()):
        job.write_rows(VALIDATIONS, list(compute_validations(scores)))
        counts = job.read_table(BATCH_CONFUSIONS, job.batch_manifest, BATCH_CONFUSIONS.schema.names)
        job.write_rows(CONFUSIONS, _sum_confusions(counts).toArrow().to_pylist())

    write_rejects(job, list_batch_files(BATCH_REJECTS, job.batch_manifest.values()), side="ocr")


def _prepare_scores(scores: DataFrame) -> DataFrame:
    """Add `decade` and the terms of group estimates. An incomplete article keeps only its group."""
    keys = ("article_id", "publication", "kind", "status")
    is_complete, decade = F.col("status") != "incomplete", (F.floor(F.col("year") / 10) * 10).cast("int")
    measures = (F.when(is_complete, F.col(name)).alias(name) for name in scores.columns if name not in keys)
    return add_group_terms(scores.select(*keys, decade.alias("decade"), *measures))


def _aggregate_groups(articles: DataFrame) -> DataFrame:
    """The counts and means of `quality_summary`, at every level."""
    is_complete, has_text = F.col("status") != "incomplete", F.col("words") > 0
    levels = (F.when(F.grouping_id() == _get_grouping_id(keys), name) for name, keys in LEVELS.items())
    rating = build_rating_column()
    # Without truth, a word is taken to be right if all of its ERROR_TRIALS_PER_WORD are.
    expected_errors = F.col("words") * (1 - F.pow("estimated_similarity", ERROR_TRIALS_PER_WORD))
    return articles.groupingSets([list(keys) for keys in LEVELS.values()], *GROUP).agg(
        F.coalesce(*levels).alias("level"),
        F.count_if(is_complete).alias("articles"),
        F.sum("words").alias("words"),
        F.count_if(~is_complete).alias("incomplete"),
        F.count_if(F.col("status") == "blank").alias("blank"),
        *(F.count_if(F.array_contains("flags", flag)).alias(flag) for flag in FLAGS),
        F.count_if(has_text).alias("with_text"),
        F.bit_xor(F.when(has_text, F.xxhash64("article_id"))).alias("members"),
        F.count("estimated_similarity").alias("with_estimate"),
        F.count("similarity").alias("with_truth"),
        F.bit_xor("pair_hash").alias("pairs"),
        *(F.avg(name).alias(name) for name in _AVERAGED + GROUP_TERMS),
        F.stddev("similarity").alias("similarity_sd"),
        _divide_sums("known_words", "checked_words").alias("dictionary_rate_micro"),
        (1 - _divide_sums("edits", "longer_length")).alias("similarity_micro"),
        _divide_sums("char_errors", "truth_chars").alias("cer_micro"),
        _divide_sums("word_errors", "truth_words").alias("wer_micro"),
        *(F.avg((F.col("band") == band).cast("int")).alias(f"band_{band}") for band in BANDS),
        F.count(rating).alias("rated"),
        F.sum(F.when(rating.isNotNull(), F.col("page_share"))).alias("pages"),
        F.sum(F.coalesce("word_errors", expected_errors)).alias("wrong_words"),
        *(F.count_if(rating > value).alias(get_threshold_column(value)) for value in THRESHOLDS),
    )


def build_rating_column() -> Column:
    """An article's similarity: measured if it has truth, else estimated."""
    return F.coalesce("similarity", "estimated_similarity")


def _get_grouping_id(keys: tuple[str, ...]) -> int:
    """Spark sets a bit for each column that a grouping set leaves out, the first column's highest."""
    return int("".join("0" if name in keys else "1" for name in GROUP), 2)


def _divide_sums(numerator: str, denominator: str) -> Column:
    return F.try_divide(F.sum(numerator), F.sum(denominator))


def _sum_confusions(batch_confusions: DataFrame) -> DataFrame:
    totals = batch_confusions.groupBy("truth", "ocr").agg(F.sum("count").alias("count"))
    totals = totals.withColumn("share", F.col("count") / F.sum("count").over(Window.partitionBy()))
    return totals.orderBy(F.desc("count"), "truth", "ocr").limit(MAX_CONFUSIONS)


def write_rejects(job: JobContext, data_files: Iterable[str], **column_values: str) -> None:
    """Replace the collection's rejects that have `column_values` by the rows of `data_files`."""
    rows = job.stream_staged_files(REJECTS, data_files, **column_values)
    job.run.replace_on_commit(REJECTS, rows, **column_values)
