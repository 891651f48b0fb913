"""What leaves the window: text for the clipboard, and pictures as files."""

import io

import pygame

from game.engine.canvas import Paint, record
from game.engine.strokes import Pixel
from game.engine.surface_painter import SurfacePainter


def copy(text: str) -> bool:
    """Tells whether the system took it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted() -> str:
    """The clipboard's text, if it has any."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def png(paint: Paint, size: Pixel) -> bytes:
    painter, file = SurfacePainter(size), io.BytesIO()
    painter.paint(record(paint))
    pygame.image.save(painter.surface, file, "png")
    return file.getvalue()
