"""How a game is shown. `Game.scenes` names its `GameScenes`."""

from collections.abc import Callable
from typing import Any, Generic, TypeAlias

from msgspec import Struct

from game.core.language import _
from game.core.match import A, AnySetup, E, Setup, V
from game.core.mode import AnyMode, Mode
from game.core.options import O
from game.core.phone_screen import AnyPhonePad, PhonePad
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui.context import AppContext
from game.ui.match_scene import AnyMatchScene, MatchScene
from game.ui.screen import Screen
from game.ui.session import AnySession, MatchSession
from game.ui.widgets import Button

# A results screen's outcome: True to play again, or another set-up to play.
Again: TypeAlias = bool | AnySetup


class ScreenLink(Struct, frozen=True):
    """A button that leads to one of a game's own screens."""

    label: str  # marked with N_
    icon: str
    open: Callable[[AppContext], Screen]

    def button(self, context: AppContext, box: Box) -> Button:
        return Button(box, _(self.label), lambda: context.loop.stack.push(self.open(context)), self.icon)


class AnyModeScenes(Struct, frozen=True):
    """A base class, because mypy would not check the arguments where it expects `ModeScenes[Any, ...]`."""

    mode: AnyMode
    scene: Callable[[AppContext, AnySession], AnyMatchScene]
    draw_lesson: Callable[[Canvas, Box, str, AnySetup, AppContext], None]
    links: tuple[ScreenLink, ...] = ()  # on the mode's set-up screen
    results: Callable[[AppContext, AnySession], Screen[Again]] | None = None
    draw_action: Callable[[Canvas, Box, str, AnySetup, AppContext], None] | None = None
    phone: Callable[[AnySetup, int], AnyPhonePad] | None = None


class ModeScenes(AnyModeScenes, Generic[O, A, E, V], frozen=True):
    """The types tie the scenes to their mode, so mypy rejects a scene of another match."""

    mode: Mode[O, Any, A, E, V]
    scene: Callable[[AppContext, MatchSession[O, A, E, V]], MatchScene[O, A, E, V]]
    # Draws the lesson with this key into a box of 760×620 on a dark ground, or 1180×632 for a large picture.
    draw_lesson: Callable[[Canvas, Box, str, Setup[O], AppContext], None]
    # In place of the podium.
    results: Callable[[AppContext, MatchSession[O, A, E, V]], Screen[Again]] | None = None
    # Draws what an action of the mode's bindings does, above its key, where a player has several.
    draw_action: Callable[[Canvas, Box, str, Setup[O], AppContext], None] | None = None
    # Makes a seat's controller for a phone. A mode without one offers no phones.
    phone: Callable[[Setup[O], int], PhonePad[O, A, V]] | None = None


class GameScenes(Struct, frozen=True):
    modes: tuple[AnyModeScenes, ...]
    records: tuple[ScreenLink, ...] = ()  # on the Records screen
