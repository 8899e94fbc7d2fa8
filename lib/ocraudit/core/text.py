"""Text normalisation and word tokenisation. Every reader and every score uses these definitions."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ocraudit.core import scripts
from ocraudit.core.errors import SettingsError
from ocraudit.core.hyphenation import join_hyphenated_words

type CodePoints = NDArray[np.uint32]

PROFILES = ("default", "paper", "historical")
SPACE = ord(" ")

# The byte-order mark, direction marks, the zero-width space and the word joiner.
_INVISIBLE_CHARACTERS = "\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\u200b\u2060"
# Kangxi radicals, and Latin, Armenian, Hebrew and Arabic forms. U+FDFA to U+FDFF are signs for whole phrases.
_PRESENTATION_FORMS = "\u2f00-\u2fd5\ufb00-\ufdf9\ufe70-\ufefc"
_FOLDED_CHARACTER = re.compile(f"[{_INVISIBLE_CHARACTERS}{_PRESENTATION_FORMS}]")
_HISTORICAL_FOLDS = (
    {"ſ": "s", "ẛ": "ṡ"}
    | dict.fromkeys("‘’‚‛‹›", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2e17", "-")
    | {vowel + "\u0364": umlaut for vowel, umlaut in zip("aouAOU", "äöüÄÖÜ", strict=True)}
)

# The zero-width non-joiner and joiner, and the Mongolian vowel separator, are part of a word's spelling.
_JOINERS = "\u200c\u200d\u180e"
_LEADING_JOINERS = re.compile(f"(?<![^ '’])[{_JOINERS}]+")
_OUTER_APOSTROPHES = {mark: re.compile(f"{mark}(?:(?<![^ '’].)|(?![^ '’]))") for mark in "'’"}
_MAX_EQUIVALENCE_PASSES = 12
# A superset of the characters that canonical ordering moves, since `re` has no class for combining marks.
_MARK_CANDIDATE = r"[^\w\x00-\u02ff]"
_MARK_SAMPLE_STEP, _MARK_SAMPLE_COUNT = 32, 8
_SAMPLED_MARK_RUN = re.compile(f"{_MARK_CANDIDATE}{{{_MARK_SAMPLE_COUNT}}}")
_LONG_MARK_RUN = re.compile(
    f"(?<!{_MARK_CANDIDATE}){_MARK_CANDIDATE}{{{_MARK_SAMPLE_STEP * _MARK_SAMPLE_COUNT},}}"
)


def normalize_text(text: str, profile: str = "default", equivalences: Mapping[str, str] | None = None) -> str:
    """Convert raw text, with its line ends, to the single line that is scored. Idempotent.

    `paper` only collapses white space. `default` also applies NFC, drops invisible characters, expands
    presentation forms, joins broken words and removes the white space that unspaced scripts do not have.
    `historical` also folds long s, quotation marks, dashes and superscript-e umlauts. `equivalences` are
    replacements made last, the longest key first.
    """
    if not isinstance(text, str):
        raise TypeError(f"a text must be a str, not {type(text).__name__}")
    if profile not in PROFILES:
        raise SettingsError(f"unknown profile '{profile}'; use one of {', '.join(PROFILES)}")
    if profile != "paper":
        if _FOLDED_CHARACTER.search(scripts.filter_high_characters(text)):
            text = _FOLDED_CHARACTER.sub(lambda match: _fold_character(match[0]), text)
        text = join_hyphenated_words(text)
    text = _normalize_line(text, profile)
    if equivalences:
        pattern, replacements = _compile_equivalences(tuple(equivalences.items()), profile)
        # A replacement can complete another key, and stored text must not change when normalised again.
        for _ in range(_MAX_EQUIVALENCE_PASSES):
            text, replacement_count = pattern.subn(lambda match: replacements[match[0]], text)
            if not replacement_count:
                break
            text = _normalize_line(text, profile)
    return text


def normalize_nfc(text: str) -> str:
    """`unicodedata.normalize("NFC", text)`, in near-linear time.

    Early releases of Python 3.14 order combining marks by insertion sort, so long runs are ordered first.
    """
    if not text.isascii() and _SAMPLED_MARK_RUN.search(text[::_MARK_SAMPLE_STEP]):
        text = _LONG_MARK_RUN.sub(lambda run: _decompose_run(run[0]), text)
    return unicodedata.normalize("NFC", text)


def split_words(text: str) -> list[str]:
    """The runs of letters, marks and digits in `text`, with their joiners and inner apostrophes.

    Private-use characters are letters. Each ideograph and hiragana is a word.
    """
    return separate_words(text).split()


def count_words(text: str) -> int:
    """`len(split_words(text))`, without allocating the words."""
    in_word = np.frombuffer(f" {separate_words(text)}".encode(), np.uint8) != SPACE
    return int(np.count_nonzero(in_word[1:] > in_word[:-1]))


def separate_words(text: str) -> str:
    """The words of `text` with only spaces between them. Offsets are not preserved."""
    return blank_non_words(scripts.separate_ideographs(text))


def blank_non_words(text: str) -> str:
    """`text` with a space in place of each character that is not part of a word."""
    if text.isascii():
        text = text.encode().translate(_ASCII_BLANKING_TABLE).decode()
    else:
        codes = to_code_points(text)
        blanked = _BLANKING_TABLE.take(codes)
        if not blanked.all():
            unclassified = np.unique(codes[blanked == 0])
            _BLANKING_TABLE[unclassified] = [_blank_code_point(code) for code in unclassified.tolist()]
            blanked = _BLANKING_TABLE.take(codes)
        text = str(blanked.data, "utf-32-le")
        if any(joiner in text for joiner in _JOINERS):
            text = _LEADING_JOINERS.sub(lambda run: " " * len(run[0]), text)
    for mark, pattern in _OUTER_APOSTROPHES.items():
        if mark in text:
            text = pattern.sub(" ", text)
    return text


def to_code_points(text: str) -> CodePoints:
    """The code points of `text` as a read-only array."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _blank_code_point(code: int) -> int:
    character = chr(code)
    is_letter = unicodedata.category(character).startswith(("L", "M", "N", "Co"))
    return code if is_letter or character in _OUTER_APOSTROPHES or character in _JOINERS else SPACE


