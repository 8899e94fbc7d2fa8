"""The life cycle of a run: its lock, its snapshot, its row in `runs`, and recovery from earlier crashes."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, cast

import pyarrow as pa

from ocraudit.core import storage
from ocraudit.core.errors import InputError, OcrauditError, SettingsError
from ocraudit.core.settings import BaseSettings
from ocraudit.warehouse import delta, layout, lock, transactions, vacuum
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.migrations import migrate_warehouse
from ocraudit.warehouse.snapshots import open_snapshot
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES, RUNS
from ocraudit.warehouse.tables.metadata import COMMITTING_COMMANDS, BatchRow, RunRow

if TYPE_CHECKING:
    from deltalake import DeltaTable

_RUNS_PER_COMPACTION = 10

type ProgressCallback = Callable[[str], None]
"""A callback that receives the name of each step of a run as it starts."""


@dataclass
class Run:
    """An active run. Nothing that it writes is current until `row` is stored with the state `done`."""

    warehouse: Warehouse
    """The snapshot that it started from."""
    settings: BaseSettings
    row: RunRow
    progress: ProgressCallback
    lease: lock.Lease
    batch_manifest: dict[str, BatchRow]
    """The collection's rows of `batches`, by batch. One of `COMMITTING_COMMANDS` commits it when it ends."""
    timings: dict[str, float] = field(default_factory=dict)
    replacements: list[transactions.Replacement] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.row["run_id"]

    @property
    def collection(self) -> str:
        return self.settings.collection

    @contextmanager
    def time_step(self, name: str) -> Iterator[None]:
        self.lease.validate_ownership()
        self.progress(name)
        start_time = time.perf_counter()
        yield
        self.timings[name] = round(self.timings.get(name, 0) + time.perf_counter() - start_time, 3)

    def replace_on_commit(self, table: Table[Any], rows: pa.RecordBatchReader, **filters: str) -> None:
        """Replace the collection's rows of `table` that match `filters`, atomically with `batch_manifest`."""
        filters = {"collection": self.collection} | filters
        self.replacements.append(
            transactions.prepare_replacement(self.warehouse, self.collection, table, rows, filters)
        )


@contextmanager
def start_run(
    command: str,
    settings: BaseSettings,
    progress: ProgressCallback,
    *,
    scope: str | None = None,
    **values: object,
) -> Iterator[Run]:
    """Lock `scope` and record the run, with its final state. `values` are further columns of its row.

    The default scope is the command's own results for the collection.
    """
    warehouse, collection = Warehouse.create(settings.warehouse), settings.collection
    is_committing = command in COMMITTING_COMMANDS
    scope = (
        lock.get_collection_scope(collection)
        if is_committing
        else scope or f"the {command} of '{collection}'"
    )
    with lock.acquire_write_lock(warehouse.root, scope) as lease:
        warehouse = _recover_warehouse(warehouse, collection if is_committing else None)
        started = datetime.now(UTC)
        run_id = _create_run_id(warehouse, collection, started, lease.token)
        row = cast(RunRow, values) | {
            "run_id": run_id,
            "collection": collection,
            "command": command,
            "state": "running",
            "started": started,
            "settings": settings.model_dump_json(exclude={"spark"}),
            "versions": json.dumps(get_package_versions()),
        }
        warehouse.drop_snapshot().append_rows(RUNS, RUNS.build([row]))
        generation = transactions.get_generation(warehouse.open_delta_table(BATCHES), collection)
        warehouse = replace(
            warehouse, staging_directory=f"{layout.STAGING_DIRECTORY}/{run_id}", generation=generation
        )
        run = Run(warehouse, settings, row, progress, lease, read_batch_manifest(warehouse, collection))
        try:
            yield run
            _commit_run(run, is_committing)
        except BaseException as error:
            state = "refused" if isinstance(error, SettingsError | InputError) else "failed"
            # The same failure may prevent this too. The next run then marks it interrupted.
            with suppress(Exception):
                _delete_staging(run)
                _record_outcome(run, {"state": state, "error": str(error)[:2000] or type(error).__name__})
                _end_running_state(warehouse, run.row)
            raise
        # The run has succeeded, and a later one repeats any maintenance that fails.
        with suppress(OcrauditError, OSError):
            _delete_staging(run)
            if is_committing:
                vacuum.vacuum_collection(warehouse, collection)
            if (len(warehouse.read_rows(RUNS)) + 1) % _RUNS_PER_COMPACTION == 0:
                vacuum.compact_delta_tables(warehouse)


