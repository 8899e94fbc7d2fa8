"""A shard: the postings of some articles, on both sides, for the queries' terms alone.

Articles are split among shards, not terms, so a very frequent term does not skew the tasks' load.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from ocraudit.core.terms import concatenate_terms
from ocraudit.impact.common.measures import SINGLE_BANDS, Bands
from ocraudit.impact.tasks.retrieval.queries import Queries
from ocraudit.quality.bands import BANDS

INDEXES: tuple[Bands, ...] = (*SINGLE_BANDS, BANDS)
"""Each band is searched as a collection of its own, and so are all together."""

TRUTH, OCR = SIDES = (0, 1)
MAX_ARTICLES = 1 << 14

type CountArray = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Shard:
    """Its articles are sorted by id, so that their position breaks ties."""

    ids: pa.Array
    bands: NDArray[np.int32]
    lengths: CountArray
    """Sides × articles, in terms."""
    postings: tuple[sparse.csr_array, ...]
    """For each side, keys × articles."""

    @classmethod
    def build_shards(cls, articles: pa.RecordBatch, queries: Queries) -> Iterator[Self]:
        """Index rows with `article_id`, `band`, `text` and `truth`."""
        for start in range(0, len(articles), MAX_ARTICLES):
            rows = articles.slice(start, MAX_ARTICLES).sort_by("article_id")
            lengths, postings = [], []
            for column in ("truth", "text"):
                stream, article_indices = concatenate_terms(rows[column].to_pylist())
                lengths.append(np.bincount(article_indices, minlength=len(rows)))
                postings.append(queries.build_postings(stream, article_indices, len(rows)))
            yield cls(rows["article_id"], rows["band"].to_numpy(), np.array(lengths), tuple(postings))

    def build_index_masks(self) -> NDArray[np.bool_]:
        """Indexes × articles: whether the index contains the article."""
        return np.array([np.isin(self.bands, bands) for bands in INDEXES])

    def find_hits(self, queries: Queries) -> Iterator[tuple[slice, tuple[sparse.csr_array, ...]]]:
        """For each block of queries, which articles match: in the truth, in the OCR, and in both."""
        for block in queries.iterate_blocks():
            truth, ocr = (match_queries(queries, block, postings) for postings in self.postings)
            yield block, (truth, ocr, truth.multiply(ocr))


def match_queries(queries: Queries, block: slice, postings: sparse.csr_array) -> sparse.csr_array:
    """Queries × articles: 1 where the article is a hit."""
    clauses = queries.clauses[block]
    keys = np.unique(clauses.indices)
    clause_counts = _to_binary(clauses[:, keys]) @ _to_binary(postings[keys])
    if queries.match == "all":
        required_counts = np.repeat(np.diff(clauses.indptr), np.diff(clause_counts.indptr))
        clause_counts.data[clause_counts.data < required_counts] = 0
        clause_counts.eliminate_zeros()
    return _to_binary(clause_counts)


def _to_binary(matrix: sparse.csr_array) -> sparse.csr_array:
    return sparse.csr_array((np.ones(matrix.nnz, np.int32), matrix.indices, matrix.indptr), matrix.shape)


class IndexTotals(NamedTuple):
    """Statistics that are summed over shards. The first axis of each is the index."""

    articles: CountArray
    lengths: CountArray
    """By side: the terms in all articles."""
    frequencies: CountArray
    """By side and key: the articles that hold it."""
    hits: CountArray
    """For the truth, the OCR and both, by query: the articles that match."""

    @classmethod
    def from_shard(cls, shard: Shard, queries: Queries) -> IndexTotals:
        masks = shard.build_index_masks().astype(np.int64)
        hits = np.zeros((len(INDEXES), 3, len(queries)), np.int64)
        for block, matrices in shard.find_hits(queries):
            hits[:, :, block] = np.stack([masks @ matrix.T for matrix in matrices], axis=1)
        frequencies = np.stack([masks @ _to_binary(postings).T for postings in shard.postings], axis=1)
        return cls(masks.sum(axis=1), masks @ shard.lengths.T, frequencies, hits)

    @classmethod
    def merge_totals(cls, shard_totals: Iterable[IndexTotals]) -> IndexTotals:
        return reduce(lambda total, addend: cls(*map(np.add, total, addend, strict=False)), shard_totals)
