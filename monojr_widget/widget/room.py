"""The teacher's screen as a widget. Frames come from another thread, even as a cell runs."""

from threading import Event, RLock, Thread
from typing import Any

from ipywidgets import VBox

from ..bundles import bundle
from ..protocol.host import Heartbeat
from ..server.host.presenter import HostPresenter
from ..server.host.service import Service
from .document import ClassWidget, DocumentWidget
from .result import in_box

HEARTBEAT_SECONDS = 2


class RoomWidget(DocumentWidget):
    _css = ClassWidget._css + bundle("room-host.css")

    def __init__(self, service: Service) -> None:
        self._service = service
        self._box: Any = None
        self._publishing = RLock()  # or an older frame could overtake a newer one
        super().__init__(HostPresenter(service), service, bundle("room-host.js"))
        self.on_msg(lambda *_: self._beat())  # so that a new view need not wait for its link

    def open(self) -> None:
        super().open()
        self._gone = Event()
        Thread(target=self._keep_beating, args=[self._gone], name="heartbeat", daemon=True).start()

    def show_above(self, *boards: Any) -> None:
        """One box serves every output, so that none keeps the board of an earlier game."""
        self.wake()
        if boards or self._box:
            self._box = self._box or VBox()
            self._box.children = [self, *boards]

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        shown = super()._repr_mimebundle_(**kwargs)
        return in_box(shown, self._box) if self._box else shown

    def _put_away(self) -> None:
        self._gone.set()
        box, self._box = self._box, None
        if box is not None:
            box.layout.close()
            box.close()
        super()._put_away()

    def _publish(self) -> None:
        with self._publishing:
            super()._publish()

    def _keep_beating(self, gone: Event) -> None:
        while not gone.wait(HEARTBEAT_SECONDS):
            self._beat()

    def _beat(self) -> None:
        if self._views:
            self.send(Heartbeat(teacherLink=self._service.teacher_url))
