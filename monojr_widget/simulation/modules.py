"""Each game's WebAssembly module, and whether it was built from the rules that are running."""

import re
from contextlib import suppress
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple

from ..bots.strategies import STRATEGIES
from ..core.plain import parts_of
from ..editions.edition import Edition
from ..rules.rulebook import RULEBOOKS

_COMMENT_OR_STRING = re.compile(r"""#.*|("{3}|'{3}|"|')(?s:\\.|.)*?\1""")
_FOLDERS = "core", "editions/*", "rules/**", "bots/**", "simulation", "analysis", "analysis/odds"
_PATHS = (path for each in _FOLDERS for path in Path(__file__).parents[1].glob(f"{each}/*.py"))
# Read on import: a file that is edited later is not the code that is running.
SOURCES = {path: path.read_text(encoding="utf-8") for path in _PATHS}


class Module(NamedTuple):
    name: str
    game: str
    wide_words: int  # to a set of deeds, which has a bit for each square
    asks: bool = False  # whether it can stop for a learner's function, which slows it a little

    @property
    def path(self) -> Path:
        return Path(__file__).with_name(f"{self.name}.wasm")

    def digest(self, names: str) -> str:
        return digest((RULEBOOKS[self.game], STRATEGIES[self.game]), names)


MODULES: list[Module] = []  # games.py fills it


def module_for(edition: Edition, asks: bool = False) -> Module:
    fitting = (each for each in MODULES if 64 * each.wide_words >= edition.board.size)
    return next(each for each in fitting if (each.game, each.asks) == (edition.game, asks))


def code_of(module: Module) -> bytes:
    code = module.path.read_bytes()
    with suppress(ImportError, KeyError, ValueError):  # something has moved, or it has no stamp
        names, built_from = map(bytes.decode, code.rsplit(b"\0", 2)[1:])
        if module.digest(names) == built_from:
            return code
    raise ValueError(
        "their source has been edited since they were compiled; "
        "in a checkout, `python -m translator` compiles them again"
    )


def digest(given: tuple[object, ...], names: str) -> str:
    """The same in any Python. Each line of `names` is a Python module, and what was read in it."""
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
