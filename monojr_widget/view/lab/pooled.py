"""Each group, the whole class, a simulation and the exact answer."""

from collections import Counter
from collections.abc import Iterator
from statistics import mode

from ...classroom import variation
from ...classroom.dice import DiceSet
from ...classroom.lab import Lab
from ...classroom.pooling.class_rolls import ClassRolls
from ...classroom.pooling.pool import Pool
from ...classroom.pooling.table import listed
from ...core.words import several
from ...protocol.lab import (
    ClassResults,
    GroupBars,
    GroupsChart,
    GroupsFigure,
    TotalsChart,
    TotalsFigure,
)
from ..figures import blocks
from ..figures.chances import percent
from . import words
from .sheet import shown_sheet, tab_name
from .totals import (
    Columns,
    answer_columns,
    empty_chart,
    exact_shares,
    ordinary_shares,
    percents,
    reveal,
    sample,
    shown_totals,
    table_of,
)

IF_NAMES_LOOK_WRONG = "If names look wrong, save the file as .xlsx, and add that."
MOST_PROBLEMS = 200
MOST_DRAWN = 60
MOST_RIVALS = 31
ENOUGH_TO_SCALE = 10  # a group with fewer rolls would squash every other chart


def class_results(lab: Lab, rolls: ClassRolls) -> ClassResults:
    pool = rolls.pool
    whole, groups = pooled_figures(lab, pool)
    problems = list(rolls.notices)
    if waiting := [sheet.name for sheet in rolls.sheets if sheet.is_waiting]:
        problems.append(f"{listed(waiting)} {'are' if waiting[1:] else 'is'} not counted yet.")
    problems += words.problems(pool, MOST_PROBLEMS)
    guessed = any(sheet.encoding for sheet in rolls.sheets if not sheet.removed)
    return {
        "summary": words.pooled(pool),
        "remark": IF_NAMES_LOOK_WRONG if guessed else "",
        "problems": problems,
        "sheets": list(map(tab_name, rolls.sheets)),
        "shown": shown_sheet(rolls),
        "whole": whole,
        "groups": groups,
    }


def pooled_figures(
    lab: Lab, pool: Pool, who: str = "groups"
) -> tuple[TotalsFigure | None, GroupsFigure | None]:
    """The whole class's, and each group's. `who` is what to call those."""
    counts = _listed(pool.counts, lab.known)
    totals = shown_totals(lab.known, counts)
    return (
        _whole_class(lab, counts, totals) if pool.groups else None,
        _each_group(lab, pool, totals, who) if len(pool.groups) > 1 else None,
    )


def _listed(counts: Counter[int], dice_set: DiceSet) -> list[int]:
    return [counts[total] for total in dice_set.span]


def _group(lab: Lab, name: str, counts: Counter[int], totals: range) -> GroupBars:
    rolled = sample(name, _listed(counts, lab.dice_set), lab.dice_set, totals)
    return {
        **rolled,
        "size": several(counts.total(), "roll"),
        "winner": _winner(counts),
        "shares": [round(share, 5) for share in rolled["shares"]],
        "band": ordinary_shares(lab.dice_set, totals, counts.total()) if lab.revealed else None,
    }


def _whole_class(lab: Lab, counts: list[int], totals: range) -> TotalsFigure:
    dice_set, rolls = lab.known, sum(counts)
    rolled = sample("Whole class", counts, dice_set, totals)
    chart: TotalsChart = {**empty_chart(dice_set, totals), "rolled": rolled}
    columns: Columns = {rolled["name"]: rolled["counts"]}
    # A simulation has the answer's shape, so it waits until it is asked for.
    compared = lab.revealed or lab.mystery or lab.simulations
    if compared:
        simulated = variation.simulate(dice_set.shares, rolls, lab.simulations)
        twin = "Fair dice, simulated" if lab.secret else "Simulation"
        chart["simulated"] = sample(twin, simulated, dice_set, totals)
        # As shares, so that a download cannot be taken for two groups' rolls.
        columns["Share"] = percents(rolled["shares"])
        columns[f"{twin}: share"] = percents(chart["simulated"]["shares"])
    if lab.revealed:
        reveal(chart, dice_set, totals, rolls)
        columns |= answer_columns(dice_set, totals, rolls)
    behind = table_of(dice_set, totals, list(columns.items()))
    title = "What did the whole class roll?"
    verdict = words.verdict(counts, dice_set) if compared else ""
    return {**blocks.captioned(title, behind, verdict), "chart": chart}


def _each_group(lab: Lab, pool: Pool, totals: range, who: str) -> GroupsFigure:
    groups = [_group(lab, name, each, totals) for name, each in pool.groups.items()]
    usual = several(_usual_size(pool), "roll")
    tall = [max(group["shares"]) for group in groups if sum(group["counts"]) >= ENOUGH_TO_SCALE]
    tall.append(max(pool.counts.values()) / pool.counts.total())
    axes = empty_chart(lab.known, totals)
    chart: GroupsChart = {
        "totals": axes["totals"],
        "x": axes["x"],
        "y": {**axes["y"], "covers": [*axes["y"]["covers"], *tall]},
        "groups": groups[:MOST_DRAWN],
        "usual": usual,
    }
    if lab.revealed:
        chart["exact"] = exact_shares(lab.dice_set, totals)
    behind = table_of(lab.dice_set, totals, [(group["name"], group["counts"]) for group in groups])
    title, note = f"How much do the {who} differ?", " ".join(_notes(lab, pool, who))
    return {**blocks.captioned(title, behind, note), "chart": chart}


def _notes(lab: Lab, pool: Pool, who: str) -> Iterator[str]:
    yield "A number marks each clear winner. Small samples can differ a lot by luck alone."
    if lab.revealed:
        yield from _leader(lab.dice_set, pool, who)
    if len(pool.groups) > MOST_DRAWN:
        yield f"The first {MOST_DRAWN} {who} are drawn; the table has them all."


def _leader(dice_set: DiceSet, pool: Pool, who: str) -> Iterator[str]:
    """How seldom the likeliest total wins, which is what surprises a class."""
    shares = dice_set.shares
    place, size = shares.index(max(shares)), _usual_size(pool)
    total = dice_set.span[place]
    small = len(shares) <= MOST_RIVALS and size <= variation.MOST_FOR_COMMONEST
    if small and shares.count(max(shares)) == 1:
        led = sum(_winner(counts) == total for counts in pool.groups.values())
        yield (
            f"The likeliest {words.what_is_counted(dice_set)}, {total}, beat all others in {led} "
            f"of {len(pool.groups)} {who}. In {several(size, 'roll')}, its chance of that "
            f"is {percent(variation.sole_commonest(shares, place, size))}."
        )


def _usual_size(pool: Pool) -> int:
    return mode(counts.total() for counts in pool.groups.values())


def _winner(counts: Counter[int]) -> int | None:
    """The total that came up more often than any other."""
    (total, count), *next_best = counts.most_common(2)
    return None if next_best and next_best[0][1] == count else total
