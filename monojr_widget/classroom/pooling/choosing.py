"""A table is counted unasked only if all of it fits just one plain layout."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...core.errors import DataError, quote
from ..dice import DiceSet
from .body import Body, Option
from .cells import COUNT, DIE, ROLL, TOTAL
from .layouts import options
from .outline import outline
from .plan import Role, SheetPlan, Slip
from .rows import Row
from .table import Table, Why, letter, listed

MOST_ANSWERS = 4
MOST_SWAPPED = 1_000  # rows, which become columns


class Hints(NamedTuple):
    """What the user has said."""

    layout: str | None = None
    columns: Sequence[str] = ()
    group: str | None = None
    sheet: Sequence[str] = ()
    encoding: str | None = None
    swapped: bool | None = None


class Choice(NamedTuple):
    plans: list[SheetPlan]  # if it is not certain, the answers to offer
    shown: SheetPlan
    is_certain: bool


def choose(rows: list[Row], dice_set: DiceSet, hints: Hints) -> Choice:
    layout = "totals" if hints.layout == "dice" and dice_set.count == 1 else hints.layout
    found = [each for each in _options(rows, dice_set, hints) if layout in (None, each.plan.layout)]
    headed = [each for each in found if _is_headed(each)]
    fitting = [each for each in headed if _slips(each.plan) < 1 / 2 and not each.plan.slips[1:]]
    fitting = fitting or [each for each in found if _fits(each.plan)]
    if is_told := bool(layout or hints.columns):
        fitting = [each for each in fitting if each.is_plain] or fitting
    if layout and not fitting:  # the user has answered, so slips are only reported
        fitting = [Option(plan, True) for plan in _answers(found)[:1]]
    plans = _answers(fitting)
    if len(plans) == 1 and (is_told or any(each.is_plain for each in fitting)):
        return Choice(plans, plans[0], True)
    plans = _answers(found if fitting else headed or found)
    table = Table(rows, bool(hints.swapped))
    blank = SheetPlan(table, dice_set, (Role.IGNORED,) * table.width, {})
    return Choice(plans, [*plans, *(each.plan for each in headed + found), blank][0], False)


def _options(rows: list[Row], dice_set: DiceSet, hints: Hints) -> Iterator[Option]:
    named = {name.casefold() for name in [*hints.columns, hints.group] if name}
    above, columns, is_found = dict[int, Why](), list[str](), not named
    for swapped in [False, True] if hints.swapped is None else [hints.swapped]:
        if swapped and len(rows) > MOST_SWAPPED:
            continue
        table = Table(rows, swapped)
        left_out = outline(table, dice_set.span[-1], named)
        blank = SheetPlan(table, dice_set, (Role.IGNORED,) * table.width, left_out)
        known = {} if swapped else {letter(c.place).casefold(): c for c in blank.columns}
        known |= {column.heading.casefold(): column for column in blank.columns[::-1]}
        if named <= {*known}:
            is_found, group = True, known[hints.group.casefold()] if hints.group else None
            titles = {n for n, why in above.items() if why in (Why.TITLE, Why.OTHER_TABLE)}
            whole = [c for c in blank.columns if c.is_whole and c.place not in titles]
            numeric = [known[name.casefold()] for name in hints.columns] or whole
            numeric = [column for column in numeric if column.numbers and column is not group]
            # Under headings, the first row of numbers is neither totals nor numbering.
            is_headed = Why.HEADINGS in above.values() and not hints.columns
            for option in options(Body(blank, numeric, bool(hints.columns), group)):
                if not (is_headed and option.plan.having(Role.TOTAL, Role.DIE)):
                    yield option
        above, columns = left_out, columns or [c.heading or letter(c.place) for c in blank.columns]
    if not is_found:
        raise DataError(f"You named {quote(sorted(named))}, but the columns are {listed(columns)}.")


def _is_headed(option: Option) -> bool:
    """Headings that name a plain layout settle a tie, and let one slip be merely reported."""
    plan, is_plain = option
    if plan.table.swapped and plan.slips:  # its title may have become a column
        return False
    if plan.layout == "tally":
        words = [(COUNT, Role.COUNT), (TOTAL, Role.TOTAL)]
        return is_plain and any(
            w.fullmatch(c.heading) for w, role in words for c in plan.having(role)
        )
    word, role = (DIE, Role.DIE) if plan.layout == "dice" else (ROLL, Role.TOTAL)
    return is_plain and all(word.fullmatch(column.heading) for column in plan.having(role))


def _fits(plan: SheetPlan) -> bool:
    is_hopeless = any(isinstance(each, Slip) for each in islice(plan.read(), 200))
    return not is_hopeless and not _slips(plan)


def _slips(plan: SheetPlan) -> float:
    """As a share of all that it reads."""
    return len(plan.slips) / len(plan.found) if plan.found else 1


def _answers(found: list[Option]) -> list[SheetPlan]:
    """Those with about the fewest slips, each with different counts."""
    plans = sorted((p for p, _ in found if _slips(p) < 2 / 3), key=lambda plan: len(plan.slips))
    by_counts: dict[object, SheetPlan] = {}
    for plan in (plan for plan in plans if len(plan.slips) <= 2 * len(plans[0].slips) + 2):
        by_counts.setdefault(frozenset(plan.pool.counts.items()), plan)
    return list(by_counts.values())[:MOST_ANSWERS]
