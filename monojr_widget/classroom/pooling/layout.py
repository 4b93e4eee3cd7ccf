"""Decides what the columns mean, or says why that cannot be decided."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log

from ...core.errors import DataError, quote
from ..dice import Handful
from . import columns as judge
from . import words
from .cells import letter
from .doubts import either, names_of
from .hints import Hints
from .pool import Ambiguous
from .table import NO_ROLLS, Column, Table
from .tally import find_tally, lists_totals

SURE = log(200)  # one reading must be this much likelier than the other


@dataclass
class Layout:
    kind: str
    columns: list[Column]  # for a tally, the totals and then each column of counts
    checks: list[Column] = field(default_factory=list)  # for dice, what people added them up to
    group: Column | None = None


def find_layout(table: Table, hints: Hints) -> Layout:
    group = None if hints.group is None else _named(table, hints.group, "group")
    if hints.columns is None:
        usable = [c for c in table.columns if c.is_numeric and c is not group]
        usable = [c for c in usable if c.meaning != words.OTHER] or usable
        numbered = [c for c in usable if judge.numbers_groups(c)][: len(usable) > 1]
        usable = [c for c in usable if c not in numbered]
    else:
        usable, numbered = [_named(table, name, "columns") for name in hints.columns], []
    if not usable:
        raise DataError(NO_ROLLS)
    summed = hints.layout is None and _is_summed_dice(usable, hints.handful)
    tally = None if summed else find_tally(table, usable, hints)
    layout = Layout("tally", tally) if tally else _rolls(usable, hints)
    named = [
        c for c in table.columns if not c.is_numeric and judge.names_groups(c, layout.columns[0])
    ]
    labels = sorted([*numbered, *named], key=lambda c: (c.meaning != words.GROUP, c.place))
    if layout.kind == "tally":  # a name that changes with each total is only that total's label
        labels = [c for c in labels if 2 * len(set(filter(None, c.cells))) <= len(c.cells)]
    layout.group = group or next(iter(labels), None)
    return layout


def _named(table: Table, name: str, argument: str) -> Column:
    headed = [c for c in table.columns if c.heading.casefold() == name.strip().casefold()]
    lettered = [c for c in table.columns if letter(c.place) == name.upper()]
    if not headed and not lettered:
        known = ", ".join(quote(c.heading or letter(c.place)) for c in table.columns[:20])
        raise DataError(f"{argument} names {quote(name)}, but the columns are {known}.")
    return (headed or lettered)[0]


def _rolls(usable: list[Column], hints: Hints) -> Layout:
    handful = hints.handful
    every_total = [c.numbers for c in usable] == [list(handful.span)] and len(handful.span) > 4
    if every_total and hints.layout is None:
        raise DataError(
            "This lists each total once, like a tally with no counts. Write the counts beside "
            'them as numbers, or set layout="totals" if these are the rolls.'
        )
    if hints.columns is None:
        usable = _could_be_rolls(_unnumbered(usable, hints), handful)
    if hints.layout == "totals" and hints.columns:
        return Layout("totals", usable)
    if summed := _with_sums(usable, handful):
        return Layout("totals", summed.checks) if hints.layout == "totals" else summed
    dice = [c for c in usable if c.meaning == words.DIE]
    totals = [c for c in usable if c.meaning == words.TOTAL]
    if hints.layout == "totals":
        return Layout("totals", usable)
    in_sets = handful.count > 1 and dice and len(dice) % handful.count == 0
    if in_sets and judge.faces_over_totals(dice, handful) > -SURE:
        return Layout("dice", dice, totals if len(totals) * handful.count == len(dice) else [])
    if hints.layout == "dice":
        return _dice(usable, handful)
    if handful.count == 1:
        return _one_die(usable, dice, totals)
    return Layout("totals", totals) if totals and not dice else _by_numbers(usable, handful)


def _unnumbered(usable: list[Column], hints: Hints) -> list[Column]:
    """Without the rolls' numbers. A few rows of 1, 2, 3 may just as well be a die."""
    handful, first = hints.handful, usable[0]
    faces = all(c.share_in(handful.faces) == 1 for c in usable)
    if faces and len(usable) == handful.count > 1 and first.meaning is None:
        if hints.layout is None and judge.counts_up(first, 3):
            raise either(usable, "dice", "totals")
        if hints.layout != "totals":
            return usable
    summed = len(usable) == handful.count + 1 and _with_sums(usable, handful)
    least = 4 if summed or handful.count == 1 else 2
    rolls = [c for c in usable if not judge.counts_up(c, least if c is first else 6)]
    return rolls or usable[-1:]


