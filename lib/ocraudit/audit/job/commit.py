"""The facts about what was read that determine the next manifest."""

from collections import Counter, defaultdict
from collections.abc import Collection

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.audit.job.context import AuditContext
from ocraudit.audit.planner import AuditPlan, BatchOverlap, Manifest, get_stored_fingerprint
from ocraudit.ingest.deduplication import add_base_id
from ocraudit.ingest.identity import ArticleKey
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.ingest.task_output import TaskOutput
from ocraudit.warehouse.tables import ARTICLES, BATCHES
from ocraudit.warehouse.tables.metadata import COUNT_NAMES


def measure_overlaps(job: AuditContext, staged: DataFrame, batches: Collection[str]) -> list[BatchOverlap]:
    if not batches:
        return []
    digests = add_base_id(staged).groupBy("base_id").agg(F.collect_set("digest").alias("digests"))
    stored = add_base_id(job.read_table(ARTICLES, batches, ArticleKey._fields))
    same_digest_count = F.count_if(F.array_contains("digests", F.col("digest")))
    groups = stored.join(digests, "base_id", "inner").groupBy("batch")
    overlaps = groups.agg(F.count("*"), same_digest_count, F.array(F.min("source"), F.max("source")))
    return [BatchOverlap(*row) for row in overlaps.collect()]


def is_any_article_removed(job: AuditContext, plan: AuditPlan, staged: DataFrame) -> bool:
    """Whether a digest of the replaced batches is not `staged`. False if no retained batch depends on it."""
    if not plan.replaced_batches or not plan.retained_batches_with_copies:
        return False
    digests = job.read_table(ARTICLES, plan.replaced_batches, ["digest"])
    return not digests.join(staged, "digest", "left_anti").isEmpty()


def build_batch_rows(job: AuditContext, outputs: list[TaskOutput]) -> Manifest:
    outputs_by_batch, rows = defaultdict(list), {}
    for output in outputs:
        outputs_by_batch[output.task.batch].append(output)
    fingerprints = {
        config_json: ProcessingConfig.model_validate_json(config_json).compute_fingerprint(job.models)
        for config_json in {output.task.config_json for output in outputs}
    }
    for batch, batch_outputs in outputs_by_batch.items():
        task, counts = batch_outputs[0].task, sum((output.counts for output in batch_outputs), Counter[str]())
        rows[batch] = BATCHES.select_columns({name: counts[name] for name in COUNT_NAMES}) | {
            "collection": job.run.collection,
            "batch": batch,
            "run_id": job.run.id,
            "input": task.input,
            "settings": task.config_json,
            "fingerprint": get_stored_fingerprint(fingerprints[task.config_json], counts["unreadable"]),
            "parts": sorted(path for output in batch_outputs for path in output.data_files),
        }
    return rows
