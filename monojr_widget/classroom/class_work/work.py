"""All that a class has handed in, to which more can be added at any time."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from threading import RLock

from ..hand_ins.gathering import Gathered, Problem
from ..hand_ins.hand_in import HandIn, LessonId
from ..questions.quiz import Paper
from .roster import Entry, LiveRoster, Pupil, Roster, pupils_in

FindPaper = Callable[[str], Paper | None]  # by its title

NO_LESSON = LessonId("", "")


class ClassWork:
    """The `paper` is of the lesson that the teacher named. `find` gives any other of hers."""

    lock = RLock()  # clicks can arrive on another thread while a cell runs

    def __init__(self, paper: Paper | None = None, find: FindPaper | None = None) -> None:
        self.chosen = paper.lesson if paper else None
        self.problems: list[Problem] = []
        self.left_out: set[str] = set()  # pupils' keys
        self.watchers: list[Callable[[], None]] = []
        self._find = find
        self._papers: dict[LessonId, Paper | None] = {paper.lesson: paper} if paper else {}
        self._named = self.chosen
        self._entries: dict[tuple[LessonId, str], list[Entry]] = {}  # by pupil
        self._live: dict[str, Entry] = {}  # by each person's id
        self._roster: Roster | None = None
        self._made_from: list[object] = []  # what changes it, in a live class, with no `changing`

    def __getstate__(self) -> dict[str, object]:
        """A copy has no widget."""
        return vars(self) | {"watchers": [], "_roster": None}

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self.lock:
            try:
                yield
            finally:
                self._roster = None
                for watcher in list(self.watchers):
                    watcher()

    def add(self, gathered: Gathered) -> int:
        """Gives the number of hand-ins that were new."""
        before = len(self.entries)
        for source, hand_in in gathered.hand_ins:
            entry = Entry(source, hand_in)
            own = self._entries.setdefault((hand_in.lesson, entry.key), [])
            if all(hand_in != each.hand_in for each in own):
                own.append(entry)
        self.problems = list(dict.fromkeys([*self.problems, *gathered.problems]))
        self._roster = None
        return len(self.entries) - before

    def put(self, person: str, hand_in: HandIn, *, has_begun: bool = True) -> Entry:
        """In place of her last, in a live class. No watcher is told, since changes come so often.

        Only her first waits for whoever is drawing the class.
        """
        entry = Entry(hand_in.name, hand_in, person, has_begun)
        if last := self._live.get(person):
            entry.papers = last.papers
        with nullcontext() if last else self.lock:
            self._live[person] = entry
        return entry

    @property
    def entries(self) -> list[Entry]:
        return [*(entry for own in self._entries.values() for entry in own), *self._live.values()]

    @property
    def lessons(self) -> dict[LessonId, int]:
        """How many pupils each has, the most first."""
        pupils = Counter(lesson for lesson, _ in self._entries)
        pupils.update(each.hand_in.lesson for each in list(self._live.values()) if each.has_begun)
        lessons = {*pupils, *filter(None, [self._named, self.chosen])}
        return {each: pupils[each] for each in sorted(lessons, key=lambda it: (-pupils[it], it))}

    @property
    def lesson(self) -> LessonId:
        return self.chosen or next(iter(self.lessons), NO_LESSON)

    @property
    def everyone(self) -> list[Pupil]:
        """Of the lesson on show, even those who are left out."""
        lesson = self.lesson
        return pupils_in(each for each in self.entries if each.hand_in.lesson == lesson)

    @property
    def roster(self) -> Roster:
        with self.lock:
            made_from = [*self._live.values(), set(self.left_out)]
            if self._roster is None or made_from != self._made_from:
                lesson, self._made_from = self.lesson, made_from
                pupils = [each for each in self._counted() if each.entries[0].has_begun]
                self._roster = Roster(lesson, pupils, self._paper(lesson))
            return self._roster

    def live_roster(self) -> LiveRoster:
        """With those who have not begun."""
        return LiveRoster(self.lesson, self._counted(), self._paper(self.lesson))

    def _counted(self) -> list[Pupil]:
        return [each for each in self.everyone if each.key not in self.left_out]

    def _paper(self, lesson: LessonId) -> Paper | None:
        """A hand-in only picks among the built-in quizzes and the teacher's own lessons."""
        if lesson not in self._papers and self._find and lesson.title != lesson.bank:
            found = self._find(lesson.title)
            self._papers[lesson] = found if found and found.lesson.bank == lesson.bank else None
        return self._papers.get(lesson) or _built_in(lesson.bank)


@lru_cache
def _built_in(bank: str) -> Paper | None:
    from ..questions.bank import BANK

    return Paper(bank, BANK[bank], None, 0) if bank in BANK else None
