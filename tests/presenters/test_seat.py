"""A device at a shared game moves only for its own seat."""

import random

import pytest

import monojr_widget as mj
from monojr_widget.core.moves import Verb
from monojr_widget.presenters.game.actions import ACTIONS
from monojr_widget.presenters.game.presenter import TOO_LATE
from monojr_widget.presenters.game.seat import IN_THE_PAST, TAKEN, WATCHING
from monojr_widget.presenters.game.topics import PANELS
from monojr_widget.presenters.guests import NOT_HERE
from tests import trading
from tests.positions import at_table, moves_played, saved
from tests.seats import seated
from tests.widget.browserless import send

OTHERS = "You can move only for your own player."
COMPUTER = "In this game, the computer rolls the dice and shuffles the cards."


def refusal(game, device, action, value=None):
    before = saved(game)
    error = device.send(action, value)["error"]
    assert saved(game) == before
    return error


def test_each_types_her_own_dice_and_the_others_are_told_whom_they_wait_for():
    game = at_table(cards=False)
    ana, ben, watcher = seated(game, 0, 1, None)
    assert [each.frame["shared"]["isYours"] for each in (ana, ben, watcher)] == [True, False, False]
    assert (ana.status, ben.status) == ("It is your move.", "Waiting for Player 1 to roll.")
    assert refusal(game, ben, "play", "roll 2") == "It is Player 1 who must roll, not Player 2."
    assert refusal(game, watcher, "play", "roll 2") == WATCHING
    ana.do("play", "roll 2")
    assert game.position.squares == (2, 0)
    assert (ben.status, watcher.status) == ("It is your move.", "Waiting for Player 2 to roll.")
    assert ben.frame["keyframes"] == ana.frame["keyframes"] != []


def test_a_doubled_press_does_nothing_even_when_she_is_to_roll_again():
    game = trading.start()
    (ana,) = seated(game, 0)
    revision = ana.frame["revision"]
    ana.do("play", "roll 5 5")
    assert ana.send("play", "roll 5 5", revision=revision)["notice"] == TOO_LATE
    assert moves_played(game) == [(0, "roll 5 5")]


def test_a_note_by_the_host_does_not_make_a_press_late():
    game = at_table()
    (ana,) = seated(game, 0)
    revision = ana.frame["revision"]
    send(game, "annotate", {"node": 0, "changes": {"note": "Off we go"}})
    assert ana.frame["annotation"]["note"] == "Off we go"
    assert ana.send("play", "roll 2", revision=revision)["notice"] is None


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("roll 6 6", COMPUTER),
        ("reshuffle", COMPUTER),
        ("time", "Only the host can end the game."),
    ],
)
def test_she_has_no_say_over_the_computers_dice_or_the_end(move, why):
    game = mj.Game("classic", 2, seed=1, first=0)
    (ana,) = seated(game, 0)
    assert refusal(game, ana, "play", move) == refusal(game, ana, "deal", [[0, move]]) == why


def test_only_she_who_draws_from_a_real_deck_may_say_that_it_was_shuffled():
    game = trading.landing(7)
    ana, ben = seated(game, 0, 1)
    assert "only when you are to draw" in refusal(game, ben, "play", "reshuffle")
    ana.do("play", "reshuffle")


def test_all_that_is_the_hosts_is_refused():
    game = trading.landing(6)
    (ana,) = seated(game, 0)
    hers = {"play", "deal", "dealing", "piece", "seek", "goto", "jump", "latest"}
    for action in ACTIONS.keys() - hers:
        assert refusal(game, ana, action) == NOT_HERE
    topics = {"odds", "faces", "money", "payments", "moves", "weigh"}
    for topic in {*PANELS, "backup", "sale"} - topics:
        assert refusal(game, ana, "ask", {"topic": topic, "form": None}) == NOT_HERE


def test_she_builds_and_mortgages_out_of_turn_but_only_what_is_hers():
    game = trading.start(owners=trading.held([5], trading.BROWN))
    ana, ben = seated(game, 0, 1)
    assert ben.frame["dealing"]["dealers"] == [1]
    ben.do("deal", ben.ask("deeds", 1)["groups"][0]["plans"][1]["moves"])
    assert moves_played(game) == [(1, "build 3"), (1, "build 1")]
    assert refusal(game, ben, "deal", [[1, "build 3"], [0, "mortgage 5"]]) == OTHERS
    assert refusal(game, ben, "play", "mortgage 5") == "Player 2 does not own that square."
    assert refusal(game, ana, "deal", [[1, "sell 1"]]) == OTHERS


def test_only_the_debtor_raises_cash():
    game = trading.landing(4, cash=[150, 500], owners={39: 0})
    ana, ben = seated(game, 0, 1)
    assert ben.status == "Waiting for Player 1 to settle a debt."
    assert refusal(game, ben, "deal", [[0, "mortgage 39"]]) == OTHERS
    ana.do("play", "mortgage 39")
    assert game.position.cash == (150, 500)


