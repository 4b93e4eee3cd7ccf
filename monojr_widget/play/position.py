"""A position as users read it."""

from dataclasses import dataclass
from typing import Any, NoReturn

from ..core.state import State, Step, due
from ..editions.edition import Edition
from ..rules.games import RULEBOOKS
from .notation import write_move

_ABOUT_A_SQUARE = (Step.BUY, Step.BID, Step.MORTGAGE)
_ABOUT_MONEY = (*_ABOUT_A_SQUARE, Step.PLACE, Step.DEBT, Step.COLLECT)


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
    bail_cards: dict[int, int]
    pot: int
    out: tuple[int, ...]
    winners: tuple[int, ...]
    turn: int
    actor: int | None
    waiting_for: str | None
    deed: int | None
    amount: int | None
    offer: str | None


def position_of(edition: Edition, state: State) -> Position:
    rules, seats = RULEBOOKS[edition.game], list(enumerate(state.players))
    held, offer, task = (
        rules.holdings(state),
        rules.offer(state),
        None if state.over else due(state),
    )
    return Position(
        cash=held.cash,
        squares=held.squares,
        owners=ReadOnlyDict(held.owners),
        buildings=ReadOnlyDict(held.buildings),
        jailed=ReadOnlyDict(held.jailed),
        mortgaged=held.mortgaged,
        bail_cards=ReadOnlyDict(held.bail_cards),
        pot=state.pot,
        out=tuple(seat for seat, player in seats if player.out),
        winners=tuple(seat for seat, player in seats if player.won),
        turn=state.turn,
        actor=task.seat if task else None,
        waiting_for=Step(task.step).name.lower() if task else None,
        deed=task.subject if task and task.step in _ABOUT_A_SQUARE and task.subject >= 0 else None,
        amount=task.amount if task and task.step in _ABOUT_MONEY else None,
        offer=write_move(edition, offer) if offer else None,
    )
