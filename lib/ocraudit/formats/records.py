"""The records that every reader produces."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

NUL_REASON = "contains NUL characters, which indicate padding or corruption; remove them"
IGNORED_VALUE_SUFFIX = "; the text was read without it"
"""Ends the reason of a `RejectedRecord` that stands for one value of an article that was kept."""


@dataclass(slots=True)
class Article:
    """One article, or one page if the input has no article segmentation.

    Readers leave `text` and `truth` as printed, with a newline at each line end. Both are normalised later,
    with the same profile.
    """

    article_id: str
    source: str
    """The file's full path or URI; a member of an archive is `archive!member`. For an issue, its METS."""
    text: str
    truth: str | None = None
    holds_ocr: bool = True
    """False for a row with no OCR column, or without the one in `reading.columns.text`. It is usable only as truth."""
    holds_truth: bool = False
    """Whether its file has a truth field. If so, `text` is never used as a fallback for a missing `truth`."""
    pairs_by_id_only: bool = False
    """True for truth that gives its article's exact id, and must not match another article by `name`."""
    name: str | None = None
    """The second key for truth matching, after the id: the relative name of a file that contains only this
    article, without its extension and markers such as `.gt`.
    """
    issue_id: str | None = None
    pages: list[int] = field(default_factory=list)
    regions: list[str] = field(default_factory=list)
    publication: str | None = None
    date: datetime.date | None = None
    year: int | None = None
    language: str | None = None
    kind: str | None = None
    label: str | None = None
    title: str | None = None
    engine_confidence: float | None = None
    status: str = "ok"
    """Readers set `ok` or `incomplete`; `blank` and `empty_truth` are set after normalisation."""
    words: int | None = None
    edition: str | None = None
    delivery: str | None = None
    """The directory or archive that holds its whole issue. None stands for the one that holds `source`."""
    text_column: str | None = field(default=None, compare=False)
    """For a row of a table, the name of the column that `text` is from. Never stored."""
    extra: dict[str, object] | None = None
    """The raw values of the columns in `reading.extra_columns`, by column name. Never stored."""


@dataclass(frozen=True, slots=True)
class FileOutcome:
    """The result of processing one file or archive member. Each has exactly one."""

    source: str
    outcome: Literal["read", "rejected", "not_text", "unpacked"]
    """`unpacked` is an archive read to its end; its members have outcomes of their own."""
    format: str | None = None
    reason: str | None = None
    unread_share: float | None = None
    """For an archive or a table that was not read to its end: the share of its content that was lost, or 1 if
    that is unknown. An archive's share includes those of its members, weighted by their sizes."""
    access_error: Literal["missing", "denied"] | None = None
    """Why a listed file could not be opened, if that can change while its size and mtime do not."""


@dataclass(frozen=True, slots=True)
class RejectedRecord:
    """One unusable row or article in a file whose other records were read."""

    source: str
    reason: str
    """Starts with the record's location, as in `line 12: ...`."""
    unread_share: float | None = None
    """For a range of rows, such as a Parquet row group: its share of the file. `FileOutcome` includes it."""
    is_truncation: bool = False
    """Whether the file ends inside this record, so that an unknown number of records is missing."""


type ReadEvent = Article | FileOutcome | RejectedRecord
