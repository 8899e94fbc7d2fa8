"""Deleting the files that no run or reader can still need. No lock is needed."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from ocraudit.core import storage
from ocraudit.warehouse import delta, layout
from ocraudit.warehouse.lock import list_active_tokens
from ocraudit.warehouse.publishing import delete_files, list_collection_files, read_committed_files
from ocraudit.warehouse.store import Snapshot, Warehouse
from ocraudit.warehouse.tables import BATCHES, RUNS
from ocraudit.warehouse.transactions import delete_transaction, get_generation, list_transactions

RETENTION = timedelta(hours=24)
"""How long a replaced data file is kept for the queries that began before it was replaced."""


def vacuum_collection(warehouse: Warehouse, collection: str) -> None:
    """Delete the data files, checkpoints and transactions of the collection's earlier generations."""
    # Each listing precedes the reads that could protect its items.
    paths = list_collection_files(warehouse, f"{layout.DATA_DIRECTORY}/", collection)
    transactions = [record for record in list_transactions(warehouse) if record.collection == collection]
    warehouse = replace(warehouse, snapshot=Snapshot())
    manifest = warehouse.open_delta_table(BATCHES)
    generation = get_generation(manifest, collection)
    paths -= read_committed_files(warehouse, collection) | _read_retained_files(warehouse, collection)
    delete_files(
        warehouse.data_root, [path for path in paths if layout.get_file_generation(path) < generation]
    )

    for record in transactions:
        if record.generation < generation and not record.is_latest_commit(manifest):
            delete_transaction(warehouse, record)
    pending = {
        record.generation for record in list_transactions(warehouse) if record.collection == collection
    }
    directory = layout.get_checkpoint_directory(collection)
    for name in (info.base_name for info in warehouse.list_entries(directory)):
        if name.isdecimal() and int(name) < generation and int(name) not in pending:
            storage.delete_directory(f"{warehouse.root}/{directory}/{name}")


def _read_retained_files(warehouse: Warehouse, collection: str) -> set[str]:
    """The files replaced within `RETENTION`, or since an active run began. Deletes the older tombstones."""
    start_times = [run["started"] for run in warehouse.read_rows(RUNS, state="running")]
    cutoff = min([datetime.now(UTC), *start_times]) - RETENTION
    directory, paths = layout.get_tombstone_directory(collection), set()
    for info in warehouse.list_entries(directory):
        location = f"{warehouse.root}/{directory}/{info.base_name}"
        with suppress(FileNotFoundError):
            if info.mtime < cutoff:
                storage.delete_file(location)
            elif not info.base_name.startswith("."):
                paths.update(json.loads(storage.read_bytes(location)))
    return paths


def delete_abandoned_staging(warehouse: Warehouse) -> None:
    """Delete what is staged by no active run. A run's directory ends with the token of its lease."""
    entries = warehouse.list_entries(layout.STAGING_DIRECTORY)
    active_tokens = list_active_tokens(warehouse.root)
    for info in entries:
        # A reader that publishes files has no lease, so its directory is judged by its age.
        is_in_use = info.base_name.startswith("exchange-") and info.mtime > datetime.now(UTC) - timedelta(
            hours=1
        )
        if not is_in_use and info.base_name.rpartition("-")[2] not in active_tokens:
            location = f"{warehouse.root}/{layout.STAGING_DIRECTORY}/{info.base_name}"
            with suppress(OSError):
                (storage.delete_file if info.is_file else storage.delete_directory)(location)


def compact_delta_tables(warehouse: Warehouse) -> None:
    """Compact and vacuum the Delta tables of every feature."""
    for name in sorted(info.base_name for info in warehouse.list_entries("") if not info.is_file):
        if storage.is_present(f"{warehouse.root}/{name}/_delta_log"):
            delta.compact_and_vacuum(f"{warehouse.root}/{name}")
