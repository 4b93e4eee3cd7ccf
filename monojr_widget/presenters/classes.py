"""The classes that a folder keeps, of which one is on show."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..classroom.class_work.kept import KeptClass
from ..classroom.class_work.work import ClassWork, FindPaper
from ..core.files import contents, write_text
from ..core.words import several
from ..protocol.class_view import ClassesUpdate, OtherClass
from ..protocol.messages import Reply
from ..protocol.validation import dispatch
from ..storage.saveable import is_id, new_id
from ..view.class_work.notes import title_of
from .class_work import ClassPresenter, FindKey
from .replies import replying
from .views import Views


class Classes:
    """It shows itself as the view "classes", and the class in hand as "class"."""

    def __init__(self, folder: Path, views: Views, find: FindPaper, find_key: FindKey) -> None:
        self._folder, self._views, self._find, self._find_key = folder, views, find, find_key
        last = contents(folder / "current").decode(errors="replace")
        self._show(last if is_id(last) else new_id(), hidden=False)

    def update(self) -> ClassesUpdate:
        return {
            "empty": self._kept.is_empty,
            "others": sorted(map(_described, self._others()), key=lambda each: -each["time"]),
        }

    def receive(
        self, message: object, send: Callable[[Reply], None], buffers: Sequence[Any] = ()
    ) -> None:
        with replying(message, send):
            dispatch(message, ACTIONS, self)

    def start(self) -> None:
        self._show(new_id(), self._view.hidden)

    def reopen(self, id: str) -> None:
        if id not in (each.folder.name for each in self._others()):
            raise ValueError("That class is no longer on this device.")
        self._show(id, self._view.hidden)

    def delete(self) -> None:
        shutil.rmtree(self._kept.folder)
        self.start()

    def delete_all(self) -> None:
        for other in self._others():
            shutil.rmtree(other.folder)
        self.delete()

    def _others(self) -> list[KeptClass]:
        folders = {each for each in self._folder.iterdir() if each.is_dir()} - {self._kept.folder}
        return [each for each in map(KeptClass, folders) if not each.is_empty]

    def _show(self, id: str, hidden: bool) -> None:
        """Names that are hidden stay so, since the projector is still on."""
        self._kept, work = KeptClass(self._folder / id), ClassWork(find=self._find)
        self._kept.load(work)
        self._view = ClassPresenter(work, self._find_key, hidden or self._kept.index.hidden)
        write_text(self._folder / "current", id)
        work.watchers.append(self._changed)
        self._changed()

    def _changed(self) -> None:
        self._kept.save(self._view.work, self._view.hidden)
        self._views.show("class", self._view)
        self._views.show("classes", self)


def _described(kept: KeptClass) -> OtherClass:
    index = kept.index
    summary = f"{title_of(index.lesson)}, {several(index.pupils, 'pupil')}"
    return {"id": kept.folder.name, "summary": summary, "time": index.begun}


ACTIONS: dict[str, Callable[..., None]] = {
    "start": Classes.start,
    "reopen": Classes.reopen,
    "delete": Classes.delete,
    "deleteAll": Classes.delete_all,
}
