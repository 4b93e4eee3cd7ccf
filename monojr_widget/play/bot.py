"""`Bot`: a built-in with its settings, or a learner's function."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from ..bots.strategies import STRATEGIES, Setting
from ..core.errors import label, one_of, quote, suggest
from .position import Position

Strategy: TypeAlias = Callable[[Position, list[str]], str | None]

NORMAL = "normal"  # another name for each game's default bot


@dataclass(frozen=True, init=False, repr=False)
class Bot:
    """A player whose moves the computer makes. Put it in a game's list of players.

    Both games have three levels: "easy", "normal" (the default) and "hard".

    In Junior, luck decides most games at any level. "easy" leaves rivals' booths alone.
    "normal" is also called "hint", since it follows the hint in the game's manual: it never
    passes up a booth, and replaces the richest rival's. "hard" works out what each choice
    adds to its lead. There is also "random", which picks evenly among the listed moves.

    In the trading game, "normal" is also called "trader". It keeps a little cash back, and offers
    both cash and swaps, at a price that helps both sides alike. "easy" keeps too much back, bids
    low, and hardly minds what a trade does for a rival. "hard" looks for the best trade in every
    turn, unless there is a round limit, and offers the least that "normal" would take.
    "builder" keeps almost nothing back, and offers cash. "cautious" keeps enough for the worst
    rent, bids low, and offers swaps. "random" is as in Junior, so it never makes an offer.

    All but "random" have these settings. The values are for easy, normal, hard, builder and
    cautious, in that order.
        reserve: The cash that it keeps back, as a percentage of the worst rent that it could
            meet, from 0 to 400: 100, 25, 10, 0 and 100.
        keenness: The most that it bids for an ordinary deed, as a percentage of the price,
            from 0 to 300: 70, 110, 110, 100 and 80. It stops sooner if it judges the deed to
            be worth less, but above 110 it stretches that worth in proportion.
        rivalry: How much a rival's gain counts against a trade, as a percentage from 0 to
            200: 20, 50, 90, 50 and 80.
        jail: "pay" leaves at once, and "stay" tries for a double. With "auto", it leaves at
            once until a rival has built. Easy has "pay", and the rest "auto".
        borrows: Whether it mortgages spare deeds to buy, bid and build. All do but easy and
            cautious.
        swaps: Whether it offers swaps. All do but builder.
        buys_deeds: Whether it offers cash for deeds. All do but cautious.

    Your own strategy is a function. It is given an `mj.Position` and the list of legal
    moves. It returns a move, or None to leave that decision to a built-in bot. It is asked
    at each of its decisions and before each of its computer rolls, but cannot choose its
    dice. In the trading game it may also return a bid or an offer that is not listed. It is
    asked again after each deal until it rolls, so it must remember which offers were refused.

    Args:
        name: What to call it, in up to 40 characters. The default is "Robot".
        strategy: The name of a built-in strategy, or your own function. Leave it out to get
            the default for the game.
        otherwise: The built-in strategy that decides wherever your function returns None.
            Leave it out to get the default for the game.
        **settings: Any of the settings above, as in `reserve=60`. With a function, they are
            for the `otherwise` bot.

    Attributes:
        name: Its name.
        strategy: The strategy as it was given, or None for the default.
        otherwise: The built-in behind a function as it was given, or None for the default.
        settings: The settings that were given, as {name: value}.

    Example:
        >>> saver = mj.Bot("Saver", "trader", reserve=60, jail="stay")
        >>> def only_orange(position, moves):
        ...     if position.waiting_for == "buy":
        ...         return None if position.board[position.deed].colour == "orange" else "decline"
        >>> game = mj.Game("classic", [saver, mj.Bot("Mine", only_orange)], seed=1)
        >>> game.advance()
        >>> game.position.winners
        (0,)
    """

    name: str = "Robot"
    strategy: str | Strategy | None = None
    otherwise: str | None = None
    _settings: tuple[tuple[str, Setting], ...] = ()

    def __init__(
        self,
        name: str = "Robot",
        strategy: str | Strategy | None = None,
        *,
        otherwise: str | None = None,
        **settings: Any,
    ) -> None:
        if callable(name):
            raise ValueError('A bot\'s name comes first, as in Bot("Mine", strategy=function).')
        label(name, "A bot's name")
        _check_strategies(strategy, otherwise)
        fields = {"name": name, "strategy": strategy, "otherwise": otherwise}
        copied = dict(settings.pop("_settings", ()))  # by `dataclasses.replace`
        vars(self).update(fields, _settings=_read_settings(copied | settings))

    @property
    def settings(self) -> dict[str, Setting]:
        """The settings that were given, as {name: value}."""
        return dict(self._settings)

    def __repr__(self) -> str:
        behind = [("otherwise", self.otherwise)] if self.otherwise else []
        given = [("name", self.name), ("strategy", self.strategy), *behind, *self._settings]
        return f"Bot({', '.join(f'{key}={value!r}' for key, value in given)})"


def read_kind(game: str, name: str | None, what: str) -> str:
    """The default has one name in a seat, and so in a record, however it was asked for."""
    bots = STRATEGIES[game]
    kind = one_of(name or NORMAL, what, [NORMAL, *bots.kinds])
    return bots.default if kind == NORMAL else kind


def as_level(kind: str) -> str:
    """The name that means the same in both games, if it has one."""
    return NORMAL if any(kind == bots.default for bots in STRATEGIES.values()) else kind


def _check_strategies(strategy: object, otherwise: object) -> None:
    kinds = (name for game in STRATEGIES.values() for name in game.kinds)
    known = dict.fromkeys([NORMAL, *kinds])
    if isinstance(strategy, str):
        one_of(strategy, "strategy", known)
    elif strategy is not None and not callable(strategy):
        raise ValueError(
            "strategy must be a built-in's name or a function of (position, moves), "
            f"not {quote(strategy)}."
        )
    if otherwise is not None:
        one_of(otherwise, "otherwise", known)
        if not callable(strategy):
            raise ValueError(
                'otherwise goes with your own function, as in Bot("Me", mine, otherwise="builder").'
            )


def _read_settings(given: dict[str, Any]) -> tuple[tuple[str, Any], ...]:
    known = {name: kind for game in STRATEGIES.values() for name, kind in game.settings.items()}
    for name in given:
        if name not in known:
            raise ValueError(f"A bot has no setting {quote(name)}. {suggest(name, known)}")
    return tuple((name, known[name].check(name, given[name])) for name in known if name in given)
