"""What the rest of the project needs from a game's built-in bots."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Any, NamedTuple, TypeAlias

from ..core.luck import below
from ..core.moves import UNTOLD, Move, Verb, simple
from ..core.plain import Room
from ..core.state import NOBODY, State, Step, due
from ..editions.options import Choice, Option
from ..rules.rulebook import Rulebook, legal_choices

MAX_SETTINGS = 8

Setting: TypeAlias = int | str  # a truth value is an int


@dataclass(slots=True)
class PlainBot:
    """A built-in bot as plain data. Its game knows what each of the settings means."""

    kind: int
    settings: Annotated[list[int], Room(MAX_SETTINGS)]


def _nobody(memory: Any) -> int:
    return NOBODY


def _nothing(board: Any, state: State, memory: Any, bot: PlainBot) -> Move:
    return simple(Verb.PASS, 0, 0)


class Strategies(NamedTuple):
    kinds: Mapping[str, int]  # the first is the default
    # (board, state, memory, bot, a random number). It is asked before each roll too.
    choose: Callable[[Any, Any, Any, PlainBot, int], Move]
    new_memory: Callable[[Any, Any], Any]  # (board, the first state)
    remember: Callable[[Any, Any, Any, Move], None]  # (board, state, memory, the move just played)
    settings: Mapping[str, Option] = {}  # what each may be
    usual: Mapping[str, Mapping[str, Setting]] = {}  # by kind, for those that have settings
    # A bot may follow up its own move with another, before whoever is due.
    may_follow_up: Callable[[Any], int] = _nobody  # (memory); the seat that may now, if any
    follow_up: Callable[[Any, Any, Any, PlainBot], Move] = _nothing  # as `choose`; `pass` for none

    @property
    def default(self) -> str:
        return next(iter(self.kinds))

    def plain(self, kind: str, changes: Mapping[str, Setting]) -> PlainBot:
        values = {**self.usual.get(kind, {}), **changes}
        known = ((option, values.get(name, 0)) for name, option in self.settings.items())
        return PlainBot(self.kinds[kind], [_number(option, value) for option, value in known])


STRATEGIES: dict[str, Strategies] = {}  # by game; games.py fills it


def by_name(kinds: type[IntEnum]) -> dict[str, int]:
    return {kind.name.lower(): kind.value for kind in kinds}


def random_move(rules: Rulebook, board: Any, state: State, at_random: int) -> Move:
    """Every listed move is equally likely, and that includes a roll that is due."""
    seat, may_roll = due(state).seat, due(state).step == Step.ROLL
    ticket = below(at_random, sum(1 for _ in legal_choices(rules, board, state, seat)) + may_roll)
    for move in legal_choices(rules, board, state, seat):
        if ticket == 0:
            return move
        ticket -= 1
    return simple(Verb.ROLL, seat, UNTOLD)


def _number(option: Option, value: Setting) -> int:
    if isinstance(option, Choice) and isinstance(value, str):
        return list(option.choices).index(value)
    return int(value)
