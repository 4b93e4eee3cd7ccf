"""Which mistakes are one question. Their costs are stated, so that no bot's play decides a test."""

import pickle
from dataclasses import replace

import pytest

from monojr_widget.play.moves.notation import read_move
from monojr_widget.simulation.estimates import Estimate
from tests.positions import at_table
from tests.trading import BROWN, ORANGE, held, landing, play, start

PEOPLE = ["Ana", "Ben"]


def judged(game, mistakes):
    """Its review, but with just these mistakes: {node: (the better move, what it would gain)}."""
    review, match = game.review(games=100), game._live.match
    found = review._review
    better, choices = dict(found.better), []
    for choice in found.choices:
        text, cost = mistakes.get(choice.node, (None, 0))
        state = match.tree.moment(match.tree.nodes[choice.node - 1]).state
        better[choice.node] = text and read_move(match.setup.edition, state, text, choice.seat)
        choices.append(choice._replace(cost=Estimate(cost, cost, cost), mistake=bool(cost)))
    assert set(mistakes) <= {choice.node for choice in choices}
    review._review = replace(found, choices=tuple(choices), better=better)
    return review


def listed(review, player="Ana"):
    return [(puzzle.node + 1, puzzle.times) for puzzle in review.puzzles(player)]


def idle(*moves):
    """Everything that they land on is Ana's, or costs nothing."""
    game = start(PEOPLE, owners=held([*BROWN, *ORANGE, 13, 23, 26]), squares=[10, 10], rounds=4)
    play(game, *moves)
    return game


def test_failing_to_build_on_a_group_is_set_once_where_it_cost_most():
    game = idle(*["roll 1 2"] * 4, "roll 1 3", "roll 1 3", "roll 1 2")
    mistakes = {1: ("build 16", 0.1), 3: ("build 19", 0.3), 5: ("build 1", 0.2)}
    review = judged(game, mistakes | {7: ("build 18", 0.05)})
    assert listed(review) == [(3, 3), (5, 1)]
    assert review.puzzles(0)[0] == (2, 3, "Ana is about to roll.", 0.3, 0.3, 0.3, 3)


def test_building_too_soon_is_another_question_than_not_building():
    game = idle("build 16", "build 18", "roll 1 2")
    review = judged(game, {1: ("roll", 0.1), 2: ("roll", 0.2), 3: ("build 19", 0.05)})
    assert listed(review) == [(2, 2), (3, 1)]


def test_a_move_out_of_turn_is_the_same_question_as_in_turn():
    game = idle("mortgage 16", "roll 1 2", (0, "mortgage 18"))
    review = judged(game, {1: ("roll", 0.1), 3: (None, 0.2)})
    assert listed(review) == [(3, 2)]
    assert review.puzzles("Ana")[0].situation == "Ben is about to roll."


def test_one_auction_is_one_question_for_each_bidder_and_the_next_is_another():
    game = landing(39, PEOPLE, rounds=2)
    play(game, "decline", "bid 500", "bid 600", "bid 700", "pass", "roll 1 2", "decline")
    play(game, "pass", "pass")
    anas = {2: ("buy", 0.02), 3: ("pass", 0.1), 5: ("pass", 0.2), 10: ("bid 10", 0.05)}
    review = judged(game, anas | {4: ("pass", 0.3)})
    assert (listed(review), listed(review, "Ben")) == ([(5, 3), (10, 1)], [(4, 1)])
    assert review.puzzles("Ana")[0].situation == "Boardwalk is up for auction."


def test_haggling_over_a_group_is_one_question_whoever_names_the_price():
    game = start(PEOPLE, owners=held([16, 39], [18, 19, 37]), rounds=2)
    play(game, "offer to=1 give=$900 take=19", "reject", (1, "offer to=0 give=18 take=$50"))
    play(game, "reject", "offer to=1 give=$900 take=37", "reject", "offer to=1 give=16", "reject")
    review = judged(
        game, {1: ("roll", 0.1), 4: ("accept", 0.4), 5: ("roll", 0.2), 7: ("roll", 0.3)}
    )
    assert listed(review) == [(4, 2), (7, 1), (5, 1)]
    assert review.puzzles("Ana")[0].situation == "Ben has made Ana an offer."


def test_raising_the_money_for_one_debt_is_one_question():
    game = landing(4, PEOPLE, owners=held([1, 16, 39]), cash=[0, 1500], rounds=2)
    play(game, "mortgage 1", "mortgage 16")
    review = judged(game, {2: ("mortgage 16", 0.1), 3: ("mortgage 39", 0.2)})
    assert listed(review) == [(3, 2)]
    assert review.puzzles("Ana")[0].situation == "Ana owes $200."


def test_forgetting_to_collect_in_junior_is_one_question():
    game = at_table(owners={2: 1, 3: 1}, cards=False, collect="claim")
    play(game, "roll 2", "forget", "roll 2", "roll 1", "forget")
    review = judged(game, {2: ("collect", 0.2), 5: ("collect", 0.1)})
    assert listed(review, 1) == [(2, 2)]
    assert review.puzzles(1)[0].situation == "Player 2 is owed $2."


def test_a_player_with_only_a_slight_mistake_is_told_that_there_is_no_puzzle():
    puzzles = judged(idle("roll 1 2"), {1: ("build 16", 0.009)}).puzzles("Ana")
    assert puzzles == []
    assert "found no mistake by Ana that cost 1% of a win or more" in puzzles._repr_html_()


def test_a_copy_of_a_review_has_its_puzzles_and_an_unknown_player_is_refused():
    game = start(PEOPLE, owners=held([39]), cash=[500, 1500], rounds=2)
    play(game, "offer to=1 give=39 take=$1500", "accept")
    review = pickle.loads(pickle.dumps(game.review(games=100)))
    assert listed(review, "Ben") == [(2, 1)]
    with pytest.raises(ValueError, match=r"player cannot be 'Bem'.*Ben"):
        review.puzzles("Bem")
    with pytest.raises(ValueError, match="player must be a whole number from 0 to 1, not 2"):
        review.puzzles(2)
