"""A team's page in a marked duel: its safe, and its guesses with the quiz's marks."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import known_mark, known_places
from game.games.arti_eksi.rules.team import Team
from game.games.arti_eksi.scenes import paper, safe, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import parts, theme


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
    side = Box(page.right - 280, page.y + 112, 250, page.h - 130)
    for index in range(turns):
        for place, tile in enumerate(_tiles(page, turns, index, len(team.wheels))):
            if index >= len(team.lines):
                canvas.panel(tile, None, 18, border=theme.MUTED, width=3)
                continue
            newest = index == len(team.lines) - 1
            shown = tokens.landing(landed, place, len(team.wheels)) if newest else 1
            face, mark = team.lines[index].guess[place], team.marks[index][place]
            tokens.marked_symbol(canvas, symbols, face, mark, tile, sway * newest, shown)
    if landed < 1:  # the safe must not tell what the marks have yet to show
        team, secret = replace(team, lines=team.lines[:-1], marks=team.marks[:-1]), None
    known = known_places(len(team.wheels), team.marked_guesses)
    body = side._replace(h=194)
    safe.draw(canvas, body, "gasp" if team.found else "smug", symbols, list(secret or known))
    for mark, row in zip(tokens.LOOKS, side.trimmed(top=230)._replace(h=210).rows(3, 6), strict=True):
        tokens.token(canvas, mark, row._replace(w=44))
        words, colour = row.trimmed(left=52), tokens.LOOKS[mark][1]
        canvas.text(tokens.meaning(mark), words, 32, colour, align="left", bold=True)


def draw_next_guess(
    canvas: Canvas, page: Box, symbols: Symbols, team: Team, turns: int, seats: Sequence[Seat]
) -> None:
    """The wheels under the guesses before, each with its holder's face, so a player finds their column."""
    for wheel, tile in enumerate(_tiles(page, turns, len(team.lines), len(team.wheels))):
        holders = [seats[grip.seat] for grip in team.grips if grip.wheel == wheel]
        canvas.panel(tile, theme.PAPER, 18, border=parts.colour_of(holders[0]), width=9)
        symbols.draw(canvas, team.wheels[wheel], tile.inset(tile.w * 0.14), round(tile.w * 0.62), paper.BLUE)
        faces = Box.around((tile.centre[0], tile.bottom + 2), 54 * len(holders), 54)
        for seat, face in zip(holders, faces.columns(len(holders)), strict=True):
            parts.avatar(canvas, seat, face)


def draw_verdict(canvas: Canvas, box: Box, team: Team, wheel: int) -> None:
    """A wheel's digit is struck out if it cannot be there, and pinned if it is known to be."""
    digit = team.wheels[wheel]
    if digit not in team.possible(wheel):
        tokens.strike_out(canvas, box)
    elif known_mark(digit, wheel, team.evidence) == "here":
        tokens.token(canvas, "here", Box.around((box.x + 8, box.y + 14), 52))


def _tiles(page: Box, turns: int, index: int, length: int) -> list[Box]:
    row = page.trimmed(30, 108, 290, 14).rows(max(4, turns), 6)[index]
    cells = row.columns(length, 8, row.h)
    return [Box.around(cell.centre, min(cell.w, cell.h) * 0.84).moved(0, -8) for cell in cells]
