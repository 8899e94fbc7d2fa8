"""Applying a model, to one text or to a batch."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.errors import SettingsError
from ocraudit.core.languages import parse_language_code
from ocraudit.core.text import normalize_text
from ocraudit.quality.bands import get_band
from ocraudit.quality.estimator.curve_inputs import CurveInputs, Floats, compute_curve_inputs
from ocraudit.quality.estimator.model import (
    LANGUAGES,
    EstimatorModel,
    compute_drift_scale,
    load_default_model,
    predict_error_rates,
)
from ocraudit.quality.lexicon import load_lexicon
from ocraudit.quality.scores.dictionary_rate import score_text


@dataclass(frozen=True, slots=True)
class Estimate:
    """A prediction of the similarity that `compare` would measure. If it is None, `note` gives the reason."""

    similarity: float | None = None
    """The predicted median of 1 − Levenshtein / longer length."""
    low: float | None = None
    high: float | None = None
    """The 90% interval."""
    band: int | None = None
    dictionary_rate: float | None = None
    drift: float | None = None
    """Half the 90% range of the error that this article shares with the rest of a new collection or group."""
    wrong_language: bool = False
    note: str | None = None


@dataclass(frozen=True, slots=True)
class Estimates:
    """The fields of `Estimate` for each text of a batch; NaN where a text is empty or in another language."""

    similarity: Floats
    low: Floats
    high: Floats
    drift: Floats
    wrong_language: NDArray[np.bool_]

    def get_row(self, index: int) -> list[float]:
        """The similarity, low, high and drift of the text at `index`."""
        return [float(column[index]) for column in (self.similarity, self.low, self.high, self.drift)]


def estimate(text: str, language: str = "en", model: EstimatorModel | None = None) -> Estimate:
    """Normalise an OCR text and estimate its similarity to the truth. `language` is a code or an English name."""
    language = parse_language_code(language) or language
    validate_language(model, language)
    text, model, lexicon = normalize_text(text), model or load_default_model(language), load_lexicon(language)
    if not text:
        return Estimate(note="there is no text")
    rate = score_text(text, lexicon)["dictionary_rate"] if lexicon else None
    if model is None:
        hint = "; fit one with `ocraudit calibrate`" if lexicon else ""
        note = f"there is no model for the language '{language}', only for {', '.join(LANGUAGES)}{hint}"
        return Estimate(dictionary_rate=rate, note=note)
    batch = estimate_batch([text], model)
    if batch.wrong_language[0]:
        note = f"the text is not in the language '{language}'; state its own"
        return Estimate(dictionary_rate=rate, wrong_language=True, note=note)
    similarity, low, high, drift = batch.get_row(0)
    return Estimate(similarity, low, high, get_band(similarity), rate, drift)


def estimate_batch(texts: Sequence[str], model: EstimatorModel) -> Estimates:
    """Estimate normalised texts. A text's result does not depend on the rest of the batch."""
    return estimate_from_inputs(compute_curve_inputs(texts, model.language, model.channel), model)


def estimate_from_inputs(inputs: CurveInputs, model: EstimatorModel) -> Estimates:
    predicted = np.where(inputs.usable, predict_error_rates(model.curve, inputs), np.nan)
    low, high = model.spread.compute_interval(predicted, inputs.lengths)
    similarity = 1 - predicted
    low, high = np.minimum(low, similarity), np.maximum(high, similarity)
    drift = model.drift * compute_drift_scale(predicted)
    return Estimates(similarity, low, high, drift, inputs.wrong_language)


def validate_language(model: EstimatorModel | None, language: str) -> None:
    if model is not None and model.language != language:
        raise SettingsError(
            f"the model {model.id} is for '{model.language}', not '{language}'; give a matching language"
        )
