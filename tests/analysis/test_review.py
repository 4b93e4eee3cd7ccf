from random import Random
from statistics import mean, stdev

import numpy as np
import pytest

import monojr_widget as mj
from monojr_widget.analysis.review.planning import Pair, more_trials, without_repeats
from monojr_widget.analysis.review.playouts import Playouts, Sample
from monojr_widget.analysis.review.result import kept_review
from monojr_widget.analysis.review.reviewer import REVIEW_TURNS, Reviewer
from monojr_widget.analysis.review.verdicts import total_change
from monojr_widget.analysis.review.walk import decision_at, walk
from monojr_widget.core.moves import Verb
from monojr_widget.play.moves.autoplay import follow_up
from monojr_widget.simulation import engines
from monojr_widget.simulation.series import from_here
from tests import trading
from tests.analysis.test_clock import far_behind, with_time_left
from tests.analysis.test_win_chances import DUEL
from tests.bots.trading.seats import best_price, propose
from tests.bots.trading.test_counters import BUYING, near_miss, table
from tests.positions import at_table, free_booth, home_made, play, ride, square

HINT, RANDOM = mj.Bot("Hint"), mj.Bot("Random", "random")


@pytest.fixture(autouse=True)
def _fixed_seed(monkeypatch):
    """A game at a table states no seed, and the imagined games follow from the one it is given."""
    monkeypatch.setattr("monojr_widget.play.setup.new_seed", lambda: 1)


def played(edition, bots, seed, **arguments):
    game = mj.Game(edition, bots, seed=seed, **arguments)
    game.advance()
    return game


def reviewed(game, games, engine="compiled"):
    reviewer = Reviewer(game._live.match, games, engine=engine)
    list(reviewer.steps())
    return reviewer.review


def list_reviews(game, **arguments):
    """Each one that the reviewer offers."""
    reviewer = Reviewer(game._live.match, **arguments)
    offered = [*(reviewer.review for _ in reviewer.steps()), reviewer.review]
    return list({id(review): review for review in offered if review}.values())


def tried(cash):
    series = from_here(at_table(cash=cash)._live.match)
    playouts = Playouts(series)
    playouts.trial.add(engines.play(series, 0, 32, "compiled"))
    return playouts


def test_luck_is_what_came_up_against_the_mean_of_all_that_could_have():
    """The roller's chance is 1/3: a 1 loses at once, and a 2 makes it 2/3."""
    game = at_table(mj.edition(DUEL, salary=0), cash=[1, 1])
    play(game, 2, 1)
    review = game.review(20_000)
    assert [review.chances[node][0] for node in range(3)] == pytest.approx(
        [1 / 3, 2 / 3, 1], abs=0.01
    )
    first, second = review.players
    assert first.own_luck.value == pytest.approx(1 / 3, abs=0.015)
    assert second.own_luck.value == pytest.approx(-1 / 3, abs=0.015)
    assert first.luck.value == pytest.approx(2 / 3, abs=0.015)
    assert [(at.node, at.gainer, at.cause) for at in review.turning_points] == [
        (1, 0, "luck"),
        (2, 0, "luck"),
    ]


def test_the_luck_of_a_roll_averages_zero_over_its_faces():
    lucks = []
    for face in range(1, 7):
        game = at_table(cash=[4, 6], squares=[25, 0], owners={30: 1, 31: 1})
        game.roll(face)
        lucks.append(reviewed(game, 20_000).points[1].luck[0])
    assert max(lucks) - min(lucks) > 0.2
    assert mean(lucks) == pytest.approx(0, abs=0.006)


def test_luck_averages_zero_over_many_games_though_one_player_is_much_worse():
    """The review assumes the hint bot for both, so poor choices must not pass for bad luck."""
    edition = mj.edition(start_cash=6, collect="claim")
    forgetful = mj.Bot("Mine", lambda position, moves: moves[-1])
    games = (played(edition, [forgetful, HINT], seed, first=0) for seed in range(150))
    accounts = [reviewed(game, 100).accounts[0] for game in games]
    for lucks in ([a.luck.value for a in accounts], [a.own_luck.value for a in accounts]):
        assert abs(mean(lucks)) < 3 * stdev(lucks) / 150**0.5 < 0.15
    assert mean(account.play for account in accounts) < -0.15


@pytest.mark.parametrize(
    ("edition", "bots"), [("junior", [HINT, RANDOM]), ("classic", [mj.Bot()] * 3)]
)
def test_start_and_luck_and_play_add_up_to_the_result(edition, bots):
    game = played(edition, bots, 2)
    review = game.review(100)
    for seat, player in enumerate(review.players):
        assert player.end == (seat in game.position.winners)
        assert player.start + player.luck.value + player.play == pytest.approx(player.end)
        assert (player.play == 0) == (RANDOM not in bots)
    assert len(review.chances.to_frame()) == (game.node + 1) * len(bots)


