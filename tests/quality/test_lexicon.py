import pytest

from ocraudit.quality.lexicon import build_lexicon, count_dictionary_words, load_lexicon


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "The governor's HOUSE is in tbe city, wbich", (4, 6)),
        ("en", "On 14th, at 1843: a t0wn", (0, 1)),
        ("en", "", (0, 0)),
        ("fr", "L’homme qu'elle aime aujourd'hui, l'hornme", (4, 5)),
        ("de", "Die große Straße iſt fchön", (4, 5)),
        ("tr", "İSTANBUL KIRMIZI kırmızı", (3, 3)),
        ("el", "ΚΌΣΜΟΣ κόσμος", (2, 2)),
    ],
)
def test_words_of_three_letters_are_looked_up(language, text, expected):
    assert count_dictionary_words(text, load_lexicon(language)) == expected


@pytest.mark.parametrize("language", ["lb", "mi", "la", "af", "nn", "zh", "", "not a language"])
def test_a_language_without_a_usable_list_has_no_fallback_lexicon(language):
    assert load_lexicon(language) is None


def test_a_custom_lexicon_is_case_folded_like_the_text():
    lexicon = build_lexicon(["Whānau\n", "New York", "STRASSE", "cafe\u0301", "1843"])
    assert count_dictionary_words("whānau york Straße café 1843 house", lexicon) == (4, 5)
