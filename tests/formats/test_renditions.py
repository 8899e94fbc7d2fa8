"""A page that is present in several formats gives one row, and different pages with one name give one each."""

import gzip
import itertools
import random
import string

import pytest

import ocraudit
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import archives
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article

from . import samples
from .engine_samples import build_abbyy, build_djvu, build_pdf
from .samples import ISSUE, ISSUE_TEXTS, build_tar, build_zip, write_files

FERRY = ["The ferry left the harbour at dawn", "with forty passengers and the mail"]
COUNCIL = ["The council met on Monday evening", "and the mayor read a long letter"]
ISSUE_PAGES = ["Harbour Post\nA storm rose\nBuy rope", "and fell"]
CORRUPT_PDF = "%PDF-1.7\nrejected if it is opened"


def build_hocr(lines):
    return samples.build_hocr("".join(f"<span class='ocr_line'>{line}</span>" for line in lines))


BUILDERS = {
    "alto": lambda lines: samples.build_alto_page(*lines),
    "page": lambda lines: samples.build_page_xml(samples.build_region("r", *lines)),
    "hocr": build_hocr,
    "pdf": lambda lines: build_pdf("\n".join(lines)),
    "markdown": lambda lines: "# " + "\n".join(lines),
    "text": "\n".join,
}
"""In order of richness."""
LAYOUTS = {
    "side by side": ["1.alto.xml", "1.page.xml", "1.hocr", "1.pdf", "1.md", "1.tif.txt"],
    "directories": ["ALTO/1.xml", "page/1.xml", "hocr/1.html", "pdf/1.pdf", "md/1.md", "txt/1.txt"],
}


def get_read_formats(result):
    return sorted(outcome.format for outcome in result.outcomes.values() if outcome.outcome == "read")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(25))
def test_the_richest_format_is_read_in_any_order_and_container(tmp_path, layout, seed):
    rng, names = random.Random(seed), dict(zip(BUILDERS, LAYOUTS[layout], strict=True))
    formats = rng.sample(list(BUILDERS), rng.randint(2, len(BUILDERS)))
    files = {names[name]: BUILDERS[name](FERRY) for name in formats}
    richest = min(formats, key=list(BUILDERS).index)
    for name, build_archive in {"d.tar": build_tar, "d.zip": build_zip}.items():
        result = samples.read_path(write_files(tmp_path, {name: build_archive(files)}) / name)
        assert get_read_formats(result) == [richest]
        assert list(result.statuses.values()).count("not_text") == len(formats) - 1
        assert list(result.texts.values()) == [" ".join(FERRY)]
    listed_files = samples.list_files(write_files(tmp_path / "in", files))
    rng.shuffle(listed_files)
    events = parse_files(listed_files, ReaderSettings())
    sources = [event.source for event in events if isinstance(event, Article)]
    assert sources == [str(tmp_path / "in" / names[richest])]


@pytest.mark.parametrize(("richer", "other"), list(itertools.combinations(BUILDERS, 2)))
def test_different_pages_that_share_a_name_are_both_read(read_input, richer, other):
    names = dict(zip(BUILDERS, LAYOUTS["directories"], strict=True))
    # A PDF is a copy by its name alone.
    other_name = "other/1.pdf" if other == "pdf" else names[other]
    result = read_input({names[richer]: BUILDERS[richer](FERRY), other_name: BUILDERS[other](COUNCIL)})
    assert sorted(result.texts.values()) == [" ".join(COUNCIL), " ".join(FERRY)]


@pytest.mark.parametrize("seed", range(20))
def test_a_copy_is_recognised_with_errors_and_in_another_line_order(read_input, seed):
    rng = random.Random(seed)
    words = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 9))) for _ in range(60)]
    page, other_page = ([" ".join(rng.choices(words, k=7)) for _ in range(80)] for _ in range(2))
    copy = "\n".join(rng.sample(page, len(page)))
    copy = "".join("x" if rng.random() < 0.05 else character for character in copy)
    files = {"1.xml": BUILDERS["alto"](page), "1.txt": copy, "txt/1.txt": "\n".join(other_page)}
    assert read_input(files).statuses == {"1.xml": "read", "1.txt": "not_text", "txt/1.txt": "read"}


def test_a_text_that_has_more_than_the_page_is_read(read_input):
    result = read_input({"1.xml": BUILDERS["alto"](FERRY), "1.txt": "\n".join(FERRY + COUNCIL)})
    assert result.statuses["1.txt"] == "read"


@pytest.mark.parametrize("page", ["<alto><Layout>", samples.build_alto()], ids=["malformed", "blank"])
def test_an_unusable_page_does_not_replace_its_pdf(read_input, page):
    result = read_input({"1.xml": page, "1.pdf": BUILDERS["pdf"](FERRY), "1.txt": "\n".join(FERRY)})
    assert (result.statuses["1.pdf"], result.statuses["1.txt"]) == ("read", "not_text")


def test_a_scan_does_not_replace_its_text(read_input):
    assert read_input({"1.pdf": build_pdf(""), "1.txt": "ferry"}).texts == {"1": "ferry"}


