"""How the bots differ. Shares are percentages, so that they suit any board's prices."""

from enum import IntEnum, auto
from typing import NamedTuple

from ...editions.options import Choice, Number, Option, Switch
from ..strategies import PlainBot, Setting


class BotKind(IntEnum):
    TRADER = 0
    BUILDER = 1
    CAUTIOUS = 2
    RANDOM = 3
    EASY = 4
    HARD = 5


class InJail(IntEnum):
    AUTO = 0  # it pays until a rival has built, and then stays
    PAY = auto()
    STAY = auto()


class BotSettings(NamedTuple):
    reserve: int  # cash kept back, as a share of the worst rent on the board
    keenness: int  # the most that it bids for an ordinary deed, as a share of the price
    rivalry: int  # how much a rival's gain counts against a trade
    jail: int
    borrows: int  # whether it mortgages spare deeds to buy and to build
    swaps: int  # whether it offers swaps
    buys_deeds: int  # whether it offers cash for deeds
    bargains: int  # whether it weighs every trade, and offers the least that would do


USUAL_RESERVE, USUAL_KEENNESS, USUAL_RIVALRY = 25, 110, 50
# In the order of `BotSettings`, with the trader's as the defaults.
SETTINGS: dict[str, Option] = {
    "reserve": Number(
        USUAL_RESERVE, high=400, label="Cash kept back, as a share of the worst rent"
    ),
    "keenness": Number(USUAL_KEENNESS, high=300, label="Top bid, as a share of the price"),
    "rivalry": Number(USUAL_RIVALRY, high=200, label="How much it minds a rival's gain"),
    "jail": Choice(
        "auto", {"auto": "pays early on", "pay": "pays", "stay": "stays"}, label="In jail"
    ),
    "borrows": Switch(True, label="Borrows to buy and build"),
    "swaps": Switch(True, label="Offers swaps"),
    "buys_deeds": Switch(True, label="Offers cash for deeds"),
}
_TRADER: dict[str, Setting] = {name: option.default for name, option in SETTINGS.items()}
USUAL: dict[str, dict[str, Setting]] = {
    "trader": _TRADER,
    "builder": _TRADER | {"reserve": 0, "keenness": 100, "swaps": False},
    "cautious": _TRADER
    | {"reserve": 100, "keenness": 80, "rivalry": 80, "borrows": False, "buys_deeds": False},
    "easy": _TRADER
    | {"reserve": 100, "keenness": 70, "rivalry": 20, "jail": "pay", "borrows": False},
    "hard": _TRADER | {"reserve": 10, "rivalry": 90},
}


def settings_of(bot: PlainBot) -> BotSettings:
    each = bot.settings
    return BotSettings(
        each[0], each[1], each[2], each[3], each[4], each[5], each[6], bot.kind == BotKind.HARD
    )
