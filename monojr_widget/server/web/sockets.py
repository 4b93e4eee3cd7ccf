"""The WebSockets, and their limits. The first message on each says who is there."""

import asyncio
import json
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from hmac import compare_digest
from threading import RLock
from typing import Any, NoReturn
from urllib.parse import urlsplit

from tornado.iostream import IOStream
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...presenters.guests import check_json
from ...presenters.views import Views
from ...protocol.updates import Posted
from .. import limits
from ..room.live_room import LiveRoom
from .pages import Handler
from .rate import Rate

BAD_MESSAGE = 1008  # the WebSocket standard's number
SHORTEST_DEVICE = 16


class Socket(Handler, WebSocketHandler):
    @property
    def is_in(self) -> bool:
        raise NotImplementedError

    def check_origin(self, origin: str) -> bool:
        """Another site's script cannot set a header, so a proxy's can be trusted."""
        headers, stated = self.request.headers, urlsplit(self.server.address or "").netloc
        ours = (headers.get("Host"), headers.get("X-Forwarded-Host"), stated)
        return origin.partition("://")[2].lower() in [each.lower() for each in ours if each]

    def open(self, *args: str, **kwargs: str) -> None:
        self._loop = asyncio.get_running_loop()
        self._patience = self._loop.call_later(limits.HELLO_SECONDS, self.close)
        self._rate = Rate(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        self._is_greeted, self._unsent = False, 0
        connection: Any = self.ws_connection
        self.stream: IOStream = connection.stream
        self.set_nodelay(True)
        self.server.sockets.add(self)

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no more from this socket until it returns."""
        await self._rate.turn()
        try:
            fields = json.loads(message, parse_constant=_refuse)
        except (ValueError, RecursionError):
            fields = None
        match fields:
            case dict() if not self._is_greeted:
                self._is_greeted = True
                self._patience.cancel()
                await self.greet(fields)
            case {"view": str(view), "message": {"id": str(id)} as sent}:
                try:
                    self.receive(view, sent, fields.get("files"))
                except ValueError as error:
                    self.post({"view": view, "reply": {"id": id, "error": str(error)}})
            case _:
                self.close(BAD_MESSAGE)

    def on_close(self) -> None:
        if self in self.server.sockets:
            self.server.sockets.remove(self)
            self._patience.cancel()
            self.server.queues.put(self, self.leave)

    def post(self, posted: Posted) -> None:
        self._soon(partial(self._write, json.dumps(posted, allow_nan=False)))

    def disconnect(self) -> None:
        self._soon(self.close)

    async def greet(self, hello: dict[str, object]) -> None:
        raise NotImplementedError

    def receive(self, view: str, message: object, files: list[str] | None) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def _soon(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(call)

    def _write(self, text: str) -> None:
        def sent(writing: asyncio.Future[None]) -> None:
            self._unsent -= len(text)
            if not writing.cancelled():
                writing.exception()  # if the device has gone, `on_close` says so

        if self._unsent > limits.UNSENT_BYTES:
            self.close(BAD_MESSAGE)
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(sent)
            self._unsent += len(text)


class PupilSocket(Socket):
    _room: LiveRoom | None = None

    @property
    def is_in(self) -> bool:
        return self._room is not None and self in self._room.connections

    async def greet(self, hello: dict[str, object]) -> None:
        """A typed code waits its turn, right or wrong. A link or a known device never waits."""
        room, code, secret = self.server.room, hello.get("code"), hello.get("device")
        if not (isinstance(code, str) and isinstance(secret, str) and secret[SHORTEST_DEVICE:]):
            return self.close(BAD_MESSAGE)
        if room is None:
            return self.close()
        code = "".join(filter(str.isalnum, code)).upper()
        device = sha256(_bytes(secret)).hexdigest()
        if not (room.register.using(device) or _matches(code, room.register.long_code)):
            rate = self.server.typed_codes[str(self.request.remote_ip)]
            if rate.is_booked_for(limits.HELLO_SECONDS):  # or a flood would outlast its sender
                return self.close()
            await rate.turn()
            if not _matches(code, room.code):
                self.post({"door": {"state": "code"}})
                return self.disconnect()
        if self in self.server.sockets and room is self.server.room:
            self._room = room
            join = partial(
                room.door.join, self, device, hello.get("name"), hello.get("isBack") is True
            )
            return self.server.queues.put(self, join)
        return self.close()

    def receive(self, view: str, message: object, files: list[str] | None) -> None:
        check_json(message)
        if self._room:
            self.server.queues.put(
                self, partial(self._room.connections.receive, self, view, message)
            )

    def leave(self) -> None:
        if self._room:
            self._room.connections.leave(self)


class TeacherSocket(Socket):
    _views: Views | None = None

    @property
    def is_in(self) -> bool:
        return self._views is not None

    async def greet(self, hello: dict[str, object]) -> None:
        if not _matches(hello.get("secret"), self.server.secret):
            self.post({"door": {"state": "code"}})
            return self.disconnect()
        connection: Any = self.ws_connection
        connection.params.max_message_size = limits.TEACHER_MESSAGE_BYTES
        self._views, self._lock = Views(self.post), RLock()
        return self.server.queues.put(self, partial(self._show, self._views))

    def receive(self, view: str, message: object, files: list[str] | None) -> None:
        def obey(views: Views) -> None:
            with self._lock:
                views.receive(view, message, [b64decode(each) for each in files or ()])
                self._publish()

        if self._views:
            self.server.queues.put(self, partial(obey, self._views))

    def leave(self) -> None:
        with suppress(ValueError):
            self.server.watchers.remove(self._publish)

    def _show(self, views: Views) -> None:
        self.post({"door": {"state": "in"}})
        views.show("host", self.server.screen())
        self.server.watchers.append(self._publish)
        self.server.changed()  # for any change while it was being drawn

    def _publish(self) -> None:
        assert self._views
        with self._lock:
            self._views.publish("host")


def _matches(given: object, ours: str) -> bool:
    return isinstance(given, str) and ours != "" and compare_digest(_bytes(given), _bytes(ours))


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON.")
