"""Overproof's evaluation sets: a header line per article, then each printed line as OCR and as corrected."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.dates import YEARS
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.records import Article, RejectedRecord
from ocraudit.formats.tabular.columns import normalize_column_name
from ocraudit.formats.tabular.lines import OBJECT_OVERHEAD_CHARS, NumberedLine, open_lines
from ocraudit.formats.tabular.rows import describe_text_limit, get_max_row_length

_CORRECTION_COLUMN = "correction"
"""The value of `reading.columns.text` that selects column 3."""

_PREFIX = "*$*OVERPROOF*$*"
_SEPARATOR = "||@@||"
_TRAILING_LINK = re.compile(r" (?:aid \S+|https?://\S+)$")
_HEADER = re.compile(
    r"(?P<id>\S+)(?: year ?(?P<year>\S*?))?(?: type ?(?P<kind>.*?))?(?: title ?(?P<title>.*))?"
)


@dataclass(slots=True)
class _Section:
    """A header and the non-blank lines up to the next one."""

    header: str
    start: int
    lines: list[tuple[int, str]] = field(default_factory=list)
    length: int = 0
    error: str | None = None
    """The location and message of its first unusable line."""


def is_overproof(head: bytes) -> bool:
    return head.removeprefix(codecs.BOM_UTF8).lstrip().startswith(_PREFIX.encode())


def read_overproof(
    text: str, source: str, stem: str, settings: ReaderSettings | None = None
) -> Iterator[Article | RejectedRecord]:
    """Column 1 is the OCR and column 2 the truth.

    Column 3 is an automatic correction. It replaces the OCR if `settings` selects it, and is never truth.
    """
    lines = ((number, f"{line}\n", None) for number, line in enumerate(text.split("\n"), 1))
    return _parse_lines(lines, source, stem, settings or ReaderSettings())


def _read_entry(entry: Entry) -> Iterator[Article | RejectedRecord]:
    with open_lines(entry.rewind_stream(), entry.settings) as lines:
        yield from _parse_lines(lines, entry.source, entry.stem, entry.settings)


def _parse_lines(
    lines: Iterable[NumberedLine], source: str, stem: str, settings: ReaderSettings
) -> Iterator[Article | RejectedRecord]:
    text_column = settings.columns.text
    use_correction = normalize_column_name(text_column or "") == _CORRECTION_COLUMN
    id_counts: Counter[str] = Counter()
    for section in _split_sections(lines, settings):
        record = _parse_article(section, source, stem, use_correction)
        if isinstance(record, Article):
            record.holds_ocr = use_correction or not text_column
            # A set may number each newspaper's articles from 1.
            id_counts[record.article_id] += 1
            if id_counts[record.article_id] > 1:
                record.article_id += f"_{id_counts[record.article_id]}"
        yield record


def _split_sections(lines: Iterable[NumberedLine], settings: ReaderSettings) -> Iterator[_Section]:
    section, max_length = _Section("", 1), get_max_row_length(settings)
    for number, line, error_message in lines:
        if line.lstrip("\ufeff \t").startswith(_PREFIX):
            if section.header or section.lines:
                yield section
            section = _Section(line, number)
        elif line.strip() and not section.error:
            section.lines.append((number, line))
            section.length += len(line) + 4 * OBJECT_OVERHEAD_CHARS
        if section.length > max_length:
            error_message = describe_text_limit(settings.limits)
        if error_message and not section.error:
            section.error = f"line {number}: {error_message}"
    if section.header or section.lines:
        yield section


def _parse_article(
    section: _Section, source: str, stem: str, use_correction: bool
) -> Article | RejectedRecord:
    if section.error:
        return RejectedRecord(source, section.error)
    header, lines = section.header, section.lines
    fields = _HEADER.fullmatch(_TRAILING_LINK.sub("", " ".join(header.partition(_PREFIX)[2].split())))
    if fields is None:
        reason = f"expected '{_PREFIX} ID year YEAR type TYPE title TITLE'"
        return RejectedRecord(source, f"line {section.start}: {reason}")
    for line_number, line in lines:
        if _SEPARATOR not in line:
            reason = f"no '{_SEPARATOR}' between OCR and truth in article {fields['id']}"
        elif use_correction and line.count(_SEPARATOR) < 2:
            reason = f"article {fields['id']} has no third column to read"
        else:
            continue
        return RejectedRecord(source, f"line {line_number}: {reason}", is_truncation=not line.endswith("\n"))
    columns = [line.removesuffix("\n").split(_SEPARATOR) for _, line in lines]
    year, kind = fields["year"] or "", fields["kind"] or ""
    return Article(
        article_id=f"{stem}_{fields['id']}",
        source=source,
        text="\n".join(cells[2 if use_correction else 0] for cells in columns),
        truth="\n".join(cells[1] for cells in columns),
        holds_truth=True,
        publication=fields["title"] or None,
        year=int(year) if re.fullmatch(r"\d{4}", year) and int(year) in YEARS else None,
        kind=kind.removesuffix("ILLUSTRATED").strip().lower() or None,
    )


FORMAT = Format(
    "overproof",
    lambda entry: is_overproof(entry.ascii_prefix),
    _read_entry,
    is_table=True,
)
