"""Shared copies, and My games. tests/records/browser-storage has what earlier sites stored."""

import json
import os
from pathlib import Path

import pytest

import monojr_widget as mj
from monojr_widget.play.records.links import MANGLED
from monojr_widget.presenters import my_games
from monojr_widget.view.my_games import WHY_DAMAGED
from monojr_widget.worker.game import DAMAGED, NOT_HERE, SHARED
from monojr_widget.worker.page import RESUMED
from tests.worker.test_pages import PARK, Tab

STORED = Path(__file__).parents[1] / "records/browser-storage"
BUILDS = sorted(path.stem for path in STORED.iterdir())
PAIR = "player=Ana&player=Ben&seed=4"
OLD_LINK = "edition=eight-squares&player=Ana&player=Ben&seed=2"
OLD_GAMES = [
    ("Zoë and Cat", "Eight squares · 5 moves"),
    ("Ana and Ben", "Eight squares · 3 moves"),
    ("Ana and Ben", "Eight squares · 35 moves · Ana won"),
]


def stored_by(build):
    """Each file of its IndexedDB, by its path from the site's root."""
    return json.loads((STORED / f"{build}.json").read_text(encoding="utf-8"))


def unpack(build, root):
    for name, file in stored_by(build).items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(file["text"], encoding="utf-8")
        os.utime(root / name, (file["time"] / 1000,) * 2)


class Listing(Tab):
    def __init__(self, root):
        super().__init__(root, "my_games")
        while self.shown["more"]:
            self.act("replay")

    def act(self, action, row=None, error=None):
        value = row and {"folder": row["folder"], "id": row["id"]}
        self.bridge.receive("my_games", json.dumps({"id": "x", "action": action, "value": value}))
        assert self.heard["reply"]["error"] == error
        return self.heard["reply"].get("answer")

    @property
    def games(self):
        return self.shown["games"]

    @property
    def rows(self):
        return [(row["title"], row["about"]) for row in self.games]


def play(root, link, rolls=0):
    tab = Tab(root, "game", link)
    for _ in range(rolls):
        tab.do("play", "roll")
    return tab


def share(tab):
    tab.do("ask", {"topic": "share", "form": None})
    return tab.heard["reply"]["answer"]["parameters"]


def length(tab):
    return tab.shown["frame"]["length"]


def files(root):
    return {path: path.read_bytes() for path in root.rglob("game*.json")}


def test_a_shared_game_is_a_copy_even_in_its_senders_browser(tmp_path):
    sender = play(tmp_path, PAIR, 2)
    sender.do("seek", 1)
    before, link = files(tmp_path), share(sender)
    copy = play(tmp_path, link)
    assert (copy.scene, length(copy), copy.heard["notice"]) == (sender.scene, 2, SHARED)
    shared_on = play(tmp_path, share(copy))
    copy.do("seek", 2)
    further = copy.do("play", "roll")["scene"]
    assert before.items() < files(tmp_path).items()
    assert len({sender.folder, copy.folder, shared_on.folder}) == 3

    again = play(tmp_path, f"fbclid=1&{link}).")
    assert (again.scene, again.heard["notice"]) == (further, RESUMED)
    for _ in range(2):
        again.tell(afresh=True)
        assert (again.scene, len(again.shown["frame"]["earlier"])) == (sender.scene, 1)
    assert again.do("earlier", 0)["scene"] == further


def test_a_shared_copy_is_listed_as_one_and_leads_back_to_what_was_shared(tmp_path):
    game = mj.Game("junior", ["Ana", "Ben"], seed=4)
    game.roll()
    link = game.link("https://example.org").partition("#")[2]
    tab = play(tmp_path, link)
    tab.do("new", PARK)
    tab.do("play", "roll")
    listing = Listing(tmp_path)
    assert {about for _, about in listing.rows} == {
        "Park · 1 move",
        "Junior · Shared copy · 1 move",
    }
    park = next(row for row in listing.games if "Park" in row["about"])
    tab = play(tmp_path, park["link"])
    tab.tell(afresh=True)
    assert (tab.edition, length(tab)) == ("junior", 1)


@pytest.mark.parametrize(
    ("link", "said"),
    [("copy=1.eNq", MANGLED), ("saved=0123456789abcdef", NOT_HERE), ("saved=..&id=a", NOT_HERE)],
)
def test_a_link_that_leads_to_no_game_says_so_and_stores_nothing(tmp_path, link, said):
    tab = play(tmp_path, link)
    assert (tab.heard, list(tab.folder.iterdir())) == ({"refusal": said}, [])
    assert Listing(tmp_path).games == []


def test_untouched_games_and_other_pages_work_are_not_listed(tmp_path):
    play(tmp_path, PAIR).do("new", PARK)
    Tab(tmp_path, "lab").do("roll", 1)
    mj.Game("junior", 2, autosave=tmp_path / "lesson-0123456789abcdef/game.json").roll()
    assert Listing(tmp_path).games == []
    play(tmp_path, PAIR).do("annotate", {"node": 0, "changes": {"note": "For Friday"}})
    assert Listing(tmp_path).rows == [("Ana and Ben", "Park · 0 moves")]


