"""The file that PDFium reads through a callback, which skips images and validates compressed streams."""

import io
import re
import zlib
from typing import Any, BinaryIO

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats.entries import MB

_MAX_DICTIONARY_BYTES = 2048
# PDFium's parser reads 512 bytes at a time, and the data of a stream object in one call.
_MIN_SKIPPED_BYTES = 4096
_IMAGE = re.compile(rb"/Subtype\s*/Image\b")
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/FlateDecode\b")


class PdfStream(io.RawIOBase):
    """Never fails a read, because PDFium aborts the process if one fails. `raise_read_error` raises the failure."""

    def __init__(self, file: BinaryIO, limits: LimitSettings) -> None:
        self._file, self._limits = file, limits
        self._size = file.seek(0, io.SEEK_END)
        self._offset = 0
        self._remaining_bytes = limits.file_mb * MB
        self._read_error: BaseException | None = None
        self.corrupt_offset: int | None = None
        """The offset of the first stream that does not decompress. PDFium silently drops the text of such a stream."""

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._offset = (0, self._offset, self._size)[whence] + offset
        return self._offset

    def tell(self) -> int:
        return self._offset

    def readinto(self, buffer: Any) -> int:
        view = memoryview(buffer).cast("B")
        try:
            data = b"" if self._read_error else self._read_block(len(view))
        except BaseException as error:
            self._read_error, data = error, b""
        # PDFium keeps each image until the document is closed. A buffer that is never written takes no memory.
        if data is not None:
            view[:] = data.ljust(len(view), b"\0")
        return len(view)

    def raise_read_error(self) -> None:
        if self._read_error:
            raise self._read_error

    def _read_block(self, byte_count: int) -> bytes | None:
        """The bytes at the current offset, or None for the data of an image, which text extraction never decodes."""
        start = self._file.seek(max(self._offset - _MAX_DICTIONARY_BYTES, 0))
        preceding = self._file.read(self._offset - start)
        is_stream = preceding.endswith((b"stream\n", b"stream\r\n")) and not preceding.rstrip().endswith(
            b"endstream"
        )
        dictionary = preceding.rpartition(b"obj")[2] if is_stream else b""
        if _IMAGE.search(dictionary):
            return None if byte_count > _MIN_SKIPPED_BYTES else self._file.read(byte_count)
        self._remaining_bytes -= byte_count
        self._validate_size(self._remaining_bytes)
        data = self._file.read(byte_count)
        if _DEFLATED.search(dictionary):
            self._validate_deflated(data)
        return data

    def _validate_deflated(self, data: bytes) -> None:
        decompressor, remaining_bytes = zlib.decompressobj(), self._limits.file_mb * MB
        try:
            while data and not decompressor.eof:
                remaining_bytes -= len(decompressor.decompress(data, MB))
                self._validate_size(remaining_bytes)
                data = decompressor.unconsumed_tail
        except zlib.error:
            self.corrupt_offset = self.corrupt_offset or self._offset

    def _validate_size(self, remaining_bytes: int) -> None:
        if remaining_bytes < 0:
            cause = f"larger than {self._limits.file_mb} MB without its images"
            raise InputError(f"{cause}; raise reading.limits.file_mb to read it")
