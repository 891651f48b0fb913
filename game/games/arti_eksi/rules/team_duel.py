"""The team duel: both teams set a guess on their wheels at the same time, and each member turns their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from msgspec import Struct

from game.core.awards import CODEBREAKER, Award
from game.core.chance import Stream
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import MS, SECOND, Cue, Event, Match, SeatAction, Setup, Timed
from game.games.arti_eksi.rules.actions import TimeUp, require_due
from game.games.arti_eksi.rules.clue import Line, clue_for, marks_for
from game.games.arti_eksi.rules.codes import DIGITS, Numbers
from game.games.arti_eksi.rules.events import ClueWritten
from game.games.arti_eksi.rules.options import TeamOptions
from game.games.arti_eksi.rules.team import Team, grips_of, split, turned
from game.games.arti_eksi.rules.views import CodeView

LAST_LOCK_PAUSE = 400 * MS  # so that the last lock is seen to close
GIVEN_GUESS = 800 * MS  # until a marked duel's first guess is written
LATE_PRESS = 500 * MS  # a press this soon in a turn was meant for the one before
_HINT_LEAVES = {3: 2, 4: 1, 5: 0}  # by the guesses written: the untried wrong digits that the ghost leaves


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


@dataclass(frozen=True, kw_only=True)
class TeamView(CodeView):
    teams: tuple[Team, ...]
    deadline: int
    pressed_ns: tuple[int, ...]  # each seat's last press
    followers: frozenset[int]  # the bots that have a person in their team
    winner: int | None  # a team
    won_by_speed: bool  # both teams found their secret, and the winner locked it first
    secrets: tuple[str, ...] | None  # once it is over

    @property
    def turn(self) -> int:
        """From 0."""
        return len(self.teams[0].lines)

    def team_of(self, seat: int) -> Team:
        return next(team for team in self.teams if seat in team.members)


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
        self._won_by_speed = False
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
        seconds: int = self.setup.options.seconds
        if self.setup.options.until_cracked:  # each turn has less to talk over
            seconds = 2 * seconds // (len(self.teams[0].lines) + 1)
        return self._since + self.setup.paced(seconds * SECOND)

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
            won_by_speed=self._won_by_speed,
            secrets=self.secrets if self.over else None,
        )

    def feats(self, seat: int) -> Mapping[Award, float]:
        team = self.view(seat).team_of(seat)
        return {CODEBREAKER: len(team.lines) - 1} if team.found else {}

    def winning_team(self) -> Sequence[int]:
        return () if self.winner is None else self.teams[self.winner].members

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
        helps = team.is_helper(action.seat)
        if (wheel := team.wheel_helped_by(action.seat) if helps else team.wheel_of(action.seat)) is None:
            return []
        digit = turned(team.wheels[wheel], wheel, action.step)
        # Team-mates may have locked every possible digit, and the wheel must still turn.
        stops = team.worth_trying(wheel) if (action.skip or helps) and team.marks else frozenset()
        while stops and digit not in stops:
            digit = turned(digit, wheel, action.step)
        wheels = team.wheels[:wheel] + digit + team.wheels[wheel + 1 :]
        # A team-mate who shares the wheel must agree again.
        grips = tuple(grip._replace(locked=False) if grip.wheel == wheel else grip for grip in team.grips)
        self.teams[side] = replace(team, wheels=wheels, grips=grips)
        return [WheelTurned(side, wheel, action.step)]

    def _lock(self, side: int, seat: int) -> list[TeamEvent]:
        team = self.teams[side]
        if team.is_helper(seat):
            return []
        wheel = team.wheel_of(seat)
        if wheel is not None and any(
            team.wheels[at] == team.wheels[wheel] for at in team.locked_wheels - {wheel}
        ):
            raise Illegal(_("No two wheels may be the same"))
        grips = tuple(
            grip._replace(locked=wheel is not None)
            if grip.seat == seat and wheel in (None, grip.wheel) and not grip.solved
            else grip
            for grip in team.grips
        )
        self.teams[side] = replace(team, grips=grips)
        return [WheelLocked(seat)]

    def _write(self, t_ns: int) -> list[TeamEvent]:
        events: list[TeamEvent] = []
        self._since, locked_ns = t_ns, [self._locked_ns(team, t_ns) for team in self.teams]
        for side, (team, secret) in enumerate(zip(self.teams, self.secrets, strict=True)):
            guess = team.guess()
            lines = (*team.lines, Line(guess, clue_for(secret, guess)))
            marks = (*team.marks, marks_for(secret, guess)) if self.setup.options.marked else ()
            grips = grips_of(team.members, len(guess), len(lines))
            self.teams[side] = Team(team.members, guess, grips, lines, marks)
            if self.setup.options.until_cracked:
                self.teams[side] = self._assisted(side, team.hint)
            events.append(TeamClueWritten(None, guess, *lines[-1].clue, side))
        if any(team.found for team in self.teams) or len(self.teams[0].lines) == self.setup.options.turns:
            events.append(self._end(locked_ns))
        return events

    def _locked_ns(self, team: Team, now_ns: int) -> int:
        return max(self._pressed_ns[seat] for seat in team.members) if team.locked else now_ns

    def _assisted(self, side: int, hint: str) -> Team:
        """Solved wheels lock themselves, and from the third guess on the ghost rules out wrong digits."""
        team = self.teams[side]
        grips = tuple(
            grip._replace(locked=True, solved=True) if team.marks[-1][grip.wheel] == "here" else grip
            for grip in team.grips
        )
        if len(team.lines) in _HINT_LEAVES:
            excluded = {*self.secrets[side], *hint, *(digit for line in team.lines for digit in line.guess)}
            # In a random order, or the digits that are passed over would be the secret's.
            digits = Stream(self.setup.seed, "hint", side).shuffled(DIGITS)
            hint += "".join(
                [digit for digit in digits if digit not in excluded][_HINT_LEAVES[len(team.lines)] :]
            )
        return replace(team, grips=grips, hint=hint)

    def _end(self, locked_ns: Sequence[int]) -> TeamDuelEnded:
        """Earlier clues part equal last ones. In a show, speed parts even teams that both found it."""
        left, right = ([line.clue.closeness for line in reversed(team.lines)] for team in self.teams)
        self.over = True
        both_found = self.setup.options.until_cracked and all(team.found for team in self.teams)
        even = len(self.teams[0].members) == len(self.teams[1].members)  # more hands turn wheels sooner
        self._won_by_speed = both_found and even and locked_ns[0] != locked_ns[1]
        if self._won_by_speed:
            self.winner = int(locked_ns[1] < locked_ns[0])
        elif left != right:
            self.winner = int(right > left)
        winners = tuple(self.winning_team())
        options = self.setup.options
        for team in self.teams:
            for seat in team.members:
                self.scores[seat] = team.points(options.mark_points) + options.prize * (seat in winners)
        return TeamDuelEnded(
            tuple(team.members for team in self.teams), self.secrets, winners, tuple(self.scores)
        )
