"""Phones in a match: their order among keys, their own seats, and their secrets."""

import json
from dataclasses import replace

import msgspec
import pytest

from game.app import catalogue
from game.app.game_scenes import scenes_of
from game.app.party import playlist
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.start import open_party
from game.app.phones import messages
from game.app.phones.hub import GO_ON
from game.core.chance import Stream
from game.core.controllers import assign
from game.core.game import PartyTable
from game.core.match import MS, Seat
from game.core.phone_screen import Buttons, Secret, Sheet, Stack
from game.core.runner import verify
from game.core.seating import line_up
from game.games.algoritmi.rules.match import Algoritmi
from game.games.arti_eksi.rules.duel import Duel
from game.games.arti_eksi.rules.quiz import Quiz
from game.games.arti_eksi.rules.sheets import Sheets
from game.games.arti_eksi.rules.team_duel import TeamDuel
from game.games.obake.rules.match import ObakeMatch
from game.games.obake.rules.views import Phase
from game.ui.match_scene import MatchScene
from tools.phones import pretend


def logged(driver, name):
    return [each for each in map(json.loads, driver.events.read_text().splitlines()) if each["event"] == name]


@pytest.fixture
def race(driver, server):
    """A keyboard in seat 0 and a slow phone in seat 1, just as a card turns."""

    def begun(**options):
        phone = server.join()
        phone.lag_ns = 300 * MS
        scene = driver.play("obake", (Seat("Key"), phone.seat(1)), {"cards": 1, "play_off": False, **options})
        driver.until(lambda: scene.view.card)
        piece = scene.setup.options.referee.judge(scene.view.card).answer.what
        return scene, phone, piece, scene.session.controllers[0].keys[piece]

    return begun


@pytest.mark.parametrize("blink", [False, True])
@pytest.mark.parametrize(("phone_ms", "winner"), [(-5, 1), (5, 0)])
def test_the_earlier_finger_wins_however_late_it_arrives(driver, race, phone_ms, winner, blink):
    scene, phone, piece, key = race(blink=blink)
    driver.wait(0.4)
    driver.press(key)
    pressed_ns = driver.clock.now()
    driver.until(lambda: driver.clock.now() > pressed_ns + 200 * MS)
    key_ns = min(t_ns for t_ns, _number, _act in scene._press_order._held)
    phone.tap(piece, ago_ns=driver.clock.now() - key_ns - phone_ms * MS)
    driver.until(lambda: scene.session.over)
    presses = {each["seat"]: each["t_ns"] for each in logged(driver, "press")}
    assert logged(driver, "verdict")[0]["winners"] == [winner] and presses[1] - presses[0] == phone_ms * MS
    replay = catalogue.open_replay(scene.session.record.replay)
    assert verify(scene.session.mode, replay).winners() == [winner]
    assert replay.setup.seats[1].control == phone.control


def test_a_touch_before_the_card_is_a_false_start_though_it_arrives_after(driver, race):
    scene, phone, piece, _key = race()
    driver.wait(0.05)
    phone.tap(piece, ago_ns=120 * MS)
    driver.wait(0.6)
    assert scene.view.false_starts == {1} and not scene.view.wrong
    assert logged(driver, "press")[0]["t_ns"] < logged(driver, "card_shown")[0]["t_ns"]


def test_a_backdated_touch_does_not_take_a_settled_race(driver, race):
    scene, phone, piece, key = race()
    driver.wait(0.3)
    driver.press(key)
    driver.until(lambda: logged(driver, "press"))
    phone.tap(piece, ago_ns=450 * MS)
    driver.until(lambda: scene.view.outcome)
    assert scene.view.outcome.winners == (0,)


def test_the_first_phone_pauses_and_resumes_and_the_card_goes_back(driver, race):
    scene, phone, _piece, _key = race()
    phone.tap("pause")
    driver.wait(1.2)
    assert driver.top is not scene and scene.view.phase is Phase.READY and scene.view.cards_left == 1
    phone.tap(GO_ON)
    driver.wait(0.1)
    assert driver.top is scene


@pytest.fixture
def duel(driver, server):
    phones = server.join("Aino", "fi"), server.join("Bo")
    scene = driver.play("arti-eksi", (phones[0].seat(0), phones[1].seat(1)))
    driver.wait(0.2)
    return scene, *phones


