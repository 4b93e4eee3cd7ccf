"""Checks that every game's board must pass.

Compiled rules check no bounds, so all that they take for granted is checked on loading.
"""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from typing import Any

from ..core.decks import MAX_CARDS, NO_CARD
from .edition import Board, Card
from .options import Option, dice_from, short_rounds
from .squares import Square


def shared_fields(
    board: type[Board],
    squares: Sequence[Square],
    known: Mapping[str, Option],
    options: Mapping[str, Any],
) -> dict[str, Any]:
    """The fields of `Board`, and those of this kind of board that hold an option."""
    held = {
        field: value
        for name, option in known.items()
        for field, value in option.fields(name, options[name]).items()
        if field in board.__dataclass_fields__
    }
    if options["short"] and not options["rounds"]:
        held["rounds"] = short_rounds(known, len(squares))
    return held | {"size": len(squares), "dice": dice_from(options), "keeps_cards": True}


def constant(word: str) -> str:
    return word.upper().replace("-", "_")


def named(squares: Sequence[Square], numbers: Sequence[int]) -> str:
    names = [f"square {number} ({squares[number].name!r})" for number in numbers[:6]]
    return ", ".join(names) + (f" and {len(numbers) - 6} more" if len(numbers) > 6 else "")


def of_kind(squares: Sequence[Square], kind: str) -> list[int]:
    return [number for number, square in enumerate(squares) if square.kind == kind]


def check_go(squares: Sequence[Square]) -> None:
    if squares[0].kind != "go":
        raise ValueError(f'{named(squares, [0])}: the board starts at GO. Give it kind = "go".')
    if others := of_kind(squares, "go")[1:]:
        raise ValueError(f"{named(squares, others)}: only square 0 is GO. Choose another kind.")


def destination(squares: Sequence[Square], cards: Sequence[Card], kind: str) -> int:
    """The one square of this kind, which go-to squares and cards send players to."""
    found = of_kind(squares, kind)
    senders = [named(squares, [number]) for number in of_kind(squares, f"go-to-{kind}")]
    senders += [f"card {card.id!r}" for card in cards if card.effect == f"go-to-{kind}"]
    if senders and len(found) != 1:
        raise ValueError(
            f"{senders[0]}: it sends players to {kind}, but the board has {len(found)} {kind} "
            f'squares. Give kind = "{kind}" to exactly one.'
        )
    return found[0] if found else 0


def check_deck(squares: Sequence[Square], cards: Sequence[Card], deck: str, drawn: bool) -> None:
    for name, uses in Counter(card.id for card in cards).items():
        if uses > 1:
            raise ValueError(f"card {name!r} is listed {uses} times. List it once, with copies.")
    size = sum(card.copies for card in cards)
    if size > MAX_CARDS:
        raise ValueError(f"{deck} has {size} cards with their copies. Keep to {MAX_CARDS}.")
    if drawn and not size and (places := of_kind(squares, deck)):
        raise ValueError(
            f"{named(squares, places[:1])}: there is no card to draw. "
            f"Add one to {deck}, or set cards = false."
        )


def jail_card(cards: Sequence[Card], deck: int, name: str) -> int:
    """The number of the deck's card for leaving jail, or NO_CARD."""
    kept = [
        n for n, card in enumerate(cards) if (card.deck, card.effect) == (deck, "keep-jail-card")
    ]
    if len(kept) > 1:
        raise ValueError(
            f"card {cards[kept[1]].id!r}: {name} already has a keep-jail-card. "
            "Give that one more copies."
        )
    return kept[0] if kept else NO_CARD


def check_turns_end(squares: Sequence[Square], onward: Mapping[int, Set[int | None]]) -> None:
    """`onward` has the squares on which a turn goes on, and those that may be settled next.

    None stands for the turn's end. Strike out each square with a way there: any left are a trap.
    """
    trap = set(onward)
    while escapes := {number for number in trap if not onward[number] <= trap}:
        trap -= escapes
    if trap:
        raise ValueError(
            f"{named(squares, sorted(trap))}: a turn that lands here can never end, since every "
            "roll and card leads to another. Change one of these squares, the cards or the dice."
        )


def check_cycles(squares: Sequence[Square], onward: Mapping[int, Sequence[int | None]]) -> None:
    """Cycling cards keep their order, so a way out may never come up where it is needed.

    Strike out a square if every card leads out from it, or one does from all of its deck's squares.
    """
    trap = set(onward)

    def escapes(number: int) -> bool:
        alike = (onward[n] for n in trap if squares[n].kind == squares[number].kind)
        by_card = zip(*alike, strict=True)
        return trap.isdisjoint(onward[number]) or any(map(trap.isdisjoint, by_card))

    while safe := set(filter(escapes, trap)):
        trap -= safe
    if trap:
        raise ValueError(
            f"{named(squares, sorted(trap))}: a turn that lands here may never end, since in some "
            'orders each card leads to another. Add a card that stays put, or set deck = "replace".'
        )
