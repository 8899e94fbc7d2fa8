"""Ratios of sums over articles, with bootstrap intervals."""

import numpy as np

from ocraudit.core.intervals import compute_percentile_interval, draw_bootstrap_sums
from ocraudit.impact.common.measures import FloatArray, Value


def estimate_ratios(numerators: FloatArray, denominators: FloatArray, seed: int) -> list[Value]:
    """For each column, the ratio of the two sums, with a bootstrap interval over the rows."""
    with np.errstate(invalid="ignore", divide="ignore"):
        ratio_draws = np.divide(
            *np.hsplit(draw_bootstrap_sums(np.hstack([numerators, denominators]), seed), 2)
        )
    values = []
    for hits, totals, draws in zip(numerators.T, denominators.T, ratio_draws.T, strict=True):
        # Resampling a single row would give an interval of zero width.
        interval = compute_percentile_interval(draws) if np.count_nonzero(totals) > 1 else None
        values.append(Value(float(hits.sum() / totals.sum()), *interval or ()) if totals.any() else Value())
    return values
