"""Refitting a model on a collection's own truth."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.errors import SettingsError
from ocraudit.quality.estimator.curve_inputs import CurveInputs, Floats, compute_curve_inputs
from ocraudit.quality.estimator.inference import estimate_from_inputs, validate_language
from ocraudit.quality.estimator.model import EstimatorModel, load_default_model, predict_error_rates
from ocraudit.quality.lexicon import load_lexicon

MIN_ARTICLES = 20
_FOLD_COUNT = 10
# Truth is often what volunteers chose to correct, so no amount of it excludes a shared error in other articles.
_MIN_DRIFT = 0.15


@dataclass(frozen=True, slots=True)
class Calibration:
    """A refitted model. The `*_after` metrics are cross-validated, holding out each article with its group."""

    model: EstimatorModel
    mae_before: float | None
    mae_after: float
    coverage_before: float | None
    coverage_after: float
    """The share of true similarities inside the 90% interval."""
    article_count: int
    """The articles used: not empty, in the language, and with a similarity."""

    @property
    def is_improvement(self) -> bool:
        """Whether `model` has a lower mean absolute error than the initial model, or there was none."""
        return self.mae_before is None or self.mae_after < self.mae_before


def calibrate_model(
    texts: Sequence[str],
    similarities: Sequence[float] | Floats,
    model: EstimatorModel | None,
    language: str,
    group_keys: Sequence[Hashable] | None = None,
    seed: int = 0,
) -> Calibration:
    """Refit the curve, interval and drift of `model` on normalised texts and their true similarities.

    If `model` is None, the English parameters are the prior, with the vocabulary of `language`. Articles with
    equal `group_keys` are held out together; a key of None is a group of one.
    """
    validate_language(model, language)
    prior = model or _adapt_english_model(language)
    actual = 1 - np.asarray(similarities, np.float64)
    groups = [None] * len(texts) if group_keys is None else group_keys
    if not len(texts) == len(actual) == len(groups) or ((actual < 0) | (actual > 1)).any():
        raise SettingsError("each text needs one similarity from 0 to 1, and one group key if any")
    inputs = compute_curve_inputs(texts, language, prior.channel)
    usable = inputs.usable & ~np.isnan(actual)
    inputs, actual = inputs[usable], actual[usable]
    if len(actual) < MIN_ARTICLES:
        raise SettingsError(
            f"calibration needs at least {MIN_ARTICLES} articles in '{language}' with truth, and there are "
            f"{len(actual)}; choose more to transcribe with `ocraudit sample`"
        )
    folds = _assign_folds(list(compress(groups, usable)), seed)
    refitted, predicted, covered = _cross_validate(prior, inputs, actual, folds)
    before = estimate_from_inputs(inputs, prior)
    return Calibration(
        model=refitted,
        mae_before=float(np.abs(1 - before.similarity - actual).mean()) if model else None,
        mae_after=float(np.abs(predicted - actual).mean()),
        coverage_before=float(_is_covered(actual, before.low, before.high).mean()) if model else None,
        coverage_after=float(covered.mean()),
        article_count=len(actual),
    )


def _adapt_english_model(language: str) -> EstimatorModel:
    english = load_default_model("en")
    if english is None or load_lexicon(language) is None:
        raise SettingsError(f"there is no word list for the language '{language}', so no model can be fitted")
    return english.model_copy(update={"language": language})


def _assign_folds(groups: Sequence[Hashable], seed: int) -> NDArray[np.int64]:
    ids: dict[Hashable, int] = {}
    group_ids = [ids.setdefault(object() if group is None else group, len(ids)) for group in groups]
    # A single group cannot be held out, so each article becomes a group.
    if len(ids) == 1:
        group_ids = list(range(len(groups)))
    return np.random.default_rng(seed).permutation(max(group_ids) + 1)[group_ids] % _FOLD_COUNT


def _cross_validate(
    prior: EstimatorModel, inputs: CurveInputs, actual: Floats, folds: NDArray[np.int64]
) -> tuple[EstimatorModel, Floats, NDArray[np.bool_]]:
    """The refitted model, each article's held-out error rate, and whether its held-out interval covers."""
    # Deferred: scipy.optimize takes longer to import than a worker takes to estimate a batch.
    from ocraudit.quality.estimator.fitting import fit_curve, fit_drift, refit_spread

    ones, lengths = np.ones(len(actual)), inputs.lengths
    test_masks = [folds == fold for fold in np.unique(folds)]
    predicted, covered = np.empty(len(actual)), np.empty(len(actual), np.bool_)
    for mask in test_masks:
        curve = fit_curve(inputs[~mask], actual[~mask], ones[~mask], prior.curve)
        predicted[mask] = predict_error_rates(curve, inputs[mask])
    for mask in test_masks:
        spread = refit_spread(actual[~mask], predicted[~mask], lengths[~mask], prior.spread)
        covered[mask] = _is_covered(actual[mask], *spread.compute_interval(predicted[mask], lengths[mask]))
    drift = fit_drift([(actual[mask], predicted[mask]) for mask in test_masks])
    refitted = EstimatorModel(
        language=prior.language,
        fitted_on=(*prior.fitted_on, f"Calibrated on {len(actual)} articles of the user's collection."),
        curve=fit_curve(inputs, actual, ones, prior.curve),
        spread=refit_spread(actual, predicted, lengths, prior.spread),
        drift=round(math.hypot(drift, _MIN_DRIFT), 4),
        channel=prior.channel,
    )
    return refitted, predicted, covered


def _is_covered(actual: Floats, low: Floats, high: Floats) -> NDArray[np.bool_]:
    return (low <= 1 - actual) & (1 - actual <= high)
