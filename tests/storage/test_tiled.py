import base64
import contextlib
import gzip
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import Refusal
from game.storage.tiled import load

TILES = (
    '<image source="gone.png" width="64" height="32"/>'
    '<tile id="0"><properties><property name="colour" value="red"/></properties></tile>'
)
SIZES = 'name="t" tilewidth="32" tileheight="32" tilecount="2" columns="2"'
TILESET = f'<tileset firstgid="1" {SIZES}>{TILES}</tileset>'
PACKED = struct.pack("<4L", 1, 0, 2, 1)
ROWS = (({"colour": "red"}, None), ({}, {"colour": "red"}))


def layer(data='<data encoding="csv">1,0,\n2,1</data>', name="a"):
    return f'<layer name="{name}" width="2" height="2">{data}</layer>'


def packed(content, compression=""):
    text = base64.b64encode(content).decode()
    return layer(f'<data encoding="base64" compression="{compression}">\n {text}\n </data>')


def objects(inner):
    return f'<objectgroup name="things">{inner}</objectgroup>'


def props(inner):
    return f"<properties>{inner}</properties>"


def tmx(body="", size='width="2" height="2"', tileset=TILESET):
    return f'<map version="1.10" {size} tilewidth="32" tileheight="32">\n{tileset}\n{body}\n</map>'


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "map.tmx"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load(path)

    return read


