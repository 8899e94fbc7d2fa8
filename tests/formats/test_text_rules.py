"""The text rules give the same result for every format."""

import json
import os
import random
import subprocess
import sys

import pytest

from ocraudit import compare
from ocraudit.cli import main
from ocraudit.core.settings import LimitSettings, ReaderSettings
from ocraudit.core.text import normalize_text
from ocraudit.formats.pages import alto, hocr, pagexml
from ocraudit.formats.pages.page import Box

from .samples import (
    build_alto,
    build_alto_page,
    build_block,
    build_equiv,
    build_hocr,
    build_page_xml,
    build_region,
    build_string,
    write_files,
)


def build_hocr_line(line, attributes=""):
    words = " ".join(f"<span class='ocrx_word' {attributes}>{word}</span>" for word in line.split())
    return f"<span class='ocr_line'>{words}</span>"


def build_files(blocks):
    """The same `blocks` of lines in each format, by file name."""

    def join_blocks(template, line_end):
        return "".join(template.format(line_end.join(lines)) for lines in blocks)

    paragraphs = (f"<p class='ocr_par'>{''.join(map(build_hocr_line, lines))}</p>" for lines in blocks)
    return {
        "alto.xml": build_alto(*(build_block(f"b{index}", *lines) for index, lines in enumerate(blocks))),
        "page.xml": build_page_xml(
            "".join(build_region(index, *lines) for index, lines in enumerate(blocks))
        ),
        "a.hocr": build_hocr("".join(paragraphs)),
        "b.txt": join_blocks("{}\n\n", "\n"),
        "c.txt": join_blocks("{}\r\n\f", "\r\n"),
        "d.md": join_blocks("{}\n\n", "  \n"),
        "e.html": join_blocks("<p>{}</p>\n", "<br>\n"),
        "f.xml": f"<TEI><text>{join_blocks('<p>{}</p>', '<lb/>')}</text></TEI>",
    }


def read_normalized_texts(read_input, blocks):
    files = build_files(blocks)
    articles = read_input(files).articles
    assert len(articles) == len(files)
    return {normalize_text(article.text) for article in articles}


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ([["the tim-"], ["ber yard"]], "the timber yard"),
        ([["as follows-"], ["The yard"]], "as follows- The yard"),
        ([["the tim-\u00ad", "ber yard"]], "the timber yard"),
        ([["the tim\u00adber ya\u00ad"], ["Next"]], "the timber ya- Next"),
        ([["木 材 の", "値 段"], ["は 高 い"]], "木材の値段は高い"),
        ([["\ufe9b\ufee4\ufee6"]], "\u062b\u0645\u0646"),
    ],
)
def test_every_format_gives_the_same_text(read_input, blocks, expected):
    assert read_normalized_texts(read_input, blocks) == {expected}


