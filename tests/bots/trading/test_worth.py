"""The bots' estimate of a position, and the win chances that come of playing by it."""

from itertools import pairwise
from random import Random

import pytest

import monojr_widget as mj
from monojr_widget.bots.trading.weights import FITTED
from monojr_widget.bots.trading.worth import holdings, worth
from monojr_widget.core.deeds import squares_of, without
from monojr_widget.rules.trading.deeds import assets, deeds_of
from tests.conformance.cases import case
from tests.trading import EDITIONS, held, odd_boards, play, start

BOARDS = [*EDITIONS, *odd_boards()]
LATE = (1, 3, 5)  # cases with house rules, in which most groups are whole


def worths(game, seat, amounts, weights=FITTED.usual):
    board, state = game._live.match.setup.edition.board, game._live.match.state
    estate = holdings(board, state, weights, deeds_of(state, seat))
    return [worth(board, state, weights, estate, cash) for cash in amounts]


@pytest.mark.parametrize("name", BOARDS)
def test_worth_rises_with_cash(name):
    for number in LATE:
        game = case(name, number).game()
        for weights in FITTED:
            for seat in (0, 1):
                found = worths(game, seat, range(0, 4_000, 97), weights)
                assert all(less < more for less, more in pairwise(found))


@pytest.mark.parametrize("name", BOARDS)
def test_in_the_last_round_worth_is_assets(name):
    for number in LATE:
        chosen = case(name, number)
        game = chosen._replace(edition=mj.edition(chosen.edition, rounds=1), first=0).game()
        board, state = game._live.match.setup.edition.board, game._live.match.state
        for seat, cash in enumerate(game.position.cash):
            clear = squares_of(without(deeds_of(state, seat), state.sets.mortgaged))
            odd = sum(board.squares[deed].price % 2 for deed in clear)  # it counts two halves
            assert abs(worths(game, seat, [cash])[0] - assets(board, state, seat)) == odd


def test_taking_more_cash_for_a_deed_never_wins_less():
    def wins(price):
        game = start(owners=held([16, 18, 39, 5], [19, 37, 15]), cash=[900, 900])
        play(game, f"offer to=1 give=${price} take=19", "accept")
        return game.win_chances(2_000, seed=1).wins[1]

    chances = [wins(price) for price in (200, 400, 600, 800)]
    assert chances == sorted(chances)


@pytest.mark.parametrize("seed", range(12))
def test_more_cash_or_a_free_deed_never_lowers_a_win_chance_by_over_four_points(seed):
    def wins(cash, owners):
        return start(cash=cash, owners=owners).win_chances(1_500, seed=1).wins[0]

    random = Random(seed)
    groups = mj.edition("classic")._edition.board.groups
    gift, *sold = random.sample([lot for each in groups for lot in each.squares], 14 + seed)
    owners = {square: random.randrange(2) for square in sold}
    mine, theirs = (random.randrange(200, 1_200) for _ in range(2))
    least = wins([mine, theirs], owners) - 0.04
    assert wins([mine + 250, theirs], owners) >= least
    assert wins([mine, theirs], owners | {gift: 0}) >= least