@pytest.mark.parametrize(
    "body",
    [
        layer(),
        packed(PACKED),
        packed(zlib.compress(PACKED), "zlib"),
        packed(gzip.compress(PACKED, mtime=0), "gzip"),
        layer('<data><tile gid="1"/><tile/><tile gid="2"/><tile gid="1"/></data>'),
        layer(f'<data encoding="csv">{1 | 1 << 31},0,{2 | 1 << 29},1</data>'),
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml", "flipped"],
)
def test_every_layer_format_gives_each_tiles_properties(read, body):
    assert read(tmx(body)).layers["a"].rows == ROWS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_mark_and_windows_line_ends_change_nothing(read, encoding):
    text = '\n<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n' + tmx(layer())
    assert read(text.replace("\n", "\r\n").encode(encoding)).layers["a"].rows == ROWS


@pytest.mark.parametrize("attribute", ["class", "type"])
def test_an_objects_class_is_its_type(read, attribute):
    (found,) = read(tmx(objects(f'<object id="1" {attribute}="plinth" x="1.5" y="2"/>'))).objects
    assert (found.type, found.layer, found.x, found.y, found.name) == ("plinth", "things", 1.5, 2, "")


def test_properties_may_be_named_like_attributes(read):
    own = props("".join(f'<property name="{name}" value="x"/>' for name in ("name", "type", "width")))
    found = read(
        tmx(
            props('<property name="version" type="int" value="3"/>')
            + objects(f'<object name="real" width="5">{own}</object>')
        )
    )
    assert found.properties == {"version": 3}
    assert found.objects[0].properties == {"name": "x", "type": "x", "width": "x"}
    assert (found.objects[0].name, found.objects[0].width) == ("real", 5)


def test_empty_typed_long_and_custom_class_properties(read):
    member = props('<property name="on" type="bool" value="false"/>')
    found = read(
        tmx(
            props(
                '<property name="empty" value=""/><property name="tint" type="color" value=""/>'
                '<property name="half" type="float" value="0.5"/><property name="lines">a\nb</property>'
                f'<property name="lamp" type="class" propertytype="Lamp">{member}</property>'
            )
        )
    )
    assert found.properties == {"empty": "", "tint": "", "half": 0.5, "lines": "a\nb", "lamp.on": False}


def test_shapes_are_told_apart(read):
    found = read(
        tmx(
            objects(
                '<object/><object><ellipse/></object><object><text wrap="1">Hei</text></object>'
                '<object><point/></object><object gid="1" y="40" height="32"/>'
            )
        )
    ).objects
    assert [each.shape for each in found] == ["rectangle", "ellipse", "text", "point", "tile"]
    assert found[2].text == "Hei"
    assert (found[4].y, found[4].properties) == (8, {"colour": "red"})


def test_groups_are_flattened_with_their_offsets(read):
    picture = '<imagelayer name="back" offsetx="1"><image source="a.svg"/></imagelayer>'
    inner = objects('<object x="1" y="1"/>') + layer(name="inner") + picture
    found = read(
        tmx(f'<group offsetx="10.5" visible="0"><group offsety="5">{inner}</group></group>{layer()}')
    )
    assert [(name, each.visible) for name, each in found.layers.items()] == [("inner", False), ("a", True)]
    assert (found.objects[0].x, found.objects[0].y, found.objects[0].visible) == (11.5, 6, False)
    assert [(each.name, each.source, each.x, each.y) for each in found.images] == [("back", "a.svg", 11.5, 5)]


def test_a_tileset_beside_the_map_is_read(read, tmp_path):
    (tmp_path / "t.tsx").write_text(f"<tileset {SIZES}>{TILES}</tileset>")
    assert read(tmx(layer(), tileset='<tileset firstgid="1" source="t.tsx"/>')).layers["a"].rows == ROWS


def test_a_vast_picture_is_never_worked_through(read):
    vast = TILESET.replace('width="64" height="32"', 'width="2000000000" height="2000000000"')
    assert read(tmx(layer(), tileset=vast)).layers["a"].rows == ROWS


def test_the_map_is_frozen(read):
    with pytest.raises(TypeError):
        read(tmx(layer())).layers["a"].rows[0][0]["colour"] = "blue"


REFUSED = {
    "template": (tmx(objects('<object id="7" template="a.tx"/>')), "object 7.*Detach"),
    "infinite": (tmx(size='width="2" height="2" infinite="1"'), "turn off Infinite"),
    "missing tsx": (tmx(tileset='<tileset firstgid="1" source="no.tsx"/>'), "no.tsx.*no such.*Embed Tileset"),
    "tsj": (tmx(tileset='<tileset firstgid="1" source="a.tsj"/>'), "a.tsj.*Embed Tileset"),
    "zstd": (tmx(packed(b"1234", "zstd")), "layer 'a': zstd.*Tile Layer Format"),
    "json": ('{"type": "map"}', "Save As"),
    "vast map": (tmx(size='width="99999" height="2"'), "99999×2.*256×256"),
    "many layers": (tmx(layer() * 9, 'width="256" height="256"'), "more than 8"),
    "large file": (tmx(" " * 2**20), "1 MB"),
    "nesting": (tmx("<group>" * 5000 + "</group>" * 5000), "line 3.*nested"),
    "entities": ('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + tmx("&b;"), "entities"),
    "inflating": (tmx(packed(zlib.compress(bytes(20_000_000)), "zlib")), "layer 'a'.*4 tiles"),
    "short layer": (tmx(layer('<data encoding="csv">1</data>')), "layer 'a'.*4 tiles"),
    "bad data": (tmx(packed(b"junk", "zlib")), "layer 'a'.*damaged"),
    "unknown tile": (tmx(layer('<data encoding="csv">1,0,9,0</data>')), "tile 0, 1: no tileset"),
    "twin layers": (tmx(layer() * 2), "rename one"),
    "bad number": (tmx(objects('<object name="pot" x="nan"/>')), "object 'pot': its x"),
    "bad property": (tmx(props('<property name="n" type="int" value="x"/>')), "property 'n'.*int"),
    "cut short": (tmx(layer())[:-9], "line 4"),
    "empty": ("", "line 1"),
    "not a map": ("<svg/>", "<svg>"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_file_and_what_to_change(read, case):
    text, message = REFUSED[case]
    with pytest.raises(Refusal, match=f"map.tmx: .*{message}"):
        read(text)


@given(value=st.sampled_from(["", "-1", "0", "1e99", "x", "1.5", "4294967295", "²"]))
def test_no_attribute_can_cause_anything_but_a_refusal(tmp_path_factory, value):
    path = tmp_path_factory.mktemp("maps") / "map.tmx"
    typed = props('<property name="n" type="int" value="1"/><property name="b" type="bool" value="true"/>')
    parts = tmx(typed + layer() + objects('<object id="1" gid="1" x="1" height="3"/>')).split('"')
    for index in range(1, len(parts), 2):
        path.write_text('"'.join([*parts[:index], value, *parts[index + 1 :]]), encoding="utf-8")
        with contextlib.suppress(Refusal):
            assert load(path).width in (1, 2)


@pytest.mark.parametrize(
    ("items", "text"),
    [
        ('<item type="int" value="4"/><item type="int" value="6"/><item type="int" value="9"/>', "4, 6, 9"),
        ('\n <item value="4"/>\n <item>6</item>\n', "4, 6"),
        ('<item type="list"><item value="4"/><item value="6"/></item><item value="9"/>', "4, 6, 9"),
        ("", ""),
    ],
)
def test_a_list_property_is_its_items(read, items, text):
    found = read(tmx(props(f'<property name="points" type="list">{items}</property>')))
    assert found.properties == {"points": text}
