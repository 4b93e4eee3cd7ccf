"""The house rules in words, for docstrings and the manual."""

from collections.abc import Callable
from inspect import cleandoc
from textwrap import fill
from typing import Any, TypeVar

from ..editions.loader import SCHEMAS
from ..editions.options import Number, Option

Function = TypeVar("Function", bound=Callable[..., Any])


def sections() -> dict[str, dict[str, tuple[Option, str]]]:
    """Under the games that have it, each option by name, with its default in words."""
    found: dict[str, dict[str, tuple[Option, str]]] = {}
    for name, option in {n: o for s in SCHEMAS.values() for n, o in s.options.items()}.items():
        usual = {s.title: s.options[name].default for s in SCHEMAS.values() if name in s.options}
        games = "every edition" if len(usual) == len(SCHEMAS) else " and ".join(usual)
        default = _as_typed(option.default)
        if len(set(usual.values())) > 1:
            default = " and ".join(f"{_as_typed(value)} in {game}" for game, value in usual.items())
        found.setdefault(games, {})[name] = option, default
    return found


def lists_options(function: Function) -> Function:
    """In its docstring, {options} becomes an explanation of each, and {option names} a list."""
    explained, named = [], []
    for games, options in sections().items():
        explained.append(f"\nThe options of {games}:")
        explained += [_entry(name, *option) for name, option in options.items()]
        named.append(fill(f"The options of {games} are {', '.join(options)}.", 92))
    text = cleandoc(function.__doc__ or "").replace("{options}", "\n".join(explained))
    function.__doc__ = text.replace("{option names}", "\n".join(named))
    return function


def _entry(name: str, option: Option, default: str) -> str:
    limits = f" From {option.low:,} to {option.high:,}." if isinstance(option, Number) else ""
    text = f"    {name}: {option.help}{limits} The default is {default}."
    return fill(text, 92, subsequent_indent=" " * 8, break_on_hyphens=False)


def _as_typed(value: object) -> str:
    return f"{value:,}" if type(value) is int else repr(value).replace("'", '"')
