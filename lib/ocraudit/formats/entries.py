"""`Entry`, the open file or archive member that every format reads, and the classification of read errors."""

import contextlib
import functools
import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any, BinaryIO, Literal, cast

from ocraudit.core import storage
from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.core.storage import UNREADABLE_SIZE, ListedFile
from ocraudit.formats import markup, naming
from ocraudit.formats.decoding import decode_text

HEAD_BYTES = 64 * 1024
MB = 1024 * 1024
UNREADABLE_REASON = "permission denied; make the file readable"
MISSING_REASON = "the file was deleted or moved after it was listed"


class NotTextError(Exception):
    """The file is not an OCR input, so it is skipped and not rejected. The message gives its type."""


class AccessError(InputError):
    """A listed file is missing or denied, when it is opened or at any later read."""

    def __init__(self, kind: Literal["missing", "denied"], message: str) -> None:
        super().__init__(message)
        self.kind: Literal["missing", "denied"] = kind


class StorageError(Exception):
    """Wraps a disk or network `OSError`, so that the handlers for corrupt content do not catch it."""

    def __init__(self, os_error: OSError) -> None:
        self.os_error = os_error


@dataclass
class Entry:
    """A stream whose head has been read for detection."""

    source: str
    name: str
    """The path relative to the input, from which ids are derived."""
    path: str
    """The base for relative references: `source` for a file in a directory, or a member's path in its archive."""
    size: int | None
    stream: IO[bytes]
    settings: ReaderSettings
    can_seek: bool = False

    def __post_init__(self) -> None:
        self.head = self.stream.read(HEAD_BYTES)
        self.stem = naming.get_stem(self.name)

    @functools.cached_property
    def root_name(self) -> str | None:
        """The local name of the root element, if the entry starts as XML or HTML does."""
        return markup.find_root_name(self.head)

    @functools.cached_property
    def ascii_prefix(self) -> bytes:
        """The first 1024 bytes, reduced to ASCII-comparable form whatever their encoding."""
        return markup.to_ascii_view(self.head[:1024])

    def read_text(self) -> str:
        return decode_text(self.read_bytes(), self.settings)

    def read_bytes(self) -> bytes:
        """The whole content. Raises InputError if it exceeds `reading.limits.file_mb`."""
        limit_mb = self.settings.limits.file_mb
        if (self.size or 0) <= limit_mb * MB:
            chunks, byte_count = [self.head], len(self.head)
            while byte_count <= limit_mb * MB and (chunk := self.stream.read(2 * MB)):
                chunks.append(chunk)
                byte_count += len(chunk)
            if byte_count <= limit_mb * MB:
                return b"".join(chunks)
        size = f"{self.size / MB:,.1f} MB, which is " if self.size else ""
        raise InputError(f"{size}larger than {limit_mb} MB; raise reading.limits.file_mb to read it")

    def compute_remaining_share(self) -> float | None:
        """The share of the bytes that the stream has not returned, or None if it is unknown.

        It is also unknown after the last byte, where the only possible error is a checksum's.
        """
        offset = self.stream.tell()
        return 1 - offset / self.size if self.size and offset < self.size else None

    def rewind_stream(self) -> BinaryIO:
        """The content as a stream from its first byte. The head is replayed, so storage is read sequentially."""
        return io.BufferedReader(self.replay_stream(), HEAD_BYTES)

    def replay_stream(self) -> io.RawIOBase:
        """The content from offset 0, without a buffer that would read ahead into corrupt data."""
        return _ReplayStream(self.head, self.stream)

    @contextlib.contextmanager
    def open_seekable(self) -> Iterator[BinaryIO]:
        """A seekable stream for zip and Parquet, whose index is at the end. A non-seekable one is spooled."""
        if self.can_seek:
            self.stream.seek(0)
            yield cast(BinaryIO, self.stream)
            return
        with tempfile.SpooledTemporaryFile(64 * MB) as spool:
            try:
                shutil.copyfileobj(self.rewind_stream(), spool)
            except OSError as error:
                raise StorageError(error) from None
            spool.seek(0)
            yield cast(BinaryIO, spool)


@contextlib.contextmanager
def open_entry(file: ListedFile, settings: ReaderSettings) -> Iterator[Entry]:
    if file.size == UNREADABLE_SIZE:
        raise InputError("cannot be opened: it is a broken link or a device, or its name is not UTF-8")
    with _wrap_storage_errors():
        native_file = storage.open_file(file.source)
    with native_file:
        stream = io.BufferedReader(_StorageStream(native_file))
        yield Entry(file.source, file.name, file.source, file.size, stream, settings, can_seek=True)


@contextlib.contextmanager
def wrap_parse_errors() -> Iterator[None]:
    """Convert any parser exception to InputError, so that one malformed file cannot abort an audit."""
    try:
        yield
    except InputError, NotTextError, StorageError, MemoryError:
        raise
    except RecursionError:
        raise InputError("its elements are nested too deeply") from None
    except Exception as error:
        raise InputError(f"could not be parsed: {type(error).__name__}: {str(error)[:200]}") from error


@contextlib.contextmanager
def _wrap_storage_errors() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError, NotADirectoryError:
        raise AccessError("missing", MISSING_REASON) from None
    except PermissionError as error:
        # A local error has an errno and no further cause. Object storage names one, such as an archived object.
        is_local = error.errno and str(error.strerror).endswith(os.strerror(error.errno))
        cause = " ".join((error.strerror or str(error)).split())
        raise AccessError(
            "denied", UNREADABLE_REASON if is_local else f"permission denied: {cause}"
        ) from None
    except OSError as error:
        raise StorageError(error) from None


class _StorageStream(io.RawIOBase):
    """Raises I/O failures as StorageError, to distinguish them from the OSError of corrupt gzip and bzip2 data."""

    def __init__(self, native_file: Any) -> None:
        self._file = native_file

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._file.tell()

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        # The offset is clamped: a corrupt index can point anywhere, and that is not a storage error.
        origin = (0, self._file.tell(), self._file.size())[whence]
        return self._file.seek(min(max(origin + offset, 0), self._file.size()))

    def readinto(self, buffer: Any) -> int:
        with _wrap_storage_errors():
            return self._file.readinto(buffer)


class _ReplayStream(io.RawIOBase):
    """Returns the already consumed `head`, then the remainder of the stream."""

    def __init__(self, head: bytes, remainder: Any) -> None:
        self._head, self._remainder = io.BytesIO(head), remainder

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        # `read` on a buffered stream discards the bytes that it has gathered when a later read fails.
        data = self._head.read(len(buffer)) or self._remainder.read1(len(buffer))
        buffer[: len(data)] = data
        return len(data)
