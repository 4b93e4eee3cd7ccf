"""Names, fields, items, and the expressions that choose what to work out."""

import ast
from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from types import ModuleType

from monojr_widget.core.plain import parts_of

from . import calls, operators
from .scope import Scope
from .values import WORD, Data, Items, Known, Operand, Record, Value, describe, joined, kind_of

# A build with checks must be given lists that are padded with this, to know where they end.
PADDING = 0x5A17_ED0F_F0E4_D123

Later = Callable[[], Operand]  # it writes its steps only when it is called


def evaluate(scope: Scope, node: ast.expr) -> Operand:
    scope.line = node.lineno
    match node:
        case ast.Constant(int() | None as value):
            return Known(value)
        case ast.Name(name):
            return scope.look_up(name)
        case ast.Tuple(parts):
            return scope.record(tuple, [evaluate(scope, part) for part in parts])
        case ast.Attribute(owner, name):
            return attribute(scope, evaluate(scope, owner), name)
        case ast.Subscript(items, index):
            return item(scope, evaluate(scope, items), evaluate(scope, index))
        case ast.UnaryOp(operator, operand):
            return operators.apply(scope, operator, evaluate(scope, operand))
        case ast.BinOp(left, operator, right):
            return operators.apply(scope, operator, evaluate(scope, left), evaluate(scope, right))
        case ast.BoolOp(operator, parts):
            laters = [partial(evaluate, scope, part) for part in parts]
            return _short_circuit(scope, isinstance(operator, ast.And), laters)
        case ast.Compare():
            return _chain(scope, node)
        case ast.IfExp(test, yes, no):
            branches = (partial(evaluate, scope, branch) for branch in (yes, no))
            return _choose(scope, evaluate(scope, test), *branches)
        case ast.Call():
            return calls.call(scope, node)
    scope.unknown(node)


def attribute(scope: Scope, owner: Operand, name: str) -> Operand:
    match owner:
        case Known(ModuleType() as module) if hasattr(module, name):
            scope.body.program.names[module.__name__, name] = getattr(module, name)
            return Known(getattr(module, name))
        case Known(type() as of) if hasattr(of, name):
            return Known(scope.body.program.note(of, name))
        case Known(Enum(value=value)) if name == "value":
            return Known(value)
        case Known(value) if name in getattr(value, "_fields", ()):
            return Known(getattr(value, name))
        case Value(Record(of)) if name in getattr(of, "_fields", ()):
            return item(scope, owner, Known(list(parts_of(of)).index(name)))
    return read(scope, field_of(scope, owner, name))


def item(scope: Scope, items: Operand, index: Operand) -> Operand:
    value = scope.value(items)
    if not isinstance(value.kind, Record):
        return read(scope, item_of(scope, value, index))
    parts = value.kind.parts
    if isinstance(index, Known) and index.value in range(len(parts)):
        return scope.body.keep(parts[index.value], f"{value.code}._{index.value:d}")
    if len(set(parts)) != 1 or isinstance(parts[0], Data | Items):
        scope.refuse("Only a tuple of like values can be indexed by a variable, or looped over.")
    kind, name = Items(parts[0], len(parts)), scope.body.name()
    listed = ", ".join(f"{{{value.code}._{n}}}" for n in range(len(parts)))
    scope.body.write(f"{scope.body.program.c_type(kind).removesuffix('*')}{name}[] = {{{listed}}};")
    return read(scope, item_of(scope, Value(kind, name), index))


def field_of(scope: Scope, owner: Operand, name: str) -> Value:
    """A place, which can be read or written."""
    match owner:
        case Value(Data(of), code) if name in parts_of(of):
            return Value(kind_of(parts_of(of)[name]), f"{code}->{name}_")
    scope.refuse(f"{name} is not a field of a dataclass: this is {describe(owner)}.")


def item_of(scope: Scope, items: Operand, index: Operand) -> Value:
    """A place too."""
    if not (isinstance(items, Value) and isinstance(items.kind, Items)):
        scope.refuse(f"A list is needed here, and not {describe(items)}.")
    number, room = scope.as_kind(index, WORD), items.kind.room
    if isinstance(index, Known) and index.value not in range(room):
        scope.refuse(f"An index runs from 0 to {room - 1}, and is never counted from the end.")
    scope.check(f"0 <= {number} && {number} < {room}", IndexError(f"outside a list of {room}"))
    place = f"{items.code}[(unsigned){number}]"
    scope.check(f"*(word *)&{place} != {PADDING}", IndexError("past the end of a list"))
    return Value(items.kind.item, f"{place}.item_")


def read(scope: Scope, place: Value) -> Value:
    """A dataclass lies inside whatever holds it."""
    code = f"&{place.code}" if isinstance(place.kind, Data) else place.code
    return scope.body.keep(place.kind, code)


def _short_circuit(scope: Scope, all_needed: bool, parts: Sequence[Later]) -> Operand:
    """As in Python, the result is the last part that was worked out."""
    first = parts[0]()
    if len(parts) == 1:
        return first
    rest = partial(_short_circuit, scope, all_needed, parts[1:])
    branches = (rest, lambda: first) if all_needed else (lambda: first, rest)
    return _choose(scope, first, *branches)


def _chain(scope: Scope, node: ast.Compare) -> Operand:
    operands = [evaluate(scope, node.left)]

    def link(operator: ast.cmpop, right: ast.expr) -> Operand:
        operands.append(evaluate(scope, right))
        return operators.compare(scope, operands[-2], operator, operands[-1])

    links = [partial(link, *pair) for pair in zip(node.ops, node.comparators, strict=True)]
    return _short_circuit(scope, True, links)


def _choose(scope: Scope, test: Operand, yes: Later, no: Later) -> Operand:
    if isinstance(test, Known):
        return yes() if scope.is_true(test) else no()
    body, ends = scope.body, []
    for opening, branch in ((f"if ({scope.number(test).code})", yes), ("else", no)):
        with body.block(opening):
            ends.append((scope.value(branch()), len(body.lines)))
    result = body.declare(joined(*(value.kind for value, _ in ends)), body.name())
    for value, line in reversed(ends):
        with body.back_at(line):
            body.write(f"{result.code} = {scope.as_kind(value, result.kind)};")
    return result
