"""A bot answers a near miss with a counter-offer. Its prices are found by trying."""

from dataclasses import replace

import pytest

import monojr_widget as mj
from monojr_widget.core.moves import Verb
from monojr_widget.play.sharing import SharedGame
from monojr_widget.server.table.driver import Driver
from monojr_widget.simulation import engines
from monojr_widget.simulation.series import from_here
from tests.bots.trading.seats import KINDS, LOOKING, answers, best_price, counter_price, propose
from tests.positions import reopened, saved
from tests.trading import asked, held, play
from tests.widget.browserless import send

MINE, ITS = 5, 12  # a railroad and a utility
BUYING, SELLING, SWAPPING = ([], [ITS]), ([MINE], []), ([MINE], [ITS])


def table(bot=None, me="Me", cash=1_500, **start):
    start = {"owners": held([MINE], [ITS]), "cash": [cash, 1_500]} | start
    return mj.Game("classic", [me, bot or mj.Bot()], dice="table", first=0, start=start, seed=1)


def near_miss(game, goods=BUYING):
    """Makes it, and returns the best price that the bot would have taken."""
    price = best_price(game, 1, *goods)
    propose(game, 1, *goods, price + 1)
    return price


def verbs(moves):
    return [move.split()[0] for move in moves]


@pytest.mark.parametrize("kind", KINDS)
def test_a_near_miss_gets_the_same_deed_back_for_a_little_more_than_the_bot_would_take(kind):
    game = table(mj.Bot("Robot", kind))
    price = near_miss(game)
    assert verbs(answers(game)) == ["reject", "offer"]
    assert asked(game) == (0, "offer")
    counter = counter_price(game)
    assert price - 30 < counter < price
    assert game.position.offer == f"offer to=0 give={ITS} take=${-counter}"
    game.play("accept")
    assert (game.position.owners[ITS], game.position.cash[0]) == (0, 1_500 + counter)


@pytest.mark.parametrize("goods", [BUYING, SELLING, SWAPPING, ([], ["card"]), (["card"], [])])
def test_no_near_miss_gets_a_better_price_than_another(goods):
    game = table(bail_cards={0: 1, 1: 1})
    price, counters = best_price(game, 1, *goods), []
    for greed in (1, 2, 7, 11, 30, 60, 900):
        game.goto(0)
        propose(game, 1, *goods, price + greed)
        game.advance()
        counters.append(counter_price(game))
    assert counters[-1] is None
    assert set(counters) == {counters[0], None}
    assert counters[0] < price


@pytest.mark.parametrize(
    ("settings", "countered"),
    [
        ({}, [BUYING, SELLING, SWAPPING]),
        ({"swaps": False}, [BUYING, SELLING]),
        ({"buys_deeds": False}, [BUYING, SWAPPING]),
    ],
)
def test_it_proposes_only_what_its_settings_allow(settings, countered):
    for goods in (BUYING, SELLING, SWAPPING):
        game = table(mj.Bot(**settings))
        near_miss(game, goods)
        assert len(answers(game)) == 1 + (goods in countered)


def test_it_never_asks_for_more_than_the_proposer_has():
    price = best_price(table(), 1, *BUYING)
    game = table(cash=-price)
    propose(game, 1, *BUYING, price + 1)
    assert "offer" not in verbs(answers(game))


def test_there_is_none_where_the_rules_let_only_the_proposer_deal():
    game = table()
    game.roll(1, 2)
    near_miss(game)
    assert answers(game) == ["reject"]
    assert asked(game) == (0, "buy")


@pytest.mark.parametrize(
    "rejecter", ["Ben", mj.Bot("Mine", lambda position, moves: "reject"), mj.Bot("R", "random")]
)
def test_a_person_a_function_and_the_random_bot_give_a_plain_no(rejecter):
    price, game = best_price(table(), 1, *BUYING), table(rejecter)
    propose(game, 1, *BUYING, price + 1)
    if isinstance(rejecter, str) or rejecter.strategy == "random":
        game.play("reject")
    game.advance()
    assert asked(game) == (0, "roll")


