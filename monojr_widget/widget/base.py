"""A widget whose messages work the same in every kernel.

Pyodide does not use JSON: None reaches the page as undefined, and null comes back as `jsnull`.

ipykernel 7.4 takes whatever a widget sends for a request. It keeps each `id` until a reply comes,
and hands the next click to the shell that sent last, which may be busy with a cell.
"""

import sys
from importlib import import_module
from typing import Any

from anywidget import AnyWidget

NULL: object = None
if sys.platform == "emscripten":
    NULL = getattr(import_module("pyodide.ffi"), "jsnull", None)


class PortableWidget(AnyWidget):  # type: ignore[misc]
    def open(self) -> None:
        super().open()
        if hasattr(self.comm, "_reply_subshell_for"):
            self.comm._reply_subshell_for = lambda data, addressed: addressed

    def get_state(self, *args: Any, **kwargs: Any) -> Any:
        return _swap(super().get_state(*args, **kwargs), None, NULL)

    def send(self, content: Any, buffers: Any = None) -> None:
        super().send(_swap(content, None, NULL), buffers)
        getattr(self.comm, "_reply_subshell_ids", {}).clear()

    def _handle_custom_msg(self, content: Any, buffers: Any) -> None:
        super()._handle_custom_msg(_swap(content, NULL, None), buffers)


def _swap(value: Any, old: object, new: object) -> Any:
    if old is new:
        return value
    if isinstance(value, dict):
        return {key: _swap(each, old, new) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_swap(each, old, new) for each in value]
    return new if value is old else value
