"""The canonical form of paths and URIs."""

import os
import re
from os import PathLike

from ocraudit.core.errors import InputError

type Location = str | PathLike[str]

_DBFS_MOUNT = "/dbfs"
_LOCAL_SCHEMES = ("file", "dbfs")
_SCHEME_ALIASES = {"s3a": "s3", "s3n": "s3"}
# `mock` is Arrow's in-memory file system.
_REMOTE_SCHEMES = ("s3", *_SCHEME_ALIASES, "gs", "gcs", "hdfs", "viewfs", "abfs", "abfss", "mock")
_URI_PATTERN = re.compile(
    rf"(?P<scheme>[a-z][a-z\d+.-]*(?=://)|(?:{'|'.join(_LOCAL_SCHEMES + _REMOTE_SCHEMES)})(?=:/)):"
    r"(?://(?P<authority>[^/]*))?(?P<path>.*)",
    re.IGNORECASE | re.DOTALL,
)


def is_uri(location: Location) -> bool:
    """Whether `location` starts with `SCHEME://`, or with a known `SCHEME:/`. Otherwise it is a local path."""
    return bool(_URI_PATTERN.match(os.fspath(location)))


def resolve_location(location: Location) -> str:
    """The canonical form of a path or URI, which is independent of the working directory.

    It is an absolute path if it is local. `%`, `?` and `#` are ordinary characters of a name, in URIs too.
    """
    text = os.fspath(location)
    if re.match(r"\w+://[^/]*:.*@", text) and not re.match(r"\w+://[^/]*:\d+(/|$)", text):
        raise InputError("a key in a URI would be stored in the tables; set the key in the environment")
    if not (uri := _URI_PATTERN.match(text)):
        text = os.path.realpath(os.path.expanduser(text))
    elif (scheme := uri["scheme"].lower()) in _LOCAL_SCHEMES:
        text = os.path.realpath(_to_local_path(text, scheme, uri["authority"], uri["path"]))
    else:
        text = _to_remote_uri(text, scheme, uri["authority"], uri["path"])
    if escape_non_utf8(text) != text:
        raise InputError(f"{escape_non_utf8(text)} has a name that is not UTF-8; rename it")
    return text


def is_under_root(location: str, root: str) -> bool:
    """Whether `location` is `root` or lies inside it."""
    return f"{location}/".startswith(f"{root.rstrip('/')}/")


def escape_non_utf8(name: str) -> str:
    return os.fsencode(name).decode(errors="backslashreplace")


def _to_local_path(uri: str, scheme: str, authority: str | None, path: str) -> str:
    if authority and authority.lower() != "localhost":
        raise InputError(f"{uri} names the host {authority}; write a local path as {scheme}:///PATH")
    if not path:
        raise InputError(f"{uri} has no path; write a local path as {scheme}:///PATH")
    if scheme == "file":
        return path
    if not os.path.isdir(_DBFS_MOUNT):
        raise InputError(f"{uri} needs the mount {_DBFS_MOUNT}, which is absent; give the storage's own URI")
    return f"{_DBFS_MOUNT}{path}"


def _to_remote_uri(uri: str, scheme: str, authority: str | None, path: str) -> str:
    if scheme not in _REMOTE_SCHEMES:
        raise InputError(f"the scheme {scheme}:// is not supported; give a path, or s3://, gs:// or hdfs://")
    if authority is None:
        # pathlib reduces the two slashes of a URI to one.
        raise InputError(
            f"{uri} has one slash after {scheme}:; write {scheme}://, or ./{uri} for a local path"
        )
    scheme = _SCHEME_ALIASES.get(scheme, scheme)
    if not authority and scheme not in ("hdfs", "viewfs", "mock"):
        raise InputError(f"{uri} names no bucket; write {scheme}://BUCKET/PATH")
    return f"{scheme}://{authority}{path.rstrip('/')}"
