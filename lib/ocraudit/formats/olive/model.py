"""The parsed content of an Olive file."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ocraudit.formats.mets.issue import IssueMetadata
from ocraudit.formats.pages.page import Page

type FileRole = Literal["entity", "page", "toc"]


class EntityRecord(NamedTuple):
    """An article, advertisement or picture, or the part of one that `previous_id` and `next_id` link to others."""

    id: str
    kind: str
    page_number: int
    title: str | None = None
    language: str | None = None
    previous_id: str | None = None
    next_id: str | None = None


@dataclass(frozen=True, slots=True)
class OliveFile:
    """An entity file, which has the words of one entity, or a page file or TOC, which lists entities."""

    source: str
    role: FileRole
    directory: str
    """The prefix of `source` that the files of its issue share, with its last separator."""
    file_key: str
    """Unique among the files of an issue."""
    digest: bytes
    metadata: IssueMetadata
    page_numbers: list[int]
    records: list[EntityRecord]
    words: Page | None
    """The words of an entity file."""
    copy_addresses: list[str]
    """The addresses of the PDFs whose text layer repeats the entities."""
