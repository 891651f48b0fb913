"""A party: who is there, what comes next, and the points so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.app.party import awards, keys, playlist
from game.app.party.bets import Odds
from game.app.party.programme import Programme, Style
from game.core.chance import Stream
from game.core.choosing import offer_count
from game.core.errors import WrongOption
from game.core.game import AnyMatchPlan, PartyRound, PartyTable
from game.core.language import _
from game.core.match import MAX_SEATS, AnyMatch, AnySetup, Event, Seat

FEWEST = 2
FINAL_LEAD = 2  # the least by which the final's winner ends ahead
_HEAD_STARTS = (10, 4, 3, 2, 1, 0, 0, 0)  # by place
_GAP_A_POINT = 3  # Keep it close gives 1 point for each so many that a player is behind the leader


class PartyEnded(Event, frozen=True, tag="party_ended"):
    scores: list[int]


@dataclass(eq=False)
class Player:
    seat: Seat
    points: int = 0
    gained: int = 0  # in the last round
    resting: bool = False  # sits the next round out
    feats: awards.Feats = field(default_factory=dict)
    bet: int | None = None  # on the upcoming round: a place among `Odds.runners`
    away: bool = False  # rests only until their phone is back
    # Of the last round, for its scoreboard.
    backed: Seat | None = None
    winnings: int = 0
    boost: int = 0  # from Keep it close

    @property
    def points_before(self) -> int:
        """Before the last round."""
        return self.points - self.gained - self.winnings - self.boost

    def forget_round(self) -> None:
        self.gained = self.winnings = self.boost = 0
        self.backed = None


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


def head_starts(points: Sequence[int]) -> list[int]:
    """They go by place and the last is 0, so no lead is out of reach."""
    starts = [_HEAD_STARTS[place - 1] for place in places_of(points)]
    return [start - min(starts) for start in starts]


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
    def has_finale(self) -> bool:
        """A show ends with a burst. An older saved one has three, and the first two count as rounds."""
        return playlist.is_burst(self.playlist[-1])

    @property
    def in_finale(self) -> bool:
        return self.played == len(self.playlist) - 1 and self.has_finale

    @property
    def takes_bets(self) -> bool:
        """Before a show's first round there is nothing to go by, and its finale is a plain race."""
        return self.is_show and self.played > 0 and not self.over and not self.in_finale

    def odds(self) -> Odds:
        points = [player.points for player in self.at_table()]
        return Odds.drawn(self.seed, self.played, points, offer_count(self.table().seats))

    def hunch(self, seat: int) -> int:
        """The bet that a bot would make in this seat."""
        return self.odds().hunch(Stream(self.seed, "bet", self.deals, seat))

    def open_bets(self) -> None:
        """Bots bet at once."""
        for player in self.players:
            player.bet = None
        for seat, player in enumerate(self.at_table()):
            if player.seat.bot and self.takes_bets:
                player.bet = self.hunch(seat)

    def head_starts(self) -> dict[Player, int]:
        return dict(zip(self.players, head_starts(self.scores), strict=True))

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
        self.players.append(Player(seat, min(self.scores, default=0)))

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
        return awards.one_each(feats, [player.seat.junior for player in self.players])

    def round_winners(self) -> list[Player]:
        most = max(player.gained for player in self.players)
        return [player for player in self.players if player.gained == most]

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
        setup = plan.mode.setup(seed, seats, plan.options, seed_chosen=self.seed_chosen, slow=slow)
        starts = self.head_starts()
        return replace(setup, head_starts=tuple(starts[each] for each in self.at_table() if self.in_finale))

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
        table, before = self.at_table(), self.scores
        # A show's screens hide a game's tie-breaks, so there equal scores share a place.
        places = places_of(match.scores) if self.is_show else match.places()
        gains = self._final_gains(table, places) if self.in_final else points_for(places)
        for player in self.players:
            player.forget_round()
        if self.takes_bets:
            self._settle_bets(match.scores)
        for seat, (player, gain) in enumerate(zip(table, gains, strict=True)):
            player.gained = gain
            player.points += gain
            awards.add(player.feats, match.feats(seat))
            if self.is_show:
                awards.add(player.feats, awards.for_round(places, seat, match.right_ranks(seat)))
        if self.in_finale:
            self._end_race(match, before)
        elif self.is_show and self.keep_close:
            self._boost(table)
        self.played += 1

    def _end_race(self, finale: AnyMatch, before: Sequence[int]) -> None:
        """The finale's scores are the party's result. Whoever sat it out keeps their head start."""
        table = self.at_table()
        for player, start in zip(self.players, head_starts(before), strict=True):
            player.forget_round()
            player.points = start
        for player, score in zip(table, finale.scores, strict=True):
            # A finale that an older version dealt began at 0.
            player.points = score + (0 if finale.setup.head_starts else player.points)
        for player, was, now in zip(self.players, places_of(before), places_of(self.scores), strict=True):
            awards.add(player.feats, {awards.COMEBACK: was - now if was - now > 1 else 0})

    def _settle_bets(self, scores: Sequence[int]) -> None:
        odds, table = self.odds(), self.at_table()
        for seat, player in enumerate(table):
            bet, player.bet = player.bet, None
            if bet is not None and bet < len(odds.runners):  # a saved bet may be damaged
                player.backed, player.winnings = (
                    table[odds.runners[bet]].seat,
                    odds.winnings(seat, bet, scores),
                )
                player.points += player.winnings
                awards.add(player.feats, {awards.FORTUNE_TELLER: bool(player.winnings)})
                if odds.runners[bet] != seat:
                    awards.add(table[odds.runners[bet]].feats, {awards.FAVOURITE: 1})

    def _boost(self, table: Sequence[Player]) -> None:
        top = max(self.scores)
        for player in table:
            player.boost = (top - player.points) // _GAP_A_POINT
            player.points += player.boost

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
