"""The tables that record what was run, what was read and what was rejected."""

import datetime
from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.warehouse.declaration import PARTITIONS, Table

CollectionColumn = Annotated[str, PARTITIONS[0].comment]
BatchColumn = Annotated[str, PARTITIONS[1].comment]
RunIdColumn = Annotated[str, "The run that wrote this row. Ids sort by starting time."]
SourceColumn = Annotated[str, "The file's path or URI; archive!member inside an archive."]


class ListedColumns(TypedDict, total=False):
    input: Annotated[str | None, "The directory that the audit found it under."]
    name: Annotated[str | None, "Its path under that directory."]
    is_input: Annotated[bool | None, "Whether the audit was given this very file."]
    size: Annotated[int | None, "Bytes."]
    modified: Annotated[int | None, "When it last changed, in nanoseconds since 1970."]
    key: Annotated[
        str | None, "Shared by files that belong together by name, such as a page and its .txt copy."
    ]
    claims: Annotated[list[str] | None, "For an issue's METS, the keys of its pages."]


class _SourceKeys(TypedDict, total=False):
    source: SourceColumn
    outcome: Annotated[str, "read, rejected, not_text, or unpacked for an intact archive."]
    format: Annotated[str | None, "What its content showed it to be."]
    reason: Annotated[str | None, "Why it was rejected or is not text."]


class SourceRow(_SourceKeys, ListedColumns, total=False):
    unread_share: Annotated[
        float | None, "For an archive or table read in part, the share lost; 1 if unknown."
    ]


SOURCES = Table(
    "sources",
    "parquet",
    "One row per file or archive member. The columns from input to claims are null for members.",
    SourceRow,
)


class _RejectColumns(TypedDict, total=False):
    source: SourceColumn
    kind: Annotated[
        str, "file, record (one row of a file), copy or superseded (an article), or unpaired (truth)."
    ]
    reason: Annotated[str, "The cause, and the fix where there is one."]


_IssueIdColumn = Annotated[str | None, "For a copy or a superseded article, its issue."]


class BatchRejectRow(_RejectColumns, total=False):
    issue_id: _IssueIdColumn
    delivery: Annotated[str | None, "For a superseded article, as in articles."]


BATCH_REJECTS = Table(
    "batch_rejects", "parquet", "What each task set aside, which rejects gathers.", BatchRejectRow
)


class RejectRow(_RejectColumns, total=False):
    collection: CollectionColumn
    side: Annotated[str, "ocr, or truth for what came from --truth."]
    truth: Annotated[str | None, "That --truth."]
    run_id: RunIdColumn
    issue_id: _IssueIdColumn


REJECTS = Table("rejects", "delta", "One row per source, or part of one, that could not be used.", RejectRow)


class WaitingTruthRow(TypedDict, total=False):
    collection: CollectionColumn
    article_id: Annotated[str, "The id that the article had."]
    source: SourceColumn
    digest: Annotated[str, "As in articles."]
    truth_source: Annotated[str, "The file that the truth was read from."]
    truth: Annotated[str, "The truth as given, before normalising."]


WAITING_TRUTHS = Table(
    "waiting_truths",
    "delta",
    "Truth whose article has left the tables, kept in case it comes back. --prune empties it.",
    WaitingTruthRow,
)


class CountsColumns(TypedDict, total=False):
    files_read: Annotated[int, "Files and archive members that were read."]
    files_rejected: Annotated[int, "Those that could not be used."]
    files_not_text: Annotated[int, "Those that hold no OCR: images, manifests, READMEs."]
    archives: Annotated[int, "Intact archives, whose members are counted as files."]
    records_rejected: Annotated[int, "Unusable rows in files that were read."]
    copies: Annotated[int, "Articles left out because the collection holds them already."]
    articles: Annotated[int, "Articles stored."]
    articles_with_truth: Annotated[int, "Those that have truth."]
    words: Annotated[int, "Words in the OCR text of the articles."]


COUNT_NAMES = (*CountsColumns.__annotations__, "superseded")
_SupersededColumn = Annotated[
    int | None, "Articles left out because another delivery of their issue replaced them."
]
COMMITTING_COMMANDS = ("audit", "remove")
"""The commands that change a collection's articles and summaries."""


class _BatchKeys(TypedDict, total=False):
    collection: CollectionColumn
    batch: BatchColumn
    run_id: RunIdColumn
    input: Annotated[str, "The directory that its files were found under."]
    settings: Annotated[str, "The reading and scoring settings that it was made with, as JSON."]
    fingerprint: Annotated[str | None, "A hash of every input but the files; null forces a rebuild."]
    parts: Annotated[list[str], "Its Parquet files, relative to the warehouse."]


class BatchRow(_BatchKeys, CountsColumns, total=False):
    superseded: _SupersededColumn


BATCHES = Table(
    "batches",
    "delta",
    "One row per batch. A Parquet file counts as part of the warehouse only once it is listed here.",
    BatchRow,
)


class _RunKeys(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    command: Annotated[str, "The subcommand."]
    state: Annotated[str, "running, done, refused (bad input), failed, or interrupted (found dead later)."]
    error: Annotated[str | None, "Why it failed."]
    started: Annotated[datetime.datetime, "When it started."]
    seconds: Annotated[float | None, "How long it took, without starting Spark."]
    timings: Annotated[str | None, "Seconds per step, as JSON."]
    inputs: Annotated[list[str] | None, "The inputs that it was given."]
    truth: Annotated[str | None, "The --truth that it was given."]
    truth_fingerprint: Annotated[str | None, "A hash of the names, sizes and times of the truth's files."]
    settings: Annotated[str, "Its settings, as JSON, without the spark table, which may hold secrets."]
    versions: Annotated[str, "The versions of ocraudit and of the libraries behind its results, as JSON."]
    seed: Annotated[int | None, "The seed of a command that draws at random."]
    batches_written: Annotated[Int32 | None, "Batches that it read and scored."]
    batches_kept: Annotated[Int32 | None, "Batches under its inputs that had not changed."]
    files_removed: Annotated[int | None, "Files that were gone from under its inputs, and left the tables."]
    files_found: Annotated[int | None, "files_read + files_rejected + files_not_text."]


class RunRow(_RunKeys, CountsColumns, total=False):
    truth_files_read: Annotated[int | None, "Files read from --truth."]
    truth_rejected: Annotated[int | None, "Files and rows of --truth that could not be used."]
    truth_files_not_text: Annotated[int | None, "Files of --truth that hold no text."]
    truth_unpaired: Annotated[int | None, "Truth that matched no article."]
    truth_withdrawn: Annotated[int | None, "Earlier truth that its --truth no longer holds."]
    sample_drawn: Annotated[Int32 | None, "Articles in the collection's newest sample."]
    sample_returned: Annotated[Int32 | None, "Those of them that have truth."]
    gates_failed: Annotated[list[str] | None, "Why an audit that finished ended with exit code 3."]
    results: Annotated[str | None, "What has no table, as JSON: for degrade, each level's measured WER."]
    superseded: _SupersededColumn
    files_unavailable: Annotated[
        int | None, "Files whose articles were kept although their directory is now empty."
    ]
    truth_unread_share: Annotated[
        float | None, "The share of the bytes of --truth lost in sources read in part."
    ]


RUNS = Table(
    "runs",
    "delta",
    "One row per run. Counts cover every batch under the run's inputs, whether rebuilt or unchanged.",
    RunRow,
)
