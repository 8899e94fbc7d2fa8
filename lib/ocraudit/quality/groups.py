"""A group's mean similarity and band shares, from its articles' estimates and from a probability sample."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from ocraudit.core.intervals import NORMAL_QUANTILE, compute_student_quantile
from ocraudit.quality.bands import BAND_FLOORS, BANDS

type Floats = NDArray[np.float64]

QUANTITIES = ("similarity", *(f"band_{band}" for band in BANDS))
GROUP_TERMS = tuple(
    f"{name}_{term}" for name in QUANTITIES for term in ("value", "worse", "better", "variance")
)
MIN_SAMPLED_ARTICLES = 10
"""With fewer transcriptions in a group, their residuals are less informative than the model's intervals."""

# A new collection's errors may be this much wider or narrower than the model expects.
_SPREAD_FACTOR = 1.5
# The weight, in sampled articles, of the model's predicted variance.
_PRIOR_WEIGHT = 10
_T2_QUANTILE = compute_student_quantile(2)


class Interval(NamedTuple):
    """A value and its 90% interval."""

    value: float
    low: float
    high: float


def compute_article_terms(similarity: Floats, low: Floats, high: Floats, drift: Floats) -> dict[str, Floats]:
    """Each article's contribution to its group, keyed by `GROUP_TERMS`; a group's terms are their means.

    For each quantity: its expected `value`, its value if the whole collection is `worse` or `better` than
    estimated by `drift`, and the `variance` of the article's own error.
    """
    below, above = np.maximum(similarity - low, 1e-6), np.maximum(high - similarity, 1e-6)
    worse, better = similarity - drift, np.minimum(similarity + drift, 1)
    values = [similarity, worse, better, compute_deviation(low, high) ** 2]
    probabilities = (
        _compute_band_probabilities(similarity, below, above, _compute_t2_cdf),
        _compute_band_probabilities(worse, below * _SPREAD_FACTOR, above, _compute_t2_cdf),
        _compute_band_probabilities(better, below / _SPREAD_FACTOR, above, _compute_normal_cdf),
    )
    for expected, if_worse, if_better in zip(*probabilities, strict=True):
        values += [expected, if_worse, if_better, expected * (1 - expected)]
    return dict(zip(GROUP_TERMS, values, strict=True))


def compute_deviation(low: Floats, high: Floats) -> Floats:
    """The standard deviation that a 90% interval implies."""
    return (high - low) / (2 * NORMAL_QUANTILE)


def _compute_band_probabilities(
    center: Floats, below: Floats, above: Floats, cdf: Callable[[Floats], Floats]
) -> Floats:
    """Each band's probability. `cdf` is a distribution function whose 95th percentile is 1."""
    gaps = center - np.array(BAND_FLOORS)[:, None]
    over_floor = cdf(gaps / np.where(gaps > 0, below, above))
    return np.diff(over_floor, axis=0, prepend=0, append=1)


def _compute_t2_cdf(gaps: Floats) -> Floats:
    """Student's t with 2 degrees of freedom, because lost text is not observable in the remaining text."""
    t = _T2_QUANTILE * gaps
    return 0.5 + t / (2 * np.sqrt(2 + t * t))


def _compute_normal_cdf(gaps: Floats) -> Floats:
    """For a collection without lost text."""
    return ndtr(NORMAL_QUANTILE * gaps)


def estimate_group_from_model(means: Mapping[str, float], article_count: int) -> dict[str, Interval]:
    """Each quantity from the means of a group's `GROUP_TERMS`.

    The articles' own errors average out as the group grows. The drift is shared by all of them, and does not.
    """
    intervals = {}
    for name in QUANTITIES:
        value, *shifted = (means[f"{name}_{term}"] for term in ("value", "worse", "better"))
        noise = NORMAL_QUANTILE * math.sqrt(means[f"{name}_variance"] / article_count)
        down, up = value - min(value, *shifted), max(value, *shifted) - value
        intervals[name] = _clip_interval(value, math.hypot(down, noise), math.hypot(up, noise))
    return intervals


class GroupSample(NamedTuple):
    """A group's articles in a stratified sample."""

    terms: Mapping[str, Floats]
    similarity: Floats
    weight: Floats
    stratum: NDArray[Any]
    stratum_size: Floats
    """The number of sampled articles in the same stratum, across all groups."""

    def compute_mean_variance(self, values: Floats) -> float:
        """The weighted mean's variance, by linearisation (Särndal, Swensson and Wretman 1992, section 10.3)."""
        _, first_rows, strata = np.unique(self.stratum, return_index=True, return_inverse=True)
        shares = self.weight * (values - np.average(values, weights=self.weight)) / self.weight.sum()
        squares, sums = np.bincount(strata, shares**2), np.bincount(strata, shares)
        size = self.stratum_size[first_rows]
        within = np.where(size > 1, (size * squares - sums**2) / np.maximum(size - 1, 1), squares)
        return max(float((1 - 1 / self.weight[first_rows]) @ within), 0)


def estimate_group_from_sample(means: Mapping[str, float | None], sample: GroupSample) -> dict[str, Interval]:
    """Prediction-powered inference (Angelopoulos et al. 2023): the model's mean plus its mean error on a sample.

    `means` is over the whole group. An article with no estimate (NaN) is predicted at the group's mean.
    """
    terms, similarity, weight = sample[:3]
    bands = 1 + (similarity <= np.array(BAND_FLOORS)[:, None]).sum(axis=0)
    measured = dict(zip(QUANTITIES, [similarity, *(bands == band for band in BANDS)], strict=True))
    count = len(weight)
    # Each article's share of the variance of a weighted mean; 0 at an inclusion probability of 1.
    leverage = weight * (weight - 1) / weight.sum() ** 2
    quantile = compute_student_quantile(max(weight.sum() ** 2 / (weight**2).sum() - 1, 1))
    intervals = {}
    for name in QUANTITIES:
        predicted = means[f"{name}_value"] or 0.0
        residuals = measured[name] - np.nan_to_num(terms[f"{name}_value"], nan=predicted)
        observed = sample.compute_mean_variance(residuals)
        # A small sample often misses the rare large errors, so the model's variance acts as a prior.
        prior = float(leverage @ np.nan_to_num(terms[f"{name}_variance"]))
        variance = max(observed, (count * observed + _PRIOR_WEIGHT * prior) / (count + _PRIOR_WEIGHT))
        # A band's share may be wrong by one article even if the sample has no article of that band.
        min_variance = 0 if name == "similarity" else leverage.sum() / count
        margin = quantile * math.sqrt(max(variance, min_variance))
        intervals[name] = _clip_interval(predicted + np.average(residuals, weights=weight), margin, margin)
    return intervals


def _clip_interval(value: float, down: float, up: float) -> Interval:
    return Interval(*np.clip([value, value - down, value + up], 0, 1).tolist())
