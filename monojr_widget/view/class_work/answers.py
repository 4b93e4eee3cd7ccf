"""The grid, each question's answers and slips, and the table of marks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from ...classroom.class_work.marks import Marked, State
from ...classroom.class_work.roster import Question, Roster
from ...classroom.questions.typed_answers import read_word
from ...protocol.class_view import (
    AnswersGiven,
    ClassGrid,
    ClassQuestions,
    CommonSlip,
    GivenAnswer,
    GridRow,
    QuestionSummary,
)
from ..figures.spreadsheet import to_csv, undated
from .names import Names
from .notes import pupil_notes

MOST_SLIPS = 4
LONGEST_SHOWN = 600  # characters of an answer among the class's; her own page has it all
_NUMBER = re.compile(r"(\d+(?:[.,]\d+)*)")

Named = tuple[str, Marked]


def label(question: Question) -> int | str:
    return question.number if question.written is None else f"W{question.number}"


def title(question: Question) -> str:
    kind = "Question" if question.written is None else "Written question"
    return f"{kind} {question.number}"


def in_words(answer: Marked) -> str:
    if answer.state == "rightAfterTries":
        return f"right after {len(answer.tries)} tries"
    return {"notYet": "not yet", "unmarked": "not marked"}.get(answer.state, answer.state)


def mark_rows(roster: Roster) -> Iterator[tuple[str, int | str, str, str, int]]:
    for pupil in roster.pupils:
        for question, each in zip(roster.questions, roster.row(pupil.entries[0]), strict=True):
            yield pupil.name, label(question), each.last.typed, each.last.status, len(each.tries)


def mark_book(roster: Roster, names: Names) -> tuple[list[str], list[tuple[str | int, ...]]]:
    """Its columns, and a row for each pupil. What was not marked is not counted against her."""
    columns = ["pupil", "right", "out of", *map(title, roster.questions)]
    columns += [f"{title(question)}: typed" for question in roster.questions]
    rows: list[tuple[str | int, ...]] = []
    for pupil in names.in_order(roster.pupils):
        row, marks = roster.row(pupil.entries[0]), roster.marks(pupil.entries[0]).questions
        right = sum(each.last.state == "right" for each in marks)
        out_of = sum(each.state != "unmarked" for each in marks)
        typed = (names.mask(each.last.typed, wording(each)) for each in row)
        rows.append((names(pupil), right, out_of, *map(in_words, row), *typed))
    return columns, rows


def marks_csv(
    columns: Sequence[str], rows: Iterable[Sequence[object]], separator: str = ","
) -> str:
    return to_csv(columns, map(undated, rows), separator)


def grid(roster: Roster, names: Names) -> ClassGrid:
    rows: list[GridRow] = []
    for pupil in names.in_order(roster.pupils):
        answers = roster.row(pupil.entries[0])
        rows.append(
            {
                "pupil": pupil.key,
                "name": names(pupil),
                "stuck": any(each.is_stuck for each in answers),
                "flagged": any(pupil_notes(roster, pupil, pupil.entries[0], names)),
                "cells": [{"state": each.state, "tries": len(each.tries)} for each in answers],
            }
        )
    return {
        "tab": "grid",
        "columns": [{"label": str(label(each)), "title": title(each)} for each in roster.questions],
        "rows": rows,
    }


def questions(roster: Roster, names: Names) -> ClassQuestions:
    rows = {names(pupil): roster.row(pupil.entries[0]) for pupil in names.in_order(roster.pupils)}
    return {
        "tab": "questions",
        "questions": [
            _summary(question, [(name, row[place]) for name, row in rows.items()], names)
            for place, question in enumerate(roster.questions)
        ],
    }


def wording(question: Marked) -> str:
    return " ".join([question.text, *question.choices])


def given(
    answers: Iterable[tuple[str, str, State | None]], choices: Sequence[str] = ()
) -> list[GivenAnswer]:
    """From each pupil's name, text and state. They go in the choices' order, or commonest first."""
    alike: dict[tuple[str, State | None], list[tuple[str, str]]] = defaultdict(list)
    for name, typed, state in answers:
        alike[read_word(typed) or typed, state].append((name, typed))
    places = {read_word(choice): place for place, choice in enumerate(choices)}
    order = sorted(alike, key=lambda key: (places.get(key[0], len(places)), -len(alike[key])))
    return [
        {
            "typed": _shortened(alike[key][0][1]),
            "state": key[1],
            "pupils": [name for name, _ in alike[key]],
        }
        for key in order
    ]


def _summary(question: Question, answers: Sequence[Named], names: Names) -> QuestionSummary:
    counts = Counter(each.state for _, each in answers)
    by_text: dict[str, list[Named]] = defaultdict(list)
    for name, each in answers:
        if each.text:
            by_text[each.text].append((name, each))
    versions = [_version(same, names) for same in sorted(by_text.values(), key=len, reverse=True)]
    return {
        "title": title(question),
        "counts": [(state, counts[state]) for state in get_args(State) if counts[state]],
        "slips": _slips(answers),
        "versions": [each for each in versions if each["answers"]] or versions[:1],
    }


def _version(answers: Sequence[Named], names: Names) -> AnswersGiven:
    _, first = answers[0]
    typed = (
        (name, names.mask(each.last.typed, wording(each)), each.last.state)
        for name, each in answers
        if each.tries
    )
    return {"text": first.text, "answers": given(typed, first.choices)}


def _slips(answers: Sequence[Named]) -> list[CommonSlip]:
    """Hints that differ only in their numbers name the same slip."""
    hints: dict[tuple[str, ...], list[list[str]]] = defaultdict(list)
    makers: dict[tuple[str, ...], dict[str, Marked]] = defaultdict(dict)
    for name, each in answers:
        for parts in (_NUMBER.split(one.hint) for one in each.tries if one.is_slip):
            hints[words := tuple(parts[::2])].append(parts)
            makers[words][name] = each
    return [
        {
            "text": "".join(_shared(part) for part in zip(*hints[words], strict=True)),
            "pupils": list(makers[words]),
            "corrected": sum(each.last.state == "right" for each in makers[words].values()),
        }
        for words in sorted(makers, key=lambda words: -len(makers[words]))[:MOST_SLIPS]
    ]


def _shared(parts: Sequence[str]) -> str:
    return parts[0] if len(set(parts)) == 1 else "N"


def _shortened(typed: str) -> str:
    return typed if len(typed) <= LONGEST_SHOWN else f"{typed[:LONGEST_SHOWN]}…"
