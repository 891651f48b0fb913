import pytest

from game.core.language import set_language
from game.games.algoritmi.content import card_folder, deck
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.scenes.table import Table
from game.games.algoritmi.scenes.workshop.card_list import CardList
from game.games.algoritmi.workshop import library
from game.ui.loading import LoadingPage
from tests.games.algoritmi.table import home_made, people, save

COUNT = 70


@pytest.fixture
def opened(driver, monkeypatch):
    """The names of the home-made files that have been opened, in order."""
    deck.printed()
    for number in range(COUNT):
        save(driver.store, home_made(number=101 + number, name=f"Card {number}"), f"{number}.tmx")
    names, read = [], card_folder.read_card
    monkeypatch.setattr(card_folder, "read_card", lambda path: names.append(path.name) or read(path))
    return names


def test_a_file_is_read_again_only_when_it_has_changed(driver, opened):
    store = driver.store
    assert len(deck.own(store)) == len(library.contents(store)) == len(opened) == COUNT
    save(store, home_made(name="Changed"), "3.tmx")
    save(store, home_made(name="New"), "new.tmx")
    (store.folder / "cards" / "4.tmx").unlink()
    cards = deck.own(store)
    assert opened[COUNT:] == ["3.tmx", "new.tmx"]
    assert (cards["3.tmx"].name, cards["new.tmx"].name, "4.tmx" in cards) == ("Changed", "New", False)


def test_a_fault_is_told_in_the_language_of_the_moment(driver):
    save(driver.store, home_made(name=" "))
    english = library.contents(driver.store)[0].fault
    set_language("fi")
    assert library.contents(driver.store)[0].fault != english


def test_the_set_up_screen_opens_first_and_keeps_a_brought_card(driver, opened):
    driver.context.settings.options["algoritmi"] = {"pile": "own", "gamemaster": "rotate", "bring_0": "9.tmx"}
    driver.app.launcher.open_options(MODE)
    assert not opened
    driver.until(lambda: driver.top.loader.lengthy)
    assert driver.shows("Reading:") and not driver.faults()
    driver.until(lambda: driver.top.loader.done)
    assert driver.shows("Card 9") and driver.shows("Our own first") and not driver.shows("Reading:")
    assert len(opened) == COUNT


def test_a_match_waits_for_the_rest_with_progress(driver, opened):
    driver.app.launcher.start(driver.context.setup(MODE, people(2), MODE.defaults))
    assert isinstance(driver.top, LoadingPage) and len(opened) < COUNT
    driver.until(lambda: isinstance(driver.top, Table))
    assert len(opened) == COUNT


def test_the_workshop_s_list_fills_in_spare_time(driver, opened):
    driver.loop.stack.push(shelf := CardList(driver.context))
    assert driver.shows("Reading:") and len(opened) < COUNT
    driver.until(lambda: shelf.entries)
    assert len(shelf.entries) == len(opened) == COUNT and driver.shows("Card 0")
