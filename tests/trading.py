"""Stated positions and home-made editions of the trading game, for the tests."""

from functools import cache, partial

import pytest

import monojr_widget as mj
from tests import positions
from tests.positions import JUNIOR_TOML, advance_to, card, saved, square

EDITIONS = ["classic", "park"]
CLASSIC_TOML = JUNIOR_TOML.with_name("classic.toml")
START_KEYS = ("cash", "squares", "owners", "buildings", "mortgaged", "jailed", "bail_cards")

BROWN, LIGHT_BLUE, PINK, ORANGE = (1, 3), (6, 8, 9), (11, 13, 14), (16, 18, 19)
RED, YELLOW, GREEN, DARK_BLUE = (21, 23, 24), (26, 27, 29), (31, 32, 34), (37, 39)
RAILROADS, UTILITIES = (5, 15, 25, 35), (12, 28)


def start(players=2, edition="classic", **stated):
    """Seat 0 is to roll, and every roll and card waits to be told. Other keywords are options."""
    position = {key: stated.pop(key) for key in START_KEYS if key in stated}
    edition = mj.edition(edition, **stated)
    return mj.Game(edition, players, dice="table", first=0, start=position, seed=1)


def landing(on, players=2, **stated):
    """Seat 0 has just rolled 1 and 2, and reached this square. The others are on GO."""
    seats = players if isinstance(players, int) else len(players)
    game = start(players, squares=[(on - 3) % 40] + [0] * (seats - 1), **stated)
    game.roll(1, 2)
    return game


def held(*hands):
    """`owners`, from the squares that each seat holds."""
    return {number: seat for seat, hand in enumerate(hands) for number in hand}


def built(squares, *levels):
    """`buildings`, from one level for all these squares or a level for each."""
    return dict(zip(squares, levels if levels[1:] else levels * len(squares), strict=True))


def play(game, *moves):
    """Play each move in turn; `(seat, move)` is by that seat. Returns the new position."""
    for move in moves:
        seat, text = (None, move) if isinstance(move, str) else move
        game.play(text, by=seat)
    return game.position


def asked(game):
    return game.position.actor, game.position.waiting_for


def stock(game):
    """The houses and hotels in the bank."""
    state = game._live.match.state
    return state.houses, state.hotels


def assert_refused(game, move, reason, by=None):
    before = game.position, saved(game)
    with pytest.raises(mj.IllegalMove, match=reason):
        game.play(move, by=by)
    assert move not in game.moves(by=by)
    assert (game.position, saved(game)) == before


def street(colour, price=60, house_cost=50, rents=(2, 10, 30, 90, 160, 250)):
    return square("street", colour=colour, price=price, house_cost=house_cost, rents=list(rents))


home_made = partial(positions.home_made, game="trading")


@cache
def odd_boards():
    """Editions at the limits of what a file may hold."""
    return {
        "trading-ring-of-4": home_made(
            [street("red"), square("chance"), street("blue", 7, 3)],
            [card("keep-jail-card")],
            dice=1,
            salary=5,
        ),
        "trading-ring-of-120": _longest(),
        "trading-six-big-dice": mj.edition(_longest(), dice=6, sides=100),
        "free-and-dear": _free_and_dear(),
        "no-deeds": home_made(
            [square("tax", amount=700), square("jail"), square("chest"), square("go-to-jail")],
            [],
            [card("pay-each-player", 300), card("collect-from-each-player", 400)],
        ),
        "harsh-cards": _harsh_cards(),
        "nearly-always-doubles": mj.edition("classic", weights=[5, 0, 1, 0, 0, 100]),
    }


def _longest():
    """Groups of eight and of one, and deeds on the last squares."""
    squares = [square("jail"), square("go-to-jail"), square("chance"), square("chest")]
    squares += [square("railroad", price=200, rents=[25 * n for n in range(1, 9)])] * 8
    squares += [square("utility", price=150, rents=[4, 10, 30])] * 3
    squares += [street(f"big{n % 4}", 100, 20) for n in range(32)]
    for n in range(18):
        squares += [square("chance"), street(f"pair{n}"), street(f"one{n}"), street(f"pair{n}")]
    chance = [advance_to(2 * n + 1, copies=2) for n in range(58)]
    chance += [card("next-utility", 10, copies=2), card("keep-jail-card", copies=2)]
    chest = [{**card("move-back", n), "id": f"back-{n}"} for n in range(1, 60)]
    return home_made(squares, chance, [*chest, card("next-railroad", 2, copies=61)])


def _free_and_dear():
    """Prices of nothing, odd prices, and the largest that there can be."""
    most = 1_000_000_000
    squares = [street("free", 0, 1, [0] * 6), street("free", 1, 1, [9, 7, 5, 3, 1, 0])]
    squares += [square("jail"), street("odd", 33, 7), square("chance"), street("odd", 35, 7)]
    squares += [street("dear", most, most, [most] * 6), square("tax", amount=0)]
    squares += [square("utility", price=3, rents=[0]), square("railroad", price=0, rents=[most])]
    cards = [card("collect", most), card("next-railroad", 10_000), card("pay-each-player", 0)]
    return home_made(squares, [*cards, card("go-to-jail")], fine=0, houses=5, hotels=1)


def _harsh_cards():
    squares = [street("red", 400), square("chance"), street("red", 400), square("jail")]
    squares += [street("blue", 900), square("chest"), street("blue", 900), square("chance")]
    squares += [square("utility", price=800, rents=[20]), street("green", 700), square("chest")]
    chance = [card("pay-each-player", 150), card("next-utility", 40), card("move-back", 2)]
    chest = [card("collect-from-each-player", 500), card("repairs", 90, amount_per_hotel=500)]
    bail = [card("keep-jail-card", copies=3), card("go-to-jail")]
    return home_made(squares, chance + bail, chest + bail, fine=400, houses=7, hotels=2, salary=20)
