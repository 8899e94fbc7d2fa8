"""Choosing a vocabulary from training documents (Walker, Ringger and Seppi 2013, sections 5.2 and 6).

A selector maps a corpus, and `n` if it takes one, to a mask over the corpus's vocabulary. Ties go to the
word that comes first in the vocabulary.
"""

import re
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import rel_entr

from ocraudit.topics.arrays import FloatArray
from ocraudit.topics.corpus import Corpus
from ocraudit.topics.errors import DataError, ParameterError

type Mask = NDArray[np.bool_]
type Selector = Callable[[Corpus], Mask]

_TIME_BINS = 10


def select_all_words(corpus: Corpus) -> Mask:
    """All words, even those that only test documents hold."""
    return np.ones(len(corpus.vocabulary), bool)


def select_by_frequency(corpus: Corpus, n: int) -> Mask:
    """Words that occur more than `n` times."""
    return corpus.count_frequencies() > n


def select_by_proportion(corpus: Corpus) -> Mask:
    """Words in at least 1% and at most 50% of the documents."""
    frequencies = np.diff(corpus.to_matrix().indptr).astype(np.int64)
    return (100 * frequencies >= len(corpus)) & (2 * frequencies <= len(corpus))


def select_by_term_contribution(corpus: Corpus, n: int) -> Mask:
    """The `n` words that add most to the similarity of documents: (Σf)² − Σf², where f is tf-idf."""
    weights = _compute_tf_idf(corpus)
    return _select_top_scores(weights.sum(axis=0) ** 2 - weights.power(2).sum(axis=0), corpus, n)


def select_top_per_document(corpus: Corpus, n: int) -> Mask:
    """Words that are among the `n` highest by tf-idf in some document."""
    weights = _compute_tf_idf(corpus).tocsr()
    sizes = np.diff(weights.indptr)
    row_starts, sizes = weights.indptr[:-1][sizes > 0], sizes[sizes > 0]
    mask = np.zeros(len(corpus.vocabulary), bool)
    # For the small n in use, n passes that each take every document's maximum are much faster than a sort.
    for _ in range(min(n, sizes.max(initial=0))):
        row_maxima = np.maximum.reduceat(weights.data, row_starts)
        maxima = np.flatnonzero(weights.data == np.repeat(row_maxima, sizes))
        selected = maxima[np.searchsorted(maxima, row_starts)]
        mask[weights.indices[selected]] = True
        weights.data[selected] = -1
    return mask


def select_by_mutual_information(corpus: Corpus, n: int) -> Mask:
    """The `n` words whose presence has the most mutual information with the decile of a document's time.

    Unlike equal-width bins, deciles do not put most of a skewed corpus in one bin.
    """
    if corpus.times is None:
        raise DataError("the selector mi needs a corpus with times")
    ranks = np.searchsorted(np.sort(corpus.times), corpus.times)
    in_bin = np.eye(_TIME_BINS)[ranks * _TIME_BINS // len(corpus)]
    sizes = in_bin.sum(axis=0)
    present = corpus.to_matrix().sign().T @ in_bin
    information = sum(
        rel_entr(cells, cells.sum(axis=1, keepdims=True) * sizes / len(corpus)).sum(axis=1)
        for cells in (present, sizes - present)
    )
    return _select_top_scores(np.asarray(information), corpus, n)


_PLAIN_SELECTORS: dict[str, Selector] = {"none": select_all_words, "proportion": select_by_proportion}
_SELECTORS_WITH_N = {
    "tfcf": select_by_frequency,
    "tc": select_by_term_contribution,
    "tnpd": select_top_per_document,
    "mi": select_by_mutual_information,
}


def parse_selector(name: str) -> Selector:
    """The selector called `name`, such as "none" or "tc.10000"."""
    if name in _PLAIN_SELECTORS:
        return _PLAIN_SELECTORS[name]
    match = re.fullmatch(r"([a-z]+)\.([1-9][0-9]{0,8})", name)
    if not match or match[1] not in _SELECTORS_WITH_N:
        names = ", ".join([*_PLAIN_SELECTORS, *(f"{prefix}.N" for prefix in _SELECTORS_WITH_N)])
        raise ParameterError(f"unknown selector '{name}'; use one of {names}, where N is 1 or more")
    return partial(_SELECTORS_WITH_N[match[1]], n=int(match[2]))


def select_words(name: str, train: Corpus) -> Mask:
    """The words that selector `name` keeps. Ties go to the word that comes first in the training documents.

    The vocabulary's own order depends on the test documents, so using it would leak them into training.
    """
    first_token = np.full(len(train.vocabulary), train.tokens)
    np.minimum.at(first_token, train.words, np.arange(train.tokens))
    order = np.argsort(first_token, kind="stable")
    return parse_selector(name)(train.reindex_words(train.vocabulary.take(order)))[np.argsort(order)]


def _compute_tf_idf(corpus: Corpus) -> sparse.csc_array:
    """f = tf · ln(D / df), as documents × words."""
    weights = corpus.to_matrix()
    frequencies = np.diff(weights.indptr)
    weights.data = weights.data * np.repeat(np.log(len(corpus) / np.maximum(frequencies, 1)), frequencies)
    return weights


def _select_top_scores(scores: FloatArray, corpus: Corpus, n: int) -> Mask:
    word_ids = np.flatnonzero(corpus.count_frequencies())
    mask = np.zeros(len(scores), bool)
    mask[word_ids[np.argsort(-scores[word_ids], kind="stable")[:n]]] = True
    return mask
