"""The screens for rivals: the list of them, the offer of a race, and the challenge that is sent."""

from functools import partial
from pathlib import Path

from game.app import rivals
from game.app.shell.line_up import LineUp
from game.core import race_code
from game.core.errors import Refusal
from game.core.language import N_, _
from game.core.match import Seat
from game.core.options import Choice
from game.core.rivals import Race, rival_name
from game.engine import export
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.storage import files
from game.storage import rivals as rival_files
from game.ui import layout, parts, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog, confirm
from game.ui.entry import TextEntry
from game.ui.menu import Widget
from game.ui.mode_scenes import ScreenLink
from game.ui.paged import PagedList
from game.ui.screen import Page
from game.ui.widgets import Button, Chooser, Spot, plate

_CARD = Box(360, 170, 1200, 470)
_NOTE = Box(200, 770, 1520, 116)
_BUTTONS = Box(200, 900, 1520, 92)
_ROWS = Box(100, 256, 1720, 620).rows(7, 14)
_TYPED_LIMIT = 80


def open_file(context: AppContext, path: Path) -> None:
    """Offers a race, or plays a replay that allows none."""
    try:
        checked = rivals.check(path)
    except Refusal as refusal:
        context.loop.stack.push(Dialog(context, _("This replay cannot be shown"), str(refusal)))
        return
    try:
        race = checked.race()
    except Refusal as refusal:
        if checked.contest:
            context.tell(str(refusal))
        context.launcher.watch(path)
    else:
        rivals.adopt(path, checked, context.store)
        context.loop.stack.push(RaceOffer(context, race, path, checked))


def open_code(context: AppContext, text: str) -> None:
    try:
        race = race_code.read(text, rivals.contests().values())
    except Refusal as refusal:
        start = text if race_code.PREFIX in text.upper() and text.isprintable() else ""
        retype = partial(type_code, context, start)
        confirm(context, _("This code cannot be used"), _("OK"), _("Type a code"), retype, str(refusal))
    else:
        context.loop.stack.push(RaceOffer(context, race))


def type_code(context: AppContext, start: str = "") -> None:
    entry = TextEntry(context, _("Challenge code"), start or f"{race_code.PREFIX}-", _TYPED_LIMIT)
    context.loop.stack.push(entry, lambda text: open_code(context, text) if text else None)


def copy_for_chat(text: str) -> str:
    """Returns what to tell the player."""
    return _("Copied. Paste it into a chat!") if export.copy(text) else _("The clipboard cannot be used.")


def _paint_card(canvas: Canvas, race: Race, seat: Seat | None) -> None:
    canvas.panel(_CARD, theme.PANEL, 40, border=theme.EDGE, width=5, shadow=14)
    face, words = layout.row(_CARD.inset(50, 40), [300, layout.FILL], 40)
    if seat:
        parts.avatar(canvas, seat, face)
    else:
        canvas.art("title/host", face)
    name, figure, game, title = layout.column(words, [80, 160, 56, layout.FILL])
    canvas.text(rival_name(race.rival), name, 60, bold=True)
    canvas.text(race.contest.result_text(race.rival), figure, 112, theme.GOLD, bold=True)
    canvas.text(_(race.contest.mode.title), game, 40, bold=True)
    canvas.text(race.title, title, 32, theme.MUTED, wrap=True)


class RaceOffer(Page):
    def __init__(
        self, context: AppContext, race: Race, path: Path | None = None, checked: rivals.Checked | None = None
    ) -> None:
        """A challenge code has no `path` and no replay."""
        super().__init__(context)
        self.race, self._path, self._checked = race, path, checked
        self.place = race.contest.mode.place
        self._line_up = LineUp(race.contest.mode, context.store, context.pads)
        if self._line_up.seats[0].bot:
            self._line_up.seats = [context.store.players.last().seat()]

    def heading(self) -> str:
        return _("Can you beat this?")

    def build(self) -> None:
        seat, players = self._line_up.seats[0], self.context.store.players
        seats = [seat, *(each.seat() for each in players.absent([seat]))]
        choices = [Choice(each, each.name) for each in seats]
        race, *others = _BUTTONS.columns(3 if self._path else 2, 30, 440)
        widgets: list[Widget] = [
            Chooser(Box(560, 672, 800, 84), _("Player"), choices, seat, self._seat, key="player"),
            Button(race, _("Race"), self._race, "play", primary=True, key="race"),
            Button(others[-1], _("Back"), self.finish, "left", sound="back"),
        ]
        if self._path:
            widgets.append(
                Button(others[0], _("Watch"), partial(self.context.launcher.watch, self._path), "step")
            )
        self.menu.set(widgets, "race")

    def _seat(self, seat: Seat) -> None:
        self._line_up.seats = [seat]

    def _race(self) -> None:
        context = self.context
        if context.on_pad:
            self._line_up.seat_pad(context.loop.poller.pads.last_used)
        self._line_up.remember()
        context.default_keys = False
        context.launcher.play(self.race.setup(self._line_up.seats, context.settings.slow_timers))

    def paint(self, canvas: Canvas) -> None:
        checked = self._checked
        _paint_card(canvas, self.race, checked.replay.setup.seats[0] if checked else None)
        note, colour = _("You get the same deal. A race sets no personal best."), theme.PAPER
        if checked and checked.suspect:
            note, colour = _("Suspect: no person answers this quickly."), theme.BAD
        canvas.text(note, _NOTE, 36, colour, wrap=True, outline=theme.NIGHT)


