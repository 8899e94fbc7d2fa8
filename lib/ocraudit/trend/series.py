"""A term's estimated printed frequency in each period, and the test of its change."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ocraudit.core.intervals import CONFIDENCE, compute_percentile_interval
from ocraudit.trend.recall import ERROR_RATES, Calibration, Floats, TermCounts, TermObservations
from ocraudit.trend.tables import TrendTermRow

MILLION = 1e6

_DRAW_COUNT = 2_000
# Below this detection probability, one spurious form would be scaled up to dozens of occurrences.
_MIN_DETECTION = 0.05
# The standard deviation of the log of the false hits, which are derived from the channel alone.
_FALSE_HIT_SIGMA = 0.8
# Model error per occurrence and unit of error rate: an independent variance, and a standard deviation that a
# term's occurrences share. Tuned so that the intervals have their nominal coverage on real pairs.
_INDEPENDENT_VARIANCE, _SHARED_SIGMA = 3.0, 1.1
# The share of hits that may be false although no similar word explains them.
_UNEXPLAINED_FALSE_SHARE = 0.02
# The share of an article's OCR words that are fragments or noise, per unit of error rate: mean and deviation.
_SURPLUS_MEAN, _SURPLUS_SIGMA = 0.2, 0.12
# The variance that each word adds to that count, per unit of error rate. Whole lines are lost or inserted.
_WORD_VARIANCE = 10
# The weight of `_SURPLUS_MEAN` as a prior, in word errors in truth.
_SURPLUS_PRIOR_WEIGHT = 500


class WordCounts(NamedTuple):
    """The words searched, by period and index into `ERROR_RATES`."""

    estimated: Floats
    """In the OCR of articles without truth."""
    measured: Floats
    """In the OCR of those with truth."""
    printed: Floats
    """In that truth."""


class PeriodEstimate(NamedTuple):
    """The columns of `trend_series` that the model gives."""

    misread: float
    false_hits: float
    recall: float
    printed: float
    corrected: float
    low: float
    high: float


class Series(NamedTuple):
    periods: list[PeriodEstimate]
    count_draws: Floats
    """By period, draws of the term's printed count."""
    word_draws: Floats
    """The same for all words."""


