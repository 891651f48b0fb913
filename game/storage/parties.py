"""Finished parties, with their standings and awards."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.core.codec import Json, WrongField, decode, encode
from game.core.match import MAX_SEATS, Seat
from game.storage import documents
from game.storage.lock import locked
from game.storage.records import LATEST
from game.storage.seats import is_name

VERSION = 1


class Standing(Struct, frozen=True):
    seat: Seat
    points: int = 0
    awards: dict[str, Annotated[float, Meta(ge=0, le=10**6)]] = {}  # each award's key, and the feat


class PastParty(Struct, frozen=True):
    standings: Annotated[tuple[Standing, ...], Meta(min_length=1, max_length=MAX_SEATS)]  # the best first
    ended_at: Annotated[float, Meta(ge=0, lt=LATEST)] = 0
    rounds: int = 0

    @property
    def champions(self) -> list[Seat]:
        return [each.seat for each in self.standings if each.points == self.standings[0].points]

    def won_by(self, name: str) -> bool:
        return any(seat.name == name and not seat.bot for seat in self.champions)

    def had(self, name: str) -> bool:
        return any(each.seat.name == name and not each.seat.bot for each in self.standings)


class _Stored(Struct):
    parties: list[PastParty] = []


def _read(document: dict[str, Json]) -> list[PastParty]:
    parties = decode(document, _Stored).parties
    for index, party in enumerate(parties):
        for place, standing in enumerate(party.standings):
            if not is_name(standing.seat.name):
                raise WrongField("parties", index, "standings", place)
    return parties


class Parties:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._file = documents.Document(folder / "parties.json", VERSION, _read, warn)
        self._warn = warn

    @cached_property
    def past(self) -> list[PastParty]:
        """Oldest first."""
        return self._file.load() or []

    def crowned(self, seat: Seat) -> Seat:
        """The last party's champion wears the crown."""
        return replace(seat, crowned=not seat.bot and any(last.won_by(seat.name) for last in self.past[-1:]))

    def add(self, party: PastParty) -> None:
        self._change(lambda past: [*past, party])

    def rename(self, old: str, new: str) -> None:
        def renamed(standing: Standing) -> Standing:
            own = standing.seat.name == old and not standing.seat.bot
            return structs.replace(standing, seat=replace(standing.seat, name=new)) if own else standing

        self._change(
            lambda past: [
                structs.replace(each, standings=tuple(map(renamed, each.standings))) for each in past
            ]
        )

    def _change(self, change: Callable[[list[PastParty]], list[PastParty]]) -> None:
        try:
            with locked(self._file.path.parent):
                before = self._file.load() or self.past
                self.past = change(before)
                if self.past != before:
                    self._file.save(encode(_Stored(self.past)))
        except TimeoutError as error:
            self._warn(documents.cannot_save(error))
