"""What the editor's three tabs share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from game.core.errors import Refusal
from game.core.language import _
from game.engine.canvas import Canvas
from game.engine.inputs import Input
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.workshop.draft import Draft
from game.ui import parts
from game.ui.menu import Widget
from game.ui.screen import Screen

P = ParamSpec("P")


class Tab(ABC):
    title: str  # marked with N_
    icon: str

    def __init__(self, screen: Screen, draft: Draft) -> None:
        self.screen, self.menu = screen, screen.menu
        self.draft = draft

    @property
    def card(self) -> Card:
        return self.draft.card

    @property
    def aid(self) -> bool:
        return self.screen.context.settings.colour_aid

    @abstractmethod
    def widgets(self) -> list[Widget]:
        """The first one gets the focus when the tab opens."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """What lies under the widgets."""

    def handle(self, given: Input) -> bool:
        """Comes before the menu, and tells whether it took the input."""
        return False

    def hints(self) -> list[parts.Hint]:
        return [("accept", self.menu.hint or _("Choose"))]

    def edit(self, change: Callable[Concatenate[Card, P], Card], *values: P.args, **named: P.kwargs) -> bool:
        """Applies one of `workshop.edits`, or says why it cannot be done."""
        try:
            changed = self.draft.change(change(self.card, *values, **named))
        except Refusal as refusal:
            self.screen.context.tell(str(refusal))
            return False
        self.screen.build()
        return changed
