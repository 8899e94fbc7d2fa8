"""One repeat's three fits, and a group's measures over its repeats."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from ocraudit.impact.common.control import (
    NON_NEGATIVE_BOUNDS,
    SHARE_BOUNDS,
    Bounds,
    build_controlled_measures,
    build_null_measures,
    estimate_over_samples,
)
from ocraudit.impact.common.measures import Bands, Measure, MetricKey, format_bands
from ocraudit.impact.tasks.embeddings.model import BaseVectors, fine_tune_base, split_sentences
from ocraudit.impact.tasks.embeddings.neighbors import QUERY_WORD_COUNT, compute_jaccard, select_query_words

BAND_GROUPS: tuple[Bands, ...] = ((1, 2), (3, 4))
NEIGHBOR_COUNTS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000)

type RepeatResult = dict[MetricKey, tuple[float, float]]
"""Each measure for the OCR and for the control."""

_BOUNDS: dict[MetricKey, Bounds] = {
    **{("jaccard", str(k)): SHARE_BOUNDS for k in NEIGHBOR_COUNTS},
    ("sample_words", None): NON_NEGATIVE_BOUNDS,
    ("new_words", None): NON_NEGATIVE_BOUNDS,
}


def describe_shortage(bands: Bands, article_count: int, word_count: int, sample_size: int) -> str | None:
    """A note if a group, without the articles that train the base, is too small to sample; otherwise None."""
    subject = f"bands {format_bands(bands)} have"
    if article_count < sample_size:
        return f"{subject} {article_count} articles to fine-tune on, and a sample needs {sample_size}"
    if word_count < QUERY_WORD_COUNT:
        return f"{subject} {word_count} words to fine-tune on, fewer than the {QUERY_WORD_COUNT:,} to query"
    return None


def run_repeat(
    base: BaseVectors, truth: Sequence[str], ocr: Sequence[str], size: int, epochs: int, seeds: Sequence[int]
) -> RepeatResult:
    """Draw `size` articles with replacement, and fine-tune the reference, the OCR's model and the control."""
    sample_seed, reference_seed, shared_seed = seeds
    indices = np.random.default_rng(sample_seed).integers(len(truth), size=size)
    sides = [split_sentences(texts[index] for index in indices) for texts in (ocr, truth)]
    reference = fine_tune_base(base, sides[1], epochs, reference_seed)
    queries, ks = select_query_words(sides[1], reference), [k for k in NEIGHBOR_COUNTS if k < len(base.words)]
    results = []
    for sentences in sides:
        model = fine_tune_base(base, sentences, epochs, shared_seed)
        with threadpool_limits(1):
            curve = compute_jaccard(reference, model, queries, ks).tolist()
        result: dict[MetricKey, float] = {("jaccard", str(k)): curve[index] for index, k in enumerate(ks)}
        result["sample_words", None] = sum(map(len, sentences))
        result["new_words", None] = len(model) - len(base.words)
        results.append(result)
    return {key: (results[0][key], results[1][key]) for key in results[0]}


def summarize_repeats(
    bands: Bands, repeats: Sequence[RepeatResult], size: int, article_count: int
) -> list[Measure]:
    """Means over `repeats`, each of which sampled `size` of the group's `article_count` articles."""
    measures, estimate = [], partial(estimate_over_samples, fraction=size / article_count)
    for key, bounds in _BOUNDS.items():
        if key not in repeats[0]:
            note = f"the base has too few words for {key[1]} neighbours"
            measures += build_null_measures(bands, [key], size, note)
            continue
        ocr, control = np.array([result[key] for result in repeats], float).T
        if np.isnan(control).any():
            measures += build_null_measures(bands, [key], size, "a sample has no word that the base knows")
        else:
            measures += build_controlled_measures(bands, key, size, (ocr, control), estimate, bounds)
    return measures


def build_unmeasured_rows(bands: Bands, article_count: int, note: str) -> list[Measure]:
    return build_null_measures(bands, _BOUNDS, article_count, note)
