"""Audits that are killed, or run out of disk space, compared with an uninterrupted audit."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time

import pytest

from ocraudit.warehouse.history import describe_unfinished_run
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES

KILL_COUNT = 24


class RerunScenario:
    """A warehouse whose inputs have since gained, changed and lost files, and the expected tables of its next audit."""

    def __init__(self, work, root, read_result_tables):
        self.work, self.read_result_tables = work, read_result_tables
        shutil.copytree(root / "examples", work.directory / "in")
        files = sorted(path for path in (work.directory / "in/delivery").rglob("*") if path.is_file())
        added_file = files[0].rename(work.directory / files[0].name)
        work.run_audit("in/delivery", truth="in/truth")
        self.snapshot = shutil.copytree(work.warehouse, work.directory / "snapshot")
        self.tables_before = read_result_tables(work.warehouse)
        added_file.rename(files[0])
        files[-1].unlink()
        work.write_files({"in/delivery/new.txt": "A late arrival.", "in/delivery/cut.xml": "<alto><Layout>"})
        work.run_audit("in/delivery", truth="in/truth")
        self.tables_after = read_result_tables(work.warehouse)
        assert self.tables_before["articles"] != self.tables_after["articles"]
        self.command = [sys.executable, "-m", "ocraudit", "audit", "in/delivery", "--truth", "in/truth"]

    def restore_snapshot(self):
        shutil.rmtree(self.work.warehouse)
        shutil.copytree(self.snapshot, self.work.warehouse)

    def check_recovery(self):
        work, crashed_tables = self.work, self.read_result_tables(self.work.warehouse)
        assert crashed_tables in (self.tables_before, self.tables_after)

        work.run_audit("in/delivery", truth="in/truth")
        warehouse = Warehouse.open(work.warehouse)
        assert self.read_result_tables(work.warehouse) == self.tables_after
        assert describe_unfinished_run(warehouse) is None
        files_on_disk = {
            str(path.relative_to(work.warehouse)) for path in work.warehouse.glob("[!_]*/*/*/*.parquet")
        }
        assert files_on_disk == {path for batch in warehouse.read_rows(BATCHES) for path in batch["parts"]}
        assert not [*work.warehouse.glob("_staging/2*"), *work.warehouse.glob("_checkpoints/*/*")]


@pytest.fixture
def rerun(work, root, read_result_tables):
    return RerunScenario(work, root, read_result_tables)


@pytest.mark.long
def test_kills_at_random_times_neither_lose_nor_duplicate_rows(rerun, wait_until):
    work, rng = rerun.work, random.Random(0)

    def start_audit():
        rerun.restore_snapshot()
        audit = subprocess.Popen(
            rerun.command, cwd=work.directory, stdout=subprocess.DEVNULL, start_new_session=True
        )
        wait_until(lambda: list(work.warehouse.glob("_writers/*")))
        return audit

    audit, started = start_audit(), time.monotonic()
    wait_until(lambda: not list(work.warehouse.glob("_writers/*")))
    duration = time.monotonic() - started
    assert audit.wait() == 0

    kill_count = 0
    while kill_count < KILL_COUNT:
        audit = start_audit()
        if kill_count % 2:
            # The commit and its completion take a fraction of a second, so half of the kills are timed there.
            wait_until(lambda: len(list(work.warehouse.glob("batches/*.parquet"))) > 1, 0.001)
            time.sleep(rng.uniform(0, 0.1) * rng.choice([0, 1]))
        else:
            time.sleep(rng.uniform(0, duration))
        was_running = bool(list(work.warehouse.glob("_writers/*")))
        # Either the driver alone, whose JVM must then exit by itself, or the whole process group.
        rng.choice([os.kill, os.killpg])(audit.pid, signal.SIGKILL)
        audit.wait()
        rerun.check_recovery()
        kill_count += was_running


@pytest.mark.long
@pytest.mark.parametrize("free_kb", [0, 24, 150, 500, 900])
def test_a_full_disk_is_reported_and_loses_no_rows(rerun, free_kb):
    script = f"""
        mount -t tmpfs -o size=64m none warehouse && cp -a snapshot/. warehouse || exit 99
        mount -o remount,size=$(($(du -sk warehouse | cut -f1) + {free_kb}))k warehouse
        "$@"; code=$?
        cp -a warehouse crashed; exit $code"""
    result = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script, "sh", *rerun.command],
        cwd=rerun.work.directory,
        capture_output=True,
        text=True,
    )
    if result.returncode == 99 or result.stderr.startswith("unshare"):
        pytest.skip("this system allows no mount namespace, in which to make a small disk")
    assert result.returncode == 1, result.stderr
    assert "No space left" in result.stderr
    assert sum(not line.startswith("[0:") for line in result.stderr.splitlines()) <= 2, result.stderr
    shutil.rmtree(rerun.work.warehouse)
    (rerun.work.directory / "crashed").rename(rerun.work.warehouse)
    rerun.check_recovery()
