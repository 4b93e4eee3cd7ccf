"""A lesson is all that one notebook autosaves. Its quiz sets it all aside, and brings it back.

A list beside the quiz's file names the lesson's other files. One that is not open when the pupil
changes is listed with the id of the last pupil's quiz, and is changed over as it is opened.
"""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..core.files import contents, write_text
from ..storage.folders import ON_OPENING, Folder, current_folder
from ..storage.saveable import DAMAGE, Copy, Saveable, is_id
from .live_document import LiveDocument
from .questions.typed_answers import read_word
from .questions.worksheet import Worksheet

Owners = dict[str, str | None]  # by file; None is whoever has the quiz


def start_afresh(work: LiveDocument) -> None:
    with work.changing():
        left = work.start_afresh()
        if isinstance(work, Worksheet):
            _change_pupil(work, left)
        work.undo = left.id


def bring_back(work: LiveDocument, wanted: str) -> None:
    with work.changing():
        left = work.bring_back(wanted)
        if not (left and isinstance(work, Worksheet)):
            return
        is_alone = work.copies[wanted].rest is None
        # Two copies of one pupil's answers share her labs and games.
        if not (is_alone and read_word(work.name) == read_word(work.owner(left.saved))):
            _change_pupil(work, left)
            work.came_alone = is_alone and bool(_owners(work))


def pupil(work: Saveable) -> str:
    """The name on its lesson's quiz, if there is one."""
    folder = work.autosave.folder if work.autosave else current_folder()
    return next((quiz.name for quiz in _quizzes(folder)), "")


def _quizzes(folder: Folder) -> list[Worksheet]:
    return [each.work for each in list(folder.open.values()) if isinstance(each.work, Worksheet)]


def _change_pupil(quiz: Worksheet, left: Copy) -> None:
    before = dict.fromkeys(open_parts(quiz)) | _owners(quiz)
    # A second quiz in this one's folder may be on the same page, for the next pupil to see.
    elsewhere = {name for name in quiz.others if Path(name).is_absolute()}
    owners = {name: None if name in elsewhere else it or left.id for name, it in before.items()}
    quiz.copies[left.id] = replace(left, rest=left.rest or ())
    _change_over(quiz, {name: None if it == quiz.id else it for name, it in owners.items()})


def _take_in_what_opened(folder: Folder) -> None:
    for quiz in _quizzes(folder):
        parts, owners = open_parts(quiz), _owners(quiz)
        new = [name for name, part in parts.items() if not isinstance(part, Worksheet)]
        if any(map(owners.get, parts)):
            with quiz.changing():
                quiz.reopen()
                _change_over(quiz, dict.fromkeys(new) | owners)
        else:
            _list(quiz, dict.fromkeys(new) | owners)
        _note_others(quiz)


def _note_others(quiz: Worksheet) -> None:
    """Where lessons share a process, as in marimo, the list has the other lessons' files too."""
    homes = {name: _quiz_of(part) for name, part in open_parts(quiz).items()}
    others = (quiz.others - homes.keys()) | {name for name, it in homes.items() if it is not quiz}
    if others != quiz.others:
        with quiz.changing():
            quiz.others = others


def _quiz_of(part: Saveable) -> Saveable:
    """The quiz whose folder is nearest above its file; and of those, the last one before it."""
    assert part.autosave
    path, opened = part.autosave.path, dict(part.autosave.folder.open)
    order = list(opened)

    def claim(quiz: Path) -> tuple[int, bool, int]:
        gap = order.index(path) - order.index(quiz)
        return len(quiz.parts) if path.is_relative_to(quiz.parent) else 0, gap >= 0, -abs(gap)

    quizzes = (each for each in order if isinstance(opened[each].work, Worksheet))
    return opened[max(quizzes, key=claim)].work


ON_OPENING.append(_take_in_what_opened)


def _change_over(quiz: Worksheet, owners: Owners) -> None:
    """Each open part that has another pupil's work sets it aside, and takes up this one's."""
    try:
        for name, part in open_parts(quiz).items():
            if not (owner := owners.get(name)):
                continue
            ours = quiz.copies.get(quiz.id)
            rest = ours.rest or () if ours else ()
            aside, back = _swap(part, rest)
            owners[name] = None
            if aside:
                theirs = quiz.copies.get(owner) or Worksheet().snapshot()
                quiz.copies[owner] = replace(theirs, id=owner, rest=(*(theirs.rest or ()), aside))
            if ours and back:
                quiz.copies[ours.id] = replace(ours, rest=tuple(it for it in rest if it != back))
    finally:
        _list(quiz, owners)


def _swap(part: Saveable, wanted: Collection[str]) -> tuple[str | None, str | None]:
    """The ids of what it set aside and of what it brought back, if any."""
    with part.changing():
        left = part.start_afresh()
        if back := next((name for name in wanted if name in part.copies), None):
            part.bring_back(back)
    return left.id if part.is_worth_keeping(left) else None, back


def open_parts(quiz: Worksheet) -> dict[str, Saveable]:
    """Those that are open, by a name that outlasts a move of the folder."""
    if not quiz.autosave:
        return {}
    folder = quiz.autosave.path.parent
    return {
        (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix(): each.work
        for path, each in list(quiz.autosave.folder.open.items())
        if path != quiz.autosave.path
    }


def _list_beside(path: Path) -> Path:
    return path.with_suffix(".lesson.json")


def _owners(quiz: Worksheet) -> Owners:
    return owners_beside(quiz.autosave.path) if quiz.autosave else {}


def owners_beside(path: Path) -> Owners:
    with suppress(OSError, AttributeError, *DAMAGE):
        listed = json.loads(contents(_list_beside(path)))
        return {name: it if is_id(it) else None for name, it in listed.items()}
    return {}


def _list(quiz: Worksheet, owners: Owners) -> None:
    if quiz.autosave and owners != _owners(quiz):
        with suppress(OSError):  # the quiz's own save meets it too, and reports it
            write_text(_list_beside(quiz.autosave.path), json.dumps(owners) + "\n")
