"""How well the measures that need no truth predict similarity (van Strien et al. 2020, figures 1 and 2)."""

from collections.abc import Iterator, Mapping
from typing import TypedDict

import numpy as np

from ocraudit.quality.bands import BANDS
from ocraudit.quality.groups import Floats

PROXIES = ("dictionary_rate", "engine_confidence", "estimated_similarity")
VALIDATION_INPUT_COLUMNS = (*PROXIES, "estimated_low", "estimated_high", "similarity", "band", "jaccard")
_MIN_ARTICLES = 3
_QUARTILES = ("min", "q1", "median", "q3", "max")


class ValidationMetric(TypedDict):
    measure: str
    band: int | None
    metric: str
    value: float
    n: int


def evaluate_proxy_measures(scores: Mapping[str, Floats]) -> Iterator[ValidationMetric]:
    """Rows of `validations` for articles with truth, given as `VALIDATION_INPUT_COLUMNS` with NaN for unknown."""
    for proxy in PROXIES:
        known = ~np.isnan(scores[proxy])
        metrics = _compute_agreement(scores[proxy][known], scores["similarity"][known])
        if proxy == "estimated_similarity" and known.any():
            truth = scores["similarity"][known]
            covered = (scores["estimated_low"][known] <= truth) & (truth <= scores["estimated_high"][known])
            metrics |= {"mae": np.abs(scores[proxy][known] - truth).mean(), "coverage": covered.mean()}
        yield from _build_rows(proxy, None, metrics, known.sum())
    for band in BANDS:
        values = scores["jaccard"][(scores["band"] == band) & ~np.isnan(scores["jaccard"])]
        if len(values):
            quartiles = dict(zip(_QUARTILES, np.quantile(values, np.linspace(0, 1, 5)), strict=True))
            yield from _build_rows("jaccard", band, quartiles | {"mean": values.mean()}, len(values))


def _compute_agreement(proxy: Floats, similarity: Floats) -> dict[str, float]:
    if len(proxy) < _MIN_ARTICLES or not np.ptp(proxy) or not np.ptp(similarity):
        return {}
    slope, intercept = np.polyfit(proxy, similarity, 1)
    return {
        "pearson": np.corrcoef(proxy, similarity)[0, 1],
        "spearman": np.corrcoef(_compute_ranks(proxy), _compute_ranks(similarity))[0, 1],
        "line_slope": slope,
        "line_intercept": intercept,
        "line_mae": np.abs(slope * proxy + intercept - similarity).mean(),
    }


def _compute_ranks(values: Floats) -> Floats:
    """Ties share their mean rank. Importing scipy.stats for this would add half a second to every audit."""
    ordered = np.sort(values)
    return (np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")) / 2


def _build_rows(
    measure: str, band: int | None, metrics: Mapping[str, float], count: int
) -> Iterator[ValidationMetric]:
    for metric, value in metrics.items():
        yield {"measure": measure, "band": band, "metric": metric, "value": float(value), "n": int(count)}
