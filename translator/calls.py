"""Calls: to plain functions, to make a named tuple, and to the few built-ins that are known."""

import ast
import inspect
from collections.abc import Callable
from functools import reduce
from types import FunctionType
from typing import Any

from monojr_widget.core.plain import overwrite, wrapped

from . import expressions, loops, operators
from .scope import Scope
from .values import WORD, Data, Known, Number, Operand, Record, Value, describe, is_constant

_BIT_METHODS = ("bit_count", "bit_length")


def call(scope: Scope, node: ast.Call) -> Operand:
    callee, arguments = callee_of(scope, node.func)
    match node.args:
        case [ast.GeneratorExp() as generator] if callee in (any, all, sum, min, max):
            return _reduced(scope, callee, generator, _default(scope, callee, node))
        case [argument] if callee is wrapped and not node.keywords:
            return operators.wrapping(scope, argument)
    arguments += [expressions.evaluate(scope, argument) for argument in node.args]
    if isinstance(callee, type) and "_fields" in vars(callee):
        scope.body.program.note(callee, "__new__", "__defaults__")
        return scope.record(callee, list(bind(scope, callee, arguments, node).values()))
    if inspect.isgeneratorfunction(callee):
        scope.refuse(f"{callee.__name__} is a generator, so it can only be looped over.")
    if isinstance(callee, FunctionType) and callee is not overwrite:
        return _call_function(scope, callee, bind(scope, callee, arguments, node))
    return (None if node.keywords else _built_in(scope, callee, arguments)) or scope.unknown(node)


def callee_of(scope: Scope, node: ast.expr) -> tuple[Any, list[Operand]]:
    """With its first argument, if it is a method."""
    if not isinstance(node, ast.Attribute):
        callee = expressions.evaluate(scope, node)
    else:
        owner = expressions.evaluate(scope, node.value)
        match owner:
            case Value(Number()) | Known(int()) if node.attr in _BIT_METHODS:
                return getattr(int, node.attr), [owner]
            case Value(Data(of) | Record(of)) if inspect.isfunction(vars(of).get(node.attr)):
                return scope.body.program.note(of, node.attr), [owner]
        callee = expressions.attribute(scope, owner, node.attr)
    if not isinstance(callee, Known):
        scope.refuse(f"This is {describe(callee)}, which cannot be called.")
    return callee.value, []


def bind(
    scope: Scope, callee: Callable[..., Any], arguments: list[Operand], node: ast.Call
) -> dict[str, Operand]:
    """By parameter, in order. Each constant becomes a value, so one translation serves them all."""
    signature = inspect.signature(callee)
    try:
        given = signature.bind(*arguments, **_keywords(scope, node)).arguments
    except TypeError as error:
        scope.refuse(f"{callee.__name__}: {error}.")
    bound: dict[str, Operand] = {}
    for name, parameter in signature.parameters.items():
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            scope.refuse(f"{callee.__name__} takes any number of arguments.")
        operand = given.get(name) or Known(parameter.default)
        constant = isinstance(operand, Known) and is_constant(operand.value)
        bound[name] = scope.value(operand) if constant else operand
    return bound


def _keywords(scope: Scope, node: ast.Call) -> dict[str, Operand]:
    return {
        keyword.arg or scope.unknown(node): expressions.evaluate(scope, keyword.value)
        for keyword in node.keywords
    }


def _call_function(scope: Scope, function: FunctionType, bound: dict[str, Operand]) -> Operand:
    name, result = scope.body.program.function(function, bound, scope)
    code = f"{name}({', '.join(each.code for each in bound.values() if isinstance(each, Value))})"
    if isinstance(result, Known):
        scope.body.write(f"{code};")
        return result
    return scope.body.keep(result, code)


def _built_in(scope: Scope, callee: Any, arguments: list[Operand]) -> Operand | None:
    body = scope.body
    match arguments:
        case [Value(Data(of), target), Value(Data() as source, code)] if callee is overwrite:
            body.write(f"*{target} = *{scope.as_kind(Value(source, code), Data(of))};")
            return Known(None)
        case [Value(Data(of) | Record(of)), Known(type() as wanted)] if callee is isinstance:
            return Known(issubclass(of, wanted))
        case [Known(tuple() as parts) | Value(Record(parts=parts))] if callee is len:
            return Known(len(parts))
        case [number] if callee is bool:
            return body.keep(WORD, f"{scope.number(number).code} != 0")
        case [number] if callee is abs:
            code = scope.as_kind(number, WORD)
            scope.check(f"FITS(sub, 0, {code})", OverflowError("abs does not fit in 64 bits"))
            return body.keep(WORD, f"word_abs({code})")
        case [number] if callee in (int.bit_count, int.bit_length):
            kind, code = scope.number(number)
            return body.keep(WORD, f"{body.program.c_type(kind)}_{callee.__name__}({code})")
        case [_, _, *_] if callee in (min, max):
            codes = (scope.as_kind(argument, WORD) for argument in arguments)
            return body.keep(WORD, reduce(f"word_{callee.__name__}({{}}, {{}})".format, codes))
    return None


def _default(scope: Scope, callee: Any, node: ast.Call) -> Operand | None:
    match node.keywords:
        case []:
            return None
        case [ast.keyword("default", value)] if callee in (min, max):
            default = expressions.evaluate(scope, value)
            # Python works it out after the generator's first iterable, which might change a field.
            if not (isinstance(default, Known) or isinstance(value, ast.Name)):
                scope.refuse("A default must be a constant or a variable.")
            return default
    scope.unknown(node)


def _reduced(
    scope: Scope, callee: Any, generator: ast.GeneratorExp, default: Operand | None
) -> Value:
    """`any`, `all`, `sum`, `min` or `max` of a generator expression."""
    body, extreme = scope.body, callee in (min, max)
    start = default or Known(callee is all)
    result, seen = body.keep(WORD, scope.as_kind(start, WORD)).code, body.keep(WORD, "0").code
    done = body.name("done")

    def take(operand: Operand) -> None:
        if callee in (any, all):
            truth = scope.number(operand).code
            settles = truth if callee is any else f"!{truth}"
            body.write(f"if ({settles}) {{ {result} = !{result}; goto {done}; }}")
        elif extreme:
            number = scope.as_kind(operand, WORD)
            body.write(
                f"{result} = {seen} ? word_{callee.__name__}({result}, {number}) : {number};"
            )
            body.write(f"{seen} = 1;")
        else:
            total = operators.apply(scope, ast.Add(), Value(WORD, result), operand)
            body.write(f"{result} = {scope.as_kind(total, WORD)};")

    loops.each_of(scope, generator, take)
    body.write(f"{done}:;")
    if extreme and not default:
        scope.check(seen, ValueError(f"{callee.__name__} of nothing"))
    return Value(WORD, result)
