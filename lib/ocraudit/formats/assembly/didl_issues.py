"""Completes the articles of DIDL issues: their language, and their text if their ALTO page is absent."""

import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ocraudit.formats.assembly.spillable_cache import SpillableCache
from ocraudit.formats.didl import DidlIssue
from ocraudit.formats.entries import NotTextError
from ocraudit.formats.kb_article_text import ArticleText, list_issue_addresses
from ocraudit.formats.records import Article, FileOutcome, ReadEvent, RejectedRecord

_COMMON_WORD_COUNT = 200
_ISSUE_LANGUAGE_BONUS = 2
"""In common words. It keeps a short or garbled article in the main language of its issue."""
_WORD = re.compile(r"[^\W\d_]{2,}")


class DidlMatcher:
    """Defers each article text file until the flush, when it is known whether ALTO pages have its words."""

    def __init__(self) -> None:
        self._texts: SpillableCache[ArticleText] = SpillableCache()
        self._issues: dict[tuple[str, str | None], DidlIssue] = {}
        """By source and issue id, without their items."""
        self._page_addresses: set[str] = set()
        self._sources_without_alto: set[str] = set()
        """The DIDLs that were delivered with article texts instead of pages, which are therefore not missing."""

    def add_issue(self, didl: DidlIssue) -> None:
        issue = replace(didl.issue, items=[])
        self._issues[issue.source, issue.metadata.issue_id] = replace(didl, issue=issue)

    def add_page(self, address: str) -> None:
        self._page_addresses.add(address)

    def add_text(self, text: ArticleText) -> None:
        if text.address in self._texts:
            raise NotTextError("second copy of an article text")
        self._texts.put_value(text.address, text, 1000 + 4 * len(text.article.text))

    def complete_articles(self, events: Iterable[ReadEvent]) -> Iterator[ReadEvent]:
        """Yield `events`, which the `IssueMatcher` built, with the articles of DIDL issues completed."""
        for didl, group in itertools.groupby(events, self._find_issue):
            if didl is None:
                yield from itertools.filterfalse(self._is_replaced_page_reject, group)
                continue
            articles = [event for event in group if isinstance(event, Article)]
            for article in articles:
                if article.status == "incomplete":
                    yield from self._substitute_text(article, didl)
            _assign_languages(articles, didl.languages)
            yield from articles

    def flush_pending(self) -> Iterator[ReadEvent]:
        """Yield the events of the article text files that no article used. Call it after the `IssueMatcher`'s flush."""
        owners = {address: didl for didl in self._issues.values() for address in didl.text_addresses.values()}
        for text in self._texts.drain_values():
            article, didl = text.article, owners.get(text.address)
            if self._page_addresses.isdisjoint(
                didl.issue.pages if didl else list_issue_addresses(text.address)[1:]
            ):
                if didl:
                    metadata = didl.issue.metadata
                    article.issue_id, article.publication = metadata.issue_id, metadata.publication
                    article.date, article.year = metadata.date, metadata.year
                    article.language = metadata.language
                    _assign_languages([article], didl.languages)
                yield article
                yield FileOutcome(article.source, "read", "didl")
            else:
                yield FileOutcome(article.source, "not_text", "didl", "copy of an article of the ALTO pages")

    def _find_issue(self, event: ReadEvent) -> DidlIssue | None:
        return self._issues.get((event.source, event.issue_id)) if isinstance(event, Article) else None

    def _is_replaced_page_reject(self, event: ReadEvent) -> bool:
        return isinstance(event, RejectedRecord) and event.source in self._sources_without_alto

    def _substitute_text(self, article: Article, didl: DidlIssue) -> Iterator[FileOutcome]:
        """Give `article` the text of its own file if one of its pages is absent, and yield that file's outcome.

        The article stays incomplete if the issue has other pages, because a page is then missing from the delivery.
        """
        pages, address = didl.issue.pages, didl.text_addresses.get(article.article_id, "")
        present_numbers = {number for page, number in pages.items() if page in self._page_addresses}
        if address in self._texts and not present_numbers.issuperset(article.pages):
            text_article = self._texts.pop_value(address).article
            article.text, article.regions, article.engine_confidence = text_article.text, [], None
            if not present_numbers:
                article.status = "ok"
                self._sources_without_alto.add(article.source)
            yield FileOutcome(text_article.source, "read", "didl")


def _assign_languages(articles: list[Article], languages: list[str]) -> None:
    """Give each of an issue's `articles` the one of its several `languages` whose common words it uses most.

    Nothing changes if a language has no word list, because the counts are then not comparable.
    """
    if len(languages) < 2 or not all(map(_load_common_words, languages)):
        return
    article_counts = [
        Counter(
            language
            for word in _WORD.findall(article.text.lower())
            for language in languages
            if word in _load_common_words(language)
        )
        for article in articles
    ]
    issue_language = max(languages, key=sum(article_counts, Counter()).__getitem__)
    for article, counts in zip(articles, article_counts, strict=True):
        counts[issue_language] += _ISSUE_LANGUAGE_BONUS
        article.language = max([issue_language, *languages], key=counts.__getitem__)


@functools.lru_cache(maxsize=64)
def _load_common_words(language: str) -> frozenset[str]:
    # Importing wordfreq is slow, and few issues declare several languages.
    import wordfreq

    if language not in wordfreq.available_languages("small"):
        return frozenset()
    return frozenset(wordfreq.top_n_list(language, _COMMON_WORD_COUNT, "small"))
