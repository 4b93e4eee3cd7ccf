"""What the rest of the project needs from a game's rules."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, NamedTuple

from ..core.events import Log
from ..core.moves import Move, Refusal, Verb
from ..core.start import Start
from ..core.state import State


class Rulebook(NamedTuple):
    """The functions take the game's own board and state."""

    revision: int  # goes up when a change to the rules would replay an old record differently
    verbs: tuple[Verb, ...]
    set_up: Callable[[Any, int, Start], State]
    choices: Callable[[Any, Any, int], Iterable[Move]]
    refusal: Callable[[Any, Any, Move], Refusal]
    apply: Callable[[Any, Any, Move, Log], None]
    apply_alone: Callable[[Any, Any, Move, Log], None]  # leaves a rival's turn unbegun, for odds
    deals_before_roll: Callable[[Any], bool]  # whether there may be more to do now than roll
    holdings: Callable[[Any], Start]  # the position, in the terms in which one can be stated
    offer: Callable[[Any], Move | None]  # the one that is waiting for an answer
    worth: Callable[[Any, Any, int], int]  # a seat's cash, and what it owns
    situation: Callable[[Any, Any], Hashable]  # all that the next roll's effect depends on
    carry_pawn: Callable[[Any, Any], None]  # copies a turn in progress from one state to another


RULEBOOKS: dict[str, Rulebook] = {}  # by game; games.py fills it


def legal_choices(rules: Rulebook, board: Any, state: State, seat: int) -> Iterator[Move]:
    for move in rules.choices(board, state, seat):
        if rules.refusal(board, state, move) == Refusal.NONE:
            yield move
