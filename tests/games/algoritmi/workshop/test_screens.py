from dataclasses import replace

import pygame
import pytest

from game.core.controls import Key
from game.core.seating import line_up
from game.engine.inputs import Press
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.card_file import card_bytes
from game.games.algoritmi.scenes.table import Table
from game.games.algoritmi.scenes.workshop.card_list import CardList
from game.games.algoritmi.scenes.workshop.editor import RULE, STORY, TESTS, Editor
from game.games.algoritmi.workshop import edits, library
from game.games.algoritmi.workshop.edits import ANSWER, Slot
from game.ui.dialog import Dialog
from game.ui.menu import DIRECTIONS
from tools.screens.algoritmi import go_on, match_of, play_on
from tools.screens.workshop import judged, open_shelf

MINE = edits.write(edits.blank(), "name", "Mine")
CTRL = pygame.KMOD_LCTRL


@pytest.fixture
def shelf(driver):
    open_shelf(driver)
    return driver.top


@pytest.fixture
def editor(driver, shelf):
    driver.choose("paint")
    return driver.top


def own(driver):
    return list(deck.own(driver.store).values())


def centre(driver, key):
    return next(widget.box.centre for widget in driver.top.menu.widgets if widget.key == key)


def drag(driver, start, end, button=1):
    scale = driver.look().scale
    start, end = ([each * scale for each in centre(driver, key)] for key in (start, end))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
    driver.post(pygame.MOUSEMOTION, pos=end, rel=(1, 1), buttons=(button == 1, 0, button == 3))
    driver.post(pygame.MOUSEBUTTONUP, pos=end, button=button)


def test_a_card_is_painted_named_and_saved_by_keyboard_alone(driver, shelf):
    driver.press("Down", "Enter")
    driver.type("3045" + "0010" + "5423")
    driver.press("Up", "Tab", "Enter")
    driver.type("Headstand 2")
    driver.press("Enter")
    driver.press("S", mod=CTRL)
    assert driver.shows("Saved")
    driver.press("Esc")
    assert driver.top is shelf
    (card,) = own(driver)
    test = (("red", None, "green", "blue"), (None, None, "black", None))
    assert (card.name, card.pairs[0]) == ("Headstand 2", (test, ("blue", "green", "white", "red")))
    assert shelf.menu.focused.key == shelf.entries[0].path


def test_a_card_is_built_and_saved_by_pad_alone(driver, shelf, pad):
    pad.press("a", *["right"] * 5, "a", "rb")
    judged(driver)
    assert driver.shows("This card is fair!")
    draft = driver.top.draft
    seen = set()
    for _ in range(9):
        pad.press("a")
        seen.add(edits.ball_at(draft.card, Slot(0, 0, 0)))
    assert len(seen) == 8
    pad.press("x")
    assert edits.ball_at(draft.card, Slot(0, 0, 0)) is None
    pad.press("start", "a", "start")
    (card,) = own(driver)
    assert (card.name, card.blocks) == ("A", "take 1 | mirror")


def test_a_quick_drag_paints_every_slot_on_its_way_and_is_undone_at_once(driver, editor):
    driver.choose(("brush", "blue"))
    drag(driver, Slot(1, 0, 0), Slot(1, 0, 3))
    assert editor.draft.card.pairs[1].test[0] == ("blue",) * 4
    drag(driver, Slot(1, 0, 1), Slot(1, 0, 2), button=3)
    assert editor.draft.card.pairs[1].test[0] == ("blue", None, None, "blue")
    driver.press("Z", "Z", mod=CTRL)
    assert editor.draft.card == edits.blank()
    driver.press("Y", mod=CTRL)
    assert editor.draft.card.pairs[1].test[0] == ("blue",) * 4


def test_a_drag_that_began_on_a_button_paints_nothing(driver, editor):
    drag(driver, ("brush", "green"), Slot(0, 0, 0))
    assert not editor.unsaved


def test_tests_are_added_moved_and_removed(driver, editor):
    driver.choose("add")
    driver.type("7")
    driver.choose(("left", 4))
    driver.press("Enter")
    assert [pair.test[0][0] for pair in editor.draft.card.pairs] == [None, None, "yellow", None, None]
    for _ in range(3):
        driver.choose(("remove", 0))
    assert [pair.test[0][0] for pair in editor.draft.card.pairs] == ["yellow", None, None]


def test_every_setting_of_the_story_page_reaches_the_file(driver, editor):
    driver.store.players.remember(line_up(1, 0))
    driver.choose(("tab", STORY))
    for field in ("name", "story", "note", "explanation"):
        driver.choose(field)
        driver.type(f"{{{field}}}")
        driver.press("Enter")
    for key in ("difficulty", "type", ("plus", 0), ("minus", 3), "author", "choose_first", "save"):
        driver.choose(key)
    texts = {field: f"{{{field}}}" for field in ("name", "story", "note", "explanation")}
    settings = {"difficulty": "normal", "type": "colour", "author": "Fox", "choose_first": True}
    assert own(driver) == [replace(edits.blank(), number=101, points=(2, 2, 3, 4), **texts, **settings)]


def test_undo_opens_the_page_where_the_change_was(driver, editor):
    driver.type("3")
    driver.choose(("tab", STORY))
    driver.press("F2")
    assert editor.tab is editor.tabs[TESTS]