def _could_be_rolls(usable: list[Column], handful: Handful) -> list[Column]:
    anything = range(1, handful.span[-1] + 1)
    rolls = [c for c in usable if c.share_in(anything) >= 0.5 or c.meaning == words.DIE]
    if not rolls:
        raise DataError(
            f"No column holds rolls of {handful.name}, whose totals are {handful.span[0]} to "
            f"{handful.span[-1]}. Check dice= and sides=, or name the columns with columns=."
        )
    *rest, last = rolls
    adds_groups = len(rest) > handful.count and len(last.numbers) > 3 and judge.adds(last, rest, 1)
    headed = (
        handful.count > 1
        and last.meaning == words.TOTAL
        and len(rest) > 1
        and judge.adds(last, rest)
    )
    return rest if (adds_groups or headed) and not _with_sums(rolls, handful) else rolls


def _with_sums(usable: Sequence[Column], handful: Handful) -> Layout | None:
    """Sets of dice, each with its sum just after it or just before."""
    found, size, start = Layout("dice", []), handful.count + 1, 0
    while handful.count > 1 and len(window := usable[start : start + size]) == size:
        for total, *faces in ([window[-1], *window[:-1]], window):
            if all(c.share_in(handful.faces) >= 0.5 for c in faces) and judge.adds(total, faces):
                found.columns += faces
                found.checks.append(total)
                start += size - 1
                break
        start += 1
    # Among many totals, or in very few rows, some will add up by luck.
    spare = len(usable) - size * len(found.checks)
    if not found.checks or spare > 2 or all(c.meaning == words.GROUP for c in found.checks):
        return None
    headed = found.checks[0].meaning == words.TOTAL
    few = len(found.checks[0].numbers) < 3 and (spare or found.columns[0].meaning == words.ROLL)
    return None if few and not headed else found


def _is_summed_dice(usable: list[Column], handful: Handful) -> bool:
    """Two groups' small counts and their sum look like two dice, but for the list of totals."""
    summed = _with_sums(usable, handful)
    if summed is None:
        return False
    spare = [c for c in usable if c not in summed.columns + summed.checks]
    return not any(lists_totals(c, handful) for c in spare)


def _dice(usable: list[Column], handful: Handful) -> Layout:
    if len(usable) % handful.count:
        raise DataError(
            f"{names_of(usable)} cannot be the faces of {handful.name}. Set dice={len(usable)}, "
            'name the dice with columns=, or set layout="totals" if each is a total.'
        )
    return Layout("dice", usable)


def _one_die(usable: list[Column], dice: list[Column], totals: list[Column]) -> Layout:
    if len(dice) > 1 and totals:
        raise DataError(f"{names_of(dice)} are added up to a total. Set dice={len(dice)}.")
    return Layout("totals", dice or usable)


def _by_numbers(usable: list[Column], handful: Handful) -> Layout:
    each = [judge.faces_over_totals([column], handful) for column in usable]
    faces = [c for c, evidence in zip(usable, each, strict=True) if evidence > 2 * SURE]
    if faces and min(each) < -SURE:
        choices: dict[str, object] = {
            f"The dice are {names_of(faces)}": {"columns": [letter(c.place) for c in faces]}
        }
        doubt = f"Only {names_of(faces)} look like single dice."
        raise Ambiguous(doubt, "Name the columns to read with columns=.", choices)
    fits = len(usable) % handful.count == 0
    if sum(each) > SURE and (fits or sum(each) > 3 * SURE):
        return _dice(usable, handful)
    grouped = all(c.meaning == words.GROUP for c in usable)
    too_high = any(c.share_in(handful.faces) <= 0.5 for c in usable)
    if not fits or grouped or too_high or sum(each) < -SURE:
        return Layout("totals", usable)
    raise either(usable, "dice", "totals")
