"""Selecting queries: from `--queries`, else the truth's nouns, else its content words."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from pathlib import PurePath
from typing import NamedTuple

import pyarrow as pa
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from ocraudit.core.errors import InputError
from ocraudit.core.settings import BaseSettings
from ocraudit.core.terms import count_content_words, extract_nouns
from ocraudit.impact.common.job.context import ImpactContext
from ocraudit.impact.tasks.linguistic.tables import ANNOTATIONS
from ocraudit.impact.tasks.retrieval.queries import Queries, read_queries
from ocraudit.impact.tasks.retrieval.settings import RetrievalOptions
from ocraudit.runtime.context import JobContext
from ocraudit.runtime.tasks import scan_data_files
from ocraudit.warehouse.history import get_last_audit, read_scoring_settings
from ocraudit.warehouse.store import Warehouse

type _Context = ImpactContext[RetrievalOptions]

_HASH_RANGE = 2**53
_TOKEN_COLUMNS = ("starts", "ends", "tags")


class QuerySelection(NamedTuple):
    queries: Queries
    source: str
    """A short description, for `impact_metrics.model`."""
    advice: Sequence[str] = ()


def load_file_queries(settings: BaseSettings, options: RetrievalOptions) -> dict[str, tuple[str, ...]]:
    """The queries in `options.queries`, if set, normalized with the profile of the collection's last audit."""
    if options.queries is None:
        return {}
    audit = get_last_audit(Warehouse.open(settings.warehouse), settings.collection)
    return read_queries(options.queries, settings.reading, read_scoring_settings(audit))


def select_queries(context: _Context) -> QuerySelection:
    options = context.options
    if file_queries := load_file_queries(context.job.run.settings, context.options):
        source = f"queries from {PurePath(str(options.queries)).name}: {len(file_queries):,}"
        return QuerySelection(Queries.from_terms(file_queries, options.match), source)
    truths = context.join_texts(context.scores.select("article_id")).select("truth")
    stop_words, advice = _collect_stop_words(context)
    kind, (words, noun_advice) = "nouns", _sample_nouns(context, truths, stop_words)
    if not words:
        kind, words = "content words", _sample_words(context, truths, lambda truth: truth, stop_words)
    if not words:
        raise InputError("the truth holds no content words to search for; give a list with --queries")
    queries = Queries.from_terms({word: (word,) for word in words}, options.match)
    return QuerySelection(queries, f"{kind} from the truth: {len(words):,}", [*noun_advice, *advice])


def _collect_stop_words(context: _Context) -> tuple[frozenset[str], list[str]]:
    """The stop words of all the collection's languages, and advice for each language that has none."""
    # Imported lazily: it loads scikit-learn, which a run with a file of queries does not need.
    from ocraudit.topics.corpus import load_stop_words

    rows = context.scores.select("language").dropna().distinct().collect()
    with warnings.catch_warnings(action="ignore"):
        by_language = {language: load_stop_words(language) for (language,) in sorted(rows)}
    advice = [
        f"no stop words are known for '{language}', so its commonest words may be among the queries"
        for language, stop_words in by_language.items()
        if not stop_words
    ]
    return frozenset().union(*by_language.values()), advice


def _sample_nouns(context: _Context, truths: DataFrame, stop_words: Set[str]) -> tuple[list[str], list[str]]:
    """Sampled nouns and advice. Both are empty unless there are `query_count` nouns or half the truth is tagged.

    Tags may remain from a small trial run, or from another collection that shares a few articles with this one.
    """
    options = context.options
    if not options.nouns or not context.job.warehouse.open_delta_table(ANNOTATIONS):
        return [], []
    tagged = context.job.cache_rows(_join_tags(context.job, truths))
    tagged_count, total_count = tagged.count(), sum(context.band_sizes.values())
    words = _sample_words(context, tagged, extract_nouns, stop_words) if tagged_count else []
    if not words or (len(words) < options.query_count and 2 * tagged_count < total_count):
        return [], []
    note = f"nouns are from the {tagged_count:,} of {total_count:,} articles that are tagged; --no-nouns draws from all"
    return words, [note] if tagged_count < total_count else []


def _join_tags(job: JobContext, truths: DataFrame) -> DataFrame:
    """The truths that have been tagged, each with its newest tags."""
    # Imported lazily: it loads the whole linguistic task.
    from ocraudit.impact.tasks.linguistic.job.annotations import hash_text

    files = job.warehouse.list_data_files(ANNOTATIONS)
    columns = "run_id", "text_hash", *_TOKEN_COLUMNS
    stored = scan_data_files(job.spark, job.warehouse, files, ANNOTATIONS.schema, columns)
    tokens = F.max_by(F.struct(*_TOKEN_COLUMNS), "run_id").alias("tokens")
    newest = stored.where("tags IS NOT NULL").groupBy("text_hash").agg(tokens)
    return truths.join(newest, hash_text("truth") == F.col("text_hash"), "inner").select("truth", "tokens.*")


def _sample_words(
    context: _Context, rows: DataFrame, get_text: Callable[..., str], stop_words: Set[str]
) -> list[str]:
    """`query_count` distinct content words, sampled without replacement in proportion to their frequency.

    A uniform sample of the vocabulary would give mostly words that occur once, which few people search for.
    """

    def count_words(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            yield count_content_words((get_text(**row) for row in batch.to_pylist()), stop_words)

    batch_counts = rows.mapInArrow(count_words, "word string, count long")
    counts = batch_counts.groupBy("word").agg(F.sum("count").alias("count"))
    uniform = (F.pmod(F.xxhash64(F.lit(str(context.seed)), "word"), F.lit(_HASH_RANGE)) + 1) / _HASH_RANGE
    # The time of a word's first draw is exponentially distributed, with its count as the rate.
    sample = counts.orderBy(-F.log(uniform) / F.col("count"), "word").limit(context.options.query_count)
    return sorted(row.word for row in sample.collect())
