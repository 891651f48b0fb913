"""Joining a show: who gets which keys, and that they keep them."""

from dataclasses import replace
from itertools import combinations, permutations

import pygame
import pytest

from game.app.party import keys, saved
from game.app.party.party import Party
from game.app.party.programme import Programme
from game.app.party.scenes.get_ready import GetReady
from game.app.party.scenes.lobby import Lobby
from game.app.party.scenes.start import open_party
from game.core.controllers import assign, us_label
from game.core.controls import us_key
from game.core.layouts import THREE, TWO, position
from game.core.match import Seat
from game.core.seating import line_up
from game.games.arti_eksi.rules.team import split
from tools.screens.party import play_round, reopen

SIX = ["IOP", "VBN", "QWE", "M,.", "ZXC", "RTY"]


def join(driver, pressed):
    open_party(driver.context)
    driver.press(*pressed)
    return driver.top


def hands(room):
    return ["".join(map(us_label, hand)) for hand in room.board.hands.values()]


def hold(driver, key):
    driver.key(key, True)
    driver.wait(1.1)
    driver.key(key, False)


def seated(labels):
    seats = line_up(len(labels), 0)
    return [replace(seat, control=us_key(label)) for seat, label in zip(seats, labels, strict=True)]


def keys_in_round(party):
    """By name. It is empty for a round that is not played on hands."""
    setup = party.setup()
    bindings = party.plan().mode.bindings(setup.options)
    if not (bindings and bindings.layout.homes):
        return {}
    controllers = assign(bindings, setup.seats, {})
    return {
        seat.name: "".join(map(us_label, each.keys.values()))
        for seat, each in zip(setup.seats, controllers, strict=True)
    }


@pytest.mark.parametrize("slot", range(3))
def test_any_key_of_a_hand_takes_it_and_its_other_keys_seat_nobody(driver, slot):
    room = join(driver, [hand[slot] for hand in SIX])
    driver.press(*"".join(SIX))
    assert hands(room) == SIX and len(room.seats) == 6


@pytest.mark.parametrize("pressed", ["PB", "NMZ", "PBEM,ZT", "PBEMZTUC"])
def test_the_keys_on_the_join_screen_are_the_keys_of_the_whole_evening(driver, pressed):
    open_party(driver.context, programme=Programme(minutes=40))
    driver.press(*pressed)
    room, games = driver.top, set()
    shown = dict(zip([seat.name for seat in room.seats], hands(room), strict=True))
    driver.press("Enter")
    party = saved.read_party(saved.party_json(room.party))
    while not party.over:
        if found := keys_in_round(party):
            assert found == shown, party.upcoming.key
            games.add(party.setup().game)
        party.played += 1
    assert games >= {"obake", "code-quiz", "algoritmi"} and (len(shown) < 4 or "team-duel" in games)


def test_a_key_in_no_hand_takes_the_nearest_free_one_and_says_which(driver):
    room = join(driver, "QA")
    assert hands(room) == ["QWE", "ZXC"] and driver.shows("Whale, your keys are Z X C")
    driver.press("A")
    assert len(room.seats) == 2


def test_each_key_moves_the_paw_to_its_own_place(driver):
    join(driver, "Q")
    pictures = set()
    for key in "QWEQ":
        driver.press(key)
        driver.wait(0.5)
        pictures.add(pygame.image.tobytes(driver.look().surface.subsurface(90, 65, 140, 62), "RGB"))
    assert len(pictures) == 3


def test_a_seventh_shrinks_every_hand_in_its_place_and_leaving_gives_the_keys_back(driver):
    room = join(driver, "PNE.CYU")
    assert hands(room) == ["OP", "BN", "QW", "M,", "ZX", "RT", "YU"] and driver.shows("Two keys each")
    driver.press("E", ".")  # their owners try them once more
    assert len(room.seats) == 7
    driver.choose(("seat", 0))
    driver.choose("Remove")
    assert hands(room) == [*SIX[1:], "IOP"]


@pytest.mark.parametrize(
    ("pressed", "waits"), [("QP", False), ("AP", True), ("APW", False), ("EI.CYVU", False)]
)
def test_round_one_waits_only_for_someone_who_has_not_found_their_keys(driver, pressed, waits):
    join(driver, [*pressed, "Enter"])
    assert driver.shows("Find your animal") == waits
    driver.wait(8)
    assert isinstance(driver.top, GetReady) == waits


def test_those_who_found_their_keys_need_not_try_them_again_while_a_pad_tries_its_buttons(driver, pad):
    join(driver, "QP")
    pad.press("y")
    driver.press("Enter")
    driver.wait(5)
    assert driver.top.ready == {0, 1}
    pad.press("x")
    driver.wait(3)
    assert not isinstance(driver.top, GetReady)


def test_holding_a_key_asks_for_a_name_and_then_changes_the_animal_and_tapping_does_neither(driver):
    room = join(driver, "QQWE")
    driver.wait(1.5)
    assert room.seats[0].name == "Fox" and driver.shows("Hold Q to give your name")
    driver.key("E", True)
    driver.wait(1.1)
    assert driver.top is room and driver.shows("Now let go!")
    driver.key("E", False)
    assert driver.shows("Fox, what is your name?")
    driver.type("Aino")
    driver.press("Enter")
    assert (room.seats[0].name, room.seats[0].avatar) == ("Aino", 0) and not driver.shows("give your name")
    hold(driver, "E")
    assert (room.seats[0].name, room.seats[0].avatar) == ("Aino", 1) and hands(room) == ["QWE"]


