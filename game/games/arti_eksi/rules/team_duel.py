"""The team duel: both teams set a guess on their wheels at the same time, and each member turns their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from game.core.awards import CODEBREAKER, Award
from game.core.choosing import offer_bindings, offer_count
from game.core.controllers import claim_places
from game.core.errors import Illegal
from game.core.language import _
from game.core.layouts import KEYBOARD_MIDDLE, position
from game.core.match import MS, SECOND, Cue, Event, Match, Seat, SeatAction, Setup, Timed
from game.games.arti_eksi.rules.actions import TimeUp, require_due
from game.games.arti_eksi.rules.clue import Line, Mark, MarkedGuess, clue_for, marks_for
from game.games.arti_eksi.rules.codes import Numbers
from game.games.arti_eksi.rules.events import ClueWritten
from game.games.arti_eksi.rules.marked import digits_on, possible_digits
from game.games.arti_eksi.rules.options import TeamOptions
from game.games.arti_eksi.rules.views import CodeView, Lines

LAST_LOCK_PAUSE = 400 * MS  # so that the last lock is seen to close
GIVEN_GUESS = 800 * MS  # until a marked duel's first guess is written
LATE_PRESS = 500 * MS  # a press this soon in a turn was meant for the one before


class TurnWheel(SeatAction, frozen=True, tag="turn"):
    step: Literal[-1, 1]
    skip: bool = False  # past the digits that the marks rule out, as a junior's wheel does


class LockWheel(SeatAction, frozen=True, tag="lock"):
    """With all of the seat's wheels locked, it opens them again."""


class WheelTurned(Cue, frozen=True):
    team: int
    wheel: int
    step: int


class WheelLocked(Cue, frozen=True):
    seat: int


class TeamClueWritten(ClueWritten, frozen=True, tag="clue"):
    team: int


class TeamDuelEnded(Event, frozen=True, tag="game_ended"):
    teams: tuple[tuple[int, ...], ...]
    secrets: tuple[str, ...]  # the one that each team looked for
    winners: tuple[int, ...]
    scores: tuple[int, ...]


TeamAction: TypeAlias = TurnWheel | LockWheel | TimeUp
TeamEvent: TypeAlias = WheelTurned | WheelLocked | TeamClueWritten | TeamDuelEnded


class TeamDeal(Struct, frozen=True):
    secrets: tuple[str, str]
    wheels: tuple[str, str]  # as they stand at first


class Grip(NamedTuple):
    """One member's hold on one wheel."""

    seat: int
    wheel: int
    locked: bool = False


@dataclass(frozen=True)
class Team:
    members: tuple[int, ...]
    wheels: str  # a digit may show twice while they turn
    grips: tuple[Grip, ...]
    lines: Lines = ()
    marks: tuple[tuple[Mark, ...], ...] = ()  # of each line, in a marked duel

    @property
    def marked_guesses(self) -> list[MarkedGuess]:
        return [(line.guess, marks) for line, marks in zip(self.lines, self.marks, strict=False)]

    def possible(self, wheel: int) -> frozenset[str]:
        """The digits that the marks do not rule out for a wheel."""
        if not self.marks:
            return frozenset(digits_on(wheel))
        return possible_digits(len(self.wheels), tuple(self.marked_guesses))[wheel]

    def worth_trying(self, wheel: int) -> frozenset[str]:
        """The possible digits that no other wheel is locked on."""
        return self.possible(wheel) - {self.wheels[at] for at in self.locked_wheels - {wheel}}

    @property
    def locked(self) -> bool:
        return all(grip.locked for grip in self.grips)

    @property
    def locked_wheels(self) -> set[int]:
        return {grip.wheel for grip in self.grips if grip.locked}

    @property
    def found(self) -> bool:
        return bool(self.lines) and self.lines[-1].clue.plus == len(self.wheels)

    def points(self, mark_points: int) -> int:
        """For the newest clue. Even one with no match is paid as a minus, so nobody leaves with nothing."""
        return mark_points * max(1, self.lines[-1].clue.closeness[0]) if self.lines else 0

    def wheel_of(self, seat: int) -> int | None:
        """The wheel that this member's keys turn now."""
        return next((grip.wheel for grip in self.grips if grip.seat == seat and not grip.locked), None)

    def guess(self) -> str:
        """What the wheels show. An open wheel that repeats a digit rolls on to a free one."""
        digits, locked = dict[int, str](), self.locked_wheels
        for wheel in sorted(range(len(self.wheels)), key=lambda each: each not in locked):
            digit = self.wheels[wheel]
            while digit in digits.values():
                digit = turned(digit, wheel, 1)
            digits[wheel] = digit
        return "".join(digits[wheel] for wheel in sorted(digits))


