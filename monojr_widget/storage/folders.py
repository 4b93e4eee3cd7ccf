"""Where autosave keeps one person's files. A host gives each pupil a folder."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from ..core.files import contents, locked, write_text

if TYPE_CHECKING:
    from .autosave import Autosave


class Folder:
    """With no `base`, paths start from the working folder, and may lead anywhere."""

    def __init__(self, base: Path | None = None) -> None:
        self.base = base and base.resolve()
        self.open: WeakValueDictionary[Path, Autosave] = WeakValueDictionary()  # a file's latest
        self.lock = RLock()  # of its labs and quizzes, since a change to one may reach the others

    def place(self, path: Path) -> Path:
        """Makes the folders that the file needs."""
        place = ((self.base or Path()) / path).resolve()
        if self.base and not place.is_relative_to(self.base):
            raise ValueError(
                f"Here each person's work is kept apart, so autosave cannot use {path}. "
                'Give it a plain name, such as "my-work/answers.json".'
            )
        try:
            place.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            why = f"the folder {path.parent} cannot be made ({error.strerror})"
            raise type(error)(f"Cannot save {path}: {why}.") from None
        return place

    def schedule(self, save: Callable[[], None]) -> None:
        """Saves at once. A host that answers for the saving may leave it until an action ends."""
        save()

    def locked(self, path: Path) -> AbstractContextManager[object]:
        return locked(path)

    def read(self, path: Path) -> bytes:
        return contents(path)

    def write(self, path: Path, text: str) -> None:
        write_text(path, text)


ON_OPENING: list[Callable[[Folder], None]] = []  # called after anything opens its file

_WORKING = Folder()
_CURRENT = ContextVar("folder", default=_WORKING)


def current_folder() -> Folder:
    return _CURRENT.get()


@contextmanager
def saving_in(folder: Folder) -> Iterator[None]:
    """Whatever is made meanwhile, on this thread or task, is autosaved there from then on."""
    token = _CURRENT.set(folder)
    try:
        yield
    finally:
        _CURRENT.reset(token)
