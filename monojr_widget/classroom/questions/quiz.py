"""Setting a quiz for one student."""

from collections.abc import Callable, Sequence
from numbers import Integral
from typing import TypeVar

from ...core.errors import label, whole
from ...core.luck import MAX_SEED
from .variants import Pick

Made = TypeVar("Made")

LONGEST_NAME = 200


def read_student(student: object) -> str:
    """A name or a number. Nothing at all means the version that the teacher's notes answer."""
    if student is None or (isinstance(student, str) and not student.strip()):
        return ""
    text = str(student) if isinstance(student, Integral) else student
    return label(text, "student", LONGEST_NAME).strip()


def set_quiz(
    name: str, setters: Sequence[Callable[[Pick], Made]], student: str, seed: object
) -> list[Made]:
    """Each question has its own stream, so that adding one at the end changes no other."""
    number = whole(seed, "seed", 0, MAX_SEED)
    return [each(Pick(student, number, f"{name} {n}")) for n, each in enumerate(setters, 1)]
