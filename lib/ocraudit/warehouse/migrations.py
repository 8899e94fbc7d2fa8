"""Migrating a warehouse to the current format. Reading needs no migration; the first run does it."""

from dataclasses import replace

from ocraudit.warehouse import layout
from ocraudit.warehouse.publishing import exchange_files, list_collection_files, read_committed_files
from ocraudit.warehouse.store import FORMAT_VERSION, Warehouse
from ocraudit.warehouse.tables import RUNS


def migrate_warehouse(warehouse: Warehouse) -> Warehouse:
    """Format 2 reads data files from `_data`, and has no uncommitted files in the tables' directories.

    Each step is idempotent and leaves a valid warehouse of format 1, until the marker is replaced.
    """
    if warehouse.format_version == FORMAT_VERSION:
        return warehouse
    migrated = replace(warehouse, format_version=FORMAT_VERSION)
    for collection in sorted({run["collection"] for run in warehouse.read_rows(RUNS)}):
        published = list_collection_files(warehouse, "", collection)
        committed = read_committed_files(warehouse, collection)
        exchange_files(warehouse, warehouse.root, warehouse.root, (), published - committed)
        copied = list_collection_files(warehouse, f"{layout.DATA_DIRECTORY}/", collection)
        exchange_files(warehouse, warehouse.root, migrated.data_root, committed - copied, ())
    warehouse.write_format_marker()
    return migrated
