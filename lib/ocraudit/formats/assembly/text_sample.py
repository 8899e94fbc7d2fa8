"""A small sample of a file's text, by which a copy of that file in another format is recognised."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, Self

from rapidfuzz import fuzz

_EXCERPT_COUNT = 9
_EXCERPT_CHARS = 40
# An excerpt starts at a line start and is shorter than a newspaper line, so the order of lines does not matter.
_COMPARED_LETTERS = 28
_MIN_LETTERS = 12
_MIN_EXCERPT_SIMILARITY = 80
# Pages of different issues can share half of their text, as standing advertisements.
_MIN_MATCH_SHARE = 0.75
_MAX_LENGTH_RATIO = 1.25
_NON_LETTERS = re.compile(r"[\W_]+")


class TextSample(NamedTuple):
    excerpts: str
    """Evenly spaced in the text. They are joined by NUL, because one string takes half the memory of nine."""
    char_count: int

    @classmethod
    def from_text(cls, text: str) -> Self:
        offsets = (index * len(text) // _EXCERPT_COUNT for index in range(_EXCERPT_COUNT))
        starts = dict.fromkeys(_find_line_start(text, offset) for offset in offsets)
        return cls("\0".join(text[start : start + _EXCERPT_CHARS] for start in starts), len(text.strip()))

    @classmethod
    def merge_samples(cls, samples: Sequence[Self]) -> Self:
        """The sample of the concatenated texts."""
        excerpts = "\0".join(sample.excerpts for sample in samples if sample.char_count)
        return cls(excerpts, sum(sample.char_count for sample in samples))

    def matches_copy(self, letters: str, is_exact: bool = False) -> bool:
        """Whether `letters`, from `extract_letters`, has most of the excerpts and little additional text.

        Unless `is_exact`, an excerpt is also found with a few errors, as in another engine's reading.
        """
        if not letters:
            return True
        if len(letters) > _MAX_LENGTH_RATIO * self.char_count:
            return False
        excerpts = self.excerpts.split("\0")
        excerpts = excerpts[:: max(len(excerpts) // _EXCERPT_COUNT, 1)]
        probes = [extract_letters(excerpt)[:_COMPARED_LETTERS] for excerpt in excerpts]
        probes = [probe for probe in probes if len(probe) >= _MIN_LETTERS] or [max(probes, key=len)]
        inexact_probes = [probe for probe in probes if not probe or probe not in letters]
        match_count = len(probes) - len(inexact_probes)
        required_count = math.ceil(_MIN_MATCH_SHARE * len(probes))
        for probe in () if is_exact else inexact_probes:
            if match_count < required_count:
                match_count += _contains_similar(letters, probe)
        return match_count >= required_count


def extract_letters(text: str) -> str:
    """The letters and digits of `text`, which formats preserve although they differ in spaces and hyphens."""
    return _NON_LETTERS.sub("", unicodedata.normalize("NFKC", text).casefold())


def _contains_similar(letters: str, probe: str) -> bool:
    # partial_ratio would accept a short text that is only a part of `probe`.
    score = fuzz.partial_ratio if len(letters) > max(len(probe), _COMPARED_LETTERS) else fuzz.ratio
    return bool(probe) and score(probe, letters, score_cutoff=_MIN_EXCERPT_SIMILARITY) > 0


def _find_line_start(text: str, offset: int) -> int:
    """The start of the line at `offset`, or `offset` itself inside a long line."""
    window_start = max(offset - 2 * _EXCERPT_CHARS, 0)
    newline_offset = text.rfind("\n", window_start, offset)
    return newline_offset + 1 if newline_offset >= 0 or not window_start else offset
