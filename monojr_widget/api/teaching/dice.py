"""`dice`: exact chances, and the lab."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from os import PathLike
from typing import Any

from ...analysis.waits import Tail
from ...classroom import variation
from ...classroom.autosave import autosaved
from ...classroom.dice import loaded_in_secret, read_dice_set
from ...classroom.events import Event, separate_chances
from ...classroom.events import chance as event_chance
from ...classroom.lab import Lab
from ...classroom.lab_part import read_part
from ...classroom.pooling.asking import answer, read_hints
from ...classroom.pooling.class_rolls import ClassRolls
from ...classroom.trials import exact
from ...core.errors import MAX_AMOUNT, quote, switch, whole
from ...core.files import read_path
from ...core.words import several
from ...view.figures.chances import chance
from ...view.lab.sheet import status
from ...view.lab.words import describe, ways
from ...view.results.table import Table, summary
from ..probability.distribution import Distribution
from ..results.interactive import Interactive
from ..results.lookup import Counts
from ..results.tabular import Tabular
from .lab_part import LabPart
from .restartable import Restartable

MOST_LISTED = 21
MOST_RIVALS = 101


class Dice(Tabular, Interactive, Restartable):
    """Dice to roll, with their exact chances. Make them with `mj.dice`.

    Show them in a notebook for the dice lab, where you can predict, roll and compare. Their
    table has the chance of each total. A mystery's chances are hidden until `reveal()`.

    Attributes:
        totals: The `Distribution` of the total, as {total: its exact chance}.
        counts: {total: how often it has come up so far}.
        throws: The faces of each roll so far, as a list of tuples.
        sheets: {each paste or file under Class: "counted", "not counted yet" or "removed"}.
        earlier: The work that was set aside, latest first, for `bring_back`.

    Example:
        >>> pair = mj.dice(2, seed=1)
        >>> pair.totals[7]
        Fraction(1, 6)
        >>> rolled = pair.roll(600)
        >>> pair.counts[7]
        95
    """

    def __init__(self, lab: Lab) -> None:
        self._lab = lab

    @property
    def _work(self) -> Lab:
        return self._lab

    @property
    def totals(self) -> Distribution:
        """The exact chance of each total, as {total: Fraction}."""
        self._keep_secret()
        possible = {total: p for total, p in self._lab.dice_set.totals.items() if p}
        return Distribution._of(possible, "total", self._caption())

    @property
    def counts(self) -> Counts:
        """How often each total has come up so far, as {total: count}."""
        return Counts(dict(zip(self._lab.dice_set.span, self._lab.counts, strict=True)))

    @property
    def throws(self) -> list[tuple[int, ...]]:
        """The faces of each roll so far, in order."""
        return self._lab.throws

    def chance(self, event: Event, given: Event | None = None) -> Fraction:
        """Work out the exact chance that something happens in one roll.

        Args:
            event: What should happen. Give a total, a list of totals, or a function that
                takes the face of each die and returns True or False. A function is tried on
                every possible throw, of which there may be up to 2,000,000.
            given: Something that is known to have happened, written in the same way. This
                makes it a conditional chance. By default, nothing is known.

        Returns:
            The chance, as a `Fraction`.

        Example:
            >>> pair = mj.dice(2)
            >>> pair.chance([7, 11])
            Fraction(2, 9)
            >>> pair.chance(lambda a, b: a == b, given=lambda a, b: a + b > 8)
            Fraction(1, 5)
        """
        self._keep_secret()
        return event_chance(self._lab.dice_set, event, given)

    def how_many(self, event: Event, rolls: int) -> Distribution:
        """Work out how many times something happens in so many rolls: a binomial distribution.

        Args:
            event: What is counted: a total, a list of totals or a function, as in `chance`.
            rolls: How many times the dice are rolled, from 1 to 10,000. The fractions may have
                up to 4,000 digits, which is 5,000 rolls for a chance of 1/6.

        Returns:
            The `Distribution` of the number of times.

        Example:
            >>> sixes = mj.dice(1).how_many(6, rolls=4)
            >>> sixes.chance(lambda n: n >= 1), sixes.mean
            (Fraction(671, 1296), Fraction(2, 3))
        """
        size, each = whole(rolls, "rolls", 1, exact.MOST_ROLLS), self.chance(event)
        caption = (
            f"How many times in {several(size, 'roll')}, with a chance of {chance(each)} each."
        )
        found = Distribution._of(exact.how_many(each, size), "count", caption)
        found._moments = size * each, size * each * (1 - each)
        return found

    def until(self, event: Event) -> Distribution:
        """Work out how many rolls it takes for something to happen: a geometric distribution.

        Args:
            event: What is waited for: a total, a list of totals or a function, as in `chance`.

        Returns:
            The `Distribution` of the number of rolls, counting the last. Waits are listed until
            the longer ones, which are its `remainder`, have a chance of one in a billion, or
            until the fractions have 4,000 digits. Its figures count the longer ones too.

        Example:
            >>> wait = mj.dice(2).until(lambda a, b: a == b)
            >>> wait.mean, wait.chance(lambda n: n > 3)
            (Fraction(6, 1), Fraction(125, 216))
        """
        if not (each := self.chance(event)):
            raise ValueError("That can never happen with these dice, so the wait has no end.")
        caption = f"How many rolls until it happens, with a chance of {chance(each)} each."
        return Distribution._of_wait(Tail(exact.Geometric(each)), caption)

    def race(self, events: Mapping[Any, Event], to: int = 1) -> Distribution:
        """Work out which of several things is the first to happen so many times.

        Args:
            events: {a name: its event}, for 2 to 40 events. Each is a total, a list of totals
                or a function, as in `chance`. No roll may be in two of them.
            to: How many times an event must happen to win, which is 1 by default. This times
                the number of events may be up to 400.

        Returns:
            A `Distribution`, as {name: its chance of winning}.

        Example:
            >>> mj.dice(2).race({"six": 6, "seven": 7})
            {'six': Fraction(5, 11), 'seven': Fraction(6, 11)}
        """
        self._keep_secret()
        if not isinstance(events, Mapping) or not 2 <= len(events) <= exact.MOST_RACERS:
            raise ValueError(
                f"Give 2 to {exact.MOST_RACERS} events with their names, such as "
                f'{{"low": [2, 3, 4], "seven": 7}}; not {quote(events)}.'
            )
        longest = exact.MOST_RACE_STEPS // len(events)
        distance = whole(to, f"With {len(events)} events, to", 1, longest)
        if not any(chances := separate_chances(self._lab.dice_set, events)):
            raise ValueError("None of these events can happen, so the race has no end.")
        wins = dict(zip(events, exact.race(chances, distance), strict=True))
        return Distribution._of(wins, "winner", f"The chance of being first to {distance:,}.")

    def commonest(self, total: int, rolls: int) -> float:
        """Work out the chance that one total comes up more often than any other.

        A tie for first place does not count. The dice may have up to 101 totals.

        Args:
            total: The total that should come up most.
            rolls: How many times the dice are rolled, from 1 to 2,000.

        Returns:
            The chance, as a float. It is calculated, and not simulated.

        Example:
            >>> round(mj.dice(2).commonest(7, rolls=30), 2)
            0.28
        """
        self._keep_secret()
        dice_set = self._lab.dice_set
        if len(dice_set.span) > MOST_RIVALS:
            raise ValueError(f"commonest takes dice with at most {MOST_RIVALS} totals.")
        place = whole(total, "total", dice_set.span[0], dice_set.span[-1]) - dice_set.count
        size = whole(rolls, "rolls", 1, variation.MOST_FOR_COMMONEST)
        return variation.sole_commonest(dice_set.shares, place, size)

    def roll(self, times: int = 1) -> list[int]:
        """Roll the dice. The rolls are added to `counts`, and to a lab that is showing.

        Args:
            times: How many rolls to make, which is 1 by default. A lab holds up to
                1,000,000 rolls. One call throws up to 2,000,000 single dice, which is 20,000 rolls
                of 100 dice.

        Returns:
            A list of the new totals, in order.

        Example:
            >>> mj.dice(2, seed=1).roll(5)
            [7, 7, 6, 9, 2]
        """
        with self._lab.changing() as lab:
            return [sum(throw) for throw in lab.roll(times)]

    def reveal(self) -> None:
        """Show the exact answer in the lab, and give up a mystery's secret.

        Example:
            >>> die = mj.dice(1, weights=[1, 1, 1, 1, 1, 3], mystery=True)
            >>> die.reveal()
            >>> die.totals[6]
            Fraction(3, 8)
        """
        with self._lab.changing() as lab:
            lab.revealed = True

    def show(self, *parts: str, up_to: int | None = None) -> LabPart:
        """Show only what one step of a lesson needs. Every part works on the same lab.

        Args:
            parts: One or more of "predict" (draw the bars; alone, it shows no rolls), "roll"
                (the computer rolls), "tap" (tap in real dice), "reveal" (the exact answer) and
                "events" (click the ways that something can happen). Only the last two ever show
                the exact answer.
            up_to: The most rolls that "roll" or "tap" will make, so that every group has as
                many to pool. By default, as many as a lab holds.

        Returns:
            A `LabPart`. Make it the last line of a cell.

        Example:
            >>> our_dice = mj.dice(2)
            >>> our_dice.show("roll", "tap", up_to=30)
            Two fair dice: roll, tap.
        """
        return LabPart(self._lab, read_part(self._lab, parts, up_to))

    @property
    def sheets(self) -> dict[str, str]:
        """Each paste or file under Class, as {name: "counted", "not counted yet" or "removed"}."""
        return {s.name: status(s) for s in (self._lab.class_rolls or ClassRolls()).sheets}

    def remove_sheet(self, name: str) -> None:
        """Stop counting a paste or file in the class's rolls, as the lab's Remove button does.

        Args:
            name: Its name, as in `sheets`.

        Example:
            >>> lab = mj.dice(2)
            >>> for name in lab.sheets:
            ...     lab.remove_sheet(name)
        """
        with self._lab.changing() as lab:
            rolls = lab.class_rolls or ClassRolls()
            lab.class_rolls = rolls.removing(rolls.numbers_of(name))

    def put_back_sheet(self, name: str) -> None:
        """Count a paste or file that was removed, with the corrections that it had.

        Args:
            name: Its name, as in `sheets`.

        Example:
            >>> lab = mj.dice(2)
            >>> for name in lab.sheets:
            ...     lab.put_back_sheet(name)
        """
        with self._lab.changing() as lab:
            rolls = lab.class_rolls or ClassRolls()
            lab.class_rolls = rolls.putting_back(rolls.numbers_of(name))

    def count_sheet(
        self,
        name: str,
        *,
        replaces: bool | None = None,
        layout: str | None = None,
        columns: Sequence[str] | None = None,
    ) -> None:
        """Answer the lab's question about a paste or file that is not counted yet.

        Args:
            name: Its name, as in `sheets`.
            replaces: For a file that could be another version of an earlier one. True removes
                the earlier one. False counts both, and other files of that name too, unless the
                name shows that they were downloaded from one lab.
            layout: How it is laid out, as for `mj.read_rolls`.
            columns: The columns that hold its rolls, as for `mj.read_rolls`.

        Raises:
            DataError: This does not settle it. The message has the question and the answers.

        Example:
            >>> lab = mj.dice(2)
            >>> if "class (1).csv" in lab.sheets:
            ...     lab.count_sheet("class (1).csv", replaces=True)
        """
        with self._lab.changing() as lab:
            rolls = lab.class_rolls or ClassRolls()
            number, hints = rolls.numbers_of(name)[-1], read_hints(layout=layout, columns=columns)
            if replaces is not None or rolls.sheets[number].may_be_copy:
                rolls = rolls.answering(number, switch(replaces, "replaces"))
            if replaces is None or layout or columns:
                rolls = rolls.settled(number, answer(rolls.sheets[number], hints))
            lab.class_rolls = rolls

    def __repr__(self) -> str:
        if self._lab.secret:
            return self._caption()
        out_of = ways(self._lab.dice_set.out_of)
        lines = [f"{total}: {chance(p, out_of)}" for total, p in self.totals.items()]
        if len(lines) > MOST_LISTED:
            lines[5:-5] = ["…"]
        return summary(self._caption(), *lines)

    def _keep_secret(self) -> None:
        if self._lab.secret:
            raise ValueError("These chances are a mystery. Roll first, and then call reveal().")

    def _presenter(self) -> Any:
        from ...presenters.lab.presenter import LabPresenter

        return LabPresenter(self._lab)

    def _caption(self) -> str:
        about = "the rolls so far" if self._lab.secret else "the chance of each total"
        return f"{describe(self._lab)}: {about}."

    def _table(self) -> Table:
        figures = self.counts if self._lab.secret else self.totals
        return replace(figures._table(), caption=self._caption())


def dice(
    count: int = 2,
    sides: int = 6,
    *,
    weights: Iterable[float | Fraction] | None = None,
    mystery: bool | int = False,
    seed: int | None = None,
    autosave: str | PathLike[str] | None = None,
) -> Dice:
    """Make dice to roll and to ask about. Show them in a notebook for the dice lab.

    Args:
        count: How many dice are rolled at once, from 1 to 100. The default is 2. They are
            all alike, and their highest total may be at most 1,000.
        sides: How many sides each has, from 2 to 100. The default is 6.
        weights: Loads the dice, with a number for each face. With [1, 1, 1, 1, 1, 3], a six
            is three times as likely as any other face. By default, the dice are fair.
        mystery: True hides the weights until `reveal()`, and picks secret ones if you gave
            none. A number, as in `mystery=7`, gives the same secret dice to everyone who
            asks for that number. By default, nothing is hidden.
        seed: A whole number. The same seed gives the same rolls, so leave it out when a
            class will pool them.
        autosave: The path of a file to write after each change. Running the same code again
            brings back the prediction, the rolls and the class's results. By default,
            nothing is written.

    Returns:
        The `Dice`, with the exact chances in `totals`, and the methods `roll`, `chance`,
        `how_many`, `until`, `race`, `commonest`, `reveal`, `show`, `start_afresh` and
        `bring_back`.

    Example:
        >>> mj.dice(2).totals[7]
        Fraction(1, 6)
        >>> mj.dice(1, weights=[1, 1, 1, 1, 1, 3]).chance(6)
        Fraction(3, 8)
    """
    dice_set = read_dice_set(count, sides, weights)
    if not isinstance(mystery, bool):
        mystery = whole(mystery, "mystery, if not True or False,", 1, MAX_AMOUNT)
        if weights is not None:
            raise ValueError("A numbered mystery has its own weights. To hide yours, use True.")
        dice_set = loaded_in_secret(dice_set, mystery)
    lab = Lab(dice_set, seed, bool(mystery), loads_itself=mystery is True and weights is None)
    if autosave is None:
        return Dice(lab)
    arguments = {
        "count": dice_set.count,
        "sides": dice_set.sides,
        "weights": None if weights is None else list(dice_set.weights),
        "mystery": mystery if isinstance(mystery, bool) else str(mystery),
        "seed": None if seed is None else str(seed),
    }
    return Dice(autosaved(lab, read_path(autosave, "rolls.json"), arguments))
