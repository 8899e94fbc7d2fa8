"""Pairing an engine's tokens across the two sides.

The audit aligns whitespace-separated words, while an engine splits `(London,` into three tokens. So the characters
within each certain link are aligned, and tokens are paired by their character overlap.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from ocraudit.core.text import to_code_points
from ocraudit.impact.tasks.linguistic.annotation import Annotation
from ocraudit.quality.comparison import compare_normalized_texts
from ocraudit.quality.links import MATCH, MERGE, SPLIT, SUBSTITUTE

type IndexArray = NDArray[np.intp]

NO_TOKEN = -1


@dataclass(frozen=True)
class TokenPairing:
    """Token indices, or `NO_TOKEN`.

    An OCR token is a *fragment* of its token in `ocr_to_truth`. A truth token that has a fragment is *aligned*.
    A token that the OCR split has several fragments. Of tokens that it merged, only one is aligned.
    """

    ocr_to_truth: IndexArray
    """For each OCR token, the truth token with the largest overlap."""
    overlaps: IndexArray
    """The weight of that overlap."""
    ocr_to_first_truth: IndexArray
    """For each OCR token, the first truth token that it overlaps."""
    truth_to_ocr: IndexArray
    """For each truth token, the OCR token with the largest overlap."""

    def find_partners(self, preferred: NDArray[np.bool_] | None = None) -> IndexArray:
        """For each truth token, its largest fragment. Those in the mask `preferred` take precedence."""
        fragments = np.flatnonzero(self.ocr_to_truth != NO_TOKEN)
        scores = self.overlaps + (0 if preferred is None else preferred * self.overlaps.max(initial=0))
        truth_tokens = self.ocr_to_truth[fragments]
        return _select_best(len(self.truth_to_ocr), truth_tokens, fragments, scores[fragments])


def pair_tokens(ocr_text: str, truth_text: str, ocr: Annotation, truth: Annotation) -> TokenPairing:
    """Pair the tokens of two normalized texts. Those in uncertain links, insertions and deletions get none."""
    ocr_offsets, truth_offsets = _align_characters(ocr_text, truth_text)
    # A matching character has twice the weight of a substituted one.
    weights = 1 + (to_code_points(ocr_text)[ocr_offsets] == to_code_points(truth_text)[truth_offsets])
    ocr_tokens, truth_tokens = _find_tokens(ocr, ocr_offsets), _find_tokens(truth, truth_offsets)
    in_tokens = (ocr_tokens != NO_TOKEN) & (truth_tokens != NO_TOKEN)
    ocr_size, truth_size = len(ocr.starts), len(truth.starts)

    pairs, inverse = np.unique((ocr_tokens * truth_size + truth_tokens)[in_tokens], return_inverse=True)
    pair_overlaps = np.bincount(inverse, weights[in_tokens]).astype(np.intp)
    pair_ocr, pair_truth = np.divmod(pairs, max(truth_size, 1))
    overlaps = np.zeros(ocr_size, np.intp)
    np.maximum.at(overlaps, pair_ocr, pair_overlaps)
    return TokenPairing(
        ocr_to_truth=_select_best(ocr_size, pair_ocr, pair_truth, pair_overlaps),
        overlaps=overlaps,
        ocr_to_first_truth=_select_best(ocr_size, pair_ocr, pair_truth, np.zeros_like(pair_overlaps)),
        truth_to_ocr=_select_best(truth_size, pair_truth, pair_ocr, pair_overlaps),
    )


def _align_characters(ocr: str, truth: str) -> tuple[IndexArray, IndexArray]:
    """The offsets, on each side, of the characters that are aligned with each other."""
    runs = []
    links = compare_normalized_texts(ocr, truth).links.rows.tolist()
    for kind, ocr_start, ocr_end, truth_start, truth_end in links:
        if kind == MATCH:
            runs.append((ocr_start, truth_start, ocr_end - ocr_start))
        elif kind in (SUBSTITUTE, SPLIT, MERGE):
            edits = Levenshtein.opcodes(ocr[ocr_start:ocr_end], truth[truth_start:truth_end]).as_list()
            runs += [
                (ocr_start + start, truth_start + truth_offset, end - start)
                for edit, start, end, truth_offset, _ in edits
                if edit in ("equal", "replace")
            ]
    ocr_starts, truth_starts, lengths = np.array(runs, np.intp).reshape(-1, 3).T
    run_offsets = np.arange(lengths.sum()) - np.repeat(lengths.cumsum() - lengths, lengths)
    return np.repeat(ocr_starts, lengths) + run_offsets, np.repeat(truth_starts, lengths) + run_offsets


def _find_tokens(annotation: Annotation, offsets: IndexArray) -> IndexArray:
    tokens = np.searchsorted(np.array(annotation.starts, np.intp), offsets, side="right") - 1
    return np.where(offsets < np.array([*annotation.ends, 0])[tokens], tokens, NO_TOKEN)


def _select_best(size: int, keys: IndexArray, values: IndexArray, scores: IndexArray) -> IndexArray:
    """For each key below `size`, its value with the highest score. A tie goes to the lowest value."""
    order = np.lexsort((values, -scores))
    distinct_keys, first_indices = np.unique(keys[order], return_index=True)
    best = np.full(size, NO_TOKEN, np.intp)
    best[distinct_keys] = values[order[first_indices]]
    return best
