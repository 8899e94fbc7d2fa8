"""The tables of `ocraudit trend`."""

from typing import Annotated, TypedDict

from ocraudit.core.column_types import Int32
from ocraudit.warehouse.declaration import Catalog, Table
from ocraudit.warehouse.tables.metadata import CollectionColumn, RunIdColumn
from ocraudit.warehouse.tables.metrics import IS_FINISHED_RUN, build_stale_column

# A later run replaces the terms that it names, and leaves the others current.
_IS_LAST_RUN_OF_TERM = f"""concat(run_id, term) IN (
    SELECT concat(max(run_id), term) FROM trend_terms_history WHERE {IS_FINISHED_RUN} GROUP BY collection, term)"""


class _TermColumns(TypedDict, total=False):
    run_id: RunIdColumn
    collection: CollectionColumn
    term: Annotated[str, "The words searched for, in lower case."]


_HitsColumn = Annotated[int, "Exact matches in the OCR text."]


class TrendTermRow(_TermColumns, total=False):
    hits: _HitsColumn
    undated_hits: Annotated[int, "Those in articles with no year, which no period holds."]
    period_years: Annotated[Int32, "The length of a period: 1 or 10."]
    later_from: Annotated[Int32 | None, "The year in which the later half of the periods starts."]
    raw_ratio: Annotated[float | None, "The raw frequency in the later half over that in the earlier."]
    ratio: Annotated[float | None, "The same for the corrected frequency."]
    ratio_low: Annotated[float | None, "Its 90% interval, for OCR and chance together: lower end."]
    ratio_high: Annotated[float | None, "Upper end."]
    verdict: Annotated[str, "rise, fall, artefact (only the raw series changes) or unclear."]
    misreading_of: Annotated[str | None, "A word that many hits may really be; the verdict is then unclear."]
    confusions: Annotated[str, "own if the collection's truth taught them, else shipped."]
    audit_run_id: Annotated[str | None, "The audit or removal whose articles were counted."]


TREND_TERMS = Table(
    "trend_terms",
    "delta",
    "One row per term: whether its change from the earlier periods to the later ones is real.",
    TrendTermRow,
    current=_IS_LAST_RUN_OF_TERM,
    derived=(build_stale_column("trend_terms"),),
)


class TrendSeriesRow(_TermColumns, total=False):
    period: Annotated[Int32, "Its first year."]
    articles: Annotated[int, "Articles in the period."]
    words: Annotated[int, "Words in their OCR text."]
    hits: _HitsColumn
    misread: Annotated[float | None, "Misreadings found that are put down to the term."]
    false_hits: Annotated[float | None, "The hits expected to be misreadings of other words."]
    raw: Annotated[float | None, "hits over words."]
    recall: Annotated[float | None, "The estimated share of the term's printings that the OCR read exactly."]
    printed: Annotated[float | None, "How often the term is estimated to have been printed."]
    corrected: Annotated[float | None, "printed over the words estimated to have been printed."]
    low: Annotated[float | None, "Its 90% interval: lower end."]
    high: Annotated[float | None, "Upper end."]
    basis: Annotated[str, "measured if every article was counted in its truth, mixed, or estimated."]


TREND_SERIES = Table(
    "trend_series",
    "delta",
    "One row per term and period. Frequencies are per million words.",
    TrendSeriesRow,
    current=_IS_LAST_RUN_OF_TERM,
)


class TrendMisreadingRow(_TermColumns, total=False):
    form: Annotated[str, "What the OCR has, in lower case, with a space for any punctuation."]
    count: Annotated[int, "How often."]
    share: Annotated[float, "The share of them estimated to be the term."]
    real_word: Annotated[bool, "Whether it is a word itself, so a search for it finds other things."]


TREND_MISREADINGS = Table(
    "trend_misreadings",
    "delta",
    "One row per likely misreading of a term that the OCR holds, for the 100 likeliest.",
    TrendMisreadingRow,
    current=_IS_LAST_RUN_OF_TERM,
)


CATALOG = Catalog((TREND_TERMS, TREND_SERIES, TREND_MISREADINGS))
