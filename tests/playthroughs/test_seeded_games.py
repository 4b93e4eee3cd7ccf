"""A seed in a worksheet must give the same game in every release. Never update these figures."""

from hashlib import sha256

import pytest

import monojr_widget as mj
from tests.positions import moves_played

ROLLS = {
    0: ["24534515234311443556", "13452652121156413552"],
    7: ["25644123466315255353", "65515444531534314216"],
    2**64 - 1: ["54644124142612215513", "23641664241444113433"],
}
CARDS = {
    "junior": "booth-red to-21 booth-purple to-lunch booth-pink to-23",
    "junior-1990": "booth-yellow to-18 booth-purple to-lunch booth-pink to-21",
}
ENDS = {"junior": (73, (14, 0, 42)), "junior-1990": (68, (12, 0, 45))}
THROWS = ["25 64 41 23 46 63 15 25 53 53", "65 51 54 44 53 15 34 31 42 16"]
TRADING_CARDS = "school birthday inheritance to-0 next-railroad holiday-fund hospital"


def decline(position, moves):
    return next(move for move in moves if move in ("roll", "decline", "pass"))


def long_game(edition, seed):
    game = mj.Game(mj.edition(edition, start_cash=500), [mj.Bot(), mj.Bot()], seed=seed)
    game.advance(turns=60)
    return [(seat, *move.split()) for seat, move in moves_played(game)]


@pytest.mark.parametrize("seed", ROLLS)
def test_a_seed_gives_each_seat_the_same_rolls(seed):
    moves = long_game("junior", seed)
    rolls = ["".join(move[2] for move in moves if move[:2] == (seat, "roll")) for seat in (0, 1)]
    assert [faces[:20] for faces in rolls] == ROLLS[seed]


@pytest.mark.parametrize("edition", CARDS)
def test_a_seed_gives_the_same_cards(edition):
    cards = [move[2] for move in long_game(edition, 7) if move[1] == "draw"]
    assert " ".join(cards[:6]) == CARDS[edition]


@pytest.mark.parametrize("edition", ENDS)
def test_a_seed_gives_the_same_game_between_bots(edition):
    game = mj.Game(edition, [mj.Bot(), mj.Bot(strategy="random"), mj.Bot()], seed=7)
    game.advance()
    assert (game.node, game.position.cash) == ENDS[edition]


def test_a_seed_gives_the_same_classic_game_between_bots_move_for_move():
    """It has auctions, trades, mortgages, building, selling, bail and bankruptcies."""
    game = mj.Game("classic", [mj.Bot()] * 4, seed=7)
    game.advance()
    moves = "\n".join(f"{seat} {move}" for seat, move in moves_played(game))
    assert (game.node, game.position.cash) == (436, (0, 329, 0, 0))
    assert sha256(moves.encode()).hexdigest()[:16] == "378288be64d9f329"


def test_a_seed_gives_the_same_simulation():
    assert mj.simulate("junior", 4, games=8, seed=1).turns.tolist() == [
        63,
        131,
        90,
        113,
        92,
        66,
        76,
        125,
    ]


@pytest.mark.parametrize("edition", ["classic", "park"])
def test_a_seed_gives_the_trading_game_the_same_throws_and_cards(edition):
    game = mj.Game(edition, [mj.Bot(strategy=decline)] * 2, seed=7)
    game.advance(turns=60)
    moves = [(seat, *move.split()) for seat, move in moves_played(game)]
    throws = [[move[2] + move[3] for move in moves if move[:2] == (n, "roll")] for n in (0, 1)]
    assert [" ".join(each[:10]) for each in throws] == THROWS
    assert " ".join([move[2] for move in moves if move[1] == "draw"][:7]) == TRADING_CARDS
