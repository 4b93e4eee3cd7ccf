"""A seed in a worksheet must give the same dice and cards in every release.

Bots' games may change only with a line in the changelog.
"""

from hashlib import sha256
from random import Random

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
AS_RELEASED = {
    "junior": ["1aae0c301e04", "1fd5e141a807", "3aa4866df087"],
    "junior-1990": ["9352878c5e99", "69063c6ada6e", "a54b78a9ab38"],
    "eight-squares": ["e88a3293ea0f", "c47cbabfc9df", "40a0ac56dcbd"],
    "classic": ["e03ae96b7d96", "a54f5bb4d53f", "7a3b6b047e32"],
    "park": ["e94136b181c2", "b1c37b4acd9c", "b580e8dba8a0"],
}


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
    """It has auctions, trades, mortgages, building, selling, bail and bankruptcies.

    Unlike the others, this figure changes when a fault in a bot's judgement is corrected.
    """
    game = mj.Game("classic", [mj.Bot()] * 4, seed=7)
    game.advance()
    moves = "\n".join(f"{seat} {move}" for seat, move in moves_played(game))
    assert (game.node, game.position.cash) == (441, (0, 440, 0, 0))
    assert sha256(moves.encode()).hexdigest()[:16] == "0e6deea92879db5a"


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


def between_people(edition, seed):
    """A digest of every move and position of a game in which each choice is drawn by lot."""
    game, random, digest = mj.Game(edition, 3, seed=seed), Random(seed), sha256()
    for _ in range(400):
        if moves := game.moves():
            game.play(random.choice(moves[:3]))
            position = game.position
            digest.update(repr((moves, position.cash, position.squares, position.winners)).encode())
    return digest.hexdigest()[:12]


@pytest.mark.parametrize("edition", AS_RELEASED)
def test_a_seed_gives_the_same_games_between_people(edition):
    assert [between_people(edition, seed) for seed in range(3)] == AS_RELEASED[edition]
