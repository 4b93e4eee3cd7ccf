"""A random program is refused, or stopped by the checks, or does just what Python does."""

import re
from collections import Counter
from random import Random

import pytest

from monojr_widget.core.plain import clone
from tests.translator.running import Checked, imported
from translator.program import Program
from translator.scope import Untranslatable

PROGRAMS, RUNS = 120, 25
SMALL = [-3, -2, -1, 0, 1, 2, 3, 4, 5]
LARGE = [63, 64, 2**31, 2**32, 2**62, 2**62 + 9, 2**63 - 1, -(2**32), -(2**63), 5 - 2**63]
HEADER = """
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Annotated
from monojr_widget.core.plain import Room, Wide, overwrite, wrapped

ONE = Wide(1)
Odd, Even, Rank = Enum("Odd", {"A": 0, "B": -2}), Enum("Even", {"A": 0}), IntEnum("Rank", "A B")

@dataclass
class Cell:
    numbers: Annotated[list[int], Room(2)]

@dataclass
class Data:
    program: int
    a: int
    b: int
    who: int | Odd
    bits: Annotated[int, Wide]
    numbers: Annotated[list[int], Room(5)]
    cells: Annotated[list[Cell], Room(2)]

def bump(data, n):
    data.b ^= 1
    if n != 3:
        return n

def some(data, n):
    if n:
        late = n
    yield data.numbers[1]
    yield data.numbers[1] if n > -3 else late
"""
# Each capital letter stands for one of its own list. The first in each list ends the growth.
GRAMMAR = {
    "V": ["a", "b", "x"],
    "C": ["1", "0", "2", "3", "-1", "-2", "7", "True", "Rank.B", "2**62", "63"],
    "P": ["+", "-", "*", "//", "%", "<<", ">>", "&", "|", "^"],
    "O": ["P", "P", "P", "P", "P", "<", "==", ">=", "and", "or"],
    "L": ["data.numbers", "data.numbers", "row", "data.cells[0].numbers"],
    "N": [
        *("V", "V", "V", "C", "C", "data.a", "data.b", "(N O N)", "(N O N)", "(V O V)", "(V O C)"),
        *("(-N)", "(~(N + 0))", "(not N)", "abs(N)", "min(N, N)", "(N if N else N)", "L[N % 3]"),
        *("L[V]", "bump(data, N)", "(N).bit_count()", "(N).bit_length()", "(N in (N, C))"),
        *("(N < N <= N)", "sum(N for x in I)", "max(N for a in I if N)", "any(N for b in I)"),
        *("min((N for x in I), default=V)", "wrapped(N * N + 2**63)", "(M == M)", "(W == W)"),
        *("(W).bit_length()", "(not W)", "(not M)"),
    ],
    "M": ["data.who", "Odd.A", "Odd.B", "N", "V", "(M if N else M)", "(data.who or Even.A)"],
    "W": [
        *("data.bits", "(ONE << V % 130)", "(W | W)", "(W & ~W)", "(W & -W)", "(W & W - 1)"),
        *("(W ^ N)", "(W & N)", "(W >> N)", "(W << V)", "(W if N else N)", "(W - 1)"),
    ],
    "I": [
        *("range(V % 4)", "range(V % 3, -2, -2)", "L[:V]", "L[:2]", "(N, N)", "some(data, N)"),
        "(N for x in I)",
    ],
    "S": [
        *(
            "V = N",
            "V P= N",
            "data.a = N",
            "data.a = N",
            "L[N % 2] = N",
            "L[1] += N",
            "a, b = b, N",
        ),
        *("data.who = M", "data.bits = W", "data.a = M", "y = N", "data.a ^= y if N else 0"),
        *("if N:{S}", "if N:{y = N}\ndata.b = y", "if N:{S}\nelse:{S}", "if N:{return}"),
        *("for V in I:{S\ndata.a ^= V}", "for y in I:{S\nif N:{break}}\ndata.b ^= y"),
        *("for y in L[:2]:{L[1] = N\ndata.a ^= y}", "for a, b in ((b, a) for _ in I):{S}"),
        *("match M:{case Odd.A | 1:{S}\ncase -2 if N:{S}}", "row = data.cells[1].numbers"),
        "overwrite(data.cells[0], data.cells[1])",
    ],
}


def grown(text, random, depth):
    def grow(found):
        choices = GRAMMAR[found[0]]
        return grown(random.choice(choices) if depth or found[0] in "VCPO" else choices[0], *deeper)

    deeper = random, max(depth - 1, 0)
    return re.sub(rf"\b[{''.join(GRAMMAR)}]\b", grow, text)


def indented(text):
    """Braces mark the blocks."""
    block = re.compile(r"\{([^{}]*)\}")
    while block.search(text):
        text = block.sub(lambda found: f"\n{found[1]}".replace("\n", "\n    "), text)
    return text


def function(number, random):
    start = "a, b, x, row = data.a, data.b, 2, data.cells[0].numbers"
    body = grown("S\nS\ndata.b ^= a ^ b ^ x ^ row[0]", random, 3)
    return indented(f"def f{number}(data):{{{start}\n{body}}}\n")


def is_accepted(rules, number):
    try:
        Program(getattr(rules, f"f{number}"), {"data": rules.Data})
    except Untranslatable:
        return False
    return True


def random_data(rules, program, random, wide_words):
    def numbers(count):
        return [random.choice(SMALL if random.random() < 0.8 else LARGE) for _ in range(count)]

    who, bits = random.choice([1, 2, *rules.Odd]), random.choice([0, 6, 2 ** (64 * wide_words) - 1])
    cells = [rules.Cell(numbers(2)), rules.Cell(numbers(2))]
    return rules.Data(program, *numbers(2), who, bits, numbers(random.randint(2, 5)), cells)


def compare(seed, wide_words, folder):
    """Counts the runs that agreed, and those that each kind of fault stopped."""
    random, tally = Random(seed), Counter()
    functions = [function(number, random) for number in range(PROGRAMS)]
    source = HEADER + "".join(functions)
    rules = imported(folder / f"all_{seed}.py", source)
    accepted = [number for number in range(PROGRAMS) if is_accepted(rules, number)]
    calls = "".join(f"    if data.program == {n}: f{n}(data)\n" for n in accepted)
    rules = imported(folder / f"accepted_{seed}.py", f"{source}def entry(data):\n{calls}")
    programs = (Program(rules.entry, {"data": rules.Data}, checked) for checked in (True, False))
    builds = [Checked(program, wide_words) for program in programs]
    for number in accepted * RUNS:
        expected = clone(data := random_data(rules, number, random, wide_words))
        try:
            results = [builds[0].run(data=builds[0].pack(data))]
        except Exception as fault:
            tally[type(fault)] += 1
            continue
        results.append(builds[1].run(data=builds[1].pack(data)))
        rules.entry(expected)
        assert results == [{"data": builds[0].pack(expected)}] * 2, f"{functions[number]}{data}"
        tally["agreed"] += 1
    return tally


@pytest.mark.parametrize("wide_words", [1, 2])
def test_where_the_checks_pass_both_builds_agree_with_python(wide_words, tmp_path):
    tally = compare(wide_words, wide_words, tmp_path)
    assert tally["agreed"] > PROGRAMS * RUNS / 3
    assert {OverflowError, IndexError, TypeError, UnboundLocalError, ValueError} <= set(tally)
