"""A party: joining, the playlist, keys before a round, the scoreboard, the podium and the awards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.app import catalogue
from game.app.party import playlist, saved
from game.app.party.party import Party, Player
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.get_ready import GetReady
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.app.party.scenes.track import Track
from game.core.chance import Stream
from game.core.controls import Key, PadButton
from game.core.match import Seat
from game.core.runner import Runner
from game.games.arti_eksi.rules.options import SheetsOptions
from game.ui.screen import Screen
from tools.driver import LONG_NAMES, Driver, crowd
from tools.phones import pretend


def played_by_bots(driver: Driver, seats: Sequence[Seat], rounds: int, played: int) -> Party:
    """A party some way in. Bots have stood in for its people."""
    party = Party(5, [Player(replace(seat, bot="normal")) for seat in seats], playlist.usual(rounds), True)
    for _round in range(played):
        play_round(driver, party)
    for player, seat in zip(party.players, seats, strict=True):
        player.seat = seat
    return party


def play_round(driver: Driver, party: Party) -> None:
    setup = party.deal()
    setup = replace(setup, seats=tuple(replace(seat, bot="normal") for seat in setup.seats))
    runner = Runner.begin(catalogue.modes()[setup.game], setup, driver.store)
    runner.play_out()
    party.score(runner.match)


def reopen(driver: Driver, party: Party) -> None:
    """Saves the party, and comes to the question whether to go on with it."""
    driver.home()
    saved.document(driver.store).save(saved.party_json(party))
    open_party(driver.context)


def tour(driver: Driver) -> Iterator[str]:
    yield from _joining(driver)
    yield from _hands(driver)
    yield from _phones(driver)
    yield from _keys(driver)
    yield from _evening(driver)
    yield from _show(driver)
    driver.home()


def _phones(driver: Driver) -> Iterator[str]:
    driver.home()
    driver.choose("Party")
    server = pretend.open_room(driver)
    driver.choose("Use phones")
    driver.wait(21)
    yield "room-unvisited"
    phones = [server.join(name) for name in LONG_NAMES[:7]]
    phones[2].disconnect()
    driver.wait(0.5)
    driver.press("Up")
    yield "room"
    driver.choose("Done")
    driver.wait(0.5)
    yield "phones-joined"
    seats, stream = tuple(phone.seat(index) for index, phone in enumerate(phones)), Stream("taps")
    for game, options in (
        ("code-sheets", {"length": 3}),
        ("algoritmi", {"card": 1, "turns": "secret"}),
        ("obake", {}),
    ):
        driver.home()
        scene = driver.play(game, (*seats, Seat("Bot", "normal", 7)), options)
        for _tap in range(20 if game != "obake" else 1):
            stream.choice(phones[:4]).tap_something(stream)
            driver.wait(0.3)
        phones[4].tap("guess", getattr(scene.session.runner.match, "secret", ""))
        driver.wait(1)
        yield f"phones-{game}"
    driver.press("Esc")
    yield "phones-paused"
    driver.context.launcher.show_rules(catalogue.modes()["code-sheets"].setup(1, seats, SheetsOptions()))
    driver.choose("next")
    yield "phones-rules"
    driver.home()
    if driver.context.phones:
        driver.context.phones.close()


def _joining(driver: Driver) -> Iterator[str]:
    driver.choose("Party")
    driver.wait(0.2)
    yield "empty"
    driver.press("Q", "P", "V", Key(225))
    driver.wait(0.5)
    yield "refused"
    driver.choose("Options")
    yield "options"
    driver.choose("style")
    driver.choose("Done")
    driver.choose("Playlist")
    yield "playlist-empty"
    driver.choose("style")
    yield "playlist-show"
    driver.choose("style")
    for key in ("bath", "easy", "english", "language", "normal", "three-digits", "clock", "turkish") * 2:
        driver.choose(key)
    yield "playlist-full"
    driver.choose("Done")
    driver.choose("bot")
    driver.wait(0.5)
    yield "joined"
    driver.choose("go")
    driver.press("S", "D")
    driver.wait(0.5)
    yield "keys"


def _hands(driver: Driver) -> Iterator[str]:
    driver.home()
    driver.choose("Party")
    arrivals = {"two": "QP", "four": "XN", "stray-key": "G", "six": "M", "seven": "U", "eight": "C"}
    for name, keys in arrivals.items():
        driver.press(*keys)
        driver.wait(0.6)
        yield f"hands-{name}"


def _keys(driver: Driver) -> Iterator[str]:
    pads = tuple(replace(seat, control=PadButton(seat.avatar)) for seat in crowd(8))
    tables = {
        "bath": crowd(8),
        "language": (*crowd(4), *pads[4:]),
        "owl": (*crowd(2), *pads[2:5]),
        "four-digits": crowd(1, 1),
        "five-digits": crowd(3, 1),
        "normal": crowd(6, 2),
    }
    for key, seats in tables.items():
        driver.home()
        driver.top.push(
            GetReady(driver.context, Party(1, list(map(Player, seats)), [playlist.by_key()[key]]))
        )
        yield f"keys-{key}"


def _evening(driver: Driver) -> Iterator[str]:
    seats = [replace(seat, handicap_ms=1250 * (seat.avatar == 1)) for seat in crowd(7, 1)]
    seats[2] = replace(seats[2], control=PadButton(0), handicap_ms=3000)
    party = played_by_bots(driver, seats, 4, 3)
    party.players[4].resting = True
    reopen(driver, party)
    yield "resume"
    driver.choose("Resume")
    yield "scoreboard"
    driver.choose("Join or sit out")
    yield "players"
    driver.choose(("seat", 0))
    yield "sit-out"
    driver.press("Esc", "Esc")
    driver.choose("Next round")
    yield "unplugged"
    driver.press("Esc", "Esc")
    yield "stop"
    driver.choose("End now")
    driver.wait(2.5)
    yield "podium"
    driver.choose("turn")
    driver.wait(2.2)
    yield "awards"
    reopen(driver, played_by_bots(driver, crowd(3), 1, 1))
    driver.choose("Resume")
    yield "final-offer"
    driver.choose("Play the final")
    yield "final"


def _show(driver: Driver) -> Iterator[str]:
    def visit(screen: Screen, seconds: float) -> None:
        driver.home()
        driver.top.push(screen)
        driver.wait(seconds)

    context = driver.context
    pads = tuple(replace(seat, control=PadButton(seat.avatar)) for seat in crowd(8))
    tables = {
        "two": crowd(2),
        "mixed": (*crowd(3), *pads[3:5], *crowd(0, 8)[7:]),
        "six": crowd(6),
        "eight": crowd(8),
    }
    for name, seats in tables.items():
        party = Party.of(3, seats, Programme(round_count=2), True)
        visit(GetReady(context, party), 1.2)
        driver.press("Q", "P", "X")
        driver.wait(0.4)
        yield f"show-keys-{name}"
    context.launcher.play(party.setup(), known=(), hands_free=True)
    driver.wait(2.2)
    driver.press("Q", "P", "X")
    driver.wait(0.4)
    yield "show-rules"
    party.players[0].seat = replace(party.players[0].seat, junior=True)
    party.keep_close = True
    play_round(driver, party)
    play_round(driver, party)
    visit(Scoreboard(context, party, fresh=True), 1)
    yield "show-winner"
    driver.wait(5.5)
    yield "show-scoreboard"
    visit(Track(context, party), 3)
    yield "show-track"
    visit(GetReady(context, party), 1.2)
    yield "show-finale"
    driver.home()
    context.launcher.play(replace(party.setup(), seats=crowd(0, 8)), teach=False)
    driver.until(lambda: (asked := driver.top.view.question) and asked.reveal)
    driver.wait(1.8)
    yield "show-race"
    play_round(driver, party)
    driver.home()
    context.launcher.play(replace(party.setup(), seats=crowd(0, 8)), teach=False)
    driver.wait(2)
    yield "show-last-door"
    driver.until(lambda: driver.top.view.question)
    driver.wait(0.6)
    yield "show-last-pick"
    driver.until(lambda: driver.top.view.past)
    driver.until(lambda: driver.top.view.decisive)
    driver.wait(1.6)
    yield "show-last-standings"
    driver.wait(2)
    yield "show-curtain"
    driver.until(lambda: len(driver.top.view.past) == 2)
    driver.wait(1.5)
    yield "show-finish"
    play_round(driver, party)
    visit(Finale(context, party), 3.95)
    yield "show-rising"
    driver.until(lambda: not driver.top.animating)
    yield "show-podium"
    driver.until(lambda: driver.top.awards_given)
    yield "show-awards"
