"""The card's words and points, written on the card as its players will see it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.core.language import N_, _
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.card import DIFFICULTIES, LONGEST, TYPES, Card
from game.games.algoritmi.scenes import balls, sheets
from game.games.algoritmi.scenes.workshop.tab import Tab
from game.games.algoritmi.scenes.workshop.widgets import excerpt, ringed
from game.games.algoritmi.workshop import edits
from game.games.algoritmi.workshop.edits import TextField
from game.ui import theme
from game.ui.entry import TextEntry
from game.ui.menu import Widget
from game.ui.widgets import Button, Chooser, Spot

T = TypeVar("T")

_FRONT = Box(40, 146, 1160, 846)
_BACK = Box(1230, 146, 650, 480)
_CHIPS = Box(90, 310, 1060, 58).columns(2, 24, 330)
_POINTS = Box(76, 886, 1088, 66)
_SETTINGS = Box(1230, 650, 650, 342)
_AUTHOR = Box(1254, 716, 510, 66)
_OPENING = Box(1254, 900, 602, 66)

# Each text: its place, the title of its entry, what an empty one says, and its size and colour.
_FIELDS: dict[TextField, tuple[Box, str, str, int, str]] = {
    "name": (Box(90, 186, 1060, 104), N_("Name"), N_("Give it a name that is a hint"), 62, sheets.HEADING),
    "story": (Box(90, 390, 1060, 290), N_("Story"), N_("Tell a little story, if you like"), 40, theme.INK),
    "note": (Box(90, 700, 1060, 116), N_("Note"), N_("Any special rules?"), 34, sheets.HEADING),
    "explanation": (
        Box(1270, 250, 570, 334),
        N_("The secret rule"),
        N_("Explain your rule. It is read out at the end."),
        38,
        theme.INK,
    ),
}


def _text(card: Card, field: TextField) -> str:
    return blocks.explanation(card) if field == "explanation" else getattr(card, field) or ""


def _following(names: Sequence[T], name: T) -> T:
    return names[(names.index(name) + 1) % len(names)]


class StoryTab(Tab):
    title = N_("Story")
    icon = "pencil"

    def widgets(self) -> list[Widget]:
        card = self.card
        widgets: list[Widget] = [
            Spot(box, partial(self._ask, field, _(title)), ringed, key=field, hint=_("Write"))
            for field, (box, title, *_looks) in _FIELDS.items()
        ]
        harder = partial(self.edit, replace, difficulty=_following(DIFFICULTIES, card.difficulty))
        retype = partial(self.edit, replace, type=_following(TYPES, card.type))
        widgets += [
            Spot(_CHIPS[0], harder, ringed, key="difficulty", hint=_("Change"), sound="tick"),
            Spot(_CHIPS[1], retype, ringed, key="type", hint=_("Change"), sound="tick"),
        ]
        for index, place in enumerate(_point_places(card)):
            for step, icon, x in ((-1, "minus", place.x), (1, "plus", place.right - 42)):
                change = partial(self.edit, edits.step_points, index, step)
                box = Box(x, place.y + 9, 42, 48)
                widgets.append(Button(box, "", change, icon, key=(icon, index), sound="point"))
        return [*widgets, *self._settings()]

    def _settings(self) -> list[Widget]:
        card, known = self.card, [each.name for each in self.screen.context.store.players.known]
        names = dict.fromkeys(filter(None, (*known, card.author)))
        authors = [Choice("", _("Nobody")), *(Choice(name, name[:20]) for name in names)]
        openings = [Choice(False, _("Always test 1")), Choice(True, _("The first player chooses"))]
        return [
            Chooser(_AUTHOR, "", authors, card.author, self._sign, key="author"),
            Button(
                Box(_AUTHOR.right + 16, _AUTHOR.y, 76, _AUTHOR.h),
                "",
                partial(self._ask, "author", _("Author")),
                "pencil",
                key="type author",
                hint=_("Write"),
            ),
            Chooser(
                _OPENING,
                "",
                openings,
                card.choose_first,
                lambda chosen: self.edit(replace, choose_first=chosen),
                key="choose_first",
            ),
        ]

    def _sign(self, name: str) -> None:
        self.edit(edits.write, "author", name)

    def _ask(self, field: TextField, title: str) -> None:
        before = _text(self.card, field)

        def take(text: str | None) -> None:
            if text is not None and text != before.strip():
                self.edit(edits.write, field, text)

        self.screen.push(TextEntry(self.screen.context, title, before, LONGEST[field]), take)

    def paint(self, canvas: Canvas) -> None:
        card = self.card
        _paint_papers(canvas)
        for field in _FIELDS:
            _paint_field(canvas, field, _text(card, field))
        tint = balls.DIFFICULTY_COLOURS[card.difficulty]
        _paint_chip(canvas, _(balls.DIFFICULTY_NAMES[card.difficulty]), tint, _CHIPS[0])
        _paint_chip(canvas, _(balls.TYPE_NAMES[card.type]), balls.TRAY, _CHIPS[1])
        for worth, place in zip(card.points, _point_places(card), strict=True):
            sheets.coins(canvas, (worth,), Box.around(place.centre, 58))


def _paint_chip(canvas: Canvas, label: str, fill: str, chip: Box) -> None:
    canvas.panel(chip, fill, 22, border=theme.INK, width=3, shadow=4)
    canvas.text(label, chip.inset(48, 0), 34, theme.INK, bold=True)
    canvas.art("icons/down", Box(chip.right - 44, chip.y, 24, chip.h), theme.INK)


def _point_places(card: Card) -> list[Box]:
    return _POINTS.columns(len(card.points), 8 if len(card.points) > 5 else 44, 156)


def _paint_papers(canvas: Canvas) -> None:
    sheets.paper(canvas, _FRONT)
    canvas.text(_("Points for each test"), Box(90, 834, 1060, 44), 30, theme.PENCIL)
    sheets.paper(canvas, _BACK)
    canvas.text(_("The secret rule"), Box(1270, 176, 570, 62), 44, sheets.HEADING, bold=True)
    canvas.panel(_SETTINGS, theme.PANEL, 30, border=theme.EDGE, shadow=8)
    line = Box(_AUTHOR.x + 6, _AUTHOR.y - 52, _OPENING.w - 12, 44)
    canvas.text(_("Author"), line, 32, bold=True, align="left")
    canvas.text(_("The author is this card's gamemaster."), line.moved(0, 126), 28, theme.MUTED, align="left")
    canvas.text(_("Opening test"), line.moved(0, _OPENING.y - _AUTHOR.y), 32, bold=True, align="left")


def _paint_field(canvas: Canvas, field: TextField, text: str) -> None:
    box, _title, prompt, size, ink = _FIELDS[field]
    canvas.panel(box, "#fffdf6", 22, border=balls.GROOVE, width=3)
    room = box.trimmed(24, 8, 64, 8)
    if text:
        excerpt(canvas, text, room, size, ink, bold=ink == sheets.HEADING)
    else:
        canvas.text(_(prompt), room, min(size, 40), theme.PENCIL, wrap=True)
    canvas.art("icons/pencil", Box(box.right - 54, box.bottom - 54, 38, 38), theme.PENCIL)
