"""What every widget here shares: it is put away when no page shows it, and comes back if asked.

ipywidgets keeps each widget until it is closed, and IPython's `Out` keeps each game that ended a
cell. So Python cannot tell that a widget is done with. Its views say when they come and go.
"""

from collections.abc import Callable, Sequence
from importlib.resources import files
from itertools import count
from threading import RLock
from typing import Any
from weakref import WeakSet

import traitlets
from anywidget import AnyWidget
from ipywidgets import Layout

from . import internals
from .nulls import from_page, to_page

MOST_UNSEEN = 10  # a cell that was cut may yet be pasted, and its output with it

_awake: "WeakSet[BaseWidget]" = WeakSet()
_departures = count()
_lock = RLock()  # views report on another thread while a cell makes widgets


class BaseWidget(AnyWidget):  # type: ignore[misc]
    _esm = (files(__package__) / "loader.js").read_text(encoding="utf-8")
    _code = traitlets.Unicode().tag(sync=True)

    layout: Any
    closed = False  # for good, unlike a widget that is only put away

    def __init__(self, presenter: Any, code: str, **traits: Any) -> None:
        self._presenter = presenter
        self._views: set[str] = set()
        self._displayed = False  # if not, it is in someone's box, which may be shown again
        self._left: int | None = None  # its place in the order in which last views went
        _put_away_unseen()
        super().__init__(_code=code, **traits)
        self._own_layout = self.layout
        self.on_msg(BaseWidget._route)
        with _lock:
            _awake.add(self)

    def open(self) -> None:
        super().open()
        internals.answer_clicks_where_sent(self)

    def get_state(self, *args: Any, **kwargs: Any) -> Any:
        return to_page(super().get_state(*args, **kwargs))

    def send(self, content: Any, buffers: Any = None) -> None:
        super().send(to_page(content), buffers)
        internals.expect_no_reply(self)

    def wake(self) -> None:
        """Make sure that a page can show it. Its settings and observers are as they were."""
        with _lock:
            if internals.closed_by_host(self):
                self._put_away()
            if self.comm is None and not self.closed:
                _put_away_unseen()
                if self.layout is self._own_layout:
                    state = self.layout.get_state(drop_defaults=True)
                    styles = {name: value for name, value in state.items() if name[0] != "_"}
                    self.layout = self._own_layout = Layout(**styles)
                internals.reopen(self)
                _awake.add(self)

    def close(self) -> None:
        self.closed = True
        if self.comm is not None:
            self._put_away()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        with _lock:
            self._displayed, self._left = True, None
            self.wake()
            return super()._repr_mimebundle_(**kwargs)

    def _display_(self) -> object:
        """For marimo, which would otherwise remember the comm that this first had."""
        return Bundled(self._repr_mimebundle_)

    def _route(self, message: Any, buffers: Sequence[Any]) -> None:
        match message:
            case {"view": str(view), "shown": bool(shown)}:
                with _lock:
                    (self._views.add if shown else self._views.discard)(view)
                    self._left = None if self._views or not self._displayed else next(_departures)
            case _:
                self._presenter.receive(from_page(message), self.send, buffers)

    def _empty_model(self) -> None:
        """JupyterLab keeps a closed widget's model, and the model keeps its previous values."""
        tables = [name for name in self.keys if isinstance(getattr(self, name), dict)]
        state: dict[str, object] = {**{name: {} for name in tables}, "_css": "", "_code": ""}
        for _ in range(2):
            self.comm.send({"method": "update", "state": state, "buffer_paths": []})

    def _put_away(self) -> None:
        with _lock:
            super().close()
            internals.keep_displayable(self)
            self._own_layout.close()  # a widget too, which ipywidgets would keep
            self._views, self._left = set(), None
            _awake.discard(self)


class Bundled:
    """Has a widget's mime bundle, and no other way to be shown."""

    def __init__(self, bundle: Callable[..., Any]) -> None:
        self._repr_mimebundle_ = bundle


def _put_away_unseen() -> None:
    """Only as another widget opens, so that closing a notebook's tab loses none of its boards."""
    with _lock:
        unseen = {widget._left: widget for widget in _awake if widget._left is not None}
        dropped = [widget for widget in _awake if internals.closed_by_host(widget)]
        for widget in {*dropped, *(unseen[left] for left in sorted(unseen)[:-MOST_UNSEEN])}:
            if widget not in dropped:
                widget._empty_model()
            widget._put_away()
