"""Python's side of the class view, whichever host shows it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from ..classroom.class_work.roster import Entry, Pupil, Roster
from ..classroom.class_work.work import ClassWork
from ..classroom.hand_ins.gathering import Gathered, Problem, Received, Upload, gather
from ..classroom.hand_ins.hand_in import LessonId
from ..classroom.hand_ins.problems import CLOSED
from ..core.errors import one_of, switch, whole
from ..core.words import several
from ..export.page import page
from ..protocol.class_view import (
    ClassFrame,
    ClassTab,
    ClassUpdate,
    LeaveOutForm,
    PupilForm,
    WorkSource,
)
from ..protocol.messages import Reply
from ..protocol.validation import dispatch, read_form
from ..view.class_work import answers, notes
from ..view.class_work.names import Names
from ..view.class_work.predictions import predictions
from ..view.class_work.pupil import game_to_read, pupil_work
from ..view.class_work.rolls import rolls
from .replies import replying

FindKey = Callable[[LessonId], str | None]  # as a web page

GONE = "That pupil is no longer in this class."
NO_KEY = "This lesson's notebook is not here, so it has no key."
_REFUSED = {
    "large": "It is over 5 MB, so it was not read. If it is a zip, unzip it and add the folder.",
    "unreadable": CLOSED,
}


class ClassPresenter:
    """Its host sends an `update` after each change to the `work`, and hands it each message.

    Only the tab that is on show is drawn, so that work which comes in live costs little.
    """

    def __init__(self, work: ClassWork, find_key: FindKey, hidden: bool = False) -> None:
        self.work, self.find_key, self.hidden = work, find_key, hidden
        self.tab: str = "grid"
        self.opened: str | None = None  # a pupil's key
        self.earlier: Entry | None = None  # her hand-in that is on show, if not the latest
        self.sample = self.revealed = ""
        self.files: list[bytes] = []  # of the message in hand
        self.added = ""
        # Gives a sentence about where new hand-ins are kept, if the host does not keep them all.
        self.keep: Callable[[list[Received]], str] | None = None

    @property
    def names(self) -> Names:
        return Names(self.work.everyone, self.hidden)

    @property
    def roster(self) -> Roster:
        return self.work.roster

    @property
    def actions(self) -> Mapping[str, Callable[..., object]]:
        return ACTIONS

    def update(self) -> ClassUpdate:
        work, names = self.work, self.names
        roster, lessons = self.roster, work.lessons
        frame: ClassFrame = {
            "title": notes.title_of(roster.lesson),
            "pupils": len(roster.pupils),
            "hidden": self.hidden,
            "lessons": [
                f"{notes.title_of(it)} ({several(n, 'pupil')})" for it, n in lessons.items()
            ],
            "lesson": list(lessons).index(roster.lesson) if lessons else 0,
            "added": self.added,
            "notes": list(notes.class_notes(roster)),
            "problems": [notes.sentence(*each) for each in notes.problems(work, names)],
            "unread": len(work.problems),
            "leftOut": [(key, name) for key, name in names.by_key.items() if key in work.left_out],
            "shown": self._shown(roster, names),
        }
        return {"frame": frame}

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        with replying(message, send) as reply, self.work.changing():
            self.files, self.added = list(map(bytes, buffers)), ""
            reply["answer"] = dispatch(message, self.actions, self)

    def pupil(self, key: object) -> Pupil | None:
        return next((each for each in self.roster.pupils if each.key == key), None)

    def _shown(self, roster: Roster, names: Names) -> Any:
        if pupil := next((each for each in roster.pupils if each.key == self.opened), None):
            return pupil_work(roster, pupil, self.earlier or pupil.entries[0], names)
        if self.tab == "rolls":
            return rolls(roster, names, self.sample, self.revealed)
        draw = {"grid": answers.grid, "questions": answers.questions, "predictions": predictions}
        return draw[self.tab](roster, names)


def _add(view: ClassPresenter, sources: list[WorkSource]) -> None:
    readable: list[str | Upload] = []
    refused = []
    for source in (read_form(each, "a file", WorkSource) for each in sources):
        name = str(source["name"])
        if "refused" in source:
            why = _REFUSED[one_of(source["refused"], "refused", _REFUSED)]
            refused.append(Problem(name, why))
        else:
            is_text = "text" in source
            readable.append(str(source["text"]) if is_text else Upload(name, view.files.pop(0)))
    hand_ins, problems = gather(*readable)
    new = view.work.add(Gathered(hand_ins, [*problems, *refused]))
    view.added = f"Added {several(new, 'hand-in')}."
    if new < len(hand_ins):
        view.added += f" Here already: {len(hand_ins) - new:,}."
    if hand_ins and view.keep:
        view.added += f" {view.keep(hand_ins)}"


def _show(view: ClassPresenter, tab: ClassTab) -> None:
    view.tab, view.opened = one_of(tab, "tab", get_args(ClassTab)), None


def _open(view: ClassPresenter, form: PupilForm) -> None:
    if not (pupil := view.pupil(form["pupil"])):
        raise ValueError(GONE)
    place = whole(form["handIn"], "A hand-in", 0, len(pupil.entries) - 1)
    view.opened, view.earlier = pupil.key, pupil.entries[place] if place else None


def _hide(view: ClassPresenter, hidden: bool) -> None:
    view.hidden = switch(hidden, "hidden")


def _lesson(view: ClassPresenter, place: int) -> None:
    lessons = list(view.work.lessons)
    view.work.chosen = lessons[whole(place, "A lesson", 0, len(lessons) - 1)]
    view.opened, view.revealed = None, ""


def _sample(view: ClassPresenter, key: str) -> None:
    view.sample, view.revealed = str(key), ""


def _reveal(view: ClassPresenter, key: str) -> None:
    """No key hides it again."""
    view.revealed = str(key)


def _leave_out(view: ClassPresenter, form: LeaveOutForm) -> None:
    if form["pupil"] not in view.names.by_key:
        raise ValueError(GONE)
    left_out = view.work.left_out
    (left_out.add if switch(form["out"], "out") else left_out.discard)(form["pupil"])
    view.opened = None


def _dismiss(view: ClassPresenter) -> None:
    view.work.problems = []


def _marks(view: ClassPresenter, separator: str) -> str:
    columns, rows = answers.mark_book(view.work.roster, view.names)
    return answers.marks_csv(columns, rows, one_of(separator, "separator", (",", ";")))


def _key(view: ClassPresenter) -> str:
    if key := view.find_key(view.work.lesson):
        return key
    raise ValueError(NO_KEY)


def _game(view: ClassPresenter, place: int) -> str | None:
    if not (pupil := view.pupil(view.opened)):
        raise ValueError(GONE)
    games = (view.earlier or pupil.entries[0]).hand_in.games
    match = game_to_read(games[whole(place, "A game", 0, len(games) - 1)], view.names)
    *_, made = page(match, names=not view.hidden)
    return made


ACTIONS: dict[str, Callable[..., object]] = {
    "add": _add,
    "show": _show,
    "open": _open,
    "hide": _hide,
    "lesson": _lesson,
    "sample": _sample,
    "reveal": _reveal,
    "leaveOut": _leave_out,
    "dismiss": _dismiss,
    "marks": _marks,
    "key": _key,
    "game": _game,
}
