"""Linking the tokens between two anchors, where the minimum-cost character edits are not the most probable ones.

Every alignment path through a span is scored as a sum of log odds. A link is accepted only if the best path
that uses it exceeds, by `_MARGIN`, the best path that aligns its truth token in any other way.
"""

import numpy as np
from numpy.typing import NDArray

from ocraudit.core.jit import compile_kernel
from ocraudit.core.text import CodePoints
from ocraudit.quality.characters import Indices

type Scores = NDArray[np.float64]

# Natural log odds against unrelated text, rounded, for OCR with one character in ten wrong.
_SAME_CHARACTER = 2.0
_EDIT = -1.2
_LENGTH_DIFFERENCE = -0.8
_GARBLED_TOKEN = -2.5
_EXTRA_TOKEN = -1.0
_MANY_TO_MANY = -2.0
_GAP_OPEN = -4.5
_GAP_EXTEND = -0.5
_MARGIN = 0.4
_IMPOSSIBLE = -1e18

# The OCR and truth token counts of each link shape: one-to-one, split, merge or many-to-many. The last has a
# misplaced space ("th iswhole"). It competes with the links, and is labelled uncertain if it scores best.
# Sorted by OCR token count, so that one pass over the OCR serves every shape.
_OCR_COUNTS = np.array([1, 1, 1, 1, 2, 2, 2, 3, 3, 4])
_TRUTH_COUNTS = np.array([1, 2, 3, 4, 1, 2, 3, 1, 2, 1])
_SHAPE_COUNT, _MAX_TOKENS = len(_OCR_COUNTS), int(_TRUTH_COUNTS.max())
# Bounds on the running time. Spans and links that exceed them are labelled uncertain.
MAX_TOKEN_PAIRS = 250_000
_MAX_LINK_LENGTH = 62

# The state after a step: it linked tokens, skipped an OCR token or skipped a truth token.
_LINKED, _INSERTED, _DELETED = range(3)


@compile_kernel
def link_unaligned_spans(
    anchors: Indices, ocr: CodePoints, truth: CodePoints, ocr_starts: Indices, truth_starts: Indices
) -> Indices:
    """`anchors` and the accepted links between them, as rows of token indices in the same layout."""
    links = np.empty((len(truth_starts), 4), np.int32)
    masks = np.zeros(1024, np.int64)
    count = ocr_from = truth_from = 0
    for anchor in range(len(anchors) + 1):
        is_last = anchor == len(anchors)
        ocr_to = len(ocr_starts) - 1 if is_last else anchors[anchor, 0]
        truth_to = len(truth_starts) - 1 if is_last else anchors[anchor, 2]
        if 0 < (ocr_to - ocr_from) * (truth_to - truth_from) <= MAX_TOKEN_PAIRS:
            ocr_span, truth_span = ocr_starts[ocr_from : ocr_to + 1], truth_starts[truth_from : truth_to + 1]
            odds = _compute_link_odds(ocr, truth, ocr_span, truth_span, masks)
            count += _select_links(odds, ocr_from, truth_from, links[count:])
        if not is_last:
            for column in range(4):
                links[count, column] = anchors[anchor, column]
            count += 1
            ocr_from, truth_from = anchors[anchor, 1], anchors[anchor, 3]
    return links[:count]


@compile_kernel
def _compute_link_odds(
    ocr: CodePoints, truth: CodePoints, ocr_starts: Indices, truth_starts: Indices, masks: NDArray[np.int64]
) -> Scores:
    """The log odds of a link of each shape from each OCR token and truth token.

    Distances are by Myers's bit-parallel method. `masks` is a zeroed buffer that holds, indexed by a
    character's low bits, the bit mask of its positions in the truth of the link.
    """
    ocr_tokens, truth_tokens = len(ocr_starts) - 1, len(truth_starts) - 1
    odds = np.full((ocr_tokens, truth_tokens, _SHAPE_COUNT), _IMPOSSIBLE)
    low_bits = len(masks) - 1
    for j in range(truth_tokens):
        start = truth_starts[j]
        mask_length = min(_MAX_LINK_LENGTH, truth_starts[min(j + _MAX_TOKENS, truth_tokens)] - 1 - start)
        for offset in range(mask_length):
            masks[truth[start + offset] & low_bits] |= 1 << offset
        for i in range(ocr_tokens):
            # Bit vectors of the distance matrix's deltas: vertical positive and negative, horizontal positive.
            consumed, vp, vn = 0, -1, 0
            for shape in range(_SHAPE_COUNT):
                ocr_to, truth_to = i + _OCR_COUNTS[shape], j + _TRUTH_COUNTS[shape]
                if ocr_to > ocr_tokens or truth_to > truth_tokens:
                    continue
                ocr_length = ocr_starts[ocr_to] - 1 - ocr_starts[i]
                truth_length = truth_starts[truth_to] - 1 - start
                longer, surplus = max(ocr_length, truth_length), abs(ocr_length - truth_length)
                extra = _OCR_COUNTS[shape] + _TRUTH_COUNTS[shape] - 2
                if longer > _MAX_LINK_LENGTH or (extra and surplus > extra + 3):
                    continue
                while consumed < ocr_length:
                    equal = masks[ocr[ocr_starts[i] + consumed] & low_bits]
                    diagonal = (((equal & vp) + vp) ^ vp) | equal | vn
                    hp = ((vn | ~(diagonal | vp)) << 1) | 1
                    vp, vn = (((diagonal & vp) << 1) | ~(diagonal | hp), hp & diagonal)
                    consumed += 1
                prefix = (1 << truth_length) - 1
                edits = ocr_length + _count_bits(vp & prefix) - _count_bits(vn & prefix)
                edit_odds = _SAME_CHARACTER * (longer - edits) + _EDIT * edits
                odds[i, j, shape] = (
                    max(edit_odds, _GARBLED_TOKEN * (1 + extra))
                    + _LENGTH_DIFFERENCE * surplus
                    + _EXTRA_TOKEN * extra
                    + _MANY_TO_MANY * _is_many_to_many(shape)
                )
        for offset in range(mask_length):
            masks[truth[start + offset] & low_bits] = 0
    return odds


