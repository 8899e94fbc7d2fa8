"""Lexicons, and the share of a text's words that they contain: a measure of quality that needs no truth."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain

from ocraudit.core.text import normalize_nfc, normalize_text, split_words

_MIN_LETTERS = 3
# wordfreq's own names for languages that have another ISO 639-1 code.
_WORDFREQ_CODES = {"tl": "fil", "hr": "sh", "bs": "sh"}
# Their lists contain a segmenter's output, so every unsegmented run of letters would be unknown.
_SEGMENTED_LANGUAGES = {"ja", "ko", "zh"}
# wordfreq drops Hebrew and Arabic vowel points, and spells Turkish and Romanian letters in one way only.
_VOWEL_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u065f\u0670]")
_VARIANTS = {"’": "'", "i\u0307": "i", "ı": "i", "ş": "ș", "ţ": "ț"}


@cache
def load_lexicon(language: str) -> frozenset[str] | None:
    """wordfreq's words for an ISO 639 code, or None if it has no usable list for exactly that language.

    The list's cutoff is one word in a million. Every language has such a list, so rates are comparable between
    languages, and larger lists add web typos that resemble OCR errors.
    """
    # Importing wordfreq takes longer than most comparisons, and only this function needs it.
    import wordfreq

    path = wordfreq.available_languages("small").get(_WORDFREQ_CODES.get(language, language))
    if path is None or language in _SEGMENTED_LANGUAGES:
        return None
    return build_lexicon(chain.from_iterable(wordfreq.read_cBpack(path)))


def build_lexicon(words: Iterable[str]) -> frozenset[str]:
    """A case-folded lexicon of `words`. An entry such as "New York" contributes each of its words."""
    return frozenset(map(_fold_word, _split_lowercase(normalize_text(" ".join(map(str.strip, words))))))


def count_dictionary_words(text: str, lexicon: frozenset[str]) -> tuple[int, int]:
    """The counts (known, checked) of a normalised text's words with three or more letters.

    The dictionary rate is known / checked, and undefined if checked is 0.
    """
    long_words = [word for word in _split_lowercase(text) if len(word) >= _MIN_LETTERS]
    unresolved = [word for word in long_words if word not in lexicon or not word.isalpha()]
    known = checked = len(long_words) - len(unresolved)
    for word in unresolved:
        if word.isalpha() or sum(map(str.isalpha, word)) >= _MIN_LETTERS:
            checked += 1
            known += _is_known(_fold_word(word), lexicon)
    return known, checked


def _is_known(word: str, lexicon: frozenset[str]) -> bool:
    """Lexicons seldom contain "l'homme" or "governor's", so such a word is looked up by its longer stems."""
    if word in lexicon or "'" not in word:
        return word in lexicon
    stems = [stem for stem in word.split("'") if len(stem) >= _MIN_LETTERS] or word.split("'")
    return lexicon.issuperset(stems)


def _split_lowercase(text: str) -> list[str]:
    return split_words(text.lower())


def _fold_word(word: str) -> str:
    """The spelling under which a lower-cased word is listed: as in wordfreq, ß is ss and ſ is s."""
    if word.isascii():
        return word
    word = _VOWEL_POINTS.sub("", normalize_nfc(word.casefold()))
    for variant, canonical in _VARIANTS.items():
        word = word.replace(variant, canonical)
    return word
