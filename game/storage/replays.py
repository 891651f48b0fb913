"""The replay file: one JSON object that holds a whole match."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.core.codec import Json, WrongField, decode, encode
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import SECOND, Action, Pause, Resume, Rival, Seat, Setup, Timed
from game.core.mode import AnyMode
from game.core.options import read_options
from game.core.record import Replay
from game.storage import documents
from game.storage.seats import checked_seats, is_name

VERSION = 1
LATEST_NS = 366 * 24 * 3600 * SECOND


class _StoredAction(Struct):
    t_ns: Annotated[int, Meta(le=LATEST_NS)]
    kind: str
    seat: int | None = None
    data: dict[str, Json] = {}


class _StoredReplay(Struct, omit_defaults=True):
    version: int
    game: str
    rules_version: Annotated[int, Meta(ge=1)]
    seed: int
    seed_chosen: bool
    slow: bool
    seats: tuple[Seat, ...]
    options: dict[str, Json]
    scores: tuple[int, ...]
    dealt: Json
    actions: list[Json]
    rival: Rival | None = None
    head_starts: tuple[Annotated[int, Meta(ge=0, le=10**6)], ...] = ()


def replay_bytes(replay: Replay) -> bytes:
    return documents.encode(replay_json(replay))


def replay_json(replay: Replay) -> Json:
    setup = replay.setup
    stored = _StoredReplay(
        VERSION,
        setup.game,
        setup.rules_version,
        setup.seed,
        setup.seed_chosen,
        setup.slow,
        setup.seats,
        encode(setup.options),
        replay.scores,
        replay.dealt,
        list(map(action_json, replay.actions)),
        setup.rival,
        setup.head_starts,
    )
    return encode(stored)


def action_json(timed: Timed[Action]) -> Json:
    data = encode(timed.action)
    return encode(_StoredAction(timed.t_ns, data.pop("kind"), data.pop("seat", None), data))


def read_replay(path: Path, modes: Mapping[str, AnyMode]) -> Replay:
    """Checks the file's shape. Whether the rules agree with it is for `core.runner.verify`."""
    document = documents.read(path, VERSION)
    try:
        return replay_from(document, modes)
    except (WrongField, Refusal) as error:
        raise documents.Damaged(f"{path}: {error}") from None


def replay_from(document: Json, modes: Mapping[str, AnyMode]) -> Replay:
    """Raises `WrongField` or `Refusal`."""
    stored = decode(document, _StoredReplay)
    mode, seats = modes.get(stored.game), checked_seats(stored.seats)
    if mode is None:
        raise Refusal(f"there is no game called {stored.game[:40]!r}")
    if stored.rules_version > mode.rules_version:
        raise documents.TooNew("it was played under the rules of a newer version of Three Wits")
    try:
        options = mode.validate(read_options(mode.defaults, stored.options), seats)
    except Refusal as refusal:
        raise Refusal(f"its set-up is against the rules: {refusal}") from None
    if stored.rival and not is_name(stored.rival.name):
        raise WrongField("rival")
    if len(stored.head_starts) not in (0, len(seats)):
        raise WrongField("head_starts")
    return Replay(
        Setup(
            mode.name,
            stored.seed,
            seats,
            options,
            stored.seed_chosen,
            stored.slow,
            stored.rules_version,
            stored.rival,
            stored.head_starts,
        ),
        decode(stored.dealt, mode.deal_type, "dealt"),
        tuple(read_action(mode, entry, number) for number, entry in enumerate(stored.actions, 1)),
        stored.scores,
    )


def read_action(mode: AnyMode, entry: Json, number: int) -> Timed[Action]:
    own: Any = mode.action_type
    try:
        stored = decode(entry, _StoredAction, "t_ns")
        fields = {**stored.data, "kind": stored.kind, "seat": stored.seat}
        return Timed(stored.t_ns, decode(fields, own | Pause | Resume))
    except WrongField as error:
        raise Refusal(_("action {number}: {fault}").format(number=number, fault=error)) from None
