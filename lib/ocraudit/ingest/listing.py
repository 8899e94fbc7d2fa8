"""Listing the inputs on executors, in rounds, so that no one task or the driver holds a large tree."""

import hashlib
from dataclasses import asdict, astuple, dataclass, field
from functools import partial
from typing import cast

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.core import storage
from ocraudit.core.storage import ListedFile
from ocraudit.formats.naming import get_grouping_key
from ocraudit.ingest.context import IngestContext
from ocraudit.ingest.inputs import Inputs, Side
from ocraudit.runtime.tasks import map_items, scan_data_files
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import SOURCES
from ocraudit.warehouse.tables.metadata import SourceRow

LISTING_COLUMNS = ("source", "input", "name", "is_input", "size", "modified", "key")

# At either limit, a task returns the directories that it has not listed.
MAX_FILES_PER_TASK = 100_000
MAX_DIRECTORIES_PER_TASK = 2_000

type PendingDirectory = tuple[str, str | None]
"""An input, and a directory in it that is still to be listed; None for the input itself."""


@dataclass
class Listing:
    data_files: list[str] = field(default_factory=list)
    file_count: int = 0
    checksum: int = 0
    """The sum of a hash of each file's path, size and mtime, which is independent of the order of listing."""
    pending: list[PendingDirectory] = field(default_factory=list)
    empty_directory_files: list[str] = field(default_factory=list)
    """Staged files whose `source` is a directory with no entries."""

    def mark_unavailable(self, job: IngestContext, rows: DataFrame, column: str) -> DataFrame:
        """Add `is_unavailable`: whether the path in `column` lies under a directory that is now empty."""
        if not self.empty_directory_files:
            return rows.withColumn("is_unavailable", F.lit(False))
        directories = scan_data_files(
            job.spark, job.warehouse, self.empty_directory_files, SOURCES.schema, ["source"]
        )
        names = F.split(column, "/")
        ancestors = F.transform(names, lambda _, index: F.array_join(F.slice(names, 1, index), "/"))
        paths = rows.select(column, F.explode(ancestors).alias("directory"))
        paths = paths.join(directories.select(F.col("source").alias("directory")), "directory", "left_semi")
        marks = paths.select(column, F.lit(True).alias("is_unavailable")).distinct()
        return rows.join(marks, column, "left").fillna({"is_unavailable": False})

    def scan_files(self, job: IngestContext) -> DataFrame:
        rows = scan_data_files(job.spark, job.warehouse, self.data_files, SOURCES.schema, LISTING_COLUMNS)
        return rows.select(*LISTING_COLUMNS)


def list_files(job: IngestContext, side: Side) -> Listing:
    """Every file under one side's roots, as staged rows of `sources`."""
    total = Listing(pending=[(root, None) for root in job.inputs.get_roots(side)])
    while total.pending:
        task_count = min(len(total.pending), 2 * job.spark.sparkContext.defaultParallelism)
        tasks, total.pending = [total.pending[index::task_count] for index in range(task_count)], []
        for listing in map_items(job.spark, tasks, partial(_list_pending, job.warehouse, job.inputs, side)):
            total.data_files += listing.data_files
            total.file_count += listing.file_count
            total.checksum += listing.checksum
            total.empty_directory_files += listing.empty_directory_files
            total.pending += listing.pending
    return total


def _list_pending(
    warehouse: Warehouse, inputs: Inputs, side: Side, pending: list[PendingDirectory]
) -> Listing:
    files: list[tuple[str, ListedFile]] = []
    directory_count, empty_directories = 0, []
    while pending and len(files) < MAX_FILES_PER_TASK and directory_count < MAX_DIRECTORIES_PER_TASK:
        root, directory = pending.pop()
        if directory is None and (file := storage.stat_input_file(root)):
            files.append((root.rpartition("/")[0], file))
            continue
        directory_count += 1
        if not (entries := list(storage.list_directory(root, directory or root))):
            empty_directories.append(SourceRow(source=directory or root))
        for entry in inputs.select_side(side, entries):
            if isinstance(entry, ListedFile):
                files.append((root, entry))
            else:
                pending.append((root, entry))
    rows = SOURCES.build(
        cast(SourceRow, asdict(file)) | {"input": root, "key": get_grouping_key(file.source)}
        for root, file in files
    )
    checksum = sum(int(hashlib.sha1(repr(astuple(file)).encode()).hexdigest(), 16) for _, file in files)
    empty_files = [warehouse.stage_table(SOURCES.build(empty_directories))] if empty_directories else []
    return Listing([warehouse.stage_table(rows)], len(files), checksum, pending, empty_files)
