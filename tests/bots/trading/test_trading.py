import re

import pytest

import monojr_widget as mj
from monojr_widget.bots.trading.offers import OFTEN
from monojr_widget.editions.loader import load_edition
from tests.bots.trading.seats import KINDS, LOOKING, against_ben, answers
from tests.positions import moves_played, square
from tests.trading import DARK_BLUE, EDITIONS, ORANGE, built, held, home_made, play, start, street


def judged(kind, offer, **stated):
    """Ben, in seat 0, makes the bot this offer."""
    game = start(against_ben(kind)[::-1], **stated)
    game.play(f"offer to=1 {offer}")
    return answers(game)[0]


def proposed(kind, owners, at=LOOKING, **stated):
    """The deeds that the bot offers Ben and those it asks for; None if it makes no offer."""
    game = start(against_ben(kind), owners=owners, squares=[at, 0], **stated)
    if not answers(game):
        return None
    before = game.position.owners
    game.play("accept")
    moved = [deed for deed, seat in game.position.owners.items() if before[deed] != seat]
    return tuple([deed for deed in moved if before[deed] == seat] for seat in (0, 1))


@pytest.mark.parametrize(
    ("kind", "deeds"), [("trader", ([], [19])), ("builder", ([], [19])), ("cautious", None)]
)
def test_the_trader_and_the_builder_offer_cash_for_the_deed_that_makes_a_group(kind, deeds):
    assert proposed(kind, held([16, 18], [19])) == deeds


@pytest.mark.parametrize("kind", ["trader", "cautious"])
def test_the_trader_and_the_cautious_bot_offer_a_swap_that_gives_each_side_a_group(kind):
    either_way, owners = [([11], [19]), ([16, 18], [13, 14])], held([16, 18, 11], [19, 13, 14])
    assert proposed(kind, owners, at=LOOKING + OFTEN, cash=[600, 1_500]) in either_way


def test_the_builder_never_offers_a_deed():
    owners, looks = held([16, 18, 11], [19, 13, 14]), range(LOOKING, 30, OFTEN)
    games = (start(against_ben("builder"), owners=owners, squares=[at, 0]) for at in looks)
    offers = {re.sub(r"\$\d+", "cash", offer) for game in games for offer in answers(game)}
    assert offers == {"offer to=1 give=cash take=19", "offer to=1 give=cash take=13,14"}


@pytest.mark.parametrize(("kind", "looks"), [("trader", 2), ("easy", 2), ("hard", 2 * OFTEN)])
def test_only_the_hard_bot_looks_for_a_trade_in_every_turn(kind, looks):
    stated = {"owners": held([16, 18], [19]), "cash": [3_000, 1_500]}
    games = (start(against_ben(kind), squares=[at, 0], **stated) for at in range(2 * OFTEN))
    assert sum(len(answers(game)) for game in games) == looks


@pytest.mark.parametrize("kind", KINDS)
def test_a_bot_asks_for_nothing_while_the_bank_still_has_a_deed_of_the_group(kind):
    assert proposed(kind, held([16], [19])) is None


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        ("give=$400 take=5", "accept"),
        ("give=$150 take=5", "reject"),
        ("take=5", "reject"),
        ("give=19 take=$400", "accept"),
        ("give=12 take=$400", "reject"),
        ("give=12 take=16", "reject"),
        ("give=card take=$30", "accept"),
        ("give=card take=$60", "reject"),
    ],
)
def test_a_bot_takes_a_good_offer_and_refuses_a_bad_one(kind, offer, answer):
    assert judged(kind, offer, owners=held([12, 19], [5, 16, 18]), bail_cards={0: 1}) == answer


@pytest.mark.parametrize(("kind", "answer"), [("builder", "accept"), ("cautious", "reject")])
def test_a_bot_refuses_a_good_offer_that_would_eat_its_reserve(kind, answer):
    stated = {"owners": held([19, *DARK_BLUE], ORANGE[:2]), "buildings": built(DARK_BLUE, 5)}
    assert judged(kind, "give=19 take=$400", **stated) == answer


def at_list_price(edition, mortgaged):
    """Ben's offers for each whole group of the bot's, and for what he lacks of one."""
    board = load_edition(edition).board
    for group in board.groups[: board.colour_groups]:
        for split in range(group.size):
            bens, bots = group.squares[:split], group.squares[split:]
            price = sum(board.squares[deed].price for deed in bots)
            stated = {"owners": held(bens, bots), "mortgaged": bots if mortgaged else []}
            yield f"give=${price} take={','.join(map(str, bots))}", price, stated


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("kind", [*KINDS, "hard"])
@pytest.mark.parametrize("mortgaged", [False, True])
def test_where_both_could_build_a_bot_never_sells_a_group_or_what_makes_one_at_list_price(
    edition, kind, mortgaged
):
    for offer, price, stated in at_list_price(edition, mortgaged):
        assert judged(kind, offer, edition=edition, cash=[10 * price] * 2, **stated) == "reject"


@pytest.mark.parametrize(("edition", "mortgaged"), [("classic", True), ("park", False)])
def test_a_penniless_bot_sells_them_at_list_price_only_if_it_then_wins_more(edition, mortgaged):
    def wins(offer, answer, **stated):
        game = start(**stated)
        play(game, f"offer to=1 {offer}", answer)
        return game.win_chances(150, seed=1).wins[1]

    gains = []
    for offer, price, stated in at_list_price(edition, mortgaged):
        stated |= {"edition": edition, "cash": [2 * price, 0]}
        if judged("trader", offer, **stated) == "accept":
            gains.append(wins(offer, "accept", **stated) - wins(offer, "reject", **stated))
    assert min(gains) > 0


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_bot_never_repeats_an_offer_that_a_person_has_refused(edition, kind):
    rich = mj.edition(edition, start_cash=100_000)
    owners = held([1, 16, 18, 11, 37], [3, 19, 13, 14, 39])
    game = mj.Game(rich, against_ben(kind), seed=1, first=0, start={"owners": owners})
    for _ in range(400):
        game.advance(turns=1)
        for refusal in {"reject", "decline", "pass"}.intersection(game.moves()):
            game.play(refusal)
    offers = [move for _, move in moves_played(game) if move.startswith("offer")]
    assert len(offers) == len(set(offers)) > 3


def test_a_bot_waits_longer_after_each_refusal():
    """The hard one would otherwise ask in every round."""
    prized = street("red", rents=[10, 90, 200, 500, 700, 900])
    edition = home_made([prized, square("jail"), prized], dice=1, sides=4, start_cash=10_000)
    game = start(against_ben("hard"), edition, owners=held([1], [3]))
    rounds = []
    for number in range(1, 10):
        if answers(game):
            rounds.append(number)
            game.play("reject")
        play(game, "roll 4", "roll 4")  # from GO to GO
    assert rounds == [1, 3, 6]
