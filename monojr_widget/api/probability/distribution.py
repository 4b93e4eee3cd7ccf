"""`Distribution`: what can happen, and how likely each outcome is."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from math import inf, nan, sqrt
from numbers import Integral, Real
from typing import Any, NamedTuple, Self, TypeAlias

from ...analysis import distributions as algebra
from ...analysis.distributions import MOST_OUTCOMES, Chance, Part, printable
from ...analysis.events import Among, listed_outcomes, read_answer
from ...analysis.exactly import call, tidied
from ...analysis.odds.walk import MOST_OVERLOOKED
from ...analysis.spans import linear
from ...analysis.waits import NEGLIGIBLE, Tail
from ...core.decimals import meant
from ...core.errors import quote, whole
from ...editions.squares import Square, read_square
from ...presenters.result import ResultPresenter
from ...view.figures.chances import percent
from ...view.results.cells import cell_text
from ...view.results.distribution import shown_distribution
from ...view.results.table import Table, square_table
from ..results.interactive import Interactive
from ..results.lookup import Lookup
from ..results.remainder import Remainder
from ..results.tabular import Tabular

Event: TypeAlias = Callable[[Any], object] | Iterable[Hashable] | Hashable

MOST_SUMMED = 100_000
LONGEST_PLAIN = 2_000  # digits in all, beyond which it is printed as a table
LONG_WAITS = (
    "The longest waits can be followed only through a list, a range, comparisons such as "
    "lambda n: n > 4, and adding or multiplying by a number."
)
SUMS_OF_WAITS = "Only a sum's own mean, variance and sd can count the longest waits."
NO_EVENT = "Write an outcome, such as 7, or a function, such as lambda x: x == 7."


class Split(NamedTuple):
    """What there is of a distribution in an event."""

    listed: dict[Any, Chance]
    tail: Tail | None
    unknown: Chance  # a remainder that may or may not be in it

    @property
    def chance(self) -> Any:
        return algebra.total([*self.listed.values(), self.tail.chance if self.tail else 0])


class Distribution(Lookup[Any, Any], Tabular, Interactive):
    """What can happen, with the chance of each outcome. It is a dictionary, {outcome: chance}.

    A notebook draws it as a bar chart. A number that is not an outcome has a chance of 0.
    `d + e` is the distribution of the sum of an independent outcome from each, and `d + 1`
    adds 1 to every outcome. The figures are `Fraction`s if the chances are. It is read-only.
    Where the outcomes are a board's squares, a square's name works as its number does.

    Args:
        weights: {outcome: its weight}, for up to 100,000 outcomes. The weights need not add
            up to 1. A decimal means just what it says, so 0.1 is one tenth, and the chances are
            exact. A float such as the square root of 2 gives floats.

    Attributes:
        mean: The mean outcome, which is also called the expected value.
        variance: The mean of the squared distance from the mean.
        sd: The standard deviation, which is the square root of the variance, as a float.
        remainder: The chance of all that is not listed, such as very long waits. With it, the
            chances add up to 1. It is 0 for a distribution that you make. Where it cannot be
            worked out, a mean raises a `ValueError`, as does a chance that may be short by over 1%.

    Example:
        >>> prize = mj.Distribution({1: 3, 5: 1})
        >>> prize[5], prize.mean, prize.variance
        (Fraction(1, 4), Fraction(2, 1), Fraction(3, 1))
        >>> (prize + prize)[6]
        Fraction(3, 8)
        >>> squares = mj.Game("classic", 2, first=0).odds("roll").squares
        >>> squares[6], squares["Oriental Avenue"], squares[1]
        (Fraction(5, 36), Fraction(5, 36), Fraction(0, 1))
    """

    _caption = "The chance of each outcome."
    _floats: str | None = None  # their format
    _assumed: Sequence[str] = ()
    _with_parts = False  # whether its table has each outcome's part of the mean
    _moments: tuple[Any, Any] | None = None  # the mean and variance, if they came ready made

    def __init__(self, weights: Mapping[Any, float | Fraction]) -> None:
        if not isinstance(weights, Mapping) or not 0 < len(weights) <= MOST_OUTCOMES:
            raise ValueError(
                f"Give 1 to {MOST_OUTCOMES:,} outcomes, each with its weight, such as "
                f"{{1: 3, 5: 1}}; not {quote(weights)}."
            )
        if isinstance(weights, Distribution) and weights.remainder:
            super().__init__(dict(dict.items(weights)), "outcome", adds_up=True)
            self._remainder = replace(weights._remainder, refuses=True)
            self._moments = weights._moments
            return
        pairs = [(tidied(outcome), _weight(outcome, weight)) for outcome, weight in weights.items()]
        if not (in_all := algebra.total(weight for _, weight in pairs)):
            raise ValueError("At least one weight must be more than 0.")
        chances = algebra.merged((each, w / in_all) for each, w in pairs if w)
        super().__init__(chances, "outcome", adds_up=True)

    @classmethod
    def _of(
        cls,
        chances: Mapping[Any, Any],
        noun: str = "outcome",
        caption: str = "",
        squares: Sequence[Square] = (),
    ) -> Self:
        """These are taken as they are, and need not add up to 1."""
        made = cls.__new__(cls)
        Lookup.__init__(made, chances, noun, squares, adds_up=True)
        made._caption = caption or f"The chance of each {noun}."
        return made

    @classmethod
    def _of_wait(cls, wait: Tail, caption: str) -> Self:
        chances, tail = wait.listed()
        made = cls._of(chances, "wait", caption)
        made._remainder, made._moments = Remainder.of(tail, LONG_WAITS), algebra.moments(wait.parts)
        return made

    @property
    def remainder(self) -> Chance:
        """The chance of all that is not listed."""
        return self._remainder.chance

    @property
    def mean(self) -> Any:
        """The mean outcome."""
        return self._mean_and_variance("mean")[0]

    @property
    def variance(self) -> Any:
        """The mean of the squared distance from the mean."""
        return self._mean_and_variance("variance")[1]

    @property
    def sd(self) -> float:
        """The standard deviation."""
        return sqrt(self._mean_and_variance("sd")[1])

    def chance(self, event: Event, given: Event | None = None) -> Chance:
        """Find the chance that something happens.

        Args:
            event: An outcome, a list of outcomes, or a function that takes an outcome and
                returns True or False.
            given: Something that is known to have happened, written in the same way. By
                default, nothing is known.

        Returns:
            The chance. A fraction of over 4,000 digits is given as a float.

        Raises:
            ValueError: The `remainder` could add over 1% to it, and cannot be worked out.

        Example:
            >>> mj.dice(2).totals.chance(lambda total: total > 10, given=range(8, 13))
            Fraction(1, 5)
        """
        known = self if given is None else self._given(given, "given")
        inside = known._split(event, "event")
        self._remainder.check_chance(inside.unknown)
        found: Chance = printable(inside.chance + known._zero)
        return found

    def given(self, event: Event) -> "Distribution":
        """Keep only the outcomes of an event, as when you are told that it has happened.

        Args:
            event: An outcome, a list of outcomes, or a function, as in `chance`.

        Returns:
            The conditional `Distribution`.

        Example:
            >>> mj.dice(2).totals.given([2, 3])
            {2: Fraction(1, 3), 3: Fraction(2, 3)}
        """
        return self._given(event, "event")

    def map(self, fn: Callable[[Any], Hashable]) -> "Distribution":
        """Turn each outcome into another, such as a total into its prize.

        Args:
            fn: A function that takes an outcome and returns the new one.

        Returns:
            The `Distribution` of what the function returns.

        Example:
            >>> mj.dice(2).totals.map(lambda total: 4 if total == 7 else -1).mean
            Fraction(-1, 6)
        """
        if not callable(fn):
            raise ValueError(f"map takes a function, such as lambda x: 2 * x; not {quote(fn)}.")
        pairs = [(_new_outcome(call(fn, outcome)), p) for outcome, p in dict.items(self)]
        remainder: Tail | Chance = self.remainder
        if self._tail and (mapped := self._tail.mapped(fn)):
            shared, tail = mapped
            # An outcome that is listed must have all of its chance.
            overlap = tail.where(Among(new for new, _ in pairs + shared))
            if overlap and not overlap.parts:
                pairs, remainder = pairs + [(_new_outcome(x), p) for x, p in shared], tail
        found = Distribution._of(algebra.merged(pairs))
        found._remainder = Remainder.of(remainder, self._remainder.way_out)
        if self.remainder and self._moments and (line := linear(fn, self)):
            found._moments = line.moments(*self._moments)
        return found

    def sum_of(self, n: int) -> "Distribution":
        """Add up so many independent outcomes.

        Args:
            n: How many, from 1 to 100,000. The answer may have up to 100,000 outcomes, and
                fractions of up to 4,000 digits, which is 5,000 rolls of a die.

        Returns:
            The `Distribution` of their sum.

        Example:
            >>> mj.dice(1).totals.sum_of(3)[10]
            Fraction(1, 8)
        """
        times = whole(n, "n", 1, MOST_SUMMED)
        found = self._summed(algebra.sum_of(self._numbers("sum"), times), [self], times)
        found._caption = f"The chance of each sum of {times:,}."
        return found

    def known_part(self) -> Self:
        """Get the figures that are refused because of the `remainder`, as far as they are known.

        Returns:
            A copy that refuses none. Where the remainder cannot be worked out, it is left out,
            so a chance is a lower bound, and a mean adds up only the outcomes that are listed.

        Example:
            >>> prize = mj.dice(1, 2).until(1).map(lambda n: 2**n)  # its true mean is infinite
            >>> len(prize), prize.known_part().mean
            (30, Fraction(30, 1))
        """
        known = copy(self)
        known._remainder = self._remainder.left_out()
        return known

    def __add__(self, other: object) -> "Distribution":
        if isinstance(number := tidied(other), Real):
            self._numbers("sum")
            return self.map(lambda outcome: outcome + number)
        if not isinstance(other, Distribution):
            return NotImplemented
        chances = algebra.added(self._numbers("sum"), other._numbers("sum"))
        return self._summed(chances, [self, other])

    __radd__ = __add__

    def __eq__(self, other: object) -> bool:
        """Elsewhere `chance` refuses the False that this gives, but here it would be an outcome."""
        if isinstance(other, Real) and any(isinstance(each, bool) for each in self):
            raise TypeError(f"A distribution is not one outcome. Write d.chance({other}).")
        return super().__eq__(other)

    def __getitem__(self, key: Any) -> Any:
        if self._is_stray_truth(tidied(key)):
            raise KeyError(f"{key} is not one of the outcomes. {NO_EVENT}")
        key = self._spelled(key)
        if isinstance(key, tuple) and isinstance(key, Hashable) and key in self:
            return self.get(key)
        return super().__getitem__(key)

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._spelled(key))

    def get(self, key: Any, default: Any = None) -> Any:
        if self._tail and isinstance(meant(key), Real) and key not in self:
            return self.chance(key) or default
        return super().get(self._spelled(key), default)

    def __missing__(self, key: Any) -> Any:
        among_numbers = all(isinstance(outcome, Real) for outcome in self)
        if isinstance(key, str) if self._squares else not among_numbers:
            return super().__missing__(key)  # which refuses it
        if self._squares or not isinstance(key, Real) or all(isinstance(x, Integral) for x in self):
            self._check_whole(key)
        return self.chance(key) if self._tail else self._zero

    def __repr__(self) -> str:
        bits = (p.denominator.bit_length() for p in dict.values(self) if isinstance(p, Fraction))
        if self.remainder > MOST_OVERLOOKED:
            return self._table().text()
        if sum(bits) > 3 * LONGEST_PLAIN:
            return replace(self._table(), caveat=None).text()
        return dict.__repr__(self)

    @property
    def _tail(self) -> Tail | None:
        return self._remainder.tail

    @property
    def _zero(self) -> Any:
        """A float among floats."""
        return next(iter(dict.values(self)), Fraction(0)) * 0

    @cached_property
    def _spellings(self) -> dict[Any, Any]:
        return {meant(outcome): outcome for outcome in self}

    def _spelled(self, key: Any) -> Any:
        """As it is listed, since 0.3 and Fraction(3, 10) are one outcome."""
        key = tidied(key)
        return self._spellings.get(meant(key), key) if isinstance(key, Real) else key

    def _is_stray_truth(self, value: object) -> bool:
        return isinstance(value, bool) and not any(isinstance(each, bool) for each in self)

    def _split(self, event: object, what: str) -> Split:
        test: Callable[[Any], object]
        if callable(event):
            test = event
            listed = {x: p for x, p in dict.items(self) if read_answer(call(test, x), what)}
        else:
            among = test = Among(self._outcomes(tidied(event), what))
            listed = {x: p for x, p in dict.items(self) if x in among}
        tail = self._tail and self._tail.where(test)
        return Split(listed, tail, Fraction(0) if tail else self.remainder)

    def _outcomes(self, event: object, what: str) -> Iterable[Any]:
        if isinstance(event, range):
            return event
        if isinstance(event, tuple) and isinstance(event, Hashable) and event in self:
            return [event]
        return [self._outcome(tidied(each), what) for each in listed_outcomes(event, what)]

    def _outcome(self, value: object, what: str) -> Any:
        """Any number will do among numbers. Anything else must be listed, or it is a slip."""
        if self._squares:
            return self._square(value, what)
        if self._is_stray_truth(value):
            raise ValueError(f"{what} cannot be {value}. {NO_EVENT}")
        among_numbers = not self or any(isinstance(each, Real) for each in self)
        if (isinstance(value, Real) and among_numbers) or (
            isinstance(value, Hashable) and value in self
        ):
            return value
        raise ValueError(
            f"{what} must be an outcome such as {quote(next(iter(self), 0))}, a list of them, or "
            f"a function; not {quote(value)}."
        )

    def _square(self, value: object, what: str) -> Any:
        if not (isinstance(value, str) and value == "jail"):
            return read_square(self._squares, value, what)
        if value not in self:
            raise ValueError(f"{what} cannot be 'jail' here.{self._square_hint(value)}")
        return value

    def _given(self, event: object, what: str) -> "Distribution":
        """An unknown remainder may be all in the event, so each chance is still a lower bound."""
        inside, way_out = self._split(event, what), self._remainder.way_out
        if inside.tail and not inside.listed:
            inside = inside._replace(tail=inside.tail.alone())
        if not (known := inside.chance):
            if inside.unknown:
                raise ValueError(f"What is given is only in the remainder, if at all. {way_out}")
            why = "can never happen" + (", or is too unlikely for a float" if self._tail else "")
            raise ValueError(f"What is given {why}, so there is no chance to find.")
        in_all = known + inside.unknown
        chances = {outcome: printable(p / in_all) for outcome, p in inside.listed.items()}
        tail = inside.tail and inside.tail.out_of(in_all)
        if tail and tail.chance > NEGLIGIBLE:
            more, tail = tail.listed()
            chances = algebra.merged([*chances.items(), *more.items()])
        found = self._of(chances, self._noun, squares=self._squares)
        found._remainder = Remainder.of(tail or printable(inside.unknown / in_all), way_out)
        found._floats = self._floats
        return found

    def _summed(
        self, chances: dict[Any, Any], terms: list["Distribution"], times: int = 1
    ) -> "Distribution":
        """The terms' means and variances add up, whatever their remainders."""
        found = Distribution._of(chances, "sum")
        if (most := max(terms, key=lambda term: term.remainder)).remainder:
            rest = max(1 - algebra.total(chances.values()), most.remainder)  # in spite of rounding
            way_out = SUMS_OF_WAITS if most._tail else most._remainder.way_out
            found._remainder = Remainder(rest, way_out)
            means, variances = zip(*(term._whole_moments() for term in terms), strict=True)
            found._moments = times * sum(means), times * sum(variances)
        return found

    def _numbers(self, figure: str) -> dict[Any, Chance]:
        for outcome in self:
            if not isinstance(outcome, Real):
                raise ValueError(
                    f"Only numbers have a {figure}, and one outcome is {quote(outcome)}. "
                    "Turn the outcomes into numbers with map."
                )
        return dict(dict.items(self))

    def _mean_and_variance(self, figure: str) -> tuple[Any, Any]:
        self._numbers(figure)
        if _is_known(found := self._whole_moments()):
            return found
        self._remainder.refuse_mean(figure)
        return self._moments_with([Part(self.remainder, 0, 0)])

    def _whole_moments(self) -> tuple[Any, Any]:
        """They are nan unless all of the remainder is known."""
        if self._moments:
            return self._moments
        if self._tail:
            return self._moments_with(self._tail.parts)
        return (nan, nan) if self.remainder else self._moments_with([])

    def _moments_with(self, rest: list[Part]) -> tuple[Any, Any]:
        return algebra.moments([*(Part(p, meant(x), 0) for x, p in dict.items(self)), *rest])

    def _table(self) -> Table:
        chances = dict(dict.items(self))
        if self._squares:
            table = square_table(self._caption, self._squares, ["chance"], chances)
        elif self._with_parts:
            rows = [(outcome, p, outcome * p) for outcome, p in chances.items()]
            table = Table(self._caption, (self._noun, "chance", "part"), rows)
        else:
            table = Table(self._caption, (self._noun, "chance"), list(chances.items()))
        return replace(
            table,
            style=lambda _, column: ",.10g" if column == self._noun else self._floats,
            doubt=self._remainder.doubt,
            caveat=f"Not listed: {percent(self.remainder)}." if self.remainder else None,
            assumed=self._assumed,
        )

    def _presenter(self) -> ResultPresenter:
        return ResultPresenter(shown_distribution(self._table(), self._facts()))

    def _facts(self) -> list[tuple[str, str]]:
        facts = [("Not listed", percent(self.remainder))] if self.remainder else []
        are_numbers = all(isinstance(each, Real) and not isinstance(each, bool) for each in self)
        if self._squares or not are_numbers:
            return facts
        if not _is_known(found := self._whole_moments()):
            return facts
        figures = {"Mean": found[0], "Variance": found[1], "Standard deviation": sqrt(found[1])}
        return [(name, cell_text(value, "", ",.2f")) for name, value in figures.items()] + facts


def _is_known(moments: tuple[Any, Any]) -> bool:
    return bool(abs(moments[0]) <= inf)


def _new_outcome(value: object) -> object:
    if value is None or not isinstance(value, Hashable):
        raise ValueError(f"The function must return a number or a word, not {quote(value)}.")
    return value


def _weight(outcome: object, weight: object) -> Any:
    number = tidied(weight)
    if isinstance(number, bool) or not isinstance(number, Real) or not 0 <= number < inf:  # type: ignore[operator]
        raise ValueError(f"The weight of {quote(outcome)} must be 0 or more, not {quote(weight)}.")
    return meant(number)
