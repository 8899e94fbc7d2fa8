"""Hash tables of words, and the search for the corrections of a misread word.

A word is a polynomial hash of its code points, so the hash of any edit of it costs two multiplications. A
table slot holds 56 bits of the hash and one byte: the word's Zipf frequency (log10 per billion) in 25ths.
Words within two edits are found by deleting letters on both sides, as in Garbe's SymSpell.
"""

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel

type Hashes = NDArray[np.uint64]
type Letters = NDArray[np.uint16]
type Offsets = NDArray[np.int64]
type Tables = tuple[Hashes, Hashes, Hashes]
type MisreadingIndex = tuple[Offsets, Offsets, Hashes, NDArray[np.float64]]

STEPS_PER_ZIPF = 25
MAX_WORD_LENGTH = 40
"""Longer runs of letters are looked up by their first 40."""
LOOKUP_FEATURES = ("zipf", "misreading", "one_edit", "two_edits", "segmented", "segment_count", "compound")
"""The columns that `compute_lookup_features` returns."""

_BASE = np.uint64(0x9E3779B97F4A7C15)
_MIX = np.uint64(0xD6E8FEB86659FD93)
_BYTE = np.uint64(255)
_POWERS = np.cumprod(np.array([1] + [_BASE] * (2 * MAX_WORD_LENGTH), np.uint64))
_COMMON_ZIPF = 3.0


def create_table(entries: int) -> Hashes:
    """Slots for `entries` words at a load factor of at most 0.7, followed by a Bloom filter of 8 bits a slot.

    Nearly every lookup is of an absent word, which the filter rejects without leaving the CPU cache.
    """
    return np.zeros(9 << int(entries / 5.6 + 1).bit_length(), np.uint64)


@compile_kernel
def _mix_hash(word: np.uint64) -> np.uint64:
    return (word ^ (word >> np.uint64(32))) * _MIX


@compile_kernel
def _find_slot(table: Hashes, word: np.uint64) -> tuple[int, np.uint64]:
    mask = len(table) // 9 * 8 - 1
    key, slot = _mix_hash(word) | _BYTE, np.int64(_mix_hash(word) >> np.uint64(36)) & mask
    while table[slot] and table[slot] | _BYTE != key:
        slot = (slot + 1) & mask
    return int(slot), key ^ _BYTE


@compile_kernel
def _get_bloom_bits(size: int, word: np.uint64) -> tuple[int, np.uint64]:
    mixed, cells, one, mask = _mix_hash(word), size // 9, np.uint64(1), np.uint64(63)
    bits = one << (mixed >> np.uint64(24) & mask) | one << (mixed >> np.uint64(30) & mask)
    return int(8 * cells + (np.int64(mixed >> np.uint64(36)) & (cells - 1))), bits


@compile_kernel
def _insert_word(table: Hashes, word: np.uint64, steps: int) -> None:
    (slot, key), (cell, bits) = _find_slot(table, word), _get_bloom_bits(len(table), word)
    table[slot] = max(table[slot], key | np.uint64(steps))
    table[cell] |= bits


@compile_kernel
def _get_zipf(table: Hashes, word: np.uint64) -> float:
    cell, bits = _get_bloom_bits(len(table), word)
    if table[cell] & bits != bits:
        return 0.0
    return float(table[_find_slot(table, word)[0]] & _BYTE) / STEPS_PER_ZIPF


@compile_kernel
def _hash_prefixes(letters: Letters, start: int, end: int, prefixes: Hashes) -> int:
    length = min(end - start, MAX_WORD_LENGTH)
    for offset in range(length):
        prefixes[offset + 1] = prefixes[offset] * _BASE + np.uint64(letters[start + offset])
    return length


@compile_kernel
def _extend_hash(head: np.uint64, prefixes: Hashes, start: int, end: int) -> np.uint64:
    """The hash of `head` followed by the letters from `start` to `end`."""
    return (head - prefixes[start]) * _POWERS[end - start] + prefixes[end]


