from collections import Counter
from itertools import pairwise, product

import pytest

import monojr_widget as mj
from monojr_widget.core import luck
from monojr_widget.core.dice import faces_of
from monojr_widget.core.plain import wrapped
from tests.positions import moves_played

# Chi-squared values that fair dice pass 999 times in 1,000, by degrees of freedom.
CRITICAL = {2: 13.82, 5: 20.52, 19: 43.82, 35: 66.62}


def throws(count, *, seed=1, game=0, seat=0, **options):
    """The faces of one seat's first throws."""
    match = mj.Game(mj.edition(**options), 2, first=seat)._live.match
    key, counts, dice = luck.game_key(seed, game), luck.new_luck(), match.setup.edition.board.dice
    found = []
    for _ in range(count):
        move = luck.chance_move(key, counts, dice, match.state)
        luck.count_move(counts, match.state, move)
        found.append(tuple(faces_of(move.value)))
    return found


def assert_in_proportion(outcomes, weights):
    counts = Counter(outcomes)
    assert set(counts) == set(weights)
    expected = {key: counts.total() * w / sum(weights.values()) for key, w in weights.items()}
    misfit = sum((counts[key] - mean) ** 2 / mean for key, mean in expected.items())
    assert misfit < CRITICAL[len(weights) - 1]


FACES = dict.fromkeys([(face,) for face in range(1, 7)], 1)
PAIRS = dict.fromkeys(product(FACES, repeat=2), 1)


def test_the_hash_is_splitmix64():
    """The outputs of Sebastiano Vigna's reference splitmix64.c from the state 1234567."""
    states = (1234567 + n * luck.GOLDEN for n in range(1, 6))
    assert [luck._mix(wrapped(state)) % 2**64 for state in states] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_a_seeded_die_is_fair():
    assert_in_proportion(throws(30_000), FACES)


def test_one_roll_says_nothing_of_the_next():
    assert_in_proportion(list(pairwise(throws(20_000)))[::2], PAIRS)


@pytest.mark.parametrize("other", [{"seat": 1}, {"seed": 2}, {"game": 1}], ids=str)
def test_neighbouring_seats_seeds_and_games_roll_independently(other):
    assert_in_proportion(zip(throws(10_000), throws(10_000, **other), strict=True), PAIRS)


def test_two_dice_are_independent():
    assert_in_proportion([((a,), (b,)) for a, b in throws(10_000, dice=2)], PAIRS)


def test_a_loaded_die_follows_its_weights():
    assert_in_proportion(throws(10_000, weights=[1, 0, 2, 0, 0, 7]), {(1,): 1, (3,): 2, (6,): 7})


def test_the_top_card_is_any_of_the_24_equally():
    game = mj.Game("junior", 2, dice="table", first=0)
    game.roll(1)
    (state, counts, _), edition = game._live.match.moment, game._live.match.setup.edition
    keys = (luck.game_key(seed, 0) for seed in range(10_000))
    cards = [luck.chance_move(key, counts, edition.board.dice, state).value for key in keys]
    assert_in_proportion(cards, {n: card.copies for n, card in enumerate(edition.cards)})


def test_a_seeded_deck_is_one_shuffle_that_then_repeats():
    game = mj.Game(mj.edition(start_cash=5_000), [mj.Bot(), mj.Bot()], seed=1)
    game.advance(turns=400)
    cards = [move for _, move in moves_played(game) if move.startswith("draw")]
    assert sorted(Counter(cards[:24]).values()) == [1] * 16 + [2] * 4
    assert cards[24:48] == cards[:24]


def test_games_with_no_seed_differ():
    games = [mj.Game(mj.edition(start_cash=500), [mj.Bot(), mj.Bot()]) for _ in range(2)]
    for game in games:
        game.advance(turns=40)
    assert moves_played(games[0]) != moves_played(games[1])
