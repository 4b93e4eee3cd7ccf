"""`Game.weigh`: was that a good trade?"""

from itertools import chain

from ...analysis.futures import QUICK
from ...analysis.weighing import Chances, Even, EvenFinder, Trade, Weigher, read_trade
from ...core.errors import whole
from ...play.live_game import LiveGame
from ...play.moves.notation import write_move
from ...play.setup import Setup
from ...view.results.table import Table
from ...view.text.weighing import Weighed
from ..results.tabular import Tabular
from ..simulating.win_chances import read_seed
from .hint import MAX_GAMES


class Weighing(Tabular):
    """What a trade does to each side's chance of winning. Get one from `game.weigh()`.

    Each chance is an `Estimate`, with a `value` and a 95% interval from `low` to `high`. A 95%
    interval is a range around an estimate, made in a way that catches the true value about 19
    times in 20.

    Attributes:
        without: {seat: chance of winning if the offer is not made, or is rejected}, for both
            sides. The bots make no other trade at once, but may make much the same one later.
        accepted: {seat: chance of winning if it is accepted now}.
        change: {seat: the second less the first}. Both meet the same dice, so a change can be
            clear even where their intervals overlap.
        favours: The seat that does better out of it, or None if that is too close to call.
        even: The cash at which both sides' chances change by the same amount, in place of the
            offer's own. The proposer pays it, or is paid if it is negative. None if no sum that
            they can pay would do, or if none stands out.
        even_interval: A 95% interval for that, as (low, high). An end is None if it lies
            beyond what can be paid.
        even_offer: The offer with that cash, as `game.play` takes it; or None.
        verdict: The same in a few sentences.
        games: How many games were played with the trade, and how many without.

    Example:
        >>> game = mj.Game("classic", 2, first=0, start=dict(owners={37: 0, 39: 1}))
        >>> weighing = game.weigh("offer to=1 give=$10 take=39", games=400)
        >>> weighing.favours, weighing.change[1].high < 0, weighing.even > 10
        (0, True, True)
    """

    def __init__(self, setup: Setup, trade: Trade, chances: Chances, even: Even) -> None:
        words, self._names = Weighed(setup, trade), setup.names
        self.without = {side.seat: side.without for side in chances.sides}
        self.accepted = {side.seat: side.accepted for side in chances.sides}
        self.change = {side.seat: side.change for side in chances.sides}
        self.favours, self.games = chances.favours, chances.games
        self.even, self.even_interval = even.cash, (even.low, even.high)
        offer = None if even.cash is None else trade.for_cash(even.cash).offer
        self.even_offer = offer and write_move(setup.edition, offer)
        self.verdict = f"{words.verdict(chances)} {words.even(even)}"
        self._compared, self._method = words.compared, words.method(chances, even)

    def __repr__(self) -> str:
        return self._table().text()

    def _table(self) -> Table:
        figures = {"without": self.without, "accepted": self.accepted, "change": self.change}
        rows = [
            (seat, self._names[seat], figure, *by_seat[seat])
            for seat in self.change
            for figure, by_seat in figures.items()
        ]
        return Table(
            self.verdict,
            ("seat", "name", "figure", "wins", "low", "high"),
            rows,
            lambda row, _: "+.1%" if row[2] == "change" else ".1%",
            caveat=self._compared,
            folds={"How this was found": self._method},
        )


def weigh(
    live: LiveGame, offer: str | None, by: int | None, games: int | None, seed: int | None
) -> Weighing:
    """The lock is held only to copy the position, so the board stays alive meanwhile."""
    count = None if games is None else whole(games, "games", 2, MAX_GAMES)
    with live.reading() as match:
        setup, trade = match.setup, read_trade(match, offer, by, read_seed(seed))
    weigher, finder = Weigher(trade), EvenFinder(trade)
    if count:
        steps = chain(weigher.grow(count), finder.grow(count))
    else:
        steps = chain(weigher.sharpen(QUICK), finder.sharpen(3 * QUICK))
    for _ in steps:
        pass
    assert weigher.chances
    assert finder.even
    return Weighing(setup, trade, weigher.chances, finder.even)
