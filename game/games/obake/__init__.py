"""Obake Catch: see a card, grab the right piece first."""

from game.core.game import DEAL, JUDGE, Command, Game, Verb
from game.core.language import N_

_EXPORT_SPLITS = Verb("export-splits", "write a speedrun category as a LiveSplit file", takes_game=False)

GAME = Game(
    name="obake",
    package=__name__,
    title=N_("Obake Catch"),
    tagline=N_("See the card. Grab the right piece first!"),
    stall="title/stall_obake",
    scenes="game.games.obake.scenes.index:SCENES",
    bests="game.games.obake.bests:bests",
    commands=(
        Command(JUDGE, "game.games.obake.commands.judge"),
        Command(DEAL, "game.games.obake.commands.deal"),
        Command(_EXPORT_SPLITS, "game.games.obake.commands.export_splits"),
    ),
)