def test_forgetting_the_rent_that_would_win_is_a_mistake():
    game = at_table(collect="claim", cash=[10, 3], squares=[28, 0], owners={30: 1, 31: 1})
    play(game, 2, "forget")
    review = game.review(2_000)
    (mistake,) = review.mistakes
    assert (mistake.node, mistake.seat, mistake.move, mistake.better) == (2, 1, "forget", "collect")
    assert mistake.cost.value == pytest.approx(1 - review.chances[2][1], abs=0.05)
    assert mistake.cost.low > 0.5
    assert review.players[1].choices.value == -mistake.cost.value
    assert review.turning_points[-1].cause == "choice"
    assert "'forget' cost" in repr(review)
    assert "&#x27;forget&#x27; cost" in review._repr_html_()


def test_the_best_move_costs_nothing():
    game = at_table(collect="claim", cash=[10, 3], squares=[28, 0], owners={30: 1, 31: 1})
    play(game, 2, "collect")
    (choice,) = game.review(200).choices
    assert (choice.better, choice.cost, choice.mistake) == (None, (0, 0, 0), False)


def test_choices_that_are_truly_equal_are_not_called_mistakes_and_cost_nothing_on_average():
    """A die as long as the ring makes the two rides alike, though they win different games."""
    squares = [square("chance"), ride("red", 3), ride("red", 3)]
    edition = home_made(squares, [free_booth("red")], sides=4, salary=0, start_cash=7)
    choices = []
    for seed in range(150):
        game = mj.Game(edition, 2, seed=seed, dice="table", first=0)
        play(game, 1, "draw booth-red", "booth 2")
        choices += reviewed(game, 400).choices
    suspects = [choice for choice in choices if choice.better]
    assert len(suspects) > 10
    assert sum(choice.mistake for choice in suspects) <= 3
    assert mean(choice.cost.value for choice in suspects) == pytest.approx(0, abs=0.015)


def test_rolling_without_building_is_a_choice_and_not_bad_luck():
    """The die has one face. Only a hotel's rent would leave seat 0 ahead when the round ends."""
    position = {"cash": [1800, 3000], "squares": [9, 15], "owners": trading.held(trading.ORANGE)}
    game = trading.start(**position, dice=1, sides=1, rounds=1)
    game.roll(1)
    review = reviewed(game, 100)
    assert [point.chances[0].value for point in review.points] == [1, 0]
    assert review.points[1].luck == (0, 0)
    (choice,) = review.choices
    assert (choice.move, choice.better.split()[0], choice.mistake) == ("roll", "build", True)


def test_a_move_out_of_turn_is_weighed_against_waiting():
    """Selling at half price throws away a lead of 50 in the last round."""
    owners, buildings = trading.held([], trading.DARK_BLUE), trading.built(trading.DARK_BLUE, 5)
    rules = {"rounds": 1, "auctions": False}  # a bargain at auction would outweigh the lead
    game = trading.start(cash=[2700, 0], owners=owners, buildings=buildings, **rules)
    game.play("sell 39", by=1)
    (choice,) = reviewed(game, 400).choices
    assert (choice.seat, choice.better, choice.mistake) == (1, "wait", True)


def test_both_engines_and_any_number_of_threads_give_the_same_review():
    game = played(mj.edition(start_cash=4), [HINT, RANDOM], 5)
    slow = reviewed(game, 100, "python")
    assert slow.points == reviewed(game, 100).points
    assert (slow.choices, slow.accounts) == ((fast := game.review(100)).choices, fast.players)


def test_it_goes_in_short_steps_while_play_goes_on_and_is_kept_with_the_game():
    game = mj.Game("junior", [HINT, RANDOM], seed=1)
    game.advance(turns=10)
    match, end = game._live.match, game.node
    game.back()
    steps = Reviewer(match, 100, engine="compiled").steps()
    done = [next(steps)]
    assert kept_review(match, match.cursor.line) is None
    game.advance(turns=3)
    done += steps
    assert done == sorted(done)
    assert len(done) > 2 * end
    assert kept_review(match, match.cursor.line).points[-1].node == end != match.cursor.line[-1].id


def test_a_game_with_no_move_yet_has_only_its_start():
    review = mj.Game(seed=1).review(100)
    assert (review.turning_points, review.choices, review.assumed) == ((), (), {0: "hint"})
    with pytest.raises(KeyError, match="not on the line"):
        review.chances[1]


def test_too_few_games_are_refused():
    with pytest.raises(ValueError, match="games must be a whole number from 100"):
        mj.Game().review(10)


def test_turning_points_hold_their_true_swings_though_they_are_picked_for_their_size():
    game = played("junior", [HINT, RANDOM], 2)
    truth = game.review(10_000, seed=0).chances
    held = [
        at.swing.low <= truth[at.node][at.gainer] - truth[at.node - 1][at.gainer] <= at.swing.high
        for seed in range(1, 41)
        for at in game.review(100, seed=seed).turning_points
    ]
    assert mean(held) > 0.93


