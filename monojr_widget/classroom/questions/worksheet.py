"""All that a pupil has put into a quiz: a name, answers, predictions, and what tested those."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple, TypeAlias, TypeVar

from ...core.errors import RecordError, label, quote, whole
from ...storage.saveable import Copy, Saved
from ..live_document import LiveDocument
from .format_1 import id_of, question_key
from .typed_answers import read_word

Box = TypeVar("Box")
# A question's id and its variant; or, if it has no id, its number and its text. So an answer is
# never marked against other numbers, and one that a new name has hidden comes back with the old.
Key: TypeAlias = tuple[int | str, str]

LONGEST_NAME = 200
LONGEST_TEXT = 50_000  # room for a whole board's matrix
MOST_QUESTIONS = 10_000


class Result(NamedTuple):
    prediction: str  # its id
    button: str  # its id
    text: str


class Worksheet(LiveDocument):
    FORMAT, VERSION = "monojr-quiz", 2

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.title = title  # of a lesson's quiz
        self.clear()

    def clear(self) -> None:
        self.name = ""
        self.answers: dict[Key, str] = {}
        self.predictions: dict[str, str] = {}
        self.results: list[Result] = []

    def owner(self, saved: Saved) -> str:
        return read_name(saved["name"])

    def could_be_ours(self, saved: Saved) -> bool:
        return read_word(self.owner(saved)) == read_word(self.name)

    def amounts(self, saved: Saved) -> dict[str, int]:
        return {
            "answer": len({question for question, _, _ in saved["answers"]}),
            "prediction": len(saved["predictions"]),
        }

    def saved(self) -> Saved:
        return {
            "name": self.name,
            "answers": [[*key, typed] for key, typed in self.answers.items()],
            "predictions": list(self.predictions.items()),
            "results": self.results,
        }

    def restore(self, saved: Saved) -> None:
        self.name = read_name(saved["name"])
        for question, variant, typed in saved["answers"]:
            if isinstance(question, str):
                self.answer((_text(question), _text(variant)), typed)
            else:
                number = whole(question, "A number", 1, MOST_QUESTIONS)
                self.answer(question_key(self.title, number, _text(variant)), typed)
        for prediction, typed in saved["predictions"]:
            self.predict(id_of(self.title, "predictions", _text(prediction)), typed)
        for prediction, button, text in (map(_text, result) for result in saved["results"]):
            ids = id_of(self.title, "predictions", prediction), id_of(self.title, "buttons", button)
            self.results.append(Result(*ids, text))

    def merged(self, base: Saved, theirs: Saved) -> Saved | None:
        before, other = self._like(base), self._like(theirs)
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
            pairs = zip(self.results, self._like(copy.saved).results, strict=False)
        except RecordError:
            return None
        shared = [ours for ours, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
        return self.merged(Worksheet().saved() | {"results": shared}, copy.saved)

    def _like(self, saved: Saved) -> "Worksheet":
        sheet = Worksheet(self.title)
        sheet.load(Copy(sheet.id, saved))
        return sheet

    def _fits(self, predictions: dict[str, str]) -> bool:
        """A prediction stays as it was when its first result was seen."""
        tested = {result.prediction for result in self.results}
        return all(predictions.get(each) == self.predictions.get(each) for each in tested)

    def answer(self, key: Key, typed: object) -> None:
        _fill_in(self.answers, key, typed)

    def predict(self, prediction: str, typed: object) -> None:
        if self.is_tested(prediction):
            raise ValueError("You have seen a result, so your prediction stays as it was.")
        _fill_in(self.predictions, prediction, typed)

    def is_tested(self, prediction: str) -> bool:
        return any(result.prediction == prediction for result in self.results)

    def test(self, prediction: str, button: str, experiment: Callable[[], object]) -> None:
        if prediction not in self.predictions:
            raise ValueError("Make your prediction first. It is further up the page.")
        self.results.append(Result(prediction, button, _text(str(experiment()))))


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