def read_batch_manifest(warehouse: Warehouse, collection: str) -> dict[str, BatchRow]:
    return {row["batch"]: row for row in warehouse.read_rows(BATCHES, collection=collection)}


def get_package_versions() -> dict[str, str]:
    """The packages whose upgrade can change a result."""
    return {package: version(package) for package in ("ocraudit", "rapidfuzz", "wordfreq")}


def get_lease_token(run_id: str) -> str:
    return run_id.rpartition("-")[2]


def _recover_warehouse(warehouse: Warehouse, locked_collection: str | None) -> Warehouse:
    """Migrate it, finish or mark what dead runs left, and return a snapshot."""
    if not warehouse.open_delta_table(BATCHES):
        has_written = any(
            run["batches_written"] and run["state"] == "done" for run in warehouse.read_rows(RUNS)
        )
        if has_written and not warehouse.open_delta_table(BATCHES):
            # Without the log, every data file would be deleted as unreferenced.
            raise SettingsError(f"{warehouse.locate_table(BATCHES)} has lost its log; restore it from a copy")
    # Deleting comes first, to free space on a full disk.
    vacuum.delete_abandoned_staging(warehouse)
    warehouse = migrate_warehouse(warehouse)
    snapshot = open_snapshot(warehouse, locked_collection)
    running = snapshot.read_rows(RUNS, state="running")
    active_tokens = lock.list_active_tokens(warehouse.root) if running else set()
    for row in running:
        if get_lease_token(row["run_id"]) not in active_tokens:
            lock.delete_dead_lease(warehouse.root, get_lease_token(row["run_id"]))
            _end_running_state(warehouse, row | {"state": "interrupted"})
    return snapshot


def _create_run_id(warehouse: Warehouse, collection: str, started: datetime, token: str) -> str:
    """An id that sorts after the collection's earlier ones, even if another host's clock is ahead."""
    time_format = "%Y%m%dT%H%M%S.%f"
    earlier_ids = [run["run_id"] for run in warehouse.read_rows(RUNS, collection=collection)]
    if earlier_ids:
        latest = datetime.strptime(max(earlier_ids).rpartition("-")[0], time_format).replace(tzinfo=UTC)
        started = max(started, latest + timedelta(microseconds=1))
    return f"{started:{time_format}}-{token}"


def _commit_run(run: Run, is_committing: bool) -> None:
    run.lease.validate_ownership()
    _record_outcome(run, {"state": "done"})
    if is_committing:
        run.replace_on_commit(RUNS, RUNS.build([run.row]).to_reader(), run_id=run.id)
        manifest = list(run.batch_manifest.values())
        transactions.commit_transaction(run.warehouse, run.collection, manifest, run.replacements)
    elif not _end_running_state(run.warehouse, run.row):
        raise OcrauditError("this run's lease expired, and another run marked it interrupted; run it again")


def _record_outcome(run: Run, outcome: RunRow) -> None:
    seconds = (datetime.now(UTC) - run.row["started"]).total_seconds()
    run.row |= outcome | {"seconds": seconds, "timings": json.dumps(run.timings)}


def _end_running_state(warehouse: Warehouse, row: RunRow) -> bool:
    """Store `row`, unless its run already has a final state."""
    location, filters = warehouse.locate_table(RUNS), {"run_id": row["run_id"]}

    def is_running(handle: DeltaTable) -> bool:
        condition = delta.build_filter(filters | {"state": "running"})
        return delta.to_dataset(location, handle, RUNS).count_rows(condition) > 0

    return delta.replace_rows_if(location, RUNS, filters, partial(RUNS.build, [row]), is_running)


def _delete_staging(run: Run) -> None:
    storage.delete_directory(run.warehouse.locate_file(run.warehouse.staging_directory))
