"""Olive deliveries."""

import collections
import datetime
import html
import random
import re
from dataclasses import replace

import pytest

from ocraudit.core.settings import LimitSettings, ReaderSettings
from ocraudit.core.text import normalize_text
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.entries import open_entry
from ocraudit.formats.olive.reader import FORMAT
from ocraudit.formats.records import Article

from .olive_samples import DOCUMENT, EXTRACTED, ISSUE_ID, SHIPPED, TEXTS, TOC, add_prefix, build_entity
from .samples import build_tar, build_zip, list_files, read_path, write_files

LAYOUTS = {
    "shipped": SHIPPED,
    "extracted": EXTRACTED,
    "shipped and extracted": SHIPPED | EXTRACTED,
    "repository": {"TOC.xml": TOC} | DOCUMENT,
    "flat": {name.rpartition("/")[2]: content for name, content in EXTRACTED.items()},
    "zip with a directory": {"TOC.xml": TOC, "Document.zip": build_zip(add_prefix("Document/", DOCUMENT))},
    "zip alone": {"Document.zip": SHIPPED["Document.zip"]},
    "entities alone": {name: content for name, content in DOCUMENT.items() if "Pg" not in name},
    "shipped in a tar": {"year.tar": build_tar(add_prefix("HP/1871/03/04/", SHIPPED))},
    "extracted in a zip": {"issue.zip": build_zip(EXTRACTED)},
}


def clear_paths(article):
    return replace(article, source="", delivery=None)


def read_articles(files):
    return [event for event in parse_files(files, ReaderSettings()) if isinstance(event, Article)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_articles_in_any_file_order(layout, tmp_path):
    expected = read_path(write_files(tmp_path / "reference", EXTRACTED)).articles
    result = read_path(write_files(tmp_path / "input", LAYOUTS[layout]))
    assert result.texts == TEXTS
    assert not result.rejected_records
    assert "rejected" not in result.statuses.values()
    files = list_files(tmp_path / "input")
    for seed in range(4):
        random.Random(seed).shuffle(files)
        actual = read_articles(files)
        assert list(map(clear_paths, actual)) == list(map(clear_paths, expected))


def test_articles_have_the_metadata_of_their_entities(read_input):
    result = read_input(SHIPPED)
    assert [(article.kind, article.title, article.pages, article.regions) for article in result.articles] == [
        ("advertisement", None, [1], ["1:Ad0010100"]),
        ("article", "Tempête", [1, 2], ["2:Ar0020000", "1:Ar0010000"]),
        ("picture", None, [2], ["2:Pc0020100"]),
    ]
    assert {(article.publication, article.date, article.language) for article in result.articles} == {
        ("HP", datetime.date(1871, 3, 4), "fr")
    }
    assert result.statuses["Document.zip!styleGallery.txt"] == "not_text"


@pytest.mark.parametrize(
    ("meta", "expected"),
    [
        ('ISSUE_DATE="04/03/1871"', datetime.date(1871, 3, 4)),
        ('ISSUE_DATE="04/03/1871" BASE_HREF="HP/1871/03/04"', datetime.date(1871, 3, 4)),
        ('ISSUE_DATE="04/03/1871" BASE_HREF="HP/1871/04/03"', datetime.date(1871, 4, 3)),
        ('ISSUE_DATE="unknown"', None),
    ],
)
def test_the_date_is_day_first_unless_base_href_contradicts_that(meta, expected, read_input):
    assert read_input({"1/Ar00100.xml": build_entity("Ar00100", "mot", meta=meta)}).article.date == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('<W NS="y">Paris</W><W>,</W><W>31</W>', "Paris, 31"),
        ('<W NS="y">fin</W><L/><W>Suite</W>', "fin Suite"),
        ('<Q QID="1">l</Q><Q QID="1">\'</Q><q QID="1">an</q><QW QID="1">l\'an</QW><W>V</W>', "l'an V"),
        (
            '<W NS="y">(</W><Q QID="1">octo</Q><Q QID="1">-</Q><L/><q QID="1" NS="y">bre</q>'
            '<QW QID="1">octobre</QW><W>.</W>',
            "(octobre.",
        ),
        ('<Q QID="1">Val</Q><Q QID="1">-</Q><L/><q QID="1">Dieu</q><QW QID="1">Val-Dieu</QW>', "Val-Dieu"),
        ('<Q QID="1">ri</Q><Q QID="1">-</Q><L/><q QID="1" M="1 * ">ve</q><QW QID="1">_rive</QW>', "rive"),
        ('<Q QID="1">—</Q></Primitive><Primitive><q QID="1">Avis</q><QW QID="1">—Avis</QW>', "— Avis"),
        ('<W M="2 * ">_mot</W><W>_</W><W M="1 * ">__</W>', "mot _ _"),
        ('<W NS="y">I</W><S S_TYPE="SUP"><W>er</W></S>', "Ier"),
        ('<QW QID="1">seul</QW><W/><W>deux mots</W>', "seul deux mots"),
    ],
)
def test_tokens_are_joined_as_printed(content, expected, read_input):
    article = read_input({"Ar00100.xml": build_entity("Ar00100", content)}).article
    assert normalize_text(article.text) == expected


def test_confidence_is_the_share_of_characters_that_are_not_suspicious(read_input):
    files = {
        "Ar00100.xml": build_entity("Ar00100", '<W M="1 * 3 * ">_mots</W><W>nets</W>'),
        "Ar00101.xml": build_entity("Ar00101", "sans indication"),
    }
    assert [article.engine_confidence for article in read_input(files).articles] == [0.75, None]