_ASCII_BLANKING_TABLE = bytes(map(_blank_code_point, range(256)))
# Filled lazily, with 0 for unclassified: classifying all of Unicode would cost each process half a second.
_BLANKING_TABLE = np.zeros(0x110000, np.uint32)


def _decompose_run(run: str) -> str:
    """The NFD of `run`: each character decomposed, and the marks after each starter sorted by combining class."""
    run = run.translate({ord(character): unicodedata.normalize("NFD", character) for character in set(run)})
    classes = np.fromiter(map(unicodedata.combining, run), np.uint8, len(run))
    order = np.lexsort((classes, np.cumsum(classes == 0, dtype=np.uint32)))
    return str(to_code_points(run)[order].data, "utf-32-le", "surrogatepass")


def _apply_folds(text: str, folds: Mapping[str, str]) -> str:
    if not text.isascii():
        for old, new in folds.items():
            if old[-1] in text:
                text = text.replace(old, new)
    return text


@cache
def _fold_character(character: str) -> str:
    """The letters of a presentation form, or "" for an invisible character."""
    if unicodedata.category(character) == "Cf":
        return ""
    # NFKC would fold the long s, and puts a space before an isolated Arabic vowel sign.
    return "ſt" if character == "ﬅ" else unicodedata.normalize("NFKC", character).lstrip()


def _normalize_line(text: str, profile: str) -> str:
    """Convert `text`, whose broken words are joined, to one line."""
    if profile == "historical":
        text = _apply_folds(text, _HISTORICAL_FOLDS)
    if profile == "paper":
        return _collapse_white_space(text)
    if not scripts.has_unspaced_script(text := normalize_nfc(text)):
        return _collapse_white_space(text)
    return scripts.remove_cjk_spaces(_collapse_white_space(normalize_nfc(scripts.join_phrase_lines(text))))


def _collapse_white_space(text: str) -> str:
    text = text.replace("\n", " ")
    # The space is the only printable white space, so most texts need not be split into tokens.
    return text.strip() if "  " not in text and text.isprintable() else " ".join(text.split())


@lru_cache(maxsize=16)
def _compile_equivalences(
    pairs: tuple[tuple[str, str], ...], profile: str
) -> tuple[re.Pattern[str], dict[str, str]]:
    def normalize_fragment(fragment: str) -> str:
        # The `|` delimiters preserve the fragment's leading and trailing white space.
        return normalize_text(f"|{fragment}|", profile)[1:-1]

    if any(not old for old, _ in pairs):
        raise SettingsError("an equivalence has an empty key; give the text to replace")
    folded = ((normalize_fragment(old), normalize_fragment(new)) for old, new in pairs)
    replacements = {old: new for old, new in folded if old and old != new}
    pattern = re.compile("|".join(map(re.escape, sorted(replacements, key=len, reverse=True))) or "(?!)")
    for old, new in replacements.items():
        for _ in range(_MAX_EQUIVALENCE_PASSES):
            new = pattern.sub(lambda match: replacements[match[0]], new[:1000])
        if pattern.search(new):
            raise SettingsError(f"the equivalence for '{old}' leads back to a key; map it to a final form")
    return pattern, replacements
