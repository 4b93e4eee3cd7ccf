"""Who has which seat at a hosted game."""

import pickle
from copy import deepcopy

import pytest

import monojr_widget as mj
from monojr_widget.play.match import Match
from monojr_widget.presenters.game.actions import ACTIONS
from monojr_widget.server.table.views import SETTLED, TAKEN
from tests.server.client import join
from tests.server.tables import hosted, panel, play, press, seat_of, sit
from tests.widget.browserless import ROLL


@pytest.fixture
def game():
    return mj.Game("classic", ["Ana", "Ben", mj.Bot("Cat")], dice="table", first=0)


@pytest.fixture
def table(game, tmp_path):
    with hosted(game, tmp_path) as table:
        table.speed = "instant"
        yield table


def take(client, seat, name):
    return client.act("seats", "take", {"seat": seat, "name": name})["error"]


def new_game(game, players):
    with game._live.changing():
        game._live.replace(Match(mj.Game("junior", players, first=0)._live.match.setup))


def test_moves_go_both_ways_between_the_notebook_and_the_devices(game, table):
    widget, ana, gran = game.widget, sit(table, "Ana"), sit(table, "Gran")
    assert play(ana, "roll 4 6")["error"] is None
    assert game.position.squares == widget.squares == (10, 0, 0)
    game.roll(1, 3)  # for Ben, whose seat no device has
    for device in (ana, gran):
        assert device.until(lambda device=device: device.frame("board")["depth"] == 2)


def test_someone_with_the_name_of_a_free_seat_is_not_asked(table):
    ana, gran, cat = sit(table, " ana"), sit(table, "Gran"), sit(table, "Cat")
    assert [seat_of(each) for each in (ana, gran, cat)] == [0, None, None]
    assert [each.frame("seats")["undecided"] for each in (ana, gran, cat)] == [False, True, True]
    offered = [(each["name"], each["free"]) for each in gran.frame("seats")["seats"]]
    assert offered == [("Ana", False), ("Ben", True)]


def test_of_many_who_ask_for_one_seat_at_once_only_one_has_it(table):
    devices = [sit(table, f"Guest {n}") for n in range(6)]
    asked = [each.send("seats", "take", {"seat": 1, "name": "Ben"}) for each in devices]
    errors = [each.reply(id)["error"] for each, id in zip(devices, asked, strict=True)]
    assert (errors.count(None), errors.count(TAKEN)) == (1, 5)
    assert table.seats == {"Ana": None, "Ben": f"Guest {errors.index(None)}"}


def test_a_taken_seat_is_never_had_by_typing_its_name(table):
    gran, ana = sit(table, "Gran"), sit(table, "Ana")
    assert take(gran, 1, "Ben") is None
    gran.close()
    ana.close()
    assert seat_of(sit(table, "Ben")) is None
    assert join(table.url, "Ana").door["state"] == "taken"
    table.room.rename(table.room.register.called("Ana"), "Anna")
    assert seat_of(sit(table, "Ana")) is None
    assert table.seats == {"Ana": "Anna", "Ben": "Gran"}


@pytest.mark.parametrize(
    ("seat", "name"), [(2, "Cat"), (-1, "Cat"), (0, "Ben"), ("0", "Ana"), ([], None), (9, "Ana")]
)
def test_only_a_free_seat_that_was_shown_can_be_taken(table, seat, name):
    assert take(sit(table, "Gran"), seat, name) == TAKEN


def test_a_device_has_none_of_the_hosts_actions(table):
    ana = sit(table, "Ana")
    for view in ("seats", "host", "board"):
        assert ana.act(view, "standIn", {"seat": 1, "bot": True})["error"]
    assert not panel(table)["seats"][1]["away"]


def test_a_player_can_change_seat_only_until_she_has_moved(table):
    ana = sit(table, "Ana")
    assert (ana.act("seats", "watch")["error"], seat_of(ana)) == (None, None)
    assert (take(ana, 1, "Ben"), take(ana, 0, "Ana")) == (None, None)
    assert table.seats == {"Ana": "Ana", "Ben": None}
    play(ana, "roll 4 6")
    assert take(ana, 1, "Ben") == ana.act("seats", "watch")["error"] == SETTLED


def test_the_host_frees_a_seat_or_gives_it_to_another(game, table):
    ana, gran = sit(table, "Ana"), sit(table, "Gran")
    table.free_seat("Ana")
    ana.connect()
    assert seat_of(ana) is None
    assert press(table, "giveSeat", {"seat": 0, "person": table.room.people[1].id}) is None
    assert seat_of(gran) == 0
    table.give_seat(0, "ana")
    assert (seat_of(ana), seat_of(gran)) == (0, None)
    assert gran.act("board", "play", "roll 4 6")["error"]
    assert game.node == 0


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda table: table.give_seat(0, "Zed"), "Nobody called 'Zed' has joined."),
        (lambda table: table.free_seat("Bem"), "Use one of: Ana, Ben, Cat."),
        (lambda table: table.give_to_bot(3), "from 0 to 2, not 3"),
        (lambda table: table.give_to_bot("Cat", False), "Cat is one of the game's bots"),
        (lambda table: setattr(table, "speed", "quick"), "speed cannot be 'quick'"),
        (lambda table: table.carry_on(), "No game from last time"),
    ],
)
def test_a_mistake_in_a_cell_is_named(table, call, says):
    with pytest.raises(ValueError, match=says):
        call(table)


