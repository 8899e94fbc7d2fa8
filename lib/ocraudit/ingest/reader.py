"""Reading each task's files into staged chunks of articles, before normalization."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, fields
from functools import partial
from typing import Any, cast

import pyarrow as pa

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ScoringSettings
from ocraudit.formats.records import Article, FileOutcome, RejectedRecord
from ocraudit.ingest.context import IngestContext
from ocraudit.ingest.identity import compute_digest
from ocraudit.ingest.inputs import build_root_pattern
from ocraudit.ingest.local import InputRole, read_events
from ocraudit.ingest.metadata.table import MetadataTable
from ocraudit.ingest.normalization import normalize_article
from ocraudit.ingest.partitioner import ReadTask, to_listed_file
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.ingest.task_output import TaskOutput, run_with_checkpoint
from ocraudit.ingest.truth_matching import get_article_name
from ocraudit.runtime.tasks import map_items
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.layout import get_checkpoint_directory
from ocraudit.warehouse.runs import get_package_versions
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ARTICLES, BATCH_REJECTS, SOURCES
from ocraudit.warehouse.tables.articles import ArticleRow
from ocraudit.warehouse.tables.metadata import BatchRejectRow, SourceRow

# A chunk is one scoring task, which is how a large table or archive is spread over the executors.
CHUNK_CHARS = 8_000_000
_OVERHEAD_CHARS_PER_ROW = 200
MAX_PRINTED_REJECTS = 3
_MAX_BUFFERED_ROWS = 50_000

_STORED_FIELDS = [field.name for field in fields(Article) if field.name in ARTICLES.schema.names]


class TaskReader:
    """Yields a task's articles, and passes its rows of `sources` and `batch_rejects` to `write_rows` in chunks."""

    def __init__(
        self,
        warehouse: Warehouse,
        task: ReadTask,
        role: InputRole,
        write_rows: Callable[[Table[Any], pa.Table], None] = lambda table, rows: None,
        metadata: MetadataTable | None = None,
    ) -> None:
        self.files: dict[str, SourceRow] = {
            row["source"]: row for row in warehouse.read_data_file(task.listing_file).to_pylist()
        }
        self._role, self._write_rows, self._metadata = role, write_rows, metadata
        self._reading = ProcessingConfig.model_validate_json(task.config_json).reading
        self._sources: list[SourceRow] = []
        self._rejects: list[BatchRejectRow] = []
        self.counts: Counter[str] = Counter()
        self.first_rejects: list[str] = []
        self.missing_sources: list[str] = []

    def __iter__(self) -> Iterator[Article]:
        files = map(to_listed_file, self.files.values())
        for event in read_events(self._role, files, self._reading, self._metadata):
            if isinstance(event, Article):
                yield event
                continue
            self._record_event(event)
            if len(self._sources) + len(self._rejects) >= _MAX_BUFFERED_ROWS:
                self._flush_rows()
        self._flush_rows()

    def _flush_rows(self) -> None:
        self._write_rows(SOURCES, SOURCES.build(self._sources))
        self._write_rows(BATCH_REJECTS, BATCH_REJECTS.build(self._rejects))
        self._sources, self._rejects = [], []

    def _record_event(self, event: RejectedRecord | FileOutcome) -> None:
        if isinstance(event, RejectedRecord):
            self.counts["records_rejected"] += 1
            self._add_reject(event.source, "record", event.reason)
            return
        self.counts["archives" if event.outcome == "unpacked" else f"files_{event.outcome}"] += 1
        self.counts["unreadable"] += event.access_error is not None
        listed = self.files.get(event.source, {})
        self._sources.append(listed | SOURCES.select_columns(asdict(event)))
        if event.outcome != "not_text" and (size := max(listed.get("size") or 0, 0)):
            self.counts.update(bytes=size, unread_bytes=math.ceil(size * (event.unread_share or 0)))
        if event.access_error == "missing":
            self.missing_sources.append(event.source)
        if event.outcome == "rejected":
            self._add_reject(event.source, "file", event.reason or "")

    def _add_reject(self, source: str, kind: str, reason: str) -> None:
        self._rejects.append({"source": source, "kind": kind, "reason": reason})
        if len(self.first_rejects) < MAX_PRINTED_REJECTS:
            self.first_rejects.append(f"{source}: {reason}")


def read_articles(job: IngestContext, tasks: list[ReadTask]) -> list[TaskOutput]:
    """Write each task's `sources` and rejects, and stage its articles. The heaviest tasks start first."""
    tasks = sorted(tasks, key=lambda task: -task.weight)
    root_pattern = re.compile(build_root_pattern(job.inputs.ocr))
    metadata_tables = {
        config_json: MetadataTable.load(ProcessingConfig.model_validate_json(config_json).reading)
        for config_json in {task.config_json for task in tasks}
    }
    read_task = partial(
        _stage_articles,
        job.warehouse,
        job.run.collection,
        root_pattern,
        get_package_versions(),
        metadata_tables,
    )
    return map_items(job.spark, tasks, read_task)


def _stage_articles(
    warehouse: Warehouse,
    collection: str,
    root_pattern: re.Pattern[str],
    versions: dict[str, str],
    metadata_tables: dict[str, MetadataTable | None],
    task: ReadTask,
) -> TaskOutput:
    output, metadata = TaskOutput(task), metadata_tables[task.config_json]
    reader = TaskReader(warehouse, task, "ocr", partial(output.write_table, warehouse, collection), metadata)

    def read_files() -> TaskOutput:
        rows = (
            to_article_row(article) | {"name": get_article_name(article), "digest": compute_digest(article)}
            for article in reader
        )
        directory = get_checkpoint_directory(collection, warehouse.generation)
        output.chunks = [
            warehouse.write_data_file(directory, ARTICLES.build(chunk)) for chunk in split_into_chunks(rows)
        ]
        output.counts, output.first_rejects = reader.counts, reader.first_rejects
        # A file outside the inputs was not listed, so nothing says that it is meant to leave the tables.
        if source := next(
            (source for source in reader.missing_sources if not root_pattern.match(source)), None
        ):
            raise InputError(
                f"{source} is missing, and its batch must be rebuilt; nothing was changed\n"
                f"Audit all of {task.input}, or use `ocraudit remove`, to remove it from the tables."
            )
        return output

    key = [task.batch, task.config_json, metadata and metadata.digest, versions, list(reader.files.values())]
    return run_with_checkpoint(warehouse, collection, task, key, read_files)


def split_into_chunks[RowType: Mapping[str, object]](
    rows: Iterable[RowType], target_chars: int = CHUNK_CHARS
) -> Iterator[list[RowType]]:
    """Consecutive rows with about `target_chars` of `text` and `truth`. The articles of a page stay together."""
    chunk: list[RowType] = []
    char_count = 0
    for row in rows:
        may_share_page = chunk and row.get("pages") and row["source"] == chunk[-1]["source"]
        if char_count >= (2 * target_chars if may_share_page else target_chars):
            yield chunk
            chunk, char_count = [], 0
        chunk.append(row)
        char_count += len(str(row.get("text") or "")) + len(str(row["truth"] or "")) + _OVERHEAD_CHARS_PER_ROW
    if chunk:
        yield chunk


def to_article_row(article: Article) -> ArticleRow:
    return cast(ArticleRow, {name: getattr(article, name) for name in _STORED_FIELDS})


def normalize_article_row(row: ArticleRow, scoring: ScoringSettings) -> ArticleRow:
    article = Article(**{name: cast(Any, row)[name] for name in _STORED_FIELDS})
    return row | to_article_row(normalize_article(article, scoring))
