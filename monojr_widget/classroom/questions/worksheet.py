"""All that a pupil has put into a quiz: a name, answers, predictions, and what tested those."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from ...core.errors import RecordError, label, quote, whole
from ...storage.saveable import Copy, Saved
from ..live_document import LiveDocument
from .typed_answers import read_word

Box = TypeVar("Box")

LONGEST_NAME = 200
LONGEST_TEXT = 50_000  # room for a whole board's matrix
MOST_QUESTIONS = 10_000


class Result(NamedTuple):
    prediction: str
    button: str
    text: str


class Worksheet(LiveDocument):
    FORMAT, VERSION = "monojr-quiz", 1

    def __init__(self) -> None:
        super().__init__()
        self.clear()

    def clear(self) -> None:
        self.name = ""
        # By a question's number and text. So an answer is never marked against other numbers,
        # and one that a new name has hidden comes back with the old name.
        self.answers: dict[tuple[int, str], str] = {}
        self.predictions: dict[str, str] = {}
        self.results: list[Result] = []

    def owner(self, saved: Saved) -> str:
        return read_name(saved["name"])

    def could_be_ours(self, saved: Saved) -> bool:
        return read_word(self.owner(saved)) == read_word(self.name)

    def amounts(self, saved: Saved) -> dict[str, int]:
        return {
            "answer": len({number for number, _, _ in saved["answers"]}),
            "prediction": len(saved["predictions"]),
        }

    def saved(self) -> Saved:
        return {
            "name": self.name,
            "answers": [[*question, typed] for question, typed in self.answers.items()],
            "predictions": list(self.predictions.items()),
            "results": self.results,
        }

    def restore(self, saved: Saved) -> None:
        self.name = read_name(saved["name"])
        for number, question, typed in saved["answers"]:
            self.answer(whole(number, "A number", 1, MOST_QUESTIONS), _text(question), typed)
        for question, typed in saved["predictions"]:
            self.predict(_text(question), typed)
        self.results = [Result(*map(_text, result)) for result in saved["results"]]

    def merged(self, base: Saved, theirs: Saved) -> Saved | None:
        before, other = _restored(base), _restored(theirs)
        # A name may be given in either tab, but a changed one may be another pupil's.
        named = before.name or (self.name and other.name)
        if named and read_word(self.name) != read_word(other.name):
            return None
        answers = _merge(before.answers, self.answers, other.answers)
        predictions = _merge(before.predictions, self.predictions, other.predictions)
        if answers is None or predictions is None:
            return None
        if not (self._fits(predictions) and other._fits(predictions)):
            return None
        other.name, other.answers, other.predictions = self.name or other.name, answers, predictions
        other.results += self.results[len(before.results) :]
        return other.saved()

    def combined(self, copy: Copy) -> Saved | None:
        name = read_word(self.name)
        if not (copy.unexpected and name and name == read_word(self.owner(copy.saved))):
            return None
        try:
            pairs = zip(self.results, _restored(copy.saved).results, strict=False)
        except RecordError:
            return None
        shared = [ours for ours, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
        return self.merged(Worksheet().saved() | {"results": shared}, copy.saved)

    def _fits(self, predictions: dict[str, str]) -> bool:
        """A prediction stays as it was when its first result was seen."""
        tested = {result.prediction for result in self.results}
        return all(predictions.get(each) == self.predictions.get(each) for each in tested)

    def answer(self, number: int, question: str, typed: object) -> None:
        _fill_in(self.answers, (number, question), typed)

    def predict(self, question: str, typed: object) -> None:
        if self.is_tested(question):
            raise ValueError("You have seen a result, so your prediction stays as it was.")
        _fill_in(self.predictions, question, typed)

    def is_tested(self, prediction: str) -> bool:
        return any(result.prediction == prediction for result in self.results)

    def test(self, prediction: str, button: str, experiment: Callable[[], object]) -> None:
        if prediction not in self.predictions:
            raise ValueError("Make your prediction first. It is further up the page.")
        self.results.append(Result(prediction, button, _text(str(experiment()))))


def _restored(saved: Saved) -> Worksheet:
    sheet = Worksheet()
    sheet.load(Copy(sheet.id, saved))
    return sheet


def _merge(
    base: dict[Box, str], ours: dict[Box, str], theirs: dict[Box, str]
) -> dict[Box, str] | None:
    """None if both have changed one box, and differently."""
    merged = dict(theirs)
    for box in base | ours:
        if ours.get(box) != base.get(box):
            if theirs.get(box) not in (base.get(box), ours.get(box)):
                return None
            _fill_in(merged, box, ours.get(box, ""))
    return merged


def read_name(typed: object) -> str:
    name = " ".join(_text(typed).split())
    return name and label(name, "Your name", LONGEST_NAME)


def _fill_in(boxes: dict[Any, str], box: object, typed: object) -> None:
    if text := _text(typed).strip():
        boxes[box] = text
    else:
        boxes.pop(box, None)


def _text(value: object) -> str:
    """Half of an emoji could not be written to a file."""
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise ValueError(f"I need text of up to {LONGEST_TEXT:,} characters, not {quote(value)}.")
    return value.encode(errors="replace").decode()
