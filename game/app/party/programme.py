"""What the host chooses before a party, and the playlist that follows from it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, permutations, product
from typing import Literal, TypeAlias

from game.app import catalogue
from game.app.party import playlist
from game.core.chance import Stream
from game.core.game import Game, PartyRound, PartyTable
from game.core.match import Seat
from game.core.seating import all_on_phones, has_junior

Style: TypeAlias = Literal["show", "classic"]

# Seconds that a show spends outside its matches. `tools.bench_show` measures the whole.
_AROUND_A_ROUND, _AROUND_A_BURST, _OPENING_AND_PODIUM = 19, 14, 44
_CROWD = 4  # adults


@dataclass(frozen=True)
class Programme:
    style: Style = "show"
    minutes: int = 20
    round_count: int | None = None  # in place of the minutes
    own_rounds: tuple[PartyRound, ...] = ()  # in place of both
    left_out: frozenset[Game] = frozenset()
    keep_close: bool | None = None  # None leaves it to the table
    order_seed: int | None = None  # varies the order of a show's rounds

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
        return playlist.finale_of(self.games[0]) if self.style == "show" else []

    def playlist(self, table: PartyTable) -> list[PartyRound]:
        games, finale = self.games, self.finale
        if self.style == "classic":
            return list(self.own_rounds) or playlist.usual(
                self.round_count or playlist.LENGTHS[self.minutes], games
            )
        if self.own_rounds:
            return [*self.own_rounds, *finale]
        if self.round_count:
            return _with_finale(self._varied(_show_rounds(games, table, self.round_count)), finale)
        seconds = (
            60 * self.minutes - _OPENING_AND_PODIUM - sum(each.seconds + _AROUND_A_BURST for each in finale)
        )
        rounds = _show_rounds(games, table, 1)
        for number in count(2):
            longer = _show_rounds(games, table, number)
            if abs(_seconds_of(longer) - seconds) > abs(_seconds_of(rounds) - seconds):
                break
            rounds = longer
        return _with_finale(self._varied(rounds), finale)

    def _varied(self, rounds: list[PartyRound]) -> list[PartyRound]:
        """The second and fourth rounds may change places, and so may the third and fifth."""
        if self.order_seed is None or len(rounds) < 5 or len(self.games) < len(catalogue.GAMES):
            return rounds  # with a game left out, a harder round could come before its first
        opening, turns, rest = rounds[0], rounds[1:5], rounds[5:]
        orders = [
            [opening, social[0], puzzles[0], social[1], puzzles[1], *rest]
            for social, puzzles in product(permutations(turns[::2]), permutations(turns[1::2]))
            if not rest or playlist.game_of(puzzles[1]) is not playlist.game_of(rest[0])
        ]
        return Stream(self.order_seed, "order").choice(orders or [rounds])


def _with_finale(rounds: list[PartyRound], finale: list[PartyRound]) -> list[PartyRound]:
    """The last two rounds change places if the finale's own puzzle would come twice running."""
    last = rounds[-1]
    if len(rounds) > 2 and not last.social and playlist.game_of(last) in map(playlist.game_of, finale):
        rounds = [*rounds[:-2], rounds[-1], rounds[-2]]
    return [*rounds, *finale]


def _seconds_of(rounds: list[PartyRound]) -> int:
    return sum(each.seconds + (_AROUND_A_ROUND if playlist.is_show(each) else 0) for each in rounds)


def minutes_of(rounds: list[PartyRound]) -> int:
    return max(1, round(_seconds_of(rounds) / 60))


def _show_rounds(games: list[Game], table: PartyTable, number: int) -> list[PartyRound]:
    """Puzzles and social rounds alternate. In a short show, each game's puzzle goes before any social one."""
    suited = [[each for each in game.party.show if each.suits(table)] for game in games]
    crowd = number > len(games) and _is_crowd(table)
    openers = [[each for each in own if crowd and each.crowd_opener] for own in suited]
    puzzles = _in_turn(
        [*first, *(each for each in own if not each.social)] or game.party.later
        for game, first, own in zip(games, openers, suited, strict=True)
    )
    # The social rounds begin with the last game, so that no game comes twice running.
    social = _in_turn(
        [each for each in own if each.social and not (crowd and each.crowd_opener)]
        for own in (suited[-1], *suited[:-1])
    )
    social_left = min(number // 2, number - len(games))
    rounds: list[PartyRound] = []
    while len(rounds) < number:
        rounds.append(next(puzzles))
        if social_left > 0 and (between := next(social, None)):
            rounds.append(between)
            social_left -= 1
    return rounds[:number]


def _is_crowd(table: PartyTable) -> bool:
    """A table of phones has opening rounds of its own."""
    adults = sum(not (seat.bot or seat.junior) for seat in table.seats)
    return adults >= _CROWD and not all_on_phones(table.seats)


def _in_turn(groups: Iterable[Sequence[PartyRound]]) -> Iterator[PartyRound]:
    """The groups take turns, and each goes round its own rounds."""
    return map(next, cycle([cycle(group) for group in groups if group]))
