"""Segments pages into articles."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ocraudit.formats import naming
from ocraudit.formats.issue_ids import normalize_edition
from ocraudit.formats.mets.issue import Issue, LogicalItem, PageArea
from ocraudit.formats.mets.logical import MAIN_KINDS
from ocraudit.formats.pages.article_text import ArticleTextBuilder, PageWordTracker
from ocraudit.formats.pages.page import Page, Span, get_main_language
from ocraudit.formats.records import Article


class PageFile(NamedTuple):
    """A parsed page with the `source` and `name` of its entry, and the name of its `format`."""

    source: str
    name: str
    page: Page
    format: str | None = None
    address: str = ""
    """Set by `IssueMatcher`."""

    @property
    def pairing_name(self) -> str:
        return naming.get_pairing_name(naming.get_stem(self.name)) + self.page.id_suffix


class PageTruth(NamedTuple):
    """The ground truth that a METS lists for a page: its `text`, or its pairing `name` if it is read separately."""

    text: str | None = None
    name: str | None = None


def build_page_article(file: PageFile) -> Article:
    """One article for a page that no METS references."""
    tracker, builder = PageWordTracker(file.page, next(iter(file.page.page_numbers), 1)), ArticleTextBuilder()
    builder.add_spans(tracker, tracker.take_remaining_spans())
    article = builder.build_article(naming.get_stem(file.name) + file.page.id_suffix, file.source, "page")
    article.name, article.language = file.pairing_name, file.page.language
    article.pages, article.title = file.page.page_numbers or article.pages, file.page.title
    return article


def build_document_page(articles: list[Article], path: str, format_name: str | None) -> PageFile:
    """The `articles` of an HTML or TEI file that a METS lists, as one page without element ids."""
    words = [f"{article.text}\n\n" for article in articles if article.text]
    page = Page(words, np.full(len(words), np.nan), [], {}, language=articles[0].language)
    name = (articles[0].name or articles[0].article_id) + naming.get_extension(path)
    return PageFile(articles[0].source, name, page, format_name)


def build_issue_articles(
    issue: Issue, files: Mapping[str, PageFile], truths: Mapping[str, PageTruth] | None = None
) -> Iterator[Article]:
    """Yield the issue's items, then the unassigned words of each page. Missing pages are absent from `files`."""
    trackers = {address: PageWordTracker(file.page, issue.pages[address]) for address, file in files.items()}
    covered_pages = set()
    main_item_language = get_main_language(Counter(item.language for item in issue.items))
    for item in issue.items:
        article = _build_item_article(issue, item, trackers)
        # A picture without a caption has no text to audit.
        if article.text or article.status != "ok" or item.kind in MAIN_KINDS:
            covered_pages.update(article.pages)
            yield article
    for address, page_number in issue.pages.items():
        builder, tracker = ArticleTextBuilder([page_number]), trackers.get(address)
        if tracker:
            builder.add_spans(tracker, tracker.take_remaining_spans())
        kind = "unassigned" if issue.items else "page"
        article = _build_article_in_issue(issue, f"page{page_number}", builder, kind)
        if tracker:
            article.language = article.language or tracker.page.language or main_item_language
            article.name = None if issue.items else files[address].pairing_name
        else:
            article.status = "incomplete"
        if truths and address in truths:
            truth = truths[address]
            article.truth, article.name = truth.text, truth.name or article.name
            article.holds_truth = True
        # A blank or missing page gets its own article only if no other article lists that page.
        if article.text or page_number not in covered_pages:
            yield article


def _build_item_article(issue: Issue, item: LogicalItem, trackers: Mapping[str, PageWordTracker]) -> Article:
    builder, is_complete, language = ArticleTextBuilder(), not item.has_dangling_link, None
    for area in item.areas:
        builder.add_page_number(issue.pages[area.address])
        tracker = trackers.get(area.address)
        spans = _find_area_spans(area, tracker.page) if tracker else None
        if tracker and spans is not None:
            builder.add_spans(tracker, [run for span in spans for run in tracker.take_spans(span)])
            language = language or tracker.page.language
        else:
            is_complete = False
    article = _build_article_in_issue(issue, item.id, builder, item.kind)
    article.title, article.status = item.title, "ok" if is_complete else "incomplete"
    article.language = item.language or article.language or language
    return article


def _find_area_spans(area: PageArea, page: Page) -> list[Span] | None:
    """The spans that `area` selects, or None if `page` lacks it. The zone of a picture selects none."""
    if not (zone := area.box):
        span = _find_area_span(area, page)
        return [span] if span else None
    if page.words and not any(block.box for block in page.blocks):
        return None
    return [
        (start, end)
        for start, end, _, box in page.blocks
        if box
        and zone.left <= (box.left + box.right) / 2 <= zone.right
        and zone.top <= (box.top + box.bottom) / 2 <= zone.bottom
    ]


def _find_area_span(area: PageArea, page: Page) -> Span | None:
    if area.begin:
        first, last = page.find_span(area.begin), page.find_span(area.end or area.begin)
        if first and last:
            return min(first[0], last[0]), max(first[1], last[1])
    if area.block_id:
        return page.find_span(area.block_id)
    return None if area.begin else (0, len(page.words))


def _build_article_in_issue(issue: Issue, id_suffix: str, builder: ArticleTextBuilder, kind: str) -> Article:
    metadata = issue.metadata
    article = builder.build_article(f"{metadata.issue_id}_{id_suffix}", issue.source, kind)
    article.issue_id, article.publication = metadata.issue_id, metadata.publication
    article.edition = metadata.edition and normalize_edition(metadata.edition)
    article.date, article.year, article.language = metadata.date, metadata.year, metadata.language
    return article
