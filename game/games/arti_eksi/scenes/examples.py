"""The moving examples on the rules cards of the code quiz and the team duel."""

from game.core.choosing import OFFER_ACTIONS
from game.core.controllers import Cap
from game.core.match import SECOND, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.quiz_mode import QUIZ
from game.games.arti_eksi.rules.clue import clue_for, marks_for
from game.games.arti_eksi.rules.options import QuizOptions, TeamOptions
from game.games.arti_eksi.rules.team_duel import turned
from game.games.arti_eksi.scenes import paper, tokens, wheels
from game.games.arti_eksi.scenes.symbols import Symbols, shared_places
from game.games.arti_eksi.team_mode import LOCK_KEY, TEAM, UP_KEY
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.tween import slowing

_GUESS, _WRONG = "725", ("723", "317")
_FITTING = "758"  # it shares the 7 in its place, and the 5 in another
_SECONDS_AN_OFFER = 2.6
_TEAM_STEP = 0.55  # seconds between presses


def _seconds(context: AppContext, loop: float, still: float) -> float:
    """How far the example has come. With reduced motion it stays at `still`."""
    return still if context.settings.reduced_motion else context.loop.clock.now() / SECOND % loop


def draw_quiz(canvas: Canvas, box: Box, key: str, setup: Setup[QuizOptions], context: AppContext) -> None:
    """Each offer in turn is held against the guess, and earns a clue. Only the last earns the same one."""
    symbols, offers = Symbols(animals=setup.options.animals), (*_WRONG[: setup.options.offers - 1], _FITTING)
    loop = _SECONDS_AN_OFFER * len(offers) + 1
    seconds = _seconds(context, loop, loop - 0.1)
    current = min(int(seconds / _SECONDS_AN_OFFER), len(offers) - 1)
    seconds -= current * _SECONDS_AN_OFFER
    code, true = offers[current], clue_for(_FITTING, _GUESS)
    paper.squared(canvas, box)
    top, middle = (Box(box.x + 24, box.y + y, 380, 112) for y in (30, 240))
    cards = Box(box.x + 20, box.y + 410, box.w - 40, 110).columns(len(offers), 16, 240)
    for index, card in enumerate(cards):
        right = index == len(offers) - 1 and current == index and seconds > 1.6
        canvas.panel(
            card,
            paper.PALE_GREEN if right else theme.CARD,
            20,
            border=theme.INK,
            width=7 if index == current else 3,
        )
        symbols.draw_code(canvas, offers[index], card.inset(14, 18))
        if index < current or (index == current and seconds > 1.6):
            paper.verdict(canvas, Box.around((card.right - 14, card.y + 6), 52), right)
    controllers = filter(None, context.controllers(QUIZ.bindings(setup.options), setup.seats))
    if controller := next(controllers, None):
        for action, card in zip(OFFER_ACTIONS, cards, strict=False):
            pressed = card is cards[-1] and code == _FITTING and seconds > 1.9
            cap = Box.around((card.centre[0], card.bottom + 46 + 6 * pressed), 76, 62)
            parts.keycap(canvas, controller.cap(action), cap, theme.GOOD if pressed else theme.PAPER)
    marked = setup.options.animals
    compared = seconds > 0.5 and not marked
    if marked:
        tried = []
        tokens.marked_code(canvas, symbols, _GUESS, marks_for(_FITTING, _GUESS), top._replace(h=150))
    else:
        tried = symbols.draw_code(canvas, _GUESS, top, against=code if compared else "")
        tokens.row(canvas, true, Box(top.right + 10, top.y + 14, 240, 84))
    away = 1 - slowing(min(1, seconds / 0.4))
    move = (
        away * (cards[current].centre[0] - middle.centre[0]),
        away * (cards[current].centre[1] - middle.centre[1]),
    )
    with canvas.group(middle.centre, move=move, zoom=1 - away * 0.4):
        canvas.cover(middle)
        held = symbols.draw_code(canvas, code, middle, paper.BLUE, _GUESS if compared else "")
    for place, other in shared_places(code, _GUESS if compared else "").items():
        ends = [(held[place].centre[0], middle.y), (tried[other].centre[0], top.bottom)]
        canvas.line(ends, paper.GREEN if place == other else paper.ORANGE, 8)
    if seconds > 1 and not marked:
        tokens.row(canvas, clue_for(code, _GUESS), Box(middle.right + 10, middle.y + 14, 240, 84))
    if seconds > 1.6:
        paper.verdict(
            canvas, Box.around((top.right + 130, (top.bottom + middle.y) / 2), 84), code == _FITTING
        )


def draw_team(canvas: Canvas, box: Box, key: str, setup: Setup[TeamOptions], context: AppContext) -> None:
    """Three members each turn a wheel twice and lock it. Then the guess is written."""
    symbols, bindings = Symbols(animals=setup.options.animals), TEAM.bindings(setup.options)
    presses = _seconds(context, 13 * _TEAM_STEP, 12 * _TEAM_STEP) / _TEAM_STEP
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


def draw_team_action(
    canvas: Canvas, box: Box, action: str, setup: Setup[TeamOptions], context: AppContext
) -> None:
    wheels.draw_action(canvas, box.inset(box.w * 0.12), action, theme.INK)
