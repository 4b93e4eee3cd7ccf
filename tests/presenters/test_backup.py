"""The copy of the record that the page keeps."""

import random

import pytest

import monojr_widget as mj
from tests.positions import saved
from tests.widget.browserless import ask, send


class Page:
    """Hears only the traits, and never asks."""

    def __init__(self, widget):
        self.take(widget._backup)
        widget.observe(lambda change: self.take(change.new), "_backup")

    def take(self, change):
        if change["whole"]:
            self.lines = []
        else:
            assert change["serial"] == self.serial + 1
        self.serial, self.place = change["serial"], change["place"]
        self.head = change["head"] or self.head
        self.lines[change["start"] : change["start"] + change["cut"]] = change["lines"]

    def record(self, tmp_path):
        nodes = ",\n".join(self.lines)
        (tmp_path / "copy.json").write_text(f"{self.head}{self.place}{nodes}\n]\n}}\n", "utf-8")
        return saved(mj.load(tmp_path / "copy.json"))


@pytest.mark.parametrize("seed", range(4))
def test_after_any_change_the_copy_is_the_whole_game(seed, tmp_path):
    pick, game = random.Random(seed), mj.Game("junior", [mj.Bot(), mj.Bot()], seed=seed)
    page = Page(game.widget)
    for _ in range(60):
        frame = game.widget._frame
        messages = [
            *[("bot", None)] * 4,
            ("seek", pick.randint(0, frame["length"])),
            ("annotate", {"node": frame["node"], "changes": {"note": f"{pick.random()}"}}),
            *((name, f"roll {pick.randint(1, 6)}") for name in ("whatIf", "correct", "play")),
            *((name, None) for name in ("promote", "undo", "redo", "again", "ours")),
            ("earlier", 0),
            ("delete", frame["node"]),
            ("fix", pick.choice(["add", "remove", "carry on", "cancel"])),
            ("piece", {"seat": pick.randrange(2), "piece": pick.randrange(4)}),
            ("sample", 1),
        ]
        assert "Error" not in (send(game, *pick.choice(messages))["error"] or "")
        assert page.record(tmp_path) == saved(game)


def test_a_note_in_a_long_game_sends_one_line_and_a_late_view_can_have_all():
    game = mj.Game("classic", [mj.Bot(), mj.Bot()], seed=1)
    game.advance(turns=50)
    widget = game.widget
    game.goto(20)
    game.note("Here")
    assert (widget._backup["cut"], len(widget._backup["lines"])) == (1, 1)
    assert len(ask(game, "backup", None)["lines"]) == widget._frame["length"] + 1
