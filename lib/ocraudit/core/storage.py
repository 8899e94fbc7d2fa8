"""One file API for local paths and object storage URIs."""

import functools
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from errno import EACCES, EEXIST, EINVAL, EISDIR, ENAMETOOLONG, ENOTDIR, ENOTSUP, EPERM, EROFS
from pathlib import PurePosixPath

import pyarrow as pa
import pyarrow.fs as pafs

from ocraudit.core import s3
from ocraudit.core.delta_locations import get_delta_location as get_delta_location
from ocraudit.core.delta_locations import lock_delta_table as lock_delta_table
from ocraudit.core.errors import InputError, OcrauditError
from ocraudit.core.locations import Location as Location
from ocraudit.core.locations import escape_non_utf8
from ocraudit.core.locations import is_under_root as is_under_root
from ocraudit.core.locations import is_uri as is_uri
from ocraudit.core.locations import resolve_location as resolve_location
from ocraudit.core.read_ahead import ReadAheadFile
from ocraudit.core.s3 import retry_dropped_connections as retry_dropped_connections

WAREHOUSE_MARKER = "_ocraudit.json"
"""The file that records a warehouse's format version. A directory that contains it is never an input."""

_PERMANENT_ERRNOS = (EACCES, EPERM, ENOTDIR, EISDIR, EEXIST, EROFS, ENAMETOOLONG)
_OBJECT_STORE_TYPES = ("s3", "gcs")
_ANSI_COLOR_PATTERN = r"\x1b\[[\d;]*m"

type _DirectoryEntry = tuple[str, tuple[int, int] | None]
"""A name, with a file's size and modification time, or with None for a directory."""

UNREADABLE_SIZE = -1
"""The `size` of a directory entry that cannot be opened, such as a broken symbolic link."""


@dataclass(frozen=True, slots=True)
class ListedFile:
    """A file's entry in the listing of an input."""

    source: str
    """Its absolute path or URI."""
    name: str
    """Its `/`-separated path relative to its input directory, or its base name if `is_input`."""
    size: int
    modified: int
    """Nanoseconds since 1970."""
    is_input: bool = False
    """Whether the user passed this file itself, not a directory, as an input."""


def open_filesystem(location: str) -> tuple[pafs.FileSystem, str]:
    """The file system that holds an absolute path or URI, and the path within it."""
    scheme, is_remote, remainder = location.partition("://")
    if not is_remote:
        return pafs.LocalFileSystem(), location
    # Only the authority is parsed as a URI, so that '%', '?' and '#' in a file's name stay as they are.
    authority, _, path = remainder.partition("/")
    try:
        if scheme == "s3":
            filesystem, root = s3.connect_bucket(authority, s3.get_endpoint()), authority
        else:
            filesystem, root = _connect_filesystem(f"{scheme}://{authority}")
    except (OSError, pa.ArrowException) as error:
        raise create_storage_error(f"cannot reach {scheme}://{authority}", error) from None
    return filesystem, f"{root.rstrip('/')}/{path}" if path else root or "/"


@functools.cache
def _connect_filesystem(uri: str) -> tuple[pafs.FileSystem, str]:
    return pafs.FileSystem.from_uri(uri)


def create_storage_error(context: str, error: Exception) -> OcrauditError:
    """A one-line error. It is an `InputError` (exit code 2) unless a retry might succeed."""
    error = s3.classify_error(error) or error
    cause = getattr(error, "strerror", None) or str(error)
    # delta-rs formats its chain of causes as a tree, with ANSI colour codes.
    message = f"{context}: {' '.join(re.sub(_ANSI_COLOR_PATTERN, '', cause).replace('↳', ':').split())}"
    is_permanent = isinstance(error, FileNotFoundError | pa.ArrowInvalid)
    is_permanent |= getattr(error, "errno", 0) in _PERMANENT_ERRNOS
    return InputError(message) if is_permanent else OcrauditError(message)


def open_file(location: str) -> pa.NativeFile:
    """Open a file for seekable, binary reading, with read-ahead if it is remote.

    Opening and reading raise FileNotFoundError if the file is absent, and PermissionError if access is denied or
    the object is archived. The `strerror` of a PermissionError names the cause.
    """
    filesystem, path = open_filesystem(location)
    if filesystem.type_name == "local":
        return filesystem.open_input_file(path)
    with s3.translate_errors(location):
        file = filesystem.open_input_file(path)

    def read_range(offset: int, byte_count: int) -> bytes:
        if filesystem.type_name != "s3":
            return file.read_at(byte_count, offset)
        with s3.translate_errors(location):
            return s3.read_range(file, path, offset, byte_count)

    return pa.PythonFile(ReadAheadFile(read_range, file.size(), file.close), "r")


def read_bytes(location: str) -> bytes:
    with open_file(location) as file:
        return file.read()


def create_directory(location: str) -> None:
    """Create a directory and its ancestors, if they are absent.

    On an object store this does nothing: a directory exists while it has files, so list it with `allow_not_found`.
    """
    filesystem, path = open_filesystem(location)
    if filesystem.type_name not in _OBJECT_STORE_TYPES:
        filesystem.create_dir(path)


