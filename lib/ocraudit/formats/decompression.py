"""Streams the content of gzip, bzip2 and xz files, within `reading.limits.unpacked_gb`."""

import bz2
import contextlib
import dataclasses
import gzip
import io
import lzma
import re
import sys
from collections.abc import Callable, Iterator
from typing import IO, Any, cast

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats import naming
from ocraudit.formats.entries import HEAD_BYTES, MB, Entry, StorageError

GB = 1024 * MB

_OPENERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
}


class DecompressionBudget:
    """Enforces `limits.unpacked_gb` on one listed file, summed over all nesting levels."""

    def __init__(self, limits: LimitSettings) -> None:
        self._limit_gb = limits.unpacked_gb
        self.remaining_bytes = limits.unpacked_gb * GB

    def validate_size(self, size: int) -> None:
        """Raise InputError if the declared `size` exceeds the remaining budget."""
        if size > self.remaining_bytes:
            declaration = f"declares {size / GB:,.1f} GB, so the archive " if size else ""
            hint = "raise reading.limits.unpacked_gb to read it"
            raise InputError(f"{declaration}unpacks to more than {self._limit_gb} GB; {hint}")

    def consume_bytes(self, size: int) -> None:
        self.remaining_bytes -= size
        self.validate_size(0)


def decompress_entry(entry: Entry, budget: DecompressionBudget) -> Entry:
    """The content of a gzip, bzip2 or xz file, with the same name. Any other entry is returned unchanged."""
    for _ in range(entry.settings.limits.archive_depth + 1):
        opener = next((opener for magic, opener in _OPENERS.items() if re.match(magic, entry.head)), None)
        if opener is None:
            return entry
        stream = wrap_stream(opener(entry.rewind_stream()), budget)
        entry = dataclasses.replace(entry, stream=stream, size=None, can_seek=False)
        is_container = detect_archive_type(entry) or naming.is_table(entry.name)
        if len(entry.head) < HEAD_BYTES and not is_container:
            # A head truncated by corruption looks like a small file; reading further raises the error.
            stream.read()
    raise create_depth_error(entry.settings.limits)


def create_depth_error(limits: LimitSettings) -> InputError:
    depth = limits.archive_depth
    return InputError(f"archives nested more than {depth} deep; raise reading.limits.archive_depth")


def detect_archive_type(entry: Entry) -> str | None:
    """`zip` or `tar`, if a decompressed entry is one."""
    if entry.head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "zip"
    # The oldest tar format has no signature.
    is_tar = entry.head[257:263] in (b"ustar\0", b"ustar ") or (
        naming.get_extension(entry.name) in (".tar", ".tgz") and b"\0" in entry.head[:512]
    )
    return "tar" if is_tar else None


@contextlib.contextmanager
def wrap_corruption_errors() -> Iterator[None]:
    """Convert any exception of a decompressor or archive library to InputError. Each has several types of its own."""
    try:
        yield
    except InputError, StorageError, MemoryError:
        raise
    except Exception as error:
        raise InputError(f"corrupt archive: {str(error) or 'it ends early'}") from None


class _DecompressingStream(io.BufferedIOBase):
    """Charges the budget. Returns all bytes before any corruption, then raises InputError on every read."""

    def __init__(self, stream: Any, budget: DecompressionBudget | None) -> None:
        self._stream, self._budget = stream, budget
        self._error: InputError | None = None
        self._offset = 0

    def readable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._offset

    def read(self, size: int | None = -1) -> bytes:
        remaining = size if size is not None and size >= 0 else sys.maxsize
        chunks = []
        try:
            while remaining and not self._error and (chunk := self._read_chunk(min(remaining, MB))):
                chunks.append(chunk)
                remaining -= len(chunk)
        except InputError as error:
            self._error = error
        if self._error and (not chunks or size is None or size < 0):
            raise self._error
        return b"".join(chunks)

    read1 = read

    def _read_chunk(self, size: int) -> bytes:
        with wrap_corruption_errors():
            chunk = self._stream.read1(size)
        if self._budget:
            self._budget.consume_bytes(len(chunk))
        self._offset += len(chunk)
        return chunk


def wrap_stream(stream: Any, budget: DecompressionBudget | None) -> IO[bytes]:
    return cast(IO[bytes], _DecompressingStream(stream, budget))
