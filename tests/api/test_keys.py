"""A key that cannot be an outcome is never given a chance of 0."""

from fractions import Fraction as F

import numpy as np
import pytest

import monojr_widget as mj
from tests.positions import at_table

ADD_UP = {
    "totals": lambda: mj.dice().totals,
    "counts": lambda: mj.dice().counts,
    "class": lambda: mj.read_rolls("7 8 9").counts,
    "group": lambda: mj.read_rolls("Ana,Ben\n12,8\n9,4\n7,7").groups["Ana"],
    "squares": lambda: at_table().odds("roll").squares,
    "cash": lambda: at_table().odds("roll").cash,
    "long run": lambda: mj.chain("eight-squares").long_run(),
    "after": lambda: mj.chain("eight-squares").after(1),
    "landings": lambda: mj.simulate(games=1, seed=1).landings.counts,
    "shares": lambda: mj.simulate(games=1, seed=1).landings.shares,
    "final cash": lambda: mj.simulate(games=1, seed=1).cash.counts[0],
}
DO_NOT = {
    "visits": lambda: at_table().odds("roll").visits,
    "intervals": lambda: mj.simulate(games=1, seed=1).landings.intervals,
    "payback": lambda: mj.chain().payback(),
    "groups": lambda: mj.chain().payback("group"),
}
TABLES = ADD_UP | DO_NOT


@pytest.mark.parametrize("name", TABLES)
def test_several_keys_are_told_to_add_up_only_where_that_is_right(name):
    table = TABLES[name]()
    for keys in ((6, 7), [6, 7], {6, 7}, frozenset([6]), range(6, 8), slice(6, 8), np.arange(2)):
        with pytest.raises(KeyError, match="at a time") as error:
            table[keys]
        assert ("sum(table[key] for key in" in str(error.value)) == (name in ADD_UP)


@pytest.mark.parametrize("name", TABLES)
def test_what_is_no_whole_number_is_refused(name):
    table = TABLES[name]()
    for key in ("7", "", "seven", 6.5, float("nan"), None, len):
        with pytest.raises(
            KeyError, match=r"whole number|keys are|No square has that name|Use one of"
        ):
            table[key]


def test_an_outcome_with_no_chance_still_has_0():
    totals, odds = mj.dice().totals, at_table().odds("roll")
    assert [totals[13], totals[13.0], totals[np.int64(1)], odds.cash[-99], odds.squares[26]] == [
        0
    ] * 5
    assert (totals[np.int64(7)], mj.dice().counts[7]) == (F(1, 6), 0)


READ_ONLY = TABLES | {
    "lots": lambda: mj.chain().lots(),
    "estimated visits": lambda: at_table().estimate(1, games=1).visits,
    "variants": lambda: mj.experiment({"a": "junior"}, games=1),
}


@pytest.mark.parametrize("name", READ_ONLY)
def test_no_dictionary_of_results_can_be_changed_but_its_copy_can(name):
    table = READ_ONLY[name]()
    before = dict(table)
    for change in (
        *("table[7] = 1", "del table[7]", "table |= {7: 1}", "table.update({7: 1})"),
        *("table.clear()", "table.pop(7)", "table.popitem()", "table.setdefault(7)"),
    ):
        with pytest.raises(TypeError, match=r"read-only.*dict\(\.\.\.\)"):
            exec(change, {"table": table})
    table.copy().clear()
    assert table == before
