"""Fitting a model's article-level parameters: the curve, the spread and the drift."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import nnls
from scipy.special import stdtrit

from ocraudit.core.intervals import CONFIDENCE
from ocraudit.quality.estimator.curve_inputs import CAUSES, TERMS, CurveInputs, Floats
from ocraudit.quality.estimator.model import Spread, compute_drift_scale

IDENTITY_CURVE = dict.fromkeys(TERMS, 0.0) | dict.fromkeys(CAUSES, 1.0)
"""The identity curve: the error rate is the sum of the channel's edit rates."""

# The prior's standard deviations of the curve weights: independent per term, and shared by all causes.
_TERM_DEVIATIONS = dict.fromkeys(CAUSES, 0.25)
_TERM_DEVIATIONS |= {"constant": 0.004, "spacing": 0.5, "breaks": 0.5, "square": 0.7}
_SHARED_DEVIATION = 0.2
_ITERATIONS = 30
_TAILS = (1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2


def fit_curve(
    inputs: CurveInputs, actual: Floats, weights: Floats, initial: dict[str, float], prior_scale: float = 1.0
) -> dict[str, float]:
    """The maximum a posteriori non-negative weights, given Laplace errors and a normal prior around `initial`.

    Laplace errors make this a median regression, which is robust to a few pairs with bad truth. It is solved by
    reweighted least squares. A row of weight 1 counts as one article against the prior. `prior_scale` multiplies
    the independent deviations of the causes' weights.
    """
    prior = np.array([initial[term] for term in TERMS])
    shared = _SHARED_DEVIATION * np.isin(TERMS, CAUSES)
    deviations = np.array([_TERM_DEVIATIONS[term] * (prior_scale if term in CAUSES else 1) for term in TERMS])
    covariance = np.diag(deviations**2) + np.outer(shared, shared)
    penalty = np.linalg.inv(np.linalg.cholesky(covariance))
    expected = np.minimum(inputs.terms @ prior, 1) + 0.01
    scales = 0.15 * np.sqrt(expected**2 + 30 * expected / inputs.lengths)
    fitted = prior
    for _ in range(_ITERATIONS):
        residuals = np.maximum(np.abs(actual - inputs.terms @ fitted), scales / 4)
        root = np.sqrt(weights / (residuals * scales))
        design = np.vstack((inputs.terms * root[:, None], penalty))
        fitted = nnls(design, np.concatenate((actual * root, penalty @ prior)))[0]
    return dict(zip(TERMS, fitted.round(4).tolist(), strict=True))


def fit_spread(actual: Floats, predicted: Floats, lengths: Floats, weights: Floats) -> Spread:
    """From held-out predictions: the maximum-likelihood shape under Laplace errors, and its percentiles."""

    def compute_loss(shape: Spread) -> float:
        size = np.average(np.abs(shape.standardize_residuals(actual, predicted, lengths)), weights=weights)
        log_scales = np.log(shape.compute_scale(predicted, lengths))
        return np.log(size + 1e-9) + np.average(log_scales, weights=weights)

    shapes = [Spread(steady_edits=edits, below=0, above=0) for edits in (10, 20, 40, 80, 160)]
    shape = min(shapes, key=compute_loss)
    residuals = shape.standardize_residuals(actual, predicted, lengths)
    return _replace_tails(shape, np.quantile(residuals, _TAILS, weights=weights, method="inverted_cdf"))


def refit_spread(actual: Floats, predicted: Floats, lengths: Floats, prior: Spread) -> Spread:
    """Keep the shape of `prior`, and move its percentiles, weighted as 30 articles, toward those observed."""
    # With Weibull plotting positions, a new article is outside at the nominal rate for any sample size.
    observed = np.quantile(prior.standardize_residuals(actual, predicted, lengths), _TAILS, method="weibull")
    weight = len(actual) / (len(actual) + 30)
    return _replace_tails(prior, weight * observed + (1 - weight) * np.array([prior.below, prior.above]))


def fit_drift(groups: Sequence[tuple[Floats, Floats]]) -> float:
    """Student's 90% prediction interval for a new group's mean residual, whose expectation is taken as 0.

    Each group is its actual error rates and their held-out predictions.
    """
    biases = [(actual - fitted).mean() / compute_drift_scale(fitted).mean() for actual, fitted in groups]
    return float(stdtrit(len(groups), _TAILS[1]) * np.sqrt(np.mean(np.square(biases))))


def _replace_tails(shape: Spread, tails: Floats) -> Spread:
    below, above = tails.round(4).tolist()
    return Spread(steady_edits=shape.steady_edits, below=min(below, 0.0), above=max(above, 0.0))
