"""One band's measures, from its fits to both sides with every seed."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocraudit.impact.common.control import (
    NON_NEGATIVE_BOUNDS,
    SHARE_BOUNDS,
    Bounds,
    build_controlled_measures,
    build_null_measures,
    estimate_over_seeds,
)
from ocraudit.impact.common.measures import FloatArray, Measure, MetricKey
from ocraudit.impact.tasks.topics.matching import (
    MATCHING_WORD_COUNT,
    TopicMatching,
    TopicSet,
    compute_coherence,
)
from ocraudit.impact.tasks.topics.model import BagOfWords, IntegerArray, LdaFit, Posterior
from ocraudit.impact.tasks.topics.tables import IMPACT_TOPICS, ImpactTopicRow

TOP_WORD_COUNTS = (10, 50, 100, 500, 1_000, 5_000)
JACKKNIFE_GROUPS = 10
"""The jackknife leaves out each of this many groups of articles in turn."""

_COHERENCE_WORD_COUNT = 20
_STORED_WORD_COUNT = 10
_BOUNDS: dict[MetricKey, Bounds] = {
    ("cluster_agreement", None): SHARE_BOUNDS,
    ("topic_agreement", "mean"): SHARE_BOUNDS,
    ("topic_agreement", "median"): SHARE_BOUNDS,
    ("matching_weight", None): SHARE_BOUNDS,
    **{("top_word_overlap", str(size)): SHARE_BOUNDS for size in TOP_WORD_COUNTS},
    **{(metric, str(size)): NON_NEGATIVE_BOUNDS for metric in ("kl", "entropy") for size in TOP_WORD_COUNTS},
    ("perplexity", None): (1, math.inf),
    ("coherence", None): (-math.inf, math.inf),
    ("vocabulary", None): NON_NEGATIVE_BOUNDS,
}


class SideFits(NamedTuple):
    bag: BagOfWords
    fits: Sequence[LdaFit]
    """One for each seed, in the same order on both sides."""


class BandResult(NamedTuple):
    measures: list[Measure]
    topics: list[ImpactTopicRow]


class _ReplicateFit(NamedTuple):
    """A fit, restricted to the articles of one jackknife replicate."""

    topics: TopicSet
    clusters: IntegerArray
    intrinsic_metrics: dict[MetricKey, float]
    """The measures that need no reference."""


def describe_article_shortage(band: int, article_count: int, topics: int) -> str | None:
    """A note if there are fewer articles than topics, or than the jackknife's groups; otherwise None."""
    min_count = max(topics, JACKKNIFE_GROUPS)
    if article_count >= min_count:
        return None
    return f"band {band} has {article_count} of the {min_count} articles that {topics} topics need"


def describe_term_shortage(band: int, side: str, term_count: int, topics: int) -> str | None:
    """A note if there are fewer terms than topics, so that no topic could have its own; otherwise None."""
    if term_count >= topics:
        return None
    return f"the clean-up leaves band {band}'s {side} {term_count} of the {topics} terms that {topics} topics need"


def build_unmeasured_result(band: int, article_count: int, note: str) -> BandResult:
    return BandResult(build_null_measures((band,), _BOUNDS, article_count, note), [])


def compare_fits(band: int, truth: SideFits, ocr: SideFits) -> BandResult:
    """Compare each fit to the truth with both sides' fits of every other seed, in each jackknife replicate."""
    terms = np.union1d(truth.bag.terms, ocr.bag.terms)
    article_count, seed_count = len(truth.bag.starts) - 1, len(truth.fits)
    # With `size` at or above the vocabulary's, any two topics would have the same top words.
    top_sizes = [size for size in TOP_WORD_COUNTS if size < len(truth.bag.terms)]
    sides = [
        [Posterior(bag.counts, fit, np.searchsorted(terms, bag.terms)) for fit in fits]
        for bag, fits in (ocr, truth)
    ]
    shape = len(sides), 1 + JACKKNIFE_GROUPS, seed_count, seed_count
    values: dict[MetricKey, FloatArray] = defaultdict(lambda: np.zeros(shape))
    groups = 1 + np.arange(article_count) % JACKKNIFE_GROUPS
    for replicate in range(1 + JACKKNIFE_GROUPS):
        mask = groups != replicate
        subsets = ((fit.select_articles(mask) if replicate else fit for fit in side) for side in sides)
        ocr_fits, truth_fits = (
            [_summarize_fit(fit, len(terms), top_sizes) for fit in side] for side in subsets
        )
        if not replicate:
            rows = _build_topic_rows(band, terms, truth_fits[0], ocr_fits[1], truth_fits[1])
        for i, j in permutations(range(seed_count), 2):
            for side, other in enumerate((ocr_fits[j], truth_fits[j])):
                metrics = _compare_pair(truth_fits[i], other, top_sizes) | other.intrinsic_metrics
                for key, value in metrics.items():
                    values[key][side, replicate, i, j] = value

    measures, note = [], f"the clean-up leaves band {band}'s truth only {len(truth.bag.terms)} terms"
    for key, bounds in _BOUNDS.items():
        if key in values:
            measures += build_controlled_measures(
                (band,), key, article_count, [*values[key]], estimate_over_seeds, bounds
            )
        else:
            measures += build_null_measures((band,), [key], article_count, note)
    return BandResult(measures, rows)


