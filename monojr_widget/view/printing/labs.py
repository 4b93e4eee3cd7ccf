"""What a dice lab asks for, on paper: bars to draw, a tally to keep, and a grid to shade."""

from collections.abc import Iterable, Sequence

from ...classroom.dice import DiceSet
from ...classroom.lab import Lab
from ...classroom.lab_part import Part, PartName
from ..lab.words import describe, secret_told
from .sheet import on_screen, remark

MOST_TOTALS = 26  # more would not fit across a page
WHOLE = Part(("predict", "roll", "reveal"))
ON_PAPER = ("predict", "tap", "events")
OWN_SECRET = "Each screen picks its own secret, so answers will differ."
ON_SCREEN = {
    "roll": "Let the computer roll.",
    "reveal": "Reveal the answer.",
    "events": "Build an event.",
    "predict": "Draw the bars that you expect.",
    "tap": "Tap in your rolls.",
}


def lab(work: Lab, names: Sequence[PartName], key: bool) -> str:
    dice, drawn = work.dice_set, {}
    if len(dice.span) <= MOST_TOTALS:
        drawn["predict"] = _bars(dice, exact=key and not work.mystery)
        drawn["tap"] = "" if key else _tally(dice)
    if work.grid.paired:
        drawn["events"] = _grid(dice, key)
    if "tap" in drawn.keys() & names:  # the computer only stands in for real dice
        drawn["roll"] = ""
    paper = "".join(drawn.get(name, "") for name in names)
    rest = " ".join(ON_SCREEN[name] for name in names if name not in drawn)
    screen = on_screen(f"{describe(work)}. {rest}") if rest else ""
    if key and work.mystery and "reveal" in names:
        screen += remark(OWN_SECRET if work.loads_itself else secret_told(dice))
    return paper + screen


def _bars(dice: DiceSet, exact: bool) -> str:
    """The empty axes have no scale, which would say how tall the tallest bar is."""
    most = max(dice.ways.values())
    bars = [
        f'<span class="chance">{ways}</span>'
        f'<span class="bar" style="height:{78 * ways / most:.0f}%"></span>'
        if exact
        else ""
        for ways in dice.ways.values()
    ]
    axis = f"Exact chance, out of {dice.out_of:,}" if exact else "How often you expect it"
    rows = _row(axis, (f"<div>{bar}</div>" for bar in bars)) + _headings(dice)
    return f'<table class="bars">{rows}</table>'


def _tally(dice: DiceSet) -> str:
    blanks = [""] * len(dice.span)
    rows = _headings(dice) + _row("Tally marks", blanks) + _row("Count", blanks)
    return f'<table class="tally">{rows}</table>'


def _grid(dice: DiceSet, key: bool) -> str:
    top = "".join(f"<th>{face}</th>" for face in dice.faces)
    rows = "".join(
        _row(first, (first + second if key else "" for second in dice.faces))
        for first in dice.faces
    )
    return f'<table class="grid"><tr><th>+</th>{top}</tr>{rows}</table>'


def _headings(dice: DiceSet) -> str:
    return _row("Face" if dice.count == 1 else "Total", dice.span, "th")


def _row(heading: object, cells: Iterable[object], tag: str = "td") -> str:
    return f"<tr><th>{heading}</th>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>"
