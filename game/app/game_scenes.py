"""Finds each game's scenes. They are imported on first use, so that the title comes up quickly."""

from pkgutil import resolve_name

from game.app import catalogue
from game.core.game import Game
from game.core.mode import AnyMode
from game.ui.mode_scenes import AnyModeScenes, GameScenes


def of_game(game: Game) -> GameScenes:
    scenes: GameScenes = resolve_name(game.scenes)
    return scenes


def scenes_of(mode: AnyMode) -> AnyModeScenes:
    return next(each for each in of_game(catalogue.game_of(mode)).modes if each.mode is mode)
