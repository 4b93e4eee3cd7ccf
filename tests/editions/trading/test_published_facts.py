"""The built-in boards and decks of the trading game.

The board is the US edition of 2008, on which four sources agree. The cards' effects are from three
sources, and their amounts vary between printings. `park` is derived from both by our ruling.
"""

import pytest

from monojr_widget.editions.loader import load_edition

# Clockwise from GO: name, kind, colour, price or tax, the cost of a house, and rents.
BOARD = [
    ("GO", "go", None, 0, 0, ()),
    ("Mediterranean Avenue", "street", "brown", 60, 50, (2, 10, 30, 90, 160, 250)),
    ("Community Chest", "chest", None, 0, 0, ()),
    ("Baltic Avenue", "street", "brown", 60, 50, (4, 20, 60, 180, 320, 450)),
    ("Income Tax", "tax", None, 200, 0, ()),
    ("Reading Railroad", "railroad", None, 200, 0, (25, 50, 100, 200)),
    ("Oriental Avenue", "street", "light-blue", 100, 50, (6, 30, 90, 270, 400, 550)),
    ("Chance", "chance", None, 0, 0, ()),
    ("Vermont Avenue", "street", "light-blue", 100, 50, (6, 30, 90, 270, 400, 550)),
    ("Connecticut Avenue", "street", "light-blue", 120, 50, (8, 40, 100, 300, 450, 600)),
    ("Jail", "jail", None, 0, 0, ()),
    ("St. Charles Place", "street", "pink", 140, 100, (10, 50, 150, 450, 625, 750)),
    ("Electric Company", "utility", None, 150, 0, (4, 10)),
    ("States Avenue", "street", "pink", 140, 100, (10, 50, 150, 450, 625, 750)),
    ("Virginia Avenue", "street", "pink", 160, 100, (12, 60, 180, 500, 700, 900)),
    ("Pennsylvania Railroad", "railroad", None, 200, 0, (25, 50, 100, 200)),
    ("St. James Place", "street", "orange", 180, 100, (14, 70, 200, 550, 750, 950)),
    ("Community Chest", "chest", None, 0, 0, ()),
    ("Tennessee Avenue", "street", "orange", 180, 100, (14, 70, 200, 550, 750, 950)),
    ("New York Avenue", "street", "orange", 200, 100, (16, 80, 220, 600, 800, 1000)),
    ("Free Parking", "free-parking", None, 0, 0, ()),
    ("Kentucky Avenue", "street", "red", 220, 150, (18, 90, 250, 700, 875, 1050)),
    ("Chance", "chance", None, 0, 0, ()),
    ("Indiana Avenue", "street", "red", 220, 150, (18, 90, 250, 700, 875, 1050)),
    ("Illinois Avenue", "street", "red", 240, 150, (20, 100, 300, 750, 925, 1100)),
    ("B&O Railroad", "railroad", None, 200, 0, (25, 50, 100, 200)),
    ("Atlantic Avenue", "street", "yellow", 260, 150, (22, 110, 330, 800, 975, 1150)),
    ("Ventnor Avenue", "street", "yellow", 260, 150, (22, 110, 330, 800, 975, 1150)),
    ("Water Works", "utility", None, 150, 0, (4, 10)),
    ("Marvin Gardens", "street", "yellow", 280, 150, (24, 120, 360, 850, 1025, 1200)),
    ("Go to Jail", "go-to-jail", None, 0, 0, ()),
    ("Pacific Avenue", "street", "green", 300, 200, (26, 130, 390, 900, 1100, 1275)),
    ("North Carolina Avenue", "street", "green", 300, 200, (26, 130, 390, 900, 1100, 1275)),
    ("Community Chest", "chest", None, 0, 0, ()),
    ("Pennsylvania Avenue", "street", "green", 320, 200, (28, 150, 450, 1000, 1200, 1400)),
    ("Short Line", "railroad", None, 200, 0, (25, 50, 100, 200)),
    ("Chance", "chance", None, 0, 0, ()),
    ("Park Place", "street", "dark-blue", 350, 200, (35, 175, 500, 1100, 1300, 1500)),
    ("Luxury Tax", "tax", None, 100, 0, ()),
    ("Boardwalk", "street", "dark-blue", 400, 200, (50, 200, 600, 1400, 1700, 2000)),
]
# Deck (0 is Chance), id, effect, target, amount, amount for each hotel, and copies.
CARDS = [
    (0, "to-0", "advance", 0, 0, 0, 1),
    (0, "to-24", "advance", 24, 0, 0, 1),
    (0, "to-11", "advance", 11, 0, 0, 1),
    (0, "to-5", "advance", 5, 0, 0, 1),
    (0, "to-39", "advance", 39, 0, 0, 1),
    (0, "next-railroad", "next-railroad", None, 2, 0, 2),
    (0, "next-utility", "next-utility", None, 10, 0, 1),
    (0, "back-three", "move-back", None, 3, 0, 1),
    (0, "jail", "go-to-jail", None, 0, 0, 1),
    (0, "jail-free", "keep-jail-card", None, 0, 0, 1),
    (0, "dividend", "collect", None, 50, 0, 1),
    (0, "loan-matures", "collect", None, 150, 0, 1),
    (0, "speeding", "pay", None, 15, 0, 1),
    (0, "chairman", "pay-each-player", None, 50, 0, 1),
    (0, "general-repairs", "repairs", None, 25, 100, 1),
    (1, "to-0", "advance", 0, 0, 0, 1),
    (1, "jail", "go-to-jail", None, 0, 0, 1),
    (1, "jail-free", "keep-jail-card", None, 0, 0, 1),
    (1, "bank-error", "collect", None, 200, 0, 1),
    (1, "stock-sale", "collect", None, 50, 0, 1),
    (1, "holiday-fund", "collect", None, 100, 0, 1),
    (1, "tax-refund", "collect", None, 20, 0, 1),
    (1, "life-insurance", "collect", None, 100, 0, 1),
    (1, "consultancy", "collect", None, 25, 0, 1),
    (1, "beauty-contest", "collect", None, 10, 0, 1),
    (1, "inheritance", "collect", None, 100, 0, 1),
    (1, "birthday", "collect-from-each-player", None, 10, 0, 1),
    (1, "doctor", "pay", None, 50, 0, 1),
    (1, "hospital", "pay", None, 100, 0, 1),
    (1, "school", "pay", None, 50, 0, 1),
    (1, "street-repairs", "repairs", None, 40, 115, 1),
]