def _summarize_fit(posterior: Posterior, term_count: int, top_sizes: Sequence[int]) -> _ReplicateFit:
    topics = TopicSet.from_weights(posterior.weights, posterior.prior, posterior.terms, term_count)
    columns = np.searchsorted(posterior.terms, topics.top[:, :_COHERENCE_WORD_COUNT])
    intrinsic_metrics: dict[MetricKey, float] = {
        ("perplexity", None): posterior.perplexity,
        ("coherence", None): compute_coherence(posterior.counts.tocsc(), columns).mean(),
        ("vocabulary", None): len(posterior.terms),
        **{("entropy", str(size)): topics.compute_entropy(size).mean() for size in top_sizes},
    }
    return _ReplicateFit(topics, posterior.clusters, intrinsic_metrics)


def _compare_pair(
    reference: _ReplicateFit, other: _ReplicateFit, top_sizes: Sequence[int]
) -> dict[MetricKey, float]:
    matching = TopicMatching(reference.topics, other.topics)
    agreeing, members = matching.count_agreement(reference.clusters, other.clusters)
    shares = agreeing[members > 0] / members[members > 0] if members.any() else np.array([math.nan])
    return {
        ("cluster_agreement", None): agreeing.sum() / members.sum() if members.any() else math.nan,
        ("topic_agreement", "mean"): shares.mean(),
        ("topic_agreement", "median"): float(np.median(shares)),
        ("matching_weight", None): matching.weights.mean(),
        **{("top_word_overlap", str(size)): matching.compute_overlap(size).mean() for size in top_sizes},
        **{("kl", str(size)): matching.compute_kl(size).mean() for size in top_sizes},
    }


def _build_topic_rows(
    band: int, terms: NDArray[np.str_], reference: _ReplicateFit, ocr: _ReplicateFit, control: _ReplicateFit
) -> list[ImpactTopicRow]:
    top_words = terms[reference.topics.top[:, :_STORED_WORD_COUNT]].tolist()
    rows = [ImpactTopicRow(band=band, truth_words=words) for words in top_words]
    has_overlap = reference.topics.top.shape[1] > MATCHING_WORD_COUNT
    for name, prefix, other in (("ocr", "", ocr), ("control", "control_", control)):
        matching = TopicMatching(reference.topics, other.topics)
        agreeing, members = matching.count_agreement(reference.clusters, other.clusters)
        kl, overlap = matching.compute_kl(MATCHING_WORD_COUNT), matching.compute_overlap(MATCHING_WORD_COUNT)
        for topic, match in enumerate(matching.matches):
            columns = {
                "articles": int(members[topic]),
                f"{name}_words": terms[other.topics.top[match, :_STORED_WORD_COUNT]].tolist(),
                f"{prefix}agreement": float(agreeing[topic] / members[topic]) if members[topic] else None,
                f"{prefix}weight": float(matching.weights[topic]),
                f"{prefix}kl": float(kl[topic]),
                f"{prefix}overlap": float(overlap[topic]) if has_overlap else None,
            }
            rows[topic] |= IMPACT_TOPICS.select_columns(columns)
    rows.sort(key=lambda row: -row["articles"])
    return [row | {"topic": rank} for rank, row in enumerate(rows, 1)]
