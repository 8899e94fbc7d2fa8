"""Tests of whether a noise level is worse than clean text (Walker, Ringger and Seppi 2013, section 5.3.3)."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from ocraudit.topics.arrays import FloatArray
from ocraudit.topics.errors import DataError

SIGNIFICANCE_LEVEL = 0.05
STRICT_SIGNIFICANCE_LEVEL = 0.001

_MAX_EXACT_ROUNDS = 20
_RESAMPLES = 99_999


def permutation_p(clean: Sequence[float], noisy: Sequence[float], higher_is_better: bool, seed: int) -> float:
    """One-sided p-value that the mean of `noisy` is worse. The two hold the same rounds in the same order.

    A round has one split at every level, so only its two results are exchangeable, and the test flips the
    sign of each difference. Up to 20 rounds it tries every pattern; above that, `seed` draws 99,999 of them.
    With n rounds p is at least 2⁻ⁿ: below 0.05 takes 5 rounds, and below 0.001 takes 10.
    """
    before, after = _to_finite_array(clean), _to_finite_array(noisy)
    if len(before) != len(after) or not len(before):
        raise DataError(f"clean has {len(before)} results and noisy {len(after)}; give one for each round")
    losses = before - after if higher_is_better else after - before
    # A pattern is as extreme as the observed one when the losses that it flips sum to 0 or less.
    tolerance = 1e-12 * np.abs([before, after]).sum()
    if len(losses) <= _MAX_EXACT_ROUNDS:
        flipped_sums = np.zeros(1)
        for loss in losses:
            flipped_sums = np.append(flipped_sums, flipped_sums + loss)
    else:
        rng = np.random.default_rng(seed)
        flipped_sums = np.zeros(1 + _RESAMPLES)
        for loss in losses:
            flipped_sums[1:] += loss * rng.integers(2, size=_RESAMPLES)
    return float(np.mean(flipped_sums <= tolerance))


def effect_size(clean: Sequence[float], noisy: Sequence[float]) -> float | None:
    """Cohen's d: the mean of `noisy` minus that of `clean`, in pooled standard deviations between rounds.

    None if either has fewer than two rounds, or neither varies.
    """
    before, after = _to_finite_array(clean), _to_finite_array(noisy)
    if min(len(before), len(after)) < 2 or not (np.ptp(before) or np.ptp(after)):
        return None
    pooled = (before.var() * len(before) + after.var() * len(after)) / (len(before) + len(after) - 2)
    return float((after.mean() - before.mean()) / np.sqrt(pooled))


def lowest_worse_wer(levels: Sequence[tuple[float, float]]) -> float | None:
    """Of noisy levels as (WER, p), the lowest WER at which it and every higher level have p < 0.05.

    The highest level counts on its own only with p < 0.001. None is the dash in the paper's Figure 3.
    """
    worse = list(takewhile(lambda level: level[1] < SIGNIFICANCE_LEVEL, sorted(levels, reverse=True)))
    if not worse or (len(worse) == 1 and worse[0][1] >= STRICT_SIGNIFICANCE_LEVEL):
        return None
    return worse[-1][0]


def _to_finite_array(values: Sequence[float]) -> FloatArray:
    results = np.array(values, np.float64)
    if results.ndim != 1 or not np.isfinite(results).all():
        raise DataError("clean and noisy must hold one finite result for each round")
    return results