def squares_of(edition):
    squares = load_edition(edition).squares
    return [(s.name, s.kind, s.colour, s.amount, s.house_cost, s.rents) for s in squares]


def cards_of(edition):
    cards = load_edition(edition).cards
    return [(c.deck, c.id, c.effect, c.target, c.amount, c.per_hotel, c.copies) for c in cards]


def up_to_tens(amount):
    return -(-amount // 10) * 10


def test_the_classic_board_is_the_published_one():
    assert squares_of("classic") == BOARD


def test_the_classic_decks_are_the_published_16_cards_each():
    assert cards_of("classic") == CARDS
    assert [deck for deck, *_, copies in CARDS for _ in range(copies)] == [0] * 16 + [1] * 16


def test_parks_prices_and_rents_are_ten_times_classics_and_its_taxes_the_same():
    assert [square[1:] for square in squares_of("park")] == [
        (kind, colour, amount * (10 if rents else 1), 10 * house, tuple(10 * n for n in rents))
        for _, kind, colour, amount, house, rents in BOARD
    ]


def test_parks_cards_are_classics_with_cash_rounded_up_to_tens_and_the_utility_ten_times():
    not_cash = {"next-railroad": 2, "next-utility": 100, "move-back": 3}
    assert cards_of("park") == [
        (deck, name, effect, to, not_cash.get(effect, up_to_tens(amount)), up_to_tens(hotel), n)
        for deck, name, effect, to, amount, hotel, n in CARDS
    ]


@pytest.mark.parametrize(("edition", "cash"), [("classic", 1_500), ("park", 15_000)])
def test_the_banknotes_add_up_to_the_starting_cash_and_the_rest_is_alike(edition, cash):
    loaded = load_edition(edition)
    assert sum(value * count for value, count in loaded.banknotes.items()) == cash
    figures = [
        loaded.options[name] for name in ("start_cash", "salary", "fine", "houses", "hotels")
    ]
    assert figures == [cash, 200, 50, 32, 12]


def test_parks_banknotes_are_seven_kinds_from_10_to_5000():
    notes = {10: 5, 50: 5, 100: 5, 200: 6, 500: 2, 1_000: 2, 5_000: 2}
    assert load_edition("park").banknotes == notes
