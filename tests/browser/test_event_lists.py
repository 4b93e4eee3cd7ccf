import pytest

from tests.browser.test_dice_lab import show

SPARE_ROOM = """(list) => {
    const width = list.offsetWidth;
    list.style.width = list.style.minWidth = "max-content";
    const needed = list.offsetWidth;
    list.style.width = list.style.minWidth = "";
    return width - needed;
}"""


@pytest.mark.parametrize("dice", ["mj.dice(1)", "mj.dice(2)"])
def test_the_lists_of_events_have_room_for_every_name(notebook, dice):
    lab = show(notebook, dice)
    lab.press("Events")
    for width in (800, 1024, 1060, 1100, 1280, 1366):
        notebook.page.set_viewport_size({"width": width, "height": 768})
        notebook.page.evaluate("() => new Promise(requestAnimationFrame)")
        assert lab.root.get_by_label("Event", exact=True).evaluate(SPARE_ROOM) >= 0, width
