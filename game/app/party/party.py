"""A party: who is there, what comes next, and the points so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.app.party import awards, hat_race, keys, playlist
from game.app.party.programme import Programme, Style
from game.core.awards import Leaders
from game.core.chance import Stream
from game.core.errors import WrongOption
from game.core.game import AnyMatchPlan, PartyRound, PartyTable
from game.core.language import _
from game.core.match import MAX_SEATS, AnyMatch, AnySetup, Event, Seat

FEWEST = 2
FINAL_LEAD = 2  # the least by which the final's winner ends ahead
_LONG_SHOW = 9  # rounds and bursts


class PartyEnded(Event, frozen=True, tag="party_ended"):
    scores: list[int]


@dataclass(eq=False)
class Player:
    seat: Seat
    points: int = 0
    gained: int = 0  # in the last round
    resting: bool = False  # sits the next round out
    feats: awards.Feats = field(default_factory=dict)
    finale_points: int = 0  # the part of `points` that came from a show's bursts


def check_seats(count: int) -> None:
    if not FEWEST <= count <= MAX_SEATS:
        raise WrongOption(
            _("A party seats {fewest}–{most}, not {count}").format(fewest=FEWEST, most=MAX_SEATS, count=count)
        )


def points_for(places: Sequence[int]) -> list[int]:
    """1 for playing, 2 for each player beaten and 1 for each tied, so a tie splits its places' points."""
    return [sum(2 if own < other else own == other for other in places) for own in places]


def places_of(points: Sequence[int]) -> list[int]:
    return [1 + sum(other > own for other in points) for own in points]


