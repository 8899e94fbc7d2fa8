"""What a nightly audit relies on: gates, a summary for programs, history, and limits."""

import json

import pytest

from ocraudit import SettingsError
from ocraudit.cli import main
from ocraudit.settings import Settings
from ocraudit.spark import diff, trend
from ocraudit.warehouse.history import describe_unfinished_run
from ocraudit.warehouse.runs import start_run
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import RUNS

# Similarities of 1 and 0.5.
GOOD = "id,text,truth\n" + "".join(f"good{n},abcd,abcd\n" for n in range(8))
BAD = "id,text,truth\nbad,abxx,abcd\n"


def run_audit_command(work, capsys, input_name, *flags):
    code = main(
        ["audit", str(work.directory / input_name), "--warehouse", str(work.warehouse), "--json", *flags]
    )
    output = capsys.readouterr()
    return code, json.loads(output.out), output.err


def test_gates_check_only_the_inputs_and_a_failure_still_stores_the_results(work, capsys):
    work.write_files({"first/a.csv": GOOD, "second/b.csv": BAD, "second/cut.xml": "<alto><Layout>"})
    code, summary, _ = run_audit_command(
        work, capsys, "first", "--min-similarity", "0.9", "--max-rejects", "0"
    )
    assert (code, summary["gates_failed"], summary["state"]) == (0, [], "done")

    code, summary, error = run_audit_command(
        work, capsys, "second", "--min-similarity", "0.9", "--max-rejects", "49.9%"
    )
    assert (code, summary["articles"], summary["quality"]["similarity"]) == (3, 1, pytest.approx(8.5 / 9))
    assert "50.00% of files" in error
    assert "0.5000 is under the floor" in error
    assert (work.warehouse / "report.html").exists()

    changed = (
        "SELECT articles_before, articles, similarity_before FROM quality_changes WHERE level = 'collection'"
    )
    assert work.run_query(changed) == [(8, 9, 1.0)]

    # Nothing is read again, and the gate still holds.
    code, summary, _ = run_audit_command(
        work, capsys, "second", "--max-rejects", "0", "--min-similarity", "0.5"
    )
    assert (code, summary["batches_written"], len(summary["gates_failed"])) == (3, 0, 1)
    assert work.run_query("FROM quality_changes") == []


@pytest.mark.parametrize("ceiling", ["-1", "0.5", "101%", "some"])
def test_an_ambiguous_or_invalid_ceiling_is_rejected(ceiling, capsys):
    assert main(["audit", ".", f"--max-rejects={ceiling}"]) == 2
    assert "a count such as 10, or a percentage" in capsys.readouterr().err


def test_a_pair_too_long_to_align_loses_only_its_truth(work):
    work.write_files({"in/a.csv": f"id,text,truth\nlong,{'the cat ' * 20},the cat\nshort,tbe cat,the cat\n"})
    assert work.run_audit("in", reading={"limits": {"pair_chars": 100}})["records_rejected"] == 1
    scored = "SELECT article_id, similarity IS NULL, estimated_similarity IS NULL FROM scores ORDER BY 1"
    assert work.run_query(scored) == [("long", True, False), ("short", False, False)]
    [(reason,)] = work.run_query("SELECT reason FROM rejects")
    assert reason.startswith("truth of long: over 100 characters")


def test_impact_results_go_stale_when_a_pair_changes_and_only_then(work):
    pairs = "id,text,truth\n" + "".join(
        f"{n},the harbour master spoke {n},the harbour master spoke {n}\n" for n in range(30)
    )
    work.write_files({"in/a.csv": pairs})
    work.run_audit("in")
    work.run_impact("retrieval")
    stale = "SELECT DISTINCT stale FROM impact_metrics"
    work.write_files({"in/no-truth.txt": "Another page."})
    work.run_audit("in", scoring={"equivalences": {"æ": "ae"}})
    assert work.run_query(stale) == [(False,)]
    work.write_files({"in/a.csv": pairs.replace("spoke 7,", "smoke 7,")})
    work.run_audit("in")
    assert work.run_query(stale) == [(True,)]


def test_trends_and_diffs_go_stale_when_an_audit_changes_their_articles_and_only_then(work):
    rows = "id,year,text\n1,1850,the harbour master spoke\n2,1860,the harbour was shut\n"
    work.write_files({"old.csv": rows, "new.csv": rows})
    work.run_audit("old.csv", collection="old")
    work.run_audit("new.csv")
    trend(work.spark, ["harbour"], work.create_settings())
    diff(work.spark, "old", "default", work.create_settings())
    stale = "SELECT DISTINCT trend_terms.stale, diff_summary.stale FROM trend_terms, diff_summary"
    work.run_audit("new.csv")
    assert work.run_query(stale) == [(False, False)]
    work.write_files({"old.csv": rows.replace("shut", "open again")})
    work.run_audit("old.csv", collection="old")
    assert work.run_query(stale) == [(False, True)]
    work.write_files({"new.csv": rows.replace("shut", "open again")})
    work.run_audit("new.csv")
    assert work.run_query(stale) == [(True, True)]


