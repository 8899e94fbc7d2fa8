"""Yields the articles of the files that no METS references, except those that copy a richer file."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ocraudit.formats import naming
from ocraudit.formats.assembly.renditions import RenditionIndex
from ocraudit.formats.assembly.spillable_cache import SpillableCache
from ocraudit.formats.records import Article, FileOutcome, ReadEvent


class FileArticle(NamedTuple):
    """An article with the `path` and the `format` of its file."""

    path: str
    format: str | None
    article: Article


class RenditionSelector:
    def __init__(self, renditions: RenditionIndex) -> None:
        self._renditions = renditions
        self._document_articles: SpillableCache[FileArticle] = SpillableCache()
        self._keys = map(str, itertools.count())
        self._document_keys: dict[str, list[str]] = {}
        """The keys in `_document_articles` of each path's articles."""
        self._partial_sources: set[str] = set()
        self.rejected_documents: dict[str, list[tuple[str, FileOutcome]]] = {}
        """By grouping key, the path and the reject of each PDF or e-book, which a later file may make a copy."""

    def add_document_article(self, item: FileArticle) -> None:
        """Hold an article of a format that has no pages, such as Markdown, until `select_files`."""
        self._renditions.add_text(item.article.source, item.path, item.format, item.article.text)
        self._document_keys.setdefault(item.path, []).append(key := next(self._keys))
        self._document_articles.put_value(key, item, _estimate_size(item))

    def take_documents(self, is_selected: Callable[[str], bool]) -> Iterator[list[FileArticle]]:
        """Remove and yield the articles of each document whose address `is_selected`, unless it is rejected."""
        for path, keys in self._document_keys.items():
            if is_selected(naming.to_address(path)):
                items = list(map(self._document_articles.pop_value, keys))
                if items[0].article.source not in self._partial_sources:
                    yield items

    def add_rejected_file(self, path: str, outcome: FileOutcome) -> FileOutcome | None:
        """Returns `outcome`, or None if `flush_rejected_documents` yields the file's outcome."""
        if self._renditions.remove_file(outcome.source, path):
            self._partial_sources.add(outcome.source)
        if outcome.access_error or not naming.is_compiled_document(path):
            return outcome
        self.rejected_documents.setdefault(naming.get_grouping_key(path), []).append((path, outcome))
        return None

    def select_files(self, page_articles: Iterable[FileArticle]) -> Iterator[ReadEvent]:
        """Yield the events of the documents, and of `page_articles`, in which each file's are consecutive."""
        candidates: SpillableCache[list[FileArticle]] = SpillableCache()
        all_items = itertools.chain(page_articles, self._document_articles.drain_values())
        for source, group in itertools.groupby(all_items, lambda item: item.article.source):
            if source in self._partial_sources:
                continue
            items = list(group)
            self._renditions.get_rendition(source, items[0].path).is_referenced = False
            if self._renditions.has_related_files(source, items[0].path):
                # It is unknown until the end of this loop which of the related files a METS references.
                candidates.put_value(next(self._keys), items, sum(map(_estimate_size, items)))
            else:
                yield from _emit_file(items)
        for items in candidates.drain_values():
            path, format_name, first_article = items[0]
            rendition = self._renditions.get_rendition(first_article.source, path)
            text = "\n".join(item.article.text for item in items)
            if reason := self._renditions.describe_copy(rendition, path, text):
                yield FileOutcome(first_article.source, "not_text", format_name, reason)
            else:
                yield from _emit_file(items)

    def flush_rejected_documents(self) -> Iterator[FileOutcome]:
        for path, outcome in itertools.chain.from_iterable(self.rejected_documents.values()):
            reason = self._renditions.describe_document_copy(path)
            yield FileOutcome(outcome.source, "not_text", None, reason) if reason else outcome


def _emit_file(items: list[FileArticle]) -> Iterator[ReadEvent]:
    yield from (item.article for item in items)
    yield FileOutcome(items[0].article.source, "read", items[0].format)


def _estimate_size(item: FileArticle) -> int:
    return 1000 + 4 * len(item.article.text)
