"""Finding links whose boundary may be misplaced."""

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel
from ocraudit.core.text import CodePoints
from ocraudit.quality.characters import Indices


@compile_kernel
def check_boundaries(
    links: Indices, ocr: CodePoints, truth: CodePoints, ocr_starts: Indices, truth_starts: Indices
) -> NDArray[np.bool_]:
    """For each link, given as a row of token indices, whether both of its boundaries are reliable.

    A boundary is unreliable if the characters on both sides of it are misread, and there is other evidence that
    the space has moved: one side is too long and the other too short, or either side is not one-to-one.
    """
    reliable = np.ones(2 * len(links) + 1, np.bool_)
    left, left_misread, left_surplus, left_compound = 0, False, 0, False
    i = j = 0
    # Odd segments are links. Even segments are the gaps around them, which are mostly empty.
    for segment in range(2 * len(links) + 1):
        link, is_link = segment // 2, segment % 2
        ocr_to = links[link, is_link] if link < len(links) else len(ocr_starts) - 1
        truth_to = links[link, 2 + is_link] if link < len(links) else len(truth_starts) - 1
        if ocr_to == i and truth_to == j:
            continue
        surplus = ocr_starts[ocr_to] - ocr_starts[i] - truth_starts[truth_to] + truth_starts[j]
        compound = ocr_to - i + truth_to - j > 2 if is_link else ocr_to > i and truth_to > j
        misread = not is_link or ocr[ocr_starts[i]] != truth[truth_starts[j]]
        if left_misread and misread and (left_surplus * surplus < 0 or left_compound or compound):
            reliable[left] = reliable[segment] = False
        left_misread = not is_link or ocr[ocr_starts[ocr_to] - 2] != truth[truth_starts[truth_to] - 2]
        left, left_surplus, left_compound = segment, surplus, compound
        i, j = ocr_to, truth_to
    return reliable[1::2]
