"""Laying out a Junior game."""

from ...core.decks import new_deck
from ...core.start import Start
from ...core.state import shared_fields
from ...editions.junior.board import JuniorBoard, booths_each
from .state import JuniorState

DEEPEST_STACK = 2  # a salary to claim, above the square to settle


def set_up(board: JuniorBoard, seats: int, start: Start) -> JuniorState:
    """The position before anyone is asked to roll."""
    deck = new_deck([card.copies for card in board.cards])
    owners = list(start.owners.values())
    return JuniorState(
        **shared_fields(board.size, start, [deck], DEEPEST_STACK),
        booths=[booths_each(board, seats) - owners.count(seat) for seat in range(seats)],
    )
