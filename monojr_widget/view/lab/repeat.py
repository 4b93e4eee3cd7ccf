"""A question about several rolls: its prediction, its runs and its exact answer."""

from collections.abc import Iterator
from fractions import Fraction
from math import inf, sqrt
from typing import Any

from ...classroom.lab import Lab
from ...classroom.trials import questions
from ...classroom.trials.attempts import Attempt
from ...classroom.trials.questions import EVERY_TOTAL, Trial
from ...classroom.variation import band
from ...core.words import several
from ...protocol.lab import LastRun, RepeatView, TotalsChart, TotalsFigure
from ..figures import blocks
from ..figures.chances import chance, percent, rounded
from ..results.cells import cell_text
from .event import event_label
from .totals import BAND, Columns, percents, predicted
from .words import what_is_counted

MOST_FACES = 60  # of the last run
MOST_TICKS = 16


def repeat_view(lab: Lab) -> RepeatView:
    trial, attempt, grid = lab.attempts.trial, lab.attempts.attempt, lab.grid
    kind, event, _, _ = question = trial.question
    revealed = attempt.revealed and not lab.secret
    form: Any = question._asdict()
    names = questions.racers(grid) if kind == "race" else list(questions.events(grid))
    rivals = questions.rivals(grid, event) if kind == "race" else []
    return {
        "question": form,
        "events": [] if kind == "mean" else [(n, event_label(lab.dice_set, n)) for n in names],
        "rivals": [(n, f"against {event_label(lab.dice_set, n)}") for n in rivals],
        "sizes": questions.sample_sizes(grid.dice_set) if kind == "mean" else [],
        "predicted": predicted(attempt.prediction),
        "runs": attempt.results.total(),
        "last": _last_run(trial, attempt),
        "revealed": revealed,
        "figure": runs_figure(trial, attempt, revealed),
        "facts": blocks.facts(*_facts(trial, attempt, revealed)),
    }


def _titles(trial: Trial) -> tuple[str, str]:
    """The question, and what its answers are."""
    kind, event, _, size = trial.question
    noun, names = what_is_counted(trial.grid.dice_set), _events(trial)
    if kind == "count":
        return f"In {several(size, 'roll')}, how often do we get {names[0]}?", "Times it happened"
    if kind == "wait":
        return f"How many rolls until we get {names[0]}?", "Rolls needed"
    if kind == "mean":
        return f"What is the mean of {several(size, 'roll')}?", f"Mean {noun}"
    times = "first" if size == 1 else f"{size} times first"
    if event == EVERY_TOTAL:
        return f"Which {noun} comes up {times}?", f"Winning {noun}"
    return f"Which comes up {times}: {names[0]}, or {names[1]}?", "Winner"


def _events(trial: Trial) -> list[str]:
    if trial.question.event == EVERY_TOTAL:
        return [str(total) for total in trial.grid.dice_set.span]
    return [event_label(trial.grid.dice_set, event) for event in trial.racing]


def _labels(trial: Trial) -> list[str]:
    (kind, _, _, size), outcomes = trial.question, trial.outcomes
    if kind == "race":
        return _events(trial)
    if kind == "mean":
        return [f"{round(total / size, 2):g}" for total in outcomes]
    return [f"{n}+" if kind == "wait" and n == outcomes[-1] else str(n) for n in outcomes]


def _ticks(trial: Trial) -> list[int]:
    """The places of round values."""
    (kind, _, _, size), outcomes = trial.question, trial.outcomes
    unit = size if kind == "mean" else 1
    steps = (unit * n for n in (1, 2, 5, 10, 20, 50, 100))
    step = next(step for step in steps if len(outcomes) <= step * MOST_TICKS)
    return [place for place, outcome in enumerate(outcomes) if outcome % step == 0]


