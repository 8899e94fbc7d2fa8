"""The counts that a channel is fitted to. They are additive across tasks, and do not grow with the text."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from typing import Self

import numpy as np
from rapidfuzz.distance import Levenshtein

from ocraudit.noise.channel.model import MAX_PRINTED_LENGTH

type Link = tuple[str, str, str]
"""A row of `alignments`: kind, OCR token, truth token."""

LAGS = range(1, 13)
RATE_STEPS = 200

_MAX_READ_LENGTH = 3
# A longer unaligned span is more often a gap in the truth than a misreading.
_MAX_UNCERTAIN_LENGTH = 40
_MIN_ARTICLE_TOKENS = 2 * LAGS.stop


@dataclass
class ErrorCounts:
    """Counts over linked tokens, each with the space after it. A token is damaged if it has any edit."""

    printed: Counter[str] = field(default_factory=Counter)
    """Each character, and each pair of them."""
    edits: Counter[tuple[str, str]] = field(default_factory=Counter)
    tokens_by_rate: Counter[int] = field(default_factory=Counter)
    """Tokens by their article's share of damaged ones, in `RATE_STEPS`."""
    covariance: Counter[int] = field(default_factory=Counter)
    """By lag, the pairs of damaged tokens beyond those that each article's own rate explains."""
    totals: Counter[str] = field(default_factory=Counter)

    @classmethod
    def from_links(cls, articles: Iterable[Iterable[Link]]) -> Self:
        """Count the links of each article, which are in text order."""
        counts, spellings = cls(), Counter[str]()
        for links in articles:
            pairs = _extract_pairs(links)
            spellings.update(printed for printed, _ in pairs)
            counts._add_article(pairs)
        for spelling, count in spellings.items():
            for length in range(1, MAX_PRINTED_LENGTH + 1):
                for start in range(len(spelling) - length + 1):
                    counts.printed[spelling[start : start + length]] += count
        return counts

    def merge_counts(self, other: Self) -> Self:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))
        return self

    def _add_article(self, pairs: list[tuple[str, str]]) -> None:
        damaged: list[bool] = []
        first_errors = later_errors = chars_after = 0
        for printed, read in pairs:
            if printed == read:
                damaged.append(False)
                continue
            edits = list(_extract_edits(printed, read))
            self.edits.update((old, new) for _, old, new in edits)
            start = 0
            for token in printed.split(" ")[:-1]:
                end = start + len(token) + 1
                edit_ends = [offset + len(old) for offset, old, _ in edits if start <= offset < end]
                damaged.append(bool(edit_ends))
                if edit_ends:
                    first_errors, later_errors = first_errors + 1, later_errors + len(edit_ends) - 1
                    chars_after += max(end - edit_ends[0], 0)
                start = end
        chars = sum(len(printed) for printed, _ in pairs)
        expected_errors = round(chars_after * first_errors / max(chars - chars_after, 1))
        follow_ons = later_errors - expected_errors
        self.totals.update(tokens=len(damaged), chars_after_error=chars_after, follow_ons=follow_ons)
        if len(damaged) >= _MIN_ARTICLE_TOKENS:
            self.tokens_by_rate[round(RATE_STEPS * first_errors / len(damaged))] += len(damaged)
            centered = np.array(damaged) - first_errors / len(damaged)
            for lag in LAGS:
                # A sum of integers does not depend on how the articles are partitioned among tasks.
                self.covariance[lag] += round(float(np.mean(centered[lag:] * centered[:-lag])) * len(damaged))


def _extract_pairs(links: Iterable[Link]) -> list[tuple[str, str]]:
    """(printed, read) for each link that is a reading of the truth, each with a trailing space."""
    pairs: list[tuple[str, str]] = []
    for kind, read, printed in links:
        if kind == "insert" and pairs and len(read) < _MAX_READ_LENGTH:
            pairs[-1] = pairs[-1][0], f"{pairs[-1][1]}{read} "
        elif kind == "uncertain":
            shorter, longer = sorted((len(read), len(printed)))
            if longer <= min(_MAX_UNCERTAIN_LENGTH, 2 * shorter):
                pairs.append((f"{printed} ", f"{read} "))
        elif read and printed:
            pairs.append((f"{printed} ", f"{read} "))
    return pairs


def _extract_edits(printed: str, read: str) -> Iterator[tuple[int, str, str]]:
    """(offset in `printed`, old, new) for each small edit. Both texts end in a space."""
    runs: list[list[int]] = []
    for opcode in Levenshtein.opcodes(printed[:-1], read[:-1]):
        if opcode.tag != "equal":
            if not runs or runs[-1][1] != opcode.src_start:
                runs.append([opcode.src_start, 0, opcode.dest_start, 0])
            runs[-1][1], runs[-1][3] = opcode.src_end, opcode.dest_end
    for start, end, read_start, read_end in runs:
        old, new = printed[start:end], read[read_start:read_end]
        if not old:
            yield start, printed[start], new[:_MAX_READ_LENGTH] + printed[start]
        elif len(old) != len(new) and len(old) <= MAX_PRINTED_LENGTH:
            yield start, old, new[:_MAX_READ_LENGTH]
        else:
            for offset, char in enumerate(old):
                replacement = new[offset * len(new) // len(old) : (offset + 1) * len(new) // len(old)]
                if replacement != char:
                    yield start + offset, char, replacement[:_MAX_READ_LENGTH]
