"""The player's settings, and what the menus remember."""

from dataclasses import dataclass, field, replace
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.core.codec import Json, WrongField, decode
from game.core.controls import Key
from game.core.language import LANGUAGES
from game.core.match import Seat
from game.storage.seats import checked_seats

VERSION = 1
LOUDEST = 10

Volume: TypeAlias = Annotated[int, Meta(ge=0, le=LOUDEST)]


@dataclass
class Settings:
    language: str = ""  # empty follows the system
    fullscreen: bool = False
    effects_volume: Volume = 8
    music_volume: Volume = 7
    colour_aid: bool = False
    reduced_motion: bool = False
    slow_timers: bool = False
    keys: dict[str, list[list[Key]]] = field(default_factory=dict)  # rebound layouts
    buttons: dict[str, list[str]] = field(default_factory=dict)  # and their buttons, on every pad
    lessons_seen: list[str] = field(default_factory=list)
    people: list[Seat] = field(default_factory=list)  # read only until players.json exists
    seats: dict[str, list[Seat]] = field(default_factory=dict)  # the last line-up of each mode
    options: dict[str, dict[str, Json]] = field(default_factory=dict)  # and its last options


def read_settings(document: dict[str, Json]) -> Settings:
    """A missing field takes its default, and a wrong one raises `WrongField`."""
    # Without `replace`, a field that took its default would be left out when the settings are encoded.
    settings = replace(decode(document, Settings))
    settings.language = settings.language.strip().lower()
    settings.people = list(checked_seats(settings.people, "people"))
    settings.seats = {mode: list(checked_seats(each, "seats", mode)) for mode, each in settings.seats.items()}
    if settings.language not in ("", *LANGUAGES):
        raise WrongField("language")
    for layout, places in settings.keys.items():
        if len({key for keys in places for key in keys}) != sum(map(len, places)):
            raise WrongField("keys", layout)
    return settings
