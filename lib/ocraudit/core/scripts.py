"""Scripts that are written with no spaces between words."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

UNSPACED_SCRIPTS = "\u3005-\u3007\u3041-\u3096\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
"""Ideographs and hiragana, as ranges for a character class. Unicode Standard Annex 29 makes each a word."""

# Also radicals, CJK punctuation, katakana, bopomofo, Yi, and vertical, full-width and half-width forms.
_CJK = UNSPACED_SCRIPTS + (
    "\u2e80-\u2fdf\u3001-\u3029\u3030-\u303f\u309b-\u312f\u31a0-\u31ff\ua000-\ua4cf"
    "\ufe10-\ufe19\ufe30-\ufe4f\uff01-\uff9f"
)
# Thai, Lao, Tibetan, Myanmar and Khmer, in which a space separates phrases.
_PHRASE_SPACED = "\u0e01-\u0fff\u1000-\u109f\u1780-\u17ff"
_ATTACHED_MARKS = "\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"

_CJK_CHARACTER = re.compile(f"[{_CJK}]")
_UNSPACED_CHARACTER = re.compile(f"[{_CJK}{_PHRASE_SPACED}]")
_SINGLE_CHARACTER_WORD = re.compile(f"[{UNSPACED_SCRIPTS}][{_ATTACHED_MARKS}]*")
_SPACE_BESIDE_CJK = re.compile(f" (?:(?<=[{_CJK}] )|(?=[{_CJK}]))")
_LINE_END_IN_PHRASE = re.compile(rf"(?<=[{_PHRASE_SPACED}])[ \t]*+(?:\r\n?|\n)[ \t]*+(?=[{_PHRASE_SPACED}])")


def filter_high_characters(text: str) -> str:
    """The characters of `text` from U+0600 on, so that a pattern for them need not scan European text."""
    if text.isascii():
        return ""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    return str(codes[codes >= 0x600].data, "utf-32-le", "surrogatepass")


def has_unspaced_script(text: str) -> bool:
    return _UNSPACED_CHARACTER.search(filter_high_characters(text)) is not None


def is_unspaced_boundary(left: str, right: str) -> bool:
    """Whether the script puts no space between the words `left` and `right`.

    One of the two adjacent characters must be of an unspaced script. The other must be too, unless the first is
    Chinese or Japanese and the other is a digit, a punctuation mark or a symbol.
    """
    characters = left[-1:] + right[:1]
    others = _UNSPACED_CHARACTER.sub("", characters)
    if len(characters) < 2 or len(others) != 1:
        return len(characters) == 2 and not others
    return unicodedata.category(others)[0] in "NPS" and _CJK_CHARACTER.search(characters) is not None


def join_words(words: Iterable[str]) -> str:
    """The line of `words`, for a format that records no spaces: one space between words, except in unspaced scripts."""
    words = [stripped for word in words if (stripped := word.strip())]
    if not has_unspaced_script(line := " ".join(words)):
        return line
    pairs = zip(words, [*words[1:], ""], strict=True)
    return "".join(
        left if is_unspaced_boundary(left, right) else f"{left} " for left, right in pairs
    ).rstrip()


def join_phrase_lines(text: str) -> str:
    """`text` without the line ends inside Thai, Lao, Tibetan, Myanmar and Khmer. Spaces and blank lines remain."""
    return _LINE_END_IN_PHRASE.sub("", text)


def remove_cjk_spaces(line: str) -> str:
    """`line`, whose white space is collapsed, without the spaces inside Chinese and Japanese."""

    def get_replacement(space: re.Match[str]) -> str:
        return "" if is_unspaced_boundary(line[space.start() - 1], line[space.end()]) else " "

    return _SPACE_BESIDE_CJK.sub(get_replacement, line)


def separate_ideographs(text: str) -> str:
    """`text` with a space on both sides of each ideograph and hiragana."""
    return _SINGLE_CHARACTER_WORD.sub(r" \g<0> ", text) if has_unspaced_script(text) else text
