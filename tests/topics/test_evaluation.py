import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.naive_bayes import MultinomialNB

from ocraudit import SettingsError
from ocraudit.topics import Corpus, metrics
from ocraudit.topics.evaluation import HIGHER_IS_BETTER, MODELS, draw_test_mask, evaluate

from .planted_corpus import generate_planted_corpus

DOCUMENTS, TIMES, NAMES = generate_planted_corpus()
TEXTS = [" ".join(document) for document in DOCUMENTS]
CORPUS = Corpus.from_texts(TEXTS, TIMES, NAMES)


def evaluate_fold(corpus=CORPUS, model="posthoc", selector="none", round=0, **options):
    return evaluate(corpus, model, selector, round, **{"seed": 0, "n_topics": 6, "sweeps": 40} | options)


@pytest.mark.parametrize("model", MODELS)
def test_a_fold_scores_and_describes_the_planted_topics(model):
    fold = evaluate_fold(model=model)
    has_modes = model in ("tot", "tonpt")
    assert set(fold.metrics) == {name for name in HIGHER_IS_BETTER if has_modes or "mode" not in name}
    assert fold.metrics["r2"] > 0.8
    assert fold.metrics["cv_accuracy"] > 0.95
    assert fold.metrics["perplexity"] == pytest.approx(12, abs=2)
    assert (fold.vocabulary, fold.tokens) == (36, 216 * 30)
    assert sum(topic.share for topic in fold.topics) == pytest.approx(1)
    early = [topic for topic in fold.topics if topic.words and topic.words[0].startswith("early")]
    assert np.sum([topic.profile for topic in early], axis=0)[[0, 19]] == pytest.approx([1, 0], abs=0.1)
    json.dumps([fold.metrics, fold.vocabulary, fold.tokens, vars(fold.topics[0])], allow_nan=False)


def test_noise_increases_perplexity():
    rng = np.random.default_rng(0)
    noisy = [
        " ".join(f"x{rng.integers(10**9)}" if rng.random() < 0.2 else word for word in document)
        for document in DOCUMENTS
    ]
    assert (
        evaluate_fold(Corpus.from_texts(noisy, TIMES)).metrics["perplexity"]
        > 5 * evaluate_fold().metrics["perplexity"]
    )


def test_a_fold_is_deterministic_in_its_arguments():
    assert evaluate_fold(model="tonpt") == evaluate_fold(model="tonpt")
    assert evaluate_fold() != evaluate_fold(round=1)
    assert evaluate_fold() != evaluate_fold(seed=1)


def test_a_split_holds_out_its_share_with_at_least_one_document_on_each_side():
    cases = (200, 0.1), (3, 0.1), (3, 0.99)
    assert [draw_test_mask(document_count, 0, 0, share).sum() for document_count, share in cases] == [
        20,
        1,
        2,
    ]
    assert not np.array_equal(draw_test_mask(200, 0, 0, 0.1), draw_test_mask(200, 1, 0, 0.1))


def test_test_documents_affect_neither_the_selection_nor_the_topics():
    held_out = draw_test_mask(len(TEXTS), 0, 0, 0.1)
    texts = [text + " leak" * 50 * is_test for text, is_test in zip(TEXTS, held_out.tolist(), strict=True)]
    assert evaluate_fold(Corpus.from_texts(texts, TIMES, NAMES), selector="tfcf.5") == evaluate_fold(
        selector="tfcf.5"
    )


def test_undefined_metrics_are_omitted():
    assert "cv_accuracy" not in evaluate_fold(replace(CORPUS, labels=None)).metrics
    assert "cv_accuracy" not in evaluate_fold(Corpus.from_texts(TEXTS, TIMES, [None] * 240)).metrics
    assert set(evaluate_fold(replace(CORPUS, times=np.zeros(240)), "tot").metrics) == {
        "perplexity",
        "cv_accuracy",
    }
    assert "perplexity" not in evaluate_fold(Corpus.from_texts(["rye"] * 240, TIMES)).metrics


def test_a_selector_that_keeps_no_word_gives_an_empty_fold():
    fold = evaluate_fold(selector="tfcf.99999")
    assert (fold.metrics, fold.topics, fold.tokens) == ({}, [], 0)


@pytest.mark.parametrize("options", [{"model": "lsa"}, {"test_share": 1}, {"round": -1}, {"sweeps": 0}])
def test_an_invalid_setting_is_named_in_the_error(options):
    with pytest.raises(SettingsError, match=next(iter(options))):
        evaluate_fold(**options)


def test_prediction_metrics_follow_the_papers_formulas():
    true, predicted = np.array([0.0, 10, 20, 30]), np.array([0.5, 11, 20, 26])
    assert metrics.compute_r2(true, predicted) == pytest.approx(1 - 17.25 / 500)
    assert metrics.compute_within_1_percent(true, predicted, span=100) == 0.5


def test_cv_accuracy_agrees_with_scikit_learn_on_the_labelled_documents():
    rng = np.random.default_rng(0)
    labels = np.append(rng.integers(-1, 4, size=300), 4).astype(np.int32)
    counts = rng.poisson(rng.uniform(1, 3, (5, 6))[labels]).astype(np.int32)
    order = rng.permutation(301)
    labeled = order[labels[order] >= 0]
    folds = PredefinedSplit(np.arange(len(labeled)) % 10)
    expected = cross_val_score(MultinomialNB(), counts[labeled], labels[labeled], cv=folds).mean()
    assert metrics.compute_cv_accuracy(counts, labels, order) == pytest.approx(expected)
