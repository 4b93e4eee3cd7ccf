"""The real widgets on a plain page, with no JupyterLab and no kernel.

Their Python runs in the test's own process, whenever the test waits on the browser.
"""

import asyncio
import json
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from comm import BaseComm
from IPython.core.formatters import DisplayFormatter

from monojr_widget.widget.result import VIEW
from tests.browser.board import Board
from tests.browser.dice_lab import DiceLab

ADDRESS = "http://127.0.0.1/"  # Playwright plays the server and its socket, so nothing is sent
HTML = Path(__file__).with_name("bare.html")


class Host:
    """Stands where a notebook does. `page` is Playwright's."""

    def __init__(self, page):
        self.page, self._comms, self._cells = page, {}, count()
        page.route(ADDRESS, lambda route: route.fulfill(path=HTML))
        page.route_web_socket("**", self._connect)
        page.goto(ADDRESS)
        page.wait_for_function("socket.readyState == WebSocket.OPEN")

    def show(self, *things):
        """As a cell would. Returns that cell's output."""
        outputs = [_output(thing) for thing in things]
        self._send("display", cell := f"cell-{next(self._cells)}", outputs)
        self.page.locator(f"#{cell}[data-drawn]").wait_for()
        return self.page.locator(f"#{cell}")

    def board(self, game, speed="instant"):
        game.widget.speed = speed
        return Board(self.show(game).locator(".mj"))

    def lab(self, dice):
        return DiceLab(self.show(dice).locator(".mj"))

    def resize(self, width, height=768):
        self.page.set_viewport_size({"width": width, "height": height})

    def _connect(self, socket):
        self._socket, self._loop = socket, asyncio.get_running_loop()
        socket.on_message(self._receive)

    def _send(self, kind, to, data):
        """From any thread, as a room's widget does."""
        if not self.page.is_closed():
            text = json.dumps({"type": kind, "id": to, "data": data}, allow_nan=False)
            self._loop.call_soon_threadsafe(self._socket.send, text)

    def _receive(self, text):
        message = json.loads(text)
        buffers = [memoryview(bytes(each)) for each in message["buffers"]]
        self._comms[message["id"]].handle_msg({"content": message, "buffers": buffers})


def _output(thing):
    data, _ = DisplayFormatter().format(thing)
    return {"id": data[VIEW]["model_id"]} if VIEW in data else {"html": data["text/html"]}


@contextmanager
def bare_page(context):
    """It can show any widget that is made while it is open."""
    with context.new_page() as page:
        host = Host(page)

        class Comm(BaseComm):
            def publish_msg(self, msg_type, data=None, **_):
                host._comms[self.comm_id] = self
                host._send(msg_type, self.comm_id, data)

        with patch("comm.create_comm", Comm):
            yield host
