"""A deterministic sample of a collection: one article from each band to quote, and scores to plot."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from ocraudit.audit.report.chunks import Chunk, read_chunks
from ocraudit.presentation.charts import MAX_POINTS
from ocraudit.presentation.formatters import truncate_text
from ocraudit.presentation.source import ReportSource
from ocraudit.quality.bands import BANDS
from ocraudit.warehouse.tables import ALIGNMENTS, ARTICLES
from ocraudit.warehouse.tables.articles import AlignmentRow, ArticleRow, ScoreRow

_MAX_CANDIDATES = 2_000
_MIN_WORDS = 50
_LINE_LENGTH = 64
_MAX_LINES = 6
_SCORE_COLUMNS = [
    *("article_id", "language", "kind", "status", "flags", "words", "dictionary_rate", "model_id"),
    *("similarity", "band", "estimated_similarity", "estimated_low", "estimated_high", "estimated_band"),
]
_ARTICLE_COLUMNS = ["title", "publication", "date", "year", "pages", "text"]


class TokenPair(NamedTuple):
    ocr: str
    truth: str
    is_error: bool


class Excerpt(NamedTuple):
    score: ScoreRow
    article: ArticleRow
    text: str
    lines: list[list[TokenPair]]
    """The start of the alignment; empty without truth."""
    is_truncated: bool


class SamplesSection(NamedTuple):
    excerpts: list[Excerpt]
    measured_scores: list[ScoreRow]
    languages: list[str]
    model_ids: list[str]


def build_samples_section(source: ReportSource) -> SamplesSection:
    try:
        chunks = read_chunks(source, _SCORE_COLUMNS)
        candidates = [(score, chunk) for chunk in chunks for score in _sample_scores(chunk)]
        scores = [score for score, _ in candidates]
        scores.sort(key=lambda score: hashlib.sha1(score["article_id"].encode()).digest())
        chunk_by_id = {score["article_id"]: chunk for score, chunk in candidates}
        excerpts = _read_excerpts(_select_typical_scores(scores), chunk_by_id)
    except FileNotFoundError:
        # A concurrent audit has just replaced the files.
        scores, excerpts = [], []
    return SamplesSection(
        excerpts,
        [score for score in scores if score["similarity"] is not None][:MAX_POINTS],
        sorted({score["language"] for score in scores if score["language"]}),
        sorted({score["model_id"] for score in scores if score["model_id"]}),
    )


def _sample_scores(chunk: Chunk) -> Iterator[ScoreRow]:
    """A systematic sample of the rows of `chunk` that have truth, and another of those that do not."""
    table = chunk.scores.filter((pc.field("status") != "incomplete") & (pc.field("words") > 0))
    has_truth = pc.field("similarity").is_valid()
    for stratum in (table.filter(has_truth), table.filter(~has_truth)):
        indices = pa.array(range(0, len(stratum), 1 + len(stratum) // _MAX_CANDIDATES), pa.int64())
        yield from stratum.take(indices).to_pylist()


def _select_typical_scores(scores: Sequence[ScoreRow]) -> list[ScoreRow]:
    """Each band's median article, preferring those with truth, no flags, `_MIN_WORDS` and no advertising."""
    medians = []
    for band in BANDS:
        rows = [row for row in scores if (row["band"] or row["estimated_band"]) == band]
        rows = [row for row in rows if row["band"]] or rows
        rows = [row for row in rows if not row["flags"]] or rows
        rows = [row for row in rows if row["words"] >= _MIN_WORDS] or rows
        rows = [row for row in rows if row["kind"] != "advertisement"] or rows
        rows.sort(key=lambda row: (row["similarity"] if row["band"] else row["estimated_similarity"]) or 0)
        medians += rows[len(rows) // 2 :][:1]
    return medians or sorted(scores, key=lambda row: row["words"] < _MIN_WORDS)[:2]


def _read_excerpts(scores: Sequence[ScoreRow], chunk_by_id: dict[str, Chunk]) -> list[Excerpt]:
    score_by_id, excerpts = {score["article_id"]: score for score in scores}, {}
    for chunk in {chunk_by_id[article_id] for article_id in score_by_id}:
        article_ids = [article_id for article_id in score_by_id if chunk_by_id[article_id] is chunk]
        measured_ids = [article_id for article_id in article_ids if score_by_id[article_id]["band"]]
        links = list(chunk.read_rows(ALIGNMENTS, measured_ids, ["kind", "ocr_token", "truth_token"]))
        for article in chunk.read_rows(ARTICLES, article_ids, _ARTICLE_COLUMNS):
            article_id, text = article["article_id"], _truncate_at_word(article["text"])
            all_lines = wrap_alignment(link for link in links if link["article_id"] == article_id)
            lines = list(islice(all_lines, _MAX_LINES))
            excerpts[article_id] = Excerpt(score_by_id[article_id], article, text, lines, any(all_lines))
    return [excerpts[article_id] for article_id in score_by_id if article_id in excerpts]


def _truncate_at_word(text: str) -> str:
    """The start of `text`, cut between words if its script has spaces."""
    max_length = _LINE_LENGTH * _MAX_LINES
    return text if len(text) <= max_length else f"{text[:max_length].rsplit(' ', 1)[0]} …"


def wrap_alignment(links: Iterable[AlignmentRow]) -> Iterator[list[TokenPair]]:
    """One article's `links`, in lines of at most `_LINE_LENGTH` characters on each side."""
    line: list[TokenPair] = []
    for link in links:
        ocr = truncate_text(link["ocr_token"], 2 * _LINE_LENGTH)
        truth = truncate_text(link["truth_token"], 2 * _LINE_LENGTH)
        sides = [*(pair.ocr for pair in line), ocr], [*(pair.truth for pair in line), truth]
        if line and max(len(" ".join(tokens)) for tokens in sides) > _LINE_LENGTH:
            yield line
            line = []
        line.append(TokenPair(ocr, truth, link["kind"] != "match"))
    if line:
        yield line
