"""The variants of ABBYY XML, DjVu XML and Tesseract's TSV."""

import csv
import io
import re

import pytest
from lxml import etree

from .engine_samples import (
    ABBYY_NAMESPACE,
    TSV_HEADER,
    build_abbyy,
    build_abbyy_page,
    build_djvu_document,
    build_tsv,
)
from .samples import read_path


def build_characters(text, attributes=""):
    return "".join(f"<charParams {attributes}>{char}</charParams>" for char in text)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "<formatting>The fer</formatting>\n <formatting bold='1'>ry </formatting><formatting>left</formatting>",
            "The ferry left",
        ),
        ("<formatting>a</formatting><formatting> </formatting><formatting>b</formatting>", "a b"),
        (f"<formatting>\n  {build_characters('a b').replace('><', '>\n  <')}\n</formatting>", "a b"),
        (build_characters("l'", "wordStart='0'") + build_characters("a", "wordStart='1'"), "l'a"),
        (build_characters("a") + "<charParams isTab='1'/>" + build_characters("b"), "a b"),
        (
            "<formatting><wordRecVariants><wordRecVariant><variantText>x<charParams>x</charParams></variantText>"
            "</wordRecVariant></wordRecVariants><charParams>\n <charRecVariants><charRecVariant>y</charRecVariant>"
            "</charRecVariants>a\n</charParams><charParams>b</charParams></formatting>",
            "ab",
        ),
    ],
    ids=["runs", "space run", "indented", "wordStart", "tab", "recognition variants"],
)
def test_an_abbyy_page_root_gives_the_text_of_its_line(read_input, line, expected):
    assert read_input({"p.xml": build_abbyy_page(line)}).article.text == expected


def test_abbyy_tables_and_blocks_keep_their_order(read_input):
    cell = "<cell><text><par><line><formatting>{}</formatting></line></par></text></cell>"
    table = f"<block blockType='Table' id='t'><row>{cell.format('b')}{cell.format('c')}</row></block>"
    page = build_abbyy_page("a").replace("</page>", f"<block blockType='Picture'/>{table}</page>")
    article = read_input({"p.xml": page}).article
    assert (article.text, article.regions) == ("a\n\nb\nc", ["1:block_1", "1:t"])


def test_abbyy_may_have_a_namespace_prefix(read_input):
    content = re.sub(r"<(/?)", r"<\1fr:", build_abbyy("a b")).replace("xmlns=", "xmlns:fr=")
    assert read_input({"p.xml": content}).article.text == "a b"


def test_an_abbyy_word_has_the_mean_of_its_known_confidences(read_input):
    values = {"a": 100, "b": 60, "c": -1, "d": 255, " ": 0, "e": 1}
    line = "".join(build_characters(char, f"charConfidence='{value}'") for char, value in values.items())
    assert read_input({"p.xml": build_abbyy_page(line)}).article.engine_confidence == pytest.approx(
        (0.8 + 0.01) / 2
    )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *[("FrenchStandard", "fr"), ("OldGerman", "de"), ("GermanNewSpelling", "de"), ("ChinesePRC", "zh")],
        *[
            ("RussianOldSpelling", "ru"),
            ("Dutch", "nl"),
            ("Farsi", "fa"),
            ("sv-SE", "sv"),
            ("Digits", None),
            ("", None),
        ],
    ],
)
def test_abbyy_language_names_become_codes(read_input, name, expected):
    page = build_abbyy_page(
        f"<formatting lang='{name}'>a b </formatting><formatting lang='Digits'>1 2 3</formatting>"
    )
    assert read_input({"p.xml": page}).article.language == expected


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (f"<document xmlns='{ABBYY_NAMESPACE}'/>", "without a page"),
        ("<page resolution='300'><word>lost</word></page>", "outside line elements"),
        ("<!DOCTYPE page [<!ENTITY a 'b'>]>" + build_abbyy_page("&a;"), "entities"),
    ],
)
def test_abbyy_that_cannot_be_read_is_rejected(read_input, content, reason):
    assert reason in read_input({"p.xml": content}).reason


