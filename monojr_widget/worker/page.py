"""What a link asks for, autosaved in a folder that the browser keeps.

Each kind of page is the `Opened` class of its own module here, so that it imports only what it
needs. js/src/site/pages has its other half, and scripts/lite/pages.py lists it.
"""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from ..core.errors import RecordError
from ..core.files import spare_name
from ..presenters.links import Parameters, read_parameters
from ..presenters.views import Post, Views
from ..storage.folders import Folder, saving_in

Work = TypeVar("Work")

RESUMED = "As you left it."
UNREADABLE = "What was here last time could not be opened, so this is a fresh start."


class Page:
    def __init__(self, parameters: Parameters, folder: Path, post: Post) -> None:
        """A `ValueError` from `open` refuses the link."""
        self.parameters, self.post, self.views = parameters, post, Views(post, downloads=True)
        self.folder = Folder(folder)
        with saving_in(self.folder):
            self.open(folder)

    @classmethod
    def key(cls, parameters: Parameters) -> str:
        """Names the link's folder. Young mode is only a way to show its work."""
        stated = [each for each in parameters if each[0] != "young"]
        return sha256(json.dumps(stated).encode()).hexdigest()[:16]

    def open(self, folder: Path) -> None:
        raise NotImplementedError

    def receive(self, view: str, message: object, files: Sequence[bytes]) -> None:
        with saving_in(self.folder):
            self.views.receive(view, message, files)

    def resume(self, path: Path, open_work: Callable[[], Work]) -> Work:
        """Nobody can reach the file to mend it, so a bad one must not block its link."""
        try:
            return open_work()
        except RecordError:
            path.rename(spare_name(path))
            self.post({"notice": UNREADABLE})
            return open_work()


def page_class(kind: str) -> type[Page]:
    opened: type[Page] = import_module(f"{__package__}.{kind}").Opened
    return opened


def folder_name(kind: str, link: str) -> str:
    """Each link has work of its own."""
    return f"{kind}-{page_class(kind).key(read_parameters(link))}"


def open_page(kind: str, link: str, folder: Path, post: Post) -> Page | None:
    try:
        return page_class(kind)(read_parameters(link), folder, post)
    except ValueError as error:
        post({"refusal": str(error)})
        return None
