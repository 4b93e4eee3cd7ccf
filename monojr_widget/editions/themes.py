"""The words and pieces that an edition is shown with."""

from typing import NamedTuple


class Theme(NamedTuple):
    place: str
    opponent: str = "Robot"  # the default bot's name
    bank: str = "the bank"
    banker: str = "bank"  # the piece that stands for it
    house: str = "house"  # a word, and a piece
    hotel: str = "hotel"
    card: str = "jail card"
    railroads: str = "railroads"
    utilities: str = "utilities"


FAIR = Theme("the fair")
THEMES = {
    "town": Theme("town"),
    "park": Theme(
        place="the park",
        opponent="Referee Cat",
        bank="the Ringmaster",
        banker="ringmaster",
        house="shop",
        hotel="ride",
        card="bail card",
        railroads="park lines",
        utilities="shows",
    ),
}
