"""The games that a browser keeps."""

from collections.abc import Sequence

from typing_extensions import TypedDict


class GamePage(TypedDict):
    """What the game's page needs, beside the game."""

    young: bool  # as the link asks, or as it was left
    shared: int | None  # if the link holds a game, the length of its line


class GamePlace(TypedDict):
    folder: str
    id: str


class ListedGame(GamePlace):
    title: str
    about: str
    time: int  # in milliseconds since 1970
    link: str | None  # what follows the address of the game's page; None if it is damaged
    box: int | None  # its picture's place in `boxes`, once it has been replayed


class MyGamesUpdate(TypedDict):
    games: Sequence[ListedGame]  # latest first
    deleted: Sequence[ListedGame]
    boxes: Sequence[str]  # as SVG
    more: bool  # some have yet to be replayed
