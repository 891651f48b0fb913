import errno
import os
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.core.errors import Refusal
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.card_file import LONGEST, MAX_NUMBER, TILE_SIZE, card_bytes, read_card
from game.games.algoritmi.content.card_folder import Faulty
from game.games.algoritmi.importer import import_card
from game.games.algoritmi.rules.card import Card, Pair
from game.games.algoritmi.workshop import edits, library
from game.games.algoritmi.workshop.edits import Slot
from game.storage.store import Store
from tests.games.algoritmi.test_card_file import qt

SAMPLE = Path(__file__).parents[3] / "samples" / "version-1" / "card.tmx"
MINE = edits.paint(edits.write(edits.blank(), "name", "Mine"), Slot(0, 0, 0), "red")


@pytest.fixture
def shelf(tmp_path):
    return Store(tmp_path / "data")


def elsewhere(tmp_path, card):
    (tmp_path / "gift.tmx").write_bytes(card_bytes(card))
    return tmp_path / "gift.tmx"


def test_looking_at_an_empty_shelf_creates_nothing(shelf):
    assert library.contents(shelf) == []
    assert not shelf.folder.exists()


def test_a_saved_card_joins_the_deck_and_saving_again_replaces_it(shelf):
    filed = library.save(MINE, shelf)
    assert deck.own(shelf) == {"101-mine.tmx": replace(MINE, number=101)}
    library.save(replace(MINE, name="Renamed"), shelf, filed)
    assert deck.own(shelf) == {"101-mine.tmx": replace(MINE, name="Renamed", number=101)}
    assert sorted(path.name for path in library.folder(shelf).iterdir()) == ["101-mine.tmx", "balls.png"]


@pytest.mark.parametrize(
    "name", ["../../up", "a/b\\c:*?", "CON", ".", "İIıi", "お" * 80, "𠮷" * 80, "{name}"]
)
def test_no_name_leaves_the_folder_or_takes_another_card_s_file(shelf, name):
    paths = {library.save(replace(MINE, name=name), shelf).path for _ in range(2)}
    assert [path.parent for path in paths] == [library.folder(shelf)] * 2
    assert [(card.number, card.name) for card in deck.own(shelf).values()] == [(101, name), (102, name)]


