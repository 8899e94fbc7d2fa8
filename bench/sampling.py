"""How often group intervals cover, and how many transcriptions they save: the table in docs/evaluation/estimates.md.

    python bench/sampling.py DATA_DIRECTORY

Each English source is estimated by a model fitted without it, and repeated until it is a large collection.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from estimator import Prediction, apply_model, cross_validate, get_columns, load_model, print_table
from estimator_pairs import Pair, read_pairs, simulate_tesseract_pairs

import ocraudit
from ocraudit.core.intervals import NORMAL_QUANTILE
from ocraudit.quality.bands import BANDS, get_band
from ocraudit.quality.groups import (
    MIN_SAMPLED_ARTICLES,
    QUANTITIES,
    GroupSample,
    compute_article_terms,
    compute_deviation,
    estimate_group_from_model,
    estimate_group_from_sample,
)
from ocraudit.quality.sampling import Stratum, allocate_draws

EXAMPLES = Path(__file__).parents[1] / "examples"
COPIES = 100
SIZE = 100
DRAWS = 1_000


class Collection:
    def __init__(self, predictions: list[Prediction]):
        estimate, low, high, drift = get_columns(predictions * COPIES, "similarity", "low", "high", "drift")
        self.actual = np.array([row.pair.similarity for row in predictions * COPIES])
        self.terms = compute_article_terms(estimate, low, high, drift)
        bands = np.array([get_band(value) for value in estimate])
        self.members = {band: np.flatnonzero(bands == band) for band in np.unique(bands)}
        spread = compute_deviation(low, high)
        self.strata = {
            band: Stratum(len(rows), np.sqrt(np.mean(spread[rows] ** 2)))
            for band, rows in self.members.items()
        }
        # The whole collection, then quarters in the source's own order, which simulate titles or decades.
        quarter = np.tile(np.arange(len(predictions)) * 4 // len(predictions), COPIES)
        self.groups = [quarter >= 0, *(quarter == quarter_index for quarter_index in range(4))]
        self.means = [
            {name: terms[group].mean() for name, terms in self.terms.items()} for group in self.groups
        ]
        actual_bands = np.array([get_band(value) for value in self.actual])
        measured = [self.actual, *(actual_bands == band for band in BANDS)]
        self.targets = [[values[group].mean() for values in measured] for group in self.groups]

    def check_coverage(self, index: int, intervals) -> list[bool]:
        pairs = zip(QUANTITIES, self.targets[index], strict=True)
        return [intervals[name].low <= target <= intervals[name].high for name, target in pairs]

    def draw_sample(self, rng: np.random.Generator):
        """The sampled indices, and each one's weight, stratum and stratum size."""
        draws = allocate_draws(self.strata, SIZE)
        indices = [rng.choice(self.members[band], count, replace=False) for band, count in draws.items()]
        design = [(self.strata[band].size / count, band, count) for band, count in draws.items()]
        return np.concatenate(indices), np.repeat(design, list(draws.values()), axis=0).T


def simulate_samples(predictions: list[Prediction]) -> list[object]:
    collection, rng = Collection(predictions), np.random.default_rng(0)
    # The copies add no new errors, so the model-only interval is evaluated at the source's original size.
    sizes = [group.sum() // COPIES for group in collection.groups]
    by_model = list(map(estimate_group_from_model, collection.means, sizes, strict=False))
    model_coverage = np.array(
        [collection.check_coverage(index, intervals) for index, intervals in enumerate(by_model)]
    )
    coverage, margins = defaultdict(list), []
    for _ in range(DRAWS):
        indices, design = collection.draw_sample(rng)
        for index, group in enumerate(collection.groups):
            if (inside := group[indices]).sum() >= MIN_SAMPLED_ARTICLES:
                terms = {name: values[indices[inside]] for name, values in collection.terms.items()}
                sample = GroupSample(terms, collection.actual[indices[inside]], *design[:, inside])
                intervals = estimate_group_from_sample(collection.means[index], sample)
                coverage[index > 0].append(collection.check_coverage(index, intervals))
                if index == 0:
                    margins.append((intervals["similarity"].high - intervals["similarity"].low) / 2)
    whole, quarters = np.mean(coverage[False], axis=0), np.mean(coverage[True], axis=0)
    model = by_model[0]["similarity"]
    return [
        f"±{(model.high - model.low) / 2:.4f}",
        f"{model_coverage[:, 0].sum()} of 5; {model_coverage[:, 1:].sum()} of 20",
        f"±{np.mean(margins):.4f}",
        f"{whole[0]:.0%}; {quarters[0]:.0%}",
        f"{min(*whole[1:], *quarters[1:]):.0%}",
        f"{(NORMAL_QUANTILE * collection.actual.std() / np.mean(margins)) ** 2:,.0f}",
    ]


def read_demo_pairs() -> list[Pair]:
    articles = ocraudit.read(EXAMPLES / "delivery", EXAMPLES / "truth")
    results = [ocraudit.compare(article.text, article.truth) for article in articles if article.truth]
    source = "the demo (synthetic)"
    return [
        Pair("en", source, None, result.ocr, result.truth, result.similarity, False) for result in results
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate samples from collections whose truth is known.")
    parser.add_argument("data", type=Path, help="the directory that contains pairs/")
    pairs = read_pairs(parser.parse_args().data, "en")
    sources = defaultdict(list)
    held_out = cross_validate(pairs, simulate_tesseract_pairs(pairs))
    for row in held_out + apply_model(load_model("en"), pairs, read_demo_pairs()):
        sources[row.pair.source].append(row)
    print_table(
        f"source | model alone | its means; shares covered | with {SIZE} sampled | mean covered: whole; quarters | "
        "least covered share | a plain sample would need",
        ([name, *simulate_samples(predictions)] for name, predictions in sources.items()),
    )


if __name__ == "__main__":
    main()
