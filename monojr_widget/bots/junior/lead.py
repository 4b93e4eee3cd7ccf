"""The hard bot's estimate of a move: the cents that it adds to its lead over its rivals.

It counts the cash, the rents that a booth will take, and its own next roll, averaged over the dice.
It remembers the order of the cards that have gone under the deck, as anyone at the table could.
"""

from ...core.decks import can_draw
from ...core.moves import Move, Verb
from ...core.ring import steps_to
from ...core.state import NOBODY, due
from ...editions.junior.board import Effect, JuniorBoard
from ...rules.junior.booths import holds_pair
from ...rules.junior.destinations import arrival_by, may_go
from ...rules.junior.state import CHANCE, Arrival, JuniorState
from .landing import PAIR_MAKES, RUIN, cash_at, takes_booth

CENTS = 100
MOST_ROUNDS = 30  # that it counts on playing
# These two were chosen by trying them against the default bot.
JUST_BEHIND = 80  # hundredths of a landing, added by a pawn that is about to reach a square
BY_A_CARD = 25  # per cent more landings, for each card that leads there


def lead_after(board: JuniorBoard, state: JuniorState, move: Move) -> int:
    """Staying where it is, with nothing gained, is 0."""
    match move.verb:
        case Verb.BOOTH:
            return _booth(board, state, move.value)
        case Verb.GO:
            return _going(board, state, move.value, arrival_by(board, due(state).subject))
        case Verb.REDRAW:
            return _next_card(board, state)
    return 0


def _next_card(board: JuniorBoard, state: JuniorState) -> int:
    """The mean of those that could be on top."""
    deck, total, count = state.decks[CHANCE], 0, 0
    for number in range(board.card_count):
        if can_draw(deck, number):
            copies = max(deck.copies_unseen[number], 1)
            total += copies * _card(board, state, number)
            count += copies
    return total // count


def _card(board: JuniorBoard, state: JuniorState, number: int) -> int:
    card = board.cards[number]
    match card.effect:
        case Effect.ADVANCE | Effect.ADVANCE_FREE:
            arrival = Arrival.USUAL if card.effect == Effect.ADVANCE else Arrival.FREE
            return _going(board, state, card.square, arrival)
        case Effect.CHOOSE_FREE | Effect.MOVE_UP_TO:
            best = RUIN
            for square in range(board.size):
                if may_go(board, state, state.turn, number, square):
                    best = max(best, _going(board, state, square, arrival_by(board, number)))
            return best
        case Effect.FREE_BOOTH if not holds_pair(board, state, card.square):
            first, second = card.square, board.squares[card.square].partner
            vacant = state.owners[first] == NOBODY or state.owners[second] == NOBODY
            best = 0
            for square in (first, second):
                if state.owners[square] == NOBODY or not vacant:
                    best = max(best, _booth(board, state, square))
            return best
        case Effect.PAY | Effect.GO_TO_LUNCH:
            return -card.amount * CENTS
        case Effect.COLLECT:
            return card.amount * CENTS
        case Effect.COLLECT_FROM_EACH_PLAYER:
            return card.amount * CENTS * (state.seats - state.players_out)
    return 0


def _going(board: JuniorBoard, state: JuniorState, square: int, arrival: int) -> int:
    """The landing, and how much better the next roll is from there than from here."""
    here = state.players[state.turn].square
    gain = _landing(board, state, here, steps_to(here, square, board.size), arrival)
    return gain + _next_roll(board, state, square) - _next_roll(board, state, here)


def _next_roll(board: JuniorBoard, state: JuniorState, origin: int) -> int:
    """As if every total were equally likely, as with one fair die."""
    if _is_last_round(board, state):
        return 0
    least, most = board.dice.count, board.dice.count * board.dice.sides
    total = sum(_landing(board, state, origin, n, Arrival.USUAL) for n in range(least, most + 1))
    return total // (most - least + 1)


def _landing(board: JuniorBoard, state: JuniorState, origin: int, steps: int, arrival: int) -> int:
    """Money paid to a rival counts against the lead on both sides."""
    laps, square = (origin + steps) // board.size, (origin + steps) % board.size
    cash, owner = cash_at(board, state, state.turn, square, arrival), state.owners[square]
    gain = (laps * board.salary + cash) * CENTS
    if owner != NOBODY:
        gain -= cash * _weight(state, owner)
    if takes_booth(board, state, state.turn, square, arrival):
        gain += _booth(board, state, square)
    return gain


def _booth(board: JuniorBoard, state: JuniorState, square: int) -> int:
    """The rents that it will take, and those that a replaced booth would have taken."""
    seat, owner = state.turn, state.owners[square]
    other = state.owners[board.squares[square].partner]
    gain = _rents(board, state, seat, square) * (PAIR_MAKES if other == seat else 1)
    if owner != NOBODY:
        gain -= _rents(board, state, owner, square) * (PAIR_MAKES if other == owner else 1)
    return gain


def _rents(board: JuniorBoard, state: JuniorState, owner: int, square: int) -> int:
    """What they add to the lead in the rest of the game."""
    if _is_last_round(board, state):
        return 0
    visits, total = _visits(board, state, square), 0
    for payer in range(state.seats):
        if not state.players[payer].out:
            steps = steps_to(state.players[payer].square, square, board.size)
            soon = JUST_BEHIND * (board.size - steps) // board.size
            total += (visits + soon) * (_weight(state, owner) - _weight(state, payer))
    return total * board.squares[square].amount // 100


def _visits(board: JuniorBoard, state: JuniorState, square: int) -> int:
    """Each pawn's landings, in hundredths. It guesses the poorest pays each rival $1 a round."""
    poorest = min(player.cash for player in state.players[: state.seats] if not player.out)
    rounds = min(poorest // (state.seats - state.players_out - 1), MOST_ROUNDS)
    if board.rounds:
        rounds = min(rounds, board.rounds - state.round_number)
    cards = sum(
        card.copies
        for card in board.cards[: board.card_count]
        if card.effect == Effect.ADVANCE and card.square == square
    )
    return rounds * (100 + BY_A_CARD * cards) // board.size


def _is_last_round(board: JuniorBoard, state: JuniorState) -> bool:
    return state.round_number == board.rounds


def _weight(state: JuniorState, seat: int) -> int:
    """What a dollar of theirs adds to the lead. The richer a rival, the more theirs takes away."""
    if seat == state.turn:
        return CENTS
    rivals = sum(1 + player.cash for player in state.players[: state.seats])
    rivals -= 1 + state.players[state.turn].cash
    return -CENTS * (1 + state.players[seat].cash) // rivals