def test_boxes_and_the_page_size_are_in_pixels(tmp_path):
    content = '<W BOX="1 2 30 12" NS="y">mot</W><W BOX="30 4 33 14">,</W>'
    entity = build_entity(
        "Ar00100", content, meta='PAGE_WIDTH="72" PAGE_HEIGHT="144" IMAGES_RESOLUTION="144"'
    )
    with open_entry(list_files(write_files(tmp_path, {"a.xml": entity}))[0], ReaderSettings()) as entry:
        [file] = FORMAT.read(entry)
    assert file.words.word_boxes.tolist() == [[1, 2, 33, 14]]
    assert (file.words.blocks[0].box, file.words.size) == ((0, 0, 90, 50), (144, 288))


@pytest.mark.parametrize("layout", ["extracted", "entities alone"])
def test_a_missing_continuation_makes_its_article_incomplete(layout, read_input):
    result = read_input({name: data for name, data in LAYOUTS[layout].items() if "Ar00200" not in name})
    [article] = [article for article in result.articles if article.status == "incomplete"]
    assert (article.article_id, article.text, article.pages) == (f"{ISSUE_ID}_Ar00200", "la fin", [1, 2])
    [record] = result.rejected_records
    assert "Ar00200.xml is missing" in record.reason


def test_a_malformed_entity_is_rejected_once(read_input):
    result = read_input(
        {"TOC.xml": TOC, "Document.zip": build_zip(DOCUMENT | {"1/Ad00101.xml": "<XMD-entity>"})}
    )
    assert "malformed XML" in result.reason
    assert not result.rejected_records
    assert [article.status for article in result.articles] == ["incomplete", "ok", "ok"]


def test_a_toc_without_its_document_has_only_incomplete_articles(read_input):
    result = read_input({"TOC.xml": TOC})
    assert result.texts == dict.fromkeys(TEXTS, "")
    assert {article.status for article in result.articles} == {"incomplete"}


def test_the_pdfs_of_an_issue_and_its_pages_are_copies(read_input):
    document = build_zip(DOCUMENT | {"1/Pg001.pdf": "%PDF-1.4", "2/Img/Pg002.pdf": "%PDF-1.4"})
    result = read_input({"HP-1871-03-04.pdf": "%PDF-1.4", "TOC.xml": TOC, "Document.zip": document})
    reasons = [outcome.reason for name, outcome in result.outcomes.items() if name.endswith(".pdf")]
    assert reasons == ["copy of pages that the delivery lists"] * 3


def test_another_version_of_an_entity_is_rejected(read_input):
    result = read_input(EXTRACTED | {"Document/1/copy.xml": build_entity("Ad00101", "autre")})
    assert result.texts == TEXTS
    assert "another version of" in result.reason


def test_deliveries_of_one_issue_in_two_directories_are_not_merged(read_input):
    assert len(read_input(add_prefix("a/", SHIPPED) | add_prefix("b/", SHIPPED)).articles) == 2 * len(TEXTS)


def test_an_entity_above_the_node_limit_is_rejected(read_input):
    files = {"Ar00100.xml": build_entity("Ar00100", "mot " * 2000)}
    assert "markup_nodes" in read_input(files, limits=LimitSettings(markup_nodes=1000)).reason


@pytest.mark.parametrize("seed", range(20))
def test_every_word_is_read_once_whatever_the_continuations(seed, read_input):
    rng = random.Random(seed)
    identifiers = [f"Ar00{page}0{number}" for page in (1, 2) for number in range(4)]
    files = {}
    for identifier in identifiers:
        names = rng.sample(["CONTINUATION_TO", "CONTINUATION_FROM"], rng.randrange(3))
        links = " ".join(f'{name}="{rng.choice([*identifiers, "Ar00900"])}"' for name in names)
        files[f"{identifier}.xml"] = build_entity(identifier, identifier, links)
    assert sorted(" ".join(read_input(files).texts.values()).split()) == identifiers


def test_a_real_issue_agrees_with_its_tokens_and_its_toc(data):
    directory = data / "collections/olive"
    articles = read_path(directory).articles
    source = "".join(path.read_text("cp1252") for path in directory.rglob("A*.xml"))
    tokens = html.unescape("".join(re.findall(r"<[WQq] [^>]*>([^<]*)", source)))
    actual = collections.Counter(filter(str.isalpha, "".join(article.text for article in articles)))
    assert actual == collections.Counter(filter(str.isalpha, tokens))
    [toc] = directory.rglob("TOC.xml")
    entries = re.findall(r'<TOC_Entry [^>]*TITLE="([^"]*)" ENTITY_ID_REF="(\w+)"', toc.read_text("cp1252"))
    expected = {
        f"imp_1901-09-03_{name}": " ".join(html.unescape(title).split()) or None for title, name in entries
    }
    assert {article.article_id for article in articles} == expected.keys()
    # The TOC shortens a title to 40 characters.
    assert all(
        (article.title or "")[:40] == (expected[article.article_id] or "")[:40] for article in articles
    )
    assert len(articles) == 63
    assert {
        (article.publication, article.date, article.language, article.status) for article in articles
    } == {("IMP", datetime.date(1901, 9, 3), "fr", "ok")}
    alone = read_path(toc.parent / "Document").articles
    assert [replace(article, source=str(toc)) for article in alone] == articles
