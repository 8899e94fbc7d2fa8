"""The noisy channel: how many edits to expect in each word, and in each gap between words."""

from typing import Annotated

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from ocraudit.core.jit import compile_kernel
from ocraudit.quality.estimator.feature_columns import Columns, extract_gap_features, extract_word_features
from ocraudit.quality.estimator.lookups import MAX_WORD_LENGTH
from ocraudit.quality.estimator.word_features import KINDS, Column, WordFeatures

type Weights = dict[str, dict[str, float]]
"""By word kind, then by feature name. A missing weight is 0."""

_Characters = Annotated[str, Field(pattern=r"^\S{1,2}$")]


class FrozenModel(BaseModel):
    """Base class of a model's components: immutable, and validated when loaded. Field names are stored keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Channel(FrozenModel):
    misreadings: tuple[tuple[_Characters, _Characters, Annotated[float, Field(gt=0, le=1)]], ...]
    """The truth characters, the OCR characters, and the probability of the second given the first."""
    wrong: Weights
    """The log odds that a word is misread."""
    size: Weights
    """The log of the edits that a misread word needs."""
    gaps: dict[str, float]
    """Edits per mark between words."""

    def predict_edits(self, words: WordFeatures) -> Columns:
        """The edits expected in each word and the gap after it, by cause."""
        features = extract_word_features(words)
        odds = np.exp(np.clip(_sum_features(self.wrong, features, words.kinds), -30, 30))
        probability = words.nonempty * odds / (1 + odds)
        size = np.exp(np.clip(_sum_features(self.size, features, words.kinds), 0, 5))
        expected = probability * np.minimum(size * compute_length_ratio(words), words.length + 1)
        # No real word has a long run of one letter, although trigrams from web lists allow it.
        repeated_letters = np.maximum(words.lookup["triple_letters"] - 1, 0) * (words.zipf < 3)
        confident = np.maximum(expected * probability, repeated_letters)
        edits = {"sure_words": confident, "doubtful_words": expected * (1 - probability)}
        for cause, columns in extract_gap_features(words).items():
            edits[cause] = np.zeros(len(probability), np.float32)
            for name, column in columns.items():
                edits[cause] += np.float32(self.gaps.get(name, 0)) * column
        return edits


def compute_length_ratio(words: WordFeatures) -> Column:
    """Each word's length over that of its looked-up prefix; nearly always 1."""
    return np.maximum(words.length / MAX_WORD_LENGTH, 1)


def _sum_features(weights: Weights, features: Columns, kinds: Column) -> Column:
    total = np.zeros(len(kinds), np.float32)
    for name, column in features.items():
        by_kind = np.array([weights.get(kind, {}).get(name, 0) for kind in KINDS] + [0], np.float32)
        _add_weighted(total, by_kind, kinds, column)
    return total


@compile_kernel
def _add_weighted(total: Column, by_kind: Column, kinds: Column, column: Column) -> None:
    for word in range(len(total)):
        total[word] += by_kind[kinds[word]] * np.float32(column[word])
