"""The code quiz: the sheet and its legend above, the offers below, and why each wrong one is wrong."""

from functools import partial

from game.core.choosing import Answered, Offered, Picked
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press
from game.games.arti_eksi.rules.clue import clue_for, contradicted, marks_for
from game.games.arti_eksi.rules.events import ClueWritten, GameBegan, SecretRevealed
from game.games.arti_eksi.rules.options import QuizOptions
from game.games.arti_eksi.rules.quiz import MOST_CLUES, QuizAction, QuizEvent, QuizView
from game.games.arti_eksi.scenes import paper, remarks, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.match_scene import MatchScene
from game.ui.offers import Offers
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, overshoot, slowing

_SHEET = Box(40, 24, 1090, 500)
_HEAD = Box(70, 34, 1030, 80)
_LINES = Box(56, 120, 1058, 394)
_LEGEND = Box(1166, 86, 724, 250)
_HOST = Box(1156, 350, 734, 190)
_OFFERS = Box(130, 560, 1660, 230)
_SECRET = Box(560, 560, 800, 230)


class QuizScene(MatchScene[QuizOptions, QuizAction, QuizEvent, QuizView]):
    def __init__(
        self, context: AppContext, session: MatchSession[QuizOptions, QuizAction, QuizEvent, QuizView]
    ) -> None:
        super().__init__(context, session)
        self.host = Host(self, _HOST)
        self.offers = Offers(self, _OFFERS, self.host)
        self._symbols = Symbols(self.view.rules.language, self.setup.options.animals)
        self._flight = self._stamp = self._dealt = self._explained = SETTLED
        self._flown_from: Box | None = None  # the offer that is becoming the newest line
        self._finders: tuple[int, ...] = ()
        self._confetti: Confetti | None = None

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        self.send(self.offers.pressed(seat, action, press), press)
        return True

    def on_input(self, given: Input) -> bool:
        pick = self.offers.clicked(given, self.setup.options.offers)
        return pick is not None and self.send(pick)

    def on_event(self, event: QuizEvent) -> None:
        view = self.view
        if isinstance(event, Offered | Picked | Answered) and view.question:
            self.offers.on_event(event, view.question)
        match event:
            case GameBegan():
                self._flown_from = self._confetti = None
                self.sound("flip")
            case ClueWritten():
                self._flight = self.tween(0.3, ease=slowing)
                self._stamp = self._flight.then(0.2, ease=slowing)
                self._dealt = self.tween(0.25, 0.15, overshoot)
                self.after(0.4, partial(self.sound, "stamp"))
            case Answered(right=right):
                self._flown_from = self.offers.boxes(len(view.offers))[right]
                self._explained = self.tween(0.25, 0.5)
            case SecretRevealed(winners=winners):
                self._finders = winners
                self.sound("right" if winners else "reveal")
                if winners:
                    self._confetti = Confetti(self, 0.1, 50)
                    self.host.say(remarks.CRACKED, 3, name=self.setup.seats[winners[0]].name)

    def step(self) -> None:
        super().step()
        last_secret = self.view.number == self.setup.options.count - 1
        self.context.audio.tune(self.session.mode.place, urgent=last_secret)

    def on_over(self) -> None:
        if not self.session.watching:
            self.after(2.2, self.leave)

    def _broken_row(self, offer: int) -> int | None:
        """The newest clue that a wrong offer breaks, once the reveal shows it."""
        view = self.view
        if not (view.question and view.question.reveal and self._explained.started):
            return None
        return max(contradicted(view.offers[offer], view.lines), default=None)

    def paint(self, canvas: Canvas) -> None:
        view, options = self.view, self.setup.options
        canvas.backdrop("teahouse")
        canvas.panel(_SHEET.inset(-14), paper.LEATHER, 28, border=theme.INK, width=5, shadow=10)
        paper.squared(canvas, _SHEET)
        asked = _("Which code fits?") if options.animals else _("Which code fits every clue?")
        title = asked if view.lines else _("Get ready…")
        canvas.text(title, _HEAD.trimmed(right=170), 54, paper.LEAD, align="left", bold=True)
        canvas.art("arti_eksi/lock", Box(_HEAD.right - 156, _HEAD.y + 12, 56, 56))
        count = f"{view.number + 1}/{options.count}"
        canvas.text(count, _HEAD.trimmed(left=_HEAD.w - 96), 40, theme.PENCIL, bold=True)
        canvas.panel(_LEGEND, theme.PAPER, 24, border=theme.INK, width=3, shadow=8)
        tokens.legend(canvas, _LEGEND.inset(16, 10), options.animals)
        if view.question:
            with canvas.group(_OFFERS.centre, zoom=(1, self._dealt.value)):
                self.offers.draw(canvas, view.question, self._paint_offer)
        elif view.secret:
            self._paint_secret(canvas, view.secret)
        if view.marks:  # a child needs only the newest guess
            with canvas.group(_LINES.centre, zoom=(self._flight.value, 1)):
                tokens.marked_code(canvas, self._symbols, view.lines[-1].guess, view.marks, _LINES.inset(12))
        else:
            for index, box in enumerate(_LINES.rows(MOST_CLUES + 1, 2)[: len(view.lines)]):
                self._paint_line(canvas, index, box)
        self.offers.draw_players(canvas, view.question, view.scores, options.offers)
        self.host.draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)

    def _paint_line(self, canvas: Canvas, index: int, box: Box) -> None:
        view = self.view
        line, newest = view.lines[index], index == len(view.lines) - 1
        breakers = [code for offer, code in enumerate(view.offers) if self._broken_row(offer) == index]
        if breakers:
            canvas.panel(box, paper.CLASH, 16, border=paper.RED, width=4, alpha=self._explained.value)
        _paint_number(canvas, index, Box.around((box.x + 44, box.centre[1]), 52), bool(breakers))
        code, stamps = (
            Box(box.x + 84, box.y + 5, 340, box.h - 10),
            Box(box.x + 432, box.y + 14, 214, box.h - 28),
        )
        start = self._flown_from.centre if newest and self._flown_from else code.centre
        x, y = self._flight.along(start, code.centre)
        with canvas.group(code.centre, move=(x - code.centre[0], y - code.centre[1])):
            self._symbols.draw_code(canvas, line.guess, code)
        landed = self._stamp.value if newest else 1
        with canvas.group(stamps.centre, zoom=2.3 - 1.3 * landed, alpha=landed):
            tokens.row(canvas, line.clue, stamps)
        if landed == 1:
            words = box.trimmed(left=660, right=10)
            canvas.text(tokens.in_words(line.clue), words, 32, paper.LEAD, align="left", wrap=True)

    def _paint_offer(self, canvas: Canvas, box: Box, offer: int) -> None:
        view, row = self.view, self._broken_row(offer)
        code, place = view.offers[offer], box.trimmed(top=24, bottom=34)
        if row is None:
            self._symbols.draw_code(canvas, code, place)
            return
        if view.marks:
            self._paint_broken_mark(canvas, box, place, code)
            return
        guess, clue = view.lines[row]
        with canvas.group(
            place.centre, move=(0, self._explained.between(0, 16)), zoom=self._explained.between(1, 0.8)
        ):
            self._symbols.draw_code(canvas, code, place, against=guess)
        why = Box.around((box.centre[0] - 16, box.y + 18), 430, 56)
        with canvas.group(why.centre, alpha=self._explained.value):
            _paint_number(canvas, row, Box(why.x, why.y + 2, 52, 52), True)
            reason = tokens.mismatch(clue_for(code, guess), clue)
            canvas.text(reason, why.trimmed(left=62), 34, paper.RED, align="left", bold=True)

    def _paint_broken_mark(self, canvas: Canvas, box: Box, place: Box, code: str) -> None:
        """The mark that the offer goes against, and beside it the offer with a ring round its fault."""
        guess, marks = self.view.lines[-1].guess, self.view.marks
        earned = marks_for(code, guess)
        at = next(at for at, mark in enumerate(marks) if mark != earned[at])
        tokens.marked_code(canvas, self._symbols, guess[at], marks[at : at + 1], Box(box.x, box.y, 116, 150))
        cells = self._symbols.draw_code(canvas, code, place.trimmed(left=134))
        if (fault := at if marks[at] == "here" else code.find(guess[at])) >= 0:
            canvas.panel(cells[fault], None, 20, border=paper.RED, width=8)

    def _paint_secret(self, canvas: Canvas, secret: str) -> None:
        with canvas.group(_SECRET.centre, zoom=self._dealt.value):
            canvas.panel(_SECRET, theme.GOLD, 32, border=theme.INK, width=5, shadow=8)
            canvas.text(_("The secret"), _SECRET.trimmed(top=8, bottom=166), 40, theme.INK, bold=True)
            self._symbols.draw_code(canvas, secret, _SECRET.trimmed(30, 70, 30, 20), theme.INK)
            for seat, x in zip(self._finders, (_SECRET.x - 240, _SECRET.right + 20), strict=False):
                parts.avatar(canvas, self.setup.seats[seat], Box(x, _SECRET.y, 220, 220), mood="winning")


def _paint_number(canvas: Canvas, row: int, box: Box, broken: bool) -> None:
    canvas.disc(box.centre, box.w / 2, paper.RED if broken else theme.CARD)
    canvas.text(str(row + 1), box, 32, theme.PAPER if broken else theme.PENCIL, bold=True)
