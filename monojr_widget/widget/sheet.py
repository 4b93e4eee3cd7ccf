"""A result as a widget: charts, and the messages that they send."""

from collections.abc import Callable
from typing import Any

import traitlets
from ipywidgets import VBox

from ..view.style import Json
from .base import PortableWidget
from .bundles import bundle


class SheetWidget(PortableWidget):
    _esm = bundle("sheet.js")
    _css = bundle("widget.css")

    _sheet = traitlets.Dict().tag(sync=True)

    def __init__(self, sheet: Json, respond: Callable[[Any], object] = lambda value: None) -> None:
        super().__init__(_sheet=sheet)
        self._respond = respond
        self.on_msg(SheetWidget._receive)

    def _receive(self, message: Any, buffers: object = None) -> None:
        """Always replies, since Jupyter shows no error from here."""
        fields = message if isinstance(message, dict) else {}
        reply: Json = {"id": fields.get("id"), "error": None}
        try:
            reply["answer"] = self._respond(fields.get("value"))
        except Exception as error:
            reply["error"] = str(error)
        self.send(reply)


def sheet_above(sheet: Json, open_below: Callable[[Any], Any]) -> Any:
    """Choosing part of the sheet opens a widget under it, in place of the last."""

    def respond(pick: Any) -> None:
        top, *opened = box.children
        box.children = top, open_below(pick)
        for widget in opened:
            widget.close()

    box = VBox([SheetWidget(sheet, respond)])
    return box
