"""The one Tiled loader: a file becomes a neutral, frozen map, or a refusal that names the fault."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeAlias

from game.core.errors import Refusal
from game.storage.tiled_tidy import OURS, tidy
from game.storage.tiled_xml import Fault, parse

# A member of a custom class is named "property.member". An empty property is "".
# A list is its items with commas between them, as older versions of Tiled would have it typed.
Properties: TypeAlias = Mapping[str, str | int | float | bool]


@dataclass(frozen=True)
class TileLayer:
    name: str
    visible: bool
    properties: Properties
    rows: tuple[tuple[Properties | None, ...], ...]  # rows[y][x]: that tile's properties, or None


@dataclass(frozen=True)
class MapObject:
    id: int
    name: str
    type: str  # Tiled's Class or Type
    layer: str
    shape: str  # rectangle, ellipse, point, polygon, polyline, text or tile
    x: float  # the top left corner in the map's pixels, with layer and group offsets added
    y: float
    width: float
    height: float
    rotation: float
    visible: bool
    text: str
    properties: Properties


@dataclass(frozen=True)
class ImageLayer:
    name: str
    source: str  # as the file has it; the picture is never opened
    x: float
    y: float
    visible: bool
    properties: Properties


@dataclass(frozen=True)
class TiledMap:
    path: Path
    width: int  # in tiles
    height: int
    tile_width: int
    tile_height: int
    properties: Properties
    layers: Mapping[str, TileLayer]
    objects: tuple[MapObject, ...]
    images: tuple[ImageLayer, ...]

    def refusal(self, fault: str) -> Refusal:
        """For a game that finds a fault of its own in this map."""
        return Refusal(f"{self.path}: {fault}")


def load(path: Path) -> TiledMap:
    try:
        tree = tidy(parse(path, "map"), path)
    except Fault as fault:
        raise Refusal(f"{path}: {fault}") from None
    # pytmx imports pygame, which would print its banner.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    read = pytmx.TiledMap().parse_xml(tree)
    tiles = {gid: _own(read.tile_properties.get(gid, {})) for gid in read.tiledgidmap}
    return TiledMap(
        path,
        read.width,
        read.height,
        read.tilewidth,
        read.tileheight,
        _own(read.properties),
        MappingProxyType(
            {
                layer.name: TileLayer(
                    layer.name,
                    layer.visible,
                    _own(layer.properties),
                    tuple(tuple(map(tiles.get, row)) for row in layer.data),
                )
                for layer in read.layers
                if isinstance(layer, pytmx.TiledTileLayer)
            }
        ),
        tuple(_object(each, group.name) for group in read.objectgroups for each in group),
        tuple(
            ImageLayer(each.name, each.picture, each.x, each.y, each.visible, _own(each.properties))
            for each in read.layers
            if isinstance(each, pytmx.TiledImageLayer)
        ),
    )


def _own(properties: Mapping[str, str | int | float | None]) -> Properties:
    """The author's properties, without those that pytmx mixes in."""
    return MappingProxyType(
        {
            name.removeprefix(OURS): "" if value is None else value
            for name, value in properties.items()
            if name.startswith(OURS)
        }
    )


def _object(read: Any, layer: str) -> MapObject:
    return MapObject(
        read.id,
        read.name,
        read.type,
        layer,
        read.shape,
        read.x,
        read.y,
        read.width,
        read.height,
        read.rotation,
        read.visible,
        read.text,
        _own(read.properties),
    )
