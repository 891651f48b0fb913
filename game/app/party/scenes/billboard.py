"""Announces a show's round when everyone keeps their keys: its stall, its name and its players."""

from functools import partial

from game.app.party import playlist
from game.app.party.party import Party
from game.app.party.scenes.round_keys import Tried
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.screen import Screen
from game.ui.stall import draw_stall
from game.ui.tween import overshoot

HOST = Box(780, 470, 980, 250)
_STALL = Box(220, 220, 480, 460)
_TITLE = Box(760, 170, 1000, 280)
_PLAYERS = Box(220, 780, 1480, 170)


class Billboard:
    def __init__(self, screen: Screen, party: Party) -> None:
        self._screen, self._round = screen, party.upcoming
        self._seats = [player.seat for player in party.at_table()]
        self._drop = screen.tween(0.5, 0.1, overshoot)
        self._stamp = screen.tween(0.35, 0.45, overshoot)
        self._entries = [
            screen.tween(0.35, 0.7 + 0.1 * order, overshoot) for order in range(len(self._seats))
        ]
        screen.after(0.5, partial(screen.sound, "drum_fill"))

    def draw(self, canvas: Canvas, tried: Tried) -> None:
        """A player who presses a key cheers."""
        game, beat = playlist.game_of(self._round), self._screen.sway(0.9)
        canvas.glow(_STALL.inset(-90, -60), theme.GOLD, 0.4)
        with canvas.group(move=(0, self._drop.between(-700, 0))):
            draw_stall(canvas, game, _(game.title), _STALL)
        with canvas.group(_TITLE.centre, zoom=self._stamp.value):
            canvas.text(
                _(self._round.title), _TITLE, 110, theme.GOLD, bold=True, wrap=True, outline=theme.INK
            )
        places = _PLAYERS.columns(len(self._seats), 12, _PLAYERS.h)
        for index, (seat, place, entry) in enumerate(zip(self._seats, places, self._entries, strict=True)):
            mood: parts.Mood = "winning" if any(who == index for who, _action in tried) else "waiting"
            with canvas.group(move=(0, entry.between(320, 0) + 14 * beat * (-1) ** index)):
                parts.avatar(canvas, seat, place, mood=mood)
