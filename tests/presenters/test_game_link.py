"""A link's parameters, read and written."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monojr_widget as mj
from monojr_widget.editions.loader import BUILT_IN
from monojr_widget.play.match import Match
from monojr_widget.play.records.writing import header
from monojr_widget.presenters.game.link import read_game_link
from monojr_widget.presenters.game.new_game import house_rules
from monojr_widget.presenters.links import read_parameters
from tests.options import values_of
from tests.widget.browserless import ask, send

NAMES = st.text(st.characters(min_codepoint=32, codec="utf-8"), min_size=1, max_size=40)


def read(text):
    return read_game_link(read_parameters(text))


def form_of(game, seeded=True, young=False):
    menu = game.widget._board["menu"]
    (offer,) = (each for each in menu["editions"] if each["key"] == menu["edition"])
    filled = {name: menu[name] for name in ("edition", "players", "dice")}
    return {"game": filled | {"options": offer["options"], "seeded": seeded}, "young": young}


def link_to(game, **changes):
    return ask(game, "link", form_of(game, **changes))["parameters"]


def assert_opens(link, game):
    linked, made = read(link).setup, game._live.match.setup
    assert mj.Edition(linked.edition) == mj.Edition(made.edition)
    assert header(linked) | {"edition": None} == header(made) | {"edition": None}


@pytest.mark.parametrize(
    ("link", "game"),
    [
        ("seed=1", mj.Game(seed=1)),
        ("seed=1&edition=park", mj.Game("park", seed=1)),
        ("players=3&seed=18446744073709551615", mj.Game("junior", 3, seed=2**64 - 1)),
        (
            "bot=Cat&player=7&bot=R2:D2:random&player=true&seed=1",
            mj.Game("junior", [mj.Bot("Cat"), "7", mj.Bot("R2:D2", "random"), "true"], seed=1),
        ),
        (
            "pot=True&dice=2&ending=last-standing&rounds=none&real_dice=true&seed=1",
            mj.Game(mj.edition(pot=True, dice=2, ending="last-standing"), dice="table", seed=1),
        ),
        ("fbclid=x&utm_source=y&authuser=0&&seed=1&", mj.Game(seed=1)),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_link_opens_the_game_that_the_same_arguments_make(link, game):
    assert_opens(link, game)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("edtion=park", "no setting called 'edtion'. Did you mean 'edition'?"),
        ("edition=clasic", "Did you mean 'classic'?"),
        ("edition=editions/junior.toml", "edition cannot be"),
        ("fine=10", "no setting called 'fine'"),
        ("salary=-1", "Salary at GO must be a whole number"),
        ("salary=1&salary=2", "gives salary twice"),
        ("seed=abc", "seed must be a whole number"),
        (f"seed={'9' * 5000}", "seed must be a whole number"),
        ("seed=1&game=-1", "game must be a whole number"),
        ("young", "young must be true or false"),
        ("edition=classic&young=true", "no mode for young players"),
        ("players=9", "from 2 to 4"),
        ("players=Ana,Ben", "player=Ana&player=Ben"),
        ("players=2&player=Ana", "Either count"),
        ("player=Ana", "takes 2 to 4 players, not 1"),
        ("pieces=frog,frog", "each player a different one"),
        ("pieces=frog", "each player a different one"),
        ("pieces=frog,owl", "a piece cannot be 'owl'"),
        ("player=Ana&player=a%0Ab", "one line"),
        ("player=Ana&bot=Cat:builder", "Use one of: normal, hint, random, easy, hard"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_link_is_told_what_to_change(link, said):
    with pytest.raises(ValueError, match=re.escape(said)):
        read(link)


@pytest.mark.parametrize("edition", ["junior", "classic"])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_link_holds_a_level(edition, level):
    game = mj.Game(edition, ["Ana", mj.Bot("Cat", level)])
    link = link_to(game, seeded=False)
    assert link == f"edition={edition}&player=Ana&bot=Cat:{level}"
    assert read(link).setup.seats == game._live.match.setup.seats


def test_a_copied_link_states_only_what_differs():
    game = mj.Game(mj.edition(pot=True), ["Ana Li", mj.Bot("Cat")], seed=7)
    plain = "edition=junior&player=Ana+Li&bot=Cat:normal&pot=true"
    assert link_to(game, seeded=False) == plain
    assert link_to(game, young=True) == f"{plain}&seed=7&young=true"


@pytest.mark.parametrize(
    ("link", "names", "pawns"),
    [
        ("pieces=frog,duck", ("Frog", "Robot"), (2, 3)),
        ("players=2&pieces=frog,duck", ("Frog", "Duck"), (2, 3)),
        ("player=Ana&player=&bot=:random", ("Ana", "Rocket", "Frog"), (0, 1, 2)),
    ],
)
def test_a_link_holds_pieces_and_whom_nobody_has_named(link, names, pawns):
    setup = read(link).setup
    assert (setup.names, setup.pawns) == (names, pawns)
    game = mj.Game()
    game._live.replace(Match(setup))
    game._live.announce()
    again = read(link_to(game)).setup
    assert (again.seats, again.pawns) == (setup.seats, pawns)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_house_rule_goes_through_a_link(name):
    usual = mj.Game(name)._live.match.setup.edition
    options = {
        key: next(value for value in values_of(rule) if value != usual.options[key])
        for key, rule in house_rules(usual).items()
    }
    game = mj.Game(mj.edition(name, **options), ["Ana", mj.Bot()], dice="table", seed=3)
    assert_opens(link_to(game, young=True), game)


@given(st.lists(NAMES.filter(str.strip), min_size=2, max_size=2))
def test_any_name_goes_through_a_link(names):
    game = mj.Game("eight-squares", [names[0], mj.Bot(names[1])], seed=1)
    assert_opens(link_to(game), game)
    game.widget.close()


@pytest.mark.parametrize(
    "game",
    [
        mj.Game(mj.edition(weights=[1, 1, 1, 1, 1, 3])),
        mj.Game("junior", ["Ana", mj.Bot("Mine", lambda position, moves: moves[0])]),
    ],
)
def test_what_a_link_cannot_hold_is_refused_and_not_dropped(game):
    assert "cannot hold" in send(game, "ask", {"topic": "link", "form": form_of(game)})["error"]


def test_a_bots_settings_go_through_a_link():
    game = mj.Game(
        "classic", ["Ana", mj.Bot("A: b,c=d", reserve=60, jail="stay", swaps=False)], seed=3
    )
    assert_opens(link_to(game), game)


def rolls(setup):
    match = Match(setup)
    match.advance(turns=12)
    return [node.move for node in match.cursor.line]


@pytest.mark.parametrize(
    "before", [[], [("again",)], [("again",), ("again",)], [("sample", 5)]], ids=str
)
def test_whoever_copies_a_link_with_the_same_dice_and_starts_gets_the_links_dice(before):
    game = mj.Game("junior", [mj.Bot("A"), mj.Bot("B")])
    for message in before:
        send(game, *message)
    form, on_show = form_of(game), game._live.shown.setup
    linked = read(ask(game, "link", form)["parameters"]).setup
    assert send(game, "new", form["game"])["error"] is None
    assert rolls(linked) == rolls(game._live.match.setup) == rolls(on_show)


def test_start_has_new_dice_unless_the_same_are_asked_for(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 99)
    game = mj.Game(seed=7)
    send(game, "again")
    assert link_to(game).endswith("&seed=7&game=1")
    assert "game" not in link_to(game, seeded=False)
    send(game, "new", form_of(game, seeded=False)["game"])
    assert link_to(game).endswith("&seed=99")


def test_a_link_with_only_a_seed_is_the_seeds_first_game():
    game = mj.Game("junior", [mj.Bot("A"), mj.Bot("B")], seed=7)
    assert rolls(read("bot=A:hint&bot=B:hint&seed=7").setup) == rolls(game._live.match.setup)
