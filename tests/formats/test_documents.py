"""Markdown, HTML and TEI, as files, and Markdown and HTML inside text files and cells."""

import datetime
import random

import pytest

from ocraudit.core.settings import LimitSettings
from ocraudit.core.text import normalize_text, split_words
from ocraudit.formats.documents.embedded import strip_markup

from .mutations import mutate_bytes, mutate_tokens, mutate_xml
from .samples import write_files
from .test_fuzzing import READER_SETTINGS, assert_read_invariants

MARKDOWN = """---
primary_language: de
is_table: False
---
# Markt

Das **Holz** ist _teu-_
er. ![Bild](a.png)<!-- Seite 1 -->

| Ware | Preis |
|---|--:|
| Holz | 3 |

7. Zeile<br>eins
"""
HTML = """<html lang="de"><head><title>Seite</title><style>p {}</style></head><body>
<h1>Markt</h1><p>Das <b>Holz</b> ist teu-<br/>er. <img src="a.png" alt="Bild"/></p>
<table><tr><th>Ware</th><th>Preis</th></tr><tr><td>Holz</td><td>3</td></tr></table><p>7. Zeile<br/>eins</p>
</body></html>"""
TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Vom Markt</title></titleStmt><publicationStmt><date when="2020-01-01"/></publicationStmt>
<sourceDesc><bibl><title level="j">Der Bote</title><date when="1871-03-04">4. März</date></bibl></sourceDesc>
</fileDesc><profileDesc><langUsage><language ident="la" usage="5"/><language ident="deu" usage="95"/></langUsage>
</profileDesc></teiHeader><text><body><pb n="1"/><head>Markt</head>
<p>Das <hi>Holz</hi> ist teu-<lb/>
er. <figure><figDesc>Bild</figDesc></figure></p>
<table><row><cell>Ware</cell><cell>Preis</cell></row><row><cell>Holz</cell><cell>3</cell></row></table>
<l>7. Zeile</l><l>eins</l></body></text></TEI>"""
DOCUMENTS = {"p.md": MARKDOWN, "p.html": HTML, "p.xml": TEI}
EXPECTED_TEXT = "Markt Das Holz ist teuer. Ware Preis Holz 3 7. Zeile eins"


@pytest.fixture
def read_text(read_input):
    return lambda name, content: normalize_text(read_input({name: content}).article.text)


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_gives_its_text_language_and_pairing_name(read_input, name):
    article = read_input({name.replace("p.", "p.ocr."): DOCUMENTS[name]}).article
    assert (normalize_text(article.text), article.language, article.name) == (EXPECTED_TEXT, "de", "p")


@pytest.mark.parametrize("name", ["p.md", "p.txt"])
@pytest.mark.parametrize("template", ["{}", "```markdown\n{}\n```\n", "\ufeff{}\r\n"])
@pytest.mark.parametrize("content", [MARKDOWN, HTML], ids=["markdown", "html"])
def test_markup_is_recognized_under_another_name_and_in_a_fence(read_text, name, template, content):
    assert read_text(name, template.format(content)) == EXPECTED_TEXT


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("1871. A year\n\n3) three\n9) nine", "1871. A year 3) three 9) nine"),
        ("- one\n- two\n\n> three\n\n---\n\nFour\n====", "one two three Four"),
        ("    indented *line*", "indented line"),
        ("[1]: note\n\n[see](http://a.test/b) this[^2] and$^{3}$", "[1]: note see this2 and3"),
        ("a | b\n--|--\n1 | 2 | 3\n- 4 | x \\| y", "a b 1 2 3 - 4 x | y"),
        ("2 * 3 < 7, a_b_c, <tbe> and <b and c> d", "2 * 3 < 7, a_b_c, <tbe> and <b and c> d"),
        ("AT&T &amp; \\*x\\* <!-- open", "AT&T & *x* <!-- open"),
        ("<div align='center'>\n**bold**\n</div>", "bold"),
        ("<table><tr><td>a</td><td>b<sup>2</sup></td></tr></table>", "a b2"),
        ("<|ref|>text<|/ref|><|det|>[[1, 2, 3, 4]]<|/det|>\nword", "word"),
        ("<page_number>4</page_number>word<img>A ship</img>", "4 word"),
        ("a\n\n```text\n**b**\n```\n``` c", "a b ``` c"),
        ("", ""),
    ],
)
def test_markdown_loses_its_markup_and_no_printed_text(read_text, source, expected):
    assert read_text("p.md", source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<p>a <tbe b</p><p>c < d *e* <y> f</p>", "a <tbe b c < d *e* <y> f"),
        ("<div data-bbox='1 2 3 4'>a&nbsp;b<script>c</script><o:p>d</o:p></div>", "a bd"),
        ("```html\n<ul><li>a<li>b</ul>\n```", "a b"),
        ("<html><body></body></html>", ""),
        ("", ""),
    ],
)
def test_html_loses_its_markup_and_no_printed_text(read_text, source, expected):
    assert read_text("p.html", source) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<choice>\n<corr>the</corr>\n<sic>teh</sic></choice>re", "tehre"),
        ("<choice><abbr>Dr.</abbr><expan>Doctor</expan></choice>", "Dr."),
        ("<app><rdg>b</rdg><lem>a</lem></app>", "a"),
        ("tim\n <lb break='no'/>\n ber ya-<pb break='no'/>rd", "timber yard"),
        ("a<note place='foot'>b</note><note type='editorial'>c</note><gap><desc>d</desc></gap>", "a b"),
    ],
)
def test_tei_gives_the_printed_reading(read_text, body, expected):
    assert read_text("p.xml", f"<TEI.2><text><p>{body}</p></text></TEI.2>") == expected


def test_tei_metadata_describes_the_printed_source(read_input):
    article = read_input({"p.xml": TEI}).article
    assert (article.title, article.publication) == ("Vom Markt", "Der Bote")
    assert article.date == datetime.date(1871, 3, 4)


def test_a_tei_corpus_gives_one_article_for_each_document(read_input):
    lines = "<sourceDoc><surface><line>b</line><line>c</line></surface></sourceDoc>"
    content = f"<teiCorpus><TEI>{lines}<text>a</text></TEI><TEI>{lines}<text/></TEI></teiCorpus>"
    assert read_input({"p.xml": content}).texts == {"p_1": "a", "p_2": "b c"}


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("p.md", b"caf\xe9", "--encoding"),
        ("p.md", "a\0b", "binary data"),
        ("p.md", ">" * 60 + " deep", "nested"),
        ("p.html", HTML[:150], "truncated"),
        ("p.html", "<p>a</p><table><tr><td", "truncated"),
        ("p.html", "<div>" * 3000 + "deep", "malformed HTML"),
        ("p.html", "<title>404 Not Found</title><p>No such file</p>", "error page"),
        ("p.html", "<nav>Home</nav><p>About us</p>", "web page"),
        ("index.html", "<p>About this delivery</p>", "rename"),
        ("p.xml", TEI[:-9], "malformed XML"),
        ("p.xml", "<TEI><teiHeader/></TEI>", "without a <text>"),
        ("p.xml", "<!DOCTYPE TEI SYSTEM 'tei.dtd'><TEI><text>a&mdash;b</text></TEI>", "&mdash;"),
    ],
)
def test_an_unusable_document_is_rejected_with_the_cause(read_input, name, content, reason):
    assert reason in read_input({name: content}).reason


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_node_limit_applies(read_input, name):
    assert "markup_nodes" in read_input({name: DOCUMENTS[name]}, limits={"markup_nodes": 10}).reason


@pytest.mark.parametrize(
    "content",
    [
        "<ul><li><a href='1.xml'>1.xml</a><li><a href='2.xml'>2.xml</a></ul>",
        "<meta name='generator' content='ocraudit 1'><p>Usable</p>",
        "<script src='viewer.js'></script>",
    ],
)
def test_listings_viewers_and_reports_are_not_text(read_input, content):
    assert read_input({"p.html": content}).statuses == {"p.html": "not_text"}


@pytest.mark.parametrize(
    "text",
    [
        "tbe <b ship> sa*led *to* _the_ <i> port",
        "* * *\n- one\n1. two\n> three\n---",
        "he said ** no ** and **yes\nno**",
        "# 244 was drawn\n\n# and lost",
        "a | b\n|--|\nc &amp; d",
    ],
)
def test_plain_ocr_is_unchanged(text):
    assert strip_markup(text, LimitSettings()) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Prices\nOak is dear", "Prices\n\nOak is dear"),
        ("Oak is **very** dear", "Oak is very dear"),
        ("| a | b |\n|---|---|\n| 1 | 2 |", "a b\n1 2"),
        ("- 1<sup>st</sup> *x* <y\n\nnext", "- 1st *x* <y\n\nnext"),
        ("<p>a</p>\n<p>b</p>", "a\n\nb"),
    ],
)
def test_embedded_markup_is_removed(text, expected):
    assert strip_markup(text, LimitSettings()) == expected


def test_random_markdown_keeps_every_word(read_input):
    rng = random.Random(0)
    separators = [
        *" \n",
        *(f" {mark} " for mark in ("*", "**", "_", "|", "<", ">", "`", "[", "]", "&", "<br>")),
    ]
    separators += ["\n\n", "\n# ", "\n- ", "\n> ", "\n|---|\n", "\n    ", "\n---\n", "\n```\n"]
    for _ in range(200):
        words = [f"w{index}" for index in range(12)]
        source = "".join(word + rng.choice(separators) for word in words)
        extracted = split_words(read_input({"p.md": source}).article.text)
        assert [word for word in extracted if word != "br"] == words, source


@pytest.mark.parametrize(
    ("name", "content"), [*DOCUMENTS.items(), ("p.txt", MARKDOWN)], ids=lambda value: value[:6]
)
def test_mutated_documents_are_read_or_rejected_cleanly(tmp_path, name, content):
    for seed in range(80):
        rng = random.Random(seed)
        data = mutate_xml(content.encode(), rng) if content[0] == "<" and seed % 2 else content.encode()
        for _ in range(rng.randrange(3)):
            data = rng.choice([mutate_bytes, mutate_tokens])(data, rng)
        assert_read_invariants(write_files(tmp_path, {name: data}), rng.choice(READER_SETTINGS))
