import random
import re
from collections import Counter

import pytest

from ocraudit.core.terms import concatenate_terms
from ocraudit.noise import ChannelModel
from ocraudit.trend.confusions import Confusions
from ocraudit.trend.misreadings import TermNeighborhood
from ocraudit.trend.search import find_terms
from ocraudit.trend.word_list import WordList


def count_forms(texts, term, exact=False):
    counts = Counter()
    for matches in find_terms(*concatenate_terms(texts), [term], exact):
        counts.update(zip(matches.text_indices.tolist(), matches.forms.to_pylist(), strict=True))
    return counts


def build_neighborhood(term, counts, language="en", custom_words=None):
    return TermNeighborhood(
        term, counts, 1_000_000, 0.03, Confusions.from_channel(), WordList(language, custom_words)
    )


def test_near_forms_and_splits_match_and_distant_forms_do_not():
    texts = ["The GOVERNMENT, the govemment and a govern.ment", "", "parliament or gov't"]
    assert count_forms(texts, "government") == {
        (0, "government"): 1,
        (0, "govemment"): 1,
        (0, "govern ment"): 1,
    }


def test_exact_hit_excludes_overlapping_matches():
    assert count_forms(["a government I"], "government") == {(0, "government"): 1}


def test_phrase_matches_without_its_space_but_not_across_articles():
    assert count_forms(["New York, NewYork and new", "York"], "new york") == {
        (0, "new york"): 1,
        (0, "newyork"): 1,
    }


@pytest.mark.parametrize("texts", [[], [""], ["..."], ["one"]])
def test_texts_shorter_than_the_phrase_have_no_match(texts):
    assert not count_forms(texts, "the house of commons")


@pytest.mark.parametrize("seed", range(5))
def test_exact_hits_equal_those_of_a_regular_expression(seed):
    rng = random.Random(seed)
    texts = [" ".join(rng.choices(["ab", "abc", "Abd,", "b", "ab."], k=rng.randrange(30))) for _ in range(20)]
    expected = sum(len(re.findall(r"(?=\bab\W+ab\b)", text)) for text in texts)
    for exact in (True, False):
        assert (
            sum(count for (_, form), count in count_forms(texts, "ab ab", exact).items() if form == "ab ab")
            == expected
        )


def test_non_word_is_credited_and_real_word_is_only_flagged():
    modern = build_neighborhood("modern", {"modern": 300, "modcrn": 4, "modem": 9, "model": 200})
    assert modern.classify_form("modcrn").credit > 0.9
    assert not modern.classify_form("modcrn").real_word
    modem = modern.classify_form("modem")
    assert (modem.real_word, modem.likely, modem.credit) == (True, True, 0)
    assert not modern.classify_form("model").likely


def test_form_explained_by_a_more_frequent_word_is_not_credited():
    assert build_neighborhood("thee", {"thee": 5, "tbe": 900, "tbee": 1}).classify_form("tbee").credit < 0.5
    assert build_neighborhood("tie", {"tie": 30, "tbe": 900}).classify_form("tbe").credit < 0.01


def test_name_much_more_frequent_than_the_term_is_not_credited():
    assert (
        build_neighborhood("brabazon", {"brabazon": 10, "brabazonne": 500}).classify_form("brabazonne").credit
        < 0.02
    )


def test_systematic_error_is_credited_even_if_it_outnumbers_the_term():
    assert (
        build_neighborhood("congress", {"congress": 100, "congrefs": 500}).classify_form("congrefs").credit
        > 0.9
    )


def test_numbers_and_possessives_are_real_words():
    assert build_neighborhood("1851", {"1851": 50, "1857": 40}).classify_form("1857").credit == 0
    assert (
        build_neighborhood("government", {"government": 50, "government's": 9})
        .classify_form("government's")
        .credit
        == 0
    )


def test_false_hit_weight_is_higher_for_a_word_often_misread_as_the_term():
    arc = build_neighborhood("arc", {"arc": 30, "are": 4_000, "arm": 4_000})
    assert arc.classify_form("are").false_hit_weight > 3 * arc.classify_form("arm").false_hit_weight


def test_long_word_has_higher_susceptibility_and_recognizable_share():
    (short, short_share), (long, long_share) = (
        build_neighborhood(term, {term: 200}).compute_susceptibility() for term in ("war", "parliament")
    )
    assert long > 2 * short
    assert long_share > 0.8 > 0.5 > short_share


def test_collection_channel_weight_grows_with_its_token_count():
    def compute_odds(tokens):
        channel = ChannelModel.from_file().model_copy(
            update={"tokens": tokens, "confusions": {"w": {"q": 2.0}}}
        )
        return Confusions.from_channel(channel).compute_odds("war", "qar", 0.01)

    assert compute_odds(10_000) == pytest.approx(0.01 * 2.0 / 2, rel=0.01)
    assert compute_odds(90_000) == pytest.approx(0.01 * 2.0 * 0.9, rel=0.01)


def test_language_without_a_word_list_credits_nothing():
    assert WordList("mi").list_probe_words() == []
    assert build_neighborhood("whenua", {"whenua": 50, "whonua": 2}, "mi").classify_form("whonua").credit == 0


def test_custom_word_list_separates_misreadings_from_words():
    whenua = build_neighborhood(
        "whenua", {"whenua": 50, "whonua": 2, "whenu": 9}, "mi", frozenset({"whenua", "whenu"})
    )
    assert whenua.classify_form("whonua").credit > 0.9
    assert (whenua.classify_form("whenu").real_word, whenua.classify_form("whenu").credit) == (True, 0)


@pytest.mark.parametrize(
    ("language", "term", "form"),
    [("tr", "kadın", "kadını"), ("tr", "savaş", "savaşı"), ("fr", "industrie", "l'industrie")],
)
def test_word_listed_in_folded_form_is_a_real_word(language, term, form):
    classification = build_neighborhood(term, {term: 200, form: 20}, language).classify_form(form)
    assert (classification.real_word, classification.credit) == (True, 0)
