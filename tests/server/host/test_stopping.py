"""An interrupt leaves no room half started or half stopped."""

import signal

import pytest

from monojr_widget.server.web.server import Server
from tests.server.client import join
from tests.server.hosted import host_game, networks  # noqa: F401

pytestmark = pytest.mark.usefixtures("networks")


def interrupt(patch, method):
    usual = getattr(Server, method)

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        return usual(*arguments)

    patch.setattr(Server, method, interrupted)


@pytest.mark.parametrize("method", ["_call", "serve", "stop"])
def test_the_same_cell_runs_again_after_an_interrupt(method, monkeypatch):
    with monkeypatch.context() as patch:
        interrupt(patch, method)
        with pytest.raises(KeyboardInterrupt) as kept:  # as a notebook keeps its traceback
            host_game().close()
    assert join(host_game().url, "Ana").door["state"] == "in", kept
