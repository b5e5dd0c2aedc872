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

SIZE = 64  # The places past the last card hold nothing of use.
Cardwise: TypeAlias = Any

_numba: Any = numba
_extending: Any = extending
_NUMBER, _INDEX = ir.IntType(16), ir.IntType(32)
_VECTOR = ir.VectorType(_NUMBER, SIZE)
_ZEROS = ir.Constant(_VECTOR, None)


class _CardwiseType(_numba.types.Type):  # type: ignore[misc]
    pass


@_extending.register_model(_CardwiseType)
class _CardwiseModel(_extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, cardwise_type: Any) -> None:
        super().__init__(manager, cardwise_type, _VECTOR)


_CARDWISE = _CardwiseType("Cardwise")


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    """Places past the end of the vector give zero."""
    zeros = ir.Constant(vector.type, None)
    return builder.shuffle_vector(vector, zeros, ir.Constant(ir.VectorType(_INDEX, SIZE), order))


def _for_every_card(builder: Any, value: Any) -> Any:
    if value.type == _VECTOR:
        return value
    return _shuffled(builder, builder.insert_element(_ZEROS, builder.trunc(value, _NUMBER), _INDEX(0)), [0] * SIZE)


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
        return builder.select(chosen, _for_every_card(builder, arguments[1]), _ZEROS)

    return _CARDWISE(numba.int64, number if number == _CARDWISE else numba.int64), emit


def _start_of(context: Any, builder: Any, array_type: Any, array: Any, vector: Any) -> Any:
    return builder.bitcast(context.make_array(array_type)(context, builder, array).data, vector.as_pointer())


def _load(_typing: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        start = _start_of(context, builder, array, arguments[0], ir.VectorType(ir.IntType(8), 52))
        return builder.zext(_shuffled(builder, builder.load(start, align=1), list(range(SIZE))), _VECTOR)

    return _CARDWISE(array), emit


def _store(_typing: Any, array: Any, numbers: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        builder.store(arguments[1], _start_of(context, builder, array, arguments[0], _VECTOR), align=2)

    return numba.void(array, _CARDWISE), emit


def _taken_from(order: list[int]) -> Callable[[Cardwise], Cardwise]:
    def typed(_typing: Any, numbers: Any) -> Any:
        return _CARDWISE(_CARDWISE), lambda _context, builder, _signature, given: _shuffled(builder, given[0], order)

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
