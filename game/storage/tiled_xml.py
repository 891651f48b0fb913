"""Reads the XML of a Tiled file within fixed limits, whatever the file claims about itself."""

import base64
import math
import zlib
from pathlib import Path
from struct import unpack
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.core.language import _
from game.storage.files import MEGABYTE, read_text

MAX_BYTES = MEGABYTE
MAX_DEPTH = 40
FLIP_BITS = 0xF000_0000


class Fault(Exception):
    """The place and the fault. The loader adds the file's name."""


def parse(path: Path, tag: str) -> Element:
    text = read_text(path, MAX_BYTES).lstrip()
    if text.startswith("{"):
        raise Fault(_("this is JSON; in Tiled, use File > Save As and choose the TMX format"))
    builder, parser, depth = TreeBuilder(), expat.ParserCreate(), 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_DEPTH:
            raise Fault(
                _("line {line}: it is nested over {limit} deep").format(
                    line=parser.CurrentLineNumber, limit=MAX_DEPTH
                )
            )
        builder.start(name, attributes)

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(name)

    def doctype(_name: str, _system: str | None, _public: str | None, has_declarations: int) -> None:
        # Entities and default attributes can both make a small file vast.
        if has_declarations:
            raise Fault(_("it declares XML entities, which Tiled never writes"))

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise Fault(
            _("line {line}: this is not a whole Tiled file ({cause})").format(
                line=error.lineno, cause=expat.ErrorString(error.code)
            )
        ) from None
    root = builder.close()
    if root.tag != tag:
        raise Fault(_("it holds <{found}>, not a Tiled <{wanted}>").format(found=root.tag[:40], wanted=tag))
    return root


def number(node: Element, name: str, default: float | None = None) -> float:
    text = node.get(name)
    if text is None and default is not None:
        return default
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not abs(value) < 2**32:
        raise Fault(_("{place}: its {name} is not a usable number").format(place=place(node), name=name))
    return value


def whole(node: Element, name: str, default: int | None = None) -> int:
    return int(number(node, name, default))


def place(node: Element) -> str:
    """Such as `layer "balls"` or `object 7`."""
    name = node.get("name")
    return f"{node.tag} {name[:40]!r}" if name else f"{node.tag} {node.get('id', '')[:12]}".strip()


def tile_ids(layer: Element, count: int) -> list[int]:
    """A layer's tiles in any of Tiled's formats. A flipped or turned tile is the same tile."""
    data = layer.find("data")
    try:
        ids = [] if data is None else _decode(data, count, place(layer))
    except (ValueError, zlib.error):
        raise Fault(_("{place}: its tile data is damaged").format(place=place(layer))) from None
    if len(ids) != count:
        raise Fault(
            _("{place}: its tile data does not hold the map's {count} tiles").format(
                place=place(layer), count=count
            )
        )
    return [each & ~FLIP_BITS for each in ids]


def _decode(data: Element, count: int, where: str) -> list[int]:
    encoding, compression, text = data.get("encoding"), data.get("compression"), data.text or ""
    if not encoding:
        return [int(tile.get("gid", "0")) for tile in data.iterfind("tile")]
    if encoding == "csv":
        return [int(each) for each in text.split(",")]
    if encoding != "base64" or compression not in (None, "", "gzip", "zlib"):
        raise Fault(
            _(
                "{place}: {format} cannot be read; in Map > Map Properties, set Tile Layer Format to CSV"
            ).format(place=where, format=(compression or encoding)[:20])
        )
    packed = base64.b64decode(text)
    if compression:
        # One tile too many is enough to tell that the layer is wrong.
        packed = zlib.decompressobj(wbits=zlib.MAX_WBITS + 32).decompress(packed, 4 * (count + 1))
    return list(unpack(f"<{len(packed) // 4}L", packed[: len(packed) // 4 * 4]))
