"""Writers and readers interleaved at every storage operation, with kills, expired leases and full disks.

Each actor is a thread that runs the real protocol on a real directory. A seeded scheduler lets one actor at a
time proceed to its next storage operation. The expected state is a replay of the runs that `runs` shows as done.
"""

import errno
import json
import os
import random
import threading
import time

import pyarrow.dataset as ds
import pyarrow.parquet as pq
import pytest

from ocraudit import OcrauditError
from ocraudit.core import storage
from ocraudit.settings import Settings
from ocraudit.warehouse import delta, layout, lock
from ocraudit.warehouse.declaration import Catalog
from ocraudit.warehouse.runs import start_run
from ocraudit.warehouse.sql import open_connection
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ARTICLES, QUALITY_SUMMARY, REJECTS, RUNS, SCORES

READ_OPERATIONS = [(delta, "open_delta_table"), (Warehouse, "list_entries"), (lock, "_list_leases")]
READ_OPERATIONS += [(storage, "is_present"), (storage, "open_file")]
DELETE_OPERATIONS = [(storage, "delete_file"), (storage, "delete_directory"), (os, "replace")]
WRITE_OPERATIONS = [
    (delta, "_write_rows"),
    (storage, "write_bytes_atomically"),
    (pq, "write_table"),
    (os, "link"),
]
TABLES = Catalog((RUNS, ARTICLES, SCORES, REJECTS, QUALITY_SUMMARY))
COLLECTIONS = ("a", "b")


class Killed(BaseException):
    """Raised by every later storage operation of a killed actor, so that its cleanup has no effect either."""


class Actor(threading.Thread):
    def __init__(self, function):
        super().__init__(daemon=True)
        self.function, self.error, self.is_finished = function, None, False
        self.resume, self.paused = threading.Semaphore(0), threading.Semaphore(0)
        self.is_killed, self.is_disk_full, self.lease_location = False, False, None
        self.is_committing = False

    def run(self):
        self.resume.acquire()
        try:
            self.function()
        except Killed:
            pass
        except BaseException as error:
            self.error = error
        self.is_finished = True
        self.paused.release()

    def advance(self):
        self.resume.release()
        assert self.paused.acquire(timeout=120)

    def pause(self):
        if not self.is_killed:
            self.paused.release()
            self.resume.acquire()
        if self.is_killed:
            raise Killed


@pytest.fixture(autouse=True)
def intercept_storage(monkeypatch):
    def wrap_operation(operation, needs_space):
        def intercepted(*arguments, **options):
            if isinstance(actor := threading.current_thread(), Actor):
                actor.pause()
                if needs_space and actor.is_disk_full:
                    raise OSError(errno.ENOSPC, "No space left on device")
            return operation(*arguments, **options)

        return intercepted

    for owner, name in READ_OPERATIONS + DELETE_OPERATIONS + WRITE_OPERATIONS:
        needs_space = (owner, name) in WRITE_OPERATIONS
        monkeypatch.setattr(owner, name, wrap_operation(getattr(owner, name), needs_space))
    monkeypatch.setattr(lock, "RENEWAL_SECONDS", 1e6)
    monkeypatch.setattr(lock, "_MAX_ATTEMPTS", 1)
    monkeypatch.setattr(random, "uniform", lambda low, high: 0)


