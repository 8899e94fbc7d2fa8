"""A SIMD vector of `WIDTH` float32 lanes as a value in numba kernels, and intrinsics that operate on it.

The sampler's inner loop is too short for auto-vectorization, so these emit LLVM's portable vector instructions,
which become AVX-512, AVX2, SSE or NEON. No other module emits LLVM IR, and tests/topics/test_simd.py compares
each intrinsic with NumPy. Indices are flat, and no bounds are checked.
numba's cache does not track this file: after an edit, delete this package's `__pycache__`.
"""

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_jitable, register_model, type_callable
from numpy.typing import NDArray

WIDTH = 16
MIN_EXPONENT = -40.0

_INT = ir.IntType(32)
_INTS = ir.VectorType(_INT, WIDTH)
_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_LANE_INDICES = _INTS(list(range(WIDTH)))


class _VectorType(types.Type):  # type: ignore[misc]
    pass


_VECTOR = _VectorType("Float32Vector")
register_model(_VectorType)(lambda manager, numba_type: models.PrimitiveModel(manager, numba_type, _FLOATS))


def pad_to_width(count: int) -> int:
    """`count`, rounded up to a multiple of `WIDTH`."""
    return -(-count // WIDTH) * WIDTH


@register_jitable
def allocate_aligned(size: int, dtype: Any) -> NDArray[Any]:
    """A zeroed array of a four-byte `dtype`, aligned so that no vector spans two cache lines."""
    buffer = np.zeros(size + WIDTH, dtype)
    offset = -np.int64(buffer.ctypes.data) // buffer.itemsize % WIDTH
    return buffer[offset : offset + size]


def _declare_intrinsic(return_type: Any, *parameter_types: Any) -> Callable[..., Callable[..., Any]]:
    """Make a function that emits LLVM IR callable from kernels. It receives a C-ordered array as a pointer."""

    def define_intrinsic(emit_ir: Callable[..., Any]) -> Callable[..., Any]:
        def generate_code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            actual_types, actual_values = signature.args[0], cgutils.unpack_tuple(builder, values[0])
            arguments = [
                context.make_array(actual)(context, builder, value).data
                if declared is types.Array
                else context.cast(builder, value, actual, declared)
                for actual, declared, value in zip(actual_types, parameter_types, actual_values, strict=True)
            ]
            emitted = emit_ir(builder, *arguments)
            return context.get_dummy_value() if return_type is types.void else emitted

        def resolve_signature(typing_context: Any, *argument_types: Any) -> Any:
            return return_type(types.StarArgTuple.from_types(argument_types)), generate_code

        resolve_signature.__name__, resolve_signature.__doc__ = emit_ir.__name__, emit_ir.__doc__
        return intrinsic(resolve_signature)

    return define_intrinsic


def _define_operator(function: Callable[..., Any], name: str) -> None:
    type_callable(function)(lambda _: lambda left, right: _VECTOR if left == right == _VECTOR else None)
    lower_builtin(function, _VECTOR, _VECTOR)(lambda _, builder, __, pair: getattr(builder, name)(*pair))


_define_operator(operator.add, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")


def _emit_pointer(builder: Any, array: Any, start: Any, vector_type: Any) -> Any:
    return builder.bitcast(builder.gep(array, [start]), vector_type.as_pointer())


def _emit_shuffle(builder: Any, first: Any, second: Any, order: Any) -> Any:
    return builder.shuffle_vector(first, second, _INTS(list(order)))


def _emit_broadcast(builder: Any, value: Any) -> Any:
    vector = builder.insert_element(ir.VectorType(value.type, WIDTH)(None), value, _INT(0))
    return _emit_shuffle(builder, vector, vector, [0] * WIDTH)


def _emit_shift(builder: Any, vector: Any, lane_count: int) -> Any:
    return _emit_shuffle(builder, _FLOATS(None), vector, range(WIDTH - lane_count, 2 * WIDTH - lane_count))


def _make_constant(value: float) -> Any:
    return _FLOATS([value] * WIDTH)


@_declare_intrinsic(_VECTOR, types.float32)
def broadcast_scalar(builder: Any, value: Any) -> Any:
    """A vector with `value` in every lane."""
    return _emit_broadcast(builder, value)


@_declare_intrinsic(_VECTOR, types.Array, types.intp)
def load_floats(builder: Any, array: Any, start: Any) -> Any:
    """`array[start : start + WIDTH]` of a float32 array."""
    return builder.load(_emit_pointer(builder, array, start, _FLOATS), align=4)


@_declare_intrinsic(types.void, types.Array, types.intp, _VECTOR)
def store_floats(builder: Any, array: Any, start: Any, vector: Any) -> None:
    """Write `vector` to `array[start : start + WIDTH]` of a float32 array."""
    builder.store(vector, _emit_pointer(builder, array, start, _FLOATS), align=4)


@_declare_intrinsic(_VECTOR, types.Array, types.intp)
def load_counts(builder: Any, array: Any, start: Any) -> Any:
    """`array[start : start + WIDTH]` of an int32 array, converted to float32."""
    return builder.sitofp(builder.load(_emit_pointer(builder, array, start, _INTS), align=4), _FLOATS)


@_declare_intrinsic(types.void, types.Array, types.intp, types.int32)
def add_to_element(builder: Any, array: Any, index: Any, delta: Any) -> None:
    """Add `delta` to int32 `array[index]` with a full-vector store: a load after a narrower store stalls."""
    lane = builder.and_(index, index.type(WIDTH - 1))
    address = _emit_pointer(builder, array, builder.sub(index, lane), _INTS)
    mask = builder.icmp_signed("==", _emit_broadcast(builder, builder.trunc(lane, _INT)), _LANE_INDICES)
    deltas = builder.select(mask, _emit_broadcast(builder, delta), _INTS(None))
    builder.store(builder.add(builder.load(address, align=4), deltas), address, align=4)


@_declare_intrinsic(types.void, types.Array, types.intp)
def prefetch_vector(builder: Any, array: Any, start: Any) -> None:
    """Prefetch the cache line of `array[start]`."""
    address = builder.bitcast(builder.gep(array, [start]), cgutils.voidptr_t)
    function_type = ir.FunctionType(ir.VoidType(), [address.type, _INT, _INT, _INT])
    function = cgutils.get_or_insert_function(builder.module, function_type, "llvm.prefetch.p0")
    for_reading, nearest_cache, as_data = _INT(0), _INT(3), _INT(1)
    builder.call(function, [address, for_reading, nearest_cache, as_data])


@_declare_intrinsic(_VECTOR, _VECTOR, types.int32, types.int32, types.float32)
def replace_element(builder: Any, vector: Any, start: Any, index: Any, value: Any) -> Any:
    """`vector`, which holds the elements from `start` on, with element `index` set to `value` if in range."""
    indices = builder.add(_emit_broadcast(builder, start), _LANE_INDICES)
    mask = builder.icmp_signed("==", _emit_broadcast(builder, index), indices)
    return builder.select(mask, _emit_broadcast(builder, value), vector)


@_declare_intrinsic(_VECTOR, _VECTOR)
def compute_prefix_sums(builder: Any, vector: Any) -> Any:
    """The inclusive prefix sums of the lanes."""
    for step in range(WIDTH.bit_length() - 1):
        vector = builder.fadd(vector, _emit_shift(builder, vector, 1 << step))
    return vector


@_declare_intrinsic(types.float32, _VECTOR)
def get_last_lane(builder: Any, vector: Any) -> Any:
    return builder.extract_element(vector, _INT(WIDTH - 1))


@_declare_intrinsic(_VECTOR, _VECTOR)
def shift_lanes(builder: Any, vector: Any) -> Any:
    """`vector` shifted up by one lane, with 0 in the first."""
    return _emit_shift(builder, vector, 1)


@_declare_intrinsic(types.intp, _VECTOR, _VECTOR)
def count_at_most(builder: Any, vector: Any, limits: Any) -> Any:
    """The number of lanes in which `vector <= limits`."""
    bits = builder.bitcast(builder.fcmp_ordered("<=", vector, limits), ir.IntType(WIDTH))
    return builder.ctpop(builder.zext(bits, cgutils.intp_t))


@_declare_intrinsic(_VECTOR, _VECTOR)
def compute_exp(builder: Any, vector: Any) -> Any:
    """exp of each lane, for exponents up to 80, with a relative error of a few parts in a million.

    Exponents are clamped at `MIN_EXPONENT`, so that products of the results are never subnormal, which is slow.
    """
    minimum = _make_constant(MIN_EXPONENT)
    vector = builder.select(builder.fcmp_ordered(">", vector, minimum), vector, minimum)
    base2_exponent = builder.fmul(vector, _make_constant(1 / math.log(2)))
    # With float32's bias of 127 added, the rounded base-2 exponent is the exponent field of its power of two.
    biased = builder.fptosi(builder.fadd(base2_exponent, _make_constant(127.5)), _INTS)
    rounded = builder.fsub(builder.sitofp(biased, _FLOATS), _make_constant(127.0))
    remainder = builder.fsub(base2_exponent, rounded)
    coefficients = [_make_constant(math.log(2) ** power / math.factorial(power)) for power in range(6)]
    polynomial = coefficients.pop()
    while coefficients:
        polynomial = builder.fadd(builder.fmul(polynomial, remainder), coefficients.pop())
    return builder.fmul(polynomial, builder.bitcast(builder.shl(biased, _INTS([23] * WIDTH)), _FLOATS))


@_declare_intrinsic(types.float32, types.uint64)
def draw_uniform(builder: Any, counter: Any) -> Any:
    """The variate in [0, 1) at index `counter` of the SplitMix64 sequence (Steele, Lea and Flood 2014)."""
    uint64 = counter.type
    bits = builder.mul(counter, uint64(0x9E3779B97F4A7C15))
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits = builder.mul(builder.xor(bits, builder.lshr(bits, uint64(shift))), uint64(factor))
    top_bits = builder.sitofp(builder.lshr(bits, uint64(40)), ir.FloatType())
    return builder.fmul(top_bits, ir.FloatType()(2.0**-24))
