"""One lesson's pupils, each with her hand-ins and their marks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple
from unicodedata import combining, normalize

from ..hand_ins.hand_in import HandIn, LessonId
from ..hand_ins.text import to_text
from ..questions.quiz import Paper
from ..questions.typed_answers import plainly, read_word
from ..questions.variants import digest
from ..questions.worksheet import MOST_TRIES
from .marks import Marked, Marks, as_typed, as_written, marked


class Setting(NamedTuple):
    """What chose a pupil's numbers, beside her name."""

    seed: int = 0
    student: str | None = None  # as `read_word` gives it


@dataclass(eq=False)
class Entry:
    """A hand-in, with its marks once they have been worked out."""

    source: str
    hand_in: HandIn
    person: str | None = None  # her id in a live class
    has_begun: bool = True  # or else she is in a live class, and has not opened this lesson
    marks: dict[tuple[Paper | None, Setting], Marks | None] = field(default_factory=dict)
    # The quiz as set for a name and a seed. In a live class, each of her entries hands it on.
    papers: dict[tuple[Paper, str, int], Paper] = field(default_factory=dict)

    @cached_property
    def key(self) -> str:
        """Of its pupil. It tells nothing of her name."""
        return digest(self.person or repr(self.hand_in.pupil))

    @cached_property
    def text(self) -> str:
        return to_text(self.hand_in)

    @cached_property
    def setting(self) -> Setting:
        name, student = read_word(self.hand_in.name), self.hand_in.student
        fixed = name if student is None else read_word(student)
        return Setting(self.hand_in.seed, None if fixed == name else fixed)

    @cached_property
    def unchecked(self) -> set[tuple[str, str]]:
        """Each question, and what is in its box, if she is in a live class and has had no mark."""
        answers = (each for each in self.hand_in.answers if each.typed and self.person)
        return {
            (each.text, each.typed)
            for each in answers
            if plainly(each.typed) not in map(plainly, each.tries) and len(each.tries) < MOST_TRIES
        }


class Pupil(NamedTuple):
    key: str
    name: str  # which no other pupil has
    entries: Sequence[Entry]  # latest first

    @property
    def latest(self) -> HandIn:
        return self.entries[0].hand_in


class Question(NamedTuple):
    number: int  # among those of its kind
    written: str | None  # its id, if it takes a written answer


class Roster:
    """With no `paper`, nothing is marked."""

    def __init__(self, lesson: LessonId, pupils: Sequence[Pupil], paper: Paper | None) -> None:
        self.lesson, self.pupils, self.paper = lesson, pupils, paper
        self.setting = _setting_of(paper) if paper else Setting()

    @cached_property
    def questions(self) -> list[Question]:
        latest = [pupil.latest for pupil in self.pupils]
        asked = max((len(each.answers) for each in latest), default=0)
        # One who has not run every cell lacks some, and must not set their order.
        fullest_first = sorted((each.written for each in latest), key=len, reverse=True)
        written = dict.fromkeys(response.id for own in fullest_first for response in own)
        return [
            *(Question(n + 1, None) for n in range(self.paper.count if self.paper else asked)),
            *(Question(n, id) for n, id in enumerate(written, 1)),
        ]

    def row(self, entry: Entry) -> list[Marked]:
        """One for each of the `questions`."""
        answers = dict(enumerate(self.marks(entry).questions, 1))
        written = {each.id: as_written(each) for each in entry.hand_in.written}
        return [
            (answers.get(number) if id is None else written.get(id)) or Marked("")
            for number, id in self.questions
        ]

    def marks(self, entry: Entry) -> Marks:
        answers = entry.hand_in.answers
        return self._marked(entry) or Marks(tuple(as_typed(each, "unmarked") for each in answers))

    def could_not_be_set(self, entry: Entry) -> bool:
        return self.paper is not None and self._marked(entry) is None

    def has_other_setting(self, entry: Entry) -> bool:
        return self.paper is not None and entry.setting not in self._allowed

    def other_names(self, pupil: Pupil) -> list[Pupil]:
        """Those whose work is hers too: she changed her name, or another typed over it."""
        return [each for each in self._by_worksheet[pupil.latest.id] if each is not pupil]

    @property
    def _allowed(self) -> tuple[Setting, Setting]:
        """Her own name's numbers are never a way round the teacher's."""
        return self.setting, Setting(self.setting.seed)

    @cached_property
    def _by_worksheet(self) -> dict[str, list[Pupil]]:
        sharing = defaultdict(list)
        for pupil in self.pupils:
            sharing[pupil.latest.id].append(pupil)
        return sharing

    def _marked(self, entry: Entry) -> Marks | None:
        if (key := (self.paper, self.setting)) not in entry.marks:
            entry.marks[key] = self._mark(entry, self.paper) if self.paper else None
        return entry.marks[key]

    def _mark(self, entry: Entry, paper: Paper) -> Marks | None:
        (seed, student), hand_in = self.setting, entry.hand_in
        if student is None or student != entry.setting.student:
            student = hand_in.numbers_from or hand_in.name
        if (hers := entry.papers.get((paper, student, seed))) is None:
            try:
                hers = paper.for_student(student, seed)
            except Exception:  # a teacher's own function may fail for one pupil's numbers
                return None
            if entry.person:
                entry.papers[paper, student, seed] = hers
        if hers.count != paper.count:  # a copy of a quiz has lost its functions
            return None
        return marked(hand_in.answers, hers, is_built_in=bool(self.lesson.bank))


class LiveRoster(Roster):
    """For the projector, where a mark for what is still being typed would be a free try."""

    def row(self, entry: Entry) -> list[Marked]:
        return [
            each.unchecked() if (each.text, each.last.typed) in entry.unchecked else each
            for each in super().row(entry)
        ]


def pupils_in(entries: Iterable[Entry]) -> list[Pupil]:
    """By name. Nothing depends on the order in which the hand-ins came."""
    by_pupil = defaultdict(list)
    for entry in entries:
        by_pupil[entry.key].append(entry)
    for own in by_pupil.values():
        if own[1:]:
            own.sort(key=lambda each: (each.hand_in.order, each.text), reverse=True)
    ordered = sorted(by_pupil.values(), key=lambda own: _alphabetical(own[0].hand_in))
    uses = Counter(own[0].hand_in.pupil[1] for own in ordered)
    taken, pupils = set(uses), []
    for own in ordered:
        name = own[0].hand_in.name
        if uses[read_word(name)] > 1:
            numbered = (f"{own[0].hand_in.name} ({n})" for n in count(1))
            name = next(each for each in numbered if read_word(each) not in taken)
            taken.add(read_word(name))
        pupils.append(Pupil(own[0].key, name, own))
    return pupils


def _alphabetical(hand_in: HandIn) -> tuple[object, ...]:
    """Émile goes among the Es, and Group 10 after Group 9."""
    letters = "".join(c for c in normalize("NFKD", hand_in.name.casefold()) if not combining(c))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), letters), *hand_in.pupil


def _setting_of(paper: Paper) -> Setting:
    return Setting(int(paper.arguments["seed"]), paper.arguments["student"])
