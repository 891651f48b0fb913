"""How the shell shows Algoritmi's two modes."""

from game.core.language import N_
from game.games.algoritmi.scenes.pictures import picture
from game.games.algoritmi.scenes.puzzle_book import Book
from game.games.algoritmi.scenes.table import Table
from game.games.algoritmi.scenes.workshop.card_list import WORKSHOP
from game.ui.mode_scenes import Extra, ModeScenes

ALGORITMI = ModeScenes(Table, picture, extras=(Extra(N_("Puzzle book"), "star", Book), WORKSHOP))
PUZZLE = ModeScenes(Table, picture)
