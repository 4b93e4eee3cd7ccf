import pytest

from tests.positions import at_table, play


def sign(game):
    return game.widget._frame["scene"]["sign"].replace("\n", " ")


@pytest.mark.parametrize(
    ("position", "moves", "said"),
    [
        ({}, [2], "Ana pays $1 to put up a booth on Penny Arcade."),
        ({"owners": {2: 1}}, [2], "Ben owns Penny Arcade, so Ana pays $1."),
        (
            {"owners": {18: 1, 19: 1}, "squares": [16, 0]},
            [2],
            "Ben owns both red rides, so Ana pays double: $6.",
        ),
        ({"owners": {2: 0}}, [2], "Ana owns Penny Arcade, so the ride is free."),
        (
            {"cash": [1, 9]},
            [6],
            "Safari Cruise costs $2, which is more than Ana has.",
        ),
        ({"booths_for_two": 0}, [2], "Ana has no booth left for Penny Arcade."),
        ({"squares": [6, 0]}, [2], "Ana stops for Fireworks, and pays $2 to the bank."),
        (
            {"squares": [25, 0], "pot": True},
            [1],
            "Ana goes straight to Lunch, and pays $3 to the pot.",
        ),
        ({"squares": [31, 0]}, [1], "Ana collects $2 at GO. Ana lands right on GO."),
        ({"squares": [31, 0]}, [6], "Ana collects $2 at GO. Ana lands on Yellow Line: Roll Again."),
        ({"squares": [6, 15], "pot": True}, [2, 1], "Ben lands on Free Time and wins the pot: $2!"),
        ({}, [1, "draw booth-red"], "Ana draws “Free red booth”."),
        ({}, [1, "draw booth-red", "booth 18"], "Ana puts up a free booth on Mystery Mansion."),
        ({"owners": {18: 1, 19: 1}}, [1, "draw booth-red", "redraw"], "Ana asks for another card."),
        (
            {"owners": {18: 1, 19: 0}},
            [1, "draw booth-red", "booth 18"],
            "Ana replaces Ben's booth on Mystery Mansion.",
        ),
        (
            {"owners": {2: 1}, "collect": "claim"},
            [2, "forget"],
            "Ben forgets to ask for $1 rent from Ana.",
        ),
        (
            {"owners": {6: 1}, "cash": [1, 9]},
            [6],
            "Ben owns Safari Cruise, so Ana owes $2, but has only $1. Ana is out of money. "
            "Ben has the most, $10, and wins!",
        ),
        (
            {"squares": [9, 9], "rounds": 1},
            [1, 1],
            "Ben rests at Lunch. That was the last round. "
            "Ana and Ben have $31 each, and share the win!",
        ),
    ],
)
def test_the_cat_says_what_happened_and_why(position, moves, said):
    game = at_table("junior", ["Ana", "Ben"], **position)
    play(game, *moves)
    assert sign(game) == said


def test_players_who_share_a_name_are_told_apart():
    game = at_table("junior", ["Sam", "Sam"], owners={2: 1})
    play(game, 2)
    assert sign(game) == "Sam 2 owns Penny Arcade, so Sam pays $1."
