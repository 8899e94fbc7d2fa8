"""What a task wrote for its batch, and the checkpoints by which a rerun reuses it."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa

from ocraudit.core import storage
from ocraudit.ingest.partitioner import ReadTask
from ocraudit.warehouse import layout
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.store import Warehouse


@dataclass
class TaskOutput:
    task: ReadTask
    data_files: list[str] = field(default_factory=list)
    chunks: list[str] = field(default_factory=list)
    """The files of articles that are still to be scored."""
    counts: Counter[str] = field(default_factory=Counter)
    first_rejects: list[str] = field(default_factory=list)

    def write_table(
        self,
        warehouse: Warehouse,
        collection: str,
        table: Table[Any],
        rows: pa.Table,
        name: str | None = None,
    ) -> None:
        if len(rows):
            directory = layout.get_batch_directory(table, collection, self.task.batch)
            self.data_files.append(warehouse.write_data_file(directory, rows, name))


def run_with_checkpoint(
    warehouse: Warehouse, collection: str, task: ReadTask, key: object, compute: Callable[[], TaskOutput]
) -> TaskOutput:
    """The output that a run of the same generation stored for `key`, or else `compute()`, which is then stored.

    `key` must be serializable as JSON, and hold everything that the output depends on.
    """
    name = hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()
    location = warehouse.locate_file(
        f"{layout.get_checkpoint_directory(collection, warehouse.generation)}/{name}.json"
    )
    with suppress(FileNotFoundError, ValueError):
        data_files, chunks, counts, first_rejects, sizes = json.loads(storage.read_bytes(location))
        # A power failure can lose the end of a file that was written before its checkpoint.
        if sizes == _read_sizes(warehouse, [*data_files, *chunks]):
            return TaskOutput(task, data_files, chunks, Counter(counts), first_rejects)
    output = compute()
    # An inaccessible file may be accessible to the next run.
    if not output.counts["unreadable"]:
        sizes = _read_sizes(warehouse, [*output.data_files, *output.chunks])
        content = [output.data_files, output.chunks, output.counts, output.first_rejects, sizes]
        storage.write_bytes_atomically(location, json.dumps(content).encode())
    return output


def _read_sizes(warehouse: Warehouse, paths: list[str]) -> list[int | None]:
    opened = (storage.open_filesystem(warehouse.locate_file(path)) for path in paths)
    return [filesystem.get_file_info(path).size for filesystem, path in opened]
