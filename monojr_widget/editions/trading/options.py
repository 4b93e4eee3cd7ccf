"""The trading game's house rules, in the order that New game shows them."""

from dataclasses import replace

from ...core.state import MAX_PLAYERS
from ..options import CARDS, FINE, POT, SHORT, Number, Option, Switch, basics

PLAYERS = range(2, MAX_PLAYERS + 1)
OPTIONS: dict[str, Option] = {
    "short": replace(SHORT, squares=2),
    "pot": replace(POT, label="Free Parking jackpot"),
    "auctions": Switch(
        True,
        label="Auctions",
        help="With False, declined and bankrupts' deeds stay with the bank, and scarce buildings "
        "go to whoever asks first.",
    ),
    "trades": Switch(True, label="Trades", help="Whether players may make offers."),
    "rent_in_jail": Switch(
        True, label="Prisoners collect rent", help="Whether a prisoner collects rent."
    ),
    "doubles_again": Switch(
        True,
        label="A double rolls again",
        help="With False, a double earns no extra roll and jails nobody, but frees a prisoner.",
    ),
    "go_bonus": Number(
        0, label="Extra for landing on GO", help="Extra pay for landing exactly on GO."
    ),
    "laps_before_buying": Number(
        0,
        high=100,
        label="Laps before buying",
        help="How often a player must reach GO before buying or bidding for a deed.",
    ),
    **basics(start_cash=1_500, salary=200, dice=2, players=PLAYERS),
    "fine": replace(FINE, default=50, label="Fine to leave jail"),
    "doubles_to_jail": Number(
        3,
        high=100,
        label="Doubles to jail",
        help="How many doubles in a row jail a player; 0 for never.",
    ),
    "cards": replace(CARDS, label="Play with the cards"),
    "decliner_bids": Switch(
        True,
        label="You may bid after saying no",
        help="Whether the player who declined a deed may bid for it.",
    ),
    "houses": Number(32, high=1_000, help="The bank's stock of houses."),
    "hotels": Number(12, high=1_000, help="The bank's stock of hotels."),
}
