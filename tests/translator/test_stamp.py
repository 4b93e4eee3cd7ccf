"""A module's digest changes with each edit that changes its code, and with no other."""

import sys
from importlib import import_module
from itertools import count

import pytest

from monojr_widget.simulation import modules
from translator.program import Program
from translator.scope import Untranslatable
from translator.stamp import names_in

FILES = {
    "toy_limits": """
from enum import IntEnum
LIMITS = {"fine": 50, "rent": 7}
FINE, ROOM, BONUS, UNUSED = LIMITS["fine"], 4, 2, 0
PRIMES = (2, 3)
class Colour(IntEnum):
    RED = 1
    BLUE = 2
def check(number):
    raise ValueError("That is too many.")
""",
    "toy_other": "TAX = 1\n",
    "toy_another": "TAX = 2\n",
    "toy_rules": '''
"""Some rules."""
from dataclasses import dataclass
from typing import Annotated, NamedTuple
import toy_other as taxes
from monojr_widget.core.plain import Room, Wide
from toy_limits import BONUS, FINE, PRIMES, ROOM, Colour
ONE, STEP = Wide(1), 5

class Point(NamedTuple):
    x: int
    y: int = 9

    def length(self):
        return self.x + self.y

@dataclass
class Data:
    cash: int  # in hand
    debt: int
    owners: Annotated[list[int], Room(ROOM)]

def raised(number, by=STEP, *, bonus=BONUS):
    return number + by + bonus

def lowered(number):
    return number - 1

def describe(data):
    return f"{data.cash} in hand"

def entry(
    book, data
):
    """Don't be # fooled by "this"."""
    assert data.cash, "It's # all gone"; data.cash += 3  # a "reason
    data.debt = FINE + taxes.TAX + Colour.RED + PRIMES[1] + (ONE << 2).bit_count()

    if data.debt:
        data.cash = min(book.change(data.cash), Point(1).length())
    data.owners[0] = 1

class Book(NamedTuple):
    change: object
    title: str

BOOK = Book(raised, "Rules")
''',
}
HARMLESS = [
    ("That is too many.", "No more, please."),
    ('"""Some rules."""', '"""Other\nrules."""'),
    ("Don't be # fooled", "Do not\n\nbe 'fooled'"),
    ("def length(self):", 'def length(self):\n        """A docstring."""'),
    ("It's # all gone", r"\"Gone\""),
    ('# a "reason', "\n\n# another's"),
    ("# in hand", ""),
    ("{data.cash} in hand", "{data.debt} owed"),
    ("number - 1", "number - 2"),
    ('"rent": 7', '"rent": 8'),
    ("BLUE = 2", "BLUE = 3"),
    ('"Rules"', '"Laws"'),
    ("ONE, STEP =", "import os\nONE, STEP ="),
]
CHANGES = [
    ("data.cash += 3", "data.cash += 4"),
    ("    data.owners[0] = 1", "        data.owners[0] = 1"),
    ("owners[0] = 1", "owners[0] = 1\n\n# more\n    data.debt = 0"),
    ("self.x + self.y", "self.x - self.y"),
    ('"fine": 50', '"fine": 51'),
    ('LIMITS["fine"]', 'LIMITS["rent"]'),
    ("RED = 1", "RED = 5"),
    ("(2, 3)", "(2, 5)"),
    ("Wide(1), 5", "1, 5"),
    ("Wide(1), 5", "Wide(1), 6"),
    ("4, 2, 0", "4, 3, 0"),
    ("4, 2, 0", "5, 2, 0"),
    ("y: int = 9", "y: int = 8"),
    ("    cash: int  # in hand\n    debt: int", "    debt: int\n    cash: int"),
    ("TAX = 1", "TAX = 3"),
    ("toy_other as", "toy_another as"),
    ("Book(raised", "Book(lowered"),
    ("ONE, STEP =", "min = max\nONE, STEP ="),
    ("class Book", "def raised(number):\n    return 0\n\nclass Book"),
]


@pytest.fixture
def translated(tmp_path, monkeypatch):
    """Gives the rules, once one edit is made, and their program."""
    folders = count()

    def translate(old="", new=""):
        assert any(old in text for text in FILES.values())
        (folder := tmp_path / str(next(folders))).mkdir()
        monkeypatch.syspath_prepend(folder)
        for name, text in FILES.items():
            (path := folder / f"{name}.py").write_text(text.replace(old, new))
            monkeypatch.setitem(modules.SOURCES, path, path.read_text())
            sys.modules.pop(name, None)
        rules = import_module("toy_rules")
        return rules, Program(rules.entry, {"book": rules.BOOK, "data": rules.Data})

    return translate


@pytest.mark.parametrize("edit", HARMLESS + CHANGES, ids=lambda edit: edit[1][:20])
def test_the_digest_changes_just_when_the_code_does(edit, translated):
    rules, program = translated()
    names = names_in(program)
    before = modules.digest((rules.BOOK,), names)
    rules, edited = translated(*edit)
    assert (edited.source != program.source) == (edit in CHANGES)
    assert (modules.digest((rules.BOOK,), names) != before) == (edit in CHANGES)


def test_a_function_that_the_digest_could_not_find_is_refused(translated):
    maker = "def make():\n    def inner(n):\n        return n\n    return inner\nBOOK = Book(make()"
    _, program = translated("BOOK = Book(raised", maker)
    with pytest.raises(Untranslatable, match="inner is compiled, so it must be found by that name"):
        names_in(program)
