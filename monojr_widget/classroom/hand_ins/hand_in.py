"""One pupil's work on one lesson. It holds what was typed and rolled, and never a mark or a key."""

from collections import Counter
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from ..dice import DiceSet
from ..questions.typed_answers import read_word
from ..questions.worksheet import Key
from ..trials.questions import Asked

if TYPE_CHECKING:
    from ...play.match import Match


class LessonId(NamedTuple):
    """Hand-ins are for the same lesson if these are equal."""

    bank: str  # the name of a built-in quiz, or "" for a teacher's own questions
    title: str  # the bank's name, unless the teacher gave another


class Answer(NamedTuple):
    """To a question that checks itself."""

    key: Key  # its id and its numbers, by which `Paper.take` finds it
    text: str
    choices: tuple[str, ...]
    typed: str  # what is in the box, whether it was checked or not
    tries: tuple[str, ...]  # the different answers that were checked, in order


class Response(NamedTuple):
    """A prediction, or a written answer."""

    id: str
    text: str
    choices: tuple[str, ...]
    typed: str  # "" if not yet
    results: tuple[str, ...]  # of a prediction's experiments, oldest first


class Rolls(NamedTuple):
    tag: int  # of the seed, or of the lab that real dice were tapped into
    counts: Counter[int]  # by total


class Repeat(NamedTuple):
    """A question of the Repeat tab. Its outcomes are those of `trial_of(Grid(dice), question)`."""

    question: Asked
    bars: dict[int, float]
    results: Counter[int]


class LabWork(NamedTuple):
    id: str  # the same for every pupil: its autosave file's path from the quiz's
    dice: DiceSet
    mystery: bool
    secret: bool  # a mystery that has not been revealed, whose weights the file seals
    uses_real: bool  # whether the lab was left on real dice
    bars: dict[int, float]  # the share that was drawn for each total
    computer: Rolls
    real: Rolls
    repeats: tuple[Repeat, ...]

    @property
    def name(self) -> str:
        return name_of(self.id)


class GameWork(NamedTuple):
    id: str  # as a lab's
    moves: int  # in all its lines
    notes: int  # the positions that have a note, a mark or a drawing
    record: str  # a saved game, which is not checked until it is opened

    @property
    def name(self) -> str:
        return name_of(self.id)

    def open(self) -> "Match":
        from ...play.records import loading

        try:
            return loading.from_text(self.record)
        except ValueError:
            raise ValueError("That game is damaged, so it cannot be opened.") from None


class HandIn(NamedTuple):
    name: str
    id: str  # of the worksheet, from one fresh start to the next
    number: int  # 1 for the worksheet's first hand-in, and so on
    time: int  # in seconds since 1970, by the pupil's clock
    lesson: LessonId
    seed: int
    student: str | None  # if the quiz fixed one; otherwise the name chose the numbers
    answers: tuple[Answer, ...]  # one for each question, in order
    predictions: tuple[Response, ...]
    written: tuple[Response, ...]
    labs: tuple[LabWork, ...]
    games: tuple[GameWork, ...]
    missing: tuple[str, ...] = ()  # the names of labs and games whose files could not be read
    other_tries: int = 0  # from under this name before a fresh start, or at other numbers
    numbers_from: str = ""  # her name as it was, if she put it right after an answer

    @property
    def pupil(self) -> tuple[str, str]:
        """Two Anas have two ids, and whoever types over Ana's name has another name."""
        return self.id, read_word(self.name)

    @property
    def order(self) -> tuple[int, int]:
        """Of one pupil's hand-ins, the latest is the greatest. The clock only breaks a tie."""
        return self.number, self.time


def name_of(path: str) -> str:
    """As in "Our rolls", for our-rolls.json."""
    words = " ".join(PurePosixPath(path).stem.replace("-", " ").replace("_", " ").split())
    return words[:1].upper() + words[1:]
