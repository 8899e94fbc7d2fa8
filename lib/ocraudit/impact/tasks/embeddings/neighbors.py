"""The overlap of each word's nearest neighbours in two models."""

from collections import Counter
from collections.abc import Sequence
from itertools import batched

import numpy as np
from gensim.models import KeyedVectors
from numpy.typing import NDArray
from sklearn.preprocessing import normalize

from ocraudit.impact.common.measures import FloatArray
from ocraudit.impact.tasks.embeddings.model import Sentences

QUERY_WORD_COUNT = 1_000

_BATCH_SIZE = 100


def select_query_words(sentences: Sentences, model: KeyedVectors) -> list[str]:
    """The 1,000 most frequent words of `sentences` that `model` has. Ties are sorted alphabetically."""
    counts = Counter(word for sentence in sentences for word in sentence)
    words = sorted(filter(model.has_index_for, counts), key=lambda word: (-counts[word], word))
    return words[:QUERY_WORD_COUNT]


def compute_jaccard(
    reference: KeyedVectors, other: KeyedVectors, queries: Sequence[str], ks: Sequence[int]
) -> FloatArray:
    """For each k, the mean over the queries of |A ∩ B| / |A ∪ B|, for their k nearest neighbours by cosine.

    A query that the other model lacks scores 0. Each k must be less than both vocabularies' sizes.
    """
    sizes, max_k = np.array(ks), max(ks)
    unit_vectors = normalize(reference.vectors), normalize(other.vectors)
    to_reference = np.array([reference.key_to_index.get(word, len(reference)) for word in other.index_to_key])
    total = np.zeros(len(ks))
    for batch in batched(filter(other.has_index_for, queries), _BATCH_SIZE, strict=False):
        reference_top, other_top = (
            _find_neighbors(vectors, [model.key_to_index[word] for word in batch], max_k)
            for vectors, model in zip(unit_vectors, (reference, other), strict=True)
        )
        ranks = np.full((len(reference_top), len(reference) + 1), max_k, np.int32)
        np.put_along_axis(ranks, reference_top, np.arange(max_k), 1)
        # A word is in both top-k lists once k exceeds the larger of its two ranks.
        max_ranks = np.maximum(np.take_along_axis(ranks, to_reference[other_top], 1), np.arange(max_k))
        shared = np.column_stack([(max_ranks[:, :k] < k).sum(1) for k in ks])
        total += (shared / (2 * sizes - shared)).sum(0)
    return total / len(queries) if queries else np.full(len(ks), np.nan)


def _find_neighbors(unit_vectors: NDArray[np.float32], rows: Sequence[int], count: int) -> NDArray[np.intp]:
    distances = -(unit_vectors[rows] @ unit_vectors.T)
    distances[np.arange(len(rows)), rows] = np.inf
    nearest = np.argpartition(distances, count - 1)[:, :count]
    return np.take_along_axis(nearest, np.argsort(np.take_along_axis(distances, nearest, 1)), 1)
