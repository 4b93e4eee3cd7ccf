"""Which rows hold no rolls: titles, headings, names, sums and other tables."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from ...dice import DiceSet
from .. import words
from ..cells import damage, is_text
from ..reading import Why
from ..table import Table
from .patterns import BEYOND_LUCK, added, is_one_among, longest_run, misses, sum_among

MOST_TITLE_ROWS = 12
MOST_SUMMED = 1_000  # rows


def outline(table: Table, dice_set: DiceSet) -> dict[int, Why]:
    return _Outline(table, dice_set).left_out


class _Outline:
    def __init__(self, table: Table, dice_set: DiceSet) -> None:
        self.table, self.dice_set = table, dice_set
        self.places = [place for place in range(table.width) if self._holds_numbers(place)]
        self.left_out: dict[int, Why] = {}
        numbers = zip(*(table.values[place] for place in self.places), strict=True)
        wordy = {row for row, values in enumerate(numbers) if None in values and self._wordy(row)}
        start = next((row for row in range(table.height) if row not in wordy), None)
        if self.places and start is not None:
            start = self._top(start, self._largest_table(start, wordy))
            self._between(start, sorted(row for row in wordy if row >= start))
            self._sums(table.kept(self.left_out))

    def _holds_numbers(self, place: int) -> bool:
        """Text above the first number is a title or a heading, so it does not count against."""
        cells, values = self.table.cells[place], self.table.values[place]
        first = next((n for n, value in enumerate(values) if value is not None), None)
        if first is None:
            return False
        below = range(first if first <= MOST_TITLE_ROWS else 0, len(cells))
        rest = [cells[n] for n in below if values[n] is None]
        return len(below) - len(rest) >= sum(map(is_text, rest))

    def _values(self, row: int) -> list[float | None]:
        return [self.table.values[place][row] for place in self.places]

    def _numbers(self, row: int) -> list[float]:
        return [value for value in self._values(row) if value is not None]

    def _texts(self, row: int) -> list[str]:
        return [cell for place in self.places if is_text(cell := self.table.cells[place][row])]

    def _wordy(self, row: int) -> bool:
        texts = [cell for cell in self._texts(row) if not damage(cell)]
        return len(self._numbers(row)) < len(texts) or not (self._numbers(row) or self._texts(row))

    def _filled(self, row: int) -> list[str]:
        return list(filter(None, self.table.row(row)))

    def _meanings(self, row: int) -> list[str | None]:
        return [words.meaning(self.table.cells[place][row]) for place in self.places]

    def _largest_table(self, start: int, wordy: set[int]) -> int:
        """Its first row of numbers. Headings that mean something else begin another table."""
        tops, meanings = [start], self._meanings(start - 1) if start else []
        for row in sorted(row for row in wordy if start < row and row + 1 not in wordy):
            found = self._meanings(row)
            heads = len(self._texts(row)) > 1 and row + 1 < self.table.height
            if heads and found != meanings and any(found):
                tops, meanings = [*tops, row + 1], found
        tables = pairwise([*tops, self.table.height + 1])
        first, end = max(tables, key=lambda ends: (ends[1] - ends[0], ends))
        for row in [*range(first - 1), *range(end - 1, self.table.height)]:
            self.left_out[row] = Why.TITLE if row in wordy else Why.OTHER_TABLE
        return first

    def _top(self, start: int, first: int) -> int:
        """Marks the titles and the headings, and gives the row below them."""
        above = [row for row in range(first) if self.left_out.get(row) != Why.OTHER_TABLE]
        self.left_out |= dict.fromkeys(above, Why.TITLE)
        headings = [row for row in above if self._could_head(row)]
        known = [row for row in headings if any(self._meanings(row))]
        if first + 1 < self.table.height and self._numbers_head(first, bool(headings)):
            headings = [first]
        elif len(self.places) == 1 and known and first == start:  # what follows it is a slip
            headings = known
            for row in range(known[-1] + 1, first):
                del self.left_out[row]
        if not headings:
            return first
        self.left_out[headings[-1]] = Why.HEADINGS
        return max(first, headings[-1] + 1)

    def _could_head(self, row: int) -> bool:
        alone = len(self._filled(row)) == 1 < self.table.width and len(self.places) > 1
        wide = 2 * len(self._texts(row) + self._numbers(row)) >= len(self.places)
        return wide and not alone and not self._is_remark(row)

    def _numbers_head(self, row: int, has_headings: bool) -> bool:
        """Totals, or the numbers of groups, in order for longer than luck would manage."""
        found, count = self._numbers(row), self.dice_set.count
        if self._texts(row) and not has_headings and any(self._meanings(row)):
            return True
        if found == list(range(1, len(found) + 1)):
            is_long = len(found) > max(3, count + 1)
            return bool(self._texts(row)) or is_long or self._tops_totals(row)
        run = len(longest_run(found))
        return run >= BEYOND_LUCK or (3 < run == len(self.dice_set.span) and count > 1)

    def _tops_totals(self, row: int) -> bool:
        """No column below it holds a die, and the first does not go on numbering."""
        columns = [self.table.values[place][row + 1 :] for place in self.places]
        highest = (max(filter(None, values), default=0) for values in columns)
        are_totals = self.dice_set.count > 1 and min(highest) > self.dice_set.sides
        return are_totals and len(columns) > 1 and columns[0][0] not in (None, 1, 2)

    def _is_remark(self, row: int) -> bool:
        first, *rest = self._filled(row) or [""]
        is_sentence = not rest and len(first.split()) > 3 and row >= MOST_TITLE_ROWS
        return first.startswith(("# ", "//")) or is_sentence

    def _between(self, start: int, wordy: list[int]) -> None:
        """Remarks, headings that come again, and a name above each group's rows."""
        table, left_out = self.table, self.left_out
        top = {tuple(table.row(row)): why for row, why in left_out.items() if row < start}
        for row, cells in enumerate(zip(*table.cells, strict=True)):
            if row >= start and top.get(cells) in (Why.TITLE, Why.HEADINGS):
                left_out.setdefault(row, top[cells])
        wordy = [row for row in wordy if row not in left_out]
        left_out |= {row: Why.TITLE for row in wordy if self._is_remark(row)}
        first = [row for row in range(start) if self._is_alone(row)][-1:]
        later = [row for row in wordy if self._is_alone(row) and self._begins_a_block(row)]
        if first and later:
            left_out |= dict.fromkeys(first + later, Why.NAME)

    def _is_alone(self, row: int) -> bool:
        name, *rest = self.table.row(row)
        is_heading = self.left_out.get(row) == Why.HEADINGS and words.meaning(name)
        return is_text(name) and not (any(rest) or is_heading or self._is_remark(row))

    def _begins_a_block(self, row: int) -> bool:
        table = self.table
        spaced = table.line(row) > table.line(row - 1) + 1
        is_named = spaced or row + 1 in self.left_out or words.mentions_group(table.cells[0][row])
        return is_named and row + 1 < table.height

    def _sums(self, kept: list[int]) -> None:
        found = {
            row: why for place in range(self.table.width) for row, why in self._labels(place, kept)
        }
        if 2 * len(found) <= len(kept):
            self.left_out |= found
        rows = [row for row in kept if row not in self.left_out]
        if len(self.places) > 3 and len(rows) <= MOST_SUMMED:
            if (n := sum_among([self._values(row) for row in rows])) is not None:
                self.left_out[rows[n]] = Why.SUM
        elif len(rows) > 2 and self._ends_with_sum(rows):
            self.left_out[rows[-1]] = Why.SUM

    def _labels(self, place: int, kept: list[int]) -> list[tuple[int, Why]]:
        cells, values = self.table.cells[place], self.table.values[place]
        rows = [row for row in kept if values[row] is None and cells[row][:1].isalpha()]
        labels = {cells[row] for row in rows}
        sums = set(filter(words.is_sum, labels))
        among_names = any(not words.is_statistic(label, False) for label in labels - sums)
        among_names &= place not in self.places
        whys = {label: Why.STATISTIC for label in labels if words.is_statistic(label, among_names)}
        whys |= dict.fromkeys(sums - self._groups_among(sums, cells, rows), Why.SUM)
        return [(row, whys[cells[row]]) for row in rows if cells[row] in whys]

    def _groups_among(self, sums: set[str], labels: Sequence[str], rows: list[int]) -> set[str]:
        """Such as "The Totals", whose numbers show it to be a group."""
        if not sums:
            return set()
        blocks = defaultdict(list)
        for row in rows:
            blocks[labels[row]].append(self._values(row))
        others = [block for label, block in blocks.items() if label not in sums]
        return {label for label in sums if is_one_among(blocks[label], others)}

    def _ends_with_sum(self, rows: list[int]) -> bool:
        """A few small rolls may add up by luck, so the row must be unlike a roll too."""
        *above, last = map(self._values, rows)
        high = any(value > self.dice_set.span[-1] for value in self._numbers(rows[-1]))
        return (high or bool(self._texts(rows[-1]))) and misses(last, added(above)) == 0