def test_random_pages_give_the_same_text_in_every_format(read_input):
    rng = random.Random(0)
    words = ["tim-", "ber", "Yard", "ya\u00ad", "ya¬", "x-\u00ad", "a1-", "木", "の。", "\ueada", "ﬁr", "ไม้"]
    for _ in range(40):
        blocks = [
            [" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 3))]
            for _ in range(3)
        ]
        assert len(read_normalized_texts(read_input, blocks)) == 1, blocks


@pytest.mark.parametrize(
    ("ocr", "truth", "truth_words", "wer"),
    [
        ("das Wa\ueba6er i\ueada fe\ueada", "das Wa\ueba7er i\ueec5 fe\ueec5", 4, 0.75),
        ("Holz\u00adpreis", "Holzpreis", 1, 0),
        ("木材\n价洛", "木材价格", 4, 0.25),
        ("می\u200cروم", "نمی\u200cروم", 1, 1),
    ],
)
def test_word_error_rate_counts_the_words_of_each_script(ocr, truth, truth_words, wer):
    result = compare(ocr, truth)
    assert (result.truth_words, result.wer) == (truth_words, wer)


def test_compare_marks_single_ideographs(tmp_path, capsys):
    write_files(tmp_path, {"ocr.txt": "今天木材\n价洛很高", "truth.txt": "今天木材价格很高"})
    assert main(["compare", str(tmp_path / "ocr.txt"), str(tmp_path / "truth.txt")]) == 0
    assert capsys.readouterr().out.startswith("今天木材价[-洛-]{+格+}很高\n")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_compare_escapes_what_an_ascii_output_cannot_encode(tmp_path, flags):
    write_files(tmp_path, {"ocr.txt": "grun", "truth.txt": "grün"})
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "ocraudit", "compare", "ocr.txt", "truth.txt", *flags]
    output = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True).stdout
    assert json.loads(output)["truth"] == "grün" if flags else b"{+gr\\u00fcn+}" in output


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ("Oak , _ well - cut .", "Oak, well-cut."),
        ("Oak , well cut", "Oak , well cut"),
        ("木 材 12 本 ABC def", "木材12本 ABC def"),
        ("ไม้ สัก _ ราคา", "ไม้สัก ราคา"),
        ("ไม้ สัก", "ไม้สัก"),
        ("나무 가격", "나무 가격"),
    ],
)
def test_alto_spaces_follow_sp_or_else_the_script(read_input, tokens, expected):
    line = "".join("<SP/>" if token == "_" else build_string(token) for token in tokens.split())
    assert read_input({"p.xml": build_alto_page(line, "end")}).article.text == f"{expected}\nend"


def test_page_and_hocr_words_of_unspaced_scripts_are_joined(read_input):
    words = "".join(f"<Word>{build_equiv(word)}</Word>" for word in ("ไม้", "สัก", "oak"))
    files = {
        "a.xml": build_page_xml(f"<TextRegion><TextLine>{words}</TextLine></TextRegion>"),
        "b.hocr": build_hocr(build_hocr_line("ไม้ สัก oak").replace("> <", "><")),
    }
    assert read_input(files).texts == {"a": "ไม้สัก oak", "b": "ไม้สัก oak"}


def build_linked_block(identifier, next_id=None):
    block = build_block(f"b{identifier}", identifier)
    return block.replace(">", f' IDNEXT="b{next_id}">', 1) if next_id else block


@pytest.mark.parametrize(
    ("links", "expected"),
    [("1>3 2 3>2", "132"), ("0 3 1>2 2>3 4", "01234"), ("1>3 2>1 3>2", "132"), ("1>9 2>2 3", "132")],
)
def test_idnext_orders_blocks(read_input, links, expected):
    content = build_alto(*(build_linked_block(*link.split(">")) for link in links.split()))
    assert "".join(read_input({"p.xml": content}).article.text.split()) == expected


def test_idnext_links_composed_blocks_and_keeps_blocks_without_an_id(read_input):
    unnamed = f"<TextBlock><TextLine>{build_string('0')}</TextLine></TextBlock>"
    inner_blocks = build_linked_block("2") + build_linked_block("1", "2")
    composed = f"<ComposedBlock ID='c' IDNEXT='b3'>{inner_blocks}</ComposedBlock>"
    content = build_alto(unnamed, build_linked_block("3"), composed)
    assert read_input({"p.xml": content}).article.text.split() == ["0", "1", "2", "3"]


def test_reading_order_overrides_idnext(read_input):
    order = "<ReadingOrder><ElementRef REF='b2 b1'/></ReadingOrder><Layout>"
    content = build_alto(build_linked_block("1", "2"), build_linked_block("2")).replace("<Layout>", order)
    assert read_input({"p.xml": content}).article.text.split() == ["2", "1"]


