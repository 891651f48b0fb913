"""Own sheets on the big screen: a slip of clues for each player. The guesses stay on the phones."""

from collections.abc import Sequence

from game.core.language import _
from game.core.match import SECOND, Seat, Setup, whole_seconds
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, click_of, command_of
from game.games.arti_eksi.rules.clue import Clue, Mark, clue_for, marks_for
from game.games.arti_eksi.rules.events import SecretRevealed
from game.games.arti_eksi.rules.options import SheetsOptions
from game.games.arti_eksi.rules.sheets import MOST_GUESSES, SheetClue, SheetsAction, SheetsEvent, SheetsView
from game.games.arti_eksi.rules.spelling import shown
from game.games.arti_eksi.scenes import mark_example, paper, pictures, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
from game.games.arti_eksi.sheets_mode import MARKS_LESSON
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, Tween, overshoot

_SECRET = Box(560, 24, 800, 116)
_CLOCK = Box(40, 24, 230, 116)
_SLIPS = Box(30, 164, 1860, 846)
_EXAMPLE, _GUESS = "758", "725"  # the rules cards' secret, and a guess that earns all three marks


class SheetsScene(MatchScene[SheetsOptions, SheetsAction, SheetsEvent, SheetsView]):
    def __init__(
        self, context: AppContext, session: MatchSession[SheetsOptions, SheetsAction, SheetsEvent, SheetsView]
    ) -> None:
        super().__init__(context, session)
        self._stamps: dict[int, Tween] = {}
        self._reveal = SETTLED
        self._seconds = 0

    def on_event(self, event: SheetsEvent) -> None:
        match event:
            case SheetClue(seat):
                self._stamps[seat] = self.tween(0.3, ease=overshoot)
                self.sound(
                    f"voice{self.setup.seats[seat].avatar}_win" if seat in self.view.finders else "stamp"
                )
            case SecretRevealed():
                self._reveal = self.tween(0.5, ease=overshoot)
                self.sound("reveal")

    def on_over(self) -> None:
        if not self.session.watching:
            self.after(5, self.leave)

    def on_input(self, given: Input) -> bool:
        if leaving := self.view.over and bool(click_of(given) or command_of(given) == "accept"):
            self.leave()
        return leaving

    def step(self) -> None:
        super().step()
        seconds = 0 if self.view.over else whole_seconds(self.view.deadline - self.now)
        if seconds != self._seconds:
            self._seconds, self.dirty = seconds, True
            if 0 < seconds <= 5:
                self.sound("tick")

    def paint(self, canvas: Canvas) -> None:
        view, rules = self.view, self.view.rules
        canvas.backdrop("teahouse")
        canvas.dim(0.3)
        faces = shown(view.secret, rules.language, rules.length) if view.secret else "?" * rules.length
        for face, tile in zip(faces, _SECRET.columns(rules.length, 14, 116), strict=True):
            with canvas.group(tile.centre, zoom=self._reveal.between(0.5, 1)):
                canvas.panel(tile, theme.GOLD if view.secret else theme.MUTED, 22, border=theme.INK, shadow=6)
                Symbols(rules.language, self.setup.options.animals).draw(
                    canvas, face, tile.inset(6), 84, theme.INK
                )
        if not view.over:
            canvas.panel(_CLOCK, theme.PANEL, 36, border=theme.EDGE)
            clock = f"{self._seconds // 60}:{self._seconds % 60:02}"
            canvas.text(clock, _CLOCK, 68, theme.BAD if self._seconds <= 10 else theme.PAPER, bold=True)
        for index, box in enumerate(_SLIPS.columns(len(self.setup.seats), 14, 340)):
            found, newest = index in view.finders, self._stamps.get(index, SETTLED).between(1.6, 1)
            mood: parts.Mood = "winning" if found else "thinking" if view.may_guess(index) else "losing"
            draw_slip(
                canvas, box, self.setup.seats[index], view.marks[index] or view.clues[index], mood, newest
            )
            if found:
                badge = Box(box.right - 84, box.y - 14, 92, 60)
                canvas.panel(badge, theme.GOLD, 30, border=theme.INK)
                canvas.text(f"+{view.scores[index]}", badge, 38, theme.INK, bold=True)
        if not self.session.watching:
            hints = [("accept", _("Go on"))] if view.over else [("help", _("Rules")), ("pause", _("Pause"))]
            parts.hints(canvas, self.context, hints, parts.FOOT.moved(0, 10))


def draw_slip(
    canvas: Canvas,
    box: Box,
    seat: Seat,
    clues: Sequence[Clue | tuple[Mark, ...]],
    mood: parts.Mood,
    newest_zoom: float = 1,
    rows: int = MOST_GUESSES,
) -> None:
    canvas.panel(box, theme.PAPER, 24, border=parts.colour_of(seat), width=8, shadow=8)
    parts.avatar(canvas, seat, Box(box.x, box.y + 14, box.w, 124), mood=mood)
    canvas.text(seat.name, Box(box.x + 12, box.y + 138, box.w - 24, 70), 32, theme.INK, bold=True, wrap=True)
    for number, row in enumerate(box.trimmed(14, 210, 14, 14).rows(rows)):
        canvas.line([(row.x, row.y), (row.right, row.y)], paper.GRID, 2)
        if number < len(clues):
            with canvas.group(row.centre, zoom=newest_zoom if number == len(clues) - 1 else 1):
                if isinstance(clue := clues[number], Clue):
                    paper.stamps(canvas, clue, Box.around(row.centre, 170, 54), (3, -2, 1)[number % 3])
                else:
                    tokens.marks_row(canvas, clue, Box.around(row.centre, row.w, 50))


def draw_lesson(canvas: Canvas, box: Box, key: str, setup: Setup[SheetsOptions], context: AppContext) -> None:
    if key == MARKS_LESSON:
        symbols = Symbols(animals=setup.options.animals)
        if context.settings.reduced_motion:
            paper.squared(canvas, box)
            tokens.marked_code(canvas, symbols, _GUESS, marks_for(_EXAMPLE, _GUESS), box.inset(16, 150))
        else:
            mark_example.draw(canvas, box, symbols, _GUESS, _EXAMPLE, context.loop.clock.now() / SECOND)
        return
    if key != setup.game:
        pictures.draw_lesson(canvas, box, key, setup, context)
        return
    guesses = (("315", _GUESS), ("712", "785", "759", _EXAMPLE), ("123",))
    sheets = [
        [(marks_for if setup.options.marked else clue_for)(_EXAMPLE, guess) for guess in own]
        for own in guesses
    ]
    for avatar, (slip, clues) in enumerate(zip(box.inset(24).columns(3, 16), sheets, strict=True)):
        draw_slip(
            canvas, slip, Seat("", None, avatar), clues, "winning" if avatar == 1 else "thinking", rows=5
        )
        canvas.art("icons/phone", Box(slip.x, slip.y + 146, slip.w, 54), theme.INK)
