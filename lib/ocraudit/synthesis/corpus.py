"""Staging the clean text in chunks on executors, and drawing the calibration sample from them."""

import pickle
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import cast

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.core.errors import InputError
from ocraudit.core.languages import parse_language_code
from ocraudit.core.text import count_words, normalize_text
from ocraudit.formats.records import Article
from ocraudit.formats.tabular.extra import ALL_COLUMNS
from ocraudit.ingest.context import IngestContext
from ocraudit.ingest.deduplication import resolve_id_collisions
from ocraudit.ingest.identity import compute_digest
from ocraudit.ingest.listing import list_files
from ocraudit.ingest.metadata.table import MetadataTable
from ocraudit.ingest.partitioner import ReadTask, partition_listing
from ocraudit.ingest.processing_config import ProcessingConfig
from ocraudit.ingest.reader import MAX_PRINTED_REJECTS, TaskReader, split_into_chunks, to_article_row
from ocraudit.noise.engine import CalibrationBudget
from ocraudit.noise.sampling import Excerpt, SampledDocument, compute_priority, draw_priority_sample
from ocraudit.runtime.context import JobContext
from ocraudit.runtime.tasks import map_items, map_slices, scan_data_files
from ocraudit.synthesis.columns import ObservedTypes, build_output_schema, extract_quantities
from ocraudit.synthesis.settings import SynthesisSettings
from ocraudit.warehouse.store import Warehouse
from ocraudit.warehouse.tables import ARTICLES
from ocraudit.warehouse.tables.articles import ArticleRow

# A chunk is written before the corpus-wide types of the extra columns are known, so `extra` is pickled.
_STAGING_SCHEMA = pa.schema([*ARTICLES.schema, ("priority", pa.float64()), ("extra", pa.binary())])
_KEY_COLUMNS = ("article_id", "source", "digest", "words", "priority")

type _ChunkSample = dict[int, SampledDocument]
"""The sampled documents of one chunk, by row index."""


class StagedRow(ArticleRow):
    """A row of a staged chunk. The clean text is in `truth`."""

    priority: float
    extra: bytes


@dataclass
class StagingResult:
    """The chunk files that one or more read tasks wrote, and their statistics."""

    chunk_paths: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    observed_types: ObservedTypes = field(default_factory=set)
    first_rejects: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class StagedCorpus:
    staged: StagingResult
    keys: DataFrame
    """Each article's `file_index` and `row_index`, its id as read, its word count and its sampling priority."""
    id_resolutions: DataFrame
    """`file_index`, `row_index`, and a `new_id` or a `copy` reason, for each article with an id collision."""

    @property
    def schema(self) -> pa.Schema:
        return build_output_schema(self.staged.observed_types)


def read_corpus(job: IngestContext, settings: SynthesisSettings, chunk_chars: int) -> StagedCorpus:
    reading = settings.reading.model_copy(update={"extra_columns": (ALL_COLUMNS,)})
    config = ProcessingConfig(reading=reading, scoring=settings.scoring)
    tasks = partition_listing(job, list_files(job, "ocr"), config)
    total = StagingResult()
    stage_articles = partial(
        _stage_articles, job.warehouse, settings, MetadataTable.load(reading), chunk_chars
    )
    for staged in map_items(job.spark, tasks, stage_articles):
        total.chunk_paths += staged.chunk_paths
        total.counts += staged.counts
        total.observed_types |= staged.observed_types
        total.first_rejects = (total.first_rejects + staged.first_rejects)[:MAX_PRINTED_REJECTS]
    if not total.counts["words"]:
        cause = total.first_rejects[0] if total.first_rejects else "no file holds words in a known format"
        raise InputError(f"nothing could be read: {cause}")
    keys = scan_data_files(job.spark, job.warehouse, total.chunk_paths, _STAGING_SCHEMA, _KEY_COLUMNS)
    return StagedCorpus(total, job.cache_rows(keys), job.cache_rows(resolve_id_collisions(job, keys, ())))


def _stage_articles(
    warehouse: Warehouse,
    settings: SynthesisSettings,
    metadata: MetadataTable | None,
    chunk_chars: int,
    task: ReadTask,
) -> StagingResult:
    reader, staged = TaskReader(warehouse, task, "clean", metadata=metadata), StagingResult()
    rows = (_build_staged_row(article, settings, staged) for article in reader)
    for chunk in split_into_chunks(rows, chunk_chars):
        table = pa.Table.from_pylist(chunk, _STAGING_SCHEMA)
        staged.chunk_paths.append(warehouse.stage_table(table))
        staged.counts["words"] += sum(row["words"] for row in chunk)
    staged.counts += reader.counts
    staged.first_rejects = reader.first_rejects
    return staged


def _build_staged_row(article: Article, settings: SynthesisSettings, staged: StagingResult) -> StagedRow:
    staged.counts["without_truth"] += bool(article.holds_truth and not article.truth and article.text)
    scoring = settings.scoring
    truth = normalize_text(article.truth or article.text, scoring.profile, scoring.equivalences)
    word_count = count_words(truth)
    # The default language is not stored, so that it cannot override a later audit's --language.
    language = parse_language_code(scoring.language) if "language" in scoring.model_fields_set else None
    values = {
        "text": None,
        "truth": truth,
        "words": word_count,
        "language": article.language or language,
        "digest": compute_digest(article),
        "priority": compute_priority(article.article_id, word_count, settings.noise.seed),
        "extra": pickle.dumps(extract_quantities(article.extra or {}, staged.observed_types)),
    }
    return cast(StagedRow, {**to_article_row(article), **values})


def draw_sample(job: JobContext, corpus: StagedCorpus, budget: CalibrationBudget, seed: int) -> list[Excerpt]:
    """The calibration sample. Only its excerpts are collected on the driver, and `budget` limits their size."""
    resolved = corpus.keys.join(corpus.id_resolutions, ["file_index", "row_index"], "left")
    columns = F.coalesce("new_id", "article_id").alias("id"), "words", "priority", "file_index", "row_index"
    documents = resolved.where("copy IS NULL AND words > 0").select(*columns)
    ranked = documents.orderBy(F.desc("priority"), "id").limit(budget.sample_articles + 1).collect()
    samples: dict[str, _ChunkSample] = {}
    for row, document in zip(ranked, draw_priority_sample([row[:3] for row in ranked], budget), strict=False):
        samples.setdefault(corpus.staged.chunk_paths[row.file_index], {})[row.row_index] = document
    results = map_slices(job.spark, list(samples.items()), partial(_cut_excerpts, job.warehouse, seed))
    return sorted(excerpt for excerpts in results for excerpt in excerpts)


def _cut_excerpts(warehouse: Warehouse, seed: int, samples: list[tuple[str, _ChunkSample]]) -> list[Excerpt]:
    excerpts = []
    for path, sample in samples:
        texts = warehouse.read_data_file(path, ["truth"])["truth"]
        excerpts += [document.cut_excerpt(texts[index].as_py(), seed) for index, document in sample.items()]
    return excerpts
