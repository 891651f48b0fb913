"""The code quiz: the sheet and the safe above, the offers below, and why each wrong one is wrong."""

from functools import partial

from game.core.choosing import Answered
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press
from game.games.arti_eksi.rules.clue import known_places
from game.games.arti_eksi.rules.events import ClueWritten, GameBegan, SecretRevealed
from game.games.arti_eksi.rules.options import QuizOptions
from game.games.arti_eksi.rules.quiz import MOST_CLUES, QuizAction, QuizEvent, QuizView
from game.games.arti_eksi.scenes import faults, paper, quiz_race, remarks, safe, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.match_scene import MatchScene
from game.ui.offers import Offers
from game.ui.reaction import Reaction
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, linear, overshoot, slowing

_SHEET = Box(40, 24, 1190, 470)
_HEAD = Box(70, 30, 1130, 80)
_LINES = Box(56, 112, 1158, 374)
_SAFE = Box(1290, 24, 400, 310)
_OPEN_SAFE = Box(395, 110, 480, 372)
_LONE = Box(1696, 110, 200, 200)
_HOST = Box(1256, 336, 650, 180)
_OFFERS = Box(130, 584, 1660, 210)
_QUESTION = Box(130, 514, 1110, 62)
_SECRET = Box(560, 560, 800, 230)


