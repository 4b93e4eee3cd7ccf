"""The front page's picture: a game of Junior in play, drawn from the game's own board and odds."""

from fractions import Fraction

import monojr_widget as mj
from monojr_widget.protocol.board import PrintedSquare
from monojr_widget.view.game.board import board
from monojr_widget.view.game.still import HIGH, INK, WIDE, place, places

BAND = 11
PIPS = (-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)


def cover() -> str:
    """With no cards, a roll has only six results, which the picture can show."""
    game = mj.Game(mj.edition("junior", cards=False), ["Ana", "Ben", "Cleo"], seed=4, first=0)
    game.advance(turns=15)
    match = game._live.match
    printed, cells = board(match.setup), places(match.setup.edition)
    pieces, (right, bottom) = printed["pieces"], cells[0]
    width, height = right + WIDE, bottom + HIGH

    def inward(number: int) -> tuple[int, int]:
        x, y = cells[number]
        return (x == 0) - (x == right), (y == 0) - (y == bottom)

    def on(number: int, drawing: str) -> str:
        return '<g transform="translate({} {})">{}</g>'.format(*cells[number], drawing)

    parts = [
        f'<rect width="{width}" height="{height}" fill="#dff1ea"/>',
        f'<svg x="{WIDE}" y="{bottom - 137}" width="{right - WIDE}" height="137">'
        f"{pieces['skyline']}</svg>",
    ]
    for number, square in enumerate(printed["squares"]):
        picture = printed["pictures"].get(square["picture"] or "", "")
        parts.append(on(number, _square(square, picture, *inward(number))))
    for number, seat in match.setup.rules.holdings(match.state).owners.items():
        across, down = inward(number)
        parts.append(
            on(number, place(pieces[f"owner-{seat}"], 22 + 54 * across, 18 + 50 * down, 32))
        )
    for number, chance in game.odds("roll").squares.items():
        parts.append(on(number, _chance(chance)))
    for seat, player in enumerate(match.state.players):
        spot = f'<circle cx="38" cy="34" r="36" fill="#fff" stroke="{INK}" stroke-width="3"/>'
        parts.append(on(player.square, spot + place(pieces[f"pawn-{seat}"], 6, 2, 64)))
    parts += [place(pieces["cat-happy"], 150, 105, 260), _die()]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 {width + 16} {height + 16}" '
        'font-family="system-ui, sans-serif" font-weight="700" text-anchor="middle">'
        f'<rect x="-8" y="-8" width="{width + 16}" height="{height + 16}" rx="16" fill="{INK}"/>'
        f"{''.join(parts)}</svg>"
    )


def _square(square: PrintedSquare, picture: str, across: int, down: int) -> str:
    """A ride has its colour along the edge that faces the middle."""
    paper = f'<rect width="{WIDE}" height="{HIGH}" fill="#fff8e7" stroke="{INK}" stroke-width="2"/>'
    if not square["paint"]:
        return paper + place(picture, 10, 6, 56)
    width, height = (BAND, HIGH) if across else (WIDE, BAND)
    x, y = (WIDE - BAND) * (across > 0), (HIGH - BAND) * (down > 0)
    band = (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{square["paint"]}" '
        f'stroke="{INK}" stroke-width="2"/>'
    )
    return paper + band + place(picture, 13 - 5 * across, 9 - 5 * down, 50)


def _chance(chance: Fraction) -> str:
    return (
        f'<rect width="{WIDE}" height="{HIGH}" fill="#f0700f" opacity=".35"/>'
        f'<rect x="11" y="40" width="54" height="25" rx="12.5" fill="{INK}"/>'
        f'<text x="38" y="59" font-size="18" fill="#fff">{chance}</text>'
    )


def _die() -> str:
    face = f'x="-46" width="92" height="92" rx="20" stroke="{INK}" stroke-width="4"'
    dots = "".join(f'<circle cx="{23 * a}" cy="{23 * b}" r="9" fill="{INK}"/>' for a, b in PIPS)
    return (
        '<g transform="translate(545 225) rotate(14) scale(1.4)">'
        f'<rect {face} y="-39" fill="#cfc6dc"/><rect {face} y="-46" fill="#fff"/>{dots}</g>'
    )
