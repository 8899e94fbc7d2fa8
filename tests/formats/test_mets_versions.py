"""A METS that lists several files for a page, or files that are not pages."""

import itertools
import random

import pytest

import ocraudit

from .mets_samples import build_workspace, read_in_order
from .samples import (
    ISSUE_ID,
    build_alto_page,
    build_div,
    build_mets,
    build_tar,
    get_reasons,
    write_files,
)

WORKSPACE = build_workspace(
    {
        "OCR-D-GT-SEG-LINE": ["", ""],
        "OCR-D-GT-PAGE": ["the ferry", None],
        "OCR-D-SEG-LINE": ["", ""],
        "OCR-D-OCR-TESS": ["tbe fcrry", "ropc"],
        "OCR-D-OCR-CALAMARI": ["tbe ferry", "rope"],
        "OCR-D-SEG-REPAIR": ["", ""],
        "OCR-D-EVAL": ["CER 0.1", None],
    }
)


def list_pairs(articles):
    return [(article.text, article.truth) for article in articles]


def test_a_workspace_gives_its_final_stage_and_its_truth_in_any_file_order(tmp_path):
    write_files(tmp_path, WORKSPACE)
    expected_read = {
        "mets.xml",
        "OCR-D-GT-PAGE/OCR-D-GT-PAGE_0001.xml",
        *(n for n in WORKSPACE if "CALAMARI" in n),
    }
    for seed in range(30):
        names = random.Random(seed).sample(list(WORKSPACE), len(WORKSPACE))
        articles, outcomes, reasons = read_in_order(tmp_path, names)
        assert (list_pairs(articles), reasons) == ([("tbe ferry", "the ferry"), ("rope", None)], [])
        assert outcomes == {name: "read" if name in expected_read else "not_text" for name in names}
    assert [article.article_id for article in articles] == [f"{ISSUE_ID}_page1", f"{ISSUE_ID}_page2"]


def test_a_file_group_given_as_truth_is_paired_by_the_mets_page(tmp_path):
    write_files(tmp_path, WORKSPACE)
    articles = ocraudit.read(tmp_path, truth=tmp_path / "OCR-D-GT-PAGE")
    assert list_pairs(articles) == [("tbe ferry", "the ferry"), ("rope", None)]


def test_a_workspace_given_as_truth_never_supplies_its_ocr(tmp_path):
    write_files(tmp_path / "truth", WORKSPACE)
    write_files(tmp_path / "ocr", build_workspace({"OCR-D-OCR": ["one", "two"]}))
    assert list_pairs(ocraudit.read(tmp_path / "ocr", tmp_path / "truth")) == [
        ("one", "the ferry"),
        ("two", None),
    ]


def test_a_workspace_of_ground_truth_is_truth_and_never_ocr(tmp_path):
    files = build_workspace(
        {"OCR-D-GT-SEG-PAGE": [""], "OCR-D-GT-SEG-LINE": ["the sea"], "OCR-D-GT-SEG-BLOCK": [""]}
    )
    articles, _, [reason] = read_in_order(write_files(tmp_path / "truth", files), list(files))
    assert (articles, "--truth" in reason) == ([], True)
    write_files(tmp_path / "ocr", build_workspace({"OCR-D-OCR": ["tbe sea"]}))
    assert list_pairs(ocraudit.read(tmp_path / "ocr", tmp_path / "truth")) == [("tbe sea", "the sea")]


