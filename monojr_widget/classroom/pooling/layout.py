"""Decides what the columns mean, or says why that cannot be decided."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log

from ...core.errors import DataError, quote
from ..dice import Handful
from . import columns as judge
from . import words
from .cells import letter
from .pool import Ambiguous, Hints
from .table import Column, Table

LAYOUTS = {
    "dice": "a column for each die",
    "totals": "a total in each cell",
    "tally": "a tally of total and count",
}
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
    layout = _tally(table, usable, hints) or _rolls(usable, hints)
    named = [c for c in table.columns if not c.is_numeric and judge.names_groups(c)]
    labels = sorted([*numbered, *named], key=lambda c: (c.meaning != words.GROUP, c.place))
    layout.group = group or next(iter(labels), None)
    return layout


def _named(table: Table, name: str, argument: str) -> Column:
    headed = [c for c in table.columns if c.heading.casefold() == name.strip().casefold()]
    lettered = [c for c in table.columns if letter(c.place) == name.upper()]
    if not headed and not lettered:
        known = ", ".join(quote(c.heading or letter(c.place)) for c in table.columns[:20])
        raise DataError(f"{argument} names {quote(name)}, but the columns are {known}.")
    return (headed or lettered)[0]


def _tally(table: Table, usable: list[Column], hints: Hints) -> Layout | None:
    if hints.layout not in (None, "tally"):
        return None
    told = hints.layout == "tally" or table.across
    keys = [c for c in usable if c.share_in(hints.handful.span) >= 0.6 and c.meaning != words.COUNT]
    keys.sort(key=lambda c: (len(judge.blocks(c)), c.meaning != words.TOTAL))
    for key in usable[:1] if table.across or (told and hints.columns) else keys[:3]:
        others = [c for c in usable if c is not key]
        counts = others if hints.columns else _counts(key, others)
        if counts and (told or _is_tally(key, counts, hints.handful)):
            return Layout("tally", [key, *counts])
    if told:
        raise DataError(
            f"A tally needs a column of totals of {hints.handful.name}, and a column of counts. "
            "Name them with columns=, or check dice= and sides=."
        )
    return None


def _counts(key: Column, others: list[Column]) -> list[Column]:
    whole = [c for c in others if c.share_in(range(10**9)) > judge.MOSTLY]
    whole = [c for c in whole if c.meaning == words.COUNT or not judge.counts_up(c)] or whole
    if any(c.meaning == words.COUNT for c in whole):
        whole = [c for c in whole if c.meaning in (words.COUNT, words.GROUP)]
    whole = [c for c in whole if not judge.is_derived(c, key, whole[0])]
    for end in [*whole[-1:], *whole[:1]]:
        rest = [c for c in whole if c is not end]
        if (len(rest) > 1 or end.meaning == words.TOTAL) and judge.adds(end, rest):
            return rest
    return whole


def _is_tally(key: Column, counts: list[Column], handful: Handful) -> bool:
    """Rolls soon repeat a value, and are in no order. A tally lists each total once."""
    if any(c.meaning == words.COUNT and not judge.counts_up(c) for c in counts):
        return True
    if _are_dice([key, *counts], handful):
        return False
    blocks, span = judge.blocks(key), handful.span
    length = len(key.numbers) / len(blocks)
    ordered = all(map(judge.in_order, blocks)) or judge.in_order(counts[0].numbers)
    zeros = sum(c.numbers.count(0) for c in counts)
    if length < (2 if len(blocks) == 1 else min(4, len(span))) or max(key.numbers) > 2 * span[-1]:
        return False
    if judge.counts_up(key) and not zeros:
        rolls = all(c.share_in(range(1, span[-1] + 1)) > judge.MOSTLY for c in counts)
        if key.meaning == words.ROLL and key.numbers[0] not in span:
            return False
        if rolls and (key.numbers[0] not in span or max(key.numbers) > span[-1]):
            return False
        if rolls and key.numbers[0] == 1:  # one die: the faces in order, or the rolls' numbers?
            raise _either([key, *counts], "tally", "totals")
    if length >= 9 or (ordered and (length >= 5 or zeros or key.meaning == words.TOTAL)):
        return True
    if key.share_in(span) < 1 or len(blocks) > 1:
        return False
    unlike_rolls = any(c.share_in(range(1, span[-1] + 1)) <= judge.MOSTLY for c in counts)
    if unlike_rolls and (ordered or key.meaning in (words.TOTAL, words.DIE)):
        return True
    if (judge.in_order(key.numbers) and length > 2) or key.meaning == words.TOTAL or zeros:
        faces = all(c.share_in(handful.faces) == 1 for c in [key, *counts]) and handful.count > 1
        raise _either([key, *counts], "tally", "dice" if faces else "totals")
    return False


def _are_dice(usable: list[Column], handful: Handful) -> bool:
    headed = sum(c.meaning == words.DIE for c in usable) >= max(2, handful.count)
    grouped = all(c.meaning == words.GROUP for c in usable)
    return headed or grouped or (handful.count > 1 and bool(_with_sums(usable, handful)))


def _rolls(usable: list[Column], hints: Hints) -> Layout:
    handful = hints.handful
    if hints.columns is None:
        usable = _could_be_rolls(usable, handful)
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


def _could_be_rolls(usable: list[Column], handful: Handful) -> list[Column]:
    anything = range(1, handful.span[-1] + 1)
    rolls = [c for c in usable if not judge.counts_up(c)] or usable[-1:]
    rolls = [c for c in rolls if c.share_in(anything) >= 0.5 or c.meaning == words.DIE]
    if not rolls:
        raise DataError(
            f"No column holds rolls of {handful.name}, whose totals are {handful.span[0]} to "
            f"{handful.span[-1]}. Check dice= and sides=, or name the columns with columns=."
        )
    if len(rolls) > max(2, handful.count + 1) and judge.adds(rolls[-1], rolls[:-1]):
        return rolls if handful.count > 1 and len(rolls) == handful.count + 2 else rolls[:-1]
    return rolls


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
    # In one long row of totals, some three will add up by luck.
    convincing = found.checks and (len(found.checks[0].numbers) > 2 or len(usable) == size)
    return found if convincing else None


def _dice(usable: list[Column], handful: Handful) -> Layout:
    if len(usable) % handful.count:
        raise DataError(
            f"{_listed(usable)} cannot be the faces of {handful.name}. Set dice={len(usable)}, "
            'name the dice with columns=, or set layout="totals" if each is a total.'
        )
    return Layout("dice", usable)


def _one_die(usable: list[Column], dice: list[Column], totals: list[Column]) -> Layout:
    if len(dice) > 1 and totals:
        raise DataError(f"{_listed(dice)} are added up to a total. Set dice={len(dice)}.")
    return Layout("totals", dice or usable)


def _by_numbers(usable: list[Column], handful: Handful) -> Layout:
    each = [judge.faces_over_totals([column], handful) for column in usable]
    faces = [c for c, evidence in zip(usable, each, strict=True) if evidence > 2 * SURE]
    if faces and min(each) < -SURE:
        choices: dict[str, object] = {
            f"The dice are {_listed(faces)}": {"columns": [letter(c.place) for c in faces]}
        }
        doubt = f"Only {_listed(faces)} look like single dice."
        raise Ambiguous(doubt, "Name the columns to read with columns=.", choices)
    fits = len(usable) % handful.count == 0
    if sum(each) > SURE and (fits or sum(each) > 3 * SURE):
        return _dice(usable, handful)
    grouped = all(c.meaning == words.GROUP for c in usable)
    too_high = any(c.share_in(handful.faces) <= 0.5 for c in usable)
    if not fits or grouped or too_high or sum(each) < -SURE:
        return Layout("totals", usable)
    raise _either(usable, "dice", "totals")


def _either(usable: list[Column], *kinds: str) -> Ambiguous:
    return Ambiguous(
        f"{_listed(usable)} could be {', or '.join(LAYOUTS[kind] for kind in kinds)}.",
        f"""Say which with {" or ".join(f'layout="{kind}"' for kind in kinds)}.""",
        {LAYOUTS[kind].capitalize(): {"layout": kind} for kind in kinds},
    )


def _listed(usable: Sequence[Column]) -> str:
    return listed([column.name for column in usable])


def listed(names: Sequence[str]) -> str:
    short = [name[:30] for name in names[:4]] + [f"{len(names) - 4} more"] * (len(names) > 4)
    return " and ".join(filter(None, [", ".join(short[:-1]), *short[-1:]]))
