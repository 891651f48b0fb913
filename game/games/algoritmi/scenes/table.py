"""The table: shows a match of Algoritmi, and turns presses into its actions."""

from functools import partial

from game.core import layouts
from game.core.language import _
from game.core.match import MS, SECOND, Event
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, click_of, command_of
from game.games.algoritmi.rules.board import squares
from game.games.algoritmi.rules.card import Answer
from game.games.algoritmi.rules.match import CHOOSE, CLAIM, HOLD, NEXT, PLACE, REVEAL, Algoritmi, Phase
from game.games.algoritmi.scenes import balls, readings, sheets, stage
from game.games.algoritmi.scenes import board as felt
from game.games.algoritmi.scenes import player_tags as company
from game.games.algoritmi.scenes.picker import Picker, builder, colour_keys
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, Tween, slowing
from game.ui.widgets import Spot

# A press this soon after the picture changed was meant for the picture before.
BOUNCE_NS = 250 * MS
_READINGS = (Phase.STORY, Phase.EXPLAINING)
_BUILDING_KEYS = ("up", "down", "left", "right", "erase", "next")
_ENTER = layouts.key(40)


class Table(MatchScene[Algoritmi]):
    poll_ns = 4 * MS

    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context, play)
        self.picker: Picker | None = None
        self.reading = False  # the story lies over the board
        self._stage = stage.Stage(self, self.match)
        self._arrival = self._verdict = self._counting = SETTLED
        self._flights: dict[int, Tween] = {}
        self._seconds: int | None = None
        self._confetti: Confetti | None = None
        self._first_try: bool | None = play.runner.dealt[0].get("first_try")  # None outside the puzzle book

    @property
    def _person(self) -> int | None:
        """Whose turn it is, if they are here to take it."""
        turn = self.match.turn
        return None if turn is None or self.setup.seats[turn].bot or self.play.watching else turn

    @property
    def _colour_keys(self) -> dict[str, str]:
        return colour_keys({control for hand in self.play.hands for control in hand.values()})

    def on_event(self, event: Event) -> None:
        if event.name == "phase":
            self._enter_phase(event.fields["phase"])
        elif event.name == "test":
            self.sound("flip")
            self._stage.turn_up()
        elif event.name == "claim":
            self.sound(f"voice{self.setup.seats[event.fields['seat']].avatar}")
        elif event.name == "pawn":
            self._flights[event.fields["seat"]] = self.tween(0.4)
            self.sound("pawn")
        elif event.name == "late":
            self.sound("wrong")

    def _enter_phase(self, phase: Phase) -> None:
        self.picker = None
        self.menu.set(())
        if phase is not Phase.PLACING or self._person is not None:
            self.reading = False
        if phase in _READINGS:
            self.sound("flip" if phase is Phase.STORY else "reveal")
            self._arrival = self.tween(0.5 if phase is Phase.STORY else 0.8, ease=slowing)
        elif phase is Phase.CHOOSING:
            self._spread_pile()
        elif phase is Phase.PLACING and self._person is not None:
            self.picker = Picker(self.match.pawns, self._colour_keys, self._place, self.sound)
        elif phase is Phase.GEARS:
            self.sound("gears")
            self._stage.feed()
        elif phase is Phase.SCORING:
            self.sound("pop")
            self._stage.pop()
            self._verdict = self.tween(0, stage.POPPING)
            self._counting = self.tween(0.6, stage.POPPING + 0.2)
            self.after(stage.POPPING, partial(self.sound, "point" if self.match.won else "wrong"))
        self._prepare_after(phase)
        if phase is Phase.EXPLAINING and self._first_try is not None and self.match.round.solved(0):
            self.after(0.5, partial(self.sound, "fanfare"))
            self._confetti = Confetti(self, 0.3)

    def _prepare_after(self, phase: Phase) -> None:
        match, aid = self.match, self.context.settings.colour_aid
        if phase is Phase.STORY:
            self.prepare(partial(stage.table_ground, match=match, squares=len(squares(())), aid=aid))
            self._stage.prepare_test(aid)
            keys, on_pad = self._colour_keys, self.context.on_pad
            for seat in self.setup.seats:
                if not seat.bot:
                    self.prepare(partial(builder, seat=seat, keys=keys, aid=aid, on_pad=on_pad))
            for chore in company.chores(match):
                self.prepare(chore)
            self._stage.prepare()
            self.prepare(partial(sheets.reminder, card=match.round.card, box=readings.REMINDER))
        elif phase is Phase.SCORING and match.round.finished:
            self.prepare(partial(readings.closing_ground, match=match, aid=aid))
            for tenths in range(11):
                self.prepare(partial(readings.unveiled, share=tenths / 10))
        elif phase is Phase.SCORING:
            self._stage.prepare_test(aid)

    def _spread_pile(self) -> None:
        def spot(index: int, box: Box) -> Spot:
            def paint(canvas: Canvas, box: Box, focused: bool) -> None:
                balls.test_card(canvas, pile[index].test, box, self.context.settings.colour_aid)
                if focused and self._person is not None:
                    felt.cursor(canvas, box, parts.colour_of(self.setup.seats[self._person]))

            return Spot(box, lambda: self.act(self._person, CHOOSE, {"test": index}), paint)

        pile = list(self.match.round.pile)
        places = felt.BOARD.inset(36).columns(len(pile), 22, 172)
        self.menu.set(spot(index, box) for index, box in enumerate(places))

    def _place(self, answer: Answer) -> None:
        self.act(self._person, PLACE, {"answer": list(answer)})

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        if seat in self.match.unclaimed:
            self.act(seat, CLAIM, press=press)
            return True
        if self.match.phase in (Phase.GEARS, Phase.SCORING):
            return True  # an eager claim must not hide the answer from everyone
        # Someone's own key must not work another's builder, unless the builder cannot do without it.
        needed = press.command in _BUILDING_KEYS or press.control == _ENTER
        return self.picker is not None and seat != self.match.turn and not needed

    def on_input(self, given: Input) -> bool:
        phase, command, click = self.match.phase, command_of(given), click_of(given)
        if self.match.over or phase is Phase.DEALING:
            return False
        if command == "accept" and self.now - self.match.since < BOUNCE_NS:
            return True
        used, asked = True, command == "other" or (click and stage.STORY_BUTTON.holds(click))
        if self.reading and (click or command in ("accept", "back", "other")):
            self.reading = False
        elif asked and phase in _READINGS and self.match.deadline is not None:
            self.act(None, HOLD)
            self.reading = bool(click) and phase is Phase.EXPLAINING
        elif asked and phase is not Phase.STORY:
            self.reading = True
            self.sound("flip")
        elif self._person is not None:
            used = self._may_steer(given) and (self.picker or self.menu).handle(given)
            self.reading &= not (used and isinstance(given, Press))
        elif command == "accept" or click:
            self._move_on()
        else:
            used = False
        if used:
            self.redraw()
        return used

    def _may_steer(self, given: Input) -> bool:
        return not (self.is_rivals(given, self.match.turn) if isinstance(given, Press) else self.reading)

    def _move_on(self) -> None:
        phase = self.match.phase
        if phase is Phase.WAITING:
            self.act(self.match.host, REVEAL)
        elif phase is Phase.SCORING and not self._verdict.done:
            self.skip()
        elif phase in (*_READINGS, Phase.GEARS, Phase.SCORING):
            self.skip()
            self.act(None, NEXT)

    def on_over(self) -> None:
        self.after(0, self.leave)

    def step(self) -> None:
        super().step()
        deadline = self.match.deadline
        timed = deadline is not None and self.match.phase in (*_READINGS, Phase.CHOOSING, Phase.PLACING)
        seconds = max(0, -((self.now - (deadline or 0)) // SECOND)) if timed and not self.match.over else None
        if seconds != self._seconds:
            self._seconds = seconds
            self.redraw()
            if seconds and seconds <= 3 and self.match.phase not in _READINGS:
                self.sound("tick")

    def paint(self, canvas: Canvas) -> None:
        match, aid = self.match, self.context.settings.colour_aid
        if not match.rounds:
            readings.room(canvas)
            return
        if match.phase is Phase.STORY:
            readings.opening(canvas, match, self._arrival.value)
        elif match.phase in (Phase.EXPLAINING, Phase.DEALING):
            readings.closing(canvas, match, aid, self._arrival.value, self._first_try)
        else:
            self._paint_board(canvas, aid)
        scores = [
            score - round(match.won.get(seat, 0) * (1 - self._counting.value))
            for seat, score in enumerate(match.scores)
        ]
        company.tags(canvas, self.context, match, scores, self.play.hands)
        if self.reading:
            sheets.reminder(canvas, match.round.card, readings.REMINDER)
        if self._seconds is not None and match.phase not in _READINGS:
            company.clock(canvas, self._seconds)
        if self._confetti:
            self._confetti.draw(canvas)
        if not self.play.watching:
            parts.hints(canvas, self.context, self._hints())

    def _paint_board(self, canvas: Canvas, aid: bool) -> None:
        match = self.match
        board = [] if match.phase is Phase.CHOOSING else squares(match.pawns)
        places = felt.places(len(board)) if board else []
        taken = {pawn.answer for pawn in match.pawns}
        stage.table_ground(canvas, match, len(board), aid)
        self._stage.draw(canvas, aid)
        checked = match.phase is Phase.SCORING and self._verdict.done
        right = match.round.pairs[-1].answer if checked else None
        for answer, box in zip(board, places, strict=True):
            if answer in taken:
                paint = partial(felt.square, answer=answer, box=box, aid=aid, taken=True)
                canvas.layer(("taken", answer, aid), box, paint)
        if right in board and right:
            felt.cursor(canvas, places[board.index(right)], theme.GOLD)
        self.menu.draw(canvas)
        if self.picker and self._person is not None:
            self.picker.draw(canvas, self.setup.seats[self._person], aid, self.context.on_pad)
        else:
            company.status(canvas, self.context, match, self.play.hands, checked)
        homes = company.tag_places(len(self.setup.seats))
        for seat, box in reversed(felt.standing(match.pawns, board).items()) if board else ():
            at = self._flights[seat].along(company.badge(homes[seat]).centre, box.centre, 120)
            felt.pawn(canvas, self.setup.seats[seat], Box.around(at, box.w, box.h))

    def _hints(self) -> list[parts.Hint]:
        phase, story = self.match.phase, ("other", _("Story"))
        if self.reading:
            return [("accept", _("Close"))]
        if phase in _READINGS:
            if self._seconds is None:
                return [("accept", _("Go on")), ("pause", _("Pause"))]
            return [("accept", _("Go on ({seconds})").format(seconds=self._seconds)), ("other", _("Wait"))]
        if self.picker:
            return [*self.picker.hints(self.context.on_pad), story]
        if self._person is not None:
            return [("move", _("Move")), ("accept", _("Choose")), story]
        if phase is Phase.PLACING or phase is Phase.CHOOSING:
            return [story, ("pause", _("Pause"))]
        return [("accept", _("Reveal") if phase is Phase.WAITING else _("Go on")), story]
