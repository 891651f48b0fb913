"""Draws the symbols of a code: digits, letters, or an animal for each digit."""

from dataclasses import dataclass

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.spelling import letters, reads_leftward, shown
from game.games.arti_eksi.scenes import paper


@dataclass(frozen=True)
class Symbols:
    language: str = ""
    animals: bool = False

    def draw(self, canvas: Canvas, face: str, box: Box, size: float, ink: str = paper.LEAD) -> None:
        """`face` is a symbol as its square shows it, or several that were pencilled into one square."""
        if self.animals and face.isdigit():
            for digit, cell in zip(face, box.columns(len(face)), strict=True):
                canvas.art(f"animals/{digit}", cell, alpha=0.4 if ink == paper.FAINT else 1)
        else:
            canvas.text(face, box, size, ink, bold=True)

    def draw_code(
        self, canvas: Canvas, code: str, box: Box, ink: str = paper.LEAD, against: str = ""
    ) -> list[Box]:
        """Returns each symbol's square. Those that `against` shares are lit as a plus or a minus."""
        faces = shown(code, self.language, len(letters(code)))
        cells = box.columns(len(faces), 0, box.h * 1.12)[:: -1 if reads_leftward(code) else 1]
        for place, other in shared_places(code, against).items():
            fill, border = (
                (paper.PALE_GREEN, paper.GREEN) if place == other else (paper.HIGHLIGHT, paper.ORANGE)
            )
            radius = 12 if place == other else min(cells[place].w, box.h) / 2
            canvas.panel(cells[place].inset(3, 0), fill, radius, border=border, width=4)
        for face, cell in zip(faces, cells, strict=True):
            self.draw(canvas, face, cell.inset(2), max(28, round(min(cell.h * 0.8, cell.w))), ink)
        return cells


def shared_places(code: str, other: str) -> dict[int, int]:
    """Where each symbol that counts in the clue stands in the other code."""
    own, spare = letters(code), dict(enumerate(letters(other)))
    places = {place: place for place, symbol in enumerate(own) if spare.get(place) == symbol}
    for place, symbol in enumerate(own):
        free = [at for at, each in spare.items() if each == symbol and at not in places.values()]
        if free and place not in places:
            places[place] = free[0]
    return places
