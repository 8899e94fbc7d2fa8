"""Reading inputs in one process, without Spark."""

import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from ocraudit.core.errors import InputError
from ocraudit.core.settings import BaseSettings, ReaderSettings
from ocraudit.core.storage import ListedFile
from ocraudit.formats.delivery import parse_files
from ocraudit.formats.records import Article, ReadEvent, RejectedRecord
from ocraudit.ingest import truth_matching as matching
from ocraudit.ingest.clean_text import reject_fallback_columns
from ocraudit.ingest.identity import ArticleKey, IdRegistry, compute_digest
from ocraudit.ingest.inputs import Inputs, Side, build_root_pattern
from ocraudit.ingest.metadata import attach_metadata, find_configured_metadata
from ocraudit.ingest.metadata.paths import SourcePath
from ocraudit.ingest.metadata.table import MetadataTable
from ocraudit.ingest.normalization import normalize_article

type InputRole = Side | Literal["clean"]
"""`clean` is the input of `degrade`: truth where there is some, and otherwise text."""

MIN_ROWS_FOR_GROUP_HINT = 3
GROUP_BY_HINT = "if they are sentences or lines of one article, give --group-by COLUMN"


class RejectSink(Protocol):
    def append(self, message: str, /) -> None: ...


@dataclass
class RejectSummary:
    """The number of rejects and the first one's message, in constant memory."""

    count: int = 0
    first_message: str = ""

    def append(self, message: str, /) -> None:
        self.count += 1
        self.first_message = self.first_message or message


def read_normalized_articles(inputs: Inputs, settings: BaseSettings) -> Iterator[Article]:
    rejects = RejectSummary()
    for article in read_raw_articles(inputs, settings.reading, rejects):
        yield normalize_article(article, settings.scoring)
    if rejects.count:
        suffix = f" (and {rejects.count - 1} more)" if rejects.count > 1 else ""
        raise InputError(rejects.first_message + suffix)


def read_raw_articles(inputs: Inputs, reading: ReaderSettings, rejects: RejectSink) -> Iterator[Article]:
    """The articles with unique ids and their truth, before normalization. Appends messages to `rejects`."""

    metadata = MetadataTable.load(reading)

    def read_side(side: Side) -> Iterator[Article]:
        files = sorted(inputs.walk_files(side), key=lambda file: file.source)
        for event in read_events(side, files, reading, metadata):
            if isinstance(event, Article):
                yield event
            elif isinstance(event, RejectedRecord) or event.outcome == "rejected":
                rejects.append(f"{event.source}: {event.reason}")

    truths = set(matching.extract_truths(read_side("truth"), inputs))
    articles = _deduplicate_articles(read_side("ocr"))
    if reading.path_pattern or metadata:
        articles = _warn_of_unmatched_path(articles, reading, metadata)
    yield from _attach_truth(articles, truths, inputs) if truths else articles


def read_events(
    role: InputRole,
    files: Iterable[ListedFile],
    reading: ReaderSettings,
    metadata: MetadataTable | None = None,
) -> Iterator[ReadEvent]:
    """Read `files` in `role`. A table without a suitable column is rejected, and not read from another column."""
    events = parse_files(files, reading, require_ocr=role == "ocr")
    if role != "ocr":
        events = reject_fallback_columns(events, reading.columns, accepts_ocr=role == "clean")
    return events if role == "truth" else attach_metadata(events, reading, metadata)


def _warn_of_unmatched_path(
    articles: Iterator[Article], reading: ReaderSettings, metadata: MetadataTable | None
) -> Iterator[Article]:
    for article in articles:
        if not (article.publication and article.year) and not any(
            find_configured_metadata(SourcePath.from_source(article.source), reading, metadata)
        ):
            warnings.warn(f"{article.source} matches neither path_pattern nor metadata", stacklevel=2)
            yield article
            break
        yield article
    yield from articles


def _deduplicate_articles(articles: Iterable[Article]) -> Iterator[Article]:
    ids, repeat_counts = IdRegistry(), Counter[str]()
    for article in articles:
        result = ids.assign_id(ArticleKey(article.article_id, compute_digest(article), article.source))
        if result != article.article_id:
            message = f"ids repeat in {article.source}: copies are omitted, and other articles get a suffix"
            repeat_counts[article.source] += article.text_column is not None
            if repeat_counts[article.source] + 1 >= MIN_ROWS_FOR_GROUP_HINT:
                message = f"many rows of {article.source} share an id; {GROUP_BY_HINT}, or group_by in Python"
            warnings.warn(message, stacklevel=2)
        if isinstance(result, str):
            yield replace(article, article_id=result)


def _attach_truth(
    articles: Iterable[Article], truths: set[matching.Truth], inputs: Inputs
) -> Iterator[Article]:
    root_pattern, truths_by_key = re.compile(build_root_pattern(inputs.ocr)), defaultdict(list)
    for truth in truths:
        for key in truth.keys:
            truths_by_key[key].append(truth)
    articles_by_truth = defaultdict(list)
    for article in articles:
        name, reference = matching.get_article_name(article), (article.article_id, article.source)
        keys = matching.list_article_keys(article.article_id, name, article.source, root_pattern)
        matches = sorted({truth for key in keys for truth in truths_by_key.get(key, ())})
        matching.validate_single_match(reference, [(truth.article_id, truth.source) for truth in matches])
        for truth in matches:
            articles_by_truth[truth].append(reference)
            matching.validate_single_match((truth.article_id, truth.source), articles_by_truth[truth])
            article.truth = truth.truth
        yield article
    if unpaired := sorted(truths - articles_by_truth.keys()):
        example = f"{unpaired[0].source}: {matching.format_unpaired_reason(unpaired[0].article_id)}"
        warnings.warn(f"{len(unpaired)} truth texts found no partner, such as {example}", stacklevel=2)
