"""A result as a widget: charts, and the messages that they send."""

from typing import Any

import traitlets
from ipywidgets import VBox

from ..bundles import bundle
from ..presenters.result import ResultPresenter
from .base import BaseWidget, Bundled

VIEW = "application/vnd.jupyter.widget-view+json"


class ResultWidget(BaseWidget):
    _css = bundle("widget.css")
    _presenter: ResultPresenter

    _result = traitlets.Dict().tag(sync=True)

    def __init__(self, presenter: ResultPresenter) -> None:
        super().__init__(presenter, bundle("result.js"), _result=presenter.update())


class ResultAboveGame(ResultWidget):
    """Choosing part of the result opens a game under it, in place of the last."""

    _box: Any = None

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        shown = super()._repr_mimebundle_(**kwargs)
        self._box = self._box or VBox([self])
        self._presenter.show_game = self._show_game
        return in_box(shown, self._box)

    def _display_(self) -> object:
        """marimo has no boxes, so there the result stands alone."""
        return Bundled(super()._repr_mimebundle_)

    def _show_game(self, game: Any) -> None:
        _, *opened = self._box.children
        self._box.children = self, game.widget
        for widget in opened:
            widget.close()

    def _put_away(self) -> None:
        box, self._box = self._box, None
        if box is not None:
            for widget in (box, box.layout, *box.children[1:]):
                widget.close()
        super()._put_away()


def in_box(shown: Any, box: Any) -> Any:
    """A widget's mime bundle, showing its box. The box's own lacks the metadata for Colab."""
    data, metadata = shown
    return data | {VIEW: data[VIEW] | {"model_id": box.model_id}}, metadata
