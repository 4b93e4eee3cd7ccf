"""`Game.odds`: what are the chances?"""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from math import sqrt
from typing import Any, NamedTuple, Self, TypeAlias

from ...analysis.events import read_answer
from ...analysis.exactly import call
from ...analysis.odds.horizon import Horizon, read_horizon
from ...analysis.odds.walk import MAX_TURNS, Ending, Walk
from ...analysis.odds.working import Working
from ...core.state import State
from ...editions.squares import its_number, read_square
from ...play.live_game import LiveGame
from ...play.setup import Setup
from ...view.figures.chances import at_least, chance, mean, signed
from ...view.panels.working import paths
from ...view.results.table import Row, Table, square_table, summary
from ...view.text import assumptions
from ...view.text.wording import Wording
from ..results.lookup import LookupTable
from ..results.remainder import Remainder
from ..results.rows import Rows
from ..results.tabular import Tabular
from .distribution import Distribution

Squares: TypeAlias = int | str | Iterable[int | str]
EndEvent: TypeAlias = Callable[[Ending], object] | Squares

MOST_LISTED = 12
MOST_SQUARES = 1_000  # in a list, which may name one twice


class Way(NamedTuple):
    """One way to reach a square: a row of `odds.why(square)`.

    Attributes:
        moves: The rolls and cards, in words.
        product: Their chances, written out as a multiplication.
        chance: The chance of this way, as a `Fraction`.

    Example:
        >>> ways = mj.Game("classic", 2, first=0).odds("roll").why(6)
        >>> [way.chance for way in ways]  # a six that is not a double, and one that is
        [Fraction(1, 9), Fraction(1, 36)]
    """

    moves: str
    product: str
    chance: Fraction


class BoundedWays(Rows[Way]):
    """The ways to reach a square. One that is cut short has only a lower bound for its chance."""

    def __init__(self, ways: list[tuple[Way, bool]], caption: str) -> None:
        super().__init__((way for way, _ in ways), Way._fields, caption)
        self._cut_short = {way for way, cut in ways if cut}

    def __repr__(self) -> str:
        """A list would show bare fractions, which look exact."""
        return self._table().text()

    def _table(self) -> Table:
        return replace(super()._table(), special=self._bound)

    def _bound(self, way: Row, column: str) -> str | None:
        return at_least(way[2]) if column == "chance" and way in self._cut_short else None


class SquareChances(LookupTable[Any, Fraction]):
    """A dictionary of the squares that can be reached, with their chances. Any other has 0.

    Each chance may be short by as much as the odds' `remainder`.

    Example:
        >>> visits = mj.Game("classic", 2, first=0).odds("roll").visits
        >>> visits[6], visits[1]
        (Fraction(5, 36), Fraction(0, 1))
    """

    def known_part(self) -> Self:
        """Get the chances that are refused because of the `remainder`, as far as they are known.

        Returns:
            A copy that refuses none, in which each chance is a lower bound.

        Example:
            >>> visits = mj.Game("junior", 2, first=0).odds(turns=3).visits
            >>> round(float(visits.known_part()[10]), 2)
            0.23
        """
        known = copy(self)
        known._remainder = self._remainder.left_out()
        return known

    def __missing__(self, square: object) -> Fraction:
        if its_number(self._squares, square):
            return super().__missing__(square)
        self._check_whole(square)
        return Fraction(0)

    def __repr__(self) -> str:
        return self._table().text() if self._remainder.doubt else super().__repr__()