def test_a_duel_takes_private_secrets_and_only_the_turns_own_phone_acts(driver, duel):
    scene, aino, bo = duel
    bo.tap("secret", "9999")
    aino.tap("secret", "1123")
    driver.wait(0.5)
    assert [each.text for each in aino.received if isinstance(each, messages.Complaint)] == [
        "Sama numero ei saa toistua"
    ]
    assert not scene.session.runner.actions and not driver.shows("repeat")
    for phone, action, code in [
        (aino, "secret", "1234"),
        (bo, "secret", "5678"),
        (bo, "guess", "1234"),
        (aino, "guess", "5687"),
    ]:
        phone.tap(action, code)
        driver.wait(0.5)
    assert scene.view.lines == ((("5687", (2, 2)),), ())
    assert aino.page.screen.info[-1].cells == tuple("1234") and bo.page.screen.info[-1].cells == tuple("5678")


def test_a_duel_waits_for_a_phone_that_is_away(driver, duel):
    scene, _aino, bo = duel
    bo.disconnect()
    driver.wait(2)
    assert driver.top is scene
    driver.wait(2)
    assert driver.shows("Waiting for the phone of Bo.")
    bo.connect()
    driver.wait(0.2)
    assert driver.top is scene and scene.session.running


def leaks(match, seat, page):
    """What this page tells that the seat may not know yet, judged from the match's own secrets."""
    screen, found = page.screen, []
    text = msgspec.json.encode(page, enc_hook=repr).decode()
    rows = [row for each in screen.info if isinstance(each, Sheet) for row in each.rows]
    codes = {"".join(row.left) for row in rows if isinstance(row.left[0], str)}
    codes |= {"".join(each.cells) for each in screen.info if isinstance(each, Secret)}
    buttons = [button for each in screen.controls if isinstance(each, Buttons) for button in each.buttons]
    marked = any(button.look in ("right", "wrong") for button in buttons)
    found += ["the seed"] * (str(match.setup.seed) in text)
    if isinstance(match, ObakeMatch):
        true = match.referee.deck.colour_of
        pictures = [cell for button in buttons for cell in button.cells if getattr(cell, "colour", "")]
        found += ["the card"] * any(
            true[each.art[7:].removesuffix("_girl")] != each.colour for each in pictures
        )
        found += ["the answer"] * (marked and match.phase in (Phase.WAITING, Phase.LIVE))
        found += ["the offers"] * bool(match.setup.options.offers and pictures and not match.race)
    elif isinstance(match, Sheets):
        found += codes - {line.guess for line in match.lines[seat]}
    elif isinstance(match, Duel):
        found += codes - {
            match.game.secrets[seat],
            match.pending,
            *(line.guess for line in match.game.lines[seat]),
        }
    elif isinstance(match, Quiz):
        found += codes - {line.guess for line in match.lines}
        found += ["the answer"] * (marked and not (match.question and match.question.reveal))
    elif isinstance(match, TeamDuel):
        found += codes - {line.guess for team in match.teams for line in team.lines}
    elif isinstance(match, Algoritmi) and match.rounds:
        answers = sum(isinstance(row.right[0], Stack) for row in rows)
        found += ["an answer"] * (answers > match.round.answered or marked)
        found += ["a test"] * (len(rows) > match.round.answered + 1)
        found += ["the rule"] * (
            seat != match.host and json.dumps(match.round.card.explanation)[1:30] in text
        )
    return found


@pytest.fixture
def spy(driver, server, monkeypatch):
    """Judges each page at the moment when it is sent. It gives the leaks, and the kinds of match seen."""
    found, seen, send = [], set(), server.send

    def judged(order):
        send(order)
        scene = next((each for each in driver.loop.stack.scenes if isinstance(each, MatchScene)), None)
        if scene and isinstance(order, messages.Show) and isinstance(order.message, messages.Page):
            controls = [repr(seat.control) for seat in scene.setup.seats]
            match = scene.session.runner.match
            if scene._held.shown:  # the card is on the big screen already
                return
            found.extend(leaks(match, controls.index(f"phone:{order.phone}"), order.message))
            seen.add(type(match).__name__)

    monkeypatch.setattr(server, "send", judged)
    return found, seen


def play(driver, phones, done):
    stream = Stream("taps")

    def tapped():
        driver.wait(0.25)
        if isinstance(driver.top, MatchScene):
            stream.choice(phones).tap_something(stream)
        else:
            phones[0].tap(GO_ON)
        return done()

    driver.until(tapped, 1500)


