"""Tries every layout on a table, and ranks them by how surprising all its numbers would be."""

from collections.abc import Iterator
from itertools import chain, islice
from math import inf
from statistics import mode
from typing import NamedTuple

from ....core.errors import DataError, quote
from .. import words
from ..cells import letter, number
from ..hints import Hints
from ..reading import Reading, Role, Why
from ..rows import Row
from ..table import MOST_COLUMNS, Column, Table
from . import labels, rolls, surprise, tallies
from .candidate import AGAINST_HEADING, Candidate, at_headings, distinct
from .outline import MOST_TITLE_ROWS, outline

SAMPLE_CELLS, SAMPLE_ROWS = 6_000, 40  # a guess needs no more, however long the table is
ANY_UNEXPLAINED, EACH_UNEXPLAINED = 6.0, 2.0  # columns of whole numbers that have no role
GROUPS_FROM_ONE, GROUPS_FROM_MORE = 3.0, 16.0  # headings that list the totals, but are names
# The columns beside the counts in the lab's own downloads.
NEVER_ROLLS = {"Share", "Predicted", "Exact chance", "Ordinary count from", "Ordinary count to"}
NEVER_ROLLS |= {"Simulation", "Fair dice, simulated"}


class Guess(NamedTuple):
    surprise: float
    reading: Reading
    wrong_sum: str = ""  # a column that should add up the counts, and does not


def lies_on_its_side(rows: list[Row], hints: Hints) -> bool:
    """Headings down the first column; or too wide to be anything but lines of rolls."""
    width = max((len(row.cells) for row in rows), default=0)
    if max(width, len(rows)) > MOST_COLUMNS:
        return width > len(rows)
    side = [row.at(0).casefold() for row in rows if row.cells[1:]]
    top = {cell.casefold() for row in rows[:MOST_TITLE_ROWS] for cell in row.cells[1:]}
    named = ({name.casefold() for name in hints.columns or ()} - top) & set(side)
    meanings = set(map(words.meaning, side))
    are_headings = None not in meanings and meanings not in ({words.ROLL}, {words.TOTAL})
    return (
        len(named) > 1 or (1 < len(side) < width and are_headings) or _counts_in_order(rows, hints)
    )


def _counts_in_order(rows: list[Row], hints: Hints) -> bool:
    """Under "Count", a number for each total; and beside them nothing, or the totals in words."""
    if len(rows) != len(hints.dice_set.span) + 1 or words.meaning(rows[0].cells[-1]) != words.COUNT:
        return False
    return all(number(cell) is None for row in rows for cell in row.cells[:-1])


def guesses(table: Table, hints: Hints) -> list[Guess]:
    """The likeliest first. The last has no rolls, so that there is always one to correct."""
    guesser = _Guesser(table, hints)
    ranked = sorted(map(guesser.weigh, guesser.candidates()), key=lambda guess: guess.surprise)
    found = dict[tuple[Role, ...], Guess]()
    for guess in ranked:  # two candidates may come to the same
        found.setdefault(guess.reading.roles, guess)
    nothing = Reading((Role.IGNORED,) * table.width, guesser.left_out, table.swapped)
    return [*found.values(), Guess(inf, nothing)]