def test_lausanne_has_the_letters_and_the_metadata_of_its_source(data):
    directory = data / "collections/lausanne-abbyy"
    source_text = "".join(
        "".join(etree.parse(path).getroot().itertext()) for path in directory.rglob("*.xml")
    )
    result = read_path(directory)
    assert sorted(article.pages for article in result.articles) == [[1], [2], [3], [4]]
    # The masthead has this date. The path has 1 January.
    metadata = {(article.publication, str(article.date), article.language) for article in result.articles}
    assert metadata == {("Courrier du Léman", "1883-01-03", "fr")}
    assert "rejected" not in result.statuses.values()
    letter_count = sum(char.isalpha() for article in result.articles for char in article.text)
    assert letter_count == sum(map(str.isalpha, source_text))


@pytest.mark.parametrize(
    "layer",
    [
        "a b\ncd",
        "<PAGECOLUMN><REGION>a b\ncd</REGION></PAGECOLUMN>",
        "<LINE>a b</LINE><LINE>cd</LINE>",
        "<PARAGRAPH>\n <LINE>\n  <WORD>a </WORD>\n  <WORD>b</WORD>\n </LINE>\n <WORD>cd</WORD></PARAGRAPH>",
        "<LINE>a b</LINE><LINE><WORD>\n <CHARACTER>c</CHARACTER>\n <CHARACTER>d</CHARACTER></WORD></LINE>",
    ],
    ids=["page", "region", "line", "word", "character"],
)
def test_djvu_text_may_be_at_any_level(read_input, layer):
    assert read_input({"p.xml": build_djvu_document(layer)}).article.text == "a b\ncd"


def test_djvu_without_a_text_layer_is_not_text(read_input):
    content = build_djvu_document("").replace("<HIDDENTEXT></HIDDENTEXT>", "")
    assert read_input({"p.xml": content}).statuses == {"p.xml": "not_text"}


TSV_TEXT = 'The "ferry" left, "at\ndawn" NA 1e5'
TSV = build_tsv(TSV_TEXT)


def save_as_spreadsheet(has_index=False, **dialect):
    output = io.StringIO()
    rows = (line.split("\t") for line in TSV.splitlines())
    csv.writer(output, **dialect).writerows([index or ""] * has_index + row for index, row in enumerate(rows))
    return output.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        TSV.removeprefix(TSV_HEADER),
        TSV.replace("\t\n", "\n"),
        "Warning: Invalid resolution 0 dpi.\n\n" + TSV + "\n",
        "".join(line for line in TSV.splitlines(keepends=True) if line[0] not in "14"),
        "\n".join("\t".join(line.split("\t")[::-1]) for line in TSV.replace("_num", " Num").splitlines()),
        save_as_spreadsheet(has_index=True),
        save_as_spreadsheet(delimiter="\t"),
        save_as_spreadsheet(delimiter=";", quoting=csv.QUOTE_ALL).replace("75.0", "75,0"),
    ],
    ids=["no header", "trimmed", "message", "only words", "other header", "pandas", "escaped", "semicolons"],
)
def test_tsv_reads_the_same_in_any_dialect(read_input, content):
    article = read_input({"p.tsv": content}).article
    assert (article.text, article.engine_confidence) == (TSV_TEXT, 0.75)


def test_concatenated_tsv_files_are_separate_pages(read_input):
    assert read_input({"p.tsv": build_tsv("a") + build_tsv("b")}).texts == {"p_page1": "a", "p_page2": "b"}


def test_a_tsv_confidence_below_one_is_still_a_percentage(read_input):
    assert read_input({"p.tsv": TSV.replace("75.0", "0.5")}).article.engine_confidence == pytest.approx(0.005)


def test_tsv_words_of_several_images_are_not_mixed(read_input):
    content = build_tsv("a") + build_tsv("b").splitlines()[-1]
    assert "line 5 repeats the position" in read_input({"p.tsv": content}).reason
