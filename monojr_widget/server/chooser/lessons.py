"""The lessons to choose from: the built-in ones, and the teacher's own notebooks."""

from collections.abc import Iterable
from pathlib import Path

from ...classroom.lessons.catalogue import BUILT_IN, built_in
from ...classroom.lessons.notebook import Lesson, LessonError, read_lesson
from ...protocol.chooser import OfferedLesson
from ..lessons.runner import FOR_A_NOTEBOOK


def id_of(lesson: Lesson) -> str:
    """What `find_lesson` takes."""
    return lesson.name if _is_built_in(lesson) else str(lesson.path)


def as_page(lesson: Lesson) -> Lesson:
    if not lesson.page:
        raise LessonError(lesson.path, FOR_A_NOTEBOOK)
    return lesson


def offered(own: Iterable[Path]) -> tuple[list[OfferedLesson], list[str]]:
    """Those that run as pages, and why each of the other files cannot be used."""
    lessons, unreadable = [each for each in built_in().values() if each.page], []
    for path in dict.fromkeys(own):
        try:
            lessons.append(as_page(read_lesson(path)))
        except LessonError as error:
            unreadable.append(str(error))
    by_id = {id_of(each): each for each in lessons}
    return [_described(each) for each in by_id.values()], unreadable


def _described(lesson: Lesson) -> OfferedLesson:
    file = None if _is_built_in(lesson) else lesson.path.name
    return {"id": id_of(lesson), "title": lesson.title, "ages": lesson.ages, "file": file}


def _is_built_in(lesson: Lesson) -> bool:
    return lesson.path.parent == BUILT_IN.resolve()
