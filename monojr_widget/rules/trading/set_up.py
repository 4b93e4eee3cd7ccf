"""Laying out a trading game."""

from itertools import cycle

from ...core.decks import Deck, new_deck, take
from ...core.deeds import Pile, pile_of
from ...core.start import Start
from ...core.state import MAX_TASKS, NOBODY, shared_fields
from ...editions.trading.board import DECKS, HOTEL, NO_CARD, TradingBoard
from .deeds import add_credit, credit_on, note_dearest, note_next_up, note_started, note_whole
from .state import FREE, Auction, Haggling, Half, Trader, TradingState


def set_up(board: TradingBoard, seats: int, start: Start) -> TradingState:
    """The position before anyone is asked to roll."""
    levels = [start.buildings.get(square, 0) for square in range(board.size)]
    decks = [_deck(board, deck) for deck in range(len(DECKS))]
    state = TradingState(
        **shared_fields(board.size, start, decks, MAX_TASKS),
        traders=[_trader(board, start, seat) for seat in range(seats)],
        buildings=levels,
        mortgaged=[int(square in start.mortgaged) for square in range(board.size)],
        unsettled=[0] * board.size,
        unsold=pile_of(
            [n for group in board.groups for n in group.squares if n not in start.owners]
        ),
        built_on=pile_of([square for square, level in enumerate(levels) if level]),
        next_up=Pile(),
        pledged=pile_of(list(start.mortgaged)),
        whole=Pile(),
        split=Pile(),
        houses=board.houses - sum(level for level in levels if level < HOTEL),
        hotels=board.hotels - levels.count(HOTEL),
        throw=0,
        doubles=0,
        rolls_again=0,
        auction=Auction(0, 0, 0, NOBODY, [0] * seats),
        give=Half(),
        take=Half(),
    )
    for group in board.groups[: board.colour_groups]:
        note_whole(state, group)
        note_next_up(state, group)
    for seat in range(seats):
        note_dearest(board, state, seat)
        for group in board.groups:
            note_started(state, seat, group)
    for square, owner in start.owners.items():
        add_credit(state, owner, credit_on(board, state, square))
    _deal_bail_cards(board, state, start)
    return state


def _deck(board: TradingBoard, deck: int) -> Deck:
    """Cards are numbered across both decks, so each has no copies of the other's."""
    return new_deck([card.copies if card.deck == deck else 0 for card in board.cards])


def _trader(board: TradingBoard, start: Start, seat: int) -> Trader:
    haggling = Haggling(0, 0, [0] * board.size, [0] * board.size)
    deeds = pile_of([square for square, owner in start.owners.items() if owner == seat])
    tries = start.jailed.get(seat, FREE)
    return Trader(
        tries, [0] * len(DECKS), 0, haggling, deeds, Pile(), dearest=0, worst_rent=0, credit=0
    )


def _deal_bail_cards(board: TradingBoard, state: TradingState, start: Start) -> None:
    holders = [seat for seat, count in start.bail_cards.items() for _ in range(count)]
    cards = [n for n in board.bail_card if n != NO_CARD for _ in range(board.cards[n].copies)]
    for seat, card in zip(holders, cycle(cards)):
        deck = board.cards[card].deck
        state.traders[seat].bail_cards[deck] += 1
        if board.cycles_deck:
            take(state.decks[deck], card)
