"""What the table game and the speedrun share: a pile of cards, and a wait, a race and a verdict for each."""

import math
from collections.abc import Sequence
from copy import copy
from typing import Self

from game.core.errors import Illegal
from game.core.language import _
from game.core.match import Match, Setup, Timed, V
from game.core.options import O
from game.games.obake.rules.actions import Hide, KeyPress, ObakeAction, Show, Spot
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, Answer
from game.games.obake.rules.events import CardShown, FalseStart, Judged, ObakeEvent, Pressed
from game.games.obake.rules.race import DEAD_KEYS, TIME_OUT, Race
from game.games.obake.rules.referee import Referee
from game.games.obake.rules.tally import in_ms
from game.games.obake.rules.views import Phase, SeatView


class CardMatch(Match[O, ObakeAction, ObakeEvent, V]):
    time_out_ns = TIME_OUT

    def __init__(self, setup: Setup[O], referee: Referee, cards: Sequence[Card], keys: Sequence[str]) -> None:
        super().__init__(setup)
        self.referee = referee
        self.pile = list(cards)  # the next card is first
        self.phase, self.phase_ns = Phase.READY, 0
        self.turn = 0  # counts every wait for a card
        self.race: Race | None = None
        self.false_starts = frozenset[int]()  # before the next card
        self._keys = keys
        self._wait_ns = 0

    def preview(self, timed: Timed[ObakeAction]) -> V:
        """A deep copy would take milliseconds, and the spotlight's steps are previewed during a race."""
        if not isinstance(timed.action, Show | Spot | Hide):
            return super().preview(timed)
        twin = self._copy_for_preview()
        twin.apply(max(timed.t_ns, self.now), timed.action)
        return twin.view(None)

    def _copy_for_preview(self) -> Self:
        """It shares with this match all that `Show`, `Spot` and `Hide` do not change in place."""
        twin = copy(self)
        twin.pile = list(self.pile)
        return twin

    def _seat_view(self, seat: int | None, lit: Answer | None = None, lit_ns: int = 0) -> SeatView | None:
        race = self.race
        if seat is None or self.phase is not Phase.LIVE or not race or not race.may_answer(seat):
            return None
        keys_live_ns = race.shown_ns + (DEAD_KEYS if seat in race.false_starts else 0)
        manner = race.manners.get(seat, GRAB)
        return SeatView(self.turn, race.card, race.shown_ns, keys_live_ns, manner, lit, lit_ns)

    def _check(self, t_ns: int, action: ObakeAction) -> None:
        """Raises `Illegal`."""
        if not isinstance(action, KeyPress):
            due = self.due()
            if not due or action != due.action or t_ns < due.t_ns:
                raise Illegal(_("That is not due yet"))
        elif action.key not in self._keys:
            raise Illegal(_("That key has no use in this game"))
        elif not 0 <= action.within_ms < math.inf:
            raise Illegal(_("The press has no proper time"))

    def _enter(self, phase: Phase, t_ns: int) -> None:
        self.phase, self.phase_ns = phase, t_ns

    def _log(self, press: KeyPress) -> list[ObakeEvent]:
        by_bot = self.setup.seats[press.seat].bot
        return [] if by_bot else [Pressed(press.seat, press.key, press.within_ms)]

    def _false_start(self, seat: int) -> list[ObakeEvent]:
        if seat in self.false_starts:
            return []
        self.false_starts |= {seat}
        return [FalseStart(seat)]

    def _turn_card(self, t_ns: int, handicaps_ns: dict[int, int]) -> list[ObakeEvent]:
        card = self.pile.pop(0)
        self.race = self._race_for(card, t_ns, handicaps_ns)
        self.false_starts = frozenset()
        self._enter(Phase.LIVE, t_ns)
        return [CardShown(str(card))]

    def _race_for(self, card: Card, t_ns: int, handicaps_ns: dict[int, int]) -> Race:
        time_out = self.setup.paced(self.time_out_ns)
        return Race(self.referee, card, t_ns, handicaps_ns, self.false_starts, time_out)

    def _judged(self, race: Race) -> Judged:
        attempts = map(race.attempts.get, range(len(self.scores)))
        reactions = tuple(in_ms(each.reaction_ns) if each else None for each in attempts)
        return Judged(str(race.verdict.answer), tuple(race.winners()), reactions, tuple(self.scores))
