"""Each selector against a naive implementation of its definition."""

import math
from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from sklearn.metrics import mutual_info_score

from ocraudit import SettingsError
from ocraudit.topics import Corpus
from ocraudit.topics.selection import parse_selector, select_words

RNG = np.random.default_rng(0)
DOCUMENTS = [[f"w{n}" for n in RNG.zipf(1.4, size)] for size in RNG.integers(30, size=200)]
TIMES = RNG.exponential(size=200)
CORPUS = replace(Corpus.from_documents(DOCUMENTS), times=TIMES)
COUNTS = Counter(word for document in DOCUMENTS for word in document)
DOCUMENT_FREQUENCIES = Counter(word for document in DOCUMENTS for word in set(document))


def apply_selector(name, corpus=CORPUS):
    return set(corpus.vocabulary.filter(parse_selector(name)(corpus)).to_pylist())


def compute_tf_idf(word, document):
    return document.count(word) * math.log(200 / DOCUMENT_FREQUENCIES[word])


def assert_selects_top_scores(name, n, score):
    kept = apply_selector(f"{name}.{n}")
    assert len(kept) == n
    assert min(map(score, kept)) >= max(map(score, COUNTS.keys() - kept)) - 1e-9


def test_none_keeps_every_word():
    assert apply_selector("none") == set(COUNTS)


def test_tfcf_keeps_words_above_the_count():
    assert 5 in COUNTS.values()
    assert apply_selector("tfcf.5") == {word for word, count in COUNTS.items() if count > 5}


def test_proportion_keeps_words_in_one_to_fifty_percent_of_documents():
    assert apply_selector("proportion") == {
        word for word, frequency in DOCUMENT_FREQUENCIES.items() if 2 <= frequency <= 100
    }


def test_term_contribution_sums_products_over_pairs_of_documents():
    def compute_contribution(word):
        weights = [compute_tf_idf(word, document) for document in DOCUMENTS if word in document]
        return sum(a * b for a, b in permutations(weights, 2))

    assert_selects_top_scores("tc", 30, compute_contribution)


@pytest.mark.parametrize("n", [1, 3, 1000])
def test_tnpd_keeps_each_documents_best_words(n):
    order = {word: index for index, word in enumerate(COUNTS)}
    ranked = [
        sorted(set(document), key=lambda word: (-compute_tf_idf(word, document), order[word]))
        for document in DOCUMENTS
    ]
    assert apply_selector(f"tnpd.{n}") == {word for words in ranked for word in words[:n]}


def test_mutual_information_is_between_presence_and_the_time_decile():
    deciles = TIMES.argsort().argsort() // 20
    assert_selects_top_scores(
        "mi", 30, lambda word: mutual_info_score([word in document for document in DOCUMENTS], deciles)
    )


@pytest.mark.parametrize("name", ["tc.9999", "mi.9999", "tnpd.9999"])
def test_words_outside_the_training_documents_are_never_selected(name):
    assert apply_selector(name, CORPUS[:20]) == {word for document in DOCUMENTS[:20] for word in document}


@pytest.mark.parametrize("name", ["", "tc", "tc.0", "tc.-1", "tc.1.5", "none.3", "best.10"])
def test_an_invalid_name_lists_the_selectors(name):
    with pytest.raises(SettingsError, match=r"tnpd\.N"):
        parse_selector(name)


@pytest.mark.parametrize("name", ["tc.2", "mi.2", "tnpd.1"])
def test_ties_are_not_broken_by_the_test_documents(name):
    train = [["a", "b"], ["c", "d"], ["e", "f"]]

    def select_with_test_document(test):
        corpus = replace(Corpus.from_documents([test, *train]), times=np.arange(4.0))
        return set(corpus.vocabulary.filter(select_words(name, corpus[1:])).to_pylist())

    assert select_with_test_document(["f", "d", "b"]) == select_with_test_document([])
