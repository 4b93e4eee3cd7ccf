"""Laying out a Junior game."""

from ...core.decks import new_deck
from ...core.start import Start
from ...core.state import NOBODY, Player, Task
from ...editions.junior.board import JuniorBoard, booths_each
from .state import JuniorState

DEEPEST_STACK = 2  # a salary to claim, above the square to settle


def set_up(board: JuniorBoard, seats: int, start: Start) -> JuniorState:
    """The position before anyone is asked to roll."""
    owners = [start.owners.get(square, NOBODY) for square in range(board.size)]
    return JuniorState(
        seats=seats,
        players=[Player(start.cash[seat], start.squares[seat]) for seat in range(seats)],
        owners=owners,
        decks=[new_deck([card.copies for card in board.cards])],
        tasks=[Task() for _ in range(DEEPEST_STACK)],
        pending=0,
        pot=0,
        first=0,
        turn=0,
        turn_number=0,
        round_number=0,
        over=0,
        booths=[booths_each(board, seats) - owners.count(seat) for seat in range(seats)],
    )
