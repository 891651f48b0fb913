"""Before each round: what is played, and whose keys are which."""

from collections.abc import Hashable

from game.app.catalogue import MODES
from game.app.party.party import Party
from game.app.party.playlist import ALGORITMI, OBAKE
from game.app.party.scenes import stalls
from game.core import layouts
from game.core.language import _
from game.core.match import SECOND, Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, PadChanged, Press, click_of
from game.games.obake.rules.options import referee_for
from game.games.obake.rules.referee import SAY_FOREIGN_KEY, SAY_KEY
from game.games.obake.scenes.cards import draw_piece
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
        mode, options, seats = MODES[self._setup.game], self._setup.options, self._setup.seats
        hand = mode.hand(options)
        self.hands = layouts.assign(hand, seats, context.keys)
        self._referee = referee_for(options) if mode is OBAKE and not options["spotlight"] else None
        self._actions = hand.actions if hand else ()
        if self._referee:
            self._actions = (*self._referee.deck.pieces, *self._referee.say_keys)
        self.ready: set[int] = set()
        self._people = {index for index, seat in enumerate(seats) if not seat.bot}
        self._pops: dict[str, Tween] = {}
        wait = _WAIT * (2 if context.settings.slow_timers else 1)
        wait = _SHORT_WAIT if hurried or not self._people else wait if hand else wait // 2
        self._ends_ns = self._latest_ns = self.clock_ns + wait * SECOND
        self._left = wait
        top = 150 if self._referee else 110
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
            if any(layouts.pad_of(seat.control) == given.pad for seat in self._setup.seats):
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

    def _try_key(self, control: str) -> bool:
        seat = next((index for index, hand in enumerate(self.hands) if control in hand.values()), None)
        if seat is None:
            return False
        self.ready.add(seat)
        self._pops[control] = self.tween(0.3, ease=overshoot)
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
            self.redraw()
            if left <= _SHORT_WAIT:
                self.sound("tick")

    def paint(self, canvas: Canvas) -> None:
        canvas.text(str(self._left), _COUNT, 130, theme.PAPER, bold=True, outline=theme.INK)
        for index, (seat, row) in enumerate(zip(self._setup.seats, self._rows, strict=True)):
            tag = Box.around((row.x + _TAG / 2, row.centre[1]), _TAG, min(row.h, 88))
            parts.name_tag(canvas, seat, tag, lit=index in self.ready)
            if not self.hands[index]:
                continue
            for action, cell in zip(self._actions, self._cells(row), strict=True):
                control = self.hands[index][action]
                side = min(cell.w, cell.h) - 6
                cap = Box.around(cell.centre, side).moved(0, self._pops.get(control, SETTLED).between(12, 0))
                colour = parts.colour_of(seat) if control in self._pops else theme.PAPER
                parts.control(canvas, self.context, control, cap, colour)

    def scenery(self) -> Hashable:
        return self._party.upcoming.key, self._setup.seats, self.context.settings.colour_aid

    def _cells(self, row: Box) -> list[Box]:
        room = row.trimmed(left=_TAG + 20)
        cells = room.columns(len(self._actions), 2, 124)
        return [cell.moved(room.x - cells[0].x, 0) for cell in cells] if len(cells) == 1 else cells

    def paint_scenery(self, canvas: Canvas) -> None:
        stalls.draw_upcoming(canvas, self._party, (330, 210))
        board = self._board
        canvas.panel(board, theme.PANEL, 40, border=theme.EDGE, shadow=10)
        head = Box(board.x + 30, board.y + 14, board.w - 60, self._rows[0].y - board.y - 24)
        prompt = _("Try your keys!") if self._referee else _("Try your key!")
        if not (self._actions and self._people):
            prompt = _("Get ready!")
        room = Box(head.x, head.y, _TAG, head.h) if self._referee else head
        canvas.text(prompt, room, 46, theme.GOLD, bold=True, wrap=True)
        if self._referee:
            cells = self._cells(head)
            shelf = Box(cells[0].x - 8, head.y + 4, cells[-1].right - cells[0].x + 16, head.h - 4)
            canvas.panel(shelf, theme.CARD, 24)
            for action, cell in zip(self._actions, cells, strict=True):
                self._paint_action(canvas, action, Box.around(cell.centre, min(cell.w - 4, 108)))
        for seat, hand, row in zip(self._setup.seats, self.hands, self._rows, strict=True):
            if not (hand and self._referee):
                room = row.trimmed(left=_TAG + (160 if hand else 40))
                colour = theme.MUTED if seat.bot else theme.PAPER
                canvas.text(self._advice(hand, seat), room, 32, colour, align="left", wrap=row.h > 90)

    def _paint_action(self, canvas: Canvas, action: str, box: Box) -> None:
        if action in (SAY_KEY, SAY_FOREIGN_KEY):
            canvas.art("icons/speech", box.inset(box.w / 8), theme.INK if action == SAY_KEY else theme.EDGE)
        elif self._referee:
            draw_piece(canvas, self._referee.deck, action, box, self.context.settings.colour_aid)

    def _advice(self, hand: dict[str, str], seat: Seat) -> str:
        if seat.bot:
            return role_of(seat)
        if not hand:
            on_pad = layouts.pad_of(seat.control) is not None
            return _("Pick your guess on your turn") if on_pad else _("Type your guess on your turn")
        game = self._party.upcoming.game
        if game is OBAKE:
            return _("When the right answer is lit")
        return _("To place your pawn next") if game is ALGORITMI else _("When you know the secret")
