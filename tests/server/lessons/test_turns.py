"""Long calculations share the cores that they are given."""

from contextlib import contextmanager
from contextvars import copy_context
from threading import Thread, get_ident

import monojr_widget as mj
from monojr_widget.server.lessons.turns import Turns
from monojr_widget.simulation.workers import TURN


def test_whoever_gives_a_turn_back_goes_behind_those_who_wait():
    core, order = Turns(1, seconds=1_000), []

    def work(name):
        core.take()
        order.append(name)
        core.give_back()

    core.take()
    other = Thread(target=work, args=["other"])
    other.start()
    while not core._waiting:
        other.join(0.001)
    assert order == []
    core.give_back()
    work("first")
    assert order == ["other", "first"]


def test_a_turn_that_is_never_given_back_lapses():
    core = Turns(1, seconds=0.01)
    core.take()
    other = Thread(target=core.take)
    other.start()
    while other.is_alive():
        core.admit()
        other.join(0.001)
    assert other.ident in core._since


def test_a_simulation_takes_a_turn_for_each_chunk_whatever_workers_it_asks_for():
    taken = []

    @contextmanager
    def turn():
        taken.append(get_ident())
        yield

    def simulate():
        return mj.simulate("junior", 2, games=500, seed=1, workers=4).wins

    context = copy_context()
    context.run(TURN.set, turn)
    assert context.run(simulate) == simulate()
    assert len(taken) > 1
    assert set(taken) == {get_ident()}
