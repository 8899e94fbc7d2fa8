"""Streams the members of zip and tar archives."""

import collections
import contextlib
import io
import posixpath
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import IO, Any, Self

from ocraudit.core.errors import InputError
from ocraudit.formats import naming
from ocraudit.formats.decompression import DecompressionBudget, wrap_corruption_errors, wrap_stream
from ocraudit.formats.entries import HEAD_BYTES, MB, Entry, NotTextError
from ocraudit.formats.progress import ReadProgress

MAX_POSTPONED_MB = 64
_MEMBER_OVERHEAD_BYTES = 1000
_MAX_TAR_HEADER_MB = 1
_MAX_TAR_PADDING_MB = 1
_MAX_GLOBAL_PAX_KEYS = 64
_MAX_PATH_CHARS = 4096
_MAX_SPARSE_RATIO = 100
_ZIP_UTF8_FLAG = 0x800
# The numbers are those of section 4.4.5 of PKWARE's APPNOTE.
_UNSUPPORTED_ZIP_METHODS = {1: "Shrink", 6: "Implode", 9: "Deflate64", 95: "XZ", 96: "JPEG", 98: "PPMd"}


@dataclass(frozen=True, slots=True)
class ArchiveMember:
    """A file in an archive. `open` is valid only until the iterator advances to the next member."""

    path: str
    size: int
    open: Callable[[], IO[bytes]]


def iter_members(
    archive_type: str, entry: Entry, budget: DecompressionBudget, progress: ReadProgress
) -> Iterator[ArchiveMember]:
    """Each file of the archive once. Updates `progress`. Raises InputError when it reaches corrupt data."""

    def iter_stored_members() -> Iterator[ArchiveMember]:
        with wrap_corruption_errors():
            yield from (_iter_zip_members if is_zip else _iter_tar_members)(entry, budget, progress)

    is_zip = archive_type == "zip"
    return iter_stored_members() if is_zip else _postpone_pdfs(iter_stored_members())


def _postpone_pdfs(members: Iterator[ArchiveMember]) -> Iterator[ArchiveMember]:
    """Reorder the members of a tar so that a PDF follows the files that it may copy, within `MAX_POSTPONED_MB`."""
    postponed: collections.deque[ArchiveMember] = collections.deque()
    byte_count = 0
    try:
        for member in members:
            if not naming.is_pdf(member.path) or member.size > MAX_POSTPONED_MB * MB:
                yield member
                continue
            postponed.append(_buffer_member(member))
            byte_count += member.size + _MEMBER_OVERHEAD_BYTES
            while byte_count > MAX_POSTPONED_MB * MB:
                byte_count -= postponed[0].size + _MEMBER_OVERHEAD_BYTES
                yield postponed.popleft()
    except InputError:
        yield from postponed
        raise
    yield from postponed


def _buffer_member(member: ArchiveMember) -> ArchiveMember:
    def raise_error(error: Exception) -> IO[bytes]:
        raise error

    try:
        with member.open() as stream:
            return replace(member, open=partial(io.BytesIO, stream.read()))
    except (InputError, NotTextError) as error:
        return replace(member, open=partial(raise_error, error))


def _build_member(name: str, size: int, opener: Callable[[], IO[bytes]]) -> ArchiveMember:
    def reject_member() -> IO[bytes]:
        raise InputError(f"its path has {len(name):,} characters, and the limit is {_MAX_PATH_CHARS:,}")

    path = posixpath.normpath("/" + name[:_MAX_PATH_CHARS].replace("\\", "/").lstrip("/"))[1:]
    return ArchiveMember(path, size, opener if len(name) <= _MAX_PATH_CHARS else reject_member)


def _iter_zip_members(
    entry: Entry, budget: DecompressionBudget, progress: ReadProgress
) -> Iterator[ArchiveMember]:
    limit_mb = entry.settings.limits.file_mb
    message = f"its zip index is larger than {limit_mb} MB; split it, or raise reading.limits.file_mb"
    with entry.open_seekable() as stream:
        limited: Any = _LimitedReader(stream, limit_mb * MB, message)
        with zipfile.ZipFile(limited) as archive:
            archive.fp = stream
            files = [info for info in archive.infolist() if not info.filename.endswith(("/", "\\"))]
            # The order of the offsets makes the reads sequential. A PDF is last, because it may not be needed.
            files.sort(key=lambda info: (naming.is_pdf(info.filename), info.header_offset))
            # A member that exceeds the budget by itself is rejected alone, when it is opened.
            sizes = [info.file_size if info.file_size <= budget.remaining_bytes else 0 for info in files]
            remaining_bytes = total_bytes = sum(sizes)
            budget.validate_size(total_bytes)
            for info, size in zip(files, sizes, strict=True):
                opener = partial(_open_zip_member, archive, info, budget)
                member = _build_member(_decode_zip_name(info), info.file_size, opener)
                remaining_bytes -= size
                progress.location = f"at member {member.path}"
                progress.remaining_share = remaining_bytes / (total_bytes or 1)
                yield member
                budget.validate_size(0)


