import pickle
import tracemalloc
from dataclasses import replace

import joblib
import numpy as np
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import cross_val_score

from ocraudit import InputError, SettingsError
from ocraudit.topics import LDA, SLDA, TONPT, TOT, Corpus

from .planted_corpus import PEAKS, generate_planted_corpus

DOCUMENTS, TIMES, _ = generate_planted_corpus()
TEST_DOCUMENTS, TEST_TIMES, TEST_NAMES = generate_planted_corpus(90, seed=1)


@pytest.fixture(params=[LDA, SLDA, TOT, TONPT], scope="module")
def model_type(request):
    return request.param


@pytest.fixture(scope="module")
def model(model_type):
    return model_type(n_topics=3, sweeps=100).fit(DOCUMENTS, TIMES)


def get_topic_names(model):
    return [words[0].rstrip("0123456789") for words in model.top_words(1)]


def test_planted_topics_are_recovered(model):
    assert sorted(map(sorted, model.top_words(12))) == [
        sorted(f"{name}{index}" for index in range(12)) for name in PEAKS
    ]
    assert (
        np.array(get_topic_names(model))[model.transform(TEST_DOCUMENTS).argmax(axis=1)].tolist()
        == TEST_NAMES
    )


def test_predictions_are_the_mean_time_of_the_planted_topic(model):
    assert model.predict(TEST_DOCUMENTS) == pytest.approx(
        [np.mean(PEAKS[name]) for name in TEST_NAMES], abs=4
    )
    assert model.score(TEST_DOCUMENTS, TEST_TIMES) > 0.9


def test_time_profiles_show_when_each_topic_was_planted(model):
    profiles = dict(zip(get_topic_names(model), model.time_profile(5, between=(0, 100)), strict=True))
    assert profiles["early"] == pytest.approx([1, 0, 0, 0, 0], abs=0.05)
    assert profiles["late"] == pytest.approx([0, 0, 0, 0, 1], abs=0.05)
    assert profiles["twice"][[0, 1, 3, 4]] == pytest.approx([0, 1, 1, 0], abs=0.05)


def test_only_tonpt_puts_the_mode_of_a_bimodal_topic_on_a_peak():
    is_bimodal = np.array(TEST_NAMES) == "twice"
    errors = {}
    for model_type in (TOT, TONPT):
        modes = (
            model_type(n_topics=3, sweeps=100).fit(DOCUMENTS, TIMES).predict(TEST_DOCUMENTS, method="mode")
        )
        errors[model_type] = np.array(
            [np.abs(mode - PEAKS[name]).min() for mode, name in zip(modes, TEST_NAMES, strict=True)]
        )
        assert errors[model_type][~is_bimodal].max() < 3
    assert errors[TONPT][is_bimodal].max() < 3
    assert errors[TOT][is_bimodal].min() > 6


@pytest.mark.parametrize(
    ("model_type", "follows_time"), [(LDA, False), (SLDA, True), (TOT, True), (TONPT, True)]
)
def test_time_affects_the_topics_of_supervised_models_only(model_type, follows_time):
    times = np.repeat([0, 1], 50)
    counts = model_type(n_topics=2, alpha=1, sweeps=200).fit([["same"] * 10] * 100, times).document_counts_
    assert (abs(np.corrcoef(counts[:, 0], times)[0, 1]) > 0.8) == follows_time


def test_predictions_do_not_depend_on_the_dates_of_test_documents(model):
    corpus = Corpus.from_documents(TEST_DOCUMENTS)
    for times in (TEST_TIMES, TEST_TIMES[::-1]):
        assert np.array_equal(model.predict(replace(corpus, times=times)), model.predict(TEST_DOCUMENTS))


def test_a_prediction_does_not_depend_on_the_other_documents(model):
    mixed = [
        first[:4] + second[:4] for first, second in zip(TEST_DOCUMENTS, TEST_DOCUMENTS[::-1], strict=True)
    ]
    for options in [{}, {"method": "mode"}] if isinstance(model, TOT | TONPT) else [{}]:
        assert model.predict(mixed[:9:-1], **options) == pytest.approx(model.predict(mixed, **options)[:9:-1])


def test_perplexity_is_the_number_of_words_in_a_planted_topic(model):
    assert model.perplexity(TEST_DOCUMENTS, TEST_TIMES) == pytest.approx(12, abs=0.4)


def test_a_known_date_lowers_perplexity_when_the_observed_words_are_uninformative(model_type):
    model = model_type(n_topics=3, sweeps=100).fit(
        [document + ["common"] * 5 for document in DOCUMENTS], TIMES
    )
    documents = [["common", document[0]] for document in TEST_DOCUMENTS]
    gain = model.perplexity(documents) / model.perplexity(documents, TEST_TIMES)
    assert gain == 1 if isinstance(model, LDA) else gain > 1.5


