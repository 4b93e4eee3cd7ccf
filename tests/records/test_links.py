"""A whole game in a link. Never regenerate link-format-1.txt: every release must open it."""

import json
import random
import textwrap
import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from urllib.parse import quote

import pytest

import monojr_widget as mj
from monojr_widget.play.clock import read_clock
from monojr_widget.play.records.links import MANGLED, NEWER, TOO_LARGE, TOO_LONG
from tests.positions import at_table, saved

HERE = Path(__file__).parent
SITE = "https://example.org/maths/"
FROZEN = (HERE / "link-format-1.txt").read_text(encoding="utf-8").strip()


def link_to(data):
    packed = zlib.compress(data if isinstance(data, bytes) else json.dumps(data).encode())
    return f"{SITE}play.html#copy=1.{urlsafe_b64encode(packed + bytes(3)).decode()}"


def refusal(link):
    with pytest.raises(mj.RecordError) as error:
        mj.load(link)
    return str(error.value)


def test_the_frozen_link_opens_whole_where_it_was_shared():
    game = mj.load(FROZEN)
    record = json.loads(saved(game))
    fair = json.loads(saved(mj.Game(HERE / "school-fair.toml", ["Zoë", mj.Bot("Cat")])))
    assert (record["edition"], record["players"]) == (fair["edition"], fair["players"])
    assert (game.node, game.position.cash, game.position.squares) == (5, (12, 7), (0, 3))
    assert (game.notes, game.annotations[7].name) == ({6: "A *good* start 🎲"}, "A four")
    game.goto(0)
    assert game.variations == {1: "roll 1 2", 7: "roll 2 2"}


@pytest.mark.parametrize("name", ["junior", "classic", "annotated"])
def test_a_link_holds_all_that_a_file_does_but_the_guesses(name):
    game = mj.load(HERE / f"{name}-format-1.json")
    record = json.loads(saved(game))
    for node in record["nodes"]:
        node.pop("guess", None)
    assert json.loads(saved(mj.load(game.link(SITE)))) == record


def test_sharing_leaves_the_game_its_guesses_and_its_clock_and_the_copy_has_neither_running():
    game = at_table()
    game.question("What next?")
    match = game._live.match
    match.edits.annotate(match.cursor.node, {"guess": "A six"})
    match.clock = clock = read_clock(15).started(0)
    copy = mj.load(game.link(SITE))
    assert (len(game.guesses), match.clock, len(copy.guesses)) == (1, clock, 0)
    assert copy._live.match.clock.saved()["at"] is None


def test_bots_play_on_in_the_copy_as_they_would_have_and_a_function_is_a_person():
    bots = [mj.Bot("Cat", "trader", reserve=60), mj.Bot("Dog", "builder")]
    game = mj.Game("classic", bots, seed=3)
    game.advance(turns=10)
    copy = mj.load(game.link(SITE))
    for each in (game, copy):
        each.advance(turns=30)
    assert saved(copy) == saved(game)
    own = mj.Game("junior", [mj.Bot("Mine", lambda position, moves: moves[0]), "Ben"])
    assert mj.load(own.link(SITE))._live.match.setup.seats[0].strategy is None


@pytest.mark.parametrize("end", ["", "/", "/index.html", "/play.html#players=3", "/?utm_source=x "])
def test_any_address_of_the_site_will_do(end):
    assert (
        at_table()
        .link(f"http://10.0.0.2:8/a.b{end}")
        .startswith("http://10.0.0.2:8/a.b/play.html#")
    )


@pytest.mark.parametrize("site", ["example.org", "javascript:alert(1)", "https://", "", None])
def test_anything_else_is_no_address(site):
    with pytest.raises(ValueError, match="Give the site's address"):
        at_table().link(site)


def test_a_link_ends_in_a_letter_so_that_a_chat_takes_all_of_it():
    assert {at_table().link(SITE)[-1] for _ in range(20)} == {"A"}


@pytest.mark.parametrize(
    "passed_on",
    [
        *(f"{FROZEN}{end}" for end in [".", ").", "]", "%29", "\r\n", "”", "&fbclid=1", " Enjoy!"]),
        f" <{FROZEN}>",
        FROZEN.replace("#", "?utm_source=mail#"),
        "\r\n> ".join(textwrap.wrap(FROZEN, 72)),
        f"https://filter.example/?url={quote(FROZEN, safe='')}&data=5",
    ],
    ids=range(12),
)
def test_what_a_chat_or_a_mail_adds_does_no_harm(passed_on):
    assert saved(mj.load(passed_on)) == saved(mj.load(FROZEN))


def test_a_link_that_is_cut_short_or_changed_anywhere_says_so():
    start, end = FROZEN.index("=") + 1, len(FROZEN) - 4
    changed = [FROZEN[:n] + FROZEN[n + 1 :] for n in range(start, end, 7)]
    cut = [FROZEN[:n] for n in range(start, end)]
    assert set(map(refusal, [*cut, *changed, FROZEN.lower()])) == {MANGLED}


@pytest.mark.parametrize(
    "data", [b"\xff", b"[" * 100_000, [], {}, {"nodes": 3}, {"nodes": [1, 2]}], ids=range(6)
)
def test_a_link_to_something_else_is_refused(data):
    assert refusal(link_to(data)) == MANGLED


def test_a_link_meets_the_checks_that_a_file_does():
    record = json.loads(saved(at_table()))
    cheat = record | {"nodes": [{"id": 0}, {"seat": 0, "move": "roll 7"}]}
    assert "node 1: A die shows a face from 1 to 6" in refusal(link_to(cheat))
    assert "must be the whole edition" in refusal(link_to(record | {"edition": "fair.toml"}))
    record["edition"]["squares"][2]["picture"] = "https://example.org/x.png"
    assert "picture cannot be" in refusal(link_to(record))


def test_a_newer_link_and_a_link_with_no_game_say_so():
    assert refusal(FROZEN.replace("copy=1.", "copy=2.")) == NEWER
    assert "nothing is fetched" in refusal(f"{SITE}game.json")


def test_a_link_that_unpacks_past_the_limit_is_refused_before_it_has():
    link = link_to(b" " * 20_000_000)
    tracemalloc.start()
    said, (_, peak) = refusal(link), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (said, peak < 4_000_000) == (TOO_LARGE, True)


@pytest.mark.parametrize(("notes", "is_varied"), [(3, True), (51, False)])
def test_no_link_is_made_that_is_too_long_or_would_be_refused(notes, is_varied):
    endless = mj.edition("classic", start_cash=10**6)  # so that each note has a move of its own
    game = mj.Game(endless, [mj.Bot("Cat"), mj.Bot("Dog")], seed=3)
    for number in range(notes):
        game.advance(turns=1)
        game.note(random.Random(number).randbytes(10_000).hex() if is_varied else "a" * 20_000)
    with pytest.raises(ValueError, match=TOO_LONG):
        game.link(SITE)
