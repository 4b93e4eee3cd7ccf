"""The C function that is being written, and the Python names in reach."""

import ast
import builtins
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from itertools import count
from types import FunctionType
from typing import TYPE_CHECKING, NoReturn

from monojr_widget.core.plain import Wide

from .values import WIDE, WORD, Kind, Known, Operand, Record, Value, describe, is_constant, kind_of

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
            return self.variables[name]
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
            kind = self.value(operand).kind
            self.variables[name] = self.body.declare(kind, self.body.name(name))
        variable = self.variables[name]
        if isinstance(variable, Known):
            self.refuse(f"{name} is {describe(variable)}, and cannot change.")
        self.body.write(f"{variable.code} = {self.as_kind(operand, variable.kind)};")

    def value(self, operand: Operand) -> Value:
        if isinstance(operand, Value):
            return operand
        known = operand.value
        if not is_constant(known):
            self.refuse(f"{describe(operand)} is not an integer, a tuple or a dataclass.")
        if isinstance(known, tuple):
            return self.record(type(known), [Known(part) for part in known])
        number = int(known.value if isinstance(known, Enum) else known)
        if not -(2**63) <= number < 2**64:
            self.refuse(f"{number} does not fit in 64 bits.")
        kind = WIDE if isinstance(known, Wide) else WORD
        return Value(kind, f"({kind.name}){number % 2**64}ull")

    def is_true(self, known: Known) -> bool:
        """Any other object might change, or be edited without the digest's knowing."""
        if known.value is not None:
            self.value(known)
        return bool(known.value)

    def number(self, operand: Operand) -> Value:
        value = self.value(operand)
        if value.kind not in (WORD, WIDE):
            self.refuse(f"An integer is needed here, and not {describe(value)}.")
        return value

    def as_kind(self, operand: Operand, kind: Kind) -> str:
        value = self.value(operand)
        if value.kind != kind and (value.kind, kind) != (WORD, WIDE):
            self.refuse(f"This is {describe(value)}, where there was {describe(kind)} before.")
        return value.code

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
