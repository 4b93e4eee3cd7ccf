"""No cycle of trades drains a bot, even for a player who knows its exact prices."""

from random import Random

import pytest

import monojr_widget as mj
from tests.bots.trading.seats import KINDS, best_price, propose
from tests.trading import BROWN, ORANGE, RAILROADS, asked, held, play, start

RICH = 20_000


def goods(game, deed):
    return ([deed], []) if game.position.owners[deed] == 0 else ([], [deed])


def offer(game, seat, deed, price, to_a_counter="reject"):
    """To sell the bot the deed for this price, or buy it for minus that. True if it is traded."""
    owner = game.position.owners[deed]
    propose(game, seat, *goods(game, deed), price)
    while asked(game) != (0, "roll"):
        if game.position.actor != 0:
            game._live.match.play_bot()
        else:
            game.play(to_a_counter if game.position.offer else "keep")
    return game.position.owners[deed] != owner


def best_deal(game, seat, deed):
    assert offer(game, seat, deed, best_price(game, seat, *goods(game, deed)))


def fished_deal(game, seat, deed):
    """Takes the counter-offer to a near miss. A bot that buys no deeds makes none for one."""
    price, here = best_price(game, seat, *goods(game, deed)), game.node
    assert offer(game, seat, deed, price)
    fair = game.position.cash[0]
    game.goto(here)
    if offer(game, seat, deed, price + 1, "accept"):
        assert game.position.cash[0] < fair
    else:
        assert game.position.owners[deed] == 0
        game.goto(here)
        assert offer(game, seat, deed, price)


def table(kinds, deeds, **stated):
    return start(
        ["Me", *(mj.Bot(kind, kind) for kind in kinds)],
        owners=held(deeds),
        cash=[RICH] * 3,
        **stated,
    )


@pytest.mark.parametrize("deal", [best_deal, fished_deal])
def test_splitting_the_browns_between_two_bots_and_buying_them_back_gains_nothing(deal):
    game = table(["cautious", "trader"], BROWN)
    for seat, deed in [(1, 1), (2, 3)] * 2:
        deal(game, seat, deed)
    mine, *bots = game.position.cash
    assert game.position.owners == held(BROWN)
    assert mine < RICH < min(bots)


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.parametrize("deal", [best_deal, fished_deal])
def test_no_cycle_of_trades_leaves_any_bot_poorer(seed, deal):
    random = Random(seed)
    deeds = random.choice([BROWN, ORANGE, RAILROADS])
    game = table(
        random.choices(KINDS if seed < 12 else ["easy", "hard"], k=2),
        deeds,
        mortgaged=random.sample(deeds, seed % 2),
    )
    sold = list(zip([1, 2, random.choice([1, 2])], random.sample(deeds, len(deeds)), strict=False))
    for seat, deed in [*sold, *random.sample(sold, len(sold))]:
        deal(game, seat, deed)
    assert game.position.owners == held(deeds)
    assert min(game.position.cash[1:]) >= RICH


@pytest.mark.parametrize("kind", KINDS)
def test_a_bot_weighs_five_offers_from_a_player_in_a_round_and_no_more(kind):
    game = table([kind, kind], [5, 15], squares=[7] * 3)
    assert [offer(game, 1, 5, 1_000) for _ in range(4)] == [False] * 4
    assert offer(game, 1, 5, 1)
    assert not offer(game, 1, 15, 1)
    here = game.node
    assert offer(game, 2, 15, 1)
    game.goto(here)
    play(game, *["roll 1 2"] * 3)
    assert offer(game, 1, 15, 1)


def test_even_the_random_bot_tires():
    game = table(["random", "random"], [5])
    assert [offer(game, 1, 5, 0) for _ in range(30)][5:] == [False] * 25
