"""Partitioning files into tasks and batches, keeping together those that must be read together."""

import hashlib
import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import fields
from functools import partial
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypedDict, cast

import pyarrow as pa
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F
from pyspark.sql.types import ArrayType, StringType, StructType

from ocraudit.core.settings import BatchingSettings, ReaderSettings
from ocraudit.core.storage import ListedFile
from ocraudit.formats.mets_references import read_mets_references
from ocraudit.formats.naming import get_extension, is_image, is_pdf, list_issue_keys, strip_compression_suffix
from ocraudit.ingest.context import IngestContext
from ocraudit.ingest.listing import Listing
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.runtime.tasks import map_partitions
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import SOURCES
from ocraudit.warehouse.tables.metadata import SourceRow

_FILES_PER_METS_TASK = 1_000
_FILES_PER_PARTITION = 200_000
_MB = 1 << 20
# A file's weight is the bytes of XML that take as long to read.
_MIN_TASK_WEIGHT = 4 * _MB
_FILE_OPEN_WEIGHT = 16 << 10
_COMPRESSION_RATIO = 6


class ReadTask(NamedTuple):
    batch: str
    input: str
    config_json: str
    listing_file: str
    """A staged data file that lists the task's files, as rows of `sources`."""
    weight: int


class _FileRow(TypedDict):
    """The columns that partitioning reads. A row also has the other listed columns of `sources`."""

    source: str
    input: str
    name: str
    size: int
    config_json: str
    group: str


def to_listed_file(row: SourceRow) -> ListedFile:
    return ListedFile(*(cast(Any, row)[field.name] for field in fields(ListedFile)))


def add_mets_references(
    job: IngestContext, files: DataFrame, reading: ReaderSettings, file_count: int
) -> DataFrame:
    """Add `claims`, the keys of each METS's pages and of their copies. This opens every file, once."""

    def list_claims(file: ListedFile) -> list[str]:
        keys = read_mets_references(file, reading)
        return list(dict.fromkeys([*keys, *list_issue_keys(file.source)])) if keys else []

    def map_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            references = [list_claims(to_listed_file(row)) for row in batch.to_pylist()]
            yield batch.append_column("claims", pa.array(references, pa.list_(pa.string())))

    if file_count > _FILES_PER_METS_TASK:
        files = files.repartition(math.ceil(file_count / _FILES_PER_METS_TASK))
    schema = StructType(list(files.schema)).add("claims", ArrayType(StringType()))
    return job.cache_rows(files.mapInArrow(map_batches, schema))


def partition_files(
    job: IngestContext, files: DataFrame, approximate_count: int, taken_names: Collection[str] = ()
) -> list[ReadTask]:
    """Split `files`, in path order, into batches of a few tasks, none of which has one of `taken_names`."""
    partition_count = math.ceil(approximate_count / _FILES_PER_PARTITION) or 1
    rows = (
        _add_group(files).repartitionByRange(partition_count, "group").sortWithinPartitions("group", "source")
    )
    return map_partitions(
        rows, partial(_stage_read_tasks, job.warehouse, job.run.settings.batching, taken_names)
    )


def partition_listing(job: IngestContext, listing: Listing, config: ProcessingConfig) -> list[ReadTask]:
    """The tasks that read every file of `listing` with `config`."""
    files = add_mets_references(job, listing.scan_files(job), config.reading, listing.file_count)
    files = files.withColumn("config_json", F.lit(config.model_dump_json()))
    return partition_files(job, files, listing.file_count)


def get_directory_key_column() -> Column:
    """`naming.get_directory_key` for a PDF or a text file, which may copy the issue that claims that key; else null."""
    may_copy_issue = F.col("source").rlike(r"(?i)\.(pdf|txt)(\.(gz|bz2|xz))?$")
    return F.when(may_copy_issue, F.regexp_extract("key", r"(?s)^.*/", 0))


def _add_group(files: DataFrame) -> DataFrame:
    """Add `group`: the least key that a file's issue claims, else the file's own key.

    Files that share a claim, such as a METS and its article map, belong to one issue.
    """
    keys = F.explode(F.array_append("claims", F.col("key"))).alias("key")
    edges = files.where(F.size("claims") > 0).select("source", F.array_min("claims").alias("group"), keys)
    for column in ("key", "source"):
        edges = edges.withColumn("group", F.min("group").over(Window.partitionBy(column)))
    groups = edges.groupBy("key").agg(F.min("group").alias("issue_group"))
    directory_groups = groups.where(F.col("key").endswith("/")).toDF("directory_key", "directory_group")
    rows = files.join(groups, "key", "left").withColumn("directory_key", get_directory_key_column())
    rows = rows.join(directory_groups, "directory_key", "left")
    return rows.select(*files.columns, F.coalesce("issue_group", "directory_group", "key").alias("group"))


def _stage_read_tasks(
    warehouse: Warehouse, batching: BatchingSettings, taken_names: Collection[str], files: Iterator[_FileRow]
) -> Iterator[ReadTask]:
    all_groups = (list(group) for _, group in groupby(files, itemgetter("group")))
    for (root, config), groups in groupby(
        all_groups, lambda rows: (rows[0]["input"], rows[0]["config_json"])
    ):
        for batch in _split_by_weight(groups, batching.task_mb * batching.tasks_per_batch * _MB):
            name = "b" + hashlib.sha1(batch[0][0]["source"].encode()).hexdigest()[:12]
            while name in taken_names:
                name += "x"
            task_weight = max(sum(map(_sum_weights, batch)) / batching.tasks_per_batch, _MIN_TASK_WEIGHT)
            for task in _split_by_weight(batch, min(task_weight, batching.task_mb * _MB)):
                rows = SOURCES.build(map(SOURCES.select_columns, chain(*task)))
                listing_file = warehouse.stage_table(rows)
                yield ReadTask(name, root, config, listing_file, sum(map(_sum_weights, task)))


def _split_by_weight(
    groups: Iterable[list[_FileRow]], target_weight: float
) -> Iterator[list[list[_FileRow]]]:
    """Chunks of consecutive groups, each ending as soon as its weight reaches `target_weight`."""
    chunk, weight = [], 0
    for group in groups:
        chunk.append(group)
        weight += _sum_weights(group)
        if weight >= target_weight:
            yield chunk
            chunk, weight = [], 0
    if chunk:
        yield chunk


def _sum_weights(files: list[_FileRow]) -> int:
    weight = sum(_FILE_OPEN_WEIGHT + file["size"] * _get_weight_per_byte(file["name"]) for file in files)
    # A PDF is not opened if its group has a richer format.
    if all(is_image(file["name"]) or get_extension(file["name"]) == ".txt" for file in files):
        weight += sum(file["size"] for file in files if is_pdf(file["name"]))
    return weight


def _get_weight_per_byte(name: str) -> int:
    if is_image(name):
        return 0
    is_compressed = strip_compression_suffix(name) != name or get_extension(name) in {".zip", ".tgz"}
    return _COMPRESSION_RATIO if is_compressed else 1
