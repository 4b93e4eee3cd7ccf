"""Each group, the whole class, a simulation and the exact answer, on the same axes."""

from collections import Counter
from collections.abc import Iterator

from ...classroom import variation
from ...classroom.dice import Handful
from ...classroom.lab import Lab
from ...classroom.pooling.pool import Pool
from .. import blocks
from ..chances import percent
from ..style import Json
from . import words
from .totals import answer, answer_columns, axes, sample, shown_totals, table_of

MOST_PROBLEMS = 200
MOST_DRAWN = 60
MOST_RIVALS = 31
ENOUGH_TO_SCALE = 10  # a group with fewer rolls would squash every other chart


def class_results(lab: Lab, pool: Pool) -> Json:
    handful = lab.known
    counts = _listed(pool.counts, handful)
    totals = shown_totals(handful, counts)
    shared = axes(handful, totals)
    groups = [_group(lab, name, each, totals) for name, each in pool.groups.items()]
    tall = [max(group["shares"]) for group in groups if sum(group["counts"]) >= ENOUGH_TO_SCALE]
    shared["y"]["covers"] += [*tall, max(counts) / sum(counts)]
    return {
        "summary": words.pooled(pool),
        "reading": pool.reading,
        "problems": words.problems(pool, MOST_PROBLEMS),
        "whole": _whole_class(lab, counts, totals, shared, groups),
        "groups": _each_group(lab, pool, totals, shared, groups) if len(groups) > 1 else None,
    }


def _listed(counts: Counter[int], handful: Handful) -> list[int]:
    return [counts[total] for total in handful.span]


def _group(lab: Lab, name: str, counts: Counter[int], totals: range) -> Json:
    rolled = sample(name, _listed(counts, lab.handful), lab.handful, totals)
    return rolled | {
        "size": words.several(counts.total(), "roll"),
        "shares": [round(share, 5) for share in rolled["shares"]],
        "band": answer(lab.handful, totals, counts.total())["band"] if lab.revealed else None,
    }


def _whole_class(
    lab: Lab, counts: list[int], totals: range, shared: Json, groups: list[Json]
) -> Json:
    handful, rolls = lab.known, sum(counts)
    simulated = variation.simulate(handful.shares, rolls, lab.simulations)
    chart, columns = dict(shared), {}
    twin = "Fair dice, simulated" if lab.secret else "Simulation"
    for key, name, each in (("rolled", "Whole class", counts), ("simulated", twin, simulated)):
        chart[key] = sample(name, each, handful, totals)
        columns[name] = chart[key]["counts"]
    if len(groups) > 1:
        chart["dots"] = [group["shares"] for group in groups[:MOST_DRAWN]]
    if lab.revealed:
        chart |= answer(handful, totals, rolls)
        columns |= answer_columns(handful, totals, rolls)
    behind = table_of(handful, totals, list(columns.items()))
    title = "What did the whole class roll?"
    return blocks.figure(title, chart, behind, words.verdict(counts, handful))


def _each_group(lab: Lab, pool: Pool, totals: range, shared: Json, groups: list[Json]) -> Json:
    chart = shared | {"groups": groups[:MOST_DRAWN]}
    if lab.revealed:
        chart["exact"] = answer(lab.handful, totals, 0)["exact"]
    behind = table_of(lab.handful, totals, [(group["name"], group["counts"]) for group in groups])
    return blocks.figure(
        "How much do the groups differ?", chart, behind, " ".join(_notes(lab, pool))
    )


def _notes(lab: Lab, pool: Pool) -> Iterator[str]:
    yield "Small samples can differ a lot by luck alone."
    if lab.revealed:
        yield from _leader(lab.handful, pool)
    if len(pool.groups) > MOST_DRAWN:
        yield f"The first {MOST_DRAWN} groups are drawn; the table has them all."


def _leader(handful: Handful, pool: Pool) -> Iterator[str]:
    """How seldom the likeliest total wins, which is what surprises a class."""
    shares = handful.shares
    place, sizes = shares.index(max(shares)), Counter(each.total() for each in pool.groups.values())
    size, total = sizes.most_common(1)[0][0], handful.span[place]
    small = len(shares) <= MOST_RIVALS and size <= variation.MOST_FOR_COMMONEST
    if small and shares.count(max(shares)) == 1:
        led = sum(_leads(total, counts) for counts in pool.groups.values())
        yield (
            f"The likeliest {words.what_is_counted(handful)}, {total}, beat all others in {led} of "
            f"{len(pool.groups)} groups. In {words.several(size, 'roll')}, its chance of that is "
            f"{percent(variation.sole_commonest(shares, place, size))}."
        )


def _leads(total: int, counts: Counter[int]) -> bool:
    return all(count < counts[total] for rival, count in counts.items() if rival != total)
