"""The list of games, and what the app looks up in it. Nothing else names a game."""

from pathlib import Path

from game.core.awards import Award
from game.core.challenge import Challenge
from game.core.errors import Refusal
from game.core.game import Game, Importer
from game.core.layouts import ONE, THREE, TWO, Layout
from game.core.mode import AnyMode
from game.core.record import Replay
from game.core.runner import verify
from game.games import algoritmi, arti_eksi, obake
from game.storage.replays import read_replay

# In the order of their stalls and of their turns in a party. Obake Catch is the quickest to learn.
GAMES: list[Game] = [obake.GAME, arti_eksi.GAME, algoritmi.GAME]


def modes() -> dict[str, AnyMode]:
    return {mode.name: mode for game in GAMES for mode in (*game.modes, *game.unlisted_modes)}


def game_of(mode: AnyMode) -> Game:
    return next(game for game in GAMES if mode in (*game.modes, *game.unlisted_modes))


def challenges() -> list[Challenge]:
    return [game.challenge for game in GAMES if game.challenge]


def game_with(challenge: Challenge) -> Game:
    return next(game for game in GAMES if game.challenge is challenge)


def awards() -> list[Award]:
    return list(dict.fromkeys(award for game in GAMES for award in game.awards))


def layouts() -> list[Layout]:
    return list(dict.fromkeys([*(layout for game in GAMES for layout in game.layouts), THREE, TWO, ONE]))


def importers() -> list[Importer]:
    return [importer for game in GAMES for importer in game.importers]


def importer_for(path: Path) -> Importer | None:
    suffix = path.suffix.lower()
    return next((each for each in importers() if suffix in each.suffixes and each.claims(path)), None)


def open_replay(path: Path) -> Replay:
    """A replay whose scores follow from its actions, or a refusal."""
    replay = read_replay(path, modes())
    try:
        verify(modes()[replay.setup.game], replay)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    return replay
