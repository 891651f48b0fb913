"""Players on screen: being recognised, picking oneself, the player's page and the crown."""

from threading import Event

from game.app import catalogue
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.start import open_party
from game.core.controls import us_key
from game.core.match import Seat
from game.core.record import Record
from game.storage.store import Store
from game.ui.loading import SavingPage
from tools.screens.party import played_by_bots, reopen

AINO, BO = Seat("Aino", None, 4, 200, us_key("Q"), True), Seat("Bo", None, 6, control=us_key("P"))


def join(driver, keys, style="classic"):
    open_party(driver.context, None, Programme(style))
    driver.press(*keys)
    return driver.top.seats


def open_page(driver, name):
    driver.home()
    for step in ("Records", "Players", name):
        driver.choose(step)


def test_returning_players_are_known_by_their_keys_in_any_order(driver):
    driver.store.players.remember([AINO, BO], keys=True)
    assert join(driver, "PZQ") == [BO, Seat("Fox", control=us_key("Z")), AINO]


def test_on_another_key_a_player_picks_themselves_and_that_key_becomes_theirs(driver):
    driver.store.players.remember([AINO, BO], keys=True)
    assert [(seat.name, seat.avatar) for seat in join(driver, "ZZZ")] == [("Bo", 6)]
    driver.home()
    assert [seat.name for seat in join(driver, "PZ")] == ["Fox", "Bo"]


def test_a_player_picked_or_typed_in_a_seat_brings_their_animal_and_handicap_to_every_mode(driver):
    driver.store.players.remember([BO, AINO])
    driver.app.launcher.open_options(catalogue.modes()["speedrun"])
    page = driver.top
    driver.choose(("seat", 0))
    driver.choose("Player")
    driver.press("Esc")
    assert page.line_up.seats == [Seat("Aino", None, 4, 200, junior=True)]
    driver.choose(("seat", 0))
    driver.choose("Change name")
    driver.type("bo")
    driver.press("Enter", "Esc")
    assert page.line_up.seats == [Seat("Bo", None, 6)]
    driver.choose("obake")
    assert [(seat.name, seat.handicap_ms) for seat in page.line_up.seats] == [("Bo", 0), ("Aino", 200)]
    driver.choose(("seat", 0))
    driver.choose("Change name")
    driver.type("Aino")
    driver.press("Enter", "Esc")
    driver.wait(0.5)
    assert driver.shows("already at the table") and page.line_up.seats[0].name == "Bo"


def wait_for_renaming(driver):
    driver.until(lambda: not isinstance(driver.top, SavingPage), 100_000)


def test_a_long_renaming_shows_its_progress_and_cannot_be_left_halfway(driver, monkeypatch):
    driver.store.players.remember([AINO])
    driver.store.records.add(Record("obake", "", 1.0, ("Aino", "Bo"), (2, 1), (0,), {}, {}))
    rename, go_on = driver.store.line_ups.rename, Event()

    def slowly(old, new, report):
        report(0.4)
        go_on.wait(20)
        return rename(old, new, report)

    monkeypatch.setattr(driver.store.line_ups, "rename", slowly)
    open_page(driver, "Aino")
    driver.choose("Rename")
    driver.type("Ada")
    driver.press("Enter", "Esc")
    driver.until(lambda: driver.shows("Renaming: 40%"))
    go_on.set()
    wait_for_renaming(driver)
    assert driver.shows("Ada") and not driver.store.line_ups.mention("Aino")


def test_the_page_shows_rivals_and_renames_and_merges(driver):
    driver.store.players.remember([AINO, BO])
    for names in (("Aino", "Bo"), ("Aino", "Bo"), ("Bo", "Aina")):
        driver.store.records.add(Record("obake", "", 1.0, names, (2, 1), (0,), {}, {}))
    open_page(driver, "Bo")
    assert {"0–2", "1–0"} <= set(driver.texts())
    driver.choose("Rename")
    driver.type("Bosse")
    driver.press("Enter")
    wait_for_renaming(driver)
    assert driver.shows("Bosse") and driver.shows("0–2")
    open_page(driver, "Aina")
    driver.choose("Merge")
    driver.choose("Aino")
    driver.press("Enter")  # the safe answer has the focus
    assert driver.store.players.named("Aina")
    driver.choose("Merge")
    driver.choose("Aino")
    driver.choose("Merge")
    wait_for_renaming(driver)
    assert {"Aino", "Bosse", "2–1"} <= set(driver.texts())
    assert [each.name for each in Store(driver.store.folder).players.known] == ["Aino", "Bosse"]


def test_a_party_is_kept_and_its_champion_wears_the_crown_into_the_next(driver):
    driver.store.players.remember([AINO, BO], keys=True)
    party = played_by_bots(driver, [AINO, BO], 1, 1)
    party.players[0].points, party.players[1].points = 3, 8
    reopen(driver, party)
    driver.press("Enter")
    driver.until(lambda: isinstance(driver.top, Finale) or driver.press("Enter"))
    (kept,) = Store(driver.store.folder).parties.past
    assert [(each.seat.name, each.points) for each in kept.standings] == [("Bo", 8), ("Aino", 3)]
    assert any(each.awards for each in kept.standings)
    driver.wait(1.5)
    driver.home()
    assert [seat.crowned for seat in join(driver, "QP", "show")] == [False, True]
    assert [seat.crowned for seat in driver.top.party.setup().seats] == [False, True]
    open_page(driver, "Bo")
    assert driver.shows("1/1")
    driver.press("Esc", "Esc")
    driver.choose("Parties")
    driver.press("Enter")
    assert {"Bo", "8", "Aino", "3"} <= set(driver.texts())
