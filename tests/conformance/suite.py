"""All the checks, on one case."""

from collections import Counter

from monojr_widget.core.moves import Verb
from tests.conformance.cases import case
from tests.conformance.compiled import compiled_games, same
from tests.conformance.replay import check_replay
from tests.conformance.walk import interpreted


def setup_of(chosen):
    return chosen.game()._table.match.setup


def check_case(name, number, games, turns):
    """Plays compiled games, and the first again in Python. Returns a count of what they held."""
    chosen = case(name, number)
    setup, tally = setup_of(chosen), Counter()
    try:
        walked = interpreted(setup, turns)
        check_replay(chosen, walked)
        for game, (state, books) in enumerate(compiled_games(setup, games, turns)):
            if game == 0:
                assert same(books, walked.books), "the engines played different moves"
                assert same(state, walked.state), "the engines reached different states"
            tally.update(_contents(state[0], books[0]))
    except Exception as fault:
        fault.add_note(f"In case({name!r}, {number}).")
        raise
    return tally


def _contents(state, books):
    played = books["played"].tolist()
    return {
        "games": 1,
        "finished": int(state["over"]),
        "moves": sum(played),
        "out of turn": int(books["out_of_turn"]),
        "buildings auctioned": int(books["placed"]),
        **{verb.name.lower(): played[verb] for verb in Verb},
    }
