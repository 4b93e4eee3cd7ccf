"""Results that are widgets in a notebook, and plain HTML where there is no kernel."""

from collections.abc import Callable
from typing import Any


class Interactive:
    """Any host can show one, through its `_presenter`."""

    _repr_html_: Callable[..., str]
    _shown: Any = None

    def _presenter(self) -> Any:
        """A new one, for one viewer."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = self._widget()._repr_mimebundle_(**kwargs)
        return {**data, "text/plain": repr(self), "text/html": self._repr_html_()}, metadata

    def _display_(self) -> Any:
        """For marimo, which would otherwise choose the table."""
        return self._widget()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_shown"}

    def _widget(self) -> Any:
        from ...widget.presenting import widget_for

        if self._shown is None or self._shown.closed:
            self._shown = widget_for(self._presenter())
        return self._shown
