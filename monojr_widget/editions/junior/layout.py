"""Fitting squares and cards together into a board that can be played.

Compiled rules check no bounds, so all that they take for granted is checked here.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ...core.decks import MAX_CARDS
from ...core.dice import possible_totals
from ..edition import Card, Square
from ..options import dice_from
from .board import Effect, JuniorBoard, JuniorCard, JuniorSquare, Kind, ends_turn


def lay_out(
    squares: Sequence[Square], cards: Sequence[Card], options: Mapping[str, Any]
) -> JuniorBoard:
    _check_go(squares)
    _check_deck(squares, cards, options["cards"])
    board = JuniorBoard(
        size=len(squares),
        dice=dice_from(options),
        start_cash=options["start_cash"],
        salary=options["salary"],
        rounds=options["rounds"] or 0,
        draws_cards=options["cards"],
        cycles_deck=options["deck"] == "cycle",
        squares=[_plain_square(squares, number) for number in range(len(squares))],
        cards=[_plain_card(squares, card) for card in cards],
        card_count=len(cards),
        lunch=_lunch(squares, cards),
        booths=options["booths"],
        booths_for_two=options["booths_for_two"],
        has_pot=options["pot"],
        must_claim=options["collect"] == "claim",
        last_standing=options["ending"] == "last-standing",
        out_at_zero=options["out_when"] == "zero",
    )
    _check_turns_end(board, squares)
    return board


def _plain_square(squares: Sequence[Square], number: int) -> JuniorSquare:
    square = squares[number]
    partner = sum(_pair(squares, square.colour)) - number if square.colour else number
    return JuniorSquare(Kind[_constant(square.kind)], square.amount, partner)


def _plain_card(squares: Sequence[Square], card: Card) -> JuniorCard:
    square = _pair(squares, card.target)[0] if isinstance(card.target, str) else card.target or 0
    return JuniorCard(Effect[_constant(card.effect)], square, card.amount, card.copies)


def _constant(word: str) -> str:
    return word.upper().replace("-", "_")


def _named(squares: Sequence[Square], numbers: Sequence[int]) -> str:
    names = [f"square {number} ({squares[number].name!r})" for number in numbers[:6]]
    return ", ".join(names) + (f" and {len(numbers) - 6} more" if len(numbers) > 6 else "")


def _of_kind(squares: Sequence[Square], kind: str) -> list[int]:
    return [number for number, square in enumerate(squares) if square.kind == kind]


def _pair(squares: Sequence[Square], colour: str) -> list[int]:
    pair = [number for number, square in enumerate(squares) if square.colour == colour]
    if len(pair) != 2:
        raise ValueError(
            f"{_named(squares, pair)}: the colour {colour!r} is on {len(pair)} of the squares. "
            "Attractions come in pairs, so give each colour to exactly two."
        )
    return pair


def _check_go(squares: Sequence[Square]) -> None:
    if squares[0].kind != "go":
        raise ValueError(f'{_named(squares, [0])}: the board starts at GO. Give it kind = "go".')
    if others := _of_kind(squares, "go")[1:]:
        raise ValueError(f"{_named(squares, others)}: only square 0 is GO. Choose another kind.")


def _lunch(squares: Sequence[Square], cards: Sequence[Card]) -> int:
    lunches = _of_kind(squares, "lunch")
    senders = [_named(squares, [number]) for number in _of_kind(squares, "go-to-lunch")]
    senders += [f"card {card.id!r}" for card in cards if card.effect == "go-to-lunch"]
    if senders and len(lunches) != 1:
        raise ValueError(
            f"{senders[0]}: it sends players to lunch, but the board has {len(lunches)} lunch "
            'squares. Give kind = "lunch" to exactly one.'
        )
    return lunches[0] if lunches else 0


def _check_deck(squares: Sequence[Square], cards: Sequence[Card], drawn: bool) -> None:
    for name, uses in Counter(card.id for card in cards).items():
        if uses > 1:
            raise ValueError(f"card {name!r} is listed {uses} times. List it once, with copies.")
    size = sum(card.copies for card in cards)
    if size > MAX_CARDS:
        raise ValueError(f"chance has {size} cards with their copies. Keep to {MAX_CARDS}.")
    if drawn and not size and (chances := _of_kind(squares, "chance")):
        raise ValueError(
            f"{_named(squares, chances[:1])}: there is no card to draw. "
            "Add one to chance, or set cards = false."
        )


def _check_turns_end(board: JuniorBoard, squares: Sequence[Square]) -> None:
    """Strike out each square with a way to the turn's end. Any that remain form a trap."""
    onward = {n: _onward(board, n) for n in range(board.size) if not ends_turn(board, n)}
    trap = set(onward)
    while escapes := {number for number in trap if not onward[number] <= trap}:
        trap -= escapes
    if trap:
        raise ValueError(
            f"{_named(squares, sorted(trap))}: a turn that lands here can never end, since every "
            "roll and card leads to another. Change one of these squares, the cards or the dice."
        )


def _onward(board: JuniorBoard, number: int) -> set[int | None]:
    """The squares that may be settled next, and None if the turn may end instead."""
    if board.squares[number].kind == Kind.ROLL_AGAIN:
        return {(number + total) % board.size for total in possible_totals(board.dice)}
    deck = [card for card in board.cards if card.copies]
    return {card.square if card.effect == Effect.ADVANCE else None for card in deck}
