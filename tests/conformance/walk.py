"""One game of random play, checked after every move. Plain functions, so that they compile."""

from typing import NamedTuple

from monojr_widget.bots.strategies import STRATEGIES
from monojr_widget.core.luck import chance_move, count_move, new_luck, whim
from monojr_widget.core.moves import Refusal, Verb
from monojr_widget.core.state import Step, due
from monojr_widget.play.autoplay import MAX_MOVES_IN_A_TURN
from monojr_widget.rules.games import RULEBOOKS
from tests.conformance.books import Auditor, Books, open_books
from tests.conformance.invariants import check_junior, check_trading
from tests.conformance.strays import junior_stray, pick, trading_stray

GAMES = {"junior": (junior_stray, check_junior), "trading": (trading_stray, check_trading)}


class Walked(NamedTuple):
    state: object
    books: Books
    moves: list


def interpreted(setup, turns, apply=None):
    """Plays a game in Python. A test may put its own `apply` in place of the rules'."""
    state, fresh = setup.first_state(), setup.first_state()
    books, moves = open_books(state), []

    def noting(board, state, move, log):
        moves.append(move)
        (apply or setup.rules.apply)(board, state, move, log)

    walk = walker(setup.edition.game, noting)
    walk(setup.edition.board, state, fresh, new_luck(), Auditor(books), setup.key, turns)
    return Walked(state, books, moves)


def walker(game, apply):
    """Bots of every style answer, and in most games stray moves break in on them."""
    refusal, choose = RULEBOOKS[game].refusal, STRATEGIES[game].choose
    styles, at_random = len(STRATEGIES[game].styles), STRATEGIES[game].styles["random"]
    stray, check = GAMES[game]

    def next_move(board, state, luck, books, key, unruliness, first_style):
        task = due(state)
        while True:
            strays = task.step != Step.CARD and pick(books, 8) < unruliness
            if strays:
                move = stray(board, state, books)
            elif task.step == Step.CARD:
                move = chance_move(key, luck, board.dice, state)
            else:
                style = (first_style + task.seat) % styles
                style = at_random if pick(books, 24) < unruliness else style
                move = choose(board, state, style, whim(key, luck, task.seat))
                if move.verb == Verb.ROLL:
                    move = chance_move(key, luck, board.dice, state)
            if refusal(board, state, move) == Refusal.NONE:
                return move
            assert strays, "no way forward: a bot's answer or the seed's is refused"

    def walk(board, state, fresh, luck, auditor, key, turns):
        books = auditor.books
        books.generator = 1 + whim(key, luck, 0) % 2_147_483_646
        unruliness, first_style = pick(books, 7), pick(books, styles)
        verb, moves_in_turn = Verb.ROLL, 0
        while True:
            check(board, state, books, verb, fresh)
            if state.over or state.turn_number > turns:
                return
            move = next_move(board, state, luck, books, key, unruliness, first_style)
            verb, turn = move.verb, state.turn_number
            _tally(books, state, move)
            count_move(luck, state, move)
            apply(board, state, move, auditor)
            moves_in_turn = moves_in_turn + 1 if state.turn_number == turn else 0
            assert moves_in_turn < MAX_MOVES_IN_A_TURN, "no way forward: a turn does not end"

    return walk


def _tally(books, state, move):

    books.played[move.verb] += 1
    books.out_of_turn += move.seat != due(state).seat
    books.placed += due(state).step == Step.PLACE and move.verb == Verb.BUILD
    for number in (move.verb, move.seat, move.value, move.terms.give.cash):
        books.fingerprint = 1 + (books.fingerprint * 1_000_003 + number) % 2_147_483_647
