"""What the front end needs once for each game: squares, cards, players and pictures."""

from functools import cache
from importlib.resources import files

from ..core.dice import possible_faces
from ..editions.gallery import picture
from ..play.setup import Setup
from .style import Json
from .styles import STYLES
from .voice import Voice


def board(setup: Setup) -> Json:
    edition, voice = setup.edition, Voice(setup)
    style, dice = STYLES[edition.game], edition.board.dice
    squares = [
        {
            "name": square.name,
            "kind": square.kind,
            "picture": square.picture,
            "paint": edition.colours.get(square.colour or ""),
            **style.square(voice, square)._asdict(),
        }
        for square in edition.squares
    ]
    cards = [
        {"title": title, "text": text, "picture": name, "paint": edition.colours.get(colour or "")}
        for title, text, name, colour in (style.card(voice, card) for card in edition.cards)
    ]
    players = zip(setup.names, setup.seats, strict=True)
    return {
        "name": edition.name,
        "squares": squares,
        "cards": cards,
        "players": [{"name": name, "bot": seat.strategy is not None} for name, seat in players],
        "dice": {"count": dice.count, "sides": dice.sides, "faces": possible_faces(dice)},
        "banknotes": list(edition.banknotes),
        "pictures": {each["picture"]: picture(str(each["picture"])) for each in squares + cards},
        "pieces": _pieces(),
    }


@cache
def _pieces() -> dict[str, str]:
    drawings = (file for file in (files(__package__) / "pieces").iterdir())
    return {
        file.name.removesuffix(".svg"): file.read_text(encoding="utf-8")
        for file in drawings
        if file.name.endswith(".svg")
    }
