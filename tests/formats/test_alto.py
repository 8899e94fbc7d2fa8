import re

import pytest

from ocraudit.core.text import normalize_text

from .samples import build_alto, build_alto_page, build_block, build_hyp_part, build_string, write_files

XML_DECLARATION = '<?xml version="1.0" encoding="{}"?>\n'
FIRST_PART, SECOND_PART = build_hyp_part("ex", 1, "example"), build_hyp_part("ample", 2, "example")


@pytest.fixture
def read_page(read_input):
    return lambda content: read_input({"p.xml": content})


def test_lines_and_blocks_keep_their_breaks_and_ids(read_page):
    article = read_page(build_alto(build_block("b1", "one two", "three"), build_block("b2", "four"))).article
    assert article.text == "one two\nthree\n\nfour"
    assert (article.article_id, article.name, article.kind) == ("p", "p", "page")
    assert (article.pages, article.regions) == ([1], ["1:b1", "1:b2"])


@pytest.mark.parametrize("version", ["v2", "v3", "v4"])
def test_any_namespace_is_read(read_page, version):
    namespace = f'<alto xmlns="http://www.loc.gov/standards/alto/ns-{version}#">'
    assert read_page(build_alto_page("one two").replace("<alto>", namespace)).article.text == "one two"


@pytest.mark.parametrize("tags", [r"\w+", "String|HYP", "alto"])
def test_prefixes_are_accepted_on_any_elements(read_page, tags):
    plain = build_alto_page(build_string("ex") + "<HYP/>", "ample")
    prefixed = re.sub(rf"<(/?)({tags})\b", r"<\1a:\2", plain).replace(">", ' xmlns:a="urn:alto">', 1)
    assert read_page(prefixed).article.text == "ex-\nample"


def test_margins_and_nested_composed_blocks_are_read(read_page):
    nested = f"<ComposedBlock><ComposedBlock>{build_block('b', 'deep')}</ComposedBlock></ComposedBlock>"
    margin = f"<TopMargin>{build_block('m', 'head')}</TopMargin>"
    content = build_alto(nested).replace("<PrintSpace>", f"{margin}<PrintSpace>")
    assert read_page(content).article.text == "head\n\ndeep"


def test_an_empty_string_skips_only_itself_and_spaces_are_single(read_page):
    empty = build_string("")
    line = f"{empty}{build_string('a')}{empty}<SP/><SP/><String/>{build_string(' b ')}{empty}"
    assert read_page(build_alto_page(line, empty + build_string("c"))).article.text == "a b\nc"


def test_words_outside_any_line_are_kept(read_page):
    words = build_string("loose") + build_hyp_part("wo", 1, "word") + build_hyp_part("rd", 2, "word")
    assert read_page(build_alto(f"<TextBlock>{words}</TextBlock>")).article.text == "loose word"


