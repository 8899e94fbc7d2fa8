"""An audit of inputs that need `--path-pattern`, `--metadata` or `--group-by`."""

from datetime import date

from ocraudit.cli import main


def test_pages_with_metadata_from_their_paths_are_superseded_as_one_issue(work, capsys):
    work.write_files({"january/P/19000102_1/1/a.txt": "tbe", "january/P/19000102_1/2/a.txt": "sbip"})
    work.write_files({"january/P/19000102_2/1/a.txt": "late", "february/P/19000102_01/1/a.txt": "the"})
    work.write_files(
        {"february/t.csv": "id,text\na,one\na,two\na,three\n", "titles.csv": "path,title\nP,Post\n"}
    )
    reading = {"path_pattern": "*/{date:%Y%m%d}_{edition}", "metadata": str(work.directory / "titles.csv")}
    work.run_audit("january", reading=reading)
    flags = ["--path-pattern", reading["path_pattern"], "--metadata", reading["metadata"], "--supersede"]
    assert main(["audit", str(work.directory / "february"), "--warehouse", str(work.warehouse), *flags]) == 0
    output = capsys.readouterr()
    assert "3 of them 'a'; if they are sentences or lines of one article, give --group-by" in output.out
    assert "3 articles with no date" in output.out
    assert "delivered more than once" not in output.out
    assert "] Scoring\n" in output.err
    query = "SELECT text, publication, date, issue_id FROM articles WHERE issue_id IS NOT NULL ORDER BY 1"
    assert work.run_query(query) == [
        ("late", "Post", date(1900, 1, 2), "post_1900-01-02_ed2"),
        ("the", "Post", date(1900, 1, 2), "post_1900-01-02_ed1"),
    ]

    work.write_files({"titles.csv": "path,title,language\nP,Post,de\n"})
    run = work.run_audit("january", reading=reading)
    assert (run["batches_written"], run["articles"], run["superseded"]) == (1, 1, 2)
    assert work.run_query("SELECT text FROM articles WHERE language = 'de'") == [("late",)]
