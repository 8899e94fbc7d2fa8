"""Time as a linear function of a document's topic shares: PostHoc and sLDA (Blei and McAuliffe 2007)."""

import numpy as np
from numpy.random import Generator
from scipy.linalg import cho_factor, cho_solve

from ocraudit.core.jit import compile_kernel
from ocraudit.topics.arrays import CountMatrix, FloatArray, IntArray
from ocraudit.topics.gibbs import SupervisionFactor

# Both apply to standardized times. Without the minimum, a perfect fit would stop the sampler from mixing.
_RIDGE_PENALTY = 1.0
_MIN_VARIANCE = 0.01


class TimeRegression:
    """Ridge regression of standardized time on z̄. The shares sum to 1, so there is no intercept."""

    def __init__(self, n_topics: int, scaled_times: FloatArray) -> None:
        self.mean = float(scaled_times.mean())
        self.std = float(scaled_times.std()) or 1.0
        self.slopes = np.zeros(n_topics)
        self.variance = 1.0

    def update_parameters(
        self, counts: CountMatrix, lengths: IntArray, scaled_times: FloatArray, rng: Generator
    ) -> None:
        """Set η and σ² from the topic counts of the documents that have words."""
        n_topics = len(self.slopes)
        products = _compute_gram_matrix(counts, lengths, self._standardize_times(scaled_times), n_topics)
        gram, moments, target_squares = products[:-1, :-1], products[-1, :-1], products[-1, -1]
        self.slopes = cho_solve(cho_factor(gram + _RIDGE_PENALTY * np.eye(n_topics), lower=True), moments)
        squared_error = target_squares - self.slopes @ (moments + _RIDGE_PENALTY * self.slopes)
        self.variance = max(float(squared_error) / int(np.count_nonzero(lengths)), _MIN_VARIANCE)

    def build_supervision(self, lengths: IntArray, scaled_times: FloatArray) -> SupervisionFactor:
        targets = self._standardize_times(scaled_times)
        return SupervisionFactor(slopes=self.slopes.copy(), targets=targets, variance=self.variance)

    def predict(self, counts: FloatArray) -> FloatArray:
        """Each document's scaled time, from its topic `counts`."""
        return self.mean + self.std * (counts @ self.slopes) / np.maximum(counts.sum(axis=1), 1)

    def _standardize_times(self, scaled_times: FloatArray) -> FloatArray:
        return (scaled_times - self.mean) / self.std


@compile_kernel
def _compute_gram_matrix(
    counts: CountMatrix, lengths: IntArray, targets: FloatArray, n_topics: int
) -> FloatArray:
    """The lower triangle of XᵀX, where a row of X is z̄ and then the target.

    A document uses few topics, so this is much less work than a dense product.
    """
    products = np.zeros((n_topics + 1, n_topics + 1))
    columns, values = np.empty(n_topics + 1, np.uint64), np.empty(n_topics + 1)
    for document in range(len(counts)):
        if not lengths[document]:
            continue
        used_count, token_share = 0, 1 / lengths[document]
        for topic in range(n_topics):
            columns[used_count] = topic
            used_count += counts[document, topic] > 0
        for entry in range(used_count):
            values[entry] = counts[document, columns[entry]] * token_share
        columns[used_count], values[used_count] = n_topics, targets[document]
        for entry in range(used_count + 1):
            for other in range(entry + 1):
                products[columns[entry], columns[other]] += values[entry] * values[other]
    return products
