"""From a name, a TOML file, a dictionary or a record's copy to a checked edition."""

import copyreg
import os
import re
import tomllib
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from numbers import Integral
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any

from ..core.errors import (
    MAX_AMOUNT,
    EditionError,
    label,
    one_of,
    only_keys,
    quote,
    suggest,
    whole,
)
from ..core.files import expand_home, read_text
from .edition import Edition, Schema
from .entries import required
from .options import read_options
from .printed import printed_squares
from .squares import Square, read_square

FORMAT = 1
MAX_MEGABYTES = 1
DEEPEST = 4  # the edition, its squares, one square, and its rents
LONGEST = 200  # more than any list or table may hold
# games.py fills these.
SCHEMAS: dict[str, Schema] = {}  # by game
BUILT_IN: dict[str, Path] = {}  # by edition

_SHARED_KEYS = ("format", "game", "name", "currency", "banknotes", "colours")


def load_edition(source: str | PathLike[str]) -> Edition:
    """A built-in edition by its name, or any other by its file's path."""
    if isinstance(source, str) and source in BUILT_IN:
        return _built_in(source)
    if isinstance(source, str) and "\n" in source:
        raise EditionError("Save this text in a file such as ours.toml, and give that file's path.")
    path = expand_home(source)
    try:
        document = _parse(read_text(path, MAX_MEGABYTES))
    except FileNotFoundError:
        fix = _finding_fix(source, path)
        raise EditionError(f"There is no edition or file {str(source)!r}. {fix}") from None
    except OSError as error:
        raise EditionError(f"{path}: cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise EditionError(f"{path}: {error}") from None
    return read_edition({"name": path.stem[:40], **document}, str(path))


def edition_from(table: Mapping[str, object]) -> Edition:
    """From what a file would hold, written in Python."""
    return read_edition({"name": "Home-made", **_as_in_a_file(table, DEEPEST)}, "The edition")


def _as_in_a_file(value: Any, depth: int) -> Any:
    """Tuples, numbers as keys and NumPy's integers are natural in Python."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    if depth and isinstance(value, Mapping) and len(value) <= LONGEST:
        return {str(key): _as_in_a_file(each, depth - 1) for key, each in value.items()}
    if depth and isinstance(value, list | tuple) and len(value) <= LONGEST:
        return [_as_in_a_file(each, depth - 1) for each in value]
    return value


def with_options(edition: Edition, options: Mapping[str, object]) -> Edition:
    known = SCHEMAS[edition.game].options
    for name in options:
        if name not in known:
            raise EditionError(
                f"{edition.name}: there is no option {quote(name)}. {suggest(name, known)}"
            )
    return read_edition({**edition.document, **options}, edition.name) if options else edition


def read_edition(document: Mapping[str, Any], origin: str) -> Edition:
    try:
        return check_edition(dict(document))
    except ValueError as error:
        raise EditionError(f"{origin}: {error}") from None


@cache
def _built_in(name: str) -> Edition:
    return read_edition(tomllib.loads(BUILT_IN[name].read_text(encoding="utf-8")), name)


def _finding_fix(source: str | PathLike[str], path: Path) -> str:
    """A notebook's paths start from its own folder, and the lessons are beside the editions."""
    for near in (f"{source}.toml", f"../{source}"):
        if os.path.isfile(near):  # noqa: PTH113 (a Path would raise an error for a long name)
            return f"Did you mean {near!r}?"
    start = "" if path.is_absolute() else f", which starts from {Path.cwd()}"
    return f"{suggest(source, BUILT_IN)} Or give a TOML file's path{start}."


def _parse(text: str) -> dict[str, Any]:
    if text.lstrip().startswith("{"):
        raise ValueError("this is JSON, and an edition is TOML. A saved game opens with load().")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError("its brackets are nested too deeply for an edition.") from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"this is not valid TOML: {error}. {_syntax_fix(text, error)}") from None


def _syntax_fix(text: str, error: Exception) -> str:
    found = re.search(r"at line (\d+)", str(error))
    if not found:
        return "Check that each bracket and quote is closed."
    line = text.split("\n")[int(found[1]) - 1].strip(" \t")
    if re.search("[\u201c\u201d\u2018\u2019]", line):
        fix = 'Replace its curly quotes with straight ones (").'
    elif re.search(r"[^\S \t]|[\u200b\ufeff]", line):
        fix = "It has a special space, as pasted from a web page. Type its spaces again."
    elif "overwrite" in str(error):
        fix = "That key is already set above; keep one of the two."
    elif re.search(r"= *(True|False)\b", line):
        fix = "Write true and false in small letters."
    else:
        fix = "Put text in quotes, and check the commas and brackets here and on the line before."
    return f"The line reads {quote(line)}. {fix}"


def check_edition(document: dict[str, Any]) -> Edition:
    if whole(document.get("format", 1), "format", 1, MAX_AMOUNT) > FORMAT:
        raise ValueError(f"format {document['format']} is newer than this release. Upgrade it.")
    game = one_of(required(document, "game", '"junior"'), "game", SCHEMAS)
    schema = SCHEMAS[game]
    only_keys(document, "the file", [*_SHARED_KEYS, *schema.options, *schema.keys])
    options = read_options(schema.options, document)
    colours = _colours(document.get("colours", {}))
    squares, cards, board, theme = schema.read(document, options, colours)
    stated = {key: options.get(key, value) for key, value in document.items()}
    return Edition(
        name=label(required(document, "name", '"Our fair"'), "name"),
        game=game,
        currency=label(document.get("currency", "$"), "currency", longest=3),
        banknotes=MappingProxyType(_banknotes(document.get("banknotes", {"1": 0}))),
        colours=MappingProxyType(colours),
        options=MappingProxyType(options),
        squares=squares,
        printed=printed_squares(squares),
        cards=cards,
        players=schema.players,
        theme=theme,
        board=board,
        document=_with_numbers(deepcopy(stated), squares),
    )


def _with_numbers(document: dict[str, Any], squares: tuple[Square, ...]) -> dict[str, Any]:
    """A record holds the document, and gives every square by its number."""
    for key in SCHEMAS[document["game"]].keys:
        entries = document.get(key)
        for entry in entries if isinstance(entries, list) else ():
            if entry.get("effect") in ("advance", "advance-free") or entry.get("kind") == "jump":
                entry["target"] = read_square(squares, entry["target"], "target")
    return document


def _colours(table: object) -> dict[str, str]:
    if not isinstance(table, dict):
        raise ValueError('colours must be lines such as colours.red = "#e5484d".')
    for name, paint in table.items():
        label(name, "a colour's name")
        if not isinstance(paint, str) or not re.fullmatch("#[0-9a-fA-F]{6}", paint):
            raise ValueError(f'colours.{name} must look like "#e5484d", not {quote(paint)}.')
    return dict(table)


def _banknotes(table: object) -> dict[int, int]:
    if (
        not isinstance(table, dict)
        or not 1 <= len(table) <= 8
        or not all(re.fullmatch("[1-9][0-9]{0,8}", value) for value in table)
    ):
        raise ValueError("banknotes must give 1 to 8 values and counts, as in { 1 = 5, 2 = 4 }.")
    notes = {int(value): whole(n, f"banknotes.{value}", 0, 1_000) for value, n in table.items()}
    return dict(sorted(notes.items()))


# An edition is copied and pickled as the document that it was read from.
copyreg.pickle(Edition, lambda edition: (read_edition, (edition.document, "a copied edition")))