@dataclass
class Party:
    seed: int
    players: list[Player]
    playlist: list[PartyRound]
    seed_chosen: bool = False
    played: int = 0
    deals: int = 0  # rounds begun, so that one begun again has other cards and secrets
    cards_seen: list[int] = field(default_factory=list)  # by number
    taught: list[str] = field(default_factory=list)  # the rules cards shown
    style: Style = "classic"
    keep_close: bool = False

    @classmethod
    def of(cls, seed: int, seats: Sequence[Seat], programme: Programme, seed_chosen: bool) -> "Party":
        party = cls(seed, list(map(Player, seats)), [], seed_chosen)
        party.follow(programme)
        return party

    def follow(self, programme: Programme) -> None:
        """Before the first round, once it is known who plays."""
        self.style, self.keep_close = programme.style, programme.keep_close
        self.playlist = programme.playlist(
            PartyTable([each.seat for each in self.players], (), self.keep_close)
        )

    @property
    def over(self) -> bool:
        return self.played == len(self.playlist)

    @property
    def upcoming(self) -> PartyRound:
        return self.playlist[self.played]

    @property
    def in_final(self) -> bool:
        return self.upcoming is playlist.final()

    @property
    def is_show(self) -> bool:
        return self.style == "show"

    @property
    def in_finale(self) -> bool:
        """A show ends with one short burst of each game."""
        return not self.over and playlist.is_burst(self.upcoming)

    @property
    def finale_opens(self) -> bool:
        return self.in_finale and not playlist.is_burst(self.playlist[self.played - 1])

    @property
    def weight(self) -> int:
        """A long show's last burst counts double, or the leader would be out of reach."""
        last = self.in_finale and self.played == len(self.playlist) - 1
        return 2 if last and len(self.playlist) >= _LONG_SHOW else 1

    @property
    def bursts_left(self) -> int:
        """One that counts double is counted twice."""
        return self._bursts_from(self.played)

    def _bursts_from(self, start: int) -> int:
        bursts = sum(map(playlist.is_burst, self.playlist[start:]))
        return bursts + (bursts > 0 and len(self.playlist) >= _LONG_SHOW)

    @property
    def anyone_can_win(self) -> bool:
        """Whether the finale could still take the last player to the top."""
        return max(self.scores) - min(self.scores) < 2 * (len(self.players) - 1) * self.bursts_left

    def hat_points(self) -> list[int]:
        """Each player's head start, and what they have scored in the finale."""
        rounds = sum(not playlist.is_burst(each) for each in self.playlist)
        before = [player.points - player.finale_points for player in self.players]
        starts = hat_race.head_starts(before, rounds, self._bursts_from(0))
        return [start + player.finale_points for start, player in zip(starts, self.players, strict=True)]

    def leaders(self, gains: Sequence[int] = ()) -> Leaders:
        """As things stand, or after these gains. A tie for the hat goes to whoever has the lower total."""
        gains = gains or [0] * len(self.players)
        totals = [points + gain for points, gain in zip(self.scores, gains, strict=True)]
        hat = [points + gain for points, gain in zip(self.hat_points(), gains, strict=True)]
        playing = [index for index, player in enumerate(self.players) if not player.resting]
        drawn = Stream(self.seed, "hat").shuffled(playing)
        return Leaders(
            tuple(index for index, total in enumerate(totals) if total == max(totals)),
            max(drawn, key=lambda index: (hat[index], -totals[index]), default=None),
        )

    def leaders_at_table(self, places: Sequence[int] | None) -> Leaders:
        """By seat in the upcoming burst: before it, or if it ended with these places."""
        table = self.at_table()
        gains = dict(zip(table, points_for(places), strict=True)) if places else {}
        crown, hat = self.leaders([gains.get(player, 0) * self.weight for player in self.players])
        seats = {self.players.index(player): seat for seat, player in enumerate(table)}
        return Leaders(
            tuple(seats[index] for index in crown if index in seats), None if hat is None else seats[hat]
        )

    @property
    def hat_winner(self) -> int | None:
        """Nobody wins it in a party that was ended early."""
        return self.leaders().hat if self.over and playlist.is_burst(self.playlist[-1]) else None

    @property
    def scores(self) -> list[int]:
        return [player.points for player in self.players]

    def join(self, seat: Seat) -> None:
        """A latecomer starts level with the last player."""
        self.players.append(Player(seat, min(self.scores, default=0)))

    def at_table(self) -> list[Player]:
        """Who plays the upcoming round, in seat order."""
        return self._best_two() if self.in_final else [p for p in self.players if not p.resting]

    def table(self) -> PartyTable:
        seats = [player.seat for player in self.at_table()]
        if self.is_show:
            # Hands are dealt to everyone first, so that those who sit out keep theirs.
            dealt = keys.with_hands([player.seat for player in self.players])
            seats = keys.with_hands([dealt[self.players.index(player)] for player in self.at_table()])
        return PartyTable(seats, self.cards_seen, self.keep_close, self.taught)

    def prizes(self) -> list[awards.Prize]:
        feats = [player.feats for player in self.players]
        if not self.is_show:
            return awards.prizes(feats)
        prizes = awards.one_each(feats, [player.seat.junior for player in self.players])
        if (winner := self.hat_winner) is None:
            return prizes
        hat = awards.Prize(awards.GOLDEN_HAT, (winner,), self.players[winner].finale_points)
        return [hat if prize.holders == hat.holders else prize for prize in prizes]

    def round_winners(self) -> list[Player]:
        return [
            player for player in self.players if player.gained == max(each.gained for each in self.players)
        ]

    def proud_juniors(self) -> list[Player]:
        """Those who beat a grown-up in the last round."""
        grown = [player.gained for player in self.players if player.gained and not player.seat.junior]
        return [
            player for player in self.players if player.seat.junior and grown and player.gained > min(grown)
        ]

    def plan(self) -> AnyMatchPlan:
        return self.upcoming.plan(self.table())

    def setup(self, slow: bool = False) -> AnySetup:
        seats, plan = self.table().seats, self.plan()
        seed = Stream(self.seed, "round", self.deals).below(10**9)
        return plan.mode.setup(seed, seats, plan.options, seed_chosen=self.seed_chosen, slow=slow)

    def deal(self, slow: bool = False) -> AnySetup:
        """Begins the upcoming round."""
        setup = self.setup(slow)
        self.deals += 1
        return setup

    def score(self, match: AnyMatch) -> None:
        """Takes in the round that was dealt. One that was abandoned gives no points, and comes again."""
        self.cards_seen.extend(match.cards_seen())
        if not match.over:
            return
        table = self.at_table()
        gains = self._stakes(table, match.places()) if self.in_final else points_for(match.places())
        gains = [gain * self.weight for gain in gains]
        for player in self.players:
            player.gained = 0
        for seat, (player, gain) in enumerate(zip(table, gains, strict=True)):
            player.gained = gain
            player.points += gain
            player.finale_points += gain if self.in_finale else 0
            awards.add(player.feats, match.feats(seat))
            if self.is_show:
                awards.add(player.feats, awards.for_placing(match.places(), seat))
        self.played += 1

    def finalists(self) -> list[Player]:
        """The two who may now meet in a final, if there can be one."""
        if self.is_show or not self.over or len(self.players) <= FEWEST:
            return []
        if playlist.game_of(self.playlist[-1]) is playlist.game_of(playlist.final()):
            return []
        leaders = self._best_two()
        return [] if any(player.resting for player in leaders) else leaders

    def _best_two(self) -> list[Player]:
        """A tie goes to whoever did better in the last round, and then by lot."""
        drawn = Stream(self.seed, "finalists").shuffled(self.players)
        best = sorted(drawn, key=lambda player: (-player.points, player.resting, -player.gained))[:2]
        return [player for player in self.players if player in best]

    @staticmethod
    def _stakes(finalists: Sequence[Player], places: Sequence[int]) -> list[int]:
        """The final's winner takes the party, however far behind. A draw changes nothing."""
        top = max(player.points for player in finalists)
        return [
            top + FINAL_LEAD - player.points if place < max(places) else 0
            for player, place in zip(finalists, places, strict=True)
        ]
