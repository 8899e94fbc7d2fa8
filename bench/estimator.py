"""The figures of docs/evaluation/estimates.md, as Markdown tables.

    python bench/estimator.py DATA_DIRECTORY

Every figure on accuracy comes from a model refitted without the source, or the decades, that it is tested on.
"""

import argparse
import itertools
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from estimator_pairs import Pair, read_example, read_pairs, simulate_tesseract_pairs
from estimator_refit import fit_model, get_error_rates, get_texts, select_rows, split_decades, split_folds
from scipy.stats import spearmanr

import ocraudit
from ocraudit.quality.estimator import EstimatorModel, calibrate_model, estimate_batch, load_default_model
from ocraudit.quality.estimator.curve_inputs import Floats
from ocraudit.quality.lexicon import count_dictionary_words, load_lexicon

LANGUAGES = ("en", "de", "fr")
DRAWS = 20


@dataclass(frozen=True)
class Prediction:
    """A pair, its estimate by a model not trained on it, and that of a linear fit to the dictionary rate."""

    pair: Pair
    model: EstimatorModel
    similarity: float
    low: float
    high: float
    drift: float
    baseline: float


def load_model(language: str) -> EstimatorModel:
    model = load_default_model(language)
    assert model is not None
    return model


def compute_dictionary_rates(pairs: Sequence[Pair]) -> Floats:
    lexicon = load_lexicon(pairs[0].language) or frozenset()
    known, checked = np.array([count_dictionary_words(pair.text, lexicon) for pair in pairs]).T
    return known / np.maximum(checked, 1)


def predict_linear(x: Floats, pairs: Sequence[Pair], new_x: Floats) -> Floats:
    slope, intercept = np.polyfit(x, 1 - get_error_rates(pairs), 1)
    return intercept + slope * new_x


def apply_model(
    model: EstimatorModel, training: Sequence[Pair], test_pairs: Sequence[Pair]
) -> list[Prediction]:
    estimates = estimate_batch(get_texts(test_pairs), model)
    training_rates, test_rates = compute_dictionary_rates(training), compute_dictionary_rates(test_pairs)
    columns = estimates.similarity, estimates.low, estimates.high, estimates.drift
    rows = zip(test_pairs, *columns, predict_linear(training_rates, training, test_rates), strict=True)
    return [Prediction(pair, model, *row) for pair, *row in rows if not np.isnan(row[0])]


def cross_validate(pairs: Sequence[Pair], other_engine: Sequence[Pair]) -> list[Prediction]:
    min_model = None if pairs[0].language == "en" else load_model("en")
    predictions = []
    for fold in split_folds(pairs):
        training = select_rows(pairs, ~fold)
        model = fit_model(training, other_engine, min_model)
        predictions += apply_model(model, training, select_rows(pairs, fold))
    return predictions


def get_columns(predictions: Sequence[Prediction], *names: str) -> list[Floats]:
    return [np.array([getattr(row, name) for row in predictions]) for name in names]


def summarize_accuracy(predictions: Sequence[Prediction]) -> list[object]:
    pairs = [row.pair for row in predictions]
    actual, rate = 1 - get_error_rates(pairs), compute_dictionary_rates(pairs)
    similarity, low, high, baseline = get_columns(predictions, "similarity", "low", "high", "baseline")
    mae, baseline_mae = np.abs(similarity - actual).mean(), np.abs(baseline - actual).mean()
    refitted_mae = np.abs(predict_linear(rate, pairs, rate) - actual).mean()
    engine = "none given"
    if pairs[0].confidence is not None:
        confidence = np.array([pair.confidence for pair in pairs])
        engine_mae = np.abs(predict_linear(confidence, pairs, confidence) - actual).mean()
        engine = f"{engine_mae:.4f}, {spearmanr(confidence, actual)[0]:.2f}"
    return [
        len(pairs),
        f"{mae:.4f}, {spearmanr(similarity, actual)[0]:.2f}",
        f"{baseline_mae:.4f}, {spearmanr(rate, actual)[0]:.2f}",
        f"{1 - mae / baseline_mae:.0%}",
        f"{refitted_mae:.4f}",
        engine,
        f"{np.mean((low <= actual) & (actual <= high)):.0%}",
    ]


def compute_group_bias(predictions: Sequence[Prediction]) -> tuple[float, float]:
    """The bias of a group's mean estimate, and the half-width of its 90% interval."""
    similarity, low, high, drift = get_columns(predictions, "similarity", "low", "high", "drift")
    bias = similarity.mean() - np.mean([row.pair.similarity for row in predictions])
    return bias, np.sqrt(drift.mean() ** 2 + np.mean(((high - low) / 2) ** 2) / len(predictions))