@compile_kernel
def hash_words(letters: Letters, starts: Offsets, ends: Offsets) -> Hashes:
    hashes, prefixes = np.empty(len(starts), np.uint64), np.zeros(MAX_WORD_LENGTH + 1, np.uint64)
    for word in range(len(starts)):
        hashes[word] = prefixes[_hash_prefixes(letters, starts[word], ends[word], prefixes)]
    return hashes


@compile_kernel
def add_words(table: Hashes, hashes: Hashes, steps: Offsets) -> None:
    for word in range(len(hashes)):
        _insert_word(table, hashes[word], steps[word])


@compile_kernel
def add_deletions(
    one_deleted: Hashes, two_deleted: Hashes, letters: Letters, starts: Offsets, ends: Offsets, steps: Offsets
) -> None:
    """Insert every deletion of one letter from each word into `one_deleted`, and of two into `two_deleted`."""
    prefixes = np.zeros(MAX_WORD_LENGTH + 1, np.uint64)
    for word in range(len(starts)):
        length = _hash_prefixes(letters, starts[word], ends[word], prefixes)
        for first in range(length):
            _insert_word(one_deleted, _extend_hash(prefixes[first], prefixes, first + 1, length), steps[word])
            for second in range(first + 1, length):
                head = _extend_hash(prefixes[first], prefixes, first + 1, second)
                _insert_word(two_deleted, _extend_hash(head, prefixes, second + 1, length), steps[word])


@compile_kernel
def assign_word_ids(table: Hashes, hashes: Hashes) -> tuple[Offsets, Offsets]:
    """Each word's index among the distinct words, and the first occurrence of each of those. Fills `table`."""
    ids_by_slot = np.empty(len(table), np.int32)
    ids, first_indices = np.empty(len(hashes), np.int64), np.empty(len(hashes), np.int64)
    count = 0
    for word in range(len(hashes)):
        slot, key = _find_slot(table, hashes[word])
        if not table[slot]:
            table[slot], ids_by_slot[slot], first_indices[count] = key | _BYTE, count, word
            count += 1
        ids[word] = ids_by_slot[slot]
    return ids, first_indices[:count]


@compile_kernel
def get_zipfs(table: Hashes, hashes: Hashes) -> NDArray[np.float32]:
    zipfs = np.empty(len(hashes), np.float32)
    for word in range(len(hashes)):
        zipfs[word] = _get_zipf(table, hashes[word])
    return zipfs


@compile_kernel
def get_joined_zipfs(table: Hashes, hashes: Hashes, lengths: Offsets) -> NDArray[np.float32]:
    """The Zipf frequency of each word concatenated with the next."""
    zipfs = np.zeros(len(hashes), np.float32)
    for word in range(len(hashes) - 1):
        if lengths[word] and 0 < lengths[word + 1] <= MAX_WORD_LENGTH:
            zipfs[word] = _get_zipf(table, hashes[word] * _POWERS[lengths[word + 1]] + hashes[word + 1])
    return zipfs


@compile_kernel
def compute_lookup_features(
    letters: Letters, starts: Offsets, ends: Offsets, tables: Tables, misreadings: MisreadingIndex
) -> NDArray[np.float32]:
    """A row of `LOOKUP_FEATURES` for each word. All but `segment_count` are Zipf frequencies, 0 for no such word.

    They are those of the word itself; of the word as a known misreading of another; of the most frequent word
    one edit away, and two; of its most probable segmentation into words; and of the rarer half of a compound.
    """
    words, one_deleted, two_deleted = tables
    features = np.zeros((len(starts), len(LOOKUP_FEATURES)), np.float32)
    prefixes = np.zeros(MAX_WORD_LENGTH + 1, np.uint64)
    best, counts = np.zeros(MAX_WORD_LENGTH + 1), np.zeros(MAX_WORD_LENGTH + 1, np.int64)
    for word in range(len(starts)):
        length = _hash_prefixes(letters, starts[word], ends[word], prefixes)
        features[word, 0] = _get_zipf(words, prefixes[length])
        features[word, 1] = _find_misreading(words, letters, starts[word], prefixes, length, misreadings)
        if features[word, 0] >= _COMMON_ZIPF or length < 3:
            continue
        features[word, 2] = _find_one_edit(words, one_deleted, prefixes, length)
        if not features[word, 0]:
            if not features[word, 2] and 5 <= length <= 16:
                features[word, 3] = _find_two_edits(one_deleted, two_deleted, prefixes, length)
            features[word, 6] = _find_compound(words, prefixes, length)
        _segment_word(words, prefixes, length, best, counts)
        if best[length] > -50:
            features[word, 4], features[word, 5] = best[length] + 9, counts[length]
    return features


