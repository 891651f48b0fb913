"""A team's page in a marked duel: its safe, its guesses with the quiz's marks, and what is left to try."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import known_mark, known_places
from game.games.arti_eksi.rules.codes import DIGITS
from game.games.arti_eksi.rules.marked import known_digits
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
    if landed < 1:  # the safe and the tray must not tell what the marks have yet to show
        team, secret = replace(team, lines=team.lines[:-1], marks=team.marks[:-1], hint=""), None
    known = known_places(len(team.wheels), team.marked_guesses)
    body = side._replace(h=194)
    safe.draw(canvas, body, "gasp" if team.found else "smug", symbols, list(secret or known))
    _draw_tray(canvas, Box(side.x, body.bottom + 18, side.w, 210), symbols, team)
    for mark, row in zip(tokens.LOOKS, side.trimmed(top=436).rows(3, 6), strict=True):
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
        draw_verdict(canvas, tile, team, wheel, badge=False)
        faces = Box.around((tile.centre[0], tile.bottom + 2), 54 * len(holders), 54)
        for seat, face in zip(holders, faces.columns(len(holders)), strict=True):
            parts.avatar(canvas, seat, face)


def draw_verdict(canvas: Canvas, box: Box, team: Team, wheel: int, badge: bool = True) -> None:
    """What the marks say of a wheel's digit. It is struck out, pinned, starred as a good try, or untried."""
    digit, corner = team.wheels[wheel], Box.around((box.x + 8, box.y + 14), 52)
    mark = known_mark(digit, wheel, team.evidence)
    if digit not in team.possible(wheel):
        tokens.strike_out(canvas, box)
    if not badge:
        return
    if mark:
        tokens.token(canvas, mark, corner)
    elif digit in team.possible(wheel) & known_digits(tuple(team.marked_guesses)):
        _draw_star(canvas, corner)


def _draw_star(canvas: Canvas, box: Box) -> None:
    canvas.disc(box.centre, box.w / 2, theme.INK)
    canvas.art("icons/star", box.inset(box.w * 0.1), theme.GOLD)


def _draw_tray(canvas: Canvas, tray: Box, symbols: Symbols, team: Team) -> None:
    """Every symbol. Those that are out have faded or lie under a ghost. One with no place yet has a star."""
    canvas.panel(tray, theme.PAPER, 18, border=paper.GRID, width=4)
    placed = known_places(len(team.wheels), team.marked_guesses)
    known = known_digits(tuple(team.marked_guesses))
    cells = (cell for row in tray.inset(6).rows(3) for cell in row.columns(4))
    for digit, cell in zip(DIGITS[1:] + DIGITS[0], cells, strict=False):
        possible = any(digit in team.possible(wheel) for wheel in range(len(team.wheels)))
        with canvas.group(alpha=1 if possible else 0.15):
            symbols.draw(canvas, digit, cell.inset(3), 48)
        corner = Box.around((cell.x + 8, cell.y + 10), 30)
        if digit in team.hint:
            canvas.art("host/talk", cell.inset(4))
        elif digit in placed:
            tokens.token(canvas, "here", corner)
        elif digit in known:
            _draw_star(canvas, corner)


def _tiles(page: Box, turns: int, index: int, length: int) -> list[Box]:
    row = page.trimmed(30, 108, 290, 14).rows(max(4, turns), 6)[index]
    cells = row.columns(length, 8, row.h)
    return [Box.around(cell.centre, min(cell.w, cell.h) * 0.84).moved(0, -8) for cell in cells]
