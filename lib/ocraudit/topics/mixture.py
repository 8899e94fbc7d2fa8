"""TONPT's densities over time: a Dirichlet-process mixture of normals for each topic.

The sampler is blocked Gibbs on a truncated stick-breaking prior (Ishwaran and James 2001).
"""

import numpy as np
from numpy.random import Generator

from ocraudit.core.jit import compile_kernel
from ocraudit.topics import simd
from ocraudit.topics.arrays import CountMatrix, Float32Array, FloatArray
from ocraudit.topics.simd import WIDTH

# One SIMD vector, so that a token's component is drawn in a few instructions.
N_COMPONENTS = WIDTH
CONCENTRATION = 1.0
# Normal-inverse-gamma, for times in (0, 1): a standard deviation near 0.05, and a diffuse center.
PRIOR_MEAN, PRIOR_COUNT, PRIOR_SHAPE, PRIOR_SCALE = 0.5, 0.01, 2.0, 0.002


class MixtureDensities:
    """p_k(t) = Σ_l weights_kl Normal(t; centers_kl, variances_kl), with no variance below `margin`²."""

    def __init__(self, n_topics: int, margin: float) -> None:
        self.margin = margin
        shape = n_topics, N_COMPONENTS
        self.weights = np.full(shape, 1 / N_COMPONENTS)
        self.centers = np.tile((np.arange(N_COMPONENTS) + 0.5) / N_COMPONENTS, (n_topics, 1))
        self.variances = np.full(shape, max(1 / N_COMPONENTS, margin) ** 2)

    def update_parameters(
        self, counts: CountMatrix, scaled_times: FloatArray, time_weights: FloatArray, rng: Generator
    ) -> None:
        """Draw each token's component, and then the weights, variances and centers from their posteriors."""
        seed = int(rng.integers(2**62))
        moments = _draw_components(counts, scaled_times, time_weights, self._pack_terms(), seed)
        sizes, first_moment, second_moment = np.moveaxis(moments, -1, 0)

        tail_sizes = np.cumsum(sizes[:, ::-1], axis=1)[:, ::-1] - sizes
        stick_fractions = rng.beta(1 + sizes, CONCENTRATION + tail_sizes)
        stick_fractions[:, -1] = 1
        self.weights = stick_fractions.copy()
        self.weights[:, 1:] *= np.cumprod(1 - stick_fractions[:, :-1], axis=1)

        pseudocount = PRIOR_COUNT + sizes
        mean = (PRIOR_COUNT * PRIOR_MEAN + first_moment) / pseudocount
        scale = PRIOR_SCALE + (second_moment + PRIOR_COUNT * PRIOR_MEAN**2 - pseudocount * mean**2) / 2
        self.variances = np.maximum(scale / rng.standard_gamma(PRIOR_SHAPE + sizes / 2), self.margin**2)
        self.centers = mean + np.sqrt(self.variances / pseudocount) * rng.standard_normal(mean.shape)

    def compute_log_densities(self, scaled_times: FloatArray) -> Float32Array:
        """log p_k(t), as times × topics, with padding columns after the last topic."""
        n_topics = len(self.weights)
        by_topic = np.zeros((3, N_COMPONENTS, simd.pad_to_width(n_topics)), np.float32)
        by_topic[:, :, :n_topics] = self._pack_terms().transpose(0, 2, 1)
        densities = _compute_densities(scaled_times, by_topic)
        return np.log(densities, out=densities)

    def compute_means(self) -> FloatArray:
        """E_k[t] for each topic."""
        return (self.weights * self.centers).sum(axis=1)

    def draw_times(self, size: int, rng: Generator) -> FloatArray:
        """`size` scaled times from each density, as topics × size."""
        components = np.array([rng.choice(N_COMPONENTS, size, p=weights) for weights in self.weights])
        topics = np.arange(len(components))[:, None]
        return rng.normal(self.centers[topics, components], np.sqrt(self.variances[topics, components]))

    def _pack_terms(self) -> Float32Array:
        """Weighted components as exp(log_peak − (t − center)² / (2 variance)): 3 × topics × components."""
        weights = np.maximum(self.weights, np.finfo(float).tiny)
        log_peaks = np.log(weights) - np.log(2 * np.pi * self.variances) / 2
        return np.array([log_peaks, 0.5 / self.variances, self.centers], np.float32)


@compile_kernel
def _evaluate_normals(terms: Float32Array, start: int, stride: int, time: float) -> object:
    distance = simd.broadcast_scalar(time) - simd.load_floats(terms, start + 2 * stride)
    log_peaks, half_precisions = simd.load_floats(terms, start), simd.load_floats(terms, start + stride)
    return simd.compute_exp(log_peaks - half_precisions * distance * distance)


@compile_kernel
def _compute_densities(scaled_times: FloatArray, terms: Float32Array) -> Float32Array:
    width = terms.shape[2]
    densities = np.empty((len(scaled_times), width), np.float32)
    for index in range(len(scaled_times)):
        for first_topic in range(0, width, WIDTH):
            total = simd.broadcast_scalar(0)
            for start in range(first_topic, N_COMPONENTS * width, width):
                total = total + _evaluate_normals(terms, start, N_COMPONENTS * width, scaled_times[index])
            simd.store_floats(densities, index * width + first_topic, total)
    return densities


@compile_kernel
def _draw_components(
    counts: CountMatrix, scaled_times: FloatArray, time_weights: FloatArray, terms: Float32Array, counter: int
) -> FloatArray:
    """Σ 1, Σ t and Σ t² over the tokens that draw each component: topics × components × 3."""
    n_topics = terms.shape[1]
    moments = np.zeros((n_topics, N_COMPONENTS, 3))
    used_topics = np.empty(n_topics, np.int64)
    for document in range(len(counts)):
        time, weight = scaled_times[document], time_weights[document]
        used_count = 0
        for topic in range(n_topics):
            used_topics[used_count] = topic
            used_count += counts[document, topic] > 0
        for entry in range(used_count):
            topic = used_topics[entry]
            densities = _evaluate_normals(terms, topic * N_COMPONENTS, n_topics * N_COMPONENTS, time)
            prefix_sums = simd.compute_prefix_sums(densities)
            cdf = prefix_sums / simd.broadcast_scalar(simd.get_last_lane(prefix_sums))
            for _ in range(counts[document, topic]):
                counter += 1
                uniform = simd.broadcast_scalar(simd.draw_uniform(counter))
                component = np.uint64(simd.count_at_most(cdf, uniform))
                moments[topic, component, 0] += weight
                moments[topic, component, 1] += weight * time
                moments[topic, component, 2] += weight * time * time
    return moments
