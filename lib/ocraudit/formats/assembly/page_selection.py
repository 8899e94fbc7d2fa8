"""Selects the file that is read for each page of an issue, and the file with its ground truth."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from ocraudit.formats import naming
from ocraudit.formats.assembly import articles
from ocraudit.formats.assembly.articles import PageFile, PageTruth
from ocraudit.formats.mets.issue import Issue, LogicalItem, PageArea, PageVersion, number_addresses
from ocraudit.formats.records import Article

type FilesByAddress = Mapping[str, list[PageFile]]
"""The pages of each file that is present."""


@dataclass(slots=True)
class PageSelection:
    """The keys of `files` and `truths` are those of `Issue.pages`."""

    files: dict[str, list[PageFile]] = field(default_factory=dict)
    truths: dict[str, PageTruth] = field(default_factory=dict)
    used_addresses: set[str] = field(default_factory=set)
    missing: dict[str, str] = field(default_factory=dict)
    """For each page whose selected file is absent, that file's address."""


def select_pages(issue: Issue, files: FilesByAddress, require_ocr: bool) -> PageSelection:
    """Select for each page its preferred version among the file groups that have words on any page.

    So a group that was not delivered is ignored, and one page that is absent from a delivered group is missing.
    Without `require_ocr`, ground truth is the text of an issue that has no OCR.
    """
    with_words = {address for address, pages in files.items() if any(file.page.words for file in pages)}
    pages = {
        address: issue.versions.get(address) or [PageVersion(address, "", "ocr")] for address in issue.pages
    }
    all_versions = [version for versions in pages.values() for version in versions]
    text_groups = {v.group for v in all_versions if v.role in ("ocr", "layout") and v.address in with_words}
    has_ocr = text_groups or any(version.role == "ocr" for version in all_versions)
    has_truth = any(version.role == "truth" for version in all_versions)
    text_role = "ocr" if has_ocr or require_ocr else "truth"
    selection = PageSelection()
    for address, versions in pages.items():
        candidates = [
            *(v for v in versions if v.group in text_groups),
            *(v for v in versions if v.role == text_role and v.address in with_words),
            *(v for v in versions if v.role == text_role and v.address in files),
            *(v for v in versions if v.role == text_role),
        ]
        selected = candidates[0] if candidates else None
        if selected and selected.address in files:
            selection.files[address] = files[selected.address]
            selection.used_addresses.add(selected.address)
        elif selected:
            selection.missing[address] = selected.address
        if has_truth and text_role == "ocr" and not issue.items:
            truths = [version.address for version in versions if version.role == "truth"]
            if truth := next(filter(with_words.__contains__, truths), None):
                text = "\n\n".join(articles.build_page_article(file).text for file in files[truth])
                selection.truths[address] = PageTruth(text=text)
                selection.used_addresses.add(truth)
            else:
                absent_paths = (issue.paths[truth] for truth in truths if truth not in files)
                selection.truths[address] = PageTruth(name=next(map(_get_truth_name, absent_paths), None))
    return selection


def _get_truth_name(path: str) -> str:
    """The pairing name of the file at `path` when its file group's directory is given as `--truth`."""
    return naming.get_pairing_name(naming.get_stem(posixpath.basename(path)))


def build_selected_articles(issue: Issue, selection: PageSelection) -> Iterator[Article]:
    """Yield the articles of `issue`, in which a file with several pages counts as that many pages."""
    numbers: dict[str, int | None] = {}
    files = {}
    for address, number in issue.pages.items():
        numbers[address] = number
        for index, file in enumerate(selection.files.get(address, ())):
            key = _get_page_key(address, index)
            numbers[key], files[key] = number + index, file
    if len(numbers) > len(issue.pages):
        items = [_locate_item(item, selection.files) for item in issue.items]
        issue = replace(issue, pages=number_addresses(numbers), items=items)
    return articles.build_issue_articles(issue, files, selection.truths)


def _get_page_key(address: str, index: int) -> str:
    return f"{address}#{index + 1}" if index else address


def _locate_item(item: LogicalItem, files: FilesByAddress) -> LogicalItem:
    """`item` with each area on the first page of its file that has the area's id, or on all if it names none."""
    areas: list[PageArea] = []
    for area in item.areas:
        pages, identifier = files.get(area.address, ()), area.begin or area.block_id
        indices = [i for i, file in enumerate(pages) if not identifier or file.page.find_span(identifier)]
        for index in (indices[:1] if identifier else indices) or [0]:
            areas.append(area._replace(address=_get_page_key(area.address, index)))
    return replace(item, areas=areas)
