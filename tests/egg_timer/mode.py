from dataclasses import dataclass

from game.core.chance import Stream
from game.core.layouts import ONE, KeyBindings
from game.core.match import SECOND, Setup, Timed
from game.core.mode import Lesson, Mode
from game.core.record import PlayerData

from . import GAME
from .rules import EggAction, EggEvent, EggMatch, EggOptions, EggView, Stop


@dataclass
class EggBot:
    seat: int
    stream: Stream

    def question(self, view: EggView) -> int | None:
        return None if self.seat in view.stopped else view.seconds

    def plan(self, view: EggView) -> Timed[Stop]:
        return Timed(round(view.seconds * SECOND * self.stream.uniform(0.8, 1.2)), Stop(self.seat))


class EggMode(Mode[EggOptions, int, EggAction, EggEvent, EggView]):
    name = "egg-timer"
    title = GAME.title
    tagline = GAME.tagline
    place = "fair"
    seats = range(1, 9)
    defaults = EggOptions()
    deal_type = int
    action_type = EggAction

    def deal(self, setup: Setup[EggOptions], player_data: PlayerData) -> int:
        return Stream(setup.seed, "seconds").between(3, setup.options.longest)

    def start(self, setup: Setup[EggOptions], dealt: int, player_data: PlayerData | None) -> EggMatch:
        return EggMatch(setup, dealt)

    def bot(self, setup: Setup[EggOptions], seat: int, stream: Stream) -> EggBot:
        return EggBot(seat, stream)

    def bindings(self, options: EggOptions) -> KeyBindings:
        return KeyBindings(ONE, ("stop",))

    def lessons(self, options: EggOptions) -> list[Lesson]:
        return [Lesson("egg", self.title, ("Press your key when the time is up. The nearest wins.",))]


MODE = EggMode()