class Simulation:
    def __init__(self, directory, seed):
        self.directory, self.rng = directory, random.Random(seed)
        self.changes = {}
        """By run id: its collection, the batch that it adds, and the batch that it removes."""
        self.acknowledged_ids, self.actors = set(), []
        Warehouse.create(directory)

    def write_change(self, collection):
        """Like an audit: add a batch, replace one, and derive the rejects and the summary from the result."""
        with start_run("audit", Settings(warehouse=str(self.directory), collection=collection), print) as run:
            threading.current_thread().lease_location = run.lease.location
            added, manifest = f"b{len(self.changes)}", run.batch_manifest
            removed = min(manifest) if len(manifest) > 1 else None
            self.changes[run.id] = (collection, added, removed)
            paths = [
                run.warehouse.write_data_file(
                    layout.get_batch_directory(table, collection, added), table.build([{"article_id": added}])
                )
                for table in (ARTICLES, SCORES)
            ]
            manifest.pop(removed, None)
            manifest[added] = {"collection": collection, "batch": added, "parts": paths}
            rejects = REJECTS.build({"collection": collection, "source": batch} for batch in manifest)
            run.replace_on_commit(REJECTS, rejects.to_reader())
            summary = {"run_id": run.id, "collection": collection, "articles": len(manifest)}
            run.warehouse.append_rows(QUALITY_SUMMARY, QUALITY_SUMMARY.build([summary]))
            threading.current_thread().is_committing = True
        self.acknowledged_ids.add(run.id)

    def check_snapshot(self):
        """Returns the expected (collection, article) pairs of a snapshot, having compared every table with them."""
        earlier_ids = set(self.acknowledged_ids)
        connection = open_connection(Warehouse.open(self.directory), TABLES)
        # The queries start long after the snapshot was taken.
        for _ in range(self.rng.choice([0, 40])):
            storage.is_present(str(self.directory))
        done_ids = [
            row[0]
            for row in connection.sql("SELECT run_id FROM runs WHERE state = 'done' ORDER BY 1").fetchall()
        ]
        assert len(done_ids) == len(set(done_ids))
        assert earlier_ids <= set(done_ids)
        expected = []
        for collection, added, removed in map(self.changes.get, done_ids):
            expected.append((collection, added))
            if removed:
                expected.remove((collection, removed))
        for query in ("article_id FROM articles", "article_id FROM scores", "source FROM rejects"):
            assert sorted(connection.sql(f"SELECT collection, {query}").fetchall()) == sorted(expected), query
        counts = dict(connection.sql("SELECT collection, articles FROM quality_summary").fetchall())
        assert counts == {name: sum(pair[0] == name for pair in expected) for name, _ in expected}
        return sorted(expected)

    def list_published(self):
        paths = self.directory.glob("articles/*/*/*")
        return [tuple(part.partition("=")[2] for part in path.parts[-3:-1]) for path in paths]

    def expire_lease(self, location):
        """Make it that of a process on another host, which has not renewed it for an hour."""
        if location and os.path.exists(location):
            with open(location, "w") as file:
                json.dump({"host": "elsewhere", "pid": 1}, file)
            os.utime(location, (time.time() - 3600,) * 2)

    def start_actor(self, function):
        self.actors.append(actor := Actor(function))
        actor.start()
        return actor

    def run_schedule(self):
        """Two writers and a reader, each restarted a few times. Each writer may meet one fault."""
        rng, remaining = self.rng, {"first": 3, "second": 3, "reader": 4}
        current, faults, suspended, published = {}, {}, {}, set()
        while current or any(remaining.values()):
            role = rng.choice([role for role in remaining if role in current or remaining[role]])
            if suspended.get(role, 0) > 0:
                suspended[role] -= 1
                continue
            if role not in current:
                remaining[role] -= 1
                collection = rng.choices(COLLECTIONS, (4, 1))[0]
                function = (
                    self.check_snapshot
                    if role == "reader"
                    else lambda name=collection: self.write_change(name)
                )
                current[role] = self.start_actor(function)
                fault = rng.choice(["kill", "suspend", "suspend", "fill", None]) if role != "reader" else None
                # Half of the faults are timed from the start of the commit, where few operations decide the result.
                is_at_commit = rng.random() < 0.5
                faults[role] = [fault, rng.randrange(1, 16 if is_at_commit else 130), is_at_commit]
            actor = current[role]
            for _ in range(rng.choice([1, 1, 3, 10, 40])):
                if actor.is_finished or suspended.get(role):
                    break
                faults[role][1] -= actor.is_committing or not faults[role][2]
                if faults[role][1] == 0:
                    actor.is_killed, actor.is_disk_full = faults[role][0] == "kill", faults[role][0] == "fill"
                    if faults[role][0] == "suspend":
                        self.expire_lease(actor.lease_location)
                        suspended[role] = rng.randrange(5, 60)
                        successor = "second" if role == "first" else "first"
                        remaining[successor] = max(remaining[successor], 1)
                        break
                actor.advance()
                published.update(self.list_published())
            if actor.is_finished:
                del current[role]
                suspended.pop(role, None)
                self.check_error(role, actor)
                live = {other.lease_location for other in current.values()}
                if actor.is_killed and None not in live:
                    for path in {*map(str, self.directory.glob("_writers/[!.]*"))} - live:
                        self.expire_lease(path)
        return published

    def check_error(self, role, actor):
        """No query may fail. A writer may, with a message, but only for a stated cause."""
        causes = ("another run", "No space left")
        is_expected = isinstance(actor.error, OcrauditError | OSError) and any(
            cause in str(actor.error) for cause in causes
        )
        if actor.error and (role == "reader" or not is_expected):
            raise actor.error


def check_schedule(directory, seed):
    simulation = Simulation(directory, seed)
    ever_published = simulation.run_schedule()
    for path in directory.glob("_writers/[!.]*"):
        simulation.expire_lease(path)
    # Any command repairs what a kill left, so another tool then reads exactly the committed rows.
    expected = simulation.check_snapshot()
    assert sorted(simulation.list_published()) == expected
    if expected:
        rows = ds.dataset(directory / "scores", partitioning="hive").to_table().to_pylist()
        assert sorted((row["collection"], row["article_id"]) for row in rows) == expected
    done_ids = {run["run_id"] for run in Warehouse.open(directory).read_rows(RUNS, state="done")}
    assert ever_published <= {simulation.changes[run_id][:2] for run_id in done_ids}

    for collection in COLLECTIONS:
        simulation.write_change(collection)
    assert sorted(simulation.list_published()) == simulation.check_snapshot()
    assert not Warehouse.open(directory).read_rows(RUNS, state="running")
    assert not [
        *directory.glob("_transactions/[!.]*"),
        *directory.glob("_checkpoints/*/*"),
        *directory.glob("_writers/[!.]*"),
    ]
    done_ids = {run["run_id"] for run in Warehouse.open(directory).read_rows(RUNS, state="done")}
    stored = {path.parent.name.partition("=")[2] for path in directory.glob("_data/articles/*/*/*")}
    assert stored == {simulation.changes[run_id][1] for run_id in done_ids}


@pytest.mark.parametrize("seed", range(20))
def test_no_row_is_lost_or_doubled_and_no_query_fails(tmp_path, seed):
    check_schedule(tmp_path, seed)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(20, 220))
def test_many_more_schedules(tmp_path, seed):
    check_schedule(tmp_path, seed)
