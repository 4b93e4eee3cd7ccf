"""An event on the grid: its name, its chance, and how often it has happened."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate

from ...classroom.dice import DiceSet
from ...classroom.grid import Cells, Grid, named_events
from ...classroom.lab import Lab
from ...classroom.variation import band
from ...core.words import listed, several
from ...protocol.blocks import Row
from ...protocol.charts import Axis
from ...protocol.lab import EventGrid, RunningChart, RunningFigure
from ..figures import blocks
from ..figures.chances import chance, percent
from .words import ways

MOST_ONE_BY_ONE = 200
POINTS_TO_A_DECADE = 30
NO_EVENT = "Which squares make your event?"
_LABELS = {  # with several dice, and with one
    "even": ("an even total", "an even number"),
    "odd": ("an odd total", "an odd number"),
    "over": ("a total over {}", "a number over {}"),
    "total": ("a total of {}", "a roll of {}"),
    "double": ("a double",),
    "any": ("at least one {}",),
    "first": ("a first die of {}",),
    "alike": ("all the dice alike",),
    "every": ("every total",),
}


def event_label(dice_set: DiceSet, event: str) -> str:
    kind, _, number = event.partition("-")
    return _LABELS[kind][-1 if dice_set.count == 1 else 0].format(number)


def event_board(lab: Lab) -> EventGrid:
    grid = lab.grid
    return {
        "question": f"What is the chance of {_phrase(lab)}?" if lab.event else NO_EVENT,
        "sides": grid.dice_set.sides if grid.paired else None,
        "labels": [sum(outcome) for outcome in grid.outcomes],
        "names": [(name, event_label(grid.dice_set, name)) for name in named_events(grid)],
        "event": {"cells": sorted(lab.event), "name": _name(grid, lab.event)},
        "given": {"cells": sorted(lab.given), "name": _name(grid, lab.given)},
        "facts": blocks.facts(*_facts(lab)),
    }


def running_figure(lab: Lab) -> RunningFigure:
    hits = _hits(lab)
    sizes = _checkpoints(len(hits))
    shares = [hits[size - 1] / size for size in sizes]
    counted = "Rolls that fit what is given" if lab.given else "Rolls so far"
    chart: RunningChart = {
        "x": _axis(counted, len(hits)),
        "y": blocks.axis("Share so far", "%", covers=[0, 0.5]),
        "xs": sizes,
        "shares": shares,
    }
    headings = [counted, "Times it happened", "Share"]
    rows: list[Row] = [
        [n, hits[n - 1], (percent(share), share)] for n, share in zip(sizes, shares, strict=True)
    ]
    if (exact := _exact(lab)) is not None:
        bands = [band(size, float(exact)) for size in sizes]
        chart["exact"] = {"name": f"Exact: {_written(lab, exact)}", "value": float(exact)}
        chart["band"] = [(low / n, high / n) for n, (low, high) in zip(sizes, bands, strict=True)]
        headings += ["Ordinary count from", "Ordinary count to"]
        rows = [[*row, *ends] for row, ends in zip(rows, bands, strict=True)]
    title = f"How often have we had {_phrase(lab)}?"
    return {**blocks.captioned(title, blocks.table(headings, rows)), "chart": chart}


def _hits(lab: Lab) -> list[int]:
    """How many times the event has happened, after each roll that fits what is given."""
    event, given = lab.event, lab.condition
    return list(accumulate(int(cell in event) for cell in lab.sample.cells if cell in given))


def _axis(counted: str, rolls: int) -> Axis:
    if rolls <= MOST_ONE_BY_ONE:
        return blocks.axis(counted, covers=[0, 10])
    return blocks.axis(f"{counted} (each step is ten times more)", log=True)


def _checkpoints(rolls: int) -> list[int]:
    if rolls <= MOST_ONE_BY_ONE:
        return list(range(1, rolls + 1))
    steps = range(len(str(rolls)) * POINTS_TO_A_DECADE)
    sizes = {round(10 ** (step / POINTS_TO_A_DECADE)) for step in steps} | {rolls}
    return sorted(size for size in sizes if 0 < size <= rolls)


def _exact(lab: Lab) -> Fraction | None:
    possible = lab.grid.weight(lab.condition)
    if not lab.revealed or not possible:
        return None
    return Fraction(lab.grid.weight(lab.event & lab.condition), possible)


def _written(lab: Lab, exact: Fraction, given: Cells | None = None) -> str:
    return chance(exact, ways(lab.grid.weight(given or lab.condition)))


def _facts(lab: Lab) -> Iterator[tuple[str, str]]:
    grid, hits, exact = lab.grid, _hits(lab), _exact(lab)
    if not lab.event:
        yield from [("So far", "no event yet"), ("Exact chance", "no event yet")]
        return
    if hits:
        share = percent(Fraction(hits[-1], len(hits)))
        yield "So far", f"{hits[-1]:,} of {several(len(hits), 'roll')} ({share})"
    else:
        yield "So far", "no roll fits what is given" if lab.sample.cells else "no rolls yet"
    if exact is None:
        yield "Exact chance", "what is given cannot happen" if lab.revealed else "not revealed yet"
        return
    yield "Exact chance", _written(lab, exact)
    if lab.given:
        alone = Fraction(grid.weight(lab.event), grid.dice_set.out_of)
        yield "Nothing given", _written(lab, alone, grid.everything)
        yield "Independent?", "yes: the two agree" if alone == exact else "no: the two differ"


def _name(grid: Grid, cells: Cells) -> str | None:
    names = [name for name, named in named_events(grid).items() if named == cells]
    return names[-1] if names else None


def _phrase(lab: Lab) -> str:
    event = _describe(lab.grid, lab.event) or "a filled square"
    given = _describe(lab.grid, lab.given) or "a ringed square"
    return f"{event}, given {given}" if lab.given else event


def _describe(grid: Grid, cells: Cells) -> str | None:
    if name := _name(grid, cells):
        return event_label(grid.dice_set, name)
    totals = sorted({sum(grid.outcomes[cell]) for cell in cells})
    if not 0 < len(totals) <= 4 or grid.making(set(totals)) != cells:
        return None
    either = listed([str(total) for total in totals], "or")
    return f"a {'roll' if grid.dice_set.count == 1 else 'total'} of {either}"
