"""The party in progress, kept so that it can resume."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.app import catalogue
from game.app.party import awards, playlist
from game.app.party.party import FEWEST, Party, Player
from game.app.party.programme import Style
from game.core.codec import Json, WrongField, decode, encode
from game.core.game import PartyRound
from game.core.match import Seat
from game.storage.documents import Document, salvage
from game.storage.journal import Journal
from game.storage.seats import checked_seats
from game.storage.store import Store

VERSION = 2  # version 1 has no style, and is a classic party
FILE = "party.json"

# These limits are far above real use.
_Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**6)]
_Feat: TypeAlias = Annotated[float, Meta(ge=0, le=10**6)]
_LONGEST = Meta(max_length=10_000)
_MOST_ROUNDS = Meta(max_length=2 * playlist.MAX_ROUNDS)


# A damaged field takes its default. Only without two players is there no party to go on with.
@dataclass(frozen=True, kw_only=True)
class _StoredPlayer(Seat):
    name: str = "?"
    points: _Count = 0
    gained: _Count = 0
    resting: bool = False
    away: bool = False
    finale_start: _Count = 0
    last_win: str = ""  # the round's key
    feats: dict[str, _Feat] = field(default_factory=dict)  # by the award's key


class _StoredParty(Struct, kw_only=True):
    seed: int = 0
    seed_chosen: bool = False
    players: Annotated[list[_StoredPlayer], Meta(min_length=FEWEST)]
    playlist: Annotated[list[str], _MOST_ROUNDS] = []
    played: _Count = 0
    deals: _Count = 0
    cards_seen: Annotated[list[int], _LONGEST] = []
    taught: Annotated[list[str], _LONGEST] = []
    style: Style = "classic"
    keep_close: bool = False


def document(store: Store) -> Document[Party]:
    return Document(store.folder / FILE, VERSION, read_party, store.warn)


def party_of(unfinished_round: Journal, store: Store) -> Party | None:
    """The party as it stood when this round was dealt."""
    with suppress(WrongField):
        party, _skipped = salvage(unfinished_round.party, read_party)
        if not party.over and len(party.at_table()) == len(unfinished_round.replay.setup.seats):
            return party
    if journal := store.journals.claim(unfinished_round.path, catalogue.modes()):
        journal.set_aside(WrongField("party"))
    return None


def party_json(party: Party) -> Json:
    players = [
        _StoredPlayer(
            **vars(each.seat),
            points=each.points,
            gained=each.gained,
            resting=each.resting,
            away=each.away,
            finale_start=each.finale_start,
            last_win=each.last_win.key if each.last_win else "",
            feats={award.key: value for award, value in each.feats.items()},
        )
        for each in party.players
    ]
    keys = [each.key for each in party.playlist]
    return encode(
        _StoredParty(
            seed=party.seed,
            seed_chosen=party.seed_chosen,
            players=players,
            playlist=keys,
            played=party.played,
            deals=party.deals,
            cards_seen=party.cards_seen,
            taught=party.taught,
            style=party.style,
            keep_close=party.keep_close,
        )
    )


def read_party(content: Json) -> Party:
    """Raises `WrongField` for a part that could not be played on."""
    stored = decode(content, _StoredParty)
    controls = [each.control for each in stored.players]
    for index, control in enumerate(controls):
        if control and control in controls[:index]:
            raise WrongField("players", index, "control")
    rounds = _read_playlist(stored.playlist) or playlist.usual(playlist.USUAL_ROUNDS)
    if stored.played > len(rounds):
        raise WrongField("played")
    seats = checked_seats([decode(encode(replace(each)), Seat) for each in stored.players], "players")
    players = [
        Player(
            seat,
            each.points,
            min(each.gained, each.points),
            each.resting,
            {award: each.feats[award.key] for award in awards.known() if award.key in each.feats},
            away=each.away,
            finale_start=each.finale_start,
            last_win=playlist.by_key().get(each.last_win),
        )
        for seat, each in zip(seats, stored.players, strict=True)
    ]
    return Party(
        stored.seed,
        players,
        rounds,
        stored.seed_chosen,
        stored.played,
        max(stored.deals, stored.played),
        stored.cards_seen,
        stored.taught,
        stored.style,
        stored.keep_close,
    )


def _read_playlist(keys: list[str]) -> list[PartyRound]:
    known, keys = playlist.by_key(), [key.strip().lower() for key in keys]
    for index, key in enumerate(keys):
        if key not in known or (key == playlist.final().key and not 0 < index == len(keys) - 1):
            raise WrongField("playlist", index)
    return [known[key] for key in keys]