def delete_directory(location: str) -> None:
    """Delete a directory and its content, if it exists. Others may be deleting it too."""
    filesystem, path = open_filesystem(location)
    with suppress(FileNotFoundError), s3.translate_errors(location):
        if filesystem.type_name == "s3":
            s3.delete_prefix(filesystem, path)
        else:
            filesystem.delete_dir(path)


def write_bytes(location: str, data: bytes) -> None:
    filesystem, path = open_filesystem(location)
    create_directory(location.rpartition("/")[0] or "/")
    with s3.translate_errors(location), filesystem.open_output_stream(path, compression=None) as file:
        file.write(data)


def write_bytes_atomically(location: str, data: bytes) -> None:
    """Write a file that is never visible incomplete, even after a power loss. Of concurrent writers, the last wins."""
    filesystem, path = open_filesystem(location)
    if filesystem.type_name not in ("local", "hdfs"):
        write_bytes(location, data)  # An upload to an object store is atomic.
        return
    directory = location.rpartition("/")[0]
    # Process ids repeat across hosts, and the file's own name may already have the maximum length.
    temporary_location = f"{directory}/.{uuid.uuid4().hex}.tmp"
    try:
        write_bytes(temporary_location, data)
        if filesystem.type_name == "hdfs":
            filesystem.move(open_filesystem(temporary_location)[1], path)
            return
        _sync_path(temporary_location, os.O_WRONLY)
        os.replace(temporary_location, path)
    except BaseException:
        with suppress(OSError):
            delete_file(temporary_location)
        raise
    # The file is already replaced, so a directory that cannot be opened or synced is not a failure to write.
    with suppress(OSError):
        _sync_path(directory or "/", os.O_RDONLY)


def _sync_path(path: str, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (EINVAL, ENOTSUP):  # Some mounts do not implement fsync.
            raise
    finally:
        os.close(descriptor)


def delete_file(location: str) -> None:
    """Delete a file. Raises FileNotFoundError if it is absent."""
    filesystem, path = open_filesystem(location)
    if filesystem.type_name != "s3":
        filesystem.delete_file(path)
        return
    with s3.translate_errors(location):
        filesystem.open_input_file(path).close()  # S3 reports success for a key that is absent.
        s3.delete_object(path)


def is_present(location: str) -> bool:
    return _get_file_info(location).type != pafs.FileType.NotFound


def _get_file_info(location: str) -> pafs.FileInfo:
    filesystem, path = open_filesystem(location)
    with s3.translate_errors(location):
        return (
            s3.get_file_info(filesystem, path)
            if filesystem.type_name == "s3"
            else filesystem.get_file_info(path)
        )


def stat_input_file(location: str) -> ListedFile | None:
    """The listing entry of the input at `location`, or None if it is a directory."""
    try:
        info = _get_file_info(location)
    except OSError as error:
        raise create_storage_error(f"cannot read {location}", error) from None
    if info.type == pafs.FileType.NotFound:
        raise InputError(f"{location} does not exist; give a file, directory or archive")
    return ListedFile(location, info.base_name, info.size, info.mtime_ns or 0, True) if info.is_file else None


def list_directory(root: str, directory: str) -> Iterator[ListedFile | str]:
    """The files directly in `directory`, named relative to `root`, and the locations of its subdirectories."""
    try:
        entries = list(_list_remote(directory) if "://" in directory else _list_local(root, directory))
    except OSError as error:
        raise create_storage_error(f"cannot list {directory}", error) from None
    if any(name == WAREHOUSE_MARKER for name, _ in entries):
        return
    for name, metadata in entries:
        location = f"{directory.rstrip('/')}/{name}"
        yield ListedFile(location, location[len(root) :].lstrip("/"), *metadata) if metadata else location


def _list_remote(directory: str) -> Iterator[_DirectoryEntry]:
    filesystem, path = open_filesystem(directory)
    for info in filesystem.get_file_info(pafs.FileSelector(path)):
        yield info.base_name, (info.size, info.mtime_ns or 0) if info.is_file else None


def _list_local(root: str, directory: str) -> Iterator[_DirectoryEntry]:
    """Uses `os.scandir`, because Arrow skips broken links and fails on a name that is not UTF-8."""
    for entry in list(os.scandir(directory)):
        if (name := escape_non_utf8(entry.name)) != entry.name:
            yield name, (UNREADABLE_SIZE, 0)
        elif not os.path.isdir(entry):
            metadata = entry.stat() if os.path.isfile(entry) else None
            yield name, (metadata.st_size, metadata.st_mtime_ns) if metadata else (UNREADABLE_SIZE, 0)
        elif name != "lost+found" and not (entry.is_symlink() and _is_redundant_symlink(root, entry.path)):
            yield name, None


def _is_redundant_symlink(root: str, link: str) -> bool:
    """Whether the target of `link` is under `root`, or contains a directory on the path from `root` to `link`."""
    target = os.path.realpath(link)
    ancestors = (str(path) for path in PurePosixPath(link).parents if is_under_root(str(path), root))
    real_ancestors = map(os.path.realpath, ancestors)
    return is_under_root(target, root) or any(is_under_root(path, target) for path in real_ancestors)
