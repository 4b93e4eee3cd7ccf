"""Firefox and WebKit follow lesson 2 to its row in the class view: on the site, and live."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

import monojr_widget as mj
from tests.hosts.browsers import firefox, webkit
from tests.hosts.visit import HEAR_ERRORS, Visit, wait_for_script
from tests.site.served import serve

NAME = "Zoë & <Ben>"


class Page(Visit):
    """All of a page of the site, and not one widget."""

    def __init__(self, driver, address):
        driver.get(address)
        driver.execute_script(HEAR_ERRORS)
        self.driver, self.root = driver, driver.find_element(By.TAG_NAME, "body")

    def expect(self, state=None):
        wait_for_script(self.driver, """!document.querySelector('[aria-busy="true"]')""")

    def turn_to(self, title):
        self.press("Next")
        self.find(".mj-lesson-step h2", title)

    def fill(self, card, keys):
        self.find(f'section[aria-label^="{card}"] :is(input, textarea)').click()
        self.type(keys)

    def answer(self, number, typed, said):
        self.fill(f"Question {number}", f"{Keys.END}{Keys.BACKSPACE * 9}{typed}{Keys.ENTER}")
        self.find(f'[aria-label="Question {number}"] [role="status"]', said)

    def texts(self, selector):
        self.find(selector.split()[0])
        found = self.root.find_elements(By.CSS_SELECTOR, selector)
        return [each.get_property("textContent") for each in found]


@pytest.fixture(scope="module")
def address(site):
    with serve(site) as server:
        yield f"http://127.0.0.1:{server.server_port}/"


@pytest.fixture(params=[firefox, webkit])
def driver(request, tmp_path_factory):
    outside = []
    with request.param(tmp_path_factory.mktemp("home"), outside) as driver:
        yield driver
    assert outside == []


@pytest.fixture
def look(driver, tmp_path):
    def look(name):
        driver.save_screenshot(str(tmp_path / f"{name}.png"))
        assert driver.execute_script("return errors") == []

    return look


def follow_two_dice(page, look):
    driver = page.driver
    page.find("input").click()
    page.type(NAME + Keys.ENTER)
    page.turn_to("Predict")
    page.fill("Which total", "12, as it is biggest" + Keys.ENTER)
    ActionChains(driver).click(page.find('[aria-label="Prediction for 12"] .mj-row')).perform()
    page.find(".mj-rail", "Your bars add up to")
    look("predict")
    page.turn_to("Play")
    page.press("Real dice")
    page.press("Rolled 3")
    page.type(("34612511664352163544" * 3)[1:])
    page.find("output", "30 of 30 rolls")
    look("play")
    page.turn_to("Simulate")
    page.press("Roll 10,000")
    page.turn_to("Compare")
    page.press("Reveal the exact answer")
    look("compare")
    page.turn_to("Count the ways")
    page.press("6 and 6 make 12")
    page.press("Clear")
    for first in range(1, 7):
        page.press(f"{first} and {7 - first} make 7")
    page.find(".mj-facts", "6/36")
    look("ways")
    page.turn_to("Explain")
    page.fill("Finish this", "It has the most ways")
    page.press("Then open this")
    page.turn_to("Check yourself")
    page.answer(1, "1/11", "not equally likely")
    page.answer(1, "2/36", "Right!")
    page.answer(2, "3 in 36", "Right!")
    page.turn_to("Exit question")
    page.answer(3, "1/19", "Not yet")


def check_the_class_view(page, look):
    assert page.texts(".mj-class-grid tbody th") == [NAME]
    marks = ["Right after tries", "Right", "Wrong", "Written"]
    assert page.texts(".mj-class-grid tbody svg title") == marks
    look("class")
    page.press("Rolls")
    page.press("Table")
    counts = page.texts(".mj-data tbody td:nth-child(2)")
    assert counts == ["3", "0", "0", "0", "0", "18", "6", "0", "0", "0", "3"]
    look("rolls")


def test_two_dice(driver, address, look, tmp_path):
    page = Page(driver, f"{address}lesson.html#name=two-dice")
    follow_two_dice(page, look)
    (file := tmp_path / "hand-in.txt").write_text(page.download("Hand in"), encoding="utf-8")
    look("hand-in")

    page = Page(driver, f"{address}class.html")
    page.find(".mj-add-work").find_element(By.CSS_SELECTOR, '[type="file"]').send_keys(str(file))
    check_the_class_view(page, look)


def test_two_dice_in_a_live_class(driver, look, tmp_path):
    with mj.host("two-dice", folder=tmp_path / "7B", port=0) as room:
        follow_two_dice(Page(driver, room.url), look)
        Page(driver, room.url.partition("#")[0]).find(".mj-lesson-step h2", "Exit question")
        check_the_class_view(Page(driver, room.teacher_url), look)
