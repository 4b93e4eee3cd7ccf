from statistics import mean, stdev

import pytest

import monojr_widget as mj
from monojr_widget.analysis.review.result import kept_review
from monojr_widget.analysis.review.reviewer import Reviewer
from tests import trading
from tests.analysis.test_win_chances import DUEL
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
    game = trading.start(cash=[2700, 0], owners=owners, buildings=buildings, rounds=1)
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
