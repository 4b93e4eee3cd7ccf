"""Questions and marks, in kind words."""

from fractions import Fraction
from html import escape

from ...classroom.questions.exercise import Exercise, Value
from ...classroom.questions.marking import Mark
from ...core.words import several
from ..figures.chances import is_short

# Each has a word as well as a colour, and every colour shows on a light or a dark page.
_STATUS = {
    "right": ("Right!", "Well done.", "#3fae6a"),
    "nearly": ("Nearly.", "", "#f58b2e"),
    "wrong": ("Not yet.", "Have another go.", "#8e5bc8"),
    "unreadable": ("I could not check that.", "", "#8e5bc8"),
    "blank": ("Your turn.", "Type your answer in the cell above, and run it again.", "#4a90d9"),
}


def wording(question: Exercise) -> str:
    if question.choices:
        *others, last = question.choices
        return f"{question.text} Write {', '.join(others)} or {last}."
    if question.places:
        return f"{question.text} You may round to {several(question.places, 'decimal place')}."
    if question.wants_fraction:
        many = isinstance(question.answer, tuple)
        return f"{question.text} {'Use fractions' if many else 'Give it as a fraction'}."
    return question.text


def verdict(mark: Mark) -> tuple[str, str]:
    word, otherwise, _ = _STATUS[mark.status]
    return word, mark.hint or otherwise


def answer(question: Exercise) -> str:
    return _written(question.answer, question)


def card(text: str, mark: Mark | None = None) -> str:
    word, otherwise, colour = _STATUS[mark.status if mark else "blank"]
    said = f"<br><strong>{word}</strong> {escape(mark.hint or otherwise)}" if mark else ""
    style = f"border-left:6px solid {colour};padding:4px 12px;max-width:46em;line-height:1.7"
    # The classes stop Jupyter from reading dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{escape(text)}{said}</div>'


def _written(value: Value, question: Exercise) -> str:
    if isinstance(value, tuple):
        return "; ".join(" ".join(_written(entry, question) for entry in row) for row in value)
    if isinstance(value, Fraction) and not (question.exact and is_short(value)):
        return f"{float(value):.{(question.places or 8) + 2}f}"
    return str(value)
