"""Estimating an article's similarity to its truth, without the truth. docs/reference/estimator.md gives the method."""

from ocraudit.quality.estimator.calibration import calibrate_model
from ocraudit.quality.estimator.inference import Estimate, Estimates, estimate, estimate_batch
from ocraudit.quality.estimator.model import EstimatorModel, load_default_model, load_default_models

__all__ = [
    "Estimate",
    "Estimates",
    "EstimatorModel",
    "calibrate_model",
    "estimate",
    "estimate_batch",
    "load_default_model",
    "load_default_models",
]
