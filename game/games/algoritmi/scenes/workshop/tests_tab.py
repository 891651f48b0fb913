"""Painting the tests and their answers."""

from functools import cache, partial
from typing import NamedTuple

from game.core.controllers import Cap
from game.core.errors import Refusal
from game.core.language import N_, _
from game.engine.box import Box, Point
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Pointer, Typed, Wheel, command_of
from game.games.algoritmi.rules.card import COLOURS, SLOTS, TESTS, Pair
from game.games.algoritmi.scenes import balls, board
from game.games.algoritmi.scenes.workshop import advice
from game.games.algoritmi.scenes.workshop.tab import Tab
from game.games.algoritmi.scenes.workshop.widgets import DARK_WOOD, WOOD, ring, ringed
from game.games.algoritmi.workshop import edits
from game.games.algoritmi.workshop.edits import ANSWER, Slot
from game.ui import parts, theme
from game.ui.dialog import Dialog
from game.ui.menu import Widget
from game.ui.tween import SETTLED, overshoot
from game.ui.widgets import Button, Spot

_TABLE = Box(40, 188, 1840, 360)
_PAINT_BOX = Box(40, 636, 1000, 116)
_SUGGEST = Box(1420, 650, 460, 88)
_ADD_WIDTH = 104
_BRUSHES = (*COLOURS, None)
_DIGITS = dict(zip("12345670", _BRUSHES, strict=True))


class _Place(NamedTuple):
    """Where one pair lies."""

    whole: Box
    test: Box
    answer: Box

    def slots(self) -> list[list[Box]]:
        columns = [column.inset(2, 0) for column in balls.test_columns(self.test)]
        return [balls.slots(column) for column in (*columns, balls.answer_column(self.answer))]


@cache
def _places(count: int) -> list[_Place]:
    room = _TABLE.trimmed(right=_ADD_WIDTH + 20 if count < TESTS[-1] else 0)
    places = []
    for box in room.columns(count, 26 if count > 5 else 44, 316):
        side = (box.w - 68) / 3.25
        test = Box.around((box.x + side + 19, box.centre[1]), 2 * side + 38, SLOTS * side + 55)
        middle = balls.test_columns(test)[0].centre[1]
        answer = Box.around((box.right - side * 0.62, middle), side * 1.24, side * 4.25)
        places.append(_Place(Box(box.x, test.y, box.w, test.h), test, answer))
    return places


