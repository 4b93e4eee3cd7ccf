"""The front page and the teachers' page, for a few small lessons. They need no Python."""

import shutil

import pytest
from playwright.sync_api import expect

from scripts.lite.front_page import write_front_page
from tests.browser.axe import violations
from tests.browser.guard import Guarded
from tests.classroom.lessons.notebooks import QUIZ, text, write
from tests.site.served import ROOT, serve

TITLE = "<img src=x> {{ 7 * 7 }} & Zoë's " + "long" * 20
WRITES = "import pathlib\npathlib.Path('answers.csv').touch()"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    lessons = site / "files/lessons"
    opening = text(f"# `{TITLE}`\n\nA **bold** word.\n\n**Is \\$2 &lt;b&gt; fair?**")
    write(lessons / "3 Münzen & #1.ipynb", opening, QUIZ, WRITES, monojr={"ages": "<i>9"})
    write(
        lessons / "4 my code.ipynb", text("![](https://example.org/a.png)"), monojr={"page": False}
    )
    shutil.copy(ROOT / "notebooks/lessons/2-two-dice.ipynb", lessons)
    (site / "files/teacher").mkdir()
    (site / "files/teacher/2-two-dice.md").touch()
    write_front_page(site)
    assert list(site.rglob("answers.*")) == []
    with serve(site) as server:
        yield f"http://127.0.0.1:{server.server_port}/"


@pytest.fixture
def open_page(browser, address):
    profiles = []

    def opened(name, **options):
        profiles.append(Guarded(browser, **options))
        page = profiles[-1].context.new_page()
        page.goto(address + name)
        return page

    yield opened
    for profile in profiles:
        profile.context.close()
        assert profile.problems == []


def links(root):
    return [link.get_attribute("href") for link in root.get_by_role("link").all()]


def test_the_front_page_needs_no_script_and_leads_to_no_key(open_page):
    page = open_page("index.html", java_script_enabled=False)
    assert links(page.get_by_role("banner"))[1:] == [
        *("teachers.html", "play.html", "dice.html", "games.html")
    ]
    assert links(page.locator(".lessons")) == [
        "lesson.html#name=two-dice",
        "lesson.html#name=m%C3%BCnzen-1",
        "lab/index.html?path=lessons/4%20my%20code.ipynb",
    ]
    cards = page.locator(".lessons li")
    expect(cards.nth(0)).to_contain_text("would it matter which? Ages 11 to 14")
    expect(cards.nth(1)).to_have_text(f"{TITLE} Is $2 <b> fair? Ages <i>9")
    assert "keys/" not in page.content()


def test_a_teacher_copies_a_link_and_opens_its_worksheet_and_key(open_page, address):
    page = open_page("teachers.html", permissions=["clipboard-read"])
    expect(page.get_by_role("link", name="Notes")).to_have_count(1)
    row = page.get_by_role("listitem").filter(has_text="Zoë")
    row.get_by_role("button", name="Copy link").press("Enter")
    expect(row.get_by_role("button")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{address}lesson.html#name=m%C3%BCnzen-1"
    for name, answers in [("Worksheet", 0), ("Key", 3)]:
        row.get_by_role("link", name=name).click()
        expect(page).to_have_title(f"{name}: {TITLE}")
        expect(page.get_by_text("Answer:")).to_have_count(answers)
        page.go_back()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 320)])
@pytest.mark.parametrize(
    "name", ["index.html", "teachers.html", "worksheets/two-dice.html", "keys/two-dice.html"]
)
def test_a_page_fits_and_is_accessible(open_page, name, scheme, width):
    page = open_page(name, color_scheme=scheme, viewport={"width": width, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.evaluate("[...document.images].every((each) => each.naturalWidth > 0)")
    assert violations(page.locator("html")) == []
