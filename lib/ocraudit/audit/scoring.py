"""From a chunk of articles to its rows of `truths`, `scores` and `alignments`."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NotRequired, TypedDict

import pyarrow as pa

from ocraudit.ingest.identity import strip_id_suffix
from ocraudit.quality.comparison import (
    Comparison,
    compare_normalized_texts,
    describe_length_violation,
    sum_confusions,
)
from ocraudit.quality.links import build_links_table
from ocraudit.quality.scoring import Scorer
from ocraudit.warehouse.tables import ALIGNMENTS, BATCH_CONFUSIONS, SCORES
from ocraudit.warehouse.tables.articles import ArticleRow, BatchConfusionRow, TruthRow
from ocraudit.warehouse.tables.metadata import BatchRejectRow

type Comparisons = dict[int, Comparison]
"""By index in a list of articles, for those that have truth."""


class Amendment(TypedDict):
    """A change to article `row_index` of chunk `file_index`. `copy` and `superseded` are reasons to reject it."""

    file_index: int
    row_index: int | None
    new_id: str | None
    copy: str | None
    superseded: NotRequired[str | None]
    truth_source: NotRequired[str]
    truth: NotRequired[str]


def apply_amendments(
    articles: list[ArticleRow], amendments: Iterable[Amendment]
) -> tuple[list[ArticleRow], list[TruthRow], list[BatchRejectRow]]:
    """The amended articles that are kept, their rows of `truths`, and a reject for each of the others."""
    truths, copies = [], {}
    for amendment in amendments:
        if (index := amendment["row_index"]) is None:
            continue
        article = articles[index]
        if reason := amendment["copy"] or amendment.get("superseded"):
            kind = "copy" if amendment["copy"] else "superseded"
            copies[index] = BatchRejectRow(
                source=article["source"],
                kind=kind,
                reason=reason,
                issue_id=article["issue_id"],
                delivery=article.get("delivery"),
            )
            continue
        article["article_id"] = article_id = amendment["new_id"] or article["article_id"]
        if source := amendment.get("truth_source"):
            article["truth"] = amendment["truth"]
            truths.append(TruthRow(article_id=article_id, truth_source=source, truth=amendment["truth"]))
    return [row for index, row in enumerate(articles) if index not in copies], truths, list(copies.values())


def reject_long_pairs(articles: list[ArticleRow], max_chars: int) -> Iterator[BatchRejectRow]:
    """Remove the truth of each article that would take too long to align, and yield a reject for it."""
    for row in articles:
        if row["truth"] and (violation := describe_length_violation(row["text"], row["truth"], max_chars)):
            row["truth"] = None
            reason = f"truth of {row['article_id']}: {violation}"
            yield BatchRejectRow(source=row["source"], kind="record", reason=reason)


def compare_articles(articles: list[ArticleRow]) -> Comparisons:
    return {
        index: compare_normalized_texts(row["text"], row["truth"])
        for index, row in enumerate(articles)
        if row["truth"]
    }


def build_scores(
    articles: list[ArticleRow], comparisons: Comparisons, scorer: Scorer, profile: str
) -> pa.Table:
    texts, languages = [row["text"] for row in articles], [row["language"] or "" for row in articles]
    page_counts = Counter(page for article in articles for page in _list_pages(article))
    rows = []
    for index, estimates in enumerate(scorer.score_without_truth(texts, languages)):
        article = articles[index]
        row = SCORES.select_columns({**estimates, **article, "profile": profile})
        if index in comparisons:
            measures = SCORES.select_columns(comparisons[index].get_scores())
            row |= measures | {"flags": row["flags"] + measures["flags"], "pair_hash": _hash_pair(article)}
        if strip_id_suffix(article["article_id"]) != article["article_id"]:
            row["flags"] = [*row["flags"], "duplicate_id"]
        row["page_share"] = sum(1 / page_counts[page] for page in _list_pages(article)) or 1.0
        rows.append(row)
    return SCORES.build(rows)


def build_alignments(articles: list[ArticleRow], comparisons: Comparisons) -> pa.Table:
    ids = [articles[index]["article_id"] for index in comparisons]
    return build_links_table(ids, list(comparisons.values())).cast(ALIGNMENTS.schema)


def _list_pages(article: ArticleRow) -> list[tuple[str, int]]:
    return [(article["source"], page) for page in article["pages"] or ()]


def _hash_pair(article: ArticleRow) -> int:
    content = f"{article['article_id']}\n{article['text']}\n{article['truth']}"
    return int.from_bytes(hashlib.sha1(content.encode()).digest()[:8], signed=True)


def build_confusions(comparisons: Comparisons) -> pa.Table:
    counts = sum_confusions(comparisons.values()).items()
    return BATCH_CONFUSIONS.build(
        BatchConfusionRow(truth=truth, ocr=ocr, count=count) for (truth, ocr), count in counts
    )
