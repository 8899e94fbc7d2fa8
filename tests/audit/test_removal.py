"""`remove` leaves what a fresh audit of the remaining files gives."""

import shutil

import pytest
from issues import build_issue, read_audit_tables

from ocraudit import SettingsError
from ocraudit.cli import main
from ocraudit.spark import remove

TABLE = "id,publication,text,truth\n"


def run_remove(work, *paths, **options):
    return remove(work.spark, [work.directory / path for path in paths], work.create_settings(), **options)


@pytest.fixture
def audited(work):
    work.write_files(build_issue("in/post", ["tbe", "ship"]) | build_issue("in/star", ["sea"], title="Star"))
    work.write_files(
        {"in/a.csv": f"{TABLE}a,Post,tbe cat,the cat\n", "in/b.csv": f"{TABLE}b,Star,a d0g,a dog\n"}
    )
    work.write_files({"in/post/cut.xml": "<alto>", "truth.csv": "id,truth\npost_1900-01-02_a0,the\n"})
    work.run_audit("in", truth="truth.csv")
    return work


def test_removing_paths_needs_no_source_and_keeps_their_truth_for_their_return(audited):
    shutil.move(audited.directory / "in", audited.directory / "offline")
    removal = run_remove(audited, "in/post", "in/a.csv")
    assert (removal.article_counts, removal.source_count) == ({"Post": 3}, 4)
    assert audited.run_query("SELECT count(*) FROM rejects") == [(0,)]

    shutil.copytree(
        audited.directory / "offline",
        audited.directory / "in",
        ignore=shutil.ignore_patterns("post", "a.csv"),
    )
    audited.run_audit("in", collection="fresh")
    assert read_audit_tables(audited, "default") == read_audit_tables(audited, "fresh")
    assert audited.run_audit("in")["batches_written"] == 0

    shutil.copytree(audited.directory / "offline/post", audited.directory / "in/post")
    audited.run_audit("in")
    assert audited.run_query("SELECT truth FROM articles WHERE text = 'tbe'") == [("the",)]


def test_removing_a_publication_lists_what_goes_and_a_dry_run_writes_nothing(audited, capsys):
    audited.write_files({"in/mixed.csv": f"{TABLE}c,Post,one,\nd,Star,two,\n"})
    audited.run_audit("in")
    arguments = ["remove", "--publication", "Star", "--warehouse", str(audited.warehouse)]
    files = set(audited.warehouse.rglob("*"))
    assert main([*arguments, "--dry-run"]) == 0
    assert set(audited.warehouse.rglob("*")) == files
    output = capsys.readouterr().out
    assert "3 articles from 4 sources" in output
    assert all(name in output for name in ("b.csv", "mixed.csv", "star/mets.xml", "star/1.xml"))

    assert main(arguments) == 0
    assert audited.run_query("SELECT publication, articles FROM worst_titles") == [("Post", 4)]
    assert audited.run_query("SELECT count(*) FROM sources WHERE source LIKE '%/star/%'") == [(0,)]
    assert "Star" not in (audited.warehouse / "report.html").read_text()
    assert audited.run_audit("in")["articles"] == 7


def test_a_request_that_cannot_be_met_changes_nothing(audited):
    for paths, options, message in [
        (["in/post", "in/pos"], {}, "no source at or under .*/in/pos,"),
        ([], {"publication": "Pos"}, "no article has the publication 'Pos'"),
        (["in/post/1.xml"], {}, "is a page of the issue .*/mets.xml"),
        ([], {}, "give either"),
        (["in"], {"publication": "Post"}, "give either"),
    ]:
        with pytest.raises(SettingsError, match=message):
            run_remove(audited, *paths, **options)
    assert audited.run_query("SELECT count(*) FROM articles") == [(5,)]
    run_remove(audited, "in")
    assert audited.run_query("SELECT (FROM articles SELECT count(*)), (FROM batches SELECT count(*))") == [
        (0, 0)
    ]
    assert not list(audited.warehouse.glob("articles/*/*"))
