"""A table is counted unasked only if all of it fits just one plain layout."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...core.errors import DataError, quote
from ..dice import DiceSet
from .layouts import options
from .options import Body, Option, Standing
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
    found.sort(key=lambda each: -each.standing)
    main = [each for each in found if each.standing > Standing.SPARE]
    main = main or (found if hints.columns else [])
    fitting = list(filter(_fits, main))
    if layout and not fitting:
        fitting = sorted((each for each in main if _slips(each) <= 2 / 3), key=_slips)[:1]
    if fitting and (layout or fitting[0].standing == Standing.HEADED):
        fitting = [each for each in fitting if each.standing == fitting[0].standing]
    plans = _distinct(fitting)
    if len(plans) == 1 and (layout or hints.columns or _is_plain(fitting[0])):
        return Choice(plans, plans[0], True)
    near = [each for each in main if _slips(each) <= (1 / 4 if each.plan.slips[2:] else 1 / 2)]
    spare = [each for each in found if each not in main and each.plan.found[2:]]
    if fitting and (
        fitting[0].standing >= Standing.PLAIN or {p.layout for p in plans} == {"tally"}
    ):
        spare = [each for each in spare if each.plan.layout == "tally"]
    spare = [each for each in spare if _slips(each) <= 1 / 10]
    near.sort(key=lambda each: len(each.plan.slips))
    near = [each for each in near if len(each.plan.slips) <= 2 * len(near[0].plan.slips) + 2]
    spare.sort(key=lambda each: (len(each.plan.slips), -len(each.plan.found)))
    plans = _distinct(near + spare)
    table = Table(rows, bool(hints.swapped))
    blank = SheetPlan(table, dice_set, (Role.IGNORED,) * table.width, {})
    return Choice(plans, [*plans, *(each.plan for each in main), blank][0], False)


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
            whole = [c for c in blank.columns if c.is_whole and above.get(c.place) != Why.TITLE]
            numeric = [known[name.casefold()] for name in hints.columns] or whole
            numeric = [column for column in numeric if column.numbers and column is not group]
            # Under headings, the first row of numbers is neither totals nor numbering.
            is_headed = Why.HEADINGS in above.values() and not hints.columns
            for option in options(Body(blank, numeric, bool(hints.columns), group)):
                if not (is_headed and option.plan.having(Role.TOTAL, Role.DIE)):
                    yield option
        above, columns = left_out, columns or [c.heading or letter(c.place) for c in blank.columns]
    if not is_found:
        raise DataError(
            f"Not all of {quote(sorted(named))} are columns. There is {listed(columns)}."
        )


def _fits(option: Option) -> bool:
    """Where the headings name the layout, a rare slip is only reported."""
    plan = option.plan
    if option.standing == Standing.HEADED:
        return len(plan.slips) <= 1 + len(plan.found) // 50 and _slips(option) < 1 / 2
    is_hopeless = any(isinstance(each, Slip) for each in islice(plan.read(), 200))
    return not is_hopeless and not _slips(option)


def _is_plain(option: Option) -> bool:
    """Among tallies that stand one under another, one may be the sum of others."""
    plan, standing = option
    tallies = [*plan.pool.groups.values()][:100] if plan.layout == "tally" else []
    for whole in tallies if Role.GROUP in plan.roles else ():
        if (
            sum(part.total() for part in tallies if part is not whole and part <= whole)
            >= whole.total()
            > 9
        ):
            return False
    return standing >= Standing.PLAIN


def _slips(option: Option) -> float:
    """As a share of all that it reads."""
    return len(option.plan.slips) / len(option.plan.found) if option.plan.found else 1


def _distinct(found: list[Option]) -> list[SheetPlan]:
    by_counts: dict[object, SheetPlan] = {}
    for plan, _ in found:
        if len(by_counts) < MOST_ANSWERS:
            by_counts.setdefault(frozenset(plan.pool.counts.items()), plan)
    return list(by_counts.values())
