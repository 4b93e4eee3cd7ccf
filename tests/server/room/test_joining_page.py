"""The screens on the way into a room, in Chromium."""

from playwright.sync_api import expect

from tests.server.echo import echoing

NAME, CODE = "What is your name?", "Type the code"


def press(page, name):
    page.get_by_role("button", name=name).click()


def is_in(page, name):
    expect(page.get_by_role("button", name=f"Not {name}?")).to_be_visible()


def says(page, heading):
    expect(page.get_by_role("heading", name=heading)).to_be_visible()


def test_typing_the_code_and_a_name_then_reloading(server, device):
    ana, name = device(), "<b>Ana</b> O'Neil"
    ana.visit(server.home)
    assert ana.page.evaluate("isSecureContext") is False
    ana.answer(CODE, "aaaaaa")
    expect(ana.page.get_by_role("alert").first).to_contain_text("That is not the code")
    ana.answer(CODE, server.room.code.lower())
    ana.answer(NAME, " ")
    expect(ana.page.get_by_role("alert").first).to_have_text("Type a name first.")
    ana.answer(NAME, name)
    is_in(ana.page, name)
    ana.page.reload()
    is_in(ana.page, name)
    assert [each.name for each in server.room.people] == [name]


def test_another_tab_asks_who_is_there(server, device):
    laptop = device()
    first, second, third = (
        laptop.join(server.url, "Ana"),
        *(laptop.context.new_page() for _ in "23"),
    )
    laptop.visit(server.home, second)
    press(second, "Yes, carry on")
    says(first, "This is open in another tab")
    press(first, "Bring it back here")
    says(second, "This is open in another tab")
    laptop.visit(server.url, third)
    press(third, "No, I am someone else")
    laptop.answer(NAME, "Ben", third)
    is_in(third, "Ben")
    first.reload()
    is_in(first, "Ana")


def test_a_namesake_adds_a_letter_and_no_keyboard_corrects_it(server, device):
    device().join(server.url, "Ana")
    other = device()
    other.visit(server.url)
    other.answer(NAME, "Ana")
    box = other.page.get_by_label("add a letter of your last name")
    expect(box).to_be_focused()
    expect(box).to_have_attribute("autocorrect", "off")
    other.page.keyboard.type("B\n")
    is_in(other.page, "Ana B")


def test_work_moves_to_a_new_device_only_through_the_teacher(server, device):
    old, new = device().join(server.url, "Ana"), device()
    new.visit(server.url)
    new.answer(NAME, "ana")
    press(new.page, "That was me")
    says(new.page, "Show your teacher this number")
    (request,) = server.room.door.requests
    expect(new.page.get_by_text(str(request.check))).to_be_visible()
    server.room.door.admit(request)
    is_in(new.page, "Ana")
    says(old, "Your work has moved to another device")
    old.reload()
    expect(old.get_by_label(NAME)).to_be_visible()


def test_a_page_finds_its_server_again_after_a_restart(tmp_path, device):
    with echoing(tmp_path) as server:
        page = device().join(server.url, "Ana")
    lost = page.get_by_text("The connection is lost")
    expect(lost).to_be_visible()
    with echoing(tmp_path, server.port) as again:
        expect(lost).to_be_hidden()
        assert again.room.is_here(again.room.people[0])
