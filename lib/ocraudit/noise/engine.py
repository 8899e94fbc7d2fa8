"""The interface of a noise engine."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ocraudit.core.errors import SettingsError


class CalibrationBudget(NamedTuple):
    """Sample and task sizes that suit an engine's speed."""

    sample_articles: int
    sample_chars: int
    """The calibration sample's size, shared equally among its articles."""
    precision: float
    """Calibration stops when the sample's WER is within this distance of the target."""
    task_chars: int
    """The characters that one task degrades."""
    full_sample_min_words: int = 1
    """For a corpus of fewer words, which is cheap to degrade again, the sample shrinks, down to a tenth."""

    def scale_to_corpus(self, word_count: int) -> CalibrationBudget:
        scale = min(max(word_count / self.full_sample_min_words, 0.1), 1)
        articles, chars = round(scale * self.sample_articles), round(scale * self.sample_chars)
        return self._replace(sample_articles=articles, sample_chars=chars)


class Engine(Protocol):
    """A source of OCR errors. It is pickled for the tasks."""

    effort: CalibrationBudget

    def check(self, texts: Sequence[str]) -> None:
        """Raise an `OcrauditError` if it cannot work on texts like these."""

    def misread(self, text: str, severity: float, seed: int) -> str:
        """Add errors to a normalized text: fewest at severity 0, most at 1. Deterministic for a seed."""


def validate_severity(severity: float) -> None:
    if not 0 <= severity <= 1:
        raise SettingsError(f"severity is {severity}; give a number from 0 to 1")
