"""The calibration sample: priority sampling (Duffield, Lund and Thorup 2007) of documents by their words.

Like a pooled WER, it weights documents by length. It is independent of the corpus's order and partitioning.
"""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from ocraudit.noise.engine import CalibrationBudget


class Excerpt(NamedTuple):
    """Part of a document, which represents `weight` words of the corpus."""

    document: str
    text: str
    weight: float


class SampledDocument(NamedTuple):
    """A sampled document's id, its weight in words, and the maximum length of its excerpt."""

    document: str
    weight: float
    max_chars: int

    def cut_excerpt(self, text: str, seed: int) -> Excerpt:
        """`text` if it has at most `max_chars`, else the whole tokens in a window at a random offset."""
        if len(text) > self.max_chars:
            start = derive_seed(seed, "excerpt", self.document) % (len(text) - self.max_chars)
            window = text[start : start + self.max_chars]
            text = " ".join(window.split(" ")[1:-1]) or window.strip()
        return Excerpt(self.document, text, self.weight)


def derive_seed(seed: int, purpose: str, document: str) -> int:
    """A 64-bit hash of the three arguments."""
    key = f"{seed}\0{purpose}\0{document}".encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest())


def compute_priority(document: str, words: int, seed: int) -> float:
    return words * 2**64 / (derive_seed(seed, "sample", document) + 1)


def draw_priority_sample(
    ranked: Sequence[tuple[str, int, float]], budget: CalibrationBudget
) -> list[SampledDocument]:
    """The sample from (document, words, priority) by descending priority. One extra row sets the threshold."""
    selected, remaining = ranked[: budget.sample_articles], ranked[budget.sample_articles :]
    threshold = remaining[0][2] if remaining else 0
    return [
        SampledDocument(document, max(words, threshold), budget.sample_chars // len(selected))
        for document, words, _ in selected
    ]
