import pytest

import monojr_widget as mj
from tests.positions import play

ORANGE = (1, "draw booth-orange")  # squares 14 and 15
COLOURS = {
    **{"purple": 2, "light-blue": 6, "pink": 11, "orange": 14},
    **{"red": 18, "yellow": 22, "green": 27, "dark-blue": 30},
}


@pytest.mark.parametrize(("colour", "first"), COLOURS.items())
def test_with_both_vacant_you_are_offered_either(start, colour, first):
    game = start()
    assert play(game, 1, f"draw booth-{colour}").waiting_for == "booth"
    assert game.moves() == [f"booth {first}", f"booth {first + 1}"]


@pytest.mark.parametrize("chosen", [14, 15])
def test_the_booth_is_free_and_the_pawn_stays(start, chosen):
    position = play(start(), *ORANGE, f"booth {chosen}")
    assert position.owners == {chosen: 0}
    assert (position.cash, position.squares, position.turn) == ((31, 31), (1, 0), 1)


@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize(("held", "vacant"), [(14, 15), (15, 14)])
def test_with_one_vacant_your_booth_goes_there_unasked(start, owner, held, vacant):
    position = play(start(owners={held: owner}), *ORANGE)
    assert position.owners == {held: owner, vacant: 0}
    assert (position.cash, position.turn, position.waiting_for) == ((31, 31), 1, "roll")


def test_when_two_rivals_hold_the_colour_you_may_replace_either(start):
    game = start(3, owners={14: 1, 15: 2})
    play(game, *ORANGE)
    assert game.moves() == ["booth 14", "booth 15", "keep"]
    position = play(game, "booth 15")
    assert (position.owners, position.cash) == ({14: 1, 15: 0}, (31, 31, 31))


def test_when_you_share_the_colour_only_the_rivals_booth_is_offered(start):
    game = start(owners={14: 0, 15: 1})
    play(game, *ORANGE)
    assert game.moves() == ["booth 15", "keep"]


def test_you_need_not_replace_a_booth(start):
    position = play(start(owners={14: 0, 15: 1}), *ORANGE, "keep")
    assert (position.owners, position.turn) == ({14: 0, 15: 1}, 1)


@pytest.mark.parametrize("owner", [0, 1])
def test_when_one_player_holds_both_you_may_draw_another_card(start, owner):
    game = start(owners={14: owner, 15: owner})
    play(game, *ORANGE)
    assert game.moves() == ["redraw", "keep"]
    assert play(game, "redraw").waiting_for == "card"
    position = play(game, "draw to-11")
    assert (position.owners, position.turn) == ({11: 0, 14: owner, 15: owner}, 1)


def test_you_need_not_draw_another_card(start):
    position = play(start(owners={14: 1, 15: 1}), *ORANGE, "keep")
    assert (position.owners, position.turn, position.waiting_for) == ({14: 1, 15: 1}, 1, "roll")


def test_a_second_blocked_card_may_be_redrawn_too(start):
    game = start(owners={14: 1, 15: 1})
    play(game, *ORANGE, "redraw", "draw booth-orange")
    assert game.moves() == ["redraw", "keep"]


def test_a_replaced_booth_goes_back_to_its_owners_supply(start):
    game = start(3, owners={14: 1, 15: 2}, booths=1)
    assert play(game, *ORANGE, "booth 14", 2, 3).owners == {2: 1, 14: 0, 15: 2}


def test_a_free_booth_comes_from_your_supply(start):
    game = start(squares=[0, 4], booths_for_two=1)
    assert play(game, *ORANGE, "booth 14", 6, 1).owners == {14: 0}


@pytest.mark.parametrize("owners", [{}, {14: 1}, {14: 1, 15: 2}])
def test_with_no_booth_left_the_card_does_nothing(start, owners):
    position = play(start(3, owners={**owners, 31: 0}, booths=1), *ORANGE)
    assert (position.owners, position.turn) == ({**owners, 31: 0}, 1)


def test_with_no_booth_left_you_may_still_redraw_against_a_pair(start):
    game = start(owners={14: 1, 15: 1, 30: 0, 31: 0}, booths_for_two=2)
    play(game, *ORANGE)
    assert game.moves() == ["redraw", "keep"]


@pytest.mark.parametrize(
    ("owners", "move", "reason"),
    [
        ({}, "keep", "must pick one"),
        ({}, "redraw", "only when one player has both"),
        ({}, "booth 18", "not of the card's colour"),
        ({}, "roll 3", "Free Ticket Booth card first"),
        ({14: 0, 15: 1}, "booth 14", "already has a booth"),
        ({14: 0, 15: 1}, "redraw", "only when one player has both"),
        ({14: 1, 15: 1}, "booth 15", "neither booth can be replaced"),
    ],
)
def test_any_other_answer_is_refused_with_its_reason(start, owners, move, reason):
    game = start(owners=owners)
    before = play(game, *ORANGE)
    with pytest.raises(mj.IllegalMove, match=reason):
        game.play(move)
    assert game.position == before
