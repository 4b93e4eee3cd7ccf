"""The people who share one code, their connections, and what they are doing."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import RLock
from typing import NamedTuple, Protocol

from filelock import FileLock, Timeout

from ..protocol.door import Door, DoorState
from ..protocol.updates import Posted
from .activity import Activity
from .limits import MOST_PEOPLE
from .people import FILE, SHORT, Person, read_name, read_register
from .queues import Queues

CANNOT_JOIN = "Your name could not be saved. Tell whoever gave you the code, and try again."


class Line(Protocol):
    """To one tab. Its methods can be called on any thread."""

    def post(self, posted: Posted) -> None: ...

    def hang_up(self) -> None: ...


class Request(NamedTuple):
    """A new device asks for a person's work. It shows the `check`, so the host can tell which."""

    id: str
    person: Person
    check: int
    device: str


class Room:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.activity: Activity | None = None
        self.changed: Callable[[], None] = lambda: None  # its server sets this
        self._lines: dict[Line, Person] = {}
        self._requests: dict[Line, Request] = {}
        self._warnings: dict[Person | None, str] = {}
        self._queues, self._lock = Queues(), RLock()
        self._ours = _take(folder)
        try:
            self.register = read_register(folder)
            with self.register.saved_in(folder):
                pass
        except (OSError, ValueError):
            self._ours.release()
            raise

    @property
    def code(self) -> str:
        return self.register.long_code[:SHORT]

    @property
    def people(self) -> list[Person]:
        return [each for each in self.register.people if not each.is_removed]

    @property
    def removed(self) -> list[Person]:
        return [each for each in self.register.people if each.is_removed]

    @property
    def requests(self) -> list[Request]:
        return list(self._requests.values())

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(list(self._warnings.values())))

    def is_here(self, person: Person) -> bool:
        return person in list(self._lines.values())

    def begin(self, activity: Activity | None) -> None:
        """Each page connects again, so nothing that was meant for the last activity gets here."""
        with self._lock:
            ending, self.activity = self.activity, None
            self._hang_up()
        if ending:
            ending.end()
        self._warnings.clear()
        if activity:
            activity.begin(self)
        with self._lock:
            self._hang_up()
            self.activity = activity
        self.changed()

    def close(self) -> None:
        self.begin(None)
        self._ours.release()

    def lock(self, is_locked: bool) -> None:
        """Those who have joined can still come back."""
        with self.changing():
            self.register.is_locked = is_locked

    def rename(self, person: Person, typed: object) -> None:
        with self.changing():
            person.name = self._unused(read_name(typed), person)
        self._person_changed(person)

    def remove(self, person: Person) -> None:
        """Her work stays in the folder."""
        with self.changing():
            person.is_removed = True
        self._turn_away(person, "removed")
        for request in self.requests:
            if request.person is person:
                self.refuse(request)
        self._person_changed(person)

    def bring_back(self, person: Person) -> None:
        with self.changing():
            self._unused(person.name, person)
            person.is_removed = False
        self._person_changed(person)

    def admit(self, request: Request) -> None:
        """Her last device forgets her, since it may be in other hands."""
        with self._lock:
            line = self._asking(request)
            with self.changing():
                request.person.device = request.device
            del self._requests[line]
            self._turn_away(request.person, "moved")
            self._enter(line, request.person)

    def refuse(self, request: Request) -> None:
        with self._lock:
            self._end(self._asking(request), {"state": "refused", "name": request.person.name})

    def warn(self, about: Person | None, text: str | None) -> None:
        """On the host's screen, and on that person's, or else on everyone's. None takes it down."""
        with self._lock:
            if self._warnings.get(about) == text:
                return
            if text:
                self._warnings[about] = text
            else:
                del self._warnings[about]
            self._tell(about)
        self.changed()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For a change to the register."""
        with self._lock:
            try:
                with self.register.saved_in(self.folder):
                    yield
            except OSError as error:
                why = str(error).rpartition(": ")[2]
                raise ValueError(f"That could not be saved, so it was not done: {why}") from error
        self.changed()

    def knock(self, line: Line, device: str, typed: object, is_back: bool) -> None:
        """From a device that has the code. It `is_back` if it says that the name's work is its."""
        with self._lock:
            try:
                self._answer(line, device, typed, is_back)
            except ValueError as error:
                self._end(line, {"state": "name", "problem": str(error)})

    def receive(self, line: Line, view: str, message: object) -> None:
        with self._lock:
            if (person := self._lines.get(line)) and self.activity:
                self._put(person, partial(self.activity.receive, person, view, message))

    def leave(self, line: Line) -> None:
        with self._lock:
            self._requests.pop(line, None)
            if (person := self._lines.pop(line, None)) and self.activity:
                self._put(person, partial(self.activity.disconnect, person))
        self.changed()

    def _answer(self, line: Line, device: str, typed: object, is_back: bool) -> None:
        person = self.register.using(device)
        if person and person.is_removed:
            self._end(line, {"state": "removed", "name": person.name})
        elif person:
            self._enter(line, person)
        elif typed is None:
            self._end(line, {"state": "name"})
        elif not (person := self.register.called(name := read_name(typed))):
            self._enter(line, self._add(name, device))
        elif is_back:
            request = Request(secrets.token_hex(8), person, 100 + int(device, 16) % 900, device)
            self._requests[line] = request
            self._show(line, {"state": "waiting", "name": name, "check": request.check})
            self.changed()
        else:
            self._end(line, {"state": "taken", "name": name})

    def _add(self, name: str, device: str) -> Person:
        if self.register.is_locked:
            raise ValueError("The door is locked, so nobody new can join. Ask for it to be opened.")
        if len(self.people) >= MOST_PEOPLE:
            raise ValueError(f"This room is full. It holds {MOST_PEOPLE} people.")
        try:
            with self.changing():
                self.register.people.append(person := Person(name, device))
        except ValueError as error:
            self._warnings[_NEWCOMER] = f"Someone tried to join. {error}"
            self.changed()
            raise ValueError(CANNOT_JOIN) from None
        self._warnings.pop(_NEWCOMER, None)
        return person

    def _enter(self, line: Line, person: Person) -> None:
        self._turn_away(person, "elsewhere")
        self._lines[line] = person
        self._tell(person)
        if self.activity:
            self._put(person, partial(self.activity.connect, person, line.post))
        self.changed()

    def _tell(self, about: Person | None) -> None:
        for line, person in self._lines.items():
            if about in (None, person):
                warning = self._warnings.get(person) or self._warnings.get(None)
                self._show(line, {"state": "in", "name": person.name, "problem": warning})

    def _show(self, line: Line, door: Door) -> None:
        if activity := self.activity:
            door |= {"kind": activity.kind, "title": activity.title}
        line.post({"door": door | {"code": self.register.long_code}})

    def _end(self, line: Line, door: Door) -> None:
        self._show(line, door)
        self.leave(line)
        line.hang_up()

    def _turn_away(self, person: Person, why: DoorState) -> None:
        with self._lock:
            for line in [line for line, whose in self._lines.items() if whose is person]:
                self._end(line, {"state": why, "name": person.name})

    def _hang_up(self) -> None:
        for line in [*self._lines, *self._requests]:
            self.leave(line)
            line.hang_up()

    def _person_changed(self, person: Person) -> None:
        with self._lock:
            self._tell(person)
            activity = self.activity
        if activity:
            activity.person_changed(person)
        self.changed()

    def _put(self, person: Person, call: Callable[[], None]) -> None:
        activity = self.activity
        self._queues.put(person, lambda: call() if self.activity is activity else None)

    def _unused(self, name: str, person: Person) -> str:
        if self.register.called(name) not in (None, person):
            raise ValueError(f"Someone else here is called {name}. Each needs a name of their own.")
        return name

    def _asking(self, request: Request) -> Line:
        for line, each in self._requests.items():
            if each is request:
                return line
        raise ValueError("That device is no longer waiting.")


_NEWCOMER = Person("", "")  # whom a warning is about, if she could not join


def _take(folder: Path) -> FileLock:
    """The system frees this lock even if the program is killed."""
    ours = FileLock(folder / FILE.with_name("lock"), thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE.parent).mkdir(mode=0o700, exist_ok=True)
        ours.acquire(timeout=2)  # a kernel that was restarted may still be stopping
    except Timeout:
        raise ValueError(
            f"Another notebook or program is hosting the folder {folder}. Close that one first."
        ) from None
    except OSError as error:
        raise ValueError(f"Work cannot be kept in {folder}: {error.strerror}.") from None
    return ours