def test_a_warehouse_is_mid_run_from_a_failure_until_an_audit_finishes(tmp_path):
    def run_and_describe(command, error=None):
        try:
            with start_run(command, Settings(warehouse=str(tmp_path)), print):
                assert "is running" in describe_unfinished_run(Warehouse.open(tmp_path)) or error is None
                if error:
                    raise error
        except SettingsError, OSError:
            pass
        return describe_unfinished_run(Warehouse.open(tmp_path))

    assert run_and_describe("audit", SettingsError("nothing was changed")) is None
    assert "did not finish" in run_and_describe("audit", OSError("disk full"))
    assert "did not finish" in run_and_describe("sample")
    assert run_and_describe("audit") is None


def test_the_runs_table_is_compacted(tmp_path):
    for _ in range(20):
        with start_run("audit", Settings(warehouse=str(tmp_path)), print):
            pass
    warehouse = Warehouse.open(tmp_path)
    assert (len(warehouse.open_dataset(RUNS).files), len(warehouse.read_rows(RUNS, state="done"))) == (1, 20)


def test_gates_fail_on_a_bad_increment_a_bad_subdirectory_and_blank_pages(work):
    floor = {"min_similarity": 0.9}
    work.write_files({"in/a.csv": GOOD})
    work.run_audit("in")
    work.write_files({"in/late/b.csv": BAD})
    [failure] = work.run_audit("in", gates=floor)["gates_failed"]
    assert failure.startswith("in what this run read, the mean similarity of 0.5000")
    work.write_files({"whole/a.csv": GOOD, "whole/part/b.csv": BAD, "whole/cut.xml": "<alto>"})
    work.run_audit("whole", collection="other")
    [failure] = work.run_audit("whole/part", collection="other", gates=floor | {"max_rejects": 0})[
        "gates_failed"
    ]
    assert "0.5000" in failure
    work.write_files({"blank/a.txt": "", "blank/b.txt": "The ship has come home."})
    [failure] = work.run_audit("blank", gates={"min_similarity": 0.1})["gates_failed"]
    assert failure.startswith("1 of 2 articles are blank")


def test_waiting_truth_is_restored_only_to_the_same_article(work):
    others = {f"in/{n}.txt": f"page {n}" for n in range(5)}
    tables = {"in/a.csv": "id,text\na,tbe cat\n", "in/b.csv": "id,text\nb,tbe dog\n"}
    work.write_files(others | tables | {"truth.csv": "id,truth\na,the cat\nb,the dog\n"})
    work.run_audit("in", truth="truth.csv")
    work.write_files(dict.fromkeys(tables, ""))
    assert work.run_audit("in")["articles_with_truth"] == 0
    work.write_files({"in/a.csv": "id,text\na,the cot\n", "in/c.csv": "id,text\nb,another story\n"})
    work.run_audit("in")
    assert work.run_query("SELECT article_id, truth FROM articles WHERE truth IS NOT NULL") == [
        ("a", "the cat")
    ]


def test_a_truncated_table_missing_texts_among_scans_and_an_empty_input_each_need_prune(work):
    scans = {f"one/{n}.png": b"\x89PNG" for n in range(9)}
    work.write_files(scans | {"one/1.txt": "a page", "two/a.csv": GOOD, "two/b.csv": BAD})
    work.run_audit("one", "two")
    (work.directory / "one/1.txt").unlink()
    with pytest.raises(SettingsError, match="1 of the 1 files"):
        work.run_audit("one")
    with pytest.raises(SettingsError, match=r"every file audited under .*/one/ is missing"):
        work.run_audit("one", "two")
    work.write_files({"two/a.csv": ""})
    with pytest.raises(SettingsError, match="8 of the 9 articles"):
        work.run_audit("two")
    assert work.run_query("SELECT count(*) FROM articles") == [(10,)]
    assert work.run_audit("one", "two", prune=True)["files_removed"] == 1


def test_inputs_that_hold_copies_of_each_other_do_not_invalidate_each_other(work):
    work.write_files({"a/1.txt": "one", "a/2.txt": "two", "b/1.txt": "one", "b/3.txt": "three"})
    work.run_audit("a")
    work.run_audit("b")
    work.write_files({"a/2.txt": "two"})
    assert work.run_audit("a")["batches_written"] == 1
    assert work.run_audit("b")["batches_written"] == 0
