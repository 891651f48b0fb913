"""The list of games, and what the app looks up in it. Nothing else names a game."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.core.awards import Award
from game.core.challenge import Challenge
from game.core.errors import naming
from game.core.game import Features, Game, Importer
from game.core.layouts import ONE, THREE, TWO, Layout
from game.core.match import AnyMatch
from game.core.mode import AnyMode
from game.core.record import Replay
from game.core.runner import verify
from game.games import algoritmi, arti_eksi, obake
from game.storage.replays import read_replay

# In the order of their stalls and of their turns in a party. Obake Catch is the quickest to learn.
GAMES: list[Game] = [obake.GAME, arti_eksi.GAME, algoritmi.GAME]


def features() -> Iterator[Features]:
    """Each game is loaded when its turn comes."""
    return (game.features for game in GAMES)


class _Modes(Mapping[str, AnyMode]):
    """Loads no game until a mode is asked for, so a start with no match to resume loads none."""

    def __getitem__(self, name: str) -> AnyMode:
        for mode in (mode for each in features() for mode in each.all_modes):
            if mode.name == name:
                return mode
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return (mode.name for each in features() for mode in each.all_modes)

    def __len__(self) -> int:
        return sum(len(each.all_modes) for each in features())


def modes() -> Mapping[str, AnyMode]:
    return _Modes()


def game_of(mode: AnyMode) -> Game:
    return next(game for game in GAMES if mode in game.features.all_modes)


def challenges() -> list[Challenge]:
    return [each.challenge for each in features() if each.challenge]


def game_with(challenge: Challenge) -> Game:
    return next(game for game in GAMES if game.features.challenge is challenge)


def awards() -> list[Award]:
    return list(dict.fromkeys(award for each in features() for award in each.awards))


def layouts() -> list[Layout]:
    return list(dict.fromkeys([*(layout for each in features() for layout in each.layouts), THREE, TWO, ONE]))


def importers() -> list[Importer]:
    return [importer for each in features() for importer in each.importers]


def importer_for(path: Path) -> Importer | None:
    suffix = path.suffix.lower()
    return next((each for each in importers() if suffix in each.suffixes and each.claims(path)), None)


def verified(path: Path) -> tuple[Replay, AnyMatch]:
    """A replay whose scores follow from its actions, and its match at the end. Raises `Refusal`."""
    replay = read_replay(path, modes())
    with naming(path):
        return replay, verify(modes()[replay.setup.game], replay)


def open_replay(path: Path) -> Replay:
    return verified(path)[0]
