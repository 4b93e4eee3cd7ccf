"""A question or a prediction on paper: with room to answer, or in a key with its answer."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from html import escape

from ...classroom.questions.exercise import Exercise, Value
from ...classroom.questions.prediction import Prediction
from ..text import questions as words
from .sheet import lines

WIDEST_MATRIX = 12  # a wider one is written out on lines


def question(asked: Exercise, title: str, key: bool) -> str:
    text = asked.text if asked.choices else words.wording(asked)
    if key:
        return _card(title, text, _answer(asked) + _slips(asked))
    if asked.choices:
        return _card(title, text, _choices(asked.choices))
    if isinstance(asked.answer, tuple) and len(asked.answer[0]) <= WIDEST_MATRIX:
        return _card(title, text, _matrix([[""] * len(row) for row in asked.answer]))
    return _card(title, text, '<p class="working"><span class="blank">Answer</span></p>')


def unmarked(asked: Prediction, key: bool) -> str:
    if asked.kind == "written":
        return _card("Write", asked.text, "" if key else lines(3))
    if asked.choices:
        return _card("Predict", asked.text, _choices(asked.choices))
    return _card("Predict", asked.text, "" if key else lines(2))


def _card(title: str, text: str, rest: str) -> str:
    asked = f'<p class="asked" dir="auto"><b>{title}</b> {escape(text)}</p>'
    return f'<div class="question">{asked}{rest}</div>'


def _choices(choices: Sequence[str]) -> str:
    return f'<ul class="choices">{"".join(f"<li>{escape(each)}</li>" for each in choices)}</ul>'


def _matrix(rows: Sequence[Sequence[str]]) -> str:
    cells = ("".join(f"<td>{entry}</td>" for entry in row) for row in rows)
    return f'<table class="matrix">{"".join(f"<tr>{row}</tr>" for row in cells)}</table>'


def _answer(asked: Exercise) -> str:
    if isinstance(asked.answer, tuple) and len(asked.answer[0]) <= WIDEST_MATRIX:
        return _matrix([[_written(entry, asked) for entry in row] for row in asked.answer])
    told = f"<b>{_written(asked.answer, asked)}</b>"
    if asked.places and isinstance(asked.answer, Fraction) and "/" in words.answer(asked):
        told += f" ({words.answer(replace(asked, exact=False))})"  # pupils may give a decimal
    return f'<p class="answer">Answer: {told}</p>'


def _slips(asked: Exercise) -> str:
    """With some numbers, a slip gives the right answer, and is marked right."""
    hints: dict[Value, list[str]] = {}
    for value, hint in dict.fromkeys(asked.slips):
        if value != asked.answer:
            hints.setdefault(value, []).append(hint)
    rows = [(f"If {_written(value, asked)}", " Or: ".join(each)) for value, each in hints.items()]
    rows += [("Hint", asked.hint)] if asked.hint else []
    told = "".join(f"<dt>{when}</dt><dd>{escape(hint)}</dd>" for when, hint in rows)
    return told and f'<dl class="slips">{told}</dl>'


def _written(value: Value, asked: Exercise) -> str:
    return escape(words.answer(replace(asked, answer=value)))
