"""Adaptive read-ahead for remote files, on which every read is a request."""

import io
import os
from collections.abc import Callable

MIN_REQUEST_BYTES = 16 << 10
MAX_READ_AHEAD_BYTES = 16 << 20

# Downloading a shorter gap, such as a skipped scan in an archive, costs about as much as further requests do.
_MAX_GAP_BYTES = 8 << 20
_READ_AHEAD_AFTER_SEEK_BYTES = 1 << 20
_PARQUET_MAGIC = b"PAR1"
_PDF_MAGIC = b"%PDF-"


class ReadAheadFile(io.RawIOBase):
    """A seekable file over `read_range(offset, byte_count)`, which buffers the response to its last request.

    The first request is as large as the first read. Each later one is twice the distance that the reader has
    advanced sequentially, up to `MAX_READ_AHEAD_BYTES`.
    """

    def __init__(self, read_range: Callable[[int, int], bytes], size: int, close: Callable[[], None]) -> None:
        self._read_range, self._size, self._close_source = read_range, size, close
        self._buffer = b""
        self._position = self._buffer_offset = self._sequence_offset = self._downloaded_bytes = 0
        self._is_random_access = False

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = (0, self._position, self._size)[whence] + offset
        if position < 0:
            raise OSError(f"cannot seek to the negative offset {position}")
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        end = self._size if size < 0 else min(self._position + size, self._size)
        position, chunks = self._position, []
        while position < end:
            if not 0 <= position - self._buffer_offset < len(self._buffer):
                self._fill_buffer(position, end - position)
            chunks.append(self._buffer[position - self._buffer_offset : end - self._buffer_offset])
            position += len(chunks[-1])
        self._position = position
        return b"".join(chunks)

    def close(self) -> None:
        self._buffer = b""
        self._close_source()
        super().close()

    def _fill_buffer(self, offset: int, requested_bytes: int) -> None:
        gap_bytes = offset - self._buffer_offset - len(self._buffer)
        if not self._buffer or not 0 <= gap_bytes <= _MAX_GAP_BYTES:
            self._sequence_offset = offset
        end = min(offset + max(requested_bytes, self._get_request_bytes(offset, gap_bytes)), self._size)
        # A short read at the end is extended backwards, where the index of a zip or Parquet file lies.
        start = max(min(offset, end - MIN_REQUEST_BYTES), 0)
        self._buffer = b""
        data = self._read_range(start, end - start)
        if len(data) != end - start:
            raise OSError(
                f"read {len(data):,} of {end - start:,} bytes at offset {start:,}; the file changed"
            )
        self._buffer, self._buffer_offset = data, start
        self._downloaded_bytes += len(data)
        self._is_random_access |= start == 0 and data.startswith((_PARQUET_MAGIC, _PDF_MAGIC))
        self._is_random_access |= end == self._size and data.endswith(_PARQUET_MAGIC)

    def _get_request_bytes(self, offset: int, gap_bytes: int) -> int:
        # A Parquet reader requests whole ranges of the columns that it needs, and the PDF reader skips images.
        # A reader that has downloaded the file twice over is seeking at random.
        if not self._downloaded_bytes or self._is_random_access or self._downloaded_bytes > 2 * self._size:
            return MIN_REQUEST_BYTES
        minimum = _READ_AHEAD_AFTER_SEEK_BYTES if gap_bytes > 0 else MIN_REQUEST_BYTES
        return min(max(2 * (offset - self._sequence_offset), minimum), MAX_READ_AHEAD_BYTES)
