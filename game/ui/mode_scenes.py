"""How a mode is shown. Each game's `scenes` package offers one of these for each of its modes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.core.match import Options
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.screen import Screen
from game.ui.session import MatchSession


@dataclass(frozen=True)
class Extra:
    """A further screen that the mode's set-up screen leads to."""

    label: str  # marked with N_
    icon: str
    open: Callable[[AppContext], Screen]


@dataclass(frozen=True)
class ModeScenes:
    scene: Callable[[AppContext, MatchSession], MatchScene[Any]]
    # Draws the lesson with this key into a box of 760×620 on a dark ground. It is cached as a layer.
    picture: Callable[[Canvas, Box, str, Options, AppContext], None]
    extras: tuple[Extra, ...] = ()
    # In place of the podium. Its outcome is True to play again.
    results: Callable[[AppContext, MatchSession], Screen] | None = None
