"""The replay file: one JSON object that holds a whole match."""

from pathlib import Path

from game.core.language import _
from game.core.match import SECOND, Action, Json, Setup
from game.core.record import Replay
from game.storage import documents
from game.storage.documents import take
from game.storage.seats import read_seats, seat_json

VERSION = 1
LATEST_NS = 366 * 24 * 3600 * SECOND


def replay_bytes(replay: Replay) -> bytes:
    setup = replay.setup
    return documents.encode(
        {
            "version": VERSION,
            "game": setup.game,
            "rules_version": replay.rules_version,
            "seed": setup.seed,
            "seed_chosen": setup.seed_chosen,
            "slow": setup.slow,
            "seats": [seat_json(seat) for seat in setup.seats],
            "options": dict(setup.options),
            "scores": replay.scores,
            "dealt": replay.dealt,
            "actions": [
                {"t_ns": each.t_ns, "kind": each.kind, "seat": each.seat, "data": dict(each.data)}
                for each in replay.actions
            ],
        }
    )


def read_replay(path: Path) -> Replay:
    """Checks the file's shape. Whether the rules agree with it is for `core.runner.verify`."""
    document = documents.read(path, VERSION)
    try:
        setup = Setup(
            take(document, "game", str),
            take(document, "seed", int),
            read_seats(document.get("seats")),
            take(document, "options", dict),
            take(document, "seed_chosen", bool),
            take(document, "slow", bool),
        )
        return Replay(
            setup,
            take(document, "rules_version", int),
            document.get("dealt"),
            tuple(_action(entry, number) for number, entry in enumerate(take(document, "actions", list), 1)),
            tuple(take({"scores": score}, "scores", int) for score in take(document, "scores", list)),
        )
    except ValueError as error:
        raise documents.Damaged(f"{path}: {error}") from None


def _action(entry: Json, number: int) -> Action:
    try:
        t_ns = take(entry, "t_ns", int)
        if t_ns > LATEST_NS:
            raise ValueError(_('"{field}" is missing or wrong').format(field="t_ns"))
        seat = None if entry.get("seat") is None else take(entry, "seat", int)
        return Action(t_ns, take(entry, "kind", str), seat, take(entry, "data", dict))
    except ValueError as error:
        raise ValueError(_("action {number}: {fault}").format(number=number, fault=error)) from None
