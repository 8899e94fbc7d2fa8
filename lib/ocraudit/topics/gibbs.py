"""The collapsed Gibbs sweep that all four models share (Walker, Ringger and Seppi 2013, section 3).

    p(z = k) ∝ (n_dk + α) · (n_kw + β) / (n_k + Vβ) · g_dk

The counts exclude the token being drawn. The models differ only in g, the supervision by the document's time.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel
from ocraudit.topics import simd
from ocraudit.topics.arrays import Float32Array, FloatArray
from ocraudit.topics.counts import UNASSIGNED, TopicAssignments, WordTopicCounts
from ocraudit.topics.simd import WIDTH

# In tokens.
_PREFETCH_DISTANCE = 4


class SupervisionFactor(NamedTuple):
    """The factor g. The default is 1, which is plain LDA.

    With `log_densities` (a row per document), g_dk = exp(time_weights_d · log_densities_dk): TOT and TONPT.
    With `slopes` (η), g_dk = exp(a (r − a / 2) / variance), where a = η_k / N_d and r is the document's
    target minus the a of its other tokens: sLDA.
    """

    log_densities: Float32Array = np.empty((0, 0), np.float32)
    time_weights: FloatArray = np.empty(0)
    slopes: FloatArray = np.empty(0)
    targets: FloatArray = np.empty(0)
    variance: float = 1.0


@compile_kernel
def run_sweep(
    state: TopicAssignments, model: WordTopicCounts, g: SupervisionFactor, alpha: float, seed: int, fit: bool
) -> None:
    """Resample the topic of every token once. Unless `fit` is true, `model` is unchanged on return.

    A draw computes all topics' weights, `WIDTH` at a time, as (n_kw + β) · document_weight_k. To remove its data
    dependency on the previous draw, that token's topic is `pending`: excluded from these weights, and then added
    as the `extra` weight of its own topic. The result is exact, and the processor pipelines two tokens.

    This is one function because numba updates the reference count of every array passed in a call. Indices are
    unsigned, because numba checks signed ones for negative values.
    """
    words, starts, document_seeds, topics, document_counts = state
    n_topics, beta, totals, rows, table, rare_starts, rare_topics = model
    log_densities, time_weights, slopes, targets, variance = g
    width, scratch_row, cells = table.shape[1], len(table) - 1, table.reshape(-1)
    priors = np.float32(alpha), np.float32(beta * len(rows))
    factors = np.ones(width, np.float32)
    document_weights = simd.allocate_aligned(width, np.float32)
    sums = simd.allocate_aligned(width, np.float32)
    topic_order = _order_topics_by_lane(n_topics, width)
    is_slda = len(slopes) > 0
    min_slope, max_slope = (slopes.min(), slopes.max()) if is_slda else (0.0, 0.0)
    residual = reference = 0.0

    for document in range(len(starts) - 1):
        begin, end, counts = starts[document], starts[document + 1], document_counts[document]
        if begin == end:
            continue
        counter, token_share = seed + document_seeds[document], 1 / (end - begin)
        if is_slda:
            residual = targets[document]
            for topic in range(n_topics):
                residual -= token_share * slopes[topic] * counts[topic]
            reference = residual
            _fill_slda_factors(factors, slopes, token_share, reference, variance)
        elif len(time_weights):
            for topic in range(n_topics):
                factors[topic] = time_weights[document] * log_densities[document, topic]
            _exponentiate_factors(factors, n_topics)
        for topic in range(n_topics):
            document_weights[topic] = _compute_weight(counts[topic], totals[topic], factors[topic], priors)

        # The `document_weights` of topics `added` and `removed` are stale until the next pass over the topics.
        pending = added = UNASSIGNED
        added_weight = removed_weight = np.float32(0)
        pending_word, pending_cell, pending_delta = np.uint64(0), np.uint64(0), False
        for token in range(begin, end):
            word, removed = np.uint64(words[np.uint64(token)]), topics[np.uint64(token)]
            row = rows[word]
            prefetch_row = rows[np.uint64(words[np.uint64(min(token + _PREFETCH_DISTANCE, len(words) - 1))])]
            rare_index = np.uint64(0)
            if row == scratch_row:
                for index in range(rare_starts[word], rare_starts[word + np.uint64(1)]):
                    simd.add_to_element(cells, row * width + rare_topics[index], 1)
                    rare_index = np.uint64(index) if rare_topics[index] == removed else rare_index
            if removed != UNASSIGNED:
                k = np.uint64(removed)
                counts[k] -= 1
                totals[k] -= fit
                simd.add_to_element(cells, row * width + removed, -fit)
                removed_weight = _compute_weight(counts[k], totals[k], factors[k], priors)
                if is_slda:
                    residual += token_share * slopes[k]

            while True:
                total = simd.broadcast_scalar(0)
                for start in range(0, width, WIDTH):
                    simd.prefetch_vector(cells, prefetch_row * width + start)
                    block = simd.load_floats(document_weights, start)
                    block = simd.replace_element(block, start, added, added_weight)
                    block = simd.replace_element(block, start, removed, removed_weight)
                    simd.store_floats(document_weights, start, block)
                    word_counts = simd.load_counts(cells, row * width + start)
                    total = total + (word_counts + simd.broadcast_scalar(beta)) * block
                    simd.store_floats(sums, start, total)
                prefix_sums = simd.compute_prefix_sums(total)
                mass = simd.get_last_lane(prefix_sums)
                added, removed, pending = pending, UNASSIGNED, UNASSIGNED

                extra = np.float32(0)
                if added != UNASSIGNED:
                    k = np.uint64(added)
                    counts[k] += 1
                    totals[k] += fit
                    added_weight = _compute_weight(counts[k], totals[k], factors[k], priors)
                    word_weight = np.float32(table[row, k]) + np.float32(beta)
                    extra = (added_weight - document_weights[k]) * word_weight
                    cells[pending_cell] += pending_delta
                    if extra < 0 or word == pending_word:
                        continue  # `extra` cannot express this change, so recompute the weights.

                counter += 3
                if simd.draw_uniform(counter) * (mass + extra) < extra:
                    new_topic = added
                else:
                    target = simd.broadcast_scalar(mass * simd.draw_uniform(counter + 1))
                    limits, rank = target - simd.shift_lanes(prefix_sums), 0
                    for start in range(0, width, WIDTH):
                        rank += simd.count_at_most(simd.load_floats(sums, start), limits)
                    new_topic = topic_order[np.uint64(rank)]
                if not is_slda:
                    break

                # g was built for the reference residual. Rejection sampling corrects it without K exponentials.
                drift, slope = residual - reference, slopes[np.uint64(new_topic)]
                bound = max_slope if drift > 0 else min_slope
                log_acceptance = drift * token_share * (slope - bound) / variance
                uniform = simd.draw_uniform(counter + 2)
                if uniform < 1 + log_acceptance or uniform < _compute_exp(log_acceptance):
                    residual -= token_share * slope
                    break
                reference, added = residual, UNASSIGNED
                _fill_slda_factors(factors, slopes, token_share, reference, variance)
                for j in range(n_topics):
                    document_weights[j] = _compute_weight(counts[j], totals[j], factors[j], priors)

            topics[np.uint64(token)] = pending = new_topic
            pending_word, pending_cell = word, np.uint64(row * width + new_topic)
            pending_delta = fit and row != scratch_row
            if row == scratch_row:
                for start in range(0, width, WIDTH):
                    simd.store_floats(cells, row * width + start, simd.broadcast_scalar(0))
                if fit:
                    rare_topics[rare_index] = new_topic
        counts[pending] += 1
        totals[pending] += fit
        cells[pending_cell] += pending_delta


@compile_kernel
def _compute_weight(n_dk: int, n_k: int, g_dk: np.float32, priors: tuple[np.float32, ...]) -> np.float32:
    """(n_dk + α) · g_dk / (n_k + Vβ): the factor of a topic's weight that is independent of the word."""
    return np.divide((np.float32(n_dk) + priors[0]) * g_dk, np.float32(n_k) + priors[1])


