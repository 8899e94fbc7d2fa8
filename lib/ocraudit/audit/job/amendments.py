"""Joining the staged articles with their unique ids and their truth, on keys alone."""

from collections.abc import Collection
from functools import reduce

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.audit.job.context import KEY_COLUMNS, AuditContext
from ocraudit.audit.job.stored_truth import (
    TRUTH_COLUMNS,
    carry_over_truth,
    read_stored_truth,
    update_waiting_truth,
)
from ocraudit.audit.job.supersession import Supersession
from ocraudit.audit.planner import AuditPlan
from ocraudit.ingest.context import is_under_roots
from ocraudit.ingest.deduplication import resolve_id_collisions
from ocraudit.ingest.truth_join import StagedTruth, join_truth, stage_unpaired_truth, validate_pairs
from ocraudit.warehouse.layout import list_batch_files
from ocraudit.warehouse.tables import TRUTHS, WAITING_TRUTHS


def build_amendments(
    job: AuditContext,
    plan: AuditPlan,
    staged: DataFrame,
    truth: StagedTruth | None,
    withdrawn_ids: DataFrame | None,
    supersession: Supersession | None,
) -> DataFrame:
    """An `Amendment` for each staged article that gets a new id, is a copy, is superseded, or has truth."""
    if not supersession:
        return _build_article_amendments(job, plan, staged, truth, withdrawn_ids, None)
    staged = staged.join(supersession.rejected, ["file_index", "row_index"], "left_anti")
    amendments = _build_article_amendments(job, plan, staged, truth, withdrawn_ids, supersession)
    return amendments.unionByName(supersession.rejected, allowMissingColumns=True)


def _build_article_amendments(
    job: AuditContext,
    plan: AuditPlan,
    staged: DataFrame,
    truth: StagedTruth | None,
    withdrawn_ids: DataFrame | None,
    supersession: Supersession | None,
) -> DataFrame:
    replaced = plan.replaced_batches
    resolutions = resolve_id_collisions(
        job, staged, replaced, supersession.issue_ids if supersession else None
    )
    truth_files = list_batch_files(TRUTHS, (plan.manifest[batch] for batch in replaced))
    had_truth = truth_files or job.warehouse.list_data_files(WAITING_TRUTHS, collection=job.run.collection)
    if not truth and not had_truth:
        return resolutions
    resolved = job.cache_rows(staged.join(resolutions, ["file_index", "row_index"], "left"))
    resolved = resolved.withColumn("article_id", F.coalesce("new_id", "article_id"))
    articles = resolved.where("copy IS NULL").select(*KEY_COLUMNS, "digest")
    # In order of precedence.
    candidates = [_match_truth(job, articles, plan.unchanged_batches, truth)] if truth else []
    if had_truth:
        candidates.append(carry_over_truth(job, articles, replaced, withdrawn_ids))
        if supersession:
            # The truth of a superseded article passes to the one that takes its id.
            inherited = read_stored_truth(job, replaced, withdrawn_ids).join(
                supersession.article_ids, "article_id", "left_semi"
            )
            candidates.append(
                inherited.join(articles, "article_id", "left_semi").select("article_id", *TRUTH_COLUMNS)
            )
        candidates.append(update_waiting_truth(job, articles, replaced, withdrawn_ids))
    texts = reduce(
        lambda first, other: first.unionByName(other.join(first, "article_id", "left_anti")), candidates
    )
    amended = resolved.join(texts, "article_id", "left").where(
        "coalesce(new_id, copy, truth_source) IS NOT NULL"
    )
    return amended.select("file_index", "row_index", "new_id", "copy", *TRUTH_COLUMNS)


def _match_truth(
    job: AuditContext, staged: DataFrame, batches: Collection[str], truth: StagedTruth
) -> DataFrame:
    """Match `truth` with the articles of `staged` and `batches` under the inputs, and record what is unused."""
    articles = staged.where(is_under_roots(job.inputs.ocr)).select(*KEY_COLUMNS)
    articles = articles.unionByName(job.read_article_keys(batches).drop("batch"))
    pairs = job.cache_rows(join_truth(job, articles, truth))
    validate_pairs(pairs)
    stored_truth = read_stored_truth(job, job.batch_manifest) if job.batch_manifest else None
    unpaired_counts = stage_unpaired_truth(job, truth, pairs, stored_truth)
    truth.reject_files += unpaired_counts
    job.run.row |= {
        "truth_files_read": truth.counts["files_read"],
        "truth_rejected": truth.counts["files_rejected"] + truth.counts["records_rejected"],
        "truth_files_not_text": truth.counts["files_not_text"],
        "truth_unread_share": truth.counts["unread_bytes"] / (truth.counts["bytes"] or 1),
        "truth_unpaired": sum(unpaired_counts.values()),
    }
    return pairs.select("article_id", *TRUTH_COLUMNS)