def test_one_topic_is_a_smoothed_word_count_that_also_scores_unseen_words():
    model = LDA(n_topics=1, beta=0.5, sweeps=1).fit([["a", "a", "a", "b"]])
    assert model.vocabulary_ == {"a": 0, "b": 1}
    assert model.components_ == pytest.approx(np.array([[3.5 / 5, 1.5 / 5]]))
    assert model.perplexity([["b", "a", "b", "new"]]) == pytest.approx((3.5 / 5.5 * 0.5 / 5.5) ** -0.5)
    assert model.score([["b", "a"]]) == pytest.approx(np.log(3.5 / 5))


def test_documents_without_a_known_word_get_the_prior_and_the_mean_time(model):
    assert model.transform([[], ["unseen"]]) == pytest.approx(np.full((2, 3), 1 / 3))
    assert model.predict([[], ["unseen"]]) == pytest.approx([TIMES.mean()] * 2)
    assert model.predict([]).shape == (0,)


def test_constant_times_and_empty_documents_can_be_fitted(model_type):
    model = model_type(n_topics=20, sweeps=5).fit([["a", "b"], [], ["c"]], [7, 7, 7])
    assert model.predict([["a"], []]).tolist() == [7, 7]
    assert np.isfinite(model.perplexity([["a", "b"]], [9]))


def test_a_fit_is_deterministic_for_a_seed(model_type):
    first, repeated, other = (
        model_type(8, sweeps=3, seed=seed).fit(DOCUMENTS, TIMES).predict(TEST_DOCUMENTS) for seed in (1, 1, 2)
    )
    assert np.array_equal(first, repeated)
    assert not np.array_equal(first, other)


def test_a_corpus_gives_the_same_fit_as_its_documents_and_times(model):
    corpus = Corpus.from_texts(map(" ".join, DOCUMENTS), TIMES)
    assert np.array_equal(clone(model).fit(corpus).predict(TEST_DOCUMENTS), model.predict(TEST_DOCUMENTS))


def test_a_pickled_or_memory_mapped_model_predicts_the_same_times(model, tmp_path):
    joblib.dump(model, tmp_path / "model")
    for copy in (pickle.loads(pickle.dumps(model)), joblib.load(tmp_path / "model", mmap_mode="r")):
        assert copy.get_params() == model.get_params()
        assert np.array_equal(copy.predict(TEST_DOCUMENTS), model.predict(TEST_DOCUMENTS))


@pytest.mark.parametrize("documents", [DOCUMENTS, Corpus.from_documents(DOCUMENTS)], ids=["lists", "corpus"])
def test_scikit_learn_can_cross_validate_a_model(documents):
    assert cross_val_score(SLDA(6, sweeps=30), documents, TIMES, cv=2).min() > 0.85


def test_an_unfitted_model_raises_not_fitted_error(model_type):
    model = model_type()
    for method in (
        model.predict,
        model.transform,
        model.score,
        model.perplexity,
        lambda _: model.components_,
    ):
        with pytest.raises(NotFittedError):
            method(TEST_DOCUMENTS)


def test_lda_cannot_predict_after_a_fit_without_times():
    with pytest.raises(NotFittedError, match="without times"):
        LDA(3, sweeps=1).fit(DOCUMENTS, TIMES).fit(DOCUMENTS).predict(TEST_DOCUMENTS)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("n_topics", 0),
        ("n_topics", 2.5),
        ("alpha", 0),
        ("beta", np.nan),
        ("sweeps", 0),
        ("seed", -1),
        ("time_weight", "N"),
    ],
)
def test_an_invalid_parameter_is_named_in_the_error(name, value):
    with pytest.raises(SettingsError, match=name):
        TOT(**{name: value}).fit(DOCUMENTS, TIMES)


def test_an_unknown_prediction_method_is_rejected():
    with pytest.raises(ValueError, match="'mean' or 'mode'"):
        TOT(2, sweeps=1).fit(DOCUMENTS, TIMES).predict(TEST_DOCUMENTS, method="median")


@pytest.mark.parametrize(
    ("documents", "times", "message"),
    [
        (["some text"], [1], "list of words"),
        ([[1, 2]], [1], "list of strings"),
        ([["a", None]], [1], "list of strings"),
        ([[], []], [1, 2], "no words"),
        ([["a"], ["b"]], [1], "2 documents and 1 times"),
        ([["a"]], None, "needs a time"),
    ],
)
def test_invalid_data_raises_an_input_error_with_the_cause(documents, times, message):
    with pytest.raises(InputError, match=message):
        SLDA().fit(documents, times)


def test_singleton_words_allocate_no_row_of_topic_counts():
    corpus = Corpus.from_documents([f"{d}.{i}" for i in range(1000)] for d in range(50))
    LDA(1, sweeps=1).fit(DOCUMENTS)
    tracemalloc.start()
    LDA(500, sweeps=1).fit(corpus)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50_000 * 500 * 4 / 20
