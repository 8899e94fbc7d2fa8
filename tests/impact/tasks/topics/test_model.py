from math import log

import numpy as np
import pytest
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel, LdaModel
from scipy import sparse

from ocraudit.impact.tasks.topics.band import (
    SideFits,
    compare_fits,
    describe_article_shortage,
    describe_term_shortage,
)
from ocraudit.impact.tasks.topics.matching import TopicMatching, TopicSet, compute_coherence
from ocraudit.impact.tasks.topics.model import NO_TOPIC, BagOfWords, Posterior, fit_lda
from ocraudit.impact.tasks.topics.preprocessing import build_bag_of_words, list_missing_resources


def count_terms(texts, language="en"):
    bag = build_bag_of_words(texts, [language] * len(texts))
    return dict(zip(bag.terms.tolist(), bag.counts.sum(0).tolist(), strict=True))


def test_preprocessing_keeps_lower_cased_lemmas_of_three_letters_that_are_not_stop_words():
    assert count_terms(["The MICE were in London's 1st ox carts, c4rts. " * 5, ""]) == {
        "cart": 5,
        "london": 5,
        "mouse": 5,
    }


def test_a_term_needs_five_occurrences_and_at_most_half_of_the_articles():
    texts = ["ship ship ship wheat wheat gold gold", "ship ship wheat wheat gold gold", "gold", ""]
    assert count_terms(texts) == {"ship": 5}


@pytest.mark.parametrize(("times", "bigrams"), [(24, {}), (25, {"gold_rush": 25})])
def test_a_bigram_seen_25_times_is_added_to_its_words(times, bigrams):
    assert count_terms(["gold rush"] * times + [""] * times) == {"gold": times, "rush": times} | bigrams


def test_each_article_is_cleaned_in_its_own_language():
    texts = ["böckerna och " * 5, "les chevaux de l'armée " * 5, "whare ngā " * 5, "किताब " * 5]
    terms = build_bag_of_words(texts, ["sv", "fr", "mi", "mr"]).terms
    assert set(terms) == {"bok", "cheval", "armée", "whare", "ngā", "किताब"}


def test_a_languages_missing_resources_are_listed():
    assert [list_missing_resources(code) for code in ("en", "no", "vi", "mi")] == [
        [],
        [],
        ["lemmas"],
        ["lemmas", "stop words"],
    ]


def test_texts_with_no_terms_give_an_empty_bag():
    assert build_bag_of_words(["", "1 2 3"], ["en", "en"]).counts.shape == (2, 0)


def build_topic_set(rows, term_indices=None, terms=None):
    weights = np.array(rows, float)
    return TopicSet.from_weights(
        weights, 1, np.array(term_indices or range(weights.shape[1])), terms or weights.shape[1]
    )


def test_weight_overlap_kl_and_entropy_match_a_worked_example():
    # Of five terms, the truth lacks the last and the OCR the second.
    truth = build_topic_set([[5, 3, 1, 1], [1, 1, 2, 6]], [0, 1, 2, 3], 5)
    ocr = build_topic_set([[1, 3, 5, 1], [4, 2, 1, 3]], [0, 2, 3, 4], 5)
    matching = TopicMatching(truth, ocr, word_count=2)
    assert matching.matches.tolist() == [1, 0]
    assert matching.weights == pytest.approx([1 - 0.5 * 0.4, 1 - 0.6 * 0.5 - 0.2 * 0.3])
    assert matching.compute_overlap(2).tolist() == [0.5, 1]
    # The first pair is compared on terms 0, 1 and 4: OCR 4, 1, 3 and truth 5, 3, 1, where 1 is the prior.
    first = 4 / 8 * log(4 / 8 / (5 / 9)) + 1 / 8 * log(1 / 8 / (3 / 9)) + 3 / 8 * log(3 / 8 / (1 / 9))
    assert matching.compute_kl(2) == pytest.approx([first, 5 / 8 * log(5 / 6) + 3 / 8 * log(3 / 2)])
    assert truth.compute_entropy(2)[0] == pytest.approx(-0.5 * log(0.5) - 0.3 * log(0.3))


def test_the_matching_has_minimum_weight_and_is_not_greedy():
    # The products are 0.54 and 0.05 straight, and 0.42 and 0.50 crossed.
    truth, other = build_topic_set([[6, 4, 0], [5, 0, 5]]), build_topic_set([[9, 0, 1], [1, 9, 0]])
    assert TopicMatching(truth, other).matches.tolist() == [1, 0]


def test_an_article_agrees_when_its_ocr_topic_is_the_match_of_its_truth_topic():
    matching = TopicMatching(build_topic_set([[9, 1], [1, 9]]), build_topic_set([[1, 9], [9, 1]]))
    agreeing, members = matching.count_agreement(
        np.array([0, 0, 0, 1, NO_TOPIC]), np.array([1, 0, NO_TOPIC, 0, 1])
    )
    assert (agreeing.tolist(), members.tolist()) == ([1, 1], [3, 1])


