"""Reading a stated position, and checking it against an edition."""

from collections.abc import Iterable, Mapping, Set, Sized

from ..core.errors import MAX_AMOUNT, only_keys, quote, whole
from ..core.start import Start
from .edition import Edition
from .loader import SCHEMAS

# Every position has these, so code that copies one may pass them along empty.
_TRADING_KEYS = ("buildings", "mortgaged", "jailed", "bail_cards")


def read_start(edition: Edition, seats: int, given: object) -> Start:
    table = only_keys(_without_trading(given), "start", ["cash", "squares", "owners"])
    cash = table.get("cash", [edition.board.start_cash] * seats)
    last = edition.board.size - 1
    start = Start(
        cash=_for_each_seat(cash, "cash", seats, MAX_AMOUNT),
        squares=_for_each_seat(table.get("squares", [0] * seats), "squares", seats, last),
        owners=_owners(table.get("owners", {}), seats, last),
    )
    SCHEMAS[edition.game].check_start(edition, start)
    return start


def _without_trading(given: object) -> object:
    if not isinstance(given, Mapping):
        return {} if given is None else given
    for key in _TRADING_KEYS:
        value = given.get(key, ())
        if not isinstance(value, Sized) or len(value):
            raise ValueError(f"start: this edition has no {key}. Use cash, squares and owners.")
    return {key: value for key, value in given.items() if key not in _TRADING_KEYS}


def _for_each_seat(values: object, key: str, seats: int, high: int) -> tuple[int, ...]:
    if (
        isinstance(values, str | bytes | Mapping | Set)
        or not (isinstance(values, Iterable) and isinstance(values, Sized))
        or len(values) != seats
    ):
        raise ValueError(
            f"start: {key} must list a number for each of the {seats} players, not {quote(values)}."
        )
    return tuple(whole(n, f"start: {key}[{seat}]", 0, high) for seat, n in enumerate(values))


def _owners(table: object, seats: int, last: int) -> dict[int, int]:
    if not isinstance(table, Mapping):
        raise ValueError(f"start: owners must be {{square: seat}}, not {quote(table)}.")
    owners = {}
    for square, seat in table.items():
        number = whole(square, "start: a square in owners", 0, last)
        owners[number] = whole(seat, f"start: the owner of square {number}", 0, seats - 1)
    return dict(sorted(owners.items()))