@pytest.mark.parametrize(
    ("values", "mean"),
    [(["0.5", "1"], 0.75), (["0.5", None], 0.5), (["0,5", "n/a"], 0.5), (["90", "70"], 0.8), ([None], None)],
)
def test_confidence_is_the_mean_of_the_words_that_have_one(read_page, values, mean):
    line = "".join(build_string("w", **({"WC": value} if value else {})) for value in values)
    assert read_page(build_alto_page(line)).article.engine_confidence == pytest.approx(mean)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([FIRST_PART, SECOND_PART + build_string("ends")], "example ends"),
        ([build_hyp_part("Zuk", 1, "Zucker"), build_hyp_part("ker", 2, "Zucker")], "Zucker"),
        ([FIRST_PART, build_hyp_part("ample", 2, "")], "example"),
        ([build_hyp_part("ex", 1, ""), build_hyp_part("ample", 2, "")], "example"),
        ([FIRST_PART, "ample"], "example"),
        ([FIRST_PART, "7", SECOND_PART], "example 7"),
        ([build_hyp_part("ex", 1, "ex"), build_hyp_part("ample", 2, "ample")], "example"),
        ([build_hyp_part("an ex", 1, "example"), SECOND_PART], "an example"),
        ([FIRST_PART.replace("<HYP", build_string("i") + "<HYP"), SECOND_PART, "a"], "example i a"),
        ([FIRST_PART, "other"], "ex- other"),
        ([FIRST_PART, build_hyp_part("sult", 2, "result")], "ex- sult"),
        (["the", SECOND_PART], "the ample"),
        ([build_string("ex") + "<HYP CONTENT='¬'/>", "ample"], "example"),
        ([build_string("ex-") + "<HYP CONTENT='-'/>", "ample"], "example"),
        (["ex\u2e17", "ample"], "example"),
        ([build_string("Zei=") + "<HYP CONTENT='-'/>", "tung"], "Zeitung"),
        ([build_string("Zei=", SUBS_TYPE="HypPart1"), build_hyp_part("tung", 2, "")], "Zeitung"),
        ([build_hyp_part("Zei=", 1, "Zeitung"), "tung"], "Zeitung"),
        (["x=", "y"], "x= y"),
        (
            [build_hyp_part("example", 1, "example"), build_hyp_part("example", 2, "example"), "ends"],
            "example ends",
        ),
        ([build_hyp_part("example", 1, "example"), build_hyp_part("example,", 2, "")], "example,"),
        ([build_hyp_part("mur", 1, "murmur"), build_hyp_part("mur", 2, "murmur")], "murmur"),
        ([build_hyp_part("mur", 1, ""), build_hyp_part("mur", 2, "")], "murmur"),
        ([build_string("ex\u2010") + "<HYP CONTENT='-'/>", "ample"], "example"),
        ([build_string("ex") + build_string("") + "<HYP CONTENT='-'/>", "ample"], "example"),
        ([FIRST_PART, build_hyp_part("ample,", 2, "example,")], "example,"),
        ([build_hyp_part("(ex", 1, "example"), build_hyp_part("ample).", 2, "example")], "(example)."),
        ([build_hyp_part("Zuk", 1, "Zucker,"), build_hyp_part("ker,", 2, "Zucker,")], "Zucker,"),
        ([FIRST_PART, "ample,"], "example,"),
        ([FIRST_PART, SECOND_PART + build_string(",") + "<SP/>" + build_string("a")], "example, a"),
        ([build_string("ex\u00ad", SUBS_TYPE="HypPart1"), "other"], "ex- other"),
        ([build_hyp_part("Schiff", 1, "Schiffahrt"), build_hyp_part("fahrt", 2, "Schiffahrt")], "Schiffahrt"),
        ([build_string("Mr", SUBS_TYPE="Abbreviation", SUBS_CONTENT="Mister")], "Mr"),
    ],
)
def test_hyphenated_parts_are_joined_and_an_orphaned_part_is_kept(read_page, lines, expected):
    assert normalize_text(read_page(build_alto_page(*lines)).article.text) == expected


def test_a_hyphenation_has_the_correct_index_after_nested_words(read_page):
    line = f"<Group>{build_string('an')}{build_string('')}</Group>{build_string('ex')}<HYP/>"
    assert normalize_text(read_page(build_alto_page(line, "ample")).article.text) == "an example"


def test_a_word_split_over_three_lines_is_joined(read_page):
    lines = [build_hyp_part(text, number, "unlikely") for text, number in [("un", 1), ("like", 2), ("ly", 2)]]
    assert normalize_text(read_page(build_alto_page(*lines, "end")).article.text) == "unlikely end"


def test_an_explicit_reading_order_comes_first(read_page):
    order = "<ReadingOrder><OrderedGroup><ElementRef REF='b2'/></OrderedGroup></ReadingOrder><Layout>"
    content = build_alto(build_block("b1", "later"), build_block("b2", "first")).replace("<Layout>", order)
    assert read_page(content).article.text.split() == ["first", "later"]


