"""Converts the records of any table format to articles."""

import math
import pickle
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ocraudit.core.errors import AmbiguousInputError, InputError
from ocraudit.core.languages import parse_language_code
from ocraudit.core.settings import LimitSettings, ReaderSettings
from ocraudit.formats.dates import AmbiguousDateError, infer_date_order, parse_date
from ocraudit.formats.documents.embedded import strip_markup
from ocraudit.formats.records import IGNORED_VALUE_SUFFIX, NUL_REASON, Article, RejectedRecord
from ocraudit.formats.tabular.columns import FALLBACK_TEXT_FIELD

_MAX_SPOOL_MEMORY_BYTES = 32 << 20
_DATE_ORDER_HINT = 'set reading.date_order to "day-first" or "month-first"'


class TableRecord(NamedTuple):
    location: str
    """The record's position for error messages, as in `line 12`."""
    cells: dict[str, str | None]
    """By field. A field with no column is absent, and a null is None."""
    error: str | None = None
    extra: Mapping[str, object] = {}
    row_count: int = 1
    """More than 1 for a group, or for a range of rows that could not be read."""
    unread_share: float | None = None
    is_truncation: bool = False
    text_column: str | None = None
    is_incomplete: bool = False
    """Whether a row of its group is lost."""
    warning: str | None = None
    """Why one of its values was left out."""


def build_record(
    location: str, values: Mapping[str, object], extra: Mapping[str, object], text_column: str | None
) -> TableRecord:
    """A record from a format with typed values, each converted to a string."""
    cells: dict[str, str | None] = {}
    for field, value in values.items():
        if isinstance(value, str):
            cells[field] = value.replace("\r\n", "\n").replace("\r", "\n")
        elif value is None or (isinstance(value, float) and math.isnan(value)):
            cells[field] = None
        elif isinstance(value, list) and all(isinstance(item, str) for item in value):
            cells[field] = ("\n" if field in ("text", "truth") else "; ").join(value)
        elif isinstance(value, list | dict) and field in ("id", "text", "truth"):
            error = f"the {field} is a nested value; name its key in reading.columns.{field}"
            return TableRecord(location, {}, error)
        else:
            # A data frame stores integers as floats if their column has a null.
            cells[field] = str(value).removesuffix(".0")
    return TableRecord(location, cells, extra=extra, text_column=text_column)


def strip_row_markup(row: TableRecord, limits: LimitSettings) -> TableRecord:
    """`row` without the Markdown or HTML in its text and truth, or with an error if that exceeds `limits`."""
    for field in ("text", "truth"):
        # `convert_rows` rejects a cell that is too long or has a NUL, which a parser would replace.
        if (cell := row.cells.get(field)) and len(cell) <= limits.text_chars and "\0" not in cell:
            try:
                row.cells[field] = strip_markup(cell, limits)
            except InputError as error:
                return TableRecord(row.location, {}, f"the markup of its {field}: {error}")
    return row


def convert_rows(
    rows: Iterable[TableRecord], source: str, stem: str, settings: ReaderSettings
) -> Iterator[Article | RejectedRecord]:
    """Yield an article for each row, in order. An unparsable date also yields a RejectedRecord."""
    setting = settings.date_order
    ordered = ((row, setting) for row in rows) if setting else _attach_date_order(rows, source)
    row_number = 0
    for row, order in ordered:
        row_number += row.row_count
        text, truth = row.cells.get("text") or "", row.cells.get("truth")
        if row.error:
            yield RejectedRecord(source, f"{row.location}: {row.error}", row.unread_share, row.is_truncation)
        elif max(len(text), len(truth or "")) > settings.limits.text_chars:
            yield RejectedRecord(source, f"{row.location}: {describe_text_limit(settings.limits)}")
        elif "\0" in text or "\0" in (truth or ""):
            yield RejectedRecord(source, f"{row.location}: {NUL_REASON}")
        elif "text" not in row.cells and truth is None:
            continue
        elif "text" not in row.cells and not get_cell(row, "id"):
            yield RejectedRecord(source, f"{row.location}: truth with no id cannot be paired")
        else:
            article = _build_article(row, source, f"{stem}_{row_number}")
            errors = filter(None, [row.warning, *_set_date(article, row, order)])
            yield article
            yield from (
                RejectedRecord(source, f"{row.location}: {error}{IGNORED_VALUE_SUFFIX}") for error in errors
            )