def test_a_function_that_leaves_the_answer_to_its_bot_leaves_the_counter_offer_too():
    usual, silent = table(), table(mj.Bot("Mine", lambda position, moves: None))
    propose(silent, 1, *BUYING, near_miss(usual) + 1)
    assert answers(silent) == answers(usual)


def test_a_bot_that_is_made_to_reject_a_good_offer_does_not_counter_it():
    game = table()
    propose(game, 1, *BUYING, best_price(game, 1, *BUYING))
    game.play("reject")
    assert answers(game) == []


def test_a_counter_offer_is_never_countered():
    price, game = best_price(table(), 1, *BUYING), table()
    play(game, (1, f"offer to=0 give={ITS} take=$1000"), "reject")
    propose(game, 1, *BUYING, price + 1)
    assert answers(game) == ["reject"]


def test_a_tired_bot_gives_a_plain_no():
    game = table()
    price, counters = best_price(game, 1, *BUYING), []
    for _ in range(7):
        propose(game, 1, *BUYING, price + 1)
        game.advance()
        counters.append(counter_price(game))
        if game.position.offer:
            game.play("reject")
    assert counters == [counters[0]] * 5 + [None] * 2
    assert counters[0] < price


def test_refusing_a_counter_offer_changes_none_of_the_bots_own_offers():
    """It has two of the orange lots and wants the third, which is what the haggling is over."""
    offers = []
    for refusals in (0, 3):
        game = table(owners=held([16], [18, 19]), squares=[7, LOOKING])
        price = best_price(game, 1, [16], [])
        for _ in range(refusals):
            propose(game, 1, [16], [], price + 1)
            assert verbs(answers(game)) == ["reject", "offer"]
            game.play("reject")
        game.roll(1, 2)
        offers.append(answers(game))
    assert offers[0] == offers[1]
    assert verbs(offers[0]) == ["offer"]


def between_the_two_moves():
    game = table()
    propose(game, 1, *BUYING, best_price(table(), 1, *BUYING) + 1)
    game.play("reject")
    return game


def test_a_game_saved_between_the_two_moves_goes_on_with_the_counter_offer():
    game = reopened(saved(between_the_two_moves()))
    assert game.widget._frame["bot"] == "plays"
    assert verbs(answers(game)) == ["offer"]


def test_it_lapses_once_anything_else_is_played():
    game = between_the_two_moves()
    game.play(f"mortgage {MINE}")
    assert answers(game) == []


def test_someone_who_goes_back_one_move_may_roll():
    game = table()
    near_miss(game)
    game.advance()
    game.back()
    frame = game.widget._frame
    assert (frame["bot"], frame["prompt"]["kind"]) == (None, "roll")
    assert send(game, "play", "roll 1 2")["error"] is None
    assert asked(game) == (0, "buy")


@pytest.mark.parametrize(
    ("goods", "sentence"), [(BUYING, "would do it for"), (SELLING, "would pay")]
)
def test_one_step_of_a_board_plays_both_moves_and_names_the_price(goods, sentence):
    game = table()
    near_miss(game, goods)
    assert send(game, "bot")["error"] is None
    frame, price = game.widget._frame, abs(counter_price(game))
    assert frame["bot"] is None
    assert frame["prompt"]["question"] == f"Robot says no, but {sentence} ${price}."
    assert [button["move"] for button in frame["prompt"]["buttons"]] == ["accept", "reject"]


@pytest.mark.parametrize(
    ("terms", "question"),
    [
        (f"give={ITS} take={MINE}", "Ben says no, but would do it with no cash."),
        (f"give={ITS} take=$200", "Me, do you accept?"),
    ],
)
def test_a_persons_next_offer_reads_as_a_counter_offer_only_if_it_is_one(terms, question):
    game = table("Ben")
    propose(game, 1, *SWAPPING, 50)
    play(game, "reject", (1, f"offer to=0 {terms}"))
    assert game.widget._frame["prompt"]["question"] == question


def test_a_tables_driver_plays_it():
    game = between_the_two_moves()
    driver = Driver(SharedGame(game._live))
    driver.step(driver.step(0, "normal"), "normal")
    assert asked(game) == (0, "offer")


def line(game):
    """The cursor's line, to its end."""
    return [node.move.verb.name.lower() for node in game._live.match.cursor.line[1:]]


