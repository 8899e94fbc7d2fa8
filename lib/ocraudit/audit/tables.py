"""The views over an audit's results. Its tables are shared, and declared in `warehouse.tables`."""

from ocraudit.warehouse.declaration import Catalog
from ocraudit.warehouse.tables.metrics import IS_COMMIT, THRESHOLDS, get_threshold_column

_QUALITY_COLUMNS = "articles, estimated_similarity, estimated_low, estimated_high, with_truth, similarity"

_TRACKED = ("articles", "with_truth", "estimated_similarity", "similarity")
_BEFORE_AND_AFTER = ", ".join(
    f"max(CASE WHEN NOT is_latest THEN {name} END) AS {name}_before, max(CASE WHEN is_latest THEN {name} END) AS {name}"
    for name in _TRACKED
)
# Sums of the same values in another order differ in their last digits.
_IS_CHANGED = " OR ".join(f"round({name}_before, 9) IS DISTINCT FROM round({name}, 9)" for name in _TRACKED)
_QUALITY_CHANGES = f"""
    WITH audits AS (
        SELECT run_id, row_number() OVER (PARTITION BY collection ORDER BY run_id DESC) AS age
        FROM runs WHERE {IS_COMMIT}),
    sides AS (SELECT *, age = 1 AS is_latest FROM quality_summary_history JOIN audits USING (run_id) WHERE age <= 2),
    compared AS (
        SELECT collection, level, publication, decade, kind, {_BEFORE_AND_AFTER}
        FROM sides GROUP BY collection, level, publication, decade, kind)
    SELECT * FROM compared WHERE {_IS_CHANGED} ORDER BY collection, level, publication, decade, kind"""

_BASIS = "CASE WHEN with_truth = 0 THEN 'estimated' WHEN with_truth < rated THEN 'mixed' ELSE 'measured' END"

REOCR_FIRST = f"""
    SELECT collection, row_number() OVER (
            PARTITION BY collection ORDER BY wrong_words / pages DESC, publication NULLS LAST, decade NULLS LAST
        ) AS rank,
        publication, decade, articles, articles - rated AS unrated, pages, words,
        wrong_words, wrong_words / pages AS wrong_words_per_page,
        {_BASIS} AS basis
    FROM quality_summary WHERE level = 'publication_decade' AND wrong_words IS NOT NULL AND pages > 0
    ORDER BY collection, rank"""

_KEPT_CASES = (f"WHEN {index} THEN {get_threshold_column(value)}" for index, value in enumerate(THRESHOLDS))
_KEPT_COUNT = f"CASE position {' '.join(_KEPT_CASES)} END"
_THRESHOLD_ROWS = ", ".join(f"({index}, CAST({value} AS DOUBLE))" for index, value in enumerate(THRESHOLDS))

FILTER_EXCLUDES = f"""
    SELECT collection, level, publication, decade, kind, threshold, rated AS articles,
        quality_summary.articles - rated AS unrated, {_KEPT_COUNT} AS kept,
        ({_KEPT_COUNT}) / rated AS kept_share, {_BASIS} AS basis
    FROM quality_summary CROSS JOIN (VALUES {_THRESHOLD_ROWS}) AS thresholds(position, threshold)
    WHERE level IN ('collection', 'publication', 'decade', 'kind') AND rated > 0
    ORDER BY collection, level, publication NULLS LAST, decade NULLS LAST, kind NULLS LAST, threshold"""

_VIEWS = {
    "worst_titles": f"""
        SELECT collection, publication, {_QUALITY_COLUMNS} FROM quality_summary WHERE level = 'publication'
        ORDER BY coalesce(estimated_similarity, similarity) NULLS LAST, dictionary_rate, collection, publication""",
    "quality_by_decade": f"""
        SELECT collection, decade, {_QUALITY_COLUMNS} FROM quality_summary WHERE level = 'decade'
        ORDER BY collection, decade NULLS LAST""",
    "commonest_confusions": """
        SELECT collection, truth, ocr, count, share FROM confusions
        ORDER BY count DESC, collection, truth, ocr""",
    "quality_changes": _QUALITY_CHANGES,
    "reocr_first": REOCR_FIRST,
    "filter_excludes": FILTER_EXCLUDES,
}

CATALOG = Catalog(views=_VIEWS)
