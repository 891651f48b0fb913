import json
import shutil
from dataclasses import replace

import pytest

from game.app.party import saved
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.get_ready import GetReady
from game.app.party.scenes.lobby import Lobby
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.app.shell.lessons import LessonCards
from game.app.shell.title import Title
from game.core.controls import Key, PadButton
from game.core.language import in_language
from game.core.match import Seat
from game.core.seating import AVATARS, line_up
from game.games.algoritmi.rules import match as algoritmi
from game.games.arti_eksi.rules.views import RacePhase
from game.games.obake.rules import match as obake
from game.ui.match_scene import MatchScene
from tests.program import ROOT
from tools.driver import controls_of
from tools.screens.party import played_by_bots, reopen
from tools.virtual_pad import VirtualPad


@pytest.fixture(autouse=True)
def short_rounds(driver, monkeypatch):
    monkeypatch.setattr("game.games.obake.rounds._CLASSIC_CARDS", 3)
    driver.loop.frame_ns *= 5


def events(driver, name):
    every = map(json.loads, driver.events.read_text().splitlines())
    return [event for event in every if event["event"] == name]


def at(driver, kind, seconds=600):
    driver.until(lambda: isinstance(driver.top, kind), seconds)
    return driver.top


def heard(driver, kind):
    """A screen after a round, once it takes presses."""
    screen = at(driver, kind)
    driver.wait(1.1)
    return screen


def lobby(driver, *keys):
    open_party(driver.context, programme=Programme("classic"))
    driver.press(*keys)
    return driver.top


def read_the_rules(driver):
    read = []
    driver.until(lambda: not isinstance(driver.top, GetReady))
    while isinstance(driver.top, LessonCards):
        read.append(driver.top.lesson.key)
        driver.press("Enter")
    return read


def grab_every_card(driver, seat, press=None):
    table = at(driver, MatchScene)
    match = table.session.runner.match
    while True:
        driver.until(lambda: match.over or match.phase is obake.Phase.LIVE)
        if match.over:
            return
        driver.wait(0.4)
        for action in match.referee.keys_for(match.race.verdict.answer):
            (press or driver.press)(controls_of(table.session.controllers[seat])[action])
        driver.until(lambda: match.phase is not obake.Phase.LIVE)


def name_every_secret(driver, key):
    match = at(driver, MatchScene).session.runner.match
    while not match.over:
        driver.until(lambda: match.phase is RacePhase.OPEN and match.round.lines)
        driver.press(key)
        driver.wait(0.5)
        driver.type(match.round.secret)
        driver.press("Enter")


def claim_every_test(driver, *keys):
    match = at(driver, MatchScene).session.runner.match
    while not match.over:
        if match.phase is algoritmi.Phase.PLACING and match.unclaimed:
            driver.press(*keys)
        driver.wait(0.6)
        driver.press("Enter")


def quit_match(driver):
    driver.wait(0.2)
    driver.press("Esc")
    driver.choose("Quit match")
    driver.choose("Quit")


def test_four_presses_lead_from_the_title_to_a_first_card(driver):
    driver.press("Down", "Enter", "G", "Enter")
    at(driver, LessonCards, 31)
    driver.until(lambda: events(driver, "card_shown"), 35)
    assert [seat["bot"] for seat in events(driver, "match_started")[0]["seats"]] == [False, True]


def test_a_whole_party_from_joining_to_the_awards(driver):
    driver.context.seed = 3
    driver.context.settings.lessons_seen = ["obake-basic", "code-race"]
    party = lobby(driver, "Q", "P", "W").party
    driver.press("Right", "Enter", "Enter")  # from Start round to the length, and on to the shortest
    driver.choose("go")
    fox, whale, axolotl = sorted(party.players, key=lambda player: player.seat.avatar)
    assert read_the_rules(driver) == ["obake-basic"]
    grab_every_card(driver, party.players.index(whale))
    heard(driver, Scoreboard)
    assert (whale.points, fox.points, axolotl.points) == (5, 2, 2) and driver.shows("Round 2 of 4")

    driver.press("Enter", "Q", "P", "W")
    assert read_the_rules(driver) == ["arti-eksi", "code-race"]
    name_every_secret(driver, "Q")
    heard(driver, Scoreboard)
    assert (whale.points, fox.points, axolotl.points) == (7, 7, 4)

    driver.press("Enter", "Enter")
    assert read_the_rules(driver) == ["algoritmi", "algoritmi-race"]
    claim_every_test(driver, "Q", "P", "W")
    heard(driver, Scoreboard)
    assert all(len(test["pawns"]) == 3 for test in events(driver, "test_scored"))

    driver.press("Enter", "Enter")
    assert driver.top.lesson.key == "obake-frog"
    driver.choose("try")
    grab_every_card(driver, 0)
    at(driver, LessonCards)
    driver.choose("play")
    grab_every_card(driver, party.players.index(whale))
    heard(driver, Scoreboard)

    driver.choose("Play the final")
    driver.press("Enter")
    duel = at(driver, MatchScene).session.runner.match
    finalists = party.at_table()
    driver.wait(1)
    winner = finalists[duel.games[0].starter]
    driver.type(duel.games[0].secrets[1 - duel.games[0].starter])
    driver.press("Enter")
    driver.until(lambda: duel.over)  # the other's last turn runs out
    driver.wait(1)
    driver.press("Esc")
    heard(driver, Finale)
    assert driver.shows(f"{winner.seat.name} wins!")
    games = [event["game"] for event in events(driver, "match_started")]
    assert games == ["obake", "code-race", "algoritmi", "obake", "arti-eksi"]
    assert [event["scores"] for event in events(driver, "party_ended")] == [party.scores]
    assert not (driver.store.folder / saved.FILE).exists()

    driver.press("Enter")
    driver.wait(2)
    assert driver.shows("Fastest grab") and driver.shows("Sharpest codebreaker")
    driver.press("Enter")
    again = at(driver, Lobby, 1).party
    assert (again.scores, len(again.playlist)) == ([0, 0, 0], 4)


