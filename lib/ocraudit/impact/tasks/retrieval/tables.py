"""The tables of `impact retrieval`: results by query and by article."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.impact.common.tables import CURRENT_RUN_CONDITION, BandColumn
from ocraudit.warehouse.declaration import Table
from ocraudit.warehouse.tables.articles import ArticleIdColumn
from ocraudit.warehouse.tables.metadata import CollectionColumn, RunIdColumn


class ImpactQueryRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    band: BandColumn
    bands: Annotated[str, "The index searched: one band's articles, as in 2, or all."]
    query: Annotated[str, "As given, or as drawn from the truth."]
    truth_hits: Annotated[int, "Articles whose truth matches."]
    ocr_hits: Annotated[int, "Articles whose OCR matches."]
    missed_hits: Annotated[int, "Articles whose truth matches and whose OCR does not."]
    false_hits: Annotated[int, "Articles whose OCR matches and whose truth does not."]
    recall: Annotated[float | None, "1 - missed_hits / truth_hits."]
    overlap_5: Annotated[float | None, "The share of the truth's first 5 results in the OCR's first 5."]
    overlap_10: Annotated[float | None, "The share of the truth's first 10 results in the OCR's first 10."]
    overlap_25: Annotated[float | None, "The share of the truth's first 25 results in the OCR's first 25."]
    truth_top: Annotated[list[str], "The ids of the truth's first 25 results, best first."]
    truth_scores: Annotated[list[float], "Their BM25 scores."]
    ocr_top: Annotated[list[str], "The ids of the OCR's first 25 results, best first."]
    ocr_scores: Annotated[list[float], "Their BM25 scores."]


IMPACT_QUERIES = Table(
    "impact_queries",
    "delta",
    "One row per query and index: what a search finds in the truth and in the OCR.",
    ImpactQueryRow,
    current=CURRENT_RUN_CONDITION,
)


class ImpactRetrievabilityRow(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    article_id: ArticleIdColumn
    band: Annotated[Int32, "Its measured band."]
    truth_hits: Annotated[int, "Queries that its truth matches."]
    ocr_hits: Annotated[int, "Queries that its OCR matches."]
    missed_hits: Annotated[int, "Queries that its truth matches and its OCR does not."]
    false_hits: Annotated[int, "Queries that its OCR matches and its truth does not."]
    truth_top_5: Annotated[int, "Queries that rank it in the truth's first 5 results."]
    ocr_top_5: Annotated[int, "Queries that rank it in the OCR's first 5 results."]
    truth_top_10: Annotated[int, "Queries that rank it in the truth's first 10 results."]
    ocr_top_10: Annotated[int, "Queries that rank it in the OCR's first 10 results."]
    truth_top_25: Annotated[int, "Queries that rank it in the truth's first 25 results."]
    ocr_top_25: Annotated[int, "Queries that rank it in the OCR's first 25 results."]


IMPACT_RETRIEVABILITY = Table(
    "impact_retrievability",
    "delta",
    "One row per article with truth: how many queries find it, in the index of all bands.",
    ImpactRetrievabilityRow,
    current=CURRENT_RUN_CONDITION,
)

TABLES = (IMPACT_QUERIES, IMPACT_RETRIEVABILITY)
