"""Changing a collection atomically, although its state is spread over several Delta tables.

A run first stores a record of the rows that it will write. Its commit point is one commit to `batches`, which
succeeds only if the collection is still at the generation that the run started from. The record's other writes
are idempotent, so any later command can complete them, and a reader can apply them in memory.
"""

import json
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from ocraudit.core import storage
from ocraudit.core.errors import OcrauditError
from ocraudit.warehouse import delta, layout
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.publishing import publish_collection
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES, REJECTS, RUNS, WAITING_TRUTHS
from ocraudit.warehouse.tables.metadata import BatchRow

if TYPE_CHECKING:
    from deltalake import DeltaTable

DEPENDENT_TABLES: dict[str, Table[Any]] = {table.name: table for table in (REJECTS, WAITING_TRUTHS, RUNS)}
"""The tables that a transaction changes together with `batches`."""


class Replacement(NamedTuple):
    """The rows of `table` that match `filters` become those of the Parquet file at `path`."""

    table: str
    filters: Mapping[str, str]
    path: str


class Transaction(NamedTuple):
    collection: str
    generation: int
    """The generation that it ends."""
    id: int
    replacements: Sequence[Replacement]

    @property
    def path(self) -> str:
        return f"{layout.TRANSACTION_DIRECTORY}/{self.id}.json"

    def is_latest_commit(self, manifest: DeltaTable | None) -> bool:
        return bool(manifest and manifest.transaction_version(f"transaction:{self.collection}") == self.id)


def get_generation(manifest: DeltaTable | None, collection: str) -> int:
    """The number of transactions that the version `manifest` of `batches` has had for `collection`."""
    return (manifest and manifest.transaction_version(f"generation:{collection}")) or 0


def prepare_replacement(
    warehouse: Warehouse,
    collection: str,
    table: Table[Any],
    rows: pa.RecordBatchReader,
    filters: Mapping[str, str],
) -> Replacement:
    """Store `rows` where they outlive the run, for a transaction that ends `warehouse.generation`."""
    directory = layout.get_checkpoint_directory(collection, warehouse.generation)
    path = f"{directory}/{layout.generate_file_name(warehouse.generation)}.parquet"
    storage.create_directory(warehouse.locate_file(directory))
    filesystem, file_path = storage.open_filesystem(warehouse.locate_file(path))
    with pq.ParquetWriter(file_path, table.schema, filesystem=filesystem) as writer:
        for batch in rows:
            writer.write_batch(batch)
    return Replacement(table.name, filters, path)


def commit_transaction(
    warehouse: Warehouse, collection: str, manifest: Sequence[BatchRow], replacements: Sequence[Replacement]
) -> None:
    """Replace the collection's batches, as read from the snapshot of `warehouse`, by `manifest`."""
    transaction = Transaction(collection, warehouse.generation, secrets.randbits(63), replacements)
    old_paths = {path for row in warehouse.read_rows(BATCHES, collection=collection) for path in row["parts"]}
    if replaced_paths := old_paths.difference(*(row["parts"] for row in manifest)):
        tombstone = f"{layout.get_tombstone_directory(collection)}/{transaction.id}.json"
        storage.write_bytes_atomically(
            warehouse.locate_file(tombstone), json.dumps([*replaced_paths]).encode()
        )
    storage.write_bytes_atomically(warehouse.locate_file(transaction.path), json.dumps(transaction).encode())
    markers = {
        f"generation:{collection}": transaction.generation + 1,
        f"transaction:{collection}": transaction.id,
    }
    is_committed = delta.replace_rows_if(
        warehouse.locate_table(BATCHES),
        BATCHES,
        {"collection": collection},
        partial(BATCHES.build, manifest),
        lambda handle: get_generation(handle, collection) == transaction.generation,
        markers,
    )
    # If the storage's response was lost, the retry finds this transaction's own commit.
    if not is_committed and not transaction.is_latest_commit(
        warehouse.drop_snapshot().open_delta_table(BATCHES)
    ):
        raise OcrauditError(
            f"another run changed the collection '{collection}' after this one read it, so nothing was changed; "
            "run the command again"
        )
    complete_transaction(warehouse, transaction)


def complete_transaction(warehouse: Warehouse, transaction: Transaction) -> None:
    """Do the writes that follow a commit. Several processes may do so at once, and after any delay."""
    for index, replacement in enumerate(transaction.replacements):
        table = DEPENDENT_TABLES[replacement.table]
        # Markers only increase, so a write that comes after a later transaction's is skipped.
        marker = f"replacement:{transaction.collection}"
        position = (transaction.generation << 8) + index + 1

        def is_pending(handle: DeltaTable, marker: str = marker, position: int = position) -> bool:
            return (handle.transaction_version(marker) or 0) < position

        try:
            open_rows = partial(_stream_rows, warehouse.locate_file(replacement.path))
            location = warehouse.locate_table(table)
            delta.replace_rows_if(
                location, table, replacement.filters, open_rows, is_pending, {marker: position}
            )
        except OcrauditError:
            # Another process may have completed the transaction, and deleted its files.
            if not (handle := warehouse.drop_snapshot().open_delta_table(table)) or is_pending(handle):
                raise
    publish_collection(warehouse, transaction.collection)
    delete_transaction(warehouse, transaction)


def delete_transaction(warehouse: Warehouse, transaction: Transaction) -> None:
    with suppress(FileNotFoundError):
        storage.delete_file(warehouse.locate_file(transaction.path))


def list_transactions(warehouse: Warehouse) -> list[Transaction]:
    """Those that are not complete: about to commit, committed, or abandoned."""
    transactions = []
    for info in warehouse.list_entries(layout.TRANSACTION_DIRECTORY):
        if info.is_file and not info.base_name.startswith("."):
            with suppress(FileNotFoundError):
                content = storage.read_bytes(
                    f"{warehouse.root}/{layout.TRANSACTION_DIRECTORY}/{info.base_name}"
                )
                collection, generation, number, replacements = json.loads(content)
                transactions.append(
                    Transaction(
                        collection, generation, number, [Replacement(*values) for values in replacements]
                    )
                )
    return transactions


def _stream_rows(location: str) -> pa.RecordBatchReader:
    file = pq.ParquetFile(storage.open_file(location))
    return pa.RecordBatchReader.from_batches(file.schema_arrow, file.iter_batches(use_threads=False))
