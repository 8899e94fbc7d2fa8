"""Converts the files of each Olive issue to an `Issue` and its pages, and so to articles."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from ocraudit.core.errors import InputError
from ocraudit.formats import naming
from ocraudit.formats.assembly.articles import PageFile, build_issue_articles
from ocraudit.formats.assembly.spillable_cache import SpillableCache
from ocraudit.formats.entries import NotTextError
from ocraudit.formats.mets.issue import Issue, LogicalItem, PageArea
from ocraudit.formats.olive.model import EntityRecord, OliveFile
from ocraudit.formats.olive.reader import find_issue_directory
from ocraudit.formats.pages.page import UNKNOWN_BOX, Page, get_main_language
from ocraudit.formats.records import ReadEvent, RejectedRecord

_BYTES_PER_WORD = 150
_BYTES_PER_RECORD = 500
_ROLE_PRIORITY = ("toc", "page", "entity")
"""A later role overrides an earlier one's record of an entity."""
_ENTITY_ID = re.compile(r"[A-Za-z]{2}([0-9]{3})[0-9]{2}")
"""The type, page number and entity number, as in `Ar00100`."""


class OliveMatcher:
    """Caches files until the flush, because a TOC is outside the archive of its entities, and may be absent."""

    def __init__(self) -> None:
        self._files: SpillableCache[OliveFile] = SpillableCache()
        self._issues: defaultdict[str, dict[str, tuple[str, bytes]]] = defaultdict(dict)
        """The source and digest of each file, by the key of its issue and its `file_key`."""
        self._rejected_files: set[tuple[str, str]] = set()
        """The issue directory and the stem of each rejected file."""

    def add_file(self, file: OliveFile) -> None:
        """Cache `file`. Raises if its issue has it already, as when `Document.zip` is extracted beside itself."""
        issue_key = f"{file.directory} {file.metadata.publication} {file.metadata.date}"
        issue_files = self._issues[issue_key]
        if file.file_key in issue_files:
            source, digest = issue_files[file.file_key]
            if digest == file.digest:
                raise NotTextError(f"second copy of {source}")
            raise InputError(f"it is another version of {source}; keep one of the two")
        issue_files[file.file_key] = file.source, file.digest
        word_count = len(file.words.words) if file.words else 0
        size = 1000 + _BYTES_PER_WORD * word_count + _BYTES_PER_RECORD * len(file.records)
        self._files.put_value(f"{issue_key}\0{file.file_key}", file, size)

    def add_rejected_file(self, source: str) -> None:
        """Record a file that has a reject of its own, so that it is not also reported as missing."""
        if match := _ENTITY_ID.fullmatch(naming.get_stem(re.split("[/!]", source)[-1])):
            self._rejected_files.add((find_issue_directory(source, int(match[1])), match[0]))

    def flush_pending(self) -> Iterator[ReadEvent]:
        for issue_key, file_keys in sorted(self._issues.items()):
            files = [self._files.pop_value(f"{issue_key}\0{key}") for key in file_keys]
            yield from _build_events(files, self._rejected_files)
        self._issues.clear()
        # The cache is empty, and draining it closes its temporary file.
        list(self._files.drain_values())


def _build_events(files: list[OliveFile], rejected_files: set[tuple[str, str]]) -> Iterator[ReadEvent]:
    """Yield the articles of one issue's `files`, and a reject for each entity whose file is absent."""
    files.sort(key=lambda file: (_ROLE_PRIORITY.index(file.role), file.page_numbers, file.file_key))
    source, records = files[0].source, _merge_records(files)
    words_by_id = {file.records[0].id: file.words for file in files if file.words}
    entities: dict[int, dict[str, Page]] = {number: {} for file in files for number in file.page_numbers}
    for record in records.values():
        page_entities = entities.setdefault(record.page_number, {})
        if record.id in words_by_id:
            page_entities[record.id] = words_by_id[record.id]
        elif (files[0].directory, record.id) not in rejected_files:
            yield RejectedRecord(source, f"page {record.page_number}: the file {record.id}.xml is missing")
    language = get_main_language(Counter(file.metadata.language for file in files))
    metadata = replace(files[0].metadata, language=language)
    page_numbers = {str(number): number for number in sorted(entities)}
    issue = Issue(source, metadata, page_numbers, list(map(_build_item, _list_chains(records))), [], {})
    page_files = {
        address: PageFile(
            source, f"{metadata.issue_id}_page{number}", _concatenate_entities(entities[number])
        )
        for address, number in page_numbers.items()
    }
    for article in build_issue_articles(issue, page_files):
        article.delivery = files[0].directory[:-1]
        yield article


def _merge_records(files: list[OliveFile]) -> dict[str, EntityRecord]:
    """Every entity that `files` list or link to, by id, in the order of pages and then of entity numbers."""
    records = {record.id: record for file in files for record in file.records}
    for record in list(records.values()):
        for identifier in filter(None, (record.previous_id, record.next_id)):
            match = _ENTITY_ID.fullmatch(identifier)
            page_number = int(match[1]) if match else record.page_number
            records.setdefault(identifier, EntityRecord(identifier, record.kind, page_number))
    ordered = sorted(records.values(), key=lambda record: (record.page_number, record.id[2:], record.id))
    return {record.id: record for record in ordered}


def _list_chains(records: Mapping[str, EntityRecord]) -> Iterator[list[EntityRecord]]:
    """Yield the entities of each article, in the order of their continuations. Each is yielded exactly once."""
    next_ids = {record.previous_id: record.id for record in records.values() if record.previous_id}
    next_ids |= {record.id: record.next_id for record in records.values() if record.next_id}
    continuation_ids, remaining = set(next_ids.values()), dict(records)
    # The entities that remain after the true starts are in cycles.
    for start_id in sorted(records, key=continuation_ids.__contains__):
        chain, identifier = [], start_id
        while identifier in remaining:
            chain.append(remaining.pop(identifier))
            identifier = next_ids.get(identifier, "")
        if chain:
            yield chain


def _build_item(chain: list[EntityRecord]) -> LogicalItem:
    title = next((record.title for record in chain if record.title), None)
    language = next((record.language for record in chain if record.language), None)
    areas = [PageArea(str(record.page_number), block_id=record.id) for record in chain]
    return LogicalItem(chain[0].id, chain[0].kind, title, language, areas)


def _concatenate_entities(entities: Mapping[str, Page]) -> Page:
    """One page that has the words of `entities`, and a span for each of their ids."""
    page = Page([], np.concatenate([[], *(entity.confidences for entity in entities.values())]), [], {})
    boxes = [np.empty((0, 4), np.float32)]
    for identifier, entity in entities.items():
        offset = len(page.words)
        page.words += entity.words
        page.spans[identifier] = offset, len(page.words)
        page.blocks += [
            block._replace(start=block.start + offset, end=block.end + offset) for block in entity.blocks
        ]
        page.hyphenated_parts |= {index + offset: part for index, part in entity.hyphenated_parts.items()}
        page.size = page.size or entity.size
        if entity.word_boxes is None:
            boxes.append(np.full((len(entity.words), 4), UNKNOWN_BOX, np.float32))
        else:
            boxes.append(entity.word_boxes)
    page.word_boxes = np.concatenate(boxes)
    return page
