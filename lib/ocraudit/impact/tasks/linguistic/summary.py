"""From each article's counts to the measures of each band."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ocraudit.impact.common.measures import SINGLE_BANDS, Bands, Measure, MetricKey, format_bands
from ocraudit.impact.common.ratios import estimate_ratios
from ocraudit.impact.tasks.linguistic.scoring import MetricCounts
from ocraudit.impact.tasks.linguistic.task import TASK
from ocraudit.quality.bands import BANDS

LAYER_METRICS = {
    "sentences": ("sentences", "sentences_all"),
    "entities": ("entity_accuracy", "entity_accuracy_all", "entity_f1", "entity_f1_all", "entity_survival"),
    "dependencies": ("uas", "uas_all"),
    "dependency labels": ("las", "las_all"),
}
"""The metrics that need each layer of a model."""
METRICS = ("aligned_tokens", *(metric for metrics in LAYER_METRICS.values() for metric in metrics))

_MAIN_TYPES = [use.detail for use in TASK.uses if use.detail and use.metric == "entity_f1_all"]
_REQUIRED_KEYS: frozenset[MetricKey] = frozenset(
    [(metric, None) for metric in METRICS]
    + [(metric, name) for metric in ("entity_f1", "entity_f1_all") for name in _MAIN_TYPES]
)
"""These have a row for every band, with a note if there is no value."""


class ScoredArticle(NamedTuple):
    article_id: str
    band: int
    similarity: float
    complete: bool
    counts: MetricCounts

    def to_columns(self) -> dict[str, object]:
        """The fields, and the value of each metric that has no detail and a nonzero denominator."""
        overall = ((metric, counts) for (metric, detail), counts in self.counts.items() if not detail)
        return self._asdict() | {metric: hits / total for metric, (hits, total) in overall if total}


def list_missing_layers(articles: Sequence[ScoredArticle]) -> list[str]:
    keys = {key for article in articles for key in article.counts}
    return [layer for layer, metrics in LAYER_METRICS.items() if (metrics[0], None) not in keys]


def compare_entity_types(articles: Sequence[ScoredArticle]) -> tuple[list[str], list[str]]:
    """The entity types of `TASK.uses` that never occur in `articles`, and the other types that do occur."""
    keys = {key for article in articles for key in article.counts}
    types = {name for metric, name in keys if name and metric == "entity_f1"}
    return [name for name in _MAIN_TYPES if name not in types], sorted(types.difference(_MAIN_TYPES))


def summarize_articles(
    articles: Sequence[ScoredArticle], sizes: Mapping[int, int], min_articles: int, seed: int
) -> Iterator[Measure]:
    """Each measure as a ratio of sums over articles, for each band and for all, with a bootstrap interval.

    `sizes` has each band's population size. Articles are weighted up to it, so that the measure for all bands
    estimates the collection and not the sample.
    """
    articles = sorted(articles, key=lambda article: article.article_id)
    all_keys = _REQUIRED_KEYS.union(*(article.counts for article in articles))
    keys = sorted(all_keys, key=lambda key: (METRICS.index(key[0]), key[1] or ""))
    columns = {key: index for index, key in enumerate(keys)}
    counts = np.zeros((len(articles), len(keys), 2))
    for row, article in zip(counts, articles, strict=True):
        row[[columns[key] for key in article.counts]] = list(article.counts.values())
    article_bands = np.array([article.band for article in articles], int)
    weights = np.array([sizes[band] for band in article_bands]) / np.bincount(article_bands)[article_bands]
    missing = list_missing_layers(articles)
    notes = {metric: f"the model gives no {layer}" for layer in missing for metric in LAYER_METRICS[layer]}

    for bands in (*SINGLE_BANDS, BANDS):
        mask = np.isin(article_bands, bands)
        if (size := int(mask.sum())) < min_articles:
            note = _describe_shortage(bands, size, min_articles)
            yield from (Measure(bands, *key, n=size, note=note) for key in keys if key in _REQUIRED_KEYS)
            continue
        table = counts[mask] * (weights[mask, None, None] if bands == BANDS else 1)
        values = estimate_ratios(table[:, :, 0], table[:, :, 1], seed)
        for key, value, n in zip(keys, values, np.count_nonzero(table[:, :, 1], axis=0), strict=True):
            if value.value is not None:
                yield Measure(bands, *key, value, n=int(n))
            elif key in _REQUIRED_KEYS:
                yield Measure(bands, *key, note=notes.get(key[0]) or _describe_zero_denominator(*key))


def _describe_shortage(bands: Bands, size: int, min_articles: int) -> str:
    subject = "the sample" if bands == BANDS else f"band {format_bands(bands)}"
    return f"{subject} has " + (f"{size} of the {min_articles} articles needed" if size else "no articles")


def _describe_zero_denominator(metric: str, detail: str | None) -> str:
    subject = f"{detail} entities" if detail else "entities" if metric.startswith("entity_f1") else "cases"
    return f"there were no {subject} to count"
