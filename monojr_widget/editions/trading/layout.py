"""Fitting the trading game's squares and cards together into a board that can be played."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.deeds import deeds_on
from ...core.dice import possible_faces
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
    of_kind,
    shared_fields,
)
from ..options import OptionConflict
from ..squares import Square
from .board import (
    DECKS,
    MAX_GROUP,
    NO_GROUP,
    Effect,
    Group,
    Kind,
    TradingBoard,
    TradingCard,
    TradingSquare,
)
from .options import OPTIONS
from .takings import add_takings, takings_of, yields_of
from .traffic import distances, traffic


def lay_out(
    squares: Sequence[Square], cards: Sequence[Card], options: Mapping[str, Any]
) -> TradingBoard:
    check_go(squares)
    for deck, name in enumerate(DECKS):
        check_deck(squares, [card for card in cards if card.deck == deck], name, options["cards"])
    _check_targets(squares, cards)
    shared = shared_fields(TradingBoard, squares, OPTIONS, options)
    ahead = distances(shared["dice"], len(squares))
    landings = traffic(squares, cards if options["cards"] else (), ahead)
    takings = [takings_of(*each, shared["dice"]) for each in zip(squares, landings, strict=True)]
    groups = _groups(squares, takings, shared)  # where `start_cash` is one number
    cheapest = min((square.amount for square in squares if square.rents), default=0)
    board = TradingBoard(
        **shared,
        squares=[_plain_square(square, n, groups, takings[n]) for n, square in enumerate(squares)],
        groups=groups,
        group_count=len(groups),
        colour_groups=sum(group.kind == Kind.STREET for group in groups),
        first_streets=deeds_on([each.squares[0] for each in groups if each.kind == Kind.STREET]),
        cards=[_plain_card(card) for card in cards],
        bail_card=[jail_card(cards, deck, name) for deck, name in enumerate(DECKS)],
        jail=destination(squares, cards, "jail"),
        ahead=ahead,
        bid_step=10 ** (len(str(cheapest)) - 1),
    )
    _check_doubles(board, squares)
    if board.draws_cards:
        drawing = (n for n, square in enumerate(squares) if square.kind in DECKS)
        onward = {n: _onward(board, n, squares[n].kind) for n in drawing}
        check_turns_end(squares, {n: set(leads) for n, leads in onward.items()})
        if board.cycles_deck:
            check_cycles(squares, onward)
    return board


def _groups(
    squares: Sequence[Square], takings: Sequence[list[int]], options: Mapping[str, Any]
) -> list[Group]:
    members: dict[tuple[str, str | None], list[int]] = {}
    for number, square in enumerate(squares):
        if square.rents:
            members.setdefault((square.kind, square.colour), []).append(number)
    groups = [_group(squares, numbers, takings, options) for numbers in members.values()]
    return sorted(groups, key=lambda group: (group.kind != Kind.STREET, group.house_cost))


def _group(
    squares: Sequence[Square],
    numbers: list[int],
    takings: Sequence[list[int]],
    options: Mapping[str, Any],
) -> Group:
    first = squares[numbers[0]]
    if len(numbers) > MAX_GROUP:
        raise ValueError(f"{named(squares, numbers)}: keep a group to {MAX_GROUP} deeds.")
    for number in numbers:
        if squares[number].house_cost != first.house_cost:
            raise ValueError(
                f"{named(squares, [numbers[0], number])}: a colour group has one house_cost. "
                "Make theirs the same."
            )
        if first.kind != "street" and len(squares[number].rents) < len(numbers):
            raise ValueError(
                f"{named(squares, [number])}: the board has {len(numbers)} of kind "
                f"{first.kind!r}, so rents needs {len(numbers)} numbers."
            )
    kind = Kind[constant(first.kind)]
    group = Group(kind, first.house_cost, len(numbers), numbers, deeds_on(numbers), [], 0, [])
    add_takings(group, [takings[number] for number in numbers], options)
    return group


def _plain_square(
    square: Square, number: int, groups: Sequence[Group], takings: list[int]
) -> TradingSquare:
    group = next((n for n, group in enumerate(groups) if number in group.squares), NO_GROUP)
    kind = Kind[constant(square.kind)]
    yields = yields_of(square, takings) if kind == Kind.STREET else []
    return TradingSquare(kind, square.amount, group, list(square.rents), takings, yields)


def _plain_card(card: Card) -> TradingCard:
    effect, square = Effect[constant(card.effect)], int(card.target or 0)
    return TradingCard(card.deck, effect, square, card.amount, card.per_hotel, card.copies)


def _check_targets(squares: Sequence[Square], cards: Sequence[Card]) -> None:
    for card in cards:
        kind = card.effect.removeprefix("next-")
        if kind != card.effect and not of_kind(squares, kind):
            raise ValueError(
                f"card {card.id!r}: the board has no {kind}. Add one, or remove the card."
            )


def _check_doubles(board: TradingBoard, squares: Sequence[Square]) -> None:
    if board.dice.count == 1 or not board.doubles_again:
        return
    if board.doubles_to_jail and not of_kind(squares, "jail"):
        raise OptionConflict(
            "doubles_to_jail", 'the board has no jail. Give a square kind = "jail", or set it to 0.'
        )
    if not board.doubles_to_jail and len(possible_faces(board.dice)) == 1:
        raise OptionConflict(
            "doubles_to_jail",
            "these dice always show a double, so with 0 a turn can never end. "
            "Change the dice, or set it to 1 or more.",
        )


def _onward(board: TradingBoard, number: int, deck: str) -> list[int | None]:
    """Where each card leads. A bail card is no way out of a trap, since a player may hold it."""
    onward: list[int | None] = []
    for card in board.cards:
        if card.deck == DECKS.index(deck) and card.copies and card.effect != Effect.KEEP_JAIL_CARD:
            back = (number - card.amount) % board.size
            leads = {Effect.ADVANCE: card.square, Effect.MOVE_BACK: back}
            onward.append(leads.get(Effect(card.effect)))
    return onward or [None]
