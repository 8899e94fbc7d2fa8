"""The parsed content of a METS file."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ocraudit.formats import issue_ids, naming
from ocraudit.formats.pages.page import Box

type VersionRole = Literal["ocr", "layout", "truth", "report"]


class PageArea(NamedTuple):
    """The words from id `begin` to id `end`, or under `block_id`, or in `box`, or without these, the whole page."""

    address: str
    begin: str | None = None
    end: str | None = None
    block_id: str | None = None
    """The id of the page area itself, which in British Library ALTO is also a block's."""
    box: Box | None = None
    """A zone, which selects the blocks whose centre it contains."""


class PageVersion(NamedTuple):
    """One of several files of a page, such as a stage of an OCR-D workspace."""

    address: str
    group: str
    role: VersionRole


@dataclass(frozen=True, slots=True)
class LogicalItem:
    """An article, advertisement or other unit of the logical structure."""

    id: str
    kind: str
    title: str | None
    language: str | None
    areas: list[PageArea]
    has_dangling_link: bool = False
    """Whether it also links to a page area or a file that the METS does not declare."""


@dataclass(frozen=True, slots=True)
class IssueMetadata:
    issue_id: str
    publication: str | None
    date: datetime.date | None
    year: int | None
    language: str | None
    edition: str | None = None


@dataclass(frozen=True, slots=True)
class Issue:
    """An issue's pages and its logical items. `items` is empty if the METS has no article segmentation."""

    source: str
    metadata: IssueMetadata
    pages: dict[str, int]
    """The number of each page, by the address of its file."""
    items: list[LogicalItem]
    text_copies: list[str]
    """The addresses of plain-text and PDF copies of the pages."""
    aliases: dict[str, str]
    """Maps each alternative address of a page's file to its canonical address."""
    address: str = ""
    """The address of the METS itself."""
    paths: dict[str, str] = field(default_factory=dict)
    """The reference to each address, as the METS spells it."""
    versions: dict[str, list[PageVersion]] = field(default_factory=dict)
    """The files of each page in order of preference. A page that has only one OCR file may be omitted."""
    excluded: dict[str, str] = field(default_factory=dict)
    """By address, the reason why a file is not read unless a page needs it."""
    article_maps: list[str] = field(default_factory=list)
    """The addresses of the listed METS files that have the articles, and are not joined yet."""
    has_article_map: bool = False
    """Whether `items` come from a joined article map."""
    awaits_manifest: bool = False
    """Whether this may be the article map of another METS."""

    def list_page_files(self) -> dict[str, None]:
        """The addresses of all versions of all pages, as an ordered set."""
        versions = (version.address for page in self.versions.values() for version in page)
        return dict.fromkeys([*self.pages, *versions])


def build_issue_id(
    publication: str | None,
    date: datetime.date | None,
    edition: str | None,
    name: str,
    code: str | None = None,
) -> str:
    """The id from `code` or else `publication`, `date` and `edition`. Without those, from the file's `name`."""
    if not (publication and date):
        return naming.make_slug(naming.get_stem(name).replace("/", "_"))
    return issue_ids.build_issue_id(publication, date, edition, code)


def number_addresses(declared: Mapping[str, int | None]) -> dict[str, int]:
    """The declared page numbers if all are present and distinct; otherwise sequential numbers from 1."""
    numbers = {address: number for address, number in declared.items() if number is not None}
    if len(set(numbers.values())) == len(declared):
        return dict(sorted(numbers.items(), key=lambda page: page[1]))
    return {address: number for number, address in enumerate(declared, 1)}
