"""A digest of what a module was translated from. It is the same in every version of Python."""

import re
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import FunctionType
from typing import Any

from ..core.plain import parts_of

_COMMENT_OR_STRING = re.compile(r"""#.*|("{3}|'{3}|"|')(?s:\\.|.)*?\1""")
_FOLDERS = "core", "editions/*", "rules/*", "bots/**", "simulation", "analysis", "analysis/odds"
_PATHS = (path for each in _FOLDERS for path in Path(__file__).parents[1].glob(f"{each}/*.py"))
# Read on import: a file that is edited later is not the code that is running.
SOURCES = {path: path.read_text(encoding="utf-8") for path in _PATHS}


def digest(given: tuple[object, ...], names: str) -> str:
    """Each line of `names` has a Python module, and then what the translator looked up in it."""
    facts = [_describe(given)]
    for module, *inside in map(str.split, names.splitlines()):
        for name in inside:
            facts.append(_describe(value := look_up(module, name)))
            if isinstance(value, FunctionType) and value.__module__ == module:
                definition = rf"^(( *)def {value.__name__}\(.*\n(?:\2[ )].*\n)*)"
                facts.append(re.findall(definition, _code_in(value.__globals__["__file__"]), re.M))
    return sha256(repr(facts).encode()).hexdigest()


def look_up(module: str, name: str) -> Any:
    value: Any = import_module(module)
    for part in name.split("."):
        value = getattr(value, part, None)
    return value


def _describe(value: Any) -> object:
    """All that the translator can learn from it, without looking up another name."""
    match value:
        case int() | Enum():
            return type(value), value
        case tuple():
            return type(value), getattr(value, "_fields", ()), *map(_describe, value)
        case FunctionType(__defaults__=defaults, __kwdefaults__=keywords):
            given = _describe((defaults, *(keywords or {}).values()))
            return value.__globals__["__name__"], value.__code__.co_qualname, given
        case type() if is_dataclass(value) or hasattr(value, "_fields"):
            return value.__mro__, parts_of(value)
    return type(value), getattr(value, "__module__", None), getattr(value, "__name__", None)


@cache
def _code_in(file: str) -> str:
    """Without comments, docstrings or blank lines. Of any other string, one quote is left."""
    lines = _COMMENT_OR_STRING.sub(r"\1", SOURCES[Path(file)]).splitlines()
    return "".join(f"{line.rstrip()}\n" for line in lines if line.strip() not in ("", '"""'))
