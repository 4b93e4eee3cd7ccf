"""lesson.html. The page adds `pupil`, an id, to its link, and `called`, the name that was typed."""

from collections.abc import Sequence
from pathlib import Path

# Cells and Hand in will want these, and they can load while the pupil types a name.
from ..api.playing import game  # noqa: F401
from ..api.teaching import dice, quiz  # noqa: F401
from ..classroom.hand_ins import making  # noqa: F401
from ..classroom.lessons.notebook import LessonError, read_lesson
from ..classroom.lessons.work import LessonWork
from ..classroom.questions import bank  # noqa: F401
from ..core.errors import one_of
from ..presenters.lesson.presenter import LessonPresenter
from ..presenters.links import Parameters
from .page import Page
from .site_lessons import site_notebooks


class Opened(Page):
    @classmethod
    def key(cls, parameters: Parameters) -> str:
        """A name can be put right, and the work stays."""
        return super().key([each for each in parameters if each[0] != "called"])

    def open(self, folder: Path) -> None:
        stated, notebooks = dict(self.parameters), site_notebooks()
        lesson = read_lesson(notebooks[one_of(stated.get("name"), "The lesson", notebooks)])
        try:
            work = LessonWork(lesson, folder, stated.get("called", ""))
            self._lesson = LessonPresenter(work, self.post)
        except LessonError as error:  # it is for whoever runs the site, and no fault of the link's
            raise RuntimeError(error) from error

    def receive(self, view: str, message: object, files: Sequence[bytes]) -> None:
        self._lesson.receive(view, message, files)
