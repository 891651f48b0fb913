"""What the host chooses before a party, and the playlist that follows from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Literal, TypeAlias

from game.app import catalogue
from game.app.party import playlist
from game.core.game import Game, PartyRound, PartyTable
from game.core.match import Seat
from game.core.seating import has_junior

Style: TypeAlias = Literal["show", "classic"]

# Seconds that a show spends outside its matches. `tools.bench_show` measures the whole.
_AROUND_A_ROUND, _AROUND_A_BURST, _OPENING_AND_PODIUM = 20, 14, 48
# With this many adults a show may run this many seconds over. That brings the team duel into ten minutes.
_CROWD, _CROWD_OVERRUN = 4, 45


@dataclass(frozen=True)
class Programme:
    style: Style = "show"
    minutes: int = 20
    round_count: int | None = None  # in place of the minutes
    own_rounds: tuple[PartyRound, ...] = ()  # in place of both
    left_out: frozenset[Game] = frozenset()
    keep_close: bool | None = None  # None leaves it to the table

    def keeps_close(self, seats: Sequence[Seat]) -> bool:
        if self.keep_close is None:
            return self.style == "show" and has_junior(seats)
        return self.keep_close

    @property
    def games(self) -> list[Game]:
        return [game for game in catalogue.GAMES if game not in self.left_out]

    @property
    def finale(self) -> list[PartyRound]:
        """The game that opened the show closes it, since it is the loudest."""
        bursts = [game.party.burst for game in self.games if game.party.burst]
        return bursts[:1] if self.style == "show" else []

    def playlist(self, table: PartyTable) -> list[PartyRound]:
        games, finale = self.games, self.finale
        if self.style == "classic":
            return list(self.own_rounds) or playlist.usual(
                self.round_count or playlist.LENGTHS[self.minutes], games
            )
        if self.own_rounds:
            return [*self.own_rounds, *finale]
        if self.round_count:
            return _with_finale(list(islice(_show_rounds(games, table), self.round_count)), finale)
        rounds: list[PartyRound] = []
        left = (
            60 * self.minutes - _OPENING_AND_PODIUM - sum(each.seconds + _AROUND_A_BURST for each in finale)
        )
        if len(table.seats) >= _CROWD and not table.has_junior:
            left += _CROWD_OVERRUN
        for each in _show_rounds(games, table):
            if rounds and left < (each.seconds + _AROUND_A_ROUND) / 2:
                break
            rounds.append(each)
            left -= each.seconds + _AROUND_A_ROUND
        return _with_finale(rounds, finale)


def _with_finale(rounds: list[PartyRound], finale: list[PartyRound]) -> list[PartyRound]:
    """The last two rounds change places if the finale's game would come twice running."""
    if len(rounds) > 2 and playlist.game_of(rounds[-1]) in map(playlist.game_of, finale):
        rounds = [*rounds[:-2], rounds[-1], rounds[-2]]
    return [*rounds, *finale]


def minutes_of(rounds: list[PartyRound]) -> int:
    seconds = sum(each.seconds + (_AROUND_A_ROUND if playlist.is_show(each) else 0) for each in rounds)
    return max(1, round(seconds / 60))


def _show_rounds(games: list[Game], table: PartyTable) -> Iterator[PartyRound]:
    """The games take turns, and each goes round those of its rounds that suit this table."""
    turns = [
        cycle([each for each in game.party.show if each.suits(table)] or game.party.later) for game in games
    ]
    for turn in cycle(turns):
        yield next(turn)
