"""Flags for a comparison whose scores measure something other than character recognition."""

from ocraudit.core.word_errors import WordCounts

FLAGS = ("reading_order", "partial_truth", "uncorrected_truth")


def find_flags(ocr: str, truth: str, words: WordCounts, cer: float) -> list[str]:
    """The names in `FLAGS` that apply to two normalised texts. `truth` must not be empty."""
    results = _is_out_of_order(words, cer), _is_partial(ocr, truth, words), _is_uncorrected(ocr, truth, words)
    return [flag for flag, applies in zip(FLAGS, results, strict=True) if applies]


def _is_out_of_order(words: WordCounts, cer: float) -> bool:
    """CER is high, most words are in both texts, and order explains a third of the word errors."""
    unordered_errors = (words.bag_difference + abs(words.ocr - words.truth)) // 2
    order_errors = words.errors - unordered_errors
    bags_agree = 2 * words.bag_difference < words.ocr + words.truth
    return cer >= 0.1 and bags_agree and 3 * order_errors >= words.errors > 0


def _is_partial(ocr: str, truth: str, words: WordCounts) -> bool:
    """The truth lacks a fifth of the OCR's characters and of its words, and at least 8 words (one line)."""
    is_shorter = 5 * len(truth) <= 4 * len(ocr) and 5 * words.truth <= 4 * words.ocr
    return is_shorter and words.ocr - words.truth >= 8


def _is_uncorrected(ocr: str, truth: str, words: WordCounts) -> bool:
    """The texts are identical over 50 words, which has a probability of 1/200 at a WER of 0.1."""
    return words.truth >= 50 and ocr == truth
