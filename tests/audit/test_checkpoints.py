"""An audit that is killed keeps the work of its finished tasks."""

import json
import os

import pytest
from issues import read_audit_tables

from ocraudit.spark import audit
from ocraudit.warehouse import lock

FILES = {
    f"in/{index}.csv": f"id,text,truth\n{index},{'tbe cat ' * 9},{'the cat ' * 9}\n" for index in range(130)
}
SETTINGS = {"batching": {"task_mb": 1, "tasks_per_batch": 1}}
COUNTS = (
    "articles",
    "words",
    "files_read",
    "files_rejected",
    "truth_unpaired",
    "batches_written",
    "batches_kept",
)


def run_until_step(work, last_step):
    def interrupt_step(step):
        if step == last_step:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        audit(
            work.spark,
            work.directory / "in",
            work.directory / "truth.csv",
            work.create_settings(**SETTINGS),
            interrupt_step,
        )


def list_names(work, pattern):
    return {path.name for path in work.warehouse.glob(pattern)}


def test_the_rerun_reuses_finished_tasks_and_equals_an_uninterrupted_run(work):
    work.write_files(FILES | {"in/cut.xml": "<alto>", "truth.csv": "id,truth\nabsent,text\n"})
    run_until_step(work, "Summarising")
    assert work.run_query("SELECT count(*) FROM articles") == [(0,)]
    assert not list(work.warehouse.glob("articles/*/*/*"))
    finished = list_names(work, "_data/scores/*/*/*")
    assert len(finished) == 3

    # One task's input changes, and a power failure truncates another's output.
    work.write_files({"in/0.csv": "id,text,truth\n0,edited,edited\n"})
    checkpoints = (json.loads(path.read_text()) for path in work.warehouse.glob("_checkpoints/*/0/*.json"))
    [truncated] = [files[0] for files, _, _, rejects, _ in checkpoints if rejects]
    (work.warehouse / "_data" / truncated).write_bytes(b"")
    rerun = work.run_audit("in", truth="truth.csv", **SETTINGS)
    assert len(finished & list_names(work, "scores/*/*/*")) == 1
    assert list_names(work, "_data/scores/*/*/*") == list_names(work, "scores/*/*/*")
    assert not list(work.warehouse.glob("_checkpoints/*/*"))

    whole = work.run_audit("in", truth="truth.csv", collection="whole", **SETTINGS)
    assert [rerun[name] for name in COUNTS] == [whole[name] for name in COUNTS]
    assert read_audit_tables(work, "default") == read_audit_tables(work, "whole")
    assert work.run_query("SELECT side, kind, count(*) FROM rejects GROUP BY ALL ORDER BY ALL") == [
        ("ocr", "file", 2),
        ("truth", "unpaired", 2),
    ]


def test_the_rerun_reports_the_work_and_the_gates_of_a_run_that_was_killed_after_its_commit(work):
    work.write_files(
        {"in/good.csv": "id,text,truth\n" + "".join(f"{index},abcd,abcd\n" for index in range(9))}
    )
    work.run_audit("in")
    work.write_files({"in/bad.csv": "id,text,truth\nbad,abxx,abcd\n"})
    gates = {"min_similarity": 0.9}
    killed = work.run_audit("in", gates=gates)
    assert killed["gates_failed"]
    # The lease that it would have left, on a host where it has expired.
    scope_hash = lock._hash_scope(lock.get_collection_scope("default"))
    lease_file = work.warehouse / f"_writers/{scope_hash}-{killed['run_id'].rpartition('-')[2]}.json"
    lease_file.write_text('{"host": "elsewhere", "pid": 1}')
    os.utime(lease_file, (0, 0))
    rerun = work.run_audit("in", gates=gates)
    assert (rerun["batches_written"], rerun["batches_kept"], rerun["gates_failed"]) == (
        1,
        1,
        killed["gates_failed"],
    )
    assert work.run_audit("in", gates=gates)["gates_failed"] == []
