"""The people who share one code, and what they are doing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ...core.errors import quote
from ..state_file import PRIVATE
from .activity import Activity
from .connections import Connections
from .door import Door
from .register import SHORT, Person, read_name, read_register


class LiveRoom:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.changed: Callable[[], None] = lambda: None  # its server sets this
        self._ours = _take(folder)
        try:
            self.register = read_register(folder)
        except BaseException:
            self._ours.release()
            raise
        self.connections = Connections(self.register, lambda: self.changed())
        self.door = Door(self.register, self.connections, self.changing)

    @property
    def activity(self) -> Activity | None:
        return self.connections.activity

    @property
    def code(self) -> str:
        return self.register.long_code[:SHORT]

    @property
    def people(self) -> list[Person]:
        return self.register.present

    @property
    def removed(self) -> list[Person]:
        return [each for each in self.register.people if each.is_removed]

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(list(self.connections.warnings.values())))

    def is_here(self, person: Person) -> bool:
        return self.connections.is_here(person)

    def person_called(self, name: object) -> Person:
        if not (isinstance(name, str) and (person := self.register.called(name))):
            raise ValueError(f"Nobody called {quote(name)} has joined.")
        return person

    def begin(self, activity: Activity | None) -> None:
        if last := self.connections.switch_to(None):
            last.end()
        self.connections.warnings.clear()
        if activity:
            activity.begin(self)
        self.connections.switch_to(activity)
        self.changed()

    def close(self) -> None:
        self.begin(None)
        self._ours.release()

    def rename(self, person: Person, typed: object) -> None:
        with self.changing():
            person.name = self._unused(read_name(typed), person)
        self._person_changed(person)

    def remove(self, person: Person) -> None:
        """Her work stays in the folder."""
        with self.changing():
            person.is_removed = True
        self.connections.turn_away(person, "removed")
        for request in self.door.requests:
            if request.person is person:
                self.door.refuse(request)
        self._person_changed(person)

    def bring_back(self, person: Person) -> None:
        with self.changing():
            self._unused(person.name, person)
            person.is_removed = False
        self._person_changed(person)

    def warn(self, about: Person | None, text: str | None) -> None:
        """On the host's screen, and on that person's, or else on everyone's. None takes it down."""
        self.connections.warn(about, text)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For a change to the register."""
        with self.connections.lock:
            try:
                with self.register.saved_in(self.folder):
                    yield
            except OSError as error:
                why = str(error).rpartition(": ")[2]
                raise ValueError(f"That could not be saved, so it was not done: {why}") from error
        self.changed()

    def _person_changed(self, person: Person) -> None:
        self.connections.tell(person)
        if activity := self.activity:
            activity.person_changed(person)
        self.changed()

    def _unused(self, name: str, person: Person) -> str:
        if self.register.called(name) not in (None, person):
            raise ValueError(f"Someone else here is called {name}. Each needs a name of their own.")
        return name


def _take(folder: Path) -> FileLock:
    """The system frees this lock even if the program is killed."""
    ours = FileLock(folder / PRIVATE / "lock", thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / PRIVATE).mkdir(mode=0o700, exist_ok=True)
        ours.acquire(timeout=2)  # a kernel that was restarted may still be stopping
    except Timeout:
        raise ValueError(
            f"Another notebook or program is hosting the folder {folder}. Close that one first."
        ) from None
    except OSError as error:
        raise ValueError(f"Work cannot be kept in {folder}: {error.strerror}.") from None
    return ours
