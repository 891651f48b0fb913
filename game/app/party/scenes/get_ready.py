"""Before each round: what is played, and whose keys are which."""

from game.app.game_scenes import scenes_of
from game.app.party.party import Party
from game.app.party.scenes import stalls
from game.core.controls import Control, pad_of
from game.core.language import _
from game.core.match import SECOND, Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, PadChanged, Press, click_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.screen import Page
from game.ui.seat_editor import role_of
from game.ui.tween import SETTLED, Tween, overshoot

GO, UNPLUGGED = "go", "unplugged"

_WAIT, _SHORT_WAIT, _ALL_READY = 15, 3, 2  # seconds
_BOARD = Box(640, 150, 1220, 834)
_COUNT = Box(80, 800, 500, 170)
_TAG = 400  # a name tag's width


class GetReady(Page):
    """Goes on by itself, sooner once everyone has tried a key. Its outcome is GO, UNPLUGGED or None."""

    def __init__(self, context: AppContext, party: Party, hurried: bool = False) -> None:
        super().__init__(context)
        self._party, self._setup = party, party.setup()
        self._mode, seats = party.plan().mode, self._setup.seats
        bindings = self._mode.bindings(self._setup.options)
        self.controllers = context.controllers(bindings, seats)
        self._actions = [each for each in bindings.actions if each not in bindings.unused] if bindings else []
        self._draw_action = scenes_of(self._mode).draw_action if len(self._actions) > 1 else None
        self.ready: set[int] = set()
        self._people = {index for index, seat in enumerate(seats) if not seat.bot}
        self._pops: dict[tuple[int, str], Tween] = {}  # by seat and action
        wait = _WAIT * (2 if context.settings.slow_timers else 1)
        wait = _SHORT_WAIT if hurried or not self._people else wait if bindings else wait // 2
        self._ends_ns = self._latest_ns = self.clock_ns + wait * SECOND
        self._left = wait
        top = 150 if self._draw_action else 110
        self._rows = _BOARD.trimmed(30, top, 30, 26).rows(len(seats), 12, 118)
        spare = (_BOARD.bottom - 26 - self._rows[-1].bottom) / 2
        self._board = _BOARD.inset(0, spare)
        self._rows = [row.moved(0, spare) for row in self._rows]

    def heading(self) -> str:
        return stalls.round_number(self._party)

    def hints(self) -> list[parts.Hint]:
        return [
            ("pause" if self.context.on_pad else "accept", _("Start")),
            ("Select" if self.context.on_pad else "back", _("Back")),
        ]

    def handle(self, given: Input) -> None:
        if isinstance(given, PadChanged):
            if any(pad_of(seat.control) == given.pad for seat in self._setup.seats):
                self.finish(UNPLUGGED)
        elif isinstance(given, Press):
            if not given.repeat and not self._try_key(given.control):
                self._command(given)
        elif (click := click_of(given)) and not self._BACK.holds(click):
            self.finish(GO)
        else:
            super().handle(given)

    def _command(self, press: Press) -> None:
        # A pad's A and B are grabs in some rounds, so a pad has buttons of its own here.
        if press.command == ("help" if press.on_pad else "back"):
            self.back()
        elif press.command in ("accept", "pause"):
            self.finish(GO)

    def _try_key(self, control: Control) -> bool:
        meanings = ((seat, each and each.action_for(control)) for seat, each in enumerate(self.controllers))
        seat, action = next(((seat, action) for seat, action in meanings if action), (0, None))
        if action is None:
            return False
        self.ready.add(seat)
        self._pops[seat, action] = self.tween(0.3, ease=overshoot)
        self.sound(f"voice{self._setup.seats[seat].avatar}")
        if self.ready == self._people:  # after a lull, or a pad's A would dismiss the rules card
            self._ends_ns = min(self._latest_ns, self.clock_ns + round(_ALL_READY * SECOND))
        return True

    def step(self) -> None:
        left = -((self.clock_ns - self._ends_ns) // SECOND)
        if left <= 0:
            self.finish(GO)
        elif left != self._left:
            self._left = left
            if left <= _SHORT_WAIT:
                self.sound("tick")

    def paint(self, canvas: Canvas) -> None:
        self._paint_board(canvas)
        canvas.text(str(self._left), _COUNT, 130, theme.PAPER, bold=True, outline=theme.INK)
        for index, (seat, row) in enumerate(zip(self._setup.seats, self._rows, strict=True)):
            tag = Box.around((row.x + _TAG / 2, row.centre[1]), _TAG, min(row.h, 88))
            parts.name_tag(canvas, seat, tag, lit=index in self.ready)
            if not ((controller := self.controllers[index]) and self._actions):
                continue
            for action, cell in zip(self._actions, self._cells(row), strict=True):
                pop, side = self._pops.get((index, action)), min(cell.w, cell.h) - 6
                box = Box.around(cell.centre, side).moved(0, (pop or SETTLED).between(12, 0))
                parts.keycap(
                    canvas, controller.cap(action), box, parts.colour_of(seat) if pop else theme.PAPER
                )

    def _cells(self, row: Box) -> list[Box]:
        room = row.trimmed(left=_TAG + 20)
        cells = room.columns(len(self._actions), 2, 124)
        return [cell.moved(room.x - cells[0].x, 0) for cell in cells] if len(cells) == 1 else cells

    def _paint_board(self, canvas: Canvas) -> None:
        stalls.draw_upcoming(canvas, self._party, (330, 210))
        board = self._board
        canvas.panel(board, theme.PANEL, 40, border=theme.EDGE, shadow=10)
        head = Box(board.x + 30, board.y + 14, board.w - 60, self._rows[0].y - board.y - 24)
        prompt = _("Try your keys!") if self._draw_action else _("Try your key!")
        if not (self._actions and self._people):
            prompt = _("Get ready!")
        room = Box(head.x, head.y, _TAG, head.h) if self._draw_action else head
        canvas.text(prompt, room, 46, theme.GOLD, bold=True, wrap=True)
        if self._draw_action:
            cells = self._cells(head)
            shelf = Box(cells[0].x - 8, head.y + 4, cells[-1].right - cells[0].x + 16, head.h - 4)
            canvas.panel(shelf, theme.CARD, 24)
            for action, cell in zip(self._actions, cells, strict=True):
                box = Box.around(cell.centre, min(cell.w - 4, 108))
                self._draw_action(canvas, box, action, self._setup, self.context)
        for seat, row in zip(self._setup.seats, self._rows, strict=True):
            if seat.bot or not self._draw_action:
                room = row.trimmed(left=_TAG + (160 if self._actions and not seat.bot else 40))
                colour = theme.MUTED if seat.bot else theme.PAPER
                canvas.text(self._advice(seat), room, 32, colour, align="left", wrap=row.h > 90)

    def _advice(self, seat: Seat) -> str:
        return (
            role_of(seat)
            if seat.bot
            else self._mode.advice(self._setup.options, pad_of(seat.control) is not None)
        )
