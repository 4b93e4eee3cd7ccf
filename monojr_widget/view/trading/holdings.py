"""The deeds of both sides of a trade, by group, and how they would stand after it."""

from typing import Literal

from ...core.deeds import squares_of
from ...core.moves import Move
from ...core.plain import clone
from ...editions.trading.board import Group, Kind, TradingBoard
from ...play.match import Match
from ...protocol.trade import HeldDeed, HeldGroup, Holdings
from ...rules.trading.deeds import held, holds_group, mortgage_value, pass_deed, rent
from ...rules.trading.events import Basis
from ...rules.trading.state import TradingState
from ..figures.chances import TIMES
from ..text.wording import Wording
from .prompt import parts


def rent_now(wording: Wording, board: TradingBoard, state: TradingState, square: int) -> str:
    amount, basis, _ = rent(board, state, square, 1)
    return f"{amount} {TIMES} throw" if basis == Basis.THROW else wording.money(amount)


class Outlook:
    """The offer need not be legal yet, since it is still being drawn up."""

    def __init__(self, match: Match, wording: Wording, offer: Move) -> None:
        self._wording, self._seats = wording, (offer.seat, offer.value)
        self._board, self._now = parts(match)
        self._after = clone(self._now)
        self._groups = sorted(self._board.groups, key=lambda g: (g.kind != Kind.STREET, g.squares))
        for giver, receiver, side in zip(self._seats, self._seats[::-1], offer.terms, strict=True):
            for square in squares_of(side.deeds):
                if self._now.owners[square] == giver:
                    pass_deed(self._board, self._after, square, receiver, None)

    def holdings(self) -> list[Holdings]:
        return [
            {
                "seat": seat,
                "groups": [self._group(seat, g) for g in self._groups if held(self._now, seat, g)],
            }
            for seat in self._seats
        ]

    def changes(self) -> list[tuple[int, str]]:
        sentences = {
            "made": "{name} gets all the {deeds}.",
            "broken": "{name} no longer has all the {deeds}.",
        }
        return [
            (group.squares[0], sentences[change].format(name=name, deeds=self._deeds(group)))
            for seat, name in zip(self._seats, map(self._wording.who, self._seats), strict=True)
            for group in self._groups
            if (change := self._change(seat, group))
        ]

    def _group(self, seat: int, group: Group) -> HeldGroup:
        count, name = held(self._after, seat, group), self._wording.who(seat)
        return {
            "deeds": [self._deed(n) for n in group.squares if self._now.owners[n] == seat],
            "held": count,
            "size": group.size,
            "label": f"{name} would own {count} of the {group.size} {self._deeds(group)}.",
            "change": self._change(seat, group),
        }

    def _deed(self, square: int) -> HeldDeed:
        board, money = self._board, self._wording.money
        now, after = (rent(board, state, square, 1).amount for state in (self._now, self._after))
        return {
            "square": square,
            "price": money(board.squares[square].price),
            "rent": rent_now(self._wording, board, self._after, square),
            "rentChange": "up" if after > now else "down" if after < now else None,
            "mortgage": money(mortgage_value(board, square)),
        }

    def _change(self, seat: int, group: Group) -> Literal["made", "broken"] | None:
        had, has = (holds_group(state, seat, group) for state in (self._now, self._after))
        return None if had == has else "made" if has else "broken"

    def _deeds(self, group: Group) -> str:
        theme = self._wording.edition.theme
        if group.kind == Kind.STREET:
            return f"{self._wording.colour(group.squares[0])} lots"
        return theme.railroads if group.kind == Kind.RAILROAD else theme.utilities