@pytest.mark.parametrize(
    ("greed", "haggling"), [(2, ["reject", "offer", "reject"]), (0, ["accept"]), (900, ["reject"])]
)
def test_a_what_if_haggles_afresh_and_keeps_what_the_person_did_next(greed, haggling):
    price, game = best_price(table(), 1, *BUYING), table(squares=[7, 7])
    propose(game, 1, *BUYING, price + 1)
    game.advance()
    play(game, "reject", f"mortgage {MINE}", "roll 1 2")
    game.goto(0)
    cash = price + greed
    game.what_if(f"offer to=1 give=${max(0, -cash)} take={ITS},${max(0, cash)}")
    assert line(game) == ["offer", *haggling, "mortgage", "roll"]


def test_a_what_if_makes_no_counter_offer_for_a_person():
    price, game = best_price(table(), 1, *BUYING), table("Ben", squares=[7, 7])
    propose(game, 1, *BUYING, price + 1)
    play(game, "reject", "roll 1 2")
    game.goto(0)
    game.what_if(f"offer to=1 give=${-price - 2} take={ITS}")
    assert line(game) == ["offer", "reject", "roll"]


@pytest.mark.parametrize("between", [["offer", "reject"], []])
def test_a_correction_keeps_the_haggling_as_it_was_played(between):
    price, game = best_price(table(), 1, *BUYING), table(squares=[7, 7])
    propose(game, 1, *BUYING, price + 1)
    game.play("reject")
    if between:
        game.advance()
        game.play("reject")
    game.roll(1, 2)
    game.goto(0)
    assert game.correct(f"offer to=1 give=${-price - 2} take={ITS}").problem is None
    assert line(game) == ["offer", "reject", *between, "roll"]


def answering(answer):
    return mj.Bot("Mine", lambda position, moves: answer if position.offer else None)


@pytest.mark.parametrize("is_rejected", [False, True])
@pytest.mark.parametrize(
    ("partner", "counters"),
    [(mj.Bot(), {False, True}), (answering(None), {False}), (answering("reject"), set())],
)
def test_every_engine_plays_the_game_that_a_board_would(partner, counters, is_rejected):
    """`counters` says when it would: from the offer, or from a rejection that was typed in."""
    price, game = best_price(table(), 1, *BUYING), table(partner, answering("accept"))
    propose(game, 1, *BUYING, price + 1)
    if is_rejected:
        game.play("reject")
    for own_strategies in (True, False):
        series = from_here(game._live.match, own_strategies=own_strategies)
        series = replace(series, max_rounds=3)
        boards = [series.reopen(number) for number in range(2)]
        countered = boards[0].cursor.line[3].move[:2] == (Verb.OFFER, 1)
        assert countered == (is_rejected in counters or not own_strategies)
        cash = [player.cash for board in boards for player in board.state.players]
        for engine in (engines.choose_engine(series), "python"):
            assert engines.play(series, 0, 2, engine).cash.T.flatten().tolist() == cash


@pytest.mark.parametrize("engine", ["auto", "python"])
def test_a_function_that_fishes_for_ever_hears_five_counter_offers_a_round(engine):
    price, heard = best_price(table(), 1, *BUYING), []

    def fisher(position, moves):
        heard.append(position.offer)
        if position.offer:
            return "reject"
        return f"offer to=1 give=${-price - 1} take={ITS}" if len(heard) < 50 else None

    series = from_here(table(me=mj.Bot("Me", fisher))._live.match, own_strategies=True)
    engines.play(replace(series, max_rounds=1), 0, 1, engines.choose_engine(series, engine))
    assert sum(offer is not None for offer in heard[:50]) == 5


def test_being_offered_more_never_leaves_the_one_who_answers_worse_off():
    """The bot that plays on for them must not follow a refusal with a cheap counter-offer."""
    owners, chances = held([16, 18, 39, 5], [19, 37, 15]), []
    for cash in (200, 400, 600):
        game = mj.Game("classic", 2, first=0, seed=1, start={"owners": owners, "cash": [900] * 2})
        game.play(f"offer to=1 give=${cash} take=19")
        game.play("reject")
        chances.append(game.win_chances(2_000).wins[1])
    assert min(chances) > chances[0] - 0.04
