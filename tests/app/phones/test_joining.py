import json
import socket
import subprocess
import sys
import time

import pygame
import pytest
import zxingcpp
from PIL import Image

from game.app import catalogue
from game.app.party import playlist
from game.app.party.programme import Programme
from game.app.party.scenes.get_ready import GetReady
from game.app.phones import messages
from game.app.phones.hub import GO_ON
from game.app.shell.line_up import LineUp
from game.core.controls import PadButton, Phone
from game.core.match import Seat
from game.core.phone_screen import Text
from game.ui.match_scene import MatchScene
from tests.program import ROOT, three_wits
from tools.driver import Driver


def scanned(driver):
    surface = driver.look().surface
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return [found.text for found in zxingcpp.read_barcodes(picture)]


def logged(driver, name):
    return [each for each in map(json.loads, driver.events.read_text().splitlines()) if each["event"] == name]


def texts(phone):
    return [each.text for each in phone.page.screen.info if isinstance(each, Text)]


def test_use_phones_opens_a_room_whose_code_scans_and_leaving_closes_it(tmp_path):
    driver = Driver(tmp_path, (1280, 720))
    try:
        driver.choose("Party")
        assert driver.context.phones is None
        driver.choose("Use phones")
        room = driver.context.phones.room
        driver.until(lambda: time.sleep(0.01) or room.port)
        driver.wait(0.1)
        assert scanned(driver) == [room.url] == [each["url"] for each in logged(driver, "room_opened")]
        driver.wait(20)
        assert driver.shows("No phone has got through yet") and not driver.faults()
        driver.choose("Done")
        assert scanned(driver) == [room.url]
        driver.press("Esc")
        driver.wait(0.1)
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", room.port))
    finally:
        driver.close()


def test_nothing_of_the_room_is_loaded_until_it_is_asked_for(tmp_path):
    script = f"""
import sys, pathlib
from tools.driver import Driver
import game.app.cli.window
driver = Driver(pathlib.Path({str(tmp_path)!r}))
driver.choose("Party")
driver.look()
print([name for name in sys.modules if name.startswith(("websockets", "segno", "ifaddr", "game.app.phones"))])
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert run.stdout.splitlines()[-1] == "[]"


def test_a_guest_takes_a_seat_names_it_and_starts_the_party(driver, server):
    driver.press("Q")
    first, second = server.join(language="fi"), server.join("Aino")
    driver.wait(1.5)
    assert [each["seat"] for each in logged(driver, "phone_joined")] == [1, 2]
    assert first.page.screen.controls[0].label == "Nimesi" and not second.offers(GO_ON)
    first.tap("name", " <b>Ö\x00\n</b> " + "x" * 30)
    first.tap("animal-7")
    second.tap("animal-7")
    second.tap(GO_ON)
    driver.wait(0.2)
    assert [(seat.name, seat.avatar) for seat in driver.top.seats[1:]] == [
        ("<b>Ö </b> xxxxxx", 7),
        ("Aino", 2),
    ]
    first.disconnect()
    first.connect()
    driver.wait(0.2)
    assert len(driver.top.seats) == 3
    first.tap(GO_ON)
    driver.wait(0.2)
    assert isinstance(driver.top, GetReady) and texts(second)[0].startswith("Next: ")


def test_a_latecomer_watches_and_is_seated_before_the_next_round(driver, server):
    driver.top.programme = Programme(own_rounds=(playlist.by_key()["code-burst"],))
    driver.press("Q", "P", "Enter")
    driver.until(lambda: isinstance(driver.top, MatchScene))
    late = server.join()
    driver.wait(0.2)
    assert texts(late)[0] == "You join at the next round" and not late.page.can_pause
    assert (late.page.name, late.page.avatar) == ("Axolotl", 2)
    driver.until(lambda: driver.shows("Axolotl joins at the next round."), 5)
    late.tap("name", "Max")
    driver.until(lambda: driver.loop.overlay.notice == "Welcome, Max!", 400)
    assert driver.shows("Welcome, Max!") and logged(driver, "phone_joined")[0]["seat"] == 2
    driver.until(lambda: isinstance(driver.top, GetReady), 30)
    assert driver.shows("Max")


def test_the_host_removes_a_guest_and_locks_the_room(driver, server):
    phone = server.join("Aino")
    driver.choose("Use phones")
    driver.wait(0.2)
    driver.choose("Lock the room")
    driver.choose(phone.control)
    driver.choose("Remove")
    driver.choose("Done")
    driver.wait(0.2)
    assert (
        driver.top.seats == [] and driver.context.phones.room.locked and not driver.context.phones.room.guests
    )


def test_phones_take_the_seats_of_a_set_up_and_one_taken_off_stays_off(driver, server):
    phones = [server.join() for _each in range(3)]
    driver.app.launcher.open_options(catalogue.modes()["obake"])
    driver.wait(0.2)
    line_up = driver.top.line_up
    assert {seat.control for seat in line_up.seats} == {phone.control for phone in phones}
    driver.choose(("seat", 2))
    driver.choose("Remove")
    driver.wait(0.2)
    assert len(line_up.seats) == 2 and texts(phones[2]) == ["Sitting out"]
    phones[2].tap("join")
    driver.wait(0.2)
    assert len(line_up.seats) == 3 and not driver.faults()


def test_a_server_that_stops_is_reported_and_the_game_goes_on(driver, server):
    server.news.append(messages.Failed("no reason"))
    driver.wait(0.2)
    assert driver.context.phones is None and server.closed and driver.shows("no reason")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play obake --phones 1 --headless", "bots only"),
        ("play obake --phones 9", "not 9"),
        ("play party --players 1 --phones 8", "not 9"),
        ("play speedrun --phones 1", "cannot be played on a phone"),
        ("play code-sheets --players 1 --phones 1", "needs a phone"),
    ],
)
def test_a_wrong_command_is_refused(tmp_path, arguments, cause):
    run = three_wits(*arguments.split(), "--listen", "127.0.0.1:0", "--lang", "en", "--data-dir", tmp_path)
    assert run.returncode == 2 and cause in run.stderr


def test_a_name_from_a_phone_keeps_its_joiners(driver, server):
    name = "علی\u200cرضا"
    server.join(name)
    driver.wait(1.5)
    assert [seat.name for seat in driver.top.seats] == [name]


def test_a_phone_cannot_take_the_name_of_someone_on_a_pad(driver):
    line_up = LineUp(catalogue.modes()["obake"], driver.store, [0])
    line_up.seats = [Seat("Aino", control=PadButton(0))]
    line_up.sit(Seat("Aino", control=Phone("1")))
    assert [seat.name for seat in line_up.seats] == ["Aino", "Whale"]
