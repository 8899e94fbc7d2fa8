"""Pairing two collections' articles by id, with both sides of each pair scored in the same way."""

from collections.abc import Iterable, Iterator

import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import from_arrow_schema

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ScoringSettings
from ocraudit.diff.comparison import MEASURES, PAIR_MEASURES, RESCORED_SCHEMA, rescore_pairs
from ocraudit.runtime.context import JobContext
from ocraudit.warehouse.tables import ARTICLES, SCORES

_METADATA_COLUMNS = ("article_id", "publication", "year", "kind", "status", "words")
_SCORE_COLUMNS = (*_METADATA_COLUMNS, "estimated_similarity", "estimated_drift", "model_id", *MEASURES)


def pair_articles(old: JobContext, new: JobContext, scoring: ScoringSettings | None) -> DataFrame:
    """A row per article: the columns of `diff_articles`, and the counts behind its error rates.

    `scoring` is given if the two audits' settings differ, and every pair with truth is then rescored with it.
    """
    sides = _read_side(old, "old").join(_read_side(new, "new"), "article_id", "full")
    joined = new.cache_rows(sides.withColumn("truth_from", _classify_truth_source()))
    # Stored scores are comparable only if they are against the same truth, normalized alike.
    needs_rescoring = F.col("truth_from").isNotNull() if scoring else F.col("truth_from") != "both"
    paired_count, old_id, new_id, rescore_count = joined.agg(
        F.count_if(F.col("old_status").isNotNull() & F.col("new_status").isNotNull()),
        *(F.min(F.when(F.col(f"{side}_status").isNotNull(), F.col("article_id"))) for side in ("old", "new")),
        F.count_if(needs_rescoring),
    ).collect()[0]
    if not paired_count:
        raise InputError(
            f"the two collections have no article id in common: the old has ids such as {old_id!r}, "
            f"the new {new_id!r}\nGive the same articles the same file names or id column, and audit again"
        )
    measured = joined.where(F.col("truth_from").isNotNull() & ~needs_rescoring).select(RESCORED_SCHEMA.names)
    if rescore_count:
        # The stored texts are already normalized, and the profile `paper` does not change them.
        scoring = scoring or ScoringSettings(profile="paper")
        article_ids = joined.where(needs_rescoring).select("article_id")
        measured = measured.unionByName(_rescore_articles(old, new, article_ids, scoring))
    return _compute_changes(joined.drop(*PAIR_MEASURES).join(measured, "article_id", "left"))


def _read_side(job: JobContext, side: str) -> DataFrame:
    scores = job.read_table(SCORES, job.batch_manifest, _SCORE_COLUMNS).drop("batch")
    batches = [batch for batch, row in job.batch_manifest.items() if row["articles_with_truth"]]
    truths = job.read_table(ARTICLES, batches, ("article_id", "truth")).where("truth != ''")
    rows = scores.join(truths.select("article_id", F.xxhash64("truth").alias("truth")), "article_id", "left")
    return rows.toDF(*(name if name == "article_id" else f"{side}_{name}" for name in rows.columns))


def _is_comparable() -> Column:
    return (F.col("old_status") != "incomplete") & (F.col("new_status") != "incomplete")


def _classify_truth_source() -> Column:
    old, new = F.col("old_truth"), F.col("new_truth")
    source = F.when(old == new, "both").when(old != new, "differs")
    return F.when(_is_comparable(), source.when(old.isNotNull(), "old").when(new.isNotNull(), "new"))


def _rescore_articles(
    old: JobContext, new: JobContext, article_ids: DataFrame, scoring: ScoringSettings
) -> DataFrame:
    """The rows of `rescore_pairs` for `article_ids`."""

    def read_texts(job: JobContext, side: str) -> DataFrame:
        texts = job.read_table(ARTICLES, job.batch_manifest, ("article_id", "text", "truth")).drop("batch")
        return texts.join(article_ids, "article_id", "left_semi").toDF("article_id", side, f"{side}_truth")

    def rescore_partition(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        return (rescore_pairs(batch, scoring) for batch in batches)

    pairs = read_texts(old, "old").join(read_texts(new, "new"), "article_id", "inner")
    return pairs.mapInArrow(rescore_partition, from_arrow_schema(RESCORED_SCHEMA))


def _get_estimate(side: str, other: str) -> Column:
    """The estimated similarity of `side`. A blank text has none stored, and gets 0 if the side `other` has words."""
    is_emptied = (F.col(f"{side}_status") == "blank") & (F.col(f"{other}_words") > 0)
    return F.when(_is_comparable(), F.when(is_emptied, 0.0).otherwise(F.col(f"{side}_estimated_similarity")))


def _compute_changes(pairs: DataFrame) -> DataFrame:
    estimates = {"old": _get_estimate("old", "new"), "new": _get_estimate("new", "old")}
    estimated_change = estimates["new"] - estimates["old"]
    basis = (
        F.when(F.col("new_status").isNull(), "only_old")
        .when(F.col("old_status").isNull(), "only_new")
        .when(F.col("new_similarity").isNotNull(), "measured")
        .when(estimated_change.isNotNull(), "estimated")
        .otherwise("unscored")
    )
    similarity = {
        side: F.coalesce(f"{side}_similarity", F.when(basis == "estimated", estimate))
        for side, estimate in estimates.items()
    }
    return pairs.select(
        "article_id",
        F.coalesce("new_publication", "old_publication").alias("publication"),
        (F.floor(F.coalesce("new_year", "old_year") / 10) * 10).cast("int").alias("decade"),
        F.coalesce("new_kind", "old_kind").alias("kind"),
        basis.alias("basis"),
        "truth_from",
        "old_words",
        "new_words",
        *(value.alias(f"{side}_similarity") for side, value in similarity.items()),
        (similarity["new"] - similarity["old"]).alias("change"),
        estimated_change.alias("estimated_change"),
        "old_estimated_drift",
        "new_estimated_drift",
        (F.col("old_model_id") != F.col("new_model_id")).alias("model_differs"),
        *(name for name in PAIR_MEASURES if not name.endswith("similarity")),
    )
