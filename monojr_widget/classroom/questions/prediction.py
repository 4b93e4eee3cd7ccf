"""A question with no right answer, and the experiments that wait for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...core.errors import label, quote
from .exercise import read_choices, read_id, read_text
from .format_1 import id_of
from .quiz import Paper
from .worksheet import Worksheet

LONGEST_LABEL = 60


@dataclass(frozen=True)
class Prediction:
    sheet: Worksheet
    id: str
    text: str
    choices: tuple[str, ...]
    default_id: str  # which it would have by its text
    claimants: set[str]  # the ids of the quiz's predictions that could be meant by that

    @property
    def key(self) -> str:
        """One that was made before it was given an id is still found, unless that is in doubt."""
        made = self.sheet.predictions
        is_older = self.default_id in made and self.id not in made and len(self.claimants) == 1
        return self.default_id if is_older else self.id

    @property
    def made(self) -> str:
        return self.sheet.predictions.get(self.key, "")


class Button(NamedTuple):
    label: str
    run: Callable[[], object]


@dataclass(frozen=True)
class Experiment:
    prediction: Prediction
    id: str
    buttons: Mapping[str, Button]  # by id: the experiment's and a number, as in "games#2"

    @property
    def sheet(self) -> Worksheet:
        return self.prediction.sheet

    @property
    def results(self) -> list[str]:
        """Those from before it was given an id count too."""
        unnamed = {id_of(self.sheet.title, "buttons", each.label) for each in self.buttons.values()}
        return [
            text
            for prediction, button, text in self.sheet.results
            if prediction == self.prediction.key
            and (button in unnamed or (self.id and button.startswith(f"{self.id}#")))
        ]


def read_prediction(paper: Paper, text: str, choices: object, id: object) -> Prediction:
    text, words = read_text(text), read_choices(choices)
    default = id_of(paper.sheet.title, "predictions", text)
    name = id_of(paper.sheet.title, "predictions", read_id(id) or text)
    for each in (name, default):
        paper.claimants[each].add(name)
    return Prediction(paper.sheet, name, text, words, default, paper.claimants[default])


def read_experiment(prediction: Prediction, buttons: object, id: object) -> Experiment:
    if not (isinstance(buttons, Mapping) and buttons and all(map(callable, buttons.values()))):
        raise ValueError(f"buttons is {{a label: a function}}, not {quote(buttons)}.")
    name, title, by_id = read_id(id), prediction.sheet.title, {}
    for number, (text, run) in enumerate(buttons.items(), 1):
        button = Button(label(text, "A button's label", LONGEST_LABEL), run)
        by_id[f"{name}#{number}" if name else id_of(title, "buttons", text)] = button
    return Experiment(prediction, name, by_id)
