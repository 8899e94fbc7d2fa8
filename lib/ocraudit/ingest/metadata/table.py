"""The table of `reading.metadata`: publication, date, edition and language by path prefix."""

import hashlib
import io
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from ocraudit.core import storage
from ocraudit.core.errors import InputError, SettingsError
from ocraudit.core.settings import ColumnSettings, ReaderSettings
from ocraudit.formats import naming, tabular
from ocraudit.formats.dates import NULL_MARKERS
from ocraudit.formats.records import IGNORED_VALUE_SUFFIX, NUL_REASON, Article, RejectedRecord
from ocraudit.formats.tabular.columns import MissingColumnError
from ocraudit.ingest.metadata.paths import PathMetadata, SourcePath

_KEY_COLUMNS = ("path", "prefix", "path_prefix", "directory", "folder", "file", "filename", "source")
_HEAD_BYTES = 1 << 16
_WORD_END = re.compile(r"(?<=[^\W_])[\W_]")

type _Rows = dict[str, PathMetadata]
"""By path prefix, with its components joined by `/`."""


@dataclass(frozen=True)
class MetadataTable:
    """Loaded on the driver and sent to the tasks, which may not see the driver's disk."""

    location: str
    digest: str
    absolute_rows: _Rows
    relative_rows: _Rows
    max_component_count: int

    @classmethod
    def load(cls, reading: ReaderSettings) -> Self | None:
        """The table that `reading.metadata` names, if any. Raises SettingsError if any row is unusable."""
        if not reading.metadata:
            return None
        location = storage.resolve_location(reading.metadata)
        absolute_rows: _Rows = {}
        relative_rows: _Rows = {}
        try:
            content = storage.read_bytes(location)
            for prefix, metadata in _parse_rows(content, location, reading):
                key, is_absolute = _normalize_prefix(prefix, location)
                if (absolute_rows if is_absolute else relative_rows).setdefault(key, metadata) != metadata:
                    raise InputError(f"two rows give different values for the path '{prefix}'")
            if not any(map(any, [*absolute_rows.values(), *relative_rows.values()])):
                raise InputError("no row has a publication, date, year, edition or language")
        except (OSError, InputError) as error:
            raise SettingsError(f"reading.metadata: cannot use {location}: {error}") from None
        max_count = max(key.count("/") + 1 for key in [*absolute_rows, *relative_rows])
        return cls(location, hashlib.sha1(content).hexdigest(), absolute_rows, relative_rows, max_count)

    def find_metadata(self, path: SourcePath) -> PathMetadata:
        """The merged rows whose prefixes match `path`. A longer prefix overrides a shorter one."""
        matches = [*self._match_rows(self.absolute_rows, path, 0), *self._match_relative_rows(path)]
        merged = PathMetadata()
        for index, metadata in sorted(matches, key=lambda match: match[0]):
            merged = merged.merge_overrides(metadata._replace(directory=path.get_directory(index)))
        return merged

    def _match_relative_rows(self, path: SourcePath) -> list[tuple[int, PathMetadata]]:
        """Prefixes start at the table's directory, or else at the outermost component with the longest match."""
        base_names = SourcePath.from_source(self.location).names[:-1]
        if path.names[: len(base_names)] == base_names and (
            matches := self._match_rows(self.relative_rows, path, len(base_names))
        ):
            return matches
        best_matches, best_length = [], -1
        for start in range(len(path.names)):
            matches = self._match_rows(self.relative_rows, path, start)
            if matches and (length := matches[-1][0] - start) > best_length:
                best_matches, best_length = matches, length
        return best_matches

    def _match_rows(self, rows: _Rows, path: SourcePath, start: int) -> list[tuple[int, PathMetadata]]:
        """The rows for prefixes of `path.names[start:]`, shortest first, each with its last component's index."""
        matches, parent = [], ""
        for index, name in enumerate(path.names[start : start + self.max_component_count], start):
            is_file = index == len(path.names) - 1
            name_prefixes = [name[: end.start()] for end in _WORD_END.finditer(name)] if is_file else []
            keys = (parent + name_prefix for name_prefix in (*name_prefixes, name))
            matches += [(index, rows[key]) for key in keys if key in rows]
            parent += f"{name}/"
        return matches


def _normalize_prefix(prefix: str, table_location: str) -> tuple[str, bool]:
    """The key of `prefix`, and whether it is absolute."""
    prefix = prefix.replace("\\", "/")
    if prefix.partition("/")[0] == ".." or prefix.rstrip("/") == ".":
        prefix = f"{posixpath.dirname(table_location)}/{prefix}"
    is_absolute = prefix.startswith(("/", "~/")) or storage.is_uri(prefix)
    prefix = storage.resolve_location(prefix) if is_absolute else prefix
    return "/".join(SourcePath.from_source(prefix + "!" * naming.is_archive(prefix)).names), is_absolute


def _parse_rows(content: bytes, location: str, reading: ReaderSettings) -> Iterator[tuple[str, PathMetadata]]:
    for row in _read_rows(content, location, reading):
        if isinstance(row, RejectedRecord):
            raise InputError(row.reason.removesuffix(IGNORED_VALUE_SUFFIX))
        # A data frame stores integers as floats if their column has a null.
        edition = str((row.extra or {}).get("edition")).strip().removesuffix(".0")
        publication = unicodedata.normalize("NFC", " ".join((row.publication or row.title or "").split()))
        if "\0" in f"{publication}{edition}{row.language}":
            raise InputError(f"the row of '{row.text}' {NUL_REASON}")
        metadata = PathMetadata(
            publication=publication or None,
            edition=None if edition.lower() in NULL_MARKERS else edition,
            language=row.language,
            date=row.date,
            year=row.year,
        )
        if prefix := row.text.strip():
            yield prefix, metadata
        elif any(metadata):
            raise InputError(f"the row with '{next(filter(None, metadata))}' has no path")


def _read_rows(content: bytes, location: str, reading: ReaderSettings) -> list[Article | RejectedRecord]:
    """The rows as articles whose text is the path prefix, so that every dialect of an input table is accepted."""
    encoding = reading.encoding
    with suppress(UnicodeDecodeError):
        content.decode()
        encoding = "utf-8" if b"\0" not in content else encoding
    for key_column in _KEY_COLUMNS:
        settings = ReaderSettings(
            encoding=encoding,
            date_order=reading.date_order,
            columns=ColumnSettings(text=key_column),
            extra_columns=("edition",),
        )
        format_name = tabular.detect_table_format(content[:_HEAD_BYTES], location, settings) or "csv"
        with suppress(MissingColumnError):
            rows = list(
                tabular.read_table(
                    format_name, io.BytesIO(content), location, "", settings, keeps_markup=True
                )
            )
            if all(row.holds_ocr for row in rows if isinstance(row, Article)):
                return rows
    raise InputError("no 'path' column; give a table with path, and publication, date, edition or language")
