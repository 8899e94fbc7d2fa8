"""The measurements of one OCR text against its truth, which are also the input of registered scores."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

# The score registry imports this module, and must not load numba.
if TYPE_CHECKING:
    from ocraudit.quality.links import Links


@dataclass(frozen=True, slots=True)
class PairMetrics:
    """The scores of one OCR text against its truth, with the counts behind them.

    Every score is None if the truth is empty, and the three word scores also if it has no words.
    """

    ocr: str = field(repr=False)
    truth: str = field(repr=False)
    similarity: float | None
    """1 − edits / longer_length, on lower-cased code points (van Strien et al. 2020)."""
    band: int | None
    """1 above a similarity of 0.9, 2 above 0.8, 3 above 0.7, else 4."""
    cer: float | None
    """char_errors / truth_chars, in grapheme clusters with case kept (OCR-D). May exceed 1."""
    wer: float | None
    """word_errors / truth_words, with case kept and punctuation left out (OCR-D). May exceed 1."""
    jaccard: float | None
    """Distinct lower-cased words in both texts / those in either."""
    bag_error: float | None
    """bag_difference / (ocr_words + truth_words): word errors regardless of order (OCR-D)."""
    edits: int
    longer_length: int
    char_errors: int
    truth_chars: int
    word_errors: int
    truth_words: int
    ocr_words: int
    bag_difference: int
    flags: list[str]
    links: Links = field(repr=False)
