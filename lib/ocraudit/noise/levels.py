"""Noise levels: degrading a document at one, and calibrating the severity to its target word error rate."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ocraudit.core.settings import ScoringSettings
from ocraudit.core.text import normalize_text
from ocraudit.core.word_errors import count_word_errors
from ocraudit.noise.engine import Engine
from ocraudit.noise.sampling import Excerpt, derive_seed

WER_TOLERANCE = 0.02
"""A level whose WER is further than this from its target is reported as not reached."""

_MAX_TRIALS = 12
_MAX_ATTEMPTS = 3


class DegradedText(NamedTuple):
    text: str
    word_errors: int
    truth_words: int


def format_level_name(wer: float) -> str:
    """0.05 gives wer-05, and 0.125 gives wer-12.5."""
    return "wer-" + f"{100 * wer:04.1f}".removesuffix(".0")


@dataclass(frozen=True, eq=False)
class NoiseLevel:
    """A target word error rate, and every input to a document's noise except the severity."""

    engine: Engine
    target_wer: float
    seed: int
    scoring: ScoringSettings

    @property
    def name(self) -> str:
        return format_level_name(self.target_wer)

    def degrade_document(self, document: str, truth: str, severity: float) -> DegradedText:
        """Degrade normalized `truth` and count errors as an audit does. A target of 0 adds none."""
        text = truth
        if self.target_wer:
            text = self.engine.misread(truth, severity, derive_seed(self.seed, self.name, document))
            text = normalize_text(text, self.scoring.profile, self.scoring.equivalences)
        counts = count_word_errors(text, truth)
        return DegradedText(text, counts.errors, counts.truth)

    def calibrate_severity(self, sample: Sequence[Excerpt], target_wer: float) -> tuple[float, float]:
        """The severity at which the sample's WER is nearest to `target_wer`, and that WER."""

        def measure_wer(severity: float) -> float:
            outputs = ((self.degrade_document(key, text, severity), weight) for key, text, weight in sample)
            rates = [(errors / words, weight) for (_, errors, words), weight in outputs if words]
            return sum(rate * weight for rate, weight in rates) / (sum(weight for _, weight in rates) or 1)

        precision = self.engine.effort.precision
        return _find_severity(measure_wer, target_wer, precision) if self.target_wer else (0.0, 0.0)


@dataclass(frozen=True)
class Attempt[Output]:
    """A whole corpus degraded at one severity."""

    level: NoiseLevel
    severity: float
    word_errors: int
    truth_words: int
    outputs: list[Output]

    @property
    def wer(self) -> float:
        return self.word_errors / self.truth_words

    @property
    def wer_error(self) -> float:
        return self.wer - self.level.target_wer

    @property
    def is_within_tolerance(self) -> bool:
        return abs(self.wer_error) <= WER_TOLERANCE


def calibrate_levels[Output](
    levels: Sequence[NoiseLevel],
    calibrate: Callable[[Sequence[tuple[NoiseLevel, float]]], list[tuple[float, float]]],
    degrade: Callable[[Sequence[tuple[NoiseLevel, float]]], list[Attempt[Output]]],
) -> list[Attempt[Output]]:
    """Each level's best attempt. One outside `WER_TOLERANCE` is retried, corrected for the sample's bias.

    `calibrate` maps (level, target WER) pairs by `calibrate_severity`; `degrade` takes (level, severity) pairs.
    """
    attempts: dict[NoiseLevel, list[Attempt[Output]]] = {level: [] for level in levels}
    targets = [(level, level.target_wer) for level in levels]
    for _ in range(_MAX_ATTEMPTS):
        plans, sample_wers = [], []
        for (level, _), (severity, wer) in zip(targets, calibrate(targets), strict=True):
            if all(earlier.severity != severity for earlier in attempts[level]):
                plans.append((level, severity))
                sample_wers.append(wer)
        targets = []
        for result, wer in zip(degrade(plans) if plans else [], sample_wers, strict=True):
            attempts[result.level].append(result)
            if not result.is_within_tolerance:
                targets.append((result.level, wer - result.wer_error))
        if not targets:
            break
    return [min(attempts[level], key=lambda result: abs(result.wer_error)) for level in levels]


def _find_severity(get_wer: Callable[[float], float], target: float, precision: float) -> tuple[float, float]:
    """False position with the Illinois rule.

    SciPy's root finders stop on the severity, not the WER, and evaluate both endpoints first: with Tesseract
    each trial takes many seconds, and an endpoint is evaluated here only if the search converges on it.
    """
    bracket = [[0.0, min(-target, -precision)], [1.0, max(1 - target, precision)]]
    trials: dict[float, float] = {}
    sides: list[int] = []
    for _ in range(_MAX_TRIALS):
        (low, low_error), (high, high_error) = bracket
        severity = round(low + (high - low) * low_error / (low_error - high_error), 6)
        if len(sides) == _MAX_TRIALS // 2 and len(set(sides)) == 1:
            severity = float(1 - sides[0])
        if severity in trials:
            break
        trials[severity] = get_wer(severity)
        error = trials[severity] - target
        if abs(error) <= precision:
            break
        side = int(error > 0)
        if sides and sides[-1] == side:
            bracket[1 - side][1] /= 2
        bracket[side] = [severity, error]
        sides.append(side)
    return min(trials.items(), key=lambda trial: abs(trial[1] - target))
