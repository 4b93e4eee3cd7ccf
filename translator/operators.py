"""Arithmetic and comparison. Python itself works out whatever has only constants in it."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from monojr_widget.core.plain import Wide, wrapped

from . import expressions
from .scope import Scope
from .values import MASK, WIDE, WORD, Kind, Known, Operand, Record, Value, is_constant, joined

_TOO_LARGE = OverflowError, "a result does not fit in its bits"
_DIVIDES = {"{1}": (ZeroDivisionError, "division by zero"), "CAN_DIVIDE({0}, {1})": _TOO_LARGE}
_SHIFTS = {"0 <= {1} && {1} < 8 * (word)sizeof({0})": (ValueError, "a shift is out of range")}


class Operation(NamedTuple):
    python: Callable[..., Any]
    code: str | None  # None if it needs constants
    wide: Kind | None = None  # what it makes of wide integers, if it takes them
    needs: Mapping[str, tuple[type[Exception], str]] = {}  # for C to give Python's answer


_OPERATIONS: dict[type, Operation] = {
    ast.Not: Operation(operator.not_, "!{0}", WORD),
    ast.USub: Operation(operator.neg, "-{0}", MASK, {"FITS(sub, 0, {0})": _TOO_LARGE}),
    ast.Invert: Operation(operator.invert, "~{0}", MASK),
    ast.Add: Operation(operator.add, "{0} + {1}", None, {"FITS(add, {0}, {1})": _TOO_LARGE}),
    ast.Sub: Operation(operator.sub, "{0} - {1}", MASK, {"FITS(sub, {0}, {1})": _TOO_LARGE}),
    ast.Mult: Operation(operator.mul, "{0} * {1}", None, {"FITS(mul, {0}, {1})": _TOO_LARGE}),
    ast.FloorDiv: Operation(operator.floordiv, "floor_divide({0}, {1})", None, _DIVIDES),
    ast.Mod: Operation(operator.mod, "modulo({0}, {1})", None, _DIVIDES),
    ast.Pow: Operation(operator.pow, None),
    ast.LShift: Operation(
        operator.lshift, "{0} << {1}", WIDE, _SHIFTS | {"{0} << {1} >> {1} == {0}": _TOO_LARGE}
    ),
    ast.RShift: Operation(operator.rshift, "{0} >> {1}", WIDE, _SHIFTS),
    ast.BitAnd: Operation(operator.and_, "{0} & {1}", WIDE),
    ast.BitOr: Operation(operator.or_, "{0} | {1}", WIDE),
    ast.BitXor: Operation(operator.xor, "{0} ^ {1}", WIDE),
    ast.Eq: Operation(operator.eq, "{0} == {1}", WORD),
    ast.NotEq: Operation(operator.ne, "{0} != {1}", WORD),
    ast.Lt: Operation(operator.lt, "{0} < {1}"),
    ast.LtE: Operation(operator.le, "{0} <= {1}"),
    ast.Gt: Operation(operator.gt, "{0} > {1}"),
    ast.GtE: Operation(operator.ge, "{0} >= {1}"),
}


def apply(scope: Scope, sign: ast.AST, *operands: Operand) -> Operand:
    name, operation = type(sign).__name__, _OPERATIONS.get(type(sign))
    if not operation:
        scope.refuse(f"The operator {name} cannot be translated.")
    if isinstance(sign, ast.Not) and isinstance(operands[0], Known):
        return Known(not scope.is_true(operands[0]))
    known_values = [each.value for each in operands if isinstance(each, Known)]
    constants = [each for each in known_values if is_constant(each) and type(each) is not Wide]
    if len(constants) == len(operands):
        try:
            return Known(operation.python(*constants))
        except (ArithmeticError, TypeError, ValueError) as error:
            scope.refuse(f"Python cannot work this out: {error}.")
    codes, wide = _codes(scope, sign, operands)
    kind = operation.wide if wide else WORD
    if not (operation.code and kind):
        what = "wide integers" if wide else "variables"
        scope.refuse(f"The operator {name} does not work on {what}.")
    if kind != MASK:
        for condition, (fault, message) in operation.needs.items():
            scope.check(condition.format(*codes), fault(message))
    return scope.body.keep(kind, operation.code.format(*codes))


def compare(scope: Scope, left: Operand, sign: ast.cmpop, right: Operand) -> Operand:
    match sign, right:
        case ast.Is() | ast.IsNot(), Known(None):
            is_none = isinstance(left, Known) and left.value is None
            return Known(is_none == isinstance(sign, ast.Is))
        case ast.In(), _:
            return _is_among(scope, left, scope.value(right))
        case ast.NotIn(), _:
            return apply(scope, ast.Not(), _is_among(scope, left, scope.value(right)))
    return apply(scope, sign, left, right)


def wrapping(scope: Scope, node: ast.expr) -> Value:
    """The argument of `wrapped`. Its low bits depend only on those of its terms and factors."""
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() as sign, right):
            codes = wrapping(scope, left).code, wrapping(scope, right).code
            return scope.body.keep(WORD, str(_OPERATIONS[type(sign)].code).format(*codes))
    operand = expressions.evaluate(scope, node)
    if isinstance(operand, Known) and type(operand.value) is int:
        operand = Known(wrapped(operand.value))
    return Value(WORD, scope.as_kind(operand, WORD))


def _is_among(scope: Scope, sought: Operand, among: Value) -> Operand:
    if not isinstance(among.kind, Record):
        scope.refuse("`in` looks only in a tuple.")
    found: Operand = Known(False)
    for place in range(len(among.kind.parts)):
        same = apply(scope, ast.Eq(), sought, expressions.item(scope, among, Known(place)))
        found = apply(scope, ast.BitOr(), found, same)
    return found


def _codes(scope: Scope, sign: ast.AST, operands: tuple[Operand, ...]) -> tuple[list[str], bool]:
    """The operands in C, and whether they are wide."""
    values = [scope.value(each) for each in operands]
    kinds = [each.kind for each in values]
    match sign:
        case ast.BitAnd() if WIDE in kinds and set(kinds) <= {WORD, WIDE, MASK}:
            return [each.code for each in values], True
        case ast.LShift() | ast.RShift():
            wanted: list[Kind] = [WIDE if kinds[0] == WIDE else WORD, WORD]
        case ast.Eq() | ast.NotEq() if getattr(joined(*kinds), "enum", None):
            wanted = [joined(*kinds)] * 2
        case _:
            wanted = [WIDE if WIDE in kinds else WORD] * len(operands)
    return list(map(scope.as_kind, operands, wanted)), WIDE in wanted
