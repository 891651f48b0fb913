"""The moving example on the team duel's rules card."""

from game.core.controllers import Controller
from game.core.match import SECOND, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import clue_for, marks_for
from game.games.arti_eksi.rules.options import TeamOptions
from game.games.arti_eksi.rules.team import Grip, grips_of, split, turned
from game.games.arti_eksi.scenes import paper, tokens, wheels
from game.games.arti_eksi.scenes.symbols import Symbols
from game.games.arti_eksi.team_mode import LOCK_KEY, TEAM, UP_KEY
from game.ui import parts, theme
from game.ui.context import AppContext

_GUESS = "725"
_SECRET = "758"  # it shares the 7 in its place, and the 5 in another
_STEP = 0.55  # seconds between presses
_LOCKED, _LOOP = 10, 14  # in steps: all wheels are locked, and the example starts again


def draw(canvas: Canvas, box: Box, key: str, setup: Setup[TeamOptions], context: AppContext) -> None:
    """This table's two teams turn their wheels from a clue to the secret, each member with their own keys."""
    symbols = Symbols(animals=setup.options.animals)
    steps = _LOCKED - 0.1 if context.settings.reduced_motion else context.loop.clock.now() / SECOND / _STEP
    steps %= _LOOP
    guess, clue = _SECRET if steps > _LOCKED else _GUESS, Box(box.x + 16, box.y + 12, box.w - 32, 228)
    paper.squared(canvas, box)
    if setup.options.marked:
        tokens.marked_code(canvas, symbols, guess, marks_for(_SECRET, guess), clue)
    else:
        symbols.draw_code(canvas, guess, clue.trimmed(10, 50, 390, 50))
        tokens.draw_clue(
            canvas, clue_for(_SECRET, guess), Box(clue.x + 370, clue.y + 70, 240, 84), symbols.animals, 3
        )
    if steps > _LOCKED:
        canvas.art("icons/crown", Box(clue.right - 80, clue.y + 30, 80, 80), paper.ORANGE)
    controllers = context.controllers(TEAM.bindings(setup.options), setup.seats)
    desks = box.trimmed(6, 244, 6, 6).rows(2, 6)
    for members, desk, colour in zip(split(setup.seats), desks, wheels.TEAM_COLOURS, strict=True):
        canvas.panel(desk, theme.NIGHT, 24, border=colour, width=5)
        _draw_desk(canvas, desk, grips_of(members, len(_SECRET), 0), setup, controllers, steps)


def _draw_desk(
    canvas: Canvas,
    desk: Box,
    grips: tuple[Grip, ...],
    setup: Setup[TeamOptions],
    controllers: list[Controller | None],
    steps: float,
) -> None:
    """Each wheel in turn is turned twice and locked."""
    symbols, actions = Symbols(animals=setup.options.animals), TEAM.bindings(setup.options).actions
    columns = desk.inset(8, 4).columns(len(grips), 6)
    for wheel, digit in enumerate(_SECRET):
        own = steps - 3 * wheel  # its presses come at 1, 2 and 3
        locked, turns = own >= 3, min(2, max(0, int(own)))
        down = (LOCK_KEY if locked else UP_KEY) if 1 <= own < 4 and own % 1 < 0.6 else ""
        held = [(grip.seat, box) for grip, box in zip(grips, columns, strict=True) if grip.wheel == wheel]
        for order, (seat, column) in enumerate(held):
            mood: parts.Mood = "winning" if steps > _LOCKED else "waiting" if locked else "thinking"
            parts.avatar(canvas, setup.seats[seat], wheels.face_box(column, order > 0), mood=mood)
            if controller := controllers[seat]:
                wheels.draw_keys(canvas, column, actions, [controller.cap(each) for each in actions], down)
        window, fill = (
            wheels.window([box for _seat, box in held]),
            wheels.LOCKED if locked else theme.PAPER,
        )
        roll = max(0, 1 - (own - turns) * 3) if turns else 0
        wheels.draw_wheel(canvas, symbols, window, wheel, turned(digit, wheel, turns - 2), fill, roll)
        if locked:
            canvas.art("arti_eksi/lock", Box.around((window.right - 6, window.y + 14), 44))


def draw_action(
    canvas: Canvas, box: Box, action: str, setup: Setup[TeamOptions], context: AppContext
) -> None:
    wheels.draw_action(canvas, box.inset(box.w * 0.12), action, theme.INK)
