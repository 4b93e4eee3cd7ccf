"""Fits the trading bots' weights by self-play. The same seed gives the same weights.

    python -m scripts.fit_bots [--seed 1] [--write]

Each generation of bots plays games, and positions from them are played out many times. The next
generation has the weights that best foretell who won. Each position is also tried with a deed
bought, and with a trade at a random price, since a bot must judge deals that it would never make.

The hard bot's weights for two players are then changed one at a time, for as long as it wins more.
It all takes about three minutes on two cores.
"""

import argparse
import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

import monojr_widget.games  # noqa: F401 (it registers the rules)
from monojr_widget.bots.trading import weights as weights_file
from monojr_widget.bots.trading.memory import remember
from monojr_widget.bots.trading.survey import new_survey
from monojr_widget.bots.trading.weights import Fitted, Weights
from monojr_widget.bots.trading.worth import worth_now
from monojr_widget.core.deeds import NO_DEEDS, in_both, squares_of
from monojr_widget.core.luck import count_move
from monojr_widget.core.moves import Move, Refusal, Verb, simple
from monojr_widget.core.plain import clone
from monojr_widget.core.state import due
from monojr_widget.core.terms import Side, Terms
from monojr_widget.editions.loader import load_edition
from monojr_widget.editions.trading.board import TradingBoard
from monojr_widget.play.bot import Bot
from monojr_widget.play.history.tree import Moment, after_moves, first_moment
from monojr_widget.play.moves.autoplay import automatic_move
from monojr_widget.play.seats import read_seats
from monojr_widget.play.setup import Setup, read_setup
from monojr_widget.rules.trading.deeds import deeds_of, group_of, pass_deed
from monojr_widget.rules.trading.legality import may_build, refusal
from monojr_widget.rules.trading.state import TradingState
from monojr_widget.simulation.engines import play
from monojr_widget.simulation.outcomes import parts_won
from monojr_widget.simulation.series import Series

FIRST_GUESS = Weights(200, 100, 30, 5, 10, 10, 20)
PLAYERS = (2, 2, 2, 2, 3, 3, 4, 6)  # at the games' tables, in turn
ROUNDS = (3, 6, 10, 14, 20, 28, 40)  # in which positions are taken
MAX_ROUNDS = 200  # of a game that is played out
RIVALS = ("trader", "builder")  # of the hard bot
TUNED = ("railroads", "split_group", "open_group", "fully_built")  # what it makes of deeds
STEPS = (50, 25, 12)  # by which those are changed, as percentages


class Position(NamedTuple):
    series: Series
    wins: Any  # each seat's share


Example = list[Position]  # one from a game, and then some that are one deal away from it


def fit_usual(seed: int, generations: int, games: int, playouts: int) -> tuple[Weights, float]:
    """With their root mean square error, as a chance."""
    random, weights = Random(seed), FIRST_GUESS
    for _ in range(generations):
        found = (each for n in range(games) for each in _positions(random, n, weights))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            examples = list(pool.map(lambda near: [_played(n, playouts) for n in near], found))
        weights = _best_fit(weights, examples)
    return weights, float(np.sqrt(np.mean(_errors(weights, examples) ** 2)))


