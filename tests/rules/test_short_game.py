"""A short game lasts about as many rounds as New game says, and is still a contest."""

from statistics import mean

import pytest

import monojr_widget as mj
from monojr_widget.editions.loader import BUILT_IN
from monojr_widget.presenters.game.link import read_game_link

TRADING = ["classic", "classic-uk", "park"]
# Each share is over three standard errors above what chance would give.
SAME_WINNER_IN_TRADING = {2: 0.54, 4: 0.39}
ROUNDS = {
    **{"junior": 10, "junior-1990": 10, "junior-2013": 8, "eight-squares": 5},
    **dict.fromkeys(TRADING, 20),
}


def said(edition):
    menu = mj.Game(edition).widget._board["menu"]
    return next(each["shortRounds"] for each in menu["editions"] if each["key"] == menu["edition"])


def limit(edition):
    return mj.Game(edition)._live.match.setup.edition.board.rounds


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("name", BUILT_IN)
def test_it_is_as_long_as_it_says_and_its_winner_is_the_favourite_in_the_full_game(name, players):
    short, full = (
        mj.simulate(mj.edition(name, short=each), players, games=2_000, seed=1).by_game()
        for each in (True, False)
    )
    promised = said(name) * players
    assert said(name) == ROUNDS[name]
    assert max(row.turns for row in short) <= promised
    assert 0.9 * promised < mean(row.turns for row in short) < 0.75 * mean(r.turns for r in full)
    same = mean(bool({*a.winners} & {*b.winners}) for a, b in zip(short, full, strict=True))
    assert same > (SAME_WINNER_IN_TRADING[players] if name in TRADING else 0.55)


@pytest.mark.parametrize(("squares", "rounds"), [(4, 5), (60, 20)])
def test_a_home_made_board_gets_a_limit_for_its_size(squares, rounds):
    edition = mj.edition(mj.ring(squares), short=True)
    assert said(edition) == limit(edition) == rounds


def test_rules_that_were_changed_by_hand_stay():
    assert [limit(mj.edition(short=True, rounds=n)) for n in (3, 50, None)] == [3, 50, 10]
    short = mj.edition(short=True, start_cash=9)
    assert (mj.Game(short).position.cash, limit(mj.edition(short, short=False))) == ((9, 9), 0)


def test_a_link_asks_for_it_by_the_same_name():
    assert read_game_link([("edition", "park"), ("short", "true")]).setup.edition.board.rounds == 20
