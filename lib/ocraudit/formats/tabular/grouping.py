"""Joins the rows that have the same value in `reading.columns.group` into one record."""

import itertools
import pickle
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from operator import itemgetter

from ocraudit.core.errors import InputError
from ocraudit.core.settings import LimitSettings
from ocraudit.formats.entries import StorageError
from ocraudit.formats.records import NUL_REASON
from ocraudit.formats.tabular.rows import TableRecord, capture_error, describe_text_limit, get_cell

_CACHE_KIB = 32 << 10
_SEGMENT_CHARS = 1 << 20
_SEGMENT_ROWS = 1_000
# If one of these differs between two rows, the group column does not identify an article.
_CONSTANT_FIELDS = ("publication", "date", "year")

type _Segment = tuple[str | None, list[TableRecord]]
"""A group's value, and some of its adjacent rows. A row with no group is alone, and has None."""


def group_rows(rows: Iterable[TableRecord], limits: LimitSettings) -> Iterator[TableRecord]:
    """Yield a record for each group, in the order of their first rows. The rows of a group need not be adjacent.

    The rows are sorted in a temporary database, which spills to disk, so only one group is held in memory.
    """
    errors: list[InputError] = []
    try:
        with closing(sqlite3.connect("", check_same_thread=False)) as database:
            database.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
            database.execute("CREATE TABLE segments (group_value TEXT, records BLOB)")
            segments = _split_into_segments(capture_error(rows, errors), errors)
            database.executemany(
                "INSERT INTO segments VALUES (?, ?)",
                ((value, pickle.dumps(records)) for value, records in segments),
            )
            for _, group in itertools.groupby(_iter_sorted_segments(database), itemgetter(0)):
                yield _merge_rows((row for _, records in group for row in pickle.loads(records)), limits)
    except sqlite3.OperationalError as error:
        message = f"cannot write the temporary file of --group-by: {error}; set TMPDIR to a larger disk"
        raise StorageError(OSError(message)) from None
    if errors:
        raise errors[0]


def _split_into_segments(rows: Iterable[TableRecord], errors: list[InputError]) -> Iterator[_Segment]:
    """A group is marked incomplete if an unusable row lies between two of its rows, or the file breaks off in it."""
    value, segment, char_count = None, list[TableRecord](), 0
    follows_error = is_truncated = False
    for row in rows:
        row_value = get_cell(row, "group")
        if "\0" in (row.cells.get("text") or "") or "\0" in (row.cells.get("truth") or ""):
            yield None, [TableRecord(row.location, {}, NUL_REASON)]
            if not row_value:
                continue
            cleared_cells = {field: None for field in ("text", "truth") if field in row.cells}
            row = row._replace(cells=row.cells | cleared_cells, is_incomplete=True)
        if row.error:
            follows_error, is_truncated = True, row.is_truncation
            yield None, [row]
            continue
        if follows_error and row_value and row_value == value:
            row = row._replace(is_incomplete=True)
        is_full = char_count > _SEGMENT_CHARS or len(segment) >= _SEGMENT_ROWS
        if segment and (row_value is None or row_value != value or is_full):
            yield value, segment
            segment, char_count = [], 0
        value, follows_error = row_value, False
        segment.append(row)
        char_count += len(row.cells.get("text") or "") + len(row.cells.get("truth") or "")
    if segment:
        if value and (errors or is_truncated):
            segment[-1] = segment[-1]._replace(is_incomplete=True)
        yield value, segment


def _iter_sorted_segments(database: sqlite3.Connection) -> Iterator[tuple[int, bytes]]:
    """Each segment's pickled rows, after the row id of its group's first segment."""
    database.execute("CREATE INDEX by_group ON segments (group_value)")
    order = database.execute(
        """SELECT coalesce((SELECT min(rowid) FROM segments WHERE group_value = own.group_value), rowid), rowid
        FROM segments AS own ORDER BY 1, 2"""
    )
    for group_id, segment_id in order:
        [(records,)] = database.execute("SELECT records FROM segments WHERE rowid = ?", (segment_id,))
        yield group_id, records


def _merge_rows(rows: Iterator[TableRecord], limits: LimitSettings) -> TableRecord:
    """One record, with a line for each row's text and truth, and the first value of each other field."""
    first = next(rows)
    if not (value := get_cell(first, "group")):
        return first
    location, cells = f"{first.location}, group '{value[:40]}'", dict(first.cells)
    texts, truths = list[str](), list[str]()
    text_length = truth_length = -1
    row_count = untranscribed_count = 0
    has_truth = is_incomplete = False
    for row in itertools.chain([first], rows):
        row_count += 1
        is_incomplete |= row.is_incomplete
        text, truth = row.cells.get("text"), row.cells.get("truth")
        has_truth |= truth is not None
        untranscribed_count += truth is None and ("text" not in row.cells or bool(text and text.strip()))
        if text:
            texts.append(text.removesuffix("\n"))
            text_length += len(texts[-1]) + 1
        if truth:
            truths.append(truth.removesuffix("\n"))
            truth_length += len(truths[-1]) + 1
        if max(text_length, truth_length) > limits.text_chars:
            return TableRecord(location, {}, describe_text_limit(limits))
        if field := _merge_cells(cells, row):
            error = f"its rows differ in their {field}, at {row.location}; give --group-by a column of article ids"
            return TableRecord(location, {}, error)
    cells |= {"id": value, "chunk": None}
    if "text" in cells:
        cells["text"] = "\n".join(texts)
    warning = None
    if has_truth and untranscribed_count:
        # The OCR of the other rows would be scored as insertions.
        warning = f"truth is missing in {untranscribed_count} of {row_count} rows"
    if "truth" in cells:
        cells["truth"] = "\n".join(truths) if has_truth and not warning else None
    if warning and "text" not in cells:
        return TableRecord(location, {}, warning)
    return first._replace(
        location=location, cells=cells, row_count=row_count, is_incomplete=is_incomplete, warning=warning
    )


def _merge_cells(cells: dict[str, str | None], row: TableRecord) -> str | None:
    """Fill the empty `cells` from `row`. Returns the name of a constant field in which they disagree, if any."""
    for field, cell in row.cells.items():
        if not (existing := cells.get(field)):
            cells[field] = cell
        elif field in _CONSTANT_FIELDS and cell and cell.strip() not in ("", existing.strip()):
            return field
    return None
