"""A guest is someone at another device, who does not own the computer that Python runs on.

A presenter serves one if it has a list of what is `allowed`. All else is refused, so a new action
or topic is closed to guests until it is listed here.
"""

import re
from typing import TypeAlias

from ..classroom.questions.worksheet import LONGEST_TEXT

Allowed: TypeAlias = frozenset[str] | None  # actions and topics; None for the owner

# Files, links and the backup hold the seed, and a new game can be given the same dice.
GAME = frozenset({
    *("play", "deal", "bot", "again", "earlier", "piece", "clock", "resumeClock", "time", "end"),
    *("seek", "goto", "jump", "sample", "ours"),
    *("annotate", "promote", "delete", "undo", "redo", "whatIf", "correct", "fix"),
    *("odds", "faces", "money", "payments", "simulate", "winBar", "review", "coach"),
    *("moves", "instead", "compare", "deeds", "trade", "weigh", "sale"),
})  # fmt: skip
# A class's sheets are other pupils' work, and the seed may have picked a mystery's weights.
MYSTERY = frozenset({
    *("predict", "roll", "tap", "undo", "real", "test", "mark"),
    *("question", "predictRuns", "run", "revealRuns", "afresh", "bringBack", "keepThis"),
})  # fmt: skip
LAB = MYSTERY | {"reveal"}
# A name chooses the numbers, a fresh start would hide the tries, and a hand-in holds the seeds.
QUIZ = frozenset({"check", "draft", "write", "predict", "test"})
RESULT = frozenset({"choose"})
LESSON = frozenset({"go", "use", "board"})

MOST_DEPTH = 8
MOST_VALUES = 5_000
MOST_CHARACTERS = LONGEST_TEXT + 10_000  # room for any answer, and what goes with it
MOST_NUMBER = 2**53  # a browser has no larger whole number

NOT_HERE = "That cannot be done on this device."
UNREADABLE = "That could not be read, so nothing was changed."
TOO_LONG = "That is too long, so nothing was changed."
NOT_SAVED = "This work could not be saved. Tell whoever is in charge."

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # which no file can hold


def admit(message: object, allowed: Allowed) -> None:
    """Refuses what a guest may not send, before any handler sees it."""
    if allowed is None:
        return
    check_json(message)
    if _request(message) not in allowed:
        raise ValueError(NOT_HERE)


def check_json(message: object) -> None:
    """It is small, and holds only what can be saved and read again."""
    level, values, characters = [message], 1, 0
    for _ in range(MOST_DEPTH):
        below: list[object] = []
        for value in level:
            if isinstance(value, dict | list):
                values += len(value)
            elif isinstance(value, str):
                characters += len(value)
            if values > MOST_VALUES or characters > MOST_CHARACTERS:
                raise ValueError(TOO_LONG)
            below += _parts(value)
        level = below
    if level:
        raise ValueError(UNREADABLE)


def shown_warning(warning: str | None, allowed: Allowed) -> str | None:
    """Autosave's own words name the owner's folders."""
    return NOT_SAVED if warning and allowed is not None else warning


def _request(message: object) -> str:
    match message:
        case {"action": "ask", "value": {"topic": str(name)}} | {"action": str(name)}:
            return name
        case {"value": _}:  # a result has one action, which needs no name
            return "choose"
    raise ValueError(UNREADABLE)


def _parts(value: object) -> list[object]:
    match value:
        case dict():
            return [*value, *value.values()]
        case list():
            return value
        case str() if not _HALF_A_CHARACTER.search(value):
            return []
        case int() | float() if abs(value) <= MOST_NUMBER:
            return []
        case None:
            return []
    raise ValueError(UNREADABLE)