@compile_kernel
def _find_misreading(
    words: Hashes, letters: Letters, start: int, prefixes: Hashes, length: int, misreadings: MisreadingIndex
) -> float:
    rule_starts, shapes, truth_hashes, log_rates = misreadings
    best = 0.0
    for offset in range(length):
        letter = min(letters[start + offset], len(rule_starts) - 2)
        for rule in range(rule_starts[letter], rule_starts[letter + 1]):
            second, truth_length = shapes[rule, 0], shapes[rule, 1]
            if second and (offset + 1 == length or letters[start + offset + 1] != second):
                continue
            head = prefixes[offset] * _POWERS[truth_length] + truth_hashes[rule]
            zipf = _get_zipf(words, _extend_hash(head, prefixes, offset + (2 if second else 1), length))
            best = max(best, zipf + log_rates[rule])
    return best


@compile_kernel
def _find_one_edit(words: Hashes, one_deleted: Hashes, prefixes: Hashes, length: int) -> float:
    best = _get_zipf(one_deleted, prefixes[length])
    for offset in range(length):
        shorter = _extend_hash(prefixes[offset], prefixes, offset + 1, length)
        best = max(best, _get_zipf(one_deleted, shorter), _get_zipf(words, shorter))
    return best if best >= _COMMON_ZIPF else 0.0


@compile_kernel
def _find_two_edits(one_deleted: Hashes, two_deleted: Hashes, prefixes: Hashes, length: int) -> float:
    best = 0.0
    for first in range(length):
        best = max(best, _get_zipf(two_deleted, _extend_hash(prefixes[first], prefixes, first + 1, length)))
        for second in range(first + 1, length):
            head = _extend_hash(prefixes[first], prefixes, first + 1, second)
            shorter = _extend_hash(head, prefixes, second + 1, length)
            best = max(best, _get_zipf(two_deleted, shorter))
            if second == first + 1:
                best = max(best, _get_zipf(one_deleted, shorter))
    return best


@compile_kernel
def _find_compound(words: Hashes, prefixes: Hashes, length: int) -> float:
    best = 0.0
    for offset in range(4, length - 3):
        tail = _get_zipf(words, _extend_hash(np.uint64(0), prefixes, offset, length))
        if tail > best:
            # One letter may link the halves, as in "Zeitungsleser".
            linked = _get_zipf(words, prefixes[offset - 1]) - 1 if offset > 4 else 0
            head = max(_get_zipf(words, prefixes[offset]), linked)
            best = max(best, min(head, tail))
    return best


@compile_kernel
def _segment_word(
    words: Hashes, prefixes: Hashes, length: int, best: NDArray[np.float64], counts: Offsets
) -> None:
    """Viterbi search for the most probable segmentation of each prefix; `best` is its log10 probability."""
    best[1 : length + 1] = -99.0
    for start in range(length):
        if best[start] > -50:
            for end in range(start + 1, min(length - (start == 0), start + 14) + 1):
                zipf = _get_zipf(words, _extend_hash(np.uint64(0), prefixes, start, end))
                # Word lists contain nearly every string of one or two letters, so only the most frequent count.
                min_zipf = max(_COMMON_ZIPF, 7.7 - 1.1 * (end - start))
                if zipf >= min_zipf and best[start] + zipf - 9 > best[end]:
                    best[end], counts[end] = best[start] + zipf - 9, counts[start] + 1