def test_removing_someone_frees_her_seat_and_a_corrected_name_takes_one(table):
    sit(table, "Ana")
    ben = sit(table, "Bne")
    table.room.remove(table.room.register.called("Ana"))
    table.room.rename(table.room.register.called("Bne"), "Ben")
    assert (table.seats, seat_of(ben)) == ({"Ana": None, "Ben": "Ben"}, 1)


def test_seats_last_through_a_reload_another_piece_and_play_again(tmp_path):
    game = mj.Game("junior", 2)
    with hosted(game, tmp_path) as table:
        kim = sit(table, "Kim")
        take(kim, 1, "Player 2")
        kim.act("board", "piece", {"seat": 1, "piece": 2})
        table.give_to_bot(0)
        with game._live.changing():
            ACTIONS["again"](game._live)
        kim.connect()
        assert (seat_of(kim), table.seats) == (1, {"Player 1": None, "Frog": "Kim"})
        assert panel(table)["seats"][0]["away"]


def test_in_a_game_with_other_players_a_seat_goes_with_its_name(game, table):
    ana, gran, ben = sit(table, "Ana"), sit(table, "Gran"), sit(table, "Ben")
    gran.act("seats", "watch")
    table.give_to_bot("Ana")
    new_game(game, ["Gran", "Dee", "Ana"])
    assert [seat_of(each) for each in (ana, gran, ben)] == [2, 0, None]
    assert ben.frame("seats")["undecided"]


@pytest.mark.parametrize(
    ("moves", "asked"),
    [(["roll 2 4", "decline", "bid 10"], "bid"), (["offer to=1 give=$5 take=39"], "offer")],
)
def test_a_bot_answers_for_an_absent_player_and_gives_the_seat_back(tmp_path, moves, asked):
    game = mj.Game("classic", ["Ana", "Ben"], dice="table", first=0, start={"owners": {39: 1}})
    with hosted(game, tmp_path) as table:
        table.speed = "instant"
        ana, ben = sit(table, "Ana"), sit(table, "Ben")
        for move in moves:
            assert play(ana, move)["error"] is None
        assert (game.position.waiting_for, panel(table)["seats"][1]["due"]) == (asked, True)
        assert press(table, "standIn", {"seat": 1, "bot": True}) is None
        ana.until(lambda: ana.frame("board")["depth"] > len(moves))
        assert game._live.match.cursor.line[len(moves) + 1].move.seat == 1
        assert (seat_of(ben), ben.frame("seats")["away"]) == (None, True)
        table.give_to_bot("Ben", False)
        assert seat_of(ben) == 1


@pytest.mark.parametrize("copied", [deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_nobody_is_away_from_a_copy_of_the_game(game, table, copied):
    table.give_to_bot("Ben")
    bots = [[it["bot"] for it in each.widget._board["players"]] for each in (copied(game), game)]
    assert bots == [[None, None, "Normal"], [None, "Normal", "Normal"]]


def test_predict_first_hides_a_devices_odds_until_she_has_guessed(game, table):
    def odds(**more):
        return ana.act("board", "ask", {"topic": "odds", "form": ROLL | more})["answer"]["heat"]

    ana = sit(table, "Ana")
    assert odds()
    game.widget.predict_first = True
    ana.until(lambda: ana.frame("board")["predictFirst"])
    assert odds() == []
    assert odds(square=7, guess=50)


def test_the_panel_says_who_is_where_and_whom_the_game_waits_for(game, table):
    gran, ana = sit(table, "Gran"), sit(table, "Ana")
    play(ana, "roll 4 6")
    frame = panel(table)
    rows = [(it["name"], it["bot"], it["due"], bool(it["person"])) for it in frame["seats"]]
    assert rows == [
        ("Ana", None, False, True),
        ("Ben", None, True, False),
        ("Cat", "Normal", False, False),
    ]
    assert [(it["name"], it["here"]) for it in frame["watchers"]] == [("Gran", True)]
    assert frame["status"] == "The game is waiting for Ben."
    game.goto(0)
    assert panel(table)["lookingBack"]
    assert press(table, "playOn") is None
    assert play(ana, "roll 1 3")["error"] is None
    assert game.position.squares == (4, 0, 0)
    gran.close()


def test_afterwards_the_game_is_the_notebooks_again(game, tmp_path):
    watchers = [*game.widget._live.watchers]
    with hosted(game, tmp_path / "one") as table:
        table.give_to_bot("Ben")
        assert game.widget._frame["hosted"]
        with pytest.raises(ValueError, match="another folder"), hosted(game, tmp_path / "two"):
            pass
    assert (game.widget._frame["hosted"], game._live.watchers) == (False, watchers)
    assert [each["bot"] for each in game.widget._board["players"]] == [None, None, "Normal"]
    with pytest.raises(ValueError, match="no longer being hosted"):
        table.give_to_bot("Ben")
