"""A language's vocabulary: word frequencies, deletion neighborhoods and letter trigrams."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel
from ocraudit.quality.estimator import lookups
from ocraudit.quality.estimator.char_classes import LOWER, classify_characters
from ocraudit.quality.estimator.historical_spelling import generate_historical_spellings
from ocraudit.quality.estimator.lookups import STEPS_PER_ZIPF, Hashes, Letters, Offsets

type Misreading = tuple[str, str, float]
"""The truth characters, the one or two OCR characters, and the probability of the second given the first."""

_COMMON_STEPS = 3 * STEPS_PER_ZIPF
# Rarer entries are mostly typing errors, and cost start-up time.
_MIN_ZIPF = 1.3
_ALPHABET_SIZE = 64


@dataclass(frozen=True)
class Vocabulary:
    """Built in each process from wordfreq's lists, so that no model contains words."""

    SPELLING_FEATURES = ("surprisal", "max_surprisal", "foreign_letters", "triple_letters")
    """A word's summed and maximum surprisal, its letters outside the alphabet, and its tripled letters."""

    tables: lookups.Tables
    """All words; the common words with one letter deleted; the same with two deleted."""
    alphabet: NDArray[np.uint8]
    """Each code point's symbol: 0 for a word boundary, 1 for a letter that the language lacks."""
    surprisals: NDArray[np.float32]
    """−log10 of the probability of a letter, given the two before it."""

    def get_zipfs(self, words: Sequence[str]) -> NDArray[np.float32]:
        """Each word's Zipf frequency (log10 per billion), or 0."""
        return lookups.get_zipfs(self.tables[0], _hash_strings(words))

    def score_spelling(self, letters: Letters, starts: Offsets, ends: Offsets) -> NDArray[np.float32]:
        """A row of `SPELLING_FEATURES` for each word."""
        return _compute_spelling(letters, starts, ends, self.alphabet, self.surprisals)


def load_frequency_buckets(language: str, wordlist: str = "best") -> list[list[str]]:
    """wordfreq's words, most frequent first; those of bucket i have a Zipf frequency of 9 − i / 100."""
    # Importing wordfreq is slow, and the command line imports this module.
    import wordfreq

    path = wordfreq.available_languages(wordlist).get(language)
    # wordfreq's loader resolves language aliases, but caches every list for the life of the process.
    return wordfreq.read_cBpack(path) if path else wordfreq.get_frequency_list(language, wordlist)


@lru_cache(maxsize=4)
def load_vocabulary(language: str) -> Vocabulary:
    buckets = load_frequency_buckets(language)[: round(100 * (9 - _MIN_ZIPF))]
    zipfs = np.repeat(9 - np.arange(len(buckets)) / 100, list(map(len, buckets)))
    steps = np.rint(zipfs * STEPS_PER_ZIPF).astype(np.int64)
    lines = "\n".join(chain.from_iterable(buckets)) + "\n"
    letters, starts, ends = _parse_lines(lines, language)
    common_count = int(np.count_nonzero(steps >= _COMMON_STEPS))
    common = slice(common_count)

    words = lookups.create_table(len(steps) + common_count)
    lookups.add_words(words, lookups.hash_words(letters, starts, ends), steps)
    for variants in generate_historical_spellings(lines[: ends[common_count - 1] + 1], language):
        hashes = lookups.hash_words(*_parse_lines(variants, language))
        lookups.add_words(words, hashes, steps[common] - STEPS_PER_ZIPF)

    lengths = (ends - starts)[common]
    one_deleted = lookups.create_table(int(lengths.sum()))
    two_deleted = lookups.create_table(int((lengths * (lengths - 1) // 2).sum()))
    lookups.add_deletions(one_deleted, two_deleted, letters, starts[common], ends[common], steps)

    # Rarer words contribute the spellings of names.
    sample = letters[: ends[min(3 * common_count, len(ends)) - 1] + 1]
    alphabet = _build_alphabet(lines[: ends[common_count - 1]], language)
    return Vocabulary((words, one_deleted, two_deleted), alphabet, _fit_trigram_surprisals(alphabet[sample]))


@lru_cache(maxsize=8)
def index_misreadings(misreadings: Sequence[Misreading]) -> lookups.MisreadingIndex:
    """`misreadings` as arrays for `lookups.compute_lookup_features`, sorted by their first OCR letter."""
    rules = sorted(misreadings, key=lambda rule: rule[1])
    initials = [ord(ocr[0]) for _, ocr, _ in rules]
    rule_starts = np.searchsorted(initials, np.arange(max(initials, default=0) + 3))
    shapes = [(ord(ocr[1]) if ocr[1:] else 0, len(truth)) for truth, ocr, _ in rules]
    hashes = _hash_strings([truth for truth, _, _ in rules])
    log_rates = np.log10([rate for *_, rate in rules])
    return rule_starts, np.array(shapes, np.int64).reshape(-1, 2), hashes, log_rates


def _hash_strings(words: Sequence[str]) -> Hashes:
    return lookups.hash_words(*_parse_lines("".join(f"{word}\n" for word in words), ""))


def _parse_lines(lines: str, language: str) -> tuple[Letters, Offsets, Offsets]:
    _, letters = classify_characters(lines, language)
    ends = np.flatnonzero(letters == ord("\n"))
    return letters, np.concatenate(([0], ends + 1))[:-1], ends


def _build_alphabet(lines: str, language: str) -> NDArray[np.uint8]:
    classes, letters = classify_characters(lines, language)
    counts = np.bincount(letters[classes == LOWER], minlength=0x10000)
    most_frequent = np.argsort(-counts, kind="stable")[: _ALPHABET_SIZE - 2]
    # A letter that occurs only in a few loan words is not part of the alphabet.
    native = most_frequent[counts[most_frequent] > counts.sum() / 10_000]
    alphabet = np.ones(0x10000, np.uint8)
    alphabet[native] = np.arange(2, len(native) + 2)
    alphabet[ord("\n")] = 0
    return alphabet


def _fit_trigram_surprisals(symbols: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Each order is smoothed toward the one below by a Dirichlet prior."""
    third = symbols.astype(np.int64)
    second = np.concatenate(([0], third[:-1]))
    first = np.concatenate(([0], second[:-1])) * (second > 0)
    trigrams = (first * _ALPHABET_SIZE + second) * _ALPHABET_SIZE + third
    counts = np.bincount(trigrams, minlength=_ALPHABET_SIZE**3).reshape((_ALPHABET_SIZE,) * 3)
    probabilities = np.full(_ALPHABET_SIZE, 1 / _ALPHABET_SIZE)
    for ngram_counts in (counts.sum(axis=(0, 1)), counts.sum(axis=0), counts):
        probabilities = (ngram_counts + 10 * probabilities) / (ngram_counts.sum(axis=-1, keepdims=True) + 10)
    return -np.log10(probabilities).astype(np.float32)


@compile_kernel
def _compute_spelling(
    letters: Letters, starts: Offsets, ends: Offsets, alphabet: NDArray[np.uint8], table: NDArray[np.float32]
) -> NDArray[np.float32]:
    features = np.zeros((len(starts), 4), np.float32)
    for word in range(len(starts)):
        first = second = 0
        for offset in range(starts[word], ends[word] + 1):
            third = alphabet[letters[offset]] if offset < ends[word] else 0
            surprisal = table[first, second, third]
            features[word, 0] += surprisal
            features[word, 1] = max(features[word, 1], surprisal)
            features[word, 2] += third == 1
            features[word, 3] += first == second == third > 1
            first, second = second, third
    return features
