"""Each game's style, by the game's name."""

from .junior import style as junior
from .style import Style

STYLES: dict[str, Style] = {"junior": junior.STYLE}