def _decode_zip_name(info: zipfile.ZipInfo) -> str:
    """Info-ZIP and macOS write UTF-8 names without the UTF-8 flag, which zipfile then decodes as cp437."""
    if not info.flag_bits & _ZIP_UTF8_FLAG:
        with contextlib.suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename


def _open_zip_member(
    archive: zipfile.ZipFile, info: zipfile.ZipInfo, budget: DecompressionBudget
) -> IO[bytes]:
    if info.flag_bits & 1:
        raise InputError("encrypted; unpack the archive with its password first")
    if method := _UNSUPPORTED_ZIP_METHODS.get(info.compress_type):
        raise InputError(f"compressed with {method}, which is not supported; unpack the zip with 7-Zip first")
    budget.validate_size(info.file_size)
    with wrap_corruption_errors():
        return wrap_stream(archive.open(info), budget)


def _iter_tar_members(
    entry: Entry, budget: DecompressionBudget, progress: ReadProgress
) -> Iterator[ArchiveMember]:
    options: dict[str, Any] = {"tarinfo": _StrictTarInfo, "errors": "backslashreplace", "stream": True}
    with tarfile.open(fileobj=entry.replay_stream(), mode="r|", bufsize=HEAD_BYTES, **options) as archive:
        while info := archive.next():
            stored_bytes = archive.offset - info.offset_data
            opener = partial(_open_tar_member, archive, info, stored_bytes, budget)
            member = _build_member(info.name, info.size, opener)
            progress.location = f"at member {member.path}"
            if entry.size and archive.offset + tarfile.BLOCKSIZE <= entry.size:
                progress.remaining_share = 1 - archive.offset / entry.size
            else:
                # The tar is compressed or truncated, and has no index that gives its total size.
                progress.remaining_share = None
                # Skipping a member decompresses it, so an oversized one ends the archive.
                budget.validate_size(stored_bytes)
                if (
                    entry.size
                    and not info.issparse()
                    and (excess := info.offset_data + info.size - entry.size) > 0
                ):
                    progress.location += f", which lacks {excess:,} of its {info.size:,} bytes"
            if not info.isdir():
                yield member
        _validate_tar_trailer(archive)


def _validate_tar_trailer(archive: tarfile.TarFile) -> None:
    """Reading to the end verifies the compression checksum, and detects a zeroed header."""
    zero_count = 0
    while trailer := archive.fileobj.read(MB):
        if trailer.strip(b"\0"):
            raise InputError("corrupt archive: more data follows its end marker")
        zero_count += len(trailer)
        # An interrupted copy into a preallocated file ends in zeros, which look like the end marker.
        if zero_count > _MAX_TAR_PADDING_MB * MB:
            raise InputError(
                f"corrupt archive: more than {_MAX_TAR_PADDING_MB} MB of zeros follow its last member"
            )


def _open_tar_member(
    archive: tarfile.TarFile, info: tarfile.TarInfo, stored_bytes: int, budget: DecompressionBudget
) -> IO[bytes]:
    if not info.isfile():
        raise NotTextError("a link or device inside an archive")
    if info.size > _MAX_SPARSE_RATIO * stored_bytes:
        sizes = f"declares {info.size:,} bytes and stores {stored_bytes:,}"
        raise InputError(f"a sparse file that {sizes}; the limit is a ratio of {_MAX_SPARSE_RATIO}")
    with wrap_corruption_errors():
        return wrap_stream(archive.extractfile(info), budget if info.issparse() else None)


class _StrictTarInfo(tarfile.TarInfo):
    """Raises on a corrupt or missing header, which tarfile treats as the end of the archive, losing the rest."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        # tarfile loads PAX records, GNU long names and sparse maps into memory, whatever size they declare.
        stream = archive.fileobj
        message = f"corrupt archive: a tar header is larger than the limit of {_MAX_TAR_HEADER_MB} MB"
        limited: Any = _LimitedReader(stream, _MAX_TAR_HEADER_MB * MB, message)
        archive.fileobj = limited
        try:
            info = super().fromtarfile(archive)
        except tarfile.HeaderError as error:
            if type(error).__name__ == "EOFHeaderError":
                raise
            raise InputError(f"corrupt archive: {error}") from None
        finally:
            archive.fileobj = stream
        if len(archive.pax_headers) > _MAX_GLOBAL_PAX_KEYS:
            raise InputError(f"corrupt archive: it has more than {_MAX_GLOBAL_PAX_KEYS} global PAX records")
        return info


class _LimitedReader:
    """Raises InputError with `message` before the reads from `stream` exceed `max_bytes`."""

    def __init__(self, stream: Any, max_bytes: int, message: str) -> None:
        self._stream, self._remaining_bytes, self._message = stream, max_bytes, message
        self.seek, self.tell = stream.seek, stream.tell

    def read(self, size: int = -1) -> bytes:
        if size > self._remaining_bytes:
            raise InputError(self._message)
        data = self._stream.read(size)
        self._remaining_bytes -= len(data)
        return data
