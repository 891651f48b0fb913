import pytest

from game.app.party import awards, saved
from game.app.party.programme import Programme
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import PartyFlow
from game.app.phones.hub import GO_ON
from game.app.phones.messages import Complaint
from game.app.shell.lessons import READY, LessonCards
from game.core.language import speaking
from game.ui.dialog import Dialog
from game.ui.match_scene import MatchScene
from tests.app.phones.test_joining import texts


def party_of(driver):
    return next(each for each in driver.context.loop.stack.scenes if isinstance(each, PartyFlow)).party


def complaints(phone):
    return [each.text for each in phone.received if isinstance(each, Complaint)]


def start_show(driver, server, until=MatchScene):
    """One person at the keyboard and two on phones."""
    driver.top.programme = Programme(round_count=3)
    driver.press("Q")
    phones = server.join("Ann"), server.join("Sakura", "ja")
    driver.wait(1.5)
    phones[0].tap(GO_ON)
    driver.until(lambda: isinstance(driver.top, until))
    return phones


def come_back(driver, server):
    old = server.join("Sakura")
    driver.wait(0.2)
    old.disconnect()
    new = server.join()
    driver.wait(0.2)
    return old, new


@pytest.mark.parametrize("tap", [("claim-0",), ("animal-0",), ("name", "sakura")])
def test_a_guest_in_a_new_browser_gets_her_seat_once_the_host_agrees(driver, server, tap):
    old, new = come_back(driver, server)
    new.tap(*tap)
    driver.wait(1.2)
    assert driver.shows("Is Sakura back") and new.page.name == "Whale"
    driver.choose("Give the seat")
    old.connect()
    driver.wait(0.2)
    new.tap("animal-5")
    old.tap("animal-6")
    driver.wait(0.2)
    assert [(seat.name, seat.avatar) for seat in driver.top.seats] == [("Sakura", 5)]
    assert new.page.name == "Sakura"


def test_a_refused_guest_is_told_and_cannot_ask_again_at_once(driver, server):
    old, new = come_back(driver, server)
    new.tap("claim-0")
    driver.wait(1.2)
    driver.press("Enter")
    new.tap("name", "Sakura")
    driver.wait(0.2)
    assert [seat.control for seat in driver.top.seats] == [old.control, new.control]
    assert complaints(new) == [
        "The host did not give you that seat.",
        "Someone here is already called Sakura. Choose another name.",
    ]


def test_a_seat_whose_phone_is_back_is_not_given_away(driver, server):
    old, new = come_back(driver, server)
    new.tap("claim-0")
    driver.wait(1.2)
    old.connect()
    driver.wait(0.2)
    driver.choose("Give the seat")
    driver.wait(0.2)
    new.tap("name", "Sakura")
    driver.wait(0.2)
    assert (old.page.name, new.page.name) == ("Sakura", "Whale") and len(complaints(new)) == 1


def test_a_claim_waits_for_the_end_of_the_round(driver, server):
    _ann, old = start_show(driver, server)
    old.disconnect()
    new = server.join()
    driver.wait(0.2)
    new.tap("name", "Sakura")
    driver.wait(1)
    assert isinstance(driver.top, MatchScene) and "will be asked" in texts(new)[-1]
    driver.until(lambda: isinstance(driver.top, Dialog), 400)
    driver.wait(1.2)
    driver.choose("Give the seat")
    driver.until(lambda: isinstance(driver.top, MatchScene))
    driver.wait(0.2)
    assert [seat.name for seat in driver.top.setup.seats].count("Sakura") == 1
    assert len(party_of(driver).players) == 3 and new.page.name == "Sakura" and new.page.screen.controls


def test_an_absent_guest_sits_out_until_her_phone_is_back(driver, server):
    _ann, gone = start_show(driver, server)
    gone.disconnect()
    driver.until(lambda: driver.shows("The phone of Sakura is away."), 20)
    party = party_of(driver)
    player = next(each for each in party.players if each.seat.name == "Sakura")
    driver.until(lambda: party.played == 1 and isinstance(driver.top, MatchScene), 400)
    assert len(driver.top.setup.seats) == 2
    assert [each.away for each in saved.read_party(saved.party_json(party)).players].count(True) == 1
    driver.until(lambda: isinstance(driver.top, Scoreboard), 400)
    assert player.feats[awards.GOOD_SPORT] == 1
    gone.connect()
    driver.until(lambda: isinstance(driver.top, MatchScene))
    assert len(driver.top.setup.seats) == 3


def test_a_name_counts_as_it_is_typed_and_the_form_stays_under_the_playlist(driver, server):
    phone = server.join(language="fi")
    driver.wait(0.2)
    assert phone.page.name == "Kettu"
    driver.choose("Playlist")
    driver.wait(0.2)
    phone.tap("typing", "Aino")
    driver.press("Enter")
    driver.wait(0.2)
    assert driver.shows("and the finale")
    assert party_of(driver).seats[0].name == phone.page.screen.controls[0].value == "Aino"


def test_phones_read_the_rules_card_in_their_language_and_are_waited_for(driver, server):
    ann, sakura = start_show(driver, server, LessonCards)
    cards = driver.top
    first = cards.lesson
    driver.wait(1.2)
    assert texts(ann) == [first.title, *first.lines]
    with speaking("ja"):
        party = party_of(driver)
        assert texts(sakura)[1:] == list(party.plan().mode.brief_lessons(party.setup())[0].lines)
    assert texts(sakura)[1] != texts(ann)[1]
    driver.press("Q")
    ann.tap(READY)
    driver.wait(4)
    assert cards.lesson is first and not ann.offers(READY)
    sakura.tap(READY)
    driver.wait(1)
    assert cards.lesson is not first
