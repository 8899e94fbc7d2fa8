"""Joins words that are hyphenated at the end of a line, a block or a page. The rule is the same for every format."""

import re
import unicodedata

SOFT_HYPHEN = "\u00ad"
# The soft hyphen and the not sign only ever mark a broken word. The others also join compounds and ranges.
_BREAK_MARKS = SOFT_HYPHEN + "\u00ac"
HYPHENS = "-\u2010\u2e17" + _BREAK_MARKS

_LINE_ENDS = "\n\r\f\v\x85\u2028\u2029"
_PADDING = rf"[^\S{_LINE_ENDS}]*+"
# One pattern per hyphen, because `re` skips ahead quickly only to a literal first character.
_LINE_END_HYPHENS = {hyphen: re.compile(rf"{hyphen}{_PADDING}[{_LINE_ENDS}]\s*+(?=\S)") for hyphen in HYPHENS}
_SINGLE_LINE_END = re.compile(rf".{_PADDING}(?:\r\n|[\n\r\v\x85\u2028]){_PADDING}")
_INVISIBLE_SOFT_HYPHENS = re.compile(
    rf"{SOFT_HYPHEN}(?:(?<![^{HYPHENS}\s].){SOFT_HYPHEN}*+|{SOFT_HYPHEN}*+(?!{_PADDING}(?:[{_LINE_ENDS}]|\Z)))"
)


def join_hyphenated_words(text: str) -> str:
    """`text` with its broken words joined, and without soft hyphens. An orphaned first part keeps a hyphen."""
    if SOFT_HYPHEN in text:
        text = _INVISIBLE_SOFT_HYPHENS.sub("", text)
    if any(line_end in text for line_end in _LINE_ENDS):
        for hyphen, pattern in _LINE_END_HYPHENS.items():
            if hyphen in text:
                text = pattern.sub(_get_hyphen_replacement, text)
    return text.replace(SOFT_HYPHEN, "-")


def _get_hyphen_replacement(line_end: re.Match[str]) -> str:
    """The replacement for a hyphen and the line ends after it."""
    text, (start, end) = line_end.string, line_end.span()
    hyphen, next_char = text[start], text[end]
    while start and unicodedata.category(text[start - 1])[0] == "M":
        start -= 1
    previous_char = text[start - 1] if start else " "
    if not (_is_word_character(previous_char) and _is_word_character(next_char)):
        return line_end[0]
    is_range = previous_char.isnumeric() or next_char.isnumeric()
    # The next block or page can start another text, so it must start with a letter that is not a capital.
    if (next_char.isupper() or next_char.isnumeric()) and not _SINGLE_LINE_END.fullmatch(line_end[0]):
        return line_end[0]
    is_compound = previous_char.islower() and next_char.isupper()
    return hyphen if (is_range or is_compound) and hyphen not in _BREAK_MARKS else ""


def _is_word_character(character: str) -> bool:
    return character.isalnum() or unicodedata.category(character) == "Co"
