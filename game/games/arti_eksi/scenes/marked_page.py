"""A team's page in a marked duel: its safe, its guesses with the quiz's marks, and what the marks mean."""

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import known_places
from game.games.arti_eksi.rules.team_duel import Team
from game.games.arti_eksi.scenes import safe, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import theme


def draw(
    canvas: Canvas,
    page: Box,
    symbols: Symbols,
    team: Team,
    turns: int,
    secret: str | None,
    landed: float,
    sway: float,
) -> None:
    """`landed` is how far the newest guess's marks have come, from 0 to 1."""
    guesses, side = page.trimmed(30, 108, 290, 14), Box(page.right - 280, page.y + 112, 250, page.h - 130)
    for index, row in enumerate(guesses.rows(max(4, turns), 6)[:turns]):
        for place, cell in enumerate(row.columns(len(team.wheels), 8, row.h)):
            tile = Box.around(cell.centre, min(cell.w, cell.h) * 0.84).moved(0, -8)
            if index >= len(team.lines):
                canvas.panel(tile, None, 18, border=theme.MUTED, width=3)
                continue
            newest = index == len(team.lines) - 1
            shown = tokens.landing(landed, place, len(team.wheels)) if newest else 1
            face, mark = team.lines[index].guess[place], team.marks[index][place]
            tokens.marked_symbol(canvas, symbols, face, mark, tile, sway * newest, shown)
    known = known_places(len(team.wheels), team.marked_guesses)
    body = side._replace(h=194)
    safe.draw(canvas, body, "gasp" if team.found else "smug", symbols, list(secret or known))
    for mark, row in zip(tokens.LOOKS, side.trimmed(top=230, bottom=40).rows(3, 10), strict=True):
        tokens.token(canvas, mark, row._replace(w=60))
        words, colour = row.trimmed(left=70), tokens.LOOKS[mark][1]
        canvas.text(tokens.meaning(mark), words, 36, colour, align="left", bold=True, wrap=True)
