"""`records`: lists finished matches, oldest first."""

import argparse
import json
from datetime import UTC, datetime

from game.app import catalogue
from game.core.codec import Json
from game.core.record import Record


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON array")


def run(arguments: argparse.Namespace) -> None:
    records: list[Record] = arguments.store.history()
    if arguments.json:
        print(json.dumps([_entry(record) for record in records], ensure_ascii=False))
        return
    for record in records:
        mode = catalogue.modes().get(record.game)
        scores = ", ".join(
            f"{name} {mode.score_text(score) if mode else score}"
            for name, score in zip(record.names, record.scores, strict=True)
        )
        ended = datetime.fromtimestamp(record.ended_at)
        print(f"{ended:%Y-%m-%d %H:%M}  {record.game}  {scores}  {record.replay}")


def _entry(record: Record) -> dict[str, Json]:
    return {
        "game": record.game,
        "scores": record.scores,
        "replay": str(record.replay),
        "names": record.names,
        "winners": record.winners,
        "ended_at": datetime.fromtimestamp(record.ended_at, UTC).isoformat(timespec="seconds"),
    }
