"""The picture on the code quiz's rules card."""

from game.core.choosing import OFFER_ACTIONS
from game.core.match import SECOND, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.quiz_mode import QUIZ
from game.games.arti_eksi.rules.clue import Line, clue_for, marks_for
from game.games.arti_eksi.rules.options import QuizOptions
from game.games.arti_eksi.scenes import faults, mark_example, paper, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import parts, table_keys, theme
from game.ui.context import AppContext

# The right offer comes first.
_GUESS, _MARKED_OFFERS, _COUNTED_OFFERS = "725", ("758", "752", "458"), ("749", "729", "349")
_ONE_CLUE_OFFERS = (("748", "648", "139"), ("748", "742", "792"))  # for the pinned 7, and the crossed-out 2
_SECONDS_A_CLUE = 3


def draw(canvas: Canvas, box: Box, key: str, setup: Setup[QuizOptions], context: AppContext) -> None:
    options, moving = setup.options, not context.settings.reduced_motion
    seconds = context.loop.clock.now() / SECOND
    if options.one_clue:
        _draw_still(canvas, box, setup, context, int(seconds / _SECONDS_A_CLUE) % 2 if moving else 0)
    elif options.is_marked(0) and moving:
        mark_example.draw(canvas, box, Symbols(animals=options.animals), _GUESS, _MARKED_OFFERS[0], seconds)
    else:
        _draw_still(canvas, box, setup, context)


def _draw_still(
    canvas: Canvas, box: Box, setup: Setup[QuizOptions], context: AppContext, lit: int | None = None
) -> None:
    """A guess and its clue, above offers whose verdicts are already out."""
    options = setup.options
    symbols, marked = Symbols(animals=options.animals), options.is_marked(0)
    usual = _MARKED_OFFERS if marked else _COUNTED_OFFERS
    offers = (usual if lit is None else _ONE_CLUE_OFFERS[lit])[: options.offers]
    line = Line(_GUESS, clue_for(offers[0], _GUESS))
    marks = marks_for(offers[0], _GUESS) if marked else ()
    paper.squared(canvas, box)
    top = Box(box.x + 16, box.y + 26, box.w - 32, 300)
    if lit is not None:
        tokens.lit_code(canvas, symbols, _GUESS, marks, lit, top)
    elif marked:
        tokens.marked_code(canvas, symbols, _GUESS, marks, top)
    else:
        symbols.draw_code(canvas, _GUESS, Box(top.x + 40, top.y + 20, 480, 160))
        tokens.row(canvas, line.clue, Box(top.right - 180, top.y + 45, 110, 110))
        canvas.text(tokens.in_words(line.clue), top.trimmed(top=190), 52, paper.GREEN, bold=True)
    cards = Box(box.x + 14, box.y + 372, box.w - 34, 120).columns(len(offers), 16, 280)
    controllers = context.controllers(QUIZ.bindings(options), setup.seats)
    for code, card, action in zip(offers, cards, OFFER_ACTIONS, strict=False):
        fault = faults.fault_of(code, [line], marks)
        fill, border = (theme.CARD, theme.INK) if fault else (paper.PALE_GREEN, paper.GREEN)
        canvas.panel(card, fill, 20, border=border, width=3 if fault else 8)
        if fault:
            faults.draw_code(canvas, symbols, code, fault, card.inset(10, 20))
        else:
            symbols.draw_code(canvas, code, card.inset(10, 20), against=_GUESS)
        icon, colour = ("cross", theme.BAD) if fault else ("up", theme.GOOD)
        parts.badge(canvas, icon, colour, (card.right - 16, card.y - 6), 28)
        keys = card._replace(y=card.bottom + 8, h=110)
        table_keys.draw(canvas, keys, action, setup.seats, controllers, down=not fault)
