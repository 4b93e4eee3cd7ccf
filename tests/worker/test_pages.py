"""The Python behind the site's game and lab. tests/site runs it in a browser."""

import json
import subprocess
import sys

import pytest

import monojr_widget as mj
from monojr_widget.worker.bridge import Bridge
from monojr_widget.worker.packages import NOT_FETCHED, OnDemand
from monojr_widget.worker.page import RESUMED, UNREADABLE
from tests.widget.browserless import send

PEOPLE = [{"name": "Ana", "kind": "person"}, {"name": "Ben", "kind": "person"}]
PARK = {"edition": "park", "options": {}, "players": PEOPLE, "dice": "computer"}
FIRST_ROLLS = """
import sys
from monojr_widget.worker.bridge import Bridge
for page, action, value in [("game", "play", '"roll"'), ("lab", "roll", 1)]:
    bridge = Bridge(page, print)
    bridge.open("", ".")
    bridge.receive(page, f'{{"id": "x", "revision": 0, "action": "{action}", "value": {value}}}')
print(*sys.modules)
"""


class Tab:
    """Stands where the worker's script does. `root` is the browser's storage."""

    def __init__(self, root, page, link=""):
        self.page, self.heard, self.shown = page, {}, {}
        self.bridge = Bridge(page, self._hear)
        self.folder = root / self.bridge.folder_name(link)
        self.folder.mkdir(exist_ok=True)
        self.bridge.open(link, str(self.folder))

    def _hear(self, text):
        posted = json.loads(text)
        self.heard |= posted
        (self.shown if posted.get("view") == self.page else self.heard).update(
            posted.get("update", {})
        )

    def tell(self, **message):
        self.bridge.receive("page", json.dumps(message))

    def do(self, action, value=None, *files, error=None):
        revision = self.shown["frame"].get("revision")
        message = {"id": "x", "revision": revision, "action": action, "value": value}
        self.bridge.receive(self.page, json.dumps(message), *files)
        assert self.heard["reply"]["error"] == error
        return self.shown["frame"]

    @property
    def scene(self):
        return self.shown["frame"]["scene"]

    @property
    def edition(self):
        return self.shown["board"]["menu"]["edition"]


class Buffer(bytes):
    """As Pyodide hands over an ArrayBuffer."""

    def to_bytes(self):
        return bytes(self)


def test_the_page_is_sent_what_the_widget_is(tmp_path):
    tab, game = Tab(tmp_path, "game", "players=2&seed=4"), mj.Game("junior", 2, seed=4)
    for _ in range(2):
        tab.do("play", "roll")
        send(game, "play", "roll")
    traits = {name: getattr(game.widget, f"_{name}") for name in ("board", "frame", "backup")}
    assert tab.shown == json.loads(json.dumps(traits))
    assert "board" not in tab.heard["update"]


def test_the_first_roll_imports_no_notebook_and_nothing_that_is_fetched_later(tmp_path):
    said = subprocess.check_output([sys.executable, "-c", FIRST_ROLLS], cwd=tmp_path, text=True)
    assert said.count('"error": null') == 2
    notebook = {"anywidget", "ipywidgets", "traitlets", "IPython", "tqdm"}
    later = {"numpy", "openpyxl", "markdown_it", "charset_normalizer"}
    assert (notebook | later) & set(said.splitlines()[-1].split()) == set()


def test_each_link_resumes_its_own_game(tmp_path):
    first = Tab(tmp_path, "game", "players=2")
    first.do("play", "roll")
    other = Tab(tmp_path, "game", "players=3")
    assert (other.shown["frame"]["length"], "notice" in other.heard) == (0, False)
    again = Tab(tmp_path, "game", "utm_source=mail&players=2&young=true")
    assert again.scene == first.scene
    assert (again.heard["notice"], again.heard["young"]) == (RESUMED, True)


def test_a_new_game_is_resumed_and_so_is_the_way_back_to_each_earlier_one(tmp_path):
    tab, scenes = Tab(tmp_path, "game", "players=2"), []
    for _ in range(11):
        tab.do("new", PARK)
        scenes.append(tab.do("play", "roll")["scene"])
    tab.do("new", PARK | {"edition": "classic"})
    for _ in range(2):
        tab = Tab(tmp_path, "game", "players=2")
    assert tab.edition == "classic"
    assert [title for title, _ in tab.shown["frame"]["earlier"]] == [
        "Ana, Ben · Park · 1 move"
    ] * 11
    assert tab.do("earlier", 0)["scene"] == scenes[-1]
    assert tab.do("earlier", 9)["scene"] == scenes[0]
    assert len(Tab(tmp_path, "game", "players=2").shown["frame"]["earlier"]) == 10