@pytest.mark.parametrize(
    ("software", "values", "expected"),
    [
        ("tesseract 4.1.1", "0.80 0.4 0.100 0.0", (0.8 + 0.04 + 1 + 0) / 4),
        ("tesseract</softwareName><softwareName>5.3.4", "0.81 0.5", 0.43),
        ("tesseract 6.0.0", "0.81 0.5", 0.655),
        ("tesseract 5.3.0", "0.05 0.5", 0.275),
        ("FineReader", "0.4 0.100", 0.25),
    ],
)
def test_tesseract_alto_confidences_are_concatenated_percentages(read_input, software, values, expected):
    header = f"<Description><softwareName>{software}</softwareName></Description><Layout>"
    line = "".join(build_string("w", WC=value) for value in values.split())
    article = read_input({"p.xml": build_alto_page(line).replace("<Layout>", header)}).article
    assert article.engine_confidence == pytest.approx(expected)


@pytest.mark.parametrize("values", [("90", "44", "1"), ("0.9", "0.44", "0.01")])
def test_page_and_hocr_confidences_may_be_fractions_or_percentages(read_input, values):
    lines = "".join(f"<TextLine>{build_equiv('w', f'conf={value!r}')}</TextLine>" for value in values)
    files = {
        "a.xml": build_page_xml(f"<TextRegion>{lines}</TextRegion>"),
        "b.hocr": build_hocr("".join(build_hocr_line("w", f"title='x_wconf {value}'") for value in values)),
    }
    assert [article.engine_confidence for article in read_input(files).articles] == pytest.approx([0.45] * 2)


ALTO = build_alto_page("das Holz", "ist")
PAGE = build_page_xml(f"<TextRegion><TextLine><Word>{build_equiv('Holz')}</Word></TextLine></TextRegion>")
HOCR = build_hocr(build_hocr_line("das Holz"), "<meta name='ocr-system' content='engine'>")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (ALTO.replace("<TextLine", "<TextLine LANG='de'"), "de"),
        (ALTO.replace("<String", "<String LANG='ger'").replace('"P"', '"P" LANG="en"'), "de"),
        (ALTO.replace("<String", "<String LANG='fr'", 1), None),
        (ALTO.replace("<String", "<String LANG='fr'", 1).replace('"b"', '"b" LANG="de"'), "de"),
        (PAGE.replace("<TextLine", "<TextLine primaryLanguage='German'"), "de"),
        (
            PAGE.replace("<Word", "<Word language='German'").replace(
                "<Page", "<Page primaryLanguage='French'"
            ),
            "de",
        ),
        (HOCR.replace("<html", "<html lang='de-CH'"), "de"),
        (HOCR.replace("<html", "<html xml:lang='de'"), "de"),
        (HOCR.replace("<html", "<html lang='en'").replace("'ocr_line'", "'ocr_line' lang='deu'"), "de"),
        (HOCR.replace("<html", "<html lang='en'").replace("engine", "tesseract 3.02"), None),
    ],
)
def test_the_innermost_declared_language_of_most_words_is_used(read_input, content, expected):
    assert read_input({"p.xml": content}).article.language == expected


def test_pages_have_their_size_and_block_coordinates():
    alto_page = ALTO.replace('"P"', '"P" WIDTH="200" HEIGHT="300"').replace(
        '"b"', '"b" HPOS="10" VPOS="20" WIDTH="30" HEIGHT="40"'
    )
    page_xml = build_page_xml(build_region("r", "Holz")).replace(
        "<Page", "<Page imageWidth='200' imageHeight='300'"
    )
    polygons = [
        "<Coords points='40,20 10,25 30,60'/>",
        "<Coords><Point x='10' y='60'/><Point x='40' y='20'/></Coords>",
    ]
    hocr_page = build_hocr("<p class='ocr_par' id='p' title='bbox 10 20 40 60'>Holz</p>").replace(
        "'ocr_page'", "'ocr_page' title='image \"a.png\"; bbox 0 0 200 300'"
    )
    pages = [
        alto._parse_page(alto_page.encode(), LimitSettings()),
        hocr._parse_page(hocr_page.encode(), ReaderSettings()),
        *(
            pagexml._parse_page(
                page_xml.replace("<TextLine", f"{polygon}<TextLine").encode(), LimitSettings()
            )
            for polygon in polygons
        ),
    ]
    assert [(page.size, page.blocks[0].box) for page in pages] == [((200, 300), Box(10, 20, 40, 60))] * 4
