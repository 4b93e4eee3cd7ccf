"""Who plays: people, built-in bots, and learners' functions."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import count, islice
from numbers import Integral
from typing import NamedTuple, TypeAlias

from ..bots.strategies import STRATEGIES
from ..core.errors import label, one_of, quote, whole
from ..editions.edition import Edition
from .position import Position

Strategy: TypeAlias = Callable[[Position, list[str]], str]


@dataclass(frozen=True)
class Bot:
    """A seat that the computer plays.

    `strategy` is a built-in's name: in Junior "hint" (the default) or "random", and in the trading
    game "trader" (the default), "builder", "cautious" or "random". Or it is your own function,
    which is given the position and the list of legal moves, and returns one of them or an offer.
    """

    name: str = "Robot"
    strategy: str | Strategy | None = None

    def __post_init__(self) -> None:
        if callable(self.name):
            raise ValueError('A bot\'s name comes first, as in Bot("Mine", strategy=function).')
        label(self.name, "A bot's name")
        if isinstance(self.strategy, str):
            known = dict.fromkeys(name for game in STRATEGIES.values() for name in game.styles)
            one_of(self.strategy, "strategy", known)
        elif self.strategy is not None and not callable(self.strategy):
            raise ValueError(
                "strategy must be a built-in's name or a function of (position, moves), "
                f"not {quote(self.strategy)}."
            )


class Seat(NamedTuple):
    name: str
    strategy: str | Strategy | None  # None for a person


def person(number: int) -> str:
    return f"Player {number}"


def read_seats(
    edition: Edition, players: object, counted: Callable[[int], str | Bot] = person
) -> tuple[Seat, ...]:
    """`players` is a list of names and bots, or a count of players to make with `counted`."""
    fewest, most = edition.players[0], edition.players[-1]
    if isinstance(players, Integral):
        seats = whole(players, "The number of players", fewest, most)
        players = [counted(number) for number in range(1, seats + 1)]
    if isinstance(players, str | bytes | Mapping | Set) or not isinstance(players, Iterable):
        raise ValueError(
            f'players must be a number or a list such as ["Ana", Bot()], not {quote(players)}.'
        )
    listed = list(islice(players, 100))
    if len(listed) not in edition.players:
        raise ValueError(f"{edition.name} takes {fewest} to {most} players, not {len(listed)}.")
    return tuple(_seat(edition, player) for player in listed)


def distinct_names(seats: Iterable[Seat]) -> tuple[str, ...]:
    """Two players may share a name, but a sentence has to tell them apart."""
    names: list[str] = []
    for seat in seats:
        numbered = (seat.name if n == 1 else f"{seat.name} {n}" for n in count(1))
        names.append(next(name for name in numbered if name not in names))
    return tuple(names)


def _seat(edition: Edition, player: object) -> Seat:
    if isinstance(player, str):
        return Seat(label(player, "A player's name"), None)
    if not isinstance(player, Bot):
        raise ValueError(
            f"A player is a name, Bot() or Bot(name, strategy=function); not {quote(player)}."
        )
    if callable(player.strategy):
        return Seat(player.name, player.strategy)
    styles = STRATEGIES[edition.game].styles
    return Seat(player.name, one_of(player.strategy or next(iter(styles)), "strategy", styles))
