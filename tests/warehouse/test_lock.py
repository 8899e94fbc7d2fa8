import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from ocraudit import OcrauditError
from ocraudit.settings import Settings
from ocraudit.warehouse import lock
from ocraudit.warehouse.lock import EXPIRY_SECONDS, acquire_write_lock
from ocraudit.warehouse.runs import start_run

HOLD_LOCK_SCRIPT = """
import sys
from ocraudit.warehouse.lock import acquire_write_lock
with acquire_write_lock(sys.argv[1], "scope"):
    print("holding", flush=True)
    input()
"""


def try_lock(directory):
    """True if the lock can be acquired, else the error message."""
    try:
        with acquire_write_lock(str(directory), "scope"):
            return True
    except OcrauditError as error:
        return str(error)


def backdate_file(lease_file, seconds):
    os.utime(lease_file, (time.time() - seconds,) * 2)


def test_a_local_writer_holds_the_lock_until_it_dies_even_if_its_lease_has_expired(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLD_LOCK_SCRIPT, tmp_path], **pipes) as holder:
        holder.stdout.readline()
        backdate_file(*tmp_path.glob("_writers/*"), 10 * EXPIRY_SECONDS)
        assert f"process {holder.pid} on" in try_lock(tmp_path)
        holder.kill()
    assert try_lock(tmp_path) is True
    assert not list(tmp_path.glob("_writers/*"))


@pytest.mark.parametrize(
    "host", ["elsewhere", socket.gethostname(), None], ids=["other", "container", "empty"]
)
def test_a_writer_without_a_visible_lock_file_holds_the_lock_until_its_lease_expires(tmp_path, host):
    # A lease with no scope in its name is that of a release of format 1, which locks everything.
    lease_file = tmp_path / "_writers/other.json"
    lease_file.parent.mkdir()
    lease_file.write_text(
        json.dumps({"host": host, "pid": 1, "witness": str(tmp_path / "absent")}) if host else ""
    )
    backdate_file(lease_file, EXPIRY_SECONDS - 30)
    assert "the lock is free in" in try_lock(tmp_path)
    backdate_file(lease_file, EXPIRY_SECONDS + 1)
    assert try_lock(tmp_path) is True


def test_a_writer_renews_its_lease(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "RENEWAL_SECONDS", 0.01)
    with acquire_write_lock(str(tmp_path), "scope"):
        [lease_file] = tmp_path.glob("_writers/[!.]*")
        backdate_file(lease_file, 1000)
        time.sleep(0.5)
        assert time.time() - lease_file.stat().st_mtime < 100


def test_concurrent_writers_are_mutually_exclusive(tmp_path):
    active_writers, concurrency_samples = [], []

    def hold_lock(writer_id):
        with acquire_write_lock(str(tmp_path), "scope"):
            active_writers.append(writer_id)
            time.sleep(0.02)
            concurrency_samples.append(len(active_writers))
            active_writers.remove(writer_id)

    with ThreadPoolExecutor(8) as pool:
        failures = [
            future.exception() for future in [pool.submit(hold_lock, writer_id) for writer_id in range(16)]
        ]
    assert set(concurrency_samples) == {1}
    assert all(isinstance(failure, OcrauditError | None) for failure in failures)


def test_a_writer_that_lost_its_lease_fails_without_deleting_the_next_writers_files(tmp_path):
    successor_file = tmp_path / "_staging/other-run/other.parquet"

    def lose_lease():
        with start_run("audit", Settings(warehouse=str(tmp_path)), print):
            next(tmp_path.glob("_writers/*")).unlink()
            successor_file.parent.mkdir(parents=True)
            successor_file.touch()

    with pytest.raises(OcrauditError, match="another run took its lock"):
        lose_lease()
    assert successor_file.exists()
