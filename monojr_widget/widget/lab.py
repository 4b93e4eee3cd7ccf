"""The dice lab as a widget. Actions come up as messages, and pictures go down in two traits."""

from collections.abc import Sequence
from typing import Any

import traitlets

from ..bundles import bundle
from ..presenters.lab.presenter import LabPresenter
from .document import DocumentWidget


class LabWidget(DocumentWidget):
    _css = bundle("widget.css") + bundle("lab.css")

    _frame = traitlets.Dict().tag(sync=True)
    _class = traitlets.Any(None).tag(sync=True)

    def __init__(self, presenter: LabPresenter) -> None:
        self._presenter = presenter
        super().__init__(presenter.lab, bundle("lab.js"))

    def _publish(self) -> None:
        update = self._presenter.update()
        with self.hold_sync():
            self._frame = dict(update["frame"])
            if "results" in update:
                self._class = update["results"]

    def _receive(self, message: Any, buffers: Sequence[Any] = ()) -> None:
        self._presenter.receive(message, self.send, buffers)
