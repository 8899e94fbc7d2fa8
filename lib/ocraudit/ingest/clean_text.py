"""Rejects the tables whose text column would be mistaken for truth, or for the clean text of `degrade`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ocraudit.core.settings import ColumnSettings
from ocraudit.formats.records import Article, FileOutcome, ReadEvent, RejectedRecord
from ocraudit.formats.tabular.columns import find_column, normalize_column_name


def reject_fallback_columns(
    events: Iterable[ReadEvent], columns: ColumnSettings, accepts_ocr: bool
) -> Iterator[ReadEvent]:
    """`events` without the rows that have no truth column, and whose text column may not replace one.

    It may not if the table lacks the configured text or truth column, or, unless `accepts_ocr`, if its name
    says that it holds OCR.
    """
    source, reason, rejected_count, row_count = None, "", 0, 0
    for event in events:
        if isinstance(event, Article) and event.text_column:
            if event.source != source:
                source, rejected_count, row_count = event.source, 0, 0
            row_count += 1
            if not event.holds_truth and (
                cause := _describe_fallback(event.text_column, columns, accepts_ocr)
            ):
                reason, rejected_count = cause, rejected_count + 1
                continue
        elif isinstance(event, FileOutcome) and event.source == source and rejected_count:
            if rejected_count == row_count:
                event = replace(event, outcome="rejected", reason=reason, unread_share=1.0)
            else:
                yield RejectedRecord(event.source, f"{rejected_count} rows: {reason}")
            source = None
        yield event


def _describe_fallback(text_column: str, columns: ColumnSettings, accepts_ocr: bool) -> str | None:
    """Why `text_column` may not be read as truth, or None if it may."""
    is_configured = columns.text and find_column((text_column,), columns.text) is not None
    if missing_column := columns.truth or (not is_configured and columns.text):
        cause = f"no '{missing_column}' column"
    elif not accepts_ocr and not is_configured and normalize_column_name(text_column).startswith("ocr"):
        cause = "no truth column"
    else:
        return None
    return (
        f"{cause}; if '{text_column}' holds the correct text, rename it to truth or set reading.columns.truth"
    )