def test_a_file_name_has_only_letters_that_the_system_can_write(shelf, monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
    assert library.save(replace(MINE, name="おばけ Night"), shelf).path.name == "101-night.tmx"


def test_a_file_in_the_way_is_left_alone_and_listed_with_its_fault(shelf):
    library.folder(shelf).mkdir(parents=True)
    (squatter := library.folder(shelf) / "101-MINE.tmx").write_text("<map")
    filed = library.save(MINE, shelf)
    assert (filed.path.name, squatter.read_text()) == ("101-mine-2.tmx", "<map")
    good, bad = library.contents(shelf)
    assert good == filed
    assert isinstance(bad, Faulty)
    assert bad.fault.startswith("line 1: this is not a whole Tiled file")
    squatter.write_bytes(card_bytes(replace(MINE, number=7)))
    assert [each.card.number for each in library.contents(shelf)] == [7, 101]


def test_a_card_changed_elsewhere_meanwhile_is_not_written_over(shelf):
    filed = library.save(MINE, shelf)
    filed.path.write_bytes(card_bytes(replace(filed.card, story="Theirs")))
    library.save(replace(filed.card, story="Ours"), shelf, filed)
    assert [(card.number, card.story) for card in deck.own(shelf).values()] == [
        (101, "Theirs"),
        (102, "Ours"),
    ]


def test_what_an_author_added_in_tiled_is_kept_in_the_bin(shelf):
    filed = library.save(MINE, shelf)
    theirs = filed.path.read_bytes().replace(b"</map>", b'<objectgroup name="doodles"/></map>')
    filed.path.write_bytes(theirs)
    library.save(replace(MINE, story="More"), shelf, filed)
    assert [path.read_bytes() for path in (library.folder(shelf) / library.BIN).iterdir()] == [theirs]


def test_deleted_cards_leave_the_deck_and_all_stay_in_the_bin(shelf):
    binned = [library.discard(library.save(replace(MINE, story=story), shelf).path, shelf) for story in "ab"]
    assert deck.own(shelf) == {}
    assert [read_card(path).story for path in binned] == ["a", "b"]


def test_a_copy_of_the_longest_name_still_fits(shelf):
    card = library.copy(replace(MINE, name="{x}" * 26 + "ab"), shelf).card
    assert card.name.endswith(" (copy)")
    assert len(card.name) == LONGEST["name"]


@pytest.mark.parametrize(("theirs", "ours"), [(0, 102), (12, 102), (101, 102), (500, 500)])
def test_an_imported_card_keeps_its_number_only_if_it_is_free(shelf, tmp_path, theirs, ours):
    mine = library.save(MINE, shelf)
    gift = replace(MINE, story="{0} from a friend", number=theirs)
    assert import_card(elsewhere(tmp_path, gift), shelf) == f"“Mine” is in the deck as card {ours}."
    assert list(deck.own(shelf).values()) == [mine.card, replace(gift, number=ours)]
    assert import_card(tmp_path / "gift.tmx", shelf).startswith("You already have")
    assert len(deck.own(shelf)) == 2


def test_the_highest_number_does_not_stop_new_cards(shelf, tmp_path):
    import_card(elsewhere(tmp_path, replace(MINE, number=MAX_NUMBER)), shelf)
    assert library.save(MINE, shelf).card.number == 101


def test_a_printed_card_is_known_and_a_bad_file_is_refused(shelf, tmp_path):
    assert import_card(elsewhere(tmp_path, deck.printed()[0]), shelf).endswith("It is card 1.")
    (tmp_path / "bad.tmx").write_text("{}")
    with pytest.raises(Refusal, match=r"bad\.tmx: this is JSON"):
        import_card(tmp_path / "bad.tmx", shelf)
    assert library.contents(shelf) == []


def test_a_full_disk_is_named_and_leaves_the_old_card_whole(shelf, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    filed = library.save(MINE, shelf)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="Cannot save: No space left"):
        library.save(replace(MINE, story="More"), shelf, filed)
    assert library.contents(shelf) == [filed]
    assert len(list(library.folder(shelf).iterdir())) == 2


def test_a_version_1_card_opens():
    none, white = (None,) * 4, "white"
    assert read_card(SAMPLE) == Card(
        number=101,
        rule=None,
        name='Işık & "お手つき"',
        difficulty="normal",
        type="position",
        explanation="Take column 1. Turn it upside down.",
        pairs=(
            Pair((("red", None, None, "blue"), none), ("blue", white, white, "red")),
            Pair((("green", "yellow", white, None), ("black",) * 4), (white, white, "yellow", "green")),
            Pair(((None, "violet", None, None), none), (white, white, "violet", white)),
        ),
        points=(0, 2, 9),
        story="Two lines,\nof <story>.",
        note="{Mind} the gap",
        choose_first=True,
        blocks="take 1 | mirror",
        author="Äijä",
    )


def test_a_card_survives_the_trip_from_the_workshop_to_tiled_and_back(shelf, tmp_path):
    card = read_card(SAMPLE)
    for _ in range(4):
        card = edits.add_test(card)
    awkward = {
        "name": '"It\'s" <b>&amp;</b> {name} %s',
        "story": "IŞIK ışık İ\n\n  むかしむかし、\tおばけ。]]> \\n",
        "note": "007",
        "explanation": "{0} {{}} <!-- & -->\nsecond line",
        "author": "true",
    }
    for field, text in awkward.items():
        card = edits.write(card, field, text)
    filed = library.save(card, shelf)
    assert {field: getattr(filed.card, field) for field in awkward} == awkward
    qt("tiled", "--export-map", "tmx", filed.path, tmp_path / "theirs.tmx")
    assert (tmp_path / "theirs.tmx").read_bytes() != filed.path.read_bytes()
    assert import_card(tmp_path / "theirs.tmx", shelf).startswith("You already have")
    friend = Store(tmp_path / "friend")
    import_card(tmp_path / "theirs.tmx", friend)
    (back,) = library.contents(friend)
    assert back.card == card
    assert back.path.read_bytes() == filed.path.read_bytes()


def test_a_saved_card_shows_its_balls_in_tiled(shelf, tmp_path):
    qt("tmxrasterizer", library.save(MINE, shelf).path, tmp_path / "card.png")
    first_slot = (TILE_SIZE * 3 // 2,) * 2
    assert pygame.image.load(tmp_path / "card.png").get_at(first_slot) == pygame.Color("#e5382f")
