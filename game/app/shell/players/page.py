"""A player's page: their bests, streak, parties and rivals."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pkgutil import resolve_name

from game.app import catalogue
from game.app.shell.players.roster import Roster
from game.app.shell.today.pictures import FLAME
from game.app.today import Diary
from game.core.challenge import Best
from game.core.errors import Refusal
from game.core.language import N_, _
from game.core.match import MAX_NAME
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.storage.line_ups import Rivalry
from game.storage.players import Player
from game.ui import layout, parts, theme
from game.ui.context import AppContext
from game.ui.dialog import confirm
from game.ui.entry import TextEntry
from game.ui.loading import Loader, LoadingPage, SavingPage, in_thread
from game.ui.screen import Page
from game.ui.widgets import Button

_CARD, _BESTS, _RIVALS = layout.row(Box(60, 146, 1800, 730), [420, layout.FILL, 520], 20)
_BUTTONS = Box(60, 902, 1800, 84)
_BEST_ROWS, _RIVAL_ROWS = 12, 7


def open_players(context: AppContext) -> None:
    """The first time, a large folder's replays take a while to read."""

    def show(loaded: bool | None) -> None:
        if loaded:
            players = context.store.players
            players.find_in_records()
            stack.push(
                Roster(
                    context,
                    _("Players"),
                    lambda: players.known,
                    lambda _roster, player: stack.push(PlayerPage(context, player)),
                )
            )

    stack, loader = context.loop.stack, Loader(context.store.line_ups.read_replays(), at_once=2)
    if loader.done:
        show(True)
    else:
        stack.push(LoadingPage(context, loader, "fair"), show)


