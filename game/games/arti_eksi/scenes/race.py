"""The code race: one sheet on the left, and the clock and the players on the right."""

import math
from dataclasses import replace
from functools import partial

from game.core.language import _, ngettext
from game.core.match import MS, whole_seconds
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, Typed, click_of, command_of
from game.engine.poller import Typing
from game.games.arti_eksi.mode import CLAIM_KEY
from game.games.arti_eksi.rules import events
from game.games.arti_eksi.rules.actions import Claim, Guess, NextGame, RaceAction
from game.games.arti_eksi.rules.events import RaceEvent
from game.games.arti_eksi.rules.options import RaceOptions
from game.games.arti_eksi.rules.views import RacePhase, RaceView
from game.games.arti_eksi.scenes import paper, remarks, tokens
from game.games.arti_eksi.scenes.entries import GuessEntry
from game.games.arti_eksi.scenes.keypad import TRAY, Keypad, is_stray
from game.games.arti_eksi.scenes.notebook import Notebook
from game.games.arti_eksi.scenes.sheet import Row
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession

_PAGE = paper.PAGES[1]
_DIAL = Box(_PAGE.x + 50, _PAGE.y + 20, 200, 200)
_PLAYERS = _PAGE.trimmed(36, 240, 24, 16)
_HOST = Box(_PAGE.x + 40, _DIAL.y - 2, _PAGE.w - 72, 204)
_BEADS = 20
_LATE_CLAIM = 350 * MS  # a rival's key this soon after a claim was a claim too, and is not typing


