"""A METS that lists the pages, and a second one that has the articles."""

import datetime
import itertools

import pytest

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.mets_references import read_mets_references
from ocraudit.formats.naming import get_grouping_key

from .mets_samples import build_bnf_delivery, read_in_order
from .samples import ISSUE, build_mets, build_tar, build_zip, get_reasons, list_files, read_path, write_files

DELIVERY = build_bnf_delivery()
ISSUE_ID = "cb000000000_1902-06-07"
EXPECTED_ROWS = [
    (f"{ISSUE_ID}_crue", "article", "La crue", [2, 3], "le fleuve monte"),
    (f"{ISSUE_ID}_ad", "advertisement", None, [3], "savon"),
    (f"{ISSUE_ID}_page1", "unassigned", None, [1], "une"),
    (f"{ISSUE_ID}_page2", "unassigned", None, [2], "titre"),
]


def list_rows(articles):
    return [(row.article_id, row.kind, row.title, row.pages, " ".join(row.text.split())) for row in articles]


def test_every_file_order_gives_the_same_articles(tmp_path):
    write_files(tmp_path, DELIVERY)
    for names in itertools.permutations(DELIVERY):
        articles, outcomes, reasons = read_in_order(tmp_path, names)
        assert (list_rows(articles), set(outcomes.values()), reasons) == (EXPECTED_ROWS, {"read"}, []), names
        assert {(row.publication, row.date, row.status, row.source) for row in articles} == {
            ("cb000000000", datetime.date(1902, 6, 7), "ok", str(tmp_path / "manifest.xml"))
        }


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("build_archive", [build_zip, build_tar])
def test_an_archive_gives_the_same_articles(read_input, build_archive, step):
    members = {f"47/{name}": content for name, content in list(DELIVERY.items())[::step]}
    assert list_rows(read_input({"delivery": build_archive(members)}).articles) == EXPECTED_ROWS


def test_an_issue_gives_the_same_articles_alone_and_inside_its_parent(tmp_path):
    write_files(tmp_path / "paper/47", DELIVERY)
    assert read_path(tmp_path).articles == read_path(tmp_path / "paper/47").articles


def test_the_manifest_references_its_article_map(tmp_path):
    files = {file.name: file for file in list_files(write_files(tmp_path, DELIVERY))}
    expected = {get_grouping_key(file.source) for name, file in files.items() if name != "manifest.xml"}
    assert set(read_mets_references(files["manifest.xml"], ReaderSettings())) == expected


def test_a_missing_article_map_is_a_reject_and_the_pages_are_read(read_input):
    result = read_input({name: content for name, content in DELIVERY.items() if name != "toc/M.xml"})
    assert [(row.kind, row.status, row.year) for row in result.articles] == [("page", "ok", 1902)] * 3
    assert get_reasons(result) == ["article map: the file toc/M.xml is missing, or maps none of the pages"]


def test_a_malformed_article_map_is_rejected_once(read_input):
    result = read_input(DELIVERY | {"toc/M.xml": DELIVERY["toc/M.xml"][:-9]})
    assert (len(result.articles), result.statuses["toc/M.xml"], get_reasons(result)) == (3, "rejected", [])


def test_an_article_map_without_its_manifest_gives_its_articles(read_input):
    result = read_input({name: content for name, content in DELIVERY.items() if name != "manifest.xml"})
    assert (result.texts[f"{ISSUE_ID}_crue"], result.texts["ocr/X1"]) == ("le fleuve monte", "une")


def test_a_double_issue_has_its_first_date(read_input):
    files = build_bnf_delivery("1902/06/07 (A3,N12)-1902/06/08.", "1902/06/07-1902/06/08")
    assert list_rows(read_input(files).articles) == EXPECTED_ROWS


def test_articles_that_cannot_be_joined_are_not_skipped_as_a_copy(read_input):
    result = read_input(ISSUE | {"a.xml": build_mets(["1.xml", "2.xml"])})
    assert "which has no articles" in result.reason
