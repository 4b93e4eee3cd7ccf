"""Where C would part from Python, a build with checks stops, and says why and where."""

import pytest

from monojr_widget.core.plain import clone
from tests.translator.running import Checked, imported
from tests.translator.test_constructs import Data
from translator.program import Program

MOST, LEAST = 2**63 - 1, -(2**63)
HELPERS = """
from enum import Enum
from monojr_widget.core.plain import Wide
ONE = Wide(1)
Side = Enum("Side", {"LEFT": 0, "RIGHT": 5})
def truth(value):
    return 1 if value else 0
def sign(n):
    match n:
        case 1: return 1
def late(n):
    if n: found = n
    yield found
"""
# Some code; `a` and `b` with which it is right, and with which it stops; and why it stops.
TRAPS = [
    ("r = a * b", (2**31, -(2**32)), (2**31, 2**32), "does not fit"),
    ("r = a + b", (MOST, 0), (MOST, 1), "does not fit"),
    ("r = a - b", (LEAST, 0), (LEAST, 1), "does not fit"),
    ("r = -a", (MOST, 0), (LEAST, 0), "does not fit"),
    ("r = abs(a)", (-MOST, 0), (LEAST, 0), "does not fit"),
    ("r = sum(n for n in (a, b))", (MOST, 0), (MOST, 1), "does not fit"),
    ("r = a << b", (-1, 63), (1, 63), "does not fit"),
    ("r = a << b", (0, 0), (0, -1), "a shift is out of range"),
    ("r = a >> b", (-5, 63), (-5, 64), "a shift is out of range"),
    ("r = a // b", (0, 1), (1, 0), "division by zero"),
    ("r = a % b", (0, 1), (1, 0), "division by zero"),
    ("r = a // b", (-MOST, -1), (LEAST, -1), "does not fit"),
    ("r = a // b", (LEAST, 2), (LEAST, -2), "does not fit"),
    ("r = a % b", (LEAST, 2**62), (LEAST, 2**62 + 1), "does not fit"),
    ("r = sum(1 for _ in range(a, b, 2))", (MOST - 2, MOST), (MOST - 1, MOST), "steps past"),
    ("r = (ONE << a << b).bit_length()", (100, 27), (100, 28), "does not fit"),
    ("r = (ONE | a).bit_count()", (6, 0), (-1, 0), "a wide integer is negative"),
    ("r = (ONE if b else a).bit_count()", (-1, 1), (-1, 0), "a wide integer is negative"),
    ("r = data.numbers[a]", (0, 0), (-1, 0), "outside a list of 6"),
    ("r = data.numbers[a]", (4, 0), (6, 0), "outside a list of 6"),
    ("r = data.numbers[a]", (4, 0), (5, 0), "past the end of a list"),
    ("r = data.numbers[a] = 1", (4, 0), (5, 0), "past the end of a list"),
    ("r = (1, 2)[a]", (1, 0), (-1, 0), "outside a list of 2"),
    ("r = sum(1 for _ in data.numbers[:a])", (0, 0), (-1, 0), "a slice counts from the end"),
    ("r = sum(1 for _ in data.numbers[:a])", (5, 0), (9, 0), "past the end of a list"),
    ("for r in data.numbers[:2]: data.numbers[a] = 9", (0, 0), (1, 0), "a list has changed"),
    ("r = truth(Side.LEFT if a else b)", (0, 1), (1, 0), "an integer and a Side"),
    ("r = a == Side.RIGHT", (4, 0), (5, 0), "an integer and a Side"),
    ("r = (Side.RIGHT if a else b) + 1", (0, 1), (1, 0), "an integer and a Side"),
    ("if a: r = 1", (1, 0), (0, 0), "r is not set"),
    ("for r in range(a): pass", (2, 0), (0, 0), "r is not set"),
    ("r = sum(m for n in (a, b) for m in late(n))", (1, 2), (1, 0), "found is not set"),
    ("r = sign(a)", (1, 0), (2, 0), "sign ends without returning"),
    ("r = max(n for n in range(a))", (1, 0), (0, 0), "max of nothing"),
    ("r = 0; assert a, 'no good'", (1, 0), (0, 0), "no good"),
    ("r = 0\n    if a: raise AssertionError('no good')", (0, 0), (1, 0), "no good"),
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """One program holds them all, since building is slow."""
    source = HELPERS
    for number, (code, *_) in enumerate(TRAPS):
        source += f"def f{number}(data, a, b):\n    {code}\n    data.result = r\n"
    source += "def entry(data):\n"
    for number in range(len(TRAPS)):
        source += f"    if data.trace == {number}: f{number}(data, data.a, data.b)\n"
    entry = imported(tmp_path_factory.mktemp("traps") / "rule.py", source).entry
    return entry, Checked(Program(entry, {"data": Data}, checked=True))


@pytest.mark.parametrize("number", range(len(TRAPS)), ids=[code for code, *_ in TRAPS])
def test_it_is_right_up_to_the_edge_and_stops_past_it(number, built):
    (entry, program), (_, *inputs, reason) = built, TRAPS[number]
    right, wrong = (Data(*each, trace=number, numbers=[5, -3, 0, 8, 1]) for each in inputs)
    entry(expected := clone(right))
    assert program.run(data=program.pack(right)) == {"data": program.pack(expected)}
    with pytest.raises(Exception, match=rf"{reason}.*\nAt .*rule\.py:\d+\."):
        program.run(data=program.pack(wrong))


@pytest.mark.parametrize(
    "fields", [{"result": 2**63}, {"numbers": [LEAST - 1]}, {"bits": 2**128}, {"bits": -1}]
)
def test_a_number_that_does_not_fit_its_field_is_not_cut_down(fields, built):
    with pytest.raises((OverflowError, ValueError)):
        built[1].pack(Data(0, 0, **fields))
