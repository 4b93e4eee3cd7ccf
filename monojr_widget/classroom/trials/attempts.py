"""A pupil's work on the lab's questions about several rolls: a prediction, and many runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ...core.errors import quote, switch, whole
from ..dice import Throw
from ..grid import Grid
from ..predictions import read_bars
from .phrases import phrase
from .questions import EVERY_TOTAL, Asked, Trial, events, read_question, trial_of

MOST_AT_ONCE, MOST_RUNS = 1_000, 1_000_000
MOST_DICE_AT_ONCE = 3_000_000
MOST_KEPT = 200  # questions


@dataclass
class Attempt:
    prediction: dict[int, float] = field(default_factory=dict)
    results: Counter[int] = field(default_factory=Counter)
    revealed: bool = False
    last: tuple[int, list[Throw]] | None = None

    def __bool__(self) -> bool:
        return bool(self.prediction or self.results or self.revealed)


class Attempts:
    """Each question keeps its own work, so trying another loses none."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.by_question: dict[Asked, Attempt] = {}  # the last is on show
        self.ask("count")

    @property
    def trial(self) -> Trial:
        return trial_of(self._grid, next(reversed(self.by_question)))

    @property
    def attempt(self) -> Attempt:
        return next(reversed(self.by_question.values()))

    def ask(
        self, kind: object, event: object = None, rival: object = None, size: object = None
    ) -> None:
        question = read_question(self._grid, kind, event, rival, size)
        attempt = self.by_question.pop(question, Attempt())
        kept = [each for each in self.by_question.items() if each[1]][-MOST_KEPT:]
        self.by_question = dict([*kept, (question, attempt)])

    def predict(self, bars: object) -> None:
        self.attempt.prediction |= read_bars(bars, self.trial.outcomes)

    def run(self, times: object, seed: int) -> None:
        """Runs have dice of their own, so they leave the lab's next rolls as they were."""
        attempt, runs = self.attempt, whole(times, "The number of runs", 1, MOST_AT_ONCE)
        if attempt.results.total() + runs > MOST_RUNS:
            raise ValueError(f"A question holds {MOST_RUNS:,} runs. Start afresh to run more.")
        rolls, results = self._rolls(seed), Counter[int]()
        for _ in range(runs):
            last = self.trial.run(rolls)
            results[last[0]] += 1
        attempt.results, attempt.last = attempt.results + results, last

    def saved(self) -> list[dict[str, object]]:
        return [
            {
                "question": question,
                "prediction": sorted(attempt.prediction.items()),
                "results": sorted(attempt.results.items()),
                "revealed": attempt.revealed,
            }
            for question, attempt in self.by_question.items()
        ]

    def restore(self, saved: Sequence[Any]) -> None:
        grid = self._grid
        ids = {phrase(grid.dice_set, event): event for event in (EVERY_TOTAL, *events(grid))}
        for each in saved:
            kind, event, rival, size = each["question"]
            event, rival = ids.get(event, event), ids.get(rival, rival)
            self.ask(kind, event, rival, size or None)
            if self.trial.question != (kind, event, rival, size):
                raise ValueError(f"These dice have no question {quote(each['question'])}.")
            self.predict(each["prediction"])
            outcomes = self.trial.outcomes
            most = MOST_DICE_AT_ONCE if kind == "wait" else outcomes[-1]
            for result, times in each["results"]:
                place = whole(result, "A result", outcomes[0], most)
                self.attempt.results[place] = whole(times, "A count", 1, MOST_RUNS)
            self.attempt.revealed = switch(each["revealed"], "revealed")

    def _rolls(self, seed: int) -> Iterator[Throw]:
        (kind, event, rival, size), dice_set, batch = self.trial.question, self._grid.dice_set, 100
        asked = kind, phrase(dice_set, event), phrase(dice_set, rival), size
        luck = Random(f"{seed} {asked} {self.attempt.results.total()} 0")  # other text, other runs
        for _ in range(MOST_DICE_AT_ONCE // dice_set.count // batch):
            yield from dice_set.roll(luck, batch)
        raise ValueError("That takes too many rolls at once. Try fewer runs, or a likelier event.")