def test_a_game_with_only_a_choice_of_pieces_does_not_displace_the_real_one(tmp_path):
    tab = Tab(tmp_path, "game", "players=2")
    real = tab.do("play", "roll")["scene"]
    tab.tell(afresh=True)
    tab.do("piece", {"seat": 0, "piece": 1})
    tab.do("new", PARK)
    assert Tab(tmp_path, "game", "players=2").do("earlier", 0)["scene"] == real


def test_young_mode_is_as_it_was_left(tmp_path):
    for young in (True, False):
        Tab(tmp_path, "game").tell(young=young)
        assert Tab(tmp_path, "game").heard["young"] is young


def test_a_lab_keeps_all_its_earlier_work(tmp_path):
    tab = Tab(tmp_path, "lab")
    for rolls in (1, 2, 3):
        tab.do("roll", rolls)
        tab.do("afresh")
    files = Tab(tmp_path, "lab").folder.iterdir()
    assert sorted(json.loads(file.read_text())["rolls"] for file in files) == [0, 1, 2, 3]


def test_starting_afresh_goes_back_to_the_link_and_can_be_undone(tmp_path):
    tab = Tab(tmp_path, "game", "players=2&seed=4")
    opening = tab.do("play", "roll")["scene"]
    tab.do("new", PARK)
    tab.do("play", "roll")
    tab.tell(afresh=True)
    assert tab.do("play", "roll")["scene"] == opening
    tab.do("earlier", 0)
    assert tab.edition == "park"


@pytest.mark.parametrize("page", ["game", "lab"])
def test_work_that_does_not_open_is_set_aside_and_owned_up_to(tmp_path, page):
    (file,) = Tab(tmp_path, page).folder.glob("*.json")
    file.write_text("{")
    tab = Tab(tmp_path, page)
    assert (tab.heard["notice"], "frame" in tab.shown) == (UNREADABLE, True)
    assert file.with_stem(f"{page}-1").read_text() == "{"


def test_a_lab_is_as_its_link_says_and_is_resumed(tmp_path):
    link = "count=1&sides=8&mystery=7&seed=3"
    frame, dice = Tab(tmp_path, "lab", link).do("roll", 100), mj.dice(1, 8, mystery=7, seed=3)
    dice.roll(100)
    assert frame["code"] == dice._lab.code
    again = Tab(tmp_path, "lab", link)
    assert (again.shown["frame"], again.heard["notice"]) == (frame, RESUMED)
    assert again.do("afresh")["rolls"] == 0


def test_a_lab_is_handed_files(tmp_path):
    tab = Tab(tmp_path, "lab")
    tab.do("pool", [{"name": "class.csv"}], Buffer(b"die 1,die 2\n1,2\n3,4\n6,1"))
    assert "3 rolls" in json.dumps(tab.shown["results"])


@pytest.mark.parametrize(
    ("action", "value"), [("test", None), ("pool", [{"name": "", "data": "die 1,die 2\n1,2\n3,4"}])]
)
def test_a_package_that_does_not_arrive_refuses_one_click_and_the_lab_goes_on(
    tmp_path, monkeypatch, action, value
):
    tab = Tab(tmp_path, "lab", "seed=1")
    tab.do("reveal", True)
    before = tab.do("roll", 37)
    with monkeypatch.context() as offline:
        offline.delitem(sys.modules, "numpy", raising=False)
        finder = OnDemand({"numpy": "numpy.whl"}, lambda address: None, tmp_path)
        offline.setattr(sys, "meta_path", [finder, *sys.meta_path])
        assert tab.do(action, value, error=NOT_FETCHED) == before
        assert tab.do("roll", 1)["rolls"] == 38
        assert Tab(tmp_path, "lab", "seed=1").shown["frame"]["rolls"] == 38
    assert tab.do(action, value)["verdict"] or tab.shown["results"]


@pytest.mark.parametrize(
    ("page", "link", "said"),
    [
        ("game", "players=1", "from 2 to 4"),
        ("lab", "count=0", "The number of dice must be"),
        ("lab", "mystery=perhaps", "mystery"),
        ("lab", "autosave=x.json", "no setting called 'autosave'"),
    ],
)
def test_a_bad_link_is_refused_and_stores_nothing(tmp_path, page, link, said):
    tab = Tab(tmp_path, page, link)
    assert list(tab.heard) == ["refusal"]
    assert said in tab.heard["refusal"]
    assert list(tab.folder.iterdir()) == []
