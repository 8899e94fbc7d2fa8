"""Lucene's BM25, in two steps: each shard's best results under the whole index's statistics, then a merge.

A term adds idf · tf / (tf + k1 · (1 − b + b · length / mean length)), once for each time that the query holds
it, with idf = ln(1 + (articles − df + 0.5) / (df + 0.5)). A phrase counts as one term with its terms' summed idf.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy import sparse

from ocraudit.impact.tasks.retrieval.queries import Queries
from ocraudit.impact.tasks.retrieval.settings import DEPTHS, RetrievalOptions
from ocraudit.impact.tasks.retrieval.shards import SIDES, CountArray, IndexTotals, Shard, match_queries

RANKINGS = pa.schema(
    dict.fromkeys(("index", "side", "query"), pa.int32())
    | {"top": pa.list_(pa.string()), "scores": pa.list_(pa.float32())}
)
"""A query's top results, by descending score and then by id. A query without hits has no row."""


def rank_shard(
    shard: Shard, queries: Queries, totals: IndexTotals, options: RetrievalOptions
) -> Iterator[pa.RecordBatch]:
    """The shard's `RANKINGS`."""
    for index, mask in enumerate(shard.build_index_masks()):
        ids = shard.ids.filter(mask)
        for side in SIDES:
            postings = shard.postings[side][:, mask]
            if not postings.nnz:
                continue
            mean_length = totals.lengths[index, side] / totals.articles[index]
            saturated = _saturate_frequencies(postings, shard.lengths[side, mask] / mean_length, options)
            weights = _compute_query_weights(queries, totals.frequencies[index, side], totals.articles[index])
            for block in queries.iterate_blocks():
                scores = weights[block] @ saturated
                if queries.match == "all":
                    scores = scores.multiply(match_queries(queries, block, postings))
                rows, articles, top_scores = _select_top_results(scores)
                query_indices = rows.astype(np.int32) + block.start
                yield _build_rankings(index, side, query_indices, ids.take(articles), pa.array(top_scores))


def merge_rankings(rankings: pa.Table) -> pa.Table:
    """The `RANKINGS` of one index and side, from those of its shards."""
    top, scores = (rankings[name].combine_chunks() for name in ("top", "scores"))
    query = rankings["query"].take(pc.list_parent_indices(top))
    results = pa.table({"query": query, "score": scores.flatten(), "id": top.flatten()})
    order = pc.sort_indices(results, [("query", "ascending"), ("score", "descending"), ("id", "ascending")])
    top_indices = order.take(_find_top_indices(np.bincount(query.to_numpy())))
    query, score, ids = (column.combine_chunks() for column in results.take(top_indices).columns)
    index, side = (rankings[name][0].as_py() for name in ("index", "side"))
    return pa.table(_build_rankings(index, side, query.to_numpy(), ids, score))


def _saturate_frequencies(
    postings: sparse.csr_array, relative_lengths: NDArray[np.float64], options: RetrievalOptions
) -> sparse.csr_array:
    norms = options.k1 * (1 - options.b + options.b * relative_lengths)
    values = postings.data / (postings.data + norms[postings.indices])
    return sparse.csr_array((values, postings.indices, postings.indptr), postings.shape)


def _compute_query_weights(queries: Queries, frequencies: CountArray, article_count: int) -> sparse.csr_array:
    idf = np.log1p((article_count - frequencies + 0.5) / (frequencies + 0.5))
    scale = (queries.words @ idf)[:, None] if queries.match == "phrase" else idf
    return queries.clauses.multiply(scale).tocsr()


def _select_top_results(
    scores: sparse.csr_array,
) -> tuple[NDArray[np.uint16], NDArray[np.uint16], NDArray[np.float32]]:
    """The row, column and score of each row's top results. Scores are single precision, as in Lucene."""
    # Positive floats order as their bits do, so one sort of integers ranks by row, falling score and column.
    # That is many times faster than sorting by three keys. A block's rows and a shard's columns fit 16 bits.
    sizes = np.diff(scores.indptr)
    packed = np.empty(scores.nnz, [("column", "<u2"), ("cost", "<u4"), ("row", "<u2")])
    packed["row"] = np.repeat(np.arange(len(sizes), dtype=np.uint16), sizes)
    packed["cost"] = ~scores.data.astype(np.float32).view(np.uint32)
    packed["column"] = scores.indices
    top = np.sort(packed.view("<u8"))[_find_top_indices(sizes)].view(packed.dtype)
    return top["row"], top["column"].copy(), (~top["cost"]).view(np.float32)


def _find_top_indices(sizes: NDArray[np.integer]) -> NDArray[np.int64]:
    """The indices of the first `DEPTHS[-1]` items of each of the consecutive runs with lengths `sizes`."""
    ranks = np.arange(DEPTHS[-1])
    return ((np.cumsum(sizes) - sizes)[:, None] + ranks)[ranks < sizes[:, None]]


def _build_rankings(
    index: int, side: int, queries: NDArray[np.integer], ids: pa.Array, scores: pa.Array
) -> pa.RecordBatch:
    distinct, starts = np.unique(queries, return_index=True)
    offsets = pa.array(np.append(starts, len(queries)), pa.int32())
    lists = [pa.ListArray.from_arrays(offsets, values) for values in (ids, scores)]
    keys = [np.full(len(distinct), index), np.full(len(distinct), side), distinct]
    return pa.record_batch([*keys, *lists], RANKINGS.names).cast(RANKINGS)
