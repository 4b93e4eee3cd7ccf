"""Junior's house rules, in the order that New game shows them."""

from dataclasses import replace

from ...core.state import MAX_SQUARES
from ..options import CARDS, FINE, POT, SHORT, Choice, Number, Option, basics

PLAYERS = range(2, 5)
OPTIONS: dict[str, Option] = {
    "short": SHORT,
    "pot": replace(POT, label="Fees go into a pot"),
    "cards": replace(CARDS, label="Play with Chance cards"),
    "fine": replace(FINE, label="Jail fine"),
    **basics(start_cash=31, salary=2, dice=1, players=PLAYERS),
    "ending": Choice(
        "first-out",
        {"first-out": "when one is out", "last-standing": "when one is left"},
        label="The game ends",
        help='The game ends when one player is out or, with "last-standing", when one is left.',
        flags={"last_standing": "last-standing"},
    ),
    "out_when": Choice(
        "zero",
        {"zero": "with no money", "cannot-pay": "if you cannot pay"},
        label="You are out",
        help='A player is out with no cash or, with "cannot-pay", when a bill cannot be met.',
        flags={"out_at_zero": "zero"},
    ),
    "too_dear": Choice(
        "pass",
        {"pass": "nothing happens", "out": "you are out"},
        label="Short of a price",
        help='With "out", landing on a vacant square without its price puts a player out.',
        flags={"out_if_too_dear": "out"},
    ),
    "ties": Choice(
        "shared",
        {"shared": "is shared", "property": "goes to most property"},
        label="A tie",
        help='Equal cash shares the win. With "property", whoever owns most by value wins.',
        flags={"property_breaks_ties": "property"},
    ),
    "starts": Choice(
        "highest",
        {"highest": "the highest roll", "youngest": "the first player"},
        label="Who starts",
        help='An opening roll decides who starts. With "youngest", seat 0 does.',
    ),
    "collect": Choice(
        "auto",
        {"auto": "are paid for you", "claim": "need asking for"},
        label="Rent and salary",
        help='With "claim", a player must collect salary and rent, and may forget to.',
        flags={"must_claim": "claim"},
    ),
    "booths": Number(10, high=MAX_SQUARES, help="Each player's booths, if three or four play."),
    "booths_for_two": Number(12, high=MAX_SQUARES, help="Each player's booths, if two play."),
}
