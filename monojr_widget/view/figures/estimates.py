"""Estimates as text and as charts. They always come with their intervals."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from math import isfinite

from ...core.words import listed
from ...protocol.blocks import Cell, FigureBlock, Row
from ...protocol.charts import Axis, BarRow, Bin, ChartLine, ColumnsChart
from ...simulation.estimates import FEWEST_FOR_A_MEAN, Estimate, ranked
from ...simulation.tally import Tally
from ..text.bots import strategy_name
from . import blocks
from .chances import MINUS, formatted, percent, rounded, signed

MOST_BINS = 24
UNSETTLED_TURNS = (
    "The interval for turns may be too narrow: one rare, very long game could move the mean a long "
    "way. Play more games. The intervals for wins are not affected."
)
UNSETTLED_CASH = (
    "These intervals may be too narrow: one rare, very long game could move a mean a long way. "
    "Play more games."
)


def landings_caveat(games: int) -> str | None:
    few = f"With fewer than {FEWEST_FOR_A_MEAN} games, these intervals may be too narrow"
    return f"{few}: one long game can outweigh the rest." if games < FEWEST_FOR_A_MEAN else None


def with_interval(estimate: Estimate, style: str = ".1%") -> str:
    value, low, high = (formatted(each, style) for each in estimate)
    return f"{value} ({low} to {high})"


def standing_in(assumed: Mapping[int, str], names: Sequence[str]) -> str:
    """A sentence, with a space before it; or nothing, if every seat plays as it really does."""
    kinds = dict.fromkeys(assumed.values())
    seats = {kind: [names[seat] for seat in assumed if assumed[seat] == kind] for kind in kinds}
    return "".join(
        f" The {strategy_name(kind)} bot plays for {listed(each)}." for kind, each in seats.items()
    )


def cells(estimate: Estimate, style: str = ".1%") -> list[Cell]:
    return [(rounded(value, style), value) for value in estimate]


def banded(name: str, seat: int | None, estimates: Sequence[Estimate]) -> ChartLine:
    return {
        "name": name,
        "seat": seat,
        "values": [round(each.value, 5) for each in estimates],
        "band": [(round(each.low, 5), round(each.high, 5)) for each in estimates],
    }


def _about(estimate: Estimate, style: str) -> str:
    """A figure with no spread at all, such as the cost of no choices, needs no interval."""
    if estimate.low == estimate.high:
        return rounded(estimate.value, style)
    return f"≈ {with_interval(estimate, style)}".replace("-", MINUS)


def about_chance(estimate: Estimate) -> str:
    """As in ≈ 3.1% (3.0% to 3.2%)."""
    value, low, high = (f"{each:.0%}" if each in (0, 1) else percent(each) for each in estimate)
    about = f"≈ {value}" if value[0].isdigit() else value
    return f"{about} ({low} to {high})"


def about_money(currency: str, estimate: Estimate) -> str:
    """Its interval reaches equally far each way. One game gives none."""
    about, reach = f"≈ {signed(currency, estimate.value)}", estimate.high - estimate.value
    return f"{about} ± {currency}{reach:,.2f}" if isfinite(reach) else about


def by_seat(
    title: str, label: str, names: Sequence[str], estimates: Sequence[Estimate], style: str = ".1%"
) -> FigureBlock:
    return by_name(title, blocks.axis(label, "%"), names, estimates, style, seated=True)


def by_name(
    title: str,
    along: Axis,
    names: Sequence[str],
    estimates: Sequence[Estimate],
    style: str,
    *,
    seated: bool = False,
) -> FigureBlock:
    """A bar for each variant; or if `seated`, for each player, in that seat's colour."""
    named = list(zip(names, estimates, strict=True))
    bars: list[BarRow] = [
        {
            "label": name,
            "values": [each.value],
            # A median's interval may close on one length, and it is still an estimate.
            "texts": [_about(each, style) if seated else f"≈ {with_interval(each, style)}"],
            "intervals": [each[1:]],
        }
        for name, each in named
    ]
    for seat, bar in enumerate(bars if seated else ()):
        bar["seat"] = seat
    rows: Iterable[Row] = ([name, *cells(each, style)] for name, each in named)
    columns = ["Player" if seated else "Variant", "Estimate", "Low", "High"]
    return blocks.figure(title, blocks.bars(along, bars), blocks.table(columns, rows))


def stopped(tally: Tally) -> str:
    count = tally.unfinished
    return f"{count:,} were stopped unfinished, and nobody won those." if count else ""


def lengths(tally: Tally) -> FigureBlock:
    """The longest games share the last bar, so that one stalemate cannot flatten the rest."""
    usual = ranked(tally.lengths, 0.99 * tally.games)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if each * MOST_BINS > usual)
    last = usual // width
    bins: dict[int, list[int]] = {}
    for length in sorted(tally.lengths):
        bins.setdefault(min(length // width, last), []).append(length)
    bars: list[Bin] = []
    rows: list[Row] = []
    for number, within in bins.items():
        span = f"{within[0]:,} to {within[-1]:,}" if within[1:] else f"{within[0]:,}"
        games = sum(tally.lengths[length] for length in within)
        rows.append([span, games])
        bars.append(
            {
                "low": number * width,
                "high": (number + 1) * width,
                "value": games,
                "label": f"{span} turns: {games:,} of the games",
                "pick": {"game": min(tally.examples[length] for length in within)},
            }
        )
    x, y = blocks.axis("Turns"), blocks.axis("Games")
    chart: ColumnsChart = {"kind": "columns", "x": x, "y": y, "bins": bars}
    notes = [
        "Choose a bar to replay one of its games.",
        max(tally.lengths) >= (last + 1) * width and "The last bar holds all the longer ones too.",
        stopped(tally),
    ]
    behind = blocks.table(["Turns", "Games"], rows, picks=[bar["pick"] for bar in bars])
    return blocks.figure("How long do the games last?", chart, behind, blocks.sentences(notes))