class PlayerPage(Page):
    def __init__(self, context: AppContext, player: Player) -> None:
        super().__init__(context)
        self._read(player)

    def _read(self, player: Player) -> None:
        store, name = self.context.store, player.name
        self.player, self._seat = player, store.parties.crowned(player.seat())
        self._diary = Diary(store, player)
        self._parties = [each for each in store.parties.past if each.had(name)]
        people = {each.name: each for each in store.players.known}
        rivalries = store.line_ups.rivalries(name)
        self._rivals = [(people[each.rival], each) for each in rivalries if each.rival in people]
        self._rival_page = 0
        # A game's lines are worked out only as far as there is room for them.
        games = [game for game in catalogue.GAMES if game.bests]
        lines = (
            (game, list(islice(resolve_name(game.bests)(store, name), _BEST_ROWS // len(games))))
            for game in games
        )
        self._bests: list[tuple[str, list[Best]]] = [(game.stall, bests) for game, bests in lines if bests]

    def heading(self) -> str:
        return self.player.name

    def build(self) -> None:
        rename, merge, more = layout.row(_BUTTONS, [_CARD.w, 420, _RIVALS.w], 20, "left")
        others = len(self.context.store.players.known) > 1
        buttons = [
            Button(rename, _("Rename"), self._ask_name, "pencil"),
            Button(merge, _("Merge"), self._ask_whom, "team", enabled=others),
        ]
        if len(self._rivals) > _RIVAL_ROWS:
            buttons.append(Button(more._replace(x=_RIVALS.x), _("More rivals"), self._turn_rivals, "down"))
        self.menu.set(buttons)

    def _turn_rivals(self) -> None:
        self._rival_page = (self._rival_page + 1) % -(-len(self._rivals) // _RIVAL_ROWS)

    def _ask_name(self) -> None:
        def named(name: str | None) -> None:
            other = self.context.store.players.named(name or "")
            if other and other.name != self.player.name:
                self._confirm_merge(other)
            elif name:
                self._rename(name)

        self.push(TextEntry(self.context, _("Your name"), self.player.name, MAX_NAME, selected=True), named)

    def _ask_whom(self) -> None:
        title = _("Who is {name} really?").format(name=self.player.name)
        others = partial(self.context.store.players.absent, [self._seat])
        self.push(
            Roster(self.context, title, others, Roster.finish),
            lambda other: self._confirm_merge(other) if other else None,
        )

    def _confirm_merge(self, other: Player) -> None:
        names = {"old": self.player.name, "new": other.name}
        title = _("Merge {old} into {new}?").format(**names)
        text = _("All that {old} has played will belong to {new}. This cannot be undone.").format(**names)
        confirm(self.context, title, _("Cancel"), _("Merge"), partial(self._rename, other.name), text)

    def _rename(self, name: str) -> None:
        players = self.context.store.players
        refusals: list[str] = []

        def rename(report: Callable[[float], object]) -> None:
            try:
                players.rename(self.player.name, name, report)
            except Refusal as refusal:
                refusals.append(str(refusal))

        def show(_done: bool | None) -> None:
            if refusals:
                self.context.tell(refusals[0])
            else:
                self._read(players.named(name) or self.player)
                self.build()

        loader = Loader(in_thread(rename), label=N_("Renaming: {percent}%"))
        if loader.done:
            show(True)
        else:
            self.push(SavingPage(self.context, loader, "fair"), show)

    def paint(self, canvas: Canvas) -> None:
        self._paint_card(canvas)
        self._paint_bests(canvas, _panel(canvas, _BESTS, _("Bests")))
        room = _panel(canvas, _RIVALS, _("Rivals"))
        shown = self._rivals[self._rival_page * _RIVAL_ROWS :]
        for (rival, rivalry), row in zip(shown, room.rows(_RIVAL_ROWS, 6), strict=False):
            _draw_rivalry(canvas, row, rival, rivalry)
        if not shown:
            _draw_note(canvas, room, "host/think", _("Play against a friend, and the score is kept here."))

    def _paint_card(self, canvas: Canvas) -> None:
        colour, face = parts.colour_of(self._seat), Box.around((_CARD.centre[0], _CARD.y + 190), 290)
        canvas.panel(_CARD, theme.PANEL, 32, border=colour, width=5, shadow=8)
        canvas.glow(face.inset(-50), colour, 0.4)
        parts.avatar(canvas, self._seat, face)
        won = sum(party.won_by(self.player.name) for party in self._parties)
        lines = [
            Best(_("Streak"), str(self._diary.streak), "flame", FLAME),
            Best(_("Longest streak"), str(self._diary.longest), "calendar"),
            Best(_("Parties won"), f"{won}/{len(self._parties)}", "crown"),
        ]
        if self.player.handicap_ms:
            lines.append(Best(_("Handicap"), f"{self.player.handicap_ms} ms", "scales"))
        if self.player.key:
            lines.append(Best(_("Key"), self.context.label(self.player.key), "keyboard"))
        _draw_lines(canvas, _CARD.trimmed(20, 370, 24, 20).rows(5), lines)

    def _paint_bests(self, canvas: Canvas, room: Box) -> None:
        boxes = layout.column(
            room, [layout.Content(max(130, 24 + 58 * len(bests))) for _stall, bests in self._bests], 12
        )
        for (stall, bests), box in zip(self._bests, boxes, strict=True):
            canvas.panel(box, theme.NIGHT, 22)
            canvas.art(stall, Box(box.x + 10, box.y + 6, 104, box.h - 12))
            _draw_lines(canvas, box.trimmed(126, 8, 20, 8).rows(len(bests)), bests)
        if not self._bests:
            _draw_note(canvas, room, "host/talk", _("Speedruns, codes and puzzles leave their bests here."))


def _panel(canvas: Canvas, box: Box, title: str) -> Box:
    """Returns the room under the title."""
    canvas.panel(box, theme.PANEL, 32, border=theme.EDGE, width=3, shadow=8)
    canvas.text(title, Box(box.x + 28, box.y + 10, box.w - 56, 60), 40, theme.GOLD, align="left", bold=True)
    return box.trimmed(18, 76, 18, 18)


def _draw_note(canvas: Canvas, room: Box, art: str, text: str) -> None:
    canvas.art(art, Box.around((room.centre[0], room.y + 210), 240))
    canvas.text(text, room.trimmed(30, 350, 30, 100), 34, theme.MUTED, wrap=True)


def _draw_lines(canvas: Canvas, rows: Sequence[Box], lines: Sequence[Best]) -> None:
    for line, row in zip(lines, rows, strict=False):
        if line.icon:
            canvas.art(f"icons/{line.icon}", row._replace(w=34), line.colour or theme.GOLD)
        value = canvas.text(line.value, row, 34, align="right", bold=True)
        canvas.text(line.label, row.trimmed(left=46, right=value.w + 12), 30, theme.MUTED, align="left")


def _draw_rivalry(canvas: Canvas, row: Box, rival: Player, rivalry: Rivalry) -> None:
    seat = rival.seat()
    parts.avatar(canvas, seat, row._replace(w=row.h))
    words, bar = layout.column(row.trimmed(left=row.h + 10, right=8), [56, 14], 2)
    lead = rivalry.won - rivalry.lost
    tint = theme.GOOD if lead > 0 else theme.BAD if lead else theme.PAPER
    score = canvas.text(f"{rivalry.won}–{rivalry.lost}", words, 38, tint, align="right", bold=True)
    canvas.text(rival.name, words.trimmed(right=score.w + 12), 32, align="left", bold=True)
    # The player's wins from the left, the rival's from the right, and draws between.
    total = rivalry.won + rivalry.lost + rivalry.drawn
    canvas.panel(bar, theme.RAISED, 7)
    if rivalry.won:
        canvas.panel(bar._replace(w=max(14, bar.w * rivalry.won / total)), theme.GOOD, 7)
    if rivalry.lost:
        width = max(14, bar.w * rivalry.lost / total)
        canvas.panel(bar._replace(x=bar.right - width, w=width), theme.BAD, 7)
