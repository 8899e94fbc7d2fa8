"""A fitted estimator: the channel, the curve from its edits to the error rate, and the residual distribution.

Field names and their order are a stored format, from which `EstimatorModel.id` is computed.
"""

import hashlib
import json
import re
from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat, ValidationError, field_validator

from ocraudit.core.errors import SettingsError
from ocraudit.quality.estimator.channel import Channel, FrozenModel
from ocraudit.quality.estimator.curve_inputs import TERMS, CurveInputs, Floats

LANGUAGES = ("de", "en", "fr")
"""The languages that have a default model."""

# Unrelated texts of one length still share a fifth of their characters in the best alignment.
_MAX_ERROR_RATE = 0.8
_INTERVAL_FLOOR = 0.005
_DRIFT_FLOOR = 0.02


class Spread(FrozenModel):
    """The distribution of the true error rate (1 − similarity) around the estimated one.

    The variance of the log of their ratio has a constant term, and a term that decreases with the edit count.
    """

    steady_edits: PositiveFloat
    """The edit count at which the two terms are equal."""
    below: float = Field(le=0)
    above: float = Field(ge=0)
    """The 5th and 95th percentiles of the residuals that `standardize_residuals` returns."""

    def standardize_residuals(self, actual: Floats, predicted: Floats, lengths: Floats) -> Floats:
        log_ratios = np.log((actual + _INTERVAL_FLOOR) / (predicted + _INTERVAL_FLOOR))
        return log_ratios / self.compute_scale(predicted, lengths)

    def compute_scale(self, predicted: Floats, lengths: Floats) -> Floats:
        return np.sqrt(1 + self.steady_edits / ((predicted + _INTERVAL_FLOOR) * np.maximum(lengths, 1)))

    def compute_interval(self, predicted: Floats, lengths: Floats) -> tuple[Floats, Floats]:
        """The lowest and the highest similarity of the 90% interval."""
        scale = self.compute_scale(predicted, lengths)
        upper, lower = ((predicted + _INTERVAL_FLOOR) * np.exp(z * scale) for z in (self.above, self.below))
        return np.clip(1 + _INTERVAL_FLOOR - upper, 0, 1), np.clip(1 + _INTERVAL_FLOOR - lower, 0, 1)


class EstimatorModel(FrozenModel):
    """Parameters only: the vocabulary is loaded from wordfreq when the model is applied."""

    format: Literal[1] = 1
    language: str
    fitted_on: tuple[str, ...]
    """The training sources and their licence terms."""
    curve: dict[str, NonNegativeFloat]
    """The error rate is the dot product of these weights and `CurveInputs.terms`."""
    spread: Spread
    drift: PositiveFloat
    """The 90% range of the error that a group's articles share, as a multiple of `compute_drift_scale`."""
    channel: Channel

    @field_validator("curve")
    @classmethod
    def _validate_terms(cls, curve: dict[str, float]) -> dict[str, float]:
        if curve.keys() != set(TERMS):
            raise ValueError(f"needs a weight for each of {', '.join(TERMS)}")
        return {term: curve[term] for term in TERMS}

    @property
    def id(self) -> str:
        """The language and a digest of the content, such as "en-3f9a1c2b"."""
        return f"{self.language}-{hashlib.sha256(self.to_json().encode()).hexdigest()[:8]}"

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Model {self.id}>"

    def to_json(self) -> str:
        text = json.dumps(self.model_dump(), indent=1, ensure_ascii=False)
        # One line per misreading, instead of five.
        return re.sub(r'\[\n +(".."|"."),\n +(".."|"."),\n +(\S+)\n +\]', r"[\1, \2, \3]", text) + "\n"

    @classmethod
    def from_json(cls, text: str) -> EstimatorModel:
        try:
            return cls.model_validate_json(text)
        except ValidationError as error:
            first_error = error.errors()[0]
            field_path = ".".join(map(str, first_error["loc"])) or "file"
            raise SettingsError(
                f"not an estimator model of this version ({field_path}: {first_error['msg']}); calibrate again"
            ) from None


def predict_error_rates(curve: dict[str, float], inputs: CurveInputs) -> Floats:
    """1 − the estimated similarity of each text."""
    # Not a matrix product, whose rounding can depend on a row's index in the batch.
    total = sum((curve[term] * column for term, column in zip(TERMS, inputs.terms.T, strict=True)), 0.0)
    return np.minimum(total, _MAX_ERROR_RATE)


def compute_drift_scale(predicted: Floats) -> Floats:
    """Shared error grows with the error rate, and is positive for clean text because truth conventions differ."""
    return predicted + _DRIFT_FLOOR


@cache
def load_default_model(language: str) -> EstimatorModel | None:
    """The shipped model for an ISO 639-1 code, or None."""
    if language not in LANGUAGES:
        return None
    return EstimatorModel.from_json((files(__package__) / "models" / f"{language}.json").read_text("utf-8"))


def load_default_models() -> dict[str, EstimatorModel]:
    """The shipped models, by language."""
    return {language: model for language in LANGUAGES if (model := load_default_model(language))}
