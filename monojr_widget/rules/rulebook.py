"""What the rest of the project needs from a game's rules."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..core.events import Log
from ..core.moves import Move, Refusal
from ..core.start import Start
from ..core.state import State
from .junior import legality, set_up, turn


class Rulebook(NamedTuple):
    """Each function takes the game's own board and state first."""

    revision: int  # goes up when a change to the rules would replay an old record differently
    set_up: Callable[[Any, int, Start], State]
    choices: Callable[[Any, Any], Iterable[Move]]
    refusal: Callable[[Any, Any, Move], Refusal]
    apply: Callable[[Any, Any, Move, Log], None]


RULEBOOKS = {
    "junior": Rulebook(1, set_up.set_up, legality.choices, legality.refusal, turn.apply),
}
