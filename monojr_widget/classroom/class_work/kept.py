"""A class in a folder: a file for each hand-in, and one for what the teacher has chosen."""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

from ...core.files import contents, spare_name, write_text
from ...storage.folders import Folder
from ...storage.saveable import DAMAGE
from ..hand_ins.gathering import Gathered, Problem, Received, gather
from ..hand_ins.hand_in import LessonId
from ..hand_ins.text import file_name, to_text
from .work import NO_LESSON, ClassWork

INDEX = "class.json"


@dataclass
class Index:
    version: int = 1
    begun: int = field(default_factory=lambda: round(1000 * time.time()))
    lesson: LessonId = NO_LESSON  # the one on show
    is_chosen: bool = False
    pupils: int = 0
    hidden: bool = False
    left_out: list[str] = field(default_factory=list)
    unread: list[Problem] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)  # each file's name when it was added

    def __post_init__(self) -> None:
        """It has been in a file."""
        self.lesson, self.unread = LessonId(*self.lesson), [Problem(*each) for each in self.unread]
        self.left_out, self.sources = list(self.left_out), {**self.sources}


class KeptClass:
    """If its index is damaged, the hand-ins still open, with the names hidden."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.index = Index(hidden=folder.exists())
        with suppress(*DAMAGE):
            self.index = Index(**json.loads(contents(folder / INDEX)))

    @property
    def is_empty(self) -> bool:
        return not (self.index.unread or any(self.folder.glob("*.txt")))

    def load(self, work: ClassWork) -> None:
        index = self.index
        work.chosen = index.lesson if index.is_chosen else None
        work.left_out, work.problems = set(index.left_out), list(index.unread)
        files = sorted(self.folder.glob("*.txt"))
        hand_ins, problems = gather(*files)
        named = [
            each._replace(source=index.sources.get(each.source, each.source)) for each in hand_ins
        ]
        work.add(Gathered(named, problems))

    def save(self, work: ClassWork, hidden: bool) -> None:
        index = self.index
        self.folder.mkdir(exist_ok=True)
        for entry in work.entries:
            name = f"{sha256(entry.text.encode()).hexdigest()[:16]}.txt"
            if name not in index.sources:
                write_text(self.folder / name, entry.text)
                index.sources[name] = entry.source
        index.lesson, index.is_chosen = work.lesson, work.chosen is not None
        index.pupils, index.hidden = work.lessons.get(work.lesson, 0), hidden
        index.left_out, index.unread = sorted(work.left_out), list(work.problems)
        write_text(self.folder / INDEX, json.dumps(asdict(index)))


def keep_in(folder: Path, added: Iterable[Received]) -> str:
    """Writes each hand-in that the folder lacks. Gives a sentence that says where they are."""
    kept = [each.hand_in for each in gather(folder).hand_ins]
    for _, hand_in in added:
        if hand_in not in kept:
            path = Folder().place(folder / file_name(hand_in))
            write_text(spare_name(path) if path.exists() else path, to_text(hand_in))
            kept.append(hand_in)
    return f"They are kept in the folder {folder.name}."
