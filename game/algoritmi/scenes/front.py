"""How the shell shows Algoritmi's two modes."""

from game.algoritmi.scenes.book import Book
from game.algoritmi.scenes.pictures import picture
from game.algoritmi.scenes.table import Table
from game.algoritmi.scenes.workshop.shelf import WORKSHOP
from game.core.language import N_
from game.ui.front import Extra, Front

ALGORITMI = Front(Table, picture, extras=(Extra(N_("Puzzle book"), "star", Book), WORKSHOP))
PUZZLE = Front(Table, picture)
