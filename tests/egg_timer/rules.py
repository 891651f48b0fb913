from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.core.awards import Award
from game.core.errors import Illegal
from game.core.match import MS, SECOND, Action, Event, Match, SeatAction, Setup, Timed
from game.core.options import Flag, Options, Row

NEAREST = Award("egg", "Best egg", "stopwatch", lambda ms: f"{ms:.0f} ms off", lowest=True)


@dataclass(frozen=True, kw_only=True)
class EggOptions(Options):
    longest: Annotated[
        int, Meta(ge=3, le=60), Row("Longest time", {5: "5 s", 10: "10 s"}), Flag("N", "3 to 60 seconds")
    ] = 10


class Stop(SeatAction, frozen=True, tag="stop"):
    pass


class Ring(Action, frozen=True, tag="ring"):
    pass


class Stopped(Event, frozen=True, tag="stopped"):
    seat: int


class Rang(Event, frozen=True, tag="rang"):
    winners: list[int]


EggAction: TypeAlias = Stop | Ring
EggEvent: TypeAlias = Stopped | Rang


@dataclass(frozen=True)
class EggView:
    seconds: int
    stopped: frozenset[int]
    misses_ms: tuple[int | None, ...]  # a secret until the bell rings


class EggMatch(Match[EggOptions, EggAction, EggEvent, EggView]):
    def __init__(self, setup: Setup[EggOptions], seconds: int) -> None:
        super().__init__(setup)
        self._seconds = seconds
        self._misses_ms: dict[int, int] = {}

    def due(self) -> Timed[Ring]:
        return Timed(2 * self._seconds * SECOND, Ring())

    def _apply(self, t_ns: int, action: EggAction) -> list[EggEvent]:
        match action:
            case Stop(seat) if seat not in self._misses_ms:
                self._misses_ms[seat] = abs(t_ns - self._seconds * SECOND) // MS
                return [Stopped(seat)]
            case Ring() if t_ns >= self.due().t_ns:
                for seat, miss in self._misses_ms.items():
                    self.scores[seat] = int(miss == min(self._misses_ms.values()))
                self.over = True
                return [Rang(self.winners())]
        raise Illegal("That cannot be done now")

    def view(self, seat: int | None) -> EggView:
        misses = tuple(self._misses_ms.get(each) if self.over else None for each in range(len(self.scores)))
        return EggView(self._seconds, frozenset(self._misses_ms), misses)

    def feats(self, seat: int) -> Mapping[Award, float]:
        return {NEAREST: self._misses_ms[seat]} if seat in self._misses_ms else {}