def test_an_unfair_card_shows_both_rules_and_suggested_tests_mend_it(driver, shelf):
    driver.choose("build")
    judged(driver)
    editor = driver.top
    driver.choose(("tab", TESTS))
    driver.choose(("brush", "black"))
    driver.choose(Slot(3, 0, 0))
    driver.choose(("tab", RULE))
    driver.choose(("add", "recolour"))
    while not editor.draft.card.blocks.endswith("black violet"):
        driver.choose(("value", 1, 0))
    driver.choose(("tab", TESTS))
    judged(driver)
    assert Slot(0, ANSWER, 0) not in [widget.key for widget in editor.menu.widgets]
    assert driver.shows("Not fair yet")
    assert all(driver.shows(rival.describe()) for rival, _answer in editor.draft.verdict.rivals)
    driver.choose("Suggest tests")
    judged(driver)
    assert driver.shows("This card is fair!")


def test_trying_a_card_plays_it_and_keeps_nothing(driver, shelf):
    driver.choose("build")
    editor = driver.top
    driver.choose("try")
    table = driver.top
    assert isinstance(table, Table)
    play_on(driver, table)
    assert match_of(table).round.card.pairs == editor.draft.card.pairs
    assert match_of(table).scores[0] > 0
    for _ in range(20):
        if driver.top is table:
            go_on(driver)
    assert driver.top is editor
    assert driver.store.history(attempts=True) == []
    assert own(driver) == []


@pytest.mark.parametrize(("answer", "top"), [("Stay", Editor), ("Don't save", CardList)])
def test_leaving_with_unsaved_work_asks_first(driver, editor, answer, top):
    driver.type("3")
    driver.press("Esc")
    driver.choose(answer)
    assert (type(driver.top), own(driver)) == (top, [])


def test_cancelling_the_name_on_the_way_out_stays_with_the_work(driver, editor):
    driver.type("3")
    driver.press("Esc", "Enter", "Esc")
    assert driver.top is editor
    driver.press("Esc", "Enter", "Enter")
    assert isinstance(driver.top, CardList)
    assert [card.name for card in own(driver)] == ["My card"]


@pytest.mark.parametrize("keys", [["3"], ["Tab", "Enter"]])
def test_closing_the_window_with_unsaved_work_asks_first(driver, editor, keys):
    driver.press(*keys)
    driver.post(pygame.WINDOWCLOSE)
    assert driver.shows("Quit Three Wits?")


def test_a_folder_that_cannot_be_written_keeps_the_work_on_screen(driver, editor):
    driver.store.folder.mkdir(exist_ok=True)
    library.folder(driver.store).write_text("in the way")
    driver.type("3")
    driver.press("Esc", "Enter", "Enter")
    assert driver.shows("Cannot save: Not a directory")
    assert driver.faults() == []
    driver.press("Enter")
    assert driver.top is editor
    assert editor.unsaved
    library.folder(driver.store).unlink()
    driver.choose("save")
    assert own(driver)[0].pairs[0].test[0][0] == "red"


def test_the_shelf_edits_copies_and_deletes_after_asking(driver, shelf):
    path = library.save(MINE, driver.store).path
    shelf.build()
    driver.choose(path)
    driver.type("5")
    driver.choose("save")
    driver.press("Esc")
    driver.choose(("copy", path))
    assert [(card.name, card.pairs[0].test[0][0]) for card in own(driver)] == [
        ("Mine", "blue"),
        ("Mine (copy)", "blue"),
    ]
    driver.choose(("bin", path))
    driver.press("Enter")
    assert path.exists()
    driver.choose(("bin", path))
    driver.choose("Delete")
    assert [entry.card.name for entry in shelf.entries] == ["Mine (copy)"]
    assert (path.parent / library.BIN / path.name).exists()


def test_a_dropped_card_is_imported_and_turned_to(driver, shelf, tmp_path):
    for _ in range(6):
        library.save(MINE, driver.store)
    shelf.build()
    (tmp_path / "gift.tmx").write_bytes(card_bytes(replace(MINE, name="A gift")))
    driver.post(pygame.DROPFILE, file=str(tmp_path / "gift.tmx"))
    assert shelf.page == 1
    driver.choose("Later")
    assert "A gift" in driver.texts()


def test_a_bad_file_is_shelved_with_its_fault(driver, shelf):
    path = library.save(MINE, driver.store).path.with_name("bad.tmx")
    path.write_bytes(card_bytes(MINE).replace(b'"easy"', b'"tricky"'))
    shelf.build()
    assert driver.shows("Mine")
    assert driver.shows("difficulty is 'tricky'")
    driver.choose(path)
    assert isinstance(driver.top, Dialog)
    assert driver.shows("easy / normal / hard")


def out_of_reach(screen):
    """The keys of the widgets that no run of arrow presses leads to."""
    menu = screen.menu
    usable = {widget.key for widget in menu.widgets if widget.enabled}
    seen, edge = {menu.focused.key}, [menu.focused.key]
    while edge:
        key = edge.pop()
        for way in DIRECTIONS:
            menu.set(menu.widgets, key)
            menu.handle(Press(Key(0), 0, command=way))
            if menu.focused.key not in seen:
                seen.add(menu.focused.key)
                edge.append(menu.focused.key)
    return usable - seen


@pytest.mark.parametrize("blocks", [None, "count any both | sort | trade red blue | mirror"])
def test_the_arrows_reach_everything(driver, shelf, blocks):
    paths = [library.save(replace(MINE, blocks=blocks, author="Fox"), driver.store).path for _ in range(7)]
    shelf.build()
    driver.press("Tab")
    assert out_of_reach(shelf) == set()
    driver.choose(paths[-1 if shelf.page else 0])
    for _ in range(3):
        assert out_of_reach(driver.top) == set()
        driver.press("Tab")


def test_undo_works_on_a_russian_layout(driver, editor):
    driver.choose(("brush", "blue"))
    drag(driver, Slot(1, 0, 0), Slot(1, 0, 3))
    assert editor.draft.card != edits.blank()
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_Z, key=ord("я"), mod=CTRL)
    assert editor.draft.card == edits.blank()