class TestsTab(Tab):
    title = N_("Tests")
    icon = "brush"
    brush: str | None = "red"
    _stroke: tuple[Point, bool] | None = None  # where the mouse was, and whether it has painted yet
    spin = SETTLED
    _pop = SETTLED
    _last_painted: Slot | None = None

    def widgets(self) -> list[Widget]:
        places = _places(len(self.card.pairs))
        self._slots = {
            Slot(test, column, row): box
            for test, place in enumerate(places)
            for column, boxes in enumerate(place.slots())
            for row, box in enumerate(boxes)
        }
        widgets: list[Widget] = [
            Spot(box, partial(self._press, slot), self._paint_slot, key=slot, sound="pop")
            for slot, box in self._slots.items()
            if slot.column != ANSWER or not edits.program_of(self.card)
        ]
        for index, place in enumerate(places):
            widgets += self._controls(index, place.whole)
        if len(places) < TESTS[-1]:
            box = Box.around((places[-1].whole.right + 24 + _ADD_WIDTH / 2, _TABLE.centre[1]), _ADD_WIDTH - 8)
            widgets.append(Button(box, "", self._add, "plus", key="add", hint=_("Add a test")))
        widgets += [
            Spot(
                box,
                partial(self._pick_brush, colour),
                partial(self._paint_pot, colour),
                key=("brush", colour),
            )
            for colour, box in _pots()
        ]
        if edits.program_of(self.card):
            widgets.append(Button(_SUGGEST, _("Suggest tests"), self._suggest, "dice", sound="gears"))
        if self.draft.verdict and self.draft.verdict.rivals:
            why = partial(self._explain, self.draft.verdict.message)
            widgets.append(Spot(advice.BUBBLE, why, ringed, key="why", hint=_("Tell me more")))
        return widgets

    def _controls(self, index: int, place: Box) -> list[Widget]:
        earlier, out, later = Box(place.x, place.bottom + 22, place.w, 50).columns(3, 10, 70)
        count, widgets = len(self.card.pairs), list[Widget]()
        for box, icon, to in ((earlier, "left", index - 1), (later, "right", index + 1)):
            if 0 <= to < count:
                move = partial(self._move, index, to, icon)
                widgets.append(
                    Button(box, "", move, icon, key=(icon, index), hint=_("Move this test"), sound="flip")
                )
        remove, spare = partial(self.edit, edits.remove_test, index), count > TESTS[0]
        hint = _("Remove test")
        return [*widgets, Button(out, "", remove, "bin", key=("remove", index), hint=hint, enabled=spare)]

    def _add(self) -> None:
        self.edit(edits.add_test)
        self.menu.focus_on(Slot(len(self.card.pairs) - 1, 0, 0))

    def _move(self, index: int, to: int, way: str) -> None:
        self.edit(edits.move_test, index, to)
        self.menu.focus_on((way, to))

    def _suggest(self) -> None:
        self.draft.suggest()
        self.screen.build()

    def _explain(self, fault: str) -> None:
        """The whole of it, since the bubble may hold only the beginning of a long rule."""
        cure = _("Change or add an earlier test, so that only your rule fits it.")
        self.screen.push(Dialog(self.screen.context, _("Not fair yet"), f"{fault}\n{cure}"))

    def _pick_brush(self, colour: str | None) -> None:
        self.brush = colour

    def _press(self, slot: Slot) -> None:
        """Pressing again takes the next colour, so that a pad need not go to the paint box."""
        if edits.ball_at(self.card, slot) == (self.brush or ("white" if slot.column == ANSWER else None)):
            colours = COLOURS if slot.column == ANSWER else _BRUSHES
            self.brush = colours[(colours.index(edits.ball_at(self.card, slot)) + 1) % len(colours)]
        self._put(slot, self.brush)

    def _put(self, slot: Slot, colour: str | None, joined: bool = False) -> bool:
        changed = self.draft.change(edits.paint(self.card, slot, colour), joined=joined)
        if changed:
            self._last_painted, self._pop = slot, self.screen.tween(0.2, ease=overshoot)
            self.screen.build()
        return changed

    def handle(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            return self._point(given)
        if isinstance(given, Wheel):
            self._pick_brush(_BRUSHES[(_BRUSHES.index(self.brush) + given.steps) % len(_BRUSHES)])
        elif isinstance(given, Typed) and given.text in _DIGITS:
            self._pick_brush(_DIGITS[given.text])
            if isinstance(slot := self.menu.focus, Slot):
                self._put(slot, self.brush)
                order = [each.key for each in self.menu.widgets if isinstance(each.key, Slot)]
                self.menu.focus_on(order[(order.index(slot) + 1) % len(order)])
        elif command_of(given) == "erase" and isinstance(slot := self.menu.focus, Slot):
            self._put(slot, None)
        else:
            return False
        self.screen.sound("pop")
        return True

    def _point(self, pointer: Pointer) -> bool:
        """A stroke paints every slot that it crosses, and is undone at once."""
        if pointer.kind == "down" and pointer.button in (1, 3) and _TABLE.holds(pointer.at):
            self._stroke = (pointer.at, False) if self._slot_at(pointer.at) else None
        elif pointer.kind != "move" or not pointer.button:
            self._stroke = None
        if self._stroke is None:
            return False
        (x, y), painted = self._stroke
        to_x, to_y = pointer.at
        steps = 1 + int(max(abs(to_x - x), abs(to_y - y)) / 20)
        way = ((x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(1, steps + 1))
        for slot in dict.fromkeys(filter(None, map(self._slot_at, way))):
            try:
                if self._put(slot, self.brush if pointer.button == 1 else None, painted):
                    painted = True
                    self.screen.sound("pop")
                self.menu.focus_on(slot)
            except Refusal as refusal:
                if pointer.kind == "down":
                    self.screen.sound("refuse")
                    self.screen.context.tell(str(refusal))
        self._stroke = pointer.at, painted
        return True

    def _slot_at(self, at: Point) -> Slot | None:
        return next((slot for slot, box in self._slots.items() if box.holds(at)), None)

    def hints(self) -> list[parts.Hint]:
        if not isinstance(self.menu.focus, Slot):
            return super().hints()
        digits = [] if self.screen.context.on_pad else [("1–7", _("Colours"))]
        return [("accept", _("Paint, or next colour")), *digits, ("erase", _("Erase"))]

    def paint(self, canvas: Canvas) -> None:
        _paint_box(canvas, self.aid, not self.screen.context.on_pad)
        card, aid = self.card, self.aid
        built = bool(edits.program_of(card))
        for index, (pair, place) in enumerate(zip(card.pairs, _places(len(card.pairs)), strict=True)):
            _paint_pair(canvas, index, pair, place, built, aid)
        advice.draw(canvas, self.draft, aid, self.spin.value)

    def _paint_slot(self, canvas: Canvas, box: Box, focused: bool) -> None:
        if not focused:
            return
        ring(canvas, box.inset(3), box.w / 2)
        slot = self.menu.focus
        if isinstance(slot, Slot) and slot == self._last_painted and not self._pop.done:
            balls.ball(canvas, edits.ball_at(self.card, slot), box, self.aid, zoom=self._pop.between(1.5, 1))
        _paint_brush(canvas, self.brush, Box.around((box.right + 2, box.y + 2), 34), self.aid)

    def _paint_pot(self, colour: str | None, canvas: Canvas, box: Box, focused: bool) -> None:
        if colour == self.brush:
            canvas.disc(box.centre, box.w / 2 + 8, theme.PAPER, border=theme.INK, width=3)
            _paint_brush(canvas, colour, box, self.aid)
            parts.badge(canvas, "brush", theme.GOLD, (box.right - 4, box.y + 6), 24)
        if focused:
            ring(canvas, box.inset(-4), box.w / 2 + 4)


def _pots() -> list[tuple[str | None, Box]]:
    cells = _PAINT_BOX.inset(20, 0).columns(len(_BRUSHES))
    return [
        (colour, Box.around(cell.moved(10, 0).centre, 76))
        for colour, cell in zip(_BRUSHES, cells, strict=True)
    ]


def _paint_brush(canvas: Canvas, colour: str | None, box: Box, aid: bool) -> None:
    if colour:
        balls.ball(canvas, colour, box, aid)
    else:
        canvas.art("algoritmi/eraser", box)


def _paint_box(canvas: Canvas, aid: bool, keys: bool) -> None:
    canvas.panel(_PAINT_BOX, WOOD, 58, border=theme.INK, shadow=8)
    for digit, (colour, box) in zip(_DIGITS, _pots(), strict=True):
        canvas.disc(box.centre, box.w / 2 + 6, DARK_WOOD)
        _paint_brush(canvas, colour, box.inset(4), aid)
        if keys:
            parts.keycap(canvas, Cap(digit), Box(box.x - 30, box.bottom - 26, 32, 36))


def _paint_pair(canvas: Canvas, index: int, pair: Pair, place: _Place, built: bool, aid: bool) -> None:
    canvas.panel(place.whole.trimmed(-9, -52, -9, -14), board.FELT, 24, border=theme.INK, width=3)
    label = Box(place.whole.x, place.whole.y - 48, place.whole.w, 42)
    canvas.text(_("Test {number}").format(number=index + 1), label, 32, bold=True, outline=theme.INK)
    balls.test_card(canvas, pair.test, place.test, aid)
    between = ((place.test.right + place.answer.x) / 2, place.answer.centre[1])
    canvas.art("algoritmi/gear" if built else "icons/right", Box.around(between, 28), theme.GOLD)
    balls.answer_card(canvas, pair.answer, place.answer, aid)
