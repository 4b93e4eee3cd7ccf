"""Who gets into a room, and as whom."""

import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager
from itertools import count

from ..limits import MOST_PEOPLE
from .connections import Connection, Connections, Request
from .register import Person, Register, read_name

CANNOT_JOIN = "Your name could not be saved. Tell whoever gave you the code, and try again."
_NEWCOMER = Person("", "")  # whom a warning is about, if she could not join


class Door:
    """It changes the register only while `changing`, which saves it."""

    def __init__(
        self,
        register: Register,
        connections: Connections,
        changing: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._register, self._connections, self._changing = register, connections, changing

    @property
    def requests(self) -> list[Request]:
        return list(self._connections.waiting.values())

    def lock(self, is_locked: bool) -> None:
        """Those who have joined can still come back."""
        with self._changing():
            self._register.is_locked = is_locked

    def join(self, connection: Connection, device: str, typed: object, is_back: bool) -> None:
        """From a device that has the code. It `is_back` if it says that the name's work is its."""
        with self._connections.lock:
            try:
                self._answer(connection, device, typed, is_back)
            except ValueError as error:
                self._connections.end(connection, {"state": "name", "problem": str(error)})

    def admit(self, request: Request) -> None:
        """Her last device forgets her, since it may be in other hands."""
        connections = self._connections
        with connections.lock:
            connection = self._asking(request)
            with self._changing():
                request.person.device = request.device
            del connections.waiting[connection]
            connections.turn_away(request.person, "moved")
            connections.enter(connection, request.person)

    def refuse(self, request: Request) -> None:
        with self._connections.lock:
            connection = self._asking(request)
            self._connections.end(connection, {"state": "refused", "name": request.person.name})

    def _answer(self, connection: Connection, device: str, typed: object, is_back: bool) -> None:
        connections, person = self._connections, self._register.using(device)
        if person and person.is_removed:
            connections.end(connection, {"state": "removed", "name": person.name})
        elif person:
            connections.enter(connection, person)
        elif typed is None:
            connections.end(connection, {"state": "name"})
        elif not (person := self._register.called(name := read_name(typed))):
            connections.enter(connection, self._add(name, device))
        elif is_back:
            self._wait(connection, device, person, name)
        else:
            connections.end(connection, {"state": "taken", "name": name})

    def _wait(self, connection: Connection, device: str, person: Person, name: str) -> None:
        """No two show the same number, and a device that connects again keeps its own."""
        connections, first = self._connections, 100 + int(device, 16) % 900
        for earlier, request in list(connections.waiting.items()):
            if request.device == device:
                first = request.check
                connections.end(earlier, {"state": "elsewhere", "name": name})
        shown = {each.check for each in self.requests}
        check = next(number for number in count(first) if number not in shown)
        connections.waiting[connection] = Request(secrets.token_hex(8), person, check, device)
        connections.show(connection, {"state": "waiting", "name": name, "check": check})
        connections.changed()

    def _add(self, name: str, device: str) -> Person:
        if self._register.is_locked:
            raise ValueError("The door is locked, so nobody new can join. Ask for it to be opened.")
        if len(self._register.present) >= MOST_PEOPLE:
            raise ValueError(f"This room is full. It holds {MOST_PEOPLE} people.")
        try:
            with self._changing():
                self._register.people.append(person := Person(name, device))
        except ValueError as error:
            self._connections.warn(_NEWCOMER, f"Someone tried to join. {error}")
            raise ValueError(CANNOT_JOIN) from None
        self._connections.warn(_NEWCOMER, None)
        return person

    def _asking(self, request: Request) -> Connection:
        for connection, each in self._connections.waiting.items():
            if each is request:
                return connection
        raise ValueError("That device is no longer waiting.")
