"""`today`: the last player's daily challenges."""

import argparse
import json

from game.app.cli.language import choose_language
from game.app.today import Diary, mode_name
from game.console import flags


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    flags.add_language(parser)


def run(arguments: argparse.Namespace) -> None:
    diary = Diary(arguments.store, arguments.store.players.last())
    if not arguments.json:
        choose_language(arguments)  # the lines are those that the window would copy
        print("\n".join(diary.shared_lines(diary.today)))
        return
    challenges = []
    for challenge in diary.challenges:
        result = diary.result(challenge, diary.today)
        game = mode_name(challenge, diary.today)
        challenges.append(
            {"game": game, "done": result is not None, "score": result.score if result else None}
        )
    day, name = diary.today.isoformat(), diary.player.name
    print(
        json.dumps(
            {"date": day, "streak": diary.streak, "challenges": challenges, "player": name},
            ensure_ascii=False,
        )
    )
