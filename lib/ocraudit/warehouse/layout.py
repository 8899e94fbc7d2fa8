"""The internal directories of a warehouse, and the names of data files.

A collection's *generation* counts its commits. A data file is named after the generation that its run started
from, and only the commit that ends this generation can reference it. So an unreferenced file of an earlier
generation can be deleted by anyone, with no lock.
"""

import re
import uuid
from collections.abc import Iterable
from typing import Any

from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.tables.metadata import BatchRow

DATA_DIRECTORY = "_data"
"""The immutable files of the Parquet tables, committed or not. The tables' own directories mirror the committed."""
STAGING_DIRECTORY = "_staging"
"""A subdirectory for each run's temporary files."""
TRANSACTION_DIRECTORY = "_transactions"


def get_checkpoint_directory(collection: str, generation: int | None = None) -> str:
    """For files that a run starting from `generation` leaves to its successor. Without it, the parent of all."""
    return f"_checkpoints/collection={collection}" + ("" if generation is None else f"/{generation}")


def get_tombstone_directory(collection: str) -> str:
    """For the lists of files that recent commits have replaced, which readers may still be using."""
    return f"_tombstones/collection={collection}"


def get_batch_directory(table: Table[Any], collection: str, batch: str) -> str:
    return f"{table.name}/collection={collection}/batch={batch}"


def is_batch_file(path: str) -> bool:
    return bool(re.match(r"[^_/][^/]*/collection=", path))


def generate_file_name(generation: int) -> str:
    return f"{generation}-{uuid.uuid4().hex}"


def get_file_generation(path: str) -> int:
    """-1 for a file of format 1."""
    match = re.search(r"/(\d+)-[^/]*$", path)
    return int(match[1]) if match else -1


def list_batch_files(table: Table[Any], batches: Iterable[BatchRow]) -> list[str]:
    """The paths of the data files of the Parquet `table` that `batches` list."""
    return [path for batch in batches for path in batch["parts"] if path.startswith(f"{table.name}/")]