@dataclass(frozen=True, kw_only=True)
class TeamView(CodeView):
    teams: tuple[Team, ...]
    deadline: int
    pressed_ns: tuple[int, ...]  # each seat's last press
    followers: frozenset[int]  # the bots that have a person in their team
    winner: int | None  # a team
    secrets: tuple[str, ...] | None  # once it is over

    @property
    def turn(self) -> int:
        """From 0."""
        return len(self.teams[0].lines)

    def team_of(self, seat: int) -> Team:
        return next(team for team in self.teams if seat in team.members)


def turned(digit: str, wheel: int, step: int) -> str:
    digits = digits_on(wheel)
    return digits[(digits.index(digit) + step) % len(digits)]


def split(seats: Sequence[Seat]) -> tuple[tuple[int, ...], ...]:
    """Neighbours on the keyboard are a team. Other people, and then bots, join the smaller one."""
    people = [index for index, seat in enumerate(seats) if not seat.bot]
    layout = offer_bindings(offer_count(seats)).layout
    across = {seat: position(layout.home_keys[at])[0] for seat, at in claim_places(layout, seats).items()}
    typists = sorted(across, key=across.__getitem__)
    # Of an odd number, the person in the middle joins the side that they sit on.
    most_sit_left = 2 * sum(x < KEYBOARD_MIDDLE for x in across.values()) > len(typists)
    cut = (len(typists) + most_sit_left) // 2
    teams = sorted(typists[:cut]), sorted(typists[cut:])
    for index in sorted(set(range(len(seats))) - set(typists), key=lambda each: (each not in people, each)):
        min(teams, key=len).append(index)
    for own, other, nearest in ((teams[0], teams[1], 0), (teams[1], teams[0], -1)):
        adults = sorted(
            (seat for seat in other if not seats[seat].junior), key=lambda seat: across.get(seat, 0)
        )
        if len(adults) > 1 and all(seats[seat].junior for seat in own):  # a child needs someone to talk to
            other.remove(adults[nearest])
            own.append(adults[nearest])
    return tuple(map(tuple, teams))


