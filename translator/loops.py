"""What can be looped over: a range, a tuple, the start of a list, and a generator."""

import ast
import inspect
from collections.abc import Callable
from dataclasses import replace
from types import FunctionType

from . import calls, expressions, statements
from .scope import Scope
from .values import WORD, Items, Known, Number, Operand, Record, Value, describe

Visit = Callable[[Operand], None]  # writes what is done with one item


def each_of(scope: Scope, iterable: ast.expr, visit: Visit) -> None:
    match iterable:
        case ast.GeneratorExp(element, clauses):
            _check_names(scope, clauses)
            inner = replace(scope, variables=dict(scope.variables))
            return _clauses(inner, clauses, lambda: visit(expressions.evaluate(inner, element)))
        case ast.Subscript(listed, ast.Slice(None, ast.expr() as end, None)):
            items, stop = expressions.evaluate(scope, listed), expressions.evaluate(scope, end)
            return _slice(scope, scope.body.keep(*scope.value(items)), stop, visit)
        case ast.Call(function, given, keywords) if _is_generator_or_range(scope, function):
            callee, arguments = calls.callee_of(scope, function)
            arguments += [expressions.evaluate(scope, argument) for argument in given]
            if callee is range:
                if keywords or not 1 <= len(arguments) <= 3:
                    scope.unknown(iterable)
                return _count(scope, arguments, visit)
            return _generate(scope, callee, calls.bind(scope, callee, arguments, iterable), visit)
    parts = scope.body.keep(*scope.value(expressions.evaluate(scope, iterable)))
    if not isinstance(parts.kind, Record):
        fix = "A list has no length of its own: loop over its start, as in items[:count]."
        scope.refuse(f"This is {describe(parts)}, which cannot be looped over. {fix}")
    length = Known(len(parts.kind.parts))
    return _count(scope, [length], lambda n: visit(expressions.item(scope, parts, n)))


def _is_generator_or_range(scope: Scope, function: ast.expr) -> bool:
    match function:
        case ast.Name(name):
            callee = scope.look_up(name)
        case ast.Attribute(ast.Name(owner), name) if isinstance(
            held := scope.look_up(owner), Known
        ):
            callee = expressions.attribute(scope, held, name)
        case _:
            return False
    return isinstance(callee, Known) and (
        callee.value is range or inspect.isgeneratorfunction(callee.value)
    )


def _count(scope: Scope, arguments: list[Operand], visit: Visit) -> None:
    """`arguments` are those of `range`."""
    if len(arguments) == 1:
        arguments = [Known(0), *arguments]
    start, stop, step = [*arguments, Known(1)][:3]
    if not isinstance(step, Known) or not step.value:
        scope.refuse("A range's step must be a constant, and not 0.")
    body = scope.body
    n, end, by = (body.keep(WORD, scope.as_kind(each, WORD)).code for each in (start, stop, step))
    with body.block(f"for (; {n} {'<' if step.value > 0 else '>'} {end}; {n} += {by})"):
        scope.check(f"FITS(add, {n}, {by})", OverflowError("a range steps past 64 bits"))
        visit(Value(WORD, n))


def _slice(scope: Scope, items: Value, stop: Operand, visit: Visit) -> None:
    """Python loops over a copy, and C over the list itself. Dataclasses are shared by both."""
    body, copy = scope.body, None
    scope.check(f"{scope.as_kind(stop, WORD)} >= 0", IndexError("a slice counts from the end"))
    match items.kind:
        case Items(Number() | Record(), room) if body.program.checked:
            copy = body.name("copy")
            body.write(f"typeof(*{items.code}) {copy}[{room}];")
            body.write(f"__builtin_memcpy({copy}, {items.code}, sizeof {copy});")

    def visit_item(place: Operand) -> None:
        item, n = expressions.item(scope, items, place), scope.value(place).code
        if copy:
            same = f"!__builtin_memcmp({copy} + {n}, {items.code} + {n}, sizeof *{copy})"
            scope.check(same, RuntimeError("a list has changed ahead of a loop over its slice"))
        visit(item)

    _count(scope, [stop], visit_item)


def _check_names(scope: Scope, clauses: list[ast.comprehension]) -> None:
    """Python's clauses share their variables, but here each makes its own."""
    used: set[str] = set()
    for clause in clauses:
        if clause is not clauses[0]:
            used |= _names_in(clause.iter)
        if twice := used & _names_in(clause.target):
            scope.refuse(f"{min(twice)} is already used in this generator expression.")
        used |= _names_in(clause.target, *clause.ifs)


def _names_in(*nodes: ast.expr) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def _clauses(scope: Scope, clauses: list[ast.comprehension], innermost: Callable[[], None]) -> None:
    """The `for` and `if` parts of a generator expression, whose variables are its own."""
    if not clauses:
        return innermost()
    clause = clauses[0]

    def visit(operand: Operand) -> None:
        for node in ast.walk(clause.target):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                scope.variables.pop(node.id, None)
        statements.assign(scope, clause.target, operand)
        skip = scope.body.name("skip")
        for test in clause.ifs:
            code = scope.number(expressions.evaluate(scope, test)).code
            scope.body.write(f"if (!{code}) goto {skip};")
        _clauses(scope, clauses[1:], innermost)
        scope.body.write(f"{skip}:;")

    return each_of(scope, clause.iter, visit)


def _generate(
    caller: Scope, generator: FunctionType, arguments: dict[str, Operand], visit: Visit
) -> None:
    """Its body is written out here, with the loop's body in place of each `yield`."""
    body, start = caller.body, len(caller.body.lines)
    scope = Scope(body, generator, on_return=body.name("end"), on_yield=visit)
    for name, argument in arguments.items():
        if isinstance(argument, Known):
            scope.variables[name] = argument
        else:
            scope.set(name, argument)
    with body.program.entering(generator, caller) as source:
        statements.write_all(scope, source)
    body.write(f"{scope.on_return}:;")
    with body.back_at(start):  # in case it has run before
        for variable in scope.variables.values():
            if isinstance(variable, Value) and variable.code in body.locals:
                body.write(f"{variable.code}_is_set = 0;")
