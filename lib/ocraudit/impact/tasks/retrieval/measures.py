"""The measures of van Strien et al. (2020), §4.2, for one index. A *hit* is an article that matches a query.

overlap      the share of the truth's first n results that are in the OCR's first n; the mean over the queries
             that have hits in the truth
h_diff       the truth's hits / (the truth's + the OCR's) − 0.5
fp           Σ over queries of max(the OCR's hits − the truth's, 0) / the OCR's hits; misses cancel false hits
recall       the share of the truth's hits that the OCR has too; missed_hits is the rest
false_hits   the share of the OCR's hits that the truth lacks
gini_*       Gini's coefficient, over articles, of how many queries have the article in their first n results;
             gini_diff is gini_ocr − gini_truth
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from ocraudit.impact.common.measures import Bands, FloatArray, Measure, MetricKey, Value, format_bands
from ocraudit.impact.tasks.retrieval.intervals import estimate_crossed_shares, estimate_ginis
from ocraudit.impact.tasks.retrieval.results import GROUP_COUNT, IndexResults, assign_groups
from ocraudit.impact.tasks.retrieval.settings import DEPTHS
from ocraudit.impact.tasks.retrieval.shards import TRUTH

SUMMED_COLUMNS = ("truth_hits", "ocr_hits", "missed_hits", "surplus_in_band", "surplus_in_all")
"""The columns of `ARTICLE_RESULTS` that the measures need. They may be summed by `band` and `group`."""


type _ShareSums = dict[MetricKey, FloatArray]

_GINI_METRICS = ("gini_truth", "gini_ocr", "gini_diff")


def compute_measures(bands: Bands, results: IndexResults, articles: pa.Table, seed: int) -> Iterator[Measure]:
    """Every measure for the index of `bands`."""
    index_name = "the collection" if len(bands) > 1 else f"band {format_bands(bands)}"
    size = results.size
    by_query, by_group = _sum_shares(bands, results, articles)
    shares = estimate_crossed_shares(_stack_shares(by_query), _stack_shares(by_group), seed)
    estimates = {
        key: (value, int(np.count_nonzero(sums[:, 1])))
        for (key, sums), value in zip(by_query.items(), shares, strict=True)
    }
    share, count = estimates["h_diff", None]
    estimates["h_diff", None] = Value(*(None if number is None else number - 0.5 for number in share)), count
    for depth in DEPTHS:
        ginis = estimate_ginis(results.count_retrievals(depth), size, seed) if size > depth else [Value()] * 3
        for name, gini in zip(_GINI_METRICS, ginis, strict=True):
            estimates[name, str(depth)] = gini, size

    for (metric, detail), (value, count) in estimates.items():
        if note := _describe_shortage(index_name, size, detail):
            yield Measure(bands, metric, detail, note=note)
        elif value.value is None:
            side = "OCR" if results.hits[TRUTH].any() else "truth"
            yield Measure(bands, metric, detail, note=f"no query has a hit in the {side} of {index_name}")
        else:
            yield Measure(bands, metric, detail, value, n=count)


def _describe_shortage(index_name: str, size: int, depth: str | None) -> str | None:
    if size < 2:
        return f"{index_name} has {'only one article' if size else 'no articles'} with truth"
    if depth and size <= int(depth):
        return f"{index_name} has {size} articles with truth, so the first {depth} results leave none out"
    return None


def _sum_shares(bands: Bands, results: IndexResults, articles: pa.Table) -> tuple[_ShareSums, _ShareSums]:
    """Each share's numerator and denominator, by query and by group of articles."""
    truth, ocr, both = results.hits
    by_query = _build_hit_shares(truth, ocr, truth - both, np.maximum(ocr - truth, 0))
    rows = articles.filter(pc.field("band").isin(bands))
    surplus_column = "surplus_in_all" if len(bands) > 1 else "surplus_in_band"
    columns = "truth_hits", "ocr_hits", "missed_hits", surplus_column
    by_group = _build_hit_shares(*(_sum_by_group(rows["group"], rows[column]) for column in columns))

    article_groups = assign_groups(results.ids)
    for depth in DEPTHS:
        is_retained, is_ranked = results.compare_top(depth)
        # Each query has a weight of 1, divided equally among the truth's top results.
        sizes = np.maximum(is_ranked.sum(axis=1), 1)
        key = "overlap", str(depth)
        by_query[key] = np.column_stack([is_retained.sum(axis=1) / sizes, is_ranked.any(axis=1)])
        ranked_groups = article_groups[results.ranked[TRUTH, :, :depth][is_ranked]]
        weights = ((mask / sizes[:, None])[is_ranked] for mask in (is_retained, is_ranked))
        by_group[key] = np.column_stack([_sum_by_group(ranked_groups, values) for values in weights])
    return by_query, by_group


def _build_hit_shares(
    truth: FloatArray, ocr: FloatArray, missed: FloatArray, surplus: FloatArray
) -> _ShareSums:
    shares = {
        "recall": (truth - missed, truth),
        "missed_hits": (missed, truth),
        "false_hits": (ocr - (truth - missed), ocr),
        "fp": (surplus, ocr),
        "h_diff": (truth, truth + ocr),
    }
    return {(metric, None): np.column_stack(sums) for metric, sums in shares.items()}


def _sum_by_group(group: ArrayLike, values: ArrayLike) -> FloatArray:
    return np.bincount(np.asarray(group, np.int64), np.asarray(values, float), GROUP_COUNT).astype(float)


def _stack_shares(sums: _ShareSums) -> FloatArray:
    return np.stack(list(sums.values()), axis=1, dtype=float)
