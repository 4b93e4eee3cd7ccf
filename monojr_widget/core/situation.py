"""What a roll's effect depends on. Odds use it to see that two lines of play have met."""

from operator import attrgetter

from .state import State

_TASK = attrgetter("step", "seat", "subject", "other", "amount", "reason")


def situation(state: State) -> tuple[object, ...]:
    """Cash and the order of the cards are left out: odds keep those apart."""
    return (
        tuple(state.owners),
        tuple([player.out for player in state.players]),
        state.players[state.turn].square,
        tuple(map(_TASK, state.tasks[: state.pending])),
        state.pot,
    )


def carry_pawn(source: State, target: State) -> None:
    """Copy the turn in progress, and nothing that it has bought or paid."""
    target.players[source.turn].square = source.players[source.turn].square
    target.tasks, target.pending = source.tasks, source.pending
