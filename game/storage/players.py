"""The people who play here. A player is known by name, in every mode and in the records."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from game.core import seating
from game.core.codec import Json, WrongField, decode, encode
from game.core.controls import Control, Key, PadButton
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import MAX_HANDICAP_MS, MAX_SEATS, Seat
from game.storage import documents, files
from game.storage.lock import locked
from game.storage.records import LATEST
from game.storage.seats import is_name, rename_in

if TYPE_CHECKING:
    from game.storage.store import Store

VERSION = 1


class Visit(Struct, frozen=True):
    """A day on which a player began some of that day's challenges."""

    at: Annotated[float, Meta(ge=0, lt=LATEST)]  # when the first was dealt
    utc_offset_s: Annotated[int, Meta(gt=-86400, lt=86400)]  # of the player's clock then
    modes: tuple[str, ...]


@dataclass(frozen=True)
class Player:
    name: str
    avatar: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 0
    handicap_ms: Annotated[int, Meta(ge=0, le=MAX_HANDICAP_MS)] = 0
    junior: bool = False
    key: Control | None = None  # what they last joined a party with
    visits: dict[date, Visit] = field(default_factory=dict)

    def seat(self, others: Iterable[Seat] = (), control: Control | None = None) -> Seat:
        """With another animal if one of the others has theirs."""
        avatar = seating.free_avatar(others, self.avatar)
        return Seat(self.name, None, avatar, self.handicap_ms, control, self.junior)


class _Stored(Struct):
    players: list[Player] = []


def _read(document: dict[str, Json]) -> list[Player]:
    players, names = decode(document, _Stored).players, set[str]()
    for index, player in enumerate(players):
        if not (player.name and is_name(player.name)) or player.name in names:
            raise WrongField("players", index)
        names.add(player.name)
    return list(map(replace, players))  # without `replace`, a field that took its default is not encoded


