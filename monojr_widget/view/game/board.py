"""What the front end needs once for each game: squares, cards, players and pictures."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from ...core.dice import possible_faces
from ...core.state import MAX_PLAYERS
from ...editions.edition import Edition
from ...editions.gallery import picture
from ...editions.squares import Square
from ...editions.themes import THEMES
from ...play.seats import PAWNS
from ...play.setup import Setup
from ...protocol.board import Board, PrintedBoard, PrintedCard, PrintedDeck, PrintedSquare
from ...protocol.new_game import Menu
from ..game_view import GAME_VIEWS, CardFace
from ..text.bots import bot_name
from ..text.wording import Wording, capital

# For a young player, after a setback.
COMFORTS = ("Never mind!", "That happens to everyone.", "Good try!", "On we go!")


def board(setup: Setup, menu: Menu | None = None, reviewed: bool = False) -> Board:
    edition, wording = setup.edition, Wording(setup.edition, setup.names)
    view, dice, theme = GAME_VIEWS[edition.game], edition.board.dice, edition.theme
    ring = printed(edition)
    faces = [view.card(wording, card) for card in edition.cards]
    drawing = (next((s for s in edition.squares if s.kind == kind), None) for kind in view.decks)
    players = zip(setup.names, setup.seats, strict=True)
    return {
        **ring,
        "menu": menu,
        "guest": None,
        "reviewed": reviewed,
        "features": view.features,
        "cards": [_card(setup, face) for face in faces],
        "decks": [_deck(square) for square in drawing if square],
        "players": [
            {"name": name, "bot": bot_name(seat, edition.game) if seat.is_bot else None}
            for name, seat in players
        ],
        "dice": {"count": dice.count, "sides": dice.sides, "faces": possible_faces(dice)},
        "currency": edition.currency,
        "banknotes": list(edition.banknotes),
        "words": {
            "bank": theme.bank_label,
            "house": theme.house,
            "hotel": theme.hotel,
            "card": theme.card,
            "booth": theme.booth,
            "out": view.out(edition),
        },
        "pawns": setup.pawns,
        "pawnChoices": edition.players[-1],
        "pawnNames": list(PAWNS.values()),
        "comforts": COMFORTS,
        "policies": list(view.policy_names.items()),
        "pictures": {**ring["pictures"], **_pictures(face.picture for face in faces)},
        "pieces": {**ring["pieces"], **pieces_of(setup)},
    }


def printed(edition: Edition) -> PrintedBoard:
    squares = [_square(Wording(edition), square) for square in edition.squares]
    return {
        "name": edition.name,
        "shape": edition.theme.shape,
        "squares": squares,
        "pictures": _pictures(square["picture"] for square in squares),
        "pieces": {"skyline": _drawing("skyline")},
    }


def _square(wording: Wording, square: Square) -> PrintedSquare:
    face = GAME_VIEWS[wording.edition.game].square(wording, square)
    return {
        "name": square.name,
        "kind": square.kind,
        "paint": wording.edition.colours.get(square.colour or ""),
        "picture": face.picture,
        "tag": face.tag,
        "about": face.about,
        "deed": face.deed,
    }


def _card(setup: Setup, face: CardFace) -> PrintedCard:
    return {
        "title": face.title,
        "text": face.text,
        "picture": face.picture,
        "paints": [setup.edition.colours[colour] for colour in face.colours],
        "seat": face.seat if face.seat in range(len(setup.seats)) else None,
    }


def _deck(square: Square) -> PrintedDeck:
    """It is named after its squares, unless those are only numbered."""
    numbered = any(letter.isdigit() for letter in square.name)
    return {"name": capital(square.kind) if numbered else square.name, "picture": square.picture}


def _pictures(names: Iterable[str | None]) -> dict[str, str]:
    return {name: picture(name) for name in names if name}


def pieces_of(setup: Setup) -> dict[str, str]:
    """By the part that each plays, so that the browser need not know the theme."""
    theme = setup.edition.theme
    plain = ["cat", "cat-happy", "cat-sorry", "pot", "robot", "trophy", "gavel", "trade"]
    parts = {name: name for name in plain} | {
        f"choice-{n}": f"pawn-{n}" for n in range(MAX_PLAYERS)
    }
    parts |= {"bank": theme.banker, "house": theme.house, "hotel": theme.hotel}
    for seat, (name, pawn) in enumerate(zip(setup.names, setup.pawns, strict=True)):
        parts |= {f"owner-{seat}": f"{theme.marker}-{pawn}", f"pawn-{seat}": f"pawn-{pawn}"}
        if name == THEMES["park"].opponent:
            parts[f"pawn-{seat}"] = "pawn-cat"
    drawings = {part: _drawing(name) for part, name in parts.items()}
    return drawings | {"jail": picture("jail"), "key": picture("key")}


@cache
def _drawing(name: str) -> str:
    return (files(__package__) / "pieces" / f"{name}.svg").read_text(encoding="utf-8")
