"""The teacher's screen as a widget. Its frames come from the server's thread, even as a cell runs."""

from threading import Event, RLock, Thread
from typing import Any

from ..bundles import bundle
from ..protocol.host import Heartbeat
from ..server.presenter import HostPresenter
from .document import ClassWidget, DocumentWidget

HEARTBEAT_SECONDS = 2


class RoomWidget(DocumentWidget):
    _css = ClassWidget._css + bundle("room-host.css")

    def __init__(self, presenter: HostPresenter) -> None:
        self._hosting = presenter.hosting
        self._publishing = RLock()  # or an older frame could overtake a newer one
        super().__init__(presenter, presenter.hosting, bundle("room-host.js"))

    def open(self) -> None:
        super().open()
        self._gone = Event()
        Thread(target=self._keep_beating, args=[self._gone], name="heartbeat", daemon=True).start()

    def _put_away(self) -> None:
        self._gone.set()
        super()._put_away()

    def _publish(self) -> None:
        with self._publishing:
            super()._publish()

    def _route(self, message: Any, buffers: Any) -> None:
        super()._route(message, buffers)
        self._beat()  # a new view need not wait for its link

    def _keep_beating(self, gone: Event) -> None:
        while not gone.wait(HEARTBEAT_SECONDS):
            self._beat()

    def _beat(self) -> None:
        self.send(Heartbeat(teacherLink=self._hosting.teacher_url))
