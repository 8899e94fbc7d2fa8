import itertools

import numpy as np
import pytest
from scipy import stats

from ocraudit.quality.groups import (
    QUANTITIES,
    GroupSample,
    compute_article_terms,
    estimate_group_from_model,
    estimate_group_from_sample,
)
from ocraudit.quality.sampling import Stratum, allocate_draws, reweight_returned_articles
from ocraudit.quality.validation import evaluate_proxy_measures


def generate_population(rng, size, bias=0.0):
    """Estimates whose errors grow as quality falls and are skewed towards lost text, with the true values."""
    estimate = 1 - rng.beta(1.5, 12, size)
    spread = 0.005 + 0.15 * (1 - estimate)
    actual = np.clip(estimate + bias - spread * (rng.exponential(size=size) - 1), 0, 1)
    terms = compute_article_terms(estimate, estimate - 2 * spread, estimate + spread, np.full(size, 0.015))
    return terms, {name: values.mean() for name, values in terms.items()}, actual


def compute_quantities(actual):
    edges = [np.inf, 0.9, 0.8, 0.7, -np.inf]
    shares = [np.mean((actual <= top) & (actual > floor)) for top, floor in itertools.pairwise(edges)]
    return dict(zip(QUANTITIES, [actual.mean(), *shares], strict=True))


def test_band_probabilities_sum_to_one_and_match_the_interval_bounds():
    terms = compute_article_terms(*(np.array([value]) for value in (0.85, 0.8, 0.9, 0.01)))
    probabilities = [terms[f"band_{band}_value"][0] for band in (1, 2, 3, 4)]
    assert (probabilities[0], probabilities[1], sum(probabilities)) == pytest.approx((0.05, 0.9, 1))


def test_drift_does_not_decrease_with_group_size():
    _, means, _ = generate_population(np.random.default_rng(0), 500)
    value, low, _ = estimate_group_from_model(means, 10**9)["similarity"]
    assert value - low == pytest.approx(0.015, abs=1e-4)
    assert estimate_group_from_model(means, 5)["similarity"].low < low - 0.005


def test_model_intervals_cover_when_collections_drift_as_stated():
    rng = np.random.default_rng(1)
    covered = []
    for _ in range(400):
        _, means, actual = generate_population(rng, 400, bias=rng.normal(0, 0.015 / 1.645))
        _, low, high = estimate_group_from_model(means, 400)["similarity"]
        covered.append(low <= actual.mean() <= high)
    assert 0.86 <= np.mean(covered) <= 0.95


def test_a_sample_corrects_a_biased_model_and_covers_every_quantity():
    rng = np.random.default_rng(2)
    terms, means, actual = generate_population(rng, 5_000, bias=-0.03)
    expected = compute_quantities(actual)
    assert estimate_group_from_model(means, 5_000)["similarity"].low > expected["similarity"]
    # The worse half is sampled at three times the rate, so unweighted means would be biased.
    halves = np.split(np.argsort(terms["similarity_value"]), 2)
    sizes = np.repeat([75, 25], [75, 25])
    weight = 2_500 / sizes
    covered = []
    for _ in range(400):
        indices = np.concatenate(
            [rng.choice(half, n, replace=False) for half, n in zip(halves, (75, 25), strict=True)]
        )
        sampled = {name: values[indices] for name, values in terms.items()}
        intervals = estimate_group_from_sample(
            means, GroupSample(sampled, actual[indices], weight, sizes, sizes)
        )
        covered.append([intervals[name].low <= expected[name] <= intervals[name].high for name in QUANTITIES])
    assert np.mean(covered, axis=0).min() >= 0.86
    assert np.mean(covered, axis=0)[0] <= 0.95


def test_the_variance_matches_the_formula_for_a_stratified_mean():
    first, second = np.array([1.0, 4, 6]), np.array([10.0, 20])
    weight, sizes = np.repeat([10, 35], [3, 2]), np.repeat([3, 2], [3, 2])
    expected = 0.3**2 * (1 - 3 / 30) * first.var(ddof=1) / 3 + 0.7**2 * (1 - 2 / 70) * second.var(ddof=1) / 2
    sample = GroupSample({}, weight, weight, sizes, sizes)
    assert sample.compute_mean_variance(np.append(first, second)) == pytest.approx(expected)


def test_a_census_is_exact_even_where_nothing_was_estimated():
    actual, unknown = np.array([0.95, 0.9, 0.6]), np.full(3, np.nan)
    terms = compute_article_terms(unknown, unknown, unknown, unknown)
    intervals = estimate_group_from_sample(
        dict.fromkeys(terms), GroupSample(terms, actual, np.ones(3), np.zeros(3), np.full(3, 3))
    )
    assert intervals == {
        name: pytest.approx((value,) * 3) for name, value in compute_quantities(actual).items()
    }


@pytest.mark.parametrize("seed", range(10))
def test_the_allocation_minimizes_variance(seed):
    rng = np.random.default_rng(seed)
    strata = {name: Stratum(int(rng.integers(1, 12)), rng.uniform(0.01, 0.2)) for name in "abc"}
    size = min(12, sum(stratum.size for stratum in strata.values()))

    def compute_variance(counts):
        return sum((n * sd) ** 2 / draws for (n, sd), draws in zip(strata.values(), counts, strict=True))

    choices = itertools.product(*(range(min(2, n), n + 1) for n, _ in strata.values()))
    best = min(compute_variance(counts) for counts in choices if sum(counts) == size)
    assert compute_variance(allocate_draws(strata, 12).values()) == pytest.approx(best)


def test_low_nonresponse_is_reweighted_and_high_nonresponse_invalidates_the_sample():
    strata, weights = ["a"] * 5 + ["b"] * 5, [4.0] * 5 + [2.0] * 5
    assert reweight_returned_articles(strata, weights, [False] + [True] * 9) == [5.0] * 4 + [2.0] * 5
    assert reweight_returned_articles(strata, weights, [False] * 2 + [True] * 8) is None


def test_validations_agree_with_scipy():
    rng = np.random.default_rng(3)
    similarity = rng.uniform(0.5, 1, 50)
    rate = np.round(similarity + rng.normal(0, 0.1, 50), 1)
    scores = dict.fromkeys(("engine_confidence", "estimated_similarity"), np.full(50, np.nan))
    scores |= {
        "dictionary_rate": rate,
        "similarity": similarity,
        "jaccard": rate,
        "band": np.repeat([1.0, 2], 25),
    }
    values = {
        (row["measure"], row["band"], row["metric"]): row["value"] for row in evaluate_proxy_measures(scores)
    }
    assert values["dictionary_rate", None, "spearman"] == pytest.approx(stats.spearmanr(rate, similarity)[0])
    assert values["dictionary_rate", None, "line_slope"] == pytest.approx(
        stats.linregress(rate, similarity).slope
    )
    assert values["jaccard", 2, "median"] == np.median(rate[25:])
    assert {measure for measure, _, _ in values} == {"dictionary_rate", "jaccard"}
