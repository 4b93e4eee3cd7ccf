"""All that a pupil has put into a quiz: a name, answers, predictions, and what tested those."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import takewhile
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from ...core.errors import MAX_AMOUNT, RecordError, label, quote, whole
from ...storage.saveable import DAMAGE, Copy, Saved
from ..live_document import LiveDocument
from .format_1 import id_of, question_key
from .typed_answers import plainly, read_word

Box = TypeVar("Box")
# A question's id and its variant; or, if it has no id, its number and its text. So an answer is
# never marked against other numbers, and one that a new name has hidden comes back with the old.
Key: TypeAlias = tuple[int | str, str]
Kind: TypeAlias = Literal["predictions", "written"]  # of a question that nothing marks
KINDS: tuple[Kind, ...] = ("predictions", "written")

LONGEST_NAME = 200
LONGEST_TEXT = 50_000  # room for a whole board's matrix
MOST_QUESTIONS = 10_000
MOST_TEXTS = 100_000  # choices, or results
MOST_TRIES = 20  # the first are kept, so that no more can push a wrong one out


class Result(NamedTuple):
    prediction: str  # its id
    button: str  # its id
    text: str


class Prompt(NamedTuple):
    """A prediction or a written question, as it was shown."""

    id: str
    key: str  # where its answer is kept
    text: str
    choices: tuple[str, ...]


class Worksheet(LiveDocument):
    """Its file has the questions' words too, so that it can be read without the lesson's code."""

    FORMAT, VERSION = "monojr-quiz", 3

    def __init__(self, bank: str = "", describe: Callable[[], Saved] = dict) -> None:
        super().__init__()
        self.bank, self.describe = bank, describe  # these come from its paper
        self.prompts: dict[Kind, dict[str, Prompt]] = {kind: {} for kind in KINDS}
        self.others: set[str] = set()  # the files in its lesson's list that are another lesson's
        self.clear()

    def clear(self) -> None:
        self.name = ""
        self.numbers_from = ""  # the name as it was, if it was put right after an answer
        self.answers: dict[Key, str] = {}
        self.drafts: set[Key] = set()  # the answers that have not been checked as they stand
        self.tries: dict[Key, tuple[str, ...]] = {}
        self.predictions: dict[str, str] = {}
        self.written: dict[str, str] = {}
        self.results: list[Result] = []
        self.handed_in = 0  # how often

    def boxes(self, kind: Kind) -> dict[str, str]:
        return self.written if kind == "written" else self.predictions

    def owner(self, saved: Saved) -> str:
        return read_name(saved["name"])

    def could_be_ours(self, saved: Saved) -> bool:
        return read_word(self.owner(saved)) == read_word(self.name)

    def amounts(self, saved: Saved) -> dict[str, int]:
        answered = {question for question, _, _ in [*saved["answers"], *saved.get("tries", [])]}
        return {
            "answer": len(answered) + len(saved.get("written", [])),
            "prediction": len(saved["predictions"]),
        }

    def saved(self) -> Saved:
        return {
            "name": self.name,
            "numbers_from": self.numbers_from,
            "answers": [[*key, typed] for key, typed in self.answers.items()],
            "drafts": [key for key in self.answers if key in self.drafts],
            "tries": [[*key, tries] for key, tries in self.tries.items()],
            "predictions": list(self.predictions.items()),
            "written": list(self.written.items()),
            "results": self.results,
            "handed_in": self.handed_in,
        }

    def shown(self) -> Saved:
        prompts: Saved = {kind: list(self.prompts[kind].values()) for kind in KINDS}
        return self.describe() | prompts | {"others": sorted(self.others)}

    def load(self, copy: Copy) -> None:
        """A cell that has not been run has its question only in the file."""
        super().load(copy)
        with suppress(*DAMAGE):  # the words are no work, and the cells have them too
            self.others = self.others | set(read_texts(copy.view["others"]))
            for kind in KINDS:
                for prompt in map(read_prompt, copy.view[kind]):
                    if prompt.key in self.boxes(kind):
                        self.prompts[kind].setdefault(prompt.id, prompt)

    def restore(self, saved: Saved) -> None:
        self.name = read_name(saved["name"])
        self.numbers_from = read_name(saved.get("numbers_from", ""))
        for question, variant, typed in saved["answers"]:
            _fill_in(self.answers, self._key(question, variant), typed)
        self.drafts = {self._key(*key) for key in saved.get("drafts", [])}
        # Up to version 2, each answer was marked as it was kept.
        only_tries = [[*key, [typed]] for key, typed in self.answers.items()]
        for question, variant, tries in saved.get("tries", only_tries):
            self.add_tries(self._key(question, variant), read_texts(tries, MOST_TRIES))
        for question, typed in saved.get("written", []):
            self.write(read_typed(question), typed)
        self.handed_in = whole(saved.get("handed_in", 0), "handed_in", 0, MAX_AMOUNT)
        for prediction, typed in saved["predictions"]:
            self.predict(id_of(self.bank, "predictions", read_typed(prediction)), typed)
        for prediction, button, text in (map(read_typed, result) for result in saved["results"]):
            ids = id_of(self.bank, "predictions", prediction), id_of(self.bank, "buttons", button)
            self.results.append(Result(*ids, text))

    def _key(self, question: object, variant: object) -> Key:
        name, text = read_key([question, variant])
        return (name, text) if isinstance(name, str) else question_key(self.bank, name, text)

    def merged(self, base: Saved, theirs: Saved) -> Saved | None:
        before, other = self._like(base), self._like(theirs)
        # A name may be given in either tab, but a changed one may be another pupil's.
        named = before.name or (self.name and other.name)
        if named and read_word(self.name) != read_word(other.name):
            return None
        if self.numbers_from != other.numbers_from:
            return None
        answers = _merge(before.answers, self.answers, other.answers)
        predictions = _merge(before.predictions, self.predictions, other.predictions)
        written = _merge(before.written, self.written, other.written)
        if answers is None or predictions is None or written is None:
            return None
        if not (self._fits(predictions) and other._fits(predictions)):
            return None
        checked = {key for each in (self, other) for key in each._checked(answers)}
        other.name, other.answers, other.predictions = self.name or other.name, answers, predictions
        other.drafts, other.written = answers.keys() - checked, written
        other.handed_in = max(self.handed_in, other.handed_in)
        for key, ours in self.tries.items():
            # Neither knows when the other's were made, and the longer list has the wrong ones.
            first, then = sorted([other.tries.get(key, ()), ours], key=len, reverse=True)
            other.tries[key] = first
            other.add_tries(key, then)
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
        sheet = Worksheet(self.bank)
        sheet.load(Copy(sheet.id, saved))
        return sheet

    def _checked(self, answers: dict[Key, str]) -> set[Key]:
        return {key for key, _ in answers.items() & self.answers.items()} - self.drafts

    def _fits(self, predictions: dict[str, str]) -> bool:
        """A prediction stays as it was when its first result was seen."""
        tested = {result.prediction for result in self.results}
        return all(predictions.get(each) == self.predictions.get(each) for each in tested)

    def answer(self, key: Key, typed: object, *, checked: bool = True) -> None:
        before = self.answers.get(key)
        _fill_in(self.answers, key, typed)
        if checked:
            self.drafts.discard(key)
        elif self.answers.get(key) != before:
            self.drafts.add(key)

    def add_tries(self, key: Key, more: Iterable[str]) -> None:
        tries: dict[str, str] = {}
        for typed in [*self.tries.get(key, ()), *more]:
            tries.setdefault(plainly(typed), typed)
        if tries:
            self.tries[key] = tuple(tries.values())[:MOST_TRIES]

    def move(self, old: Key, new: Key) -> None:
        self.answer(new, self.answers.pop(old, ""), checked=old not in self.drafts)
        self.add_tries(new, self.tries.pop(old, ()))

    def write(self, question: str, typed: object) -> None:
        """It is kept just as it was typed, with its spaces and its lines."""
        if (text := read_typed(typed)).strip():
            self.written[question] = text
        else:
            self.written.pop(question, None)

    def predict(self, prediction: str, typed: object) -> None:
        if self.is_tested(prediction):
            raise ValueError("You have seen a result, so your prediction stays as it was.")
        _fill_in(self.predictions, prediction, typed)

    def is_tested(self, prediction: str) -> bool:
        return any(result.prediction == prediction for result in self.results)

    def test(self, prediction: str, button: str, experiment: Callable[[], object]) -> None:
        self.results.append(Result(prediction, button, read_typed(str(experiment()))))


def _merge(
    base: dict[Box, str], ours: dict[Box, str], theirs: dict[Box, str]
) -> dict[Box, str] | None:
    """None if both have changed one box, and differently."""
    merged = dict(theirs)
    for box in base | ours:
        if ours.get(box) != base.get(box):
            if theirs.get(box) not in (base.get(box), ours.get(box)):
                return None
            merged[box] = ours.get(box, "")
    return {box: text for box, text in merged.items() if text}


def read_name(typed: object) -> str:
    name = " ".join(read_typed(typed).split())
    return name and label(name, "Your name", LONGEST_NAME)


def read_key(key: Any) -> Key:
    question, variant = key
    if isinstance(question, str):
        return read_typed(question), read_typed(variant)
    return whole(question, "A number", 1, MOST_QUESTIONS), read_typed(variant)


def read_prompt(prompt: Any) -> Prompt:
    id, key, text, choices = prompt
    return Prompt(read_typed(id), read_typed(key), read_typed(text), read_texts(choices))


def read_texts(texts: object, most: int = MOST_TEXTS) -> tuple[str, ...]:
    if not isinstance(texts, list | tuple) or len(texts) > most:
        raise ValueError(f"I need a list of up to {most:,} texts, not {quote(texts)}.")
    return tuple(map(read_typed, texts))


def _fill_in(boxes: dict[Any, str], box: object, typed: object) -> None:
    if text := read_typed(typed).strip():
        boxes[box] = text
    else:
        boxes.pop(box, None)


def read_typed(value: object) -> str:
    """Half of an emoji could not be written to a file."""
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise ValueError(f"I need text of up to {LONGEST_TEXT:,} characters, not {quote(value)}.")
    return value.encode(errors="replace").decode()
