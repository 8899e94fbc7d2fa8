"""Fitting a channel to counted errors."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from ocraudit.core.errors import InputError
from ocraudit.noise.channel.error_counts import LAGS, RATE_STEPS, ErrorCounts
from ocraudit.noise.channel.model import ChannelModel
from ocraudit.quality.comparison import compare

type FloatArray = NDArray[np.float64]

_MIN_EDIT_COUNT = 100
_QUANTILE_COUNT = 20
# In tokens. A longer burst is as long as an article, and `article_factors` already models it.
_MAX_BURST_TOKENS = 50
# A misreading seen once is usually an error in the alignment or in the truth.
_MIN_OCCURRENCES = 2
# A pseudocount of correct readings for each string, so that a rare one is not always misread.
_PRIOR_READINGS = 50


def fit_pairs(pairs: Iterable[tuple[str, str]], sources: Sequence[str] = ()) -> ChannelModel:
    """The channel of (OCR, truth) texts."""
    tables = (compare(ocr, truth).links for ocr, truth in pairs)
    rows = (zip(links["kind"], links["ocr_token"], links["truth_token"], strict=True) for links in tables)
    return fit_channel(ErrorCounts.from_links(rows), sources)


def fit_channel(counts: ErrorCounts, sources: Sequence[str]) -> ChannelModel:
    """Confusions by their relative frequency; bursts and follow-on errors by the method of moments."""
    edits = {edit: count for edit, count in counts.edits.items() if count >= _MIN_OCCURRENCES}
    if (edit_count := sum(edits.values())) < _MIN_EDIT_COUNT or not counts.tokens_by_rate:
        raise InputError(
            f"too few errors to fit a channel: {edit_count} repeated errors, and the minimum is "
            f"{_MIN_EDIT_COUNT} in texts of a paragraph or more; audit more OCR with its truth"
        )
    mean_rate = edit_count / sum(count for printed, count in counts.printed.items() if len(printed) == 1)
    confusions: dict[str, dict[str, float]] = defaultdict(dict)
    for printed, read in sorted(edits, key=lambda edit: (edit[0], -edits[edit], edit[1])):
        rate = edits[printed, read] / (counts.printed[printed] + _PRIOR_READINGS)
        confusions[printed][read] = _round_value(rate / mean_rate)

    steps, tokens = np.array(sorted(counts.tokens_by_rate.items())).T
    rates, weights = np.clip(steps, 1, 0.95 * RATE_STEPS) / RATE_STEPS, tokens / tokens.sum()
    covariance = np.array([counts.covariance[lag] for lag in LAGS]) / tokens.sum()
    variance, persistence = _fit_bursts(rates, weights, covariance)
    quantiles = (np.arange(_QUANTILE_COUNT) + 0.5) / _QUANTILE_COUNT
    hazards = _to_hazards(rates[np.searchsorted(weights.cumsum(), quantiles)], variance)
    totals = counts.totals
    common = {text for text, count in counts.printed.items() if len(text) == 1 and count >= _PRIOR_READINGS}
    return ChannelModel(
        sources=list(sources),
        tokens=totals["tokens"],
        article_factors=[_round_value(hazard) for hazard in hazards / hazards.mean()],
        burst_variance=_round_value(variance),
        burst_tokens=_round_value(1 / (1 - persistence)),
        follow_on=_round_value(max(totals["follow_ons"], 0) / max(totals["chars_after_error"], 1)),
        never_misread="".join(sorted(common - confusions.keys())),
        confusions=confusions,
    )


def _to_hazards(rates: FloatArray, variance: float) -> FloatArray:
    """The h at which a share `rates` of tokens is damaged: E[exp(−hG)] = (1 + hv)^(−1/v) for the gamma G."""
    return ((1 - rates) ** -variance - 1) / variance


def _fit_bursts(rates: FloatArray, weights: FloatArray, covariance: FloatArray) -> tuple[float, float]:
    """The gamma's variance, and the probability that a burst continues, fitted to `covariance`."""

    def compute_residuals(parameters: FloatArray) -> FloatArray:
        variance, persistence = parameters
        both_clean = (1 + 2 * variance * _to_hazards(rates, variance)) ** (-1 / variance)
        expected = weights @ (both_clean - (1 - rates) ** 2) * persistence ** np.array(LAGS)
        return (expected - covariance) / (weights @ rates) ** 2

    bounds = (0.01, 0), (3, 1 - 1 / _MAX_BURST_TOKENS)
    variance, persistence = least_squares(compute_residuals, (0.5, 0.7), bounds=bounds).x
    return variance, persistence


def _round_value(value: float) -> float:
    return float(f"{value:.3g}")
