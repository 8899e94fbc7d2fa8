"""Combines the words, symbols and polygons that engines report."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence

from ocraudit.core.settings import LimitSettings
from ocraudit.formats.markup import create_node_limit_error
from ocraudit.formats.pages.page import Box, Word

_FRAGMENT = re.compile(r"\S+|\s")


def build_box(xs: Sequence[float], ys: Sequence[float]) -> Box | None:
    """The bounding box of the points with coordinates `xs` and `ys`, or None if one is NaN or there is none."""
    if not xs or not ys or math.isnan(sum(xs) + sum(ys)):
        return None
    return Box(min(xs), min(ys), max(xs), max(ys))


def merge_boxes(boxes: Iterable[Box | None]) -> Box | None:
    """The bounding box of the known `boxes`."""
    if not (known := [box for box in boxes if box]):
        return None
    lefts, tops, rights, bottoms = zip(*known, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def compute_mean_confidence(confidences: Iterable[float]) -> float:
    """The mean of the `confidences` that lie from 0 to 1, or NaN."""
    valid = [value for value in confidences if 0 <= value <= 1]
    return sum(valid) / len(valid) if valid else math.nan


def merge_words(parts: Sequence[Word]) -> Word:
    """One word from `parts` that no space separates, with their mean confidence and the first known language."""
    if len(parts) == 1:
        return parts[0]
    texts, confidences, boxes, languages = zip(*parts, strict=True)
    language = next(filter(None, languages), None)
    return Word("".join(texts), compute_mean_confidence(confidences), merge_boxes(boxes), language)


def split_fragments(word: Word) -> Iterator[Word]:
    """Copies of `word` for each run of other characters and each white space character in its text."""
    return (
        Word(match[0], word.confidence, word.box, word.language) for match in _FRAGMENT.finditer(word.text)
    )


def join_fragments(fragments: Iterable[Word], limits: LimitSettings) -> Iterator[list[Word]]:
    """The lines of words that `fragments` spell. A white space fragment ends a word, and a newline also a line."""
    line: list[Word] = []
    parts: list[Word] = []
    for fragment in fragments:
        if not fragment.text.isspace():
            parts.append(fragment)
            continue
        if parts:
            line.append(merge_words(parts))
            parts = []
            if len(line) > limits.markup_nodes:
                raise create_node_limit_error("too many words", limits)
        if fragment.text == "\n":
            yield line
            line = []
    yield [*line, merge_words(parts)] if parts else line


def align_words(line: Word, words: Sequence[Word]) -> list[Word]:
    """`words`, merged wherever `line.text` has no space between them.

    If `words` do not spell those of `line.text`, the result is that text with their mean confidence, or else its own.
    """
    tokens = line.text.split()
    if not tokens:
        return list(words)
    aligned: list[Word] = []
    end = 0
    for token in tokens:
        start, length = end, 0
        while length < len(token) and end < len(words):
            length += len(words[end].text)
            end += 1
        if start == end or (word := merge_words(words[start:end])).text != token:
            confidence = compute_mean_confidence(part.confidence for part in words)
            return [line if math.isnan(confidence) else line._replace(confidence=confidence)]
        aligned.append(word)
    return aligned
