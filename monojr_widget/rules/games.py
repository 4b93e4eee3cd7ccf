"""Each game's rulebook, by the game's name."""

from .junior import book as junior
from .rulebook import Rulebook
from .trading import book as trading

RULEBOOKS: dict[str, Rulebook] = {"junior": junior.BOOK, "trading": trading.BOOK}
