"""Parquet, read in small batches with column projection. A nested field's column name is its dotted path."""

from collections.abc import Iterator
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ReaderSettings
from ocraudit.formats.progress import PartialReadError
from ocraudit.formats.tabular import columns, extra
from ocraudit.formats.tabular.rows import TableRecord, build_record

MAGIC = b"PAR1"
_MAX_BATCH_ROWS = 256
_BATCH_BYTES = 64 << 20
# The columns of a row group are read alternately, so each refill of a column's buffer is a seek.
_BUFFER_BYTES = 8 << 20
_ARROW_ERRORS = (pa.ArrowException, OSError, ValueError, KeyError, OverflowError)


def read_rows(stream: BinaryIO, settings: ReaderSettings) -> Iterator[TableRecord]:
    try:
        # Without a buffer size Arrow loads a row group's whole column, which may be gigabytes.
        file = pq.ParquetFile(
            stream, buffer_size=_BUFFER_BYTES, pre_buffer=False, page_checksum_verification=True
        )
        names = tuple(_flatten_structs(file.schema_arrow.empty_table()).column_names)
        groups = [file.metadata.row_group(index) for index in range(file.num_row_groups)]
    except _ARROW_ERRORS as error:
        raise InputError(_describe_error(error)) from None
    projection, total_rows = _Projection(names, settings), sum(group.num_rows for group in groups)
    row_count = 0
    for index, group in enumerate(groups):
        last_row = row_count + group.num_rows
        try:
            batch_rows = _compute_batch_rows(group, projection.names)
            for batch in file.iter_batches(batch_rows, [index], projection.names, use_threads=False):
                yield from projection.convert_batch(batch, row_count + 1)
                row_count += len(batch)
            error_message = "unreadable Parquet: it has fewer rows than it declares"
        except InputError as error:
            raise PartialReadError(
                error, f"at row {row_count + 1}", 1 - row_count / (total_rows or 1)
            ) from None
        except _ARROW_ERRORS as error:
            error_message = _describe_error(error)
        if (unread_count := last_row - row_count) > 0:
            location = f"rows {row_count + 1} to {last_row} (row group {index + 1})"
            share = unread_count / max(total_rows, unread_count)
            yield TableRecord(location, {}, error_message, row_count=unread_count, unread_share=share)
            row_count = last_row


def _compute_batch_rows(group: pq.RowGroupMetaData, names: list[str]) -> int:
    """The number of rows whose columns `names` decode to at most about `_BATCH_BYTES`."""
    row_bytes = 1.0
    for chunk in map(group.column, range(group.num_columns)):
        if any(f"{chunk.path_in_schema}.".startswith(f"{name}.") for name in names):
            share = 1 / max(group.num_rows, 1)
            if chunk.has_dictionary_page:
                # Every row may reference one value that fills the dictionary.
                dictionary_bytes = chunk.data_page_offset - chunk.dictionary_page_offset
                share = max(share, dictionary_bytes / max(chunk.total_compressed_size, 1))
            row_bytes += max(share * chunk.total_uncompressed_size, 0)
    return max(min(int(_BATCH_BYTES / row_bytes), _MAX_BATCH_ROWS), 1)


def _describe_error(error: Exception) -> str:
    return f"unreadable Parquet: {' '.join(str(error).split())}"


class _Projection:
    """The columns to read, and their conversion to records."""

    def __init__(self, names: tuple[str, ...], settings: ReaderSettings) -> None:
        field_indices = columns.require_fields(names, settings.columns)
        extra_indices = extra.locate_extra_columns(names, settings)
        self._fields = {field: names[index] for field, index in field_indices.items()}
        self._extras = {name: names[index] for name, index in extra_indices.items()}
        self.names = list(dict.fromkeys([*self._fields.values(), *self._extras.values()]))

    def convert_batch(self, batch: pa.RecordBatch, first_row: int) -> Iterator[TableRecord]:
        """Yield a record for each row that is not null. A value that cannot be converted rejects only its row."""
        try:
            table = _flatten_structs(pa.Table.from_batches([batch]))
            extra_values = {name: _to_extra_values(table[column]) for name, column in self._extras.items()}
            field_values = [_to_field_values(table[name]) for name in self._fields.values()]
        except _ARROW_ERRORS as error:
            if len(batch) == 1:
                yield TableRecord(f"row {first_row}", {}, f"a value cannot be decoded ({error})")
                return
            for index in range(len(batch)):
                yield from self.convert_batch(batch.take([index]), first_row + index)
            return
        for index, values in enumerate(zip(*field_values, strict=True)):
            if any(value is not None for value in values):
                cells = {name: column[index] for name, column in extra_values.items()}
                yield build_record(
                    f"row {first_row + index}",
                    dict(zip(self._fields, values, strict=True)),
                    cells,
                    self._fields.get("text"),
                )


def _flatten_structs(table: pa.Table) -> pa.Table:
    while any(pa.types.is_struct(field.type) for field in table.schema):
        table = table.flatten()
    return table


def _to_extra_values(column: pa.ChunkedArray) -> list[object]:
    if pa.types.is_timestamp(column.type):
        column = column.cast(pa.timestamp("us", column.type.tz), safe=False)
    return column.to_pylist()


def _to_field_values(column: pa.ChunkedArray) -> list[object]:
    # Older writers store text as plain binary, and dates as timestamps with more precision than Python's.
    value_type = column.type.value_type if pa.types.is_dictionary(column.type) else column.type
    if pa.types.is_binary(value_type) or pa.types.is_large_binary(value_type):
        column = column.cast(pa.large_string())
    elif pa.types.is_timestamp(value_type):
        column = column.cast(pa.date32())
    return column.to_pylist()