def test_bots_play_a_party_through_with_no_press_as_they_do_headless(driver):
    driver.context.seed = 5
    open_party(driver.context, line_up(0, 2), Programme("classic", round_count=2))
    at(driver, Finale)
    (ended,) = events(driver, "party_ended")
    assert ended["scores"] == played_by_bots(driver, line_up(0, 2), 2, 2).scores
    assert not (driver.store.folder / saved.FILE).exists()


def test_people_seated_from_the_command_line_get_a_card_with_no_press(driver):
    open_party(driver.context, line_up(2, 1), Programme("classic"))
    driver.until(lambda: events(driver, "card_shown"), 7)
    assert events(driver, "match_started")[0]["seats"][0]["keys"]["ghost"] == 4


@pytest.mark.parametrize("key", ["Space", "Tab", "F1", "5", Key(225), Key(224), Key(226), Key(57), Key(227)])
def test_a_key_that_cannot_be_a_game_key_is_refused_by_name(driver, key):
    room = lobby(driver, "Q", key)
    assert driver.top is room and len(room.seats) == 1
    assert driver.shows("Join with a letter key")


def test_the_ninth_is_turned_away_and_nobody_starts_an_empty_party(driver):
    room = lobby(driver, "Enter")
    assert driver.shows("Nobody has joined yet")
    driver.press(*"QWERTYUIO")
    assert len({seat.avatar for seat in room.seats}) == len(room.seats) == 8
    assert driver.shows("All eight seats are taken")
    driver.press("Enter")
    assert [each.keys["take"] for each in driver.top.keys.controllers] == [
        seat.control for seat in room.seats
    ]
    assert set("QWERTYUI") <= set(driver.texts())


def test_avatars_names_and_handicaps_are_chosen_and_names_are_remembered(driver):
    room = lobby(driver, "Q", "P", "Q")
    assert [seat.name for seat in room.seats] == ["Axolotl", "Whale"]
    driver.choose(("seat", 1))
    driver.choose("Handicap")
    driver.choose("Change name")
    driver.type("Işık")
    driver.press("Enter", "Esc")
    driver.choose("go")
    read_the_rules(driver)
    assert driver.top.setup.seats[1] == Seat("Işık", None, 1, 50, Key(19))
    quit_match(driver)
    driver.home()
    assert [seat.name for seat in lobby(driver, "A", "P", "Q").seats] == ["Fox", "Işık", "Axolotl"]


def test_a_playlist_is_built_and_may_hold_any_rounds_in_any_order(driver):
    room = lobby(driver, "Q")
    driver.choose("Playlist")
    for key in ("hard", "easy", "towel", "bath", "english", "owl"):
        driver.choose(key)
    driver.press("Backspace")
    driver.choose("Done")
    assert driver.shows("5 rounds")
    driver.choose("go")
    assert [each.key for each in room.party.playlist] == ["hard", "easy", "towel", "bath", "english"]


def test_enter_alone_builds_a_varied_playlist_and_then_starts_the_party(driver):
    party = lobby(driver, "Q").party
    driver.choose("Playlist")
    driver.press(*["Enter"] * 18)
    keys = [each.key for each in party.playlist]
    assert len(keys) == 16 and keys[:6] == ["bath", "three-digits", "easy", "frog", "four-digits", "normal"]
    assert isinstance(driver.top, GetReady)


def test_one_esc_too_many_does_not_send_the_room_away(driver):
    lobby(driver, "Q", "P", "Esc")
    assert driver.shows("Stop the party?")
    driver.press("Esc", "Esc", "Enter")
    room = driver.top
    assert isinstance(room, Lobby) and len(room.seats) == 2
    driver.press("Esc")
    driver.choose("Stop")
    assert isinstance(driver.top, Title)


def test_names_that_nobody_typed_follow_the_language_between_rounds(driver):
    names = [in_language("fi", AVATARS[0]), "Aino", in_language("fi", AVATARS[2]), AVATARS[2]]
    seats = [Seat(name, None, avatar, control=Key(avatar + 4)) for avatar, name in enumerate(names)]
    reopen(driver, played_by_bots(driver, seats, 4, 1))
    driver.press("Enter")
    assert names[0] != "Fox" and {"Fox", *names[1:]} <= set(driver.texts())


