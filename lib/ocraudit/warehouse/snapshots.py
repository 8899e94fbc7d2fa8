"""One consistent state of a warehouse, for a query, a report or a run."""

from contextlib import suppress
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from ocraudit.core.errors import OcrauditError
from ocraudit.warehouse import delta
from ocraudit.warehouse.lock import get_collection_scope, is_scope_locked
from ocraudit.warehouse.store import Snapshot, Warehouse
from ocraudit.warehouse.tables import BATCHES
from ocraudit.warehouse.transactions import (
    DEPENDENT_TABLES,
    Transaction,
    complete_transaction,
    list_transactions,
)

_MAX_ATTEMPTS = 100


def open_snapshot(warehouse: Warehouse, locked_collection: str | None = None) -> Warehouse:
    """`warehouse`, fixed at a state in which every transaction is either whole or absent. No lock is needed.

    A table of results is opened later, on use. The rows that it may have gained by then belong to runs that
    are not `done` in the snapshot's `runs`, so the views of current results leave them out.

    The caller may be about to commit to `locked_collection`, so its last transaction is completed in any case.
    """
    if warehouse.snapshot:
        return warehouse
    for _ in range(_MAX_ATTEMPTS):
        # A transaction's files disappear when its own run completes it.
        with suppress(FileNotFoundError):
            if snapshot := _try_snapshot(warehouse, locked_collection):
                return snapshot
    raise OcrauditError(
        f"{warehouse.root} changed during each of {_MAX_ATTEMPTS} attempts to read it; try again"
    )


def _try_snapshot(warehouse: Warehouse, locked_collection: str | None) -> Warehouse | None:
    """None if `batches` had a commit meanwhile, whose writes to the other tables may have been seen in part."""
    snapshot = Snapshot()
    # The format may have been migrated since `warehouse` was opened.
    pinned = replace(
        warehouse, snapshot=snapshot, format_version=Warehouse.open(warehouse.root).format_version
    )
    manifest = pinned.open_delta_table(BATCHES)
    committed = [record for record in list_transactions(warehouse) if record.is_latest_commit(manifest)]
    incomplete = []
    for record in committed:
        if record.collection == locked_collection:
            complete_transaction(pinned, record)
        elif not _repair_if_abandoned(pinned, record):
            incomplete.append(record)
    for table in DEPENDENT_TABLES.values():
        pinned.open_delta_table(table)
    for replacement in (replacement for record in incomplete for replacement in record.replacements):
        table = DEPENDENT_TABLES[replacement.table]
        is_replaced = pc.coalesce(delta.build_filter(replacement.filters), False)
        other_rows = pinned.open_dataset(table).to_table(filter=~is_replaced).cast(table.schema)
        new_rows = pinned.read_data_file(replacement.path).cast(table.schema)
        snapshot.overlays[table.name] = pa.concat_tables([other_rows, new_rows])
    latest = warehouse.open_delta_table(BATCHES)
    return pinned if (latest and latest.version()) == (manifest and manifest.version()) else None


def _repair_if_abandoned(warehouse: Warehouse, transaction: Transaction) -> bool:
    """Complete a transaction whose run has died, unless this process cannot write to the warehouse."""
    with suppress(OcrauditError, OSError):
        if not is_scope_locked(warehouse.root, get_collection_scope(transaction.collection)):
            complete_transaction(warehouse, transaction)
            return True
    return False
