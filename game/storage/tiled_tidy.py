"""Rewrites a map in the plain dialect that pytmx reads correctly.

Only what has been checked is copied. Groups are flattened, tilesets are embedded without their
pictures, and every layer becomes CSV.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import Refusal
from game.core.language import _
from game.storage.tiled_xml import FLIP_BITS, Fault, number, parse, place, tile_ids, whole

MAX_SIDE = 256
MAX_TILES = 8 * MAX_SIDE * MAX_SIDE  # in all layers together
MAX_PARTS = {"tileset": 8, "layer": 256, "object": 4096, "property": 4096}

# Put before each property's name, since pytmx refuses one that is named like an attribute.
OURS = "own:"

_SHAPES = ("ellipse", "point", "polygon", "polyline", "text")


class _Placed(NamedTuple):
    node: Element
    x: float
    y: float
    visible: bool


def tidy(source: Element, path: Path) -> Element:
    if source.get("infinite", "0") != "0":
        raise Fault(_("the map is infinite; in Map > Map Properties, turn off Infinite"))
    width, height = whole(source, "width"), whole(source, "height")
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise Fault(
            _("the map is {width}×{height} tiles, and the limit is {limit}×{limit}").format(
                width=width, height=height, limit=MAX_SIDE
            )
        )
    _check_counts(source, {**MAX_PARTS, "layer": min(MAX_PARTS["layer"], MAX_TILES // (width * height))})
    tile = {name: whole(source, name) for name in ("tilewidth", "tileheight")}
    root = _copy(source, None, width=width, height=height, **tile)
    known = [_add_tileset(root, each, path) for each in source.iterfind("tileset")]
    for layer in _flatten(_Placed(source, 0, 0, True)):
        name = layer.node.get("name", "")
        if layer.node.tag == "layer":
            _add_tiles(root, layer, width, height, known)
        elif layer.node.tag == "objectgroup":
            group = SubElement(root, "objectgroup", name=name)
            for node in layer.node.iterfind("object"):
                _add_object(group, node, layer)
        else:
            image = layer.node.find("image")
            picture = "" if image is None else image.get("source", "")
            copy = _copy(
                layer.node, root, name=name, picture=picture, x=layer.x, y=layer.y, visible=layer.visible
            )
            SubElement(copy, "image")
    return root


def _check_counts(source: Element, limits: dict[str, int]) -> None:
    for tag, limit in limits.items():
        if sum(1 for _node in source.iter(tag)) > limit:
            raise Fault(_("it has more than {limit} of <{tag}>").format(limit=limit, tag=tag))


def _flatten(group: _Placed) -> Iterator[_Placed]:
    for node in group.node:
        if node.tag in ("group", "layer", "objectgroup", "imagelayer"):
            placed = _Placed(
                node,
                group.x + number(node, "offsetx", 0),
                group.y + number(node, "offsety", 0),
                group.visible and node.get("visible") != "0",
            )
            yield from _flatten(placed) if node.tag == "group" else (placed,)


def _copy(source: Element, parent: Element | None, **attributes: object) -> Element:
    """The element with its properties, and only these attributes."""
    copy = Element(source.tag, {name: str(value) for name, value in attributes.items()})
    SubElement(copy, "properties").extend(list(_properties(source, OURS)))
    if parent is not None:
        parent.append(copy)
    return copy


def _properties(owner: Element, prefix: str) -> Iterator[Element]:
    for node in owner.iterfind("properties/property"):
        name, kind = prefix + node.get("name", "")[:100], node.get("type", "string")
        value = node.get("value", node.text or "")
        if kind == "class":
            yield from _properties(node, f"{name}.")
        elif kind == "list":
            items = (item.get("value", item.text or "") for item in node.iter("item") if not len(item))
            yield Element("property", name=name, value=", ".join(items))
        elif kind in ("int", "float", "bool") and value.strip():
            if not _is_a(kind, value):
                raise Fault(
                    _("{place}: {value} is not of the type {type}").format(
                        place=place(node), value=repr(value[:40]), type=kind
                    )
                )
            yield Element("property", name=name, type=kind, value=value)
        else:
            yield Element("property", name=name, value=value)


def _is_a(kind: str, value: str) -> bool:
    if kind == "bool":
        return value.strip().lower() in ("true", "false", "1", "0")
    try:
        return math.isfinite(int(value) if kind == "int" else float(value))
    except (ValueError, OverflowError):
        return False


def _add_tileset(root: Element, node: Element, path: Path) -> range:
    """Returns the ids that the tileset's tiles may have in the map."""
    first = whole(node, "firstgid")
    if source := node.get("source"):
        node = _external_tileset(source, path)
    tileset = SubElement(root, "tileset", firstgid=str(first))
    count = whole(node, "tilecount", 0)
    for tile in node.iterfind("tile"):
        count = max(count, whole(tile, "id") + 1)
        if tile.find("properties") is not None:
            _copy(tile, tileset, id=whole(tile, "id"))
    # When Tiled cannot find the picture it counts only the tiles with properties, or none.
    if (image := node.find("image")) is not None:
        across, down = (
            whole(image, side, 0) // max(1, whole(node, f"tile{side}", 1)) for side in ("width", "height")
        )
        count = max(count, across * down)
    return range(first, first + count if count else 2**28)


def _external_tileset(source: str, path: Path) -> Element:
    beside = path.parent / source
    try:
        # A path to another machine would make Windows connect to it.
        if beside.suffix.lower() != ".tsx" or source.replace("\\", "/").startswith("//"):
            raise Fault(_("it is not a .tsx file on this computer"))
        tileset = parse(beside, "tileset")
        _check_counts(tileset, MAX_PARTS)
    except (Fault, Refusal) as fault:
        raise Fault(
            _("tileset {name}: {fault}; in Tiled's Tilesets panel, press Embed Tileset").format(
                name=repr(source[:80]), fault=str(fault).removeprefix(f"{beside}: ")
            )
        ) from None
    return tileset


def _add_tiles(root: Element, layer: _Placed, width: int, height: int, known: list[range]) -> None:
    node, name = layer.node, layer.node.get("name", "")
    if any(other.get("name") == name for other in root.iterfind("layer")):
        raise Fault(_("{place}: two tile layers have this name; rename one").format(place=place(node)))
    ids = tile_ids(node, width * height)
    for tile in dict.fromkeys(ids):
        if tile and not any(tile in each for each in known):
            y, x = divmod(ids.index(tile), width)
            raise Fault(
                _("{place}, tile {x}, {y}: no tileset has this tile").format(place=place(node), x=x, y=y)
            )
    copy = _copy(node, root, name=name, width=width, height=height, visible=layer.visible)
    SubElement(copy, "data", encoding="csv").text = ",".join(map(str, ids))


def _add_object(group: Element, node: Element, layer: _Placed) -> None:
    if node.get("template"):
        raise Fault(
            _("{place}: it is made from a template; in Tiled, right-click it and choose Detach").format(
                place=place(node)
            )
        )
    tile = abs(whole(node, "gid", 0)) & ~FLIP_BITS
    drawn = next((shape for shape in _SHAPES if node.find(shape) is not None), "rectangle")
    _copy(
        node,
        group,
        id=whole(node, "id", 0),
        gid=tile,
        name=node.get("name", ""),
        type=node.get("type") or node.get("class", ""),
        shape="tile" if tile else drawn,
        x=layer.x + number(node, "x", 0),
        y=layer.y + number(node, "y", 0),
        visible=layer.visible and node.get("visible") != "0",
        text=node.findtext("text", ""),
        **{name: number(node, name, 0) for name in ("width", "height", "rotation")},
    )
