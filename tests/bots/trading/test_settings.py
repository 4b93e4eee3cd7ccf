import json
import pickle
from dataclasses import replace

import pytest

import monojr_widget as mj
from tests.bots.trading.seats import answers
from tests.positions import moves_played, reopened, saved
from tests.trading import BROWN, DARK_BLUE, built, held, landing, start

TUNED = mj.Bot("Me", "trader", reserve=60, keenness=130, jail="stay")


def me(**settings):
    return [mj.Bot("Me", **settings), "Ben"]


@pytest.mark.parametrize(("reserve", "answer"), [(0, "buy"), (400, "decline")])
def test_reserve_is_what_it_keeps_back(reserve, answer):
    assert answers(landing(39, [*me(reserve=reserve), "Cy"], cash=[1_000] * 3))[0] == answer


@pytest.mark.parametrize(("keenness", "verb"), [(100, "pass"), (150, "bid")])
def test_keenness_is_the_most_that_it_bids(keenness, verb):
    game = landing(39, [*me(keenness=keenness)[::-1], "Cy"])
    game.play("decline")
    game.play("bid 450")
    assert answers(game)[0].split()[0] == verb


@pytest.mark.parametrize(
    ("jail", "houses", "moves"),
    [("stay", 0, []), ("auto", 0, ["bail"]), ("auto", 1, []), ("pay", 1, ["bail"])],
)
def test_jail_says_whether_it_pays(jail, houses, moves):
    stated = {"owners": held([], DARK_BLUE), "buildings": built(DARK_BLUE, houses)}
    assert answers(start(me(jail=jail), jailed={0: 0}, **stated)) == moves


@pytest.mark.parametrize(("borrows", "moves"), [(True, ["mortgage 5", "build 3"]), (False, [])])
def test_borrows_says_whether_it_mortgages_to_build(borrows, moves):
    game = start(me(borrows=borrows), owners=held([*BROWN, 5]), cash=[60, 0])
    assert answers(game)[:2] == moves


def test_one_kind_with_anothers_settings_plays_as_that_one():
    disguised = mj.Bot("Me", "trader", reserve=0, keenness=100, swaps=False)
    runs = [
        mj.simulate("classic", [bot, mj.Bot()], games=50, seed=1)
        for bot in (disguised, mj.Bot("Me", "builder"), mj.Bot())
    ]
    assert runs[0].turns.tolist() == runs[1].turns.tolist() != runs[2].turns.tolist()


def test_a_tuned_bot_is_compiled_and_plays_the_same_games_in_python():
    fast, slow = (
        mj.simulate("classic", [TUNED, mj.Bot()], games=5, seed=1, engine=engine)
        for engine in ("auto", "python")
    )
    assert (fast.engine, fast._tally) == ("compiled", slow._tally)


def test_a_saved_game_keeps_the_settings_and_plays_on_the_same():
    game = mj.Game("classic", [TUNED, mj.Bot(reserve=25)], seed=1)
    game.advance(turns=20)
    mine, usual = json.loads(saved(game))["players"]
    assert (mine["settings"], "settings" in usual) == (TUNED.settings, False)
    copy = reopened(saved(game))
    for each in (game, copy):
        each.advance()
    assert moves_played(copy) == moves_played(game)


@pytest.mark.parametrize("settings", ['{"name": "x"}', '{"reserve": -1}', "[]"])
def test_a_record_with_bad_settings_is_refused(settings):
    record = saved(mj.Game("classic", me(reserve=60))).replace(
        b'{"reserve": 60}', settings.encode()
    )
    with pytest.raises(mj.RecordError, match=r"settings|reserve"):
        reopened(record)


def test_compare_takes_a_setting_or_a_bot_and_leaves_the_rivals_as_they_are():
    players, same = [mj.Bot("Me"), TUNED], {"games": 100, "seed": 1}
    by_setting = mj.compare("classic", players, reserve=(25, 400), **same)
    by_bot = mj.compare("classic", players, strategy=("trader", mj.Bot(reserve=400)), **same)
    assert by_setting.wins == by_bot.wins != mj.compare("classic", reserve=(25, 400), **same).wins
    assert by_setting.wins.low > 0


def test_a_bot_is_a_value():
    assert pickle.loads(pickle.dumps(TUNED)) == TUNED != mj.Bot("Me", "trader")
    assert replace(TUNED, name="You").settings == TUNED.settings
    assert repr(TUNED) == "Bot(name='Me', strategy='trader', reserve=60, keenness=130, jail='stay')"


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: mj.Bot(reserv=1), "no setting 'reserv'. Did you mean 'reserve'"),
        (lambda: mj.Bot(reserve=401), "from 0 to 400"),
        (lambda: mj.Bot(jail="sit"), "auto, pay, stay"),
        (lambda: mj.Bot("Me", "trader", otherwise="builder"), "goes with your own function"),
        (lambda: mj.Bot("Me", max, otherwise="bilder"), "Did you mean 'builder'"),
        (lambda: mj.Game("junior", me(reserve=1)), "in Junior the 'hint' bot has no settings"),
        (lambda: mj.Game("classic", me(strategy="random", reserve=1)), "has no settings"),
        (lambda: mj.Game("junior", me(strategy=max, otherwise="builder")), "hint, random"),
    ],
)
def test_a_mistake_is_named(make, said):
    with pytest.raises(ValueError, match=said):
        make()
