"""Who plays: people, built-in bots, and learners' functions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import count, islice
from numbers import Integral
from typing import NamedTuple

from ..bots.strategies import STRATEGIES, Setting
from ..core.errors import label, quote, whole
from ..editions.edition import Edition
from .bot import Bot, Strategy, read_kind

# In the order of their numbers, each under its id in a link.
PAWNS = {
    "dinosaur": "Dinosaur",
    "rocket": "Rocket",
    "frog": "Frog",
    "duck": "Duck",
    "octopus": "Octopus",
    "whale": "Whale",
    "rabbit": "Rabbit",
    "owl": "Owl",
}


class Seat(NamedTuple):
    name: str
    strategy: str | Strategy | None  # None for a person
    otherwise: str | None = None  # the built-in behind a function, if not the default
    settings: tuple[tuple[str, Setting], ...] = ()  # where the built-in's are not its usual ones
    named_after: str | None = None  # "seat" or "pawn", for a player whom nobody has named
    is_away: bool = False  # a bot plays for this person meanwhile. No record says so.

    @property
    def is_bot(self) -> bool:
        return self.strategy is not None or self.is_away

    def built_in(self, game: str) -> str:
        """The kind of bot that plays this seat, or that would stand in for whoever does."""
        own = self.strategy if isinstance(self.strategy, str) else self.otherwise
        return own or STRATEGIES[game].default

    def stand_in(self, game: str) -> "Seat":
        return Seat(self.name, self.built_in(game), None, self.settings)

    def as_bot(self) -> Bot:
        return Bot(self.name, self.strategy, otherwise=self.otherwise, **dict(self.settings))


def person(number: int) -> Seat:
    return Seat(f"Player {number}", None, named_after="seat")


def read_seats(
    edition: Edition, players: object, counted: Callable[[int], Seat | Bot] = person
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
        names.append(next(name for name in _numbered(seat.name) if name not in names))
    return tuple(names)


def with_pawn_names(seats: Sequence[Seat], pawns: Sequence[int]) -> tuple[Seat, ...]:
    """Beside a player who typed "Frog", it is the one with the frog who is "Frog 2"."""
    taken = {seat.name.casefold() for seat in seats if seat.named_after != "pawn"}
    free = [
        next(name for name in _numbered(pawn) if name.casefold() not in taken)
        for pawn in PAWNS.values()
    ]
    return tuple(
        seat._replace(name=free[pawn]) if seat.named_after == "pawn" else seat
        for seat, pawn in zip(seats, pawns, strict=True)
    )


def _numbered(name: str) -> Iterator[str]:
    return (name if n == 1 else f"{name} {n}" for n in count(1))


def _seat(edition: Edition, player: object) -> Seat:
    if isinstance(player, Seat):
        return player
    if isinstance(player, str):
        return Seat(label(player, "A player's name"), None)
    if not isinstance(player, Bot):
        raise ValueError(
            f"A player is a name, Bot() or Bot(name, strategy=function); not {quote(player)}."
        )
    chosen = player.strategy
    if callable(chosen):
        kind = read_kind(edition.game, player.otherwise, "otherwise")
    else:
        chosen = kind = read_kind(edition.game, chosen, "strategy")
    usual = STRATEGIES[edition.game].usual.get(kind, {})
    if player.settings and not usual:
        raise ValueError(
            f"{player.name} has {', '.join(player.settings)}, but in {edition.name} the {kind!r} "
            "bot has no settings."
        )
    changed = [(name, value) for name, value in player.settings.items() if value != usual[name]]
    return Seat(player.name, chosen, player.otherwise and kind, tuple(changed))
