"""Algoritmi: work out a hidden rule from examples."""

from game.core.game import DEAL, Command, Game
from game.core.language import N_

GAME = Game(
    name="algoritmi",
    package=__name__,
    title=N_("Algoritmi"),
    tagline=N_("Guess the machine's secret rule"),
    stall="title/stall_algoritmi",
    scenes="game.games.algoritmi.scenes.index:SCENES",
    bests="game.games.algoritmi.bests:bests",
    commands=(Command(DEAL, "game.games.algoritmi.commands.deal"),),
)
