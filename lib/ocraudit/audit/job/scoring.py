"""Scoring each staged chunk, and writing its articles, scores and alignments."""

import itertools
from collections.abc import Iterator
from functools import partial
from operator import itemgetter

from pyspark import Broadcast
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.audit import scoring
from ocraudit.audit.job.context import AuditContext
from ocraudit.ingest.partitioner import ReadTask
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.ingest.reader import normalize_article_row
from ocraudit.ingest.task_output import TaskOutput, run_with_checkpoint
from ocraudit.quality.scoring import Scorer
from ocraudit.runtime.tasks import create_task_range, map_partitions
from ocraudit.warehouse.layout import generate_file_name
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ALIGNMENTS, ARTICLES, BATCH_CONFUSIONS, BATCH_REJECTS, SCORES, TRUTHS

type Chunk = tuple[ReadTask, str]
"""The task that read some articles, and the file that it staged them in."""


def score_chunks(job: AuditContext, chunks: list[Chunk], amendments: DataFrame) -> list[TaskOutput]:
    """Score each chunk in a task of its own. Only the rows of `amendments` are shuffled, never the OCR."""
    if not chunks:
        return []
    configs = {task.config_json: ProcessingConfig.model_validate_json(task.config_json) for task, _ in chunks}
    scorers = job.spark.sparkContext.broadcast(
        {
            text: (config.create_scorer(job.models), config.compute_fingerprint(job.models))
            for text, config in configs.items()
        }
    )
    indexes = (
        create_task_range(job.spark, len(chunks))
        .coalesce(1)
        .select(F.col("id").cast("int").alias("file_index"))
    )
    rows = indexes.unionByName(amendments, allowMissingColumns=True).repartitionById(
        len(chunks), "file_index"
    )
    return map_partitions(rows, partial(_score_partition, job.warehouse, job.run.collection, chunks, scorers))


def _score_partition(
    warehouse: Warehouse,
    collection: str,
    chunks: list[Chunk],
    scorers: Broadcast[dict[str, tuple[Scorer, str]]],
    rows: Iterator[scoring.Amendment],
) -> Iterator[TaskOutput]:
    for index, group in itertools.groupby(rows, itemgetter("file_index")):
        task, path = chunks[index]
        scorer, fingerprint = scorers.value[task.config_json]
        amendments = sorted(
            (row for row in group if row["row_index"] is not None), key=itemgetter("row_index")
        )
        # The index of a chunk can differ between two runs.
        key = [path, fingerprint, [amendment | {"file_index": 0} for amendment in amendments]]
        score = partial(_score_chunk, warehouse, collection, chunks[index], scorer, amendments)
        yield run_with_checkpoint(warehouse, collection, task, key, score)


def _score_chunk(
    warehouse: Warehouse, collection: str, chunk: Chunk, scorer: Scorer, amendments: list[scoring.Amendment]
) -> TaskOutput:
    task, path = chunk
    config = ProcessingConfig.model_validate_json(task.config_json)
    staged, truths, rejects = scoring.apply_amendments(warehouse.read_data_file(path).to_pylist(), amendments)
    long_pairs = list(scoring.reject_long_pairs(staged, config.reading.limits.pair_chars))
    articles = [normalize_article_row(row, config.scoring) for row in staged]
    comparisons = scoring.compare_articles(articles)

    output = TaskOutput(task)
    # The same name in each table, so that an article's rows can be found from one another.
    write_table = partial(
        output.write_table, warehouse, collection, name=generate_file_name(warehouse.generation)
    )
    write_table(ARTICLES, ARTICLES.build(articles))
    write_table(SCORES, scoring.build_scores(articles, comparisons, scorer, config.scoring.profile))
    write_table(TRUTHS, TRUTHS.build(truths))
    write_table(BATCH_REJECTS, BATCH_REJECTS.build(rejects + long_pairs))
    if comparisons:
        write_table(ALIGNMENTS, scoring.build_alignments(articles, comparisons))
        write_table(BATCH_CONFUSIONS, scoring.build_confusions(comparisons))
    output.counts.update("copies" if row["kind"] == "copy" else "superseded" for row in rejects)
    output.counts.update(articles=len(articles), articles_with_truth=len(comparisons))
    output.counts.update(records_rejected=len(long_pairs), words=sum(row["words"] for row in articles))
    return output
