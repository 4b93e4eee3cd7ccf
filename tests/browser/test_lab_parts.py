"""Part of a lab has only its step's controls, and fits under a step's words."""

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations

HIGH = 430
BATCHES = ["Roll 1", "Roll 10", "Roll 100", "Roll 10,000"]


@pytest.mark.parametrize(
    ("parts", "up_to", "controls", "bars"),
    [
        (["predict"], None, [], 11),
        (["roll"], None, BATCHES, 0),
        (["roll", "tap"], 30, ["Computer", "Real dice", "Roll 1", "Roll 10"], 0),
        (["tap"], 30, ["Undo"], 0),
        (["reveal"], None, ["Reveal the exact answer"], 0),
        (["events"], None, ["Clear"], 0),
        (["predict", "roll", "reveal"], None, [*BATCHES, "Reveal the exact answer"], 11),
    ],
)
def test_a_part_has_only_its_own_controls(host, parts, up_to, controls, bars):
    root = host.lab(mj.dice().show(*parts, up_to=up_to)).root
    others = root.locator(":is(button, input, select, summary):not(.mj-pad *, .mj-squares *)")
    assert others.all_inner_texts() == controls
    expect(root.get_by_role("slider")).to_have_count(bars)
    assert root.bounding_box()["height"] <= HIGH
    host.resize(420)
    expect(root).to_have_attribute("data-narrow", "true")
    assert root.evaluate("(root) => root.scrollWidth <= root.clientWidth")
    assert violations(root) == []