class RaceScene(MatchScene[RaceOptions, RaceAction, RaceEvent, RaceView]):
    typing_box = TRAY

    def __init__(
        self, context: AppContext, session: MatchSession[RaceOptions, RaceAction, RaceEvent, RaceView]
    ) -> None:
        super().__init__(context, session)
        self.notebook = Notebook(self, self.view.rules, self._rows, [False], self.setup.options.animals)
        self.keypad = Keypad(self.notebook)
        self.guess_entry = GuessEntry(self.notebook)
        self._late_claim = False
        count = len(self.setup.seats)
        across = 1 if count <= 4 else 2
        rows = _PLAYERS.rows(-(-count // across), 10, 130)
        self._plates = [box for row in rows for box in row.columns(across, 10)][:count]

    @property
    def _writer(self) -> int | None:
        seat = self.view.claimant
        return None if seat is None or self.setup.seats[seat].bot or self.session.watching else seat

    @property
    def typing(self) -> Typing:
        return None if self._writer is None else self.keypad.typing

    def build(self) -> None:
        if self._writer is None:
            self.keypad.offer([])
        else:
            self.keypad.open(self.guess_entry, partial(self._submit, self._writer))

    def _submit(self, seat: int) -> None:
        self.guess_entry.submit(
            self.notebook.sheets[0], self.view.lines, lambda code: self.send(Guess(seat, code))
        )

    def _claim(self, seat: int, press: Press | None = None) -> bool:
        if self.view.waits[seat] or not self.view.lines:
            self.sound("refuse")
        else:
            self.send(Claim(seat), press)
        return True

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        view = self.view
        if view.phase is RacePhase.ENTRY:
            self._late_claim = seat != view.claimant and self.now < view.since + _LATE_CLAIM
            return self._late_claim
        return view.phase is RacePhase.OPEN and self._claim(seat, press)

    def on_input(self, given: Input) -> bool:
        view, click = self.view, click_of(given)
        if isinstance(given, Typed | Press):
            late, self._late_claim = self._late_claim, False
            if late and isinstance(given, Typed):
                return True
        if isinstance(given, Press) and given.command != "pause" and self.is_rivals(given, self._writer):
            return True
        if view.phase is RacePhase.ENDED and (click or command_of(given) == "accept"):
            if not is_stray(self, "accept"):
                self.leave() if view.over else self.send(NextGame())
            return True
        for seat, plate in enumerate(self._plates):
            if (
                click
                and plate.holds(click)
                and view.phase is RacePhase.OPEN
                and not self.setup.seats[seat].bot
            ):
                return self._claim(seat)
        return self.notebook.scroll(given) or self.keypad.handle(given)

    def on_refusal(self, reason: str) -> None:
        self.guess_entry.refuse(reason, self.notebook.sheets[0])

    def on_event(self, event: RaceEvent) -> None:
        match event:
            case events.ClueWritten(author):
                self.notebook.stamp(0, len(self.view.lines) - 1)
                if author is not None and self.view.winner is None:
                    self.sound("wrong")
                if author is not None:
                    remark = remarks.FALSE_CLAIM if self.view.winner is None else remarks.CRACKED
                    self.notebook.remark(remark, self.setup.seats[author].name, _HOST)
            case events.Claimed(seat):
                self.notebook.sheets[0].scroll = 0
                self.notebook.hush()
                self.sound(f"voice{self.setup.seats[seat].avatar}")
            case events.TimeRanOut(seat):
                name = self.setup.seats[seat].name
                self.notebook.slip.time_ran_out(_("{name} ran out of time").format(name=name))
            case events.SecretRevealed(winners=winners):
                self.notebook.reveal(bool(winners), guard_seconds=1)
            case events.GameBegan():
                self.notebook.turn_page()
                self.sound("flip")
        self.guess_entry.clear()
        self.build()

    def on_over(self) -> None:
        if not self.session.watching:
            self.after(5, self.leave)

    def step(self) -> None:
        super().step()
        self.notebook.slip.count_down(0 if self._writer is None else self.view.deadline - self.now)
        view = self.view
        close = (
            view.last_call or view.phase is RacePhase.ENTRY or remarks.is_close(view.lines, view.rules.length)
        )
        self.notebook.play_tune(urgent=close and view.phase is not RacePhase.ENDED)

    def _mood(self, seat: int) -> parts.Mood:
        view = self.view
        if view.phase is RacePhase.ENDED:
            return "winning" if seat == view.winner else "losing"
        if view.waits[seat]:
            return "caught"
        return "thinking" if view.lines and view.claimant in (None, seat) else "waiting"

    def _prompt(self) -> str:
        view, seats = self.view, self.setup.seats
        if view.claimant is not None:
            return _("{name} stopped the clock. What is the secret?").format(name=seats[view.claimant].name)
        if view.winner is not None:
            return _("{name} cracked it!").format(name=seats[view.winner].name)
        if view.phase is RacePhase.ENDED:
            return _("Nobody cracked this one")
        if not view.lines:
            return _("Get ready…")
        if view.last_call:
            return _("Last call! Press your key if you know it")
        return _("Know the secret? Press your key!")

    def _hints(self) -> list[parts.Hint]:
        if self.view.phase is RacePhase.ENDED:
            return [("accept", _("Go on"))]
        return self.keypad.hints() or [("help", _("Rules")), ("pause", _("Pause"))]

    def _rows(self, _index: int) -> list[Row]:
        view = self.view
        rows = self.guess_entry.rows(view.lines) + ([] if view.claimant is None else [self.guess_entry.row()])
        return [
            row if author is None else replace(row, avatar=self.setup.seats[author].avatar)
            for row, author in zip(rows, (*view.authors, view.claimant), strict=False)
        ]

    def paint(self, canvas: Canvas) -> None:
        view, sheet = self.view, self.notebook.sheets[0]
        paper.notebook(canvas)
        title = _("Secret {number} of {count}").format(number=view.round + 1, count=self.setup.options.count)
        canvas.text(title, sheet.head.trimmed(left=72), 46, paper.LEAD, align="left", bold=True)
        sheet.draw_lock(canvas)
        sheet.draw_secret(canvas, theme.MUTED, view.secret)
        sheet.draw_rows(canvas, self._rows(0))
        lit_seat = view.winner if view.claimant is None else view.claimant
        self._paint_clock(canvas, lit_seat)
        for seat, plate in enumerate(self._plates):
            self._paint_player(canvas, seat, plate, seat == lit_seat)
        if self._writer is None:
            canvas.panel(TRAY, theme.PAPER, 24, border=theme.INK, width=3)
            tokens.legend(canvas, TRAY.inset(30, 10).columns(3, 20), self.setup.options.animals)
        if not self.session.watching:
            parts.hints(canvas, self.context, self._hints())
        self.notebook.draw_front(canvas, self._prompt())

    def _clock_face(self) -> tuple[int, int]:
        """The beads that are lit, and the seconds left."""
        left = 0 if self.view.phase is RacePhase.ENDED else max(0, self.view.deadline - self.now)
        return math.ceil(_BEADS * left / self.view.span), whole_seconds(left)

    def _paint_clock(self, canvas: Canvas, lit_seat: int | None) -> None:
        view, (x, y), (lit_beads, seconds) = self.view, _DIAL.centre, self._clock_face()
        canvas.disc((x, y), 100, theme.PANEL, border=theme.INK)
        for bead in range(_BEADS):
            angle = math.tau * bead / _BEADS
            colour = theme.GOLD if bead < lit_beads else theme.RAISED
            canvas.disc((x - 82 * math.sin(angle), y - 82 * math.cos(angle)), 9, colour)
        if lit_seat is not None:
            parts.avatar(canvas, self.setup.seats[lit_seat], _DIAL.inset(40), mood=self._mood(lit_seat))
        elif view.phase is RacePhase.ENDED:
            canvas.art("arti_eksi/tea", _DIAL.inset(44))
        else:
            canvas.text(str(seconds), _DIAL.inset(40), 84, bold=True)
        captions = {
            RacePhase.OPEN: _("Last call") if view.last_call else _("Next clue"),
            RacePhase.ENTRY: _("The clock is stopped"),
            RacePhase.ENDED: _("The race is over") if view.over else _("The next secret is coming"),
        }
        box = Box(_DIAL.right + 30, _DIAL.y, _PAGE.right - _DIAL.right - 60, _DIAL.h)
        canvas.text(captions[view.phase], box, 44, paper.LEAD, align="left", bold=True, wrap=True)

    def _paint_player(self, canvas: Canvas, index: int, box: Box, lit: bool) -> None:
        seat, score = self.setup.seats[index], self.view.scores[index]
        waits = 0 if self.view.phase is RacePhase.ENDED else self.view.waits[index]
        colour = parts.colour_of(seat)
        fill = colour if lit else "#ddd3bd" if waits else theme.PANEL
        canvas.panel(box, fill, 24, border=theme.INK if lit else paper.FAINT if waits else colour)
        side = min(box.h - 20, box.w * 0.22)
        parts.avatar(canvas, seat, Box(box.x + 10, box.y, side, box.h), mood=self._mood(index))
        top, bottom = box.trimmed(side + 20, 8, 14, 10).rows(2)
        ink = theme.INK if lit or waits else theme.PAPER
        canvas.text(seat.name, top, 38, ink, align="left", bold=True)
        canvas.art(
            "icons/star",
            Box(bottom.right - 72, bottom.y, 36, bottom.h),
            theme.INK if lit or waits else theme.GOLD,
        )
        canvas.text(str(score), Box(bottom.right - 34, bottom.y, 34, bottom.h), 38, ink, bold=True)
        if waits:
            text = ngettext("Waits {count} line", "Waits {count} lines", waits).format(count=waits)
            canvas.text(text, bottom.trimmed(right=76), 28, paper.RED, align="left", bold=True)
        elif controller := self.session.controllers[index]:
            parts.keycap(canvas, controller.cap(CLAIM_KEY), Box(bottom.x, bottom.y, 110, bottom.h - 4))
