"""Degrading a list of texts, without Spark."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ocraudit.core.errors import InputError
from ocraudit.core.settings import ScoringSettings
from ocraudit.core.text import count_words, normalize_text
from ocraudit.noise.channel.engine import Channel
from ocraudit.noise.engine import Engine
from ocraudit.noise.levels import Attempt, NoiseLevel, calibrate_levels
from ocraudit.noise.sampling import compute_priority, draw_priority_sample
from ocraudit.noise.settings import NoiseSettings


class DegradedCorpus(NamedTuple):
    texts: list[str]
    truths: list[str]
    """The clean texts, normalized."""
    wer: float
    """Pooled over all the texts. It is within 2 points of the target unless the engine cannot reach that."""
    severity: float


def degrade(
    texts: Iterable[str] | Mapping[str, str], wer: float, engine: Engine | None = None, seed: int = 0
) -> DegradedCorpus:
    """Add OCR errors at a pooled word error rate, by default from the shipped channel.

    A mapping's keys are the ids, and the output then equals that of `ocraudit degrade`.
    """
    if isinstance(texts, str):
        raise TypeError("texts must be a list or a mapping of strings, not one string")
    [target] = NoiseSettings.from_toml(None, {"wer": [wer]}).wer
    level = NoiseLevel(engine or Channel(), target, seed, ScoringSettings())
    keyed_texts = texts.items() if isinstance(texts, Mapping) else enumerate(texts)
    truths = {str(key): normalize_text(text) for key, text in keyed_texts}
    sizes = ((key, count_words(truth)) for key, truth in truths.items())
    ranked = [(key, words, compute_priority(key, words, seed)) for key, words in sizes if words]
    if not ranked:
        raise InputError("texts has no words, so its word error rate is undefined")
    ranked.sort(key=lambda row: (-row[2], row[0]))
    budget = level.engine.effort.scale_to_corpus(sum(words for _, words, _ in ranked))
    sampled = draw_priority_sample(ranked, budget)
    sample = [entry.cut_excerpt(truths[entry.document], seed) for entry in sampled]
    level.engine.check([excerpt.text for excerpt in sample])

    def degrade_texts(plans: Sequence[tuple[NoiseLevel, float]]) -> list[Attempt[str]]:
        [(_, severity)] = plans
        outputs = (level.degrade_document(key, truth, severity) for key, truth in truths.items())
        noisy, errors, words = zip(*outputs, strict=True)
        return [Attempt(level, severity, sum(errors), sum(words), list(noisy))]

    def calibrate_sample(targets: Sequence[tuple[NoiseLevel, float]]) -> list[tuple[float, float]]:
        return [level.calibrate_severity(sample, sample_wer) for _, sample_wer in targets]

    [best] = calibrate_levels([level], calibrate_sample, degrade_texts)
    return DegradedCorpus(best.outputs, list(truths.values()), best.wer, best.severity)
