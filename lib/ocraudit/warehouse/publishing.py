"""Mirroring a collection's committed files into the directories of the Parquet tables, for other tools."""

import os
import shutil
import uuid
from collections.abc import Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ocraudit.core import storage
from ocraudit.core.errors import OcrauditError
from ocraudit.warehouse import layout
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import BATCHES, SHARED_CATALOG

_MAX_PASSES = 10
_CONCURRENT_REQUESTS = 16


def publish_collection(warehouse: Warehouse, collection: str) -> None:
    """Make the tables' directories hold exactly the files that `batches` lists. No lock is needed.

    A file that was listed before `batches` was read, and is not in it, has been replaced for good. A file that a
    delayed caller adds too late is deleted by that caller's next pass.
    """
    warehouse = warehouse.drop_snapshot()
    for _ in range(_MAX_PASSES):
        published = list_collection_files(warehouse, "", collection)
        committed = read_committed_files(warehouse, collection)
        if published == committed:
            return
        with suppress(FileNotFoundError):
            exchange_files(
                warehouse, warehouse.data_root, warehouse.root, committed - published, published - committed
            )
    example = min(published ^ committed)
    raise OcrauditError(f"cannot publish {example} from {warehouse.data_root}; restore it from a copy")


def read_committed_files(warehouse: Warehouse, collection: str) -> set[str]:
    return {path for row in warehouse.read_rows(BATCHES, collection=collection) for path in row["parts"]}


def list_collection_files(warehouse: Warehouse, prefix: str, collection: str) -> set[str]:
    """The collection's files in every Parquet table, under and relative to `prefix` of the warehouse."""
    paths = set()
    for table in (table for table in SHARED_CATALOG.tables if table.format == "parquet"):
        directory = f"{table.name}/collection={collection}"
        entries = warehouse.list_entries(prefix + directory, recursive=True)
        names = ("/".join(info.path.split("/")[-2:]) for info in entries if info.is_file)
        paths |= {f"{directory}/{name}" for name in names if name.startswith("batch=")}
    return paths


def exchange_files(
    warehouse: Warehouse, source_root: str, target_root: str, added: Collection[str], deleted: Collection[str]
) -> None:
    """Delete the paths `deleted` under `target_root`, then link or copy `added` there from `source_root`.

    In this order a reader of the directories can miss rows for a moment, but never sees a row twice.
    """
    if "://" in target_root:
        delete_files(target_root, deleted)
        with ThreadPoolExecutor(_CONCURRENT_REQUESTS) as pool:
            list(pool.map(lambda path: _copy_remote(f"{source_root}/{path}", f"{target_root}/{path}"), added))
        return
    # The slow part comes first, so that the exchange itself is only unlinks and renames.
    directory = f"{warehouse.root}/{layout.STAGING_DIRECTORY}/exchange-{uuid.uuid4().hex}"
    temporary_paths = {path: f"{directory}/{index}" for index, path in enumerate(added)}
    try:
        os.makedirs(directory)
        for path, temporary_path in temporary_paths.items():
            _link_or_copy(f"{source_root}/{path}", temporary_path)
        delete_files(target_root, deleted)
        for path, temporary_path in temporary_paths.items():
            os.makedirs(os.path.dirname(f"{target_root}/{path}"), exist_ok=True)
            os.replace(temporary_path, f"{target_root}/{path}")
    finally:
        shutil.rmtree(directory, ignore_errors=True)


def delete_files(root: str, paths: Iterable[str]) -> None:
    """Delete those of `paths` that still exist, and each local directory that this empties."""

    def delete_file(path: str) -> None:
        with suppress(FileNotFoundError):
            storage.delete_file(f"{root}/{path}")

    if "://" in root:
        with ThreadPoolExecutor(_CONCURRENT_REQUESTS) as pool:
            list(pool.map(delete_file, paths))
        return
    for path in paths:
        delete_file(path)
        with suppress(OSError):
            os.rmdir(os.path.dirname(f"{root}/{path}"))


def _copy_remote(source: str, target: str) -> None:
    (filesystem, source_path), (_, target_path) = map(storage.open_filesystem, (source, target))
    storage.create_directory(target.rpartition("/")[0])
    filesystem.copy_file(source_path, target_path)


def _link_or_copy(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        # Many SMB and FUSE mounts have no hard links.
        shutil.copyfile(source, target)
