"""The table: shows a match of Algoritmi, and turns presses into its actions."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

from game.core.controls import Control, Key
from game.core.language import _
from game.core.match import MS, whole_seconds
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of, command_of
from game.games.algoritmi.content import explanations
from game.games.algoritmi.mode import CLAIM_KEY
from game.games.algoritmi.rules.actions import AlgoritmiAction, Choose, Claim, Hold, Next, Place, Reveal
from game.games.algoritmi.rules.board import squares
from game.games.algoritmi.rules.card import Card, Test
from game.games.algoritmi.rules.events import (
    AlgoritmiEvent,
    PawnPlaced,
    PhaseEntered,
    TimedOut,
    TurnClaimed,
    TurnedUp,
)
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.view import Phase, RoundView, TableView
from game.games.algoritmi.scenes import balls, board, player_tags, readings, remarks, sheets, stage, status
from game.games.algoritmi.scenes.picker import Picker, colour_keys, digit_of
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.host import Commentator, Host
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, Tween, slowing
from game.ui.widgets import Spot

# For this many seconds after a change, a press was probably meant for the picture before it.
_DOUBLE_PRESS = 0.25
_STILL_BUILDING = 0.8

READINGS = (Phase.STORY, Phase.EXPLAINING)
_BUILDING_KEYS = ("up", "down", "left", "right", "erase", "next")
_ENTER = Key(40)  # SDL's scancode

TableSession: TypeAlias = MatchSession[AlgoritmiOptions, AlgoritmiAction, AlgoritmiEvent, TableView]


class Table(MatchScene[AlgoritmiOptions, AlgoritmiAction, AlgoritmiEvent, TableView]):
    poll_ns = 4 * MS
    host_box = Box(1380, 84, 412, 384)  # in front of the machine

    def __init__(self, context: AppContext, session: TableSession) -> None:
        super().__init__(context, session)
        self.picker: Picker | None = None
        self._story_open = False  # it lies over the board
        self._stage = stage.Stage(self)
        self._host = Host(self, self.host_box)
        self._commentator = Commentator(self._host, self.setup.seats)
        self._arrival = self._verdict = self._counting = SETTLED
        self._flights: dict[int, Tween] = {}
        self._seconds: int | None = None
        self._confetti: Confetti | None = None

    @property
    def _person(self) -> int | None:
        """Whose turn it is, unless that is a bot or this is a replay."""
        turn = self.view.turn
        return None if turn is None or self.setup.seats[turn].bot or self.session.watching else turn

    @property
    def _players(self) -> list[player_tags.Player]:
        racing = self.setup.options.turns == "race"
        return [
            player_tags.Player(seat, controller.cap(CLAIM_KEY) if controller and racing else None)
            for seat, controller in zip(self.setup.seats, self.session.controllers, strict=True)
        ]

    def _owner(self, control: Control) -> int | None:
        """The seat that claims a turn with this key."""
        controllers = enumerate(self.session.controllers)
        return next((seat for seat, each in controllers if each and each.action_for(control)), None)

    def _ignore(self, seconds: float, which: Callable[[Press], bool]) -> None:
        """A claim always gets through, and so do presses on a menu above the table."""

        def stray(press: Press) -> bool:
            on_top = self.context.loop.stack.top is self
            return on_top and which(press) and self._owner(press.control) not in self.view.unclaimed

        if not self.session.watching:
            self.context.guard.ignore(seconds, stray)

    def on_event(self, event: AlgoritmiEvent) -> None:
        match event:
            case PhaseEntered(phase):
                assert self.view.round
                self._enter_phase(phase, self.view.round)
            case TurnedUp():
                self.sound("flip")
                self._stage.turn_up()
                self._open_test()
            case TurnClaimed(seat):
                self.sound(f"voice{self.setup.seats[seat].avatar}")
            case PawnPlaced(seat):
                self._flights[seat] = self.tween(0.4)
                self.sound("pawn")
            case TimedOut(seats):
                self.sound("wrong")
                self._stage.time_out([self.setup.seats[seat] for seat in seats])
                if self.picker:  # the rest of a half-built answer must not go to the next player
                    keys = ("accept", *_BUILDING_KEYS)
                    self._ignore(
                        _STILL_BUILDING, lambda press: press.command in keys or bool(digit_of(press))
                    )

    def _enter_phase(self, phase: Phase, shown: RoundView) -> None:
        self._ignore(_DOUBLE_PRESS, lambda press: press.command == "accept")
        self.picker, person = None, self._person
        self.menu.set(())
        if phase is not Phase.PLACING or person is not None:
            self._story_open = False
        if phase in READINGS:
            self._host.hush()
            self._set_music()
            self.sound("flip" if phase is Phase.STORY else "reveal")
            self._arrival = self.tween(0.5 if phase is Phase.STORY else 0.8, ease=slowing)
        elif phase is Phase.CHOOSING:
            places = board.BOARD.inset(36).columns(len(shown.tests), 22, 172)
            self.menu.set(
                Spot(box, partial(self._choose, index), partial(self._paint_choice, shown.tests[index]))
                for index, box in enumerate(places)
            )
        elif phase is Phase.PLACING and person is not None:
            self.picker = self._new_picker(person)
        elif phase is Phase.GEARS:
            self._host.hush()
            self.sound("gears")
            self._stage.feed()
        elif phase is Phase.SCORING:
            self._show_answer()
        if phase is Phase.EXPLAINING and shown.first_try is not None and shown.solved(0):
            self.after(0.5, partial(self.sound, "fanfare"))
            self._confetti = Confetti(self, 0.3)

    @property
    def _last_test(self) -> bool:
        shown = self.view.round
        if shown is None or not shown.tests or self.view.phase is Phase.CHOOSING:
            return False
        return len(shown.pairs) >= len(shown.card.points) - (self.view.phase is not Phase.SCORING)

    def _set_music(self) -> None:
        self.context.audio.tune(self.session.mode.place, urgent=self._last_test)

    def resume(self) -> None:
        super().resume()
        self._set_music()

    def _open_test(self) -> None:
        self._set_music()
        if self._last_test and self.view.round and len(self.setup.seats) > 1:
            points = self.view.round.card.points[-1]
            if points >= max(2, *self.view.round.card.points):
                self._host.say(remarks.LAST_TEST, 3, points=points)

    def _show_answer(self) -> None:
        self.sound("pop")
        self._stage.pop()
        self._verdict = self.tween(0, stage.POPPING)
        self._counting = self._verdict.then(0.6, 0.2)
        self.after(stage.POPPING, partial(self._react, self.view))

    def _react(self, scored: TableView) -> None:
        seats, right = self.setup.seats, list(scored.won)
        self.sound("point" if right else "wrong")
        if right:
            self.sound(f"voice{seats[right[0]].avatar}_win")
        if len(seats) < 2 or not scored.round or self.view.phase is not Phase.SCORING:
            return
        wrong = [pawn.seat for pawn in scored.pawns if pawn.seat not in right]
        opening = len(scored.round.pairs) == 1
        if not opening:  # nobody can know the first answer, so a miss there is no news
            self._commentator.observe(right[:1], right, wrong, scored.scores)
        if self._host.speaking and not opening:
            return
        if opening and right:
            self._host.say(remarks.LUCKY_GUESS, name=seats[right[0]].name)
        elif len(scored.pawns) > 2 and len({pawn.answer for pawn in scored.pawns}) == 1:
            self._host.say(remarks.COPYCATS if right else remarks.HERD, name=seats[scored.pawns[0].seat].name)

    def _new_picker(self, seat: int) -> Picker:
        keys = colour_keys(lambda key: self._owner(key) is None)
        return Picker(
            self, self.setup.seats[seat], self.view.pawns, keys, lambda it: self.send(Place(seat, it))
        )

    def _choose(self, test: int) -> None:
        if self._person is not None:
            self.send(Choose(self._person, test))

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        if seat in self.view.unclaimed:
            self.send(Claim(seat), press)
            return True
        if self.view.phase in (Phase.GEARS, Phase.SCORING):
            return True  # an eager claim must not skip the answer for everyone
        # Someone's own key must not work another's builder, unless the builder cannot do without it.
        needed = press.command in _BUILDING_KEYS or press.control == _ENTER
        return self.picker is not None and seat != self.view.turn and not needed

    def on_input(self, given: Input) -> bool:
        phase, command, click = self.view.phase, command_of(given), click_of(given)
        if self.session.over or phase is Phase.DEALING:
            return False
        asked = command == "other" or (click and stage.STORY_BUTTON.holds(click))
        if self._story_open and (click or command in ("accept", "back", "other")):
            self._story_open = False
        elif asked and phase in READINGS and self.view.deadline is not None:
            self.send(Hold())
            self._story_open = bool(click) and phase is Phase.EXPLAINING
        elif asked and phase is not Phase.STORY:
            self._story_open = True
            self.sound("flip")
        elif self._person is not None:
            return self._take_turn(given)
        elif command == "accept" or click:
            self._move_on()
        else:
            return False
        return True

    def _take_turn(self, given: Input) -> bool:
        """The open story keeps the mouse off the board, and closes at a key that the turn uses."""
        barred = self.is_rivals(given, self.view.turn) if isinstance(given, Press) else self._story_open
        used = not barred and (self.picker or self.menu).handle(given)
        self._story_open &= not used
        return used

    def _move_on(self) -> None:
        phase, host = self.view.phase, self.view.host
        if phase is Phase.WAITING and host is not None:
            self.send(Reveal(host))
        elif phase is Phase.SCORING and not self._verdict.done:
            self.skip()
        elif phase in (*READINGS, Phase.GEARS, Phase.SCORING):
            self.skip()
            self.send(Next())

    def on_over(self) -> None:
        # The players have read the rule already. A replay rests on its last picture for a moment.
        self.after(1 if self.session.watching else 0, self.leave)

    def step(self) -> None:
        super().step()
        phase, deadline, seconds = self.view.phase, self.view.deadline, None
        if deadline is not None and phase in (*READINGS, Phase.CHOOSING, Phase.PLACING):
            seconds = None if self.session.over else whole_seconds(deadline - self.now)
        if seconds != self._seconds and seconds in (1, 2, 3) and phase not in READINGS:
            self.sound("tick")
        self._seconds = seconds

    def upcoming(self) -> Iterable[Paint]:
        if self.view.round and self.view.phase is Phase.STORY:
            yield partial(self._paint_table, shown=self.view.round)
            yield from (
                self._new_picker(index).draw for index, seat in enumerate(self.setup.seats) if not seat.bot
            )
        elif (shown := self.view.round) and self.view.phase is Phase.SCORING:
            aid = self.context.settings.colour_aid
            yield lambda canvas: readings.closing(canvas, shown, self.setup.seats, aid, 1)

    def paint(self, canvas: Canvas) -> None:
        view, shown = self.view, self.view.round
        canvas.backdrop(self.session.mode.place)
        if shown is None:
            readings.covered_machine(canvas)
            return
        if view.phase is Phase.STORY:
            self._paint_opening(canvas, shown)
        elif shown.solution:
            self._paint_closing(canvas, shown, shown.solution)
        else:
            self._paint_table(canvas, shown)
        self._paint_players(canvas)
        self._host.draw(canvas)
        if self._story_open:
            sheets.reminder(canvas, shown.card, readings.REMINDER)
        if self._seconds is not None and view.phase not in READINGS:
            status.clock(canvas, self._seconds)
        if self._confetti:
            self._confetti.draw(canvas)
        if not self.session.watching:
            parts.hints(canvas, self.context, self._hints())

    @property
    def _worked(self) -> float:
        """How far the rule has come on the traced pairs."""
        return 1

    def _paint_opening(self, canvas: Canvas, shown: RoundView) -> None:
        readings.opening(canvas, shown, self.view.rounds, self.setup.seats, self._arrival.value)

    def _paint_closing(self, canvas: Canvas, shown: RoundView, solution: Card) -> None:
        view, aid = self.view, self.context.settings.colour_aid
        stage.header(canvas, shown, view.rounds)
        readings.closing(canvas, shown, self.setup.seats, aid, self._arrival.value, view.traces, self._worked)
        sheets.rule(canvas, explanations.to_read_out(solution), readings.EXPLANATION)

    def _paint_players(self, canvas: Canvas) -> None:
        racing, revealed = self.setup.options.turns == "race", self._verdict.done
        player_tags.draw(canvas, self.view, self._players, racing, revealed, self._counting.value)

    def _paint_table(self, canvas: Canvas, shown: RoundView) -> None:
        view, aid = self.view, self.context.settings.colour_aid
        stage.header(canvas, shown, view.rounds)
        self._stage.draw(canvas, shown, view.phase, aid)
        board.cloth(canvas, board.BOARD)
        answers = [] if view.phase is Phase.CHOOSING else squares(view.pawns)
        places = board.places(len(answers)) if answers else []
        taken = {pawn.answer for pawn in view.pawns}
        for answer, box in zip(answers, places, strict=True):
            board.square(canvas, answer, box, aid, answer in taken)
        revealed = view.phase is Phase.SCORING and self._verdict.done
        if revealed and shown.pairs[-1].answer in answers:
            board.cursor(canvas, places[answers.index(shown.pairs[-1].answer)], theme.GOLD)
        self.menu.draw(canvas)
        if self.picker:
            self.picker.draw(canvas)
        else:
            status.draw(canvas, view, self._players, revealed)
        tags = player_tags.places(len(self.setup.seats))
        for seat, box in reversed(board.standing(view.pawns, answers).items()) if answers else ():
            at = self._flights[seat].along(player_tags.badge(tags[seat]).centre, box.centre, 120)
            board.pawn(canvas, self.setup.seats[seat], Box.around(at, box.w, box.h))

    def _paint_choice(self, test: Test, canvas: Canvas, box: Box, focused: bool) -> None:
        balls.test_card(canvas, test, box, self.context.settings.colour_aid)
        if focused and self._person is not None:
            board.cursor(canvas, box, parts.colour_of(self.setup.seats[self._person]))

    def _hints(self) -> list[parts.Hint]:
        phase, story = self.view.phase, ("other", _("Story"))
        if self._story_open:
            return [("accept", _("Close"))]
        if phase in READINGS:
            if self._seconds is None:
                return [("accept", _("Go on")), ("pause", _("Pause"))]
            return [("accept", _("Go on ({seconds})").format(seconds=self._seconds)), ("other", _("Wait"))]
        if self.picker:
            return [*self.picker.hints(), story]
        if self._person is not None:
            return [("move", _("Move")), ("accept", _("Choose")), story]
        if phase is Phase.PLACING or phase is Phase.CHOOSING:
            return [story, ("pause", _("Pause"))]
        return [("accept", _("Reveal") if phase is Phase.WAITING else _("Go on")), story]
