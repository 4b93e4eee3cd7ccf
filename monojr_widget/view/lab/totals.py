"""The main chart: a prediction, the rolls and the exact answer, for each total."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from ...classroom.dice import DiceSet
from ...classroom.lab import Lab
from ...classroom.variation import band
from ...core.words import several
from ...protocol.blocks import Cell, Rows
from ...protocol.charts import Interval
from ...protocol.lab import SampleBars, TotalsChart, TotalsFigure
from ..figures import blocks
from ..figures.chances import percent
from .words import ways, what_is_counted

Columns: TypeAlias = dict[str, Sequence[Cell]]

MOST_IN_FULL = 61
BAND = "Each bar ends in its band at least 19 times in 20, so a few outside are no surprise."


def shown_totals(dice_set: DiceSet, counts: Sequence[int]) -> range:
    """Many dice have long tails that nobody will ever roll."""
    if len(dice_set.span) <= MOST_IN_FULL:
        return dice_set.span
    each = zip(dice_set.span, dice_set.shares, counts, strict=True)
    seen = [total for total, share, count in each if count or share > 1e-6]
    return range(seen[0], seen[-1] + 1)


def empty_chart(dice_set: DiceSet, totals: range) -> TotalsChart:
    """The height owes nothing to the weights, so it gives no mystery away."""
    name = "Face" if dice_set.count == 1 else f"Total of {dice_set.name}"
    return {
        "totals": list(totals),
        "x": name,
        "y": blocks.axis(
            "Share of rolls", "%", covers=[0, min(1, 1.6 * max(dice_set.fair.shares))]
        ),
    }


def sample(name: str, counts: Sequence[int], dice_set: DiceSet, totals: range) -> SampleBars:
    """`counts` has one for each total in the span, of which only `totals` are shown."""
    rolls, shown = sum(counts) or 1, [counts[total - dice_set.count] for total in totals]
    return {"name": name, "counts": shown, "shares": [count / rolls for count in shown]}


def exact_shares(dice_set: DiceSet, totals: range) -> list[float]:
    return [dice_set.shares[total - dice_set.count] for total in totals]


def ordinary_shares(dice_set: DiceSet, totals: range, rolls: int) -> list[Interval] | None:
    """The band that each bar will nearly always end in."""
    if not rolls:
        return None
    bands = (band(rolls, share) for share in exact_shares(dice_set, totals))
    return [(low / rolls, high / rolls) for low, high in bands]


def reveal(chart: TotalsChart, dice_set: DiceSet, totals: range, rolls: int) -> None:
    chart["exact"] = exact_shares(dice_set, totals)
    chart["band"] = ordinary_shares(dice_set, totals, rolls)


def answer_columns(dice_set: DiceSet, totals: range, rolls: int) -> Columns:
    chances = [dice_set.totals[total] for total in totals]
    out_of = ways(dice_set.out_of)
    columns: Columns = {"Exact chance": [blocks.exact(p, out_of) for p in chances]}
    if rolls:
        bands = [band(rolls, float(p)) for p in chances]
        columns["Ordinary count from"] = [low for low, _ in bands]
        columns["Ordinary count to"] = [high for _, high in bands]
    return columns


def table_of(
    dice_set: DiceSet, totals: range, columns: Sequence[tuple[str, Sequence[Cell]]]
) -> Rows:
    headings = [what_is_counted(dice_set).capitalize(), *(name for name, _ in columns)]
    return blocks.table(headings, zip(totals, *(cells for _, cells in columns), strict=True))


def totals_figure(lab: Lab) -> TotalsFigure:
    dice_set, counts = lab.known, lab.counts
    totals, rolls = shown_totals(dice_set, counts), sum(counts)
    rolled = sample(several(rolls, "roll"), counts, dice_set, totals)
    prediction = [lab.prediction.get(total, 0.0) for total in totals]
    chart: TotalsChart = {**empty_chart(dice_set, totals), "prediction": prediction}
    columns: Columns = {
        "Count": rolled["counts"],
        "Share": percents(rolled["shares"]),
        "Predicted": percents(prediction),
    }
    if rolls:
        chart["rolled"] = rolled
    if lab.revealed:
        reveal(chart, dice_set, totals, rolls)
        columns |= answer_columns(dice_set, totals, rolls)
    title = f"How often does each {what_is_counted(dice_set)} come up?"
    explained = lab.revealed and rolls and lab.tested != rolls  # a verdict takes its place
    behind = table_of(dice_set, totals, list(columns.items()))
    return {**blocks.captioned(title, behind, BAND if explained else ""), "chart": chart}


def predicted(bars: Mapping[int, float]) -> str:
    total = round(sum(bars.values()), 6)
    if not total:
        return ""
    aim = "" if total == 1 else " All the chances together make 100%."
    return f"Your bars add up to {percent(Fraction(str(total)))}.{aim}"


def percents(shares: Sequence[float]) -> list[Cell]:
    return [(percent(share), share) for share in shares]
