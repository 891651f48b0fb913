"""What Obake Catch brings to the menus, a party and Today."""

from pathlib import Path

from game.core.awards import BUTTERFINGERS
from game.core.errors import Refusal
from game.core.game import Features, Importer
from game.core.language import N_
from game.games.obake.bucket_mode import BUCKET
from game.games.obake.contest import CONTEST
from game.games.obake.daily import CHALLENGE
from game.games.obake.knock_out_mode import KNOCK_OUT
from game.games.obake.layouts import FIVE, NINE
from game.games.obake.mode import MODE
from game.games.obake.rounds import ROUNDS
from game.games.obake.rules.bucket import BEST_LIAR, WETTEST
from game.games.obake.rules.tally import CLOSEST, FASTEST
from game.games.obake.speedrun_mode import SPEEDRUN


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


FEATURES = Features(
    modes=(MODE, SPEEDRUN, KNOCK_OUT, BUCKET),
    contest=CONTEST,
    challenge=CHALLENGE,
    party=ROUNDS,
    awards=(FASTEST, CLOSEST, BUTTERFINGERS, BEST_LIAR, WETTEST),
    layouts=(FIVE, NINE),
    importers=(Importer(N_("a table (.tmx)"), (".tmx",), _describe_table, claims=_is_table),),
)
