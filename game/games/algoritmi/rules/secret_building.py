"""Algoritmi for a table of phones: everyone builds an answer at once, and all pawns land together."""

from dataclasses import replace

from game.core.awards import Award
from game.core.errors import Illegal
from game.core.language import _
from game.games.algoritmi.rules import pace
from game.games.algoritmi.rules.board import Pawn
from game.games.algoritmi.rules.card import Answer, is_answer
from game.games.algoritmi.rules.events import AlgoritmiEvent, PawnPlaced, TimedOut, TurnClaimed, TurnedUp
from game.games.algoritmi.rules.match import Algoritmi
from game.games.algoritmi.rules.summary import COPYCAT
from game.games.algoritmi.rules.view import Phase, TableView


class SecretBuilding(Algoritmi):
    """`unclaimed` holds those who are still building."""

    def view(self, seat: int | None) -> TableView:
        view = replace(super().view(seat), secret=True)
        if self.phase is not Phase.PLACING:
            return view
        return replace(view, pawns=tuple(pawn for pawn in view.pawns if pawn.seat == seat))

    def feats(self, seat: int) -> dict[Award, float]:
        """Nobody can copy here."""
        return {award: total for award, total in super().feats(seat).items() if award is not COPYCAT}

    def _turn_up(self, t_ns: int) -> list[AlgoritmiEvent]:
        self.queue, self.unclaimed = [], self.round.turn_order()
        self._turned_up_at, self._people_done_at = t_ns, None
        limit = self.setup.paced(pace.BUILDING[self.setup.options.tempo].limit)
        return [TurnedUp(), *self._enter(Phase.PLACING, t_ns, limit)]

    def _turn_limit(self, in_a_race: int) -> int:
        return self.setup.paced(in_a_race)

    def _claim(self, t_ns: int, seat: int) -> list[AlgoritmiEvent]:
        raise Illegal(_("You have no turn to claim"))

    def _place(self, t_ns: int, seat: int, answer: Answer) -> list[AlgoritmiEvent]:
        if seat not in self.unclaimed:
            raise Illegal(_("That cannot be done now"))
        if not is_answer(answer):
            raise Illegal(_("An answer is four balls"))
        self.unclaimed.remove(seat)
        self.pawns.append(Pawn(seat, answer))
        if not self.setup.seats[seat].bot:
            self._hurry_the_rest(t_ns)
        return [TurnClaimed(seat), *(() if self.unclaimed else self._show_pawns(t_ns))]

    def _hurry_the_rest(self, t_ns: int) -> None:
        people = [seat for seat in self.round.guessers if not self.setup.seats[seat].bot]
        building = sum(seat in self.unclaimed for seat in people)
        if not building:
            self._people_done_at = t_ns
        if self.deadline is not None and 2 * building < len(people):
            after_most = self.setup.paced(pace.BUILDING[self.setup.options.tempo].after_most)
            self.deadline = min(self.deadline, t_ns + after_most)

    def _time_up(self, t_ns: int) -> list[AlgoritmiEvent]:
        if self.phase is Phase.CHOOSING:
            return super()._time_up(t_ns)
        self._late, self.unclaimed = tuple(self.unclaimed), []
        return [TimedOut(self._late), *self._show_pawns(t_ns)]

    def _show_pawns(self, t_ns: int) -> list[AlgoritmiEvent]:
        return [*(PawnPlaced(pawn.seat) for pawn in self.pawns), *self._next_turn(t_ns)]
