"""An algorithm card as a Tiled map: its texts are map properties, and its pairs are painted."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.language import _
from game.core.paths import LEVELS
from game.games.algoritmi.rules.card import (
    COLOURS,
    DIFFICULTIES,
    LONGEST,
    MAX_NUMBER,
    MAX_POINTS,
    SLOTS,
    TESTS,
    TYPES,
    Card,
    Pair,
    usual_points,
)
from game.storage.tiled import TiledMap, load

KIND = "algoritmi-card"
FORMAT = 1

TEMPLATE = LEVELS / "templates" / "algoritmi-card.tmx"
PICTURE = LEVELS / "algoritmi" / "balls.png"
TILE_SIZE = 64
TILES = (*COLOURS, "slot", "arrow", *(str(place) for place in range(1, TESTS[-1] + 1)))
BALLS = "balls"

_PER_ROW, _ACROSS, _DOWN = 4, 5, SLOTS + 1
_WIDTH, _HEIGHT = 1 + _PER_ROW * _ACROSS, 1 + 2 * _DOWN
_OFFSETS = (0, 1, 3)  # of column 1, column 2 and the answer, with the arrow between
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

Word = TypeVar("Word", bound=str)
Cell = tuple[int, int]


def _columns(index: int) -> list[list[Cell]]:
    """Where a pair is painted: the cells of its two columns and of its answer."""
    row, place = divmod(index, _PER_ROW)
    return [[(1 + place * _ACROSS + x, 1 + row * _DOWN + y) for y in range(SLOTS)] for x in _OFFSETS]


def read_card(path: Path) -> Card:
    return card_from(load(path))


def is_card(tiled: TiledMap) -> bool:
    return _text(tiled, "kind").strip().lower() == KIND


def card_from(tiled: TiledMap) -> Card:
    if not is_card(tiled):
        raise _wrong(tiled, "kind", KIND)
    if _number(tiled, "format", FORMAT) > FORMAT:
        raise tiled.refusal(_("this card was made by a newer version of Three Wits"))
    texts = {name: _text(tiled, name) for name in LONGEST}
    for name, text in texts.items():
        if len(text) > LONGEST[name]:
            raise tiled.refusal(
                _("the map property {name} is over {limit} characters").format(name=name, limit=LONGEST[name])
            )
    if not texts["name"]:
        raise tiled.refusal(_("the card has no name; set the map property name"))
    pairs = _pairs(tiled)
    return Card(
        number=_number(tiled, "number", 0),
        rule=texts["rule"].strip() or None,
        name=texts["name"],
        difficulty=_one_of(tiled, "difficulty", DIFFICULTIES),
        type=_one_of(tiled, "type", TYPES),
        explanation=texts["explanation"],
        pairs=pairs,
        points=_points(tiled, len(pairs)),
        story=texts["story"] or None,
        note=texts["note"] or None,
        choose_first=_one_of(tiled, "choose_first", ("false", "true"), "false") == "true",
        blocks=texts["blocks"] or None,
        author=texts["author"] or None,
    )


def _text(tiled: TiledMap, name: str) -> str:
    text = next((str(value) for key, value in tiled.properties.items() if key.strip().lower() == name), "")
    return text if text.strip() else ""


def _wrong(tiled: TiledMap, name: str, allowed: str) -> Exception:
    return tiled.refusal(
        _("the map property {name} is {value}, and must be: {allowed}").format(
            name=name, value=repr(_text(tiled, name)[:40]), allowed=allowed
        )
    )


def _one_of(tiled: TiledMap, name: str, allowed: Sequence[Word], default: str = "") -> Word:
    word = _text(tiled, name).strip().lower().replace("color", "colour") or default
    if word not in allowed:
        raise _wrong(tiled, name, " / ".join(allowed))
    return allowed[allowed.index(word)]


def _within(text: str, most: int) -> bool:
    return text.isdecimal() and len(text) < 10 and int(text) <= most


def _number(tiled: TiledMap, name: str, default: int) -> int:
    text = _text(tiled, name).strip() or str(default)
    if not _within(text, MAX_NUMBER):
        raise _wrong(tiled, name, f"0–{MAX_NUMBER}")
    return int(text)


def _points(tiled: TiledMap, tests: int) -> tuple[int, ...]:
    words = _text(tiled, "points").replace(",", " ").split()
    if not words:
        return usual_points(tests)
    if len(words) != tests or not all(_within(word, MAX_POINTS) for word in words):
        allowed = _("empty, or a number up to {most} for each of the {tests} tests")
        raise _wrong(tiled, "points", allowed.format(most=MAX_POINTS, tests=tests))
    return tuple(map(int, words))


def _at(tiled: TiledMap, layer: str, cell: Cell, fault: str) -> Exception:
    return tiled.refusal(
        _("layer {layer}, tile {x}, {y}: {fault}").format(
            layer=repr(layer[:40]), x=cell[0], y=cell[1], fault=fault
        )
    )


def _painted(tiled: TiledMap) -> dict[Cell, str]:
    if not any(name.lower() == BALLS for name in tiled.layers):
        raise tiled.refusal(_("there is no tile layer named {layer}").format(layer=repr(BALLS)))
    balls = {}
    for name, layer in tiled.layers.items():
        for y, row in enumerate(layer.rows):
            for x, tile in enumerate(row):
                if tile is None:
                    continue
                colour = str(tile.get("colour", "")).strip().lower()
                if name.lower() != BALLS:
                    if colour and layer.visible:
                        fault = _("balls belong on the layer {layer}").format(layer=repr(BALLS))
                        raise _at(tiled, name, (x, y), fault)
                elif colour in COLOURS:
                    balls[x, y] = colour
                else:
                    fault = _("a ball's tile has the property colour, one of: {colours}")
                    raise _at(tiled, name, (x, y), fault.format(colours=", ".join(COLOURS)))
    return balls


def _pairs(tiled: TiledMap) -> tuple[Pair, ...]:
    balls = _painted(tiled)
    places = [_columns(index) for index in range(TESTS[-1])]
    cells = {cell: index for index, place in enumerate(places) for column in place for cell in column}
    for cell in balls:
        if cell not in cells:
            raise _at(tiled, BALLS, cell, _("this ball is outside the slots"))
    count = 1 + max((cells[cell] for cell in balls), default=-1)
    pairs = []
    for number, (first, second, answer) in enumerate(places[:count], 1):
        for cell in answer:
            if cell not in balls:
                fault = _("the answer to test {number} needs four balls").format(number=number)
                raise _at(tiled, BALLS, cell, fault)
        test = tuple(map(balls.get, first)), tuple(map(balls.get, second))
        pairs.append(Pair(test, tuple(balls[cell] for cell in answer)))
    if count not in TESTS:
        raise tiled.refusal(_("a card has 3 to 7 tests, and this has {count}").format(count=count))
    return tuple(pairs)


def card_bytes(card: Card, picture: str = PICTURE.name) -> bytes:
    """The card as one `.tmx` file. Only Tiled looks for the `picture`, beside that file."""
    size = {"width": str(_WIDTH), "height": str(_HEIGHT)}
    tile = {"tilewidth": str(TILE_SIZE), "tileheight": str(TILE_SIZE)}
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    root.attrib |= {**size, **tile, "infinite": "0", "backgroundcolor": "#f7e3b5"}
    root.attrib |= {"nextlayerid": "3", "nextobjectid": "1"}
    # Empty properties are written too, so that Tiled shows an author every field.
    _add_properties(
        root,
        kind=KIND,
        format=FORMAT,
        number=card.number,
        difficulty=card.difficulty,
        type=card.type,
        choose_first=card.choose_first,
        points="" if card.points == usual_points(len(card.pairs)) else ", ".join(map(str, card.points)),
        **{name: getattr(card, name) or "" for name in LONGEST},
    )
    tileset = SubElement(root, "tileset", {"firstgid": "1", "name": BALLS, **tile})
    tileset.attrib |= {"tilecount": str(len(TILES)), "columns": str(len(TILES) // 2)}
    SubElement(
        tileset, "image", source=picture, width=str(len(TILES) // 2 * TILE_SIZE), height=str(2 * TILE_SIZE)
    )
    for index, colour in enumerate(COLOURS):
        _add_properties(SubElement(tileset, "tile", id=str(index)), colour=colour)
    _add_layer(root, {"id": "1", "name": "paper", **size, "locked": "1"}, _paper())
    balls = {
        cell: colour
        for index, (test, answer) in enumerate(card.pairs)
        for cells, column in zip(_columns(index), (*test, answer), strict=True)
        for cell, colour in zip(cells, column, strict=True)
        if colour
    }
    _add_layer(root, {"id": "2", "name": BALLS, **size}, balls)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _paper() -> dict[Cell, str]:
    tiles: dict[Cell, str] = {}
    for index in range(TESTS[-1]):
        columns = _columns(index)
        tiles |= {cell: "slot" for column in columns for cell in column}
        x, y = columns[1][1]
        tiles |= {(x + 1, y): str(index + 1), (x + 1, y + 1): "arrow"}
    return tiles


def _add_properties(owner: Element, **values: str | int) -> None:
    properties = SubElement(owner, "properties")
    for name, value in sorted(values.items()):
        if isinstance(value, str):
            SubElement(properties, "property", name=name, value=_NOT_IN_XML.sub("", value))
        else:
            SubElement(properties, "property", name=name, type=type(value).__name__, value=str(value).lower())


def _add_layer(root: Element, attributes: dict[str, str], tiles: dict[Cell, str]) -> None:
    rows = (
        ",".join(str(TILES.index(tiles[x, y]) + 1 if (x, y) in tiles else 0) for x in range(_WIDTH))
        for y in range(_HEIGHT)
    )
    data = SubElement(SubElement(root, "layer", attributes), "data", encoding="csv")
    data.text = "\n" + ",\n".join(rows) + "\n"
