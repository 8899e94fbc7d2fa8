"""Tables with one article per row, or per group of rows: delimited text, JSON Lines and Parquet."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from typing import BinaryIO

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats import icdar, naming
from ocraudit.formats.declaration import Format
from ocraudit.formats.decoding import decode_text
from ocraudit.formats.entries import Entry
from ocraudit.formats.records import Article, RejectedRecord
from ocraudit.formats.tabular import delimited, jsonl, parquet
from ocraudit.formats.tabular.grouping import group_rows
from ocraudit.formats.tabular.rows import convert_rows, strip_row_markup

_READERS = {"csv": delimited.read_rows, "jsonl": jsonl.read_rows, "parquet": parquet.read_rows}
_EXTENSIONS = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet"}


def detect_table_format(head: bytes, name: str, settings: ReaderSettings) -> str | None:
    """The name of the table format that starts with `head`, if any.

    A table extension in `name` is sufficient, so that an invalid table is rejected with a reason and not skipped.
    """
    # A binary header follows the magic number, which distinguishes it from text that starts with `PAR1`.
    if head.startswith(parquet.MAGIC) and head[4:5] < b"\x20" and head[4:5] not in (b"\t", b"\r", b"\n"):
        return "parquet"
    if icdar.is_metadata(head):
        return None
    extension = naming.get_extension(name)
    extension_format = _EXTENSIONS.get(extension)
    try:
        # The head may end inside a multi-byte character. The reader rejects lines that do not decode.
        text = decode_text(head, settings, errors="replace")
    except InputError:
        return extension_format
    if jsonl.is_jsonl(text, settings):
        return "jsonl"
    if not text.lstrip().startswith(("{", "<")) and delimited.is_table(text, settings, extension == ".txt"):
        return "csv"
    return extension_format


def read_table(
    format_name: str,
    stream: BinaryIO,
    source: str,
    stem: str,
    settings: ReaderSettings,
    keeps_markup: bool = False,
) -> Iterator[Article | RejectedRecord]:
    """Stream the articles of a table. Raises InputError if the file as a whole is unusable."""
    rows = _READERS[format_name](stream, settings)
    if not keeps_markup:
        rows = (strip_row_markup(row, settings.limits) for row in rows)
    if settings.columns.group:
        rows = group_rows(rows, settings.limits)
    return convert_rows(rows, source, stem, settings)


def _read_entry(format_name: str, entry: Entry) -> Iterator[Article | RejectedRecord]:
    with entry.open_seekable() if format_name == "parquet" else nullcontext(entry.rewind_stream()) as stream:
        yield from read_table(format_name, stream, entry.source, entry.stem, entry.settings)


def find_format(entry: Entry) -> Format[Article | RejectedRecord] | None:
    """The table format of `entry`, if any. One pass over the head decides between all three."""
    name = detect_table_format(entry.head, naming.strip_compression_suffix(entry.name), entry.settings)
    return Format(name, lambda _: True, partial(_read_entry, name), is_table=True) if name else None
