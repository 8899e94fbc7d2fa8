"""Refit the estimator's default models, and write them into the package.

python bench/estimator_refit.py DATA_DIRECTORY

It needs Tesseract with English, German and French, and the font DejaVu Serif.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from estimator_pairs import Pair, read_pairs, simulate_tesseract_pairs
from numpy.typing import NDArray

from ocraudit.quality import estimator
from ocraudit.quality.estimator.channel import Channel
from ocraudit.quality.estimator.curve_inputs import Floats, compute_curve_inputs
from ocraudit.quality.estimator.fitting import IDENTITY_CURVE, fit_curve, fit_drift, fit_spread
from ocraudit.quality.estimator.model import EstimatorModel, Spread, compute_drift_scale, predict_error_rates
from ocraudit.quality.estimator.training import train_channel

_OVERPROOF = "Overproof (Evershed and Fitch, with Trove's volunteers); terms not stated."
_ICDAR = "ICDAR 2017 post-OCR competition (Chiron et al.); non-commercial."
CREDITS = {
    "Sydney Morning Herald": _OVERPROOF,
    "Chronicling America": _OVERPROOF,
    "ICDAR English": _ICDAR,
    "ICDAR French": _ICDAR,
    "MiBio": "MiBio OCR dataset (Jie Mei); terms not stated.",
    "NZZ": "NZZ black-letter ground truth (Ströbel and Clematide; CC BY-NC), by HIPE-OCRepair 2026; CC BY-NC-SA.",
}
_DECADE_FOLDS = 5
# A source has one engine and one transcription convention, so its total weight is independent of its size.
_SOURCE_WEIGHT = 30
# The models are for newspapers, and this is one book.
_RELEVANCE = {"MiBio": 0.5}
_MIN_GROUP_SIZE = 10
# The channel has already weighted each cause per word. A weaker prior would only fit the sources' differences.
_PRIOR_SCALE = 0.2


def split_folds(pairs: Sequence[Pair]) -> list[NDArray[np.bool_]]:
    """The mask of each cross-validation fold: a source, or whole decades if there is only one source."""
    keys = np.array([pair.source for pair in pairs])
    if len(set(keys)) == 1:
        keys = np.array([(pair.decade or 0) // 10 % _DECADE_FOLDS for pair in pairs])
    return [keys == key for key in np.unique(keys)]


def split_decades(pairs: Sequence[Pair]) -> list[NDArray[np.bool_]]:
    """The mask of each decade of each source, if it has enough articles for a mean."""
    keys = np.array([f"{pair.source} {pair.decade}" for pair in pairs])
    return [keys == key for key in np.unique(keys) if (keys == key).sum() >= _MIN_GROUP_SIZE]


def compute_source_weights(pairs: Sequence[Pair]) -> Floats:
    sizes = Counter(pair.source for pair in pairs)
    return np.array([_SOURCE_WEIGHT * _RELEVANCE.get(pair.source, 1) / sizes[pair.source] for pair in pairs])


def select_rows[T](rows: Sequence[T], mask: NDArray[np.bool_]) -> list[T]:
    return [row for row, selected in zip(rows, mask, strict=True) if selected]


def get_texts(pairs: Sequence[Pair]) -> list[str]:
    return [pair.text for pair in pairs]


def get_error_rates(pairs: Sequence[Pair]) -> Floats:
    return np.array([1 - pair.similarity for pair in pairs])


def fit_model(
    pairs: Sequence[Pair], other_engine: Sequence[Pair], min_model: EstimatorModel | None = None
) -> EstimatorModel:
    """Fit on `pairs`, with the interval and drift of held-out ones, and no narrower than those of `min_model`.

    `other_engine` counts only toward the drift, as one more held-out source.
    """
    pairs = [pair for pair in pairs if not pair.flagged]
    language, folds = pairs[0].language, split_folds(pairs)
    actual, predicted = get_error_rates(pairs), np.empty(len(pairs))
    for fold in folds:
        channel, curve = _fit_channel_and_curve(select_rows(pairs, ~fold))
        predicted[fold] = predict_error_rates(
            curve, compute_curve_inputs(get_texts(select_rows(pairs, fold)), language, channel)
        )
    lengths = np.array([len(pair.text) for pair in pairs], np.float64)
    spread = fit_spread(actual, predicted, lengths, compute_source_weights(pairs))

    channel, curve = _fit_channel_and_curve(pairs)
    other = (
        get_error_rates(other_engine),
        predict_error_rates(curve, compute_curve_inputs(get_texts(other_engine), language, channel)),
    )
    by_fold = fit_drift([other, *((actual[fold], predicted[fold]) for fold in folds)])
    by_decade = fit_drift([(actual[decade], predicted[decade]) for decade in split_decades(pairs)])
    drift = max(by_fold, by_decade, _compute_covering_drift(*other))
    if min_model:
        spread, drift = _widen_spread(spread, min_model.spread), max(drift, min_model.drift)
    sizes = Counter(pair.source for pair in pairs)
    return EstimatorModel(
        language=language,
        fitted_on=tuple(f"{source}, {count} passages. {CREDITS[source]}" for source, count in sizes.items()),
        curve=curve,
        spread=spread,
        drift=round(drift, 4),
        channel=channel,
    )


def _fit_channel_and_curve(pairs: Sequence[Pair]) -> tuple[Channel, dict[str, float]]:
    language, sources = pairs[0].language, sorted({pair.source for pair in pairs})
    examples = [[pair.training_example for pair in pairs if pair.source == source] for source in sources]
    channel = train_channel(examples, language)
    inputs = compute_curve_inputs(get_texts(pairs), language, channel)
    return channel, fit_curve(
        inputs, get_error_rates(pairs), compute_source_weights(pairs), IDENTITY_CURVE, _PRIOR_SCALE
    )


def _compute_covering_drift(actual: Floats, predicted: Floats) -> float:
    """The drift that covers one source's bias plus its standard error, regardless of the other sources."""
    residuals = (actual - predicted) / compute_drift_scale(predicted).mean()
    return float(abs(residuals.mean()) + residuals.std(ddof=1) / np.sqrt(len(residuals)))


def _widen_spread(spread: Spread, other: Spread) -> Spread:
    """`spread`, with each tail at least as long as that of `other` for an article of typical length and quality."""
    typical = np.array([0.04]), np.array([2000.0])
    ratio = float(other.compute_scale(*typical)[0] / spread.compute_scale(*typical)[0])
    below, above = min(spread.below, other.below * ratio), max(spread.above, other.above * ratio)
    return Spread(steady_edits=spread.steady_edits, below=round(below, 4), above=round(above, 4))


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the estimator's default models.")
    parser.add_argument("data", type=Path, help="the directory that contains pairs/")
    data = parser.parse_args().data
    english = None
    for language in ("en", "de", "fr"):
        pairs = read_pairs(data, language)
        # One source cannot show the variance between collections, and only English has several.
        model = fit_model(pairs, simulate_tesseract_pairs(pairs), min_model=english)
        english = english or model
        path = Path(estimator.__file__).parent / "models" / f"{model.language}.json"
        path.write_text(model.to_json(), "utf-8")
        print(model.id, path)


if __name__ == "__main__":
    main()
