import pickle
from itertools import pairwise

import numpy as np
import pytest

from ocraudit import InputError
from ocraudit.topics import Corpus


def to_word_lists(corpus):
    return [
        corpus.vocabulary.take(corpus.words[start:end]).to_pylist() for start, end in pairwise(corpus.starts)
    ]


def test_texts_become_lower_cased_words_without_stop_words():
    corpus = Corpus.from_texts(iter(["The Wheat, and the WHEAT's price.", "of the", "Ærø 1987"]), [1, 2, 3])
    assert to_word_lists(corpus) == [["wheat", "wheat's", "price"], [], ["ærø", "1987"]]
    assert (len(corpus), corpus.tokens) == (3, 5)


def test_stop_words_follow_the_language():
    assert to_word_lists(Corpus.from_texts(["Der Weizen und Hafer"], [1], language="de")) == [
        ["weizen", "hafer"]
    ]


def test_a_language_without_a_list_keeps_every_word_and_warns():
    with pytest.warns(UserWarning, match="no stop words"):
        assert Corpus.from_texts(["et tu"], [1], language="la").tokens == 2


def test_selected_documents_keep_their_words_times_and_labels_when_pickled():
    corpus = Corpus.from_texts(["rye oats", "tin", "oats"], [1, 2, 3], ["grain", "metal", None])
    selected = pickle.loads(pickle.dumps(corpus[[2, 0]]))
    assert to_word_lists(selected) == [["oats"], ["rye", "oats"]]
    assert (selected.times.tolist(), selected.labels.tolist()) == ([3, 1], [-1, 0])


@pytest.mark.parametrize(
    ("times", "labels"), [([1], None), ([1, None], None), ([1, "May"], None), ([1, 2], ["grain"])]
)
def test_each_text_needs_a_finite_time_and_a_label_entry(times, labels):
    with pytest.raises(InputError):
        Corpus.from_texts(["rye", "tin"], times, labels)


@pytest.mark.parametrize(
    ("language", "words"), [("German", "daß Schiff"), ("el", "της Schiff"), ("fra", "qu'il d’une Schiff")]
)
def test_stop_words_match_unfolded_and_elided_spellings(language, words):
    assert Corpus.from_texts([words], [0], language=language).vocabulary.to_pylist() == ["schiff"]


def test_missing_values_from_a_data_frame_are_neither_times_nor_labels():
    assert Corpus.from_texts(["a", "b"], [0, 1], ["x", float("nan")]).labels.tolist() == [0, -1]
    with pytest.raises(ValueError, match="finite time"):
        Corpus.from_texts(["a", "b"], np.array(["1900-01-01", "NaT"], "datetime64[s]"))
