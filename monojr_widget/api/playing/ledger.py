"""`Game.ledger`: where did the money go?"""

from dataclasses import replace
from typing import NamedTuple

from ...analysis import money_history
from ...analysis.money_history import Expectation, Flow, LotIncome, MoneyHistory
from ...core.moves import Move
from ...core.words import several
from ...play.ledger import Payment, payments
from ...play.live_game import LiveGame
from ...play.match import Match
from ...play.seats import Seat
from ...play.setup import Setup
from ...view.figures.spreadsheet import ledger_csv
from ..results.rows import Rows


class Balance(NamedTuple):
    """One seat's money at one moment: a row of `game.ledger().balances()`.

    Attributes:
        node: The number of the position, which `game.goto` takes.
        turn: How many turns had been played, counting every player's.
        seat: Whose money it is, counting from 0.
        cash: Their cash.
        worth: Their cash, plus deeds at their price (half if mortgaged) and buildings at
            cost.

    Example:
        >>> mj.Game("junior", 2).ledger().balances()[0]
        Balance(node=0, turn=0, seat=0, cash=31, worth=31)
    """

    node: int
    turn: int
    seat: int
    cash: int
    worth: int


class Ledger(Rows[Payment]):
    """A list of every payment so far, oldest first. Get one from `game.ledger()`.

    Each payment has a `payer` and a `payee` (a seat, "bank" or "pot"), an `amount`, a
    `reason`, the `square` that it was for, its `turn`, and the `node` that `game.goto`
    takes. Starting cash is not a payment. The methods `balances`, `flows`, `lots` and
    `expected` add the payments up in different ways.

    Example:
        >>> game = mj.Game("junior", 2, dice="table", first=0)
        >>> game.roll(2)
        >>> game.roll(2)
        >>> [(payment.reason, payment.amount) for payment in game.ledger()]
        [('purchase', 1), ('rent', 1)]
    """

    def __init__(self, live: LiveGame, match: Match) -> None:
        self._live, self._tree = live, match.tree
        self._line = match.cursor.line[: match.cursor.depth + 1]
        seats = ", ".join(f"{seat} is {name}" for seat, name in enumerate(match.setup.names))
        self._seats, paid = f"Seat {seats}.", payments(match.cursor)
        count = several(len(paid), "payment")
        if not match.cursor.at_end:
            count += f", up to the current position, in turn {match.cursor.node.turn:,}"
        super().__init__(paid, Payment._fields, f"{count}. {self._seats}")

    def balances(self) -> Rows[Balance]:
        """List each player's money at the start, and after each turn.

        Returns:
            A table with a row for each `seat` and `turn`. A row has the `cash`, the
            `worth`, which adds deeds and buildings, and the `node` that `game.goto` takes.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> [row.cash for row in game.ledger().balances() if row.seat == 0]
            [31, 30]
        """
        with self._live.reading():
            rows = [
                Balance(node, turn, seat, cash[seat], worth[seat])
                for node, turn, cash, worth in MoneyHistory(self._tree).standings(self._line)
                for seat in range(len(cash))
            ]
        return Rows(rows, Balance._fields, f"Cash and net worth after each turn. {self._seats}")

    def flows(self) -> Rows[Flow]:
        """Add up who paid whom, and why.

        Returns:
            A table with the total `amount` for each `payer`, `payee` and `reason`, with the
            largest first.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.ledger().flows()
            [Flow(payer=0, payee='bank', reason='purchase', amount=1)]
        """
        return Rows(money_history.flows(self), Flow._fields, f"Where the money went. {self._seats}")

    def lots(self) -> Rows[LotIncome]:
        """Compare what each lot has cost with what it has earned. A lot is a square to own.

        Returns:
            A table with a row for each lot: its `square`, the `cost` paid to the bank for
            it and its buildings, and its `takings` in rent. Of a rent that bankrupts a player,
            it takes the cash that they hand over.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.roll(2)
            >>> game.ledger().lots()
            [LotIncome(square=2, cost=1, takings=1)]
        """
        lots = money_history.lots(self._tree.setup.edition.squares, self)
        return Rows(lots, LotIncome._fields, "Each lot's cost against its takings.")

    def expected(self) -> Rows[Expectation]:
        """Compare what dice and cards brought each player with what they would on average.

        It counts every payment of salary, rent, fees, the pot, prizes, taxes, cards, fines and
        bankruptcies. It leaves out buying, building, mortgages and trades.

        Returns:
            A table with a row for each `seat`. `actual` is what that seat gained, and
            `expected` is the same without luck. Luck is what each roll and card brought, less
            its exact mean. So bail, and whatever else a choice gains or loses, is in both.

        Raises:
            ValueError: Some roll could go in too many ways to find its mean.

        Example:
            >>> game = mj.Game("junior", 2, dice="table", first=0)
            >>> game.roll(2)
            >>> game.roll(2)
            >>> [row.actual for row in game.ledger().expected()]
            [1, -1]
        """
        with self._live.reading():
            rows = next(filter(None, MoneyHistory(self._tree).expectations(self._line))).rows
        if rows is None:
            raise ValueError(
                "One roll of this game could go in too many ways to find its exact mean. "
                "flows() has the actual amounts, and game.estimate() gives a turn's mean."
            )
        return Rows(rows, Expectation._fields, f"Gains from dice and cards. {self._seats}")

    def __reduce__(self) -> tuple[object, ...]:
        """A copy needs only the moves, and not a learner's function, which may not pickle."""
        setup = self._tree.setup
        people = replace(setup, seats=tuple(Seat(seat.name, None) for seat in setup.seats))
        return _replayed, (people, [(node.move, node.id) for node in self._line[1:]])

    def _csv(self) -> str:
        return ledger_csv(self._tree.setup, self)


def _replayed(setup: Setup, moves: list[tuple[Move, int]]) -> Ledger:
    match = Match(setup)
    for move, number in moves:
        match.cursor.goto(match.tree.grow(match.cursor.node, move, number))
    return Ledger(LiveGame(match), match)
