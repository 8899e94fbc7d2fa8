"""Designing a stratified probability sample: the allocation of draws to strata, and the sampling weights."""

import heapq
import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from ocraudit.core.intervals import compute_student_quantile

MIN_DRAWS_PER_STRATUM = 2
MIN_RETURNED_SHARE = 0.9
"""The share of a sample that must be transcribed. Below it, nonresponse could bias the estimates."""


class Stratum(NamedTuple):
    size: int
    deviation: float
    """The expected standard deviation of the estimate's error."""


def allocate_draws[Key: Hashable](strata: Mapping[Key, Stratum], sample_size: int) -> dict[Key, int]:
    """The allocation of `sample_size` draws with the least variance (Neyman's, made exact as by Wright 2012)."""
    keys = list(strata)
    draws = [min(MIN_DRAWS_PER_STRATUM, strata[key].size) for key in keys]

    def compute_priority(index: int) -> tuple[float, int]:
        stratum = strata[keys[index]]
        return -stratum.size * stratum.deviation / math.sqrt(draws[index] * (draws[index] + 1)), index

    heap = sorted(compute_priority(i) for i, key in enumerate(keys) if draws[i] < strata[key].size)
    for _ in range(sample_size - sum(draws)):
        if not heap:
            break
        _, index = heapq.heappop(heap)
        draws[index] += 1
        if draws[index] < strata[keys[index]].size:
            heapq.heappush(heap, compute_priority(index))
    return dict(zip(keys, draws, strict=True))


def compute_expected_margin[Key: Hashable](strata: Mapping[Key, Stratum], draws: Mapping[Key, int]) -> float:
    """Half the width of the 90% interval for the mean similarity, given each stratum's `deviation`."""
    variance = sum(size * (size / draws[key] - 1) * deviation**2 for key, (size, deviation) in strata.items())
    total = sum(stratum.size for stratum in strata.values())
    return compute_student_quantile(max(sum(draws.values()) - 1, 1)) * math.sqrt(variance) / total


def reweight_returned_articles(
    strata: Sequence[Hashable], weights: Sequence[float], returned: Sequence[bool]
) -> list[float] | None:
    """The weights of the returned articles, scaled up within each stratum to adjust for nonresponse.

    None if less than `MIN_RETURNED_SHARE` was returned, or if a stratum has no returned article.
    """
    articles = zip(strata, weights, returned, strict=True)
    rows = [(stratum, weight) for stratum, weight, is_returned in articles if is_returned]
    draws, responses = Counter(strata), Counter(stratum for stratum, _ in rows)
    if responses.total() < MIN_RETURNED_SHARE * draws.total() or len(responses) < len(draws):
        return None
    return [weight * draws[stratum] / responses[stratum] for stratum, weight in rows]
