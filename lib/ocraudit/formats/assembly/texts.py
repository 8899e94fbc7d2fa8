"""Matches text files with their alto2txt metadata, and skips those that copy a richer file."""

import contextlib
from collections.abc import Container, Iterator
from typing import NamedTuple

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import naming
from ocraudit.formats.alto2txt import Alto2txtMetadata
from ocraudit.formats.assembly.renditions import RenditionIndex
from ocraudit.formats.assembly.spillable_cache import SpillableCache
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.plaintext import TextFile
from ocraudit.formats.records import FileOutcome, ReadEvent
from ocraudit.formats.tool_messages import strip_tool_messages


class _PendingText(NamedTuple):
    path: str
    file: TextFile


class TextMatcher:
    """Defers each text file and its outcome until metadata with the same grouping key is added, or until the flush."""

    def __init__(self, settings: ReaderSettings, renditions: RenditionIndex) -> None:
        self._settings, self._renditions = settings, renditions
        self._texts: SpillableCache[list[_PendingText]] = SpillableCache()
        self._metadata: SpillableCache[Alto2txtMetadata] = SpillableCache()

    def add_text(self, path: str, file: TextFile) -> Iterator[ReadEvent]:
        key = naming.get_grouping_key(path)
        if key in self._metadata:
            yield from self._emit_article(file, self._metadata.pop_value(key))
        else:
            texts = self._texts.pop_value(key) if key in self._texts else []
            self._cache_texts(key, [*texts, _PendingText(path, file)])

    def add_metadata(self, path: str, metadata: Alto2txtMetadata) -> Iterator[ReadEvent]:
        key = naming.get_grouping_key(path)
        if key in self._texts:
            *earlier_texts, last_text = self._texts.pop_value(key)
            yield from self._emit_article(last_text.file, metadata)
            for text in earlier_texts:
                yield from self._emit_article(text.file, None)
        elif key in self._metadata:
            yield FileOutcome(metadata.source, "not_text", "alto2txt", "second copy of alto2txt metadata")
        else:
            self._metadata.put_value(key, metadata, 1000)

    def flush_pending(self, document_keys: Container[str]) -> Iterator[ReadEvent]:
        """Yield the events of the files that remain. `document_keys` are those of the files that may copy a text."""
        for texts in self._texts.drain_values():
            path, file = texts[0]
            is_related = (
                len(texts) > 1
                or self._renditions.has_related_files(file.source, path)
                or naming.get_grouping_key(path) in document_keys
            )
            yield from self._emit_originals(texts) if is_related else self._emit_article(file, None)
        for source, _ in self._metadata.drain_values():
            yield FileOutcome(source, "rejected", "alto2txt", "alto2txt metadata whose .txt is missing")

    def _cache_texts(self, key: str, texts: list[_PendingText]) -> None:
        self._texts.put_value(key, texts, sum(500 + len(text.file.data) for text in texts))

    def _emit_originals(self, texts: list[_PendingText]) -> Iterator[ReadEvent]:
        """Yield the events of `texts`, which share a key. A copy is skipped even if its bytes do not decode."""
        candidates = []
        for path, file in texts:
            content = ""
            with contextlib.suppress(InputError):
                content = strip_tool_messages(decode_text(file.data, self._settings, errors="replace"))
            rendition = self._renditions.add_text(file.source, path, "text", content)
            rendition.is_referenced = False
            candidates.append((rendition, content))
        for (path, file), (rendition, content) in zip(texts, candidates, strict=True):
            if reason := self._renditions.describe_copy(rendition, path, content):
                yield FileOutcome(file.source, "not_text", "text", reason)
            else:
                yield from self._emit_article(file, None)

    def _emit_article(self, file: TextFile, metadata: Alto2txtMetadata | None) -> Iterator[ReadEvent]:
        if metadata:
            yield FileOutcome(metadata.source, "read", "alto2txt")
        try:
            article = file.to_article(self._settings, metadata.template if metadata else None)
        except InputError as error:
            yield FileOutcome(file.source, "rejected", "text", str(error))
            return
        text = strip_tool_messages(article.text)
        if article.text and not text:
            yield FileOutcome(file.source, "not_text", "text", "messages of an OCR tool")
            return
        article.text = text
        yield article
        yield FileOutcome(file.source, "read", "text")
