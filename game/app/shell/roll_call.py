"""Under a show's rules card: everyone presses a key or a phone's button when they have read it."""

from unicodedata import east_asian_width

from game.core.controls import Phone
from game.core.language import _
from game.core.match import SECOND, AnySetup
from game.core.mode import AnyMode, Lesson
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Press
from game.ui import parts, theme
from game.ui.phones import is_away
from game.ui.screen import Screen
from game.ui.tween import Tween, overshoot

_BAR, _PROMPT, _FACES = Box(140, 864, 1640, 12), Box(100, 886, 640, 116), Box(760, 886, 1060, 116)
_LETTERS_A_SECOND = 18
# All in seconds.
_IGNORED = 1  # a press this early was meant for the screen before
_SHORTEST = 4  # the card's example takes this long to play
_AFTER_ALL = 0.6  # from the last press to the next card
_SPARE = 4  # added to the reading time while nobody has pressed
_UNANSWERED = 12  # the longest wait while nobody has pressed
_LONGEST = 25  # the longest wait once somebody has, or for a junior


def reading_seconds(lesson: Lesson) -> float:
    """A Japanese character takes as long to read as two letters."""
    letters = sum(2 if east_asian_width(letter) == "W" else 1 for line in lesson.lines for letter in line)
    return 3 + letters / _LETTERS_A_SECOND


class RollCall:
    """A part of a screen. Someone with no keys in this round gets time to read instead."""

    def __init__(self, screen: Screen, mode: AnyMode, setup: AnySetup, lesson: Lesson) -> None:
        self._screen, self._setup, self._began_ns = screen, setup, screen.clock_ns
        bindings = mode.bindings(setup.options)
        self.controllers = screen.context.controllers(bindings, setup.seats) if bindings else []
        phones = screen.context.phones
        people = [index for index, seat in enumerate(setup.seats) if not (seat.bot or is_away(phones, seat))]
        self.phones = {
            control: each for each in people if isinstance(control := setup.seats[each].control, Phone)
        }
        self._asked = [each for each in people if bindings or each in self.phones.values()]
        self._unanswered_ns = self._after(min(_UNANSWERED, reading_seconds(lesson) + _SPARE))
        self._earliest_ns = self._after(_SHORTEST) if self._asked == people else self._unanswered_ns
        if any(setup.seats[each].junior for each in self._asked):  # someone has to read it out to them
            self._unanswered_ns = self._after(_LONGEST)
        self._ends_ns = self._unanswered_ns
        self.ready: dict[int, Tween] = {}  # each seat's hop

    def _after(self, seconds: float) -> int:
        return self._began_ns + self._setup.paced(round(seconds * SECOND))

    @property
    def over(self) -> bool:
        return self._screen.clock_ns >= self._ends_ns

    def take(self, press: Press) -> bool:
        """Tells whether it was somebody's own key."""
        owners = (
            seat for seat, each in enumerate(self.controllers) if each and each.action_for(press.control)
        )
        seat = next(owners, None)
        if seat is not None and not press.repeat:
            self.answer(seat)
        return seat is not None

    def answer(self, seat: int) -> None:
        now = self._screen.clock_ns
        if seat not in self.ready and now >= self._began_ns + _IGNORED * SECOND:
            self.ready[seat] = self._screen.tween(0.3, ease=overshoot)
            self._screen.sound(f"voice{self._setup.seats[seat].avatar}")
            self._ends_ns = self._after(_LONGEST)
            if len(self.ready) == len(self._asked):
                self._ends_ns = max(self._earliest_ns, now + round(_AFTER_ALL * SECOND))

    def draw(self, canvas: Canvas) -> None:
        left = max(0, self._ends_ns - self._screen.clock_ns) / (self._unanswered_ns - self._began_ns)
        with canvas.clip(Box.around(_BAR.centre, _BAR.w * min(1, left), _BAR.h)):
            canvas.panel(_BAR, theme.GOLD, 6)
        if not self._asked:
            return
        prompt = _("Got it? Press your button!") if self.phones else _("Got it? Press your key!")
        canvas.text(prompt, _PROMPT, 46, bold=True, wrap=True, outline=theme.NIGHT)
        for index, box in zip(self._asked, _FACES.columns(len(self._asked), 12, 130), strict=True):
            seat, hop = self._setup.seats[index], self.ready.get(index)
            canvas.panel(box, theme.GOOD if hop else theme.PANEL, 28, border=parts.colour_of(seat))
            zoom = hop.between(0.6, 1) if hop else 1
            parts.avatar(canvas, seat, box.inset(8), mood="winning" if hop else "thinking", zoom=zoom)
            if hop:
                canvas.art("icons/check", Box(box.right - 42, box.bottom - 42, 36, 36), theme.INK)
