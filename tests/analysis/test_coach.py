import pytest

import monojr_widget as mj
from monojr_widget.analysis.coach.landings import TURNS_TO_TRY
from monojr_widget.analysis.review.alternatives import bots_move
from monojr_widget.play.moves.notation import write_move
from tests.positions import at_table, card, free_booth, home_made, play, ride, saved, square
from tests.trading import BROWN, DARK_BLUE, LIGHT_BLUE, ORANGE, built, held, landing, start


def a_last_choice():
    """One round is played, and seat 0 picks a free ride before the rival's only roll."""
    squares = [square("chance"), ride("red", 2), ride("red", 2), square("blank"), square("blank")]
    board = home_made(squares, [card("choose-free", target="red")], sides=2, rounds=1)
    game = at_table(board, cash=[5, 6], squares=[0, 2])
    play(game, 1, "draw choose-free")
    return game


def test_the_chances_are_those_worked_by_hand():
    """The rival, on 2, lands on 3 with one face in two: rent makes it 7 to 4, a purchase 5 to 4."""
    game = a_last_choice()
    hint = game.hint(2_000)
    assert {row.move for row in hint} == {"go 2", "go 3"}
    assert all(row.low < 0.5 < row.high for row in hint)
    assert (hint.best, hint.advice[:17]) == (None, "Too close to call")


def test_a_lost_game_is_not_called_close():
    owners = held([5], DARK_BLUE)
    game = landing(39, owners=owners, buildings={37: 5, 39: 5}, cash=[100, 900])
    lost = "No choice won any of the 50 games that were played after it."
    assert game.hint(50).advice == lost


def test_a_clear_lead_is_the_best_move_and_comes_first():
    game = at_table("junior-2013", cash=[3, 9], squares=[2, 0], owners={10: 1, 11: 1})
    play(game, 1, "draw free-orange-green")
    before, hint = saved(game), game.hint(seed=1)
    assert [row.chance for row in hint] == sorted((row.chance for row in hint), reverse=True)
    assert {row.move: row.chance for row in hint[2:]} == {"go 10": 0, "go 11": 0}
    assert hint.reasons["go 10"] == "You could not pay there, and would be out."
    assert saved(game) == before
    assert game.hint(seed=1) == hint != game.hint(seed=2)
    assert list(hint.to_frame().columns) == ["move", "chance", "low", "high"]


def test_equal_options_are_too_close_to_call_and_intervals_cover_a_much_larger_run(monkeypatch):
    """Two rides of one colour, on a ring so small that they are landed on alike."""
    monkeypatch.setitem(TURNS_TO_TRY, "compiled", 0)
    squares = [square("chance"), ride("red", 2), ride("red", 2), square("blank"), square("blank")]
    game = at_table(home_made(squares, [free_booth("red")], start_cash=8))
    play(game, 1, "draw booth-red")
    truth = {row.move: row.chance for row in game.hint(200_000, seed=1_000)}
    hints = [game.hint(300, seed=seed) for seed in range(200)]
    covered = [row.low <= truth[row.move] <= row.high for hint in hints for row in hint]
    assert 0.92 <= sum(covered) / len(covered) <= 0.98
    assert sum(hint.best is not None for hint in hints) <= 6


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        (lambda: landing(39), {"buy", "decline"}),
        (lambda: start(jailed={0: 0}, bail_cards={0: 1}), {"roll", "bail", "bail card"}),
        (lambda: start(owners=held([*BROWN, *DARK_BLUE])), {"roll", "build 3", "build 39"}),
        (
            lambda: landing(21, cash=[100, 900], owners=held([1, 5])),
            {"decline", "mortgage 5; mortgage 1; buy"},
        ),
        (lambda: landing(21, cash=[0, 900], owners=held([1, 5])), {"decline"}),
        (lambda: start(), {"roll"}),
    ],
)
def test_it_tries_each_kind_of_move_and_one_deed_of_each_group(game, moves):
    hint = game().hint(20)
    assert {row.move for row in hint} == moves
    assert all(hint.reasons.values())