def correct_series(term: TermObservations, words: WordCounts, calibration: Calibration, seed: int) -> Series:
    """(hits − false hits + recognized misreadings) / detection probability. Truth is counted directly.

    Every period must have words. The interval is conditional on these articles, so it narrows as the OCR improves.
    """
    rng = np.random.default_rng(seed)
    # Periods share these draws, because the model's error is similar in all of them.
    quantiles = rng.random(_DRAW_COUNT)
    false_factors = rng.lognormal(-(_FALSE_HIT_SIGMA**2) / 2, _FALSE_HIT_SIGMA, _DRAW_COUNT)
    shared_errors = rng.normal(0, _SHARED_SIGMA, _DRAW_COUNT)
    printed_words, word_draws = _estimate_printed_words(words, rng)
    periods, count_draws = [], []
    for index, (posterior, probabilities) in enumerate(calibration.infer_periods(term)):
        estimated, measured = term.estimated.select_periods(index), term.measured.select_periods(index)
        points = np.searchsorted(posterior.cumsum(), quantiles).clip(max=posterior.size - 1)
        exact, recognized = (grid.reshape(posterior.size, -1)[points] for grid in probabilities)
        rates = calibration.scale * calibration.factors[index] * ERROR_RATES
        false_hits = _estimate_false_hits(estimated, rates)
        detection, word_counts = np.maximum(exact + recognized, _MIN_DETECTION), words.estimated[index]
        count, draws = _estimate_count(estimated, false_hits, false_factors, detection, word_counts, rng)
        exposure, hits = (estimated.hits + estimated.misread) @ ERROR_RATES, estimated.hits.sum()
        sigma = math.sqrt(_INDEPENDENT_VARIANCE * exposure)
        draws += shared_errors * exposure + rng.normal(0, sigma, _DRAW_COUNT)
        true_hits = hits - rng.poisson(false_factors * false_hits.sum() + _UNEXPLAINED_FALSE_SHARE * hits)
        count += measured.printed.sum()
        draws = np.maximum(draws, true_hits.clip(0)) + measured.printed.sum()

        corrected = MILLION * count / printed_words[index]
        frequency_draws = MILLION * draws / word_draws[index]
        low, high = np.quantile(frequency_draws, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
        recall = np.average(exact.mean(axis=0), weights=word_counts + words.printed[index])
        misread = (estimated.misread + measured.misread).sum()
        all_false_hits = (false_hits + _estimate_false_hits(measured, rates)).sum()
        values = misread, all_false_hits, recall, count, corrected, min(low, corrected), max(high, corrected)
        periods.append(PeriodEstimate(*map(float, values)))
        count_draws.append(draws)
    return Series(periods, np.array(count_draws), word_draws)


def _estimate_false_hits(counts: TermCounts, rates: Floats) -> Floats:
    """The false hits expected from similar words, allocated to a period's hits in proportion to `rates`."""
    expected, weights = counts.false_hit_weight @ rates, counts.hits * rates
    return np.minimum(expected * weights / max(weights.sum(), 1e-12), counts.hits)


def _estimate_count(
    counts: TermCounts, false_hits: Floats, factors: Floats, detection: Floats, words: Floats, rng: Generator
) -> tuple[float, Floats]:
    """The printed count in a period's articles without truth, and draws of it. `factors` scale `false_hits`.

    Given the detected count, the undetected is negative binomial with Jeffreys' prior, so 0 hits has an upper bound.
    """
    mask = words > 0
    if not mask.any():
        return 0.0, np.zeros(_DRAW_COUNT)
    hits, misread, false_hits = counts.hits[mask], counts.misread[mask], false_hits[mask]
    detection = detection[:, mask]
    detected = hits - np.minimum(rng.poisson(factors[:, None] * false_hits), hits)
    detected += np.maximum(rng.normal(misread, np.sqrt(counts.misread_variance[mask]), detection.shape), 0)
    undetected = rng.gamma(detected + 0.5 * words[mask] / words.sum()) * np.maximum(1 / detection - 1, 0)
    expected = (hits - false_hits + misread) @ (1 / detection.mean(axis=0))
    return float(expected), detected.sum(axis=1) + rng.poisson(undetected.sum(axis=1))


def _estimate_printed_words(words: WordCounts, rng: Generator) -> tuple[Floats, Floats]:
    """The count by period, and draws of it. OCR has a surplus of words, since it splits some and inserts others."""
    error_count = float((words.measured @ ERROR_RATES).sum())
    prior_share = _SURPLUS_PRIOR_WEIGHT / (_SURPLUS_PRIOR_WEIGHT + error_count)
    # A blank reading of a whole article carries no information on the surplus.
    surplus_words = (words.measured - words.printed)[words.measured > 0].sum()
    surplus = prior_share * (_SURPLUS_MEAN + surplus_words / _SURPLUS_PRIOR_WEIGHT)
    surpluses = np.append(surplus, rng.normal(surplus, _SURPLUS_SIGMA * math.sqrt(prior_share), _DRAW_COUNT))
    printed_shares = np.clip(1 - ERROR_RATES[:, None] * surpluses, 0.5, 2)
    totals = words.printed.sum(axis=1)[:, None] + words.estimated @ printed_shares
    draws, sigmas = totals[:, 1:], np.sqrt(_WORD_VARIANCE * words.estimated @ ERROR_RATES)
    return totals[:, 0], np.maximum(draws + rng.normal(0, sigmas[:, None], draws.shape), draws / 2)


def compare_halves(
    series: Series, hits: Floats, words: Floats, halves: Sequence[list[int]], dispersion: float, seed: int
) -> TrendTermRow:
    """The ratio of the later half's frequency to the earlier's, and its verdict. Counts are quasi-Poisson."""
    rng = np.random.default_rng(seed)

    def draw_ratios(counts: Floats, sizes: Floats) -> Floats:
        before, after = (
            rng.gamma(counts[half].sum(axis=0) / dispersion + 0.5, size=_DRAW_COUNT) / sizes[half].sum(axis=0)
            for half in halves
        )
        return after / before

    def compute_ratio(counts: Floats, sizes: Floats) -> float:
        before, after = (counts[half].sum() / sizes[half].sum() for half in halves)
        return float(after / before) if before else math.inf if after else math.nan

    printed = np.array([period.printed for period in series.periods])
    raw_draws, draws = draw_ratios(hits, words), draw_ratios(series.count_draws, series.word_draws)
    raw_ratio, ratio = compute_ratio(hits, words), compute_ratio(printed, series.word_draws.mean(axis=1))
    (raw_low, raw_high), (low, high) = (
        _compute_interval(raw_ratio, raw_draws),
        _compute_interval(ratio, draws),
    )
    verdict = "rise" if low > 1 else "fall" if high < 1 else "unclear"
    if raw_low > 1 or raw_high < 1:
        remaining_share = np.log(np.median(draws)) / np.log(np.median(raw_draws))
        if remaining_share < 0.5 and (remaining_share > 0 or verdict == "unclear"):
            verdict = "artefact"
    row = TrendTermRow(raw_ratio=raw_ratio if math.isfinite(raw_ratio) else None, verdict=verdict)
    if math.isfinite(ratio):
        row |= {"ratio": ratio, "ratio_low": low, "ratio_high": high if math.isfinite(high) else None}
    return row


def _compute_interval(ratio: float, draws: Floats) -> tuple[float, float]:
    """The percentile interval of `draws`, widened to contain `ratio`; unbounded if `ratio` is 0 / 0.

    The prior's 0.5 count is a high frequency in a small half, and would alone imply a change where there are no hits.
    """
    interval = None if math.isnan(ratio) else compute_percentile_interval(draws)
    return (min(interval[0], ratio), max(interval[1], ratio)) if interval else (0, math.inf)