def runs_figure(trial: Trial, attempt: Attempt, revealed: bool) -> TotalsFigure:
    (title, what), outcomes, labels = _titles(trial), trial.outcomes, _labels(trial)
    runs, counts = attempt.results.total(), [attempt.results[each] for each in outcomes]
    counts[-1] += runs - sum(counts)  # the longest waits
    shares = [count / (runs or 1) for count in counts]
    prediction = [attempt.prediction.get(each, 0.0) for each in outcomes]
    # The height is round, and that of fair dice, so that it gives little of the answer away.
    tallest = max(questions.trial_of(trial.grid.fair, trial.question).exact)
    height = next(each for each in (0.05, 0.1, 0.25, 0.5, 1) if each >= min(1, 1.2 * tallest))
    chart: TotalsChart = {
        "totals": list(outcomes),
        "labels": labels,
        "ticks": _ticks(trial),
        "x": what,
        "y": blocks.axis("Share of runs", "%", covers=[0, height]),
        "prediction": prediction,
    }
    columns: Columns = {
        "Runs": counts,
        "Share": percents(shares),
        "Predicted": percents(prediction),
    }
    if runs:
        chart["rolled"] = {"name": several(runs, "run"), "counts": counts, "shares": shares}
    if revealed:
        chart["exact"] = list(map(float, trial.exact))
        bands = (band(runs, share) for share in chart["exact"])
        chart["band"] = [(low / runs, high / runs) for low, high in bands] if runs else None
        columns["Exact chance"] = list(map(blocks.exact, trial.exact))
    table = blocks.table([what, *columns], zip(labels, *columns.values(), strict=True))
    return {**blocks.captioned(title, table, BAND if revealed and runs else ""), "chart": chart}


def _facts(trial: Trial, attempt: Attempt, revealed: bool) -> Iterator[tuple[str, str]]:
    """Each figure of the runs so far, with its exact value once that is revealed."""
    (kind, _, _, size), results = trial.question, attempt.results
    runs, unit = results.total(), size if kind == "mean" else 1

    def both(so_far: str, exact: str) -> str:
        known = [f"{so_far} so far" if runs else "", f"{exact} in theory" if revealed else ""]
        return "; ".join(filter(None, known)) or "?"

    if kind == "race":
        for place, name in enumerate(_events(trial) if len(trial.racing) == 2 else ()):
            won = both(percent(results[place] / (runs or 1)), chance(trial.exact[place]))
            yield f"{name.capitalize()} wins", won
        return
    mean = sum(result * times for result, times in results.items()) / (runs or 1)
    spread = sqrt(sum((result - mean) ** 2 * n for result, n in results.items()) / (runs or 1))
    exact_mean, variance = _moments(trial)
    yield "Mean", both(f"{mean / unit:,.2f}", cell_text(exact_mean, "", None))
    yield "Standard deviation", both(f"{spread / unit:,.2f}", rounded(sqrt(variance), ",.2f"))
    if kind == "count":
        some = percent(1 - results[0] / runs) if runs else ""
        yield "At least once", both(some, chance(1 - trial.exact[0]))


def _moments(trial: Trial) -> tuple[Any, Any]:
    (kind, _, _, size), dice_set = trial.question, trial.grid.dice_set
    if kind == "mean":
        mean = sum(total * p for total, p in dice_set.totals.items())
        return mean, Fraction(sum((t - mean) ** 2 * p for t, p in dice_set.totals.items()), size)
    (p,) = (event.chance(dice_set) for event in trial.racing.values())
    if kind == "count":
        return size * p, size * p * (1 - p)
    return (1 / p, (1 - p) / p**2) if p else ("∞", inf)


def _last_run(trial: Trial, attempt: Attempt) -> LastRun | None:
    if attempt.last is None:
        return None
    (result, throws), (kind, _, _, size) = attempt.last, trial.question
    rolls, racing = several(len(throws), "roll"), list(trial.racing.values())
    if kind == "race":
        text, racing = f"{_events(trial)[result]} won, after {rolls}", [racing[result]]
    elif kind == "mean":
        text = f"a mean of {round(result / size, 2):g}"
    else:
        text = f"it took {rolls}" if kind == "wait" else f"{several(result, 'time')} in {rolls}"
    shown = throws[-(MOST_FACES // len(throws[0])) :] if len(throws[0]) <= MOST_FACES else []
    cut = f" These are the last {len(shown)}." if 0 < len(shown) < len(throws) else ""
    return {
        "throws": [
            {"faces": throw, "counted": any(event.happens(throw) for event in racing)}
            for throw in shown
        ],
        "text": f"The last run: {text}.{cut}",
    }