def test_the_keys_screen_moves_on_once_everyone_has_found_a_key(driver):
    lobby(driver, "Q", "P", "Enter", "A")
    driver.wait(5)
    assert driver.top.ready == {0}
    driver.press("K")
    at(driver, LessonCards, 2.1)


def test_sitting_out_and_joining_between_rounds(driver):
    seats = [Seat(name, None, code - 4, control=Key(code)) for code, name in enumerate("ABC", 4)]
    party = played_by_bots(driver, seats, 4, 1)
    reopen(driver, party)
    driver.press("Enter")
    driver.choose("Join or sit out")
    driver.press("A", "B", "Enter", "Enter")
    assert isinstance(driver.top, Lobby) and driver.shows("A round needs two players")
    driver.press("M", "B", "Enter", "Enter")
    read_the_rules(driver)
    assert [seat.control for seat in driver.top.setup.seats] == [Key(5), Key(6), Key(16)]
    assert saved.document(driver.store).load().scores == [*party.scores, min(party.scores)]


def test_an_interrupted_party_resumes_with_its_points_and_a_quit_round_is_dealt_anew(driver):
    lobby(driver, "Q", "P", "Enter", "Enter", "Enter")
    grab_every_card(driver, 1)
    heard(driver, Scoreboard)
    driver.press("Enter", "Enter", "Enter")
    first = at(driver, MatchScene).setup
    driver.terminate()
    assert driver.top is None
    driver.home()
    driver.choose("Party")
    assert driver.shows("Round 2 of 7")
    driver.press("Enter")
    assert driver.top.setup == first
    quit_match(driver)
    driver.press("Enter", "Enter")
    read_the_rules(driver)
    again = driver.top.setup
    assert (again.game, again.seats) == (first.game, first.seats) and again.seed != first.seed
    quit_match(driver)
    assert isinstance(driver.top, Scoreboard) and driver.shows("Round 2 of 7")
    assert saved.document(driver.store).load().scores == [1, 3]


def test_a_new_party_leaves_the_saved_one_until_it_has_a_round_of_its_own(driver):
    file = driver.store.folder / saved.FILE
    shutil.copy(ROOT / "tests" / "samples" / "version-1" / saved.FILE, file)
    before = file.read_bytes()
    driver.choose("Party")
    driver.choose("New party")
    driver.press("Q", "Enter", "Enter")
    read_the_rules(driver)
    quit_match(driver)
    driver.press("Esc")
    assert isinstance(driver.top, Title) and file.read_bytes() == before


def test_a_party_fills_the_screen_and_gives_the_window_back(driver, monkeypatch):
    monkeypatch.setattr(
        driver.display, "set_fullscreen", lambda on: setattr(driver.display, "fullscreen", on)
    )
    for windowed in (True, False):
        driver.context.windowed = windowed
        lobby(driver)
        assert driver.display.fullscreen is not windowed
        driver.press("Esc")
        assert not driver.display.fullscreen and not driver.context.settings.fullscreen


def test_a_pad_joins_changes_its_animal_and_leaves(driver, pad):
    room = lobby(driver, "Q")
    pad.press("a", "a", "x")
    assert driver.top is room and room.seats[1] == Seat("Axolotl", None, 2, control=PadButton(0))
    pad.press("b")
    assert len(room.seats) == 1
    pad.press("start", "start")
    assert driver.top.keys.controllers[1].buttons["frog"] == PadButton(0)


def test_a_pad_unplugged_in_mid_match_pauses_it_and_plays_on_when_it_returns(driver, pad):
    party = lobby(driver, "Q").party
    pad.press("y")
    driver.press("Enter", "Enter", "Enter")
    table = driver.top
    driver.until(lambda: table.session.runner.match.phase is obake.Phase.LIVE)
    pad.unplug()
    driver.wait(20)
    assert driver.shows("The pad of Whale was unplugged.") and not events(driver, "verdict")
    back = VirtualPad(driver)
    try:
        back.press("a")
        grab_every_card(driver, 1, lambda control: back.press(control.name))
        heard(driver, Scoreboard)
        assert party.scores == [1, 3]
        back.press("a")
        assert isinstance(driver.top, GetReady)
    finally:
        back.unplug()
    assert driver.shows("The pad of Whale was unplugged.")
    driver.choose("It is plugged in")
    driver.choose("Use the keyboard")
    assert isinstance(driver.top, GetReady) and party.players[1].seat.control == Key(19)


def test_another_pad_can_stand_in_for_a_lost_one_or_its_owner_sits_out(driver, pad):
    seats = [replace(seat, control=PadButton(seat.avatar + 4)) for seat in line_up(2, 0)]
    reopen(driver, played_by_bots(driver, [*seats, Seat("Bot", "easy", 5)], 4, 1))
    pad.press("a", "a", "a")
    assert driver.shows("The pad of Whale")
    driver.choose("Sit out")
    read_the_rules(driver)
    assert [seat.control for seat in driver.top.setup.seats] == [PadButton(0), None]
