import pytest

from .samples import build_equiv, build_hocr, build_page_xml, build_region

HTML4 = '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">'
XHTML = '<?xml version="1.0"?><!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN" "xhtml1-strict.dtd">'
A, B = build_equiv("a"), build_equiv("b")


@pytest.fixture
def read_page(read_input):
    return lambda content: read_input({"p.dat": content})


def build_ref(identifier, index=None):
    if index is None:
        return f'<RegionRef regionRef="{identifier}"/>'
    return f'<RegionRefIndexed regionRef="{identifier}" index="{index}"/>'


@pytest.mark.parametrize("year", ["2010-03-19", "2013-07-15", "2019-07-15"])
def test_page_of_every_schema_year_is_read(read_page, year):
    article = read_page(build_page_xml(build_region("r", "one two", "three"), year)).article
    assert (article.text, article.regions) == ("one two\nthree", ["1:r"])


def test_nested_groups_give_the_order_and_other_regions_are_appended(read_page):
    group = f'<UnorderedGroupIndexed index="2">{build_ref("d")}{build_ref("b")}</UnorderedGroupIndexed>'
    members = build_ref("a", 10) + group + build_ref("e", 1) + build_ref("e", 11) + build_ref("missing", 12)
    body = f"<ReadingOrder><OrderedGroup>{members}</OrderedGroup></ReadingOrder>"
    body += "".join(build_region(name, name) for name in "abcde")
    assert read_page(build_page_xml(body)).article.text.split() == list("edbac")


def test_a_table_in_the_reading_order_includes_its_cells(read_page):
    cell = f"<TableCell id='c2'><TextLine>{build_equiv('right')}</TextLine></TableCell>"
    table = f"<TableRegion id='t'>{build_region('c1', 'left')}{cell}</TableRegion>"
    order = (
        f"<ReadingOrder><OrderedGroup>{build_ref('t', 0)}{build_ref('r', 1)}</OrderedGroup></ReadingOrder>"
    )
    article = read_page(build_page_xml(order + build_region("r", "after") + table)).article
    assert article.text.split() == ["left", "right", "after"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"<TextLine><Word>{A}</Word>{build_equiv('line')}</TextLine>{build_equiv('region')}", "line"),
        (f"<TextLine><Word>{A}</Word><Word>{B}</Word>{build_equiv('')}</TextLine>", "a b"),
        (f"<TextLine><Word><Glyph>{A}</Glyph><Glyph>{B}</Glyph></Word></TextLine>", "ab"),
        (f"<TextLine/>{build_equiv('re-&#10;gion')}", "re-\ngion"),
        (
            f"<TextLine>{build_equiv('worse', 'index="10"')}{build_equiv('best', 'index="2"')}</TextLine>",
            "best",
        ),
        (build_region("inner", "once") + build_equiv("once"), "once"),
        (build_equiv("he storm rose") + build_region("cap", "T"), "he storm rose\n\nT"),
        (f"<TextLine>{build_equiv('re-&#10;gion')}</TextLine>", "re-\ngion"),
        (f"<TextLine index='1'>{B}</TextLine><TextLine index='0'>{A}</TextLine>", "a\nb"),
    ],
)
def test_line_text_takes_precedence_over_other_levels(read_page, content, expected):
    assert read_page(build_page_xml(f"<TextRegion id='r'>{content}</TextRegion>")).article.text == expected


def test_page_gives_word_confidence_and_language(read_page):
    words = "".join(f"<Word>{build_equiv('w', f'conf={value!r}')}</Word>" for value in ("0.2", "0.6"))
    body = f"<TextRegion id='r' primaryLanguage='German'><TextLine>{words}</TextLine></TextRegion>"
    article = read_page(build_page_xml(body)).article
    assert (article.engine_confidence, article.language) == (pytest.approx(0.4), "de")


def test_truncated_page_is_rejected(read_page):
    assert read_page(build_page_xml(build_region("r", "text"))[:-5]).reason.startswith("malformed XML")