def grips_of(members: Sequence[int], length: int, turn: int) -> tuple[Grip, ...]:
    """From the left. Everyone holds a wheel and every wheel is held: an uneven share moves on each turn."""
    count, shift = max(len(members), length), turn % min(len(members), length)
    return tuple(
        Grip(members[(index * len(members) + shift) // count], (index * length + shift) // count)
        for index in range(count)
    )


class TeamDuel(Match[TeamOptions, TeamAction, TeamEvent, TeamView]):
    def __init__(self, setup: Setup[TeamOptions], dealt: TeamDeal) -> None:
        super().__init__(setup)
        self.rules = Numbers(setup.options.length)
        self.secrets = tuple(map(self.rules.read, dealt.secrets))
        self.teams = [
            Team(members, self.rules.read(wheels), grips_of(members, self.rules.length, 0))
            for members, wheels in zip(split(setup.seats), dealt.wheels, strict=True)
        ]
        self.winner: int | None = None
        self._since = 0
        self._pressed_ns = [0] * len(setup.seats)
        self._followers = frozenset(
            seat
            for team in self.teams
            for seat in team.members
            if setup.seats[seat].bot and not all(setup.seats[mate].bot for mate in team.members)
        )

    @property
    def _giving(self) -> bool:
        """With no clue there is nothing to talk over, so a marked duel tries the wheels as they stand."""
        return self.setup.options.marked and not self.teams[0].lines

    @property
    def _deadline(self) -> int:
        if self._giving:
            return GIVEN_GUESS
        return self._since + self.setup.paced(self.setup.options.seconds * SECOND)

    def due(self) -> Timed[TeamAction] | None:
        if self.over:
            return None
        if all(team.locked for team in self.teams):
            return Timed(min(self._deadline, max(self._pressed_ns) + LAST_LOCK_PAUSE), TimeUp())
        return Timed(self._deadline, TimeUp())

    def view(self, seat: int | None) -> TeamView:
        return TeamView(
            rules=self.rules,
            since=self._since,
            over=self.over,
            teams=tuple(self.teams),
            deadline=self._deadline,
            pressed_ns=tuple(self._pressed_ns),
            followers=self._followers,
            winner=self.winner,
            secrets=self.secrets if self.over else None,
        )

    def feats(self, seat: int) -> Mapping[Award, float]:
        team = self.view(seat).team_of(seat)
        return {CODEBREAKER: len(team.lines) - 1} if team.found else {}

    def _apply(self, t_ns: int, action: TeamAction) -> list[TeamEvent]:
        if isinstance(action, TimeUp):
            require_due(t_ns, action, self.due())
            return self._write(t_ns)
        if self._giving or (self.teams[0].lines and t_ns < self._since + LATE_PRESS):
            return []
        side = int(action.seat in self.teams[1].members)
        events = self._turn(side, action) if isinstance(action, TurnWheel) else self._lock(side, action.seat)
        if events:
            self._pressed_ns[action.seat] = t_ns
        return events

    def _turn(self, side: int, action: TurnWheel) -> list[TeamEvent]:
        team = self.teams[side]
        if (wheel := team.wheel_of(action.seat)) is None:
            return []
        digit = turned(team.wheels[wheel], wheel, action.step)
        # Team-mates may have locked every possible digit, and the wheel must still turn.
        stops = team.worth_trying(wheel) if action.skip and team.marks else frozenset()
        while stops and digit not in stops:
            digit = turned(digit, wheel, action.step)
        wheels = team.wheels[:wheel] + digit + team.wheels[wheel + 1 :]
        # A team-mate who shares the wheel must agree again.
        grips = tuple(grip._replace(locked=False) if grip.wheel == wheel else grip for grip in team.grips)
        self.teams[side] = replace(team, wheels=wheels, grips=grips)
        return [WheelTurned(side, wheel, action.step)]

    def _lock(self, side: int, seat: int) -> list[TeamEvent]:
        team = self.teams[side]
        wheel = team.wheel_of(seat)
        if wheel is not None and any(
            team.wheels[at] == team.wheels[wheel] for at in team.locked_wheels - {wheel}
        ):
            raise Illegal(_("No two wheels may be the same"))
        grips = tuple(
            grip._replace(locked=wheel is not None)
            if grip.seat == seat and wheel in (None, grip.wheel)
            else grip
            for grip in team.grips
        )
        self.teams[side] = replace(team, grips=grips)
        return [WheelLocked(seat)]

    def _write(self, t_ns: int) -> list[TeamEvent]:
        events: list[TeamEvent] = []
        self._since = t_ns
        for side, (team, secret) in enumerate(zip(self.teams, self.secrets, strict=True)):
            guess = team.guess()
            lines = (*team.lines, Line(guess, clue_for(secret, guess)))
            marks = (*team.marks, marks_for(secret, guess)) if self.setup.options.marked else ()
            grips = grips_of(team.members, len(guess), len(lines))
            self.teams[side] = Team(team.members, guess, grips, lines, marks)
            events.append(TeamClueWritten(None, guess, *lines[-1].clue, side))
        if any(team.found for team in self.teams) or len(self.teams[0].lines) == self.setup.options.turns:
            events.append(self._end())
        return events

    def _end(self) -> TeamDuelEnded:
        """Earlier clues part equal last ones. Speed never counts, since a smaller team agrees sooner."""
        left, right = ([line.clue.closeness for line in reversed(team.lines)] for team in self.teams)
        self.over = True
        if left != right:
            self.winner = int(right > left)
        winners = () if self.winner is None else self.teams[self.winner].members
        options = self.setup.options
        for team in self.teams:
            for seat in team.members:
                self.scores[seat] = team.points(options.mark_points) + options.prize * (seat in winners)
        return TeamDuelEnded(
            tuple(team.members for team in self.teams), self.secrets, winners, tuple(self.scores)
        )
