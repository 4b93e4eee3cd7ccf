"""Results that draw themselves as charts, and as a table where there is no kernel."""

from typing import Any

from ...view.results.table import Table
from .tabular import Tabular


class Shown:
    """A widget in a notebook, and plain HTML where there is no kernel."""

    _shown: Any = None

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = self._kept_widget()._repr_mimebundle_(**kwargs)
        return {**data, "text/plain": repr(self), "text/html": self._repr_html_()}, metadata

    def _display_(self) -> Any:
        """For marimo, which would otherwise choose the table."""
        return self._kept_widget()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_shown"}

    def _kept_widget(self) -> Any:
        if self._shown is None or self._shown.closed:
            self._shown = self._widget()
        return self._shown

    def _widget(self) -> Any:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        raise NotImplementedError


class Drawn(Tabular, Shown):
    def _table(self: Any) -> Table:
        return Table(self._caption(), self._columns(), self._rows())
