"""Egg Timer, the worked example of the developer's guide: press your key when you think the egg is done."""

from game.core.game import Game

GAME = Game(
    name="egg-timer",
    package=__name__,
    title="Egg Timer",
    tagline="Count the seconds in your head",
    stall="title/stall_algoritmi",  # a real game draws its own
    scenes=f"{__name__}.scenes:SCENES",
)
