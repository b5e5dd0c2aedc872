"""A small whole number for every card at once, which compiled code adds and multiplies as it would one number.

The processor works on many cards in each instruction, and has no branch to guess.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numba
from llvmlite import ir
from numba import extending

from ..board import Array
from ..vectors import VectorType, filled, shuffled, start_of, zeros

SIZE = 64  # The places past the last card hold nothing of use.
Cardwise: TypeAlias = Any

_numba: Any = numba
_extending: Any = extending
_CARDWISE = VectorType("Cardwise", ir.IntType(16), SIZE)
_VECTOR = _CARDWISE.vector


def _for_every_card(builder: Any, value: Any) -> Any:
    return value if value.type == _VECTOR else filled(builder, _VECTOR, builder.trunc(value, _VECTOR.element))


def _define(function: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    """Let a function of two numbers take a cardwise number on either side."""

    def lower(_context: Any, builder: Any, _signature: Any, sides: Any) -> Any:
        return emit(builder, *[_for_every_card(builder, side) for side in sides])

    _extending.type_callable(function)(
        lambda _context: lambda left, right: _CARDWISE if _CARDWISE in (left, right) else None
    )
    for sides in ((_CARDWISE, _CARDWISE), (_CARDWISE, _numba.types.Integer), (_numba.types.Integer, _CARDWISE)):
        _extending.lower_builtin(function, *sides)(lower)


def _each(_typing: Any, cards: Any, number: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        chosen = builder.bitcast(arguments[0], ir.VectorType(ir.IntType(1), SIZE))
        return builder.select(chosen, _for_every_card(builder, arguments[1]), zeros(_VECTOR))

    return _CARDWISE(numba.int64, number if number == _CARDWISE else numba.int64), emit


def _load(_typing: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        start = start_of(context, builder, array, arguments[0], ir.VectorType(ir.IntType(8), 52))
        return builder.zext(shuffled(builder, builder.load(start, align=1), list(range(SIZE))), _VECTOR)

    return _CARDWISE(array), emit


def _store(_typing: Any, array: Any, numbers: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        builder.store(arguments[1], start_of(context, builder, array, arguments[0], _VECTOR), align=2)

    return numba.void(array, _CARDWISE), emit


def _taken_from(order: list[int]) -> Callable[[Cardwise], Cardwise]:
    def typed(_typing: Any, numbers: Any) -> Any:
        return _CARDWISE(_CARDWISE), lambda _context, builder, _signature, given: shuffled(builder, given[0], order)

    return cast(Callable[[Cardwise], Cardwise], _extending.intrinsic(typed))


_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.mul, ir.IRBuilder.mul)
_define(operator.rshift, ir.IRBuilder.lshr)
_define(min, lambda builder, one, other: builder.select(builder.icmp_signed("<", one, other), one, other))

# The number for each card of a set, and zero for the others.
each: Callable[[int, Cardwise], Cardwise] = _extending.intrinsic(_each)
load: Callable[[Array], Cardwise] = _extending.intrinsic(_load)  # from 52 bytes
store: Callable[[Array, Cardwise], None] = _extending.intrinsic(_store)  # in SIZE numbers of 16 bits
of_twin = _taken_from([card ^ 1 for card in range(SIZE)])
of_parent = _taken_from([card + 4 for card in range(SIZE)])