@compile_kernel
def _select_links(odds: Scores, ocr_from: int, truth_from: int, links: Indices) -> int:
    """Write the links that score best by `_MARGIN` into `links`, and return their count."""
    ocr_tokens, truth_tokens, _ = odds.shape
    # The best score from each cell to the end, by the state in which the cell is entered.
    backward = np.zeros((ocr_tokens + 1, truth_tokens + 1, 3))
    for j in range(truth_tokens, -1, -1):
        for i in range(ocr_tokens - (j == truth_tokens), -1, -1):
            insert = backward[i + 1, j, _INSERTED] if i < ocr_tokens else _IMPOSSIBLE
            delete = backward[i, j + 1, _DELETED] if j < truth_tokens else _IMPOSSIBLE
            best = max(insert, delete) + _GAP_OPEN
            for shape in range(_SHAPE_COUNT if i < ocr_tokens and j < truth_tokens else 0):
                if odds[i, j, shape] > _IMPOSSIBLE:
                    suffix = backward[i + _OCR_COUNTS[shape], j + _TRUTH_COUNTS[shape], _LINKED]
                    best = max(best, odds[i, j, shape] + suffix)
            backward[i, j, _LINKED] = best
            backward[i, j, _INSERTED] = max(best, insert + _GAP_EXTEND)
            backward[i, j, _DELETED] = max(best, delete + _GAP_EXTEND)

    forward = np.full((ocr_tokens + 1, truth_tokens + 1, 3), _IMPOSSIBLE)
    forward[0, 0, _LINKED] = 0.0
    # For each truth token, the best score of a path that merges it into a link from an earlier token.
    merged = np.full(truth_tokens, _IMPOSSIBLE)
    count = 0
    for j in range(truth_tokens):
        best_score, second_score, best_i, best_shape = _IMPOSSIBLE, merged[j], 0, 0
        for i in range(ocr_tokens + 1):
            prefix = max(forward[i, j, _LINKED], forward[i, j, _INSERTED], forward[i, j, _DELETED])
            forward[i, j + 1, _DELETED] = max(prefix + _GAP_OPEN, forward[i, j, _DELETED] + _GAP_EXTEND)
            second_score = max(second_score, forward[i, j + 1, _DELETED] + backward[i, j + 1, _DELETED])
            if i == ocr_tokens:
                break
            forward[i + 1, j, _INSERTED] = max(prefix + _GAP_OPEN, forward[i, j, _INSERTED] + _GAP_EXTEND)
            for shape in range(_SHAPE_COUNT):
                if odds[i, j, shape] > _IMPOSSIBLE:
                    ocr_to, truth_to = i + _OCR_COUNTS[shape], j + _TRUTH_COUNTS[shape]
                    score = prefix + odds[i, j, shape]
                    forward[ocr_to, truth_to, _LINKED] = max(forward[ocr_to, truth_to, _LINKED], score)
                    score += backward[ocr_to, truth_to, _LINKED]
                    for token in range(j + 1, truth_to):
                        merged[token] = max(merged[token], score)
                    second_score = max(second_score, min(score, best_score))
                    if score > best_score:
                        best_score, best_i, best_shape = score, i, shape
        if best_score - second_score >= _MARGIN and not _is_many_to_many(best_shape):
            links[count, 0], links[count, 2] = ocr_from + best_i, truth_from + j
            links[count, 1] = links[count, 0] + _OCR_COUNTS[best_shape]
            links[count, 3] = links[count, 2] + _TRUTH_COUNTS[best_shape]
            count += 1
    return count


@compile_kernel
def _is_many_to_many(shape: int) -> bool:
    return _OCR_COUNTS[shape] > 1 and _TRUTH_COUNTS[shape] > 1


@compile_kernel
def _count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
