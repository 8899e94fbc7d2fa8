"""The work of the Spark tasks, on Arrow tables. The column `term` is an index into `terms`."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ocraudit.core.terms import concatenate_terms
from ocraudit.trend.confusions import Confusions
from ocraudit.trend.misreadings import TermNeighborhood
from ocraudit.trend.search import find_terms
from ocraudit.trend.word_list import WordList

MAX_FORMS = 20_000
"""The most frequent forms near a term that are classified. Any others count as undetected."""

_CELL_FIELDS = [("period", pa.int32()), ("step", pa.int32()), ("measured", pa.bool_())]
CELL = tuple(name for name, _ in _CELL_FIELDS)
_FORM_FIELDS = [("term", pa.int32()), ("form", pa.string())]
_OCCURRENCES_SCHEMA = pa.schema([("article", pa.int64()), *_FORM_FIELDS])
MATCHES_SCHEMA = pa.schema([*_CELL_FIELDS, *_FORM_FIELDS, ("count", pa.int64()), ("squares", pa.int64())])
_FLOAT_COLUMNS = ("share", "credit", "false_hit_weight", "error_susceptibility", "recognizable_share")
FORMS_SCHEMA = pa.schema(
    [*_FORM_FIELDS, ("total", pa.int64())]
    + [(name, pa.bool_()) for name in ("exact", "real_word", "likely")]
    + [(name, pa.float64()) for name in _FLOAT_COLUMNS]
)


def count_matches(articles: pa.RecordBatch, terms: Sequence[str]) -> pa.Table:
    """The `count` of each `form` by `term` and `CELL`, and the summed `squares` of the articles' counts.

    `form` is null for a term's count in the truth.
    """
    tables, names = [_OCCURRENCES_SCHEMA.empty_table()], _OCCURRENCES_SCHEMA.names
    for side in ("text", "truth"):
        words, text_indices = concatenate_terms(articles[side].to_pylist())
        for term_index, article_indices, forms in find_terms(words, text_indices, terms, side == "truth"):
            form_column = forms if side == "text" else pa.nulls(len(forms))
            values = [article_indices, np.full(len(forms), term_index), form_column]
            tables.append(pa.table(values, names).cast(_OCCURRENCES_SCHEMA))
    by_article = pa.concat_tables(tables).group_by(names, use_threads=False).aggregate([([], "count_all")])
    keys = {name: articles[name].take(by_article["article"].combine_chunks()) for name in CELL}
    keys |= {"term": by_article["term"], "form": by_article["form"]}
    count = by_article["count_all"]
    counts = pa.table(keys | {"count": count, "squares": pc.power(count, 2)})
    sums = counts.group_by(list(keys), use_threads=False).aggregate([("count", "sum"), ("squares", "sum")])
    return sums.select([*keys, "count_sum", "squares_sum"]).rename_columns(MATCHES_SCHEMA.names)


def classify_term_forms(
    totals: pa.Table,
    terms: Sequence[str],
    word_count: int,
    error_rate: float,
    confusions: Confusions,
    word_list: WordList,
) -> pa.Table:
    """One term's `totals` by form, with each form's `FormClassification` and the term's susceptibility."""
    term_index = totals["term"][0].as_py()
    term = terms[term_index]
    frequent_rows = totals.sort_by([("total", "descending"), ("form", "ascending")])[:MAX_FORMS].to_pylist()
    exact_rows = totals.filter(pc.field("form") == term).to_pylist()
    counts = {row["form"]: row["total"] for row in exact_rows + frequent_rows}
    neighborhood = TermNeighborhood(term, counts, word_count, error_rate, confusions, word_list)
    susceptibility, share = neighborhood.compute_susceptibility()
    constants = {"term": term_index, "error_susceptibility": susceptibility, "recognizable_share": share}
    rows = [
        {**neighborhood.classify_form(form)._asdict(), "form": form, "total": total, "exact": form == term}
        for form, total in counts.items()
    ]
    return pa.Table.from_pylist([row | constants for row in rows], FORMS_SCHEMA)
