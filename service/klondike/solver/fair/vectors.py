"""What it takes for compiled code to treat one of LLVM's vectors as a value."""

from typing import Any

import numba
from llvmlite import ir
from numba import extending

_numba: Any = numba
_extending: Any = extending
INDEX = ir.IntType(32)


class VectorType(_numba.types.Type):  # type: ignore[misc]
    def __init__(self, name: str, element: Any, size: int) -> None:
        self.vector = ir.VectorType(element, size)
        super().__init__(name=name)


@_extending.register_model(VectorType)
class _VectorModel(_extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector_type: VectorType) -> None:
        super().__init__(manager, vector_type, vector_type.vector)


def zeros(vector: Any) -> Any:
    return ir.Constant(vector, None)


def shuffled(builder: Any, value: Any, order: list[int]) -> Any:
    """Places past the end of the vector give zero."""
    return builder.shuffle_vector(value, zeros(value.type), ir.Constant(ir.VectorType(INDEX, len(order)), order))


def filled(builder: Any, vector: Any, number: Any) -> Any:
    return shuffled(builder, builder.insert_element(zeros(vector), number, INDEX(0)), [0] * vector.count)


def start_of(context: Any, builder: Any, array_type: Any, array: Any, vector: Any) -> Any:
    """The array's address, as that of a vector."""
    return builder.bitcast(context.make_array(array_type)(context, builder, array).data, vector.as_pointer())
