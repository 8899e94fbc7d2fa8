"""Measures of a randomly initialized model: the OCR's value, its control, and their difference.

The reference is a fit to the truth. The OCR's fit and the control, a second fit to the truth, share a seed that
differs from the reference's. They thus differ only in their text, and error-free OCR has an effect of exactly 0.
"""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from ocraudit.core.intervals import compute_student_quantile
from ocraudit.impact.common.measures import Bands, FloatArray, Measure, MetricKey, Value, format_bands

type Bounds = tuple[float, float]

EFFECT_SUFFIX = "_effect"
SHARE_BOUNDS = (0.0, 1.0)
NON_NEGATIVE_BOUNDS = (0.0, math.inf)


def derive_seeds(seed: int, count: int, *spawn_key: int) -> list[int]:
    """`count` seeds for fits. Runs with adjacent values of `seed` share none of them."""
    return np.random.SeedSequence(seed, spawn_key=spawn_key).generate_state(count).tolist()


def build_controlled_measures(
    bands: Bands,
    key: MetricKey,
    n: int,
    sides: Sequence[FloatArray],
    estimate: Callable[[FloatArray], Value],
    bounds: Bounds,
) -> list[Measure]:
    """A measure and its effect. `sides` has the OCR's values and the control's, paired by position."""
    (metric, detail), (ocr, control) = key, sides
    values = _clip_value(estimate(ocr), bounds), _clip_value(estimate(control), bounds)
    effect = Measure(bands, metric + EFFECT_SUFFIX, detail, estimate(ocr - control), n=n)
    return [Measure(bands, metric, detail, *values, n), effect]


def build_null_measures(bands: Bands, keys: Iterable[MetricKey], n: int, note: str) -> list[Measure]:
    """The measures of `build_controlled_measures`, with `note` instead of values."""
    keys = [(metric + suffix, detail) for metric, detail in keys for suffix in ("", EFFECT_SUFFIX)]
    return [Measure(bands, *key, n=n, note=note) for key in keys]


def estimate_over_seeds(values: FloatArray) -> Value:
    """The mean over all pairs of different seeds, with an interval for both seeds and articles.

    `values[0, i, j]` compares the reference of seed i with the fit of seed j, and `values[g]` does so without
    the g-th group of articles. Pairs share fits, so the seeds' variance is a jackknife's too. The two variances
    are added, with Satterthwaite's degrees of freedom.
    """
    seed_count = values.shape[1]
    pairs = values * ~np.eye(seed_count, dtype=bool)
    totals = pairs.sum((1, 2))
    means = totals / (seed_count * (seed_count - 1))
    without_seed = (totals[0] - pairs[0].sum(0) - pairs[0].sum(1)) / ((seed_count - 1) * (seed_count - 2))
    jackknives = (without_seed, seed_count - 1), (means[1:], len(means) - 2)
    components = [(degrees * float(replicates.var()), degrees) for replicates, degrees in jackknives]
    return _compute_interval(float(means[0]), components)


def estimate_over_samples(values: FloatArray, fraction: float) -> Value:
    """The mean over repeats that each have their own seeds and draw `fraction` of the articles with replacement.

    More repeats reduce the variance from seeds and draws, but all draw from the same articles. The remaining
    variance is `fraction` times the variance between repeats, as in an m-out-of-n bootstrap.
    """
    variance = float(values.var(ddof=1)) * (1 / len(values) + fraction)
    return _compute_interval(float(values.mean()), [(variance, len(values) - 1)])


def describe_effects(measures: Iterable[Measure], key: MetricKey) -> list[str]:
    """A line for each measured effect on `key`, which states whether its interval includes 0."""
    lines = []
    for measure in measures:
        value, low, high = measure.ocr
        if measure.key == (key[0] + EFFECT_SUFFIX, key[1]) and low is not None and high is not None:
            verdict = "could be chance" if low <= 0 <= high else "beyond chance"
            effect = f"{value:+.2f} ({low:+.2f} to {high:+.2f})"
            lines.append(f"OCR's own effect in band {format_bands(measure.bands)}: {effect}, {verdict}")
    return lines


def _compute_interval(mean: float, components: Sequence[tuple[float, int]]) -> Value:
    """Student's interval from independent `components`, each a variance and its degrees of freedom."""
    variance = sum(component for component, _ in components)
    if not math.isfinite(variance):
        return Value(mean if math.isfinite(mean) else None)
    if not variance:
        return Value(mean, mean, mean)
    total_degrees = 1 / sum((component / variance) ** 2 / degrees for component, degrees in components)
    margin = compute_student_quantile(total_degrees) * math.sqrt(variance)
    return Value(mean, mean - margin, mean + margin)


def _clip_value(value: Value, bounds: Bounds) -> Value:
    return Value(*(None if number is None else min(max(number, bounds[0]), bounds[1]) for number in value))
