"""Matches METS files with their pages, and with each other."""

import itertools
import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from ocraudit.core.errors import InputError
from ocraudit.formats.assembly import page_selection
from ocraudit.formats.assembly.articles import PageFile
from ocraudit.formats.assembly.spillable_cache import SpillableCache
from ocraudit.formats.entries import NotTextError
from ocraudit.formats.mets.article_map import join_article_map
from ocraudit.formats.mets.issue import Issue
from ocraudit.formats.records import FileOutcome, ReadEvent, RejectedRecord

_BYTES_PER_WORD = 150
_UNUSED_VERSION_REASONS = {
    "ocr": "another version of a page that is read",
    "layout": "layout stage of an OCR-D workspace",
    "truth": "ground truth that is not paired with a page",
    "report": "evaluation report of an OCR-D workspace",
}


class _PageOwner(NamedTuple):
    key: str
    source: str
    page_count: int
    has_items: bool


class IssueMatcher:
    """Yields an issue's articles, and the outcomes of its page files, once they are all added.

    A page is cached, because its METS may follow. With `require_ocr`, ground truth alone gives no text.
    """

    def __init__(self, require_ocr: bool = False) -> None:
        self._require_ocr = require_ocr
        self._files: SpillableCache[list[PageFile]] = SpillableCache()
        self._open_file: list[PageFile] = []
        """The pages so far of the multi-page file at `_open_address`."""
        self._open_address = ""
        self._duplicate_numbers = itertools.count()
        self._pending_issues: SpillableCache[Issue] = SpillableCache()
        self._awaited: dict[str, set[str]] = {}
        """The addresses that each pending issue waits for. An issue's key is the address of its first page."""
        self._owners: dict[str, _PageOwner] = {}
        """The issue that references each address."""
        self._aliases: dict[str, str] = {}
        self._excluded: dict[str, str] = {}
        """The reason why the file at each address is not read."""
        self._rejected_addresses: set[str] = set()

    def add_issue(self, issue: Issue) -> Iterator[ReadEvent]:
        yield from self._close_file()
        issue = self._join_overlapping_issue(issue)
        addresses = issue.list_page_files()
        self._aliases |= issue.aliases
        for alias, address in issue.aliases.items():
            if alias in self._files and address not in self._files:
                self._cache_file(address, self._files.pop_value(alias))
        exclusions = dict.fromkeys(issue.text_copies, "copy of pages that a METS lists") | issue.excluded
        self._excluded |= exclusions
        for address, reason in exclusions.items():
            if address in self._files and address not in addresses and address not in self._owners:
                yield _build_outcome(self._files.pop_value(address), reason)
        if not issue.pages:
            raise NotTextError("microfilm reel manifest")
        key = next(iter(issue.pages))
        self._owners |= dict.fromkeys(
            addresses, _PageOwner(key, issue.source, len(addresses), bool(issue.items))
        )
        self._awaited[key] = {address for address in addresses if address not in self._files}
        if issue.article_maps or issue.awaits_manifest:
            # No page has this address, so the issue waits until it is joined or flushed.
            self._awaited[key].add("")
        self._cache_issue(key, issue)
        yield from self._emit_if_complete(key)

    def add_page(self, address: str, file: PageFile) -> Iterator[ReadEvent]:
        """Add one page. Those of a multi-page file must be added consecutively."""
        if (file.page.number_in_file or 1) == 1:
            yield from self._close_file()
        self._open_file.append(file)
        self._open_address = address
        if file.page.number_in_file is None:
            yield from self._close_file()

    def is_listed(self, address: str) -> bool:
        """Whether an issue waits for the file at `address`, or excludes it."""
        canonical = self._resolve_alias(address)
        owner = self._owners.get(canonical)
        return address in self._excluded or bool(owner and canonical in self._awaited.get(owner.key, ()))

    def add_rejected_file(self, address: str) -> None:
        """Record a file that has a reject of its own, so that it is not also reported as missing."""
        self._rejected_addresses.add(address)

    def flush_pending(self) -> Iterator[ReadEvent]:
        """Yield the events of the issues that still wait for a file."""
        yield from self._close_file()
        self._rejected_addresses |= set(map(self._resolve_alias, self._rejected_addresses))
        for issue in self._pending_issues.drain_values():
            yield from self._emit_issue(issue)

    def drain_unreferenced_pages(self) -> Iterator[tuple[str, PageFile]]:
        """After `flush_pending`, yield the address and each page of the files that have no outcome yet."""
        for pages in self._files.drain_values():
            yield from ((file.address, file) for file in pages)

    def _close_file(self) -> Iterator[ReadEvent]:
        pages = [file._replace(address=self._open_address) for file in self._open_file]
        self._open_file = []
        if not pages:
            return
        address = self._resolve_alias(self._open_address)
        owner = self._owners.get(address)
        if owner and address in self._awaited.get(owner.key, ()):
            self._cache_file(address, pages)
            self._awaited[owner.key].remove(address)
            yield from self._emit_if_complete(owner.key)
        elif reason := self._excluded.get(self._open_address):
            yield _build_outcome(pages, reason)
        elif owner or address in self._files:
            # Two files can have one address, as `1.xml` and `1.xml.gz` do. A METS references only one of them.
            self._cache_file(f"\0{next(self._duplicate_numbers)}", pages)
        else:
            self._cache_file(address, pages)

    def _cache_issue(self, key: str, issue: Issue) -> None:
        self._pending_issues.put_value(key, issue, 1000 + 300 * sum(len(item.areas) for item in issue.items))

    def _cache_file(self, address: str, pages: list[PageFile]) -> None:
        self._files.put_value(
            address, pages, sum(1000 + _BYTES_PER_WORD * len(file.page.words) for file in pages)
        )

    def _resolve_alias(self, address: str) -> str:
        """The canonical address of the page at `address`."""
        return address if address in self._owners else self._aliases.get(address, address)

    def _join_overlapping_issue(self, issue: Issue) -> Issue:
        """`issue`, joined with its pending manifest or article map if there is one.

        Raises if any other METS references its pages, because their words would be counted twice.
        """
        files = issue.list_page_files()
        addresses = dict.fromkeys([*map(self._resolve_alias, files), *issue.aliases])
        owners = [self._owners[address] for address in addresses if address in self._owners]
        if not owners:
            return issue
        key, source, page_count, has_items = owners[0]
        has_one_owner = len(set(owners)) == 1
        if has_one_owner and key in self._awaited:
            other = self._pending_issues.pop_value(key)
            if joined := join_article_map(other, issue):
                del self._awaited[key]
                return joined
            self._cache_issue(key, other)
        if issue.items and not has_items:
            raise InputError(
                f"its pages belong to {source}, which has no articles; keep one METS for each issue"
            )
        if has_one_owner and len(owners) == page_count == len(files):
            raise NotTextError(f"second copy of {source}")
        raise InputError(f"some of its pages already belong to {source}; keep one METS for each issue")

    def _emit_if_complete(self, key: str) -> Iterator[ReadEvent]:
        if not self._awaited[key]:
            del self._awaited[key]
            yield from self._emit_issue(self._pending_issues.pop_value(key))

    def _emit_issue(self, issue: Issue) -> Iterator[ReadEvent]:
        addresses = filter(self._files.__contains__, issue.list_page_files())
        files = {address: self._files.pop_value(address) for address in addresses}
        selection = page_selection.select_pages(issue, files, self._require_ocr)
        if selection.files or selection.missing:
            yield from page_selection.build_selected_articles(issue, selection)
        else:
            selection.used_addresses.clear()
            reason = "no file group has OCR; to use its ground truth, give it as --truth"
            yield RejectedRecord(issue.source, f"pages: {reason}")
        roles = {version.address: version.role for page in issue.versions.values() for version in page}
        for address, pages in files.items():
            is_used = address in selection.used_addresses
            yield _build_outcome(pages, None if is_used else _UNUSED_VERSION_REASONS[roles[address]])
        missing = [
            *((f"page {issue.pages[page]}", address, "") for page, address in selection.missing.items()),
            *(("article map", address, ", or maps none of the pages") for address in issue.article_maps),
        ]
        for location, address, other_cause in missing:
            if address not in self._rejected_addresses:
                path = issue.paths.get(address) or posixpath.basename(address)
                yield RejectedRecord(issue.source, f"{location}: the file {path} is missing{other_cause}")


def _build_outcome(pages: list[PageFile], exclusion_reason: str | None) -> FileOutcome:
    return FileOutcome(
        pages[0].source, "not_text" if exclusion_reason else "read", pages[0].format, exclusion_reason
    )
