"""The points so far, as rows that overtake one another."""

from functools import partial

from game.app.party.party import Party, Player, places_of
from game.core.language import _
from game.engine.box import Box, Point
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.screen import Screen
from game.ui.tween import overshoot

_TABLE = Box(60, 140, 1250, 724)
_SOURCE = (960, 480)  # where the round's winner stood


class Standings:
    """The last round's points fly in and count up, and then the order changes."""

    def __init__(self, screen: Screen, party: Party, delay: float) -> None:
        self._screen, self._party = screen, party
        self._fly = screen.tween(0.6, delay)
        self._grow = self._fly.then(0.9)
        self._shuffle = self._grow.then(0.6, 0.1)
        self._crown = self._shuffle.then(0.3, ease=overshoot)

    def play_sounds(self) -> None:
        self._fly.when_done(partial(self._screen.sound, "point"))
        before, after = self._orders()
        if before != after:
            self._grow.when_done(partial(self._screen.sound, "overtake"))

    def _orders(self) -> tuple[list[Player], list[Player]]:
        before = sorted(self._party.players, key=lambda player: -player.points_before)
        return before, sorted(before, key=lambda player: -player.points)

    def _points(self, player: Player) -> float:
        return self._grow.between(player.points_before, player.points)

    def _mood(self, player: Player) -> parts.Mood | None:
        before, after = self._orders()
        climb = before.index(player) - after.index(player)
        if not self._shuffle.started or player.resting:
            return None
        return "winning" if climb > 0 or player.points == after[0].points else "losing" if climb < 0 else None

    def draw_table(self, canvas: Canvas) -> None:
        players, (before, after) = self._party.players, self._orders()
        rows = _TABLE.rows(len(players), 12, 128)
        rows = [row.moved(0, (_TABLE.bottom - rows[-1].bottom) / 2) for row in rows]
        places = dict(zip(players, places_of(self._party.scores), strict=True))
        for player in reversed(after):
            y = self._shuffle.between(rows[before.index(player)].y, rows[after.index(player)].y)
            with canvas.group(move=(0, y)):
                source = _SOURCE[0], _SOURCE[1] - y
                self._draw_row(canvas, player, places[player], rows[0]._replace(y=0), source)

    def _draw_row(self, canvas: Canvas, player: Player, place: int, row: Box, source: Point) -> None:
        seat, middle = player.seat, row.centre[1]
        colour = theme.MUTED if player.resting else parts.colour_of(seat)
        leads = place == 1 and self._shuffle.done
        canvas.panel(
            row, theme.PANEL, 36, border=theme.GOLD if leads else theme.EDGE, width=5 if leads else 3
        )
        rank = Box.around((row.x + 56, middle), 60)
        if leads:
            canvas.art("icons/crown", rank, theme.GOLD, zoom=self._crown.value)
        elif self._shuffle.done:
            canvas.text(str(place), rank, 44, theme.MUTED, bold=True)
        face = Box.around((row.x + 150, middle), min(row.h - 8, 104))
        parts.avatar(canvas, seat, face, mood=self._mood(player), alpha=0.4 if player.resting else 1)
        canvas.text(
            seat.name, Box(row.x + 212, row.y, 320, row.h), 42, theme.legible(colour), align="left", bold=True
        )
        points, bar = self._points(player), Box(row.x + 548, middle - 20, 460, 40)
        canvas.panel(bar, theme.NIGHT, 20)
        if player.resting:
            canvas.text(
                _("Phone away") if player.away else _("Sitting out"), bar.inset(16, 0), 28, theme.MUTED
            )
        elif points:
            short = (bar.w - 40) * (1 - points / max(self._party.scores))
            canvas.panel(bar._replace(w=40), colour, 20)
            with canvas.clip(
                bar.trimmed(left=20)
            ):  # a bar that slides out is drawn once, and one that grows anew
                canvas.panel(bar.moved(-short, 0), colour, 20)
        if player.gained and self._fly.started:
            gain = Box.around(self._fly.along(source, (bar.right + 56, middle), 120), 96, 60)
            canvas.text(f"+{player.gained}", gain, 38, theme.GOOD, bold=True, outline=theme.NIGHT)
        canvas.text(
            str(round(points)),
            Box(row.right - 134, row.y, 106, row.h),
            54,
            theme.GOLD,
            align="right",
            bold=True,
        )
