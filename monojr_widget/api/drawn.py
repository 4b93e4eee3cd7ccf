"""Results that draw themselves as charts, and as a table where there is no kernel."""

from typing import Any

from ..view.tables import Tabular


class Drawn(Tabular):
    _shown: Any = None

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        if self._shown is None or self._shown.comm is None:
            self._shown = self._widget()
        bundle = self._shown._repr_mimebundle_(**kwargs)
        data, metadata = bundle if isinstance(bundle, tuple) else (bundle, {})
        return {**data, "text/plain": repr(self), "text/html": self._repr_html_()}, metadata

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_shown"}

    def _widget(self) -> Any:
        raise NotImplementedError
