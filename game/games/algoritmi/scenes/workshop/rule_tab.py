"""Building the rule from blocks, with an example that runs through them."""

from functools import cache, partial

from game.core.language import N_, _
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.engine.inputs import Input, command_of
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.blocks import KINDS, MAX_BLOCKS, Block, Program
from game.games.algoritmi.rules.card import COLOURS, Answer, Column, Test
from game.games.algoritmi.scenes import balls, machine
from game.games.algoritmi.scenes.workshop.tab import Tab
from game.games.algoritmi.scenes.workshop.widgets import DARK_WOOD, WOOD, bubble, ringed
from game.games.algoritmi.workshop import edits
from game.ui import parts, theme
from game.ui.menu import Widget
from game.ui.tween import SETTLED, overshoot
from game.ui.widgets import Button, Spot

_EXAMPLE = Box(40, 196, 160, 300)
_CHAIN = Box(232, 146, 1648, 372).columns(MAX_BLOCKS, 16)
_CAPTION = Box(40, 538, 1840, 64)
_TRAYS = {True: Box(40, 618, 836, 378), False: Box(892, 618, 988, 378)}
_TINTS = {"position": "#a9d8f5", "colour": "#ffbfd2", "arithmetic": "#ffdf94"}

_EXAMPLES: tuple[Test, ...] = (
    (("blue", None, "red", "green"), ("red", "yellow", None, "green")),
    ((None, "yellow", "black", None), ("violet", "blue", "black", "red")),
    (("red", "red", None, "blue"), (None, None, "green", None)),
)
# Which of a kind's blocks shows best what it does to the first example.
_SHOWN = {
    "count": ("green", "both"),
    "keep": ("red",),
    "paint": ("yellow",),
    "recolour": ("red", "violet"),
    "trade": ("red", "blue"),
}


def _sample(kind: str) -> Block:
    return Block(kind, _SHOWN[kind]) if kind in _SHOWN else blocks.default(kind)


@cache
def _before_and_after(kind: str) -> tuple[Column, ...]:
    """The columns in a block's little picture: what goes in, and last what comes out."""
    block, test = _sample(kind), _EXAMPLES[2 if kind == "difference" else 0]
    if KINDS[kind].starts:
        return *test, blocks.begin(block, test)
    taken = blocks.begin(edits.FIRST_BLOCK, test)
    return taken, blocks.step(block, taken)


