"""Projecting the character alignment onto tokens, where the projection is unambiguous."""

import numpy as np
from rapidfuzz.distance import LCSseq

from ocraudit.core.jit import compile_kernel
from ocraudit.core.text import SPACE, CodePoints
from ocraudit.quality.characters import Indices
from ocraudit.quality.unaligned_spans import MAX_TOKEN_PAIRS

# A segment whose sides differ by this many characters has lost or gained whole words.
_MIN_LOST_CHARACTERS = 6
# Untrusted segments on each side of lost words: a minimum-cost alignment scatters letters into such a gap.
_UNTRUSTED_RADIUS = 3


@compile_kernel
def find_token_starts(codes: CodePoints) -> Indices:
    """The offset of each token of a normalised text, followed by the sentinel `len(codes) + 1`."""
    starts = np.zeros(len(codes) + 2, np.int32)
    count = 1
    for offset in range(len(codes)):
        starts[count] = offset + 1
        count += codes[offset] == SPACE
    starts[count] = len(codes) + 1
    return starts[: count + 1 if len(codes) else 1]


@compile_kernel
def find_anchors(ocr_offsets: Indices, ocr_starts: Indices, truth_starts: Indices) -> Indices:
    """Unambiguous links, as rows of token indices: OCR from and to, truth from and to.

    Spaces aligned with spaces divide both texts into segments. A segment is regular if it pairs two tokens that
    share half their characters and differ in length by at most one, or is a split or merge whose other
    characters are all equal. An anchor is a regular segment between regular segments.
    """
    ocr_tokens, truth_tokens = len(ocr_starts) - 1, len(truth_starts) - 1
    segments = np.empty((truth_tokens, 4), np.int32)
    trusted = np.ones(truth_tokens + _UNTRUSTED_RADIUS + 1, np.bool_)
    count = ocr_from = truth_from = shared = 0
    for token in range(truth_tokens if ocr_tokens else 0):
        truth_to, end = token + 1, truth_starts[token + 1] - 1
        for offset in range(truth_starts[token], end):
            shared += ocr_offsets[offset] >= 0
        ocr_to = ocr_tokens
        if truth_to < truth_tokens:
            if ocr_offsets[end] < 0:
                continue
            ocr_to = ocr_from + 1
            while ocr_starts[ocr_to] <= ocr_offsets[end]:
                ocr_to += 1
        ocr_count, truth_count = ocr_to - ocr_from, truth_to - truth_from
        ocr_length = ocr_starts[ocr_to] - ocr_starts[ocr_from] - ocr_count
        truth_length = truth_starts[truth_to] - truth_starts[truth_from] - truth_count
        longer, surplus = max(ocr_length, truth_length), abs(ocr_length - truth_length)
        if ocr_count == truth_count == 1:
            is_regular = surplus <= 1 and 2 * shared >= longer
        else:
            is_regular = min(ocr_count, truth_count) == 1 and shared == longer
        if not is_regular:
            radius = _UNTRUSTED_RADIUS if surplus >= _MIN_LOST_CHARACTERS else 1
            for neighbor in range(max(0, count - radius), count + radius + 1):
                trusted[neighbor] = False
        segments[count, 0], segments[count, 1] = ocr_from, ocr_to
        segments[count, 2], segments[count, 3] = truth_from, truth_to
        count += 1
        ocr_from, truth_from, shared = ocr_to, truth_to, 0
    anchor_count = 0
    for segment in range(count):
        for column in range(4):
            segments[anchor_count, column] = segments[segment, column]
        anchor_count += trusted[segment]
    return segments[:anchor_count]


def anchor_long_spans(anchors: Indices, ocr: str, truth: str) -> Indices:
    """Add anchors, at the center of equal token trigrams, to unaligned spans that exceed `MAX_TOKEN_PAIRS`.

    Such spans arise when the truth covers a small part of the OCR: a minimum-cost alignment then matches its
    letters one by one throughout the OCR.
    """
    ocr_tokens, truth_tokens = ocr.split(" "), truth.split(" ")
    starts = np.vstack(((0, 0), anchors[:, 1::2]))
    ends = np.vstack((anchors[:, ::2], (len(ocr_tokens), len(truth_tokens))))
    new_anchors = []
    for (i, j), (ocr_to, truth_to) in np.stack((starts, ends), 1)[(ends - starts).prod(1) > MAX_TOKEN_PAIRS]:
        trigrams = _list_trigrams(ocr_tokens[i:ocr_to]), _list_trigrams(truth_tokens[j:truth_to])
        for block in LCSseq.editops(*trigrams).as_matching_blocks():
            centers = ((i + block.a + step, j + block.b + step) for step in range(1, block.size + 1))
            new_anchors += [(a, a + 1, b, b + 1) for a, b in centers]
    merged = np.vstack((anchors, np.array(new_anchors, np.int32).reshape(-1, 4)))
    return merged[np.argsort(merged[:, 0], kind="stable")]


def _list_trigrams(tokens: list[str]) -> list[str]:
    return [" ".join(tokens[start : start + 3]) for start in range(len(tokens) - 2)]


@compile_kernel
def has_long_span(anchors: Indices, ocr_tokens: int, truth_tokens: int) -> bool:
    """Whether any span between `anchors` exceeds `MAX_TOKEN_PAIRS`."""
    i = j = 0
    for anchor in range(len(anchors)):
        if (anchors[anchor, 0] - i) * (anchors[anchor, 2] - j) > MAX_TOKEN_PAIRS:
            return True
        i, j = anchors[anchor, 1], anchors[anchor, 3]
    return (ocr_tokens - i) * (truth_tokens - j) > MAX_TOKEN_PAIRS
