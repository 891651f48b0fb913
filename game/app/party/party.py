"""A party: who is there, what comes next, and the points so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.app.party import awards, keys, playlist
from game.app.party.programme import Programme, Style
from game.core.chance import Stream
from game.core.errors import WrongOption
from game.core.game import AnyMatchPlan, PartyRound, PartyTable
from game.core.language import _
from game.core.match import MAX_SEATS, AnyMatch, AnySetup, Event, Seat

FEWEST = 2
FINAL_LEAD = 2  # the least by which the final's winner ends ahead


class PartyEnded(Event, frozen=True, tag="party_ended"):
    scores: list[int]


@dataclass(eq=False)
class Player:
    seat: Seat
    points: int = 0
    gained: int = 0  # in the last round
    resting: bool = False  # sits the next round out
    feats: awards.Feats = field(default_factory=dict)
    away: bool = False  # rests only until their phone is back
    finale_start: int = 0  # their points when the finale began
    last_win: PartyRound | None = None  # in a show

    @property
    def points_before(self) -> int:
        """Before the last round."""
        return self.points - self.gained


def check_seats(count: int) -> None:
    if not FEWEST <= count <= MAX_SEATS:
        raise WrongOption(
            _("A party seats {fewest}–{most}, not {count}").format(fewest=FEWEST, most=MAX_SEATS, count=count)
        )


def points_for(places: Sequence[int]) -> list[int]:
    """In a classic party: 1 for playing, 2 for each player beaten and 1 for each tied."""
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
    winning_team: list[Player] = field(default_factory=list)  # of the round just played; it is not saved

    @classmethod
    def of(cls, seed: int, seats: Sequence[Seat], programme: Programme, seed_chosen: bool) -> "Party":
        party = cls(seed, list(map(Player, seats)), [], seed_chosen)
        party.follow(programme)
        return party

    def follow(self, programme: Programme) -> None:
        """Before the first round, once it is known who plays."""
        self.style, self.keep_close = programme.style, programme.keeps_close(self.seats)
        self.playlist = programme.playlist(PartyTable(self.seats, (), self.keep_close))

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
    def round_count(self) -> int:
        """Those before a show's finale. Of an older saved show's three bursts, two count as rounds."""
        legs = playlist.finale_of(playlist.game_of(self.playlist[-1]))
        return len(self.playlist) - sum(each in legs for each in self.playlist[-len(legs) :])

    @property
    def has_finale(self) -> bool:
        return self.round_count < len(self.playlist)

    @property
    def in_finale(self) -> bool:
        return self.round_count <= self.played < len(self.playlist)

    @property
    def between_legs(self) -> bool:
        return self.in_finale and self.played > self.round_count

    @property
    def scores(self) -> list[int]:
        return [player.points for player in self.players]

    @property
    def seats(self) -> list[Seat]:
        return [player.seat for player in self.players]

    def seats_but(self, player: Player) -> list[Seat]:
        return [each.seat for each in self.players if each is not player]

    def join(self, seat: Seat) -> None:
        """A latecomer starts level with the last player."""
        points = min(self.scores, default=0)
        self.players.append(Player(seat, points, finale_start=points))

    def at_table(self) -> list[Player]:
        """Who plays the upcoming round, in seat order."""
        return self._best_two() if self.in_final else [p for p in self.players if not p.resting]

    def table(self) -> PartyTable:
        seats = [player.seat for player in self.at_table()]
        if self.is_show:
            # Hands are dealt to everyone first, so that those who sit out keep theirs.
            dealt = keys.with_hands(self.seats)
            seats = keys.with_hands([dealt[self.players.index(player)] for player in self.at_table()])
        games = list(map(playlist.game_of, self.playlist))
        earlier = 0 if self.over else games[: self.played].count(games[self.played])
        return PartyTable(seats, self.cards_seen, self.keep_close, self.taught, self.seed, earlier)

    def prizes(self) -> list[awards.Prize]:
        feats = [player.feats for player in self.players]
        if not self.is_show:
            return awards.prizes(feats)
        given = awards.one_each(feats, [player.seat.junior for player in self.players])
        wins = [self.players[prize.holders[0]].last_win for prize in given]
        return [
            replace(prize, round_title=win.title) if win and prize.award is awards.ROUND_WINS else prize
            for prize, win in zip(given, wins, strict=True)
        ]

    def round_winners(self) -> list[Player]:
        played = [player for player in self.players if not player.resting]
        return [player for player in played if player.gained == max(each.gained for each in played)]

    def proud_juniors(self) -> list[Player]:
        """Those who beat a grown-up in the last round."""
        grown = [player.gained for player in self.players if not (player.resting or player.seat.junior)]
        return [
            player for player in self.players if player.seat.junior and grown and player.gained > min(grown)
        ]

    def plan(self) -> AnyMatchPlan:
        return self.upcoming.plan(self.table())

    def setup(self, slow: bool = False) -> AnySetup:
        seats, plan = self.table().seats, self.plan()
        seed = Stream(self.seed, "round", self.deals).below(10**9)
        setup = plan.mode.setup(seed, seats, plan.options, seed_chosen=self.seed_chosen, slow=slow)
        return replace(setup, head_starts=tuple(each.points for each in self.at_table() if self.in_finale))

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
        table, hats = self.at_table(), match.hats()
        # A show's screens hide a game's tie-breaks, so there equal scores share a place.
        places = places_of(match.scores) if self.is_show else match.places()
        gains = self._gains(match, places)
        self.winning_team = [table[seat] for seat in match.winning_team()]
        for player in self.players:
            player.gained = 0
            if not self.between_legs:
                player.finale_start = player.points
        for seat, (player, gain) in enumerate(zip(table, gains, strict=True)):
            player.gained, player.points = max(0, gain), max(0, player.points + gain)
            awards.add(player.feats, match.feats(seat))
            if seat in hats:
                player.seat = replace(player.seat, hat=hats[seat])
            if self.is_show:
                awards.add(player.feats, awards.for_answers(match.right_ranks(seat)))
            if self.is_show and not self.in_finale:
                awards.add(player.feats, awards.for_round(places, seat))
                player.last_win = self.upcoming if places[seat] == 1 else player.last_win
        if self.in_finale and self.played == len(self.playlist) - 1:
            before = places_of([player.finale_start for player in self.players])
            for player, was, now in zip(self.players, before, places_of(self.scores), strict=True):
                awards.add(player.feats, {awards.COMEBACK: was - now if was - now > 1 else 0})
        self.played += 1

    def _gains(self, match: AnyMatch, places: Sequence[int]) -> list[int]:
        """A show keeps the points that were scored. Only in its finale can they be lost again."""
        if not self.is_show:
            return self._final_gains(self.at_table(), places) if self.in_final else points_for(places)
        starts = match.setup.head_starts or [0] * len(places)
        return [score - start for score, start in zip(match.scores, starts, strict=True)]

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
    def _final_gains(finalists: Sequence[Player], places: Sequence[int]) -> list[int]:
        """The final's winner takes the party, however far behind. A draw changes nothing."""
        top = max(player.points for player in finalists)
        return [
            top + FINAL_LEAD - player.points if place < max(places) else 0
            for player, place in zip(finalists, places, strict=True)
        ]
