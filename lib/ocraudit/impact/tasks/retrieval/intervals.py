"""Bootstrap intervals for results that depend both on the queries and on the articles."""

import math

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.intervals import (
    BOOTSTRAP_DRAWS,
    CONFIDENCE,
    NORMAL_QUANTILE,
    compute_percentile_interval,
    compute_student_quantile,
    draw_bootstrap_sums,
)
from ocraudit.impact.common.measures import FloatArray, Value


def estimate_crossed_shares(by_query: FloatArray, by_article: FloatArray, seed: int) -> list[Value]:
    """Shares of sums over (query, article) pairs. Each array is units × shares × (numerator, denominator).

    Resampling only the queries would ignore the variance of a band of four articles, so each draw adds the deviation
    from resampling the articles. That counts a pair's own variance twice, so the intervals are conservative.
    """
    numerators, denominators = by_query.sum(axis=0).T
    with np.errstate(invalid="ignore", divide="ignore"):
        shares = numerators / denominators
        draws = shares + _draw_deviations(by_query, shares, 2 * seed)
        draws += _draw_deviations(by_article, shares, 2 * seed + 1)
    columns = shares.tolist(), denominators.tolist(), draws.clip(0, 1).T, _count_units(by_article)
    return list(map(_build_share_value, *columns, strict=False))


def estimate_ginis(retrievability: NDArray[np.int64], article_count: int, seed: int) -> list[Value]:
    """Gini's coefficient of each of two rows, and the second minus the first. Articles not listed count as zeros.

    Only articles are resampled, each with both its counts. A query drawn twice would count its results twice, and so
    raise every draw above the coefficient itself.
    """
    zero_count = article_count - retrievability.shape[1]
    count_pairs, sizes = np.unique(retrievability, axis=1, return_counts=True)
    count_pairs, sizes = np.hstack([count_pairs, [[0], [0]]]), np.append(sizes, zero_count)
    resampled = np.random.default_rng(seed).multinomial(article_count, sizes / article_count, BOOTSTRAP_DRAWS)
    truth, ocr = (_compute_gini(counts, sizes[None, :]) for counts in count_pairs)
    # Bias correction: 1 in `article_count` pairs is one article drawn twice, with a difference of 0.
    truth_draws, ocr_draws = (
        np.minimum(_compute_gini(counts, resampled) * article_count / (article_count - 1), 1)
        for counts in count_pairs
    )
    difference = _build_value(ocr[0] - truth[0], ocr_draws - truth_draws)
    return [_build_value(truth[0], truth_draws), _build_value(ocr[0], ocr_draws), difference]


def _compute_gini(values: NDArray[np.int64], weights: NDArray[np.int64]) -> FloatArray:
    """For each row of weights, Σ|x_i − x_j| over all ordered pairs / (2 n Σx)."""
    order = np.argsort(values, kind="stable")
    values, weights = values[order], weights[:, order].astype(float)
    cumulative = weights.cumsum(axis=1)
    size = cumulative[:, -1]
    rank_balance = 2 * cumulative - weights - size[:, None]
    with np.errstate(invalid="ignore"):
        return (weights * rank_balance) @ values / (size * (weights @ values))


def _build_share_value(share: float, denominator: float, draws: FloatArray, article_count: int) -> Value:
    if article_count < 2:
        return Value(share) if article_count else Value()
    if share in (0, 1):
        # The bootstrap has no variance at 0 or 1, so use the exact binomial bound.
        margin = 1 - ((1 - CONFIDENCE) / 2) ** (1 / denominator)
        return Value(share, max(share - margin, 0.0), min(share + margin, 1.0))
    return _build_value(share, draws)


def _build_value(value: float, draws: FloatArray) -> Value:
    return Value(float(value), *compute_percentile_interval(draws) or ()) if math.isfinite(value) else Value()


def _draw_deviations(sums: FloatArray, shares: FloatArray, seed: int) -> FloatArray:
    sums = sums[sums.any(axis=(1, 2))]
    resampled = draw_bootstrap_sums(sums.reshape(len(sums), 2 * len(shares)), seed)
    resampled = resampled.reshape(BOOTSTRAP_DRAWS, -1, 2)
    inflations = [_compute_inflation(units) for units in _count_units(sums)]
    return (resampled[..., 0] / resampled[..., 1] - shares) * inflations


def _count_units(sums: FloatArray) -> NDArray[np.int64]:
    return np.count_nonzero(sums[..., 1], axis=0)


def _compute_inflation(units: int) -> float:
    """The ratio of Student's interval to the normal one, by which a bootstrap of few `units` is too narrow."""
    if units < 2:
        return 0
    return math.sqrt(units / (units - 1)) * compute_student_quantile(units - 1) / NORMAL_QUANTILE
