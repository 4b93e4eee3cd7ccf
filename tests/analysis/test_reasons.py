"""Every reason is true, and every sum in it can be checked."""

import re
from random import Random

import pytest

import monojr_widget as mj
from monojr_widget.analysis.coach import landings
from monojr_widget.analysis.coach.options import options
from tests import positions, trading
from tests.analysis.reading_reasons import check
from tests.positions import at_table, card, home_made, ride, saved, square
from tests.trading import DARK_BLUE, ORANGE, built, held, landing, play, start, street
from tests.widget.browserless import ask, send

ASK = {"guessFirst": False, "guess": None, "puzzle": None}
TRADING = [
    ("classic", 2, {}),
    ("classic", 4, {"start_cash": 500, "houses": 6, "rent_in_jail": False}),
    ("classic-uk", 3, {"rounds": 25, "start_cash": 700, "decliner_bids": False}),
    ("park", 8, {"auctions": False, "pot": True, "rounds": 40}),
    ("park", 3, {"dice": 3, "laps_before_buying": 1, "start_cash": 400}),
    ("harsh-cards", 5, {}),
    ("free-and-dear", 3, {"rounds": 30}),
]
JUNIOR = [
    ("junior", 3, {"collect": "claim"}),
    ("junior-1990", 2, {"rounds": 12}),
    ("junior-2013", 4, {"ending": "last-standing"}),
    ("every-junior-card", 4, {}),
    ("every-junior-card", 2, {"rounds": 9, "start_cash": 4}),
]


def reasons(game):
    return game.hint(2).reasons


def number(pattern, text):
    return float(re.search(pattern.replace("#", r"([\d,.]*\d)"), text)[1].replace(",", ""))


def decisions(board, players, rules, seed):
    """A game of bots, taken back to two decisions of each kind."""
    odd = trading.odd_boards() | positions.odd_boards()
    seats = [mj.Bot(f"P{n}", "random") if n % 2 else mj.Bot(f"P{n}") for n in range(players)]
    game = mj.Game(mj.edition(odd.get(board, board), **rules), seats, seed=seed)
    game.advance(120)
    match, kinds = game._live.match, {}
    for node in match.cursor.line[1:]:
        kinds.setdefault(node.move.verb, []).append(node.depth - 1)
    for depths in kinds.values():
        for depth in Random(seed).sample(depths, min(2, len(depths))):
            match.seek(depth)
            if options(match.setup, match.moment):
                yield game


@pytest.mark.parametrize(
    ("setups", "seeds", "some_checks"),
    [
        (TRADING, 1, {"raised", "rounds_to_pay_back", "rent_left", "other_rents", "may_bid"}),
        (JUNIOR, 3, {"payment", "new_rent", "long_run", "landings_left", "pair", "again"}),
    ],
    ids=["trading", "junior"],
)
def test_each_sentence_agrees_with_the_rules_and_with_its_own_numbers(
    setups, seeds, some_checks, monkeypatch
):
    monkeypatch.setitem(landings.TURNS_TO_TRY, "compiled", 5_000)
    made = set()
    for board, players, rules in setups:
        for seed in range(seeds):
            for game in decisions(board, players, rules, seed):
                for move, reason in reasons(game).items():
                    made |= check(game._live.match, move, reason)
    assert made >= some_checks


@pytest.mark.parametrize(
    ("stated", "ending"),
    [
        ({}, "and could build."),
        ({"mortgaged": [37]}, "but must redeem Park Place before building."),
        ({"cash": [599, 900]}, "but would have only $199, and each house costs $200."),
        ({"houses": 0}, "but there is no house left to build."),
    ],
)
def test_a_whole_group_could_be_built_on_only_if_the_rules_allow_it(stated, ending):
    game = landing(39, owners=held([37]), **stated)
    reason = reasons(game)["buy"]
    assert f"You would own every dark blue lot, {ending}" in reason
    assert "group" in check(game._live.match, "buy", reason)


def test_the_last_turn_of_all_is_too_late_to_build_or_to_collect():
    game = start(owners=held([], [37]), squares=[0, 36], rounds=1)
    play(game, "roll 4 6", "roll 1 2")
    reason = reasons(game)["buy"]
    assert "No rival has a turn left" in reason
    assert "every dark blue lot, but too late to build." in reason


def test_a_trade_counts_both_sides_mortgages_and_interest():
    game = start(owners=held([37, 1], [39, 3]), mortgaged=[39])
    play(game, "offer to=1 give=37,$50 take=3")
    reason = reasons(game)["accept"]
    assert "You would own every dark blue lot, but must redeem Boardwalk" in reason
    assert "Player 1 would own every brown lot, and could build." in reason
    game = start(owners=held([39]), mortgaged=[39])
    play(game, "offer to=1 give=39")
    assert reasons(game)["accept"].startswith("No rent changes. You would then owe $20 in interest")


