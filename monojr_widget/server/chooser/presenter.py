"""The teacher's screen, with the choice of a class and a lesson around it."""

from collections.abc import Callable, Sequence
from typing import Any

from ...presenters.replies import replying
from ...protocol.chooser import ChooserFrame, TeacherUpdate
from ...protocol.messages import Reply
from ...protocol.validation import dispatch
from ..host.presenter import HostPresenter
from .chooser import Chooser
from .classes import name_of, names_of


class ChooserPresenter:
    """Once there is a room, it passes on any action that is not its own."""

    def __init__(self, chooser: Chooser) -> None:
        self._chooser, self._service = chooser, chooser.service
        self._host = HostPresenter(chooser.service)

    def update(self) -> TeacherUpdate:
        if self._has_room:
            return {"chooser": self._frame(), "frame": self._host.update()["frame"]}
        return {"chooser": self._frame()}

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        is_ours = isinstance(message, dict) and str(message.get("action")) in ACTIONS
        if self._has_room and not is_ours:
            self._host.receive(message, send, buffers)
        else:
            with replying(message, send), self._service.changing():
                dispatch(message, ACTIONS, self._chooser)

    @property
    def _has_room(self) -> bool:
        return self._service.is_running and self._service.room is not None

    def _frame(self) -> ChooserFrame:
        chooser, folder = self._chooser, self._chooser.folder
        return {
            "classes": names_of(chooser.classes),
            "lessons": chooser.lessons,
            "unreadable": chooser.unreadable,
            "notebooks_in": str(chooser.here),
            "classes_in": str(chooser.home),
            "chosen": {"name": name_of(folder) if folder else "", "lesson": chooser.lesson},
            "problem": chooser.problem,
        }


ACTIONS: dict[str, Callable[..., None]] = {
    "findLessons": Chooser.look,
    "startLesson": Chooser.choose,
}
