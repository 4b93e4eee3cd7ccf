"""Hands plain functions, as they stand, to Numba; and turns the result into bytes and back."""

import gc
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import getclosurevars, isfunction
from typing import Any

import numba
from numba.core import compiler, registry, serialize
from numba.extending import register_jitable

from .bits import PROVIDED
from .pipeline import PartCompiler, ShortCompiler, WholeCompiler

# The rules allocate nothing, divide only by positive numbers, and are not called from C.
LEAN = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}

_registered: set[Callable[..., Any]] = set(PROVIDED)


def compile_for(
    function: Callable[..., Any], arguments: tuple[Any, ...], short: bool = False
) -> Any:
    """Compile for arguments like these. The result's `entry_point` checks none of them.

    `short` promises that no set of deeds uses its high word.
    """
    register_callees(function)
    signature = tuple(map(numba.typeof, arguments))
    pipeline = ShortCompiler if short else WholeCompiler
    compile_whole = numba.njit(signature, nogil=True, pipeline_class=pipeline, **LEAN)
    with _without_collecting():
        return compile_whole(function).overloads[signature]


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Compiling makes millions of objects that stay alive, and looking through them is slow."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def to_bytes(result: Any) -> bytes:
    return bytes(serialize.dumps(result._reduce()))


def from_bytes(saved: bytes) -> Any:
    return compiler.CompileResult._rebuild(registry.cpu_target.target_context, *pickle.loads(saved))


def register_callees(function: Callable[..., Any]) -> None:
    """Found by following the calls, so that a new rule needs no list to be kept."""
    used = getclosurevars(function)
    for callee in [*used.globals.values(), *used.nonlocals.values()]:
        if isfunction(callee) and callee not in _registered:
            _registered.add(callee)
            register_jitable(pipeline_class=PartCompiler, **LEAN)(callee)
            register_callees(callee)
