"""Each game's style, by the game's name."""

from .junior import style as junior
from .style import Style
from .trading import style as trading

STYLES: dict[str, Style] = {"junior": junior.STYLE, "trading": trading.STYLE}
