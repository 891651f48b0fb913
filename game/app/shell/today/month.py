"""A month's calendar, with a dot for each challenge that was done."""

import calendar
from collections.abc import Callable
from datetime import date
from functools import partial

from game.app.today import DAY, Diary
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.ui import layout, theme
from game.ui.menu import Widget
from game.ui.widgets import Button, Spot

_EARLIEST = date(2000, 1, 1)


class Month:
    def __init__(self, box: Box, diary: Diary, first: date, chosen: date) -> None:
        self._diary, self._first, self._chosen = diary, first, chosen
        self._title, self._weekdays, self._days = layout.column(box, [56, 44, layout.FILL], 4)

    def widgets(self, choose: Callable[[date], None], turn_to: Callable[[date], None]) -> list[Widget]:
        first, today = self._first, self._diary.today
        skipped, length = calendar.monthrange(first.year, first.month)
        before, after = (first - DAY).replace(day=1), first + length * DAY
        left, _name, right = layout.row(self._title, [64, layout.FILL, 64])
        widgets: list[Widget] = [
            Button(left, "", partial(turn_to, before), "left", key="earlier", enabled=before >= _EARLIEST),
            Button(right, "", partial(turn_to, after), "right", key="later", enabled=after <= today),
        ]
        cells = layout.grid(self._days, 7, -(-(skipped + length) // 7), 6)[skipped:]
        for day, cell in zip((first + index * DAY for index in range(length)), cells, strict=False):
            hint = "" if day == today else _("Past days can be played as practice.")
            paint = partial(self._paint_day, day)
            widgets.append(Spot(cell, partial(choose, day), paint, key=day, hint=hint, enabled=day <= today))
        return widgets

    def draw(self, canvas: Canvas) -> None:
        months = _("January February March April May June July August September October November December")
        name = _("{month} {year}").format(month=months.split()[self._first.month - 1], year=self._first.year)
        canvas.text(name, self._title.inset(76, 0), 36, bold=True)
        for weekday, box in zip(_("Mo Tu We Th Fr Sa Su").split(), self._weekdays.columns(7, 6), strict=True):
            canvas.text(weekday, box, 28, theme.MUTED)

    def _paint_day(self, day: date, canvas: Canvas, box: Box, focused: bool) -> None:
        diary = self._diary
        done = [
            bool(result and result.finished)
            for result in (diary.result(each, day) for each in diary.challenges)
        ]
        _draw_day(canvas, box, day.day, tuple(done), focused, day == self._chosen, day > diary.today)


@kept
def _draw_day(
    canvas: Canvas, box: Box, number: int, done: tuple[bool, ...], focused: bool, chosen: bool, ahead: bool
) -> None:
    fill = theme.GOLD if focused else theme.RAISED if any(done) else theme.NIGHT
    border = theme.PAPER if chosen else theme.GOLD if all(done) else None
    canvas.panel(box, fill, 14, border=border, width=4 if chosen else 2)
    colour = theme.INK if focused else theme.EDGE if ahead else theme.PAPER
    canvas.text(str(number), box.trimmed(bottom=12), 28, colour, bold=any(done))
    if any(done):
        dots = Box(box.x, box.bottom - 19, box.w, 11).columns(len(done), 4, 11)
        for lit, dot in zip(done, dots, strict=True):
            colour = theme.INK if focused else theme.GOOD
            canvas.disc(dot.centre, 5.5 if lit else 2, colour if lit else theme.NIGHT)
