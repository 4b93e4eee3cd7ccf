"""Which labs and games are this pupil's, in this lesson. Each is open, or else in a file."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from ...core.files import decode, read_text, spares
from ...storage.autosave import Autosave
from ...storage.formats import MAX_MEGABYTES, id_in
from ...storage.saveable import DAMAGE, Copy, Saveable
from ..autosave import read_document
from ..fresh_start import open_parts, owners_beside
from ..questions.typed_answers import read_word
from ..questions.worksheet import Worksheet

Parts = dict[str, Saveable | Path]


def work_of(quiz: Worksheet) -> Parts:
    if not quiz.autosave:
        return {}
    theirs = {id for each in quiz.earlier for id in each.rest or ()}
    opened = {name: part for name, part in open_parts(quiz).items() if part.id not in theirs}
    for part in opened.values():
        if part.autosave and part.autosave.is_behind:
            with part.changing():  # takes in what another tab has added
                pass
    return _work_in_files(quiz.autosave, quiz.snapshot(), opened)


def _work_in_files(autosave: Autosave, quiz: Copy, opened: Mapping[str, Saveable]) -> Parts:
    """Another tab may have given the quiz's main file to the next pupil."""
    parts: Parts = {}
    path, within, has_main = autosave.path, autosave.folder.base, _has_main_files(autosave, quiz)
    for name, owner in (dict.fromkeys(opened) | owners_beside(path)).items():
        file = (path.parent / name).resolve()
        is_outside = not file.is_relative_to(path.parent)
        if name in quiz.view.get("others", ()) or (within and not file.is_relative_to(within)):
            continue
        if is_outside and any(file.parent.glob("*.lesson.json")):  # it is that lesson's
            continue
        found: Saveable | Path | None = opened.get(name)
        if owner == quiz.id or (owner is None and has_main):
            found = found or (file if file.is_file() else None)
        elif not (isinstance(found, Saveable) and found.autosave and found.autosave.is_apart):
            found = _set_aside(file, quiz.rest or ())
        if found:  # a whole path would differ between pupils, and say where this one lives
            parts[f"{file.parent.name}/{file.name}" if is_outside else name] = found
    return parts


def _has_main_files(autosave: Autosave, quiz: Copy) -> bool:
    """Two copies of one pupil's answers share her labs and games, unless one was set aside."""
    try:
        _, main = read_document(decode(autosave.folder.read(autosave.path)), Worksheet)
        is_namesake = read_word(main.saved["name"]) == read_word(quiz.saved["name"])
    except (OSError, *DAMAGE):  # nobody else has taken them
        return quiz.rest is None
    return main.id == quiz.id or (is_namesake and quiz.rest is None)


def _set_aside(file: Path, wanted: Collection[str]) -> Path | None:
    for spare in spares(file) if wanted and file.parent.is_dir() else []:
        with suppress(OSError, AttributeError, *DAMAGE):
            if id_in(json.loads(text := read_text(spare, MAX_MEGABYTES)), text) in wanted:
                return spare
    return None
