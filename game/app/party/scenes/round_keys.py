"""Two ways to show whose keys are which before a round: a list, and a picture of the keyboard."""

from collections.abc import Mapping
from typing import TypeAlias

from game.app.game_scenes import scenes_of
from game.core.controllers import KeyboardController
from game.core.controls import Phone, pad_of
from game.core.language import _
from game.core.match import AnySetup
from game.core.mode import AnyMode
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import keyboard, parts, theme
from game.ui.context import AppContext
from game.ui.seat_editor import role_of
from game.ui.tween import SETTLED, Tween

Tried: TypeAlias = Mapping[tuple[int, str], Tween]  # by seat and action

_BOARD = Box(640, 150, 1220, 834)
_TAG = 400  # a name tag's width
_KEYBOARD = Box(680, 432, 1140, 370)


class RoundKeys:
    def __init__(self, context: AppContext, mode: AnyMode, setup: AnySetup, found: bool) -> None:
        """`found` says that everyone has tried these keys on the join screen."""
        self._context, self._mode, self._setup = context, mode, setup
        bindings = mode.bindings(setup.options)
        self.controllers = context.controllers(bindings, setup.seats)
        self.actions = [each for each in bindings.actions if each not in bindings.unused] if bindings else []
        self._found = found

    @property
    def mostly_keyboard(self) -> bool:
        """Whether `draw_keyboard` has room for everyone."""
        typists = sum(isinstance(each, KeyboardController) for each in self.controllers)
        return bool(self.actions) and typists > 0 and len(self.controllers) - typists <= 3

    def draw_list(self, canvas: Canvas, tried: Tried) -> None:
        seats, options = self._setup.seats, self._setup.options
        draw_action = scenes_of(self._mode).draw_action if len(self.actions) > 1 else None
        rows = _BOARD.trimmed(30, 150 if draw_action else 110, 30, 26).rows(len(seats), 12, 118)
        spare = (_BOARD.bottom - 26 - rows[-1].bottom) / 2
        board, rows = _BOARD.inset(0, spare), [row.moved(0, spare) for row in rows]
        canvas.panel(board, theme.PANEL, 40, border=theme.EDGE, shadow=10)
        head = Box(board.x + 30, board.y + 14, board.w - 60, rows[0].y - board.y - 24)
        prompt = _("Try your keys!") if len(self.actions) > 1 else _("Try your key!")
        if not (self.actions and any(self.controllers)):
            prompt = _("Get ready!")
        canvas.text(
            prompt, head._replace(w=_TAG) if draw_action else head, 46, theme.GOLD, bold=True, wrap=True
        )
        if draw_action:
            cells = self._cells(head)
            canvas.panel(
                Box(cells[0].x - 8, head.y + 4, cells[-1].right - cells[0].x + 16, head.h - 4), theme.CARD, 24
            )
            for action, cell in zip(self.actions, cells, strict=True):
                draw_action(
                    canvas, Box.around(cell.centre, min(cell.w - 4, 108)), action, self._setup, self._context
                )
        for index, (seat, row) in enumerate(zip(seats, rows, strict=True)):
            tag = Box.around((row.x + _TAG / 2, row.centre[1]), _TAG, min(row.h, 88))
            parts.name_tag(canvas, seat, tag, lit=any(who == index for who, _action in tried))
            if seat.bot or len(self.actions) <= 1:
                advice = (
                    role_of(seat)
                    if seat.bot
                    else self._mode.advice(options, pad_of(seat.control) is not None)
                )
                room = row.trimmed(left=_TAG + (160 if self.actions and not seat.bot else 40))
                canvas.text(
                    advice, room, 32, theme.MUTED if seat.bot else theme.PAPER, align="left", wrap=row.h > 90
                )
            self._draw_caps(canvas, index, self._cells(row), tried)

    def draw_keyboard(self, canvas: Canvas, tried: Tried) -> None:
        """Each player stands at their own keys. Those with a pad, and bots, stand in a row above."""
        boxes, hands, down, others = keyboard.key_boxes(_KEYBOARD), [], [], []
        for index, (seat, controller) in enumerate(zip(self._setup.seats, self.controllers, strict=True)):
            keys = (
                [controller.keys[each] for each in self.actions]
                if isinstance(controller, KeyboardController)
                else []
            )
            if not keys or any(key not in boxes for key in keys):
                others.append(index)
                continue
            hands.append((seat, keys))
            down += [key for key, action in zip(keys, self.actions, strict=True) if (index, action) in tried]
            x = keyboard.outline([boxes[key] for key in keys]).centre[0]
            far = boxes[keys[0]].y < _KEYBOARD.y + 150
            self._draw_player(canvas, index, Box.around((x, 322 if far else 916), 176, 170), tried)
        keyboard.draw_hands(canvas, self._context, _KEYBOARD, hands, down)
        if not others:
            canvas.text(
                _("Paws on your keys!") if self._found else _("Find your animal, and try its keys!"),
                Box(660, 140, 1180, 80),
                56,
                bold=True,
                outline=theme.NIGHT,
            )
        strip = Box(660, 130, 1180, 116)
        for index, box in zip(others, strip.columns(len(others), 10, 420), strict=False):
            caps = box.trimmed(top=box.h * 0.55)
            if isinstance(self._setup.seats[index].control, Phone):
                # Buttons under the tag would seem to belong to the player who stands below it.
                tag = box._replace(h=box.h * 0.5)
                parts.name_tag(canvas, self._setup.seats[index], tag.trimmed(right=tag.h))
                canvas.art("icons/phone", tag.trimmed(left=tag.w - tag.h).inset(6), theme.PAPER)
                continue
            parts.name_tag(
                canvas,
                self._setup.seats[index],
                box._replace(h=box.h * 0.5),
                lit=any(who == index for who, _action in tried),
            )
            self._draw_caps(canvas, index, caps.columns(len(self.actions), 2, caps.h), tried)

    def _draw_player(self, canvas: Canvas, index: int, box: Box, tried: Tried) -> None:
        seat, pops = self._setup.seats[index], [pop for (who, _action), pop in tried.items() if who == index]
        zoom = min((pop.between(0.6, 1) for pop in pops), default=1)
        parts.avatar(canvas, seat, box.trimmed(bottom=68), mood="winning" if pops else "waiting", zoom=zoom)
        canvas.text(
            seat.name,
            box.trimmed(top=box.h - 70),
            30,
            theme.legible(parts.colour_of(seat)),
            bold=True,
            wrap=True,
            outline=theme.NIGHT,
        )

    def _draw_caps(self, canvas: Canvas, index: int, cells: list[Box], tried: Tried) -> None:
        if controller := self.controllers[index]:
            for action, cell in zip(self.actions, cells, strict=False):
                pop = tried.get((index, action))
                box = Box.around(cell.centre, min(cell.w, cell.h) - 6).moved(
                    0, (pop or SETTLED).between(12, 0)
                )
                colour = parts.colour_of(self._setup.seats[index]) if pop else theme.PAPER
                parts.keycap(canvas, controller.cap(action), box, colour)

    def _cells(self, row: Box) -> list[Box]:
        room = row.trimmed(left=_TAG + 20)
        cells = room.columns(len(self.actions), 2, 124)
        return [cell.moved(room.x - cells[0].x, 0) for cell in cells] if len(cells) == 1 else cells