@pytest.mark.parametrize("prolog", ["", "<!DOCTYPE html>\n", "<!doctype html>\n", HTML4, XHTML])
def test_hocr_reads_every_kind_of_line_with_or_without_word_spans(read_page, prolog):
    body = (
        "<div class='ocr_carea' id='a'><p class='ocr_par' lang='fra'>"
        "<span class='ocr_header'><span class='ocrx_word' title='bbox 0 0 1 1; x_wconf 90'><b>He</b>ad</span>"
        "<span class='ocrx_word' title='x_wconf 70'>line</span></span>"
        "<span class='ocr_line'>no&nbsp;word\n   spans</span><span class='ocr_caption'>caption</span>"
        "<span class='ocr_textfloat'>float</span></p></div>stray"
    )
    article = read_page(prolog + build_hocr(body)).article
    assert article.text == "Head line\nno word spans\ncaption\nfloat\n\nstray"
    assert (article.regions, article.language) == (["1:a"], "fr")
    assert article.engine_confidence == pytest.approx(0.8)


@pytest.mark.parametrize("prolog", ["", XHTML])
def test_self_closing_tags_do_not_enclose_the_following_text(read_page, prolog):
    body = "<span class='ocr_line'><span class='ocrx_word'/><span class='ocrx_word'>a</span> b</span>"
    assert read_page(prolog + build_hocr(body, "<title/><script/>")).article.text == "a b"


def test_hocr_character_spans_form_one_word_without_the_discarded_readings(read_page):
    characters = "\n <span class='ocrx_cinfo'>o</span>\n <span class='ocrx_cinfo'>k</span><del>x</del>\n"
    body = f"<span class='ocr_line'><span class='ocrx_word'>{characters}</span></span>"
    assert read_page(build_hocr(body)).article.text == "ok"


def build_character_spans(word, separator=""):
    return separator.join(f"<span class='ocrx_cinfo'>{character}</span>" for character in word)


@pytest.mark.parametrize(
    "content",
    [
        "<b>New</b> <i>York</i>",
        "New<br>York",
        "<span class='ocrx_word'>New</span><span class='ocrx_word'>York</span>",
        build_character_spans("New York"),
        build_character_spans("New York", "\n  "),
        f"{build_character_spans('New')} {build_character_spans('York')}",
        "N<span class='alternatives'> <ins>e</ins> <del>c</del> </span>w York",
    ],
)
def test_two_words_in_one_hocr_span_are_not_joined(read_page, content):
    assert read_page(build_hocr(f"<span class='ocrx_word'>{content}</span>")).article.text == "New York"


@pytest.mark.parametrize(("head", "encoding"), [("", "utf-8"), ("<meta charset='iso-8859-1'>", "latin-1")])
def test_html_is_utf8_unless_it_declares_a_charset(read_page, head, encoding):
    content = build_hocr("<span class='ocr_line'>été</span>", head)
    assert read_page(content.encode(encoding)).article.text == "été"


@pytest.mark.parametrize(("prolog", "reason"), [("", "truncated hOCR"), (XHTML, "malformed XML")])
def test_truncated_hocr_is_rejected(read_page, prolog, reason):
    content = prolog + build_hocr("<span class='ocr_line'>some text</span>")
    assert read_page(content[:-25]).reason.startswith(reason)


@pytest.mark.parametrize(
    ("model", "language"),
    [("deu", "de"), ("deu_latf", "de"), ("frk", "de"), ("Fraktur", None), ("Latin", None)],
)
def test_tesseracts_model_gives_a_language_only_if_it_names_one(read_page, model, language):
    assert read_page(build_hocr(f"<p class='ocr_par' lang='{model}'>Wort</p>")).article.language == language


def test_the_language_is_that_of_the_majority_of_words(read_page):
    words = "<span class='ocrx_word'>und</span>" * 3 + "<span class='ocrx_word' lang='eng'>the</span>" * 2
    assert read_page(build_hocr(f"<p class='ocr_par' lang='deu'>{words}</p>")).article.language == "de"
