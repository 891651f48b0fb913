"""The table of the puzzle book, which adds the held-back story and the exam."""

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, click_of, command_of
from game.games.algoritmi.rules.actions import AskExam, TellStory
from game.games.algoritmi.rules.card import EXAM_TESTS
from game.games.algoritmi.rules.events import AlgoritmiEvent, PhaseEntered
from game.games.algoritmi.rules.view import Phase
from game.games.algoritmi.scenes import stage
from game.games.algoritmi.scenes.table import Table
from game.ui import parts, theme
from game.ui.widgets import Button

EXAM_BUTTON = Box(1432, 914, 464, 82)


class PuzzleTable(Table):
    _exam_asked = False

    def on_input(self, given: Input) -> bool:
        command, click, shown = command_of(given), click_of(given), self.view.round
        if self.view.offers_exam and (command == "next" or (click and EXAM_BUTTON.holds(click))):
            return self.send(AskExam(0))
        if (
            shown
            and shown.card.story_held
            and (command == "other" or (click and stage.STORY_BUTTON.holds(click)))
        ):
            self.send(TellStory(0))
        return super().on_input(given)

    def on_event(self, event: AlgoritmiEvent) -> None:
        super().on_event(event)
        if isinstance(event, PhaseEntered):
            if self._exam_asked and not self.view.exam_test:
                self.context.tell(_("This card has no exam"))
            self._exam_asked = event.phase is Phase.SETTING_EXAM

    def _paint_players(self, canvas: Canvas) -> None:
        super()._paint_players(canvas)
        if self.view.offers_exam and not self.session.watching:
            Button(EXAM_BUTTON, _("I've got it!"), lambda: None, "bolt", primary=True).draw(canvas, False)
        elif number := self.view.exam_test:
            canvas.panel(EXAM_BUTTON, theme.GOLD, 26, border=theme.INK, shadow=6)
            text = _("Exam: {number} of {count}").format(number=number, count=EXAM_TESTS)
            canvas.text(text, EXAM_BUTTON.inset(16, 0), 42, theme.INK, bold=True)

    def _hints(self) -> list[parts.Hint]:
        shown, hints = self.view.round, super()._hints()
        if shown and shown.card.story_held and self.view.phase is Phase.STORY:
            hints.insert(1, ("other", _("Story")))
        return [*hints, ("next", _("I've got it!"))] if self.view.offers_exam else hints
