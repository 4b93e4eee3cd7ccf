"""The ids of what a quiz's file of format 1 knows only by its English."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from .variants import digest


def question_key(title: str, number: int, text: str) -> tuple[int | str, str]:
    """A teacher's own question is not listed, and so keeps its number and its text."""
    wanted = digest(text)
    for name, variants in _listed(title, "questions").items():
        if wanted in variants:
            return name, variants[wanted]
    return number, text


def id_of(title: str, kind: Literal["predictions", "buttons"], text: str) -> str:
    """Whatever is not listed has its text for an id."""
    return str(_listed(title, kind).get(text, text))


@cache
def _listed(title: str, kind: str) -> dict[str, Any]:
    return dict(_quizzes().get(title, {}).get(kind, {}))


@cache
def _quizzes() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "format_1.toml").read_text(encoding="utf-8"))
