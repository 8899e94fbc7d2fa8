"""The class of each code point, and the case-folded form under which it is looked up."""

import unicodedata
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.text import to_code_points

# The first three classes form words, so `char_class <= DIGIT` selects word characters.
LOWER, UPPER, DIGIT = range(3)
SPACE, STOP, COMMA, COLON, EXCLAMATION, HYPHEN, DASH, APOSTROPHE, QUOTE, BRACKET, SIGN, STRAY = range(3, 15)
CLASS_COUNT = 15

_PUNCTUATION = {
    SPACE: " \n",
    STOP: ".…",
    COMMA: ",",
    COLON: ";:",
    EXCLAMATION: "!?",
    HYPHEN: "-\u2010\u2011\u00ad¬\u2e17",
    DASH: "–—―",
    APOSTROPHE: "'’‘",
    QUOTE: '"“”„',
    BRACKET: "()[]",
    SIGN: "£$&%/§°+",
}
_GUILLEMET_LANGUAGES = frozenset({"ca", "el", "es", "fr", "it", "nb", "pt", "ru", "uk"})
_LENGTH_CHANGING_FOLDS = {"ß": "ss", "a\u0364": "ä", "o\u0364": "ö", "u\u0364": "ü"}
_BMP_SIZE = 0x10000


def classify_characters(text: str, language: str) -> tuple[NDArray[np.uint8], NDArray[np.uint16]]:
    """Each character's class and case-folded code point. Beyond the Basic Multilingual Plane, all are `STRAY`."""
    classes, folds = _build_tables(language in _GUILLEMET_LANGUAGES)
    codes = to_code_points(text)
    return classes.take(codes, mode="clip"), folds.take(codes, mode="clip")


def fold_spelling(text: str) -> str:
    """`text` after the foldings that change its length, so that those of `classify_characters` preserve offsets."""
    if not text.isascii():
        for original, replacement in _LENGTH_CHANGING_FOLDS.items():
            text = text.replace(original, replacement)
    return text


@cache
def _build_tables(has_guillemets: bool) -> tuple[NDArray[np.uint8], NDArray[np.uint16]]:
    categories = np.array(list(map(unicodedata.category, map(chr, range(_BMP_SIZE)))))
    majors = categories.astype("U1")
    classes = np.full(_BMP_SIZE, STRAY, np.uint8)
    classes[(majors == "L") | (majors == "M")] = LOWER
    classes[categories == "Lu"] = UPPER
    classes[majors == "N"] = DIGIT
    classes[categories == "Sc"] = SIGN
    for char_class, characters in _PUNCTUATION.items():
        classes[to_code_points(characters)] = char_class
    if has_guillemets:
        classes[to_code_points("«»")] = QUOTE
    folds = np.arange(_BMP_SIZE, dtype=np.uint16)
    for code in np.flatnonzero((categories == "Lu") | (categories == "Ll")).tolist():
        folded = chr(code).casefold()
        folds[code] = ord(folded if len(folded) == 1 else chr(code).lower()[0])
    return classes, folds
