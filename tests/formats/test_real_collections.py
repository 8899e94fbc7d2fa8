"""The readers on third-party collections, compared with word counts from lxml and with other tools."""

import collections
import itertools
import re
import tarfile

import pytest
from lxml import etree, html
from rapidfuzz.distance import Levenshtein

from ocraudit.core.text import normalize_text

from .samples import read_path


def iter_xml_contents(directory):
    for path in sorted(directory.rglob("*")):
        if path.name.endswith(".tar.gz"):
            with tarfile.open(path) as archive:
                yield from (archive.extractfile(info).read() for info in archive if info.isfile())
        elif path.suffix in (".xml", ".alto"):
            yield path.read_bytes()


def count_words(words):
    return collections.Counter(" ".join(words).split())


def count_article_words(articles):
    return count_words(article.text for article in articles)


def iter_string_runs(page):
    """Yield the attributes of the Strings of each word. In a line that uses SP, only SP separates words."""
    for line in page.iter("{*}TextLine"):
        elements = list(line.iter("{*}String", "{*}SP"))
        runs = itertools.groupby(elements, lambda element: element.tag.endswith("String"))
        runs = [[dict(element.attrib) for element in run] for is_word, run in runs if is_word]
        uses_spaces = len(runs) > 1 or any(element.tag.endswith("SP") for element in elements)
        yield from runs if uses_spaces else ([string] for run in runs for string in run)


def is_completed_by(first, second):
    """Whether the letters of two Strings are those of the full word that the first declares."""
    if first.get("SUBS_TYPE") != "HypPart1" or not extract_letters(second["CONTENT"]):
        return first.get("SUBS_CONTENT") == first["CONTENT"] + second["CONTENT"]
    return extract_letters(first.get("SUBS_CONTENT", "")) == extract_letters(
        first["CONTENT"] + second["CONTENT"]
    )


def assert_alto_words_are_read_once(pages, articles):
    """Each unhyphenated word is read once. The other words read are joined words and orphaned parts."""
    plain, parts, full_words, pair_count = [], [], [], 0
    for page in pages:
        for previous, run in itertools.pairwise([[{"CONTENT": ""}], *iter_string_runs(page)]):
            completes = is_completed_by(previous[-1], run[0])
            text = "".join(string["CONTENT"] for string in run)
            if completes or any(string.get("SUBS_TYPE") for string in run):
                parts.append(text)
                full_words.append("".join(string.get("SUBS_CONTENT", string["CONTENT"]) for string in run))
                pair_count += completes and not run[0].get("SUBS_TYPE")
            else:
                plain.append(text)
        pair_count += "".join(word.get("SUBS_TYPE", "")[-1:] for word in page.iter("{*}String")).count("12")
    actual = count_without_hyphens(article.text for article in articles)
    assert not count_without_hyphens(plain) - actual
    surplus = actual - count_without_hyphens(plain)
    known_words = set(map(extract_letters, " ".join([*parts, *full_words]).split()))
    # A part can have a prefix or a suffix that is a String of its own, and both parts can have one.
    assert sum(extract_letters(word) not in known_words for word in surplus) <= 0.001 * pair_count
    # A pair of parts gives one word, and so does an orphan. Few pairs span an article boundary.
    assert surplus.total() == pytest.approx(count_words(parts).total() - pair_count, abs=0.01 * pair_count)


def count_without_hyphens(texts):
    return count_words(word.rstrip("-") or "-" for word in " ".join(texts).split())


@pytest.mark.parametrize("name", ["british-library", "chronicling-america", "luxembourg", "papers-past"])
def test_no_word_of_a_collection_is_lost_or_duplicated(data, name):
    result = read_path(data / "collections" / name)
    pages = (
        etree.fromstring(page)
        for page in iter_xml_contents(data / "collections" / name)
        if b"<String" in page
    )
    assert_alto_words_are_read_once(pages, result.articles)
    assert len(result.texts) == len(result.articles)
    assert {article.status for article in result.articles} == {"ok"}
    assert all(article.publication and article.date for article in result.articles)
    rejected = [name for name, status in result.statuses.items() if status == "rejected"]
    assert len(rejected) == (2 if name == "chronicling-america" else 0)


