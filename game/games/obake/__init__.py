"""Obake Catch: see a card, grab the right piece first."""

from pathlib import Path

from game.core.awards import BUTTERFINGERS
from game.core.errors import Refusal
from game.core.game import DEAL, JUDGE, Command, Game, Importer, Verb
from game.core.language import N_
from game.games.obake.contest import CONTEST
from game.games.obake.daily import CHALLENGE
from game.games.obake.knock_out_mode import KNOCK_OUT
from game.games.obake.layouts import FIVE, NINE
from game.games.obake.mode import MODE
from game.games.obake.rounds import ROUNDS
from game.games.obake.rules.tally import CLOSEST, FASTEST
from game.games.obake.speedrun_mode import SPEEDRUN

_EXPORT_SPLITS = Verb("export-splits", "write a speedrun category as a LiveSplit file", takes_game=False)


# These two import the map reader only when a map is given, since that import is slow.
def _is_table(path: Path) -> bool:
    from game.games.obake.content.table import KIND
    from game.storage import tiled

    try:
        return str(tiled.load(path).properties.get("kind", "")).strip().lower() == KIND
    except Refusal:
        return False


def _describe_table(path: Path) -> str:
    from game.games.obake.content.table import read_table
    from game.storage import tiled

    read_table(tiled.load(path))
    return "an Obake Catch table"


GAME = Game(
    name="obake",
    stall="title/stall_obake",
    modes=(MODE, SPEEDRUN, KNOCK_OUT),
    scenes="game.games.obake.scenes.index:SCENES",
    contest=CONTEST,
    challenge=CHALLENGE,
    bests="game.games.obake.bests:bests",
    party=ROUNDS,
    awards=(FASTEST, CLOSEST, BUTTERFINGERS),
    layouts=(FIVE, NINE),
    commands=(
        Command(JUDGE, "game.games.obake.commands.judge"),
        Command(DEAL, "game.games.obake.commands.deal"),
        Command(_EXPORT_SPLITS, "game.games.obake.commands.export_splits"),
    ),
    importers=(Importer(N_("a table (.tmx)"), (".tmx",), _describe_table, claims=_is_table),),
)
