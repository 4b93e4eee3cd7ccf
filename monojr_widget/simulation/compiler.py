"""Hands plain functions, as they stand, to Numba; and turns the result into bytes and back."""

import pickle
from collections.abc import Callable
from inspect import getclosurevars, isfunction
from typing import Any

import numba
import numpy as np
from numba.core import compiler, registry, serialize
from numba.extending import overload, register_jitable

from ..core.luck import signed, wrap

# The rules allocate nothing, never divide by zero, and are not called from C.
LEAN = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}

# The hash relies on 64-bit overflow, which Python imitates with a mask.
overload(wrap)(lambda number: lambda number: np.uint64(number))
overload(signed)(lambda number: lambda number: np.int64(number))
_registered: set[Callable[..., Any]] = {wrap, signed}


def compile_for(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """Compile for arguments like these. The result's `entry_point` checks none of them."""
    register_callees(function)
    signature = tuple(map(numba.typeof, arguments))
    return numba.njit(signature, nogil=True, **LEAN)(function).overloads[signature]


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
            register_jitable(**LEAN)(callee)
            register_callees(callee)
