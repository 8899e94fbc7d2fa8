"""Splits the lines of delimited text into records."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from operator import itemgetter

from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.tabular.lines import OBJECT_OVERHEAD_CHARS, NumberedLine
from ocraudit.formats.tabular.rows import describe_text_limit, get_max_row_length

# The csv module's limit is 128 KiB per cell and is process-wide. `RecordParser` limits rows instead.
csv.field_size_limit(2**31 - 1)


type DelimitedRecord = tuple[int, list[str], str | None, bool]
"""A record's first line number, its cells, its error message, and whether it is terminated. It is not if the file ends
inside its quoted cell, or without a newline after it."""

_get_error = itemgetter(2)


class RecordParser:
    """Like `csv.reader`, except that an unclosed quote invalidates only its own line."""

    def __init__(
        self, lines: Iterable[NumberedLine], separator: str, width: int, settings: ReaderSettings
    ) -> None:
        self._lines, self._separator, self._width = iter(lines), separator, width
        # Exports with these separators often quote nothing, so a quotation mark may be part of the OCR.
        self._is_often_unquoted = separator in "\t|"
        self._max_length = get_max_row_length(settings)
        self._limit_message = describe_text_limit(settings.limits)
        self._record_lines: list[NumberedLine] = []
        self._pushed_back: deque[NumberedLine] = deque()
        self._stop_cause: str | None = None
        """`limit` or `end`, if the current record reached the maximum row length or the end of the file."""
        self._last_error = 0, ""
        """The line number and message of the furthest quoting error."""

    def __iter__(self) -> Iterator[DelimitedRecord]:
        while first := self._read_line():
            number, line, error_message = first
            if '"' in line:
                yield self._parse_quoted_record(first)
            else:
                yield number, self._split_line(line), error_message, line[-1:] == "\n"

    def _read_line(self) -> NumberedLine | None:
        return self._pushed_back.popleft() if self._pushed_back else next(self._lines, None)

    def _split_line(self, line: str) -> list[str]:
        return line.removesuffix("\n").split(self._separator)

    def _parse_quoted_record(self, first: NumberedLine) -> DelimitedRecord:
        number, line, line_error = first
        self._record_lines, self._stop_cause = [first], None
        cells, quote_error = self._parse_cells(line)
        lines = self._record_lines
        is_terminated = lines[-1][1].endswith("\n")
        may_be_unquoted = self._is_often_unquoted and line.count(self._separator) == self._width - 1
        if may_be_unquoted and (quote_error or len(cells) != self._width) and not self._is_oversized_cell():
            return self._keep_first_line(self._split_line(line), line_error)
        may_enclose_rows = not quote_error and (may_be_unquoted or len(cells) != self._width)
        if may_enclose_rows and self._compute_row_share() == 1:
            # Two stray quotes enclose complete rows.
            if may_be_unquoted:
                return self._keep_first_line(self._split_line(line), line_error)
            if len(lines) > 2:
                quote_error = f"it encloses the rows up to line {lines[-1][0]}"
                self._last_error = lines[-1][0], quote_error
        if not quote_error:
            return number, cells, next(filter(None, map(_get_error, lines)), None), is_terminated
        if self._is_oversized_cell():
            return number, [], self._limit_message, self._skip_to_closing_quote()
        error_message = line_error or f"a quoted cell is not closed properly ({quote_error})"
        if self._stop_cause == "end" and not is_terminated and self._compute_row_share() <= 0.5:
            return number, [], error_message, False
        return self._keep_first_line([], error_message)

    def _keep_first_line(self, cells: list[str], error_message: str | None) -> DelimitedRecord:
        """The record of the first line alone. The continuation lines are parsed again."""
        self._pushed_back.extendleft(reversed(self._record_lines[1:]))
        return self._record_lines[0][0], cells, error_message, True

    def _parse_cells(self, line: str) -> tuple[list[str], str | None]:
        has_padding = f'{self._separator} "' in line and not self._is_often_unquoted
        try:
            lines = self._iter_record_lines(line)
            reader = csv.reader(lines, delimiter=self._separator, strict=True, skipinitialspace=has_padding)
            return next(reader), None
        except csv.Error as error:
            self._last_error = max(self._last_error, (self._record_lines[-1][0], str(error)))
            return [], str(error)

    def _iter_record_lines(self, first_line: str) -> Iterator[str]:
        yield first_line
        # A quote opened before the last error would fail there too, and reparsing each takes quadratic time.
        if self._record_lines[0][0] < self._last_error[0]:
            raise csv.Error(self._last_error[1])
        remaining_length, append_line = self._max_length - len(first_line), self._record_lines.append
        for line in iter(self._read_line, None) if self._pushed_back else self._lines:
            append_line(line)
            remaining_length -= len(line[1]) + OBJECT_OVERHEAD_CHARS
            if remaining_length < 0:
                self._stop_cause = "limit"
                raise csv.Error("it exceeds reading.limits.text_chars")
            yield line[1]
        self._stop_cause = "end"

    def _compute_row_share(self) -> float:
        """The share of the record's non-blank continuation lines that have as many cells as the header."""
        counts = [line.count(self._separator) for _, line, _ in self._record_lines[1:] if line.strip()]
        return counts.count(self._width - 1) / (len(counts) or 1)

    def _is_oversized_cell(self) -> bool:
        """Whether the record reached the limit with lines of text, and not with the rows after an unclosed quote."""
        return self._stop_cause == "limit" and self._compute_row_share() <= 0.5

    def _skip_to_closing_quote(self) -> bool:
        """Discard the remaining lines of an oversized record. Returns False if the file ends first."""
        line: NumberedLine | None = self._record_lines[-1]
        while line and line[1].count('"') % 2 == 0:
            line = self._read_line()
        return line is not None
