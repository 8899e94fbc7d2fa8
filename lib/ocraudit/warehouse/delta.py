"""Opening Delta tables, and committing to them: by appending, or conditionally on the table's content.

deltalake is imported on use: it starts a thread, which Spark's Python daemon must not have when it forks.
"""

import random
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.dataset as ds
import pyarrow.fs as pafs
import pyarrow.parquet as pq

from ocraudit.core import storage
from ocraudit.warehouse.declaration import Table

if TYPE_CHECKING:
    from deltalake import DeltaTable

type Rows = pa.Table | pa.RecordBatchReader

_MAX_COMMIT_ATTEMPTS = 50
_SMALL_FILE_BYTES = 8 << 20
_MAX_SMALL_FILES = 16


@contextmanager
def wrap_table_errors(location: str) -> Iterator[None]:
    """Raise a storage failure as an `OcrauditError` that names the table at `location`."""
    from deltalake.exceptions import DeltaError

    try:
        yield
    except (DeltaError, pa.ArrowInvalid, OSError) as error:
        raise storage.create_storage_error(f"cannot use the table {location}", error) from None


def open_delta_table(location: str) -> DeltaTable | None:
    """The newest version of the table, or None if it has not been created."""
    from deltalake import DeltaTable
    from deltalake.exceptions import TableNotFoundError

    uri, options = storage.get_delta_location(location)
    with wrap_table_errors(location), suppress(TableNotFoundError):
        return storage.retry_dropped_connections(lambda: DeltaTable(uri, storage_options=options))
    return None


def to_dataset(location: str, handle: DeltaTable | None, table: Table[Any]) -> ds.Dataset:
    if not handle:
        return ds.dataset(table.schema.empty_table())
    filesystem, path = storage.open_filesystem(location)
    with wrap_table_errors(location):
        return handle.to_pyarrow_dataset(
            filesystem=pafs.SubTreeFileSystem(path, filesystem), schema=table.schema
        )


def build_filter(filters: Mapping[str, str]) -> ds.Expression | None:
    conditions = [(name, "=", value) for name, value in filters.items()]
    return pq.filters_to_expression(conditions) if conditions else None


def append_rows(location: str, table: Table[Any], open_rows: Callable[[], Rows]) -> None:
    """Appends do not conflict with each other, so delta-rs retries this commit by itself."""
    from deltalake.transaction import CommitProperties

    append_id = uuid.uuid4().hex
    properties = CommitProperties({"append_id": append_id}, max_commit_retries=_MAX_COMMIT_ATTEMPTS)
    versions: list[int] = []

    def append_once() -> None:
        handle = _open_or_create(location, table)
        versions.append(handle.version())
        # An earlier attempt may have committed, and lost only the storage's response.
        commits = handle.history(versions[-1] - versions[0]) if versions[-1] > versions[0] else []
        if all(commit.get("append_id") != append_id for commit in commits):
            _write_rows(handle, table, open_rows(), mode="append", commit_properties=properties)

    _run_commit(location, append_once)


def replace_rows_if(
    location: str,
    table: Table[Any],
    filters: Mapping[str, str],
    open_rows: Callable[[], Rows],
    precondition: Callable[[DeltaTable], bool],
    markers: Mapping[str, int] = {},
) -> bool:
    """Replace the rows that match `filters`, if `precondition` holds for the version that the commit follows.

    The commit is a compare-and-swap on the table's version. After a commit by another writer, it is retried
    with the precondition checked again. It also stores `markers`, which `transaction_version` reads.
    """
    from deltalake.exceptions import CommitFailedError
    from deltalake.transaction import CommitProperties, Transaction

    predicate = " AND ".join(f"{name} = '{value.replace("'", "''")}'" for name, value in filters.items())
    transactions = [Transaction(name, value) for name, value in markers.items()]
    properties = CommitProperties(max_commit_retries=0, app_transactions=transactions)

    def replace_once() -> bool:
        for attempt in range(_MAX_COMMIT_ATTEMPTS):
            if not precondition(handle := _open_or_create(location, table)):
                return False
            with suppress(CommitFailedError):
                options = {"mode": "overwrite", "predicate": predicate, "commit_properties": properties}
                _write_rows(handle, table, open_rows(), **options)
                return True
            time.sleep(random.uniform(0, 0.01 * attempt))
        raise OSError(f"other writers took {_MAX_COMMIT_ATTEMPTS} versions in a row; run the command again")

    return _run_commit(location, replace_once)


def compact_and_vacuum(location: str) -> None:
    """Compact a table with over `_MAX_SMALL_FILES` small files, and delete files unused for a week."""
    from deltalake.transaction import CommitProperties

    def compact_once() -> None:
        if not (handle := open_delta_table(location)):
            return
        file_sizes = handle.get_add_actions()["size_bytes"].to_pylist()
        if sum(size < _SMALL_FILE_BYTES for size in file_sizes) > _MAX_SMALL_FILES:
            # Without retries, so that it never restores rows that a concurrent commit replaced.
            properties = CommitProperties(max_commit_retries=0)
            handle.optimize.compact(target_size=2 * _SMALL_FILE_BYTES, commit_properties=properties)
        handle.vacuum(dry_run=False, full=True)

    if storage.is_present(location):
        _run_commit(location, compact_once)


def _run_commit[Result](location: str, commit: Callable[[], Result]) -> Result:
    """Call `commit`, which opens the table and is idempotent, under the lock and retries that its storage needs."""
    with wrap_table_errors(location), storage.lock_delta_table(location):
        return storage.retry_dropped_connections(commit)


def _open_or_create(location: str, table: Table[Any]) -> DeltaTable:
    from deltalake import DeltaTable
    from deltalake.exceptions import DeltaError
    from deltalake.transaction import CommitProperties

    if handle := open_delta_table(location):
        return handle
    uri, options = storage.get_delta_location(location)
    try:
        # Without retries, since a retried creation would be a second commit that redefines the table.
        return DeltaTable.create(
            uri,
            table.schema,
            description=table.comment,
            storage_options=options,
            commit_properties=CommitProperties(max_commit_retries=0),
        )
    except DeltaError:
        if handle := open_delta_table(location):
            return handle
        raise


def _write_rows(handle: DeltaTable, table: Table[Any], rows: Rows, **options: Any) -> None:
    from deltalake import write_deltalake

    # Delta adds a column that is new, but rejects a comment that differs from the stored one.
    schema = pa.schema(column.remove_metadata() for column in table.schema)
    # A merge of schemas conflicts with concurrent commits, so it is requested only when needed.
    is_same = {*schema.names} == {field.name for field in handle.schema().fields}
    write_deltalake(handle, rows.cast(schema), schema_mode=None if is_same else "merge", **options)
