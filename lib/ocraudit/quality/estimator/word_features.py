"""Per-word base features: vocabulary lookups, and heuristic error probabilities of each word and its context.

Frequencies are on the Zipf scale (log10 per billion words), so a difference of two of them is log10 odds.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ocraudit.quality.estimator import char_classes, lookups
from ocraudit.quality.estimator.tokenization import TokenizedBatch
from ocraudit.quality.estimator.vocabulary import Misreading, index_misreadings, load_vocabulary

type Column = NDArray[Any]
"""A flag, count or measure for each word."""

KINDS = (
    "stroke", "number", "mixed", "letter", "short", "common", "rare_name", "rare", "unknown_name", "unknown",
)  # fmt: skip
"""Word kinds, each with its own weights. A name is any word that starts with a capital."""

_UNLISTED_ZIPF = 1
_STROKES = [ord(letter) for letter in "il1"]


class WordFeatures:
    """Columns with a row for each word of a `TokenizedBatch`, from which the regression features are derived."""

    def __init__(self, tokens: TokenizedBatch, language: str, misreadings: Sequence[Misreading]) -> None:
        self.tokens = tokens
        self.length = (tokens.ends - tokens.starts).astype(np.float32)
        self.nonempty = self.length > 0
        self.capitals, self.digits, case_breaks, self.digit_breaks = np.ascontiguousarray(tokens.shapes.T)
        first_class = tokens.classes.take(tokens.starts, mode="clip")
        self.initial = tokens.letters.take(tokens.starts, mode="clip")
        self.capital = (first_class == char_classes.UPPER) & self.nonempty
        self.lowercase = (first_class == char_classes.LOWER) & self.nonempty
        self.numeric = (first_class == char_classes.DIGIT) & self.nonempty

        # A number may have a short suffix, as in 12s, 3rd and 8vo.
        self.number = self.numeric & (self.digit_breaks == 0) & (self.length - self.digits <= 2)
        self.case_break = case_breaks > self._has_mac_prefix()

        self.gap = np.ascontiguousarray(tokens.gaps.T)
        self.marks = self.gap.sum(axis=0, dtype=np.float32) - self.gap[char_classes.SPACE]
        # A currency sign belongs to the number that follows it.
        self.has_currency = (self.gap[char_classes.SIGN] > 0) & get_next(self.numeric)
        self.has_next = self.nonempty & get_next(self.nonempty)
        self.unspaced = self.has_next & (self.gap[char_classes.SPACE] == 0)
        self.gap_start = tokens.classes.take(tokens.ends, mode="clip")
        self.hyphenated = self.has_next & ~self.unspaced & get_next(self.lowercase)
        self.hyphenated &= (self.marks == 1) & (self.gap_start == char_classes.HYPHEN)

        self._look_up_words(language, misreadings)
        self.kinds = self._classify_words()
        self._estimate_error_probabilities()

    def _has_mac_prefix(self) -> Column:
        """Whether the word starts like McDonald or MacDonald, and so may have one inner capital."""
        second, third = (self.tokens.letters.take(self.tokens.starts + step, mode="clip") for step in (1, 2))
        prefixed = (second == ord("c")) | ((second == ord("a")) & (third == ord("c")))
        return self.capital & (self.initial == ord("m")) & prefixed & (self.length > 3)

    def _look_up_words(self, language: str, misreadings: Sequence[Misreading]) -> None:
        tokens, vocabulary = self.tokens, load_vocabulary(language)
        spans = tokens.letters, tokens.starts[tokens.first_indices], tokens.ends[tokens.first_indices]
        features = lookups.compute_lookup_features(*spans, vocabulary.tables, index_misreadings(misreadings))
        columns = np.vstack((features.T, vocabulary.score_spelling(*spans).T)).take(tokens.word_ids, axis=1)
        self.lookup = dict(zip(lookups.LOOKUP_FEATURES + vocabulary.SPELLING_FEATURES, columns, strict=True))
        self.zipf = self.lookup["zipf"]
        self.floored_zipf = np.maximum(self.zipf, _UNLISTED_ZIPF)
        self.misreading_score = apply_ramp(self.lookup["misreading"] - self.floored_zipf, -2, 3)

        joined = lookups.get_joined_zipfs(vocabulary.tables[0], tokens.hashes, tokens.ends - tokens.starts)
        # The log odds of one split word against two independent adjacent words.
        odds = joined + 9 - self.floored_zipf - get_next(self.floored_zipf)
        joinable = (joined > 0) & (self.digits == 0) & (self.marks <= 1)
        self.split = apply_ramp(odds, 2.5 - 2 * self.hyphenated.astype(np.float32), 2.5) * joinable
        self.fragment = np.maximum(self.split, get_previous(self.split))

    def _classify_words(self) -> NDArray[np.intp]:
        """Indices in `KINDS`, and `len(KINDS)` for the sentinel word that starts a text."""
        conditions = {
            # A column rule, or the edge of the next column, is read as one of these.
            "stroke": (self.length == 1) & np.isin(self.initial, _STROKES),
            "number": self.number,
            "mixed": self.digits > 0,
            "letter": self.length == 1,
            "short": self.length == 2,
            "common": self.zipf >= 3,
            "rare_name": (self.zipf > 0) & self.capital,
            "rare": self.zipf > 0,
            "unknown_name": self.capital,
            "unknown": self.nonempty,
        }
        return np.select([conditions[kind] for kind in KINDS], range(len(KINDS)), len(KINDS))

    def _estimate_error_probabilities(self) -> None:
        """An unknown word is more likely an error among errors, and more likely a name in clean text."""
        has_neighbor = np.maximum(self.lookup["one_edit"], self.lookup["two_edits"]) > 0
        is_rare = self.lowercase & (self.zipf < 2) & (self.length > 2) & (self.lookup["compound"] == 0)
        rare_probability = is_rare * (np.float32(0.5) + has_neighbor / np.float32(2))
        probability = np.maximum(apply_ramp(self.misreading_score, 0.3, 0.3), rare_probability)
        malformed = self.case_break | (self.digit_breaks > 0) | (self.gap[char_classes.STRAY] > 0)
        probability = np.maximum(probability * (1 - self.fragment) * ~self.number, malformed)
        self.error_probability = probability * self.nonempty

        before, after = get_previous(self.error_probability), get_next(self.error_probability)
        # The sentinel word between two texts stops the window from crossing from one into the other.
        second_neighbors = get_previous(before * self.nonempty) + get_next(after * self.nonempty)
        self.neighbor_errors = before + after + second_neighbors / 2

        tokens = self.tokens
        others = tokens.repeat_by_word(tokens.sum_by_text(self.error_probability)) - self.error_probability
        # A prior of ten words of average quality smooths the rate of a short text.
        error_rate = (others + 0.4) / tokens.repeat_by_word(tokens.sum_by_text(self.nonempty) + 10)
        self.text_log_error_rate = np.log10((error_rate + 0.005) / 0.05)


def apply_ramp(values: Column, start: float | Column, width: float) -> Column:
    """0 up to `start`, 1 from `start + width`, and linear in between."""
    return np.clip((values - start) / width, 0, 1)


def get_next(values: Column) -> Column:
    return np.concatenate((values[1:], np.zeros(1, values.dtype)))


def get_previous(values: Column) -> Column:
    return np.concatenate((np.zeros(1, values.dtype), values[:-1]))
