"""Draws the tileset picture that Tiled shows for a card, and writes the card template."""

import io

import pygame

from game.core.paths import ASSETS
from game.games.algoritmi.content.card_file import PICTURE, TEMPLATE, TILE_SIZE, TILES, card_bytes
from game.games.algoritmi.rules.card import Card, Pair, usual_points

_PAINT = {
    "black": "#26242e",
    "white": "#ffffff",
    "red": "#e5382f",
    "green": "#2fa84a",
    "blue": "#2468e0",
    "violet": "#9146d8",
    "yellow": "#ffd224",
}
_PENCIL = "#a98a52"
_PAPER = '<rect width="64" height="64" fill="#fff6e0"/>'
_SHAPES = {
    "slot": f'{_PAPER}<circle cx="32" cy="32" r="4" fill="#e3cfa0"/>',
    "arrow": f'<path d="M14 26h18V14l20 18-20 18V38H14z" fill="{_PENCIL}"/>',
    **{
        name: f'<circle cx="32" cy="32" r="26" fill="{paint}" stroke="#2b2140" stroke-width="3"/>'
        '<path d="M17 28a16 16 0 0 1 11-11" fill="none" stroke="#fff" stroke-opacity=".6"'
        ' stroke-width="5" stroke-linecap="round"/>'
        for name, paint in _PAINT.items()
    },
}


def picture() -> pygame.Surface:
    pygame.font.init()
    font = pygame.Font(ASSETS / "fonts" / "MPLUSRounded1c-ExtraBold.ttf", 40)
    columns = len(TILES) // 2
    sheet = pygame.Surface((columns * TILE_SIZE, 2 * TILE_SIZE), pygame.SRCALPHA)
    for index, name in enumerate(TILES):
        if name in _SHAPES:
            svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">{_SHAPES[name]}</svg>'
            tile = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (TILE_SIZE, TILE_SIZE))
        else:
            tile = font.render(name, True, _PENCIL)
        y, x = divmod(index, columns)
        sheet.blit(tile, tile.get_rect(center=((x + 0.5) * TILE_SIZE, (y + 0.5) * TILE_SIZE)))
    return sheet


def template() -> bytes:
    columns = (
        ("red", "white", "white", "blue"),
        ("green", "yellow", "black", "black"),
        ("white", "violet", "red", "green"),
    )
    card = Card(
        number=101,
        rule=None,
        name="Headstand",
        difficulty="easy",
        type="position",
        explanation="Column 1 is turned upside down.",
        pairs=tuple(Pair((column, (None,) * len(column)), column[::-1]) for column in columns),
        points=usual_points(len(columns)),
    )
    return card_bytes(card, f"../algoritmi/{PICTURE.name}")


if __name__ == "__main__":
    pygame.image.save(picture(), PICTURE)
    TEMPLATE.write_bytes(template())
