"""The C function that is being written, and the Python names in reach."""

import ast
import builtins
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from types import FunctionType
from typing import TYPE_CHECKING, NoReturn

from monojr_widget.core.plain import Wide

from .values import (
    WIDE,
    WORD,
    Kind,
    Known,
    Operand,
    Record,
    Value,
    describe,
    is_constant,
    joined,
    kind_of,
)

if TYPE_CHECKING:
    from .program import Program


class Untranslatable(Exception):
    """Names the file, the line and the reason."""


class Body:
    """Each step has a line of its own, so that C works things out in Python's order."""

    def __init__(self, program: "Program") -> None:
        self.program = program
        self.result: Kind | Known | None = None  # until the first `return`
        self.declarations: list[str] = []
        self.lines: list[str] = []
        self.calls: list[str] = []  # a function's name, for each call
        self.locals: set[str] = set()  # in a build with checks, each has a flag, NAME_is_set
        self._numbers, self._depth = count(), 1

    def name(self, stem: str = "t") -> str:
        return f"{stem}_{next(self._numbers)}"

    def write(self, line: str) -> None:
        self.lines.append("  " * self._depth + line)

    @contextmanager
    def block(self, opening: str) -> Iterator[None]:
        self.write(f"{opening} {{")
        self._depth += 1
        yield
        self._depth -= 1
        self.write("}")

    @contextmanager
    def back_at(self, line: int) -> Iterator[None]:
        """Writes at an earlier place."""
        self.lines, later = self.lines[:line], self.lines[line:]
        yield
        self.lines += later

    def declare(self, kind: Kind, name: str) -> Value:
        """At the top, since a Python variable outlives the block that first sets it."""
        self.declarations.append(f"  {self.program.c_type(kind)} {name} = {{}};")
        return Value(kind, name)

    def keep(self, kind: Kind, code: str) -> Value:
        """Work it out now, before a later step can change it."""
        name = self.name()
        self.write(f"{self.program.c_type(kind)} {name} = {code};")
        return Value(kind, name)


@dataclass
class Scope:
    """A generator is written into the function that loops over it, so several may share a body."""

    body: Body
    function: FunctionType
    variables: dict[str, Operand] = field(default_factory=dict)
    line: int = 0
    on_break: str = ""  # labels
    on_continue: str = ""
    on_return: str = ""  # only in a generator
    on_yield: Callable[[Operand], None] | None = None

    def refuse(self, reason: str) -> NoReturn:
        raise Untranslatable(f"{self.function.__code__.co_filename}:{self.line}: {reason}")

    def unknown(self, node: ast.AST) -> NoReturn:
        self.refuse(f"`{ast.unparse(node).splitlines()[0]}` cannot be translated.")

    def look_up(self, name: str) -> Operand:
        code, cells = self.function.__code__, self.function.__closure__ or ()
        if name in self.variables:
            variable = self.variables[name]
            if isinstance(variable, Value) and variable.code in self.body.locals:
                self.check(f"{variable.code}_is_set", UnboundLocalError(f"{name} is not set"))
            return variable
        if name in code.co_freevars:
            return Known(cells[code.co_freevars.index(name)].cell_contents)
        names = self.function.__globals__
        if name not in code.co_varnames + code.co_cellvars:
            self.body.program.names[names["__name__"], name] = names.get(name)
            if name in names or hasattr(builtins, name):
                return Known(names[name] if name in names else getattr(builtins, name))
        self.refuse(f"{name} is read before it is set.")

    def set(self, name: str, operand: Operand) -> None:
        """A variable has the kind of its first value."""
        if name not in self.variables:
            code = self.body.name(name)
            self.variables[name] = self.body.declare(self.value(operand).kind, code)
            if self.body.program.checked:
                self.body.locals.add(code)
                self.body.declare(WORD, f"{code}_is_set")
        variable = self.variables[name]
        if isinstance(variable, Known):
            self.refuse(f"{name} is {describe(variable)}, and cannot change.")
        self.body.write(f"{variable.code} = {self.as_kind(operand, variable.kind)};")
        if variable.code in self.body.locals:
            self.body.write(f"{variable.code}_is_set = 1;")

    def value(self, operand: Operand) -> Value:
        if isinstance(operand, Value):
            return operand
        known = operand.value
        if not is_constant(known):
            self.refuse(f"{describe(operand)} is not an integer, a tuple or a dataclass.")
        if isinstance(known, tuple):
            return self.record(type(known), [Known(part) for part in known])
        number = int(getattr(known, "value", known))
        kind: Kind = WIDE if isinstance(known, Wide) else WORD
        if not isinstance(known, int):
            kind = kind_of(type(known))
        if number not in (range(2**64) if kind == WIDE else range(-(2**63), 2**63)):
            self.refuse(f"{number} does not fit in 64 bits.")
        return Value(kind, f"({self.body.program.c_type(kind)}){number % 2**64}ull")

    def is_true(self, known: Known) -> bool:
        """Any other object might change, or be edited without the digest's knowing."""
        if known.value is not None:
            self.value(known)
        return bool(known.value)

    def number(self, operand: Operand) -> Value:
        """An integer, wide or not."""
        kind = WIDE if self.value(operand).kind == WIDE else WORD
        return Value(kind, self.as_kind(operand, kind))

    def as_kind(self, operand: Operand, kind: Kind) -> str:
        """C holds a member of a plain enum as its value, so neither may pass for the other."""
        was, code = self.value(operand)
        if (was, kind) == (WORD, WIDE):
            self.check(f"{code} >= 0", OverflowError("a wide integer is negative"))
        elif was != kind:
            enum = getattr(joined(was, kind), "enum", None) if WORD in (was, kind) else None
            if not enum or (kind == WORD and isinstance(operand, Known)):
                self.refuse(f"This is {describe(operand)}, where {describe(kind)} is needed.")
            apart = " && ".join(f"{code} != {self.value(Known(each)).code}" for each in enum)
            self.check(apart, TypeError(f"an integer and a {enum.__name__} are confused"))
        return code

    def record(self, of: type, parts: list[Operand]) -> Value:
        kinds = tuple(self.value(part).kind for part in parts)
        kind = Record(tuple, kinds) if of is tuple else kind_of(of)
        assert isinstance(kind, Record)
        codes = ", ".join(map(self.as_kind, parts, kind.parts))
        return Value(kind, f"({self.body.program.c_type(kind)}){{{codes}}}")

    def check(self, condition: str, fault: Exception) -> None:
        """Only in a build with checks."""
        program = self.body.program
        if program.checked:
            fault.add_note(f"At {self.function.__code__.co_filename}:{self.line}.")
            program.faults.append(fault)
            self.body.write(f"if (!({condition})) fail({len(program.faults)});")
