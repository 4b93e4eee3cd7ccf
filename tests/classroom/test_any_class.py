"""Classes' rolls, written in many layouts, tidy and not. No count is ever wrong.

`python -m tests.classroom.test_any_class 20000` tries more classes, and prints how each fared.
"""

import sys
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from monojr_widget.classroom.dice import read_dice_set
from monojr_widget.classroom.pooling.choosing import Hints
from monojr_widget.classroom.pooling.opening import open_sheets

NAMES = [
    *("Dice Goblins", "Kit & Chance", "Mean", "Total Chaos", "Lucky 7", "Count Dracula", "Max"),
    *("Roll Models", "Team 4", "100%", "Sum Fun", "🎲🎲", "Ana, Ben", "Chance", "Year 7", "=Zoë"),
    *("Expected Winners", "The Totals", "Owls", "Pair 12", "Die Hard", "Average", "李", "P1"),
]


@dataclass
class Class:
    luck: Random
    dice: int
    sides: int
    throws: dict[str, list[tuple[int, ...]]]

    @property
    def span(self):
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def totals(self):
        return {name: list(map(sum, throws)) for name, throws in self.throws.items()}

    @property
    def counts(self):
        return {name: [rolls.count(t) for t in self.span] for name, rolls in self.totals.items()}

    @property
    def named(self):
        return [(name, throw) for name, throws in self.throws.items() for throw in throws]

    def die_headings(self):
        colours = ["Red", "Blue", "Green"][: self.dice]
        return self.luck.choice([colours, [f"Die {n + 1}" for n in range(self.dice)]])


def turned(rows):
    return list(zip(*rows, strict=True))


def numbered(rows, heading="No"):
    return [[heading, *rows[0]], *([n, *row] for n, row in enumerate(rows[1:], 1))]


def dated(rows):
    stamps = (f"2026-03-04 10:{n // 60:02}:{n % 60:02}" for n in range(len(rows)))
    return [["When", *rows[0]], *([at, *row] for at, row in zip(stamps, rows[1:], strict=False))]


def dice(c):
    return [["Team", *c.die_headings()], *([name, *throw] for name, throw in c.named)]


def totals(c):
    return [["Name", "Result"], *([name, sum(throw)] for name, throw in c.named)]


def columns(c):
    return [list(c.totals), *turned(c.totals.values())]


def tally(c, key="Total"):
    return [[key, *c.counts], *turned([c.span, *c.counts.values()])]


def with_sums(rows, of=slice(None)):
    return [[*rows[0], "All"], *([*row, sum(row[1:][of])] for row in rows[1:])]


def shuffled(c, rows):
    return [rows[0], *c.luck.sample(rows[1:], len(rows) - 1)]


def pooled(c, headings, more=lambda total, count, size: []):
    counts = list(map(sum, turned(c.counts.values())))
    each = zip(c.span, counts, strict=True)
    return [headings, *([total, n, *more(total, n, sum(counts))] for total, n in each)]


def expected(c):
    chances = read_dice_set(c.dice, c.sides).totals
    return pooled(c, ["x", "Ours", "Should be"], lambda t, n, size: [round(chances[t] * size)])


def beside(c, heading, value):
    return [[heading, "Got"], *([value(), sum(throw)] for _, throw in c.named)]