def test_page_number_and_language_come_from_the_page(read_page):
    content = build_alto_page("Wort").replace('"P"', '"P" PHYSICAL_IMG_NR="7"')
    article = read_page(content.replace('"b"', '"b" LANG="ger"')).article
    assert (article.pages, article.regions, article.language) == ([7], ["7:b"], "de")


def test_a_blank_page_is_a_row_without_text(read_page):
    assert read_page(build_alto()).article.text == ""


@pytest.mark.parametrize("encoding", ["utf-8", "iso-8859-1", "windows-1252", "utf-16"])
def test_the_declared_encoding_is_used(read_page, encoding):
    content = XML_DECLARATION.format(encoding) + build_alto_page("Ã©té £5")
    assert read_page(content.encode(encoding)).article.text == "Ã©té £5"


def test_references_and_a_byte_order_mark_are_decoded(read_page):
    content = build_alto_page('<String CONTENT="&lt;&#233;&#xE9;&amp;&#x1F600;"/>')
    assert read_page(b"\xef\xbb\xbf" + content.encode()).article.text == "<éé&😀"


VALID_ALTO = build_alto_page("word")


@pytest.mark.parametrize(
    "content",
    [
        VALID_ALTO[:-1],
        VALID_ALTO[:60],
        VALID_ALTO + VALID_ALTO,
        VALID_ALTO + "junk",
        VALID_ALTO + "\0<",
        VALID_ALTO.replace("</TextLine>", ""),
        VALID_ALTO.replace('"word"', '"a & b"'),
        VALID_ALTO.replace('"word"', '"&nbsp;"'),
        VALID_ALTO.replace('"word"', '"a<b"'),
        VALID_ALTO.replace('"word"', '"a\x0cb"'),
        VALID_ALTO.replace('"word"', '"a&#0;b"'),
        VALID_ALTO.replace('"word"', '"&#xD800;"'),
        VALID_ALTO.replace('"word"', '"é"').encode("latin-1"),
    ],
)
def test_malformed_xml_is_rejected(read_page, content):
    result = read_page(content)
    assert result.reason.startswith("malformed XML")
    assert not result.articles


@pytest.mark.parametrize("value", ['"expanded"', 'SYSTEM "{}"'])
def test_entities_are_neither_expanded_nor_fetched(read_page, tmp_path_factory, value):
    secret = write_files(tmp_path_factory.mktemp("outside"), {"s": "secret"}) / "s"
    doctype = f"<!DOCTYPE alto [<!ENTITY e {value.format(secret.as_uri())}>]>"
    result = read_page(doctype + VALID_ALTO.replace("<Layout>", "<Description>&e;</Description><Layout>"))
    assert "declares entities" in result.reason
    assert not result.articles


def test_an_external_dtd_is_not_loaded(read_page, tmp_path_factory):
    dtd = write_files(tmp_path_factory.mktemp("outside"), {"a.dtd": "<!would not parse"}) / "a.dtd"
    assert read_page(f'<!DOCTYPE alto SYSTEM "{dtd.as_uri()}">{VALID_ALTO}').article.text == "word"


@pytest.mark.parametrize(
    ("end", "start", "expected"),
    [
        (build_string("won") + "<HYP CONTENT='-'/>", "derful", "wonderful"),
        ("won¬", "derful", "wonderful"),
        ("follows-", "The end", "follows- The end"),
    ],
)
def test_a_hyphen_joins_blocks_only_if_the_next_starts_in_lower_case(read_page, end, start, expected):
    content = build_alto(build_block("a", end), build_block("b", start))
    assert normalize_text(read_page(content).article.text) == expected


@pytest.mark.parametrize("element_id", ['ID="body"', 'ID="P"'])
def test_the_language_is_that_of_most_words(read_page, element_id):
    headings = build_block("h1", "Avis") + build_block("h2", "Paris")
    content = build_alto(headings, build_block("body", "der Tag war lang"))
    for old, language in [('ID="h1"', "fr"), ('ID="h2"', "fr"), (element_id, "de")]:
        content = content.replace(old, f'{old} LANG="{language}"')
    assert read_page(content).article.language == "de"
