"""The models of time given topics, against SciPy and scikit-learn."""

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import Ridge

from ocraudit.topics.beta import BetaDensities
from ocraudit.topics.mixture import MixtureDensities
from ocraudit.topics.regression import TimeRegression


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_the_regression_is_ridge_on_the_documents_that_have_words(rng):
    counts = rng.poisson(0.5, (60, 4)).astype(np.int32)
    lengths, scaled_times = counts.sum(axis=1, dtype=np.int64), rng.random(60)
    assert not lengths.all()
    regression = TimeRegression(4, scaled_times)
    regression.update_parameters(counts, lengths, scaled_times, rng)
    shares, targets = (
        counts[lengths > 0] / lengths[lengths > 0, None],
        stats.zscore(scaled_times)[lengths > 0],
    )
    ridge = Ridge(fit_intercept=False).fit(shares, targets)
    assert regression.slopes == pytest.approx(ridge.coef_)
    assert regression.variance == pytest.approx(np.mean((targets - ridge.predict(shares)) ** 2))


def test_a_beta_has_the_weighted_mean_and_variance_of_its_tokens(rng):
    counts = rng.poisson(3, (50, 1)).astype(np.int32)
    scaled_times, time_weights, betas = rng.beta(2, 6, 50), rng.random(50), BetaDensities(1, 0.001)
    betas.update_parameters(counts, scaled_times, time_weights, rng)
    weights = counts[:, 0] * time_weights
    expected = (
        np.average(scaled_times, weights=weights),
        float(np.cov(scaled_times, aweights=weights, ddof=0)),
    )
    assert stats.beta.stats(betas.a[0], betas.b[0]) == pytest.approx(expected)


def test_an_empty_topic_is_uniform_and_a_topic_of_one_date_has_the_minimum_deviation(rng):
    betas = BetaDensities(2, 0.01)
    betas.update_parameters(np.array([[0, 9]], np.int32), np.array([0.3]), np.ones(1), rng)
    assert (betas.a[0], betas.b[0]) == (1, 1)
    assert stats.beta.std(betas.a[1], betas.b[1]) == pytest.approx(0.01)


@pytest.fixture
def bimodal_mixture(rng):
    scaled_times = np.append(rng.normal(0.2, 0.03, 1500), rng.normal(0.7, 0.06, 500))
    mixtures = MixtureDensities(1, 0.001)
    for _ in range(100):
        mixtures.update_parameters(np.ones((2000, 1), np.int32), scaled_times, np.ones(2000), rng)
    return mixtures


def compute_bimodal_cdf(t):
    return 0.75 * stats.norm.cdf(t, 0.2, 0.03) + 0.25 * stats.norm.cdf(t, 0.7, 0.06)


def test_a_mixture_learns_the_density_that_generated_its_tokens(bimodal_mixture):
    grid = np.linspace(0, 1, 2001)
    fitted_cdf = np.cumsum(np.exp(bimodal_mixture.compute_log_densities(grid)[:, 0])) / 2000
    assert fitted_cdf == pytest.approx(compute_bimodal_cdf(grid), abs=0.05)
    assert bimodal_mixture.compute_means()[0] == pytest.approx(0.75 * 0.2 + 0.25 * 0.7, abs=0.02)


def test_draws_from_a_mixture_follow_its_density(bimodal_mixture, rng):
    assert stats.kstest(bimodal_mixture.draw_times(5000, rng)[0], compute_bimodal_cdf).statistic < 0.06


def test_mixture_densities_agree_with_scipy_to_five_digits(bimodal_mixture):
    grid = np.linspace(0.1, 0.85, 200)
    normals = stats.norm.pdf(grid[:, None], bimodal_mixture.centers[0], bimodal_mixture.variances[0] ** 0.5)
    assert bimodal_mixture.compute_log_densities(grid)[:, 0] == pytest.approx(
        np.log(normals @ bimodal_mixture.weights[0]), abs=2e-5
    )


def test_a_component_does_not_collapse_onto_a_single_date(rng):
    mixtures = MixtureDensities(1, 0.05)
    for _ in range(10):
        mixtures.update_parameters(np.array([[5000]], np.int32), np.array([0.4]), np.ones(1), rng)
    assert np.exp(mixtures.compute_log_densities(np.array([0.4]))[0, 0]) == pytest.approx(
        stats.norm.pdf(0, scale=0.05), rel=0.01
    )
