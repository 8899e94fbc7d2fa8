"""The probability that a printed term is read exactly, or as a recognizable misreading, and its inference.

In an article with an estimated error rate e, a term with the error susceptibility D is read exactly with probability
exp(−k e D). Of the rest, a share is recognized: the share after one error, with its odds times g, decaying as
exp(−3 k e). The scale k and the gain g depend on the engine and the print. They are inferred on a grid:
for the collection and each period from common words, and for each term from its misreadings and any truth.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter

type Floats = NDArray[np.float64]

MIN_ERROR_RATE, ERROR_STEP = 0.003, 1.25
ERROR_RATES = MIN_ERROR_RATE * ERROR_STEP ** np.arange(27)
"""The error rates that articles are rounded to."""
DEFAULT_SCALE = 0.5
"""k on real newspapers. It is about 0.2 on a clean book, and 1 for Tesseract, whose errors are hard to detect."""

# Here and below, a pair is (log g, log k).
_SPACING = (0.4, 0.1)
_LOG_SCALES, _LOG_GAINS = np.meshgrid(np.arange(-5, 4, _SPACING[1]), np.arange(-3, 3.1, _SPACING[0]))
_SCALES, _GAINS = np.exp(_LOG_SCALES)[..., None], np.exp(_LOG_GAINS)[..., None]
# Standard deviations among collections, among one collection's terms, and among periods.
_COLLECTION_SIGMAS, _TERM_SIGMAS, _PERIOD_SIGMAS = (0.4, 0.7), (0.7, 0.55), (0.3, 0.3)
_OUTLIER_SHARE = 0.02
# This and the next two were fitted on real pairs and on Tesseract's readings.
_DECAY_RATE = 3.0
# Misreadings are recognized more often than the channel's single errors are, especially those of long words.
_ODDS_EXPONENT, _DEFAULT_GAIN = 1.25, 1.6
# A higher k means that errors concentrate on certain words, not that the estimate misses more of them.
_MAX_DECAY_SCALE = 0.9
# Even clean text has a few names and misprints that resemble misreadings.
_BACKGROUND_RATE = 0.001
# The model is misspecified, so the likelihood of more occurrences is tempered to this sample size.
_MAX_SAMPLE_SIZE = 3_000


class TermCounts(NamedTuple):
    """Each array is indexed by period and by index into `ERROR_RATES`."""

    hits: Floats
    misread: Floats
    """The summed `credit` of the term's misreadings."""
    misread_variance: Floats
    false_hit_weight: Floats
    """Summed over the occurrences of similar real words."""
    printed: Floats
    """The occurrences in the truth."""

    def select_periods(self, index: int | slice) -> TermCounts:
        return TermCounts(*(counts[index] for counts in self))


class TermObservations(NamedTuple):
    error_susceptibility: float
    recognizable_share: float
    estimated: TermCounts
    """In the articles without truth."""
    measured: TermCounts
    dispersion: float = 1.0
    """The hits in an article, averaged over hits: the ratio of the counts' variance to Poisson's."""

    @property
    def sample_sizes(self) -> Floats:
        """By period."""
        return (self.estimated.hits + self.estimated.misread + self.measured.printed).sum(axis=1)


class DetectionProbabilities(NamedTuple):
    """Each array is indexed by grid point and by index into `ERROR_RATES`."""

    exact: Floats
    recognized: Floats

    @classmethod
    def from_term(cls, term: TermObservations, scale: float | None = None, factor: float = 1.0) -> Self:
        """The decay uses the collection's k, `scale`, once known: a term's own high k does not hinder recognition."""
        exact = np.exp(-_SCALES * (factor * ERROR_RATES * term.error_susceptibility))
        decay_scale = np.minimum((_SCALES if scale is None else scale) * factor, _MAX_DECAY_SCALE)
        decay = np.exp(-_DECAY_RATE * decay_scale * ERROR_RATES)
        share = term.recognizable_share
        odds = _DEFAULT_GAIN * _GAINS * (share / max(1 - share, 0.01)) ** _ODDS_EXPONENT
        return cls(exact, (1 - exact) * decay * odds / (1 + odds))

    def compute_log_likelihood(self, term: TermObservations, periods: slice = slice(None)) -> Floats:
        """By period and grid point. Without truth, only the ratio of misreadings to hits is observed."""
        exact, recognized = self.exact + 1e-9, self.recognized + _BACKGROUND_RATE
        undetected = np.maximum(1 - self.exact - self.recognized, 0) + _BACKGROUND_RATE
        estimated, measured = term.estimated.select_periods(periods), term.measured.select_periods(periods)
        hits = np.minimum(measured.hits, measured.printed)
        misread = np.minimum(measured.misread, measured.printed - hits)
        outcomes = (
            (estimated.hits + hits, exact),
            (estimated.misread + misread, recognized),
            (measured.printed - hits - misread, undetected),
            (-estimated.hits - estimated.misread, exact + recognized),
        )
        return np.sum([np.tensordot(count, np.log(p), (-1, -1)) for count, p in outcomes], axis=0)


