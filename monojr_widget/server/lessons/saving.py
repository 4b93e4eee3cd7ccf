"""A pupil's folder in a live class. Nothing else writes in it, and it may hold only so much."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from ...classroom.lessons.work import RecordingFolder


class NoRoom(ValueError):
    def __init__(self) -> None:
        super().__init__("There is no room for more work in this lesson, so that was not kept.")


class HostedFolder(RecordingFolder):
    """It saves only at `flush`, so an action can be taken back, and a failure is seen there."""

    def __init__(self, base: Path, most_bytes: int) -> None:
        super().__init__(base)
        self.changes = 0  # to the work, or only to her place
        self.has_news = True  # that her hand-in lacks
        self._due: dict[Callable[[], None], None] = {}  # in order
        self._most_bytes = most_bytes
        self._files = {file: file.read_bytes() for file in base.rglob("*.json")}

    def schedule(self, save: Callable[[], None]) -> None:
        self._due[save] = None
        self.changes += 1

    def flush(self) -> None:
        """What fails stays due."""
        for save in list(self._due):
            save()
            del self._due[save]

    def locked(self, path: Path) -> AbstractContextManager[object]:
        return nullcontext()

    def read(self, path: Path) -> bytes:
        return self._files.get(path) or super().read(path)

    def write(self, path: Path, text: str) -> None:
        data = text.encode()
        growth = len(data) - len(self._files.get(path, b""))
        if growth > 0 and sum(map(len, self._files.values())) + growth > self._most_bytes:
            raise NoRoom
        super().write(path, text)
        self._files[path], self.has_news = data, True