def test_each_bids_for_herself():
    game = trading.landing(6)
    ana, ben = seated(game, 0, 1)
    ana.do("play", "decline")
    assert refusal(game, ana, "deal", [[0, "bid 1"], [1, "pass"]]) == OTHERS
    ana.do("play", "bid 10")
    assert "Player 2 who must bid" in refusal(game, ana, "play", "pass")
    ben.do("play", "bid 20")
    ana.do("play", "pass")
    assert (game.position.owners[6], game.position.cash) == (1, (1500, 1480))


def test_an_offer_is_answered_only_by_the_player_to_whom_it_is_made():
    game = trading.start(3, owners={39: 1})
    ana, ben, cy = seated(game, 0, 1, 2)
    offer = "offer to=1 give=$1 take=39"
    assert refusal(game, ana, "deal", [[0, offer], [1, "accept"]]) == OTHERS
    ana.do("deal", [[0, offer]])
    assert ana.status == "Waiting for Player 2 to answer the offer."
    assert refusal(game, ana, "play", "accept")
    assert refusal(game, cy, "play", "accept")
    ben.do("play", "accept")
    assert game.position.owners[39] == 0


def test_her_seat_can_change_while_she_looks():
    game = at_table()
    (device,) = seated(game, None)
    revision = device.frame["revision"]
    device.sit(0)
    assert device.status == "It is your move."
    assert device.send("play", "roll 2", revision=revision)["notice"] == TOO_LATE
    device.seat = None  # and before anything has said so
    assert device.send("play", "roll 2")["notice"] == TOO_LATE
    assert (device.frame["shared"]["seat"], moves_played(game)) == (None, [])


def test_nobody_plays_for_a_bot_and_the_host_types_its_real_dice():
    game = mj.Game("junior", [mj.Bot("Cat"), "Ana"], dice="table", first=0)
    cat, ana, nobody = seated(game, 0, 1, 5)
    assert refusal(game, cat, "play", "roll 2") == refusal(game, nobody, "play", "roll 2")
    assert (ana.status, ana.frame["bot"]) == ("Waiting for the host to roll for Cat.", None)


def test_she_changes_her_own_piece_for_a_free_one():
    game = mj.Game("junior", ["Ana", "Ben"])
    ana, ben = seated(game, 0, 1)
    assert refusal(game, ana, "piece", {"seat": 0, "piece": 1}) == TAKEN
    assert "your own piece" in refusal(game, ana, "piece", {"seat": 1, "piece": 2})
    ana.do("piece", {"seat": 0, "piece": 3})
    assert ben.state["board"]["pawns"] == [3, 1]


def test_she_cannot_play_from_the_past():
    game = trading.start()
    (ana,) = seated(game, 0)
    ana.do("play", "roll 5 5")
    ana.do("seek", 0)
    assert refusal(game, ana, "play", "roll 6 6") == IN_THE_PAST
    assert (ana.frame["shared"]["isYours"], ana.frame["dealing"]["people"]) == (True, [])


@pytest.mark.parametrize("dice", ["computer", "table"])
@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_no_message_from_one_seat_ever_moves_another(edition, dice):
    """Each sends moves that are legal for someone, as if from any seat, and looks about."""
    chance, game = random.Random(23), mj.Game(edition, 3, dice=dice, seed=23)
    devices, match = seated(game, 0, 1, 2, None), game._live.match
    faces = match.setup.edition.board.dice.count
    for _ in range(1_500):
        device, seat, newest = chance.choice(devices), chance.randrange(3), match.tree.newest
        roll = " ".join(["roll", *(str(chance.randint(1, 6)) for _ in range(faces))])
        offer = f"offer to={chance.randrange(3)} give=$5 take={chance.randrange(40)}"
        due = [roll if move == "roll" and dice == "table" else move for move in game.moves()]
        move = chance.choice([*due * 4, *game.moves(by=seat), roll, offer, "time", "reshuffle"])
        messages = [
            *[("play", move)] * 4,
            ("deal", [[seat, move]]),
            ("deal", [[device.seat, move], [seat, chance.choice(["pass", "accept"])]]),
            ("seek", chance.randint(0, device.frame["length"])),
            ("latest", None),
            ("latest", None),
        ]
        here = match.cursor.node
        device.send(*chance.choice(messages))
        made = [match.tree.nodes[n].move for n in range(newest + 1, match.tree.newest + 1)]
        # The computer draws a card that falls due, as it does on any board.
        chosen = [each for each in made if dice == "table" or each.verb != Verb.DRAW]
        assert {each.seat for each in chosen} <= {device.seat}
        assert match.cursor.line[-1 - len(made)] is here
        assert match.cursor.at_end
    assert {seat for seat, _ in moves_played(game)} == {0, 1, 2}
    assert match.cursor.depth > 30
