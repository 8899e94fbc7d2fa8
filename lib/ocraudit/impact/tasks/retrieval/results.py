"""Search results by query and by article."""

import zlib
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ocraudit.impact.tasks.retrieval.queries import Queries
from ocraudit.impact.tasks.retrieval.settings import DEPTHS
from ocraudit.impact.tasks.retrieval.shards import INDEXES, OCR, SIDES, TRUTH, CountArray, IndexTotals, Shard

GROUP_COUNT = 1_000
"""Articles are resampled in this many groups, by a hash of the id, which bounds the driver's memory."""

_SIDE_NAMES = ("truth", "ocr")
_HIT_COLUMNS = ("truth_hits", "ocr_hits", "missed_hits", "false_hits")
_TOP_COLUMNS = tuple(f"{name}_top_{depth}" for depth in DEPTHS for name in _SIDE_NAMES)
_INTEGER_COLUMNS = ("band", "group", *_HIT_COLUMNS, "surplus_in_band", "surplus_in_all", *_TOP_COLUMNS)

ARTICLE_RESULTS = pa.schema({"article_id": pa.string()} | dict.fromkeys(_INTEGER_COLUMNS, pa.int64()))
"""An article's surplus is its term of fp: its OCR's hits minus its truth's, over the queries that gain hits."""


@dataclass(frozen=True, eq=False)
class IndexResults:
    """The results of every query in one index."""

    size: int
    """The number of articles in the index."""
    hits: CountArray
    """For the truth, the OCR and both, by query."""
    ids: pa.Array
    """The articles that are among any query's first results."""
    ranked: NDArray[np.int32]
    """Sides × queries × ranks: indices into `ids`, and -1 after the last hit."""
    lists: tuple[pa.Table, ...]
    """For each side, its `top` and `scores` with a row per query."""

    @classmethod
    def from_rankings(cls, index: int, totals: IndexTotals, rankings: pa.Table) -> Self:
        query_count = totals.hits.shape[-1]
        rankings = rankings.filter(pc.field("index") == index)
        ids = pc.unique(pc.list_flatten(rankings["top"])).sort()
        ranked, lists = np.full((len(SIDES), query_count, DEPTHS[-1]), -1, np.int32), []
        for side in SIDES:
            rows = rankings.filter(pc.field("side") == side)
            rows = rows.take(pc.index_in(pa.arange(0, query_count), rows["query"].combine_chunks()))
            sizes = pc.list_value_length(rows["top"]).fill_null(0).to_numpy()
            is_filled = np.arange(DEPTHS[-1]) < sizes[:, None]
            ranked[side][is_filled] = pc.index_in(pc.list_flatten(rows["top"]), ids)
            lists.append(pa.table({name: rows[name].fill_null([]) for name in ("top", "scores")}))
        return cls(int(totals.articles[index]), totals.hits[index], ids, ranked, tuple(lists))

    def compare_top(self, depth: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Two masks of queries × ranks of the truth: the article is in the OCR's top `depth`; the rank is filled."""
        truth, ocr = self.ranked[TRUTH, :, :depth], self.ranked[OCR, :, :depth]
        return (truth[:, :, None] == ocr[:, None, :]).any(axis=2) & (truth >= 0), truth >= 0

    def count_retrievals(self, depth: int) -> CountArray:
        """Sides × `ids`: r(d), the queries that have the article among their first results."""
        rankings = self.ranked[:, :, :depth]
        return np.array([np.bincount(top[top >= 0], minlength=len(self.ids)) for top in rankings])

    def to_query_columns(self) -> dict[str, pa.Array]:
        """The measured columns of `impact_queries`."""
        truth, _, both = self.hits
        columns = _build_hit_columns(self.hits) | {"recall": _divide_or_null(both, truth)}
        for depth in DEPTHS:
            is_retained, is_ranked = self.compare_top(depth)
            columns[f"overlap_{depth}"] = _divide_or_null(is_retained.sum(axis=1), is_ranked.sum(axis=1))
        for name, lists in zip(_SIDE_NAMES, self.lists, strict=True):
            columns |= {f"{name}_{column}": lists[column] for column in lists.column_names}
        return columns

    def to_article_table(self) -> pa.Table:
        """The retrievability of each of `ids`, at each depth and on each side."""
        counts = [side for depth in DEPTHS for side in self.count_retrievals(depth)]
        return pa.table([self.ids, *counts], ["article_id", *_TOP_COLUMNS])


def build_article_results(
    shard: Shard, queries: Queries, totals: IndexTotals, retrievability: pa.Table
) -> pa.RecordBatch:
    """A shard's `ARTICLE_RESULTS`. `retrievability` is `IndexResults.to_article_table` for all bands."""
    gains_hits = (totals.hits[:, OCR] > totals.hits[:, TRUTH]).astype(np.int64)
    hits = np.zeros((3, len(shard.ids)), np.int64)
    surplus = np.zeros((len(INDEXES), len(shard.ids)), np.int64)
    for block, matrices in shard.find_hits(queries):
        hits += [matrix.sum(axis=0) for matrix in matrices]
        surplus += gains_hits[:, block] @ matrices[OCR] - gains_hits[:, block] @ matrices[TRUTH]
    *in_bands, in_all = surplus * shard.build_index_masks()
    tops = retrievability.take(pc.index_in(shard.ids, retrievability["article_id"].combine_chunks()))
    columns = (
        {"article_id": shard.ids, "band": shard.bands, "group": assign_groups(shard.ids)}
        | _build_hit_columns(hits)
        | {"surplus_in_band": sum(in_bands), "surplus_in_all": in_all}
        | {name: tops[name].fill_null(0).combine_chunks() for name in _TOP_COLUMNS}
    )
    return pa.record_batch(columns).cast(ARTICLE_RESULTS)


def assign_groups(ids: pa.Array) -> CountArray:
    return (
        np.array([zlib.crc32(article_id.encode()) for article_id in ids.to_pylist()], np.int64) % GROUP_COUNT
    )


def _build_hit_columns(hits: CountArray) -> dict[str, pa.Array]:
    truth, ocr, both = hits
    return dict(zip(_HIT_COLUMNS, map(pa.array, (truth, ocr, truth - both, ocr - both)), strict=True))


def _divide_or_null(numerators: CountArray, denominators: CountArray) -> pa.Array:
    return pa.array(numerators / np.maximum(denominators, 1), mask=denominators == 0)
