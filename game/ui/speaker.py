"""A player in the spotlight, with a microphone and the keys that end their speech."""

from game.core.choosing import OFFER_ACTIONS
from game.core.controls import Phone
from game.core.language import _
from game.core.match import Hat
from game.core.speech import Speech
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.match_scene import AnyMatchScene

_BEAM, _FACE, _MICROPHONE = Box(30, -250, 600, 1080), Box(140, 270, 380, 380), Box(400, 450, 220, 220)
_PLATE = Box(40, 664, 580, 168)
_PROMPT, _KEYS, _TIMER = Box(60, 670, 540, 60), Box(60, 732, 540, 64), Box(80, 808, 500, 14)


def draw_speaker(
    canvas: Canvas, scene: AnyMatchScene, speech: Speech, keys: int, entrance: float, hat: Hat | None = None
) -> None:
    """It takes the left third of the stage. `keys` is how many a hand has."""
    seat, controller = scene.setup.seats[speech.speaker], scene.session.controllers[speech.speaker]
    canvas.art("show/spotlight", _BEAM)
    canvas.glow(_FACE.inset(-130), theme.GOLD, 0.7)
    with canvas.group((_FACE.centre[0], _FACE.bottom), zoom=0.5 + entrance / 2, angle=3 * scene.sway(0.9)):
        parts.avatar(canvas, seat, _FACE, mood="winning")
        parts.hat(canvas, hat, _FACE)
    canvas.art("show/microphone", _MICROPHONE, angle=24, zoom=entrance)
    canvas.panel(_PLATE, theme.NIGHT, 36, border=parts.colour_of(seat), width=5)
    if controller and not isinstance(seat.control, Phone):
        canvas.text(_("Done? Press your key!"), _PROMPT, 44, bold=True)
        for action, cap in zip(OFFER_ACTIONS, _KEYS.columns(keys, 10, 72), strict=False):
            parts.keycap(canvas, controller.cap(action), cap, parts.colour_of(seat))
    else:
        canvas.text(_("Done? Press your button!"), _PLATE.inset(20, 30), 44, bold=True, wrap=True)
    draw_timer(canvas, _TIMER, speech.share_left(scene.now))


def draw_timer(canvas: Canvas, bar: Box, share: float) -> None:
    if 0 < share < 1:
        canvas.panel(bar, theme.NIGHT, 8)
        with canvas.clip(bar._replace(w=bar.w * share)):
            canvas.panel(bar, theme.GOLD, 8)