class ChallengePage(Page):
    """A finished match as a code and as a file."""

    def __init__(self, context: AppContext, checked: rivals.Checked) -> None:
        """Raises `Refusal` for a match that cannot be raced."""
        super().__init__(context)
        self._replay, self._race = checked.replay, checked.race()
        self.code, self.place = race_code.write(self._race), self._race.contest.mode.place
        self._note = ""

    def heading(self) -> str:
        return _("Challenge a friend")

    def build(self) -> None:
        copy, save, back = _BUTTONS.columns(3, 30, 440)
        self.menu.set(
            [
                Button(copy, _("Copy code"), self._copy, "copy", primary=True),
                Button(save, _("Save file"), self._save, "down"),
                Button(back, _("Back"), self.finish, "left", sound="back"),
            ]
        )

    def _copy(self) -> None:
        self._note = copy_for_chat(self.code)

    def _save(self) -> None:
        try:
            path = rival_files.save(self._replay, self.context.store.folder / rival_files.TO_SEND)
            self._note = _("Send this file: {file}").format(file=path)
        except Refusal as refusal:
            self._note = str(refusal)

    def paint(self, canvas: Canvas) -> None:
        _paint_card(canvas, self._race, self._replay.setup.seats[0])
        field = Box(_CARD.x, 668, _CARD.w, 92)
        canvas.panel(field, theme.PAPER, 24, border=theme.GOLD, width=5)
        canvas.text(self.code, field.inset(24, 0), 52, theme.INK, bold=True)
        usual = _("The code gives your deal and your result. The file also lets a friend watch you play.")
        canvas.text(self._note or usual, _NOTE, 32, wrap=True, outline=theme.NIGHT)


class RivalList(PagedList):
    """The imported rivals, and the way in for a code."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.races: dict[Path, Race] = {}

    def heading(self) -> str:
        return _("Rivals")

    def empty_text(self) -> str:
        return _("Drop a friend's file on this window, or paste their code.")

    def build(self) -> None:
        context = self.context
        modes = {name: contest.mode for name, contest in rivals.contests().items()}
        paths = list(rival_files.imported(context.store, modes))
        paste, type_in = Box(100, 150, 1720, 80).columns(2, 30, 500)
        widgets: list[Widget] = [
            Button(paste, _("Paste a code"), lambda: open_code(context, export.pasted()), "copy"),
            Button(type_in, _("Type a code"), partial(type_code, context), "keyboard"),
        ]
        self.races = {}
        for row, path in zip(_ROWS, paths[self.first_of(len(paths), len(_ROWS)) :], strict=False):
            entry, remove = layout.row(row, [layout.FILL, row.h], 14)
            widgets.append(Button(remove, "", partial(self._ask_to_remove, path), "bin"))
            try:
                checked = rivals.check(path)
                self.races[path] = race = checked.race()
            except Refusal as refusal:
                context.tell(str(refusal))
                continue
            paint = partial(_paint_row, race, f"{_(race.contest.mode.title)} · {race.title}", checked.suspect)
            widgets.append(Spot(entry, partial(self.push, RaceOffer(context, race, path, checked)), paint))
        self.menu.set([*widgets, *self.page_buttons(_("Newer"), _("Older"))])

    def _ask_to_remove(self, path: Path) -> None:
        def remove() -> None:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                self.context.tell(f"{path}: {files.cause(error)}")

        confirm(self.context, _("Remove this rival?"), _("Cancel"), _("Remove"), remove, path.name)


RIVALS = ScreenLink(N_("Rivals"), "flame", RivalList)


def _paint_row(race: Race, title: str, suspect: bool, canvas: Canvas, box: Box, focused: bool) -> None:
    colour = plate(canvas, box, focused)
    quiet, bright = (theme.INK, theme.INK) if focused else (theme.MUTED, theme.GOLD)
    name, mark, what, figure = layout.row(box.inset(24, 0), [380, 200, layout.FILL, 260], 16)
    canvas.text(rival_name(race.rival), name, 32, colour, align="left", bold=True)
    canvas.text(_("suspect") if suspect else _("imported"), mark, 28, quiet, align="left")
    canvas.text(title, what, 28, colour, align="left", wrap=True)
    canvas.text(race.contest.result_text(race.rival), figure, 32, bright, align="right", bold=True)
