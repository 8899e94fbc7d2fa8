"""Computing the counts and means that the gates check."""

from collections import Counter
from collections.abc import Collection, Iterator

from pyspark.sql import functions as F

from ocraudit.audit.gates import ByteCount, check_rejects, check_similarity, estimate_unread_share
from ocraudit.audit.job.context import AuditContext
from ocraudit.audit.job.summary import build_rating_column
from ocraudit.audit.settings import Gates
from ocraudit.ingest.context import is_under_roots
from ocraudit.warehouse.tables import ARTICLES, BATCH_REJECTS, SCORES, SOURCES


def list_gate_failures(
    job: AuditContext, gates: Gates, batches: Collection[str], last_run_id: str
) -> list[str]:
    """A message for each gate that the content of `batches` under the inputs fails.

    The batches written after `last_run_id` are also checked alone, or a large collection would hide a bad delivery.
    """
    new_batches = [batch for batch in batches if job.batch_manifest[batch]["run_id"] > last_run_id]
    failures = list(_check_batches(job, gates, batches))
    if not failures and 0 < len(new_batches) < len(batches):
        return [f"in what this run read, {failure}" for failure in _check_batches(job, gates, new_batches)]
    return failures


def _check_batches(job: AuditContext, gates: Gates, batches: Collection[str]) -> Iterator[str]:
    if gates.max_rejects is None and gates.min_similarity is None:
        return
    in_scope = is_under_roots(job.inputs.ocr)
    articles = job.read_table(ARTICLES, batches, ("article_id", "source")).where(in_scope)
    if gates.max_rejects is not None:
        files = job.read_table(SOURCES, batches, ("source", "outcome", "format", "size", "unread_share"))
        records = job.read_table(BATCH_REJECTS, batches, ("source", "kind"))
        rows = (
            files.select("source", "outcome", "batch")
            .union(records)
            .where(in_scope)
            .groupBy("outcome")
            .count()
            .collect()
        )
        counts, run_row = Counter(dict(map(tuple, rows))), job.run.row
        used_count = articles.count() + counts["copy"] + counts["superseded"]
        counts_by_kind = {
            "files": (counts["rejected"], counts["read"]),
            "records": (counts["record"], used_count),
            "truth sources": (run_row.get("truth_rejected") or 0, run_row["articles_with_truth"]),
        }
        share = F.coalesce("unread_share", F.lit(0.0))
        sizes = (
            files.where(in_scope).where("size > 0 AND outcome != 'not_text'").groupBy("format", share == 1)
        )
        byte_counts = sizes.agg(F.count("*"), F.sum("size"), F.sum(F.col("size") * share)).collect()
        unread_shares = {
            "input": (estimate_unread_share([ByteCount(*row) for row in byte_counts]), used_count),
            "truth": (run_row.get("truth_unread_share") or 0, run_row["articles_with_truth"]),
        }
        yield from check_rejects(counts_by_kind, unread_shares, gates.max_rejects)
    if gates.min_similarity is not None:
        scores = job.read_table(
            SCORES, batches, ("article_id", "status", "similarity", "estimated_similarity")
        )
        scores = scores.join(articles, "article_id", "left_semi")
        rating = F.when(F.col("status") != "incomplete", build_rating_column())
        [(mean, rated_count, count)] = scores.select(F.avg(rating), F.count(rating), F.count("*")).collect()
        yield from check_similarity(mean, rated_count, count, gates.min_similarity)
