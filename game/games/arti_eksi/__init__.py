"""Artı-Eksi: a duel to crack each other's secret number or word."""

from game.core.game import JUDGE, SOLVE, Command, Game
from game.core.language import N_

GAME = Game(
    name="arti-eksi",
    package=__name__,
    title=N_("Artı-Eksi"),
    tagline=N_("Crack their secret before they crack yours"),
    stall="title/stall_arti_eksi",
    scenes="game.games.arti_eksi.scenes.index:SCENES",
    bests="game.games.arti_eksi.bests:bests",
    commands=(
        Command(JUDGE, "game.games.arti_eksi.commands.judge"),
        Command(SOLVE, "game.games.arti_eksi.commands.solve"),
    ),
    credits=(N_("Words: SCOWL, Zemberek, zeyrek, wordfreq, Voikko and the EDRDG's EDICT."),),
)
