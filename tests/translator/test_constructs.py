"""Each construct gives Python's answer, for negative numbers too."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from itertools import product
from typing import Annotated, NamedTuple

import pytest

from monojr_widget.core.plain import Room, Wide, clone, overwrite, wrapped
from tests.translator.running import Checked
from translator.program import Program

NUMBERS = [-(2**40) - 3, -130, -7, -2, -1, 0, 1, 2, 3, 7, 64, 2**33 + 1]
PRIMES = (2, 3, 5, 7)
ONE = Wide(1)


class Colour(IntEnum):
    RED = 1
    BLUE = 2


class Outsider(Enum):
    BANK = -5


class Point(NamedTuple):
    x: int
    y: int = 9

    def length(self):
        return abs(self.x) + abs(self.y)


@dataclass(slots=True)
class Cell:
    count: int = 0
    at: Point = Point(0, 0)  # noqa: RUF009


@dataclass(slots=True)
class Row:
    numbers: Annotated[list[int], Room(2)]


@dataclass(slots=True)
class Data:
    a: int
    b: int
    result: int = 0
    trace: int = 0
    numbers: Annotated[list[int], Room(6)] = field(default_factory=lambda: [5, -3, 0, 8, 1, 2])
    cells: Annotated[list[Cell], Room(2)] = field(default_factory=lambda: [Cell(), Cell(4)])
    rows: Annotated[list[Row], Room(2)] = field(default_factory=lambda: [Row([1, 2]), Row([3, 4])])
    bits: Annotated[int, Wide] = 0
    owed: int | Outsider = Outsider.BANK


def noted(data, digit, value):
    """Records that it was called, and when."""
    data.trace = data.trace * 10 + digit
    return value


def arithmetic(data, a, b):
    return (a + b) * 3 - a * (b % 1000) + -a + ~b + 2**5


def floor_division(data, a, b):
    return a // b if b else 0


def remainders(data, a, b):
    return a % b if b else 0


def division_by_constants(data, a, b):
    data.trace = a % 8 + 10 * (a % 7) + 100 * (a % -4)
    return a // 8 + b // 100 + a // -3


def wrapping(data, a, b):
    return wrapped(a * 0xBF58476D1CE4E5B9 - (b >> 1) * 2**62 + 2**70)


def enums(data, a, b):
    was, data.owed = data.owed, a if b else Outsider.BANK
    match data.owed:
        case Outsider.BANK:
            return was == data.owed
    return data.owed + (b == Colour.RED)


def bits(data, a, b):
    data.trace = (a & b) + (a | 5) + (a ^ b)
    return (a >> b % 9) + (a << b % 9) + a.bit_count() + 100 * b.bit_length()


def wide_bits(data, a, b):
    data.bits = ONE << a % 120 | ONE << b % 120 | 5
    lowest = data.bits & -data.bits
    data.bits &= ~lowest
    data.trace = (data.bits >> b % 120 & 1 == 1) + 2 * (data.bits != 4) + 4 * (not data.bits)
    return data.bits.bit_count() + 10 * (data.bits & data.bits - 1).bit_length()


def comparisons(data, a, b):
    return (a < b) + 2 * (a <= b) + 4 * (a == b) + 8 * (a != b) + 16 * (a > b) + 32 * (a >= b)


def chained_comparisons(data, a, b):
    return noted(data, 1, -5) < noted(data, 2, a) <= noted(data, 3, b) != 3


def membership(data, a, b):
    return (a in PRIMES) + 2 * (b not in (a, -1, Colour.RED))


def and_and_or_give_an_operand(data, a, b):
    data.trace = a and b
    return (a or b or 17) + (not a) + bool(b)


def and_and_or_stop_early(data, a, b):
    return (noted(data, 1, a) and noted(data, 2, b)) or noted(data, 3, -4)


def order_of_evaluation(data, a, b):
    data.numbers[noted(data, 1, a % 6)] = data.trace + noted(data, 2, b) + data.trace
    data.numbers[noted(data, 3, b % 6)] += noted(data, 4, 1)
    data.trace += noted(data, 5, 0)
    return Point(y=noted(data, 6, a), x=noted(data, 7, b)).x


def assignments(data, a, b):
    a, b = b, a + b
    data.trace = c = a
    (d, e), data.numbers[0] = Point(a, b), c
    f: int = 3
    f *= d
    return f - e


def branches(data, a, b):
    if a < 0:
        result = 1
    elif b:
        result = 2 if a > b else 3
    else:
        return 4
    return result


def matching(data, a, b):
    match a:
        case Colour.RED | Colour.BLUE if b > 0:
            return 1
        case -1 | Colour.BLUE:
            data.trace = 5
        case 7 if noted(data, 1, b):
            pass
        case _:
            return 3
    return 2


def ranges(data, a, b):
    total, stop = 0, b % 9
    for n in range(stop):
        total, stop, n = total * 3 + n, 0, 100
    for n in range(a % 5 - 4, b % 5):
        total += n
    for n in range(a % 11, -3, -2):
        total -= n
    return total + n


def breaking(data, a, b):
    total = 0
    while True:
        total += 1
        if total % 3 == a % 3:
            continue
        for prime in PRIMES:
            if prime == b:
                break
            total += prime
        if total > 30:
            break
    return total


def loops_keep_what_they_began_with(data, a, b):
    for a, b in ((b, a + 1) for _ in range(3)):
        data.trace += a - 2 * b
    row, total = data.rows[0].numbers, 0
    for number in row[:2]:
        row, total = data.rows[1].numbers, total * 10 + number
    return total


def lists(data, a, b):
    for cell in data.cells[: a % 3]:
        cell.count += b
    total = 0
    for number in data.numbers[: b % 7]:
        data.numbers[5] = a
        total = total * 2 + (number if number != a else 0) * (b % 7 < 6)
    return total + PRIMES[a % len(PRIMES)]


def dataclasses_are_shared_and_tuples_are_not(data, a, b):
    cell = data.cells[a % 2]
    before = cell.at
    cell.at = Point(a)
    data.cells[b % 2].count += 1
    return cell.count + before.x + cell.at.length() + isinstance(cell.at, Point)


def copying(data, a, b):
    data.cells[0].at = Point(a, b)
    overwrite(data.cells[1], data.cells[0])
    data.cells[0].count = 6
    return data.cells[1].count


def a_copy_is_seen_by_whoever_holds_a_part(data, a, b):
    held = data.rows[0].numbers
    overwrite(data.rows[0], data.rows[1])
    return held[0]


def countdown(start, skipped):
    while start > 0:
        if start == 2 == skipped:
            return
        if start != skipped:
            yield start
        start -= 1
    yield -1


def generators(data, a, b):
    start, total = a % 6, 0
    for outer in countdown(start, b):
        for inner in countdown(outer, 0):
            if inner == 3:
                continue
            if inner == b:
                break
            total = total * 2 + inner
    return total + start


class Counting(NamedTuple):
    down: object


COUNTING = Counting(countdown)


def delegating(start, skipped):
    yield 7
    yield from COUNTING.down(start, skipped)
    yield 8


def delegation(data, a, b):
    total = 0
    for each in delegating(a % 6, b):
        if each == b:
            return total
        total = total * 3 + each
    return total


def reductions(data, a, b):
    n = a
    data.numbers[0] = sum(n * m for n in data.numbers[:5] if n for m in range(b % 3))
    data.numbers[1] = max((n for n in PRIMES if n < a), default=-9)
    data.numbers[2] = min(n * b for n in PRIMES) + min(a, b, 3) + max(a, b)
    return any(noted(data, n, n > a) for n in PRIMES) + 2 * all(n > b for n in PRIMES) + n


def scaled(number, by=2, *, log=None):
    if log is not None:
        log.trace += 1
    return number * by


def twice(function, number):
    return function(function(number))


def calls(data, a, b):
    return scaled(a) + scaled(by=3, number=b, log=data) + twice(scaled, a)


CONSTRUCTS = [
    *(arithmetic, floor_division, remainders, division_by_constants, bits, wide_bits),
    *(comparisons, chained_comparisons, membership),
    *(and_and_or_give_an_operand, and_and_or_stop_early, order_of_evaluation, assignments),
    *(branches, matching, ranges, breaking, lists, dataclasses_are_shared_and_tuples_are_not),
    *(copying, generators, delegation, reductions, calls, wrapping, enums),
    *(loops_keep_what_they_began_with, a_copy_is_seen_by_whoever_holds_a_part),
]


def entry(function, data):
    data.result = function(data, data.a, data.b)


@pytest.mark.parametrize("function", CONSTRUCTS, ids=lambda function: function.__name__)
def test_a_construct_gives_pythons_answer_and_has_its_effects(function):
    built = Checked(Program(entry, {"function": function, "data": Data}))
    for a, b in product(NUMBERS, repeat=2):
        expected = clone(data := Data(a, b))
        entry(function, expected)
        assert built.run(data=built.pack(data))["data"] == built.pack(expected), (a, b, expected)
