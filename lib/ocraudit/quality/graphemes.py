"""Extended grapheme clusters (Unicode Standard Annex 29), in linear time."""

import re
from itertools import pairwise

import numpy as np
import regex

from ocraudit.core.text import to_code_points

_FIRST_COMBINING_MARK = 0x300
_CLUSTER_EXTENDER = regex.compile(r"[^\p{GCB=Other}\p{GCB=Control}\p{GCB=LV}\p{GCB=LVT}]")
_CLUSTER = regex.compile(r"\X")
_FIRST_INDICATOR, _LAST_INDICATOR = "\U0001f1e6", "\U0001f1ff"
_INDICATOR = f"[{_FIRST_INDICATOR}-{_LAST_INDICATOR}]"
_INDICATOR_BLOCK = re.compile(f"{_INDICATOR}{{32}}(?={_INDICATOR})")


def has_clusters(text: str) -> bool:
    """Whether any grapheme cluster of a normalised text may be longer than one code point."""
    if text.isascii():
        return False
    codes = to_code_points(text)
    candidates = set(codes[codes >= _FIRST_COMBINING_MARK].tolist())
    return bool(_CLUSTER_EXTENDER.search("".join(map(chr, candidates))))


def encode_clusters(*texts: str) -> list[list[int]]:
    """Each text as a list of ids, which are equal for equal clusters."""
    ids: dict[str, int] = {}
    return [[ids.setdefault(cluster, len(ids)) for cluster in split_clusters(text)] for text in texts]


def split_clusters(text: str) -> list[str]:
    if count_regional_indicators(text) <= 32:
        return _CLUSTER.findall(text)
    # `\X` rescans a run of regional indicators for each pair. A boundary follows every even count of them.
    offsets = [0, *(block.end() for block in _INDICATOR_BLOCK.finditer(text)), len(text)]
    return [cluster for start, end in pairwise(offsets) for cluster in _CLUSTER.findall(text[start:end])]


def count_regional_indicators(text: str) -> int:
    """The count of the code points that form flag emoji in pairs."""
    codes = to_code_points(text)
    return int(np.count_nonzero((codes >= ord(_FIRST_INDICATOR)) & (codes <= ord(_LAST_INDICATOR))))
