"""Fitting Junior's squares and cards together into a board that can be played."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.deeds import deeds_on
from ...core.dice import possible_totals
from ..edition import Card
from ..layouts import (
    check_cycles,
    check_deck,
    check_go,
    check_turns_end,
    constant,
    destination,
    jail_card,
    named,
    shared_fields,
)
from ..squares import Square
from .board import Effect, JuniorBoard, JuniorCard, JuniorSquare, Kind, ends_turn
from .options import OPTIONS


def lay_out(
    squares: Sequence[Square], cards: Sequence[Card], options: Mapping[str, Any]
) -> JuniorBoard:
    check_go(squares)
    check_deck(squares, cards, "chance", options["cards"])
    board = JuniorBoard(
        **shared_fields(JuniorBoard, squares, OPTIONS, options),
        squares=[_plain_square(squares, number) for number in range(len(squares))],
        cards=[_plain_card(squares, card) for card in cards],
        card_count=len(cards),
        jail_card=jail_card(cards, 0, "chance"),
        lunch=destination(squares, cards, "lunch"),
        jail=destination(squares, cards, "jail"),
    )
    going_on = [number for number in range(board.size) if not ends_turn(board, number)]
    check_turns_end(squares, {number: _onward(board, number) for number in going_on})
    if board.cycles_deck:
        drawing = (number for number in going_on if board.squares[number].kind == Kind.CHANCE)
        check_cycles(squares, {number: _best_by_card(board, number) for number in drawing})
    return board


def _plain_square(squares: Sequence[Square], number: int) -> JuniorSquare:
    square = squares[number]
    partner = sum(_pair(squares, square.colour)) - number if square.colour else number
    return JuniorSquare(Kind[constant(square.kind)], square.amount, partner, square.target)


def _plain_card(squares: Sequence[Square], card: Card) -> JuniorCard:
    square = _pair(squares, card.target)[0] if isinstance(card.target, str) else card.target or 0
    choices = deeds_on(n for colour in card.colours for n in _pair(squares, colour))
    effect = Effect[constant(card.effect)]
    return JuniorCard(effect, square, choices, card.seat, card.amount, card.copies)


def _pair(squares: Sequence[Square], colour: str) -> list[int]:
    pair = [number for number, square in enumerate(squares) if square.colour == colour]
    if len(pair) != 2:
        raise ValueError(
            f"{named(squares, pair)}: the colour {colour!r} is on {len(pair)} of the squares. "
            "Attractions come in pairs, so give each colour to exactly two."
        )
    return pair


def _onward(board: JuniorBoard, number: int) -> set[int | None]:
    if board.squares[number].kind == Kind.ROLL_AGAIN:
        return {(number + total) % board.size for total in possible_totals(board.dice)}
    return {square for card in _deck(board) for square in _leads_to(board, card, number)} or {None}


def _deck(board: JuniorBoard) -> list[JuniorCard]:
    """A jail card is no way out of a trap, since a player may be holding it."""
    return [card for card in board.cards if card.copies and card.effect != Effect.KEEP_JAIL_CARD]


def _best_by_card(board: JuniorBoard, number: int) -> list[int | None]:
    """Where each card leads a player who wants to draw no more."""

    def draws(square: int | None) -> bool:
        return square is not None and board.squares[square].kind == Kind.CHANCE

    return [min(_leads_to(board, card, number), key=draws) for card in _deck(board)] or [None]


def _leads_to(board: JuniorBoard, card: JuniorCard, here: int) -> list[int | None]:
    match card.effect:
        case Effect.ADVANCE | Effect.ADVANCE_FREE:
            return [card.square]
        case Effect.MOVE_UP_TO:
            return [(here + steps) % board.size for steps in range(1, card.amount + 1)]
        case Effect.MOVE_OR_REDRAW:
            return [(here + card.amount) % board.size]
        case Effect.GIVE_TO_SEAT:
            return [here]
    return [None]
