"""tests/site checks the real thing, in Pyodide."""

from types import SimpleNamespace

import traitlets

from monojr_widget.widget import nulls
from monojr_widget.widget.base import BaseWidget

JSNULL = object()


class Echo(BaseWidget):
    frame = traitlets.Dict({"pot": None, "cash": (1, None)}).tag(sync=True)


def test_in_the_browser_none_goes_down_as_null_and_null_comes_up_as_none(monkeypatch):
    heard, sent = [], []
    widget = Echo(SimpleNamespace(receive=lambda message, *_: heard.append(message)), "")
    monkeypatch.setattr(nulls, "NULL", JSNULL)
    monkeypatch.setattr(widget.comm, "send", lambda data, buffers: sent.append(data["content"]))
    widget._handle_msg(
        {"content": {"data": {"method": "custom", "content": [{"square": JSNULL}]}}, "buffers": []}
    )
    widget.send({"error": None})
    assert heard == [[{"square": None}]]
    assert sent == [{"error": JSNULL}]
    assert widget.get_state("frame") == {"frame": {"pot": JSNULL, "cash": [1, JSNULL]}}