def generate_bag(articles=30, error_rate=0.0):
    """Three topics of eight words each. A misread word is any of twelve others."""
    words, noise = np.random.default_rng(0), np.random.default_rng(1)
    counts = np.zeros((articles, 36), int)
    for index, row in enumerate(counts):
        tokens = 8 * (index % 3) + words.integers(8, size=30)
        np.add.at(row, np.where(noise.random(30) < error_rate, 24 + noise.integers(12, size=30), tokens), 1)
    used = np.flatnonzero(counts.sum(0))
    rows = sparse.csr_array(counts[:, used])
    return BagOfWords(np.array([f"w{index:02}" for index in used]), rows.indptr, rows.indices, rows.data)


def build_posterior(bag, fitted):
    return Posterior(bag.counts, fitted, np.arange(len(bag.terms)))


def to_gensim_corpus(bag):
    return [
        [(index, count) for index, count in enumerate(row) if count] for row in bag.counts.toarray().tolist()
    ]


def test_the_fit_is_gensims_and_perplexity_is_e_to_minus_its_bound_per_word():
    bag = generate_bag(error_rate=0.3)
    fitted, corpus = fit_lda(bag, 3, 2, seed=7), to_gensim_corpus(bag)
    model = LdaModel(corpus, 3, passes=2, random_state=7, eval_every=None)
    assert np.array_equal(fitted.topics, model.state.get_lambda())
    expected = np.exp(-model.bound(corpus, fitted.articles[:, None]) / 900)
    assert build_posterior(bag, fitted).perplexity == pytest.approx(expected, rel=1e-4)


def test_the_right_number_of_topics_has_the_lower_perplexity():
    bag = generate_bag()
    two, three = (
        min(build_posterior(bag, fit_lda(bag, k, 5, seed)).perplexity for seed in range(3)) for k in (2, 3)
    )
    assert 8 < three < two < 24


def test_a_fit_restricted_to_some_articles_has_only_their_frequent_terms():
    bag, mask = generate_bag(), np.arange(30) % 3 > 0
    subset = build_posterior(bag, fit_lda(bag, 3, 2, seed=0)).select_articles(mask)
    assert subset.terms.tolist() == list(range(8, 24))
    assert subset.weights.sum(0) - 1 == pytest.approx(bag.counts[mask].sum(0)[8:])


def test_ocr_whose_only_terms_are_in_one_article_is_still_measured():
    rows = sparse.csr_array(np.outer(np.arange(30) == 0, [5, 5, 5, 5]))
    measures, _ = compare_with_truth(
        BagOfWords(np.array(["a", "b", "c", "d"]), rows.indptr, rows.indices, rows.data)
    )
    by_metric = {measure.metric: measure for measure in measures}
    assert by_metric["cluster_agreement"].ocr.value <= 1 / 30
    assert by_metric["perplexity"].ocr.value > 1
    assert by_metric["perplexity"].ocr.low is None


def test_coherence_is_gensims_umass():
    bag, top = generate_bag(error_rate=0.3), [[0, 1, 2, 30], [9, 0, 25, 17]]
    names = Dictionary.from_corpus(to_gensim_corpus(bag), dict(enumerate(bag.terms.tolist())))
    topics = bag.terms[top].tolist()
    model = CoherenceModel(topics=topics, corpus=to_gensim_corpus(bag), dictionary=names, coherence="u_mass")
    assert compute_coherence(bag.counts.tocsc(), np.array(top)) == pytest.approx(
        model.get_coherence_per_topic()
    )


def compare_with_truth(ocr):
    return compare_fits(
        2, *(SideFits(bag, [fit_lda(bag, 4, 3, seed) for seed in range(3)]) for bag in (generate_bag(), ocr))
    )


def test_with_ocr_equal_to_truth_every_measure_is_its_control():
    measures, topics = compare_with_truth(generate_bag())
    measured = {measure.key: measure for measure in measures if not measure.note}
    assert len(measured) == 20
    for (metric, _), measure in measured.items():
        assert measure.ocr == ((0, 0, 0) if metric.endswith("_effect") else measure.control)
    assert measured["kl", "10"].control.value > 0, "the control must not share the reference's seed"
    assert all(row["ocr_words"] == row["control_words"] for row in topics)
    for column in ("agreement", "weight", "kl", "overlap"):
        assert all(row[column] == row[f"control_{column}"] for row in topics)


def test_poor_ocr_has_a_significant_and_deterministic_effect():
    result = compare_with_truth(generate_bag(error_rate=0.9))
    by_metric = {measure.key: measure for measure in result.measures}
    assert by_metric["top_word_overlap_effect", "10"].ocr.high < 0 < by_metric["kl_effect", "10"].ocr.low
    assert by_metric["cluster_agreement_effect", None].ocr.value < 0
    assert by_metric["kl", "50"].note == "the clean-up leaves band 2's truth only 24 terms"
    assert sum(row["articles"] for row in result.topics) == 30
    assert result == compare_with_truth(generate_bag(error_rate=0.9))


def test_the_minimum_counts_depend_on_the_number_of_topics():
    cases = (14, 15), (15, 15), (9, 2), (10, 2)
    assert [bool(describe_article_shortage(1, *case)) for case in cases] == [1, 0, 1, 0]
    assert [bool(describe_term_shortage(1, "OCR", terms, 15)) for terms in (14, 15)] == [1, 0]
