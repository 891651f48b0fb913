"""The moment in the spotlight after a round."""

from game.app.party.party import Party
from game.core.language import _
from game.core.match import Seat
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.screen import Screen
from game.ui.tween import overshoot

_FACES, _CAPTION = Box(200, 280, 1520, 440), Box(160, 730, 1600, 140)
_JUNIORS = Box(1420, 250, 400, 400)
_JUNIOR_EXTRA = 1.2  # seconds


class WinnersMoment:
    """A part of a screen, which it fills until `over`. A junior who beat a grown-up gets a rosette in it."""

    def __init__(self, screen: Screen, party: Party, seconds: float) -> None:
        self._screen = screen
        self._winners = [player.seat for player in party.round_winners()]
        team = party.winning_team
        self._name = self._winners[0].name if len(self._winners) == 1 else ""  # none for a shared win
        if len(team) > 1:
            self._name = _("Team {name}").format(name=team[0].seat.name)
        juniors = [player.seat for player in party.proud_juniors()]
        self._beside = [seat for seat in juniors if seat not in self._winners and len(self._winners) == 1]
        junior_won = any(seat.junior for seat in self._winners)
        self.seconds = seconds + _JUNIOR_EXTRA * (junior_won or bool(self._beside))
        self.over = screen.tween(0, self.seconds)
        self._pop = screen.tween(0.5, ease=overshoot)
        self._rosette = screen.tween(0.4, 0.9, overshoot)
        self._confetti = Confetti(screen, count=80 if junior_won else 50)
        screen.sound("fanfare" if junior_won else "applause")
        screen.sound(f"voice{self._winners[0].avatar}_win")
        if junior_won or self._beside:
            self._rosette.when_done(lambda: screen.sound("cheer"))

    def draw(self, canvas: Canvas) -> None:
        winners = self._winners
        canvas.backdrop("stage")
        for seat, box in zip(winners, _FACES.columns(len(winners), 10, 440), strict=True):
            if len(winners) <= 3:
                canvas.art("show/spotlight", Box(box.centre[0] - 300, 0, 600, SCREEN.h))
            self._draw_face(canvas, seat, box, self._pop.value)
        if self._beside and self._rosette.started:
            for seat, box in zip(self._beside, _JUNIORS.columns(len(self._beside), 0, 280), strict=True):
                self._draw_face(canvas, seat, box, self._rosette.value)
        text = _("{name} wins the round!").format(name=self._name) if self._name else _("A shared win!")
        canvas.text(text, _CAPTION, 100, theme.GOLD, bold=True, outline=theme.INK)
        self._confetti.draw(canvas)

    def _draw_face(self, canvas: Canvas, seat: Seat, room: Box, zoom: float) -> None:
        side = min(room.w, room.h)
        face = Box.around(room.centre, side).moved(0, -24 * abs(self._screen.sway(0.9)))
        if seat.junior:
            canvas.art("show/burst", Box.around(room.centre, side * 1.3), theme.GOLD, zoom=zoom)
        parts.avatar(canvas, seat, face, mood="winning", zoom=zoom)
        if seat.junior and self._rosette.started:
            rosette = face.part(0.66, 0.58, 0.4, 0.5)
            canvas.art("show/rosette", rosette, parts.colour_of(seat), zoom=self._rosette.value)
