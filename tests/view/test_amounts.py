"""Every button does what it says: its amount is the money that moves, and nothing more is sold."""

import random
import re
from copy import deepcopy

import pytest

from monojr_widget.core.events import Paid, Reason
from monojr_widget.core.state import Step, due
from tests import trading
from tests.positions import at_table, play
from tests.trading import BROWN, DARK_BLUE, GREEN, LIGHT_BLUE, ORANGE, RED, built, held
from tests.widget.browserless import ask, send

REASONS = {
    "buy": Reason.PURCHASE,
    "bail": Reason.FINE,
    "build": Reason.BUILDING,
    "sell": Reason.SALE,
    "mortgage": Reason.MORTGAGE,
    "redeem": Reason.REDEMPTION,
    "keep": Reason.INTEREST,
}


def said(control):
    return f"{control['label']} {control.get('amount', '')}".strip()


def deed_buttons(game, seat):
    groups = ask(game, "deeds", seat)["groups"]
    return [move for group in groups for lot in group["lots"] for move in lot["moves"]]


def two_hotels(houses, **stated):
    owners = held(DARK_BLUE, BROWN)
    buildings = built(DARK_BLUE, 5) | built(BROWN, 4)
    return trading.start(houses=8 + houses, owners=owners, buildings=buildings, **stated)


@pytest.mark.parametrize(
    ("houses", "label", "cash"),
    [
        (4, "Sell +$100", 1_600),
        (3, "Sell dark blue down to 3 houses in all +$700", 2_200),
        (1, "Sell dark blue down to a house in all +$900", 2_400),
        (0, "Sell every dark blue building +$1,000", 2_500),
    ],
)
def test_in_a_shortage_a_hotels_button_says_that_its_group_comes_down(houses, label, cash):
    game = two_hotels(houses)
    sell = deed_buttons(game, 0)[-1]
    send(game, "deal", [[0, sell["move"]]])
    assert (said(sell), game.position.cash[0]) == (label, cash)


def test_a_debtor_is_offered_the_whole_group_once():
    game = two_hotels(1, cash=[0, 0])
    game.roll(1, 2)
    ways = game.widget._frame["prompt"]["ways"]
    assert list(map(said, ways)) == ["Sell dark blue down to a house in all +$900"]


def test_the_coach_says_that_every_hotel_comes_down():
    game = two_hotels(1, cash=[0, 0])
    game.roll(1, 2)
    (reason,) = (text for move, text in game.hint(2).reasons.items() if move.startswith("sell"))
    assert reason.startswith(
        "With too few houses left, every hotel in the group comes down. You raise $900."
    )


def test_a_house_that_would_go_to_auction_is_bid_for_and_not_bought():
    game = trading.start(houses=2, owners=held(BROWN, DARK_BLUE))
    assert said(deed_buttons(game, 0)[0]) == "Bid for a house $50"


def test_collect_names_what_the_payer_has_if_that_is_less_than_the_rent():
    game = at_table(cash=[2, 9], squares=[12, 0], owners={14: 1}, collect="claim")
    play(game, 2)
    assert said(game.widget._frame["prompt"]["buttons"][0]) == "Collect $2"
    assert play(game, "collect").cash == (0, 11)


def pressed(game, moves):
    """The state after these moves on a copy of the game, and the payments that they made."""
    match = deepcopy(game._live.match)
    since = match.cursor.depth
    for seat, move in moves:
        match.play(move, seat)
    events = [event for node in match.cursor.line[since + 1 :] for event in node.events]
    return match.state, [event for event in events if isinstance(event, Paid)]


def amount_in(text):
    found = re.search(r"[$¥]([\d,]+)", text)
    return found and int(found[1].replace(",", ""))


def check(game, seat, control):
    """Returns what kind of button it was."""
    verb, amount = control["move"].split()[0], amount_in(said(control))
    before = game._live.match.state
    after, payments = pressed(game, [(seat, control["move"])])
    if verb == "bid" or control["label"].startswith("Bid"):
        assert after.auction.bid == amount
        return "bid" if verb == "bid" else "build by auction"
    if verb == "collect":
        assert sum(paid.amount for paid in payments[:1] if paid.payee == seat) == amount
        return "collect" if amount == due(before).amount else "collect less"
    if verb == "keep" and before.players[seat].cash < amount:
        assert (due(after).step, due(after).amount) == (Step.DEBT, amount)
        return verb
    assert sum(paid.amount for paid in payments if paid.reason == REASONS[verb]) == amount
    lost = sum(before.buildings) - sum(after.buildings)
    if re.match("Sell every|Sell .* down to", control["label"]):
        assert lost > 1
        return "sell a group"
    assert lost == {"sell": 1, "build": -1}.get(verb, 0)
    return verb


def check_every_button(game):
    frame, kinds = game.widget._frame, []
    prompt, dealers = frame["prompt"], frame["dealing"]["dealers"] if frame["dealing"] else []
    raises = prompt["auction"]["raises"] if "auction" in prompt else []
    controls = [(prompt["seat"], c) for c in [*prompt["buttons"], *prompt.get("ways", []), *raises]]
    for seat in set(dealers) & {prompt["seat"]}:
        controls += [(seat, control) for control in deed_buttons(game, seat)]
        for group in ask(game, "deeds", seat)["groups"]:
            for plan in group["plans"][-1:]:
                _, payments = pressed(game, plan["moves"])
                assert sum(paid.amount for paid in payments) == amount_in(plan["cost"])
                kinds.append("plan")
    priced = [(s, c) for s, c in controls if not c["refusal"] and amount_in(said(c)) is not None]
    return kinds + [check(game, seat, control) for seat, control in priced]


def any_move(game, luck, dice):
    """Most often a roll, if one is due, so that the game gets on."""
    moves = game.moves()
    move = "roll" if "roll" in moves and luck.random() < 0.7 else luck.choice(moves)
    faces = [str(luck.randint(1, 6)) for _ in range(dice)]
    return " ".join([move, *faces]) if move == "roll" else move


def crowded_table(luck):
    """Few houses, little cash, and a mortgaged deed on offer."""
    hands = held([*DARK_BLUE, *BROWN, 5], [*ORANGE, *LIGHT_BLUE], [*RED, *GREEN])
    buildings = built(DARK_BLUE, 5) | built(ORANGE, 5, 4, 4) | built(RED, 5)
    game = trading.start(
        3,
        luck.choice(["classic", "park"]),
        houses=8 + luck.randrange(7),
        cash=[luck.randrange(100, 3_000) for _ in range(3)],
        owners=hands,
        buildings=buildings,
        mortgaged=[5],
        squares=[0, 10, 20],
        jailed={1: 0},
    )
    trading.play(game, "offer to=1 give=5", "accept")
    return game


def claiming_table(luck):
    owners = {square: luck.randrange(2) for square in (2, 3, 6, 7, 11, 12, 14, 15)}
    return at_table(cash=[3, 3], owners=owners, collect="claim", cards=False)


@pytest.mark.parametrize(
    ("table", "dice", "kinds"),
    [
        (crowded_table, 2, {*REASONS, "bid", "plan", "build by auction", "sell a group"}),
        (claiming_table, 1, {"collect", "collect less"}),
    ],
)
def test_in_random_games_every_amount_on_a_button_is_what_pressing_it_moves(table, dice, kinds):
    luck, seen = random.Random(1), set()
    for _ in range(8):
        game = table(luck)
        for _ in range(20):
            if game.position.winners:
                break
            seen.update(check_every_button(game))
            game.play(any_move(game, luck, dice))
        game.widget.close()
    assert seen == kinds
