import datetime
import gzip

import pytest

from ocraudit.core.errors import AmbiguousInputError
from ocraudit.formats.naming import get_grouping_key, get_pairing_name, get_stem, is_marked_truth

from .samples import (
    ALTO2TXT_METADATA,
    ICDAR,
    ICDAR_METADATA,
    build_alto_page,
    build_tar,
    build_zip,
)

PAGE = build_alto_page("text")


@pytest.mark.parametrize("content", ["one\ntwo", "one\r\ntwo\r\n", "\ufeffone\ntwo\n", "one\rtwo"])
def test_text_is_independent_of_bom_and_newline_style(read_input, content):
    assert read_input({"a.TXT": content}).article.text == "one\ntwo"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_text_in_another_encoding_needs_the_flag(read_input, encoding):
    files = {"a.txt": ("été" if encoding == "cp1252" else "summer").encode(encoding)}
    assert "--encoding" in read_input(files).reason
    assert read_input(files, encoding=encoding).article.text in ("été", "summer")


@pytest.mark.parametrize("text", ["<he ship sailed", "<b> noise </i>", "a,b\n1,2\n", "GIF89a", ""])
def test_a_txt_file_is_text_whatever_its_ocr_noise_looks_like(read_input, text):
    assert read_input({"a.txt": text}).article.text == text.strip()


@pytest.mark.parametrize("name", ["page", "page.txt", "page.jpg.dat"])
def test_xml_is_detected_by_content(read_input, name):
    assert read_input({name: PAGE}).article.text == "text"


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.txt", PAGE[:-9], "malformed XML"),
        ("a.txt", "<?xml version='1.0'?><al", "malformed XML"),
        ("a.xml", "just words", "malformed XML"),
        ("a.xml", "<config><a></config>", "malformed XML"),
        ("a.xml", "", "empty file"),
        ("a.xml", f"<response>{PAGE}</response>", "OCR wrapped in <response>"),
        ("a.xlsx", build_zip({"xl/workbook.xml": "<workbook/>"}), "save it as CSV"),
        ("a_metadata.xml", ALTO2TXT_METADATA, ".txt is missing"),
    ],
)
def test_an_unusable_file_is_rejected_and_reading_continues(read_input, name, content, reason):
    result = read_input({name: content, "z.txt": "next"})
    assert reason in result.reason
    assert result.texts == {"z": "next"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (".DS_Store", "x"),
        ("._a.txt", "x"),
        ("__MACOSX/a.xml", "x"),
        ("README.txt", "x"),
        ("TITLE_README.txt", "x"),
        ("LICENSE.txt", "x"),
        ("manifest-md5.txt", "x"),
        ("scan", b"\x89PNG\r\n\x1a\n"),
        ("CHANGELOG.md", "x"),
        ("settings.xml", "<config/>"),
    ],
)
def test_system_and_metadata_files_are_not_text(read_input, name, content):
    result = read_input({name: content})
    assert (result.statuses, result.articles) == ({name: "not_text"}, [])


@pytest.mark.parametrize("name", ["liquor_license.txt", "licensed_victuallers.txt", "breadmen.txt"])
def test_an_article_named_like_a_metadata_file_is_read(read_input, name):
    assert read_input({name: "text"}).article.text == "text"


def test_the_text_copy_of_a_page_is_skipped_but_its_truth_is_read(read_input):
    result = read_input({"a.txt": b"\xff", "a.alto.xml": PAGE, "a.gt.txt": "truth"})
    assert result.texts == {"a.alto": "text", "a.gt": "truth"}
    assert result.statuses["a.txt"] == "not_text"
    assert {article.name for article in result.articles} == {"a"}


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("page", "copies"),
    [
        ("alto/1.xml", ["txt/1.txt", "text/1.txt"]),
        ("ALTO/1871/1.xml", ["FullText/1871/1.txt"]),
        ("1.xml", ["txt/1.txt"]),
    ],
)
def test_a_text_copy_is_matched_across_format_directories(read_input, page, copies, step):
    files = [(page, PAGE), ("gt/1.txt", "truth"), *((copy, "text") for copy in copies)]
    result = read_input({"d.tar": build_tar(dict(files[::step]))})
    assert result.texts == {f"d/{page[:-4]}": "text", "d/gt/1": "truth"}
    assert {get_grouping_key(f"/in/{copy}") for copy in copies} == {get_grouping_key(f"/in/{page}")}


def test_texts_in_two_format_directories_are_both_read(read_input):
    assert read_input({"ocr/1.txt": "tbe", "text/1.txt": "the"}).texts == {"ocr/1": "tbe", "text/1": "the"}


