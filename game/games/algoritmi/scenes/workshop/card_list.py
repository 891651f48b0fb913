"""The list of a player's own cards, and the two ways to start a new one."""

from collections.abc import Callable
from functools import partial

from game.core.chance import Stream, seed_or_fresh
from game.core.errors import Refusal
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, page_turn_of
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.card_folder import Faulty, Filed
from game.games.algoritmi.mode import PUZZLE
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.scenes import balls, machine, sheets
from game.games.algoritmi.scenes.workshop.editor import RULE, TESTS, Editor
from game.games.algoritmi.scenes.workshop.widgets import (
    DARK_WOOD,
    WOOD,
    bubble,
    excerpt,
    ring,
    try_card,
)
from game.games.algoritmi.workshop import edits, library
from game.games.algoritmi.workshop.draft import Draft
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog, confirm
from game.ui.loading import Loader
from game.ui.menu import Widget
from game.ui.screen import Page
from game.ui.widgets import Button, Spot

_BUILD, _PAINT = Box(60, 150, 470, 840).rows(2, 28)
_CASE = Box(570, 150, 1290, 840)
_BOARDS = _CASE.trimmed(22, 22, 22, 84).rows(2, 8)
_PLACES = [box for board in _BOARDS for box in board.trimmed(20, 8, 20, 78).columns(3, 26)]
_FOOT = Box(_CASE.x + 42, _CASE.bottom - 78, _CASE.w - 84, 56)
_PROGRESS = Box(1420, 24, 440, 104)
_CARDS_AT_ONCE = 12  # a longer list is read in spare time


