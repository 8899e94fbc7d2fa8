"""Staging `--truth` on executors, and joining it with articles on the keys that `truth_matching` gives."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from pyspark.sql.types import ArrayType, StringType, StructType

from ocraudit.ingest import truth_matching as matching
from ocraudit.ingest.context import IngestContext
from ocraudit.ingest.inputs import Inputs, build_root_pattern
from ocraudit.ingest.listing import Listing
from ocraudit.ingest.partitioner import ReadTask, partition_listing
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.ingest.reader import TaskReader, split_into_chunks
from ocraudit.runtime.tasks import map_items, map_partitions, scan_data_files
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCH_REJECTS

_KEYS_TYPE = pa.list_(pa.string())
_STAGED_SCHEMA = pa.schema(
    {name: _KEYS_TYPE if name == "keys" else pa.string() for name in matching.Truth._fields}
)
_IDENTITY_COLUMNS = ["truth_id", "truth_source", "truth_hash"]


@dataclass
class StagedTruth:
    rows: DataFrame
    """`truth_id`, `truth_keys`, `truth_source`, `truth` and `truth_hash`."""
    reject_files: list[str]
    rejected_sources: DataFrame
    """`rejected_source`: each file that was rejected, or has a rejected row."""
    counts: Counter[str]


def read_truth(job: IngestContext, listing: Listing, config: ProcessingConfig) -> StagedTruth:
    tasks = partition_listing(job, listing, config)
    results = map_items(job.spark, tasks, partial(_stage_truth, job.warehouse, job.inputs))
    chunks = [chunk for task_chunks, _, _ in results for chunk in task_chunks]
    rows = scan_data_files(job.spark, job.warehouse, chunks, _STAGED_SCHEMA, _STAGED_SCHEMA.names)
    rows = rows.withColumnsRenamed({"article_id": "truth_id", "keys": "truth_keys", "source": "truth_source"})
    rows = rows.drop("file_index", "row_index").withColumn("truth_hash", F.xxhash64("truth"))
    counts = sum((task_counts for _, _, task_counts in results), Counter[str]())
    reject_files = [path for _, paths, _ in results for path in paths]
    rejects = scan_data_files(job.spark, job.warehouse, reject_files, BATCH_REJECTS.schema, ["source"])
    sources = rejects.select(F.col("source").alias("rejected_source")).distinct()
    return StagedTruth(job.cache_rows(rows.dropDuplicates(_IDENTITY_COLUMNS)), reject_files, sources, counts)


def _stage_truth(
    warehouse: Warehouse, inputs: Inputs, task: ReadTask
) -> tuple[list[str], list[str], Counter[str]]:
    reject_files: list[str] = []

    def stage_rejects(table: Table[Any], rows: pa.Table) -> None:
        if table is BATCH_REJECTS:
            reject_files.append(warehouse.stage_table(rows))

    reader = TaskReader(warehouse, task, "truth", stage_rejects)
    rows = (truth._asdict() for truth in matching.extract_truths(reader, inputs))
    chunks = [
        warehouse.stage_table(pa.Table.from_pylist(chunk, _STAGED_SCHEMA))
        for chunk in split_into_chunks(rows)
    ]
    return chunks, reject_files, reader.counts


def join_truth(job: IngestContext, articles: DataFrame, truth: StagedTruth) -> DataFrame:
    """A row for each of `articles`, which have `article_id`, `name` and `source`, and each truth that it matches."""
    root_pattern = re.compile(build_root_pattern(job.inputs.ocr))
    list_keys = partial(matching.list_article_keys, root_pattern=root_pattern)

    def add_keys(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            columns = (batch[name].to_pylist() for name in ("article_id", "name", "source"))
            yield batch.append_column("keys", pa.array(map(list_keys, *columns, strict=True), _KEYS_TYPE))

    schema = StructType(list(articles.schema)).add("keys", ArrayType(StringType()))
    article_keys = articles.mapInArrow(add_keys, schema).withColumn("key", F.explode("keys")).drop("keys")
    truth_keys = truth.rows.withColumn("key", F.explode("truth_keys")).drop("truth_keys")
    return article_keys.join(truth_keys, "key", "inner").dropDuplicates(["article_id", *_IDENTITY_COLUMNS])


def validate_pairs(pairs: DataFrame) -> None:
    """Apply `validate_single_match` to the first article or truth that is in several `pairs`."""
    article = F.array("article_id", "source")
    truth = F.array("truth_id", "truth_source", F.col("truth_hash").cast("string"))
    directions = [(article, truth), (truth, article)]
    edges = F.array(*(F.struct(record.alias("record"), match.alias("match")) for record, match in directions))
    matches = (
        pairs.select(F.inline(edges))
        .groupBy("record")
        .agg(F.min("match").alias("low"), F.max("match").alias("high"))
    )
    for row in matches.where("low != high").orderBy("record").take(1):
        record, *references = ((values[0], values[1]) for values in row)
        matching.validate_single_match(record, references)


def stage_unpaired_truth(
    job: IngestContext, truth: StagedTruth, pairs: DataFrame, stored_truth: DataFrame | None
) -> dict[str, int]:
    """Stage as rejects the truth that is not in `pairs` or `stored_truth`. Returns each file's row count."""
    unpaired = truth.rows.join(pairs, _IDENTITY_COLUMNS, "left_anti")
    if stored_truth is not None:
        unpaired = unpaired.join(stored_truth, ["truth_source", "truth"], "left_anti")
    return dict(
        map_partitions(unpaired.select("truth_id", "truth_source"), partial(_stage_rejects, job.warehouse))
    )


def _stage_rejects(warehouse: Warehouse, rows: Iterator[Mapping[str, str]]) -> Iterator[tuple[str, int]]:
    rejects = BATCH_REJECTS.build(
        {
            "source": row["truth_source"],
            "kind": "unpaired",
            "reason": matching.format_unpaired_reason(row["truth_id"]),
        }
        for row in rows
    )
    yield warehouse.stage_table(rejects), len(rejects)
