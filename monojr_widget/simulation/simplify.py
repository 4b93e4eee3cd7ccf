"""A first pass over each function, which leaves Numba less to compile and less to run.

Enums become integers, since a function is compiled again for each type of argument. With no log,
`emit` is not called. `//` and `%` may take their divisor to be positive.
"""

import operator
from enum import EnumType, IntEnum
from typing import Any

from numba.core import compiler_machinery, ir, ir_utils, types

from ..core.events import emit
from .bits import quotient, remainder

_DIVISIONS = {operator.floordiv: quotient, operator.mod: remainder}


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class Simplify(compiler_machinery.FunctionPass):  # type: ignore[misc]
    _name = "monojr_simplify"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        function = state.func_ir
        arguments = zip(function.arg_names, state.args, strict=True)
        known: dict[str, Any] = {name: None for name, kind in arguments if kind == types.none}
        for block in function.blocks.values():
            for step in block.find_insts(ir.Assign):
                constant = _constant(step.value, known)
                if constant is not None and step.target.is_temp:
                    known[step.target.name] = constant
                step.value = _as_integers(step.value, constant) or _cheaper(step.value, known)
        function._definitions = ir_utils.build_definitions(function.blocks)
        return True


def _constant(value: Any, known: dict[str, Any]) -> Any:
    """A global, or a member of a global enum. None for anything else."""
    if isinstance(value, ir.Global):
        return value.value
    if getattr(value, "op", None) == "getattr":
        owner = known.get(value.value.name)
        return getattr(owner, value.attr) if isinstance(owner, EnumType | IntEnum) else None
    return None


def _as_integers(value: Any, constant: Any) -> Any:
    if isinstance(constant, EnumType):
        return ir.Const(None, value.loc)
    if isinstance(constant, int) and not isinstance(constant, bool):
        return ir.Const(int(constant), value.loc, use_literal_type=False)
    if type(constant) is tuple and all(isinstance(each, int) for each in constant):
        return ir.Const(tuple(map(int, constant)), value.loc, use_literal_type=False)
    return None


def _cheaper(value: Any, known: dict[str, Any]) -> Any:
    operation = getattr(value, "op", None)
    if operation == "binop" and value.fn in _DIVISIONS:
        return ir.Expr("binop", value.loc, **{**value._kws, "fn": _DIVISIONS[value.fn]})
    if operation == "call" and known.get(value.func.name) is emit and value.args[0].name in known:
        return ir.Const(None, value.loc)
    return value
