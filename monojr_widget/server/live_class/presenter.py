"""The class view of a live class: where each pupil is, and the teacher's controls."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ...classroom.class_work.kept import keep_in
from ...classroom.class_work.roster import Roster
from ...core.errors import quote, switch, whole
from ...presenters import class_work
from ...presenters.class_work import GONE, ClassPresenter, FindKey
from ...presenters.lesson.presenter import OPENING
from ...protocol.class_view import ClassUpdate, LeaveOutForm, RenameForm, Whereabouts
from ...view.class_work.names import Names
from ...view.class_work.rolls import sample_labels
from ..room.register import Person

if TYPE_CHECKING:
    from .activity import LiveClass


class LivePresenter(ClassPresenter):
    def __init__(self, live: "LiveClass", find_key: FindKey, hand_ins: Path) -> None:
        super().__init__(live.work, find_key)
        self.live, self.keep = live, partial(keep_in, hand_ins)
        self._numbered: dict[str, str] = {}

    @property
    def names(self) -> Names:
        with self.work.lock:
            names = Names(self.work.everyone, self.hidden, self._numbered)
            if self.hidden:
                self._numbered |= names.by_key
        return names

    @property
    def roster(self) -> Roster:
        return self.work.live_roster()

    @property
    def actions(self) -> Mapping[str, Callable[..., object]]:
        return class_work.ACTIONS | ACTIONS

    def update(self) -> ClassUpdate:
        live = self.live
        with self.work.lock:
            frame, pace, people = super().update()["frame"], live.pace, dict(live.people)
            if frame["shown"]["tab"] == "rolls":  # or later rolls could take its place
                self.sample = frame["shown"]["sample"]
            left_out, chart = frame["leftOut"], live.chart
            why_not = chart["summary"] if chart and not chart["figure"] else None
            frame["leftOut"] = [each for each in left_out if each[0] not in people]
            frame["live"] = {
                "steps": [step.title or OPENING for step in live.lesson.steps],
                "pupils": {key: self._where(it) for key, it in people.items() if not it.is_removed},
                "removed": [each for each in left_out if each[0] in people],
                "paused": pace.paused,
                "held": pace.held,
                "shared": (pace.chart, why_not) if pace.chart else None,
            }
        return {"frame": frame}

    def person(self, key: object) -> Person | None:
        return self.live.people.get(str(key))

    def _where(self, person: Person) -> Whereabouts:
        progress = self.live.progress.get(person)
        return {"here": self.live.room.is_here(person), "step": progress.step if progress else None}


def _pause(view: LivePresenter, paused: bool) -> None:
    view.live.pause(paused)


def _hold(view: LivePresenter, steps: tuple[int, int] | None) -> None:
    match steps:
        case None:
            view.live.release()
        case [first, last]:
            most = len(view.live.lesson.steps) - 1
            view.live.hold(*(whole(each, "A step", 0, most) + 1 for each in (first, last)))
        case _:
            raise ValueError(f"hold takes a first and a last step, not {quote(steps)}.")


def _chart(view: LivePresenter, sample: str | None) -> None:
    if sample is not None and str(sample) not in sample_labels(view.work.roster):
        raise ValueError("Those rolls are no longer there.")
    view.live.set(chart=sample)


def _hide(view: LivePresenter, hidden: bool) -> None:
    view.live.hide_names(hidden)


def _rename(view: LivePresenter, form: RenameForm) -> None:
    if not (person := view.person(form["pupil"])):
        raise ValueError(GONE)
    view.live.room.rename(person, form["name"])


def _leave_out(view: LivePresenter, form: LeaveOutForm) -> None:
    """One who joined is removed from the room."""
    room = view.live.room
    if person := view.person(form["pupil"]):
        (room.remove if switch(form["out"], "out") else room.bring_back)(person)
        view.opened = None
    else:
        class_work.ACTIONS["leaveOut"](view, form)
        view.live.set(left_out=tuple(sorted(view.work.left_out - view.live.people.keys())))


ACTIONS: dict[str, Callable[..., object]] = {
    "pause": _pause,
    "hold": _hold,
    "chart": _chart,
    "hide": _hide,
    "rename": _rename,
    "leaveOut": _leave_out,
}
