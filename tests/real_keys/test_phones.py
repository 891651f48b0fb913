"""Real Chromium pages as phones, against the real program under Xvfb."""

import time
from contextlib import closing
from urllib.parse import urlsplit

import pytest
import zxingcpp

from game.core.chance import Stream
from game.core.language import LANGUAGES
from tests.needs import program
from tools.phones import screens
from tools.phones.browser import BrowserPhone, chromium
from tools.phones.relay import Relay
from tools.xvfb import LABELS, wait_for

pytestmark = pytest.mark.slow

HTML = "<img src=x>&amp;"


@pytest.fixture(scope="module")
def browser():
    program("chromium")
    with chromium() as browser:
        yield browser


def tap_when_offered(phone, action):
    wait_for(lambda: action in phone.actions(), action)
    phone.tap(action)


def play_something(phone, stream):
    actions = [each for each in phone.actions() if each not in ("notes", "erase", "peek", "go-on")]
    sends = [each for each in actions if each in ("place", "guess")]
    if actions:
        phone.tap(stream.choice(sends or actions))


def test_three_phones_and_a_keyboard_play_a_party_from_the_address_to_the_podium(desk, browser):
    flags = [
        "--players",
        1,
        "--phones",
        3,
        "--rounds",
        3,
        "--seed",
        5,
        "--listen",
        "127.0.0.1:0",
        "--windowed",
    ]
    desk.start("play", "party", *flags)
    url = desk.next("room_opened")["url"]
    assert wait_for(lambda: zxingcpp.read_barcodes(desk.picture()), "the QR code")[0].text == url

    named = BrowserPhone(browser, url, "fi")
    named.page.fill("[data-action=name]", HTML)
    named.page.keyboard.press("Enter")
    wait_for(lambda: named.page.text_content(".who") == HTML, "the name")
    reloader = BrowserPhone(browser, url, "ja", (640, 300))
    wait_for(reloader.actions, "a seat")
    with closing(Relay(urlsplit(url).port, 0.02)) as relay:
        dropper = BrowserPhone(
            browser, f"http://127.0.0.1:{relay.port}{urlsplit(url).path}", "tr", (320, 500)
        )
        phones, stream = [named, reloader, dropper], Stream("party")
        keys, cut_at, matches, deadline = [], None, 0, time.monotonic() + 900
        while not any(each["event"] == "party_ended" for each in desk.events):
            assert time.monotonic() < deadline
            if started := desk.poll("match_started"):
                matches += 1
                keys = [LABELS[code] for code in started["seats"][0]["keys"].values()]
                assert [seat["name"] for seat in started["seats"]][1] == HTML and len(started["seats"]) == 4
                if matches == 1:
                    relay.cut, cut_at = True, time.monotonic()
                elif matches == 2:
                    reloader.page.reload()
            if relay.cut and time.monotonic() > cut_at + 30:
                assert dropper.page.text_content("#away") == "Oyun aranıyor…"
                assert any(each["event"] == "verdict" for each in desk.events)
                relay.cut = False
            for phone in phones:
                play_something(phone, stream)
            if keys:
                desk.tap(stream.choice(keys), gap=0.3)
        for phone in phones:
            wait_for(lambda phone=phone: "4" in phone.page.text_content("#info"), "a place among four")
    assert [each["seat"] for each in desk.events if each["event"] == "phone_joined"] == [1, 2, 3]
    last_picks = [each["picks"] for each in desk.events if each["event"] == "answered"][-8:]
    assert matches == 5  # three rounds and the finale's two legs
    assert all(any(picks[seat] is not None for picks in last_picks) for seat in range(4))
    assert named.page.locator("img[src=x]").count() == 0 and [phone.errors for phone in phones] == [
        [],
        [],
        [],
    ]


def test_a_half_typed_guess_survives_a_reload_and_a_second_tab_gets_the_same_seat(desk, browser):
    desk.start("play", "arti-eksi-solo", "--phones", 1, "--listen", "127.0.0.1:0")
    url = desk.next("room_opened")["url"]
    phone = BrowserPhone(browser, url)
    tap_when_offered(phone, "key-1")
    phone.tap("key-2", "notes", "key-9", "notes")
    phone.page.reload()
    tap_when_offered(phone, "key-3")
    phone.tap("key-3", "key-3", "guess")
    wait_for(lambda: phone.page.text_content("#complaint") == "No digit may repeat", "the refusal")
    phone.tap("erase", "key-4", "guess")
    assert desk.next("clue")["guess"] == "1234" and phone.page.text_content("[data-mark=struck]") == "9"

    tab = phone.open_tab(url)
    tab.wait_for_selector(".line")
    phone.page.wait_for_selector("[data-action=retry]")
    assert sum(each["event"] == "phone_joined" for each in desk.events) == 1
    key = tab.locator("[data-action=key-5]")
    key.dblclick()
    assert key.evaluate(
        "(key) => [getComputedStyle(key).touchAction, visualViewport.scale, `${getSelection()}`]"
    ) == ["none", 1, ""]
    desk.tap("Esc")
    desk.program.terminate()
    wait_for(lambda: "The room has closed" in tab.text_content("#away"), "the goodbye")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phone_screen_fits_upright_and_sideways(browser, language):
    shown = screens.pages(language)
    assert len(shown) > 30 and screens.look(browser, language, shown, None) == []