def summarize_groups(predictions: Sequence[Prediction]) -> list[object]:
    bias, margin = compute_group_bias(predictions)
    decades = [select_rows(predictions, mask) for mask in split_decades([row.pair for row in predictions])]
    intervals = [compute_group_bias(decade) for decade in decades if decade[0].pair.decade]
    covered = [abs(decade_bias) <= width for decade_bias, width in intervals]
    return [f"{bias:+.4f}", f"±{margin:.4f}", f"{sum(covered)} of {len(covered)}" if covered else "no dates"]


def evaluate_calibration(pairs: Sequence[Pair], prior: EstimatorModel | None, article_count: int) -> str:
    """Calibrate on random articles and test on the rest: mean MAE before and after, and coverage after."""
    actual, results = 1 - get_error_rates(pairs), []
    for draw in range(DRAWS):
        is_training = np.random.default_rng(draw).permutation(len(pairs)) < article_count
        training_texts = get_texts(select_rows(pairs, is_training))
        fit = calibrate_model(training_texts, actual[is_training], prior, pairs[0].language)
        test_indices = np.flatnonzero(~is_training)[draw % 3 :: 3 if len(pairs) > 300 else 1]
        texts, expected = [pairs[index].text for index in test_indices], actual[test_indices]
        after = estimate_batch(texts, fit.model)
        before = estimate_batch(texts, prior).similarity if prior else after.similarity
        covered = np.mean((after.low <= expected) & (expected <= after.high))
        maes = [np.nanmean(np.abs(estimates - expected)) for estimates in (before, after.similarity)]
        results.append([*maes, covered])
    mae_before, mae_after, coverage = np.mean(results, axis=0)
    return f"{mae_before:.4f} → " * (prior is not None) + f"{mae_after:.4f}, {coverage:.0%}"


def summarize_collection(name: str, path: Path) -> list[object]:
    articles = [article for article in ocraudit.read(path) if article.text and article.language == "en"]
    texts, model = [article.text for article in articles], load_model("en")
    estimate_batch(texts, model)
    started = time.process_time()
    estimates = estimate_batch(texts, model)
    speed = sum(article.words or 0 for article in articles) / (time.process_time() - started)
    confidence = np.array([article.engine_confidence for article in articles], np.float64)
    agreement = spearmanr(estimates.similarity, confidence, nan_policy="omit")[0]
    median, foreign = np.nanmedian(estimates.similarity), estimates.wrong_language.sum()
    return [name, len(texts), f"{median:.3f}", f"{agreement:.2f}", foreign, f"{speed:,.0f}"]


def print_table(header: str, rows: Iterable[Iterable[object]]) -> None:
    print(f"\n| {header} |\n|{' --- |' * (header.count('|') + 1)}")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the estimator on held-out pairs.")
    parser.add_argument("data", type=Path, help="the directory that contains pairs/ and collections/")
    data = parser.parse_args().data
    pairs = {language: read_pairs(data, language) for language in LANGUAGES}
    sources: dict[str, list[Prediction]] = {}
    for language, training in pairs.items():
        other_engine = simulate_tesseract_pairs(training)
        held_out = cross_validate(training, other_engine)
        for row in held_out + apply_model(load_model(language), training, other_engine):
            sources.setdefault(f"{language}, {row.pair.source}", []).append(row)
    sources["en, examples/"] = apply_model(load_model("en"), pairs["en"], read_example())

    print_table(
        "source | articles | estimate | dictionary line | MAE saved | dictionary line, refitted | "
        "engine confidence, refitted | inside the 90% interval",
        ([name, *summarize_accuracy(predictions)] for name, predictions in sources.items()),
    )
    print_table(
        "source | miss of the mean | its 90% interval | decades inside theirs",
        ([name, *summarize_groups(predictions)] for name, predictions in sources.items()),
    )
    trials = [
        (name, [row.pair for row in predictions], predictions[0].model if name.startswith("en") else None)
        for name, predictions in sources.items()
    ]
    print_table(
        "source | 20 articles | 30 articles | 100 articles",
        (
            [
                name,
                *(
                    evaluate_calibration(source_pairs, prior, count)
                    if len(source_pairs) >= count + 10
                    else ""
                    for count in (20, 30, 100)
                ),
            ]
            for name, source_pairs, prior in trials
        ),
    )
    print_table(
        "text | "
        + " | ".join(f"stated as {language}" for language in LANGUAGES)
        + " | median estimate of truth",
        itertools.starmap(_summarize_languages, pairs.items()),
    )
    print_table(
        "collection | articles | median estimate | Spearman with confidence | called foreign | words a second",
        (
            summarize_collection(name, data / "collections" / name)
            for name in ("papers-past", "british-library")
        ),
    )


def _summarize_languages(language: str, pairs: Sequence[Pair]) -> list[object]:
    foreign = [estimate_batch(get_texts(pairs), load_model(stated)).wrong_language for stated in LANGUAGES]
    clean = estimate_batch([pair.truth for pair in pairs], load_model(language)).similarity
    return [language, *(f"{flags.sum()} of {len(flags)}" for flags in foreign), f"{np.nanmedian(clean):.3f}"]


if __name__ == "__main__":
    main()
