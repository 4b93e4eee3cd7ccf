"""A distribution as a bar chart, with its mean and spread."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from numbers import Real
from typing import Any

from ...protocol.blocks import Block, Cell
from ...protocol.charts import Axis, BarRow, Bin, Chart
from ...protocol.results import ShownResult
from ..figures import blocks
from ..figures.chances import lower_bound, upper_bound
from ..text.assumptions import ASSUMED
from .table import Row, Table

MOST_BARS, MOST_COLUMNS = 121, 1_000
ROWS_AT_ONCE = 11
LARGEST_ON_AN_AXIS = 1e300
UNSEEN = 1 / 2_000  # of the tallest bar


def shown_distribution(table: Table, facts: Sequence[tuple[str, str]]) -> ShownResult:
    """Each row of the table starts with an outcome."""
    noun, chance, by_name = table.columns[0], table.columns.index("chance"), bool(table.squares)
    texts = list(map(table.cells, table.rows))
    rows = {  # each outcome's label, its chance, and that in words
        row[0]: (text[chance - 1], float(row[chance]), text[chance])
        for row, text in zip(table.rows, texts, strict=True)
    }
    on_an_axis = all(map(_fits_an_axis, rows)) and not by_name and len(rows) > 1
    drawn = _seen(rows) if on_an_axis else _likeliest(rows, MOST_BARS)
    along = blocks.axis("Chance, at least" if table.doubt else "Chance", "%")
    chart = _columns(noun, along, drawn) if on_an_axis else _bars(along, drawn)
    kept = [n for n, outcome in enumerate(rows) if len(rows) <= MOST_COLUMNS or outcome in drawn]
    columns = [*table.columns[:chance], "at least", "at most"] if table.doubt else table.columns
    cells = (_cells(table, table.rows[n], texts[n]) for n in kept)
    numbers = blocks.table([name.capitalize() for name in columns], cells)
    left = len(rows) - len(drawn)
    note = f"The {left:,} least likely are not drawn." if left else ""
    shown: list[Block] = [blocks.figure(f"How likely is each {noun}?", chart, numbers, note)]
    if chart["kind"] == "columns":  # bars have their figures on them
        shown += [blocks.figure("What are the chances?", None, {**numbers, "atOnce": ROWS_AT_ONCE})]
    shown += [blocks.facts(*facts)] if facts else []
    shown += [blocks.folded(ASSUMED, table.assumed)] if table.assumed else []
    return {"caption": table.caption, "blocks": shown}


def _cells(table: Table, row: Row, texts: Sequence[str]) -> list[Cell]:
    chance = table.columns.index("chance")
    if table.doubt:
        return [*texts[:chance], *bounds_cells(row[chance], table.doubt)]
    return [*texts[:chance], *zip(texts[chance:], map(float, row[chance:]), strict=True)]


def bounds_cells(least: Fraction, doubt: Fraction) -> list[Cell]:
    most = least + doubt
    return [(lower_bound(least), float(least)), (upper_bound(most), min(1.0, float(most)))]


def _fits_an_axis(outcome: Any) -> bool:
    is_number = isinstance(outcome, Real) and not isinstance(outcome, bool)
    return is_number and abs(outcome) < LARGEST_ON_AN_AXIS


def _likeliest(rows: Mapping[Any, tuple[str, float, str]], most: int) -> dict[Any, Any]:
    kept = set(sorted(rows, key=lambda outcome: -rows[outcome][1])[:most])
    return {outcome: row for outcome, row in rows.items() if outcome in kept}


def _seen(rows: Mapping[Any, tuple[str, float, str]]) -> dict[Any, Any]:
    """Long tails would squeeze the bars that matter into a sliver."""
    least = UNSEEN * max(row[1] for row in rows.values()) if len(rows) > 21 else 0
    return _likeliest({each: row for each, row in rows.items() if row[1] >= least}, MOST_COLUMNS)


def _bars(along: Axis, rows: Mapping[Any, tuple[str, float, str]]) -> Chart:
    bars: list[BarRow] = [
        {"label": label, "values": [p], "texts": [text]} for label, p, text in rows.values()
    ]
    return blocks.bars(along, bars)


def _columns(noun: str, along: Axis, rows: Mapping[Any, tuple[str, float, str]]) -> Chart:
    places = sorted(map(float, rows))
    gap = min((b - a for a, b in pairwise(places)), default=1)
    half = 0.45 * gap
    bins: list[Bin] = [
        {"low": float(x) - half, "high": float(x) + half, "value": p, "label": f"{label}: {text}"}
        for x, (label, p, text) in rows.items()
    ]
    across = blocks.axis(noun.capitalize(), covers=[places[0]], snug=True)
    return {
        "kind": "columns",
        "x": across,
        "y": along,
        "bins": bins,
        "exact": True,
    }
