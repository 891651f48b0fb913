"""The player's settings, and what the menus remember."""

from dataclasses import asdict, dataclass, field, fields

from game.core import layouts
from game.core.language import LANGUAGES
from game.core.match import Json, Seat
from game.storage.documents import take
from game.storage.seats import read_seats

VERSION = 1
LOUDEST = 10


@dataclass
class Settings:
    language: str = ""  # empty follows the system
    fullscreen: bool = False
    effects_volume: int = 8
    music_volume: int = 7
    colour_aid: bool = False
    reduced_motion: bool = False
    slow_timers: bool = False
    keys: dict[str, list[list[str]]] = field(default_factory=dict)  # rebound layouts
    lessons_seen: list[str] = field(default_factory=list)
    people: list[Seat] = field(default_factory=list)  # names and avatars, by seat
    seats: dict[str, list[Seat]] = field(default_factory=dict)  # the last line-up of each mode
    options: dict[str, dict[str, Json]] = field(default_factory=dict)  # and its last options


def settings_json(settings: Settings) -> dict[str, Json]:
    return asdict(settings)


def read_settings(document: dict[str, Json]) -> Settings:
    """A missing field takes its default, and a wrong one raises `ValueError`."""
    settings = Settings()
    for name in (each.name for each in fields(Settings) if each.name in document):
        setattr(settings, name, take(document, name, type(getattr(settings, name))))
    settings.language = settings.language.lower()
    settings.people = list(read_seats(settings.people))
    settings.seats = {mode: list(read_seats(seats)) for mode, seats in settings.seats.items()}
    if not (
        settings.language in ("", *LANGUAGES)
        and 0 <= settings.effects_volume <= LOUDEST
        and 0 <= settings.music_volume <= LOUDEST
        and all(isinstance(lesson, str) for lesson in settings.lessons_seen)
        and all(isinstance(options, dict) for options in settings.options.values())
        and all(_fits(layout, places) for layout, places in settings.keys.items())
    ):
        raise ValueError("a setting is out of range")
    return settings


def _fits(layout: str, places: Json) -> bool:
    if layout not in layouts.LAYOUTS or not isinstance(places, list):
        return False
    shape = [len(keys) if isinstance(keys, list) else None for keys in places]
    if shape != [len(keys) for keys in layouts.default_keys(layout)]:
        return False
    controls = [control for keys in places for control in keys]
    return all(layouts.is_control(each) and each.startswith("key") for each in controls) and len(
        set(controls)
    ) == len(controls)
