import pytest

import monojr_widget as mj
from tests.positions import advance_to, at_table, home_made, play, square

AGAIN, CHANCE, REST = square("roll-again"), square("chance"), square("lunch")


@pytest.mark.parametrize(
    ("squares", "cards", "options"),
    [
        ([CHANCE, REST, REST], [advance_to(1)], {}),
        ([CHANCE, CHANCE, REST], [advance_to(1), advance_to(2)], {}),
        ([CHANCE, REST, REST], [advance_to(1), advance_to(0, copies=0)], {}),
        ([AGAIN, REST, AGAIN], [], {"weights": [0, 1, 0, 1, 0, 1]}),
        ([AGAIN, REST, AGAIN], [], {"dice": 2, "weights": [1, 0, 1, 0, 1, 0]}),
        ([AGAIN, CHANCE, REST], [advance_to(1)], {"sides": 1}),
    ],
    ids=["own square", "two squares", "no copy", "even faces", "even totals", "card and die"],
)
def test_an_edition_in_which_a_turn_can_never_end_is_refused(squares, cards, options):
    with pytest.raises(mj.EditionError, match=r"home-made.toml: square 1 .* can never end"):
        home_made(squares, cards, **options)


def test_an_option_that_traps_a_turn_is_refused():
    with pytest.raises(mj.EditionError, match=r"square 5 .*square 29 .* can never end"):
        mj.edition("junior", sides=8, weights=[0, 0, 0, 0, 0, 0, 0, 1])


def test_a_long_chain_with_one_way_out_is_allowed():
    game = at_table(home_made([AGAIN, AGAIN, AGAIN], sides=1))
    assert [play(game, 1).turn for _ in range(4)] == [0, 0, 0, 1]


def test_cards_that_are_never_drawn_trap_nobody():
    game = at_table(home_made([CHANCE, REST, REST], [advance_to(1)], cards=False))
    assert play(game, 1).turn == 1
