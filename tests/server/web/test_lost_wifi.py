"""A pupil's page when the connection breaks at the worst moment."""

from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from tests.server.client import teacher
from tests.server.wifi import WiFi

IN_DOUBT = "your last press may not have counted"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with mj.host("two-dice", folder=tmp_path_factory.mktemp("7B"), port=0) as room:
        yield room


@pytest.fixture
def wifi(room):
    with closing(WiFi(port := urlsplit(room.url).port)) as wifi:
        wifi.url = room.url.replace(f":{port}/", f":{wifi.port}/")
        yield wifi


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_press_counts_once_or_not_at_all_and_the_page_says_so(room, wifi, device):
    page, hers = device().join(wifi.url, "Ana"), teacher(room.teacher_url)
    press(page, "3. Play")
    expect(page.get_by_text("0 of 30 rolls")).to_be_visible()
    wifi.loses = {"down"}
    press(page, "Roll 10")
    hers.until(lambda: room.work._work.roster.pupils[0].latest.labs[0].computer.counts)
    wifi.cut()
    expect(page.get_by_text("10 of 30 rolls")).to_be_visible()
    expect(page.get_by_text(IN_DOUBT)).to_be_visible()

    wifi.loses = {"up", "down"}
    press(page, "Roll 10")
    expect(page.get_by_text(IN_DOUBT)).to_be_hidden()
    page.context.set_offline(True)
    wifi.cut()
    page.context.set_offline(False)
    expect(page.get_by_text(IN_DOUBT)).to_be_visible()
    page.get_by_role("button", name="Roll 1", exact=True).click()
    expect(page.get_by_text("11 of 30 rolls")).to_be_visible()


def test_what_is_typed_into_a_dead_connection_arrives_later(room, wifi, device):
    page, hers = device().join(wifi.url, "Ben"), teacher(room.teacher_url)
    press(page, "2. Predict")
    page.get_by_label("Your prediction").click()
    wifi.loses = {"up", "down"}
    page.keyboard.type("Seven, I think")
    page.context.set_offline(True)
    wifi.cut()
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    page.context.set_offline(False)
    hers.act("host", "show", "predictions")
    hers.until(lambda: "Seven, I think" in hers.received[-1])
    expect(page.get_by_label("Your prediction")).to_have_value("Seven, I think")


def test_a_tablet_that_wakes_does_not_trust_its_old_connection(room, wifi, device):
    page = device().join(wifi.url, "Cy")
    expect(page.get_by_role("button", name="Next")).to_be_visible()
    page.clock.set_fixed_time("2100-01-01")
    wifi.loses = {"down"}
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(page.get_by_text("The connection is lost")).to_be_visible(timeout=5_000)
    wifi.cut()
    press(page, "Next")
    expect(page.get_by_label("Your prediction")).to_be_visible()


def test_she_is_not_sent_back_to_the_top(room, wifi, device):
    page = device(viewport={"width": 420, "height": 600}).join(wifi.url, "Dee")
    press(page, "3. Play")
    expect(page.get_by_text("0 of 30 rolls")).to_be_visible()
    page.evaluate("scrollTo(0, 250); document.querySelector('.mj-lesson').id = 'before'")
    wifi.cut()
    expect(page.locator("#before")).to_have_count(0)
    expect(page.get_by_text("0 of 30 rolls")).to_be_visible()
    assert page.evaluate("scrollY") == 250
