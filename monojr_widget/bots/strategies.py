"""The built-in strategies of each game, by name."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from ..core.moves import Move
from . import junior
from .trading import choose as trading
from .trading.styles import Style as TradingStyle


class Strategies(NamedTuple):
    styles: Mapping[str, int]  # the first is the default
    # (board, state, style, whim). It is asked before each roll too, and may answer a plain `roll`.
    choose: Callable[[Any, Any, int, int], Move]


def _by_name(styles: type[IntEnum]) -> dict[str, int]:
    return {style.name.lower(): style.value for style in styles}


STRATEGIES = {
    "junior": Strategies(_by_name(junior.Style), junior.choose),
    "trading": Strategies(_by_name(TradingStyle), trading.choose),
}
