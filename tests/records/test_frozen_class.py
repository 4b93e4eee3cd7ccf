"""A class as class.html keeps it. Never regenerate it: every release must open it."""

import shutil
from pathlib import Path

from tests.presenters.test_classes import Visit


def test_all_of_it_opens(tmp_path):
    visit = Visit(shutil.copytree(Path(__file__).with_name("class-format-1"), tmp_path / "classes"))
    assert visit.state["frame"]["hidden"]
    visit.act("class", "hide", False)
    frame = visit.state["frame"]
    assert frame["lessons"] == ["Two dice (2 pupils)", "Luck or skill (1 pupil)"]
    assert (visit.names, [name for _, name in frame["leftOut"]]) == (["Zoë"], ["Ben"])
    assert frame["shown"]["rows"][0]["cells"][0] == {"state": "rightAfterTries", "tries": 2}
    assert [each.partition(":")[0] for each in frame["problems"]] == ["essay.txt", "Cy.txt"]
    visit.act("classes", "start")
    (kept,) = visit.state["others"]
    assert (kept["summary"], kept["time"]) == ("Two dice, 2 pupils", 1798775806662)
