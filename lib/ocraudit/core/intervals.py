"""Two-sided confidence intervals at the level `CONFIDENCE`: Student's t and the percentile bootstrap."""

import math
from collections.abc import Iterator
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import stdtrit

CONFIDENCE = 0.9
NORMAL_QUANTILE = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
BOOTSTRAP_DRAWS = 1_000

_MAX_BLOCK_WEIGHTS = 4_000_000

type Interval = tuple[float, float]


def compute_student_quantile(degrees_of_freedom: float) -> float:
    """The half-width of a two-sided t interval, in standard errors."""
    return float(stdtrit(degrees_of_freedom, (1 + CONFIDENCE) / 2))


def compute_student_interval(
    mean: float | None, deviation: float | None, count: int, bounds: Interval = (-math.inf, math.inf)
) -> Interval | None:
    """Student's interval, clipped to `bounds`, for the mean of `count` values. None if `count` is below 2."""
    if mean is None or deviation is None or count < 2:
        return None
    margin = compute_student_quantile(count - 1) * deviation / math.sqrt(count)
    return max(mean - margin, bounds[0]), min(mean + margin, bounds[1])


def _draw_resample_weights(unit_count: int, seed: int, draws: int) -> Iterator[NDArray[np.float64]]:
    """Blocks of bootstrap weights: the number of times that each unit (column) occurs in each resample (row)."""
    generator = np.random.default_rng(seed)
    block_size = max(_MAX_BLOCK_WEIGHTS // max(unit_count, 1), 1)
    for offset in range(0, draws, block_size):
        row_count = min(block_size, draws - offset)
        indices = generator.integers(max(unit_count, 1), size=(row_count, unit_count))
        indices += unit_count * np.arange(row_count)[:, None]
        weights = np.bincount(indices.ravel(), minlength=row_count * unit_count)
        yield weights.reshape(row_count, unit_count).astype(float)


def draw_bootstrap_sums(counts: ArrayLike, seed: int, draws: int = BOOTSTRAP_DRAWS) -> NDArray[np.float64]:
    """The column sums of `counts`, which has a row per unit, in each of `draws` resamples of its rows."""
    table = np.asarray(counts, float)
    return np.concatenate([weights @ table for weights in _draw_resample_weights(len(table), seed, draws)])


def compute_percentile_interval(draws: ArrayLike) -> Interval | None:
    """The central interval of a statistic's bootstrap values, excluding those that are not finite."""
    values = np.asarray(draws, float)
    values = values[np.isfinite(values)]
    if len(values) < 2:
        return None
    low, high = np.quantile(values, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return float(low), float(high)
