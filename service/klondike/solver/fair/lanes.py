"""A row of floats that compiled code treats as one value, and keeps in vector registers.

Numba unrolls a short loop over floats and leaves it scalar. Each lane is rounded on its own and sums have a fixed
order, so results do not depend on the width of the processor's vectors.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numba
from llvmlite import ir
from numba import extending

from .board import Array
from .vectors import INDEX, VectorType, filled, shuffled, start_of, zeros

WIDTH = 64
Lanes: TypeAlias = Any

_extending: Any = extending
_LANES = VectorType("Lanes", ir.FloatType(), WIDTH)
_WHOLE_LANES = VectorType("WholeLanes", ir.IntType(16), WIDTH)
_ZEROS = zeros(_LANES.vector)


def _lanes_of(table: Any) -> Any:
    return {numba.float32: _LANES, numba.int16: _WHOLE_LANES}[table.dtype]


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = signature.args[0]
    return builder.gep(start_of(context, builder, table, arguments[0], _lanes_of(table).vector), [arguments[1]])


def _load(_typing: Any, table: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=2)

    return _lanes_of(table)(table, numba.int64), emit


def _store(_typing: Any, table: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return numba.void(table, numba.int64, _LANES), emit


def _spread(_typing: Any, number: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return filled(builder, _LANES.vector, arguments[0])

    return _LANES(numba.float32), emit


def _total(_typing: Any, lanes: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        vector = arguments[0]
        while half := vector.type.count // 2:
            low, high = [shuffled(builder, vector, list(range(start, start + half))) for start in (0, half)]
            vector = builder.fadd(low, high)
        return builder.extract_element(vector, INDEX(0))

    return numba.float32(_LANES), emit


def _as_floats(_typing: Any, lanes: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.sitofp(arguments[0], _LANES.vector)

    return _LANES(_WHOLE_LANES), emit


def _lane_by_lane(emit: Callable[[Any, Any, Any], Any], kind: Any = _LANES) -> Callable[[Lanes, Lanes], Lanes]:
    def typed(_typing: Any, left: Any, right: Any) -> Any:
        return kind(kind, kind), lambda _context, builder, _signature, pair: emit(builder, *pair)

    return cast(Callable[[Lanes, Lanes], Lanes], _extending.intrinsic(typed))


# A table is a C-ordered array, WIDTH wide. One of int16 loads as whole lanes, for `add_whole` and `as_floats`.
load: Callable[[Array, int], Lanes] = _extending.intrinsic(_load)
store: Callable[[Array, int, Lanes], None] = _extending.intrinsic(_store)
spread: Callable[[float], Lanes] = _extending.intrinsic(_spread)
total: Callable[[Lanes], float] = _extending.intrinsic(_total)
as_floats: Callable[[Lanes], Lanes] = _extending.intrinsic(_as_floats)
add_whole = _lane_by_lane(lambda builder, left, right: builder.add(left, right), _WHOLE_LANES)
add = _lane_by_lane(lambda builder, left, right: builder.fadd(left, right))
multiply = _lane_by_lane(lambda builder, left, right: builder.fmul(left, right))
# The second row where the first is positive, and zero elsewhere.
where_positive = _lane_by_lane(
    lambda builder, test, lanes: builder.select(builder.fcmp_ordered(">", test, _ZEROS), lanes, _ZEROS)
)
