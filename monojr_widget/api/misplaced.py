"""Errors for an argument that is given in the wrong place."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import ParamSpec, TypeVar

from ..core.errors import quote
from ..editions.loader import SCHEMAS
from .playing.replay import Replay

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TAKE_PLAYERS = ("Game", "simulate", "compare")


def not_an_edition(given: object, call: str) -> str:
    if isinstance(given, Replay):
        return (
            f"{call}() takes an edition, not a Game. Give the edition that the game was made from, "
            f'as in {call}("classic"). For the chances from where the game stands, use '
            "game.odds() or game.win_chances()."
        )
    plain = given is None or isinstance(given, int | float | list | tuple)
    words = quote(given) if plain else f"an object of type {type(given).__name__}"
    players = f' Players come after it, as in {call}("junior", 3).' if call in _TAKE_PLAYERS else ""
    return (
        f'{call}() takes an edition first: a name such as "classic", a TOML file\'s path, a '
        f"dictionary or the result of edition(); not {words}.{players}"
    )


def options_go_in_the_edition(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Python would call an option an unexpected argument, and not say where it belongs."""
    call = function.__qualname__.split(".")[0]
    elsewhere = {name for schema in SCHEMAS.values() for name in schema.options}
    elsewhere -= set(signature(function).parameters)

    @wraps(function)
    def checking(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if stray := next((name for name in kwargs if name in elsewhere), None):
            raise TypeError(
                f"{stray} is an option of the edition, so give it there, as in "
                f"mj.{call}(mj.edition(..., {stray}={quote(kwargs[stray])}))."
            )
        return function(*args, **kwargs)

    return checking
