"""The built-in strategies of each game, by name."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..core.moves import Move
from . import junior


class Strategies(NamedTuple):
    styles: Mapping[str, int]  # the first is the default
    choose: Callable[[Any, Any, int, int], Move]  # (board, state, style, whim)


STRATEGIES = {
    "junior": Strategies(
        {style.name.lower(): style.value for style in junior.Style}, junior.choose
    ),
}
