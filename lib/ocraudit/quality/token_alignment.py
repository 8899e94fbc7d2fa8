"""Linking OCR tokens to truth tokens: first the anchors, then the spans between them."""

import numpy as np

from ocraudit.core.jit import compile_kernel
from ocraudit.core.text import CodePoints, to_code_points
from ocraudit.quality.anchors import anchor_long_spans, find_anchors, find_token_starts, has_long_span
from ocraudit.quality.boundaries import check_boundaries
from ocraudit.quality.characters import CharacterAlignment, Indices
from ocraudit.quality.links import DELETE, INSERT, MATCH, MERGE, SPLIT, SUBSTITUTE, UNCERTAIN, Links
from ocraudit.quality.unaligned_spans import link_unaligned_spans


def link_tokens(ocr: str, truth: str, characters: CharacterAlignment) -> Links:
    """Project the character alignment of two normalised texts onto their tokens."""
    starts = find_token_starts(characters.ocr), find_token_starts(characters.truth)
    anchors = find_anchors(characters.ocr_offsets, *starts)
    if has_long_span(anchors, len(starts[0]) - 1, len(starts[1]) - 1):
        anchors = anchor_long_spans(anchors, ocr, truth)
    candidates = link_unaligned_spans(anchors, characters.ocr, characters.truth, *starts)
    reliable = check_boundaries(candidates, characters.ocr, characters.truth, *starts)
    accepted = candidates.compress(reliable, axis=0)
    return Links(ocr, truth, _build_link_rows(accepted, to_code_points(ocr), to_code_points(truth), *starts))


@compile_kernel
def _build_link_rows(
    accepted: Indices, ocr: CodePoints, truth: CodePoints, ocr_starts: Indices, truth_starts: Indices
) -> Indices:
    """Classify the `accepted` links, link the tokens between them, and convert token indices to offsets."""
    rows = np.empty((len(ocr_starts) + len(truth_starts), 5), np.int32)
    ocr_tokens, truth_tokens = len(ocr_starts) - 1, len(truth_starts) - 1
    count = next_link = i = j = 0
    while i < ocr_tokens or j < truth_tokens:
        ocr_to = accepted[next_link, 0] if next_link < len(accepted) else ocr_tokens
        truth_to = accepted[next_link, 2] if next_link < len(accepted) else truth_tokens
        if i < ocr_to and j < truth_to:
            kind = UNCERTAIN
        elif i < ocr_to:
            kind, ocr_to = INSERT, i + 1
        elif j < truth_to:
            kind, truth_to = DELETE, j + 1
        else:
            ocr_to, truth_to = accepted[next_link, 1], accepted[next_link, 3]
            kind = SPLIT if ocr_to - i > 1 else MERGE if truth_to - j > 1 else SUBSTITUTE
            next_link += 1
        ocr_start, truth_start = min(ocr_starts[i], len(ocr)), min(truth_starts[j], len(truth))
        ocr_end = max(ocr_start, ocr_starts[ocr_to] - 1)
        truth_end = max(truth_start, truth_starts[truth_to] - 1)
        if kind == SUBSTITUTE and ocr_end - ocr_start == truth_end - truth_start:
            kind = MATCH
            for offset in range(ocr_end - ocr_start):
                if ocr[ocr_start + offset] != truth[truth_start + offset]:
                    kind = SUBSTITUTE
        rows[count, 0], rows[count, 1], rows[count, 2] = kind, ocr_start, ocr_end
        rows[count, 3], rows[count, 4] = truth_start, truth_end
        count += 1
        i, j = ocr_to, truth_to
    return rows[:count]
