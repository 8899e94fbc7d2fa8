"""The sweep against posteriors that are small enough to enumerate."""

from itertools import product

import numpy as np
import pytest
from scipy import stats
from scipy.special import gammaln, softmax

from ocraudit.topics import Corpus, counts
from ocraudit.topics.beta import BetaDensities
from ocraudit.topics.gibbs import SupervisionFactor, run_sweep
from ocraudit.topics.mixture import MixtureDensities

CORPUS = Corpus.from_documents([["a", "b", "b"], [], ["a", "c"]])
DOCUMENT_INDICES = np.array([0, 0, 0, 2, 2])
STATES = np.array(list(product(range(3), repeat=5)))
TIMES = np.array([0.3, 0.5, 0.6])
ALPHA, BETA = 0.5, 0.4


def count_pairs(rows, topics):
    return np.histogram2d(rows, topics, [range(4), range(4)])[0]


def compute_log_joint(topics, alpha, beta):
    """log p(words, topics) of LDA, up to a constant (Griffiths and Steyvers 2004)."""
    by_word = count_pairs(CORPUS.words, topics)
    words = gammaln(by_word + beta).sum() - gammaln(by_word.sum(axis=0) + 3 * beta).sum()
    return words + gammaln(count_pairs(DOCUMENT_INDICES, topics) + alpha).sum()


def count_state_visits(state, model, supervision, alpha, fit=True, used_topics=(0, 1, 2)):
    samples = []
    for step, seed in enumerate(np.random.default_rng(1).integers(2**62, size=40_000).tolist()):
        run_sweep(state, model, supervision, alpha, seed, fit)
        # Chi-square needs independent draws.
        if step % 5 == 4:
            samples.append(state.topics.copy())
    return np.bincount(np.searchsorted(used_topics, samples) @ 3 ** np.arange(4, -1, -1), minlength=243)


def count_training_visits(supervision, alpha=ALPHA, beta=BETA, used_topics=(0, 1, 2)):
    state, model = counts.initialize_training(CORPUS, used_topics[-1] + 1, beta, np.random.default_rng(0))
    return count_state_visits(state, model, supervision, alpha, used_topics=used_topics)


def compute_chi_square_p(observed, compute_log_posterior):
    expected = softmax([compute_log_posterior(topics) for topics in STATES]) * observed.sum()
    cells = np.where(expected < 5, expected.argmin(), np.arange(243))
    observed, expected = np.bincount(cells, observed), np.bincount(cells, expected)
    return stats.chisquare(observed[expected > 0], expected[expected > 0]).pvalue


def build_lda_case():
    return SupervisionFactor(), lambda topics: 0


def build_slda_case():
    slopes, targets, variance = np.array([-1.5, 0.2, 1.0]), np.array([-0.6, 0, 0.5]), 0.4

    def compute_log_likelihood(topics):
        means = [slopes[topics[:3]].mean(), slopes[topics[3:]].mean()]
        return stats.norm.logpdf(targets[[0, 2]], means, variance**0.5).sum()

    return SupervisionFactor(slopes=slopes, targets=targets, variance=variance), compute_log_likelihood


def build_tot_case():
    densities = BetaDensities(3, 0.01)
    densities.a, densities.b = np.array([2, 4, 0.8]), np.array([4, 2, 0.8])
    logs = stats.beta.logpdf(TIMES[:, None], densities.a, densities.b)
    return SupervisionFactor(densities.compute_log_densities(TIMES), np.ones(3)), lambda topics: logs[
        DOCUMENT_INDICES, topics
    ].sum()


def build_tonpt_case():
    rng, densities, time_weights = (
        np.random.default_rng(0),
        MixtureDensities(3, 0.01),
        np.array([1 / 3, 1, 1 / 2]),
    )
    densities.weights = rng.dirichlet(np.full(16, 0.2), 3)
    normals = stats.norm.pdf(TIMES[:, None, None], densities.centers, densities.variances**0.5)
    logs = time_weights[:, None] * np.log((densities.weights * normals).sum(axis=2))
    return SupervisionFactor(densities.compute_log_densities(TIMES), time_weights), lambda topics: logs[
        DOCUMENT_INDICES, topics
    ].sum()


@pytest.mark.parametrize("build_case", [build_lda_case, build_slda_case, build_tot_case, build_tonpt_case])
def test_state_frequencies_match_the_posterior_and_reject_a_wrong_one(build_case):
    supervision, log_time = build_case()
    observed = count_training_visits(supervision)
    assert compute_chi_square_p(observed, lambda z: compute_log_joint(z, ALPHA, BETA) + log_time(z)) > 0.001
    assert (
        compute_chi_square_p(observed, lambda z: compute_log_joint(z, ALPHA, 2 * BETA) + log_time(z)) < 1e-6
    )
    if build_case is not build_lda_case:
        assert compute_chi_square_p(observed, lambda z: compute_log_joint(z, ALPHA, BETA)) < 1e-6


def test_the_posterior_holds_where_a_token_lowers_its_own_topics_weight():
    observed = count_training_visits(SupervisionFactor(), alpha=5.0, beta=0.2)
    assert compute_chi_square_p(observed, lambda z: compute_log_joint(z, 5.0, 0.2)) > 0.001


def test_the_posterior_holds_for_rare_words_and_topics_in_several_vectors():
    used_topics = (5, 16, 37)
    logs = np.full((3, 38), -1000, np.float32)
    logs[:, used_topics] = 0
    observed = count_training_visits(SupervisionFactor(logs, np.ones(3)), used_topics=used_topics)
    assert compute_chi_square_p(observed, lambda z: compute_log_joint(z, ALPHA, BETA)) > 0.001


def test_inference_follows_the_posterior_under_fixed_topics():
    trained, model = counts.initialize_training(CORPUS, 3, BETA, np.random.default_rng(0))
    smoothed = count_pairs(CORPUS.words, trained.topics) + BETA
    log_phi = np.log(smoothed / smoothed.sum(axis=0))
    supervision, log_time = build_slda_case()

    def compute_log_posterior(z):
        return (
            log_phi[CORPUS.words, z].sum()
            + gammaln(count_pairs(DOCUMENT_INDICES, z) + ALPHA).sum()
            + log_time(z)
        )

    observed = count_state_visits(
        counts.initialize_inference(CORPUS, 3), model, supervision, ALPHA, fit=False
    )
    assert compute_chi_square_p(observed, compute_log_posterior) > 0.001


@pytest.mark.parametrize("n_topics", [1, 15, 16, 17, 100])
def test_counts_always_agree_with_the_tokens_topics(n_topics):
    rng = np.random.default_rng(0)
    corpus = Corpus.from_documents(map(str, rng.zipf(1.5, size)) for size in rng.integers(40, size=80))
    state, model = counts.initialize_training(corpus, n_topics, 0.01, rng)
    for seed in range(5):
        run_sweep(state, model, SupervisionFactor(), 0.1, seed * 2**40, True)
    run_sweep(counts.initialize_inference(corpus, n_topics), model, SupervisionFactor(), 0.1, 0, False)
    one_hot = np.eye(n_topics, dtype=int)[state.topics]
    assert np.array_equal(model.totals, one_hot.sum(axis=0))
    assert np.array_equal(state.document_counts, np.eye(80)[corpus.get_document_indices()].T @ one_hot)
    assert np.array_equal(
        model.to_matrix().toarray(), np.eye(len(corpus.vocabulary))[corpus.words].T @ one_hot
    )
