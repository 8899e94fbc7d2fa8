import os
import shutil

import pytest

from ocraudit.audit import job

ONE_MB_BATCHES = {"task_mb": 1, "tasks_per_batch": 1}

METS = """<mets xmlns="http://www.loc.gov/METS/" xmlns:xlink="http://www.w3.org/1999/xlink">
<fileSec><fileGrp><file ID="f1" MIMETYPE="text/xml"><FLocat xlink:href="text/1.xml"/></file>
<file ID="f2" MIMETYPE="text/xml"><FLocat xlink:href="text/2.xml"/></file></fileGrp></fileSec>
<structMap TYPE="PHYSICAL"><div><div TYPE="PAGE" ORDER="1"><fptr FILEID="f1"/></div>
<div TYPE="PAGE" ORDER="2"><fptr FILEID="f2"/></div></div></structMap>
<structMap TYPE="LOGICAL"><div TYPE="ISSUE"><div ID="a1" TYPE="ARTICLE">
<fptr><area FILEID="f1" BEGIN="b"/></fptr><fptr><area FILEID="f2" BEGIN="b"/></fptr>
</div></div></structMap></mets>"""
ALTO = (
    '<alto><Layout><Page><PrintSpace><TextBlock ID="b"><TextLine><String CONTENT="{}"/></TextLine>'
    "</TextBlock></PrintSpace></Page></Layout></alto>"
)


def read_texts(work):
    return {row[0]: row[1:] for row in work.run_query("SELECT article_id, text, truth FROM articles")}


def list_data_files(work):
    return {str(path.relative_to(work.warehouse)) for path in work.warehouse.glob("[a-z]*/collection=*/*/*")}


def test_only_the_batches_that_changed_are_rebuilt(work):
    work.write_files({f"in/{number:03}.txt": f"page {number}" for number in range(150)})
    first = work.run_audit("in", batching=ONE_MB_BATCHES)
    assert (first["batches_written"], first["articles"]) == (3, 150)

    # Other bytes of the same size and time: a run that opened the file would store them.
    page = work.directory / "in/149.txt"
    before = page.stat()
    page.write_text("PAGE 149")
    os.utime(page, ns=(before.st_atime_ns, before.st_mtime_ns))
    work.write_files({"in/000.txt": "read again"})
    (work.directory / "in/001.txt").unlink()
    second = work.run_audit("in", batching=ONE_MB_BATCHES)

    assert (second["batches_written"], second["batches_kept"], second["articles"]) == (1, 2, 149)
    stored = read_texts(work)
    assert (stored["000"], stored["149"], "001" in stored) == (
        ("read again", None),
        ("page 149", None),
        False,
    )
    assert list_data_files(work) == {path for (path,) in work.run_query("SELECT unnest(parts) FROM batches")}
    for table, rows in (("quality_summary", [(149,)]), ("quality_summary_history", [(150,), (149,)])):
        assert (
            work.run_query(f"SELECT articles FROM {table} WHERE level = 'collection' ORDER BY run_id") == rows
        )


def test_truth_can_be_added_later_and_persists_through_runs_without_it(work):
    work.write_files({"in/a.txt": "tbe ship-\nping", "in/b.txt": "bee", "gt/a.txt": "the ship-\nping"})
    work.run_audit("in")
    work.run_audit("in", truth="gt")
    assert read_texts(work) == {"a": ("tbe shipping", "the shipping"), "b": ("bee", None)}
    unchanged = work.run_audit("in", truth="gt")
    assert (unchanged["batches_written"], unchanged["truth_files_read"]) == (0, 1)

    shutil.rmtree(work.directory / "gt")
    work.run_audit("in", scoring={"profile": "paper"})
    assert read_texts(work) == {"a": ("tbe ship- ping", "the ship- ping"), "b": ("bee", None)}


def test_a_second_delivery_keeps_the_first_and_a_moved_one_is_not_duplicated(work):
    work.write_files({"one/1.txt": "first", "gt/1.txt": "First", "two/1.txt": "second"})
    work.run_audit("one", truth="gt")
    work.run_audit("two")
    expected = {"1": ("first", "First"), "1~dup2": ("second", None)}
    assert read_texts(work) == expected

    (work.directory / "one").rename(work.directory / "zed")
    work.run_audit("zed")
    assert read_texts(work) == expected
    assert work.run_query("SELECT source FROM articles WHERE article_id = '1'") == [
        (str(work.directory / "zed/1.txt"),)
    ]


def test_a_late_page_completes_its_issue(work):
    work.write_files({"in/mets.xml": METS, "in/text/1.xml": ALTO.format("first")})
    work.run_audit("in")
    assert work.run_query("SELECT articles, incomplete FROM quality_summary WHERE level = 'collection'") == [
        (0, 1)
    ]
    work.write_files({"in/text/2.xml": ALTO.format("second")})
    work.run_audit("in")
    assert work.run_query("SELECT text, status, pages FROM articles") == [("first second", "ok", [1, 2])]


def test_a_run_that_fails_before_its_commit_leaves_the_tables_as_they_were(work, monkeypatch):
    work.write_files({"in/a.txt": "old"})
    work.run_audit("in")
    before = list_data_files(work)
    assert before
    work.write_files({"in/a.txt": "newer"})

    def raise_disk_full(*_):
        assert list_data_files(work) == before
        assert len(list(work.warehouse.glob("_data/*/*/*/*"))) > len(before)
        assert read_texts(work) == {"a": ("old", None)}
        raise OSError("No space left on device")

    monkeypatch.setattr(job, "list_gate_failures", raise_disk_full)
    with pytest.raises(OSError, match="No space"):
        work.run_audit("in")
    assert (read_texts(work), list_data_files(work)) == ({"a": ("old", None)}, before)