@pytest.mark.parametrize("step", [1, -1])
def test_alto2txt_text_is_read_with_its_metadata(read_input, step):
    files = [("art1.txt", "Buy rope\n"), ("art1_metadata.xml", ALTO2TXT_METADATA)]
    article = read_input({"d.tar": build_tar(dict(files[::step]))}).article
    assert (article.article_id, article.text, article.title) == ("d/art1", "Buy rope", "ROPE.")
    assert (article.publication, article.date) == ("The Harbour Post", datetime.date(1871, 3, 4))
    assert (article.kind, article.engine_confidence) == ("advertisement", 0.8125)
    assert article.issue_id == "0001234_1871-03-04"


def test_tables_stream_from_compressed_members_past_the_file_limit(read_input):
    table = "id,text\n" + "".join(f"{index},{'word ' * 200}\n" for index in range(1500))
    result = read_input(
        {"d.tar": build_tar({"t.csv.gz": gzip.compress(table.encode())})}, limits={"file_mb": 1}
    )
    assert (len(result.articles), result.outcomes["d.tar!t.csv.gz"].format) == (1500, "csv")


@pytest.mark.parametrize("step", [1, -1])
def test_icdar_years_come_from_the_metadata_wherever_it_is_in_the_archive(read_input, step):
    files = [("set/eng_periodical/1.txt", ICDAR), ("set/meta.csv", ICDAR_METADATA)]
    result = read_input({"d.zip": build_zip(dict(files[::step]))})
    assert (result.article.year, result.statuses["d.zip!set/meta.csv"]) == (1888, "not_text")


def test_an_ambiguous_member_raises_an_error_that_names_it(read_input):
    with pytest.raises(AmbiguousInputError, match=r"d\.zip!t\.csv"):
        read_input({"d.zip": build_zip({"t.csv": "text,date\nsome words,01/02/1900\n"})})


def test_an_overlong_article_is_a_rejected_record(read_input):
    result = read_input({"a.txt": "123456", "b.txt": "12345"}, limits={"text_chars": 5})
    assert result.texts == {"b": "12345"}
    assert ["reading.limits.text_chars" in record.reason for record in result.rejected_records] == [True]


@pytest.mark.parametrize(
    ("truth", "ocr", "pairing_name"),
    [
        ("a.gt.txt", "a.some-ocr.txt", "a"),
        ("d/x.gt.page.xml", "d/x.ocr.tesseract.alto.xml", "d/x"),
        ("x.gt.page.xml", "x.ocrd-tess.ocr.page.xml", "x"),
        ("p_GT.txt", "p_ocr.txt.gz", "p"),
        ("vol.1.truth.txt", "vol.1.txt", "vol.1"),
        ("x.gt.txt", "x_djvu.txt", "x"),
        ("x.gt.txt", "x_abbyy.gz", "x"),
        ("x.gt.txt", "x_chocr.html.gz", "x"),
        ("x_gt.txt", "x_alto.xml", "x"),
        ("x.gt.txt", "x.tif.txt", "x"),
        ("x.tif.gt.txt", "x.nrm.pred.txt", "x"),
        ("x.gt.txt", "x.png.tesseract.hocr", "x"),
        ("x.gt.txt", "x.pdf.ocr.json", "x"),
        ("x.gt.txt", "xoutput-1-to-1.json", "x"),
        ("front_page.gt.txt", "front_page.txt", "front_page"),
        ("seq-1/ocr.gt.txt", "seq-1/ocr.xml", "seq-1/ocr"),
        ("run.gt/the_truth_of_it-gt.txt", "run.gt/the_truth_of_it.txt", "run.gt/the_truth_of_it"),
    ],
)
def test_truth_and_ocr_share_a_name_without_their_markers(truth, ocr, pairing_name):
    assert get_pairing_name(get_stem(truth)) == get_pairing_name(get_stem(ocr)) == pairing_name
    assert (is_marked_truth(truth), is_marked_truth(ocr)) == (True, False)


def test_only_related_files_share_a_grouping_key():
    assert (
        len({get_grouping_key(f"s3://b/d/{name}") for name in ("a.xml", "a.txt.gz", "a_metadata.xml")}) == 1
    )
    assert len({get_grouping_key(path) for path in ("/d/vol.1.txt", "/d/vol.2.txt", "/e/vol.1.txt")}) == 3


@pytest.mark.parametrize(
    "text",
    [
        "\tThe date, text, and title\nwere, all, wrong",
        "Title, text, date\nare all lost",
        "PAR1 x",
        "Sermons\nDate\tText\nare to be sent in\nby Friday",
        "He lost the\ntitle,text\nand all",
    ],
)
def test_prose_that_contains_column_names_is_read_as_text(read_input, text):
    assert read_input({"a.txt": text}).article.text == text


@pytest.mark.parametrize(
    "table", ["id;text;truth\n1;tbe;the\n", '{"id": 1, "text": "tbe", "truth": "the"}\n']
)
def test_a_table_saved_as_txt_is_read_as_a_table(read_input, table):
    article = read_input({"a.txt": table}).article
    assert (article.text, article.truth) == ("tbe", "the")
