"""The choice layout: a card turns up with its offers, and everyone picks one."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from game.core.choosing import BONUSES, OFFER_ACTIONS, WRONG_POINTS, Offered, Pace, Pick, Picked, Question
from game.core.match import MS, SECOND, Setup
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, SHOUT, Answer
from game.games.obake.rules.events import ObakeEvent
from game.games.obake.rules.match import ObakeMatch
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.race import Attempt, Race
from game.games.obake.rules.views import Outcome, TableView

PACE = Pace(limit=7 * SECOND, after_most=1600 * MS)
PATIENT_PACE = Pace(limit=7 * SECOND, after_most=3 * SECOND, in_sight=True)
PRACTICE_PACE = Pace(limit=10 * SECOND, after_most=10 * SECOND)  # it waits for everyone
REVEAL_TIME = 2100 * MS
_FINALE_REVEAL_TIME = 2500 * MS  # the runners move
_AFTER_A_SHOUT = 700 * MS  # any longer, and one could press first and think of the word later
# A handicap can only move the bonus, so under Keep it close the bonus must outweigh a child's mistakes.
_CLOSE_BONUSES = (3,)


def as_offered(answer: Answer, one_shout: bool) -> Answer:
    return SHOUT if one_shout and answer.manner != GRAB else answer


class ChoiceRace(Race):
    """It stays open after the first right answer, until its question closes."""

    def __init__(
        self,
        setup: Setup[TableOptions],
        card: Card,
        offers: Sequence[Answer],
        shown_ns: int,
        handicaps_ns: Mapping[int, int],
        false_starts: Collection[int],
        pace: Pace,
    ) -> None:
        super().__init__(setup.options.referee, card, shown_ns, handicaps_ns, false_starts)
        self.offers = tuple(offers)
        self._right = offers.index(as_offered(self.verdict.answer, setup.options.one_shout_offer))
        self.question = Question(
            setup,
            len(offers),
            self._right,
            shown_ns,
            pace,
            playing=self.seats,
            handicaps_ns=[handicaps_ns.get(seat, 0) for seat in range(len(setup.seats))],
            timed=True,
        )

    def press(self, seat: int, key: str, t_ns: int) -> Attempt | None:
        offer = OFFER_ACTIONS.index(key)
        attempt = self.answer(seat, self.verdict.answer if offer == self._right else self.offers[offer], t_ns)
        if attempt:
            self.question.pick(t_ns, Pick(seat, offer))
            if attempt.blind:
                self.question.overrule(seat)
        return attempt

    def overrule(self, seat: int) -> None:
        """The others who chose to shout keep their points."""
        self.attempts[seat] = self.attempts[seat].overruled()
        self.question.overrule(seat)

    @property
    def decided_ns(self) -> int:
        if self.offers[self._right] == SHOUT and (best := self.best_ns) is not None:
            return min(self.question.closes_ns, self.shown_ns + best + _AFTER_A_SHOUT)
        return self.question.closes_ns

    @property
    def closes_ns(self) -> int:
        return self.decided_ns

    def at_fault(self) -> list[int]:
        return sorted(each.seat for each in self.attempts.values() if not each.right)


class ChoiceMatch(ObakeMatch):
    points_a_card = 3

    def __init__(
        self,
        setup: Setup[TableOptions],
        cards: Sequence[Card],
        spares: Sequence[Card],
        offers: Mapping[Card, Sequence[Answer]],
    ) -> None:
        super().__init__(setup, cards, spares)
        self.offers = dict(offers)
        self._keys = OFFER_ACTIONS[: setup.options.offers]
        self._voting_keys = self._keys[0], self._keys[-1]

    def view(self, seat: int | None) -> TableView:
        view, race = super().view(seat), self.race
        if not isinstance(race, ChoiceRace):
            return view
        own = view.own and replace(view.own, offers=race.offers)
        return replace(view, own=own, offers=race.offers, question=race.question.view(seat))

    def standings(self) -> list[tuple[int, ...]]:
        """Without a play-off, the shorter total time breaks a tie. A miss counts as the whole limit."""
        if self.setup.options.play_off:
            return super().standings()
        saved = [0] * len(self.scores)
        for attempt in (each for race in self.races for each in race.ranking()):
            saved[attempt.seat] += self.setup.paced(PACE.limit) - attempt.adjusted_ns
        return list(zip(self.scores, saved, strict=True))

    def _race_for(self, card: Card, t_ns: int, handicaps_ns: dict[int, int]) -> Race:
        pace = PRACTICE_PACE if self.practice else PATIENT_PACE if self.setup.options.patient else PACE
        return ChoiceRace(self.setup, card, self.offers[card], t_ns, handicaps_ns, self.false_starts, pace)

    def _show(self, t_ns: int) -> list[ObakeEvent]:
        offers = tuple(map(str, self.offers[self.pile[0]]))
        return [*super()._show(t_ns), Offered(offers)]

    def _answer(self, race: Race, seat: int, key: str, t_ns: int) -> list[ObakeEvent]:
        return [Picked(seat)] if race.press(seat, key, t_ns) else []

    def _score(self, race: Race) -> tuple[list[int], list[ObakeEvent]]:
        assert isinstance(race, ChoiceRace)
        if self.practice:
            return [], [race.question.close(self.scores, right=0, wrong=0, bonuses=())]
        options = self.setup.options
        answered = race.question.close(
            self.scores,
            right=options.right_points,
            wrong=0 if self.play_off else WRONG_POINTS,  # or a leader could fall behind those who are out
            bonuses=_CLOSE_BONUSES if options.keep_close else BONUSES,
            double=self.double,
        )
        return [], [answered]

    def _collect_forfeits(self, race: Race) -> list[int]:
        """Picks are secret until the reveal, so a pause charges nobody."""
        return []

    def _verdict_ns(self, outcome: Outcome) -> int:
        return _FINALE_REVEAL_TIME if self.setup.options.finale else REVEAL_TIME
