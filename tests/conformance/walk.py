"""One game of random play, checked after every move. Plain functions, so that they compile."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Annotated, NamedTuple

from monojr_widget.bots.strategies import STRATEGIES, PlainBot
from monojr_widget.core.luck import bot_luck, chance_move, count_move
from monojr_widget.core.moves import Refusal, Verb
from monojr_widget.core.plain import Room
from monojr_widget.core.state import Step, due
from monojr_widget.core.turns import MAX_MOVES_IN_A_TURN
from monojr_widget.play.history.tree import first_moment
from tests.conformance.audit import Audit, Auditor, open_books
from tests.conformance.invariants import check_junior, check_trading
from tests.conformance.strays import junior_stray, pick, trading_stray
from tests.options import values_of


class Checks(NamedTuple):
    stray: Callable
    check: Callable
    kinds: int
    at_random: int


CHECKS = {
    game: Checks(stray, check, len(STRATEGIES[game].kinds), STRATEGIES[game].kinds["random"])
    for game, stray, check in [
        ("junior", junior_stray, check_junior),
        ("trading", trading_stray, check_trading),
    ]
}
MOST_KINDS = max(checks.kinds for checks in CHECKS.values())


@dataclass(slots=True)
class Orders:
    key: int
    turns: int
    bots: Annotated[list[PlainBot], Room(MOST_KINDS)]  # one of each kind
    unruliness: int = 0  # these are drawn as the game starts
    first_kind: int = 0


def orders_for(setup, turns):
    """In every other game the bots' settings are drawn at random too."""
    bots, random = STRATEGIES[setup.edition.game], Random(setup.key)
    tuned = {name: random.choice(values_of(option)) for name, option in bots.settings.items()}
    return Orders(
        setup.key, turns, [bots.plain(k, tuned if setup.key % 2 else {}) for k in bots.kinds]
    )


class Walked(NamedTuple):
    state: object
    audit: Audit
    moves: list


def interpreted(setup, turns, apply=None):
    """Plays a game in Python. A test may put its own `apply` in place of the rules'."""
    game, moment = setup.edition.game, first_moment(setup)
    audit, moves = open_books(moment.state), []

    def noting(board, state, move, log):
        moves.append(move)
        (apply or setup.rules.apply)(board, state, move, log)

    known = setup.rules._replace(apply=noting), STRATEGIES[game], CHECKS[game]
    walk(*known, setup.edition.board, setup.first_state(), *moment, audit, orders_for(setup, turns))
    return Walked(moment.state, audit, moves)


def walk(rules, bots, checks, board, fresh, state, luck, memory, audit, orders):
    """Bots of every kind answer, and in most games stray moves break in on them."""
    audit.generator = 1 + bot_luck(orders.key, luck, 0) % 2_147_483_646
    orders.unruliness, orders.first_kind = pick(audit, 7), pick(audit, checks.kinds)
    verb, moves_in_turn = Verb.ROLL, 0
    while True:
        checks.check(board, state, memory, audit, verb, fresh)
        if state.over or state.turn_number > orders.turns:
            return
        move = _next_move(rules, bots, checks, board, state, luck, memory, audit, orders)
        verb, turn = move.verb, state.turn_number
        _tally(audit, state, move)
        count_move(luck, state, move)
        rules.apply(board, state, move, Auditor(audit))
        bots.remember(board, state, memory, move)
        moves_in_turn = moves_in_turn + 1 if state.turn_number == turn else 0
        assert moves_in_turn < MAX_MOVES_IN_A_TURN, "no way forward: a turn does not end"


def _next_move(rules, bots, checks, board, state, luck, memory, audit, orders):
    task = due(state)
    while True:
        strays = task.step != Step.CARD and pick(audit, 8) < orders.unruliness
        if strays:
            move = checks.stray(board, state, audit)
        elif task.step == Step.CARD:
            move = chance_move(orders.key, luck, board.dice, state)
        else:
            kind = (orders.first_kind + task.seat) % checks.kinds
            kind = checks.at_random if pick(audit, 24) < orders.unruliness else kind
            move = bots.choose(
                board, state, memory, orders.bots[kind], bot_luck(orders.key, luck, task.seat)
            )
            if move.verb == Verb.ROLL:
                move = chance_move(orders.key, luck, board.dice, state)
        if rules.refusal(board, state, move) == Refusal.NONE:
            return move
        assert strays, "no way forward: a bot's answer or the seed's is refused"


def _tally(audit, state, move):
    audit.played[move.verb] += 1
    audit.out_of_turn += move.seat != due(state).seat
    audit.placed += due(state).step == Step.PLACE and move.verb == Verb.BUILD
    for number in (move.verb, move.seat, move.value, move.terms.give.cash):
        audit.fingerprint = 1 + (audit.fingerprint * 1_000_003 + number) % 2_147_483_647
