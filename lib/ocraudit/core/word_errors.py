"""The counts for the word-level scores, computed without allocating a string per word."""

from array import array
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from ocraudit.core.jit import compile_kernel
from ocraudit.core.text import SPACE, CodePoints, separate_words, to_code_points


class WordCounts(NamedTuple):
    """Words on each side, their edit distance and bag difference, and distinct lower-cased words."""

    ocr: int
    truth: int
    errors: int
    bag_difference: int
    distinct_in_both: int
    distinct_in_either: int


def count_word_errors(ocr: str, truth: str) -> WordCounts:
    """Compare the words of two normalised texts."""
    ocr, truth = separate_words(ocr), separate_words(truth)
    ids, ocr_words, bag_difference, _, _ = _assign_word_ids(to_code_points(f"{ocr} {truth} "), len(ocr))
    ocr, truth = ocr.lower(), truth.lower()
    _, _, _, in_both, in_either = _assign_word_ids(to_code_points(f"{ocr} {truth} "), len(ocr))
    sequence = array("I", ids.tobytes())
    errors = Levenshtein.distance(sequence[:ocr_words], sequence[ocr_words:], score_hint=bag_difference)
    return WordCounts(ocr_words, len(ids) - ocr_words, errors, bag_difference, in_both, in_either)


@compile_kernel
def _assign_word_ids(codes: CodePoints, ocr_length: int) -> tuple[NDArray[np.uint32], int, int, int, int]:
    """Assign equal ids to equal words, with an open-addressing hash table.

    `codes` holds the OCR's words (`ocr_length` code points), then the truth's, each followed by a space. Returns
    the ids, the OCR's word count, the bag difference, and the counts of distinct words in both and in either text.
    """
    end_offsets = np.empty(len(codes) // 2 + 2, np.int32)
    word_count = 0
    for index in range(1, len(codes)):
        end_offsets[word_count] = index
        word_count += (codes[index] == SPACE) & (codes[index - 1] != SPACE)
    slot_count = 8
    while slot_count < 2 * word_count:
        slot_count *= 2
    slots = np.zeros(slot_count, np.int32)
    ids = np.empty(word_count, np.uint32)
    # Row 0 is unused, so that 0 can mark a free slot. Columns: end, length, count in OCR, count in truth.
    entries = np.zeros((word_count + 1, 4), np.int32)
    distinct_count = ocr_words = start = 0
    for word_index in range(word_count):
        end = end_offsets[word_index]
        while codes[start] == SPACE:
            start += 1
        length = end - start
        word_hash = 0
        for index in range(start, end):
            word_hash = (word_hash + codes[index]) * 0x5851F42D4C957F2D
        slot = (word_hash >> 32) & (slot_count - 1)
        while slots[slot]:
            candidate = slots[slot]
            if entries[candidate, 1] == length:
                remaining = length
                while remaining and codes[end - remaining] == codes[entries[candidate, 0] - remaining]:
                    remaining -= 1
                if not remaining:
                    break
            slot = (slot + 1) & (slot_count - 1)
        if not slots[slot]:
            distinct_count += 1
            slots[slot] = distinct_count
            entries[distinct_count, 0], entries[distinct_count, 1] = end, length
        ids[word_index] = slots[slot]
        in_ocr = end <= ocr_length
        entries[slots[slot], 3 - in_ocr] += 1
        ocr_words += in_ocr
        start = end
    bag_difference = in_both = 0
    for word_id in range(1, distinct_count + 1):
        bag_difference += abs(entries[word_id, 2] - entries[word_id, 3])
        in_both += (entries[word_id, 2] > 0) & (entries[word_id, 3] > 0)
    return ids, ocr_words, bag_difference, in_both, distinct_count
