"""The output directory. Its manifest lists the files that degrade wrote, and no other file is ever modified."""

import json
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Self

import pyarrow as pa
import pyarrow.fs as pafs
import pyarrow.parquet as pq

from ocraudit.core import storage
from ocraudit.core.errors import SettingsError
from ocraudit.noise.levels import format_level_name
from ocraudit.synthesis.settings import SynthesisSettings

# Spark and Arrow skip names that start with an underscore, and an audit classifies these files as not text.
_MANIFEST_FILE = "_manifest.json"
_CHANNEL_FILE = "_channel.json"
# Hidden, so that no reader mistakes the temporary files of a killed run for pairs.
_TEMPORARY_DIRECTORY = ".ocraudit-unfinished"
_PRODUCER = "ocraudit degrade"
_HINT = "give --output another directory"


@dataclass(frozen=True)
class Destination:
    root: str

    @classmethod
    def from_settings(cls, settings: SynthesisSettings, inputs: Iterable[str]) -> Self:
        """The output directory. Raises `SettingsError` if writing there could change an input or a user's file."""
        root = storage.resolve_location(settings.noise.output)
        for path in inputs:
            if storage.is_under_root(root, path):
                raise SettingsError(f"{root} is within the input {path}; {_HINT}")
        if root == storage.resolve_location(settings.warehouse):
            raise SettingsError(f"{root} is the warehouse; {_HINT}")
        if storage.is_present(root) and storage.stat_input_file(root):
            raise SettingsError(f"{root} is a file; give --output a directory")
        destination = cls(root)
        owned_files = destination._read_owned_files()
        for path in inputs:
            if any(storage.is_under_root(f"{root}/{name}", path) for name in owned_files):
                raise SettingsError(f"this run would replace its input {path}; {_HINT}")
        for name in (_CHANNEL_FILE, *map(format_level_name, settings.noise.wer)):
            for path in destination._list_files(name):
                if path not in owned_files and "/." not in path:
                    raise destination._create_ownership_error(path)
        return destination

    @contextmanager
    def create_temporary_directory(self) -> Iterator[None]:
        """Create the directory for the tasks' files, and delete it on exit, also after a failure."""
        directory = f"{self.root}/{_TEMPORARY_DIRECTORY}"
        try:
            # The files of a killed run would otherwise occupy the space that this run needs.
            storage.delete_directory(directory)
            storage.create_directory(directory)
        except OSError as error:
            raise SettingsError(f"cannot write to {self.root}: {error}; {_HINT}") from None
        try:
            yield
        finally:
            storage.delete_directory(directory)

    def write_temporary_file(self, rows: pa.Table) -> str:
        """Write an unpublished Parquet file. Its name is unique, because the task may be retried."""
        filesystem, root = storage.open_filesystem(self.root)
        path = f"{_TEMPORARY_DIRECTORY}/{uuid.uuid4().hex}.parquet"
        pq.write_table(rows, f"{root}/{path}", filesystem=filesystem, compression="zstd")
        return path

    def publish_files(
        self, paths_by_level: Mapping[str, list[str]], metadata: Mapping[str, object], channel: str | None
    ) -> None:
        """Replace all files of the previous run with each level's files, and record `metadata` in the manifest."""
        filesystem, root = storage.open_filesystem(self.root)
        moves = {
            f"{level}/part-{index:05}.parquet": path
            for level, paths in paths_by_level.items()
            for index, path in enumerate(paths)
        }
        old_files, new_files = self._read_owned_files(), [*moves, *([_CHANNEL_FILE] if channel else [])]
        # If publishing is interrupted, this manifest records it, and lists every file that the next run may delete.
        self._write_manifest({"state": "incomplete", "files": sorted({*old_files, *new_files})})
        for name in old_files:
            with suppress(FileNotFoundError):
                storage.delete_file(f"{self.root}/{name}")
        for level in {name.partition("/")[0] for name in old_files if "/" in name}:
            if storage.is_present(f"{self.root}/{level}") and not self._list_files(level):
                storage.delete_directory(f"{self.root}/{level}")
        for level in paths_by_level:
            storage.create_directory(f"{self.root}/{level}")
        for name, path in moves.items():
            filesystem.move(f"{root}/{path}", f"{root}/{name}")
        if channel:
            storage.write_bytes_atomically(f"{self.root}/{_CHANNEL_FILE}", channel.encode())
        self._write_manifest({"state": "done", **metadata, "files": new_files})

    def _write_manifest(self, content: Mapping[str, object]) -> None:
        text = json.dumps({"made_by": _PRODUCER, **content}, indent=2, ensure_ascii=False)
        storage.write_bytes_atomically(f"{self.root}/{_MANIFEST_FILE}", f"{text}\n".encode())

    def _read_owned_files(self) -> set[str]:
        if not storage.is_present(f"{self.root}/{_MANIFEST_FILE}"):
            return set()
        try:
            manifest = json.loads(storage.read_bytes(f"{self.root}/{_MANIFEST_FILE}"))
            if manifest["made_by"] == _PRODUCER and not any(".." in name for name in manifest["files"]):
                return set(manifest["files"])
        except ValueError, KeyError, TypeError:
            pass
        raise self._create_ownership_error(_MANIFEST_FILE)

    def _list_files(self, name: str) -> list[str]:
        """`name` if it is a file, else the files under the directory `name`, relative to `root`."""
        filesystem, root = storage.open_filesystem(self.root)
        if filesystem.get_file_info(f"{root}/{name}").is_file:
            return [name]
        entries = filesystem.get_file_info(pafs.FileSelector(f"{root}/{name}", True, recursive=True))
        return [info.path.removeprefix(f"{root}/") for info in entries if info.is_file]

    def _create_ownership_error(self, name: str) -> SettingsError:
        return SettingsError(f"{self.root}/{name} was not written by degrade; move it, or {_HINT}")
