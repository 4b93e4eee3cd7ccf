"""The words and pieces that an edition is shown with."""

from typing import Literal, NamedTuple, TypeAlias

Shape: TypeAlias = Literal["oblong", "square", "small-square"]


class Theme(NamedTuple):
    place: str
    shape: Shape = "square"
    opponent: str = "Robot"  # the default bot's name
    bank: str = "the bank"
    bank_label: str = "Bank"
    banker: str = "bank"  # the piece that stands for it
    marker: str = "mark"  # the pieces that show who owns a square
    cover: tuple[str, ...] = ()  # the pictures on its box, if not those of its dearest squares
    card: str = "jail card"
    # In Junior
    booth: str = "booth"
    ride: str = "ride"
    rides: str = "rides"
    # In the trading game
    house: str = "house"  # a word, and a piece
    hotel: str = "hotel"
    railroads: str = "railroads"
    utilities: str = "utilities"


JUNIOR_THEMES = {
    "fair": Theme("the fair", shape="oblong", marker="booth"),
    "town": Theme(
        place="town",
        shape="small-square",
        marker="sign",
        cover=("zoo",),
        booth="sold sign",
        ride="property",
        rides="properties",
    ),
}
THEMES = {
    "town": Theme("town", cover=("townhouse",)),
    "london": Theme("London", cover=("london-bus",), railroads="stations"),
    "park": Theme(
        place="the park",
        opponent="Referee Cat",
        bank="the Ringmaster",
        bank_label="Ringmaster",
        banker="ringmaster",
        house="shop",
        hotel="ride",
        card="bail card",
        railroads="park lines",
        utilities="shows",
    ),
}
