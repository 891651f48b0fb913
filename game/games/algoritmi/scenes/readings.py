"""The two screens on which the card is read out, at a round's start and at its end."""

from collections.abc import Sequence

from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.content import progress
from game.games.algoritmi.rules.board import FIRST_BONUS
from game.games.algoritmi.rules.card import Trace
from game.games.algoritmi.rules.view import RoundView
from game.games.algoritmi.scenes import guesses, machine, sheets, stage, traces
from game.ui import parts, theme

STORY = Box(60, 98, 1160, 790)
EXPLANATION = Box(24, 520, 1340, 372)
REMINDER = Box(24, 478, 1872, 414)  # the story again, below the pairs
_PAIRS = Box(24, 84, 1872, 420)
_FACE = 54


def covered_machine(canvas: Canvas) -> None:
    machine.machine(canvas, Box(1270, 250, 600, 600 * machine.ASPECT))


def opening(canvas: Canvas, shown: RoundView, rounds: int, seats: Sequence[Seat], arrival: float) -> None:
    covered_machine(canvas)
    count = stage.round_count(shown, rounds)
    canvas.text(count, Box(STORY.x, 14, STORY.w, 80), 52, theme.GOLD, bold=True, outline=theme.INK)
    if shown.gamemaster is not None:
        line = Box(1270, 780, 600, 100)
        canvas.panel(line, theme.NIGHT, 30, border=theme.GOLD, width=3)
        text = _("{name} is the gamemaster").format(name=seats[shown.gamemaster].name)
        canvas.text(text, line.inset(24, 6), 36, bold=True, wrap=True)
    with canvas.group(move=(-1300 * (1 - arrival), 0)):
        sheets.story(canvas, shown.card, STORY)


def closing(
    canvas: Canvas,
    shown: RoundView,
    seats: Sequence[Seat],
    aid: bool,
    arrival: float,
    traced: Sequence[Trace] = (),
    worked: float = 1,
) -> None:
    """All the pairs and who was right on each, with the open machine or a puzzle's stars.

    With `traced`, the rule works on every pair, and `worked` is how far it has come.
    """
    stage.blackboard(canvas, _PAIRS)
    places = stage.pair_places(_PAIRS, len(shown.pairs), 60)
    if traced:
        places = _PAIRS.inset(20).trimmed(top=52).columns(len(traced), 14, 440)
    for index, (pair, pawns, place) in enumerate(zip(shown.pairs, shown.played, places, strict=True)):
        if traced:
            traces.draw(canvas, pair, traced[index], place, aid, worked)
        else:
            guesses.pair_card(canvas, pair, shown.guess(index), place, aid)
        right = [seats[pawn.seat] for pawn in pawns if pawn.answer == pair.answer]
        step = min(_FACE + 2, (place.w - _FACE - 30) / max(1, len(right) - 1))
        for order, seat in reversed(list(enumerate(right))):
            centre = (place.centre[0] + (order - (len(right) - 1) / 2) * step, place.y - 32)
            parts.avatar(canvas, seat, Box.around(centre, _FACE if len(right) < 6 else 40), alpha=arrival)
        if right and not traced and shown.first_try is None:
            _draw_gain(canvas, shown.card.points[index], place, arrival)
    if shown.first_try is None:
        machine.machine(canvas, Box(1410, 520, 460, 460 * machine.ASPECT), 60 * arrival, 1 - arrival)
    else:
        _verdict(canvas, shown.solved(0), len(shown.pairs), shown.first_try, arrival)


def _draw_gain(canvas: Canvas, points: int, pair: Box, arrival: float) -> None:
    """Under a pair: what it paid the first right pawn, which is more than its coin said."""
    tag = Box.around((pair.centre[0], pair.bottom + 10), min(pair.w, 220), 44)
    canvas.panel(tag, theme.GOLD, 22, border=theme.INK, width=3, alpha=arrival)
    text = _("{points}, first +{bonus}").format(points=points, bonus=FIRST_BONUS)
    canvas.text(text, tag.inset(10, 0), 28, theme.INK, bold=True, alpha=arrival)


def _verdict(canvas: Canvas, solved: int | None, tests: int, first_try: bool, arrival: float) -> None:
    box = Box(1384, 520, 512, 372)
    canvas.panel(box, theme.PANEL, 34, border=theme.GOLD if solved else theme.EDGE, shadow=10)
    inner = box.inset(26)
    text = _("Solved at test {number}").format(number=solved) if solved else _("Not solved this time")
    canvas.text(text, inner._replace(h=70), 44, theme.GOLD, bold=True)
    earned = progress.stars(solved, tests) if first_try else 0
    row = Box(inner.x, inner.y + (130 if first_try else 96), inner.w, 130)
    sheets.stars(canvas, earned, row, theme.RAISED, arrival)
    if not first_try:
        canvas.text(_("Only a first try earns stars"), inner.trimmed(top=240), 30, theme.MUTED, wrap=True)
