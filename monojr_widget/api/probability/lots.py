"""A chain's table of what each lot costs and earns."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ...editions.squares import Square
from ...view.figures.blocks import sentences
from ...view.results.table import Row, square_table
from ..results.lookup import LookupTable

if TYPE_CHECKING:  # it imports NumPy
    from ...analysis.chain.income import Investment


class LotFigures(NamedTuple):
    """What a lot costs and earns in the long run, with its whole group owned and no buildings.

    Attributes:
        price: What it costs to buy.
        rent: The mean rent for a landing, since a card or a throw may change it. It is None
            if the pawn never lands there.
        share: How often a rival lands on it, for each step.
        income: The mean rent for each step of a rival, which is `rent` times `share`.
        payback: How many of a rival's steps earn back the price: `price` over `income`.

    Example:
        >>> mj.chain("classic").lots()["Baltic Avenue"].rent
        8.0
    """

    price: int
    rent: float | None
    share: float
    income: float
    payback: float


class Lots(LookupTable[Any, LotFigures]):
    """A dictionary of each lot's figures, by its number or its name, that is also a table.

    Example:
        >>> lots = mj.chain("classic").lots()
        >>> max(lots, key=lambda square: lots[square].share)  # Illinois Avenue
        24
    """

    def __init__(
        self,
        squares: Sequence[Square],
        lots: Mapping[int, LotFigures],
        per: str,
        caveat: str | None,
        assumed: Sequence[str],
    ) -> None:
        caption = (
            f"Each lot, with its whole group owned and no buildings. Share and income are for "
            f"each {per} of a rival, and payback is in those {per}s."
        )
        caption = sentences([caption, caveat]) if lots else "This board has no lots to own."
        table = square_table(
            caption, squares, LotFigures._fields, lots, style=_style, assumed=assumed
        )
        super().__init__(lots, table)


def _style(row: Row, column: str) -> str:
    return {"share": ".2%", "payback": ",.1f"}.get(column, ",.2f")


def lot_figures(investment: "Investment", share: float) -> LotFigures:
    income = investment.income[0]
    rent = float(f"{income / share:.12g}") if share else None  # without the division's rounding
    return LotFigures(investment.cost[0], rent, share, income, investment.payback[0])
