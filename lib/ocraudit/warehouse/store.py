"""A warehouse directory: its format version, and reading and appending to its tables."""

import json
import socket
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

import pyarrow as pa
import pyarrow.fs as pafs
import pyarrow.parquet as pq

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.warehouse import layout
from ocraudit.warehouse.declaration import PARTITIONS, Table, build_arrow_schema
from ocraudit.warehouse.tables import BATCHES

if TYPE_CHECKING:
    import pyarrow.dataset as ds
    from deltalake import DeltaTable

FORMAT_VERSION = 2


@dataclass
class Snapshot:
    """By table name: the Delta version that is read, and rows that a committed transaction has yet to write."""

    handles: dict[str, DeltaTable | None] = field(default_factory=dict)
    overlays: dict[str, pa.Table] = field(default_factory=dict)


@dataclass(frozen=True)
class Warehouse:
    """A directory with a subdirectory per table. Tasks can capture it.

    Its methods import `delta` and `pyarrow.dataset` on use, since tasks only read and write data files.
    """

    root: str
    format_version: int = FORMAT_VERSION
    staging_directory: str = layout.STAGING_DIRECTORY
    generation: int = 0
    """That of the run's collection when the run started."""
    snapshot: Snapshot | None = field(default=None, compare=False, repr=False)
    """If set, each Delta table stays at the version of its first use. `open_snapshot` sets it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.root, self.format_version, self.staging_directory, self.generation)

    @classmethod
    def open(cls, location: storage.Location) -> Self:
        """Open an existing warehouse whose format version is at most `FORMAT_VERSION`."""
        root = storage.resolve_location(location)
        marker = f"{root}/{storage.WAREHOUSE_MARKER}"
        try:
            version = int(json.loads(storage.read_bytes(marker))["format"])
        except FileNotFoundError, NotADirectoryError:
            raise SettingsError(
                f"there is no warehouse at {root}; run `ocraudit audit` first, or name one with --warehouse"
            ) from None
        except OSError as error:
            raise storage.create_storage_error(f"cannot open the warehouse at {root}", error) from None
        except ValueError, KeyError, TypeError:
            raise SettingsError(f"{marker} is damaged; restore it from a copy") from None
        if version > FORMAT_VERSION:
            raise SettingsError(f"{root} has format {version}, newer than {FORMAT_VERSION}; upgrade ocraudit")
        return cls(root, version)

    @classmethod
    def create(cls, location: storage.Location) -> Self:
        """Open the warehouse at `location`, creating it first if the directory is absent or empty."""
        root = storage.resolve_location(location)
        if any(char in root for char in "[]^|\\"):
            raise SettingsError(f"Delta cannot keep tables under {root}; choose a path without [ ] ^ | or \\")
        try:
            storage.create_directory(root)
            names = {info.base_name for info in cls(root).list_entries("")}
            # A concurrent run may have written the marker after the listing passed its name.
            if not storage.is_present(f"{root}/{storage.WAREHOUSE_MARKER}"):
                if any(not name.startswith(".") for name in names):
                    raise SettingsError(f"{root} holds other files; give --warehouse an empty directory")
                cls(root).write_format_marker()
        except OSError as error:
            raise storage.create_storage_error(f"cannot create a warehouse at {root}", error) from None
        return cls.open(root)

    def write_format_marker(self) -> None:
        content = b'{"format": %d}\n' % FORMAT_VERSION
        storage.write_bytes_atomically(f"{self.root}/{storage.WAREHOUSE_MARKER}", content)

    def drop_snapshot(self) -> Self:
        """The same warehouse, reading the newest version of each table."""
        return replace(self, snapshot=None)

    @property
    def data_root(self) -> str:
        """The location that the paths in `batches.parts` are read from."""
        return self.root if self.format_version == 1 else f"{self.root}/{layout.DATA_DIRECTORY}"

    def locate_file(self, path: str) -> str:
        """The location of a path that `write_data_file` or `list_data_files` returned, or that `batches` lists."""
        return f"{self.data_root if layout.is_batch_file(path) else self.root}/{path}"

    def list_entries(self, directory: str, recursive: bool = False) -> list[pafs.FileInfo]:
        """The content of a directory of the warehouse, which may be absent."""
        filesystem, path = storage.open_filesystem(f"{self.root}/{directory}".rstrip("/"))
        return filesystem.get_file_info(pafs.FileSelector(path, recursive=recursive, allow_not_found=True))

    def write_data_file(self, directory: str, rows: pa.Table, name: str | None = None) -> str:
        """Write a Parquet file and return its path within the warehouse.

        `name` must come from `generate_file_name` in the same task, so that attempts of a task never share a file.
        """
        path = f"{directory}/{name or layout.generate_file_name(self.generation)}.parquet"
        filesystem, file_path = storage.open_filesystem(location := self.locate_file(path))
        if filesystem.type_name == "local":
            # Otherwise each node would silently write to a separate local warehouse.
            if not storage.is_present(f"{self.root}/{storage.WAREHOUSE_MARKER}"):
                raise SettingsError(
                    f"an executor on {socket.gethostname()} cannot see {self.root}; "
                    "put the warehouse on storage that every node shares"
                )
            storage.create_directory(location.rpartition("/")[0])
        pq.write_table(rows, file_path, filesystem=filesystem, compression="zstd")
        return path

    def stage_table(self, rows: pa.Table) -> str:
        """`write_data_file` for a file that is deleted when the run ends."""
        return self.write_data_file(self.staging_directory, rows)

    def read_data_file(self, path: str, columns: list[str] | None = None) -> pa.Table:
        with storage.open_file(self.locate_file(path)) as file:
            return pq.ParquetFile(file).read(columns, use_threads=False)

    def locate_table(self, table: Table[Any]) -> str:
        return f"{self.root}/{table.name}"

    def open_delta_table(self, table: Table[Any]) -> DeltaTable | None:
        """None if the table has had no commit."""
        from ocraudit.warehouse import delta

        handles = self.snapshot.handles if self.snapshot else {}
        if table.name not in handles:
            handles[table.name] = delta.open_delta_table(self.locate_table(table))
        return handles[table.name]

    def open_dataset(self, table: Table[Any]) -> ds.Dataset:
        """A table's committed rows, for every collection. Nothing is read until it is scanned."""
        import pyarrow.dataset as ds

        from ocraudit.warehouse import delta

        if self.snapshot and table.name in self.snapshot.overlays:
            return ds.dataset(self.snapshot.overlays[table.name])
        if table.format == "delta":
            return delta.to_dataset(self.locate_table(table), self.open_delta_table(table), table)
        filesystem, root = storage.open_filesystem(self.data_root)
        return ds.dataset(
            [f"{root}/{path}" for path in layout.list_batch_files(table, self.read_rows(BATCHES))],
            schema=build_arrow_schema(table.all_columns),
            format="parquet",
            filesystem=filesystem,
            partitioning=ds.HivePartitioning(build_arrow_schema(PARTITIONS), segment_encoding="none"),
            partition_base_dir=f"{root}/{table.name}",
        )

    def read_rows[Record: Mapping[str, object]](self, table: Table[Record], **filters: str) -> list[Record]:
        """The rows of a small table whose columns equal the values in `filters`."""
        from ocraudit.warehouse import delta

        with delta.wrap_table_errors(self.locate_table(table)):
            return self.open_dataset(table).to_table(filter=delta.build_filter(filters)).to_pylist()

    def list_data_files(self, table: Table[Any], **filters: str) -> list[str]:
        """A Delta table's Parquet files, except those whose statistics exclude the values in `filters`."""
        from ocraudit.warehouse import delta

        if not (handle := self.open_delta_table(table)):
            return []
        dataset = delta.to_dataset(self.locate_table(table), handle, table)
        return [f"{table.name}/{file.path}" for file in dataset.get_fragments(delta.build_filter(filters))]

    def append_rows(self, table: Table[Any], rows: pa.Table | Callable[[], pa.RecordBatchReader]) -> None:
        """Add rows to a Delta table, and advance the snapshot's version of it so that they can be read.

        A stream is given as a function that opens it, since a retry reads it again.
        """
        from ocraudit.warehouse import delta

        delta.append_rows(self.locate_table(table), table, rows if callable(rows) else lambda: rows)
        if self.snapshot:
            self.snapshot.handles.pop(table.name, None)