def fit_duel(seed: int, usual: Weights, games: int) -> tuple[Weights, float]:
    """With the share of these games that they won. Each trial has the same dice."""

    def wins(weights: Weights) -> float:
        def against(rival: str) -> float:
            series = _start([Bot(strategy="hard"), Bot(strategy=rival)], seed, usual, weights)
            return float(_played(series, games).wins[0])

        with ThreadPoolExecutor() as pool:
            return sum(pool.map(against, RIVALS)) / len(RIVALS)

    best, most = usual, wins(usual)
    for step in STEPS:
        for name in TUNED:
            for sign in (1, -1):
                while True:
                    weight = getattr(best, name)
                    changed = max(1, weight + sign * max(1, weight * step // 100))
                    tried = best._replace(**{name: changed})
                    if (won := wins(tried)) <= most:
                        break
                    best, most = tried, won
    return best, most


def _start(bots: list[Bot], seed: int, usual: Weights, duel: Weights) -> Series:
    edition = load_edition("classic")
    setup = read_setup(edition, read_seats(edition, bots), seed=seed)
    moment = first_moment(setup)
    moment.memory.weights = Fitted(usual, duel)
    return Series(setup, moment, max_rounds=MAX_ROUNDS)


def _table(setup: Setup, moment: Moment) -> tuple[TradingBoard, TradingState]:
    board, state = setup.edition.board, moment.state
    assert isinstance(board, TradingBoard)
    assert isinstance(state, TradingState)
    return board, state


def _positions(random: Random, number: int, weights: Weights) -> Iterator[list[Series]]:
    bots = [Bot()] * PLAYERS[number % len(PLAYERS)]
    series = _start(bots, random.getrandbits(32), weights, weights)
    setup, (_, luck, memory) = series.setup, series.moment
    board, state = _table(setup, series.moment)
    for wanted in ROUNDS:
        while state.round_number < wanted or not may_build(state):
            if state.over:
                return
            move = automatic_move(setup, state, luck, memory)
            assert move
            count_move(luck, state, move)
            setup.rules.apply(board, state, move, None)
            remember(board, state, memory, move)
        here = Moment(clone(state), clone(luck), clone(memory))
        near = [here, *_after_a_trade(random, setup, here), *_after_a_sale(random, setup, here)]
        yield [Series(setup.numbered(wanted), each, max_rounds=MAX_ROUNDS) for each in near]


def _after_a_trade(random: Random, setup: Setup, moment: Moment) -> Iterator[Moment]:
    (board, state), memory = _table(setup, moment), moment.memory
    seat, partner = random.sample([n for n in range(state.seats) if not state.players[n].out], 2)
    both = in_both(memory.survey.started[seat], memory.survey.started[partner])
    if shared := [group_of(board, square).deeds for square in squares_of(both)]:
        wanted, other = random.choice(shared), random.choice(shared)
        give = NO_DEEDS if other == wanted else in_both(deeds_of(state, seat), other)
        cash = random.randint(-state.players[partner].cash * bool(give), state.players[seat].cash)
        take = Side(in_both(deeds_of(state, partner), wanted), max(0, -cash), 0)
        offer = Move(Verb.OFFER, seat, partner, Terms(Side(give, max(0, cash), 0), take))
        if refusal(board, state, offer) == Refusal.NONE:
            yield after_moves(setup, moment, [offer, simple(Verb.ACCEPT, partner, 0)], None)


def _after_a_sale(random: Random, setup: Setup, moment: Moment) -> Iterator[Moment]:
    board, state = _table(setup, moment._replace(state=clone(moment.state)))
    if unsold := list(squares_of(state.sets.unsold)):
        square, seat = random.choice(unsold), due(state).seat
        pass_deed(board, state, square, seat, None)
        state.players[seat].cash -= min(state.players[seat].cash, board.squares[square].price)
        memory = replace(moment.memory, survey=new_survey(board, state))
        yield Moment(state, moment.luck, memory)


def _played(series: Series, playouts: int) -> Position:
    """A game that does not end counts for everyone alike."""
    winners = play(series, 0, playouts, "compiled").winners
    players = series.moment.state.players
    winners = np.where(winners, winners, sum((not each.out) << n for n, each in enumerate(players)))
    parts = parts_won(winners, len(players)).sum(axis=1)
    return Position(series, parts / parts.sum())


def _errors(weights: Weights, examples: Sequence[Example]) -> Any:
    """In what each deal changes, which is what a bot goes by; and less so in the chance itself."""
    errors = []
    for example in examples:
        first, *others = (_chances(weights, each.series) - each.wins for each in example)
        errors += [first / 3, *(each - first for each in others)]
    return np.concatenate(errors)


def _chances(weights: Weights, series: Series) -> Any:
    board, state = _table(series.setup, series.moment)
    worths = [
        0.0 if player.out else worth_now(board, state, weights, seat)
        for seat, player in enumerate(state.players)
    ]
    cubes = np.array(worths, float) ** 3
    return cubes / cubes.sum()


def _best_fit(weights: Weights, examples: Sequence[Example]) -> Weights:
    """Least squares, by three steps of Gauss and Newton's method. No weight goes below 0."""
    for _ in range(3):
        errors = _errors(weights, examples)
        nudges = [max(1, weight // 10) for weight in weights]
        slopes = [
            _errors(weights._replace(**{name: weight + nudge}), examples) - errors
            for name, weight, nudge in zip(weights._fields, weights, nudges, strict=True)
        ]
        slopes = np.column_stack(slopes) / nudges
        free = np.ones(len(weights), bool)
        while True:
            best = np.zeros(len(weights))
            best[free] = np.linalg.lstsq(slopes[:, free], slopes @ weights - errors)[0]
            if best.min() >= 0:
                break
            free[best.argmin()] = False
        weights = Weights(*(round(each) for each in best))
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, default=2)
    parser.add_argument("--games", type=int, default=320, help="to take positions from")
    parser.add_argument("--playouts", type=int, default=200, help="from each position")
    parser.add_argument("--duels", type=int, default=8_000, help="for each trial of the hard bot")
    parser.add_argument("--write", action="store_true", help="put them in weights.py")
    given = parser.parse_args()
    usual, error = fit_usual(given.seed, given.generations, given.games, given.playouts)
    print(f"Usual: {usual}, out by {100 * error:.1f} points")
    duel, won = fit_duel(given.seed, usual, given.duels)
    print(f"Duel: {duel}, which won {won:.1%}")
    if given.write:
        path = Path(weights_file.__file__)
        fitted = f"    usual=Weights{tuple(usual)},\n    duel=Weights{tuple(duel)},\n)\n"
        text = re.sub(r"(?s)(?<=FITTED = Fitted\(\n).*", fitted, path.read_text("utf-8"))
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
