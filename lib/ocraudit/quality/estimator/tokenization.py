"""Splitting texts into words and the gaps between them.

A word here ends at an apostrophe, because a stray one is among the most frequent misreadings. Each text starts
with an empty sentinel word, so that every character is in a word or in the gap after one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel
from ocraudit.quality.estimator.char_classes import CLASS_COUNT, DIGIT, LOWER, UPPER, classify_characters
from ocraudit.quality.estimator.lookups import (
    Hashes,
    Letters,
    Offsets,
    assign_word_ids,
    create_table,
    hash_words,
)

type Counts = NDArray[np.uint8]


@dataclass(frozen=True)
class TokenizedBatch:
    """Concatenated texts. All but the first four arrays have a row per word."""

    classes: NDArray[np.uint8]
    letters: Letters
    sentinels: Offsets
    """The index of each text's sentinel word, followed by the word count."""
    first_indices: Offsets
    """The index of each distinct word's first occurrence."""
    starts: Offsets
    ends: Offsets
    shapes: Counts
    """Counts of capitals, digits, irregular case changes (as in "tHe" or "THe"), and digits after letters."""
    gaps: Counts
    """The count of characters of each class between the word and the next."""
    hashes: Hashes
    word_ids: Offsets
    """The word's index among the distinct case-folded words."""
    repeats: Offsets
    """The count of the word's other occurrences in its own text."""

    def sum_by_text(self, values: NDArray[np.generic]) -> NDArray[np.float64]:
        """The sum of a value per word over each text."""
        return np.add.reduceat(values, self.sentinels[:-1], dtype=np.float64)

    def repeat_by_word(self, values: NDArray[np.float64]) -> NDArray[np.float32]:
        """A value per text, repeated for each of its words."""
        return np.repeat(values.astype(np.float32), np.diff(self.sentinels))


def tokenize_texts(texts: Sequence[str], language: str) -> TokenizedBatch:
    classes, letters = classify_characters("".join(texts), language)
    bounds = np.cumsum([0, *map(len, texts)])
    in_word = classes <= DIGIT
    max_words = int(np.count_nonzero(in_word[1:] > in_word[:-1])) + 2 * len(texts)
    sentinels, starts, ends, shapes, gaps = _find_words(classes, bounds, max_words)
    hashes = hash_words(letters, starts, ends)
    ids, first_indices = assign_word_ids(create_table(len(hashes)), hashes)
    word_columns = starts, ends, shapes, gaps, hashes, ids, _count_repeats(ids, sentinels)
    return TokenizedBatch(classes, letters, sentinels, first_indices, *word_columns)


@compile_kernel
def _find_words(
    classes: NDArray[np.uint8], bounds: Offsets, max_words: int
) -> tuple[Offsets, Offsets, Offsets, Counts, Counts]:
    sentinels = np.empty(len(bounds), np.int64)
    starts, ends = np.empty(max_words, np.int64), np.empty(max_words, np.int64)
    shapes, gaps = np.zeros((max_words, 4), np.uint8), np.zeros((max_words, CLASS_COUNT), np.uint8)
    word = 0
    for text in range(len(bounds) - 1):
        sentinels[text] = word
        offset, end = bounds[text], bounds[text + 1]
        while offset < end or word == sentinels[text]:
            starts[word] = offset
            capitals = digits = case_breaks = digit_breaks = 0
            previous = -1
            while offset < end and classes[offset] <= DIGIT and word > sentinels[text]:
                char_class = classes[offset]
                capitals += char_class == UPPER
                digits += char_class == DIGIT
                if char_class != previous and previous >= 0:
                    digit_breaks += char_class == DIGIT
                    ends_capitals = char_class == LOWER and previous == UPPER and capitals > 1
                    case_breaks += char_class == UPPER or ends_capitals
                previous = char_class
                offset += 1
            ends[word] = offset
            for column, count in enumerate((capitals, digits, case_breaks, digit_breaks)):
                shapes[word, column] = min(count, 255)
            while offset < end and classes[offset] > DIGIT:
                gaps[word, classes[offset]] = min(gaps[word, classes[offset]] + 1, 255)
                offset += 1
            word += 1
    sentinels[-1] = word
    return sentinels, starts[:word], ends[:word], shapes[:word], gaps[:word]


@compile_kernel
def _count_repeats(word_ids: Offsets, sentinels: Offsets) -> Offsets:
    counts, repeats = np.zeros(len(word_ids), np.int64), np.empty(len(word_ids), np.int64)
    for text in range(len(sentinels) - 1):
        words = range(sentinels[text], sentinels[text + 1])
        for word in words:
            counts[word_ids[word]] += 1
        for word in words:
            repeats[word] = counts[word_ids[word]] - 1
        for word in words:
            counts[word_ids[word]] = 0
    return repeats
