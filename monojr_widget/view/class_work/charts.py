"""A lab of a hand-in, drawn as the lab draws it: its totals, or the runs of a Repeat question."""

from collections import Counter
from collections.abc import Mapping

from ...classroom.dice import DiceSet
from ...classroom.grid import Grid
from ...classroom.hand_ins.hand_in import LabWork
from ...classroom.trials.attempts import Attempt
from ...classroom.trials.questions import Asked, trial_of
from ...core.words import several
from ...protocol.lab import TotalsFigure
from ..figures import blocks
from ..lab.repeat import runs_figure
from ..lab.totals import Columns, empty_chart, percents, sample, shown_totals, table_of


def rolls_figure(
    title: str, dice: DiceSet, bars: Mapping[int, float], rolls: Counter[int]
) -> TotalsFigure:
    """With no exact answer. Its axes owe nothing to the weights."""
    counts = [rolls[total] for total in dice.span]
    totals = shown_totals(dice.fair, counts)
    chart = empty_chart(dice, totals)
    chart["prediction"] = [bars.get(total, 0.0) for total in totals]
    columns: Columns = {"Predicted": percents(chart["prediction"])}
    if rolls.total():
        chart["rolled"] = sample(several(rolls.total(), "roll"), counts, dice, totals)
        columns["Count"] = chart["rolled"]["counts"]
    return {
        **blocks.captioned(title, table_of(dice, totals, list(columns.items()))),
        "chart": chart,
    }


def repeat_figure(
    lab: LabWork,
    question: Asked,
    bars: Mapping[int, float],
    runs: Counter[int],
    revealed: bool = False,
) -> TotalsFigure:
    trial = trial_of(Grid(lab.dice), question)
    figure = runs_figure(trial, Attempt(dict(bars), runs), revealed)
    return {**figure, "title": f"{lab.name}: {figure['title']}"}
