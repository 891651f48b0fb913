"""The code race: one sheet on the left, and the clock and the players on the right."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.language import _, ngettext
from game.core.match import MS, SECOND, Event
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, Typed, click_of, command_of
from game.engine.poller import Typing
from game.games.arti_eksi.rules.clue import Line
from game.games.arti_eksi.rules.race import CLAIM, Phase, Race
from game.games.arti_eksi.rules.sheet import NEXT
from game.games.arti_eksi.scenes import keypad, paper
from game.games.arti_eksi.scenes.desk import Desk
from game.games.arti_eksi.scenes.sheet import Row
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.session import MatchSession

_PAGE = paper.PAGES[1]
_DIAL = Box(_PAGE.x + 50, _PAGE.y + 20, 200, 200)
_PLAYERS = _PAGE.trimmed(36, 240, 24, 16)
_BEADS = 20
_LATE = 350 * MS  # a rival's key within this time was a claim, and is not typing


class RaceScene(Desk[Race]):
    ambient_fps = 4

    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context, play)
        self.sheets = [self.new_sheet(0, False)]
        self._late_claim = False
        count = len(self.setup.seats)
        if count <= 4:
            self._plates = _PLAYERS.rows(count, 10, 130)
        else:
            self._plates = [
                box for row in _PLAYERS.rows(-(-count // 2), 10, 130) for box in row.columns(2, 10)
            ][:count]

    @property
    def writer(self) -> int | None:
        seat = self.match.claimant
        return None if seat is None or self.setup.seats[seat].bot or self.play.watching else seat

    @property
    def typing(self) -> Typing:
        return None if self.writer is None else super().typing

    def lines(self, seat: int) -> Sequence[Line]:
        return self.match.hunt.lines

    def time_left(self) -> int | None:
        return None if self.writer is None else max(0, self.match.deadline - self.now)

    def hints(self) -> list[parts.Hint]:
        if self.match.phase is Phase.ENDED:
            return [("accept", _("Go on"))]
        return super().hints() or [("help", _("Rules")), ("pause", _("Pause"))]

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        if self.match.phase is Phase.ENTRY:
            self._late_claim = seat != self.match.claimant and self.now < self.match.since + _LATE
            return self._late_claim
        return self.match.phase is Phase.OPEN and self._claim(seat, press)

    def _claim(self, seat: int, press: Press | None = None) -> bool:
        if self.match.waits(seat) or not self.match.hunt.lines:
            self.sound("refuse")
        else:
            self.act(seat, CLAIM, press=press)
        return True

    def on_input(self, given: Input) -> bool:
        match, click = self.match, click_of(given)
        if isinstance(given, Typed | Press):
            late, self._late_claim = self._late_claim, False
            if late and isinstance(given, Typed):
                return True
        if match.phase is Phase.ENDED and (click or command_of(given) == "accept"):
            if self.now > match.since + SECOND:
                self.leave() if match.over else self.act(None, NEXT)
            return True
        for seat, plate in enumerate(self._plates):
            if click and plate.holds(click) and match.phase is Phase.OPEN and not self.setup.seats[seat].bot:
                return self._claim(seat)
        return super().on_input(given)

    def on_event(self, event: Event) -> None:
        hunt, seat = self.match.hunt, event.fields.get("seat")
        if event.name == "clue":
            self.stamp(self.sheets[0], len(hunt.lines) - 1)
        if event.name == "claimed" and seat is not None:
            self.sheets[0].scroll = 0
            self.sound(f"voice{self.setup.seats[seat].avatar}")
        elif event.name == "game_began":
            self.sheets, self.confetti = [self.new_sheet(0, False)], None
            self.sound("flip")
        elif event.name == "game_ended":
            self.reveal(hunt.winner is not None)
        elif seat is not None and hunt.winner is None:
            self.sound("wrong")
        self.wipe()
        self.build()

    def on_over(self) -> None:
        if not self.play.watching:
            self.after(5, self.leave)

    def prompt(self) -> str:
        match, hunt, seats = self.match, self.match.hunt, self.setup.seats
        if match.claimant is not None:
            return _("{name} stopped the clock. What is the secret?").format(name=seats[match.claimant].name)
        if hunt.winner is not None:
            return _("{name} cracked it!").format(name=seats[hunt.winner].name)
        if match.phase is Phase.ENDED:
            return _("Nobody cracked this one")
        if not hunt.lines:
            return _("Get ready…")
        return (
            _("Know the secret? Press your key!")
            if hunt.house
            else _("Last call! Press your key if you know it")
        )

    def rows(self, page: int) -> list[Row]:
        hunt = self.match.hunt
        rows = [
            row if author is None else replace(row, avatar=self.setup.seats[author].avatar)
            for row, author in zip(self.written(self.writer, hunt.lines), hunt.authors, strict=True)
        ]
        if (claimant := self.match.claimant) is not None:
            rows.append(replace(self.entry_row(), avatar=self.setup.seats[claimant].avatar))
        return rows

    def paint_pages(self, canvas: Canvas) -> None:
        match, sheet = self.match, self.sheets[0]
        title = _("Secret {number} of {count}").format(number=match.number + 1, count=len(match.hunts))
        canvas.text(title, sheet.head.trimmed(left=72), 46, paper.LEAD, align="left", bold=True)
        canvas.art("arti_eksi/lock", Box(sheet.target.x + 22, sheet.target.y + 6, 48, 48))
        sheet.draw_secret(canvas, theme.MUTED, match.hunt.secret if match.phase is Phase.ENDED else None)
        sheet.draw_rows(canvas, self.rows(0))
        self._draw_clock(canvas)
        for seat, plate in enumerate(self._plates):
            state = (
                match.scores[seat],
                match.waits(seat) * (match.phase is not Phase.ENDED),
                self._lit == seat,
            )
            key = ("racer", self.setup.seats[seat], state, tuple(self.play.hands[seat].values()))
            canvas.layer(key, plate, partial(self._paint_player, seat, plate, *state))
        if not self.menu.widgets:
            canvas.layer("legend", keypad.TRAY, _paint_legend)

    @property
    def _lit(self) -> int | None:
        return self.match.hunt.winner if self.match.claimant is None else self.match.claimant

    def _draw_clock(self, canvas: Canvas) -> None:
        match, (x, y) = self.match, _DIAL.centre
        left = max(0, match.deadline - self.now)
        lit = 0 if match.phase is Phase.ENDED else math.ceil(_BEADS * left / match.span)
        canvas.disc((x, y), 100, theme.PANEL, border=theme.INK)
        for bead in range(_BEADS):
            angle = math.tau * bead / _BEADS
            colour = theme.GOLD if bead < lit else theme.RAISED
            canvas.disc((x - 82 * math.sin(angle), y - 82 * math.cos(angle)), 9, colour)
        if self._lit is not None:
            parts.avatar(canvas, self.setup.seats[self._lit], _DIAL.inset(40))
        elif match.phase is Phase.ENDED:
            canvas.art("arti_eksi/tea", _DIAL.inset(44))
        else:
            canvas.text(str(-(-left // SECOND)), _DIAL.inset(40), 84, bold=True)
        captions = {
            Phase.OPEN: _("Next clue") if match.hunt.house else _("Last call"),
            Phase.ENTRY: _("The clock is stopped"),
            Phase.ENDED: _("The race is over") if match.over else _("The next secret is coming"),
        }
        box = Box(_DIAL.right + 30, _DIAL.y, _PAGE.right - _DIAL.right - 60, _DIAL.h)
        canvas.text(captions[match.phase], box, 44, paper.LEAD, align="left", bold=True, wrap=True)

    def _paint_player(self, index: int, box: Box, score: int, waits: int, lit: bool, canvas: Canvas) -> None:
        seat = self.setup.seats[index]
        colour = parts.colour_of(seat)
        fill = colour if lit else "#ddd3bd" if waits else theme.PANEL
        canvas.panel(box, fill, 24, border=theme.INK if lit else paper.FAINT if waits else colour)
        side = min(box.h - 20, box.w * 0.22)
        parts.avatar(canvas, seat, Box(box.x + 10, box.y, side, box.h), alpha=0.5 if waits else 1)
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
        elif control := self.play.hands[index].get(CLAIM):
            parts.control(canvas, self.context, control, Box(bottom.x, bottom.y, 110, bottom.h - 4))


def _paint_legend(canvas: Canvas) -> None:
    canvas.panel(keypad.TRAY, theme.PAPER, 24, border=theme.INK, width=3)
    paper.legend(canvas, keypad.TRAY.inset(30, 10).columns(3, 20))
