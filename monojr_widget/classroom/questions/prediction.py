"""A question that nothing marks, and the experiments that wait for a prediction."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...core.errors import label, quote
from .exercise import read_choices, read_id, read_text
from .format_1 import id_of
from .quiz import Paper
from .worksheet import Kind, Prompt, Worksheet

LONGEST_LABEL = 60


@dataclass(frozen=True)
class Prediction:
    """A question that takes a written answer is one too, of another `kind`."""

    sheet: Worksheet
    kind: Kind
    id: str
    text: str
    choices: tuple[str, ...]
    default_id: str  # which it would have by its text
    claimants: set[str]  # the ids of the quiz's predictions that could be meant by that

    @property
    def key(self) -> str:
        """One that was made before it was given an id is still found, unless that is in doubt."""
        made = self.sheet.boxes(self.kind)
        is_older = self.default_id in made and self.id not in made and len(self.claimants) == 1
        return self.default_id if is_older else self.id

    @property
    def made(self) -> str:
        return self.sheet.boxes(self.kind).get(self.key, "")

    def keep(self, typed: str) -> None:
        fill_in = self.sheet.write if self.kind == "written" else self.sheet.predict
        fill_in(self.key, typed)
        self.note_wording()

    def note_wording(self) -> None:
        self.sheet.prompts[self.kind][self.id] = Prompt(self.id, self.key, self.text, self.choices)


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
        unnamed = {id_of(self.sheet.bank, "buttons", each.label) for each in self.buttons.values()}
        return [
            text
            for prediction, button, text in self.sheet.results
            if prediction == self.prediction.key
            and (button in unnamed or (self.id and button.startswith(f"{self.id}#")))
        ]

    def run(self, button: str) -> None:
        if not self.prediction.made:
            raise ValueError(f"Make your prediction first. The question is: {self.prediction.text}")
        self.sheet.test(self.prediction.key, button, self.buttons[button].run)


def read_prediction(paper: Paper, kind: Kind, text: str, choices: object, id: object) -> Prediction:
    text, words = read_text(text), read_choices(choices)
    default = id_of(paper.sheet.bank, "predictions", text)
    name = id_of(paper.sheet.bank, "predictions", read_id(id) or text)
    for each in (name, default):
        paper.claimants[kind, each].add(name)
    asked = Prediction(
        paper.sheet, kind, name, text, words, default, paper.claimants[kind, default]
    )
    paper.sheet.prompts[kind].pop(name, None)  # so that they come to be in the lesson's order
    asked.note_wording()
    return asked


def read_experiment(prediction: Prediction, buttons: object, id: object) -> Experiment:
    if not (isinstance(buttons, Mapping) and buttons and all(map(callable, buttons.values()))):
        raise ValueError(f"buttons is {{a label: a function}}, not {quote(buttons)}.")
    name, title, by_id = read_id(id), prediction.sheet.bank, {}
    for number, (text, run) in enumerate(buttons.items(), 1):
        button = Button(label(text, "A button's label", LONGEST_LABEL), run)
        by_id[f"{name}#{number}" if name else id_of(title, "buttons", text)] = button
    return Experiment(prediction, name, by_id)