@cache
def _palette() -> dict[str, Box]:
    places: dict[str, Box] = {}
    for starts, tray in _TRAYS.items():
        names = [name for name, kind in KINDS.items() if kind.starts == starts]
        rows = tray.trimmed(16, 54, 16, 18).rows(2, 14)
        boxes = [box for row in rows for box in row.columns(-(-len(names) // 2), 12)]
        places |= dict(zip(names, boxes, strict=False))
    return places


class RuleTab(Tab):
    title = N_("Rule")
    icon = "blocks"
    _example = 0
    _arrival = SETTLED
    _arriving = (-1, (0.0, 0.0))  # which block is flying in, and from where

    def widgets(self) -> list[Widget]:
        program = edits.program_of(self.card)
        widgets: list[Widget] = [
            Spot(
                box,
                partial(self._add, kind),
                ringed,
                key=("add", kind),
                hint=blocks.label(_sample(kind)),
                sound="gears",
            )
            for kind, box in _palette().items()
        ]
        if program:
            hint = _("An example goes through your blocks. Choose it to see another.")
            widgets.append(Spot(_EXAMPLE, self._next_example, ringed, key="example", hint=hint))
        for index in range(len(program)):
            widgets += self._controls(program, index)
        return widgets

    def _controls(self, program: Program, index: int) -> list[Widget]:
        block = program[index]
        widgets: list[Widget] = [
            Spot(
                box,
                partial(self.edit, edits.turn_value, index, which),
                ringed,
                key=("value", index, which),
                hint=blocks.label(block),
                sound="tick",
            )
            for which, box in enumerate(_value_boxes(_CHAIN[index], block))
        ]
        earlier, out, later = _CHAIN[index].trimmed(14, _CHAIN[index].h - 64, 14, 16).columns(3, 10)
        hint = _("Take this block out.") if index else _("Take all the blocks out, and paint the answers.")
        remove = partial(self.edit, edits.remove_block, index)
        widgets.append(Button(out, "", remove, "bin", key=("remove", index), hint=hint, sound="back"))
        for box, icon, to in ((earlier, "left", index - 1), (later, "right", index + 1)):
            if index and 0 < to < len(program):
                move, hint = partial(self._move, index, to, icon), _("Change the order of the blocks.")
                widgets.append(Button(box, "", move, icon, key=(icon, index), hint=hint, sound="flip"))
        return widgets

    def _add(self, kind: str) -> None:
        if self.edit(edits.add_block, _sample(kind)):
            index = 0 if KINDS[kind].starts else len(edits.program_of(self.card)) - 1
            self._arriving = index, _palette()[kind].centre
            self._arrival = self.screen.tween(0.3, ease=overshoot)

    def _move(self, index: int, to: int, way: str) -> None:
        self.edit(edits.move_block, index, to)
        self.menu.focus_on((way, to))

    def _next_example(self) -> None:
        self._example = (self._example + 1) % len(_EXAMPLES)

    def handle(self, given: Input) -> bool:
        if command_of(given) != "erase" or len(program := edits.program_of(self.card)) < 2:
            return False
        self.screen.sound("back")
        return self.edit(edits.remove_block, len(program) - 1)

    def hints(self) -> list[parts.Hint]:
        last = [("erase", _("Remove last"))] if len(edits.program_of(self.card)) > 1 else []
        return [("accept", _("Choose")), *last]

    def paint(self, canvas: Canvas) -> None:
        _paint_trays(canvas, self.aid)
        canvas.panel(_CAPTION, theme.NIGHT, 32, border=theme.EDGE, width=3)
        aid, test, program = self.aid, _EXAMPLES[self._example], edits.program_of(self.card)
        caption = self.menu.hint or _("Pick blocks to build your secret rule.")
        canvas.text(caption, _CAPTION.inset(28, 0), 34)
        if not program:
            _paint_no_blocks(canvas)
            return
        _paint_example(canvas, test, aid)
        for index, box in list(enumerate(_CHAIN))[len(program) :]:
            _paint_gap(canvas, box, index == len(program))
        flying, (from_x, from_y) = self._arriving
        # From the last, so that each block's peg lies over the next block.
        for index, column in reversed(list(enumerate(blocks.trace(program, test)))):
            x, y = _CHAIN[index].centre
            move = self._arrival.along((from_x - x, from_y - y), (0, 0))
            with canvas.group(move=move if index == flying and not self._arrival.done else (0, 0)):
                _paint_block(canvas, program[index], column, _CHAIN[index], aid)


def _value_boxes(box: Box, block: Block) -> list[Box]:
    return Box(box.x + 14, box.y + 66, 156, 228).rows(len(block.values), 12) if block.values else []


def _paint_example(canvas: Canvas, test: Test, aid: bool) -> None:
    label = Box(30, 146, 180, 44)
    canvas.text(_("Example"), label, 32, bold=True, outline=theme.INK)
    balls.test_card(canvas, test, _EXAMPLE, aid)
    canvas.art("icons/right", Box.around((_EXAMPLE.right + 9, _EXAMPLE.centre[1]), 26), theme.GOLD)


def _paint_gap(canvas: Canvas, box: Box, is_next: bool) -> None:
    canvas.panel(box, theme.NIGHT, 26, border=theme.EDGE, width=3, alpha=0.7)
    if is_next:
        canvas.art("icons/plus", Box.around(box.part(0, 0, 1, 0.7).centre, 70), theme.MUTED)
        canvas.text(_("Pick a block below"), box.part(0.08, 0.5, 0.84, 0.36), 32, theme.MUTED, wrap=True)


@kept
def _paint_block(canvas: Canvas, block: Block, column: Answer, box: Box, aid: bool) -> None:
    kind = KINDS[block.kind]
    tint, peg = _TINTS[kind.type], (box.right + 6, box.y + 36)
    canvas.disc(peg, 24, tint, border=theme.INK)
    canvas.panel(box, tint, 26, border=theme.INK, shadow=8)
    canvas.panel(Box.around((box.right - 3, peg[1]), 14, 34), tint, 2)
    canvas.text(_(kind.title), Box(box.x + 20, box.y + 8, box.w - 36, 54), 38, theme.INK, bold=True)
    balls.answer_card(canvas, column, Box(box.right - 80, box.y + 64, 66, 230), aid)
    if not block.values:
        canvas.art("algoritmi/gear", Box(box.x + 26, box.y + 66, 132, 228), theme.PAPER)
    for value, place in zip(block.values, _value_boxes(box, block), strict=True):
        canvas.panel(place, theme.PAPER, 18, border=theme.INK, width=3, shadow=4)
        canvas.art("icons/down", Box(place.x, place.bottom - 27, place.w, 22), theme.PENCIL)
        room = place.trimmed(8, 6, 8, 26)
        if value in COLOURS:
            balls.ball(canvas, value, Box.around(room.centre, min(room.h - 4, 96)), aid)
        else:
            canvas.text(blocks.value_label(value), room, 30, theme.INK, wrap=True, bold=True)


def _paint_no_blocks(canvas: Canvas) -> None:
    machine.machine(canvas, Box(220, 160, 440, 440 * machine.ASPECT), screen=0)
    words = Box(720, 200, 960, 250)
    bubble(canvas, words)
    text = _("Pick a block, and I will work out the answers. Or go on to Tests and paint them yourself.")
    canvas.text(text, words.inset(44, 24), 42, theme.INK, wrap=True)


@kept
def _paint_trays(canvas: Canvas, aid: bool) -> None:
    for starts, tray in _TRAYS.items():
        canvas.panel(tray, DARK_WOOD, 28, border=WOOD, width=6, shadow=8)
        heading = _("First, read the test") if starts else _("Then change the balls")
        canvas.text(heading, Box(tray.x + 24, tray.y + 8, tray.w - 48, 44), 32, bold=True)
    for name, box in _palette().items():
        kind = KINDS[name]
        canvas.panel(box, _TINTS[kind.type], 18, border=theme.INK, width=3, shadow=4)
        canvas.text(_(kind.title), Box(box.x + 7, box.y + 4, box.w - 14, 36), 28, theme.INK, bold=True)
        columns = _before_and_after(name)
        places = box.trimmed(top=41, bottom=7).columns(len(columns) + 1, 3, 26)
        for column, place in zip(columns, (*places[:-2], places[-1]), strict=True):
            canvas.panel(place.inset(-1), theme.PAPER, 14)
            balls.column(canvas, column, place, aid)
        canvas.art("icons/right", places[-2].inset(3), theme.INK)