@dataclass(frozen=True)
class Calibration:
    """The parameters of a collection's OCR, inferred from common words."""

    posterior: Floats
    scale: float
    factors: Floats
    """Each period's k divided by the collection's."""

    @classmethod
    def from_probes(cls, probes: Sequence[TermObservations], period_count: int) -> Self:
        log_likelihoods, sizes = np.zeros((period_count, *_LOG_SCALES.shape)), np.zeros(period_count)
        for probe in probes:
            log_likelihoods += DetectionProbabilities.from_term(probe).compute_log_likelihood(probe)
            sizes += probe.sample_sizes
        gain_z = _LOG_GAINS / _COLLECTION_SIGMAS[0]
        scale_z = np.log(_SCALES[..., 0] / DEFAULT_SCALE) / _COLLECTION_SIGMAS[1]
        prior = np.exp(-(gain_z**2 + scale_z**2) / 2)
        posterior = _compute_posterior(prior, log_likelihoods.sum(axis=0), sizes.sum())
        period_prior, scale = _compute_member_prior(posterior, _PERIOD_SIGMAS), _compute_mean_scale(posterior)
        posteriors = map(partial(_compute_posterior, period_prior), log_likelihoods, sizes, strict=True)
        return cls(posterior, scale, np.array(list(map(_compute_mean_scale, posteriors))) / scale)

    def infer_periods(self, term: TermObservations) -> list[tuple[Floats, DetectionProbabilities]]:
        """For each period, the posterior over the grid and the probabilities at its points."""
        probabilities, log_likelihoods = [], []
        for index, factor in enumerate(self.factors):
            probabilities.append(DetectionProbabilities.from_term(term, self.scale, factor))
            log_likelihoods.append(probabilities[-1].compute_log_likelihood(term, slice(index, index + 1))[0])
        sizes, term_prior = term.sample_sizes, _compute_member_prior(self.posterior, _TERM_SIGMAS)
        total, posteriors = np.sum(log_likelihoods, axis=0), []
        for log_likelihood, size in zip(log_likelihoods, sizes, strict=True):
            leave_one_out = _compute_posterior(term_prior, total - log_likelihood, sizes.sum() - size)
            period_prior = _compute_member_prior(leave_one_out, _PERIOD_SIGMAS)
            posteriors.append(_compute_posterior(period_prior, log_likelihood, size))
        return list(zip(posteriors, probabilities, strict=True))


def _compute_posterior(prior: Floats, log_likelihood: Floats, size: float) -> Floats:
    tempered = log_likelihood * _MAX_SAMPLE_SIZE / max(size, _MAX_SAMPLE_SIZE) + np.log(prior + 1e-300)
    weights = np.exp(tempered - tempered.max())
    return weights / weights.sum()


def _compute_member_prior(posterior: Floats, sigmas: tuple[float, float]) -> Floats:
    """The prior of one member of a group, given the group's `posterior`. Outliers have 4 times the sigma of log k."""
    gain, scale = np.array(sigmas) / _SPACING
    typical, outlier = (gaussian_filter(posterior, (gain, scale * k), mode="constant") for k in (1, 4))
    return (1 - _OUTLIER_SHARE) * typical + _OUTLIER_SHARE * outlier


def _compute_mean_scale(posterior: Floats) -> float:
    return float(np.exp((posterior * _LOG_SCALES).sum()))
