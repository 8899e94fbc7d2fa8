"""CSV, TSV and other delimited text."""

import csv
import itertools
import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.tabular import columns, extra
from ocraudit.formats.tabular.lines import NumberedLine, open_lines, take_lines
from ocraudit.formats.tabular.record_parser import RecordParser
from ocraudit.formats.tabular.rows import TableRecord

_SEPARATORS = ",\t;|"
_HEADER_SEARCH_LINES = 30
_MAX_HEADER_LENGTH = 1 << 16
_MAX_HEADER_LINES = 5
_MIN_FULL_ROWS = 10
# Prose has a space after its commas, and no tabs.
_HEADER_PATTERN = re.compile(r'\t|[^\W\d]"?[,;|]"?[^\W\d]')
# What R, spreadsheets, data frames and databases write for a missing value.
_MISSING_VALUES = {"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "<NA>", "NULL", "\\N"}


class _Header(NamedTuple):
    last_line: int
    """The number of the header's last line."""
    separator: str
    names: tuple[str, ...]
    fields: dict[str, int]


def is_table(text: str, settings: ReaderSettings, may_be_prose: bool) -> bool:
    """Whether `text` starts with a header and rows of a table that has article fields."""
    line_count = 2 * _HEADER_SEARCH_LINES
    texts = text.split("\n", line_count)[:line_count]
    lines: list[NumberedLine] = [(number, line, None) for number, line in enumerate(texts, 1)]
    head = lines[:_HEADER_SEARCH_LINES]
    may_be_titled_prose = may_be_prose and "\t" not in head[0][1]
    if may_be_titled_prose:
        head[1:] = [
            (number, line if _HEADER_PATTERN.search(line) else "", None) for number, line, _ in head[1:]
        ]
    header = _find_header(head, settings)
    if len(header.names) < 2 or not columns.has_article_fields(header.fields):
        return False
    if may_be_prose and not _is_unlike_prose(header, lines[header.last_line - 1][1]):
        return False
    data_rows = csv.reader((line for _, line, _ in lines[header.last_line :]), delimiter=header.separator)
    widths = [len(cells) for cells in data_rows if cells]
    if len(header.fields) > 1:
        # The lines above a header are discarded, so in possible prose most rows must have the header's width.
        is_certain = header.last_line == 1 or not may_be_titled_prose
        return is_certain or 2 * widths.count(len(header.names)) > len(widths)
    # Prose can also have "text" between commas, so a single known name requires rows of the same width.
    has_long_name = any(name.count(" ") > 2 for name in header.names)
    return bool(widths) and not has_long_name and set(widths[:-1] or widths) == {len(header.names)}


def _is_unlike_prose(header: _Header, line: str) -> bool:
    is_unspaced = len(header.fields) > 1 and f"{header.separator} " not in line
    return header.separator == "\t" or is_unspaced


def read_rows(stream: BinaryIO, settings: ReaderSettings) -> Iterator[TableRecord]:
    with open_lines(stream, settings) as lines:
        yield from _parse_rows(lines, settings)


def _parse_rows(lines: Iterator[NumberedLine], settings: ReaderSettings) -> Iterator[TableRecord]:
    head = take_lines(lines, _HEADER_SEARCH_LINES)
    header = _find_header(head, settings)
    # A damaged name would make its column, which may be the truth, unknown.
    number, _, error_message = head[max(header.last_line - 1, 0)]
    if error_message:
        raise InputError(f"the header, line {number}: {error_message}")
    fields = columns.require_fields(header.names, settings.columns)
    extra_indices = extra.locate_extra_columns(header.names, settings)
    width, text_column = len(header.names), columns.get_text_column(header.names, fields)
    # Some programs omit a row's trailing empty cells. A row that ends before its text column is invalid.
    min_cell_count = max(fields.get("text", fields.get("id", 0)) + 1, min(width, 2))
    data_lines = itertools.chain(head[header.last_line :], lines)
    records = RecordParser(data_lines, header.separator, width, settings)
    full_row_count = short_row_count = 0
    for number, cells, error_message, is_terminated in records:
        location = f"line {number}"
        if not is_terminated and full_row_count >= _MIN_FULL_ROWS and not short_row_count:
            # The last row may lack a newline. If it also lacks cells that all other rows have, it is truncated.
            min_cell_count = width
        is_truncation = not is_terminated and len(cells) < min_cell_count
        if error_message:
            yield TableRecord(location, {}, error_message, is_truncation=is_truncation)
        elif not any(map(str.strip, cells)) or (width > 1 and tuple(cells) == header.names):
            continue
        elif len(cells) < min_cell_count or any(map(str.strip, cells[width:])):
            error_message = f"{len(cells)} cells where the header has {width}; check the row's quotes"
            yield TableRecord(location, {}, error_message, is_truncation=is_truncation)
        else:
            full_row_count += len(cells) >= width
            short_row_count += len(cells) < width
            values = {field: _parse_cell(field, cells, index) for field, index in fields.items()}
            extras = {name: cells[index] for name, index in extra_indices.items() if index < len(cells)}
            yield TableRecord(location, values, extra=extras, text_column=text_column)


def _parse_cell(field: str, cells: list[str], index: int) -> str | None:
    cell = cells[index] if index < len(cells) else ""
    return (
        None
        if not cell or (cell in _MISSING_VALUES and field not in ("id", "group", "text", "label"))
        else cell
    )


def _parse_header_names(lines: list[NumberedLine], separator: str) -> tuple[tuple[str, ...], int]:
    """The cells of the record that starts at `lines[0]`, and its last line number. Names can contain newlines."""
    number, first_line, _ = lines[0]
    reader = csv.reader(
        (line for _, line, _ in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return tuple(next(reader)), number + reader.line_num - 1
    except csv.Error:
        return tuple(next(csv.reader([first_line], delimiter=separator, skipinitialspace=True))), number


def _find_header(head: list[NumberedLine], settings: ReaderSettings) -> _Header:
    """The line and separator that yield the most known column names, so that a title above the header is skipped."""
    declared = re.match(r'"?sep=(.)', head[0][1], re.IGNORECASE) if head else None
    separators = declared[1] if declared and declared[1] not in '" ' else _SEPARATORS
    candidates = [_Header(0, ",", (), {})]
    for separator in separators:
        max_width_above = 0
        for number, line, _ in head:
            if not line.strip() or len(line) > _MAX_HEADER_LENGTH or (declared and number == 1):
                continue
            names, last_line = _parse_header_names(head[number - 1 :][:_MAX_HEADER_LINES], separator)
            fields, width = columns.locate_fields(names, settings.columns), sum(map(bool, names))
            # A single known name below an equally wide line is a value, such as the file type "text" in a manifest.
            if len(fields) > 1 or width > max_width_above:
                candidates.append(_Header(last_line, separator, names, fields))
            max_width_above = max(max_width_above, width)
    return max(candidates, key=_rank_header)


def _rank_header(header: _Header) -> tuple[bool, int, int]:
    return columns.has_article_fields(header.fields), len(header.fields), min(len(header.names), 2)
