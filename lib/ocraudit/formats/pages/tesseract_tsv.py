"""Tesseract's TSV, which has a row for each page, block, paragraph, line and word."""

import csv
import io
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats import markup
from ocraudit.formats.declaration import Format
from ocraudit.formats.entries import Entry
from ocraudit.formats.markup import parse_float, parse_page_number
from ocraudit.formats.pages.page import Box, Page, PageBuilder, Word, number_pages
from ocraudit.formats.pages.words import build_box, merge_boxes

_POSITION_COLUMNS = ("level", "pagenum", "blocknum", "parnum", "linenum", "wordnum")
_COLUMNS = (*_POSITION_COLUMNS, "left", "top", "width", "height", "conf", "text")
_PAGE_LEVEL, _WORD_LEVEL = 1, 5
_HEADER_SEARCH_BYTES = 4096
_MAX_HEADER_LINES = 10
# pandas and spreadsheets save the same table with other delimiters and with quotes.
_DELIMITERS = "\t,;|"
_IGNORED_IN_NAMES = str.maketrans("", "", ' _-"')
# Tesseract's API returns the rows without the header.
_PAGE_ROW = re.compile(r"\s*1\t\d+(?:\t0){4}(?:\t\d+){4}\t-1\s")
# Tesseract never escapes quotes, so only a field with doubled quotes inside quotes was escaped by another tool.
_ESCAPED_TEXT = re.compile(r'"([^"]*""(?:[^"]|"")*)"')


class _Row(NamedTuple):
    line_number: int
    level: int
    page_number: int
    position: tuple[int, ...]
    """The numbers of the block, paragraph, line and word."""
    word: Word


def _is_tesseract_tsv(entry: Entry) -> bool:
    head = markup.to_ascii_view(entry.head[:_HEADER_SEARCH_BYTES]).decode("latin-1")
    if head.startswith(("{", "<")):
        return False
    return bool(_PAGE_ROW.match(head) or _detect_dialect(head))


def _detect_dialect(head: str) -> tuple[str, bool] | None:
    """The delimiter of the header, and whether fields are quoted as in CSV; None if `head` has no header."""
    for line in head.splitlines()[:_MAX_HEADER_LINES] if "level" in head.lower() else ():
        for delimiter in _DELIMITERS:
            if _locate_columns(line.split(delimiter)):
                return delimiter, delimiter != "\t" or '"' in line
    return None


def _locate_columns(fields: list[str]) -> list[int] | None:
    """The index of each of `_COLUMNS`, or None if `fields` is not a header."""
    names = [field.translate(_IGNORED_IN_NAMES).lower() for field in fields]
    return [names.index(name) for name in _COLUMNS] if set(_COLUMNS) <= set(names) else None


def _read_pages(entry: Entry) -> list[Page]:
    limits = entry.settings.limits
    text = entry.read_text()
    if (row_count := text.count("\n")) > limits.markup_nodes:
        raise markup.create_node_limit_error(f"{row_count:,} rows", limits)
    groups = list(_split_pages(_parse_rows(text)))
    pages = (_build_page(rows, limits) for rows in groups)
    return number_pages(pages, limits, [rows[0].page_number for rows in groups if rows])


def _split_fields(text: str) -> Iterator[tuple[int, list[str]]]:
    """The line number and the fields of each row that is not blank."""
    delimiter, is_quoted = _detect_dialect(text[:_HEADER_SEARCH_BYTES]) or ("\t", False)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        strict=True,
    )
    try:
        for fields in reader:
            if any(map(str.strip, fields)):
                yield reader.line_num, fields if is_quoted else list(map(_unescape_field, fields))
    except csv.Error as error:
        raise InputError(f"malformed Tesseract TSV: line {reader.line_num}: {error}") from None


def _unescape_field(field: str) -> str:
    match = _ESCAPED_TEXT.fullmatch(field) if '""' in field else None
    return match[1].replace('""', '"') if match else field


def _parse_rows(text: str) -> Iterator[_Row]:
    column_count = len(_COLUMNS) if _PAGE_ROW.match(text) else 0
    indices = list(range(column_count))
    for line_number, fields in _split_fields(text):
        # The header is repeated in files that were concatenated.
        if not any(map(str.isdecimal, fields)) and (header_indices := _locate_columns(fields)):
            column_count, indices = len(fields), header_indices
        elif indices:
            # An editor that trims trailing white space removes an empty last field.
            if len(fields) < column_count - 1 or any(fields[column_count:]):
                cause = f"line {line_number} has {len(fields)} fields, and the header has {column_count}"
                raise InputError(f"malformed or truncated Tesseract TSV: {cause}")
            fields.append("")
            yield _parse_row(line_number, [fields[index] for index in indices])
    if not indices:
        raise InputError("malformed Tesseract TSV: its header is not a row of its own")


def _parse_row(line_number: int, fields: list[str]) -> _Row:
    numbers = [number for field in fields[:6] if (number := parse_page_number(field)) is not None]
    if len(numbers) < len(_POSITION_COLUMNS) or not _PAGE_LEVEL <= numbers[0] <= _WORD_LEVEL:
        raise InputError(f"malformed Tesseract TSV: line {line_number} has an invalid level or position")
    left, top, width, height, confidence = map(parse_float, fields[6:11])
    word = Word(fields[11], confidence / 100, build_box((left, left + width), (top, top + height)))
    return _Row(line_number, numbers[0], numbers[1], tuple(numbers[2:]), word)


def _split_pages(rows: Iterator[_Row]) -> Iterator[list[_Row]]:
    page: list[_Row] = []
    for row in rows:
        if page and (row.level == _PAGE_LEVEL or row.page_number != page[0].page_number):
            yield page
            page = []
        page.append(row)
    yield page


def _build_page(rows: list[_Row], limits: LimitSettings) -> Page:
    words: dict[tuple[int, ...], Word] = {}
    for row in rows:
        if row.level == _WORD_LEVEL and words.setdefault(row.position, row.word) is not row.word:
            cause = f"line {row.line_number} repeats the position of an earlier word"
            raise InputError(f"malformed Tesseract TSV: {cause}; save each image's rows as a file of its own")
    builder = PageBuilder(limits)
    for block_number, group in itertools.groupby(words, lambda position: position[0]):
        positions = list(group)
        with builder.open_block(f"block_{block_number}", merge_boxes(words[key].box for key in positions)):
            for _, line in itertools.groupby(positions, lambda position: position[:3]):
                builder.add_words(words[position] for position in line)
    page_box: Box | None = rows[0].word.box if rows and rows[0].level == _PAGE_LEVEL else None
    return builder.build_page(size=page_box and (page_box.right, page_box.bottom))


FORMAT = Format("tesseract_tsv", _is_tesseract_tsv, _read_pages)
