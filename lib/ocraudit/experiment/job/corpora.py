"""Each level's corpus: read, sampled and tokenized in one Spark task."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from pyspark.sql import SparkSession

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ColumnSettings
from ocraudit.core.word_errors import count_word_errors
from ocraudit.experiment.design import CorpusLevel, Design
from ocraudit.experiment.times import extract_time, get_time_columns, resolve_time_field, to_numeric_times
from ocraudit.formats.records import Article
from ocraudit.formats.tabular.extra import Quantity
from ocraudit.ingest.inputs import Inputs
from ocraudit.ingest.local import RejectSummary, read_raw_articles
from ocraudit.ingest.normalization import normalize_article
from ocraudit.runtime.tasks import map_items
from ocraudit.synthesis.settings import SynthesisSettings
from ocraudit.topics import Corpus

MAX_TOKENS = 50_000_000
_DOCUMENT_ID_COLUMN = "document"


@dataclass(frozen=True)
class LevelCorpus:
    name: str
    corpus: Corpus
    wer: float | None
    """Pooled over the documents that have truth."""
    content_digest: str
    """A hash of the texts, times, labels and language."""
    id_digest: str
    """A hash of the documents' ids. Levels that share it share each round's split."""
    exclusions: Counter[str]
    """The number of excluded documents, by reason."""


class _Document(NamedTuple):
    sort_key: bytes
    time: Quantity
    article: Article


def read_corpora(
    spark: SparkSession, levels: tuple[CorpusLevel, ...], design: Design, settings: SynthesisSettings
) -> list[LevelCorpus]:
    return map_items(spark, levels, partial(_read_level, design, settings))


def _read_level(design: Design, settings: SynthesisSettings, level: CorpusLevel) -> LevelCorpus:
    exclusions: Counter[str] = Counter()
    # The lowest hashes of the ids: a seeded sample, and the same documents in the same order at every level.
    candidates = _read_documents(design, settings, level, exclusions)
    documents = heapq.nsmallest(design.max_documents, candidates, key=attrgetter("sort_key"))
    if len(documents) < 2:
        reasons = "".join(f"; {count:,} {reason}" for reason, count in exclusions.items())
        raise InputError(
            f"level '{level.name}' has {len(documents)} usable documents{reasons}\n"
            "Each needs a date, or a value in the column that `time` names."
        )
    articles = [normalize_article(document.article, settings.scoring) for document in documents]
    texts = [(article.truth or "") if level.side == "truth" else article.text for article in articles]
    times = to_numeric_times([document.time for document in documents], design.time)
    labels = [_get_single_label(article) for article in articles]
    [(language, _)] = Counter(str(article.language) for article in articles).most_common(1)
    corpus = Corpus.from_texts(texts, times, labels if any(labels) else None, language)
    if corpus.tokens > MAX_TOKENS:
        raise InputError(f"level '{level.name}' has over {MAX_TOKENS:,} tokens; lower max_documents")

    truths = (article.truth for article in articles)
    errors = [count_word_errors(text, truth) for text, truth in zip(texts, truths, strict=True) if truth]
    truth_words = sum(counts.truth for counts in errors)
    wer = sum(counts.errors for counts in errors) / truth_words if truth_words else None
    content_digest = hashlib.sha1(repr((texts, times, labels, language)).encode()).hexdigest()
    id_digest = hashlib.sha1(b"".join(document.sort_key for document in documents)).hexdigest()
    return LevelCorpus(level.name, corpus, wer, content_digest, id_digest, exclusions)


def _read_documents(
    design: Design, settings: SynthesisSettings, level: CorpusLevel, exclusions: Counter[str]
) -> Iterator[_Document]:
    time = resolve_time_field(design.time, settings.reading.columns)
    # The output of `degrade` has the default column names, whatever its input had.
    columns = ColumnSettings() if design.input else settings.reading.columns
    extra_columns = _DOCUMENT_ID_COLUMN, *get_time_columns(time)
    reading = settings.reading.model_copy(update={"columns": columns, "extra_columns": extra_columns})
    rejects = RejectSummary()
    for article in read_raw_articles(Inputs.from_locations([level.input]), reading, rejects):
        if level.publications and article.publication not in level.publications:
            continue
        if level.years and not (article.year and level.years[0] <= article.year <= level.years[1]):
            continue
        if (value := extract_time(article, time)) is None:
            exclusions[f"with no '{design.time}'"] += 1
        elif level.side == "truth" and not article.truth:
            exclusions["with no truth"] += 1
        else:
            document_id = (article.extra or {}).get(_DOCUMENT_ID_COLUMN) or article.article_id
            sort_key = hashlib.sha1(f"{design.seed} {document_id}".encode()).digest()
            yield _Document(sort_key, value, article)
    if rejects.count:
        exclusions[f"rejected, such as {rejects.first_message}"] = rejects.count


def _get_single_label(article: Article) -> str | None:
    """The label, or None for no label or several, which readers join with semicolons."""
    return None if not article.label or ";" in article.label else article.label
