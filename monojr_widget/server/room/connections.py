"""The tabs that are connected to a room, and the passing of their messages to its activity."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from threading import RLock, Semaphore
from typing import NamedTuple, Protocol

from ...protocol.door import Door, DoorState
from ...protocol.updates import Posted
from ..limits import MOST_UNANSWERED
from ..queues import Queues
from .activity import Activity, refusal
from .register import Person, Register

TOO_MANY = "Too many presses are waiting, so that one did nothing. Wait a moment."


class Connection(Protocol):
    """To one tab. Its methods can be called on any thread."""

    def post(self, posted: Posted) -> None: ...

    def disconnect(self) -> None: ...


class Request(NamedTuple):
    """A new device asks for a person's work. It shows the `check`, so the host can tell which."""

    id: str
    person: Person
    check: int
    device: str


class Connections:
    """A person has one at most. The `lock` is the whole room's."""

    def __init__(self, register: Register, changed: Callable[[], None]) -> None:
        self.changed, self.lock = changed, RLock()
        self.activity: Activity | None = None
        self.waiting: dict[Connection, Request] = {}
        self.warnings: dict[Person | None, str] = {}
        self._people: dict[Connection, Person] = {}
        self._register, self._queues = register, Queues()
        self._allowances: dict[Person, Semaphore] = defaultdict(partial(Semaphore, MOST_UNANSWERED))

    def __contains__(self, connection: Connection) -> bool:
        return connection in self._people

    def is_here(self, person: Person) -> bool:
        return person in list(self._people.values())

    def switch_to(self, activity: Activity | None) -> Activity | None:
        """Gives the last one. Each page connects again, so nothing that was meant for it comes."""
        with self.lock:
            last, self.activity = self.activity, None
            for connection in [*self._people, *self.waiting]:
                self.leave(connection)
                connection.disconnect()
            self.activity = activity
            self._allowances.clear()
        return last

    def enter(self, connection: Connection, person: Person) -> None:
        with self.lock:
            self.turn_away(person, "elsewhere")
            self._people[connection] = person
            self.tell(person)
            if self.activity:
                post = partial(_post, connection, self._allowances[person])
                self._put(person, partial(self.activity.connect, person, post))
        self.changed()

    def receive(self, connection: Connection, view: str, message: object) -> None:
        with self.lock:
            if (person := self._people.get(connection)) and self.activity:
                if self._allowances[person].acquire(blocking=False):
                    self._put(person, partial(self.activity.receive, person, view, message))
                else:
                    connection.post(refusal(view, message, TOO_MANY))

    def leave(self, connection: Connection) -> None:
        with self.lock:
            self.waiting.pop(connection, None)
            if (person := self._people.pop(connection, None)) and self.activity:
                self._put(person, partial(self.activity.disconnect, person))
        self.changed()

    def warn(self, about: Person | None, text: str | None) -> None:
        with self.lock:
            if self.warnings.get(about) == text:
                return
            if text:
                self.warnings[about] = text
            else:
                del self.warnings[about]
            self.tell(about)
        self.changed()

    def tell(self, about: Person | None) -> None:
        """Sends her name and her warning again; or, for None, everyone's."""
        with self.lock:
            for connection, person in self._people.items():
                if about in (None, person):
                    warning = self.warnings.get(person) or self.warnings.get(None)
                    self.show(connection, {"state": "in", "name": person.name, "problem": warning})

    def show(self, connection: Connection, door: Door) -> None:
        if activity := self.activity:
            door |= {"kind": activity.kind, "title": activity.title}
        connection.post({"door": door | {"code": self._register.long_code}})

    def end(self, connection: Connection, door: Door) -> None:
        self.show(connection, door)
        self.leave(connection)
        connection.disconnect()

    def turn_away(self, person: Person, why: DoorState) -> None:
        with self.lock:
            for connection, whose in list(self._people.items()):
                if whose is person:
                    self.end(connection, {"state": why, "name": person.name})

    def _put(self, person: Person, call: Callable[[], None]) -> None:
        activity = self.activity
        self._queues.put(person, lambda: call() if self.activity is activity else None)


def _post(connection: Connection, allowance: Semaphore, posted: Posted) -> None:
    if "reply" in posted:
        allowance.release()
    connection.post(posted)
