"""`edition`: a board, its cards and its house rules."""

from collections.abc import Mapping
from os import PathLike
from typing import Any, TypeAlias

from ..core.errors import EditionError
from ..editions import edition as checked
from ..editions.loader import edition_from, load_edition, with_options
from ..view.results.edition import edition_lists
from ..view.results.table import Row, Table
from .misplaced import not_an_edition
from .option_lists import lists_options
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
        return isinstance(other, Edition) and self._edition.in_full() == other._edition.in_full()

    def __hash__(self) -> int:
        return hash(self._edition.squares)

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self.options.items())
        return f"<Edition {self._caption()}; {options}>"

    def _caption(self) -> str:
        cards = sum(card.copies for card in self._edition.cards)
        return f"{self.name}: {len(self._edition.squares)} squares, {cards} cards"

    def _table(self) -> Table:
        columns = "square", "name", "kind", "colour", "amount"
        folds = edition_lists(self._edition)
        squares = enumerate(self._edition.squares)
        rows = [(n, each.name, each.kind, each.colour, each.amount) for n, each in squares]
        return Table(self._caption(), columns, rows, special=self._special, folds=folds)

    def _special(self, row: Row, column: str) -> str | None:
        square = self._edition.squares[row[0]]
        if column == "kind" and square.kind == "jump":
            return f"jump to {square.target}"
        return "" if column == "amount" and not square.amount else None


EditionLike: TypeAlias = str | PathLike[str] | Mapping[str, Any] | Edition


@lists_options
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

    The defaults below are those of "junior" and "classic". Another edition may have its own,
    which `mj.edition(name).options` shows.
    {options}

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