@pytest.mark.parametrize(
    ("groups", "expected"),
    [
        ({"FULLTEXT": ["old"], "OCR-D-OCR": ["new"]}, [("new", "ok")]),
        ({"OCR-D-COR-ASV": ["corrected"], "OCR-D-OCR": ["raw"]}, [("corrected", "ok")]),
        ({"OCR-D-BIN": [""], "OCR-D-SEG-TESS": ["words"]}, [("words", "ok")]),
        ({"OCR-D-OCR": ["words"], "OCR-D-FONT": [""]}, [("words", "ok")]),
        ({"OCR-D-OCR-A": ["a", "a"], "OCR-D-OCR-B": ["b", ""]}, [("b", "ok"), ("", "ok")]),
        ({"OCR-D-SEG": ["", ""], "OCR-D-OCR": ["a", None]}, [("a", "ok"), ("", "incomplete")]),
    ],
    ids=["library OCR", "correction", "text in a layout group", "no text", "blank page", "not recognised"],
)
def test_the_final_stage_is_the_last_group_with_text(read_input, groups, expected):
    assert [(row.text, row.status) for row in read_input(build_workspace(groups)).articles] == expected


def test_an_earlier_stage_replaces_an_absent_group_but_not_an_absent_page(tmp_path):
    files = build_workspace({"OCR-D-OCR-A": ["a1", "a2"], "OCR-D-OCR-B": ["b1", "b2"]})
    names = list(files)
    articles, _, reasons = read_in_order(write_files(tmp_path, files), names[:-2])
    assert ([row.text for row in articles], reasons) == (["a1", "a2"], [])
    articles, _, reasons = read_in_order(tmp_path, names[:-1])
    assert [(row.text, row.status) for row in articles] == [("b1", "ok"), ("", "incomplete")]
    assert reasons == ["page 2: the file OCR-D-OCR-B/OCR-D-OCR-B_0002.xml is missing"]


def test_a_workspace_is_read_by_page_although_its_mets_links_an_article_to_the_page(read_input):
    logical = f'<structMap TYPE="LOGICAL"><div>{build_div("article", "x")}</div></structMap>'
    logical += '<structLink><smLink xlink:from="x" xlink:to="P1"/></structLink>'
    article = read_input(build_workspace({"OCR-D-GT": ["the"], "OCR-D-OCR": ["tbe"]}, logical)).article
    assert (article.kind, article.text, article.truth) == ("page", "tbe", "the")


def test_alto_is_preferred_to_another_listed_format(read_input):
    result = read_input(build_workspace({"ALTO": ["alto"], "PAGEXML": ["page"]}))
    assert (result.article.text, result.statuses["PAGEXML/PAGEXML_0001.xml"]) == ("alto", "not_text")


def test_the_targets_of_a_microfilm_reel_are_not_text_in_any_file_order(tmp_path):
    reel = build_mets(["./0001.xml", "./0002.xml"], attributes='TYPE="urn:x:ndnp:mets:microfilmReel"')
    files = {"reel.xml": reel, "reel_1.xml": reel, "0001.xml": build_alto_page("START OF REEL")}
    write_files(tmp_path, files)
    for names in itertools.permutations(files):
        assert read_in_order(tmp_path, names) == ([], dict.fromkeys(files, "not_text"), [])


def test_a_target_among_the_pages_of_an_issue_is_not_text(read_input):
    mets_xml = build_mets(["1.xml", "2.xml"]).replace('TYPE="page"', 'TYPE="np:target"', 1)
    result = read_input(
        {"1.xml": build_alto_page("TARGET"), "2.xml": build_alto_page("news"), "m.xml": mets_xml}
    )
    assert (result.article.text, result.outcomes["1.xml"].reason) == ("news", "microfilm target")


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("names", [["a/x.xml"], ["b/y.xml"], ["a/x.xml", "b/y.xml"]])
def test_a_page_is_read_once_from_any_of_its_locations(read_input, names, step):
    locations = "".join(f'<FLocat xlink:href="{href}"/>' for href in ("urn:x:17", "a/x.xml", "b/y.xml"))
    files = {"m.xml": build_mets(["@"]).replace('<FLocat xlink:href="@"/>', locations)}
    files |= dict.fromkeys(names, build_alto_page("text"))
    result = read_input({"d.tar": build_tar(dict(list(files.items())[::step]))})
    assert (result.texts, get_reasons(result)) == ({f"{ISSUE_ID}_page1": "text"}, [])
