import shutil
from pathlib import Path

import pytest

import ocraudit
from ocraudit.sampling.sample import draw_sample


def read_truths(work):
    return dict(work.run_query("SELECT text, truth FROM articles"))


def test_an_audit_of_a_subdirectory_matches_relative_names_and_keeps_its_siblings(work):
    work.write_files(
        {
            "in/Look/p.txt": "one",
            "in/Look! Weekly/p.txt": "two",
            "gt/Look/p.txt": "One",
            "gt/Look! Weekly/p.txt": "Two",
        }
    )
    work.run_audit("in", truth="gt")
    work.write_files({"in/Look/p.txt": "one again", "gt/Look/p.txt": "One again"})
    run = work.run_audit("in/Look", truth="gt/Look")
    assert (read_truths(work), run["truth_unpaired"]) == ({"one again": "One again", "two": "Two"}, 0)

    (work.directory / "in/Look! Weekly/p.txt").unlink()
    work.write_files({"in/Look/p.txt": "third"})
    with pytest.raises(ocraudit.InputError, match="Audit all of"):
        work.run_audit("in/Look")


def test_truth_is_withdrawn_only_when_it_was_removed_and_mass_removal_needs_prune(work):
    work.write_files({"in.csv": "id,text\n1,a\n2,b\n3,c\n", "gt.csv": "id,truth\n1,A\n2,B\n3,C\n"})
    work.run_audit("in.csv", truth="gt.csv")
    work.write_files({"gt.csv": "id,truth\n1,A\n2,B £\n".encode("cp1252")})
    assert work.run_audit("in.csv", truth="gt.csv")["truth_rejected"] == 1
    work.write_files({"gt.csv": "id,truth\n1,A\n"})
    with pytest.raises(ocraudit.SettingsError, match=r"2 of the 3 truth texts.*--prune"):
        work.run_audit("in.csv", truth="gt.csv")
    assert read_truths(work) == {"a": "A", "b": "B", "c": "C"}

    work.write_files({"gt.csv": "id,truth\n1,A\n2,Bee\n"})
    assert work.run_audit("in.csv", truth="gt.csv")["truth_withdrawn"] == 1
    assert read_truths(work) == {"a": "A", "b": "Bee", "c": None}


def test_truth_follows_its_article_when_a_table_without_ids_is_sorted(work):
    work.write_files({"t.csv": "text,year\nfirst,1900\nsecond,1901\n", "gt.csv": "id,truth\nt_1,First\n"})
    work.run_audit("t.csv", truth="gt.csv")
    work.write_files({"t.csv": "text,year\nsecond,1901\nfirst,1900\n"})
    work.run_audit("t.csv")
    assert read_truths(work) == {"first": "First", "second": None}


def test_a_move_still_excludes_the_truth_directory_and_a_partial_copy_removes_nothing(work):
    work.write_files({f"in/{n}.txt": f"page {n}" for n in range(3)} | {"in/truth/0.txt": "Page 0"})
    work.run_audit("in", truth="in/truth")
    expected = {"page 0": "Page 0", "page 1": None, "page 2": None}
    (work.directory / "in").rename(work.directory / "moved")
    work.run_audit("moved")
    assert read_truths(work) == expected

    shutil.rmtree(work.directory / "moved")
    work.write_files({"part/0.txt": "page 0", "part/1.txt": "page 1"})
    assert (work.run_audit("part")["copies"], read_truths(work)) == (2, expected)


def test_articles_with_colliding_ids_in_a_windows_encoding_get_their_own_transcriptions(work):
    work.write_files({"t.csv": "id,text\n1,Zürich\n1,Genève\n".encode("cp1252")})
    settings = {"reading": {"encoding": "cp1252"}}
    work.run_audit("t.csv", **settings)
    rows = draw_sample(work.create_settings(), 10, 0, str(work.directory / "sample"), print).rows
    file = Path(rows[0]["file"])
    file.write_text(file.read_text(encoding="utf-8").replace("checked: no", "checked: yes"), encoding="utf-8")
    work.run_audit("t.csv", truth="sample", **settings)
    assert read_truths(work) == {"Zürich": "Zürich", "Genève": None}

    Path(rows[1]["file"]).write_bytes(file.read_bytes())
    [_, row] = draw_sample(work.create_settings(), 10, 0, str(work.directory / "sample"), print).rows
    assert "Genève" in Path(row["file"]).read_text(encoding="utf-8")
    assert Path(rows[1]["file"]).read_bytes() == file.read_bytes()
