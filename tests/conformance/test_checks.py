"""The suite notices rules that are broken on purpose."""

from dataclasses import replace

import pytest

from monojr_widget.core.accounts import BANK
from monojr_widget.core.decks import put_under
from monojr_widget.core.events import Reason
from monojr_widget.core.money import pay
from monojr_widget.core.state import MAX_TASKS, Step, push
from monojr_widget.play.records import loading
from tests.conformance.cases import case
from tests.conformance.compiled import compiled_games
from tests.conformance.replay import check_replay
from tests.conformance.suite import setup_of
from tests.conformance.walk import interpreted


def add(data, field, amount):
    setattr(data, field, getattr(data, field) + amount)


def swap_a_card(state, log):
    state.decks[0].copies_unseen[0] += 1
    state.decks[0].copies_unseen[1] -= 1


def lose_a_booth(state, log):
    state.booths[0] -= 1


FAULTS = [
    ("junior", lambda state, log: add(state.players[0], "cash", 1), "money is not conserved"),
    ("junior", lambda state, log: add(state, "pot", 1), "in the pot"),
    ("junior", lose_a_booth, "booths are not conserved"),
    ("junior", swap_a_card, "cards are not conserved"),
    ("junior", lambda state, log: add(state, "over", 1), "winners only at the end"),
    ("classic", lambda state, log: add(state, "houses", 1), "houses are not conserved"),
    ("classic", lambda state, log: add(state, "hotels", -1), "hotels are not conserved"),
    ("classic", lambda state, log: put_under(state.decks[1], 17), "cards are not conserved"),
    ("classic", lambda state, log: pay(state, BANK, 0, 1, Reason.SALE, 1, log), "was created"),
    ("classic", lambda state, log: pay(state, 0, 1, 1_501, Reason.RENT, 1, log), "below zero"),
    ("classic", lambda state, log: push(state, Step.PLACE, 0, 1), "no way forward"),
    ("classic", lambda state, log: add(state, "pending", -1), "no way forward"),
]


@pytest.mark.parametrize(("name", "fault", "report"), FAULTS)
def test_a_fault_in_the_rules_is_reported(name, fault, report):
    setup = setup_of(case(name, 0))

    def apply(board, state, move, log):
        setup.rules.apply(board, state, move, log)
        fault(state, log)

    with pytest.raises(AssertionError, match=report):
        interpreted(setup, 5, apply)


def test_a_turn_that_never_ends_is_reported():
    with pytest.raises(AssertionError, match="a turn does not end"):
        interpreted(setup_of(case("ring-of-4", 0)), 5, lambda board, state, move, log: None)


def test_a_record_that_loses_its_variations_is_reported(monkeypatch):
    chosen, entries = case("classic", 0), loading._entries
    walked = interpreted(setup_of(chosen), 10)
    monkeypatch.setattr(loading, "_entries", lambda nodes: entries(nodes[: len(walked.moves) + 1]))
    with pytest.raises((AssertionError, ValueError), match=r"record changed|earlier node"):
        check_replay(chosen, walked)


def test_compiled_checks_report_a_fault_too():
    setup = setup_of(case("junior", 0))
    booth_on_go = replace(setup, start=replace(setup.start, owners={0: 1}))
    with pytest.raises(AssertionError, match="a booth is astray"):
        next(compiled_games(booth_on_go, 1, 5))


def test_the_compiled_rules_are_built_with_bounds_checks(monkeypatch):
    setup = setup_of(case("junior", 0))
    overfull = replace(setup.first_state(), pending=MAX_TASKS + 1)
    monkeypatch.setattr(type(setup), "first_state", lambda setup: overfull)
    with pytest.raises(IndexError, match=f"outside a list of {MAX_TASKS}"):
        next(compiled_games(setup, 1, 5))
