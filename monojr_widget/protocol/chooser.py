"""What `monojr-class` adds to the teacher's screen: the choice of a class and a lesson."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from .host import HostFrame


class OfferedLesson(TypedDict):
    id: str
    title: str
    ages: str  # or empty
    file: str | None  # the name of her own notebook


class ClassAndLesson(TypedDict):
    name: str  # the class's
    lesson: str  # an `OfferedLesson`'s id


class ChooserFrame(TypedDict):
    classes: Sequence[str]
    lessons: Sequence[OfferedLesson]
    unreadable: Sequence[str]  # why each of her other notebooks is not offered
    notebooks_in: str  # a folder's path
    classes_in: str
    chosen: ClassAndLesson  # what is running, or else what to suggest; either part may be empty
    problem: str | None  # why the last lesson could not carry on


class TeacherUpdate(TypedDict):
    frame: NotRequired[HostFrame]  # once a lesson is running
    chooser: NotRequired[ChooserFrame]  # unless a notebook hosts it