def test_papers_past_has_its_stated_issues_and_pages(data):
    articles = read_path(data / "collections/papers-past").articles
    assert len({article.issue_id for article in articles}) == 92
    assert len({(article.issue_id, page) for article in articles for page in article.pages}) == 388


def extract_letters(text):
    return re.sub(r"[\W_]", "", text)


def test_british_library_items_are_those_of_alto2txt(data, tmp_path):
    reference = pytest.importorskip("alto2txt.xml_to_text")
    reference.publications_to_text(str(data / "collections/british-library"), str(tmp_path))
    expected = {article.article_id.rpartition("_")[2]: article for article in read_path(tmp_path).articles}
    articles = read_path(data / "collections/british-library").articles
    actual = [article for article in articles if article.kind != "unassigned"]
    assert len(actual) == len(expected) == 27
    for article in actual:
        reference_article = expected[article.article_id.rpartition("_")[2]]
        # alto2txt outputs both parts of a hyphenated word, with a hyphen that SUBS_CONTENT lacks.
        assert extract_letters(article.text) == extract_letters(reference_article.text)
        for field in ("issue_id", "publication", "date", "kind"):
            assert getattr(article, field) == getattr(reference_article, field)
        assert article.engine_confidence == pytest.approx(reference_article.engine_confidence, abs=1e-4)


def find_files_with_root(directory, name):
    paths = [path for path in sorted(directory.rglob("*")) if path.suffix in (".xml", ".alto")]
    matches = [
        (path, root) for path in paths if etree.QName(root := etree.parse(path).getroot()).localname == name
    ]
    assert matches
    return matches


def test_no_word_of_a_sample_alto_page_is_lost_or_duplicated(data):
    for path, root in find_files_with_root(data / "formats", "alto"):
        assert_alto_words_are_read_once([root], read_path(path).articles)


@pytest.mark.parametrize("directory", ["pairs/nzz", "formats"])
def test_no_line_of_a_page_file_is_lost_or_duplicated(data, directory):
    for path, root in find_files_with_root(data / directory, "PcGts"):
        expected = []
        for region in root.iter("{*}TextRegion"):
            lines = [
                line.findtext("{*}TextEquiv/{*}Unicode") or "" for line in region.iterfind("{*}TextLine")
            ]
            expected += (
                lines if "".join(lines).strip() else [region.findtext("{*}TextEquiv/{*}Unicode") or ""]
            )
        assert count_article_words(read_path(path).articles) == count_words(expected), path


def test_no_character_of_an_hocr_page_is_lost_or_duplicated(data):
    paths = [path for path in (data / "formats").rglob("*") if path.suffix in (".hocr", ".html")]
    assert paths
    for path in paths:
        body = html.parse(path, html.HTMLParser(encoding="utf-8")).find("body")
        assert "".join(read_path(path).article.text.split()) == "".join(body.text_content().split()), path


def test_text_files_are_read_word_for_word(data):
    directory = data / "pairs/mibio"
    expected = {
        path.relative_to(directory).as_posix().removesuffix(".txt"): " ".join(
            path.read_text("utf-8-sig").split()
        )
        for path in directory.rglob("*.txt")
    }
    assert len(expected) == 422
    assert read_path(directory).texts == expected


def test_no_sample_is_rejected(data):
    outcomes = read_path(data / "formats").outcomes
    assert [name for name, outcome in outcomes.items() if outcome.outcome == "rejected"] == []


@pytest.mark.parametrize("root", ["PcGts", "alto"])
def test_text_is_in_the_order_that_dinglehopper_extracts(data, root):
    reference = pytest.importorskip("dinglehopper.ocr_files")
    normalize_sbb = pytest.importorskip("dinglehopper.extracted_text").normalize_sbb
    for path, _ in find_files_with_root(data / "formats/dinglehopper", root):
        texts = read_path(path).article.text, reference.extract(str(path), textequiv_level="line").text
        actual, expected = (
            re.sub(r"[\s-]", "", normalize_sbb(normalize_text(text, "paper"))) for text in texts
        )
        if b"SUBS_CONTENT" in path.read_bytes():
            # dinglehopper does not join hyphenated parts, and keeps any noise between them.
            assert Levenshtein.normalized_distance(actual, expected) < 0.005, path
        else:
            # It also drops the regions outside the reading order, which are appended here.
            assert actual.startswith(expected), path
