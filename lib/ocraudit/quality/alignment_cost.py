"""An upper bound on the cost of an exact alignment, computed in near-linear time.

An alignment fills a band of the distance matrix. Its work, in matrix cells, is the longer text's length times the
edit distance, or times the shorter text's length if that is less.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from ocraudit.core.text import to_code_points
from ocraudit.quality.graphemes import count_regional_indicators

type _OffsetPair = tuple[int, int]

_NGRAM_LENGTH = 12
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
# Only the n-grams whose hash is in the lowest sixteenth are candidate anchors.
_MAX_SAMPLED_HASH = np.uint64(1 << 60)
_MIN_SEGMENT_LENGTH, _MAX_SEGMENT_LENGTH = 2_000, 32_000


def may_exceed_work(ocr: str, truth: str, max_work: int) -> bool:
    """False if aligning the texts is proven to take at most `max_work`. Short texts need only their lengths."""
    if len(ocr) * len(truth) <= max_work:
        return False
    # One edit in a run of regional indicators can change every later grapheme cluster of the run.
    max_edits = max_work // max(len(ocr), len(truth)) - count_regional_indicators(truth) // 2
    if abs(len(ocr) - len(truth)) > max_edits:
        return True
    # Repetitive texts have no anchors or only false ones, so the diagonal is tried too.
    anchors = _find_anchors(ocr, truth)
    paths = (anchors, []) if anchors else ([],)
    return not any(_is_path_within_edits(ocr, truth, path, max_edits) for path in paths)


def _is_path_within_edits(ocr: str, truth: str, anchors: list[_OffsetPair], max_edits: int) -> bool:
    """Whether the segments' distances sum to at most `max_edits`. Any such sum bounds the texts' distance."""
    for (ocr_start, truth_start), (ocr_end, truth_end) in pairwise(
        _split_path(anchors, len(ocr), len(truth))
    ):
        max_edits -= Levenshtein.distance(
            ocr[ocr_start:ocr_end], truth[truth_start:truth_end], score_hint=256
        )
        if max_edits < 0:
            return False
    return True


def _split_path(anchors: list[_OffsetPair], ocr_length: int, truth_length: int) -> Iterator[_OffsetPair]:
    """The segments' boundaries: the anchors, with equal steps between two that are far apart."""
    points = [(0, 0), *anchors, (ocr_length, truth_length)]
    for (ocr_start, truth_start), (ocr_end, truth_end) in pairwise(points):
        ocr_span, truth_span = ocr_end - ocr_start, truth_end - truth_start
        step_count = min(ocr_span, truth_span) // _MAX_SEGMENT_LENGTH + 1
        for step in range(step_count):
            yield ocr_start + ocr_span * step // step_count, truth_start + truth_span * step // step_count
    yield points[-1]


def _find_anchors(ocr: str, truth: str) -> list[_OffsetPair]:
    """Ascending (OCR, truth) offsets of n-grams that occur once in each text, as in the patience diff algorithm."""
    (ocr_hashes, ocr_offsets), (truth_hashes, truth_offsets) = map(_sample_unique_ngrams, (ocr, truth))
    _, ocr_indices, truth_indices = np.intersect1d(ocr_hashes, truth_hashes, True, return_indices=True)
    matches = sorted(
        zip(ocr_offsets[ocr_indices].tolist(), truth_offsets[truth_indices].tolist(), strict=True)
    )
    anchors: list[_OffsetPair] = []
    for match in _find_longest_chain(matches):
        if not anchors or match[0] - anchors[-1][0] >= _MIN_SEGMENT_LENGTH:
            anchors.append(match)
    return anchors


def _sample_unique_ngrams(text: str) -> tuple[NDArray[np.uint64], NDArray[np.intp]]:
    """The hashes and offsets of the sampled n-grams that occur once in `text`."""
    codes = to_code_points(text)
    hashes = np.zeros(max(0, len(codes) - _NGRAM_LENGTH + 1), np.uint64)
    for shift in range(_NGRAM_LENGTH):
        hashes += codes[shift : shift + len(hashes)]
        hashes *= _HASH_MULTIPLIER
    offsets = np.flatnonzero(hashes < _MAX_SAMPLED_HASH)
    distinct_hashes, indices, counts = np.unique(hashes[offsets], return_index=True, return_counts=True)
    return distinct_hashes[counts == 1], offsets[indices[counts == 1]]


def _find_longest_chain(matches: list[_OffsetPair]) -> list[_OffsetPair]:
    """The longest subsequence of `matches` whose truth offsets ascend."""
    chain_ends: list[int] = []
    ranks = []
    for _, truth_offset in matches:
        ranks.append(rank := bisect_left(chain_ends, truth_offset))
        chain_ends[rank : rank + 1] = [truth_offset]
    chain: list[_OffsetPair] = []
    for match, rank in zip(reversed(matches), reversed(ranks), strict=True):
        if rank == len(chain_ends) - len(chain) - 1:
            chain.append(match)
    return chain[::-1]
