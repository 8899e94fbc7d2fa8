"""Dispatches the parsed content of one directory tree or archive to the matcher that joins it with related files."""

import functools
import itertools
from collections.abc import Iterator

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import icdar, mediainfo, naming
from ocraudit.formats.alto2txt import Alto2txtMetadata
from ocraudit.formats.assembly.articles import PageFile, build_document_page, build_page_article
from ocraudit.formats.assembly.didl_issues import DidlMatcher
from ocraudit.formats.assembly.issues import IssueMatcher
from ocraudit.formats.assembly.olive_issues import OliveMatcher
from ocraudit.formats.assembly.renditions import FORMATS_BY_RICHNESS, RenditionIndex
from ocraudit.formats.assembly.selection import FileArticle, RenditionSelector
from ocraudit.formats.assembly.spillable_cache import SpillableCache
from ocraudit.formats.assembly.texts import TextMatcher
from ocraudit.formats.didl import DidlIssue
from ocraudit.formats.entries import Entry, NotTextError
from ocraudit.formats.icdar import IcdarArticle
from ocraudit.formats.kb_article_text import ArticleText
from ocraudit.formats.mets.issue import Issue
from ocraudit.formats.olive.model import OliveFile
from ocraudit.formats.pages.page import Page
from ocraudit.formats.plaintext import TextFile
from ocraudit.formats.records import Article, FileOutcome, ReadEvent, RejectedRecord

type ParsedContent = (
    Article
    | RejectedRecord
    | Page
    | Issue
    | TextFile
    | Alto2txtMetadata
    | IcdarArticle
    | icdar.Metadata
    | OliveFile
    | DidlIssue
    | ArticleText
    | mediainfo.Sidecar
)

DEFERRED_OUTCOME_TYPES = (Page, TextFile, Alto2txtMetadata, ArticleText)
"""The content types whose FileOutcome the assembler emits, because it depends on related files."""


def is_outcome_deferred(content: ParsedContent, format_name: str) -> bool:
    """Whether the assembler emits the outcome of the file that gave `content`. A document may be a copy of a page."""
    if isinstance(content, Article):
        return format_name in FORMATS_BY_RICHNESS
    return isinstance(content, DEFERRED_OUTCOME_TYPES)


class Assembler:
    """Converts parsed content, added in any order, into articles."""

    def __init__(
        self, settings: ReaderSettings, parent: Assembler | None = None, require_ocr: bool = False
    ) -> None:
        """`parent` is the assembler of the container that holds this one's archive."""
        self._in_archive = parent is not None
        # Olive ships an issue's TOC outside the archive of its entities.
        self._olive: OliveMatcher = parent._olive if parent else OliveMatcher()
        self._didl = DidlMatcher()
        self._sidecars = mediainfo.SidecarIndex()
        self._issues = IssueMatcher(require_ocr)
        self._renditions = RenditionIndex()
        self._texts = TextMatcher(settings, self._renditions)
        self._selector = RenditionSelector(self._renditions)
        self._icdar_articles: SpillableCache[Article] = SpillableCache()
        self._keys = itertools.count()
        self._icdar_metadata: list[icdar.Metadata] = []
        # A search takes up to 12 storage requests, and is the same for every file of a directory.
        self._find_icdar_metadata = functools.lru_cache(maxsize=16)(icdar.find_metadata)

    def add_content(self, content: ParsedContent, entry: Entry, format_name: str) -> Iterator[ReadEvent]:
        """Add `content`, parsed from `entry`, and yield the events that it completes."""
        match content:
            case Article() if format_name in FORMATS_BY_RICHNESS:
                self._selector.add_document_article(FileArticle(entry.path, format_name, content))
            case Article() | RejectedRecord():
                yield content
            case Page():
                self._renditions.add_text(entry.source, entry.path, format_name, " ".join(content.words))
                file = PageFile(entry.source, entry.name, content, format_name)
                address = naming.to_address(entry.path)
                self._didl.add_page(address)
                yield from self._didl.complete_articles(self._issues.add_page(address, file))
            case Issue():
                for address in content.text_copies:
                    self._renditions.add_declared_copy(address)
                self._renditions.add_issue(entry.source, entry.path, [*content.pages, *content.aliases])
                yield from self._issues.add_issue(content)
            case DidlIssue():
                self._didl.add_issue(content)
                yield from self._didl.complete_articles(self.add_content(content.issue, entry, format_name))
            case ArticleText():
                self._didl.add_text(content)
            case OliveFile():
                self._olive.add_file(content)
                for address in content.copy_addresses:
                    self._renditions.add_declared_copy(address)
            case mediainfo.Sidecar():
                self._sidecars.add_sidecar(content)
            case TextFile():
                yield from self._texts.add_text(entry.path, content)
            case Alto2txtMetadata():
                yield from self._texts.add_metadata(entry.path, content)
            case IcdarArticle(article) if self._in_archive:
                # A data set can have several metadata files, so years are assigned at the end of the archive.
                self._icdar_articles.put_value(str(next(self._keys)), article, 1000 + 4 * len(article.text))
            case IcdarArticle(article):
                if metadata := self._find_icdar_metadata(entry.source.rpartition("/")[0]):
                    icdar.apply_metadata(article, metadata)
                yield article
            case _:
                self._icdar_metadata.append(content)
                raise NotTextError("metadata of an ICDAR set")

    def validate_not_copy(self, path: str) -> None:
        """Raise NotTextError if `path` is a PDF or e-book that copies a file already added."""
        if naming.is_compiled_document(path) and (reason := self._renditions.describe_document_copy(path)):
            raise NotTextError(reason)

    def add_rejected_file(self, path: str, outcome: FileOutcome) -> FileOutcome | None:
        """Record a reject. Returns `outcome`, or None if `flush_pending` yields the file's outcome."""
        self._issues.add_rejected_file(naming.to_address(path))
        self._olive.add_rejected_file(outcome.source)
        return self._selector.add_rejected_file(path, outcome)

    def flush_pending(self) -> Iterator[ReadEvent]:
        for items in self._selector.take_documents(self._issues.is_listed):
            file = build_document_page([item.article for item in items], items[0].path, items[0].format)
            yield from self._issues.add_page(naming.to_address(items[0].path), file)
        yield from self._didl.complete_articles(self._issues.flush_pending())
        yield from self._didl.flush_pending()
        if not self._in_archive:
            yield from self._olive.flush_pending()
        yield from self._selector.select_files(
            FileArticle(
                address, file.format, self._sidecars.complete_article(address, build_page_article(file))
            )
            for address, file in self._issues.drain_unreferenced_pages()
        )
        yield from self._texts.flush_pending(self._selector.rejected_documents)
        yield from self._selector.flush_rejected_documents()
        for article in self._icdar_articles.drain_values():
            for metadata in self._icdar_metadata:
                icdar.apply_metadata(article, metadata)
            yield article
