"""Truth from earlier runs: when it is withdrawn, and how it follows its article into a new batch."""

from collections.abc import Collection
from functools import reduce

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from ocraudit.audit.job.context import AuditContext
from ocraudit.audit.planner import TruthCount
from ocraudit.ingest.context import IngestContext, is_under_roots
from ocraudit.ingest.listing import Listing
from ocraudit.ingest.truth_join import StagedTruth, join_truth
from ocraudit.runtime.tasks import scan_data_files
from ocraudit.warehouse.tables import ARTICLES, TRUTHS, WAITING_TRUTHS

TRUTH_COLUMNS = ["truth_source", "truth"]
_IDENTITY_COLUMNS = ("article_id", "source", "digest")


def read_stored_truth(
    job: IngestContext, batches: Collection[str], excluded_ids: DataFrame | None = None
) -> DataFrame:
    rows = job.read_table(TRUTHS, batches, TRUTHS.schema.names)
    return rows if excluded_ids is None else rows.join(excluded_ids, "article_id", "left_anti")


def compare_truth(
    job: AuditContext, truth: StagedTruth, listing: Listing, batches: Collection[str]
) -> tuple[list[TruthCount], DataFrame]:
    """How `truth` changes the articles of `batches` under the inputs, and the ids whose truth it withdraws.

    A text is withdrawn only if it came from under this run's `--truth`, which no longer holds it, although
    nothing in its file was rejected and no other text replaces it. Without `prune`, its directory must not be empty.
    """
    articles = job.read_article_keys(batches)
    previous = read_stored_truth(job, batches).join(articles, "article_id", "left_semi")
    current = job.cache_rows(join_truth(job, articles, truth).select("article_id", "batch", *TRUTH_COLUMNS))
    added = current.join(previous, ["article_id", *TRUTH_COLUMNS], "left_anti")
    stored = previous.where(is_under_roots(job.inputs.get_roots("truth"), "truth_source"))
    is_rejected = F.expr("startswith(truth_source || '!', rejected_source || '!')")
    absent = stored.join(truth.rows, TRUTH_COLUMNS, "left_anti").join(current, "article_id", "left_anti")
    absent = absent.join(F.broadcast(truth.rejected_sources), is_rejected, "left_anti")
    absent = job.cache_rows(listing.mark_unavailable(job, absent, "truth_source"))
    is_kept = F.col("is_unavailable") & F.lit(not job.run.settings.prune)
    withdrawn = absent.where(~is_kept)
    kinds = {"added": added, "withdrawn": withdrawn, "unavailable": absent.where(is_kept), "stored": stored}
    labeled = (rows.select("batch", F.lit(kind).alias("kind")) for kind, rows in kinds.items())
    counts = reduce(lambda left, right: left.union(right), labeled).groupBy("batch", "kind").count()
    return [TruthCount(*row) for row in counts.collect()], withdrawn.select("article_id")


def carry_over_truth(
    job: AuditContext, articles: DataFrame, replaced_batches: Collection[str], withdrawn_ids: DataFrame | None
) -> DataFrame:
    """The truth of `replaced_batches`, under the `article_id` that its article has in `articles`.

    An article is identified by its digest, since renaming a file or sorting a table can change its id.
    One whose digest changed or is not unique is identified by its id.
    """
    previous = read_stored_truth(job, replaced_batches, withdrawn_ids)
    before = _select_unique_digests(job.read_table(ARTICLES, replaced_batches, ("article_id", "digest")))
    after = _select_unique_digests(articles).withColumnRenamed("article_id", "new_id")
    renamed = before.join(after, "digest", "inner").where("article_id != new_id").drop("digest")
    by_digest = previous.join(renamed, "article_id", "inner").withColumn("article_id", F.col("new_id"))
    renamed_ids = renamed.select(F.explode(F.array("article_id", "new_id")).alias("article_id"))
    by_id = previous.join(renamed_ids, "article_id", "left_anti").join(articles, "article_id", "left_semi")
    return by_digest.drop("new_id").unionByName(by_id).select("article_id", *TRUTH_COLUMNS)


def update_waiting_truth(
    job: IngestContext,
    articles: DataFrame,
    replaced_batches: Collection[str],
    withdrawn_ids: DataFrame | None,
) -> DataFrame:
    """Add the truth of removed articles to `waiting_truths`, and return the waiting truth of `articles`.

    A file that is missing or truncated during one run must not cost its articles their truth.
    """
    warehouse, collection, columns = job.warehouse, job.run.collection, (*_IDENTITY_COLUMNS, *TRUTH_COLUMNS)
    files = warehouse.list_data_files(WAITING_TRUTHS, collection=collection)
    stored = job.read_table(ARTICLES, job.batch_manifest if files else replaced_batches, _IDENTITY_COLUMNS)
    previous = scan_data_files(job.spark, warehouse, files, WAITING_TRUTHS.schema, ("collection", *columns))
    # A row that has been restored stays until the next update, so it counts only while its article is not stored.
    waiting = _join_on_identity(previous.where(F.col("collection") == collection), stored, "left_anti")

    removed = read_stored_truth(job, replaced_batches, withdrawn_ids).join(stored, ["article_id", "batch"])
    removed = removed.join(articles, "article_id", "left_anti").join(articles, "digest", "left_anti")
    next_rows = waiting.select(*columns).union(removed.select(*columns))
    next_files = [] if job.run.settings.prune else job.stage_rows(next_rows)
    if next_files or files:
        rows = job.stream_staged_files(WAITING_TRUTHS, next_files)
        job.run.replace_on_commit(WAITING_TRUTHS, rows)
    # Truth under this run's --truth is matched again, unless it has been withdrawn meanwhile.
    restorable = waiting.where(~is_under_roots(job.inputs.get_roots("truth"), "truth_source"))
    return _join_on_identity(restorable, articles, "left_semi").select("article_id", *TRUTH_COLUMNS)


def _join_on_identity(truths: DataFrame, articles: DataFrame, join_type: str) -> DataFrame:
    """An id can be reassigned to another article, so the source or the digest must be equal too."""
    keys = articles.select(*(F.col(name).alias(f"other_{name}") for name in _IDENTITY_COLUMNS))
    condition = "article_id = other_article_id AND (source = other_source OR digest = other_digest)"
    return truths.join(keys, F.expr(condition), join_type)


def _select_unique_digests(articles: DataFrame) -> DataFrame:
    is_unique = (F.count("*").over(Window.partitionBy("digest")) == 1).alias("is_unique")
    return articles.select("article_id", "digest", is_unique).where("is_unique").drop("is_unique")
