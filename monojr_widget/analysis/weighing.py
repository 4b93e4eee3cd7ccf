"""What a trade does to each side's chance of winning, and the cash that would make it even."""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator
from itertools import count
from typing import Any, NamedTuple

from ..core.errors import quote
from ..core.moves import Move, Verb, simple
from ..core.state import Step, due
from ..core.terms import Terms
from ..play.match import Match
from ..play.moves.legality import check_plainly, why_not
from ..play.moves.notation import read_move
from ..simulation.estimates import Estimate, gap, share
from ..simulation.outcomes import WIN
from ..simulation.series import Series, from_here
from .coach.sequel import sequel
from .futures import Futures, sums

MOST_SUMS = 400  # that the search for an even one chooses among


class Trade(NamedTuple):
    offer: Move
    before: Series  # where the offer can be made
    without: Series
    is_waiting: bool  # for an answer, so that to go without it is to reject it

    @property
    def seats(self) -> tuple[int, int]:
        return self.offer.seat, self.offer.value

    def accepted(self) -> Series:
        accept = simple(Verb.ACCEPT, self.offer.value, 0)
        return _with_no_other_trade(self.before.after(self.offer).after(accept))

    def for_cash(self, cash: int) -> "Trade":
        """The same deeds and cards. The proposer pays `cash`, or is paid if it is negative."""
        give, take = self.offer.terms
        terms = Terms(give._replace(cash=max(cash, 0)), take._replace(cash=max(-cash, 0)))
        return self._replace(offer=self.offer._replace(terms=terms))


def read_trade(match: Match, text: object, by: object, seed: int | None = None) -> Trade:
    """An offer that could be made now. With no `text`, the one that waits for an answer."""
    state, here = match.state, from_here(match, seed)
    if text is None:
        if state.over or due(state).step != Step.OFFER:
            raise ValueError("No offer is waiting for an answer, so say which one to weigh.")
        depth = max(n for n, move in enumerate(here.moves) if move.verb == Verb.OFFER)
        offer, before = here.moves[depth], here.at(match.tree.moment(match.cursor.line[depth]))
        rejected = here.after(simple(Verb.REJECT, offer.value, 0))
        return Trade(offer, before, _with_no_other_trade(rejected), is_waiting=True)
    offer = read_move(match.setup.edition, state, text, match.seat(by, state))
    if offer.verb != Verb.OFFER:
        raise ValueError(f"Only an offer can be weighed, not {quote(text)}.")
    check_plainly(match.setup, state, offer)
    return Trade(offer, here, _with_no_other_trade(here), is_waiting=False)


def _with_no_other_trade(series: Series) -> Series:
    """Until the next roll or turn, so that a trade is not compared with the bots' own deal."""
    future = series
    for move in sequel(series, series.moment.state.turn_number):
        if move.verb == Verb.ACCEPT:
            return _with_no_other_trade(future.after(simple(Verb.REJECT, move.seat, 0)))
        future = future.after(move)
    return series


class SideChances(NamedTuple):
    seat: int
    without: Estimate
    accepted: Estimate
    change: Estimate


class Chances(NamedTuple):
    sides: tuple[SideChances, ...]  # the proposer's first
    favours: int | None  # the seat whose chance changes for the better by more, if that is clear
    games: int  # of each future
    unfinished: float  # the share of all games that nobody won


class Weigher(Futures):
    """Run `grow` or `sharpen`, and read `chances`."""

    def __init__(self, trade: Trade) -> None:
        super().__init__(trade.without)
        self.chances: Chances | None = None
        self._seats, self._accepted = trade.seats, trade.accepted()

    def _look(self, games: int) -> Iterator[None]:
        without = yield from self._parts(self.series, games)
        accepted = yield from self._parts(self._accepted, games)
        changes, (proposer, partner) = accepted - without, self._seats
        sides = tuple(
            SideChances(n, _chance(without[n]), _chance(accepted[n]), gap(sums(changes[n]), WIN))
            for n in self._seats
        )
        lead = _lead(changes, self._seats)
        favours = proposer if lead.low > 0 else partner if lead.high < 0 else None
        self.chances = Chances(sides, favours, games, self._unfinished / self._played)


