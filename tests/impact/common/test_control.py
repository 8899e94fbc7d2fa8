"""The intervals and effects that topics and embeddings share."""

import numpy as np
import pytest
from scipy import stats

from ocraudit.impact.common.control import (
    SHARE_BOUNDS,
    build_controlled_measures,
    derive_seeds,
    describe_effects,
    estimate_over_samples,
    estimate_over_seeds,
)
from ocraudit.impact.common.measures import Measure, Value


def test_a_seed_is_never_compared_with_itself():
    pairs = np.array([[99, 1, 2], [3, 99, 4], [5, 6, 99]])
    assert estimate_over_seeds(np.array([pairs] * 11, float)).value == 3.5


def test_a_measure_of_one_fit_gets_students_interval_over_seeds():
    fits = np.array([3.0, 5.0, 4.0, 9.0])
    expected = stats.ttest_1samp(fits, 0).confidence_interval(0.9)
    assert estimate_over_seeds(np.broadcast_to(fits, (11, 4, 4))) == pytest.approx((5.25, *expected))


def test_with_seeds_that_agree_the_interval_is_students_over_groups_of_articles():
    groups = np.arange(10.0) ** 2
    means = np.array([groups.mean(), *(groups.sum() - groups) / 9])
    expected = stats.ttest_1samp(groups, 0).confidence_interval(0.9)
    assert estimate_over_seeds(np.broadcast_to(means[:, None, None], (11, 3, 3))) == pytest.approx(
        (28.5, *expected)
    )


def test_intervals_cover_when_seeds_pairs_and_articles_all_add_noise():
    random, covered = np.random.default_rng(0), []
    for _ in range(1_000):
        groups, fits = random.normal(0, 2, 10), random.normal(0, 1, 5)
        means = np.array([groups.mean(), *(groups.sum() - groups) / 9])
        _, low, high = estimate_over_seeds(
            means[:, None, None] + fits + fits[:, None] + random.normal(0, 1, (5, 5))
        )
        covered.append(low <= 0 <= high)
    assert 0.87 < np.mean(covered) < 0.95


@pytest.mark.parametrize("size", [20, 200])
def test_intervals_over_samples_cover_though_every_repeat_draws_on_the_same_articles(size):
    random, covered = np.random.default_rng(0), []
    for _ in range(1_000):
        repeats = random.choice(random.normal(size=200), (8, size)).mean(1)
        _, low, high = estimate_over_samples(repeats, size / 200)
        covered.append(low <= 0 <= high)
    assert 0.87 < np.mean(covered) < 0.93


def test_an_effect_is_paired_and_only_the_measure_is_clipped():
    control = np.array([0.25, 0.5, 1.0])
    sides = control - 0.25, control
    measure, effect = build_controlled_measures(
        (1,), ("share", None), 3, sides, lambda values: estimate_over_samples(values, 1), SHARE_BOUNDS
    )
    assert (measure.ocr.low, measure.control.high) == (0, 1)
    assert effect == Measure((1,), "share_effect", ocr=Value(-0.25, -0.25, -0.25), n=3)


def test_an_undefined_value_or_interval_is_none():
    values = np.ones((11, 3, 3))
    values[4] = np.nan
    assert estimate_over_seeds(values) == Value(1, None, None)
    assert estimate_over_seeds(values * np.nan) == Value()


def test_an_effect_whose_interval_contains_zero_is_described_as_chance():
    effects = [
        Measure((1,), "x_effect", ocr=Value(-0.1, -0.3, 0.1)),
        Measure((3, 4), "x_effect", ocr=Value(-0.2, -0.3, -0.1)),
        Measure((2,), "x_effect", note="too small"),
    ]
    assert describe_effects(effects, ("x", None)) == [
        "OCR's own effect in band 1: -0.10 (-0.30 to +0.10), could be chance",
        "OCR's own effect in band 3-4: -0.20 (-0.30 to -0.10), beyond chance",
    ]


def test_adjacent_runs_and_repeats_share_no_seed():
    assert (
        len({*derive_seeds(0, 5), *derive_seeds(1, 5), *derive_seeds(0, 5, 1), *derive_seeds(0, 5, 2)}) == 20
    )
