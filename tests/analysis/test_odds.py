"""Odds worked by hand."""

from fractions import Fraction as F

import pytest

import monojr_widget as mj
from monojr_widget.analysis.odds import walk
from tests.positions import at_table, free_booth, home_made, play, ride, saved, square
from tests.trading import DARK_BLUE, built, held, landing, start


def test_one_die_gives_each_of_the_next_six_squares_a_sixth():
    assert at_table(cards=False).odds("roll").squares == dict.fromkeys(range(1, 7), F(1, 6))


def test_two_dice_make_seven_the_likeliest():
    squares = start(cards=False).odds("roll").squares
    assert squares == {n: F(6 - abs(n - 7), 36) for n in range(2, 13)}


def test_what_cannot_happen_has_a_chance_of_0():
    assert start().odds("roll").squares[30] == 0


def test_loaded_dice_count_by_their_weights():
    squares = at_table(cards=False, weights=[1, 0, 0, 0, 0, 3]).odds("roll").squares
    assert squares == {1: F(1, 4), 6: F(3, 4)}


def test_a_roll_stops_on_roll_again_and_a_turn_goes_on():
    game = at_table(cards=False)
    assert game.odds("roll").squares[5] == F(1, 6)
    turn = game.odds()
    assert (turn.squares[5], turn.visits[5], turn.squares[6]) == (0, F(1, 6), F(1, 6) + F(1, 36))


def test_a_card_is_followed_to_its_square():
    assert at_table().odds("roll").squares[14] == F(2, 6) * F(1, 24)


def test_jail_is_reached_from_go_by_a_ten_or_by_either_deck():
    odds = start().odds("roll")
    assert odds.squares[10] == F(3, 36) + F(6, 36) * F(1, 16) + F(1, 36) * F(1, 16)
    assert odds.jail == F(7, 36) * F(1, 16)


def test_cards_already_seen_count_until_the_deck_is_shuffled():
    game = at_table()
    play(game, 1, "draw to-14")
    assert (game.odds("roll").squares[14], game.odds("roll").squares[23]) == (0, F(2, 6 * 23))
    play(game, "reshuffle")
    assert game.odds("roll").squares[14] == F(2, 6 * 24)


def test_a_deck_that_is_replaced_has_no_memory():
    game = at_table(deck="replace")
    play(game, 1, "draw to-14")
    assert game.odds("roll").squares[14] == F(2, 6 * 24)


def test_a_card_for_a_held_pair_is_drawn_again_unless_the_policy_declines():
    game = at_table(owners={14: 1, 15: 1})  # two of the 24 cards are orange
    assert game.odds("roll").squares[23] == F(2, 6 * 22)
    assert game.odds("roll", policy="decline").squares[23] == F(2, 6 * 24)


def test_three_doubles_running_is_1_in_216():
    assert start(squares=[31, 0], cards=False).odds().jail == F(1, 216)


def test_leaving_jail_by_a_double_within_three_tries_is_91_in_216():
    """The fine ruins this prisoner, so only a double gets them out."""
    edition = {"cards": False, "fine": 10_000, "doubles_to_jail": 0}
    odds = start(jailed={0: 0}, cash=[5_000, 1], **edition).odds(turns=3, policy="decline")
    assert (1 - odds.out, odds.remainder < F(1, 10**9)) == (F(91, 216), True)


def test_the_bail_policy_pays_the_fine_and_moves():
    game = start(jailed={0: 0}, cards=False)
    assert game.odds("roll").squares[10] == F(5, 6)
    odds = game.odds("roll", policy="bail")
    assert (odds.squares[10], odds.cash[-50]) == (0, F(6 + 3 + 1, 36))  # 17, 20 and 22 are free


def test_the_change_in_cash_has_its_mean_and_spread():
    odds = at_table(squares=[26, 0], owners={27: 1, 28: 1, 30: 1, 31: 0}).odds("roll")
    assert odds.cash == {-8: F(2, 6), -5: F(1, 6), 0: F(2, 6), 2: F(1, 6)}
    assert odds.expected == F(-19, 6)
    assert odds.spread == pytest.approx((157 / 6 - (19 / 6) ** 2) ** 0.5)


def test_a_player_who_goes_out_loses_only_what_they_have():
    odds = at_table(squares=[26, 0], cash=[3, 9], owners={27: 1, 28: 1}).odds("roll")
    assert (odds.out, odds.cash[-3]) == (F(2, 6), F(2, 6))


def test_a_debt_is_met_by_mortgaging_where_it_can_be():
    owners, hotels = held([5], DARK_BLUE), built(DARK_BLUE, 5)
    game = start(squares=[35, 0], cash=[1_450, 0], owners=owners, buildings=hotels, cards=False)
    odds = game.odds("roll")
    assert odds.cash[100 - 1_500] == F(1, 36)  # Park Place, with the railroad mortgaged
    assert odds.out == odds.cash[-1_450] == F(3, 36)  # Boardwalk


def test_the_fresh_throw_at_a_utility_is_part_of_the_roll():
    game = landing(7, owners={12: 1})
    game.draw("next-utility")
    assert game.odds("roll").expected == -70


