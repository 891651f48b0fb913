"""Illustrated rules cards, before a first match or on request."""

from collections.abc import Sequence
from functools import partial

from game.app import catalogue
from game.app.game_scenes import scenes_of
from game.app.shell.roll_call import RollCall
from game.core import phone_screen
from game.core.chance import fresh_seed
from game.core.controls import Phone
from game.core.language import N_, _
from game.core.match import AnySetup
from game.core.mode import Lesson
from game.core.phone_screen import PhoneScreen, Tap, Text
from game.engine import typeset
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of, command_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.menu import DIRECTIONS
from game.ui.screen import Page
from game.ui.widgets import Button

_CARD = Box(100, 150, 1720, 700)
_PICTURE = Box(140, 190, 760, 620)
_LINES = Box(1000, 180, 780, 640)
_WIDE_PICTURE, _STEPS = Box(134, 184, 1180, 632), Box(1350, 200, 450, 600)
_BUTTONS = Box(100, 884, 1720, 96)
READY = "ready"  # a phone's action
_GAP = 22
_BRIEF_SIZE, _SIZE = 64, 44  # of the text on a card with one line, and with more


class LessonCards(Page[bool]):
    """Its outcome is True to play."""

    go_on_label = N_("Go on")

    def __init__(
        self,
        context: AppContext,
        setup: AnySetup,
        lessons: Sequence[Lesson],
        before_play: bool = True,
        hands_free: bool = False,
    ) -> None:
        super().__init__(context)
        self._setup, self._lessons, self._before_play = setup, lessons, before_play
        self._mode = catalogue.modes()[setup.game]
        self.place = self._mode.place
        self._page = 0
        self._hands_free = self._brief = hands_free
        self.roll_call: RollCall | None = None  # while the page will turn by itself

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._page]

    def heading(self) -> str:
        return self.lesson.title

    def hints(self) -> list[parts.Hint]:
        if self.roll_call:
            return [("pause" if self.context.on_pad else "accept", _("Go on")), ("move", _("Hold on"))]
        return super().hints()

    def build(self) -> None:
        last = self._page == len(self._lessons) - 1
        if self._hands_free:
            self.roll_call = RollCall(self, self._mode, self._setup, self.lesson)
            return
        entries = []
        if self._page:
            entries.append(("previous", _("Previous"), partial(self._turn, -1), "left"))
        if last and self._before_play and self._mode.trial(self._setup.options) is not None:
            entries.append(("try", _("Try"), partial(self._try), "hand"))
        if not last:
            entries.append(("next", _("Next"), partial(self._turn, 1), "right"))
        entries.append(("play", _("Play") if self._before_play else _("Done"), partial(self._play), "play"))
        boxes = _BUTTONS.columns(len(entries), 30, 380)
        self.menu.set(
            (
                Button(box, label, action, icon, key=key, primary=key == "play")
                for box, (key, label, action, icon) in zip(boxes, entries, strict=True)
            ),
            "play" if last else "next",
        )

    def handle(self, given: Input) -> None:
        command = command_of(given)
        if not self.roll_call:
            super().handle(given)
        elif isinstance(given, Press) and self.roll_call.take(given):
            return
        elif command in DIRECTIONS or ((click := click_of(given)) and not self._BACK.holds(click)):
            self._hands_free, self.roll_call = False, None  # someone wants longer, or the buttons
            self.build()
        elif command in ("accept", "pause"):
            self._next()
        else:
            super().handle(given)

    def go_on(self) -> None:
        (self._next if self.roll_call else super().go_on)()

    def phone_screen(self, phone: Phone) -> PhoneScreen:
        """The cards are worded afresh, in the phone's language."""
        mode, setup = self._mode, self._setup
        worded = mode.brief_lessons(setup) if self._brief else mode.lessons(setup.options)
        lesson = next((each for each in worded if each.key == self.lesson.key), self.lesson)
        info = (Text(lesson.title, "title"), *map(Text, lesson.lines))
        if not (self.roll_call and phone in self.roll_call.phones):
            return PhoneScreen(info)
        ready = self.roll_call.phones[phone] in self.roll_call.ready
        button = phone_screen.Button(
            READY, _("Got it!"), enabled=not ready, look="right" if ready else "plain"
        )
        return PhoneScreen(info, (phone_screen.Buttons((button,)),))

    def phone_tapped(self, phone: Phone, tap: Tap) -> None:
        if self.roll_call and tap.action == READY and phone in self.roll_call.phones:
            self.roll_call.answer(self.roll_call.phones[phone])

    def step(self) -> None:
        if self.roll_call and self.roll_call.over:
            self._next()

    def _next(self) -> None:
        if self._page == len(self._lessons) - 1:
            self._play()
        else:
            self._turn(1)

    def _turn(self, step: int) -> None:
        self._page += step
        self.build()

    def _try(self) -> None:
        setup = self._setup
        trial = self._mode.setup(
            fresh_seed(),
            setup.seats,
            self._mode.trial(setup.options),
            seed_chosen=setup.seed_chosen,
            slow=setup.slow,
        )
        self.context.tell(_("Just a try!"))
        self.context.launcher.play(trial, teach=False, results=False, keep=False)

    def _play(self) -> None:
        seen = self.context.settings.lessons_seen
        seen.extend(lesson.key for lesson in self._lessons if lesson.key not in seen)
        self.context.store.save_settings()
        self.finish(True)

    def paint(self, canvas: Canvas) -> None:
        self._paint_card(self.lesson, canvas)
        if self.roll_call:
            self.roll_call.draw(canvas)
        if len(self._lessons) > 1:
            count = f"{self._page + 1}/{len(self._lessons)}"
            canvas.text(count, Box(1760, 46, 120, 60), 36, theme.MUTED, align="right", bold=True)

    def upcoming(self) -> list[Paint]:
        if self._page == len(self._lessons) - 1:
            return []
        if self._hands_free:  # turning the page would start the next roll call
            return [partial(self._paint_card, self._lessons[self._page + 1])]
        return [self.preview(partial(self._turn, 1))]

    def _paint_card(self, lesson: Lesson, canvas: Canvas) -> None:
        canvas.panel(_CARD, theme.PAPER, 44, border=theme.GOLD, width=6, shadow=12)
        picture = _WIDE_PICTURE if lesson.large_picture else _PICTURE
        canvas.panel(picture.inset(-14), theme.PANEL, 30)
        scenes_of(self._mode).draw_lesson(canvas, picture, lesson.key, self._setup, self.context)
        if lesson.large_picture:
            for number, (line, row) in enumerate(
                zip(lesson.lines, _STEPS.rows(len(lesson.lines)), strict=True), 1
            ):
                badge = Box.around((row.x + 34, row.centre[1]), 68)
                canvas.disc(badge.centre, 34, theme.GOLD, border=theme.INK)
                canvas.text(str(number), badge, 44, theme.INK, bold=True)
                canvas.text(line, row.trimmed(left=88), 56, theme.INK, align="left", bold=True, wrap=True)
            return
        if len(lesson.lines) == 1 and self._hands_free:
            canvas.text(
                lesson.lines[0], _LINES.trimmed(left=-40), _BRIEF_SIZE, theme.INK, bold=True, wrap=True
            )
            return
        for size in range(_SIZE, 27, -2):
            heights = [
                typeset.fit(line, int(_LINES.w), 1000, size, False, True).height for line in lesson.lines
            ]
            if sum(heights) + _GAP * (len(heights) - 1) <= _LINES.h:
                break
        gap = min(44, (_LINES.h - sum(heights)) / max(1, len(heights) - 1))
        y = _LINES.centre[1] - (sum(heights) + gap * (len(heights) - 1)) / 2
        for line, height in zip(lesson.lines, heights, strict=True):
            canvas.art("icons/star", Box.around((_LINES.x - 34, y + size * 0.55), 32), theme.PLAYERS[0])
            canvas.text(
                line, Box(_LINES.x, y, _LINES.w, height + 1), size, theme.INK, align="left", wrap=True
            )
            y += height + gap
