"""What the class predicted, in words and in bars."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from ...classroom.class_work.roster import Pupil, Roster
from ...classroom.dice import DiceSet
from ...classroom.hand_ins.hand_in import LabWork, Response
from ...classroom.trials.questions import Asked
from ...core.words import several
from ...protocol.blocks import Cell
from ...protocol.class_view import AnswersGiven, ClassPredictions, OverlayChart, OverlayFigure
from ..figures import blocks
from ..lab.totals import percents
from .answers import given
from .charts import repeat_figure, rolls_figure
from .names import Names

SCALED = "Each pupil's bars are scaled to add up to 100%, so that all count alike."
FIT = 0.9  # of the drawings fit the chart: one lone bar would squash the rest

Drawing = tuple[LabWork, Mapping[int, float]]


def predictions(roster: Roster, names: Names) -> ClassPredictions:
    pupils = names.in_order(roster.pupils)
    return {"tab": "predictions", "drawn": _drawn(pupils), "asked": list(_asked(pupils, names))}


def _asked(pupils: Sequence[Pupil], names: Names) -> Iterator[AnswersGiven]:
    asked: dict[tuple[str, str], list[tuple[Pupil, Response]]] = defaultdict(list)
    for pupil in pupils:
        for each in pupil.latest.predictions:
            asked[each.id, each.text].append((pupil, each))
    for (_, text), made in asked.items():
        choices = made[0][1].choices
        wording = " ".join([text, *choices])
        typed = (
            (names(p), names.mask(each.typed, wording), None) for p, each in made if each.typed
        )
        yield {"text": text, "answers": given(typed, choices)}


def _drawn(pupils: Sequence[Pupil]) -> list[OverlayFigure]:
    drawn: dict[tuple[str, DiceSet, Asked | None], list[Drawing]] = defaultdict(list)
    for lab in (lab for pupil in pupils for lab in pupil.latest.labs):
        for question, bars in [(None, lab.bars), *((it.question, it.bars) for it in lab.repeats)]:
            if any(bars.values()):
                drawn[lab.id, lab.dice.fair, question].append((lab, bars))
    return [_overlay(question, drawings) for (_, _, question), drawings in drawn.items()]


def _overlay(question: Asked | None, drawings: Sequence[Drawing]) -> OverlayFigure:
    lab, _ = drawings[0]
    if question:
        blank = repeat_figure(lab, question, {}, Counter())
    else:
        blank = rolls_figure(f"{lab.name}: what did we predict?", lab.dice, {}, Counter())
    axes = blank["chart"]
    scaled = [_scaled(bars, axes["totals"]) for _, bars in drawings]
    mean = [fmean(shares) for shares in zip(*scaled, strict=True)]
    tall = sorted(map(max, scaled))
    top = max(tall[int(FIT * (len(tall) - 1) + 0.5)], *axes["y"]["covers"])
    chart: OverlayChart = {
        "totals": axes["totals"],
        "x": axes["x"],
        "y": {**axes["y"], "covers": [0, top]},
        "drawings": scaled,
        "mean": mean,
    }
    if question:
        chart["labels"], chart["ticks"] = axes["labels"], axes["ticks"]
    note = f"{several(len(scaled), 'pupil')} drew. {SCALED}"
    if tall[-1] > top:
        note += " A line that is too tall stops at the top."
    labels: Sequence[Cell] = axes["labels"] if question else axes["totals"]
    rows = zip(labels, percents(mean), strict=True)
    table = blocks.table([axes["x"], "Mean prediction"], rows)
    return {**blocks.captioned(blank["title"], table, note), "chart": chart}


def _scaled(bars: Mapping[int, float], totals: Sequence[int]) -> list[float]:
    whole = sum(bars.values())
    return [round(bars.get(total, 0) / whole, 5) for total in totals]
