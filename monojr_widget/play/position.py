"""A position as users read it."""

from dataclasses import dataclass
from typing import Any, NoReturn

from ..core.state import NOBODY, State, Step, due


class ReadOnlyDict(dict[int, int]):
    """Changing a copy would do nothing to the game, so say so instead."""

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("A position is read-only. To set one up, use Game(start=...).")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


@dataclass(frozen=True, kw_only=True)
class Position:
    cash: tuple[int, ...]
    squares: tuple[int, ...]
    owners: dict[int, int]
    buildings: dict[int, int]
    jailed: dict[int, int]
    mortgaged: tuple[int, ...]
    pot: int
    out: tuple[int, ...]
    winners: tuple[int, ...]
    turn: int
    actor: int | None
    waiting_for: str | None


def position_of(state: State) -> Position:
    seats = list(enumerate(state.players))
    return Position(
        cash=tuple(player.cash for player in state.players),
        squares=tuple(player.square for player in state.players),
        owners=ReadOnlyDict((n, seat) for n, seat in enumerate(state.owners) if seat != NOBODY),
        buildings=ReadOnlyDict(),
        jailed=ReadOnlyDict(),
        mortgaged=(),
        pot=state.pot,
        out=tuple(seat for seat, player in seats if player.out),
        winners=tuple(seat for seat, player in seats if player.won),
        turn=state.turn,
        actor=None if state.over else due(state).seat,
        waiting_for=None if state.over else Step(due(state).step).name.lower(),
    )
