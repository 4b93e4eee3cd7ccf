"""Python that cannot be translated is refused, with its file, its line and the reason."""

import importlib.util
import re

import pytest

from tests.translator.test_constructs import Data
from translator.program import Program
from translator.scope import Untranslatable

HELPERS = """
from monojr_widget.core.plain import Wide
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
    "data.a = 2**64": "does not fit in 64 bits",
    "data.a = data.b / 2": "Div cannot be translated",
    "data.a = data.b ** 2": "Pow does not work on variables",
    "data.a = data.bits * 2 == 0": "Mult does not work on wide integers",
    "data.a = data.bits": "This is a wide integer, where there was an integer before",
    "n = 1; n = (1, 2)": "This is a tuple, where there was an integer before",
    "data.a = 1 if data.b else (1, 2)": "This may be a tuple or an integer",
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
    "data.a = data.cells[0].at == data.cells[1].at": "An integer is needed here, and not a Point",
    "a, b, c = 1, 2": "not a tuple of 3",
    "for n in data.numbers: pass": "A list has no length of its own",
    "for n in (1, (2, 3)): pass": "Only a tuple of like values",
    "for n in range(0, 9, data.a): pass": "step must be a constant",
    "while data.a: pass\n    else: pass": "`while data.a:` cannot be translated",
    "if data.cells[0]: pass": "An integer is needed here, and not a Cell",
    "try: pass\n    finally: pass": "`try:` cannot be translated",
    "match data.a:\n        case n: pass": "`n` cannot be translated",
    "print(data.a)": "`print(data.a)` cannot be translated",
    "data.a = max((n for n in range(3)), key=abs)": "max cannot be translated with key",
    "n = some(1)": "some is a generator, so it can only be looped over",
    "many(1, 2)": "many takes any number of arguments",
    "again(1, 2)": "too many positional arguments",
    "again(1)": "again calls itself",
    "maybe(data.a)": "returns a value in one place, and None in another",
}
LINES = {"again(1)": 4, "maybe(data.a)": 11, "match data.a:\n        case n: pass": 14}


@pytest.mark.parametrize(("line", "reason"), REFUSED.items(), ids=range(len(REFUSED)))
def test_it_is_refused_with_the_file_and_the_line(line, reason, tmp_path):
    (path := tmp_path / "rule.py").write_text(f"{HELPERS}def entry(data):\n    {line}\n")
    module = importlib.util.module_from_spec(
        spec := importlib.util.spec_from_file_location("rule", path)
    )
    spec.loader.exec_module(module)
    place = f"rule.py:{LINES.get(line, 13)}: "
    with pytest.raises(Untranslatable, match=f"{place}.*{re.escape(reason)}"):
        Program(module.entry, {"data": Data})
