"""A game's position, able to draw itself."""

from dataclasses import dataclass, field, fields

from ...play import position
from ...view.results.table import Table
from ..results.tabular import Tabular


@dataclass(frozen=True, kw_only=True, eq=False)
class Position(position.Position, Tabular):
    __doc__ = position.Position.__doc__  # users know the two as one, `mj.Position`

    _names: tuple[str, ...] = field(repr=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, position.Position) and all(
            getattr(self, each.name) == getattr(other, each.name)
            for each in fields(position.Position)
            if each.compare
        )

    def _caption(self) -> str:
        names = self._names
        if self.actor is None:
            return f"Won by {' and '.join(names[seat] for seat in self.winners)}"
        return f"Waiting for {names[self.actor]}: {self.waiting_for}"

    def _table(self) -> Table:
        rows = [
            (seat, name, self.cash[seat], self.squares[seat], self._owned_by(seat))
            for seat, name in enumerate(self._names)
        ]
        return Table(self._caption(), ("seat", "name", "cash", "square", "owns"), rows)

    def _owned_by(self, seat: int) -> list[int]:
        return [square for square, owner in self.owners.items() if owner == seat]
