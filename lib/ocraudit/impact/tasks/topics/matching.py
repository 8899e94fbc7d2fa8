"""Metrics of one set of topics, and of one set against another. Each has a value per topic."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse
from scipy.optimize import linear_sum_assignment
from scipy.special import entr, rel_entr

from ocraudit.impact.common.measures import FloatArray
from ocraudit.impact.tasks.topics.model import NO_TOPIC, IntegerArray

MATCHING_WORD_COUNT = 500

_NOT_RANKED = np.iinfo(np.int32).max
_EPSILON = 1e-12


@dataclass(frozen=True)
class TopicSet:
    """A model's topics, a row each, over the terms of both sides."""

    probabilities: FloatArray
    """A term that the model lacks has the prior's probability, like one with a count of 0 in the topic."""
    top: IntegerArray
    """The model's own terms, the most probable first."""
    ranks: IntegerArray
    """Each term's index in `top`."""

    @classmethod
    def from_weights(
        cls, weights: FloatArray, prior: float, term_indices: IntegerArray, term_count: int
    ) -> Self:
        """From λ, whose columns are the `term_indices` of a vocabulary of `term_count` terms."""
        padded = np.full((len(weights), term_count), prior)
        padded[:, term_indices] = weights
        top = term_indices[np.argsort(-weights, kind="stable")]
        ranks = np.full(padded.shape, _NOT_RANKED, np.int32)
        np.put_along_axis(ranks, top, np.arange(len(term_indices)), 1)
        return cls(padded / weights.sum(1, keepdims=True), top, ranks)

    def compute_entropy(self, word_count: int) -> FloatArray:
        """−Σ p ln p over the top words, which are not scaled to sum to 1."""
        return entr(np.take_along_axis(self.probabilities, self.top[:, :word_count], 1)).sum(1)


class TopicMatching:
    """The one-to-one matching of least weight between the reference's topics and another model's.

    A pair's weight is 1 − Σ p_i(t) p_j(t), over the terms t that are in the top 500 of both.
    """

    def __init__(self, reference: TopicSet, other: TopicSet, word_count: int = MATCHING_WORD_COUNT) -> None:
        self._reference, self._other = reference, other
        shared = np.unique(reference.top[:, :word_count])
        reference_weights, other_weights = (
            topic_set.probabilities[:, shared] * (topic_set.ranks[:, shared] < word_count)
            for topic_set in (reference, other)
        )
        distances = 1 - reference_weights @ other_weights.T
        topics, self.matches = linear_sum_assignment(distances)
        self.weights: FloatArray = distances[topics, self.matches]
        self._reference_rows, self._other_rows = topics[:, None], self.matches[:, None]

    def compute_overlap(self, word_count: int) -> FloatArray:
        """The share of a topic's top words that are among its match's."""
        return (self._other.ranks[self._other_rows, self._reference.top[:, :word_count]] < word_count).mean(1)

    def compute_kl(self, word_count: int) -> FloatArray:
        """KL(match ‖ topic) in nats, over the top words of either, with both scaled to sum to 1 there."""
        reference_top = self._reference.top[:, :word_count]
        other_top = self._other.top[self.matches, :word_count]
        terms = np.hstack([reference_top, other_top])
        is_only_in_other = self._reference.ranks[self._reference_rows, other_top] >= word_count
        is_distinct = np.hstack([np.ones(reference_top.shape), is_only_in_other])
        p = self._other.probabilities[self._other_rows, terms] * is_distinct
        q = self._reference.probabilities[self._reference_rows, terms] * is_distinct
        return rel_entr(p / p.sum(1, keepdims=True), q / q.sum(1, keepdims=True)).sum(1)

    def count_agreement(
        self, reference: IntegerArray, other: IntegerArray
    ) -> tuple[IntegerArray, IntegerArray]:
        """For each topic, the number of its articles whose main topic in `other` is its match, and their total.

        An article with no terms in `reference` is excluded. One with no terms in `other` counts as a disagreement.
        """
        has_terms = reference != NO_TOPIC
        expected, actual, topic_count = reference[has_terms], other[has_terms], len(self.matches)
        agreeing = expected[self.matches[expected] == actual]
        return np.bincount(agreeing, minlength=topic_count), np.bincount(expected, minlength=topic_count)


def compute_coherence(counts: sparse.csc_array, top: IntegerArray) -> FloatArray:
    """UMass (Mimno et al. 2011) as gensim has it: the mean over pairs of top words of ln P(later | earlier).

    The probabilities are shares of articles. `top` holds each topic's columns of `counts`, in order.
    """
    later, earlier = np.tril_indices(top.shape[1], -1)
    scores = []
    for columns in top:
        present = (counts[:, columns] > 0).astype(float)
        cooccurrence = (present.T @ present).toarray() / counts.shape[0]
        joint, marginal = cooccurrence[later, earlier], cooccurrence[earlier, earlier]
        conditional = np.divide(joint + _EPSILON, marginal, out=np.ones_like(joint), where=marginal > 0)
        scores.append(np.log(conditional).mean())
    return np.array(scores)
