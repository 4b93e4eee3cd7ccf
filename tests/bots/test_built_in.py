from collections import Counter

import pytest

import monojr_widget as mj
from tests.positions import at_table, free_booth, home_made, moves_played, play, ride, square


def answer(game, *moves):
    """What the bot that is due plays after these moves."""
    play(game, *moves)
    game.advance()
    return moves_played(game)[len(moves)][1]


def hint(players=2, **position):
    return at_table(players=[mj.Bot(strategy="hint")] * players, **position)


@pytest.mark.parametrize(("cash", "move"), [([9, 20, 19], "booth 14"), ([9, 19, 20], "booth 15")])
def test_the_hint_replaces_the_leaders_booth(cash, move):
    assert answer(hint(3, cash=cash, owners={14: 1, 15: 2}), 1, "draw booth-orange") == move


def test_the_hint_goes_for_a_pair_even_against_a_penniless_rival():
    game = hint(3, cash=[9, 0, 30], owners={14: 0, 15: 1}, out_when="cannot-pay")
    assert answer(game, 1, "draw booth-orange") == "booth 15"


def test_the_hint_draws_again_when_a_card_is_blocked():
    assert answer(hint(owners={14: 1, 15: 1}), 1, "draw booth-orange") == "redraw"


def test_the_hint_keeps_when_every_card_would_be_blocked():
    edition = home_made([square("chance"), ride("red", 1), ride("red", 1)], [free_booth("red")])
    assert answer(hint(edition=edition, owners={2: 1, 3: 1}), 1, "draw booth-red") == "keep"


def test_the_hint_never_forgets_to_collect():
    game = mj.Game(mj.edition(collect="claim"), [mj.Bot(), mj.Bot()], seed=1)
    game.advance()
    moves = Counter(move for _, move in moves_played(game))
    assert moves["collect"] > moves["forget"] == 0


def test_the_default_bot_follows_the_hint():
    default, named = (
        mj.simulate("junior", [bot] * 3, games=20, seed=1).turns.tolist()
        for bot in (mj.Bot(), mj.Bot(strategy="hint"))
    )
    assert default == named


def test_the_random_bot_plays_each_legal_move_about_equally_often():
    players, start = [mj.Bot(strategy="random"), "Ben", "Cy"], {"owners": {14: 1, 15: 2}}
    owners = Counter()
    for seed in range(600):
        game = mj.Game("junior", players, dice="table", first=0, seed=seed, start=start)
        play(game, 1, "draw booth-orange")
        game.advance()
        owners[tuple(game.position.owners.values())] += 1
    assert set(owners) == {(0, 2), (1, 0), (1, 2)}
    assert all(abs(count - 200) < 46 for count in owners.values())  # four standard deviations
