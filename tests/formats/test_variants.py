"""The same content in other encodings and dialects gives the same articles, or is rejected with a reason."""

import datetime
import itertools
import unicodedata

import pytest

from . import samples
from .samples import ICDAR, ICDAR_METADATA, ISSUE, build_alto_page, build_hocr

TEXT = "Zoë’s café"
HEADER, ROW = "id,date,text\n", f"7,1871-03-24,{TEXT}\n"
TABLE = HEADER + ROW
HOCR = build_hocr(f"<span class='ocr_line'>{TEXT}</span>")

TEXTS = {
    "plain.txt": f"{TEXT}\n",
    "table.csv": TABLE,
    "table.txt": TABLE.replace(",", "\t"),
    "table.jsonl": f'{{"id": 7, "text": "{TEXT}"}}\n',
    "overproof.txt": f"*$*OVERPROOF*$* 7 year 1871 type Article title Post\n{TEXT}||@@||{TEXT}\n",
    "icdar.txt": ICDAR.replace("tbe sea", TEXT).replace("the sea", TEXT),
    "page.html": HOCR,
}
XML = {
    "alto": build_alto_page(TEXT),
    "page": samples.build_page_xml(samples.build_region("r", TEXT)),
    "hocr": HOCR,
}

# A function that serialises the text, and the value of --encoding.
SERIALIZERS = {
    "CRLF": (lambda text: text.replace("\n", "\r\n").encode(), "utf-8"),
    "CR": (lambda text: text.replace("\n", "\r").encode(), "utf-8"),
    "no final newline": (lambda text: text.rstrip().encode(), "utf-8"),
    "blank lines around": (lambda text: f"\n{text}\n\n".encode(), "utf-8"),
    "cp1252": (lambda text: text.encode("cp1252"), "cp1252"),
    "UTF-16 without a BOM": (lambda text: text.encode("utf-16-le"), "utf-16-le"),
    "BOM UTF-8": (lambda text: text.encode("utf-8-sig"), "utf-8"),
    "BOM UTF-8 among cp1252": (lambda text: text.encode("utf-8-sig"), "cp1252"),
    "BOM UTF-16": (lambda text: text.encode("utf-16"), "utf-8"),
    "BOM UTF-16 among cp1252": (lambda text: f"\ufeff{text}".encode("utf-16-be"), "cp1252"),
    "BOM UTF-32": (lambda text: text.encode("utf-32"), "utf-8"),
}


@pytest.mark.parametrize("variant", SERIALIZERS)
def test_text_formats_are_independent_of_encoding_and_newlines(read_input, variant):
    serialize, encoding = SERIALIZERS[variant]
    result = read_input({name: serialize(text) for name, text in TEXTS.items()}, encoding=encoding)
    assert [article.text.strip() for article in result.articles] == [TEXT] * len(TEXTS)


@pytest.mark.parametrize("name", TEXTS)
def test_an_undeclared_encoding_is_rejected_with_the_flag_name(read_input, name):
    assert "--encoding" in read_input({name: TEXTS[name].encode("cp1252")}).reason


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        (None, "utf-8-sig"),
        (None, "utf-16"),
        ("UTF-8", "utf-8-sig"),
        ("utf8", "utf-8"),
        ("Windows-1252", "cp1252"),
        ("UTF-16", "utf-16"),
        ("UTF-16", "utf-16-le"),
        ("UTF-8", "utf-16"),
        ("ISO-8859-1", "utf-8-sig"),
        ("UTF-16", "utf-8-sig"),
        ("UTF-16", "utf-8"),
    ],
)
def test_xml_encoding_comes_from_the_bom_or_else_the_declaration(read_input, declared, encoding):
    prolog = f'<?xml version="1.0" encoding="{declared}"?>\r\n' if declared else ""
    result = read_input({f"{name}.XML": (prolog + xml).encode(encoding) for name, xml in XML.items()})
    assert result.texts == dict.fromkeys(XML, TEXT)


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("iso-8859-1", "cp1252"), ("iso-8859-1", "utf-8-sig"), ("utf-16", "utf-8"), ("hex", "utf-8")],
)
def test_html_with_an_incorrect_charset_is_decoded_as_in_a_browser(read_input, declared, encoding):
    content = HOCR.replace("<head>", f"<head><meta charset='{declared}'>")
    assert read_input({"p.html": content.encode(encoding)}).article.text == TEXT


@pytest.mark.parametrize("name", ["t.csv", "t.TXT"])
@pytest.mark.parametrize(
    "table",
    [
        TABLE.replace(",", ";"),
        TABLE.replace(",", "|"),
        HEADER.upper() + ROW,
        '"id","date","text"\n' + ROW,
        "sep=;\n" + TABLE.replace(",", ";"),
        "Harbour Post, 1871\n\n" + TABLE,
        "# Exported today\n# from the catalogue\n" + TABLE.replace(",", "\t"),
        HEADER + ",,\n" + ROW + "\n",
        TABLE.replace("\n", ",\n"),
        TABLE.replace("1871-03-24", "24.03.1871"),
        TABLE.replace("1871-03-24", "3/24/1871 0:00"),
        TABLE.replace("1871-03-24", '"March 24, 1871"'),
    ],
)
def test_a_table_reads_the_same_in_any_dialect(read_input, name, table):
    result = read_input({name: table})
    assert (result.texts, result.article.date) == ({"7": TEXT}, datetime.date(1871, 3, 24))
    assert not result.rejected_records


def test_a_blank_line_between_the_bom_and_the_declaration_is_ignored(read_input):
    assert read_input({"p.xml": f"\ufeff\r\n<?xml version='1.0'?>{XML['page']}"}).article.text == TEXT


def test_icdar_metadata_saved_by_a_spreadsheet_gives_the_year(read_input):
    table = ICDAR_METADATA.replace(";", "\t").encode("utf-16")
    assert read_input({"eng_periodical/1.txt": ICDAR, "metadata.csv": table}).article.year == 1888


def test_decomposed_accents_in_a_title_give_the_same_ids(read_input):
    mets_xml = unicodedata.normalize("NFD", ISSUE["mets.xml"].replace("Harbour", "Zürich"))
    result = read_input(ISSUE | {"mets.xml": mets_xml})
    assert {article.issue_id for article in result.articles} == {"the-zürich-post_1871-03-04"}


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("t.csv", "", "empty file"),
        ("t.json", '[{"id": 1, "text": "a"}]', "JSON array"),
        ("t.jsonl", '[\n{"id": 1, "text": "a"},\n{"id": 2, "text": "b"}\n]', "JSON array"),
        ("t.csv", "id,text\n1,padded\0\0\n", "NUL"),
        ("t.txt", b"\xef\xbb\xbfcaf\xe9", "byte order mark"),
        (
            "p.xml",
            samples.build_alto("<ComposedBlock>" * 2000 + "</ComposedBlock>" * 2000),
            "nested too deeply",
        ),
        ("p.xml", "<alto xmlns='&#xD800;'/>", "malformed XML"),
        ("t.txt", '# ocraudit transcription\n# article: "\\ud800"\n# issued: 0\n\ntext', "'article:' line"),
        ("p.html", "<!-- class='ocr_page' -->", "no elements"),
    ],
    ids=itertools.count(),
)
def test_an_unreadable_file_is_rejected_with_a_reason(read_input, name, content, reason):
    result = read_input({name: content})
    assert not result.articles
    assert reason in (result.rejected_records[0].reason if result.rejected_records else result.reason)
