"""The tables of `ocraudit diff`."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.warehouse.declaration import Catalog, Table
from ocraudit.warehouse.tables.articles import ArticleIdColumn
from ocraudit.warehouse.tables.metadata import RunIdColumn
from ocraudit.warehouse.tables.metrics import IS_FINISHED_RUN, build_stale_column

_IS_LAST_RUN_OF_PAIR = f"""run_id IN (
    SELECT max(run_id) FROM diff_summary_history WHERE {IS_FINISHED_RUN} GROUP BY collection, old_collection)"""


class _KeyColumns(TypedDict, total=False):
    run_id: RunIdColumn
    collection: Annotated[str, "The new collection."]
    old_collection: Annotated[str, "The collection that it is compared with."]


_BasisColumn = Annotated[
    str, "measured or estimated; or, with no change given, only_old, only_new or unscored."
]


class DiffSummaryRow(_KeyColumns, total=False):
    level: Annotated[str, "collection, publication, decade or kind."]
    publication: Annotated[str | None, "The newspaper's title."]
    decade: Annotated[Int32 | None, "Its first year, as in 1880."]
    kind: Annotated[str | None, "article, advertisement, page, unassigned and so on."]
    basis: _BasisColumn
    articles: Annotated[int, "Articles in the group that have this basis."]
    old_similarity: Annotated[float | None, "Mean over articles."]
    new_similarity: Annotated[float | None, "Mean over articles."]
    change: Annotated[float | None, "New less old; above 0 is better."]
    low: Annotated[float | None, "Its 90% interval: lower end."]
    high: Annotated[float | None, "Upper end."]
    better: Annotated[float | None, "The share of the articles whose similarity rose."]
    worse: Annotated[float | None, "The share whose similarity fell."]
    old_cer: Annotated[float | None, "Character error rate over all their characters; measured rows only."]
    new_cer: Annotated[float | None, "The same for the new text."]
    old_wer: Annotated[float | None, "Word error rate over all their words; measured rows only."]
    new_wer: Annotated[float | None, "The same for the new text."]
    estimated_change: Annotated[float | None, "What the estimates say; on measured rows, a check of them."]
    drift: Annotated[float | None, "How far a change of engine alone may move the estimates."]
    shortened: Annotated[int, "Articles that lost over a fifth of their words."]
    truth_differs: Annotated[int, "Articles whose two truths differ; the new one scored both sides."]
    model_differs: Annotated[int, "Articles whose two sides were estimated by different models."]
    audit_run_id: Annotated[str | None, "The audit or removal that the new articles came from."]
    old_audit_run_id: Annotated[str | None, "The same for the old articles."]


DIFF_SUMMARY = Table(
    "diff_summary",
    "delta",
    "One row per group and basis, so that measured and estimated changes are never pooled.",
    DiffSummaryRow,
    current=_IS_LAST_RUN_OF_PAIR,
    derived=(build_stale_column("diff_summary", ("", "old_")),),
)


class DiffArticleRow(_KeyColumns, total=False):
    article_id: ArticleIdColumn
    publication: Annotated[str | None, "The newspaper's title."]
    decade: Annotated[Int32 | None, "Its first year, as in 1880."]
    kind: Annotated[str | None, "article, advertisement, page, unassigned and so on."]
    basis: _BasisColumn
    truth_from: Annotated[str | None, "both, old or new; differs where each side has its own."]
    old_words: Annotated[Int32 | None, "Words in the old text."]
    new_words: Annotated[Int32 | None, "Words in the new text."]
    old_similarity: Annotated[float | None, "Measured or estimated, as basis says."]
    new_similarity: Annotated[float | None, "The same for the new text."]
    change: Annotated[float | None, "New less old; above 0 is better."]
    estimated_change: Annotated[float | None, "What the estimates say, with truth or without."]


DIFF_ARTICLES = Table(
    "diff_articles",
    "delta",
    "One row per article of either collection.",
    DiffArticleRow,
    current=_IS_LAST_RUN_OF_PAIR,
)

CATALOG = Catalog((DIFF_SUMMARY, DIFF_ARTICLES))
