"""The main chart: a prediction, the rolls and the exact answer, for each total."""

from collections.abc import Sequence
from fractions import Fraction

from ...classroom.dice import Handful
from ...classroom.lab import Lab
from ...classroom.variation import band
from .. import blocks
from ..chances import percent
from ..style import Json
from .words import several, ways, what_is_counted

MOST_IN_FULL = 61
BAND = "Each bar ends in its band at least 19 times in 20, so a few outside are no surprise."


def shown_totals(handful: Handful, counts: Sequence[int]) -> range:
    """Many dice have long tails that nobody will ever roll."""
    if len(handful.span) <= MOST_IN_FULL:
        return handful.span
    each = zip(handful.span, handful.shares, counts, strict=True)
    seen = [total for total, share, count in each if count or share > 1e-6]
    return range(seen[0], seen[-1] + 1)


def axes(handful: Handful, totals: range) -> Json:
    """The height owes nothing to the weights, so it gives no mystery away."""
    name = "Face" if handful.count == 1 else f"Total of {handful.name}"
    return {
        "totals": list(totals),
        "x": name,
        "y": blocks.axis("Share of rolls", "%", covers=[0, min(1, 1.6 * max(handful.fair.shares))]),
    }


def sample(name: str, counts: Sequence[int], handful: Handful, totals: range) -> Json:
    """`counts` has one for each total in the span, of which only `totals` are shown."""
    rolls, shown = sum(counts) or 1, [counts[total - handful.count] for total in totals]
    return {"name": name, "counts": shown, "shares": [count / rolls for count in shown]}


def answer(handful: Handful, totals: range, rolls: int) -> Json:
    exact = [handful.shares[total - handful.count] for total in totals]
    bands = [[count / rolls for count in band(rolls, p)] for p in exact] if rolls else None
    return {"exact": exact, "band": bands}


def answer_columns(handful: Handful, totals: range, rolls: int) -> dict[str, list[object]]:
    chances = [handful.totals[total] for total in totals]
    out_of = ways(handful.out_of)
    columns: dict[str, list[object]] = {"Exact chance": [blocks.exact(p, out_of) for p in chances]}
    if rolls:
        bands = [band(rolls, float(p)) for p in chances]
        columns["Ordinary count from"] = [low for low, _ in bands]
        columns["Ordinary count to"] = [high for _, high in bands]
    return columns


def table_of(handful: Handful, totals: range, columns: list[tuple[str, list[object]]]) -> Json:
    headings = [what_is_counted(handful).capitalize(), *(name for name, _ in columns)]
    return blocks.table(headings, zip(totals, *(cells for _, cells in columns), strict=True))


def totals_figure(lab: Lab) -> Json:
    handful, counts = lab.known, lab.counts
    totals, rolls = shown_totals(handful, counts), sum(counts)
    rolled = sample(several(rolls, "roll"), counts, handful, totals)
    prediction = [lab.prediction.get(total, 0.0) for total in totals]
    chart = axes(handful, totals) | {"prediction": prediction}
    columns = {
        "Count": rolled["counts"],
        "Share": _percents(rolled["shares"]),
        "Predicted": _percents(prediction),
    }
    if rolls:
        chart["rolled"] = rolled
    if lab.revealed:
        chart |= answer(handful, totals, rolls)
        columns |= answer_columns(handful, totals, rolls)
    title = f"How often does each {what_is_counted(handful)} come up?"
    explained = lab.revealed and rolls and lab.tested != rolls  # a verdict takes its place
    behind = table_of(handful, totals, list(columns.items()))
    return blocks.figure(title, chart, behind, BAND if explained else "")


def predicted(lab: Lab) -> str:
    total = round(sum(lab.prediction.values()), 6)
    if not total:
        return ""
    aim = "" if total == 1 else " All the chances together make 100%."
    return f"Your bars add up to {percent(Fraction(str(total)))}.{aim}"


def _percents(shares: Sequence[float]) -> list[object]:
    return [[percent(share), share] for share in shares]
