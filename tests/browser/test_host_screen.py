"""The teacher's screen around an activity."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from monojr_widget.widget import room as widget
from tests.browser.axe import violations
from tests.server.client import join
from tests.server.hosted import host_game, let_time_pass, networks  # noqa: F401


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


@pytest.mark.usefixtures("networks")
def test_she_opens_the_room_and_it_folds_once_all_have_come(host, monkeypatch):
    room = host_game()
    cell = host.show(room)
    door, qr = cell.locator(".mj-door"), cell.get_by_role("img", name="QR code")
    expect(door).to_contain_text("Only this computer can reach it.")
    expect(door).to_contain_text("It is not encrypted.")
    expect(door.get_by_role("link", name="Join from this")).to_have_attribute("href", room.url)
    expect(door.get_by_role("link", name="own tab")).to_have_attribute("href", room.teacher_url)
    expect(button(cell, "Roll")).to_be_visible()
    assert (qr.count(), violations(door)) == (0, [])

    cell.evaluate("(cell) => (cell.style.marginTop = '450px')")  # as under a notebook's text
    room.lock()  # as it may be from last week
    button(door, "Open to the room").press("Enter")
    expect(qr).to_be_in_viewport(ratio=1)
    room.lock(False)
    expect(door.locator("strong")).to_have_text([urlsplit(room.url).netloc, room.code])
    expect(button(door, "Close to the room")).to_be_focused()
    assert (room.is_open, qr.count(), violations(door)) == (True, 1, [])
    let_time_pass(monkeypatch)
    expect(door).to_contain_text("networks keep devices apart.")

    ana = join(room.url, "Ana", header=["X-Forwarded-For: 192.0.2.1"])
    expect(door.locator("header")).to_contain_text(f"with the code {room.code}")
    assert door.bounding_box()["height"] < 48
    button(door, "Lock the door").click()
    expect(door).to_contain_text("The door is locked")
    button(door, "How to join").click()
    button(door, "Close to the room").click()
    expect(button(door, "Open to the room")).to_be_visible()
    assert (room.is_open, room.is_locked) == (False, True)
    ana.close()

    room.close()
    button(door, "Start it again").click()
    expect(door.get_by_role("link", name="own tab")).to_have_attribute("href", room.teacher_url)
    mj.host(mj.dice(), folder="7B")
    new = join(room.url, "Ana", hello={"isBack": True})
    button(cell, "Hide names").click()
    expect(door).to_contain_text(f"Someone on a new device shows {new.door['check']}")
    expect(button(door, "Let in")).to_be_disabled()
    button(cell.locator(".mj-class"), "Full screen").click()
    expect(cell.locator(":fullscreen")).to_have_count(1)
    room._room.warn(None, "The disk is full.")
    for words in ("The disk is full.", "on a new device", "Pause everyone"):
        expect(cell.locator(":fullscreen").get_by_text(words)).to_be_in_viewport()
    expect(button(door, "Lock the door")).to_be_hidden()
    button(cell, "Leave full screen").click()
    expect(cell.locator(":fullscreen")).to_have_count(0)


@pytest.mark.usefixtures("networks")
def test_she_renames_removes_and_lets_new_devices_in(host):
    room = host_game()
    old = [join(room.url, name) for name in ("<b>Ana</b>", "Ben", "Cy")]
    door, keys = host.show(room).locator(".mj-door"), host.page.keyboard
    button(door, "3 here").click()
    button(door, "Rename <b>Ana</b>").press("Enter")
    keys.type("Ben\n")
    expect(door.get_by_role("alert")).to_contain_text("Someone else here is called Ben.")
    keys.press("ControlOrMeta+a")
    keys.type("Ana\n")
    expect(button(door, "Rename Ana")).to_be_focused()
    button(door, "Remove Ben").press("Enter")
    expect(button(door, "Bring back Ben")).to_be_focused()
    keys.press("Enter")
    old[2].close()
    expect(button(door, "1 here")).to_be_visible()
    expect(button(door, "Remove Ben")).to_be_visible()

    new = [join(room.url, name, hello={"isBack": True}) for name in ("Ana", "Ben", "Cy")]
    rows = door.locator(".mj-door-requests li")
    expect(rows).to_contain_text([f"on a new device shows {each.door['check']}" for each in new])
    expect(rows.first).to_contain_text("connected on another device right now")
    assert violations(door) == []
    button(door, "Let in all but those marked").click()
    button(door, "Let in these 2").click()
    expect(rows).to_have_count(1)
    button(door, "Refuse").click()
    expect(rows).to_have_count(0)
    assert room.people == {"Ana": True, "Ben": True, "Cy": True}


@pytest.mark.usefixtures("networks")
def test_it_says_so_for_as_long_as_python_is_silent(host, monkeypatch):
    monkeypatch.setattr(widget, "HEARTBEAT_SECONDS", 3600)
    host.page.clock.install()
    room = host_game()
    cell = host.show(room)
    expect(cell.get_by_role("link", name="own tab")).to_be_visible()
    host.page.clock.run_for(8000)
    expect(cell.get_by_role("alert")).to_contain_text("Python is not answering")
    expect(cell.locator("[inert] .mj-seating")).to_be_visible()
    assert button(cell, "Open to the room").count() == 0
    room._shown._beat()
    expect(button(cell, "Open to the room")).to_be_visible()


def test_in_jupyterlab_it_is_live_while_a_cell_runs(notebook):
    cell = notebook.run(
        "import monojr_widget as mj\n"
        "room = mj.host(mj.Game('junior', 2), folder='hosted-in-a-test', port=0)\nroom"
    )
    link = cell.get_by_role("link", name="Join from this computer").get_attribute("href")
    notebook.start("import time\nwhile 'Ben' not in room.people: time.sleep(0.05)")
    devices = [join(link, "Ana")]
    expect(button(cell, "1 here")).to_be_visible()
    devices.append(join(link, "Ben"))
    notebook.page.wait_for_function("lastRun.done")
    notebook.run("room = mj.host(mj.Game('classic', 2), folder='hosted-in-a-test')")
    expect(cell.locator("[data-square='39']")).to_have_count(1)
    expect(button(cell, "Roll")).to_have_count(1)
    notebook.run("room.close()")
    expect(cell).to_contain_text("This room has stopped.")
