"""What the compiler does its own way still means what it does in Python."""

import numpy as np

from monojr_widget.core.deeds import Pile, first_of, last_of, nth_of, pile_of, size_of, squares_of
from monojr_widget.simulation.compiler import compile_for
from monojr_widget.simulation.pointers import pointer_to
from monojr_widget.simulation.records import to_records


def test_division_rounds_down_on_both_sides_of_zero():
    def divide(number, divisor):
        return number // divisor, number % divisor

    compiled = compile_for(divide, (1, 1)).entry_point
    for number in (-(2**63), -101, -100, -1, 0, 99, 100, 2**63 - 1):
        for divisor in (1, 7, 100, 2**40):
            assert compiled(number, divisor) == divmod(number, divisor)


def test_division_by_a_constant_rounds_down_too():
    def divide(number):
        return number // 1, number // 2, number % 8, number // 6, number // 100

    compiled = compile_for(divide, (1,)).entry_point
    for number in (-(2**63), -101, -8, -1, 0, 7, 100, 2**63 - 1):
        assert compiled(number) == divide(number)


def test_each_place_in_a_set_of_deeds_is_found():
    for squares in ([0], [119], [3, 59, 60, 118], list(range(0, 120, 7))):
        assert [nth_of(pile_of(squares), place) for place in range(len(squares))] == squares


def test_a_set_of_deeds_reads_the_same_in_both_of_its_words():
    a_pile = pointer_to(Pile)

    def read(pile, seen):
        place = 0
        for square in squares_of(pile):
            seen[place] = square
            place += 1
        return first_of(pile), last_of(pile), size_of(pile), nth_of(pile, place // 2)

    def run(records, seen):
        return read(a_pile(records, 0), seen)

    seen = np.zeros(120, np.int64)
    compiled = compile_for(run, (to_records(Pile()), seen)).entry_point
    for squares in ([0], [59], [60], [119], [3, 59, 60, 118], list(range(120))):
        expected = squares[0], squares[-1], len(squares), squares[len(squares) // 2]
        assert compiled(to_records(pile_of(squares)), seen) == expected
        assert seen[: len(squares)].tolist() == squares == squares_of(pile_of(squares))
        assert read(pile_of(squares), seen) == expected
