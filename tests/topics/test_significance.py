import numpy as np
import pytest
from scipy import stats

from ocraudit import InputError
from ocraudit.topics.significance import effect_size, lowest_worse_wer, permutation_p


@pytest.mark.parametrize(("higher_is_better", "alternative"), [(True, "greater"), (False, "less")])
def test_p_agrees_with_scipys_exact_paired_test_even_with_ties(higher_is_better, alternative):
    clean, noisy = np.random.default_rng(0).integers(8, size=(2, 10))
    expected = stats.permutation_test(
        (clean - noisy,), np.sum, permutation_type="samples", alternative=alternative
    ).pvalue
    assert permutation_p(clean / 10, noisy / 10, higher_is_better, seed=0) == pytest.approx(expected)


def test_many_rounds_of_equal_steps_give_the_sign_tests_p():
    noisy = [-1] * 20 + [1] * 10
    assert permutation_p([0] * 30, noisy, True, seed=0) == pytest.approx(
        stats.binom.sf(19, 30, 0.5), abs=0.003
    )


def test_p_below_a_thousandth_takes_ten_rounds():
    assert [permutation_p([1] * n, [0] * n, True, seed=0) for n in (9, 10)] == [1 / 512, 1 / 1024]


def test_equal_results_give_a_p_of_one():
    assert permutation_p([1, 2, 3], [1, 2, 3], True, seed=0) == 1


@pytest.mark.parametrize(("clean", "noisy"), [([], []), ([1, 2], [1]), ([1, np.nan], [1, 2])])
def test_rounds_must_be_paired_and_finite(clean, noisy):
    with pytest.raises(InputError, match="each round"):
        permutation_p(clean, noisy, True, seed=0)


def test_effect_size_is_the_change_in_pooled_standard_deviations():
    assert effect_size([4, 6, 8], [1, 3, 5]) == pytest.approx(-1.5)
    assert effect_size([1], [2]) is None
    assert effect_size([0.1] * 3, [0.7] * 3) is None


@pytest.mark.parametrize(
    ("p_values", "expected"),
    [
        ([0.01, 0.01, 0.01], 0.1),
        ([0.2, 0.04, 0.04], 0.2),
        ([0.0001, 0.05, 0.0009], 0.4),
        ([0.0001, 0.3, 0.001], None),
        ([0.0001, 0.0001, 0.06], None),
        ([], None),
    ],
)
def test_a_level_is_worse_only_if_all_higher_levels_are_significant(p_values, expected):
    levels = list(zip([0.1, 0.2, 0.4], p_values, strict=False))
    assert lowest_worse_wer(levels) == lowest_worse_wer(levels[::-1]) == expected
