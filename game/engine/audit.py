"""Finds the text in a display list, so that tests can find any that is clipped, tiny or overlapping."""

from itertools import combinations
from math import dist, prod
from typing import NamedTuple

from game.engine.box import SCREEN, Box
from game.engine.display_list import Clip, Cover, Dim, DisplayList, Group, Panel, Text
from game.engine.typeset import SMALLEST

_FAINT, _SOLID = 0.3, 0.85  # text this faint is not read, and a panel this solid hides it
_SHADOW_REACH = 10


class Mark(NamedTuple):
    text: str
    box: Box  # where the ink is
    size: float
    clipped: bool


def marks(items: DisplayList) -> list[Mark]:
    """The text that can be read, where it ends up on the screen."""
    found: list[Mark] = []
    _collect(items, (), found)
    return found


def _collect(items: DisplayList, groups: tuple[Group, ...], found: list[Mark]) -> None:
    """`groups` are those that enclose the items, from the innermost out."""
    alpha = prod(group.alpha for group in groups)
    zoom = prod(group.zoom[1] for group in groups)

    def placed(box: Box) -> Box:
        for group in groups:
            box = group.bounds(box)
        return box

    for item in items:
        match item:
            case Text(text, fit) if text.strip() and alpha * item.alpha > _FAINT:
                mark = Mark(text, placed(item.box.inset(0, fit.size * 0.12)), fit.size * zoom, fit.clipped)
                if found and _is_shadow(found[-1], mark):
                    found.pop()
                found.append(mark)
            case Panel(box, fill) if fill and alpha * item.alpha > _SOLID:
                box = placed(box)
                found[:] = [mark for mark in found if not box.covers(mark.box)]
            case Cover(box):
                found[:] = [mark for mark in found if not placed(box).meets(mark.box)]
            case Dim():
                found.clear()
            case Clip(inner, box):
                clipped: list[Mark] = []
                _collect(inner, groups, clipped)
                found += [mark for mark in clipped if placed(box).holds(mark.box.centre)]
            case Group(inner) if min(item.zoom) > 0:
                _collect(inner, (item, *groups), found)


def _is_shadow(below: Mark, above: Mark) -> bool:
    return below.text == above.text and 0 < dist(below.box.centre, above.box.centre) <= _SHADOW_REACH


def faults(marks: list[Mark]) -> list[str]:
    found = [f"clipped: {mark.text!r}" for mark in marks if mark.clipped]
    found += [f"off the screen: {mark.text!r}" for mark in marks if not SCREEN.covers(mark.box)]
    found += [f"smaller than {SMALLEST}: {mark.text!r}" for mark in marks if mark.size < SMALLEST]
    found += [
        f"overlapping: {one.text!r} and {other.text!r}"
        for one, other in combinations(marks, 2)
        if one.box.inset(1).meets(other.box.inset(1))
    ]
    return found
