"""Python that cannot be translated is refused, with its file, its line and the reason."""

import re
from dataclasses import dataclass
from enum import Enum, IntFlag
from functools import wraps
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from tests.translator.running import imported
from tests.translator.test_constructs import Data, Point, noted
from translator.program import Program
from translator.scope import Untranslatable

Side, Other = Enum("Side", {"LEFT": 0}), Enum("Other", {"LEFT": 0})
Marks = IntFlag("Marks", "A B")
RATE, NAMES, SETTINGS = 0.5, [], SimpleNamespace(fine=1)
disguised = wraps(noted)(lambda data, digit, value: 0)


class Shifted(Point):
    def __new__(cls, x):
        return super().__new__(cls, x + 1)


HELPERS = """
from tests.translator.test_refusals import *
def again(n):
    return again(n)
def some(n):
    yield n
def many(*numbers):
    return 1
def maybe(n):
    if n: return 1
    return None
"""
REFUSED = {
    "data.a = 1.5": "`1.5` cannot be translated",
    "data.a = 'text'": "`'text'` cannot be translated",
    "data.a = 2**63": "does not fit in 64 bits",
    "data.a = data.b & 2**64 - 1": "does not fit in 64 bits",
    "data.a = -(2**63) - 1": "does not fit in 64 bits",
    "data.a = 1 // 0": "Python cannot work this out",
    "data.a = 1 << -1": "Python cannot work this out",
    "data.a = RATE > 0": "0.5 is not an integer",
    "if NAMES: pass": "[] is not an integer",
    "data.a = SETTINGS.fine": "fine is not a field",
    "data.a = ~Marks.A": "is not an integer",
    "data.a = Side.LEFT": "where an integer is needed",
    "while Side.LEFT: pass": "where an integer is needed",
    "data.a = data.owed == Side.LEFT": "where an integer or a Outsider is needed",
    "n = Side.LEFT if data.a else Other.LEFT": "where an integer or a Side is needed",
    "data.bits = ~data.bits": "may be negative, which only `&` can use",
    "data.a = (data.bits - 1).bit_length()": "may be negative, which only `&` can use",
    "data.a = -data.bits & 1": "may be negative, which only `&` can use",
    "data.a = data.bits < 1": "Lt does not work on wide integers",
    "if (data.a, 1): pass": "This is a tuple, where an integer is needed",
    "if data.numbers: pass": "This is a list, where an integer is needed",
    "for n in range(0, 9, 0): pass": "step must be a constant, and not 0",
    "for n in range(0, 9, step=2): pass": "`range(0, 9, step=2)` cannot be translated",
    "for n in range(0, 9, 2, 1): pass": "`range(0, 9, 2, 1)` cannot be translated",
    "for n in (data.numbers, data.numbers): pass": "Only a tuple of like values",
    "sum(n for n in range(3) for n in range(n))": "n is already used",
    "n = 1; sum(1 for m in range(3) if n for n in range(2))": "n is already used",
    "min((n for n in range(2)), default=data.a)": "A default must be a constant or a variable",
    "disguised(data, 1, 2)": "noted must be a plain def",
    "Shifted(1)": "`Shifted(1)` cannot be translated",
    "data.a = data.b / 2": "Div cannot be translated",
    "data.a = data.b ** 2": "Pow does not work on variables",
    "data.a = data.bits * 2 == 0": "Mult does not work on wide integers",
    "data.a = data.bits": "This is a wide integer, where an integer is needed",
    "n = 1; n = (1, 2)": "This is a tuple, where an integer is needed",
    "data.a = 1 if data.b else (1, 2)": "This is a tuple, where an integer is needed",
    "n = [1, 2]": "`[1, 2]` cannot be translated",
    "n = lambda: 1": "`lambda: 1` cannot be translated",
    "data.a = n; n = 1": "n is read before it is set",
    "data.nothing = 1": "nothing is not a field",
    "data.cells[0].at.x = 1": "x is not a field of a dataclass: this is a Point",
    "data.cells[0] = data.cells[1]": "can be changed but not replaced",
    "data.a = data.numbers[-1]": "never counted from the end",
    "data.a = len(data.numbers)": "`len(data.numbers)` cannot be translated",
    "data.numbers.append(1)": "append is not a field",
    "data.a = data.b in data.numbers": "`in` looks only in a tuple",
    "data.a = data.cells[0].at == data.cells[1].at": "This is a Point, where an integer is needed",
    "a, b, c = 1, 2": "not a tuple of 3",
    "for n in data.numbers: pass": "A list has no length of its own",
    "for n in (1, (2, 3)): pass": "Only a tuple of like values",
    "for n in range(0, 9, data.a): pass": "step must be a constant",
    "while data.a: pass\n    else: pass": "`while data.a:` cannot be translated",
    "if data.cells[0]: pass": "This is a Cell, where an integer is needed",
    "try: pass\n    finally: pass": "`try:` cannot be translated",
    "match data.a:\n        case n: pass": "`n` cannot be translated",
    "print(data.a)": "`print(data.a)` cannot be translated",
    "data.a = max((n for n in range(3)), key=abs)": "key=abs)` cannot be translated",
    "n = some(1)": "some is a generator, so it can only be looped over",
    "many(1, 2)": "many takes any number of arguments",
    "again(1, 2)": "too many positional arguments",
    "again(1)": "again calls itself",
    "maybe(data.a)": "returns a value in one place, and None in another",
}
LINES = {"again(1)": 4, "maybe(data.a)": 11, "match data.a:\n        case n: pass": 14}


@pytest.mark.parametrize(("line", "reason"), REFUSED.items(), ids=range(len(REFUSED)))
def test_it_is_refused_with_the_file_and_the_line(line, reason, tmp_path):
    module = imported(tmp_path / "rule.py", f"{HELPERS}def entry(data):\n    {line}\n")
    place = f"rule.py:{LINES.get(line, 13)}: "
    with pytest.raises(Untranslatable, match=f"{place}.*{re.escape(reason)}"):
        Program(module.entry, {"data": Data})


@dataclass(frozen=True)
class Fixed:
    count: int


class Holder(NamedTuple):
    fixed: Fixed


@dataclass
class WithHolder:
    holder: Holder


@dataclass
class WithFlags:
    marks: Marks


def count_one(data):
    data.count = 1


@pytest.mark.parametrize(
    ("kind", "reason"),
    [(Fixed, "is frozen"), (WithHolder, "holder is not plain"), (WithFlags, "marks is not plain")],
)
def test_a_class_that_c_would_treat_otherwise_is_refused(kind, reason):
    with pytest.raises(Untranslatable, match=rf"test_refusals.py:\d+: .*{reason}"):
        Program(count_one, {"data": kind})
