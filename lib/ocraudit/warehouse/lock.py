"""Exclusive locks on the parts of a warehouse, on any storage.

A run creates a lease file in `_writers`, and continues only if it then lists no other active lease of its scope.
Of two concurrent runs, the later to write sees the earlier, so this needs no atomic operation of the storage.
A lock only avoids wasted work: commits are conditional, so a run that has lost its lock cannot corrupt a table.
"""

import fcntl
import hashlib
import json
import os
import random
import secrets
import socket
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import pyarrow.fs as pafs

from ocraudit.core import storage
from ocraudit.core.errors import OcrauditError

LEASE_DIRECTORY = "_writers"
RENEWAL_SECONDS = 15
EXPIRY_SECONDS = 180
"""The time after its last renewal at which the lease of a writer on another host expires."""

_MAX_ATTEMPTS = 3


@dataclass(frozen=True)
class Lease:
    location: str
    token: str
    abandoned_tokens: set[str] = field(default_factory=set)
    """Those of the dead runs from which this one took over the lock."""

    def validate_ownership(self) -> None:
        """Raise `OcrauditError` if this lease expired and another writer deleted it."""
        if not storage.is_present(self.location):
            raise OcrauditError("this run's lease expired and another run took its lock; run it again")


class _StoredLease(NamedTuple):
    location: str
    scope_hash: str
    """Empty for a writer of format 1, which locks the whole warehouse."""
    token: str
    lock_file: str | None
    """The file that its process holds an flock on, if that process is on this host."""
    holder: str | None
    """A description of its process, or None if that has died."""


def get_collection_scope(collection: str) -> str:
    """The scope of the runs that change a collection's articles."""
    return f"the collection '{collection}'"


@contextmanager
def acquire_write_lock(root: str, scope: str) -> Iterator[Lease]:
    """`scope` names what the run writes, as a phrase for the error that a second run gets."""
    token = secrets.token_hex(4)
    lease = Lease(f"{root}/{LEASE_DIRECTORY}/{_hash_scope(scope)}-{token}.json", token)
    # The kernel releases this flock when the process dies, which a run on the same host detects immediately.
    with tempfile.NamedTemporaryFile(prefix="ocraudit-writer-") as lock_file:
        os.fchmod(lock_file.fileno(), 0o644)
        fcntl.flock(lock_file, fcntl.LOCK_EX)
        owner = {"host": socket.gethostname(), "pid": os.getpid(), "witness": lock_file.name}
        content = json.dumps(owner).encode()
        stop_event = threading.Event()
        renewal_thread = threading.Thread(target=_renew_lease, args=(lease, content, stop_event), daemon=True)
        try:
            _acquire_lease(root, scope, lease, content)
            renewal_thread.start()
            yield lease
        finally:
            stop_event.set()
            if renewal_thread.is_alive():
                renewal_thread.join()
            with suppress(OSError):
                storage.delete_file(lease.location)


def is_scope_locked(root: str, scope: str) -> bool:
    """For a reader, which has no lease to read the storage's clock from, and so uses its own."""
    leases = _list_leases(root, time.time_ns())
    return any(lease.holder and lease.scope_hash in ("", _hash_scope(scope)) for lease in leases)


def list_active_tokens(root: str) -> set[str]:
    return {lease.token for lease in _list_leases(root) if lease.holder}


def delete_dead_lease(root: str, token: str) -> None:
    for lease in _list_leases(root):
        if lease.token == token and not lease.holder:
            _delete_lease(lease)


def _hash_scope(scope: str) -> str:
    return hashlib.sha1(scope.encode()).hexdigest()[:16]


def _acquire_lease(root: str, scope: str, lease: Lease, content: bytes) -> None:
    for _ in range(_MAX_ATTEMPTS):
        try:
            storage.write_bytes_atomically(lease.location, content)
        except OSError:
            # A full disk still accepts an empty file, and deleting a dead run's files may free space.
            storage.write_bytes(lease.location, b"")
        holder = None
        for other in _list_leases(root):
            if other.token != lease.token and other.scope_hash in ("", _hash_scope(scope)):
                holder = holder or other.holder
                if not other.holder:
                    lease.abandoned_tokens.add(other.token)
                    _delete_lease(other)
        if not holder:
            return
        # The other writer may be starting too, so both retry after a random backoff.
        with suppress(FileNotFoundError):
            storage.delete_file(lease.location)
        time.sleep(random.uniform(0.05, 0.4))
    raise OcrauditError(f"another run is writing {scope} in {root} ({holder}); wait until it ends")


def _list_leases(root: str, now_ns: int | None = None) -> Iterator[_StoredLease]:
    """By default ages count back from the newest lease, such as the caller's, so the hosts' clocks do not matter."""
    filesystem, directory = storage.open_filesystem(f"{root}/{LEASE_DIRECTORY}")
    entries = filesystem.get_file_info(pafs.FileSelector(directory, allow_not_found=True))
    entries = [info for info in entries if info.is_file and not info.base_name.startswith(".")]
    for info in entries:
        location = f"{root}/{LEASE_DIRECTORY}/{info.base_name}"
        scope_hash, _, token = info.base_name.removesuffix(".json").rpartition("-")
        age_seconds = ((now_ns or max(other.mtime_ns for other in entries)) - info.mtime_ns) / 1e9
        with suppress(FileNotFoundError):
            yield _StoredLease(
                location, scope_hash, token, *_inspect_holder(storage.read_bytes(location), age_seconds)
            )


def _inspect_holder(content: bytes, age_seconds: float) -> tuple[str | None, str | None]:
    """The `lock_file` and `holder` of a lease."""
    try:
        owner = json.loads(content)
    except ValueError:
        owner = {"host": "an unknown host", "pid": "?"}
    description = f"process {owner['pid']} on {owner['host']}"
    if owner["host"] == socket.gethostname():
        # If the lock file is inaccessible, the owner may be in another container with the same host name.
        with suppress(FileNotFoundError, PermissionError), open(owner["witness"]) as lock_file:
            try:
                fcntl.flock(lock_file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return owner["witness"], description
            return owner["witness"], None
    if age_seconds >= EXPIRY_SECONDS:
        return None, None
    return None, f"{description}; if that has died, the lock is free in {EXPIRY_SECONDS - age_seconds:.0f} s"


def _delete_lease(lease: _StoredLease) -> None:
    with suppress(FileNotFoundError):
        storage.delete_file(lease.location)
    if lease.lock_file and os.path.basename(lease.lock_file).startswith("ocraudit-writer-"):
        with suppress(OSError):
            os.remove(lease.lock_file)


def _renew_lease(lease: Lease, content: bytes, stop_event: threading.Event) -> None:
    while not stop_event.wait(RENEWAL_SECONDS):
        # A transient storage error is retried at each of the many renewals before the lease expires.
        with suppress(OSError):
            if storage.is_present(lease.location):
                storage.write_bytes_atomically(lease.location, content)