@pytest.mark.parametrize("step", [1, -1])
def test_an_internet_archive_item_is_read_once(read_input, step):
    files = {
        "x.pdf": CORRUPT_PDF,
        "x_text.pdf": CORRUPT_PDF,
        "x.djvu": b"AT&TFORM",
        "x.epub": build_zip({"1.html": build_hocr(FERRY)}),
        "x_daisy.zip": build_zip({"x.xml": "<dtbook><p>The ferry</p></dtbook>"}),
        "x_chocr.html.gz": gzip.compress(build_hocr(FERRY).encode()),
        "x_djvu.txt": "\n".join(FERRY),
        "x_hocr.html": build_hocr(FERRY),
        "x_hocr_searchtext.txt.gz": gzip.compress(" ".join(FERRY).encode()),
        "x_meta.xml": "<metadata><title>Post</title></metadata>",
    }
    result = read_input({"x.tar": build_tar(dict(list(files.items())[::step]))})
    assert result.texts == {"x/x_hocr": " ".join(FERRY)}
    assert "rejected" not in result.statuses.values()


def test_an_item_with_several_pages_gives_a_row_for_each_from_its_abbyy_xml(read_input):
    pages = ["\n".join(FERRY), "\n".join(COUNCIL)]
    files = {
        "post.1871_abbyy.gz": gzip.compress(samples.to_bytes(build_abbyy(*pages))),
        "post.1871_djvu.xml": build_djvu(*pages),
        "post.1871_djvu.txt": "\n\n".join(pages),
        "post.1871.pdf": build_pdf(*pages),
        "post.1871.pdf_meta.txt": "content-length: 9",
    }
    expected = {"post.1871_abbyy_page1": " ".join(FERRY), "post.1871_abbyy_page2": " ".join(COUNCIL)}
    assert read_input(files).texts == expected


def test_two_texts_of_an_internet_archive_item_are_read_once(read_input):
    files = {"x_djvu.txt": "\n".join(FERRY), "x_hocr_searchtext.txt": " ".join(FERRY), "x.djvu": "AT&TFORM"}
    assert list(read_input(files).statuses.values()).count("not_text") == 2


@pytest.mark.parametrize(
    ("mets_name", "pdf_name"),
    [
        ("d/mets.xml", "d/d.pdf"),
        ("d/mets.xml", "d/issue.pdf"),
        ("d/mets.xml", "d.pdf"),
        ("d/mets.xml", "d/pdf/1.pdf"),
        ("d/1871-METS.xml", "d/1871.pdf"),
        ("d/1871.xml", "d/1871.pdf"),
    ],
)
@pytest.mark.parametrize("container", ["directory", "zip", "tar", "long tar"])
def test_a_pdf_named_after_an_issue_is_not_opened(read_input, monkeypatch, container, mets_name, pdf_name):
    files = {pdf_name: CORRUPT_PDF, "d/1.xml": ISSUE["1.xml"], "d/2.xml": ISSUE["2.xml"]}
    files[mets_name] = ISSUE["mets.xml"]
    if container == "long tar":
        monkeypatch.setattr(archives, "MAX_POSTPONED_MB", 0)
    if container != "directory":
        files = {"packed": (build_zip if container == "zip" else build_tar)(files)}
    result = read_input(files)
    assert result.texts == ISSUE_TEXTS
    assert "rejected" not in result.statuses.values()


def test_other_files_beside_a_mets_are_copies_only_if_their_text_agrees(read_input):
    files = {
        "complete.pdf": build_pdf(*ISSUE_PAGES),
        "first-page.txt": ISSUE_PAGES[0],
        "supplement.pdf": BUILDERS["pdf"](FERRY),
        "blank.txt": "",
    }
    assert read_input(ISSUE | files).texts == ISSUE_TEXTS | {"supplement": " ".join(FERRY), "blank": ""}


def test_the_page_that_a_mets_references_wins_over_a_richer_format(read_input):
    files = {"alto/1.xml": BUILDERS["alto"](FERRY), "page/1.xml": BUILDERS["page"](FERRY)}
    result = read_input(files | {"mets.xml": samples.build_mets(["page/1.xml"])})
    assert get_read_formats(result) == ["mets", "page"]
    assert result.outcomes["alto/1.xml"].reason.endswith("/page/1.xml")


def test_an_issue_gives_the_same_rows_alone_and_inside_its_parent(tmp_path):
    files = ISSUE | {"all.pdf": build_pdf(*ISSUE_PAGES), "txt/2.txt": "and fell"}
    write_files(tmp_path / "ocr/1871", files)
    for path in (tmp_path, tmp_path / "ocr", tmp_path / "ocr/1871"):
        assert {article.article_id: article.text for article in ocraudit.read(path)} == ISSUE_TEXTS


def test_truth_pairs_with_whichever_format_is_read(tmp_path):
    files = {"in/alto/1.xml": BUILDERS["alto"](FERRY), "in/txt/1.txt": "\n".join(FERRY)}
    write_files(
        tmp_path, files | {"gt/page/1.xml": BUILDERS["page"](COUNCIL), "gt/1.txt": "\n".join(COUNCIL)}
    )
    [article] = ocraudit.read(tmp_path / "in", tmp_path / "gt")
    assert (article.text, article.truth) == (" ".join(FERRY), " ".join(COUNCIL))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("The ferry left.\n\f[OCR skipped on page(s) 2-5]", ["The ferry left."]),
        ("[OCR skipped on page(s) 1]\fThe ferry left.\n", ["The ferry left."]),
        ("Estimating resolution as 312\r\nThe ferry left.", ["The ferry left."]),
        ("It was an Empty page!! he said", ["It was an Empty page!! he said"]),
        ("[OCR skipped on page(s) 1-9]  \n", []),
        ("Tesseract Open Source OCR Engine v4.1.1 with Leptonica\nPage 1\nEmpty page!!\n", []),
    ],
)
def test_tool_messages_are_not_ocr(read_input, content, expected):
    assert list(read_input({"a.txt": content}).texts.values()) == expected
