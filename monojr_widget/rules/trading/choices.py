"""Every decision worth asking `refusal` about. They are numbered, so that no list is needed."""

from ...core.moves import Move, Verb, simple
from ...editions.trading.board import TradingBoard
from .state import TradingState

ANSWERS = (Verb.BUY, Verb.DECLINE, Verb.ACCEPT, Verb.REJECT, Verb.KEEP, Verb.BAIL_CARD, Verb.BAIL)
RAISES = (1, 5, 10, 0)  # in steps; the smallest, 0, is last so that a naive bot bids briskly
LAST_ANSWERS = (Verb.PASS, Verb.BANKRUPT)
ON_A_DEED = (Verb.BUILD, Verb.REDEEM, Verb.MORTGAGE, Verb.SELL)


def choices(board: TradingBoard, state: TradingState, seat: int) -> list[Move]:
    moves = (choice(board, state, seat, number) for number in range(choice_count(board)))
    return list(dict.fromkeys(moves))


def choice_count(board: TradingBoard) -> int:
    return len(ANSWERS) + len(RAISES) + len(LAST_ANSWERS) + len(ON_A_DEED) * board.size


def next_choice(board: TradingBoard, state: TradingState, seat: int, number: int) -> int:
    """The number after this one, skipping a repeated bid and the squares that are not `seat`'s."""
    number += 1
    if number == len(ANSWERS) + RAISES.index(0) and board.bid_step == 1:
        return number + 1
    first, count = len(ANSWERS) + len(RAISES) + len(LAST_ANSWERS), choice_count(board)
    while first <= number < count and state.owners[(number - first) % board.size] != seat:
        number += 1
    return number


def choice(board: TradingBoard, state: TradingState, seat: int, number: int) -> Move:
    if number < len(ANSWERS):
        return simple(ANSWERS[number], seat, 0)
    number -= len(ANSWERS)
    if number < len(RAISES):
        return simple(Verb.BID, seat, state.auction.bid + max(1, RAISES[number] * board.bid_step))
    number -= len(RAISES)
    if number < len(LAST_ANSWERS):
        return simple(LAST_ANSWERS[number], seat, 0)
    number -= len(LAST_ANSWERS)
    return simple(ON_A_DEED[number // board.size], seat, number % board.size)
