"""Character confusions: which characters the OCR substituted for which."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel
from ocraudit.core.text import CodePoints, to_code_points
from ocraudit.quality.characters import Indices
from ocraudit.quality.links import MERGE, SUBSTITUTE, Links

type PackedConfusions = NDArray[np.int64]
"""A row for each confusion: the truth and the OCR, each up to `_MAX_RUN_LENGTH` code points in one integer."""

_MAX_RUN_LENGTH = 3
_CHAR_BITS = 21


def find_confusions(links: Links, ocr_offsets: Indices) -> PackedConfusions:
    """(truth, OCR) for each run of errors inside a substitute, split or merge link; case is kept.

    A run with sides of equal length counts character by character. Any other counts whole, as in
    ("m", "rn") or (" ", ""). A run of more than `_MAX_RUN_LENGTH` code points is not a confusion, and is ignored.
    """
    ocr, truth = to_code_points(links.texts["ocr"]), to_code_points(links.texts["truth"])
    return _find_error_runs(ocr, truth, ocr_offsets, links.rows)


def count_confusions(arrays: Iterable[PackedConfusions]) -> Counter[tuple[str, str]]:
    pairs = np.concatenate([np.empty((0, 2), np.int64), *arrays])
    sides, side_ids = np.unique(pairs, return_inverse=True)
    pair_ids, counts = np.unique(side_ids.reshape(-1, 2) @ [len(sides), 1], return_counts=True)
    texts = [_unpack_text(side) for side in sides.tolist()]
    keys = [(texts[pair_id // len(sides)], texts[pair_id % len(sides)]) for pair_id in pair_ids.tolist()]
    return Counter(dict(zip(keys, counts.tolist(), strict=True)))


@compile_kernel
def _find_error_runs(
    ocr: CodePoints, truth: CodePoints, ocr_offsets: Indices, links: Indices
) -> PackedConfusions:
    error_links = [row for row in range(len(links)) if SUBSTITUTE <= links[row, 0] <= MERGE]
    pairs = np.empty((len(truth) + len(ocr), 2), np.int64)
    count = cursor = ocr_start = truth_start = 0
    for truth_end in range(len(truth) + 1):
        ocr_end = ocr_offsets[truth_end] if truth_end < len(truth) else len(ocr)
        if truth_end < len(truth) and (ocr_end < 0 or truth[truth_end] != ocr[ocr_end]):
            continue
        while cursor < len(error_links) and links[error_links[cursor], 3] <= truth_start:
            cursor += 1
        ocr_length, truth_length = ocr_end - ocr_start, truth_end - truth_start
        if cursor and 0 < max(ocr_length, truth_length) <= _MAX_RUN_LENGTH:
            link = links[error_links[cursor - 1]]
            if link[1] <= ocr_start and ocr_end <= link[2] and truth_end <= link[4]:
                step = 1 if ocr_length == truth_length else _MAX_RUN_LENGTH
                for offset in range(0, max(ocr_length, truth_length), step):
                    i, j = ocr_start + offset, truth_start + offset
                    pairs[count, 0] = _pack_code_points(truth, j, min(j + step, truth_end))
                    pairs[count, 1] = _pack_code_points(ocr, i, min(i + step, ocr_end))
                    count += pairs[count, 0] != pairs[count, 1]
        ocr_start, truth_start = ocr_end + 1, truth_end + 1
    return pairs[:count].copy()


@compile_kernel
def _pack_code_points(codes: CodePoints, start: int, end: int) -> int:
    packed = 0
    for offset in range(start, end):
        # The offset of 1 distinguishes U+0000 from the absence of a character.
        packed = (packed << _CHAR_BITS) | (codes[offset] + 1)
    return packed


def _unpack_text(packed: int) -> str:
    return _unpack_text(packed >> _CHAR_BITS) + chr(packed % (1 << _CHAR_BITS) - 1) if packed else ""