def test_a_payback_shows_its_working():
    assert reasons(start(4, owners=held(DARK_BLUE), buildings={37: 1}))["build 39"].startswith(
        "It costs $200. The rent would go from $100 to $200, which is $100 more. A rival lands "
        "there about once in 32 turns. On that rent alone, it pays back in 2 landings "
        "($200 ÷ $100). With 3 rivals, that takes about 21 rounds (2 \u00d7 32 ÷ 3)."
    )


def test_a_rival_who_is_out_is_not_counted():
    stated = {"owners": held([], DARK_BLUE), "buildings": {37: 1}}
    game = start(3, cash=[0, 900, 900], squares=[1, 0, 0], **stated)
    play(game, "roll 1 2", "bankrupt")
    assert re.search(r"With 1 rival, .+ ÷ 1\)", reasons(game)["build 39"])


@pytest.mark.parametrize(
    ("edition", "rules", "on"),
    [
        ("classic", {}, 24),
        ("classic", {"doubles_again": False}, 5),
        ("classic-uk", {"sides": 4}, 39),
    ],
)
def test_the_long_run_is_the_chains_even_when_the_game_is_nearly_over(edition, rules, on):
    stated = {"owners": held(ORANGE), "buildings": built(ORANGE, 5), "cash": [900, 1]}
    reason = reasons(landing(on, edition=edition, **stated, **rules))["buy"]
    exact = mj.chain(mj.edition(edition, **rules), per="turn", jail="pay").lots()[on].share
    assert number("once in # turns", reason) == pytest.approx(1 / exact, rel=0.05)


def test_juniors_long_run_is_that_of_a_ring_worked_by_hand():
    """Every square of a ring of six is as likely as any other, and no card moves anyone."""
    squares = [square("chance"), ride("red", 2), ride("red", 2), square("blank"), square("blank")]
    game = at_table(home_made(squares, [positions.free_booth("red"), card("collect", 1)]))
    positions.play(game, 1, "draw booth-red")
    assert reasons(game)["booth 2"].endswith("A rival lands there about once in 6 turns.")


def test_under_a_round_limit_it_counts_the_turns_that_are_left_from_where_rivals_stand():
    """One rival is 7 away, which is 1 throw in 6, and the other 2 away, which is 1 in 36."""
    rules = {"rounds": 1, "cards": False, "doubles_again": False}
    game = start(3, squares=[16, 12, 17], **rules)
    game.roll(1, 2)
    reason = reasons(game)["buy"]
    assert "Your 2 rivals have up to 2 turns left between them." in reason
    assert number("about # times", reason) == pytest.approx(7 / 36, abs=0.015)
    assert "pays back" not in reason


@pytest.mark.parametrize(
    ("moves", "turns"),
    [
        (["roll 2 4"], 20),
        (["roll 4 6", "roll 2 4"], 19),
        (["roll 4 6", "roll 4 6", "roll 2 4"], 18),
        (["roll 2 4", "decline", "pass"], 19),
        (["roll 3 3", "decline", "pass"], 20),
    ],
)
def test_the_turns_left_are_those_of_this_round_and_the_later_ones(moves, turns):
    game = start(3, rounds=10)
    play(game, *moves)
    assert f"have up to {turns} turns left" in " ".join(reasons(game).values())


def test_turns_that_might_never_end_give_no_rate():
    """Alone, a rival comes to own the pair, and then draws the only card for ever."""
    squares = [square("chance"), ride("red", 2), ride("red", 2), square("blank"), square("blank")]
    game = at_table(home_made(squares, [positions.free_booth("red")]))
    positions.play(game, 1, "draw booth-red")
    assert reasons(game)["booth 2"] == "The rent would be $2."


def test_a_square_that_the_dice_never_reach_has_no_payback():
    board = trading.home_made([street("red"), square("free-parking"), street("red")], dice=1)
    game = start(edition=board, owners=held([1, 3]), weights=[0, 1, 0, 0, 0, 0])
    (reason,) = (text for move, text in reasons(game).items() if move.startswith("build"))
    assert "A rival hardly ever lands there." in reason
    assert "pays back" not in reason


@pytest.mark.parametrize("cash", [[926, 0], [926, 100], [300, 1_500], [0, 0]])
def test_an_auction_is_described_as_the_bots_then_play_it(cash):
    game = landing(39, [mj.Bot("Ana"), mj.Bot("Ben")], cash=cash)
    reason = reasons(game)["decline"]
    game.play("decline")
    game.advance()
    winner = game.position.owners.get(39)
    assert "keep" not in reason
    if winner is None:
        assert reason.endswith("The figure assumes that nobody gets it.")
    else:
        (price,) = (row.amount for row in game.ledger() if row.reason == "auction")
        result = ["you go on to bid, and win", "Ben wins"][winner]
        assert reason.endswith(f"{result} it for ${price:,}.")


