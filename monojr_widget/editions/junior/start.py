"""Which stated positions a Junior game can start from."""

from collections import Counter
from typing import cast

from ...core.start import Start
from ..edition import Edition
from .board import JuniorBoard, booths_each


def check_start(edition: Edition, start: Start) -> None:
    board = cast(JuniorBoard, edition.board)
    for square in start.owners:
        if edition.squares[square].kind != "attraction":
            rides = [n for n, other in enumerate(edition.squares) if other.kind == "attraction"]
            raise ValueError(
                f"start: square {square} ({edition.squares[square].name}) cannot be owned. "
                f"The attractions are {rides}."
            )
    supply = booths_each(board, len(start.cash))
    for seat, booths in Counter(start.owners.values()).items():
        if booths > supply:
            raise ValueError(
                f"start: seat {seat} owns {booths} attractions, but has only {supply} booths."
            )
    if board.out_at_zero and 0 in start.cash:
        raise ValueError(
            f"start: seat {start.cash.index(0)} has no cash, so is already out. "
            'Give them at least 1, or use an edition with out_when="cannot-pay".'
        )
