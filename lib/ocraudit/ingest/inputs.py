"""Which files a run reads as OCR and which as truth."""

import itertools
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from ocraudit.core import storage
from ocraudit.core.errors import OcrauditError, SettingsError
from ocraudit.core.storage import ListedFile, Location
from ocraudit.formats.naming import is_archive, is_marked_truth
from ocraudit.warehouse.tables.metadata import RunRow

type Side = Literal["ocr", "truth"]


@dataclass(frozen=True)
class Inputs:
    """The roots of the OCR and of the truth, which may lie inside one another or be one directory."""

    ocr: frozenset[str]
    truth: str | None = None
    earlier_truth: frozenset[str] = frozenset()
    """Roots given as truth before, which must not turn into OCR when `--truth` is left out."""

    @classmethod
    def from_locations(cls, ocr: Location | Iterable[Location], truth: Location | None = None) -> Self:
        """Make the roots absolute and drop any that lies inside another. Each must exist."""
        roots = {storage.resolve_location(root) for root in list_locations(ocr)}
        truth_root = None if truth is None else storage.resolve_location(truth)
        for root in roots - {truth_root}:
            storage.stat_input_file(root)
        if truth_root and storage.stat_input_file(truth_root) and truth_root in roots:
            if is_archive(truth_root):
                raise SettingsError(f"one archive cannot be both OCR and truth; unpack {truth_root} first")
            truth_root = None  # A file given as both holds its own truth.
        return cls(frozenset(root for root in roots if roots.isdisjoint(_list_ancestors(root))), truth_root)

    def add_earlier_truth(self, runs: Iterable[RunRow]) -> Self:
        """Add the truth roots of `runs`. One inside an input that is missing is also expected inside `ocr`."""
        pairs = {(root, run["truth"]) for run in runs if run["truth"] for root in run["inputs"] or ()}
        roots = {truth for _, truth in pairs}
        for old_root, truth in pairs:
            if storage.is_under_root(truth, old_root) and is_source_missing(old_root):
                roots |= {root + truth.removeprefix(old_root) for root in self.ocr}
        return replace(self, earlier_truth=frozenset(roots))

    def get_roots(self, side: Side) -> list[str]:
        return sorted(self.ocr) if side == "ocr" else [self.truth] if self.truth else []

    def get_side(self, source: str) -> Side | None:
        """The nearest root above a file decides. In a directory given as both, the file's name does."""
        for root in (source, *_list_ancestors(source)):
            is_truth = root == self.truth or (root in self.earlier_truth and root not in self.ocr)
            if root in self.ocr:
                is_shared = root != source and (is_truth or root in self.earlier_truth)
                return "truth" if is_shared and is_marked_truth(source.rpartition("/")[2]) else "ocr"
            if is_truth:
                return "truth"
        return None

    def select_side(self, side: Side, entries: Iterable[ListedFile | str]) -> Iterator[ListedFile | str]:
        """Of a directory's `entries`, the subdirectories and one side's files."""
        has_truth_roots = self.truth or self.earlier_truth
        for entry in entries:
            if isinstance(entry, str) or not has_truth_roots or self.get_side(entry.source) == side:
                yield entry

    def walk_files(self, side: Side) -> Iterator[ListedFile]:
        """Every file of one side."""
        for root in self.get_roots(side):
            pending: list[ListedFile | str] = [storage.stat_input_file(root) or root]
            while pending:
                entry = pending.pop()
                if isinstance(entry, ListedFile):
                    yield entry
                else:
                    pending += self.select_side(side, storage.list_directory(root, entry))


def list_locations(locations: Location | Iterable[Location]) -> list[Location]:
    return [locations] if isinstance(locations, str | os.PathLike) else list(locations)


def build_root_pattern(roots: Iterable[str]) -> str:
    """A regex, for Python and Java, for the prefix of any source that is one of `roots` or inside one."""
    # One pattern for all, since a shell's wildcard can give thousands of roots.
    separators = {root.rstrip("/"): "!" if storage.stat_input_file(root) else "/" for root in sorted(roots)}
    prefixes = (rf"{re.escape(root)}(?:{separator}|\z)" for root, separator in separators.items())
    return rf"\A(?:{'|'.join(prefixes)})"


def is_source_missing(source: str) -> bool:
    """Whether neither this file exists, nor any archive that it could be a member of."""
    try:
        return not any(map(storage.is_present, itertools.accumulate(source.split("!"), "{}!{}".format)))
    except OSError, OcrauditError:
        return False  # An unreachable file may still exist.


def _list_ancestors(location: str) -> Iterator[str]:
    while "/" in location:
        location = location.rpartition("/")[0]
        yield location or "/"
