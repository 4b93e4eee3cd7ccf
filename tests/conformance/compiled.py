"""The same walk in WebAssembly, built with checks."""

from functools import cache

from monojr_widget.bots.strategies import STRATEGIES
from monojr_widget.play.history.tree import first_moment
from monojr_widget.rules.rulebook import RULEBOOKS
from monojr_widget.simulation.modules import module_for
from tests.conformance.audit import open_books
from tests.conformance.walk import CHECKS, Orders, orders_for, walk
from tests.translator.running import Checked
from translator.program import Program


@cache
def _build(module, **classes):
    game = module.game
    known = {"rules": RULEBOOKS[game], "bots": STRATEGIES[game], "checks": CHECKS[game]}
    program = Program(walk, {**known, **classes, "orders": Orders}, checked=True)
    return Checked(program, module.wide_words)


def compiled_games(setup, games, turns):
    """Plays the seed's first games. Gives the build, and each last state and books, packed."""
    moment = first_moment(setup)
    data = {"board": setup.edition.board, "fresh": moment.state, **moment._asdict()}
    data["audit"] = open_books(moment.state)
    built = _build(module_for(setup.edition), **{slot: type(each) for slot, each in data.items()})
    packed = {slot: built.pack(each) for slot, each in data.items()}
    for number in range(games):
        try:
            orders = built.pack(orders_for(setup.numbered(number), turns))
            left = built.run(**packed, orders=orders)
        except Exception as fault:
            fault.add_note(f"In compiled game {number}.")
            raise
        yield built, left["state"], left["audit"]
