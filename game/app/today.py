"""A player's daily challenges: which attempts count, the streak, and the lines to share.

Results come from the records. A player's visits add what those lack: that an attempt was dealt on its
own day, and in which time zone.
"""

import time
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone

from game.app import catalogue
from game.core.challenge import Attempt, Challenge, Mark
from game.core.codec import Json
from game.core.errors import WrongOption
from game.core.language import _, ngettext
from game.core.mode import AnyMode
from game.core.options import read_options
from game.storage.players import Player, Visit
from game.storage.store import Store

DAY = timedelta(days=1)
MOST_MARKS = 20
_EMOJI: dict[Mark, str] = {"hit": "🟩", "try": "🟨", "miss": "🟥", "star": "⭐"}
_DAYLIGHT_SAVING_S = 2 * 3600  # no clock is put forward by more; a greater change is a journey


def local_date() -> date:
    return date.fromtimestamp(time.time())


def seconds_left() -> float:
    """Until the player's next midnight, on a day of 23 or 25 hours too."""
    return datetime.combine(local_date() + DAY, datetime.min.time()).timestamp() - time.time()


def visit_now(*modes: str) -> Visit:
    now = time.time()
    return Visit(now, time.localtime(now).tm_gmtoff, modes)


def mode_name(challenge: Challenge, day: date) -> str:
    return challenge.plan(day.isoformat()).mode.name


def challenge_played(game: str, options: Json) -> tuple[Challenge, date] | None:
    """The challenge and the day that a match with these stored options was dealt for."""
    for value in options.values() if isinstance(options, dict) else ():
        with suppress(TypeError, ValueError, WrongOption):  # most values are no dates
            day = date.fromisoformat(value)
            for challenge in catalogue.challenges():
                plan = challenge.plan(value)
                if plan.mode.name == game and plan.options == read_options(plan.mode.defaults, options):
                    return challenge, day
    return None


def match_title(mode: AnyMode, options: Json) -> str:
    """A challenge goes by the name that it has on the Today screen."""
    played = challenge_played(mode.name, options)
    return f"{_('Today')} · {_(played[0].title)}" if played else _(mode.title)


def streaks(days: Collection[date], visits: Mapping[date, Visit], today: date, now: Visit) -> tuple[int, int]:
    """The current streak and the longest. Today, while it is unplayed, breaks none."""

    def follows(day: date, later: date, visit: Visit | None) -> bool:
        before = visits.get(day)
        if later <= day + DAY:
            return True
        # Flying east can skip a date. It is forgiven if it was still the next day where the player had been.
        if not (before and visit and visit.utc_offset_s - before.utc_offset_s > _DAYLIGHT_SAVING_S):
            return False
        return (
            datetime.fromtimestamp(visit.at, timezone(timedelta(seconds=before.utc_offset_s))).date()
            <= day + DAY
        )

    # Flying west can put a played day ahead of today. One further ahead comes from a wrong clock.
    played = sorted(day for day in days if day <= today + 2 * DAY)
    length = longest = 0
    for last, day in zip([None, *played], played, strict=False):
        length = length + 1 if last and follows(last, day, visits.get(day)) else 1
        longest = max(longest, length)
    return length if played and follows(played[-1], today, visits.get(today, now)) else 0, longest


class Diary:
    """One player's results as they stand now."""

    def __init__(self, store: Store, player: Player) -> None:
        self.player, self.today = player, local_date()
        self.challenges = catalogue.challenges()
        self.results = {each: dict(self._counted(store, each)) for each in self.challenges}
        days = {day for results in self.results.values() for day, each in results.items() if each.finished}
        self.streak, self.longest = streaks(days, player.visits, self.today, visit_now())

    def _counted(self, store: Store, challenge: Challenge) -> Iterator[tuple[date, Attempt]]:
        """Each day's first attempt, unless that was made on another day."""
        seen = set[str]()
        for attempt in challenge.attempts(store, self.player.name):
            if attempt.day not in seen:
                seen.add(attempt.day)
                with suppress(ValueError):
                    day = date.fromisoformat(attempt.day)
                    # A daily that was begun from a set-up screen or a flag has no visit, and keeps to UTC.
                    ended = (datetime.fromtimestamp(attempt.ended_at, zone).date() for zone in (UTC, None))
                    if self.begun(challenge, day) or day in ended:
                        yield day, attempt

    def begun(self, challenge: Challenge, day: date) -> bool:
        return day in self.player.visits and mode_name(challenge, day) in self.player.visits[day].modes

    def result(self, challenge: Challenge, day: date) -> Attempt | None:
        return self.results[challenge].get(day)

    def spread(self, challenge: Challenge) -> list[int]:
        """How many results fell in each band."""
        counts = [0] * (len(challenge.bands) + 1)
        for attempt in self.results[challenge].values():
            counts[band_of(challenge, attempt)] += 1
        return counts

    def shared_lines(self, day: date) -> list[str]:
        lines = [f"Three Wits {day.isoformat()}"]
        for challenge in self.challenges:
            attempt = self.result(challenge, day)
            marks = "".join(_EMOJI[mark] for mark in shown_marks(attempt)) if attempt else ""
            lines.append(f"{_(challenge.title)}: {result_text(challenge, attempt)} {marks}".rstrip())
        return [*lines, f"🔥 {streak_text(self.streak)}"] if self.streak and day == self.today else lines


def band_of(challenge: Challenge, attempt: Attempt) -> int:
    """A failure goes with the worst scores."""
    return len(challenge.bands) if attempt.score is None else bisect_left(challenge.bands, attempt.score)


def shown_marks(attempt: Attempt) -> tuple[Mark, ...]:
    return attempt.marks[-MOST_MARKS:]


def result_text(challenge: Challenge, attempt: Attempt | None) -> str:
    if attempt is None:
        return "–"
    if attempt.score is None:
        return _("Gave up") if attempt.finished else _("Not finished")
    return challenge.score_text(attempt.score)


def streak_text(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)