class QuizScene(MatchScene[QuizOptions, QuizAction, QuizEvent, QuizView]):
    def __init__(
        self, context: AppContext, session: MatchSession[QuizOptions, QuizAction, QuizEvent, QuizView]
    ) -> None:
        super().__init__(context, session)
        self.host = Host(self, _HOST)
        self.offers = Offers(self, _OFFERS, self.host, right_icon="up")  # it goes up to be tried
        self.reaction = Reaction(self, self.host, self.setup.seats)
        self._faults: list[faults.BrokenMark | faults.BrokenClue | None] = []  # of each offer
        self._symbols = Symbols(self.view.rules.language, self.setup.options.animals)
        self._flight = self._stamp = self._dealt = self._explained = self._opening = self._marking = SETTLED
        self._flown_from: Box | None = None  # the offer that is becoming the newest line
        self._treasure = SETTLED
        self._stopwatch = quiz_race.Stopwatch(self) if self.setup.options.brisk else None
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
        self.offers.on_event(event, view.question)
        match event:
            case GameBegan():
                self._flown_from = self._confetti = None
                self.sound("flip")
                if view.number == self.setup.options.practice:
                    self.host.announce(_("Now for points!"), "cheer", 3)
            case ClueWritten():
                self._faults = []
                self.reaction.stop()
                self._flight = self.tween(0.3, ease=slowing)
                self._stamp = self._flight.then(0.2, ease=slowing)
                self._dealt = self.tween(0.25, 0.15, overshoot)
                self._marking = self._flight.then(0.2 * len(view.marks), 0.1, linear)
                for mark in range(len(view.marks) if view.marks and view.lit is None else 1):
                    self.after(0.4 + 0.2 * mark, partial(self.sound, "stamp"))
            case Answered(right=right) if view.question and view.question.reveal:
                self._flown_from = self.offers.boxes(len(view.offers))[right]
                self._explained = self.tween(0.25, 0.5, overshoot)
                self._faults = [faults.fault_of(code, view.lines, view.marks) for code in view.offers]
                self.reaction.start(view.question.reveal)
                if self._stopwatch:
                    self._stopwatch.note(view.question.reveal)
            case SecretRevealed(winners=winners):
                self._finders, self._opening = winners, self.tween(0.35, 0.2, slowing)
                self._treasure = self._opening.then(0.7, ease=slowing)
                self.sound("right" if winners else "reveal")
                if winners:
                    self._confetti = Confetti(self, 0.1, 50)
                    self.host.say(remarks.CRACKED, 3, name=self.setup.seats[winners[0]].name)

    def step(self) -> None:
        super().step()
        last_secret = self._secret_number == self.setup.options.count
        self.context.audio.tune(self.session.mode.place, urgent=last_secret)

    def on_over(self) -> None:
        if not self.session.watching:
            self.after(2.2, self.leave)

    @property
    def _secret_number(self) -> int:
        """From 1, since a practice is not counted."""
        return self.view.number + 1 - self.setup.options.practice

    def _fault(self, offer: int) -> faults.BrokenMark | faults.BrokenClue | None:
        """Once the reveal shows it."""
        return self._faults[offer] if self._faults and self._explained.started else None

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        canvas.backdrop("teahouse")
        canvas.panel(_SHEET.inset(-14), paper.LEATHER, 28, border=theme.INK, width=5, shadow=10)
        paper.squared(canvas, _SHEET)
        self._paint_head(canvas)
        opens_large = self.setup.options.brisk and view.secret is not None
        if not opens_large:
            self._paint_safe(canvas)
        if view.question:
            with canvas.group(_OFFERS.centre, zoom=(1, self._dealt.value)):
                self.offers.draw(canvas, view.question, self._paint_offer)
        elif view.secret:
            self._paint_secret(canvas, view.secret)
        if opens_large:
            self._paint_open_safe(canvas)
        elif view.marks:  # the newest guess is enough
            self._paint_marks(canvas)
        else:
            for index, box in enumerate(_LINES.rows(MOST_CLUES, 2)[: len(view.lines)]):
                self._paint_line(canvas, index, box)
        self._paint_reasons(canvas)
        self.offers.draw_players(canvas, view.question, view.scores, self.setup.options.offers)
        if self._stopwatch:
            self._stopwatch.draw_record(canvas)
            if view.question and view.question.reveal:
                self._stopwatch.draw_times(canvas, view.question.reveal)
        self.host.draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)

    def _paint_marks(self, canvas: Canvas) -> None:
        """The right offer flies up as it is, and only then does the safe mark it."""
        view, (x, y) = self.view, _LINES.centre
        start = self._flown_from.centre if self._flown_from else _SAFE.centre
        move = self._flight.along((start[0] - x, start[1] - y), (0, 0))
        with canvas.group(_LINES.centre, move=move, zoom=self._flight.between(0.45, 1)):
            guess, sway, box = view.lines[-1].guess, self.sway(1.4), _LINES.inset(8)
            if view.lit is None:
                tokens.marked_code(canvas, self._symbols, guess, view.marks, box, sway, self._marking.value)
            else:
                tokens.lit_code(canvas, self._symbols, guess, view.marks, view.lit, box, sway)
        if view.question and not view.question.reveal and self._flight.done:
            asked = _("Which code is worth a try next?")
            if view.lit is not None:
                pinned = view.marks[view.lit] == "here"
                asked = _("Which row has this animal?") if pinned else _("Which row does not have it?")
            canvas.text(asked, _QUESTION, 48, theme.GOLD, align="left", bold=True, outline=theme.INK)

    def _paint_head(self, canvas: Canvas) -> None:
        view = self.view
        asked = _("We tried this. The safe says:") if view.marks else _("Which code fits every clue?")
        title = asked if view.lines else _("Get ready…")
        if self.setup.options.brisk and view.secret:
            title = _("It is open!")
        room = _HEAD.trimmed(right=470 if view.practice else 170)
        canvas.text(title, room, 54, paper.LEAD, align="left", bold=True)
        if view.practice:
            label = _HEAD.trimmed(left=_HEAD.w - 450).inset(0, 8)
            canvas.panel(label, theme.GOLD, label.h / 2, border=theme.INK)
            canvas.text(_("Practice: no points"), label.inset(20, 0), 38, theme.INK, bold=True)
            return
        canvas.art("arti_eksi/lock", Box(_HEAD.right - 156, _HEAD.y + 12, 56, 56))
        count = f"{self._secret_number}/{self.setup.options.count}"
        canvas.text(count, _HEAD.trimmed(left=_HEAD.w - 96), 40, theme.PENCIL, bold=True)

    def _paint_safe(self, canvas: Canvas) -> None:
        view, reaction = self.view, self.reaction
        answered = [(view.lines[-1].guess, view.marks)] if view.marks and self._marking.done else []
        known = known_places(view.rules.length, answered)
        face = "gasp" if view.secret else reaction.face or "smug"
        with canvas.group(_SAFE.centre, move=(0, -reaction.hop), angle=reaction.angle):
            safe.draw(canvas, _SAFE, face, self._symbols, known, self._opening.value if view.secret else 0)
        if not self._stopwatch:  # whose record stands there
            reaction.draw_lone(canvas, _LONE)

    def _paint_open_safe(self, canvas: Canvas) -> None:
        """It jumps onto the sheet, and its door swings open."""
        (x, y), (from_x, from_y) = _OPEN_SAFE.centre, _SAFE.centre
        move = self._flight.along((from_x - x, from_y - y), (0, 0))
        with canvas.group((x, y), move=move, zoom=self._flight.between(_SAFE.w / _OPEN_SAFE.w, 1)):
            secret = list(self.view.secret or "")
            safe.draw(canvas, _OPEN_SAFE, "gasp", self._symbols, secret, self._opening.value)
            if self._treasure.started:
                quiz_race.draw_treasure(canvas, _OPEN_SAFE, self._treasure.value)

    def _paint_line(self, canvas: Canvas, index: int, box: Box) -> None:
        view = self.view
        line, newest = view.lines[index], index == len(view.lines) - 1
        found = map(self._fault, range(len(view.offers)))
        broken = any(isinstance(each, faults.BrokenClue) and each.row == index for each in found)
        if broken:
            canvas.panel(box, paper.CLASH, 16, border=paper.RED, width=4)
        tokens.row_number(canvas, index, Box.around((box.x + 38, box.centre[1]), 52), broken)
        code, stamps = (
            Box(box.x + 72, box.y + 4, 370, box.h - 8),
            Box(box.x + 446, box.y + 18, 230, box.h - 36),
        )
        start = self._flown_from.centre if newest and self._flown_from else code.centre
        x, y = self._flight.along(start, code.centre)
        with canvas.group(code.centre, move=(x - code.centre[0], y - code.centre[1])):
            self._symbols.draw_code(canvas, line.guess, code)
        landed = self._stamp.value if newest else 1
        with canvas.group(stamps.centre, zoom=2.3 - 1.3 * landed, alpha=landed):
            tokens.row(canvas, line.clue, stamps)
        if landed == 1:
            words = box.trimmed(left=690, right=8)
            canvas.text(tokens.in_words(line.clue), words, 40, paper.LEAD, align="left", bold=True, wrap=True)

    def _paint_offer(self, canvas: Canvas, box: Box, offer: int) -> None:
        place = box.trimmed(top=18, bottom=22)
        faults.draw_code(canvas, self._symbols, self.view.offers[offer], self._fault(offer), place)

    def _paint_reasons(self, canvas: Canvas) -> None:
        for offer, box in enumerate(self.offers.boxes(len(self._faults))):
            fault, label = self._fault(offer), Box(box.centre[0] - 270, box.y - 92, 480, 126)
            with canvas.group(label.centre, zoom=self._explained.value):
                if fault:
                    faults.draw_reason(canvas, self._symbols, fault, label)
                elif self._explained.started:
                    canvas.panel(label, paper.PALE_GREEN, 24, border=paper.GREEN, width=5, shadow=6)
                    canvas.text(_("Worth a try!"), label.inset(20, 8), 54, paper.GREEN, bold=True)

    def _paint_secret(self, canvas: Canvas, secret: str) -> None:
        with canvas.group(_SECRET.centre, zoom=self._dealt.value):
            canvas.panel(_SECRET, theme.GOLD, 32, border=theme.INK, width=5, shadow=8)
            canvas.text(_("The secret"), _SECRET.trimmed(top=8, bottom=166), 40, theme.INK, bold=True)
            self._symbols.draw_code(canvas, secret, _SECRET.trimmed(30, 70, 30, 20), theme.INK)
            for seat, x in zip(self._finders, (_SECRET.x - 240, _SECRET.right + 20), strict=False):
                parts.avatar(canvas, self.setup.seats[seat], Box(x, _SECRET.y, 220, 220), mood="winning")