class Odds(Tabular):
    """Exact chances for the player whose turn it is. Get them from `game.odds()`.

    Each chance is a `Fraction`, and `float` turns one into a decimal. A square or an amount
    that cannot happen has a chance of 0. Its table has a row for each square. The odds for
    a lap have only `visits`, `visits_any`, `remainder` and `assumptions`.

    Attributes:
        squares: A `Distribution` of the square where the pawn ends.
        visits: {square: the chance of landing there at least once}.
        cash: A `Distribution` of the change in the player's cash.
        expected: The mean change in cash.
        spread: The standard deviation of the change in cash, as a float.
        out: The chance of going out of the game.
        jail: The chance of being sent to jail.
        remainder: The chance of all that was not followed, when there were too many ways
            for things to go. With it, `squares` and `cash` each sum to exactly 1. Over 1%, a
            table shows bounds, and asking for a chance raises a `ValueError`. So do `expected`
            and `spread`, with any more than the trace that an endless redraw leaves.
        assumptions: What these figures take for granted, in sentences.

    Example:
        >>> odds = mj.Game("classic", 2, first=0).odds("roll")
        >>> odds.squares[10]
        Fraction(55, 576)
        >>> sum(odds.squares.values()) + odds.remainder
        Fraction(1, 1)
    """

    def __init__(self, setup: Setup, state: State, horizon: Horizon) -> None:
        self._wording, self._name = Wording(setup.edition, setup.names), setup.names[state.turn]
        self._asked, self._lap = (setup, state, horizon), horizon.until == "lap"
        self._squares = setup.edition.squares
        # A tree is large, and each one kept slows Python's collector. Only `_working` keeps one.
        self._walk: Walk | None = None
        walk = Walk(*self._asked).finished()
        self.assumptions = assumptions.of_odds(setup, state, walk)
        self.remainder, self._has_mean = walk.remainder, walk.has_mean
        self._remainder = Remainder(walk.remainder, _way_out(horizon))
        self._left_out = assumptions.left_out(walk)
        self.visits = self._by_square(walk.visits)
        if not self._lap:
            ends = self._qualified("Where the pawn ends.")
            self.squares = Distribution._of(walk.squares, "square", ends, self._squares)
            self.squares._remainder = self._remainder
            self._expected, self._variance = walk.expected, walk.variance
            self._out, self._jail = walk.out, walk.jail
            self._weights, self._denominator = walk.weights, walk.denominator
            self.cash = self._by_change(walk.cash)

    @property
    def expected(self) -> Fraction:
        """The mean change in cash."""
        return self._of_cash(self._expected, "expected change in cash")

    @property
    def spread(self) -> float:
        """The standard deviation of the change in cash."""
        return sqrt(self._of_cash(self._variance, "spread"))

    @property
    def out(self) -> Fraction:
        """The chance of going out of the game."""
        return self._checked(self._out, self.remainder)

    @property
    def jail(self) -> Fraction:
        """The chance of being sent to jail."""
        return self._checked(self._jail, self.remainder)

    def known_part(self) -> Self:
        """Get the figures that are refused because of the `remainder`, as far as they are known.

        Returns:
            A copy that refuses none, and counts only the lines of play that were followed. So a
            chance is a lower bound, and `expected` takes the remainder as no change in cash.

        Example:
            >>> odds = mj.Game("junior", 2, first=0).odds(turns=3)
            >>> round(float(odds.remainder), 2), round(float(odds.known_part().visits[10]), 2)
            (0.06, 0.23)
        """
        known = copy(self)
        known._remainder, known.visits = self._remainder.left_out(), self.visits.known_part()
        if not self._lap:
            known.squares, known.cash = self.squares.known_part(), self.cash.known_part()
        return known

    def chance(self, event: EndEvent, given: EndEvent | None = None) -> Fraction:
        """Find the chance that things end in some way.

        Args:
            event: A function that takes an ending and returns True or False. An ending has
                `square`, the number of the square where the pawn ends; `change`, in the
                player's cash; and `out`, which is True if they went out of the game. Or give
                a square to end on, or a list of squares to end on any of.
            given: Something that is known to have happened, written in the same way. By
                default, nothing is known.

        Returns:
            The chance, as a `Fraction`.

        Raises:
            ValueError: The `remainder` could add over 1% to it.

        Example:
            >>> odds = mj.Game("classic", 2, first=0).odds("roll")
            >>> odds.chance(lambda end: end.change == -100, given=[6, 8, 9])
            Fraction(5, 7)
        """
        if self._lap:
            raise ValueError("A lap always ends at GO, and sets money aside. Use visits_any.")
        happens = self._test(event, "event")
        known = self._weights
        if given is not None:
            holds = self._test(given, "given")
            known = {end: weight for end, weight in known.items() if holds(end)}
            if not known and self.remainder:
                way_out = self._remainder.way_out
                raise ValueError(f"What is given is in no line that was followed. {way_out}")
            if not known:
                raise ValueError("What is given can never happen, so there is no chance to find.")
        unknown = self.remainder * self._denominator  # all of it may be in what is given
        in_all = sum(known.values()) + unknown
        both = sum(weight for end, weight in known.items() if happens(end))
        return self._checked(both / in_all, unknown / in_all)

    def visits_any(self, squares: Squares) -> Fraction:
        """Find the chance of landing on at least one of several squares.

        It can be less than the sum of their `visits`, since a pawn may land on more than one.

        Args:
            squares: A list of up to 1,000 squares, each by its name or its number.

        Returns:
            The chance, as a `Fraction`.

        Raises:
            ValueError: The `remainder` could add over 1% to it.

        Example:
            >>> odds = mj.Game("classic", 2, first=0).odds("roll")
            >>> odds.visits_any(["Oriental Avenue", 8, 9])
            Fraction(7, 18)
        """
        self._remainder.check_chance()
        return self._working(self._read_squares(squares, "squares"), True).chance

    def why(self, square: int | str, *, visits: bool = False) -> Rows[Way]:
        """Show the working behind a square's chance.

        Args:
            square: The square's name, or its number, counting from 0 at GO.
            visits: False (the default) lists the ways to end on the square. True lists the
                ways to land on it at all, which is what the odds for a lap always give.

        Returns:
            A table with a row for each way: its `moves`, the `product` of their chances,
            and its `chance`. These add up to the square's chance.

        Example:
            >>> odds = mj.Game("classic", 2, first=0).odds("roll")
            >>> [str(way.chance) for way in odds.why(10)]
            ['1/576', '1/96', '1/18', '1/36']
        """
        square = read_square(self._squares, square, "square")
        visits, doubt = visits or self._lap, self._remainder.doubt
        total = chance((self.visits if visits else self.squares)[square], doubt=doubt)
        branches = self._working([square], visits).branches
        ways = [(Way._make(way), cut) for *way, cut in paths(self._wording, branches, doubt)]
        where = f"{'land' if visits else 'end'} on {self._wording.which(square)}"
        caption = self._qualified(f"The ways to {where}: {total} in all.")
        if doubt:
            return BoundedWays(ways, caption)
        return Rows((way for way, _ in ways), Way._fields, caption)

    def __getattr__(self, name: str) -> object:
        lap = " A lap gives only visits." if vars(self).get("_lap") else ""
        raise AttributeError(f"These odds have no {name!r}.{lap}")

    def __repr__(self) -> str:
        known, wording = self.known_part(), self._wording
        chances = known.visits if self._lap else known.squares
        likeliest = sorted(sorted(chances, key=lambda square: -chances[square])[:MOST_LISTED])
        lines = [
            f"{n} {wording.which(n)}: {chance(chances[n], wording.throws, self._remainder.doubt)}"
            for n in likeliest
        ]
        if len(chances) > MOST_LISTED:
            lines.append(f"and {len(chances) - MOST_LISTED} more")
        return summary(self._caption(), *lines)

    def _working(self, squares: Iterable[int], visits: bool) -> Working:
        self._walk = self._walk or Walk(*self._asked).finished()
        return Working(self._walk, squares, visits).finished()

    def _test(self, event: EndEvent, what: str) -> Callable[[Ending], bool]:
        if callable(event):
            return lambda end: read_answer(call(event, end), what)
        squares = self._read_squares(event, what)
        return lambda end: end.square in squares

    def _read_squares(self, given: object, what: str) -> set[int]:
        several = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        listed = list(islice(several, MOST_SQUARES + 1))
        if len(listed) > MOST_SQUARES:
            raise ValueError(f"{what} may list up to {MOST_SQUARES:,} squares.")
        return {read_square(self._squares, each, f"A square in {what}") for each in listed}

    def _checked(self, found: Fraction, short: Fraction) -> Fraction:
        self._remainder.check_chance(short)
        return found

    def _of_cash(self, found: Fraction, figure: str) -> Fraction:
        if not self._has_mean:
            self._remainder.refuse_mean(figure)
        return found

    def _by_square(self, chances: dict[int, Fraction]) -> SquareChances:
        caption = self._qualified("The chance of at least one landing.")
        table = square_table(
            caption, self._squares, ["chance"], chances, doubt=self._remainder.doubt
        )
        visits = SquareChances(chances, table)
        visits._remainder = self._remainder
        return visits

    def _by_change(self, chances: dict[int, Fraction]) -> Distribution:
        parts = f"Each part is a change in cash times its chance. They add up to {self._mean()}."
        caption = parts if self._has_mean else "The chance of each change in cash."
        cash = Distribution._of(chances, "change", self._qualified(caption))
        if self._has_mean:
            cash._with_parts, cash._moments = True, (self._expected, self._variance)
        cash._remainder = self._remainder
        return cash

    def _mean(self) -> str:
        return mean(self._wording.edition.currency, self._expected)

    def _qualified(self, caption: str) -> str:
        return f"{caption} {self._left_out}".rstrip()

    def _caption(self) -> str:
        if self._lap:
            return self._qualified(f"Where {self._name} will land on this lap.")
        if not self._has_mean:
            return f"Where {self._name} will end up. {self._left_out} {assumptions.NO_MEAN}"
        spread = signed(self._wording.edition.currency, self.spread).lstrip("+")
        return self._qualified(
            f"Where {self._name} will end up. Expected change in cash: {self._mean()}, "
            f"with a standard deviation of {spread}."
        )

    def _table(self) -> Table:
        known = self.known_part()
        columns: dict[str, Any] = {} if self._lap else {"ends": known.squares}
        columns["visits"] = known.visits
        squares = sorted({square for chances in columns.values() for square in chances})
        figures = {n: tuple(chances[n] for chances in columns.values()) for n in squares}
        table = square_table(self._caption(), self._squares, columns, figures)
        return replace(table, doubt=self._remainder.doubt, assumed=self.assumptions)


def _way_out(horizon: Horizon) -> str:
    if horizon.until != "turn":
        return f"The Odds tab estimates a {horizon.until}, and game.estimate any number of turns."
    fewer = "Ask for fewer turns, or use" if horizon.turns > 1 else "Use"
    policy = "" if horizon.policy == Horizon().policy else f', policy="{horizon.policy}"'
    return f"{fewer} game.estimate(turns={horizon.turns}{policy})."


def odds(table: LiveGame, until: object, turns: object, policy: object) -> Odds:
    """The lock is held only to take the position, so the board stays alive meanwhile."""
    horizon = read_horizon(until, 1 if turns is None else turns, policy, MAX_TURNS)
    with table.reading() as match:
        setup, state = match.setup, match.state
    return Odds(setup, state, horizon)