@compile_kernel
def _compute_exp(exponent: float) -> float:
    """Unlike a call to the C library's exp, this does not make the sweep spill its vector registers."""
    return simd.get_last_lane(simd.compute_exp(simd.broadcast_scalar(exponent)))


@compile_kernel
def _order_topics_by_lane(n_topics: int, width: int) -> NDArray[np.int32]:
    """Topics in summation order: down each lane, then across. Only rounding error selects the padding."""
    order = np.zeros(width + 1, np.int32)
    for topic in range(n_topics):
        order[topic % WIDTH * (width // WIDTH) + topic // WIDTH] = topic
    return order


@compile_kernel
def _fill_slda_factors(
    factors: Float32Array, slopes: FloatArray, token_share: float, residual: float, variance: float
) -> None:
    scale = token_share / variance
    for topic in range(len(slopes)):
        factors[topic] = slopes[topic] * (residual - slopes[topic] * token_share / 2) * scale
    _exponentiate_factors(factors, len(slopes))


@compile_kernel
def _exponentiate_factors(factors: Float32Array, n_topics: int) -> None:
    """Convert the logarithms in `factors`, in place, to factors with a maximum of 1."""
    largest = factors[0]
    for topic in range(n_topics):
        largest = max(largest, factors[topic])
    for topic in range(n_topics, len(factors)):
        factors[topic] = largest
    for start in range(0, len(factors), WIDTH):
        exponents = simd.load_floats(factors, start) - simd.broadcast_scalar(largest)
        simd.store_floats(factors, start, simd.compute_exp(exponents))