def test_the_verdict_says_when_an_auction_is_best_only_with_a_bid():
    """The rival has no cash to bid with, and is ahead unless Boardwalk comes cheap."""
    theirs = [*ORANGE, *trading.RED, *trading.GREEN]
    game = landing(39, cash=[926, 0], owners=held([], theirs), mortgaged=theirs, rounds=1)
    advice = game.hint(200).advice
    assert advice.startswith("Best: send Boardwalk to auction.")
    assert "The figure assumes that you go on to bid, and win it for $" in advice


@pytest.mark.parametrize(
    ("rules", "opening"),
    [
        ({"auctions": False}, "You pay nothing, and it stays with the bank."),
        ({"decliner_bids": False}, "You pay nothing, and may not bid for it."),
    ],
)
def test_declining_follows_the_house_rules(rules, opening):
    reason = reasons(landing(39, **rules))["decline"]
    assert reason.startswith(opening)
    assert "go on to bid" not in reason


def test_going_bankrupt_says_nothing_of_the_auctions_that_follow():
    assert reasons(landing(4, 3, cash=[10, 900, 900], owners=held([1])))["bankrupt"] == (
        "You owe $200. Selling and mortgaging everything would bring your cash to only $40."
    )


def test_a_bid_for_a_scarce_house_is_not_taken_for_a_deed():
    game = start(owners=held(trading.BROWN, DARK_BLUE), houses=1)
    game.play("build 1")
    found = reasons(game)
    assert found["bid 60"].startswith(
        "If that bid wins, you pay $60 for a house, or its usual price if that is more."
    )
    assert found["pass"].endswith("The figure assumes that Player 1 wins it for $50.")


def test_a_bot_that_draws_lots_is_not_foretold():
    game = landing(39, ["Ana", mj.Bot("Ben", "random")])
    assert reasons(game)["decline"].endswith("assumes that you go on to bid as a bot would.")


def short_of_the_price():
    """Boardwalk costs $400. Each brown lot raises $30, and the railroad $100."""
    return landing(39, cash=[270, 900], owners=held([1, 3, 5]), rounds=1)


def test_an_option_of_several_moves_names_them_all_and_raises_enough():
    (option,) = (o for o in ask(short_of_the_price(), "coach", ASK)["options"] if ";" in o["move"])
    named = re.fullmatch("Mortgage (.+) and (.+) to buy Boardwalk", option["label"])
    assert "Reading Railroad" in named.groups()
    assert "With your $270, that makes $400. It costs $400." in option["reason"]
    game = short_of_the_price()
    assert send(game, "play", option["move"])["error"] is None
    assert (game.position.owners[39], game.position.cash[0]) == (0, 0)


@pytest.mark.parametrize("cash", range(0, 400, 30))
def test_every_way_to_raise_a_price_can_be_played_in_a_cell_and_needs_each_mortgage(cash):
    def position():
        return landing(39, cash=[cash, 900], owners=held([1, 5, 6, 12, 21]))

    ways = [move for move in reasons(position()) if move.endswith("; buy")]
    assert bool(ways) == (cash + 30 + 100 + 50 + 75 + 110 >= 400)
    for way in ways:
        game = position()
        game.play(way)
        loans = [row.amount for row in game.ledger() if row.reason == "mortgage"]
        assert game.position.owners[39] == 0
        assert game.position.cash[0] < min(loans[1:], default=400)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("mortgage 1; buy", "only \\$300"),
        ("mortgage 1; mortgage 5; buy; roll", "cannot roll"),
        ("mortgage 1;", "A move is short text"),
    ],
)
def test_moves_that_are_joined_are_all_played_or_none_is(moves, why):
    game = short_of_the_price()
    before = saved(game)
    with pytest.raises(mj.IllegalMove, match=why):
        game.play(moves)
    assert saved(game) == before


def test_a_semicolon_in_a_name_joins_nothing():
    board = trading.home_made(
        [{**street("red"), "name": "Up; down"}, street("red"), square("jail")]
    )
    game = start(edition=board, owners=held([1]))
    game.play("mortgage Up; down")
    assert list(game.position.mortgaged) == [1]


def test_in_junior_paying_your_last_dollar_is_not_failing_to_pay():
    squares = [square("chance"), ride("red", 2), ride("red", 3), square("roll-again")]
    game = at_table(home_made(squares, [card("move-up-to", 3)]), cash=[2, 9], owners={2: 1})
    positions.play(game, 1, "draw move-up-to")
    found = reasons(game)
    assert found["go 2"] == "It would take your last $2, and you would be out."
    assert found["go 4"] == "You roll again."