def test_the_default_review_spends_games_unevenly_and_adds_up_on_any_number_of_threads(monkeypatch):
    monkeypatch.setitem(REVIEW_TURNS, "junior", 1_000_000)
    game = played("junior", [HINT, RANDOM], 2)
    alone, shared = (list_reviews(game, workers=workers)[-1] for workers in (1, 3))
    assert alone == shared
    for seat, account in enumerate(alone.accounts):
        assert account.start + account.luck.value + account.play == pytest.approx(account.end)
        assert sum(point.luck[seat] for point in alone.points) == pytest.approx(account.luck.value)
    chances = {point.node: point.chances for point in alone.points}
    widths = [high - low for (value, low, high), _ in chances.values() if 0.3 < value < 0.7]
    assert max(widths) > 1.5 * min(widths)
    assert alone.turning_points
    for at in alone.turning_points:
        before, after = (chances[node][at.gainer].value for node in (at.node - 1, at.node))
        assert at.swing.value == pytest.approx(after - before)


def test_the_trials_that_share_out_the_games_are_in_no_figure():
    """A figure is that of plain games 0, 1, 2..., however many the trials decided on."""
    game = played(mj.edition(start_cash=8), [HINT, RANDOM], 1)
    series, review = Reviewer(game._live.match).series, reviewed(game, 300)
    assert review.games == 300
    assert review.points[0].chances == tuple(engines.play_from(series, 0, 300, "compiled").wins())


def test_early_results_cover_the_whole_line_and_sharpen_but_only_the_last_is_kept():
    game = played("junior", [HINT, RANDOM], 2)
    match = game._live.match
    *early, last = list_reviews(game, games=400)
    assert [review.games for review in early] == [32, 400]
    for review in early:
        assert (review.provisional, review.choices, review.turning_points) == (True, (), ())
        assert [point.node for point in review.points] == [point.node for point in last.points]
    assert not last.provisional
    assert kept_review(match, match.cursor.line) is last


def test_alternatives_that_play_the_same_games_or_are_far_worse_get_no_more_trials():
    base, same, worse, better = map(tried, ([10, 10], [10, 10], [1, 40], [14, 8]))
    pairs = without_repeats([Pair(base, other, 0) for other in (same, worse, better)])
    assert [pair.second for pair in pairs] == [worse, better]
    assert more_trials(pairs, 0.01, turns=1, most=4_000) == {base.trial: 96, better.trial: 96}


def test_a_sum_of_chances_from_unequal_numbers_of_shared_games_holds_its_truth():
    """Seat 0 wins a game from each position if one shared number is under its chance."""
    series, luck, held = from_here(mj.Game("junior", 2)._live.match), Random(0), []
    for _ in range(1_000):
        numbers = np.array([luck.random() for _ in range(600)])
        first, second, third = samples = [Sample(series, 0) for _ in range(3)]
        for sample, chance, games in zip(samples, (0.4, 0.5, 0.7), (600, 150, 300), strict=True):
            sample.winners = np.where(numbers[:games] < chance, 1, 2).astype(np.uint8)
        _, low, high = total_change([(first, second), (first, third)], 0)
        held.append(low <= 0.4 <= high)
    assert 0.93 < mean(held) < 0.975


def test_a_bots_counter_offer_is_part_of_its_play_and_is_weighed_against_letting_it_lapse():
    game = table()
    near_miss(game)
    game.advance()
    match = game._live.match
    *_, rejection, counter = walk(Reviewer(match).series, match.cursor.line)
    assert (rejection.node.move.verb, counter.node.move.verb) == (Verb.REJECT, Verb.OFFER)
    assert counter.after is counter.before is rejection.before
    (waiting,) = decision_at(counter).tried.values()
    lapsed = waiting.trial.series
    assert lapsed.rolls_first or not follow_up(
        lapsed.setup, lapsed.moment.state, lapsed.moment.memory
    )


def test_a_counter_offer_that_a_person_did_not_make_is_not_foreseen():
    game = table()
    price = best_price(game, 1, *BUYING)
    people = mj.Game("classic", 2, dice="table", first=0, start={"owners": game.position.owners})
    propose(people, 1, *BUYING, price + 1)
    play(people, "reject", "roll 4 6")
    match = people._live.match
    roll = list(walk(Reviewer(match).series, match.cursor.line))[-1]
    assert (roll.expected.verb, roll.expected.seat) == (Verb.OFFER, 1)
    assert roll.meant is not roll.before


def test_once_time_is_up_a_review_ends_with_the_last_round_and_an_earlier_one_is_stale():
    game = with_time_left(far_behind(), 60_000)
    match = game._live.match
    assert game.review(100).players[0].end > 0
    assert kept_review(match, match.cursor.line)
    with_time_left(game, 0)
    assert kept_review(match, match.cursor.line) is None
    play(game, "roll 4 6", "time")
    review = game.review(100)
    assert [review.chances[node] for node in (1, 2, 3)] == [(0, 1)] * 3
    for player in review.players:
        assert player.start + player.luck.value + player.play == pytest.approx(player.end)
