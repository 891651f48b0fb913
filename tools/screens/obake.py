"""Obake Catch: each table, each sort of verdict, a full house, the rules cards and the tutorial."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.choosing import OFFER_ACTIONS
from game.core.controllers import Controller
from game.core.controls import Key, PadButton
from game.core.game import PartyTable
from game.core.match import SECOND, Seat
from game.core.options import read_options
from game.core.seating import line_up
from game.games.obake.mode import MODE
from game.games.obake.rounds import ROUNDS
from game.games.obake.rules.choice import as_offered
from game.games.obake.rules.decks import DECKS
from game.games.obake.rules.match import ObakeMatch
from game.games.obake.rules.spotlight import TAKE
from game.games.obake.rules.views import Phase
from game.games.obake.scenes.obake_scene import ObakeScene
from game.games.obake.scenes.tutorial import Practice
from tools.driver import Driver, controls_of, crowd


def tour(driver: Driver) -> Iterator[str]:
    for part in (
        _bathhouse,
        _cellar,
        _tower,
        _spotlight,
        _choice,
        _practice,
        _aloud,
        _knock_out,
        _show_lessons,
        _lessons,
        _tutorial,
    ):
        yield from part(driver)
        driver.context.settings.colour_aid = False
        driver.home()


def match_of(table: ObakeScene) -> ObakeMatch:
    match = table.session.runner.match
    assert isinstance(match, ObakeMatch)
    return match


def key_of(controller: Controller | None, action: str) -> Key:
    key = controls_of(controller)[action]
    assert isinstance(key, Key)
    return key


def reach(driver: Driver, table: ObakeScene, phase: Phase, linger: float = 0) -> None:
    driver.until(lambda: table.view.phase is phase)
    driver.wait(linger)


def turn_up(driver: Driver, table: ObakeScene, card: str) -> None:
    """Puts a card of our choosing on top of the pile, and waits until it can be answered."""
    match_of(table).pile[0] = match_of(table).referee.read(card)
    reach(driver, table, Phase.WAITING)
    reach(driver, table, Phase.LIVE, 0.45)


def tap(driver: Driver, table: ObakeScene, seat: int, *keys: str) -> None:
    driver.press(*(key_of(table.session.controllers[seat], key) for key in keys))


def wait_for_right_offer(driver: Driver, table: ObakeScene) -> None:
    light, race = match_of(table).spotlight, match_of(table).race
    assert light and race
    driver.until(lambda: light.lit == race.verdict.answer)
    driver.wait(0.25)


def practise(driver: Driver) -> None:
    """Answers every card of a tutorial's stage, on the first player's default keys."""
    while isinstance(practice := driver.top, Practice):
        if not practice.given:
            keys = practice.course.referee.keys_for(practice.course.verdict.answer)
            driver.press(*(key_of(practice.controller(), key) for key in keys))
        driver.wait(0.4)
        driver.press("Enter")


def _bathhouse(driver: Driver) -> Iterator[str]:
    turn_up(driver, driver.play("obake", line_up(2, 1)), "red brush, green bath")
    yield "basic"
    driver.home()
    table = driver.play("obake", line_up(2, 0), {"rules": ["frog", "language", "towel"], "cards": 5})
    yield "ready"
    reach(driver, table, Phase.WAITING, 0.3)
    tap(driver, table, 1, "frog")
    yield "false-start"
    turn_up(driver, table, "red brush, green ghost")
    yield "live"
    tap(driver, table, 0, "bath")
    reach(driver, table, Phase.VERDICT, 0.35)
    yield "flying"
    turn_up(driver, table, "white ghost, grey frog")
    tap(driver, table, 0, "ghost")
    yield "one-out"
    tap(driver, table, 1, "say", "ghost")
    reach(driver, table, Phase.VERDICT, 1)
    yield "nobody-right"
    turn_up(driver, table, "red frog, blue towel")
    tap(driver, table, 1, "say", "brush")
    tap(driver, table, 0, "say", "brush")
    reach(driver, table, Phase.VERDICT, 1.3)
    yield "photo-finish"
    for _card in range(2):
        turn_up(driver, table, "green bath, red ghost")
        tap(driver, table, 0, "brush")
    reach(driver, table, Phase.VERDICT, 1)
    yield "ruled-out"
    match_of(table).scores[1] = match_of(table).scores[0]
    reach(driver, table, Phase.READY, 0.5)
    yield "play-off"
    turn_up(driver, table, "grey bath, blue ghost")
    tap(driver, table, 1, "bath")
    driver.until(lambda: driver.top is not table)


def _cellar(driver: Driver) -> Iterator[str]:
    pads = (Seat(seat.name, None, seat.avatar, 0, PadButton(seat.avatar - 4)) for seat in crowd(8)[4:])
    options = {"deck": "classic", "rules": ["book"], "wait_for_key": True}
    driver.context.settings.colour_aid = True
    table = driver.play("obake", (*crowd(4), *pads), options)
    turn_up(driver, table, "grey book, green ghost")
    yield "cellar-keys-and-pads"
    tap(driver, table, 2, "say", "chair")
    reach(driver, table, Phase.VERDICT, 1)
    yield "cellar-waits-for-key"


def _tower(driver: Driver) -> Iterator[str]:
    table = driver.play("obake", line_up(2, 0), {"deck": "midnight", "rules": ["mirror", "owl"]})
    for name, card, keys in (
        ("time", "white ghost, red clock, blue bat; time 9:30", ("say", "hat")),
        ("colour", "green mirror, blue owl, red key; reflects black torch", ("say", "bat")),
        ("ruled-out", "red ghost, black owl, blue mirror", ("say", "key")),
    ):
        turn_up(driver, table, card)
        tap(driver, table, 1, *keys)
        reach(driver, table, Phase.VERDICT, 0.9)
        yield f"tower-{name}"
    driver.context.settings.colour_aid = True
    turn_up(driver, table, "green mirror, black clock, red bat; time 4:45; reflects blue perfume")
    yield "tower-colour-aid"


def _spotlight(driver: Driver) -> Iterator[str]:
    *seats, last = crowd(8)
    table = driver.play("obake", (*seats, replace(last, handicap_ms=2500)), {"rules": ["frog", "language"]})
    turn_up(driver, table, "white ghost, grey frog")
    wait_for_right_offer(driver, table)
    yield "spotlight"
    for seat in range(8):
        driver.key(key_of(table.session.controllers[seat], TAKE), down=True)
    reach(driver, table, Phase.VERDICT, 1)
    yield "spotlight-photo-finish"
    driver.home()
    table = driver.play("obake", crowd(8), {"deck": "midnight"})
    turn_up(driver, table, "white ghost, red clock, blue bat; time 1:30")
    wait_for_right_offer(driver, table)
    yield "spotlight-tower"


def pick(driver: Driver, table: ObakeScene, seat: int, right: bool = True) -> None:
    race, offers = match_of(table).race, table.view.offers
    assert race
    place = offers.index(as_offered(race.verdict.answer, table.setup.options.one_shout_offer))
    tap(driver, table, seat, OFFER_ACTIONS[place if right else (place + 1) % len(offers)])


def reach_spoken_card(driver: Driver, table: ObakeScene) -> None:
    match = match_of(table)
    match.pile.sort(key=lambda card: match.referee.judge(card).answer.manner == "grab")
    reach(driver, table, Phase.LIVE, 0.45)


def _choice(driver: Driver) -> Iterator[str]:
    first, *rest = crowd(6)
    options = {"layout": "choice", "rules": ["frog", "language"], "cards": 2, "double_last": 1}
    table = driver.play("obake", (replace(first, junior=True), *rest), {**options, "keep_close": True})
    reach(driver, table, Phase.WAITING, 0.3)
    tap(driver, table, 1, "offer1")
    yield "choice-wait"
    reach_spoken_card(driver, table)
    yield "choice-live"
    for seat in (0, 2, 3, 4, 5):
        pick(driver, table, seat, right=seat < 4)
    reach(driver, table, Phase.VERDICT, 1.2)
    yield "choice-reveal"
    reach(driver, table, Phase.READY, 0.5)
    yield "choice-double"
    driver.home()
    options = {"layout": "choice", "deck": "midnight", "rules": ["mirror", "owl"], "blink": True}
    table = driver.play("obake", crowd(8), options)
    reach_spoken_card(driver, table)
    driver.wait(0.2)
    yield "choice-blink"
    for seat in range(8):
        pick(driver, table, seat, right=False)
    reach(driver, table, Phase.VERDICT, 1.2)
    yield "choice-all-wrong"


def _practice(driver: Driver) -> Iterator[str]:
    table = driver.play("obake", crowd(6), {"layout": "choice", "cards": 5, "practice": 2})
    for name in ("true", "absent"):
        reach(driver, table, Phase.LIVE, 0.45)
        yield f"practice-{name}"
        for seat in range(6):
            pick(driver, table, seat, right=seat != 1)
            driver.wait(0.05)
        reach(driver, table, Phase.VERDICT, 1.2)
        yield f"practice-{name}-reveal"
    reach(driver, table, Phase.READY, 0.5)
    yield "practice-over"
    driver.home()
    table = driver.play("obake", crowd(2), {"cards": 5, "practice": 2})
    turn_up(driver, table, "red brush, green ghost")
    tap(driver, table, 0, "bath")
    reach(driver, table, Phase.VERDICT, 2)
    yield "practice-direct"


def _aloud(driver: Driver) -> Iterator[str]:
    table = driver.play("obake", crowd(8), {"layout": "choice", "rules": ["frog"], "aloud": True})
    reach_spoken_card(driver, table)
    yield "aloud-live"
    for seat in range(8):
        pick(driver, table, seat)
        driver.wait(0.05)
    reach(driver, table, Phase.SHOUT, 0.5)
    yield "aloud-shout"
    reach(driver, table, Phase.RULING, 0.3)
    yield "aloud-stands"
    for seat, key in ((1, "offer1"), (2, "offer2"), (3, "offer2")):
        tap(driver, table, seat, key)
    yield "aloud-ruling"
    reach(driver, table, Phase.VERDICT, 1.2)
    yield "aloud-overruled"


def _knock_out(driver: Driver) -> Iterator[str]:
    table = driver.play("knock-out", crowd(8))
    yield "knock-out-up-next"
    turn_up(driver, table, "red brush, green ghost")
    tap(driver, table, 0, "brush")
    tap(driver, table, 1, "bath")
    reach(driver, table, Phase.VERDICT, 0.3)
    yield "knock-out-snatch"
    reach(driver, table, Phase.READY, 0.5)
    yield "knock-out-winner-stays"


def _show_lessons(driver: Driver) -> Iterator[str]:
    """The moving examples, each in the first round that brings it."""
    seen = set()
    for party_round in ROUNDS.show:
        seats = crowd(8) if party_round.key == "obake-frog" else crowd(2, 1)
        plan = party_round.plan(PartyTable(seats))
        setup = plan.mode.setup(1, seats, plan.options)
        driver.context.launcher.show_rules(setup)
        for lesson in plan.mode.lessons(setup.options):
            if lesson.key not in seen:
                seen.add(lesson.key)
                driver.until(lambda: 2.2 < driver.clock.now() / SECOND % 4 < 3.5)
                yield f"show-lesson-{lesson.key.removeprefix('obake-')}"
            driver.press("Enter")


def _lessons(driver: Driver) -> Iterator[str]:
    for deck in DECKS.values():
        seats = line_up(3, 0)
        setup = MODE.setup(1, seats, read_options(MODE.defaults, {"deck": deck.name, "rules": deck.optional}))
        driver.context.launcher.show_rules(setup)
        for lesson in MODE.lessons(setup.options):
            yield f"lesson-{deck.name}-{lesson.key.removeprefix('obake-')}"
            driver.press("Enter")


def _tutorial(driver: Driver) -> Iterator[str]:
    driver.context.seed = 1
    driver.context.launcher.open_options(MODE)
    yield "set-up"
    driver.choose("Tutorial")
    yield "tutorial-decks"
    driver.press("Enter")
    yield "tutorial-stage"
    for stage in range(5):
        if stage == 4:
            yield "tutorial-last-stage"
        driver.press("Enter")
        if stage == 2:
            driver.press("C")
            yield "tutorial-saying"
            driver.press(key_of(driver.top.controller(), driver.top.course.verdict.answer.what))
            driver.wait(0.4)
            yield "tutorial-mistake"
        practise(driver)
    driver.wait(1)
    yield "tutorial-done"
