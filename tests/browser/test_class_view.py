"""The class view in a browser: adding work, reading it, and hiding names."""

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from monojr_widget.classroom.hand_ins.text import to_text
from tests.browser.axe import violations
from tests.classes import RIGHT, a_class, game, hand_in, read, write


def press(view, name):
    view.get_by_role("button", name=name, exact=True).click()
    expect(view).to_have_attribute("aria-busy", "false")


def test_work_is_added_by_file_folder_paste_and_drop(host, tmp_path):
    work = mj.read_work()
    view = host.show(work).locator(".mj")
    names = view.locator("tbody th")
    with host.page.expect_file_chooser() as chooser:
        press(view, "Choose files")
    (large := tmp_path / "large.zip").write_bytes(bytes(5_000_001))
    chooser.value.set_files([large, *write([hand_in("Ana")], tmp_path / "a").iterdir()])
    expect(names).to_have_text(["Ana"])
    expect(view.get_by_text("large.zip: It is over 5 MB")).to_be_visible()

    press(view, "Add work")
    with host.page.expect_file_chooser() as chooser:
        press(view, "Choose a folder")
    chooser.value.set_files(write([hand_in("<b>Ben</b>")], tmp_path / "b"))
    view.get_by_label("Pasted hand-ins").fill(to_text(hand_in("Cy")))
    press(view, "Add the pasted text")
    expect(view.get_by_label("Pasted hand-ins")).to_be_empty()

    # Only the browser itself can make a drop that has a folder in it.
    (folder := tmp_path / "c").mkdir()
    write([hand_in("Dev")], folder / "late")
    box, browser = view.bounding_box(), host.page.context.new_cdp_session(host.page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        place = {"x": box["x"] + 50, "y": box["y"] + 100}
        browser.send("Input.dispatchDragEvent", {"type": kind, "data": data, **place})
    expect(names).to_have_text(["<b>Ben</b>", "Ana", "Cy", "Dev"])
    assert len(work.pupils) == 4


def test_a_pupil_opens_by_keyboard_and_her_game_can_be_stepped_through(host):
    ben = hand_in("Ben", ["1/11", RIGHT], games=(game("Ben", "Cat"),))
    view, keys = host.show(read(hand_in("Ana"), ben)).locator(".mj"), host.page.keyboard
    view.get_by_role("button", name="Ben").focus()
    keys.press("Enter")
    expect(view.get_by_role("heading", name="Ben")).to_be_focused()
    expect(view.get_by_text("The totals are not equally likely")).to_be_visible()
    press(view, "Step through it")
    board = view.frame_locator("iframe")
    board.get_by_role("button", name="Forward one move", exact=True).click()
    expect(board.get_by_role("slider").first).to_have_value("1")
    press(view, "Hide names")
    assert "Ben" not in view.evaluate("view => view.outerHTML")
    press(view, "Hide names")
    press(view, "All pupils")
    expect(view.get_by_role("button", name="Ben")).to_be_focused()


def test_the_marks_are_saved(host, tmp_path):
    work = read(hand_in("Zoë", ["1/11"]))
    view = host.show(work).locator(".mj")
    with host.page.expect_download() as saved:
        press(view, "Save marks")
    work.mark_book().to_csv(path := tmp_path / "marks.csv")
    assert saved.value.suggested_filename == "marks-two-dice.csv"
    assert saved.value.path().read_bytes() == path.read_bytes()


@pytest.mark.parametrize(("width", "scheme"), [(1366, "light"), (420, "dark")])
def test_every_tab_fits_and_passes_axe(host, width, scheme):
    host.resize(width)
    host.page.emulate_media(color_scheme=scheme)
    view = host.show(read(*a_class(30))).locator(".mj")
    if width == 1366:
        assert view.bounding_box()["height"] < 620
    for name in ("Questions", "Predictions", "Rolls", "Pupils", "Ana A."):
        press(view, name)
        assert view.evaluate("view => view.scrollWidth <= view.clientWidth"), name
        assert violations(view) == [], name
