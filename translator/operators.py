"""Arithmetic and comparison. Python itself works out whatever has only constants in it."""

import ast
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

from monojr_widget.core.plain import Wide

from . import expressions
from .scope import Scope
from .values import WIDE, WORD, Known, Operand, Record, Value, is_constant


class Operation(NamedTuple):
    python: Callable[..., Any]
    word: str | None  # in C; None if it needs constants
    wide: str | None = None


def _infix(python: Callable[..., Any], sign: str, wide_too: bool = False) -> Operation:
    return Operation(python, f"{{}} {sign} {{}}", f"{{}} {sign} {{}}" if wide_too else None)


_OPERATIONS: dict[type, Operation] = {
    ast.Not: Operation(operator.not_, "!{}", "!{}"),
    ast.USub: Operation(operator.neg, "-{}", "-{}"),
    ast.Invert: Operation(operator.invert, "~{}", "~{}"),
    ast.Add: _infix(operator.add, "+"),
    ast.Sub: _infix(operator.sub, "-", wide_too=True),
    ast.Mult: _infix(operator.mul, "*"),
    ast.FloorDiv: Operation(operator.floordiv, "floor_divide({}, {})"),
    ast.Mod: Operation(operator.mod, "modulo({}, {})"),
    ast.Pow: Operation(operator.pow, None),
    ast.LShift: _infix(operator.lshift, "<<", wide_too=True),
    ast.RShift: _infix(operator.rshift, ">>", wide_too=True),
    ast.BitAnd: _infix(operator.and_, "&", wide_too=True),
    ast.BitOr: _infix(operator.or_, "|", wide_too=True),
    ast.BitXor: _infix(operator.xor, "^", wide_too=True),
    ast.Eq: _infix(operator.eq, "==", wide_too=True),
    ast.NotEq: _infix(operator.ne, "!=", wide_too=True),
    ast.Lt: _infix(operator.lt, "<"),
    ast.LtE: _infix(operator.le, "<="),
    ast.Gt: _infix(operator.gt, ">"),
    ast.GtE: _infix(operator.ge, ">="),
}


def unary(scope: Scope, sign: ast.unaryop, operand: Operand) -> Operand:
    if isinstance(sign, ast.Not) and isinstance(operand, Known):
        return Known(not scope.is_true(operand))
    return _apply(scope, sign, [operand])


def binary(scope: Scope, left: Operand, sign: ast.operator, right: Operand) -> Operand:
    if isinstance(sign, ast.LShift | ast.RShift):
        bits, places = f"8 * (word)sizeof({scope.number(left).code})", scope.as_kind(right, WORD)
        scope.check(f"0 <= {places} && {places} < {bits}", ValueError("a shift is too long"))
    return _apply(scope, sign, [left, right])


def compare(scope: Scope, left: Operand, sign: ast.cmpop, right: Operand) -> Operand:
    match sign, right:
        case ast.Is() | ast.IsNot(), Known(None):
            is_none = isinstance(left, Known) and left.value is None
            return Known(is_none == isinstance(sign, ast.Is))
        case ast.In(), _:
            return _is_among(scope, left, scope.value(right))
        case ast.NotIn(), _:
            return unary(scope, ast.Not(), _is_among(scope, left, scope.value(right)))
    return _apply(scope, sign, [left, right])


def _is_among(scope: Scope, sought: Operand, among: Value) -> Operand:
    if not isinstance(among.kind, Record):
        scope.refuse("`in` looks only in a tuple.")
    found: Operand = Known(False)
    for place in range(len(among.kind.parts)):
        same = _apply(scope, ast.Eq(), [sought, expressions.item(scope, among, Known(place))])
        found = _apply(scope, ast.BitOr(), [found, same])
    return found


def _apply(scope: Scope, sign: ast.AST, operands: list[Operand]) -> Operand:
    if type(sign) not in _OPERATIONS:
        scope.refuse(f"The operator {type(sign).__name__} cannot be translated.")
    operation = _OPERATIONS[type(sign)]
    constants = [e.value for e in operands if isinstance(e, Known) and is_constant(e.value)]
    if len(constants) == len(operands) and not any(isinstance(n, Wide) for n in constants):
        return Known(operation.python(*constants))
    numbers = [scope.number(operand) for operand in operands]
    wide = any(number.kind == WIDE for number in numbers)
    pattern = operation.wide if wide else operation.word
    if pattern is None:
        what = "wide integers" if wide else "variables"
        scope.refuse(f"The operator {type(sign).__name__} does not work on {what}.")
    kind = WIDE if wide and not isinstance(sign, ast.cmpop | ast.Not) else WORD
    return scope.body.keep(kind, pattern.format(*(number.code for number in numbers)))