class Even(NamedTuple):
    """Sums are what the proposer pays. At an even one, both sides' chances change alike."""

    cash: int | None  # None unless it lies between two sums that are clearly uneven
    low: int | None  # the nearest sum at which the trade clearly favours the proposer
    high: int | None  # and the partner. Either is None if there is no such sum.
    least: int  # that the rules allow
    most: int
    games: int  # at each sum that was tried


class EvenFinder(Futures):
    """Run `grow` or `sharpen`, and read `even`. The offer's own cash makes no difference to it.

    A chance can jump, as when a sum is just enough for a house. So no line is fitted: the interval
    is the sums that the games cannot tell from even.
    """

    def __init__(self, trade: Trade) -> None:
        super().__init__(trade.without)
        self.even: Even | None = None
        self._trade, self._sums = trade, _possible_sums(trade)
        self._futures: dict[int, Series] = {}

    def _look(self, games: int) -> Iterator[None]:
        possible, leads = self._sums, dict[int, Estimate]()
        without = yield from self._parts(self.series, games)

        def first(
            holds: Callable[[Estimate], bool], start: int, end: int
        ) -> Generator[None, None, int]:
            """Bisection, since the proposer's lead falls as the sum rises."""
            while start < end:
                middle = (start + end) // 2
                accepted = yield from self._parts(self._future(possible[middle]), games)
                leads[middle] = _lead(accepted - without, self._trade.seats)
                start, end = (start, middle) if holds(leads[middle]) else (middle + 1, end)
            return start

        turn = yield from first(lambda lead: lead.value <= 0, 0, len(possible))
        start = yield from first(lambda lead: lead.low <= 0, 0, turn)
        end = yield from first(lambda lead: lead.high < 0, turn, len(possible))
        low = possible[start - 1] if start else None
        high = possible[end] if end < len(possible) else None
        nearest = [] if None in (low, high) else [turn - 1, turn]
        level = [n for n in nearest if leads[n].low <= 0 <= leads[n].high]
        cash = possible[min(level, key=lambda n: abs(leads[n].value))] if level else None
        self.even = Even(cash, low, high, possible[0], possible[-1], games)

    def _future(self, cash: int) -> Series:
        if cash not in self._futures:
            self._futures[cash] = self._trade.for_cash(cash).accepted()
        return self._futures[cash]


def _chance(parts: Any) -> Estimate:
    return share(int(parts.sum()) / (WIN * len(parts)), len(parts))


def _lead(changes: Any, seats: tuple[int, int]) -> Estimate:
    """How much more the proposer gains than the partner. In one game that may be two wins."""
    return gap(sums(changes[seats[0]] - changes[seats[1]]), 2 * WIN)


def _possible_sums(trade: Trade) -> list[int]:
    """Round sums, from the most that the partner can pay to the most that the proposer can."""
    setup, state, (give, take) = trade.before.setup, trade.before.moment.state, trade.offer.terms
    own = give.cash - take.cash

    def furthest(sign: int, seat: int) -> int:
        """A debtor must still be able to pay, so may not have all their cash to give."""
        beyond = range(sign * own + 1, state.players[seat].cash + 1)
        return own + sign * bisect_left(beyond, True, key=lambda cash: is_refused(sign * cash))

    def is_refused(cash: int) -> bool:
        return why_not(setup, state, trade.for_cash(cash).offer) is not None

    least, most = furthest(-1, trade.offer.value), furthest(1, trade.offer.seat)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if each * MOST_SUMS >= most - least)
    return sorted({least, *range(least - least % -step, most, step), most})
