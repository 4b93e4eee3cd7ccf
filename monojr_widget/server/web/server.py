"""Tornado, on a thread of its own, so that it answers while a cell runs."""

import asyncio
import logging
import socket
import sys
from collections import defaultdict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from ipaddress import ip_address
from threading import Event, Thread
from time import monotonic
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application

from ...presenters.views import Presenter
from .. import limits
from ..queues import Queues
from ..room.live_room import LiveRoom
from .pages import LOOPBACK, routes
from .ports import check_free
from .rate import Rate
from .sockets import PupilSocket, Socket, TeacherSocket

log = logging.getLogger(__name__)

BEAT_SECONDS = 3  # js/src/room/page/connection.ts takes a longer silence for a lost connection
PING_SECONDS = 15
REST_SECONDS = 0.25  # between drawings of the host's screen


class _Listener(HTTPServer):
    on_stream: Callable[[IOStream, str], None]  # with the other end's address

    def handle_stream(self, stream: IOStream, address: tuple[str, int]) -> None:
        super().handle_stream(stream, address)
        try:
            self.on_stream(stream, address[0])
        except OSError:  # on a Mac, a socket that was reset at once has no address
            stream.close()


class Server:
    """It starts on loopback. `screen` makes the presenter for whoever has the `secret`.

    Its `watchers` hear of changes on another thread. A port that is taken is an `OSError`.
    """

    def __init__(self, port: int, secret: str, screen: Callable[[], Presenter]) -> None:
        self.port = self._first_port = 0
        self.secret, self.screen = secret, screen
        self.address: str | None = None  # a proxy's
        self.room: LiveRoom | None = None
        self.is_open = self.is_visited = self.is_stopped = False  # visited from another device
        self.watchers: list[Callable[[], None]] = []
        self.sockets: set[Socket] = set()
        self.queues = Queues()
        self.typed_codes: dict[str, Rate] = defaultdict(
            lambda: Rate(limits.CODES_A_SECOND, limits.CODES_AT_ONCE)
        )
        self._streams: dict[IOStream, str] = {}  # oldest first, with the address that each reached
        self._has_news, self._stopping = Event(), Event()
        listening = self._bind(port, everywhere=False)
        self._first_port = self.port
        self._loop = asyncio.SelectorEventLoop()  # Windows's usual one needs a further thread
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._servers: list[HTTPServer] = []  # only the last listens
        self._call(self._start(listening))
        Thread(target=self._tell_watchers, daemon=True).start()

    def serve(self, room: LiveRoom) -> None:
        """It closes the last room."""
        last, self.room, room.changed = self.room, room, self.changed
        if last and last is not room:
            last.close()
        self.changed()

    def listen(self, everywhere: bool) -> None:
        if everywhere != self.is_open:
            self._call(self._listen(self.port, everywhere))
            self.changed()

    def move(self, port: int) -> None:
        """The host's own page may be at the first port, so that stays, on loopback."""
        if port != self.port:
            self._call(self._listen(port, self.is_open))

    def changed(self) -> None:
        self._has_news.set()

    def stop(self) -> None:
        if self.is_stopped:
            return
        self.is_stopped, self.is_open = True, False
        self._call(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        if self.room:
            self.room.close()
        self._stopping.set()
        self.changed()

    def _call(self, coroutine: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _bind(self, port: int, everywhere: bool) -> list[socket.socket]:
        if port != self.port:
            check_free(port)
        address = "0.0.0.0" if everywhere else LOOPBACK
        listening = bind_sockets(port, address, backlog=limits.MOST_SOCKETS)
        self.port, self.is_open = listening[0].getsockname()[1], everywhere
        if self._first_port not in (0, self.port):
            with suppress(OSError):
                listening += bind_sockets(self._first_port, LOOPBACK)
        return listening

    async def _start(self, listening: list[socket.socket]) -> None:
        self._application = Application(
            [*routes(), ("/socket", PupilSocket), ("/teacher-socket", TeacherSocket)],
            server=self,
            compress_response=True,
            log_function=lambda handler: None,
            websocket_max_message_size=limits.MESSAGE_BYTES,
            websocket_ping_interval=PING_SECONDS,
        )
        self._accept(listening)
        self._beating = asyncio.create_task(self._beat())

    def _accept(self, listening: list[socket.socket]) -> None:
        seconds = limits.HELLO_SECONDS
        server = _Listener(
            self._application,
            max_body_size=1,
            idle_connection_timeout=seconds,
            body_timeout=seconds,
        )
        server.on_stream = self._count
        server.add_sockets(listening)
        self._servers.append(server)

    def _count(self, stream: IOStream, peer: str) -> None:
        """Past the limit, the oldest that is not in the room goes, so a flood keeps nobody out."""
        reached = stream.socket.getsockname()[0]
        self.is_visited |= not (ip_address(peer).is_loopback or peer == reached)
        self._streams = {each: at for each, at in self._streams.items() if not each.closed()}
        self._streams[stream] = reached
        most = limits.MOST_SOCKETS_ON_WINDOWS if sys.platform == "win32" else limits.MOST_SOCKETS
        if len(self._streams) > most:
            inside = {each.stream for each in self.sockets if each.is_in}
            next(each for each in self._streams if each not in inside).close()

    async def _listen(self, port: int, everywhere: bool) -> None:
        self._servers[-1].stop()
        try:
            self._accept(self._bind(port, everywhere))
        except OSError:
            self._accept(self._bind(self.port, everywhere and self.is_open))
            raise
        for stream, reached in self._streams.items():
            if not (everywhere or reached == LOOPBACK):
                stream.close()

    async def _stop(self) -> None:
        for stream in self._streams:
            stream.close()
        for server in self._servers:
            server.stop()
            await server.close_all_connections()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        self._beating.cancel()
        await asyncio.wait(others, timeout=1)

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            for each in self.sockets:
                each.post({})

    def _tell_watchers(self) -> None:
        """A large class is slow to draw, so this rests for three times as long as it worked."""
        is_last = False
        while not is_last and self._has_news.wait():
            self._has_news.clear()
            is_last, began = self._stopping.is_set(), monotonic()
            activity = self.room and self.room.activity
            for call in [*([activity.refresh] if activity else []), *self.watchers]:
                try:
                    call()
                except Exception:
                    log.exception("The host's screen could not be drawn.")
            self._stopping.wait(max(REST_SECONDS, 3 * (monotonic() - began)))
