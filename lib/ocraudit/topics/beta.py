"""TOT's densities over time: one Beta for each topic (Wang and McCallum 2006)."""

import math

import numpy as np
from numpy.random import Generator
from scipy.special import betaln

from ocraudit.core.jit import compile_kernel
from ocraudit.topics.arrays import CountMatrix, Float32Array, FloatArray

# The minimum of a + b. A topic with tokens only at the two ends of the range would give 0.
_MIN_CONCENTRATION = 0.01


class BetaDensities:
    """p_k(t) ∝ t^(a_k − 1) (1 − t)^(b_k − 1), with a standard deviation of at least `margin`.

    Wang and McCallum print the two exponents swapped, which mirrors time.
    """

    def __init__(self, n_topics: int, margin: float) -> None:
        self.margin = margin
        self.a, self.b = np.ones(n_topics), np.ones(n_topics)

    def update_parameters(
        self, counts: CountMatrix, scaled_times: FloatArray, time_weights: FloatArray, rng: Generator
    ) -> None:
        """Fit each Beta to its topic's tokens by the method of moments. A topic without tokens is uniform."""
        weight, first_moment, second_moment = _sum_moments(counts, scaled_times, time_weights)
        has_tokens = weight > 0
        mean = first_moment[has_tokens] / weight[has_tokens]
        variance = np.maximum(second_moment[has_tokens] / weight[has_tokens] - mean**2, self.margin**2)
        concentration = np.maximum(mean * (1 - mean) / variance - 1, _MIN_CONCENTRATION)
        self.a, self.b = np.ones_like(self.a), np.ones_like(self.b)
        self.a[has_tokens], self.b[has_tokens] = mean * concentration, (1 - mean) * concentration

    def compute_log_densities(self, scaled_times: FloatArray) -> Float32Array:
        """log p_k(t), as times × topics."""
        return _evaluate_log_pdf(scaled_times, self.a, self.b, betaln(self.a, self.b))

    def compute_means(self) -> FloatArray:
        """E_k[t] for each topic."""
        return self.a / (self.a + self.b)

    def draw_times(self, size: int, rng: Generator) -> FloatArray:
        """`size` scaled times from each density, as topics × size."""
        return rng.beta(self.a[:, None], self.b[:, None], (len(self.a), size))


@compile_kernel
def _sum_moments(counts: CountMatrix, scaled_times: FloatArray, time_weights: FloatArray) -> FloatArray:
    moments = np.zeros((3, counts.shape[1]))
    for document in range(len(counts)):
        term = time_weights[document]
        for order in range(3):
            for topic in range(counts.shape[1]):
                moments[order, topic] += counts[document, topic] * term
            term *= scaled_times[document]
    return moments


@compile_kernel
def _evaluate_log_pdf(times: FloatArray, a: FloatArray, b: FloatArray, log_norms: FloatArray) -> Float32Array:
    logs = np.empty((len(times), len(a)), np.float32)
    a_exponents, b_exponents = a - 1, b - 1
    for index, time in enumerate(times):
        log_t, log_complement = math.log(time), math.log(1 - time)
        for k in range(len(a)):
            logs[index, k] = a_exponents[k] * log_t + b_exponents[k] * log_complement - log_norms[k]
    return logs
