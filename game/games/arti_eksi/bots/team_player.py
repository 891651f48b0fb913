"""The team duel's bot. Beside people it waits for their wheels, and then fills in a code that fits."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.core.chance import Stream
from game.core.match import MS, SECOND, BotLevel, Timed
from game.core.mode import Thinking
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.rules.codes import Numbers
from game.games.arti_eksi.rules.marked import digits_on, fitting_codes
from game.games.arti_eksi.rules.team import Team
from game.games.arti_eksi.rules.team_duel import LockWheel, TeamView, TurnWheel

_SAMPLE = 200
_FIRST_LOOK = 3  # seconds
_LAST_MOMENT = 3500 * MS  # before the deadline, it stops waiting for others


class Turning(NamedTuple):
    each_clue: float  # seconds of thought
    press_ns: int
    forget_chance: float  # that it overlooks one clue in a turn


PROFILES: dict[BotLevel, Turning] = {
    "easy": Turning(1.9, 330 * MS, 0.5),
    "normal": Turning(1.5, 270 * MS, 0.2),
    "hard": Turning(0.9, 220 * MS, 0),
}


@dataclass(frozen=True)
class TeamBot:
    seat: int
    profile: Turning
    one_way: bool  # with two keys, a wheel only turns up
    stream: Stream

    def question(self, view: TeamView) -> Hashable | None:
        team = view.team_of(self.seat)
        idle = team.wheel_of(self.seat) is None and team.wheel_helped_by(self.seat) is None
        return None if idle else (team, view.pressed_ns[self.seat])  # a push may leave the wheel as it was

    def plan(self, view: TeamView) -> Thinking[Timed[TurnWheel | LockWheel] | None]:
        team, stream = view.team_of(self.seat), self.stream.fork(view.turn)
        if (wheel := team.wheel_of(self.seat)) is None:
            return (yield from self._help(view, team, stream))
        unsolved = len({grip.wheel for grip in team.grips if not grip.solved}) / len(team.wheels)
        checking = self.profile.each_clue * min(len(team.lines), 4) * unsolved  # a solved wheel needs none
        thought = (_FIRST_LOOK + checking) * stream.uniform(0.7, 1.3)
        ready = max(view.since + round(thought * SECOND), view.pressed_ns[self.seat] + self.profile.press_ns)
        if leaders := self._leaders(view, team, wheel):
            waiting = any(team.wheel_of(seat) is not None for seat in leaders)
            last_press = max(view.pressed_ns[seat] for seat in leaders)
            ready = max(
                ready, view.deadline - _LAST_MOMENT if waiting else last_press + self.profile.press_ns
            )
            if waiting and any(grip.wheel == wheel and grip.seat in leaders for grip in team.grips):
                return None  # it never pulls at a wheel that its leader is turning
        wanted = yield from self._wanted(team, wheel, stream)
        if wanted == team.wheels[wheel]:
            return Timed(ready, LockWheel(self.seat))
        return Timed(ready, TurnWheel(self.seat, self._way(wheel, team.wheels[wheel], wanted)[1]))

    def _help(
        self, view: TeamView, team: Team, stream: Stream
    ) -> Thinking[Timed[TurnWheel | LockWheel] | None]:
        """One push towards the digit that it wants, unless the holder has begun. People get no such help."""
        wheel = team.wheel_helped_by(self.seat)
        holders = [grip.seat for grip in team.grips if grip.wheel == wheel]
        begun = any(view.pressed_ns[seat] > view.since for seat in (self.seat, *holders))
        if wheel is None or begun or self.seat in view.followers:
            return None
        wanted = yield from self._wanted(team, wheel, stream)
        if wanted == team.wheels[wheel]:
            return None
        ready = view.since + round(_FIRST_LOOK * stream.uniform(0.7, 1.3) * SECOND)
        step = self._way(wheel, team.wheels[wheel], wanted)[1]
        return Timed(max(ready, *view.pressed_ns), TurnWheel(self.seat, step))

    def _leaders(self, view: TeamView, team: Team, wheel: int) -> list[int]:
        """The team's people, and whoever else has the first hold on a shared wheel."""
        holders = [grip.seat for grip in team.grips if grip.wheel == wheel]
        if self.seat not in view.followers:
            return [seat for seat in holders[: holders.index(self.seat)] if seat not in view.followers]
        people = [seat for seat in team.members if seat not in view.followers]
        return people + holders[: holders.index(self.seat)]

    def _way(self, wheel: int, start: str, end: str) -> tuple[int, Literal[-1, 1]]:
        """The presses from one digit to another, and their direction."""
        digits = digits_on(wheel)
        up = (digits.index(end) - digits.index(start)) % len(digits)
        return (up, 1) if self.one_way or 2 * up <= len(digits) else (len(digits) - up, -1)

    def _wanted(self, team: Team, wheel: int, stream: Stream) -> Thinking[str]:
        """Team-mates agree without a word: each takes the fitting code that is the fewest presses away."""
        locked = team.locked_wheels
        if wheel in locked:
            return team.wheels[wheel]
        lines, taken = list(team.lines), {team.wheels[at] for at in locked}
        fitting: list[str] = []
        if lines:
            marked = list(team.evidence)
            if len(lines) > 1 and stream.chance(self.profile.forget_chance):
                forgotten = stream.below(len(lines) - 1)
                del lines[forgotten], marked[forgotten : forgotten + 1]
            codes = Numbers(len(team.wheels))
            if marked:
                fitting = fitting_codes(codes.length, tuple(marked))
            else:
                fitting = yield from guessers.some_possible(codes, lines, _SAMPLE, Stream("team"))

        def effort(code: str) -> tuple[int, int]:
            presses = (self._way(at, was, code[at])[0] for at, was in enumerate(team.lines[-1].guess))
            return sum(code[at] != team.wheels[at] for at in locked), sum(presses)

        solved = {grip.wheel for grip in team.grips if grip.solved}
        fitting = [code for code in fitting if all(code[at] == team.wheels[at] for at in solved)]
        free = (code for code in fitting if code[wheel] not in taken)
        return min(free, key=effort, default=team.guess())[wheel]
