"""How the hot loops are compiled, and the few operations that Numba does not expose."""

import ast
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

Words: TypeAlias = NDArray[np.int64]
Element: TypeAlias = Any  # one element of a structured array; compiled code reads its fields as attributes
_Function = TypeVar("_Function", bound=Callable[..., Any])

_njit: Any = numba.njit
_unliteral: Any = numba.types.unliteral
# Compiled code allocates nothing, so it can do without reference counts (`_nrt`).
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: _Function) -> _Function:
    """Compile a function that only compiled code calls."""
    compiled = _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
    # Numba would compile it afresh for each constant that it is given.
    template_for = compiled.get_call_template
    compiled.get_call_template = lambda types, named: template_for(tuple(map(_unliteral, types)), named)
    return cast(_Function, compiled)


def entry(function: _Function) -> _Function:
    """Compile a function that Python calls, and keep the result on disk if any cache folder is writable."""
    # Numba names the cache file after the function, and would miss a change to a callee in another file.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename))}"
    try:
        return cast(_Function, _njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(_Function, _njit(nogil=True, **_OPTIONS)(function))


@contextmanager
def collector_paused() -> Iterator[None]:
    """Compiling makes so many objects that Python's collector would add a sixth to its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _fingerprint(module: Path) -> str:
    """A digest of a module and of all that it reaches by relative imports."""
    reached, waiting = set(), [module]
    while waiting:
        if (path := waiting.pop()) not in reached and path.is_file():
            reached.add(path)
            waiting += _imported_by(path)
    return sha256(b"".join(path.read_bytes() for path in sorted(reached))).hexdigest()[:12]


@cache
def _imported_by(module: Path) -> list[Path]:
    """The files that its relative imports could mean."""
    targets = []
    for node in ast.parse(module.read_bytes()).body:
        if isinstance(node, ast.ImportFrom) and node.level:
            source = module.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            targets += [source, *(source / alias.name for alias in node.names)]
    return [path for target in targets for path in (target.with_suffix(".py"), target / "__init__.py")]


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _word: Any) -> Any:
        return numba.int64(numba.int64), lambda _context, builder, _signature, words: emit(builder, words[0])

    return cast(Callable[[int], int], cast(Any, intrinsic)(typed))


bit_count = _instruction(lambda builder, word: builder.ctpop(word))
lowest = _instruction(lambda builder, word: builder.cttz(word, cgutils.false_bit))


def _copy_element(_typing: Any, source: Any, target: Any) -> Any:
    """One block copy, where assigning a record goes through its bytes as values."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        length = context.get_constant(numba.intp, source.size)
        cast(Any, cgutils).raw_memcpy(builder, arguments[1], arguments[0], length, 1)

    return numba.void(source, target), emit


copy_element: Callable[[Element, Element], None] = cast(Any, intrinsic)(_copy_element)
