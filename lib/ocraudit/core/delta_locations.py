"""How delta-rs addresses a table, and what keeps its commits mutually exclusive on each kind of storage."""

import fcntl
import functools
import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES, EINVAL, EMLINK, ENOSYS, ENOTSUP, EPERM, ETIMEDOUT, EXDEV
from pathlib import Path
from urllib.parse import quote

from ocraudit.core import s3

COMMIT_LOCK_FILE = "_commit.lock"
"""The lock file in a table's directory. Delta's vacuum ignores a name that starts with an underscore."""

_LOCK_POLL_SECONDS = 0.02
_DEFAULT_NAMENODE_PORT = 8020
_UNSUPPORTED_LINK_ERRNOS = (EPERM, ENOTSUP, ENOSYS, EACCES, EINVAL, EMLINK, EXDEV)

_hard_link_support_by_device: dict[int, bool] = {}


def get_delta_location(location: str) -> tuple[str, dict[str, str]]:
    """The URI and the `storage_options` with which delta-rs opens the table at `location`.

    Every commit with these options must be made inside `lock_delta_table`.
    """
    scheme, is_remote, remainder = location.partition("://")
    if not is_remote:
        options = {} if _has_hard_links(location) else {"MOUNT_ALLOW_UNSAFE_RENAME": "true"}
        return f"file://{quote(location)}", options
    authority, _, path = remainder.partition("/")
    if scheme == "hdfs":
        authority = _resolve_namenode(authority)
    return f"{scheme}://{authority}/{quote(path)}", s3.get_delta_options(authority) if scheme == "s3" else {}


@contextmanager
def lock_delta_table(location: str, timeout_seconds: float = 600) -> Iterator[None]:
    """Exclude other writers of the table at `location`, if delta-rs cannot. Open the table inside this context.

    On a mount with no hard links, a commit overwrites a concurrent commit of the same version. There this holds
    a `flock`, which a suspended process keeps and a killed one loses. Elsewhere it does nothing. Not reentrant.
    """
    if "://" in location or _has_hard_links(location):
        yield
        return
    os.makedirs(location, exist_ok=True)
    with open(f"{location}/{COMMIT_LOCK_FILE}", "ab") as lock_file:
        deadline = time.monotonic() + timeout_seconds
        while True:
            with suppress(BlockingIOError, PermissionError):  # SMB reports a conflict as EACCES.
                fcntl.flock(lock_file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            if time.monotonic() > deadline:
                message = (
                    f"another run has held {lock_file.name} for {timeout_seconds:g} s; resume or stop it"
                )
                raise OSError(ETIMEDOUT, message)
            time.sleep(_LOCK_POLL_SECONDS)
        yield


def _has_hard_links(location: str) -> bool:
    """Whether the file system of `location` can create hard links. Each device is probed once."""
    path = Path(location)
    # Where the probe cannot be written, as on a read-only or full disk, neither can a commit.
    with suppress(OSError):
        directory = next(directory for directory in (path, *path.parents) if os.path.isdir(directory))
        device = directory.stat().st_dev
        if device not in _hard_link_support_by_device:
            _hard_link_support_by_device[device] = _probe_hard_links(directory)
        return _hard_link_support_by_device[device]
    return True


def _probe_hard_links(directory: Path) -> bool:
    target = directory / f".{uuid.uuid4().hex}.probe"
    link = target.with_suffix(".link")
    target.touch(exist_ok=False)
    try:
        link.hardlink_to(target)
    except OSError as error:
        if error.errno in _UNSUPPORTED_LINK_ERRNOS:
            return False
        raise
    finally:
        link.unlink(missing_ok=True)
        target.unlink(missing_ok=True)
    return True


def _resolve_namenode(authority: str) -> str:
    """`authority` with Hadoop's default port, unless it has a port or names a nameservice.

    Arrow's libhdfs applies that default. delta-rs's client takes every host with no port for a nameservice.
    """
    default_directory = f"{os.environ['HADOOP_HOME']}/etc/hadoop" if "HADOOP_HOME" in os.environ else None
    directory = os.environ.get("HADOOP_CONF_DIR", default_directory)
    properties = _read_hadoop_properties(directory) if directory else {}
    if not authority and (default_uri := properties.get("fs.defaultFS", "")).startswith("hdfs://"):
        authority = default_uri.removeprefix("hdfs://").partition("/")[0]
    host = authority.rpartition("@")[2]
    if not host or ":" in host.rpartition("]")[2] or f"dfs.ha.namenodes.{host}" in properties:
        return authority
    return f"{authority}:{_DEFAULT_NAMENODE_PORT}"


@functools.cache
def _read_hadoop_properties(directory: str) -> dict[str, str]:
    from lxml import etree

    properties = {}
    for name in ("core-site.xml", "hdfs-site.xml"):
        if os.path.isfile(path := f"{directory}/{name}"):
            try:
                tree = etree.parse(path)
                tree.xinclude()
            except etree.LxmlError as error:
                raise OSError(f"{path} is not valid XML: {error}") from None
            for element in tree.iter("property"):
                properties[element.findtext("name", "").strip()] = element.findtext("value", "").strip()
    return properties
