"""Streams the numbered lines of a text file. A line that cannot be used does not affect the others."""

import codecs
import contextlib
import itertools
import re
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO, TextIO

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import decoding
from ocraudit.formats.progress import PartialReadError
from ocraudit.formats.tabular.rows import describe_text_limit, get_max_row_length

type NumberedLine = tuple[int, str, str | None]
"""The number of a line from 1, its text, and why it is unusable, if it is."""

OBJECT_OVERHEAD_CHARS = 20
"""What a line or a cell counts against the maximum row length, because each becomes a Python object."""

_CHUNK_CHARS = 1 << 20
_DELIMITERS = ",\t;|[{"
_SAMPLE_LINES = 1000
# A file is in another encoding if this many lines do not decode: in the sample, or else in the whole file.
_MIN_UNDECODABLE_IN_SAMPLE = 2
_MIN_UNDECODABLE_SHARE_IN_SAMPLE = 0.02
_MIN_UNDECODABLE_IN_FILE = 10
# An interrupted copy or a failed disk leaves blocks of NULs, each of which replaces any number of rows.
_MIN_ZEROED_CHARS = 512
_WIDE_ENCODING_PATTERN = re.compile(r"(?:[^\0]\0{1,3}){4}")
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x1f]")


@contextlib.contextmanager
def open_lines(stream: BinaryIO, settings: ReaderSettings) -> Iterator[Iterator[NumberedLine]]:
    """The lines of `stream`. If it fails, they end there, and PartialReadError is raised on exit.

    The error is deferred so that the caller first yields the rows that it has buffered.
    """
    has_bom = decoding.detect_bom_encoding(stream) is not None
    with decoding.open_text(stream, settings, decoding.MARK_ERRORS) as text:
        reader = _LineReader(text, settings, has_bom)
        try:
            yield reader.sample_lines()
        except InputError:
            if not reader.error:
                raise
        if reader.error:
            raise reader.error


def take_lines(lines: Iterator[NumberedLine], max_count: int) -> list[NumberedLine]:
    """The next `max_count` of `lines`, or fewer if they are long."""
    head, char_count = [], 0
    for line in itertools.islice(lines, max_count):
        head.append(line)
        char_count += len(line[1])
        if char_count > 8 * _CHUNK_CHARS:
            break
    return head


class _LineReader:
    def __init__(self, text: TextIO, settings: ReaderSettings, has_bom: bool) -> None:
        self._text, self._settings, self._has_bom = text, settings, has_bom
        self._max_length = get_max_row_length(settings)
        self._undecodable_count = 0
        """Lines of text that do not decode. Lines of binary data indicate corruption, and are not counted."""
        self._non_ascii_count = 0
        self._char_count = self._zeroed_char_count = self._first_zeroed_line = 0
        self.error: InputError | None = None

    def sample_lines(self) -> Iterator[NumberedLine]:
        """All lines. Raises InputError before returning any if the first ones are in another encoding."""
        lines, encoding = self._read_lines(), self._settings.encoding
        sample = take_lines(lines, _SAMPLE_LINES)
        if not sample:
            raise InputError("empty file")
        if _WIDE_ENCODING_PATTERN.search(sample[0][1], 0, 1024):
            self.error = InputError(f"not {encoding} text; if it is UTF-16, give --encoding utf-16-le")
            raise self.error
        min_count = max(_MIN_UNDECODABLE_IN_SAMPLE, _MIN_UNDECODABLE_SHARE_IN_SAMPLE * len(sample))
        if self._is_other_encoding(min_count):
            self.error = self._create_encoding_error(len(sample))
            raise self.error
        return itertools.chain(sample, lines)

    def _is_other_encoding(self, min_count: float) -> bool:
        # Only in UTF-8 is a non-ASCII line that decodes evidence that the encoding is the right one.
        valid_count = self._non_ascii_count if self._settings.encoding.startswith("utf") else 0
        return not self._has_bom and self._undecodable_count >= max(min_count, valid_count + 1)

    def _create_encoding_error(self, line_count: int) -> InputError:
        cause = f"{self._undecodable_count:,} of {line_count:,} lines do not decode"
        return InputError(decoding.describe_wrong_encoding(self._settings.encoding, cause))

    def _read_lines(self) -> Iterator[NumberedLine]:
        number = 0
        try:
            for number, line in enumerate(iter(partial(self._text.readline, _CHUNK_CHARS), ""), 1):
                self._char_count += (length := len(line))
                if length < _MIN_ZEROED_CHARS and line.isascii():
                    yield number, line, None
                else:
                    yield self._validate_line(number, line)
        except InputError as error:
            self.error = PartialReadError(error, f"at line {number + 1}")
            return
        if self._zeroed_char_count:
            message = f"{self._zeroed_char_count:,} NUL characters replace rows, from line {self._first_zeroed_line}"
            self.error = PartialReadError(
                InputError(message), None, self._zeroed_char_count / self._char_count
            )
        elif self._is_other_encoding(_MIN_UNDECODABLE_IN_FILE):
            cause = self._create_encoding_error(number)
            self.error = PartialReadError(cause, None, self._undecodable_count / number)

    def _validate_line(self, number: int, line: str) -> NumberedLine:
        if len(line) >= _MIN_ZEROED_CHARS:
            self._count_zeroed_chars(line, number)
            if len(line) == _CHUNK_CHARS:
                line, error_message = self._read_long_line(line, number)
                if error_message:
                    return number, line, error_message
        if line.isascii():
            return number, line, None
        # Concatenated files have a byte order mark at the start of each.
        line = line.removeprefix(decoding.BOM)
        try:
            # Only the surrogates that mark undecodable bytes cannot be encoded, and UTF-32 is the fastest codec.
            codecs.utf_32_le_encode(line)
        except UnicodeEncodeError as error:
            self._undecodable_count += not _CONTROL_CHARACTER.search(line)
            message = f"byte 0x{ord(line[error.start]) & 0xFF:02x} does not decode"
            if not self._has_bom:
                message = decoding.describe_wrong_encoding(self._settings.encoding, message)
            return number, line.encode(errors="replace").decode(), message
        self._non_ascii_count += not line.isascii()
        return number, line, None

    def _count_zeroed_chars(self, chunk: str, line_number: int) -> None:
        if "\0" in chunk and (nul_count := chunk.count("\0")) >= _MIN_ZEROED_CHARS:
            self._zeroed_char_count += nul_count
            self._first_zeroed_line = self._first_zeroed_line or line_number

    def _read_long_line(self, chunk: str, line_number: int) -> tuple[str, str | None]:
        """The line that starts with `chunk`. Of an oversized line, only a quote that it leaves open is returned."""
        chunks, length, delimiter_count, quote_count = [], 0, 0, 0
        while chunk:
            length += len(chunk)
            quote_count += chunk.count('"')
            if length <= self._max_length:
                chunks.append(chunk)
                delimiter_count += sum(map(chunk.count, _DELIMITERS))
            chunk = "" if chunk.endswith("\n") else self._text.readline(_CHUNK_CHARS)
            self._char_count += len(chunk)
            self._count_zeroed_chars(chunk, line_number)
        if max(length, delimiter_count * OBJECT_OVERHEAD_CHARS) <= self._max_length:
            return "".join(chunks), None
        return '"' * (quote_count % 2) + "\n", describe_text_limit(self._settings.limits)
