"""Attributing the edits between OCR and truth to the OCR's words and gaps, as training targets for a channel."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from ocraudit.quality.estimator.char_classes import DIGIT, classify_characters, fold_spelling
from ocraudit.quality.estimator.curve_inputs import Floats
from ocraudit.quality.estimator.tokenization import TokenizedBatch

# A longer deletion is a lost word or line, which no feature of the remaining words can predict.
_MAX_DELETION = 3
# A longer insertion is more likely an omission by the transcriber than an error of the engine.
_MAX_INSERTION = 25


class TrainingExample:
    """A normalised, aligned pair, with the edits attributed to each character of the OCR."""

    def __init__(self, ocr: str, truth: str, language: str) -> None:
        self.ocr = fold_spelling(ocr)
        classes, letters = classify_characters(self.ocr, language)
        truth_classes, truth_letters = classify_characters(fold_spelling(truth), language)
        self.folded = "".join(map(chr, letters.tolist()))
        self.folded_truth = "".join(map(chr, truth_letters.tolist()))
        self._runs = list(_find_error_runs(self.folded, self.folded_truth))
        self.edits, self.untranscribed = np.zeros(len(classes)), np.zeros(len(classes))
        for start, end, truth_start, truth_end in self._runs:
            deleted = (truth_end - truth_start) - (end - start)
            self.edits[start:end] = 1
            self.untranscribed[start:end] = -deleted > _MAX_INSERTION
            if deleted > 0 and end > start:
                self.edits[end - 1] += min(deleted, _MAX_DELETION)
            elif 0 < deleted <= _MAX_DELETION and self.ocr:
                # A deleted letter is attributed to the adjacent word, and a deleted mark to the gap.
                left, right = max(end - 1, 0), min(end, len(classes) - 1)
                same_class = (classes[left] <= DIGIT) == (truth_classes[truth_start] <= DIGIT)
                self.edits[left if same_class else right] += deleted

    def iterate_differences(self) -> Iterator[tuple[str, str]]:
        """The case-folded (truth, OCR) substrings of each run of errors."""
        for start, end, truth_start, truth_end in self._runs:
            yield self.folded_truth[truth_start:truth_end], self.folded[start:end]


def attribute_edits(
    tokens: TokenizedBatch, examples: Sequence[TrainingExample]
) -> tuple[Floats, Floats, NDArray[np.bool_]]:
    """For the tokenized OCR of `examples`: the edits in each word, those in its gap, and whether it has truth."""
    edits = np.cumsum(np.concatenate([[0], *(example.edits for example in examples)]))
    untranscribed = np.cumsum(np.concatenate([[0], *(example.untranscribed for example in examples)]))
    gap_ends = np.append(tokens.starts[1:], len(tokens.classes))
    return (
        edits[tokens.ends] - edits[tokens.starts],
        edits[gap_ends] - edits[tokens.ends],
        untranscribed[gap_ends] == untranscribed[tokens.starts],
    )


def _find_error_runs(ocr: str, truth: str) -> Iterator[tuple[int, int, int, int]]:
    ocr_end = truth_end = 0
    for block in Levenshtein.editops(ocr, truth, score_hint=len(ocr) // 20).as_matching_blocks():
        if block.a > ocr_end or block.b > truth_end:
            yield ocr_end, block.a, truth_end, block.b
        ocr_end, truth_end = block.a + block.size, block.b + block.size