def bots_own(game):
    match = game._live.match
    return write_move(match.setup.edition, bots_move(match.setup, match.moment))


def test_for_a_debt_it_tries_one_deed_of_each_group():
    hint = landing(4, cash=[0, 900], owners=held([5, 15, 39])).hint(20)
    moves = {row.move for row in hint}
    assert moves in ({"mortgage 5", "mortgage 39"}, {"mortgage 15", "mortgage 39"})
    assert all(hint.reasons.values())


def test_it_tries_the_bots_own_bid():
    game = landing(39)
    game.play("decline")
    assert bots_own(game) not in game.moves()
    assert {row.move for row in game.hint(20)} == {*game.moves(), bots_own(game)}


def test_it_tries_the_bots_own_offer():
    """A bot looks for a trade only from some squares."""
    games = (start(owners=held([16, 18], [19]), squares=[on, 0]) for on in range(30))
    reasons = next(game for game in games if bots_own(game).startswith("offer")).hint(20).reasons
    (offer,) = set(reasons) - {"roll"}
    assert offer.endswith("take=19")
    assert "You would own every orange lot" in reasons[offer]


def test_the_risk_of_the_next_roll_is_exact():
    """From jail, the oranges are 6, 8 and 9 away. A prisoner gets there only by 3-3 or 4-4."""
    game = start(jailed={0: 0}, owners=held([], ORANGE), buildings=built(ORANGE, 5), cards=False)
    reasons = game.hint(20).reasons
    assert (
        reasons["roll"] == "The next roll costs you rent about 6 times in 100, and $950 at worst."
    )
    assert (
        reasons["bail"]
        == "It costs $50. The next roll costs you rent about 39 times in 100, and $1,000 at worst."
    )


def test_with_nothing_to_choose_it_says_why():
    game = at_table(cash=[2, 2])
    play(game, 1)
    with pytest.raises(ValueError, match="a card must be drawn first"):
        game.hint()
    game.back()
    play(game, 6)
    with pytest.raises(ValueError, match="the game is over"):
        game.hint()
    with pytest.raises(ValueError, match="games must be a whole number from 2 to 1,000,000"):
        mj.Game().hint(10**9)


def test_a_mortgage_for_a_price_is_judged_with_the_purchase():
    game = landing(21, cash=[200, 900], owners=held([5]))
    planned = {row.move: row.chance for row in game.hint(200)}["mortgage 5; buy"]
    game.play("mortgage 5")
    assert planned == {row.move: row.chance for row in game.hint(200)}["buy"]


def test_a_reason_counts_what_the_move_really_does():
    hotels = {"owners": held(DARK_BLUE), "buildings": built(DARK_BLUE, 5), "houses": 0}
    assert (
        landing(4, cash=[10, 900], **hotels)
        .hint(2)
        .reasons["sell 37"]
        .startswith(
            "With too few houses left, every hotel in the group comes down. You raise $1,000"
        )
    )
    prisoner = start(owners=held(DARK_BLUE), jailed={0: 0}, rent_in_jail=False).hint(2).reasons
    assert "to $200, which is $100 more. You collect none while in jail." in prisoner["build 39"]
    assert prisoner["bail"].startswith("It costs $50, and you can collect rent again.")


@pytest.mark.parametrize(("houses", "short"), [(2, True), (32, False)])
def test_building_in_a_shortage_is_called_a_bid(houses, short):
    hint = start(owners=held(LIGHT_BLUE, ORANGE), houses=houses, rounds=6).hint(20)
    assert "build on Connecticut Avenue" in hint.advice
    assert ("bid to build on" in hint.advice) == short
    assert ("opens an auction at $50. Suppose that bid wins." in hint.reasons["build 9"]) == short


def test_a_trade_is_tried_even_when_the_default_bot_is_not_looking_for_one():
    game = mj.Game("classic", 2, first=0, seed=1, start={"owners": {16: 0, 18: 0, 19: 1}})
    assert any("take=19" in move for move in game.hint(games=100).reasons)
