"""Reading a live class's folder, with the names and the choices that its teacher left in it."""

from pathlib import Path
from typing import NamedTuple

from ...classroom.class_work.work import ClassWork
from ...classroom.hand_ins.gathering import Gathered, gather
from ...classroom.hand_ins.hand_in import HandIn
from ...classroom.hand_ins.problems import OTHER_FILES
from ...core.files import spares
from ..lessons.folder import LESSONS, LessonFolder, renamed
from ..room.register import read_register
from .pace import PACE_FILE, read_pace


class Owned(NamedTuple):
    """A file that the class has written."""

    begun: float  # when its lesson last began
    file: Path
    person: str
    name: str | None  # unless she was removed


def dropped_in(root: Path) -> Gathered:
    """The hand-ins that the teacher has put there."""
    return _read(root, [root])[0]


def read_classes(folder: Path, roots: list[Path], work: ClassWork) -> None:
    """Adds the lesson that is chosen, or else the latest, less those who were removed.

    The `roots` are the folders of the classes whose work is in the `folder`.
    """
    dropped, live = _read(folder, roots)
    work.add(dropped)
    for root in roots:
        work.left_out.update(read_pace(root / PACE_FILE, "", 1).left_out)
    if live and not work.chosen:  # hand-ins that lie beside a class's folder choose for themselves
        is_theirs = all(_is_in(roots, folder / each.source) for each in dropped.hand_ins)
        work.chosen = live[-1][1].lesson if is_theirs else work.lesson
    for owned, hand_in in live:
        if owned.name and hand_in.lesson == work.chosen:
            work.put(owned.person, renamed(hand_in, owned.name))


def _read(folder: Path, roots: list[Path]) -> tuple[Gathered, list[tuple[Owned, HandIn]]]:
    """The classes' own hand-ins are given apart, with the latest lesson's last."""
    owned = sorted((each for root in roots for each in _owned(root)), key=lambda it: it.begun)
    hand_ins, problems = gather(folder)
    by_file = {folder / source: hand_in for source, hand_in in hand_ins}
    live = [(each, by_file.pop(each.file)) for each in owned if each.file in by_file]
    dropped = [each for each in hand_ins if folder / each.source in by_file]
    # The teacher may keep her notebook, its pictures and her marks in a class's folder too.
    hers = (it for it in problems if it.message in OTHER_FILES and not it.source.endswith(".txt"))
    passed_over = {each for each in hers if _is_in(roots, folder / each.source)}
    return Gathered(dropped, [each for each in problems if each not in passed_over]), live


def _is_in(roots: list[Path], file: Path) -> bool:
    return any(map(file.is_relative_to, roots))


def _owned(root: Path) -> list[Owned]:
    names = {each.id: each.name for each in read_register(root).present}
    owned = []
    for home in (root / LESSONS).glob("*/"):
        lesson = LessonFolder(root, home.name)
        begun = record.begun if (record := lesson.record()) else 0
        for person in (each.name for each in home.glob("*/")):
            file = lesson.file(person)
            for each in [*spares(file), file] if file.parent.is_dir() else []:
                owned.append(Owned(begun, each, person, names.get(person)))
    return owned
