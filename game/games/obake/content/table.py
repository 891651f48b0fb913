"""Where things stand on the screen for one deck, as drawn in a Tiled map."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from game.core.language import _
from game.core.match import MAX_SEATS
from game.core.paths import ASSETS, LEVELS
from game.games.obake.rules.decks import DECKS, Deck
from game.games.obake.rules.referee import SAY_FOREIGN_KEY, SAY_KEY
from game.storage import tiled
from game.storage.tiled import TiledMap

KIND = "obake-table"
VERSION = 1
WIDTH, HEIGHT = 1920, 1080
_SMALLEST = 40

Place: TypeAlias = tuple[float, float, float, float]  # x, y, width and height


@dataclass(frozen=True)
class Table:
    deck: Deck
    backdrop: str  # a name under assets/art/places
    card: Place
    caption: Place  # the explanation of a verdict
    pot: Place
    pile: Place
    keys: Place  # the rows of each player's keys
    plinths: Mapping[str, Place]  # each with its piece
    says: Mapping[str, Place]  # the heading of each say key's column
    seats: tuple[Place, ...]


@cache
def table_for(deck: Deck) -> Table:
    return read_table(tiled.load(LEVELS / "obake" / f"{deck.name}.tmx"))


def read_table(source: TiledMap) -> Table:
    """Raises a `Refusal` that names the file and the fault."""
    _choice(source, "kind", [KIND])
    version = str(source.properties.get("version"))
    if version.isdecimal() and len(version) < 9 and int(version) > VERSION:
        raise source.refusal(_("it was made for a newer version of Three Wits"))
    _choice(source, "version", [str(VERSION)])
    deck = DECKS[_choice(source, "deck", list(DECKS))]
    backdrop = _choice(
        source, "backdrop", sorted(path.stem for path in (ASSETS / "art/places").glob("*.svg"))
    )
    plinths = _places(source, "plinth", deck.pieces)
    for left, right in pairwise(deck.pieces):
        if plinths[left][0] >= plinths[right][0]:
            raise source.refusal(
                _("the plinth '{left}' must stand left of '{right}', as their keys do").format(
                    left=left, right=right
                )
            )
    card, caption, pot, pile, keys = (
        _places(source, kind, None)[kind] for kind in ("card", "caption", "pot", "pile", "keys")
    )
    says = _places(source, "say", (SAY_KEY, SAY_FOREIGN_KEY) if "language" in deck.optional else (SAY_KEY,))
    seats = _places(source, "seat", tuple(str(number + 1) for number in range(MAX_SEATS)))
    return Table(deck, backdrop, card, caption, pot, pile, keys, plinths, says, tuple(seats.values()))


def _choice(source: TiledMap, name: str, allowed: list[str]) -> str:
    value = str(source.properties.get(name, "")).strip().lower()
    if value not in allowed:
        raise source.refusal(
            _("the map property '{name}' must be one of: {allowed}").format(
                name=name, allowed=", ".join(allowed)
            )
        )
    return value


def _places(source: TiledMap, kind: str, names: tuple[str, ...] | None) -> dict[str, Place]:
    """The rectangles of one class, in the order of `names`. None asks for a single one, of any name."""
    wanted, found = names or (kind,), {}
    for each in source.objects:
        if each.type.strip().lower() != kind:
            continue
        name = each.name.strip().lower() if names else kind
        if name not in wanted:
            fault = _("object {id}, a '{kind}', must be named one of: {names}")
        elif name in found:
            fault = _("object {id} is a second '{kind}' for the same place")
        elif each.shape != "rectangle" or each.rotation or min(each.width, each.height) < _SMALLEST:
            fault = _("object {id}, a '{kind}', must be an upright rectangle, {size} pixels or more each way")
        elif not (0 <= each.x <= WIDTH - each.width and 0 <= each.y <= HEIGHT - each.height):
            fault = _("object {id}, a '{kind}', lies outside the screen of 1920×1080 pixels")
        else:
            found[name] = (each.x, each.y, each.width, each.height)
            continue
        raise source.refusal(fault.format(id=each.id, kind=kind, names=", ".join(wanted), size=_SMALLEST))
    for name in wanted:
        if name not in found:
            fault = _("it has no '{kind}' object named '{name}'") if names else _("it has no '{kind}' object")
            raise source.refusal(fault.format(kind=kind, name=name))
    return {name: found[name] for name in wanted}