TIDY = {
    "dice": dice,
    "dice, bare": lambda c: [throw for _, throw in c.named],
    "dice, numbered": lambda c: numbered(dice(c)),
    "dice, dated": lambda c: dated(dice(c)),
    "dice and their sum": lambda c: with_sums(dice(c)) if c.dice > 1 else dice(c),
    "totals": totals,
    "totals, bare": lambda c: [[sum(throw)] for _, throw in c.named],
    "totals, numbered and dated": lambda c: numbered(dated(totals(c))),
    "a column each": columns,
    "a column each, numbered": lambda c: numbered(columns(c), "Roll"),
    "a row each": lambda c: turned(columns(c)),
    "a row each, numbered": lambda c: turned(numbered(columns(c), "Name")),
    "tally": tally,
    "tally, in any order": lambda c: shuffled(c, tally(c)),
    "tally across": lambda c: turned(tally(c, "Face")),
    "tally across, in any order": lambda c: turned(shuffled(c, tally(c, "Score"))),
    "tally and its sum": lambda c: with_sums(tally(c)),
    "tally across and its sum": lambda c: turned(with_sums(tally(c))),
    "tally with a footer": lambda c: [*tally(c), ["All", *map(len, c.throws.values())]],
    "the class's tally": lambda c: pooled(c, ["Number", "Count"]),
}
UNTIDY = {
    "lines of counts": lambda c: turned(tally(c))[1:],
    "a latecomer's line": lambda c: turned(pooled(c, ["", "Pair 7"]))[1:],
    "counts with no totals": lambda c: [row[1:] for row in tally(c)],
    "tally across, under Name": lambda c: turned(tally(c, "Name")),
    "tally across, of numbered groups": lambda c: numbered([r[1:] for r in turned(tally(c))]),
    "tally, bare": lambda c: tally(c)[1:],
    "tally of what came up": lambda c: [row for row in pooled(c, ["x", "y"]) if row[1]],
    "tally with percentages": lambda c: pooled(
        c, ["x", "y", "z"], lambda t, n, size: [round(100 * n / size)]
    ),
    "tally with theory": expected,
    "a sum that misses a latecomer": lambda c: turned(with_sums(tally(c), slice(-1))),
    "a tally under each name": lambda c: [
        [name, *each] for name in c.counts for each in zip(c.span, c.counts[name], strict=True)
    ],
    "totals beside ages": lambda c: beside(c, "Age", lambda: c.luck.randint(11, 12)),
    "totals beside tables": lambda c: beside(c, "Table", lambda: c.luck.randint(2, 6)),
    "totals and their mean": lambda c: [*numbered(totals(c)), ["Mean", "", c.dice * 3]],
    "a column each, and their sums": lambda c: [*columns(c), [*map(sum, c.totals.values())]],
}


def a_class(luck, is_small):
    count, sides = luck.choice([(1, 6), (1, 6), (2, 6), (2, 6), (2, 6), (3, 6), (1, 20), (2, 4)])
    size = luck.randint(3, 12) if is_small else luck.choice([24, 30, 30, 50])
    dice_set, names = read_dice_set(count, sides), luck.sample(NAMES, luck.randint(3, 8))
    return Class(luck, count, sides, {name: dice_set.roll(luck, size) for name in names})


def as_text(luck, rows):
    mark, case = luck.choice(",;\t"), luck.choice([str, str, str.upper, str.lower])
    lines = [mark.join(f'"{c}"' if "," in str(c) else str(c) for c in row) for row in rows]
    if luck.random() < 0.3:
        lines.insert(luck.randrange(len(lines) + 1), luck.choice(["", mark * 2]))
    title = luck.choice([[], [], ["Year 7 dice"], ["Our rolls, 4 March 2026", ""]])
    return case("\n".join([*title, *lines]))


def fate(layout, seed, is_small):
    """What became of one class: "counted", "asked", "no right answer" or "wrong"."""
    luck = Random(f"{layout} {seed}")
    rolled = a_class(luck, is_small)
    text = as_text(luck, (TIDY | UNTIDY)[layout](rolled))
    truth = Counter(sum(throw) for _, throw in rolled.named)
    (sheet,) = open_sheets("a", text, read_dice_set(rolled.dice, rolled.sides), Hints())
    if not sheet.doubt:
        return "counted" if sheet.plan.pool.counts == truth else "wrong"
    return "asked" if truth in [plan.pool.counts for plan in sheet.answers] else "no right answer"


@pytest.mark.parametrize("layout", TIDY)
def test_a_tidy_sheet_is_counted_unasked(layout):
    assert [fate(layout, seed, False) for seed in range(8)] == ["counted"] * 8


@pytest.mark.parametrize("layout", TIDY | UNTIDY)
def test_any_sheet_is_counted_rightly_or_asks_with_the_right_answer(layout):
    assert {fate(layout, seed, seed % 3 > 0) for seed in range(12)} <= {"counted", "asked"}


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) // len(TIDY | UNTIDY) // 2)
    for kind, layouts in [("Tidy", TIDY), ("Untidy", UNTIDY)]:
        for is_small in (False, True):
            fates = Counter(fate(layout, seed, is_small) for layout in layouts for seed in seeds)
            print(kind, "with 3 to 12 rolls each" if is_small else "with 24 to 50", dict(fates))