def test_a_name_that_is_taken_or_cancelled_changes_nothing(driver):
    room = join(driver, "QP")
    names = [seat.name for seat in room.seats]
    for typed, key in ((names[1], "Enter"), ("Aino", "Esc")):
        hold(driver, "Q")
        driver.type(typed)
        driver.press(key)
        assert driver.top is room and [seat.name for seat in room.seats] == names


def test_a_returning_player_is_known_by_any_key_of_their_hand(driver):
    driver.store.players.remember([Seat("Aino", control=us_key("Q"))], keys=True)
    assert [seat.name for seat in join(driver, "PE").seats][1] == "Aino"
    driver.home()
    assert driver.store.players.named("Aino").key == us_key("E")


def test_turning_to_classic_gives_back_the_keys_that_people_joined_with(driver):
    room = join(driver, "AP")
    driver.choose("Options")
    driver.choose("style")
    driver.choose("Done")
    assert [seat.control for seat in room.seats] == [us_key("A"), us_key("P")]


def test_a_latecomer_and_someone_sitting_out_move_nobody(driver):
    party = Party.of(1, keys.with_hands(seated("QBP")), Programme(round_count=3), True)
    play_round(driver, party)
    reopen(driver, party)
    driver.press("Enter")
    driver.choose("Join or sit out")
    room = driver.top
    hold(driver, "E")
    driver.press("S", "Z", "X", "V")
    assert isinstance(room, Lobby) and [each.resting for each in room.party.players] == [True] + [False] * 3
    assert list(keys_in_round(room.party).values()) == ["VBN", "IOP", "ZXC"]
    driver.press("Q")
    assert list(keys_in_round(room.party).values()) == ["QWE", "VBN", "IOP", "ZXC"]


def test_when_one_of_seven_sits_out_only_the_seventh_borrows_a_hand():
    party = Party.of(1, seated("UWOX,TB"), Programme(), True)
    party.players[3].resting = True
    assert list(keys_in_round(party).values()) == ["ZXC", "QWE", "IOP", "M,.", "RTY", "VBN"]
    party.players[3].resting = False
    assert list(keys_in_round(party).values()) == ["YU", "QW", "OP", "ZX", "M,", "RT", "BN"]


def test_a_saved_show_whose_seats_hold_join_keys_goes_on_with_the_hands_at_those_keys():
    players = [{"name": name, "avatar": at, "control": f"key:{code}"} for at, (name, code) in
               enumerate([("A", 4), ("P", 19), ("Q", 20)])]  # fmt: skip
    rounds = [each.key for each in Party.of(1, line_up(3, 0), Programme(), True).playlist]
    stored = {"version": 2, "players": players, "playlist": rounds, "played": 1, "style": "show"}
    assert keys_in_round(saved.read_party(stored)) == {"A": "ZXC", "P": "IOP", "Q": "QWE"}


def test_rebound_hands_are_joined_by_their_own_keys(driver):
    rebound = THREE.keys({})
    rebound[1] = [us_key(label) for label in "890"]
    driver.context.settings.keys = {"three": rebound}
    assert hands(join(driver, "0")) == ["890"]
    driver.press("Enter")
    assert list(driver.top.keys.controllers[0].keys.values()) == rebound[1]


def test_the_picture_has_the_letters_of_the_players_own_keyboard(driver, monkeypatch):
    azerty = {us_key("Q"): "A", us_key("W"): "Z", us_key("Z"): "W", us_key("M"): "?"}
    monkeypatch.setattr(driver.context, "label", lambda key: azerty.get(key) or us_label(key))
    join(driver, "A")
    assert driver.shows("your keys are A Z E") and not {"Q", "M"} & set(driver.texts())


def test_teams_are_even_and_neighbours_wherever_people_sit():
    tables = [each for count in range(2, 5) for each in permutations(THREE.homes, count)]
    tables += [*combinations(THREE.homes, 5), THREE.homes, *combinations(TWO.homes, 7), TWO.homes]
    for labels in tables:
        left, right = ([position(us_key(labels[seat]))[0] for seat in team] for team in split(seated(labels)))
        assert abs(len(left) - len(right)) <= 1 and len(left + right) == len(labels)
        assert max(left) <= min(right), labels


def test_up_from_start_leads_to_junior_for_whoever_joined_last(driver):
    room = join(driver, "QP")
    driver.press("Up", "Enter", "Right", "Esc")
    assert driver.top is room and [seat.junior for seat in room.seats] == [False, True]


def test_the_child_button_asks_an_empty_room_to_join_first(driver):
    room = join(driver, "")
    driver.choose("child")
    assert driver.top is room and not room.seats and driver.shows("Nobody has joined yet")


def test_the_fifth_person_at_the_keyboard_is_told_of_phones(driver):
    join(driver, "QPXN")
    assert not driver.shows("Phones keep picks secret")
    driver.press("T")
    assert driver.shows("Phones keep picks secret") and not driver.faults()
