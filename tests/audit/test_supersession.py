"""An issue that is delivered again."""

import shutil

from issues import build_issue

from ocraudit.cli import main

ISSUE = "post_1900-01-02"


def read_articles(work):
    query = "SELECT article_id, text, truth, regexp_extract(source, '(january|february)') FROM articles"
    return {
        article_id.removeprefix(f"{ISSUE}_"): tuple(values) for article_id, *values in work.run_query(query)
    }


def test_a_redelivery_is_named_and_then_replaces_its_issue_with_the_flag(work, capsys):
    work.write_files(
        build_issue("january/1", ["tbe", "ship"]) | build_issue("january/2", ["other"], date="1900-01-03")
    )
    work.write_files(
        build_issue("february/1", ["the", "ship"]) | {"truth.csv": f"id,truth\n{ISSUE}_a0,The\n"}
    )
    work.run_audit("january", truth="truth.csv")
    arguments = ["audit", str(work.directory / "february"), "--warehouse", str(work.warehouse)]
    assert main(arguments) == 0
    output = capsys.readouterr().out
    assert f"1 issue delivered more than once, such as {ISSUE} in" in output
    assert "--supersede" in output
    assert read_articles(work)["a0~dup2"] == ("the", None, "february")

    shutil.move(work.directory / "january", work.directory / "offline")
    assert main([*arguments, "--supersede"]) == 0
    assert "1 issue superseded 2 earlier articles" in capsys.readouterr().out
    expected = {
        "a0": ("the", "The", "february"),
        "a1": ("ship", None, "february"),
        "post_1900-01-03_a0": ("other", None, "january"),
    }
    assert read_articles(work) == expected
    assert work.run_query("SELECT kind, issue_id, count(*) FROM rejects GROUP BY ALL") == [
        ("superseded", ISSUE, 2)
    ]
    assert work.run_audit("february", supersede=True)["batches_written"] == 0

    # It stays superseded when its batch is rebuilt, until the newer delivery is removed.
    shutil.move(work.directory / "offline", work.directory / "january")
    run = work.run_audit("january", scoring={"profile": "paper"})
    assert (run["batches_written"], run["articles"], run["superseded"]) == (1, 1, 2)
    assert read_articles(work) == expected
    assert main(["remove", str(work.directory / "february"), "--warehouse", str(work.warehouse)]) == 0
    work.run_audit("january")
    assert read_articles(work)["a1"] == ("ship", None, "january")


def test_under_one_input_the_new_delivery_supersedes_and_two_new_ones_are_both_kept(work):
    work.write_files(build_issue("in/january", ["tbe"]))
    work.run_audit("in", supersede=True)
    work.write_files(build_issue("in/february", ["the"]))
    for _ in range(2):
        work.run_audit("in", supersede=True)
        assert read_articles(work) == {"a0": ("the", None, "february")}
    assert work.run_audit("in", collection="both", supersede=True)["articles"] == 2
