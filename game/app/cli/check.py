"""`check`: says whether each card, table, word list or replay can be used."""

import argparse
from pathlib import Path

from game.app import catalogue, rivals
from game.core.errors import Refusal


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help=_kinds())


def run(arguments: argparse.Namespace) -> None:
    refusals = []
    for path in arguments.files:
        try:
            print(f"ok {path}: {' '.join(_summary(path).split())}", flush=True)
        except Refusal as refusal:
            refusals.append(str(refusal))
    if refusals:
        raise Refusal("\n".join(refusals))


def _kinds() -> str:
    return ", ".join(importer.title for importer in catalogue.importers()) + " or a replay (.json)"


def _summary(path: Path) -> str:
    if importer := catalogue.importer_for(path):
        return importer.describe(path)
    if path.suffix.lower() != ".json":
        raise Refusal(f"{path}: only {_kinds()} can be checked")
    checked = rivals.check(path)
    replay = checked.replay
    line = f"a replay of {replay.setup.game}, {len(replay.actions)} actions, scores {list(replay.scores)}"
    return f"{line}; suspect: no person answers this quickly" if checked.suspect else line
