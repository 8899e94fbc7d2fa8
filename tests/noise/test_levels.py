import random

import jiwer
import pytest

from ocraudit.core.errors import InputError, SettingsError
from ocraudit.core.text import split_words
from ocraudit.noise import degrade
from ocraudit.noise.engine import CalibrationBudget
from ocraudit.noise.levels import format_level_name
from ocraudit.noise.sampling import compute_priority, draw_priority_sample

SENTENCE = "the harbour board met on Tuesday evening, and resolved to deepen 1,200 yards of channel."
VOCABULARY = SENTENCE.split()


def generate_texts(count, seed=0):
    rng = random.Random(seed)
    return [" ".join(rng.choices(VOCABULARY, k=int(rng.lognormvariate(4, 1)) + 1)) for _ in range(count)]


def compute_jiwer_wer(degraded):
    return jiwer.wer(
        *([" ".join(split_words(text)) for text in side] for side in (degraded.truths, degraded.texts))
    )


class FakeEngine:
    """Replaces a share of at most `max_rate` of the words, times `long_text_factor` in a long text."""

    effort = CalibrationBudget(sample_articles=20, sample_chars=10_000, precision=0.002, task_chars=1)

    def __init__(self, max_rate=1.0, long_text_factor=1.0):
        self.max_rate, self.long_text_factor = max_rate, long_text_factor

    def check(self, texts):
        pass

    def misread(self, text, severity, seed):
        rng, rate = (
            random.Random(seed),
            self.max_rate * severity * (self.long_text_factor if len(text) > 500 else 1),
        )
        return " ".join("x" if rng.random() < rate else word for word in text.split())


@pytest.mark.parametrize("target", [0.02, 0.2, 0.7])
@pytest.mark.parametrize("count", [10, 300])
def test_the_channel_s_wer_by_jiwer_is_within_two_points_of_the_target(target, count):
    degraded = degrade(generate_texts(count), target)
    assert degraded.wer == pytest.approx(compute_jiwer_wer(degraded))
    assert degraded.wer == pytest.approx(target, abs=0.02)


def test_a_level_is_retried_if_the_sample_is_biased():
    degraded = degrade(["word " * 500] * 40, 0.3, FakeEngine(long_text_factor=1.2))
    assert compute_jiwer_wer(degraded) == pytest.approx(0.3, abs=0.02)


def test_an_unreachable_target_gives_and_reports_the_nearest_rate():
    degraded = degrade(["word " * 90] * 20, 0.6, FakeEngine(max_rate=0.2))
    assert degraded.wer == pytest.approx(compute_jiwer_wer(degraded))
    assert degraded.wer == pytest.approx(0.2, abs=0.03)


def test_noise_depends_on_the_id_and_the_seed_but_not_the_order():
    texts = dict(enumerate(generate_texts(30)))
    degraded = degrade(texts, 0.3).texts
    assert degrade(dict(reversed(texts.items())), 0.3).texts == degraded[::-1]
    assert degrade(texts, 0.3, seed=1).texts != degraded


def test_a_target_of_zero_only_normalizes_the_text():
    assert degrade(["two\nlines", ""], 0).texts == ["two lines", ""]


def test_the_sample_s_weights_estimate_the_words_of_long_documents_without_bias():
    sizes = {str(index): 1000 if index % 10 == 0 else 50 for index in range(400)}

    def estimate_words(seed):
        rows = ((name, size, compute_priority(name, size, seed)) for name, size in sizes.items())
        sample = draw_priority_sample(sorted(rows, key=lambda row: -row[2]), FakeEngine.effort)
        return sum(entry.weight for entry in sample if sizes[entry.document] == 1000)

    assert sum(map(estimate_words, range(200))) / 200 == pytest.approx(40_000, rel=0.06)


def test_levels_are_named_by_their_percentage():
    names = ["wer-00", "wer-05", "wer-12.5", "wer-29", "wer-100"]
    assert list(map(format_level_name, (0, 0.05, 0.125, 0.29, 1))) == names


def test_a_percentage_and_wordless_texts_are_rejected():
    with pytest.raises(SettingsError, match="from 0 to 1"):
        degrade(["a"], 20)
    with pytest.raises(InputError, match="no words"):
        degrade(["", "..."], 0.2)
