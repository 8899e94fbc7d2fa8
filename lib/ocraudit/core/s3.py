"""What S3 needs beyond Arrow's defaults: typed errors, and requests that stay within a prefix."""

import functools
import os
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from errno import EACCES, ENOENT
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.fs as pafs

if TYPE_CHECKING:
    from deltalake.fs import DeltaStorageHandler

_MAX_RETRIES = 10
_INITIAL_BACKOFF_SECONDS = 0.025
_CONCURRENT_DELETES = 16

# Arrow raises a plain OSError for every response, and delta-rs quotes the response's XML.
_ERROR_PATTERNS = {
    r"AWS Error INVALID_OBJECT_STATE|<Code>InvalidObjectState<": (
        EACCES,
        "the object is archived (InvalidObjectState); restore it from Glacier or its archive tier",
    ),
    r"AWS Error (ACCESS_DENIED|UNKNOWN \(HTTP status 403\))|<Code>AccessDenied<|403 Forbidden\s*$": (
        EACCES,
        "access denied (HTTP 403); check the credentials and the bucket's policy",
    ),
    r"AWS Error (NO_SUCH_KEY|NO_SUCH_BUCKET|RESOURCE_NOT_FOUND)|^Object at location .* not found": (
        ENOENT,
        "the object or its bucket does not exist (HTTP 404)",
    ),
}
# Arrow receives the error response to a GET into the read's buffer. It neither reports nor retries one that is
# longer than the buffer, and it reports InvalidObjectState as a number or, unpredictably, as ACCESS_DENIED.
_UNIDENTIFIED_ERROR_PATTERN = r"Failed to flush response stream|AWS Error (\[code \d+\]|ACCESS_DENIED)"
_DROPPED_CONNECTION_PATTERN = r"(?s)client error \(SendRequest\)|HTTP error.*error reading a body"


def get_endpoint() -> str | None:
    """The URL of an S3-compatible server, or None for AWS."""
    return os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL") or None


@functools.cache
def connect_bucket(bucket: str, endpoint: str | None) -> pafs.S3FileSystem:
    """A client for the region of `bucket`. With an `endpoint`, the region is that of the environment or profile."""
    return pafs.S3FileSystem(
        region=None if endpoint else pafs.resolve_s3_region(bucket),
        endpoint_override=endpoint,
        # A small file is then one PUT, and not a multipart upload.
        allow_delayed_open=True,
        # Exponential backoff for 25 s in all. The "standard" strategy, Arrow's default, makes 3 attempts.
        retry_strategy=pafs.AwsDefaultS3RetryStrategy(_MAX_RETRIES),
    )


def get_delta_options(bucket: str) -> dict[str, str]:
    """The `storage_options` that give delta-rs the region and the endpoint that Arrow uses for `bucket`."""
    endpoint = get_endpoint()
    options = {"AWS_REGION": connect_bucket(bucket, endpoint).region}
    if endpoint:
        options["AWS_ENDPOINT_URL"] = endpoint if "://" in endpoint else f"https://{endpoint}"
        if endpoint.startswith("http://"):
            options["AWS_ALLOW_HTTP"] = "true"
    return options


def classify_error(error: Exception) -> OSError | None:
    """The PermissionError or FileNotFoundError that the S3 response in `error` means, if any."""
    matches = (arguments for pattern, arguments in _ERROR_PATTERNS.items() if re.search(pattern, str(error)))
    return next((OSError(*arguments) for arguments in matches), None)


@contextmanager
def translate_errors(location: str) -> Iterator[None]:
    """Raise the result of `classify_error`, with `location` as its `filename`."""
    try:
        yield
    except OSError as error:
        if not (typed_error := classify_error(error)):
            raise
        typed_error.filename = location
        raise typed_error from error


def retry_dropped_connections[Result](operation: Callable[[], Result]) -> Result:
    """Call `operation`, which uses delta-rs and is idempotent, again with backoff if its connection drops.

    delta-rs retries 5xx responses and reads, but not a commit, a deletion or a listing whose response is lost.
    """
    for retry_count in range(_MAX_RETRIES):
        try:
            return operation()
        except Exception as error:
            if not re.search(_DROPPED_CONNECTION_PATTERN, str(error)):
                raise
        time.sleep(_INITIAL_BACKOFF_SECONDS * 2**retry_count)
    return operation()


def read_range(file: pa.NativeFile, path: str, offset: int, byte_count: int) -> bytes:
    """`byte_count` bytes at `offset` of `file`, which is open on the object at `path`.

    After an error that Arrow cannot identify, delta-rs's client repeats the request.
    """
    try:
        return file.read_at(byte_count, offset)
    except OSError as error:
        if not re.search(_UNIDENTIFIED_ERROR_PATTERN, str(error)):
            raise
    client, key = _open_delta_client(path)
    with client.open_input_file(key) as fallback_file:
        return fallback_file.read_at(byte_count, offset)


def get_file_info(filesystem: pafs.S3FileSystem, path: str) -> pafs.FileInfo:
    """Arrow's `get_file_info`, which falls back to listing if the HEAD request for `path` is denied.

    A policy on `team/*` denies HEAD for `team`. A file that can be listed but not read is a file too.
    """
    with suppress(PermissionError), translate_errors(path):
        return filesystem.get_file_info(path)
    if filesystem.get_file_info(pafs.FileSelector(path, allow_not_found=True)):
        return pafs.FileInfo(path, pafs.FileType.Directory)
    siblings = []
    with suppress(PermissionError), translate_errors(path):
        if parent := path.rpartition("/")[0]:
            siblings = filesystem.get_file_info(pafs.FileSelector(parent, allow_not_found=True))
    return next((info for info in siblings if info.path == path), pafs.FileInfo(path, pafs.FileType.NotFound))


def delete_object(path: str) -> None:
    """Delete with delta-rs's client, because each of Arrow's deletions writes a marker for the parent directory."""
    client, key = _open_delta_client(path)
    retry_dropped_connections(lambda: client.delete_file(key))


def delete_prefix(filesystem: pafs.S3FileSystem, path: str) -> None:
    """Delete every object under the directory `path`."""
    selector = pafs.FileSelector(path, recursive=True, allow_not_found=True)
    paths = [info.path for info in filesystem.get_file_info(selector) if info.is_file]
    with ThreadPoolExecutor(_CONCURRENT_DELETES) as pool:
        list(pool.map(delete_object, paths))
    # This listing succeeds only if directory markers remain, which another program wrote. Only Arrow can
    # delete their keys, which end in a slash.
    with suppress(FileNotFoundError):
        filesystem.get_file_info(pafs.FileSelector(path))
        filesystem.delete_dir(path)


def _open_delta_client(path: str) -> tuple[DeltaStorageHandler, str]:
    """delta-rs's client for the bucket of `path`, and the key."""
    bucket, _, key = path.partition("/")
    return _connect_delta_client(bucket, **get_delta_options(bucket)), key


@functools.cache
def _connect_delta_client(bucket: str, **options: str) -> DeltaStorageHandler:
    # Imported lazily: most workers never need it.
    from deltalake.fs import DeltaStorageHandler

    return DeltaStorageHandler(f"s3://{bucket}/", options)
