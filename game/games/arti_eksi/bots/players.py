"""The bots that type their guesses. A bot knows its view and the legal codes, and no rival's secret."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.core.chance import Stream
from game.core.match import MS, SECOND, AnySetup, BotLevel, Timed
from game.core.mode import Thinking
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.rules.actions import CallCheck, Claim, Guess, Vote
from game.games.arti_eksi.rules.codes import Codes
from game.games.arti_eksi.rules.marked import fitting_codes
from game.games.arti_eksi.rules.sheets import SheetsView
from game.games.arti_eksi.rules.views import DuelPhase, DuelView, RacePhase, RaceView, SoloView

TO_GUESS = 800 * MS
TO_VOTE = 3 * SECOND  # time for a person to read the check
TO_ENTER = 1500 * MS
_EASY_MEMORY = 2  # the marked guesses that an easy bot keeps in mind
_SECONDS_ON_A_SHEET: dict[BotLevel, tuple[float, float]] = {
    "easy": (12, 18),
    "normal": (10, 16),
    "hard": (6, 11),
}


@dataclass(frozen=True)
class BotProfile:
    """How a level plays the code race."""

    most_secrets: int  # it claims when this many secrets are possible, or fewer
    notice_chance: float  # the chance, at each line, that it has worked that out
    delay_seconds: tuple[float, float]  # how long after the line it claims


RACE_PROFILES: dict[BotLevel, BotProfile] = {
    "easy": BotProfile(1, 0.25, (7.0, 9.8)),
    "normal": BotProfile(2, 0.4, (5.5, 9.8)),
    "hard": BotProfile(3, 0.85, (3.0, 7.0)),
}


@dataclass(frozen=True)
class _CodeBot:
    setup: AnySetup
    seat: int
    codes: Codes
    stream: Stream

    @property
    def level(self) -> BotLevel:
        return self.setup.seats[self.seat].bot or "normal"


class DuelBot(_CodeBot):
    def question(self, view: DuelView) -> Hashable | None:
        if view.actor == self.seat and view.phase in (DuelPhase.GUESSING, DuelPhase.VOTING):
            return view.phase, view.game_number, view.lines[self.seat], view.since
        return None

    def plan(self, view: DuelView) -> Timed[Vote] | Thinking[Timed[Guess | CallCheck]]:
        if view.phase is DuelPhase.VOTING:
            # Only the easy bot forgives, or a false clue would be a way out of any lost game.
            return Timed(view.since + TO_VOTE, Vote(self.seat, self.level == "easy"))
        return self._guess(view)

    def _guess(self, view: DuelView) -> Thinking[Timed[Guess | CallCheck]]:
        stream = self.stream.fork(view.game_number)
        code = yield from guessers.choose(self.level, self.codes, view.lines[self.seat], stream)
        return Timed(view.since + TO_GUESS, Guess(self.seat, code) if code else CallCheck(self.seat))


class SoloBot(_CodeBot):
    def question(self, view: SoloView) -> Hashable:
        return view.lines

    def plan(self, view: SoloView) -> Thinking[Timed[Guess] | None]:
        code = yield from guessers.choose(self.level, self.codes, view.lines, self.stream.fork(1))
        return Timed(view.since + TO_GUESS, Guess(self.seat, code)) if code else None


class RaceBot(_CodeBot):
    def question(self, view: RaceView) -> Hashable | None:
        may_claim = view.phase is RacePhase.OPEN and view.lines and not view.waits[self.seat]
        if may_claim or view.claimant == self.seat:
            return view.phase, view.round, view.lines, view.since
        return None

    def plan(self, view: RaceView) -> Thinking[Timed[Guess | Claim] | None]:
        stream = self.stream.fork(view.round, len(view.lines))
        if view.phase is RacePhase.ENTRY:
            # At every level it names a secret that fits: a claim is no time for a probing guess.
            code = yield from guessers.choose("normal", self.codes, view.lines, stream)
            return Timed(view.since + TO_ENTER, Guess(self.seat, code)) if code else None
        profile = RACE_PROFILES[self.level]
        if not stream.chance(profile.notice_chance):
            return None
        if (yield from guessers.count_possible(self.codes, view.lines)) > profile.most_secrets:
            return None
        delay = self.setup.paced(int(stream.uniform(*profile.delay_seconds) * SECOND))
        return Timed(view.since + delay, Claim(self.seat))


class SheetsBot(_CodeBot):
    def question(self, view: SheetsView) -> Hashable | None:
        return view.own if view.may_guess(self.seat) else None

    def plan(self, view: SheetsView) -> Thinking[Timed[Guess] | None]:
        stream = self.stream.fork(len(view.own))
        code: str | None
        if marked := view.marked_guesses(self.seat):
            remembered = marked[-_EASY_MEMORY:] if self.level == "easy" else marked
            tried = {line.guess for line in view.own}
            code = stream.choice(
                [each for each in fitting_codes(view.rules.length, remembered) if each not in tried]
            )
        else:
            code = yield from guessers.choose(self.level, self.codes, view.own, stream)
        if code is None or any(line.guess == code for line in view.own):
            return None
        delay = self.setup.paced(round(stream.uniform(*_SECONDS_ON_A_SHEET[self.level]) * SECOND))
        return Timed(view.own_since + delay, Guess(self.seat, code))
