"""Decides which of the files that hold one page, its renditions, is read."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ocraudit.formats import naming
from ocraudit.formats.assembly.text_sample import TextSample, extract_letters

FORMATS_BY_RICHNESS = (
    *("alto", "page", "abbyy", "hocr", "textract", "google_vision", "azure", "tesseract_tsv", "djvu"),
    *(None, "pdf", "tei", "html", "markdown", "text"),
)
"""Richest first. None is the position of any format that is not listed."""
_PDF_RANK = FORMATS_BY_RICHNESS.index("pdf")

# The Internet Archive has several files in one format. These yield to the one without such a suffix, and in this order.
_SECONDARY_SUFFIX = re.compile(r"(_chocr\.html|_hocr_searchtext\.txt|_text\.pdf)$|(_bw\.pdf)$")
# Comparing each file of a directory with each page of its issue takes quadratic time.
_MAX_COMPARED_PAGES = 200
_DECLARED_COPY_REASON = "copy of pages that the delivery lists"


@dataclass(slots=True)
class Rendition:
    source: str
    rank: tuple[int, int]
    """Lower is richer."""
    page_samples: list[TextSample]
    is_referenced: bool = True
    """Whether a METS references the file, which then takes precedence over any rank."""

    @property
    def sample(self) -> TextSample:
        return TextSample.merge_samples(self.page_samples)


class _IssueRecord(NamedTuple):
    source: str
    page_addresses: Sequence[str]


class RenditionIndex:
    """The files of one directory tree or archive by grouping key. No result depends on the order of addition."""

    def __init__(self) -> None:
        self._renditions: dict[str, list[Rendition]] = {}
        self._issues: dict[str, list[_IssueRecord]] = {}
        self._declared_keys: set[str] = set()

    def add_text(self, source: str, path: str, format_name: str | None, text: str) -> Rendition:
        """Record the `text` of a file, or of its next page."""
        renditions = self._renditions.setdefault(naming.get_grouping_key(path), [])
        sample = TextSample.from_text(text)
        if renditions and renditions[-1].source == source:
            renditions[-1].page_samples.append(sample)
        else:
            renditions.append(Rendition(source, _get_rank(format_name, path), [sample]))
        return renditions[-1]

    def add_issue(self, source: str, path: str, page_addresses: Sequence[str]) -> None:
        for key in naming.list_issue_keys(path):
            self._issues.setdefault(key, []).append(_IssueRecord(source, page_addresses))

    def add_declared_copy(self, address: str) -> None:
        """Record that a delivery lists the text file or PDF at `address` as a copy of its pages."""
        self._declared_keys.add(naming.get_grouping_key(address))

    def remove_file(self, source: str, path: str) -> bool:
        """Forget a file that was rejected after its first pages. Returns whether it had any."""
        renditions = self._renditions.get(naming.get_grouping_key(path), [])
        if is_present := bool(renditions) and renditions[-1].source == source:
            renditions.pop()
        return is_present

    def get_rendition(self, source: str, path: str) -> Rendition:
        renditions = self._renditions[naming.get_grouping_key(path)]
        return next(rendition for rendition in renditions if rendition.source == source)

    def has_related_files(self, source: str, path: str) -> bool:
        """Whether the file may be a copy of another. If not, `describe_copy` returns None for any text."""
        key = naming.get_grouping_key(path)
        return (
            any(rendition.source != source for rendition in self._renditions.get(key, ()))
            or key in self._issues
            or key in self._declared_keys
            or bool(self._list_directory_issues(path))
        )

    def describe_document_copy(self, path: str) -> str | None:
        """The reason to skip the PDF or e-book at `path`, by names alone, so that it need not be opened."""
        key = naming.get_grouping_key(path)
        if key in self._declared_keys:
            return _DECLARED_COPY_REASON
        max_rank = _PDF_RANK if naming.is_pdf(path) else len(FORMATS_BY_RICHNESS)
        sources = [other.source for other in self._list_texts(key, max_rank)]
        sources += [issue.source for issue in self._issues.get(key, ()) if self._list_page_samples(issue)]
        return _describe_copy_of(sources)

    def describe_copy(self, rendition: Rendition, path: str, text: str) -> str | None:
        """The reason to skip the unreferenced file at `path`: a richer file with a related name has its `text`."""
        key = naming.get_grouping_key(path)
        if naming.is_pdf(path) and (reason := self.describe_document_copy(path)):
            return reason
        if key in self._declared_keys and naming.get_extension(path) == ".txt":
            return _DECLARED_COPY_REASON
        letters = extract_letters(text)
        sources = [
            other.source
            for other in self._renditions.get(key, ())
            if _is_richer(other, rendition) and other.sample.matches_copy(letters)
        ]
        if letters and not sources:
            issues = [*self._issues.get(key, ()), *self._list_directory_issues(path)]
            sources = [issue.source for issue in issues if self._matches_issue(issue, letters)]
        return _describe_copy_of(sources)

    def _list_texts(self, key: str, max_rank: int) -> list[Rendition]:
        """The files with `key` that are not blank, and whose format is richer than that at index `max_rank`."""
        renditions = self._renditions.get(key, ())
        return [other for other in renditions if other.rank[0] < max_rank and other.sample.char_count]

    def _list_directory_issues(self, path: str) -> Sequence[_IssueRecord]:
        """The issues whose directory contains the PDF or text at `path`. The partitioner applies the same rule."""
        may_be_copy = self._issues and naming.get_extension(path) in (".pdf", ".txt")
        if not may_be_copy or naming.is_marked_truth(posixpath.basename(path)):
            return ()
        return self._issues.get(naming.get_directory_key(path), ())

    def _list_page_samples(self, issue: _IssueRecord) -> list[TextSample]:
        samples = []
        for key in dict.fromkeys(map(naming.get_grouping_key, issue.page_addresses)):
            renditions = [other for other in self._list_texts(key, _PDF_RANK) if other.is_referenced]
            if renditions:
                samples.append(min(renditions, key=lambda other: (other.rank, other.source)).sample)
        return samples

    def _matches_issue(self, issue: _IssueRecord, letters: str) -> bool:
        samples = self._list_page_samples(issue)
        if len(samples) <= _MAX_COMPARED_PAGES and any(
            sample.matches_copy(letters, is_exact=True) for sample in samples
        ):
            return True
        return bool(samples) and TextSample.merge_samples(samples).matches_copy(letters)


def _get_rank(format_name: str | None, path: str) -> tuple[int, int]:
    match = _SECONDARY_SUFFIX.search(naming.strip_compression_suffix(path))
    index = FORMATS_BY_RICHNESS.index(format_name if format_name in FORMATS_BY_RICHNESS else None)
    return index, (match.lastindex or 0) if match else 0


def _is_richer(other: Rendition, rendition: Rendition) -> bool:
    """Two files in one format are two readings, and both are read."""
    return other.rank < rendition.rank or (other.is_referenced and other.rank != rendition.rank)


def _describe_copy_of(sources: list[str]) -> str | None:
    return f"copy of {min(sources)}" if sources else None