def test_no_phone_is_sent_a_secret_before_its_time_in_a_whole_party(driver, server, spy):
    phones = [server.join() for _each in range(4)]
    driver.home()
    driver.context.seed = 20260
    keys = "obake-keys", "own-sheets", "algoritmi-easy", "code-burst", "algoritmi-burst"
    programme = Programme(own_rounds=tuple(playlist.by_key()[key] for key in keys))
    open_party(driver.context, [phone.seat(index) for index, phone in enumerate(phones)], programme)
    phones[3].disconnect()  # a party goes on without the absent
    play(driver, phones[:3], lambda: isinstance(driver.top, Finale))
    assert spy == (
        [],
        {"ObakeMatch", "Sheets", "SecretBuilding", "ChoiceMatch", "Quiz", "Together", "LastDoorMatch"},
    )
    assert all(len(phone.received) > 50 for phone in phones[:3])


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("arti-eksi", {"games": 1, "length": 3}),
        ("team-duel", {"turns": 2}),
        ("algoritmi", {"card": 7, "gamemaster": "rotate"}),
    ],
)
def test_no_secret_leaks_in_the_other_games(driver, server, spy, game, options):
    phones = [server.join(), server.join()]
    scene = driver.play(game, (phones[0].seat(0), phones[1].seat(1)), options, seed=987654321)
    play(driver, phones, lambda: scene.session.over or len(scene.session.runner.actions) > 25)
    assert spy[0] == [] and len(spy[1]) == 1


def test_the_check_for_leaks_finds_one(driver, server, spy, monkeypatch):
    view = Sheets.view
    monkeypatch.setattr(
        Sheets, "view", lambda match, seat: replace(view(match, seat), own=tuple(match.lines[0]))
    )
    phones = [server.join(), server.join()]
    driver.play("code-sheets", (phones[0].seat(0), phones[1].seat(1)), seed=987654321)
    driver.wait(0.2)
    phones[0].tap("guess", "1234")
    driver.wait(0.5)
    assert spy[0] == ["1234"]


def test_only_a_gamemaster_on_a_phone_reads_the_rule(driver, server):
    phones = [server.join(), server.join()]
    scene = driver.play(
        "algoritmi", (phones[0].seat(0), phones[1].seat(1)), {"card": 7, "gamemaster": "rotate"}
    )
    driver.wait(1)
    readers = [index for index, phone in enumerate(phones) if isinstance(phone.page.screen.info[-1], Secret)]
    assert readers == [scene.view.host] and scene.view.own_card is None


def test_the_first_phone_leads_on_from_the_end_of_a_match_to_its_results(driver, server):
    phone = server.join()
    scene = driver.play("arti-eksi-solo", (phone.seat(0),))
    driver.wait(0.2)
    phone.tap("guess", scene.session.runner.match.secret)
    driver.until(lambda: phone.offers(GO_ON), 5)
    phone.tap(GO_ON)
    driver.wait(0.2)
    assert driver.top is not scene and phone.page.screen.info[1].text == "Place 1 of 1"


def test_a_resumed_match_waits_for_its_room_and_the_phones_get_their_seats_back(driver, duel):
    _scene, aino, _bo = duel
    aino.tap("secret", "1234")
    driver.wait(0.5)
    driver.loop.stack.clear()
    driver.context.phones.close()
    driver.app.start_at_title()
    driver.choose("Resume")
    driver.wait(0.2)
    assert driver.shows("so that the phones can come back")
    server = pretend.open_room(driver)
    aino, bo = server.join(), server.join()
    driver.choose("Use phones")
    driver.until(lambda: aino.offers(GO_ON), 5)
    aino.tap(GO_ON)
    driver.until(lambda: bo.offers("secret"), 5)
    assert bo.page.name == "Bo" and isinstance(driver.top, MatchScene)


@pytest.mark.parametrize(("keys", "phones"), [(0, 2), (0, 8), (1, 2), (5, 3), (7, 1)])
def test_every_round_of_a_party_seats_any_mix_and_has_a_page(keys, phones):
    table = PartyTable(line_up(keys, 0, phones))
    for party_round in playlist.by_key().values():
        plan = party_round.plan(table)
        assert scenes_of(plan.mode).phone
        if len(table.seats) in plan.mode.seats:
            options = plan.mode.validate(plan.options, table.seats) if party_round.suits(table) else None
            assert options is None or all(assign(plan.mode.bindings(options), table.seats, {}))
