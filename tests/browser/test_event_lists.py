import pytest

import monojr_widget as mj

SPARE_ROOM = """(list) => {
    const width = list.offsetWidth;
    list.style.width = list.style.minWidth = "max-content";
    const needed = list.offsetWidth;
    list.style.width = list.style.minWidth = "";
    return width - needed;
}"""


@pytest.mark.parametrize("count", [1, 2])
def test_the_lists_of_events_have_room_for_every_name(host, count):
    lab = host.lab(mj.dice(count))
    lab.press("Events")
    for width in (800, 1024, 1060, 1100, 1280, 1366):
        host.resize(width)
        host.page.evaluate("() => new Promise(requestAnimationFrame)")
        assert lab.root.get_by_label("Event", exact=True).evaluate(SPARE_ROOM) >= 0, width
