"""The moving example on the team duel's rules card."""

from game.core.controllers import Cap
from game.core.match import SECOND, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import clue_for
from game.games.arti_eksi.rules.options import TeamOptions
from game.games.arti_eksi.rules.team_duel import turned
from game.games.arti_eksi.scenes import paper, wheels
from game.games.arti_eksi.scenes.symbols import Symbols
from game.games.arti_eksi.team_mode import LOCK_KEY, TEAM, UP_KEY
from game.ui import theme
from game.ui.context import AppContext

_GUESS = "725"
_FITTING = "758"  # it shares the 7 in its place, and the 5 in another
_STEP = 0.55  # seconds between presses


def draw(canvas: Canvas, box: Box, key: str, setup: Setup[TeamOptions], context: AppContext) -> None:
    """Three members each turn a wheel twice and lock it. Then the guess is written."""
    symbols, bindings = Symbols(animals=setup.options.animals), TEAM.bindings(setup.options)
    presses = 12 if context.settings.reduced_motion else context.loop.clock.now() / SECOND / _STEP % 13
    paper.squared(canvas, box)
    desk = Box(box.x + 10, box.bottom - 280, box.w - 20, 266)
    canvas.panel(desk, theme.NIGHT, 24)
    places = bindings.layout.keys(context.keys)[::2]
    for wheel, column in enumerate(desk.inset(8).columns(3, 6)):
        own = presses - 3 * wheel  # this member presses at 1, 2 and 3
        locked, turns = own >= 3, min(2, max(0, int(own)))
        canvas.panel(column, theme.RAISED if 0 <= own < 3 else theme.PANEL, 20)
        mood = "winning" if presses > 10 else "waiting" if locked else "thinking"
        canvas.art(f"avatars/{2 * wheel}_{mood}", wheels.face_box(column))
        window, fill = wheels.window([column]), paper.PALE_GREEN if locked else theme.PAPER
        roll = max(0, 1 - (own - turns) * 3) if turns else 0
        wheels.draw_wheel(
            canvas, symbols, window, wheel, turned(_FITTING[wheel], wheel, turns - 2), fill, roll
        )
        if locked:
            canvas.art("arti_eksi/lock", Box.around((window.right - 6, window.y + 14), 52))
        down = (LOCK_KEY if locked else UP_KEY) if 1 <= own < 4 and own % 1 < 0.6 else ""
        wheels.draw_keys(
            canvas, column, bindings.actions, [Cap(context.label(each)) for each in places[wheel]], down
        )
    rows = Box(box.x + 30, box.y + 40, box.w - 60, 260).rows(2, 30)
    for row, guess in zip(rows, (_GUESS, _FITTING)[: 1 + (presses > 9.6)], strict=False):
        symbols.draw_code(canvas, guess, row.trimmed(right=320))
        paper.stamps(canvas, clue_for(_FITTING, guess), Box(row.right - 310, row.y + 14, 240, 84), 3)
    if presses > 10:
        canvas.art("icons/crown", Box(rows[1].right - 150, rows[1].y, 120, rows[1].h), paper.ORANGE)


def draw_action(
    canvas: Canvas, box: Box, action: str, setup: Setup[TeamOptions], context: AppContext
) -> None:
    wheels.draw_action(canvas, box.inset(box.w * 0.12), action, theme.INK)
