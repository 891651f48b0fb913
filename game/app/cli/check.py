"""`check`: says whether each card, table, word list or replay can be used."""

import argparse
from pathlib import Path

from game.app import catalogue
from game.core.errors import Refusal
from game.core.mode import run_to_end
from game.games.algoritmi.content import card_file, fairness
from game.games.arti_eksi.content import word_lists
from game.games.obake.content import table
from game.storage import tiled


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help="a .tmx, .txt or .json file")


def run(arguments: argparse.Namespace) -> None:
    refusals = []
    for path in arguments.files:
        try:
            print(f"ok {path}: {' '.join(_summary(path).split())}", flush=True)
        except Refusal as refusal:
            refusals.append(str(refusal))
    if refusals:
        raise Refusal("\n".join(refusals))


def _summary(path: Path) -> str:
    match path.suffix.lower():
        case ".tmx":
            return _level(tiled.load(path))
        case ".txt":
            return word_lists.describe_list(path)
        case ".json":
            replay = catalogue.open_replay(path)
            game, actions = replay.setup.game, len(replay.actions)
            return f"a replay of {game}, {actions} actions, scores {list(replay.scores)}"
    raise Refusal(f"{path}: only maps (.tmx), word lists (.txt) and replays (.json) can be checked")


def _level(level: tiled.TiledMap) -> str:
    if str(level.properties.get("kind", "")).strip().lower() == table.KIND:
        table.read_table(level)
        return "an Obake Catch table"
    card = card_file.card_from(level)
    verdict = run_to_end(fairness.judge(card))
    return f'Algoritmi card {card.number}, "{card.name}", {len(card.pairs)} tests. {verdict.message}'
