"""A short run of the suite. `python -m tests.conformance` is the long one."""

from collections import Counter
from functools import cache

import pytest

from monojr_widget.core.moves import Verb
from tests.conformance.cases import EDITIONS
from tests.conformance.suite import check_case

CASES, GAMES, TURNS = 4, 25, 40


@cache
def checked(name):
    return sum((check_case(name, number, GAMES, TURNS) for number in range(CASES)), Counter())


@pytest.mark.parametrize("name", EDITIONS)
def test_random_play_breaks_no_invariant_and_is_the_same_in_both_engines_and_its_record(name):
    assert checked(name)["games"] == CASES * GAMES


def test_random_play_reaches_every_move_and_the_rare_moments():
    tally = sum(map(checked, EDITIONS), Counter())
    wanted = [verb.name.lower() for verb in Verb] + ["out of turn", "buildings auctioned"]
    assert [what for what in wanted if tally[what] < 5] == []
