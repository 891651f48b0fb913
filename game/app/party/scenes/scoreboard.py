"""The standings between rounds, and what comes next."""

from functools import partial

from game.app.party.party import FEWEST, Party, Player, places_of
from game.app.party.scenes import guests, stalls
from game.core.language import _
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, click_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.screen import Page
from game.ui.tween import overshoot
from game.ui.widgets import Button

NEXT, PLAYERS, FINAL, PODIUM = "next", "players", "final", "podium"

_TABLE = Box(60, 140, 1250, 724)
_SIDE = Box(1340, 140, 520, 724)
_BUTTONS = Box(100, 892, 1720, 92)
_UNATTENDED = 6  # seconds, where only bots play


class Scoreboard(Page):
    """Its outcome is one of the four above, or None to leave the party for later."""

    def __init__(self, context: AppContext, party: Party, fresh: bool) -> None:
        """`fresh` counts the last round's points up."""
        super().__init__(context)
        self._party = party
        self._grow = self.tween(0.9, 0.6)
        self._shuffle = self.tween(0.6, 1.6)
        self._pop = self.tween(0.35, 0.25, overshoot)
        self._unattended = fresh and all(player.seat.bot for player in party.players)
        self.after(_UNATTENDED, lambda: self.finish(NEXT) if self._unattended else None)
        if fresh:
            context.guard.ignore(1)  # a round's last presses must not choose a button
            self.after(0.6, partial(self.sound, "point"))
        else:
            self.skip()

    def heading(self) -> str:
        return _("Scoreboard")

    def build(self) -> None:
        seats = [player.seat for player in self._party.players]
        for player in self._party.players:
            player.seat = guests.in_this_language(player.seat, seats)
        if self._party.over:
            entries = [(_("Podium"), partial(self.finish, PODIUM), "trophy")]
            if self._party.finalists():
                entries.insert(0, (_("Play the final"), partial(self.finish, FINAL), "play"))
        else:
            entries = [
                (_("Next round"), partial(self._next), "play"),
                (_("Join or sit out"), partial(self.finish, PLAYERS), "party"),
                (_("Settings"), partial(self.context.launcher.open_settings), "gear"),
                (_("Stop"), partial(self.back), "exit"),
            ]
        boxes = _BUTTONS.columns(len(entries), 24, 440)
        self.menu.set(
            Button(box, *entry, primary=box is boxes[0]) for box, entry in zip(boxes, entries, strict=True)
        )

    def _next(self) -> None:
        self.finish(PLAYERS if len(self._party.at_table()) < FEWEST else NEXT)

    def back(self) -> None:
        def chosen(wish: str | None) -> None:
            if wish:
                self.finish(PODIUM if wish == PODIUM else None)

        choices = [
            Choice(None, _("Keep playing")),
            Choice("later", _("Go on later")),
            Choice(PODIUM, _("End now")),
        ]
        text = _("Go on another time from where you are, or end now with the podium.")
        self.push(Dialog(self.context, _("Stop the party?"), text, choices), chosen)

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) or click_of(given):
            self._unattended = False
            self.skip()
        super().handle(given)

    def paint(self, canvas: Canvas) -> None:
        self._paint_side(canvas)
        party = self._party
        players = party.players
        rows = _TABLE.rows(len(players), 12, 128)
        rows = [row.moved(0, (_TABLE.bottom - rows[-1].bottom) / 2) for row in rows]
        before = sorted(players, key=lambda player: player.gained - player.points)
        after = sorted(before, key=lambda player: -player.points)
        places = dict(zip(players, places_of(party.scores), strict=True))
        for player in reversed(after):
            y = self._shuffle.between(rows[before.index(player)].y, rows[after.index(player)].y)
            self._paint_row(canvas, player, places[player], rows[0]._replace(y=y))

    def _paint_row(self, canvas: Canvas, player: Player, place: int, row: Box) -> None:
        seat, middle = player.seat, row.centre[1]
        colour = theme.MUTED if player.resting else parts.colour_of(seat)
        leads = place == 1 and self._shuffle.done
        canvas.panel(
            row, theme.PANEL, 36, border=theme.GOLD if leads else theme.EDGE, width=5 if leads else 3
        )
        rank = Box.around((row.x + 56, middle), 60)
        if leads:
            canvas.art("icons/crown", rank, theme.GOLD)
        elif self._shuffle.done:
            canvas.text(str(place), rank, 44, theme.MUTED, bold=True)
        face = Box.around((row.x + 150, middle), min(row.h - 8, 104))
        parts.avatar(canvas, seat, face, alpha=0.4 if player.resting else 1)
        canvas.text(seat.name, Box(row.x + 212, row.y, 320, row.h), 42, colour, align="left", bold=True)
        points = self._grow.between(player.points - player.gained, player.points)
        track = Box(row.x + 548, middle - 20, 460, 40)
        canvas.panel(track, theme.NIGHT, 20)
        if player.resting:
            canvas.text(_("Sitting out"), track.inset(16, 0), 28, theme.MUTED)
        elif points:
            canvas.panel(track._replace(w=40 + (track.w - 40) * points / max(self._party.scores)), colour, 20)
        if player.gained:
            gain = Box(track.right + 8, row.y, 96, row.h)
            canvas.text(f"+{player.gained}", gain, 38, theme.GOOD, bold=True, zoom=self._pop.value)
        total = Box(row.right - 134, row.y, 106, row.h)
        canvas.text(str(round(points)), total, 54, theme.GOLD, align="right", bold=True)

    def _paint_side(self, canvas: Canvas) -> None:
        party, title = self._party, Box(_SIDE.x, _SIDE.y, _SIDE.w, 70)
        if not party.over:
            canvas.text(stalls.round_number(party), title, 44, bold=True, outline=theme.NIGHT)
            stalls.draw_upcoming(canvas, party, (_SIDE.centre[0], _SIDE.y + 78))
            rule = _("1 point, 2 for each player you beat and 1 for each you tie with")
            if party.in_final:
                rule = _("The winner takes the party")
            canvas.text(
                rule, Box(_SIDE.x, _SIDE.bottom - 76, _SIDE.w, 80), 28, wrap=True, outline=theme.NIGHT
            )
            return
        canvas.panel(_SIDE, theme.PANEL, 40, border=theme.GOLD, width=5)
        canvas.art("icons/trophy", Box.around((_SIDE.centre[0], _SIDE.y + 130), 170), theme.GOLD)
        if finalists := party.finalists():
            for player, box in zip(finalists, _SIDE.trimmed(30, 240, 30, 270).columns(2, 30), strict=True):
                parts.avatar(canvas, player.seat, box)
            text = _("The two leaders may duel. Whoever wins the duel wins the party!")
            canvas.text(text, _SIDE.trimmed(36, 470, 36, 30), 38, wrap=True)
        else:
            canvas.text(_("That was the last round."), _SIDE.trimmed(36, 240, 36, 30), 44, wrap=True)
