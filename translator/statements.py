"""Assignment, branching, looping and returning."""

import ast
from dataclasses import replace

from . import expressions, loops, operators
from .scope import Scope
from .values import Data, Items, Known, Operand, Record, Value, describe


def write_all(scope: Scope, nodes: list[ast.stmt]) -> None:
    for node in nodes:
        scope.line = node.lineno
        _write(scope, node)


def _write(scope: Scope, node: ast.stmt) -> None:
    body = scope.body
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()):  # such as a docstring
            pass
        case ast.Expr(ast.Yield(ast.expr() as value)) if scope.on_yield:
            scope.on_yield(expressions.evaluate(scope, value))
        case ast.Expr(ast.YieldFrom(iterable)) if scope.on_yield:
            loops.each_of(scope, iterable, scope.on_yield)
        case ast.Expr(value):
            expressions.evaluate(scope, value)
        case ast.Assign(targets, value):
            operand = expressions.evaluate(scope, value)
            kept = operand if isinstance(operand, Known) else body.keep(*operand)
            for target in targets:
                assign(scope, target, kept)
        case ast.AnnAssign(target, _, ast.expr() as value):
            assign(scope, target, expressions.evaluate(scope, value))
        case ast.AugAssign(target, sign, value):
            place = _place(scope, target)
            old = body.keep(*place)
            new = operators.apply(scope, sign, old, expressions.evaluate(scope, value))
            _store(scope, place, new)
        case ast.If(test, yes, no):
            _branch(scope, expressions.evaluate(scope, test), yes, no)
        case ast.Match():
            _match(scope, node)
        case ast.While(orelse=[]) | ast.For(orelse=[]):
            _loop(scope, node)
        case ast.Break():
            body.write(f"goto {scope.on_break};")
        case ast.Continue():
            body.write(f"goto {scope.on_continue};")
        case ast.Return(None) if scope.on_return:
            body.write(f"goto {scope.on_return};")
        case ast.Return(value) if not scope.on_return:
            _return(scope, expressions.evaluate(scope, value) if value else Known(None))
        case ast.Assert(test, ast.Constant() | None as message):
            holds = scope.number(expressions.evaluate(scope, test))
            scope.check(holds.code, AssertionError(message.value if message else ast.unparse(test)))
        case ast.Raise(ast.Call(ast.Name("AssertionError"), [ast.Constant(message)])):
            scope.check("0", AssertionError(message))
            body.write("fail(0);")
        case _:
            scope.unknown(node)


def assign(scope: Scope, target: ast.expr, operand: Operand) -> None:
    match target:
        case ast.Name(name):
            scope.set(name, operand)
        case ast.Tuple(targets):
            value = scope.body.keep(*scope.value(operand))  # it may be made of the targets
            if not isinstance(value.kind, Record) or len(value.kind.parts) != len(targets):
                scope.refuse(f"This is {describe(value)}, and not a tuple of {len(targets)}.")
            for number, each in enumerate(targets):
                assign(scope, each, expressions.item(scope, value, Known(number)))
        case _:
            _store(scope, _place(scope, target), operand)


def _place(scope: Scope, target: ast.expr) -> Value:
    match target:
        case ast.Name(name):
            return scope.value(scope.look_up(name))
        case ast.Attribute(owner, name):
            match holder := expressions.evaluate(scope, owner):
                case Value(Data(of)) if of.__dataclass_params__.frozen:  # type: ignore[attr-defined]
                    scope.refuse(f"This is {describe(holder)}, which is frozen.")
            return expressions.field_of(scope, holder, name)
        case ast.Subscript(listed, index):
            items = expressions.evaluate(scope, listed)
            return expressions.item_of(scope, items, expressions.evaluate(scope, index))
    scope.unknown(target)


def _store(scope: Scope, place: Value, operand: Operand) -> None:
    if isinstance(place.kind, Data | Items):
        scope.refuse(f"This holds {describe(place)}, which can be changed but not replaced.")
    scope.body.write(f"{place.code} = {scope.as_kind(operand, place.kind)};")


def _branch(scope: Scope, test: Operand, yes: list[ast.stmt], no: list[ast.stmt]) -> None:
    """A branch that cannot be taken is not translated. So with no log, nothing is logged."""
    if isinstance(test, Known):
        write_all(scope, yes if scope.is_true(test) else no)
        return
    with scope.body.block(f"if ({scope.number(test).code})"):
        write_all(scope, yes)
    if no:
        with scope.body.block("else"):
            write_all(scope, no)


def _match(scope: Scope, node: ast.Match) -> None:
    body = scope.body
    subject, end = body.keep(*scope.value(expressions.evaluate(scope, node.subject))), body.name()
    for case in node.cases:
        with body.block(f"if ({_fits(scope, subject, case.pattern)})"):
            guard = expressions.evaluate(scope, case.guard) if case.guard else Known(True)
            with body.block(f"if ({scope.number(guard).code})"):
                write_all(scope, case.body)
                body.write(f"goto {end};")
    body.write(f"{end}:;")


def _fits(scope: Scope, subject: Value, pattern: ast.pattern) -> str:
    scope.line = pattern.lineno
    match pattern:
        case ast.MatchValue(value):
            same = operators.apply(scope, ast.Eq(), subject, expressions.evaluate(scope, value))
            return scope.value(same).code
        case ast.MatchOr(patterns):
            return " || ".join(_fits(scope, subject, each) for each in patterns)
        case ast.MatchAs(None, None):
            return "1"
    scope.unknown(pattern)


def _loop(scope: Scope, node: ast.While | ast.For) -> None:
    body, end = scope.body, scope.body.name("end")

    def once(item: Operand | None = None) -> None:
        inner = replace(scope, on_break=end, on_continue=body.name("next"))
        if isinstance(node, ast.For) and item:
            assign(inner, node.target, item)
        write_all(inner, node.body)
        body.write(f"{inner.on_continue}:;")

    if isinstance(node, ast.For):
        loops.each_of(scope, node.iter, once)
    else:
        with body.block("for (;;)"):
            test = scope.number(expressions.evaluate(scope, node.test))
            body.write(f"if (!{test.code}) break;")
            once()
    body.write(f"{end}:;")


def _return(scope: Scope, operand: Operand) -> None:
    """A function gives the kind of value that its first `return` does."""
    body, nothing = scope.body, isinstance(operand, Known) and operand.value is None
    body.result = body.result or (Known(None) if nothing else scope.value(operand).kind)
    if isinstance(body.result, Known) != nothing:
        scope.refuse("This function returns a value in one place, and None in another.")
    code = "" if isinstance(body.result, Known) else scope.as_kind(operand, body.result)
    body.write(f"return {code};")
