"""The rules card's moving example: a trickster hides the bucket, lies about it, and soaks a friend."""

from game.core.match import SECOND, Seat, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.rules.bucket import BucketOptions, heaps_of
from game.games.obake.scenes.bucket import props
from game.ui import parts
from game.ui.context import AppContext
from game.ui.tween import smooth

_LOOP = 8  # seconds, as are the moments below
_HIDE, _POINT, _WALK, _OPEN, _STILL = 0.6, 2.4, 3.8, 5.2, 6.5
_SIZE, _WIDE_SIZE = (1000, 816), (1200, 640)  # in the example's own units
_TRICKSTER, _VICTIM, _FRIEND = (Seat("", avatar=avatar) for avatar in range(3))


def draw_lesson(canvas: Canvas, box: Box, key: str, setup: Setup[BucketOptions], context: AppContext) -> None:
    now = _STILL if context.settings.reduced_motion else context.loop.clock.now() / SECOND % _LOOP

    def since(moment: float, seconds: float) -> float:
        return smooth(min(1, max(0, (now - moment) / seconds)))

    heaps = heaps_of(setup)
    # In a wide box the trickster stands beside the doors, which leaves room to draw everything larger.
    wide = box.w > 1.5 * box.h
    (width, height), left, foot = (_WIDE_SIZE, 200, 510) if wide else (_SIZE, 0, 560)
    front = height - 106 + 20 * wide  # where the animals wait
    doors = [props.door_box((cell.centre[0], foot)) for cell in Box(left, 0, 1000, 0).columns(len(heaps))]
    wet, opened, walk = doors[-1], since(_OPEN, 0.3), since(_WALK, 0.9)
    with canvas.group((0, 0), move=(box.x, box.y), zoom=min(box.w / width, box.h / height)):
        for index, (door, heap) in enumerate(zip(doors, heaps, strict=True)):
            props.draw_door(canvas, door, index, heap, opened=opened, wet=door is wet and opened > 0)
        if now < _POINT:
            flown = since(_HIDE, 1)
            at = 190 + (wet.centre[0] - 190) * flown, front - 50 + (wet.y + 4 - front) * flown
            props.draw_full_bucket(canvas, at, alpha=1 - since(_POINT - 0.4, 0.4))
        else:
            props.draw_claim(canvas, _TRICKSTER, (wet.centre[0], wet.y - 60))
        if opened:
            splash = Box(wet.centre[0] - 190, foot - 240, 380, 380)
            canvas.art("disasters/splash", splash, zoom=opened * 0.85)
        with canvas.group(move=(90, front)):
            props.draw_animal(canvas, _TRICKSTER, "winning" if opened else None)
            if now >= _POINT:
                canvas.art(props.honesty_art(lied=True), Box.around((0, -60), 110))
        for seat, home, door in ((_FRIEND, left + 440, doors[-2]), (_VICTIM, left + 620, wet)):
            mood: parts.Mood | None = None if not opened else "caught" if door is wet else "winning"
            with canvas.group(
                move=(home + (door.centre[0] - home) * walk, front + (foot - 10 - front) * walk)
            ):
                props.draw_animal(canvas, seat, mood, eyes_shut=now < _POINT)
                if opened and door is wet:
                    props.draw_bucket_on_head(canvas, opened)
