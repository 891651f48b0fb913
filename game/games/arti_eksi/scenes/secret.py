"""Keeping a secret on a shared screen: the masked card, and the peek."""

from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.options import CodeOptions
from game.games.arti_eksi.rules.spelling import from_the_left
from game.games.arti_eksi.scenes import paper
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.screen import Screen
from game.ui.widgets import Button

_CARD = Box(430, 200, 1060, 470)


def _card(canvas: Canvas, seat: Seat, art: str, title: str, detail: str) -> None:
    canvas.panel(_CARD, theme.PANEL, 40, border=parts.colour_of(seat), width=8, shadow=14)
    parts.avatar(canvas, seat, Box(_CARD.x + 36, _CARD.y + 36, 150, 150))
    canvas.art(f"arti_eksi/{art}", Box(_CARD.right - 186, _CARD.y + 36, 150, 150))
    canvas.text(
        title, Box(_CARD.x + 200, _CARD.y + 36, _CARD.w - 400, 150), 54, theme.GOLD, bold=True, wrap=True
    )
    canvas.text(detail, Box(_CARD.x + 40, _CARD.bottom - 110, _CARD.w - 80, 90), 32, wrap=True)


def _tiles(canvas: Canvas, length: int) -> list[Box]:
    tiles = Box(_CARD.x + 50, _CARD.y + 214, _CARD.w - 100, 132).columns(length, 12, 120)
    for tile in tiles:
        canvas.panel(tile, theme.PAPER, 20, border=theme.INK, width=3)
    return tiles


def masked_card(canvas: Canvas, seat: Seat, typed: int, options: CodeOptions) -> None:
    title = _("{name}, choose your secret").format(name=seat.name)
    rule = _("A common word.") if options.words else _("No digit twice, and no 0 in front.")
    if options.animals:
        rule = _("No animal comes twice, and the shy rabbit never goes first.")
    _card(canvas, seat, "lock", title, rule + "\n" + _("Leave it empty, and the computer picks."))
    for tile in _tiles(canvas, options.length)[:typed]:
        canvas.disc(tile.centre, 24, paper.LEAD)


class PeekCard(Screen):
    """Warns the other player first, unless that is a bot."""

    overlay = True

    def __init__(self, context: AppContext, keeper: Seat, rival: Seat, secret: str, symbols: Symbols) -> None:
        super().__init__(context)
        self._keeper, self._rival = keeper, rival
        self._symbols = symbols
        self._faces = from_the_left(secret, symbols.language)
        self._open = bool(rival.bot)

    def build(self) -> None:
        label, action = (_("Hide it"), self.finish) if self._open else (_("Show my secret"), self._show)
        self.menu.set([Button(Box(710, 692, 500, 84), label, action, key="enter")])

    def _show(self) -> None:
        self._open = True
        self.build()

    def draw(self, canvas: Canvas) -> None:
        if self._open:
            _card(canvas, self._keeper, "peek", _("Your secret"), _("Peeks are counted on your sheet."))
        else:
            title = _("{name}, look away!").format(name=self._rival.name)
            _card(
                canvas,
                self._rival,
                "peek",
                title,
                _("{name} is going to peek.").format(name=self._keeper.name),
            )
        for tile, symbol in zip(_tiles(canvas, len(self._faces)), self._faces, strict=True):
            if self._open:
                self._symbols.draw(canvas, symbol, tile.inset(4), 88)
            else:
                canvas.disc(tile.centre, 24, paper.LEAD)
        self.menu.draw(canvas)