class Players:
    """The last to play comes first."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self._file = documents.Document(store.folder / "players.json", VERSION, _read, store.warn)

    @cached_property
    def known(self) -> list[Player]:
        stored = self._file.load()
        if stored is not None:
            return stored
        # Only the newest replays, so that no menu waits. The list of players reads the rest.
        next(self._store.line_ups.read_replays(), None)
        recorded = self._store.line_ups.people()
        return _with_recorded(self._from_settings(recorded), recorded)

    def named(self, name: str) -> Player | None:
        """Letter case counts only where it tells two players apart."""
        alike = [each for each in self.known if each.name.casefold() == name.casefold()]
        return min(alike, key=lambda each: each.name != name, default=None)

    def last(self) -> Player:
        return self.known[0] if self.known else Player(seating.default_name(0))

    def absent(self, seated: Sequence[Seat]) -> list[Player]:
        names = {seat.name for seat in seated}
        return [each for each in self.known if each.name not in names]

    def newcomer(self, seated: Sequence[Seat]) -> Player:
        """Someone named after a free animal, and if possible one that is nobody's yet."""
        avatars, names = {seat.avatar for seat in seated}, {seat.name for seat in seated}

        def claim(player: Player) -> tuple[bool, bool, bool]:
            return player.name in names, player.key is not None, player.avatar in owned

        known = {each.name: each for each in self.known}
        owned = {each.avatar for each in self.known}
        free = [(seating.default_name(each), each) for each in range(MAX_SEATS) if each not in avatars]
        return min((replace(known.get(name, Player(name)), avatar=each) for name, each in free), key=claim)

    def remember(self, seats: Sequence[Seat], keys: bool = False) -> None:
        """Takes in the people among these seats. With `keys`, each one's control becomes their key."""
        with self._changing() as players:
            for seat in reversed([seat for seat in seats if not seat.bot and seat.name]):
                old = _take(players, seat.name) or Player(seat.name, seat.avatar)
                borrowed = any(each.avatar == old.avatar for each in seats if each is not seat)
                avatar, key = old.avatar if borrowed else seat.avatar, old.key
                if keys and isinstance(seat.control, Key | PadButton):
                    key = seat.control
                    players[:] = [replace(each, key=None) if each.key == key else each for each in players]
                players.insert(0, Player(seat.name, avatar, seat.handicap_ms, seat.junior, key, old.visits))

    def note_visit(self, player: Player, day: date, visit: Visit) -> None:
        with self._changing() as players:
            player = _take(players, player.name) or player
            players.insert(0, replace(player, visits=_joined(player.visits, {day: visit})))

    def follow_language(self) -> None:
        """A name that nobody typed is translated, until there are records under it."""
        for player in list(self.known):
            name = seating.with_avatar(player.seat(), player.avatar).name
            if not self.named(name) and not self._store.line_ups.mention(player.name):
                self.rename(player.name, name)

    def find_in_records(self) -> None:
        """Adds the people who are only in the records, such as those seated from the command line."""
        known, recorded = self.known, self._store.line_ups.people()
        if _with_recorded(known, recorded) != known:
            with self._changing() as players:
                players[:] = _with_recorded(players, recorded)

    def rename(self, old: str, new: str, report: Callable[[float], object] = lambda _share: None) -> None:
        """Under a name that is taken, the two become one, with that player's animal. Raises `Refusal`."""
        if not (new and is_name(new)):
            raise Refusal(_("That cannot be a name."))
        if new == old:
            return
        store = self._store
        with self._changing() as players:
            # The records go first. If a kill comes between, renaming again finishes the work.
            if not store.line_ups.rename(old, new, report):
                raise Refusal(_("The records cannot be changed, so the name stays."))
            store.journals.rename(old, new)
            store.parties.rename(old, new)
            _rename_in_saved_party(store, old, new)
            for mode, seats in store.settings.seats.items():
                store.settings.seats[mode] = [
                    replace(seat, name=new) if seat.name == old and not seat.bot else seat for seat in seats
                ]
            store.save_settings()
            names = [each.name for each in players]
            place = min((names.index(name) for name in (old, new) if name in names), default=0)
            gone = _take(players, old) or Player(old)
            kept = _take(players, new) or replace(gone, name=new)
            visits = _joined(kept.visits, gone.visits)
            players.insert(place, replace(kept, key=kept.key or gone.key, visits=visits))

    @contextmanager
    def _changing(self) -> Iterator[list[Player]]:
        """Changes what is on the disk, which another copy of the game may have changed."""
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(self._store.folder))
            except TimeoutError as error:
                self._store.warn(documents.cannot_save(error))
                yield self.known
                return
            stored = self._file.load()
            self.known = list(stored or self.known)
            yield self.known
            if self.known != (stored or []):
                self._file.save(encode(_Stored(self.known)))

    def _from_settings(self, recorded: Sequence[Seat]) -> list[Player]:
        """Version 1 of the settings kept names in `people`, and handicaps in each mode's line-up."""
        settings, found = self._store.settings, dict[str, Player]()
        for seat in (*settings.people, *(seat for seats in settings.seats.values() for seat in seats)):
            if seat.name and not seat.bot:
                player = found.get(seat.name, Player(seat.name, seat.avatar, junior=seat.junior))
                found[seat.name] = replace(player, handicap_ms=player.handicap_ms or seat.handicap_ms)
        lined_up = {seat.name for seats in settings.seats.values() for seat in seats if not seat.bot}
        for seat in recorded:
            if seat.name in found:
                player = found[seat.name]
                # A party's keys and handicaps were kept only in its replays.
                handicap = player.handicap_ms or (0 if seat.name in lined_up else seat.handicap_ms)
                found[seat.name] = replace(player, handicap_ms=handicap, key=_free_key(seat, found.values()))
        return list(found.values())


def _with_recorded(known: Sequence[Player], recorded: Sequence[Seat]) -> list[Player]:
    players, names = list(known), {each.name for each in known}
    for seat in recorded:
        if seat.name not in names:
            key = _free_key(seat, players)
            players.append(Player(seat.name, seat.avatar, seat.handicap_ms, seat.junior, key))
    return players


def _take(players: list[Player], name: str) -> Player | None:
    index = next((index for index, each in enumerate(players) if each.name == name), None)
    return None if index is None else players.pop(index)


def _free_key(seat: Seat, players: Iterable[Player]) -> Control | None:
    free = isinstance(seat.control, Key) and all(each.key != seat.control for each in players)
    return seat.control if free else None


def _joined(visits: dict[date, Visit], more: dict[date, Visit]) -> dict[date, Visit]:
    joined = more | visits
    for day in visits.keys() & more.keys():
        modes = tuple(dict.fromkeys(visits[day].modes + more[day].modes))
        joined[day] = Visit(visits[day].at, visits[day].utc_offset_s, modes)
    return joined


def _rename_in_saved_party(store: "Store", old: str, new: str) -> None:
    """The party's own code knows the format, and mends it. Only its seats matter here."""
    path = store.folder / "party.json"
    try:
        party = documents.parse(files.read_text(path, documents.MAX_BYTES))
        if rename_in(party.get("players"), old, new):
            files.write_atomically(path, documents.encode(party))
    except (Refusal, ValueError):
        return
    except OSError as error:
        store.warn(documents.cannot_save(error))
