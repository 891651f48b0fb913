"""The two screens on which the card is read out, at a round's start and at its end."""

from game.algoritmi import progress
from game.algoritmi.match import Algoritmi
from game.algoritmi.scenes import machine, sheets, stage
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme

STORY = Box(60, 120, 1160, 760)
EXPLANATION = Box(24, 520, 1340, 372)
_PAIRS = Box(24, 84, 1872, 420)


def opening(canvas: Canvas, match: Algoritmi, arrival: float) -> None:
    now, announce = match.round, match.setup.options["announce"]
    machine.machine(canvas, Box(1270, 250, 600, 600 * machine.ASPECT))
    if now.gamemaster is not None:
        line = Box(1270, 780, 600, 100)
        canvas.panel(line, theme.NIGHT, 30, border=theme.GOLD, width=3)
        text = _("{name} is the gamemaster").format(name=match.setup.seats[now.gamemaster].name)
        canvas.text(text, line.inset(24, 6), 36, bold=True, wrap=True)
    frame = STORY.inset(-12)
    canvas.layer(
        ("story", now.card, announce),
        frame,
        lambda canvas: sheets.story(canvas, now.card, STORY, announce),
        centre=frame.moved(-1300 * (1 - arrival), 0).centre if arrival < 1 else None,
    )


def closing(canvas: Canvas, match: Algoritmi, aid: bool, arrival: float, first_try: bool | None) -> None:
    """All the pairs, who was right on each, and the rule. `first_try` is None outside the puzzle book."""
    now, seats = match.round, match.setup.seats
    for pair, pawns, place in zip(
        now.pairs, now.played, stage.pair_places(_PAIRS, len(now.pile), 60), strict=True
    ):
        stage.show_pair(canvas, pair, place, aid)
        right = [seats[pawn.seat] for pawn in pawns if pawn.answer == pair.answer]
        above = Box(place.x, place.y - 60, place.w, 56)
        step = min(58, (above.w - 56) / max(1, len(right) - 1))
        for order, seat in reversed(list(enumerate(right))):
            x = above.centre[0] + (order - (len(right) - 1) / 2) * step
            parts.avatar(canvas, seat, Box.around((x, above.centre[1]), 56))
    frame = EXPLANATION.inset(-12)
    canvas.layer(
        ("explanation", now.card),
        frame,
        lambda canvas: sheets.explanation(canvas, now.card, EXPLANATION),
        alpha=arrival,
    )
    if first_try is None:
        machine.machine(canvas, Box(1410, 520, 460, 460 * machine.ASPECT), 180 * arrival, 1 - arrival)
    else:
        _verdict(canvas, now.solved(0), len(now.pile), first_try, arrival)


def _verdict(canvas: Canvas, solved: int | None, tests: int, first_try: bool, arrival: float) -> None:
    box = Box(1384, 520, 512, 372)
    canvas.panel(box, theme.PANEL, 34, border=theme.GOLD if solved else theme.EDGE, shadow=10)
    room = box.inset(26)
    text = _("Solved at test {number}").format(number=solved) if solved else _("Not solved this time")
    canvas.text(text, room._replace(h=70), 44, theme.GOLD, bold=True)
    earned = progress.stars(solved, tests) if first_try else 0
    sheets.stars(canvas, earned, Box(room.x, room.y + 96, room.w, 130), theme.RAISED, arrival)
    if not first_try:
        canvas.text(_("Only a first try earns stars"), room.trimmed(top=240), 30, theme.MUTED, wrap=True)
