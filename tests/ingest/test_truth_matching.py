"""`ocraudit.read` and the Spark join match the same articles with the same truth."""

import re

import pytest

import ocraudit
from ocraudit.formats.records import Article
from ocraudit.formats.transcription import format_transcription
from ocraudit.ingest.inputs import build_root_pattern
from ocraudit.ingest.truth_matching import list_article_keys


def make_transcription(article_id, text):
    return format_transcription(Article(article_id, "", text)).replace("checked: no", "checked: yes")


def test_both_paths_give_the_same_pairs(work):
    work.write_files(
        {
            "in/a.txt": "same stem",
            "gt/a.txt": "Same stem",
            "in/sub/a.ocr.txt": "markers",
            "gt/sub/a.gt.txt": "Markers",
            "in/rows.csv": "id,text\nrow,by id\nfile,row and file\nrepeated,first\nrepeated,second\n",
            "in/b.ocr.txt": "by name from a table",
            "gt/rows.csv": "id,truth\nrow,By id\nrow,By id\nb,By name from a table\nabsent,No article\n",
            "gt/file.gt.txt": "Row and file",
            "gt/exact.txt": make_transcription("repeated", "First"),
            "in/c.ocr.txt": "name only",
            "gt/id-only.txt": make_transcription("c", "No article has this id"),
            "in/sub/1900.csv": "id,text\n1,id is a prefix of the file name\n",
            "gt/sub/1.txt": "Prefix",
            "in/other/a.txt": "other directory",
        }
    )
    expected = {
        "same stem": "Same stem",
        "markers": "Markers",
        "by id": "By id",
        "row and file": "Row and file",
        "first": "First",
        "second": None,
        "by name from a table": "By name from a table",
        "name only": None,
        "id is a prefix of the file name": None,
        "other directory": None,
    }
    with pytest.warns(match="ids repeat"), pytest.warns(match="3 truth texts found no partner"):
        articles = list(ocraudit.read(work.directory / "in", work.directory / "gt"))
    assert {article.text: article.truth for article in articles} == expected
    assert work.run_audit("in", truth="gt")["truth_unpaired"] == 3
    assert dict(work.run_query("SELECT text, truth FROM articles")) == expected


def test_both_paths_match_two_files_whatever_their_names(work):
    work.write_files({"scan.txt": "tbe", "typed.txt": "the"})
    [article] = ocraudit.read(work.directory / "scan.txt", work.directory / "typed.txt")
    work.run_audit("scan.txt", truth="typed.txt")
    assert (
        work.run_query("SELECT text, truth FROM articles")
        == [(article.text, article.truth)]
        == [("tbe", "the")]
    )


@pytest.mark.parametrize(
    "files",
    [
        {"in/p.txt": "text", "gt/t.csv": "id,truth\np,one\np,two\n"},
        {"in/p.new-ocr.txt": "one", "in/p.ocr.txt": "two", "gt/p.txt": "truth"},
    ],
    ids=["two truths", "two articles"],
)
def test_both_paths_report_the_same_ambiguity(work, files):
    work.write_files(files)
    with pytest.raises(ocraudit.AmbiguousInputError) as local_error:
        list(ocraudit.read(work.directory / "in", work.directory / "gt"))
    with pytest.raises(ocraudit.AmbiguousInputError) as spark_error:
        work.run_audit("in", truth="gt")
    assert str(local_error.value) == str(spark_error.value)


def test_a_stored_name_is_made_relative_to_the_current_root(tmp_path):
    root = tmp_path / "1900 (a+b)"
    root.mkdir()
    pattern = re.compile(build_root_pattern([str(root)]))
    keys = list_article_keys("old/may/p.ocr", "old/may/p", f"{root}/may/p.ocr.txt", pattern)
    assert keys == ["id:old/may/p.ocr", "name:may/p", "name:old/may/p.ocr"]
    assert "name:old/pack/p" in list_article_keys("id", "old/pack/p", f"{root}/pack.zip!x/p.txt", pattern)
