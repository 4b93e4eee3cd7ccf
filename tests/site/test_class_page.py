"""class.html, on a device that two teachers share."""

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from monojr_widget.classroom.lessons.notebook import read_lesson
from monojr_widget.classroom.lessons.running import Run
from monojr_widget.storage.folders import Folder
from tests.browser.axe import violations
from tests.classes import RIGHT, a_class, game, hand_in, write
from tests.site.served import TEMPLATE
from tests.site.test_pages import PLAIN


@pytest.mark.parametrize("visit", [PLAIN], indirect=True)
def test_classes_outlast_a_reload_until_they_are_deleted(visit, site, tmp_path):
    page = visit.page
    names = page.locator("tbody th")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def add(hand_ins, folder):
        files = list(write(hand_ins, tmp_path / folder).iterdir())
        page.locator("input[type=file]").first.set_input_files(files)
        names.first.wait_for()

    def assert_key_is_of(lesson):
        press("Questions")
        with page.expect_download() as saved:
            press("Save the worksheet's key")
        mj.lesson(lesson).key(tmp_path / "key.html")
        assert saved.value.path().read_bytes() == (tmp_path / "key.html").read_bytes()
        press("Pupils")

    page.goto(f"{visit.address}class.html")
    add(a_class(2), "7A")
    assert_key_is_of("two-dice")
    press("Rolls")
    press("Reveal the exact answer")
    page.get_by_text("Exact chance").wait_for()
    press("Start another class")
    page.get_by_text("Drop your pupils' hand-ins here").wait_for()

    run = Run(read_lesson(TEMPLATE / "my-lesson.ipynb"), Folder(tmp_path), as_far_as_quiz=True)
    add([hand_in("Cy", [RIGHT], quiz=mj.Quiz(run.paper), games=(game("Cy", "Cat"),))], "7B")
    page.reload()
    names.first.wait_for()
    expect(page.locator("tbody [data-state]").first).to_have_attribute("data-state", "right")
    assert violations(page.locator("#page")) == []
    assert_key_is_of(TEMPLATE / "my-lesson.ipynb")
    press("Cy")
    press("Step through it")
    page.frame_locator("iframe").get_by_role("button", name="Forward one move").click()

    press("Delete…")
    press("This class")
    expect(page.get_by_role("button", name="Delete…")).to_be_focused()
    page.get_by_text("Earlier classes").click()
    page.get_by_role("button", name="Two dice, 2 pupils").click()
    expect(names).to_have_text(["Ana A.", "Ben B."])
    expect(page.get_by_text("Earlier classes")).to_have_count(0)
    press("Delete…")
    press("This class")
    expect(names).to_have_count(0)
    page.reload()
    page.get_by_text("Drop your pupils' hand-ins here").wait_for()
    expect(page.get_by_role("button", name="Delete…")).to_have_count(0)
    page.get_by_role("link", name="Links and worksheets").click()
    expect(page.get_by_role("link", name="Worksheet", exact=True).first).to_be_visible()
    expect(page.get_by_role("link", name="Key", exact=True)).to_have_count(0)
    assert not (site / "keys").exists()
