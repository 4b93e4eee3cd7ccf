"""What the widgets of a lab and of a quiz share."""

from typing import Any

from ..classroom.live_document import LiveDocument
from .base import BaseWidget


class DocumentWidget(BaseWidget):
    """It follows the work only while open, since autosaved work outlives many reruns' widgets."""

    def __init__(self, work: LiveDocument, code: str, **traits: Any) -> None:
        self._work = work
        super().__init__(code, **traits)

    def open(self) -> None:
        with self._work.changing():
            if self._publish not in self._work.watchers:
                self._work.watchers.append(self._publish)
        super().open()

    def _put_away(self) -> None:
        if self._publish in self._work.watchers:
            self._work.watchers.remove(self._publish)
        super()._put_away()

    def _publish(self) -> None:
        raise NotImplementedError
