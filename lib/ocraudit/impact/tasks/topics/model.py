"""Fitting gensim's LDA to term counts, and the quantities that are derived from a fit."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from gensim.models import LdaModel
from gensim.utils import FakeDict
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import digamma, gammaln
from threadpoolctl import threadpool_limits

from ocraudit.impact.common.measures import FloatArray

type IntegerArray = NDArray[np.integer]

MIN_TERM_COUNT = 5
NO_TOPIC = -1

_MAX_CHUNK_SIZE = 2_000


class BagOfWords(NamedTuple):
    """One side of a band: its sorted terms, and the arrays of a CSR matrix of articles × terms."""

    terms: NDArray[np.str_]
    starts: IntegerArray
    columns: IntegerArray
    occurrences: IntegerArray

    @property
    def counts(self) -> sparse.csr_array:
        shape = len(self.starts) - 1, len(self.terms)
        return sparse.csr_array((self.occurrences, self.columns, self.starts), shape)


class LdaFit(NamedTuple):
    """The variational Dirichlet parameters. Both priors are gensim's default, 1 / topics."""

    topics: NDArray[np.floating]
    """λ, as topics × terms."""
    articles: NDArray[np.floating]
    """γ, as articles × topics."""


def fit_lda(bag: BagOfWords, topic_count: int, passes: int, seed: int) -> LdaFit:
    documents = _GensimCorpus(bag)
    # gensim scales each chunk up to the corpus's size, so a small last chunk would dominate the topics.
    chunk_size = math.ceil(len(documents) / math.ceil(len(documents) / _MAX_CHUNK_SIZE))
    with threadpool_limits(1):
        model = LdaModel(
            documents,
            topic_count,
            FakeDict(len(bag.terms)),
            chunksize=chunk_size,
            passes=passes,
            eval_every=None,
            random_state=seed,
        )
        gamma, _ = model.inference(documents)
    return LdaFit(model.state.get_lambda(), gamma)


class _GensimCorpus:
    """A `BagOfWords` as a gensim corpus, converted one article at a time."""

    def __init__(self, bag: BagOfWords) -> None:
        self._bag = bag

    def __len__(self) -> int:
        return len(self._bag.starts) - 1

    def __iter__(self) -> Iterator[list[tuple[int, int]]]:
        _, starts, columns, occurrences = self._bag
        for start, end in pairwise(starts):
            yield list(zip(columns[start:end].tolist(), occurrences[start:end].tolist(), strict=True))


class Posterior:
    """A fit with its training `counts`, and each column's index in the vocabulary of both sides."""

    def __init__(self, counts: sparse.csr_array, fitted: LdaFit, terms: IntegerArray) -> None:
        self.counts, self.terms = counts, terms
        self.weights, self._articles = (np.asarray(array, float) for array in fitted)
        self.prior = 1 / len(self.weights)
        self._beta, self._theta = (
            np.exp(_compute_expected_log(self.weights)),
            np.exp(_compute_expected_log(self._articles)),
        )
        rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
        self._likelihood = np.zeros(counts.nnz)
        for theta, beta in zip(self._theta.T, self._beta, strict=True):
            self._likelihood += theta[rows] * beta[counts.indices]

    @property
    def clusters(self) -> IntegerArray:
        """Each article's most probable topic."""
        return np.where(np.diff(self.counts.indptr) > 0, self._articles.argmax(1), NO_TOPIC)

    @property
    def perplexity(self) -> float:
        """e to the minus variational bound per word (Blei et al. 2003). Lower is better.

        The bound is gensim's `log_perplexity`, where higher is better, without its Python call for every word.
        """
        divergence = _compute_prior_divergence(self._articles, self.prior) + _compute_prior_divergence(
            self.weights, self.prior
        )
        bound = self.counts.data @ np.log(self._likelihood) - divergence
        return float(np.exp(-bound / self.counts.sum())) if self.counts.nnz else math.nan

    def select_articles(self, mask: NDArray[np.bool_]) -> Self:
        """The fit re-estimated from the articles in `mask`, with each word's topic responsibilities unchanged.

        Terms that occur under 5 times in these articles are dropped, unless fewer than two terms would remain.
        """
        counts = self.counts
        is_frequent = counts[mask].sum(0) >= MIN_TERM_COUNT
        if np.count_nonzero(is_frequent) < 2:
            is_frequent[:] = True
        ratios = counts.data / self._likelihood
        scaled = sparse.csr_array((ratios, counts.indices, counts.indptr), counts.shape)
        scaled, theta, beta = scaled[mask][:, is_frequent], self._theta[mask], self._beta[:, is_frequent]
        fitted = LdaFit(self.prior + beta * (scaled.T @ theta).T, self.prior + theta * (scaled @ beta.T))
        return type(self)(counts[mask][:, is_frequent], fitted, self.terms[is_frequent])


def _compute_expected_log(dirichlets: FloatArray) -> FloatArray:
    return digamma(dirichlets) - digamma(dirichlets.sum(1, keepdims=True))


def _compute_prior_divergence(dirichlets: FloatArray, prior: float) -> float:
    """The Kullback-Leibler divergence of each row's Dirichlet from the symmetric prior, summed."""
    terms = (dirichlets - prior) * _compute_expected_log(dirichlets) - gammaln(dirichlets) + gammaln(prior)
    return terms.sum() + (gammaln(dirichlets.sum(1)) - gammaln(prior * dirichlets.shape[1])).sum()