class _Guesser:
    def __init__(self, table: Table, hints: Hints) -> None:
        self.table, self.hints, self.dice_set = table, hints, hints.dice_set
        self.left_out = outline(table, hints.dice_set)
        self.columns = table.columns(self.left_out, _sample(table, table.kept(self.left_out)))
        self.group = None if hints.group is None else self._named(hints.group, "group")
        whole = [c for c in self.columns if c.is_numeric and c.share_in(range(10**18)) > 0.5]
        self.numeric = [c for c in whole if c is not self.group and c.meaning != words.GROUP]
        self.usable = [c for c in self.numeric if c.meaning != words.OTHER] or self.numeric
        self.numberings = dict(labels.numberings(self.numeric, self.dice_set))
        self.under_totals = tallies.under_totals(self.columns, self.dice_set.span)
        if hints.columns:
            named = dict.fromkeys(self._named(name, "columns") for name in hints.columns)
            self.usable = self.numeric = [column for column in named if column.numbers]
            self.numberings = {}

    def candidates(self) -> Iterator[Candidate]:
        hints, dice_set, usable = self.hints, self.dice_set, self.usable
        keys = [column for column in usable if column.numbers[1:] or column.meaning]
        keys = usable[:1] if hints.columns and hints.layout else keys
        for columns in distinct([c for c in usable if c not in self.numberings], usable):
            if hints.layout in (None, "dice"):
                yield from rolls.as_dice(columns, dice_set)
            if hints.layout in (None, "totals"):
                yield from rolls.as_totals(columns, dice_set, chosen=bool(hints.columns))
            if hints.layout in (None, "tally"):
                yield from tallies.as_tally(keys, columns, dice_set)
                if not self.under_totals:
                    yield from tallies.as_bare_lines(columns, self.columns, dice_set)
        if hints.layout in (None, "tally"):
            yield from tallies.under_each_total(self.columns, dice_set)
            yield from tallies.as_grid(self.columns, dice_set)

    def weigh(self, found: Candidate) -> Guess:
        spare = [c for c in self.numeric if c not in found.roles and c not in found.derived]
        doubted = [column for column, certain in found.derived.items() if not certain]
        doubted += [column for column in spare if self._might_be_rolls(column, found)]
        group = self.group or labels.group_column(self.columns, found, self._numbered_groups())
        roles = {group: Role.GROUP} | found.roles if group else found.roles
        reading = Reading(
            tuple(roles.get(column, Role.IGNORED) for column in self.columns),
            self.left_out | (self._misfits() if found.in_order else {}),
            self.table.swapped,
            frozenset(c.place for c in doubted if c not in roles and c.heading not in NEVER_ROLLS),
        )
        total = found.surprise + self._at_spare(spare) + self._at_totals_as_names(found)
        if {*map(words.meaning, self.columns[0].cells)} == {words.COUNT}:  # a heading at the side
            total += 0 if found.having(Role.COUNT) else 2 * AGAINST_HEADING
        return Guess(total, reading, found.wrong_sum.name if found.wrong_sum else "")

    def _at_spare(self, spare: list[Column]) -> float:
        unknown = [column for column in spare if column not in self.numberings]
        unexplained = sum(column in self.usable for column in unknown)
        each = EACH_UNEXPLAINED + surprise.CLEARLY * bool(self.hints.columns)
        return (
            sum(self.numberings.get(column, 0) for column in spare)
            + sum(surprise.as_unknown(column.numbers, self.dice_set) for column in unknown)
            + sum(surprise.at_gaps(column.values) for column in unknown)
            + (ANY_UNEXPLAINED + each * unexplained if unexplained else 0)
            + 2 * at_headings(spare)  # to leave a column out is to contradict its heading flatly
        )

    def _at_totals_as_names(self, found: Candidate) -> float:
        if not self.under_totals or found.roles.get(self.under_totals[0]) == Role.COUNT:
            return 0
        from_one = words.total_in(self.under_totals[0].heading) == 1
        return GROUPS_FROM_ONE if from_one else GROUPS_FROM_MORE

    def _might_be_rolls(self, column: Column, found: Candidate) -> bool:
        is_constant, counts = len(set(column.numbers)) == 1, found.having(Role.COUNT)
        if column.meaning == words.OTHER and is_constant:
            return False
        if column in self.numberings and (column.meaning or not is_constant):
            return False
        for key in found.having(Role.TOTAL) if counts and column.meaning == words.OTHER else ():
            theory = tallies.is_theory(column, key, sum(counts[0].numbers), self.dice_set)
            return not (theory or tallies.follows(column, key, counts[0]))
        return bool(counts) or column.share_in(range(1, self.dice_set.span[-1] + 1)) > 0

    def _numbered_groups(self) -> list[Column]:
        runs = [c for c, fit in self.numberings.items() if fit == surprise.as_runs(c.numbers)]
        return [c for c in runs if len(set(self.table.values[c.place]) - {None}) > 1]

    def _misfits(self) -> dict[int, Why]:
        """Lines with a count too few or too many. Where a blank is a 0, there is no telling."""
        lengths = {}
        for row in self.table.kept(self.left_out):
            filled = [bool(self.table.cells[column.place][row]) for column in self.usable]
            if filled != sorted(filled, reverse=True):
                return {}
            lengths[row] = sum(filled)
        usual = mode(filter(None, lengths.values()))
        return {row: Why.MISFIT for row, length in lengths.items() if length not in (0, usual)}

    def _named(self, name: str, argument: str) -> Column:
        headed = [c for c in self.columns if c.heading.casefold() == name.strip().casefold()]
        lettered = [c for c in self.columns if letter(c.place) == name.upper()]
        if not headed and not lettered:
            known = ", ".join(quote(c.heading or letter(c.place)) for c in self.columns[:20])
            raise DataError(f"{argument} names {quote(name)}, but the columns are {known}.")
        return (headed or lettered)[0]


def _sample(table: Table, rows: list[int]) -> list[int]:
    """The first rows, and the first that fill each column."""
    most = max(SAMPLE_ROWS, SAMPLE_CELLS // max(1, table.width))
    if len(rows) <= most:
        return rows
    filling = (islice(filter(cells.__getitem__, rows), SAMPLE_ROWS) for cells in table.cells)
    return sorted({*rows[:most], *chain.from_iterable(filling)})
