"""Roughly where pawns stop, for the bots to judge by. No figure that is shown comes from here.

It leaves out doubles and time in jail, which the exact chain counts at a hundred times the cost.
"""

from collections.abc import Iterator, Sequence

from ...core.dice import Dice
from ..edition import Card
from ..squares import Square
from .board import DECKS, ROLLS

ROUNDS = 16  # from an even spread, this settles to about 1%


def distances(dice: Dice, size: int) -> list[int]:
    """In how many of `ROLLS` a pawn goes each number of squares round the board."""
    ways = [1] + [0] * (size - 1)
    for _ in range(dice.count):
        ways = _moved(ways, dict(enumerate(dice.weights, 1)))
    return [each * ROLLS // sum(ways) for each in ways]


def traffic(squares: Sequence[Square], cards: Sequence[Card], ahead: Sequence[int]) -> list[int]:
    """How many of `ROLLS` end on each square. `ahead` is from `distances`."""
    steps = {step: weight for step, weight in enumerate(ahead) if weight}
    onward = [list(_onward(squares, cards, number)) for number in range(len(squares))]
    pawns = [ROLLS] * len(squares)
    for _ in range(ROUNDS):
        arrived, pawns = _moved(pawns, steps), [0] * len(squares)
        for count, ends in zip(arrived, onward, strict=True):
            for square in ends:
                pawns[square] += count // (ROLLS * len(ends))
    return [count * ROLLS // max(1, sum(pawns)) for count in pawns]


def _moved(counts: Sequence[int], steps: dict[int, int]) -> list[int]:
    size = len(counts)
    return [
        sum(counts[(square - step) % size] * weight for step, weight in steps.items())
        for square in range(size)
    ]


def _onward(squares: Sequence[Square], cards: Sequence[Card], number: int) -> Iterator[int]:
    """Where a pawn that arrives here ends up: once for each card, if it draws one."""
    kind = squares[number].kind
    deck = [card for card in cards if DECKS[card.deck] == kind for _ in range(card.copies)]
    if not deck:
        yield _next(squares, number, "jail") if kind == "go-to-jail" else number
    for card in deck:
        match card.effect:
            case "advance":
                yield int(card.target or 0)
            case "move-back":
                yield (number - card.amount) % len(squares)
            case "go-to-jail" | "next-railroad" | "next-utility":
                yield _next(squares, number, card.effect.rpartition("-")[2])
            case _:
                yield number


def _next(squares: Sequence[Square], origin: int, kind: str) -> int:
    ring = ((origin + step) % len(squares) for step in range(len(squares)))
    return next((square for square in ring if squares[square].kind == kind), origin)
