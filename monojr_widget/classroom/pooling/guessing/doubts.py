"""Why the likeliest reading should not be trusted without asking."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from ....core.errors import DataError, quote
from ...dice import read_dice_set
from ..cells import damage, letter
from ..count import Counted, count
from ..hints import Hints
from ..reading import LAYOUTS, Reading, Role, Why
from ..report import layout_of
from ..rows import MOST_CELLS
from ..table import Table, listed
from .guess import Guess, guesses
from .surprise import CLEARLY

CLOSE = 3.9  # the other reading is at least a fiftieth as likely
MANY = 10
MOST_RIVALS = 3
MOST_TRIED = 150  # rows or columns, on which other dice are tried
OTHER_DICE, OTHER_SIDES = range(1, 7), (4, 8, 10, 12, 20)
NO_ROLLS = "There are no rolls here. Give totals, a tally, a column for each die, or hand-in codes."


class Doubt(NamedTuple):
    cause: str
    advice: str = ""  # for Python: in the lab, the grid does this job
    choices: tuple[Reading, ...] = ()


def find_doubt(table: Table, found: list[Guess], counted: Counted, hints: Hints) -> Doubt | None:
    best = found[0]
    if not counted.kept:
        return _spoiled(table) or _other_dice(table, hints) or _no_rolls(table, counted, hints)
    close_call = _close_call(table, found, counted, hints)
    is_untidy = close_call or counted.slips or counted.wrong_sums or best.reading.doubted
    return (
        (_other_dice(table, hints) if is_untidy and not (hints.layout and hints.columns) else None)
        or _much_left_out(table, best.reading, counted)
        or _wrong_sum(table, best, counted)
        or _no_counts(table, best.reading, hints)
        or _other_layout(table, best, counted, hints)
        or close_call
    )


def _much_left_out(table: Table, reading: Reading, counted: Counted) -> Doubt | None:
    rows = Counter(reading.left_out.values())
    lost, kept = len(counted.slips) + rows[Why.MISFIT], counted.kept
    if (lost >= MANY and 3 * lost > kept) or (lost >= 3 and lost > 2 * kept):
        first = min(counted.pool.problems, key=lambda problem: problem.row or MOST_CELLS)
        cause = f"{lost:,} of {lost + kept:,} entries cannot be counted. {first}"
        return Doubt(cause, "Correct them, or name the right columns with columns=.")
    if rows[Why.OTHER_TABLE] >= MANY and 2 * rows[Why.OTHER_TABLE] > table.height - rows.total():
        cause = f"{rows[Why.OTHER_TABLE]:,} rows are in another table, with other headings."
        return Doubt(cause, "Keep each table in a file or a sheet of its own.")
    return None


def _spoiled(table: Table) -> Doubt | None:
    cells = [cell for column in table.cells for cell in column[:MOST_TRIED] if damage(cell)]
    if not cells or any(value is not None for column in table.values[1:] for value in column):
        return None
    return Doubt(f"No rolls could be read: {quote(cells[-1])} is {damage(cells[-1])}.")


def _no_rolls(table: Table, counted: Counted, hints: Hints) -> Doubt:
    if all(value is None for column in table.values for value in column):
        return Doubt(NO_ROLLS)
    dice_set, layout = hints.dice_set, f" as {LAYOUTS[hints.layout]}" if hints.layout else ""
    cause = (
        f"No column holds rolls of {dice_set.name}{layout}. Their totals are {dice_set.span[0]} to "
        f"{dice_set.span[-1]}."
    )
    told = [f"{name}=" for name in ("layout", "columns") if getattr(hints, name)]
    advice = f"Try it without {listed(told)}." if told else "Check dice= and sides=."
    return Doubt(" ".join([cause, *map(str, counted.pool.problems[:2])]), advice)


def _other_dice(table: Table, hints: Hints) -> Doubt | None:
    """Dice that make the numbers far less surprising, and leave next to nothing out."""
    ours = hints.dice_set
    rows = [row._replace(cells=row.cells[:MOST_TRIED]) for row in table.source[:MOST_TRIED]]
    part, fitting = Table(rows, table.swapped), {}
    others = [(n, ours.sides) for n in OTHER_DICE] + [(ours.count, n) for n in OTHER_SIDES]
    try:
        to_beat = guesses(part, replace(hints, layout=None))[0]
        for other in (read_dice_set(*each) for each in others if each[0] * each[1] <= 1_000):
            best = guesses(part, replace(hints, dice_set=other))[0]
            is_better = best.surprise < to_beat.surprise - CLEARLY and not best.reading.doubted
            if is_better and (to_beat.reading.layout, best.reading.layout) != ("dice", "tally"):
                counted = count(part, best.reading, other)
                if 20 * len(counted.slips) < counted.kept:
                    fitting[other] = best.surprise
    except DataError:  # a column that was named is beyond the part that is tried
        return None
    if not fitting:
        return None
    likeliest = [each for each in fitting if fitting[each] < min(fitting.values()) + CLOSE]
    likeliest = sorted(likeliest, key=lambda each: -each.count)[:2]  # any faces fit one die
    names = " or ".join(each.name for each in likeliest)
    arguments = " or ".join(
        f"dice={each.count}" if each.sides == ours.sides else f"sides={each.sides}"
        for each in likeliest
    )
    return Doubt(f"These look like rolls of {names}, and not of {ours.name}.", f"Add {arguments}.")


def _wrong_sum(table: Table, best: Guess, counted: Counted) -> Doubt | None:
    reading, name = best.reading, best.wrong_sum
    wrong = [place for row, place in counted.wrong_sums if table.values[place][row] is not None]
    if len(wrong) >= 3 and 3 * len(wrong) > counted.kept:
        name = table.columns(reading.left_out, [])[wrong[0]].name
        roles = (Role.IGNORED if role == Role.TOTAL else role for role in reading.roles)
        reading = replace(reading, roles=tuple(roles))
    if not name:
        return None
    cause = f"{name} should add up the other columns, but mostly does not. It may be out of date."
    return Doubt(cause, f"To count without it, add {_arguments(table, reading)}.")


def _no_counts(table: Table, reading: Reading, hints: Hints) -> Doubt | None:
    span, (place, *others) = list(hints.dice_set.span), reading.used
    values = [table.values[place][row] for row in table.kept(reading.left_out)]
    if hints.layout or others or values != span or len(span) < 5:
        return None
    cause = "This lists each total once, like a tally with no counts. Write the counts as numbers."
    return Doubt(cause, 'If these are the rolls, add layout="totals".')


def _other_layout(table: Table, told: Guess, counted: Counted, hints: Hints) -> Doubt | None:
    """A layout that was asked for, and fits far worse than another."""
    if not hints.layout or hints.columns:
        return None
    best = guesses(table, replace(hints, layout=None))[0]
    if best.surprise > told.surprise - 2 * CLEARLY:
        return None
    if count(table, best.reading, hints.dice_set).pool.counts == counted.pool.counts:
        return None
    cause = f"This looks like {LAYOUTS[best.reading.layout]}, and not {LAYOUTS[hints.layout]}."
    return Doubt(
        cause,
        f'Use layout="{best.reading.layout}"; or insist, with {_arguments(table, told.reading)}.',
    )


def _close_call(table: Table, found: list[Guess], counted: Counted, hints: Hints) -> Doubt | None:
    """Another reading is nearly as likely, leaves out no more, and gives other counts."""
    best, *rest = found[: 2 * MOST_RIVALS]
    rivals, seen = [best.reading], [counted.pool.counts]
    for rival in (each.reading for each in rest if each.surprise < best.surprise + CLOSE):
        theirs = count(table, rival, hints.dice_set)
        can_be_told = not hints.columns or all(rival.layout != each.layout for each in rivals)
        is_sound = theirs.kept and len(theirs.slips) <= len(counted.slips)
        is_sound = is_sound and not _much_left_out(table, rival, theirs)
        if can_be_told and is_sound and theirs.pool.counts not in seen:
            rivals, seen = [*rivals, rival][:MOST_RIVALS], [*seen, theirs.pool.counts]
    if len(rivals) == 1:
        return None
    ways = Counter(each.reading.layout for each in found if each.reading.used)
    arguments = (
        f'layout="{each.layout}"' if ways[each.layout] == 1 else _arguments(table, each)
        for each in rivals
    )
    columns = table.columns(best.reading.left_out, [])
    cause = f"This could be {', or '.join(layout_of(each, columns) for each in rivals)}."
    return Doubt(cause, f"Say which with {'; or '.join(arguments)}.", tuple(rivals))


def _arguments(table: Table, reading: Reading) -> str:
    """Those that give this reading. A tally's totals come first."""
    headings = table.headings(reading.left_out)
    times = Counter(heading.casefold() for heading in headings)
    places = sorted(reading.used, key=lambda n: reading.roles[n] == Role.COUNT)
    by_heading = all(headings[n] and times[headings[n].casefold()] == 1 for n in places)
    columns = [headings[n] if by_heading else letter(n) for n in places]
    return f'layout="{reading.layout}", columns={columns!r}'
