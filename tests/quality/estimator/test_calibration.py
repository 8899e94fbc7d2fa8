import random

import numpy as np
import pytest
import wordfreq

from ocraudit.core.errors import SettingsError
from ocraudit.quality.estimator import (
    EstimatorModel,
    calibrate_model,
    estimate,
    estimate_batch,
    load_default_model,
)

ENGLISH = load_default_model("en")


@pytest.fixture(scope="module")
def truncated(prose):
    """A collection whose OCR truncates each article, which no default model can detect."""
    texts, truths = prose.generate_pairs(260)
    rng = random.Random(1)
    texts = [text[: int(len(text) * rng.uniform(0.89, 0.92))].rpartition(" ")[0] for text in texts]
    return texts, np.array(prose.compute_similarities(texts, truths))


def test_calibration_learns_collection_errors_and_reports_held_out_metrics(truncated):
    texts, actual = truncated
    fit = calibrate_model(texts[:60], actual[:60], ENGLISH, "en")
    before, after = (estimate_batch(texts[60:], model) for model in (ENGLISH, fit.model))
    mae_before, mae_after = (np.abs(result.similarity - actual[60:]).mean() for result in (before, after))
    assert fit.is_improvement
    assert fit.article_count == 60
    assert mae_after < 0.5 * mae_before
    assert (fit.mae_before, fit.mae_after) == pytest.approx((mae_before, mae_after), rel=0.3)
    assert np.mean((after.low <= actual[60:]) & (actual[60:] <= after.high)) >= 0.85
    assert fit.coverage_before < 0.7 < fit.coverage_after
    assert EstimatorModel.from_json(fit.model.to_json()) == fit.model


def test_an_exact_model_is_not_improved_and_keeps_a_minimum_drift(prose):
    texts, _ = prose.generate_pairs(50)
    estimates = estimate_batch(texts, ENGLISH)
    fit = calibrate_model(texts, estimates.similarity, ENGLISH, "en")
    assert not fit.is_improvement
    assert estimate_batch(texts, fit.model).drift.min() > 0.003


def test_calibration_is_robust_to_outliers(truncated):
    texts, actual = truncated
    corrupted = actual[:60].copy()
    corrupted[::12] = 0.2
    fits = [calibrate_model(texts[:60], values, ENGLISH, "en").model for values in (actual[:60], corrupted)]
    baseline, perturbed = (estimate_batch(texts[60:], model).similarity for model in fits)
    assert np.abs(baseline - perturbed).mean() < 0.004


def test_grouped_cross_validation_does_not_leak_group_effects(prose):
    texts, truths = prose.generate_pairs(60)
    issues = np.arange(60) // 30
    # The issues differ in punctuation, and only the first loses text.
    texts = [
        text.replace(",", " ;") if issue == 0 else text for text, issue in zip(texts, issues, strict=True)
    ]
    actual = np.array(prose.compute_similarities(texts, truths)) - 0.03 * (issues == 0)
    mixed, grouped = (calibrate_model(texts, actual, ENGLISH, "en", keys) for keys in (None, list(issues)))
    assert grouped.mae_after > 1.5 * mixed.mae_after
    assert grouped.model.drift > mixed.model.drift


def test_a_language_without_a_model_is_fitted_from_scratch(prose):
    rng, words = random.Random(0), wordfreq.top_n_list("nl", 3000)
    weights = [wordfreq.word_frequency(word, "nl") for word in words]
    truths = [" ".join(rng.choices(words, weights, k=150)) for _ in range(80)]
    texts = [prose.misread_text(truth, rng.uniform(0, 0.2), seed) for seed, truth in enumerate(truths)]
    actual = np.array(prose.compute_similarities(texts, truths))
    fit = calibrate_model(texts[:40], actual[:40], None, "nl")
    assert (fit.mae_before, fit.coverage_before, fit.is_improvement, fit.model.language) == (
        None,
        None,
        True,
        "nl",
    )
    result = [estimate(text, "nl", fit.model).similarity for text in texts[40:]]
    assert np.abs(result - actual[40:]).mean() < 0.3 * np.abs(actual[40:] - actual.mean()).mean()


def test_the_same_input_gives_the_same_model(truncated):
    texts, actual = (side[:30] for side in truncated)
    assert calibrate_model(texts, actual, ENGLISH, "en", seed=3) == calibrate_model(
        texts, actual, ENGLISH, "en", seed=3
    )


def test_articles_without_text_or_similarity_do_not_count(truncated):
    texts, actual = [*truncated[0][:20], ""], [*truncated[1][:19], np.nan, 0.0]
    with pytest.raises(SettingsError, match=r"at least 20 articles .* there are 19"):
        calibrate_model(texts, actual, ENGLISH, "en")


@pytest.mark.parametrize(
    ("similarities", "model", "language", "message"),
    [
        ([0.9] * 29, ENGLISH, "en", "one similarity"),
        ([90.0] * 30, ENGLISH, "en", "from 0 to 1"),
        ([0.9] * 30, None, "mi", "no word list"),
        ([0.9] * 30, ENGLISH, "fr", "is for 'en'"),
    ],
)
def test_unusable_input_is_a_settings_error(truncated, similarities, model, language, message):
    with pytest.raises(SettingsError, match=message):
        calibrate_model(truncated[0][:30], similarities, model, language)
