"""KB's DIDL, with its ALTO pages and article text files."""

import datetime
import html
import random
import re

import pytest
from lxml import etree

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article

from .didl_samples import ARTICLE_TEXTS, DELIVERY, PAGES, TEXTS, build_didl
from .samples import build_zip, list_files, read_path, write_files

DIDL_VARIANTS = {
    "blocks": build_didl(),
    "zones": build_didl(has_blocks=False),
    "undeclared xsi": build_didl().replace("<dc:date>", '<dc:date xsi:type="W3CDTF">'),
    "oai-pmh": f"<OAI-PMH><GetRecord><record><metadata>{build_didl()}</metadata></record></GetRecord></OAI-PMH>",
    "relative refs": re.sub(r'ref="[^"]*" dcx:filename', "ref", build_didl()),
}


def omit_files(*fragments):
    return {name: data for name, data in DELIVERY.items() if not any(part in name for part in fragments)}


def count_letters(text):
    return sum(map(str.isalpha, text))


@pytest.mark.parametrize("variant", DIDL_VARIANTS)
def test_articles_are_read_once_from_the_alto_pages(variant, read_input):
    result = read_input(DELIVERY | {"didl.xml": DIDL_VARIANTS[variant]})
    assert result.texts == TEXTS
    assert [(article.kind, article.title, article.pages) for article in result.articles] == [
        ("article", "Storm", [1, 2]),
        ("advertisement", "Advertentie", [1]),
        ("unassigned", None, [1]),
    ]
    assert {(article.publication, article.date, article.language) for article in result.articles} == {
        ("Havenpost", datetime.date(1871, 3, 4), "nl")
    }
    assert {result.statuses[name] for name in ARTICLE_TEXTS} == {"not_text"}


def test_the_pdf_of_an_issue_is_a_copy(read_input):
    assert "copy of" in read_input(DELIVERY | {"DDD_7.pdf": "%PDF-1.4"}).outcomes["DDD_7.pdf"].reason


def test_the_zones_of_pages_define_articles_if_there_are_no_article_items(read_input):
    result = read_input(PAGES | {"didl.xml": build_didl(has_articles=False)})
    assert result.texts == TEXTS | {"ddd-7_a0001": "van de haven Het einde"}
    assert result.articles[0].title == "Storm"


@pytest.mark.parametrize("omitted", [(), ("alto",), ("002_alto",), ("didl",), ("didl", "alto")])
def test_file_order_and_archives_do_not_change_the_result(omitted, tmp_path):
    files = omit_files(*omitted)
    expected = read_path(write_files(tmp_path / "loose", files)).texts
    write_files(tmp_path, {"issue.zip": build_zip(files)})
    assert read_path(tmp_path / "issue.zip").texts == expected
    listing = list_files(tmp_path / "loose")
    for seed in range(5):
        random.Random(seed).shuffle(listing)
        articles = [event for event in parse_files(listing, ReaderSettings()) if isinstance(event, Article)]
        assert sorted((article.article_id, " ".join(article.text.split())) for article in articles) == sorted(
            expected.items()
        )


def test_article_texts_are_read_with_the_metadata_of_a_didl_that_has_no_alto(read_input):
    result = read_input(omit_files("alto"))
    assert result.texts == {"ddd-7_a0001": "Het einde van de haven", "ddd-7_a0002": "Touw te koop"}
    assert [(article.title, article.year, article.status) for article in result.articles] == [
        ("Storm", 1871, "ok"),
        ("Advertentie", 1871, "ok"),
    ]
    assert set(result.statuses.values()) == {"read"}
    assert not result.rejected_records


def test_article_texts_alone_are_read(read_input):
    result = read_input(ARTICLE_TEXTS)
    assert list(result.texts.values()) == ["Het einde van de haven", "Touw te koop"]
    assert [article.title for article in result.articles] == ["Het einde", None]


def test_article_texts_beside_pages_are_copies_without_a_didl(read_input):
    assert set(read_input(omit_files("didl")).texts) == {"DDD_7_001_alto", "DDD_7_002_alto"}


def test_an_article_on_a_missing_page_is_incomplete_and_keeps_its_text(read_input):
    result = read_input(omit_files("002_alto"))
    assert result.texts == TEXTS
    assert [article.status for article in result.articles] == ["incomplete", "ok", "ok"]
    assert [result.statuses[name] for name in ARTICLE_TEXTS] == ["read", "not_text"]


def test_the_words_of_a_misnamed_block_are_unassigned_and_not_repeated(read_input):
    result = read_input(DELIVERY | {"didl.xml": build_didl().replace('ID="b2"', 'ID="absent"')})
    assert result.texts == TEXTS | {"ddd-7_a0002": "", "ddd-7_page1": "Havenpost Touw te koop"}
    assert result.articles[1].status == "incomplete"


def test_the_text_selects_one_of_several_declared_languages(read_input):
    didl = build_didl().replace("<dc:language>", "<dc:language>fr</dc:language><dc:language>")
    page = (
        PAGES["DDD_7_001_alto.xml"]
        .replace("Touw", "pour les autres et nous")
        .replace("van", "van een van het niet voor ook")
    )
    articles = read_input(DELIVERY | {"didl.xml": didl, "DDD_7_001_alto.xml": page}).articles
    assert [article.language for article in articles] == ["nl", "fr", "nl"]


def test_a_part_on_an_unlisted_page_rejects_the_didl_and_keeps_the_pages(read_input):
    result = read_input(DELIVERY | {"didl.xml": build_didl().replace('pageid="ddd:7', 'pageid="ddd:8')})
    assert "ddd:8:mpeg21:p002" in result.reason
    assert len(result.articles) == len(PAGES)


def test_a_real_issue_agrees_with_its_alto_and_its_didl(data):
    [didl_path] = (data / "collections/kb").rglob("didl.xml")
    articles = read_path(data / "collections/kb").articles
    pages = map(etree.parse, didl_path.parent.glob("*_alto.xml"))
    expected_count = sum(
        count_letters(word.get("CONTENT")) for page in pages for word in page.iter("{*}String")
    )
    assert sum(count_letters(article.text) for article in articles) == pytest.approx(
        expected_count, rel=0.003
    )
    pattern = r"<dc:title>([^<]*)</dc:title>\s*<dcterms:accessRights>.*\s*<dcx:recordIdentifier>[^<]*:(a\d+)<"
    titles = {f"ddd-010179815_{name}": title for title, name in re.findall(pattern, didl_path.read_text())}
    items = [article for article in articles if article.kind != "unassigned"]
    assert {article.article_id: article.title for article in items} == titles
    for article, path in zip(items, sorted(didl_path.parent.glob("*_articletext.xml")), strict=True):
        copy = html.unescape(re.sub("<[^>]*>", "", path.read_text()))
        assert count_letters(article.text) == pytest.approx(count_letters(copy), rel=0.003)
    # The DIDL declares French first, and the text is Dutch.
    assert {article.language for article in articles} == {"nl"}
    assert {(article.publication[:15], article.date, article.status) for article in articles} == {
        ("Advertentieblad", datetime.date(1813, 11, 16), "ok")
    }
    assert read_path(didl_path.parent).articles == articles
