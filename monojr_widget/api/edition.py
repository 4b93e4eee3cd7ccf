"""`edition`: a board, its cards and its house rules."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, TypeAlias, cast

from ..core.errors import EditionError
from ..editions import edition as checked
from ..editions.loader import edition_from, load_edition, with_options
from ..view.results.edition import edition_lists
from .misplaced import not_an_edition
from .results.tabular import Tabular


class Edition(Tabular):
    """A board with its cards and its house rules. Make one with `mj.edition`.

    Show it in a notebook to see each square's number, the options and the cards. Its table
    has a row for each square.

    Attributes:
        name: The edition's name, as people read it.
        options: The value of every option. `mj.edition` explains them.

    Example:
        >>> edition = mj.edition("junior-1990")
        >>> edition.name, edition.options["pot"]
        ('Junior 1990', True)
    """

    def __init__(self, edition: checked.Edition) -> None:
        self._edition = edition

    @property
    def name(self) -> str:
        """The edition's name, as people read it."""
        return self._edition.name

    @property
    def options(self) -> Mapping[str, Any]:
        """The value of every option, as {name: value}. To change one, use `mj.edition`."""
        return self._edition.options

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Edition) and self._edition.document == other._edition.document

    def __hash__(self) -> int:
        return hash(self._edition.squares)

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self.options.items())
        return f"<Edition {self._caption()}; {options}>"

    def _caption(self) -> str:
        cards = sum(card.copies for card in self._edition.cards)
        return f"{self.name}: {len(self._edition.squares)} squares, {cards} cards"

    def _folds(self) -> dict[str, list[str]]:
        return edition_lists(self._edition)

    def _text(self, row: Sequence[object], number: int, column: str) -> str:
        if column == "kind" and row[number] == "jump":
            return f"jump to {self._edition.squares[cast(int, row[0])].target}"
        free = column == "amount" and not row[number]
        return "" if free else super()._text(row, number, column)

    def _columns(self) -> tuple[str, ...]:
        return "square", "name", "kind", "colour", "amount"

    def _rows(self) -> list[tuple[object, ...]]:
        squares = enumerate(self._edition.squares)
        return [
            (n, square.name, square.kind, square.colour, square.amount) for n, square in squares
        ]


EditionLike: TypeAlias = str | PathLike[str] | Mapping[str, Any] | Edition


def edition(source: EditionLike = "junior", **options: object) -> Edition:
    """Choose a board, and change any of its house rules.

    The built-in editions are:
        "junior": Monopoly Junior as printed in 2006.
        "junior-2013": Monopoly Junior as sold since 2013, with 24 squares and a jail.
        "junior-1990": Monopoly Junior as printed in 1990, with the pot.
        "eight-squares": A Junior board that is small enough to work out by hand.
        "classic": The trading game, with auctions and houses, on the standard US board.
        "classic-uk": The same, with London's names, in pounds.
        "park": The trading game in an amusement park.

    Every edition has these options. The defaults are those of "junior" and "classic".
    Another edition may have its own, which `mj.edition(name).options` shows.
        start_cash: Each player's cash at the start, from 1 to a billion. The default is 31
            in Junior, and 1,500 in the trading game. A list has an amount for each number of
            players from two, as in "junior-2013", which has [20, 18, 16].
        salary: The pay at GO, from 0 to a billion. The default is 2 in Junior, and 200 in
            the trading game.
        dice: How many dice are rolled, from 1 to 6. The default is 1 in Junior, and 2 in
            the trading game.
        sides: How many sides a die has, from 1 to 100. The default is 6.
        weights: Loads the dice, with a number for each face. With [1, 1, 1, 1, 1, 3], a six
            is three times as likely as any other face. The default, None, is fair.
        rounds: Ends the game after this many rounds, from 1 to 1,000,000, and the richest
            player wins. The default, None, sets no limit.
        cards: False makes the card squares do nothing. The default is True.
        deck: With "cycle" (the default), a drawn card goes under the deck. With "replace",
            each card is drawn from the full deck.
        pot: With True, fees, taxes, fines and what cards make you pay the bank gather in a
            pot, and landing on Free Time or Free Parking wins it. The default is False.
        fine: The cost of leaving jail, from 0 to a billion. The default is 1 in Junior, and
            50 in the trading game.

    Only Junior has these:
        booths: How many booths each of three or four players has, from 0 to 120. The
            default is 10.
        booths_for_two: The same for two players. The default is 12.
        collect: With "auto" (the default), salary and rent are always paid. With "claim", a
            player must collect them, and may forget to.
        ending: With "first-out" (the default), the game ends when one player is out. With
            "last-standing", it goes on until one is left.
        out_when: With "zero" (the default), a player with no cash is out. With
            "cannot-pay", they stay in until a bill cannot be met.
        too_dear: With "pass" (the default), nothing happens to a player who lands on a
            vacant square without its price. With "out", they are out.
        ties: With "shared" (the default), those with equal cash share the win. With
            "property", the one whose squares are worth more wins.
        starts: With "highest" (the default), an opening roll decides who goes first. With
            "youngest", seat 0 does.

    Only the trading game has these:
        houses: The bank's stock of houses, from 0 to 1,000. The default is 32.
        hotels: The bank's stock of hotels, from 0 to 1,000. The default is 12.
        doubles_to_jail: How many doubles in a row send a player to jail, up to 100, or 0
            for never. The default is 3.
        decliner_bids: Whether the player who declined a deed may bid for it. The default is
            True.
        go_bonus: Extra pay for landing exactly on GO, up to a billion. The default is 0.
        auctions: With False, a deed that is declined stays with the bank, as do a bankrupt's,
            and scarce buildings go to whoever asks first. The default is True.
        rent_in_jail: Whether a prisoner collects rent. The default is True.
        laps_before_buying: How often a player must reach GO before they may buy or bid for
            a deed, up to 100. The default is 0.
        trades: Whether players may make offers. The default is True.
        doubles_again: With False, a double earns no extra roll and never sends a player to
            jail, but still frees a prisoner. The default is True.

    Args:
        source: A built-in edition's name, the path of a TOML file, a dictionary of what such
            a file holds, or an edition that you have already made. The default is "junior".
        **options: Any of the options above, as in `salary=3`.

    Returns:
        An `Edition`, to give to `mj.Game`, `mj.simulate`, `mj.compare` or `mj.chain`. Show
        it in a notebook to see its squares and cards.

    Raises:
        EditionError: There is a mistake in the name, the file or an option.

    Example:
        >>> rules = mj.edition("junior", start_cash=10, pot=True)
        >>> mj.Game(rules, 3).position.cash
        (10, 10, 10)
        >>> kinds = ["go", "jail", "blank", "go-to-jail"]
        >>> tiny = mj.edition({"game": "junior", "squares": [dict(kind=k, name=k) for k in kinds]})
    """
    return Edition(with_options(resolve(source, "edition"), options))


def resolve(source: EditionLike, call: str) -> checked.Edition:
    """`call` is the public function that was given it, for an error to name."""
    if isinstance(source, Edition):
        return source._edition
    if isinstance(source, str | PathLike):
        return load_edition(source)
    if isinstance(source, Mapping):
        return edition_from(source)
    raise EditionError(not_an_edition(source, call))
