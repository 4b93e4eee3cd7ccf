"""The file that a user has asked for something to be written to."""

import json
from pathlib import Path

from ...classroom.lab import Lab
from ...classroom.questions.worksheet import Worksheet
from ...core.files import read_path
from ...play.records.writing import FORMAT
from ...storage.formats import MAX_MEGABYTES

_BY_SUFFIX = {".ipynb": "a notebook", ".toml": "an edition", ".xlsx": "a workbook"}
_BY_FORMAT = {FORMAT: "a saved game", Worksheet.FORMAT: "a quiz", Lab.FORMAT: "a dice lab"}


def read_target(path: object, example: str, *, replaces_game: bool = False) -> Path:
    """A slip in the name must not cost someone their work."""
    target = read_path(path, example)
    held = _work_in(target) if target.is_file() else None
    if held and not (replaces_game and held == _BY_FORMAT[FORMAT]):
        raise FileExistsError(f"{target} is {held}, so it is left as it is. Give another name.")
    return target


def _work_in(file: Path) -> str | None:
    with file.open("rb") as opened:
        contents = opened.read(MAX_MEGABYTES * 1_000_000)
    try:
        keys = dict(json.loads(contents))
    except (ValueError, TypeError, RecursionError):
        keys = {}
    suffix = ".ipynb" if "nbformat" in keys else file.suffix.lower()
    return _BY_FORMAT.get(str(keys.get("format"))) or _BY_SUFFIX.get(suffix)
