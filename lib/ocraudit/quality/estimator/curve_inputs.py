"""The inputs of a model's curve for each text: the channel's expected edits per character, by cause."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ocraudit.quality.estimator.channel import Channel
from ocraudit.quality.estimator.char_classes import fold_spelling
from ocraudit.quality.estimator.feature_columns import GAP_CAUSES
from ocraudit.quality.estimator.language_detection import is_other_language, lacks_function_words
from ocraudit.quality.estimator.tokenization import tokenize_texts
from ocraudit.quality.estimator.word_features import WordFeatures

type Floats = NDArray[np.float64]

CAUSES = ("sure_words", "doubtful_words", *GAP_CAUSES)
TERMS = ("constant", *CAUSES, "square")
"""The terms of a model's curve. The constant and the square account for unobservable errors."""

# Together these bound memory use, for any batch size and any text length.
_CHUNK_CHARACTERS = 100_000
_BATCH_CHARACTERS = 600_000


@dataclass(frozen=True)
class CurveInputs:
    """A row for each text."""

    terms: Floats
    """A column for each of `TERMS`."""
    lengths: Floats
    wrong_language: NDArray[np.bool_]

    def __getitem__(self, rows: NDArray[np.bool_]) -> CurveInputs:
        return CurveInputs(self.terms[rows], self.lengths[rows], self.wrong_language[rows])

    @property
    def usable(self) -> NDArray[np.bool_]:
        return (self.lengths > 0) & ~self.wrong_language


def compute_curve_inputs(texts: Sequence[str], language: str, channel: Channel) -> CurveInputs:
    """The curve inputs of normalised texts. No text's row depends on the others."""
    edits = np.zeros((len(texts), len(CAUSES)))
    lengths, foreign_lengths = np.zeros(len(texts)), np.zeros(len(texts))
    for text_indices, chunks in _batch_chunks(texts):
        tokens = tokenize_texts(chunks, language)
        words = WordFeatures(tokens, language, channel.misreadings)
        expected = channel.predict_edits(words)
        chunk_edits = np.column_stack([tokens.sum_by_text(expected[cause]) for cause in CAUSES])
        np.add.at(edits, text_indices, chunk_edits)
        np.add.at(lengths, text_indices, list(map(len, chunks)))
        for chunk in np.flatnonzero(lacks_function_words(tokens, words.zipf, language)):
            if is_other_language(chunks[chunk], language):
                foreign_lengths[text_indices[chunk]] += len(chunks[chunk])
    rates = edits / np.maximum(lengths, 1)[:, None]
    terms = np.column_stack((np.ones(len(texts)), rates, rates.sum(axis=1) ** 2))
    return CurveInputs(terms, lengths, 2 * foreign_lengths > lengths)


def _batch_chunks(texts: Sequence[str]) -> Iterator[tuple[list[int], list[str]]]:
    """Batches of chunks to tokenize together, with the index in `texts` of each chunk's text."""
    text_indices: list[int] = []
    chunks: list[str] = []
    size = 0
    for text_index, text in enumerate(texts):
        for start in range(0, len(text), _CHUNK_CHARACTERS):
            text_indices.append(text_index)
            chunks.append(fold_spelling(text[start : start + _CHUNK_CHARACTERS]))
            size += len(chunks[-1])
            if size >= _BATCH_CHARACTERS:
                yield text_indices, chunks
                text_indices, chunks, size = [], [], 0
    if chunks:
        yield text_indices, chunks
