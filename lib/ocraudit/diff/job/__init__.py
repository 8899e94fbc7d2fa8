"""`ocraudit diff` from end to end."""

from dataclasses import replace
from typing import NamedTuple

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F

from ocraudit.core.settings import BaseSettings, ScoringSettings
from ocraudit.diff.comparison import build_summary_row, get_sort_key
from ocraudit.diff.job.pairs import pair_articles
from ocraudit.diff.tables import DIFF_ARTICLES, DIFF_SUMMARY, DiffArticleRow, DiffSummaryRow
from ocraudit.diff.validation import validate_collections
from ocraudit.runtime.context import start_collection_job
from ocraudit.warehouse.history import get_last_commit_id
from ocraudit.warehouse.runs import ProgressCallback, read_batch_manifest
from ocraudit.warehouse.tables.metrics import GROUP

MAX_EXAMPLES = 10

_ARTICLE_COLUMNS = DIFF_ARTICLES.schema.names[3:]


class DiffResult(NamedTuple):
    groups: list[DiffSummaryRow]
    regressions: list[DiffArticleRow]
    """The `MAX_EXAMPLES` worst measured changes, then the worst estimated ones."""
    unpaired: list[DiffArticleRow]
    """At most `MAX_EXAMPLES` with the basis `only_old`, and as many with `only_new`."""
    rescored_as: ScoringSettings | None
    """The settings that both sides were measured with, if their audits' differ."""


def diff(
    spark: SparkSession,
    old: str,
    new: str,
    settings: BaseSettings | None = None,
    progress: ProgressCallback = lambda step: None,
) -> DiffResult:
    """Compare two audited collections article by article, and store `diff_summary` and `diff_articles`."""
    settings = (settings or BaseSettings()).model_copy(update={"collection": new})
    scoring = validate_collections(old, new, settings)
    with start_collection_job(spark, "diff", settings, progress) as job:
        with job.run.time_step("Pairing articles"):
            old_job = replace(job, batch_manifest=read_batch_manifest(job.warehouse, old))
            pairs = job.cache_rows(pair_articles(old_job, job, scoring))
            articles = pairs.select(F.lit(old).alias("old_collection"), *_ARTICLE_COLUMNS)
            job.write_dataframe(DIFF_ARTICLES, articles)
        with job.run.time_step("Comparing groups"):
            groups = [build_summary_row(old, **row.asDict()) for row in _aggregate_groups(pairs).collect()]
            groups.sort(key=get_sort_key)
            old_id, new_id = (get_last_commit_id(job.warehouse, name) for name in (old, new))
            job.write_rows(DIFF_SUMMARY, groups, audit_run_id=new_id, old_audit_run_id=old_id)
            counts = {group["basis"]: group["articles"] for group in groups if group["level"] == "collection"}
            regressions = _collect_examples(pairs.where("change < 0"), ("measured", "estimated"), counts)
            unpaired = _collect_examples(pairs, ("only_old", "only_new"), counts)
        job.run.row |= {"articles": sum(counts.values()), "articles_with_truth": counts.get("measured", 0)}
    return DiffResult(groups, regressions, unpaired, scoring)


def _aggregate_groups(pairs: DataFrame) -> DataFrame:
    grouping_sets = [["basis"], *(["basis", name] for name in GROUP)]
    level = F.coalesce(*(F.when(F.grouping(name) == 0, name) for name in GROUP), F.lit("collection"))
    old_drift, new_drift = F.col("old_estimated_drift"), F.col("new_estimated_drift")
    mean_columns = ("old_similarity", "new_similarity", "change", "estimated_change")
    return pairs.groupingSets(grouping_sets, "basis", *GROUP).agg(
        level.alias("level"),
        F.count("*").alias("articles"),
        *(F.avg(name).alias(name) for name in mean_columns),
        F.stddev("change").alias("deviation"),
        F.avg((F.col("change") > 0).cast("int")).alias("better"),
        F.avg((F.col("change") < 0).cast("int")).alias("worse"),
        *(_aggregate_rate(side, "cer", "char_errors", "truth_chars") for side in ("old", "new")),
        *(_aggregate_rate(side, "wer", "word_errors", "truth_words") for side in ("old", "new")),
        F.avg(F.greatest(old_drift, new_drift)).alias("drift"),
        # The model's error is proportional to the errors that it detects, so all but this difference cancels.
        F.abs(F.avg(old_drift - new_drift)).alias("shared_error"),
        F.count_if(F.col("new_words") < 0.8 * F.col("old_words")).alias("shortened"),
        F.count_if(F.col("truth_from") == "differs").alias("truth_differs"),
        F.count_if("model_differs").alias("model_differs"),
    )


def _aggregate_rate(side: str, name: str, numerator: str, denominator: str) -> Column:
    return F.try_divide(F.sum(f"{side}_{numerator}"), F.sum(f"{side}_{denominator}")).alias(f"{side}_{name}")


def _collect_examples(
    pairs: DataFrame, bases: tuple[str, str], counts: dict[str, int]
) -> list[DiffArticleRow]:
    """The lowest changes for each of `bases`. One that `counts` lacks costs no Spark job."""
    rows = pairs.select(*_ARTICLE_COLUMNS).orderBy("change", "article_id")
    frames = (rows.where(F.col("basis") == basis).limit(MAX_EXAMPLES) for basis in bases if basis in counts)
    return [DIFF_ARTICLES.select_columns(row.asDict()) for frame in frames for row in frame.collect()]
