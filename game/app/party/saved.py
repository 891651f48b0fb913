"""The party in progress, kept so that it can resume."""

from game.app.party.awards import AWARDS
from game.app.party.party import FEWEST, Party, Player
from game.app.party.playlist import FINAL, MAX_ROUNDS, ROUNDS, repeats_a_game
from game.core.language import _
from game.core.match import Json
from game.storage.documents import Document, take
from game.storage.seats import read_seats, seat_json
from game.storage.store import Store

VERSION = 1
FILE = "party.json"

_LARGEST = 10**6  # of any count, far above real use
_LONGEST = 10_000  # of any list


def document(store: Store) -> Document[Party]:
    return Document(store.folder / FILE, VERSION, read_party, store.warn)


def party_json(party: Party) -> dict[str, Json]:
    return {
        "seed": party.seed,
        "seed_chosen": party.seed_chosen,
        "players": [
            {
                **seat_json(player.seat),
                "points": player.points,
                "gained": player.gained,
                "resting": player.resting,
                "feats": player.feats,
            }
            for player in party.players
        ],
        "playlist": [each.key for each in party.playlist],
        "played": party.played,
        "deals": party.deals,
        "cards_seen": party.cards_seen,
        "taught": party.taught,
    }


def read_party(content: dict[str, Json]) -> Party:
    """Raises `ValueError` for anything that could not be played on."""
    entries = take(content, "players", list)
    keys = [key.strip().lower() for key in _list(content, "playlist", str)]
    seats = read_seats(entries)
    controls = [seat.control for seat in seats if seat.control]
    _require("players", len(seats) >= FEWEST and len(set(controls)) == len(controls))
    _require("playlist", all(key in ROUNDS for key in keys) and FINAL.key not in (keys[:1] + keys[:-1]))
    playlist = [ROUNDS[key] for key in keys]
    _require("playlist", 0 < len(playlist) <= MAX_ROUNDS + 1 and not repeats_a_game(playlist))
    played = _count(content, "played", len(playlist))
    _require("played", played > 0)  # a party is first saved after a round
    players = []
    for seat, entry in zip(seats, entries, strict=True):
        points = _count(entry, "points")
        gained, resting = _count(entry, "gained", points), take(entry, "resting", bool)
        players.append(Player(seat, points, gained, resting, _feats(entry)))
    return Party(
        take(content, "seed", int),
        players,
        playlist,
        take(content, "seed_chosen", bool),
        played,
        _count(content, "deals"),
        _list(content, "cards_seen", int),
        _list(content, "taught", str),
    )


def _feats(entry: Json) -> dict[str, float]:
    feats, known = take(entry, "feats", dict), {award.key for award in AWARDS}
    _require("feats", all(type(value) in (int, float) and 0 <= value <= _LARGEST for value in feats.values()))
    return {key: value for key, value in feats.items() if key in known}


def _count(content: Json, field: str, most: int = _LARGEST) -> int:
    count = take(content, field, int)
    _require(field, 0 <= count <= most)
    return count


def _list(content: Json, field: str, kind: type) -> list[Json]:
    items = take(content, field, list)
    _require(field, len(items) <= _LONGEST and all(type(item) is kind for item in items))
    return items


def _require(field: str, holds: bool) -> None:
    if not holds:
        raise ValueError(_('"{field}" is missing or wrong').format(field=field))