def describe_text_limit(limits: LimitSettings) -> str:
    return f"longer than the limit of {limits.text_chars:,} characters; raise reading.limits.text_chars"


def get_max_row_length(settings: ReaderSettings) -> int:
    """The maximum number of characters buffered for a row: both texts at their limit, with escapes."""
    return 4 * settings.limits.text_chars + (1 << 20)


def get_cell(row: TableRecord, field: str) -> str | None:
    return (row.cells.get(field) or "").strip() or None


def _build_article(row: TableRecord, source: str, default_id: str) -> Article:
    row_id, chunk, kind = get_cell(row, "id"), get_cell(row, "chunk"), get_cell(row, "kind")
    return Article(
        article_id=f"{row_id}_{chunk}" if row_id and chunk else row_id or default_id,
        source=source,
        text=row.cells.get("text") or "",
        truth=row.cells.get("truth"),
        holds_ocr="text" in row.cells and FALLBACK_TEXT_FIELD not in row.cells,
        holds_truth="truth" in row.cells,
        publication=get_cell(row, "publication"),
        language=parse_language_code(get_cell(row, "language")),
        kind=kind and kind.lower(),
        label=get_cell(row, "label"),
        title=get_cell(row, "title"),
        status="incomplete" if row.is_incomplete else "ok",
        text_column=row.text_column,
        extra=dict(row.extra) or None,
    )


def _set_date(article: Article, row: TableRecord, order: str | None) -> Iterator[str]:
    """Set `article.date` and `article.year`, and yield a message for each unparsable value."""
    for field in ("date", "year"):
        if article.year is None and (value := get_cell(row, field)):
            try:
                article.date, article.year = parse_date(value, order)
            except ValueError as error:
                yield f"unreadable {field} '{value[:40]}' ({error})"


def _attach_date_order(rows: Iterable[TableRecord], source: str) -> Iterator[tuple[TableRecord, str | None]]:
    """Yield each row with the day and month order inferred from its file.

    From the first ambiguous date until the first that determines the order, rows are spooled to a temporary
    file, because an archive member cannot be read twice.
    """
    order_locations: dict[str, str] = {}
    ambiguity = None
    spooled_count = 0
    errors: list[InputError] = []
    with tempfile.SpooledTemporaryFile(_MAX_SPOOL_MEMORY_BYTES) as spool:
        for row in capture_error(rows, errors):
            value = get_cell(row, "date") or get_cell(row, "year") or ""
            if row_order := infer_date_order(value):
                order_locations.setdefault(row_order, row.location)
            elif ambiguity is None and _is_ambiguous_date(value):
                ambiguity = f"{source}, {row.location}: '{value}' may be day-first or month-first"
            if ambiguity and len(order_locations) > 1:
                locations = " and ".join(order_locations.values())
                raise AmbiguousInputError(f"{ambiguity}, and {locations} disagree; {_DATE_ORDER_HINT}")
            if ambiguity and not order_locations:
                pickle.dump(row, spool)
                spooled_count += 1
                continue
            order = row_order or next(iter(order_locations), None)
            if spooled_count:
                spool.seek(0)
                yield from ((pickle.load(spool), order) for _ in range(spooled_count))
                spooled_count = 0
            yield row, order
        if errors:
            # The row that determines the order may be in the unread part. The texts are kept without dates.
            spool.seek(0)
            yield from ((pickle.load(spool), None) for _ in range(spooled_count))
            raise errors[0]
    if spooled_count:
        raise AmbiguousInputError(f"{ambiguity}, and no other row settles it; {_DATE_ORDER_HINT}")


def capture_error(rows: Iterable[TableRecord], errors: list[InputError]) -> Iterator[TableRecord]:
    """`rows`, up to an InputError, which is appended to `errors`."""
    try:
        yield from rows
    except InputError as error:
        errors.append(error)


def _is_ambiguous_date(value: str) -> bool:
    try:
        parse_date(value)
    except ValueError as error:
        return isinstance(error, AmbiguousDateError)
    return False
