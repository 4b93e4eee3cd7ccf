"""The teacher's own page in Chromium: for monojr-class, through a proxy, and for a notebook."""

import signal

from playwright.sync_api import expect

import monojr_widget as mj
from tests.browser.axe import violations
from tests.server.command import ROLLING, Command, write_lesson
from tests.server.proxy import https_proxy

PATIENCE = 60_000


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_she_chooses_on_screen_and_her_tab_outlives_a_kill(device, tmp_path):
    write_lesson(tmp_path / "rolls.ipynb", ROLLING)
    write_lesson(tmp_path / "coins.ipynb", "heads")
    teacher, ana = device(), device()
    page = teacher.page
    with Command(tmp_path, "--port=0", "--no-browser") as first:
        teacher.visit(first.link)
        expect(page.get_by_label("Which class?")).to_be_focused(timeout=PATIENCE)
        page.keyboard.type("7/B <i>")
        page.get_by_label("coins.ipynb").check()
        page.keyboard.press("Enter")
        page.get_by_role("alert").filter(has_text="coins.ipynb, cell 2").wait_for()
        assert violations(page.locator("#page")) == []
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        page.get_by_role("heading", name="7/B <i>").wait_for()
        ana.join(page.get_by_role("link", name="Try it").get_attribute("href"), "Ana")

        assert page.url.endswith("/teacher")
        page.reload()
        button(page, "1 here").wait_for()
        first.stop(signal.SIGKILL)
    page.get_by_text("The connection is lost.").wait_for()

    with Command(tmp_path, "--no-browser"):
        page.get_by_text("The connection is lost.").wait_for(state="detached")
        button(page, "1 here").wait_for()
        button(page, "Another lesson or class").click()
        expect(button(page, "7/B <i>")).to_have_attribute("aria-pressed", "true")
        page.get_by_label("Two dice").check()
        button(page, "Start").click()
        ana.page.get_by_role("heading", name="2. Two dice").first.wait_for()

        button(page, "Another lesson or class").click()
        teacher.answer("Which class?", "8C")
        page.get_by_role("heading", name="8C").wait_for()
        button(page, "Full screen").click()
        expect(page.locator(".mj-class > div")).not_to_have_css("zoom", "1")
        button(page, "Leave full screen").click()
        button(page, "0 here").wait_for()
        ana.page.get_by_role("textbox", name="code").wait_for()


def test_a_class_works_behind_an_https_proxy_under_a_sub_path(device, tmp_path):
    write_lesson(tmp_path / "rolls.ipynb", ROLLING)
    teacher, ana = (device(ignore_https_errors=True) for _ in range(2))
    arguments = ("rolls.ipynb", "--folder=7B", "--port=0", "--no-browser")
    with (
        https_proxy(tmp_path) as proxy,
        Command(tmp_path, *arguments, f"--address={proxy.address}") as command,
    ):
        proxy.behind = command.port
        (link,) = (each for each in command.printed.split() if each.startswith(proxy.address))
        teacher.visit(link)
        invitation = teacher.page.locator(".mj-door-invitation strong")
        expect(invitation.first).to_have_text(proxy.address, timeout=PATIENCE)
        ana.visit(proxy.address)
        ana.answer("code", invitation.last.inner_text())
        ana.answer("What is your name?", "Ana")
        button(ana.page, "Roll 10").click()
        button(teacher.page, "Rolls").click()
        teacher.page.get_by_text("10 rolls").first.wait_for()


def test_a_notebooks_room_has_no_chooser_and_shows_nothing_without_its_secret(device, tmp_path):
    room = mj.host(mj.Game("junior", ["Ana", "Ben"]), folder=tmp_path, port=0)
    try:
        link, teacher = room._service.teacher_url, device()
        page = teacher.page
        for wrong in (link.partition("#")[0], f"{link}x"):
            teacher.visit(wrong)
            page.get_by_role("heading", name="This page is for the teacher").wait_for()
            assert room.code not in page.content()
        teacher.visit(link)
        button(page, "Open to the room").wait_for()
        assert button(page, "Another lesson or class").count() == 0
    finally:
        room.close()
