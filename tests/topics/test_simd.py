"""Each intrinsic against NumPy, compiled without the disk cache so that a change in numba or llvmlite shows."""

import numba
import numpy as np
import pytest

from ocraudit.topics import simd
from ocraudit.topics.simd import WIDTH

LEFT, RIGHT = np.random.default_rng(0).uniform(-9, 9, (2, WIDTH)).astype(np.float32)


def evaluate_vector(operation, left=LEFT, right=RIGHT):
    """The lanes of `operation(left, right)`, computed in a kernel."""
    compiled = numba.njit(operation)

    @numba.njit
    def run_kernel(left, right, output):
        simd.store_floats(output, 0, compiled(simd.load_floats(left, 0), simd.load_floats(right, 0)))

    output = np.empty(WIDTH, np.float32)
    run_kernel(left, right, output)
    return output


@pytest.mark.parametrize(
    ("operation", "expected"),
    [
        pytest.param(lambda a, b: a + b, LEFT + RIGHT, id="add"),
        pytest.param(lambda a, b: a - b, LEFT - RIGHT, id="subtract"),
        pytest.param(lambda a, b: a * b, LEFT * RIGHT, id="multiply"),
        pytest.param(lambda a, b: a / b, LEFT / RIGHT, id="divide"),
        pytest.param(lambda a, b: simd.broadcast_scalar(0.1), np.float32(0.1), id="broadcast_scalar"),
        pytest.param(lambda a, b: simd.shift_lanes(a), np.append(0, LEFT[:-1]), id="shift_lanes"),
        pytest.param(lambda a, b: simd.broadcast_scalar(simd.get_last_lane(a)), LEFT[-1], id="get_last_lane"),
    ],
)
def test_a_lanewise_operation_equals_numpy(operation, expected):
    np.testing.assert_array_equal(evaluate_vector(operation), expected)


def test_prefix_sums_equal_cumsum():
    integers = np.rint(LEFT)
    assert np.array_equal(
        evaluate_vector(lambda a, b: simd.compute_prefix_sums(a), integers), integers.cumsum()
    )


def test_exp_is_accurate_to_a_few_parts_in_a_million_and_clamped_at_the_minimum():
    @numba.njit
    def apply_exp(values):
        for start in range(0, len(values), WIDTH):
            simd.store_floats(values, start, simd.compute_exp(simd.load_floats(values, start)))
        return values

    exponents = np.append(-np.inf, np.linspace(-60, 80, 100 * WIDTH - 1)).astype(np.float32)
    expected = np.exp(np.maximum(exponents, simd.MIN_EXPONENT), dtype=np.float64)
    np.testing.assert_allclose(apply_exp(exponents), expected, rtol=1e-5)


def test_loads_and_stores_use_flat_unaligned_indices_and_prefetch_changes_nothing():
    @numba.njit
    def copy_counts(counts, output):
        simd.prefetch_vector(counts, 5)
        simd.store_floats(output, 3, simd.load_counts(counts, 5))

    counts, output = np.arange(-9, 31, dtype=np.int32).reshape(4, 10), np.zeros(40, np.float32)
    copy_counts(counts, output)
    assert np.array_equal(output, np.pad(np.arange(-4, WIDTH - 4), (3, 37 - WIDTH)))
    assert np.array_equal(counts.ravel(), np.arange(-9, 31))


def test_add_to_element_changes_only_the_indexed_element():
    add_to_element = numba.njit(lambda array, index: simd.add_to_element(array, index, -3))
    for index in range(2 * WIDTH):
        array = np.arange(2 * WIDTH, dtype=np.int32)
        expected = array - 3 * (array == index)
        add_to_element(array, index)
        assert np.array_equal(array, expected)


def test_replace_element_sets_one_lane_and_ignores_an_index_out_of_range():
    @numba.njit
    def replace_in_second_vector(values, index):
        simd.store_floats(values, 0, simd.replace_element(simd.load_floats(values, 0), WIDTH, index, 99))
        return values

    for index in range(-1, 3 * WIDTH):
        expected = np.where(np.arange(WIDTH, 2 * WIDTH) == index, 99, LEFT)
        assert np.array_equal(replace_in_second_vector(LEFT.copy(), index), expected)


def test_count_at_most_includes_equal_lanes_and_excludes_nan():
    count_lanes = numba.njit(lambda a, b: simd.count_at_most(simd.load_floats(a, 0), simd.load_floats(b, 0)))
    for limits in (RIGHT, LEFT, LEFT - 1, np.full_like(LEFT, np.nan)):
        assert count_lanes(LEFT, limits) == np.count_nonzero(np.less_equal(LEFT, limits))


def test_draw_uniform_is_the_top_24_bits_of_splitmix64():
    counters = np.array([0, 1, 2, 2**40, 2**63, 2**64 - 1], np.uint64)
    bits = counters * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> 30) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> 27) * np.uint64(0x94D049BB133111EB)
    bits ^= bits >> 31
    # The first output of the reference implementation, for a seed of 0.
    assert bits[1] == 0xE220A8397B1DCDAF
    draw_uniform = numba.njit(lambda counter: simd.draw_uniform(counter))
    assert list(map(draw_uniform, counters)) == ((bits >> 40) / 2**24).tolist()


@pytest.mark.parametrize("is_compiled", [False, True])
def test_allocate_aligned_returns_zeros_at_a_cache_line_boundary(is_compiled):
    def allocate_array(size):
        return simd.allocate_aligned(size, np.int32)

    arrays = map(numba.njit(allocate_array) if is_compiled else allocate_array, range(1, 40))
    for size, array in enumerate(list(arrays), 1):
        assert (array.tolist(), array.dtype, array.ctypes.data % 64) == ([0] * size, np.int32, 0)
