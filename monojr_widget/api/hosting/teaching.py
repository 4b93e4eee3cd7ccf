"""The part of a `Room` that is for a lesson or dice."""

from typing import TYPE_CHECKING, cast

from ...core.errors import switch
from ..teaching.lesson import Lesson
from ..teaching.work import Work

if TYPE_CHECKING:
    from ...server.host.service import Service
    from ...server.live_class.activity import LiveClass


class Teaching:
    _service: "Service"
    _marked: Work | None = None

    @property
    def work(self) -> Work | None:
        """The class's work so far, as from `mj.read_work`, but live. A game has None."""
        from ...server.live_class.activity import HAND_INS

        if not (live := self._any_class()):
            return None
        if not (self._marked and self._marked._work is live.work):
            self._marked = Work(live.work, Lesson(live.lesson), live.room.folder / HAND_INS)
        return self._marked

    @property
    def steps(self) -> dict[str, int]:
        """The step that each pupil who has begun is on, counting from 1."""
        live = self._any_class()
        return live.steps if live else {}

    def pause(self, paused: bool = True) -> None:
        """Stop everyone's page, so that they look up.

        Args:
            paused: False lets them carry on.

        Example:
            >>> with mj.host("two-dice", port=0) as room:
            ...     room.pause()
            ...     room.pause(False)
        """
        live = self._class()
        (live.pause if switch(paused, "paused") else live.resume)()

    def hold(self, first: int | None, last: int | None = None) -> None:
        """Keep everyone to certain steps.

        Args:
            first: The first of those steps, counting from 1. None lets them go anywhere again.
            last: The last of them. By default there is just the one.

        Example:
            >>> with mj.host("two-dice", port=0) as room:
            ...     room.hold(1, 3)
            ...     room.hold(None)
        """
        if first is None and last is None:
            self._class().release()
        else:
            self._class().hold(cast(int, first), last)

    def show_chart(self, rolls: str | bool = True) -> None:
        """Put the chart of the class's rolls on everyone's screen.

        Args:
            rolls: Which rolls, by the start of their label on the Rolls tab. By default they are
                those that the tab shows. False takes the chart away.

        Example:
            >>> with mj.host("two-dice", port=0) as room:
            ...     room.show_chart()
            Traceback (most recent call last):
            ValueError: Nobody has rolled yet, so there is no chart to show.
        """
        if rolls is False:
            self._class().hide_chart()
        else:
            self._class().show_chart(None if rolls is True else rolls)

    def hide_names(self, hidden: bool = True) -> None:
        """Hide the pupils' names on the teacher's screen, for a projector.

        Args:
            hidden: False shows them again.

        Example:
            >>> with mj.host("two-dice", port=0) as room:
            ...     room.hide_names()
        """
        self._class().hide_names(hidden)

    def _any_class(self) -> "LiveClass | None":
        activity = self._service.activity
        return cast("LiveClass", activity) if activity and activity.kind == "lesson" else None

    def _class(self) -> "LiveClass":
        self._service.running_room()
        if not (live := self._any_class()):
            raise ValueError("That is for a lesson, and this room is hosting a game.")
        return live