@pytest.mark.parametrize("build", BUILDS)
def test_what_an_earlier_site_stored_is_listed_unchanged_and_opens(tmp_path, build):
    unpack(build, tmp_path)
    before, listing = files(tmp_path), Listing(tmp_path)
    assert (listing.rows, files(tmp_path)) == (OLD_GAMES, before)
    for _ in range(2):
        assert [length(play(tmp_path, row["link"])) for row in listing.games] == [5, 3, 35]
    assert sorted(Listing(tmp_path).rows) == sorted(OLD_GAMES)

    tab = play(tmp_path, listing.games[1]["link"].partition("&")[0])
    assert length(tab) == 35
    tab.tell(afresh=True)
    assert (tab.edition, length(tab)) == ("eight-squares", 0)
    tab.do("play", "roll")
    by_its_link = play(tmp_path, OLD_LINK)
    assert (by_its_link.heard["notice"], length(by_its_link)) == (RESUMED, 1)
    assert len(by_its_link.shown["frame"]["earlier"]) == 2


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("place", range(3))
def test_deleting_takes_one_game_and_undoing_puts_it_back_as_it_was(tmp_path, build, place):
    unpack(build, tmp_path)
    before, listing = files(tmp_path), Listing(tmp_path)
    row = listing.games[place]
    listing.act("delete", row)
    listing.act("delete", row, error=my_games.GONE)
    listing = Listing(tmp_path)
    assert listing.rows == OLD_GAMES[:place] + OLD_GAMES[place + 1 :]
    assert listing.shown["deleted"][0]["about"] == row["about"]
    assert play(tmp_path, row["link"]).heard["refusal"] == NOT_HERE
    listing.act("restore", row)
    assert (listing.rows, listing.shown["deleted"]) == (OLD_GAMES, [])
    assert files(tmp_path) == before
    assert length(play(tmp_path, row["link"])) == [5, 3, 35][place]


def test_a_game_that_was_once_set_aside_is_listed_once_and_deleted_whole(tmp_path):
    tab = play(tmp_path, PAIR, 1)
    tab.tell(afresh=True)
    tab.do("earlier", 0)
    listing = Listing(tmp_path)
    tab.do("play", "roll")  # after it was listed
    (row,) = listing.games
    listing.act("delete", row)
    tab = play(tmp_path, PAIR)
    assert (listing.games, length(tab), tab.shown["frame"]["earlier"]) == ([], 0, [])
    listing.act("restore", row)
    assert (listing.rows, length(play(tmp_path, PAIR))) == (
        [("Ana and Ben", "Junior · 2 moves")],
        2,
    )


def test_a_game_that_comes_back_leaves_the_one_that_was_begun_in_its_place(tmp_path):
    play(tmp_path, PAIR, 2)
    listing = Listing(tmp_path)
    (row,) = listing.games
    listing.act("delete", row)
    play(tmp_path, PAIR, 1)
    listing.act("restore", row)
    tab = play(tmp_path, PAIR)
    assert (len(listing.games), length(tab), tab.do("earlier", 0)["length"]) == (2, 1, 2)


@pytest.mark.parametrize(
    ("old", "new"), [("]\n}", ""), ("roll ", "roll 9"), ('"version": ', '"version": 9')]
)
def test_a_damaged_game_is_listed_and_can_be_downloaded_and_deleted(tmp_path, old, new):
    file = play(tmp_path, PAIR, 1).folder / "game.json"
    link = Listing(tmp_path).games[0]["link"]
    file.write_text(text := file.read_text().replace(old, new))
    assert play(tmp_path, link).heard["refusal"] in (DAMAGED, NOT_HERE)
    for _ in range(2):  # before and after its link has moved it out of the way
        listing = Listing(tmp_path)
        (row,) = listing.games
        assert (row["about"], row["link"]) == (WHY_DAMAGED, None)
        for action, count in [("delete", 0), ("restore", 1)]:
            listing.act(action, row)
            assert len(listing.games) == count
        assert listing.act("download", row)["text"] == text
        play(tmp_path, PAIR)


def test_a_game_that_an_older_release_could_not_open_opens_in_this_one(tmp_path):
    file = play(tmp_path, PAIR, 2).folder / "game.json"
    file.rename(file.with_stem("game-1"))
    (row,) = Listing(tmp_path).games
    play(tmp_path, row["link"], 1)
    assert Listing(tmp_path).rows == [("Ana and Ben", "Junior · 3 moves")]


def test_all_are_listed_at_once_and_replayed_from_the_top(tmp_path, monkeypatch):
    unpack(BUILDS[0], tmp_path)
    monkeypatch.setattr(my_games, "SLICE", -1)
    shown = Tab(tmp_path, "my_games").shown
    assert ([row["box"] for row in shown["games"]], shown["more"]) == ([0, None, None], True)
    assert Listing(tmp_path).rows == OLD_GAMES