class CardList(Page):
    place = "laboratory"

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.entries: list[Filed | Faulty] = []
        self.page = 0
        self._listed = False  # whether the folder has been read to its end yet
        self._seed = seed_or_fresh(context.seed)
        self._opened = 0
        self.loader: Loader | None = None  # while files are being read

    def heading(self) -> str:
        return _("Workshop")

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.entries) // len(_PLACES)))

    def build(self) -> None:
        """It turns to the page of a card that has just been made, copied or dropped on the window."""
        store = self.context.store
        loader = Loader(deck.own_folder(store).load(store.warn), _CARDS_AT_ONCE)
        self.loader = None if loader.done else loader
        before, self.entries = self.entries, self.entries if self.loader else library.contents(store)
        paths = {entry.path for entry in before}
        new = [index for index, entry in enumerate(self.entries) if entry.path not in paths]
        focus = new[0] if new and self._listed else None
        self._listed |= not self.loader
        self.page = min(self.page, self._pages - 1) if focus is None else focus // len(_PLACES)
        widgets: list[Widget] = [
            Spot(_BUILD, partial(self._new, True), partial(self._paint_new, True), key="build"),
            Spot(_PAINT, partial(self._new, False), partial(self._paint_new, False), key="paint"),
        ]
        for entry, box in zip(self.entries[self.page * len(_PLACES) :], _PLACES, strict=False):
            widgets += self._controls(entry, box)
        if self._pages > 1:
            for step, icon, x in ((-1, "left", _FOOT.right - 300), (1, "right", _FOOT.right - 80)):
                box, turn = Box(x, _FOOT.y, 80, _FOOT.h), partial(self._turn, step)
                widgets.append(Button(box, "", turn, icon, key=icon, hint=_("Turn the page"), sound="flip"))
        self.menu.set(widgets, None if focus is None else self.entries[focus].path)

    def work(self) -> bool:
        if self.loader:
            self.dirty |= self.loader.work()
            if self.loader.done:
                self.build()
        return super().work() | bool(self.loader)

    def _controls(self, entry: Filed | Faulty, box: Box) -> list[Widget]:
        actions = [("bin", _("Delete"), partial(self._ask_to_delete, entry))]
        hint = _("What is wrong?")
        if isinstance(entry, Filed):
            hint = _("Play") if entry.from_friend else _("Edit")
            actions[:0] = [
                ("pencil", _("Edit"), partial(self._look_inside, entry, partial(self._edit, entry))),
                ("play", _("Play") if entry.from_friend else _("Try"), partial(self._play, entry)),
                (
                    "copy",
                    _("Make a copy"),
                    partial(self._look_inside, entry, partial(self._copy, entry.card)),
                ),
            ]
        row = Box(box.x, box.bottom + 18, box.w, 50).columns(len(actions), 12, 88)
        return [
            Spot(
                box, partial(self._open, entry), partial(self._paint_entry, entry), key=entry.path, hint=hint
            ),
            *(
                Button(place, "", action, icon, key=(icon, entry.path), hint=hint)
                for place, (icon, hint, action) in zip(row, actions, strict=True)
            ),
        ]

    def hints(self) -> list[parts.Hint]:
        choose = self.menu.hint or _("Choose")
        turning = [("next", _("Next page"))] if self._pages > 1 else []
        return [("move", _("Move")), ("accept", choose), *turning, ("back", _("Back"))]

    def handle(self, given: Input) -> None:
        step = page_turn_of(given)
        if step and self._pages > 1:
            self.sound("flip")
            self._turn(step)
        else:
            super().handle(given)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
        focus = self.menu.focus
        self.build()
        if focus not in ("left", "right"):  # else the nearest button might be Delete
            self.menu.focus_on(self.entries[self.page * len(_PLACES)].path if self.entries else None)

    def _draft(self, card: Card, suggest: bool = False) -> Draft:
        self._opened += 1
        return Draft(card, Stream(self._seed, "workshop", self._opened), suggest=suggest)

    def _new(self, built: bool) -> None:
        card = edits.add_block(edits.blank(), edits.FIRST_BLOCK) if built else edits.blank()
        self.push(Editor(self.context, self._draft(card, built), RULE if built else TESTS))

    def _open(self, entry: Filed | Faulty) -> None:
        if isinstance(entry, Faulty):
            self.push(Dialog(self.context, _("This card cannot be read"), f"{entry.path}\n{entry.fault}"))
        else:
            (self._play if entry.from_friend else self._edit)(entry)

    def _edit(self, entry: Filed) -> None:
        self.push(Editor(self.context, self._draft(entry.card), TESTS, entry))

    def _play(self, entry: Filed) -> None:
        if entry.from_friend:
            self.context.play_alone(PUZZLE.plan_for(entry.card))
        else:
            try_card(self.context, entry.card)

    def _look_inside(self, entry: Filed, action: Callable[[], None]) -> None:
        """A friend's card is a puzzle, so whatever would give it away asks first."""
        if not entry.from_friend:
            action()
            return
        text = _("It came from a friend. You would see its rule and all its answers.")
        confirm(self.context, _("Look inside this card?"), _("Keep the secret"), _("Show me"), action, text)

    def _copy(self, card: Card) -> None:
        try:
            library.copy(card, self.context.store)
        except Refusal as refusal:
            self.context.tell(str(refusal))
        self.build()

    def _ask_to_delete(self, entry: Filed | Faulty) -> None:
        text = _("“{name}” leaves the deck. Its file goes to {folder}, where you can find it again.").format(
            name=entry.card.name if isinstance(entry, Filed) else entry.path.name,
            folder=library.folder(self.context.store) / library.BIN,
        )
        delete = partial(self._delete, entry)
        confirm(self.context, _("Delete this card?"), _("Keep it"), _("Delete"), delete, text)

    def _delete(self, entry: Filed | Faulty) -> None:
        try:
            library.discard(entry.path, self.context.store)
        except Refusal as refusal:
            self.context.tell(str(refusal))

    def paint(self, canvas: Canvas) -> None:
        _paint_case(canvas, empty=not self.entries and not self.loader)
        if self.loader:
            self.loader.draw(canvas, _PROGRESS)
        if self._pages > 1:
            count = Box(_FOOT.right - 216, _FOOT.y, 132, _FOOT.h)
            canvas.text(f"{self.page + 1}/{self._pages}", count, 36, bold=True)

    def _paint_new(self, built: bool, canvas: Canvas, box: Box, focused: bool) -> None:
        _paint_new(canvas, built, box, self.context.settings.colour_aid)
        if focused:
            ring(canvas, box, 34)

    def _paint_entry(self, entry: Filed | Faulty, canvas: Canvas, box: Box, focused: bool) -> None:
        _paint_entry(canvas, entry, box, self.context.settings.colour_aid)
        if focused:
            ring(canvas, box, 24)


