"""Statistics of a model's counts: top words, time profiles and held-out perplexity."""

import math
from itertools import pairwise

import numpy as np
import pyarrow as pa
from scipy import sparse

from ocraudit.topics.arrays import CountMatrix, FloatArray
from ocraudit.topics.corpus import Corpus
from ocraudit.topics.counts import WordTopicCounts

_CHUNK_TOKENS = 2**12


def list_top_words(word_counts: sparse.csr_array, vocabulary: pa.Array, n: int) -> list[list[str]]:
    """The `n` most frequent words of each column of `word_counts`. Ties go to the lower word id."""
    by_topic = word_counts.tocsc()
    ranked = (
        by_topic.indices[begin:end][np.argsort(-by_topic.data[begin:end], kind="stable")[:n]]
        for begin, end in pairwise(by_topic.indptr)
    )
    return [vocabulary.take(words).to_pylist() for words in ranked]


def compute_time_profile(
    counts: CountMatrix, times: FloatArray, bins: int, start: float, end: float
) -> FloatArray:
    """Each topic's share of the tokens in equal-width bins, as topics × bins. Outliers go to the end bins."""
    # A time on an edge belongs to the later bin, even after a rounding error.
    bin_indices = np.clip((times - start) / ((end - start) or 1) * bins + 1e-9, 0, bins - 1).astype(np.int64)
    tokens = np.array([counts[bin_indices == index].sum(axis=0) for index in range(bins)]).T
    return tokens / np.maximum(tokens.sum(axis=0), 1)


def split_alternate_tokens(corpus: Corpus) -> tuple[Corpus, Corpus]:
    """Each document's tokens at even indices, and those at odd indices."""
    is_odd = (np.arange(corpus.tokens) - np.repeat(corpus.starts[:-1], corpus.lengths)) % 2 == 1
    return corpus.keep_tokens(~is_odd), corpus.keep_tokens(is_odd)


def compute_perplexity(
    held_out: Corpus, theta: FloatArray, model: WordTopicCounts, vocabulary: pa.Array
) -> float:
    """exp(−mean ln Σ_k θ_dk φ_kw) over the tokens of `held_out` (Rosen-Zvi et al. 2004).

    A word outside `vocabulary` joins it with a count of 0. Skipping such words would hide most OCR errors.
    """
    word_counts, beta = model.to_matrix(), model.beta
    known = held_out.reindex_words(vocabulary)
    unseen = np.count_nonzero(held_out.count_frequencies()) - np.count_nonzero(known.count_frequencies())
    weights = theta / (word_counts.sum(axis=0) + beta * (len(vocabulary) + unseen))
    log_likelihood = float(((held_out.lengths - known.lengths) * np.log(beta * weights.sum(axis=1))).sum())
    document_indices = known.get_document_indices()
    for begin in range(0, known.tokens, _CHUNK_TOKENS):
        documents = document_indices[begin : begin + _CHUNK_TOKENS]
        words, indices = np.unique(known.words[begin : begin + _CHUNK_TOKENS], return_inverse=True)
        smoothed = word_counts[words].toarray() + beta
        log_likelihood += np.log(np.vecdot(smoothed[indices], weights[documents])).sum()
    return math.exp(-log_likelihood / held_out.tokens)
