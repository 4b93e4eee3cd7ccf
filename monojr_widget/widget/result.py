"""A result as a widget: charts, and the messages that they send."""

from collections.abc import Callable
from typing import Any

import traitlets
from ipywidgets import VBox

from ..bundles import bundle
from ..core.errors import only_keys
from ..presenters.replies import replying
from ..protocol.results import ShownResult
from .base import BaseWidget, Bundled

VIEW = "application/vnd.jupyter.widget-view+json"


def _nothing_to_choose(value: object) -> None:
    raise ValueError("There is nothing to choose here.")


class ResultWidget(BaseWidget):
    _css = bundle("widget.css")

    _result = traitlets.Dict().tag(sync=True)

    def __init__(
        self, result: ShownResult, respond: Callable[[Any], object] = _nothing_to_choose
    ) -> None:
        super().__init__(bundle("result.js"), _result=result)
        self._respond = respond

    def _receive(self, message: Any, buffers: object = None) -> None:
        with replying(message, self.send) as reply:
            value = only_keys(message, "a message", ["id", "value"]).get("value")
            reply["answer"] = self._respond(value)


class ResultAbove(ResultWidget):
    """Choosing part of the result opens a widget under it, in place of the last."""

    def __init__(self, result: ShownResult, open_below: Callable[[Any], Any]) -> None:
        self._box: Any = None
        super().__init__(result, self._choose)
        self._open_below = open_below

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The box's own bundle would lack the metadata that Colab needs."""
        data, metadata = super()._repr_mimebundle_(**kwargs)
        self._box = self._box or VBox([self])
        return data | {VIEW: data[VIEW] | {"model_id": self._box.model_id}}, metadata

    def _display_(self) -> object:
        """marimo has no boxes, so there the result stands alone."""
        return Bundled(super()._repr_mimebundle_)

    def _choose(self, pick: object) -> None:
        if self._box is None:
            raise ValueError("A game cannot open here. Show it in a cell, with .game(its number).")
        _, *opened = self._box.children
        self._box.children = self, self._open_below(pick)
        for widget in opened:
            widget.close()

    def _put_away(self) -> None:
        box, self._box = self._box, None
        if box is not None:
            for widget in (box, box.layout, *box.children[1:]):
                widget.close()
        super()._put_away()
