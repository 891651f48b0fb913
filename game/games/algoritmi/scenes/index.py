"""How the shell shows Algoritmi's two modes."""

from game.core.language import N_
from game.games.algoritmi.mode import MODE, PUZZLE
from game.games.algoritmi.scenes.lessons import draw_lesson
from game.games.algoritmi.scenes.puzzle_book import PuzzleBook
from game.games.algoritmi.scenes.table import Table
from game.games.algoritmi.scenes.workshop.card_list import CardList
from game.ui.mode_scenes import GameScenes, ModeScenes, ScreenLink

_LINKS = (ScreenLink(N_("Puzzle book"), "star", PuzzleBook), ScreenLink(N_("Workshop"), "wrench", CardList))

SCENES = GameScenes((ModeScenes(MODE, Table, draw_lesson, _LINKS), ModeScenes(PUZZLE, Table, draw_lesson)))
