"""Simulated people for a party on the driver's clock. They think, err and press as the bots of a level do."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from game.app.shell.lessons import LessonCards
from game.app.shell.roll_call import RollCall, reading_seconds
from game.core.chance import Stream
from game.core.controls import Key
from game.core.match import SECOND, BotLevel, Timed
from game.core.mode import Bot, run_to_end
from game.core.speech import SPEAKING
from game.ui.match_scene import AnyMatchScene, MatchScene
from tools.driver import Driver, controls_of

_SLOW_READER = 1.3  # an easy person's time over a rules card, as a multiple of the others'


@dataclass
class Person:
    level: BotLevel
    reads: bool = True  # False leaves this seat's rules cards to someone else
    answers: list[int] = field(default_factory=list)  # clock times
    longest_wait_ns: int = 0  # with nothing to decide
    busy_ns: int = 0  # when they last had something to decide
    bot: Bot[Any, Any] | None = None
    question: Hashable = None
    plan: Timed[Any] | None = None

    def decides(self, now: int) -> None:
        self.longest_wait_ns = max(self.longest_wait_ns, now - self.busy_ns)
        self.busy_ns = now


class People:
    """One person for each seat. Call `act` after every turn of the driver."""

    def __init__(self, driver: Driver, levels: Sequence[BotLevel]) -> None:
        self._driver = driver
        self.seated = [Person(level, busy_ns=driver.clock.now()) for level in levels]
        self._scene: AnyMatchScene | None = None
        self._played = -1
        self._card: tuple[RollCall | None, int] = None, 0  # the rules card's roll call, and when it began

    def act(self) -> None:
        scene, now = self._driver.top, self._driver.clock.now()
        if isinstance(scene, LessonCards):
            self._read(scene, now)
        if not isinstance(scene, MatchScene) or scene.session.over:
            return
        if scene is not self._scene:
            self._sit_down(scene)
        for seat, person in enumerate(self.seated):
            self._look(scene)
            speaking = person.question == SPEAKING  # ending a speech is no answer and no decision
            if person.question is not None and not speaking:
                person.decides(now)
            if person.plan and person.plan.t_ns <= scene.now and not scene.setup.seats[seat].bot:
                action, person.plan = person.plan.action, None
                if scene.send(action) and not speaking:
                    person.answers.append(now)

    def _read(self, cards: LessonCards, now: int) -> None:
        """Saying that one has read a card is neither an answer nor something to decide."""
        roll_call = cards.roll_call
        if roll_call is not self._card[0]:
            self._card = roll_call, now
        if not roll_call:
            return
        for seat, (person, controller) in enumerate(zip(self.seated, roll_call.controllers, strict=False)):
            needs = reading_seconds(cards.lesson) * (_SLOW_READER if person.level == "easy" else 1)
            key = next(iter(controls_of(controller).values()), None)
            due = now - self._card[1] >= needs * SECOND and seat not in roll_call.ready
            if due and person.reads and isinstance(key, Key) and self._driver.top is cards:
                self._driver.press(key)

    def _sit_down(self, scene: AnyMatchScene) -> None:
        self._scene, self._played, setup = scene, -1, scene.setup
        for seat, person in enumerate(self.seated):
            seats = tuple(
                replace(each, bot=person.level) if at == seat else each for at, each in enumerate(setup.seats)
            )
            person.bot = scene.session.mode.bot(
                replace(setup, seats=seats), seat, Stream(setup.seed, "person", seat)
            )
            person.question = person.plan = None

    def _look(self, scene: AnyMatchScene) -> None:
        played = len(scene.session.runner.actions)
        if played == self._played or scene.session.over:
            return
        self._played = played
        for seat, person in enumerate(self.seated):
            view = scene.session.view(seat)
            if person.bot and (question := person.bot.question(view)) != person.question:
                plan = None if question is None else person.bot.plan(view)
                person.question, person.plan = (
                    question,
                    run_to_end(plan) if isinstance(plan, Generator) else plan,
                )