def _paint_case(canvas: Canvas, empty: bool) -> None:
    canvas.panel(_CASE, WOOD, 34, border=theme.INK, shadow=10)
    canvas.panel(_CASE.inset(14), "#5d3a2b", 24, border=theme.INK, width=3)
    hint = _("Got a card from a friend? Drop its file on this window.")
    canvas.text(
        hint, _FOOT.trimmed(right=0 if empty else 320), 30, theme.CARD, align="centre" if empty else "left"
    )
    for board in _BOARDS[1:] if empty else _BOARDS:
        plank = Box(_CASE.x + 14, board.bottom - 78, _CASE.w - 28, 80)
        canvas.panel(plank, DARK_WOOD, 6, border=theme.INK, width=3)
        canvas.panel(plank.inset(3)._replace(h=10), WOOD, 4)
    if empty:
        machine.machine(canvas, Box(630, 396, 540, 540 * machine.ASPECT), screen=0)
        words = Box(1210, 380, 580, 330)
        bubble(canvas, words)
        text = _("Teach me a secret rule! Your cards will stand here, and join the deck.")
        canvas.text(text, words.inset(40, 28), 44, theme.INK, wrap=True)


def _paint_new(canvas: Canvas, built: bool, box: Box, aid: bool) -> None:
    sheets.paper(canvas, box)
    title = _("Build from blocks") if built else _("Paint by hand")
    text = _("The machine gives the answers") if built else _("Any rule you can dream up")
    canvas.text(title, Box(box.x + 34, box.bottom - 164, box.w - 68, 60), 46, sheets.HEADING, bold=True)
    canvas.text(text, Box(box.x + 34, box.bottom - 104, box.w - 68, 78), 30, theme.INK, wrap=True)
    x, y = box.centre[0], box.y + 138
    if built:
        for dx, dy, tint, turn in ((-112, 8, "#6db9ea", 8), (0, -8, "#ff8fa8", 0), (112, 10, "#ffb84d", -8)):
            place = Box.around((x + dx, y + dy), 150)
            canvas.art("icons/blocks", place.moved(0, 7), theme.INK, angle=turn)
            canvas.art("icons/blocks", place, tint, angle=turn)
    else:
        canvas.panel(Box.around((x - 24, y), 290, 176), WOOD, 88, border=theme.INK, shadow=6)
        dabs = {
            "red": (-110, 0),
            "yellow": (-58, -40),
            "green": (10, -40),
            "blue": (-50, 40),
            "violet": (18, 38),
        }
        for colour, (dx, dy) in dabs.items():
            balls.ball(canvas, colour, Box.around((x + dx - 8, y + dy), 60), aid)
        canvas.art("icons/brush", Box.around((x + 116, y - 8), 150), theme.INK)
    parts.badge(canvas, "plus", theme.GOOD, (box.x + 30, box.y + 30), 36)


def _paint_entry(canvas: Canvas, entry: Filed | Faulty, box: Box, aid: bool) -> None:
    top, rest = Box(box.x + 14, box.y + 8, box.w - 28, 80), box.trimmed(16, 94, 16, 14)
    if isinstance(entry, Faulty):
        canvas.panel(box, "#ffd9d2", 24, border=theme.BAD, width=5, shadow=6)
        excerpt(canvas, entry.path.name, top, 32, sheets.HEADING, bold=True)
        excerpt(canvas, entry.fault, rest, 28, theme.INK)
        return
    card = entry.card
    canvas.panel(box, theme.PAPER, 24, border=theme.INK, width=3, shadow=6)
    excerpt(canvas, card.name, top, 40, sheets.HEADING, bold=True)
    picture = rest.part(0, 0, 0.44, 0.97)
    if entry.from_friend:
        balls.test_card(canvas, card.pairs[0].test, picture.part(0, 0, 0.62, 1), aid, numbered=False)
        balls.answer_card(canvas, None, picture.part(0.68, 0, 0.32, 1), aid)
    else:
        balls.pair_card(canvas, card.pairs[0], picture, aid)
    number, level, count = rest.part(0.48, 0, 0.52, 1).rows(3, 8)
    canvas.text(_("No. {number}").format(number=card.number), number, 34, theme.INK, bold=True)
    canvas.panel(level, balls.DIFFICULTY_COLOURS[card.difficulty], level.h / 2, border=theme.INK, width=3)
    canvas.text(_(balls.DIFFICULTY_NAMES[card.difficulty]), level.inset(12, 0), 30, theme.INK, bold=True)
    excerpt(canvas, card.author or "", count, 28, theme.PENCIL)