def test_turns_counts_the_players_own_while_the_rivals_stand_still():
    odds = at_table(squares=[5, 0], cards=False).odds(turns=2)
    assert (odds.squares[7], odds.squares[8], odds.visits[8]) == (F(1, 36), F(2, 36), F(8, 36))


def test_a_round_limit_cuts_the_turns_short():
    game = at_table(rounds=1, cards=False)
    assert game.odds(turns=3).squares == game.odds().squares
    assert any("round limit" in line for line in game.odds(turns=3).assumptions)


def test_a_lap_gives_each_squares_chance_of_a_visit():
    odds = at_table(cards=False).odds("lap")
    assert [odds.visits[n] for n in range(1, 7)] == [F(7**n, 6 ** (n + 1)) for n in range(6)]
    assert odds.remainder < F(1, 10**12)
    with pytest.raises(AttributeError, match="A lap gives only visits"):
        _ = odds.squares


def test_a_square_that_is_reached_twice_is_visited_once():
    edition = home_made(
        [square("lunch"), square("go-to-lunch", amount=0), square("free-time")], sides=2
    )
    visits = at_table(edition).odds("lap").visits
    assert visits[1] == 1
    assert visits[2] == F(1, 2) + F(1, 4)


def test_a_tree_with_no_end_leaves_a_remainder_and_says_so():
    odds = at_table(deck="replace").odds()
    assert 0 < odds.remainder < F(1, 10**12)
    assert sum(odds.squares.values()) == sum(odds.cash.values()) == 1 - odds.remainder
    assert "remainder" in odds.assumptions[-1]


def test_a_tree_that_is_too_large_still_sums_to_exactly_1(monkeypatch):
    whole = at_table().odds(turns=2)
    monkeypatch.setattr(walk, "MOST_WORK", 20_000)
    part = at_table().odds(turns=2).known_part()
    assert part.remainder > whole.remainder == 0
    assert sum(part.squares.values()) + part.remainder == 1
    for number in range(32):
        assert 0 <= whole.squares[number] - part.squares[number] <= part.remainder
        assert 0 <= whole.visits[number] - part.visits[number] <= part.remainder


def test_a_deck_of_nothing_but_redraws_is_all_remainder():
    edition = home_made(
        [square("chance"), ride("red", 1), ride("red", 1)], [free_booth("red")], sides=1
    )
    assert at_table(edition, owners={2: 1, 3: 1}).odds().remainder == 1


def test_a_decision_that_is_waiting_is_answered_by_the_policy():
    game = landing(39)
    assert (game.odds().cash, game.odds(policy="decline").cash) == ({-400: 1}, {0: 1})
    assert "ask for 2 turns" in game.odds().assumptions[1]


def test_before_the_opening_roll_the_odds_are_for_a_first_turn():
    odds = mj.Game("junior", 2).odds()
    assert odds.squares == at_table().odds().squares
    assert "opening roll is set aside" in odds.assumptions[1]


def test_once_the_game_is_over_nothing_changes():
    game = at_table(cash=[1, 5])
    play(game, 2)
    assert (game.odds().squares, game.odds().cash, game.odds().out) == ({2: 1}, {0: 1}, 1)


def test_asking_changes_nothing():
    game = landing(7)
    before = saved(game), game.position, game.moves()
    game.odds()
    assert (saved(game), game.position, game.moves()) == before


def test_why_lists_the_ways_with_their_products():
    assert start().odds("roll").why(10) == [
        ("Roll double 1; Draw “Go to jail”", "1/36 \u00d7 1/16", F(1, 576)),
        ("Roll 7; Draw “Go to jail”", "6/36 \u00d7 1/16", F(1, 96)),
        ("Roll 10", "2/36", F(2, 36)),
        ("Roll double 5", "1/36", F(1, 36)),
    ]


@pytest.mark.parametrize("visits", [False, True])
def test_the_ways_add_up_to_the_chance_even_when_some_are_left_folded(visits):
    odds = start(squares=[15, 0]).odds()
    for number in (10, 24, 33):
        chance = (odds.visits if visits else odds.squares)[number]
        assert sum(way.chance for way in odds.why(number, visits=visits)) == chance > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"turns": 11}, "from 1 to 10"),
        ({"turns": 10**9}, "from 1 to 10"),
        ({"turns": 0}, "from 1 to 10"),
        ({"until": "laps"}, "Did you mean 'lap'"),
        ({"until": "roll", "turns": 2}, 'goes with until="turn"'),
        ({"policy": "clever"}, "buy, bail, decline"),
    ],
)
def test_a_horizon_that_makes_no_sense_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        at_table().odds(**arguments)


def test_odds_draw_themselves_with_names_as_text():
    odds = mj.Game("classic", ["<b>", "Ben"], first=0).odds("roll")
    html = odds._repr_html_()
    assert "&lt;b&gt;" in html
    assert "55/576 <span>≈ 9.5%</span>" in html
    assert "What this assumes" in html
    assert "6 Oriental Avenue: 5/36 ≈ 13.9%" in repr(odds)
    assert odds.to_frame().ends.sum() == 1
    assert odds.cash.to_frame().part.sum() == odds.expected


def test_the_working_is_for_the_position_that_was_asked_about():
    game = mj.Game("classic", 2, first=0, seed=1)
    odds = game.odds("roll")
    game.roll()
    assert sum(way.chance for way in odds.why(10)) == F(55, 576)
