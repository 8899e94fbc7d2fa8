"""The exact character alignment of two texts, and the edit distances that follow from it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from ocraudit.core.jit import compile_kernel
from ocraudit.core.text import CodePoints, to_code_points
from ocraudit.quality.graphemes import encode_clusters, has_clusters

type Indices = NDArray[np.int32]


class CharacterAlignment(NamedTuple):
    """A minimum-cost Levenshtein alignment of the lower-cased texts, and the counts for similarity and CER."""

    ocr: CodePoints
    truth: CodePoints
    ocr_offsets: Indices
    """For each code point of the truth, the offset of the equal one in the OCR, or -1."""
    edits: int
    longer_length: int
    char_errors: int
    truth_chars: int


def align_characters(ocr: str, truth: str, expected_edits: int) -> CharacterAlignment:
    """Align two normalised texts. `expected_edits` changes only the speed."""
    ocr_lower, truth_lower = _lower_preserving_offsets(ocr), _lower_preserving_offsets(truth)
    operations = Levenshtein.editops(truth_lower, ocr_lower, score_hint=expected_edits)
    blocks = operations.as_matching_blocks()
    runs = np.array([b.a for b in blocks] + [b.b for b in blocks] + [b.size for b in blocks], np.int32)
    ocr_offsets, case_errors = _expand_blocks(runs.reshape(3, -1), to_code_points(ocr), to_code_points(truth))
    edits, longer_length = len(operations), max(len(ocr), len(truth))

    both_texts = ocr + truth
    max_errors = edits + case_errors
    truth_chars = len(truth)
    if has_clusters(both_texts):
        ocr_clusters, truth_clusters = encode_clusters(ocr, truth)
        char_errors = Levenshtein.distance(ocr_clusters, truth_clusters, score_hint=max_errors)
        truth_chars = len(truth_clusters)
    elif case_errors or "Σ" in both_texts:
        char_errors = Levenshtein.distance(ocr, truth, score_cutoff=max_errors)
    else:
        # Case sensitivity cannot lower the distance (except for Σ, with two lower cases), so the bounds are equal.
        char_errors = edits
    if "İ" in both_texts:
        edits = Levenshtein.distance(ocr.lower(), truth.lower(), score_hint=edits)
        longer_length = max(len(ocr.lower()), len(truth.lower()))
    codes = to_code_points(ocr_lower), to_code_points(truth_lower)
    return CharacterAlignment(*codes, ocr_offsets, edits, longer_length, char_errors, truth_chars)


def _lower_preserving_offsets(text: str) -> str:
    """Lower-case `text` and preserve its offsets: only İ would become two code points."""
    return text.replace("İ", "i").lower()


@compile_kernel
def _expand_blocks(runs: Indices, ocr: CodePoints, truth: CodePoints) -> tuple[Indices, int]:
    """Expand matching blocks (truth starts, OCR starts, lengths) to offsets; count pairs that differ in case."""
    ocr_offsets = np.full(len(truth), -1, np.int32)
    case_errors = 0
    for run in range(runs.shape[1]):
        shift = runs[1, run] - runs[0, run]
        for offset in range(runs[0, run], runs[0, run] + runs[2, run]):
            ocr_offsets[offset] = offset + shift
            case_errors += truth[offset] != ocr[offset + shift]
    return ocr_offsets, case_errors
