"""The editor of one card: three tabs, under a bar with undo, try and save."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.core.errors import Refusal
from game.core.language import _
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press
from game.engine.poller import Typing
from game.games.algoritmi.content.card_folder import Filed
from game.games.algoritmi.content.fairness import Verdict
from game.games.algoritmi.rules.card import LONGEST
from game.games.algoritmi.scenes.workshop import advice
from game.games.algoritmi.scenes.workshop.rule_tab import RuleTab
from game.games.algoritmi.scenes.workshop.story_tab import StoryTab
from game.games.algoritmi.scenes.workshop.tab import Tab
from game.games.algoritmi.scenes.workshop.tests_tab import TestsTab
from game.games.algoritmi.scenes.workshop.widgets import try_card
from game.games.algoritmi.workshop import edits, library
from game.games.algoritmi.workshop.draft import Draft
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.entry import TextEntry
from game.ui.menu import Widget
from game.ui.screen import Page
from game.ui.widgets import Button, Spot

RULE: Final = 0
TESTS: Final = 1
STORY: Final = 2

_TABS = Box(160, 34, 900, 84).columns(3, 14)
_UNDO, _REDO = Box(1110, 34, 184, 84).columns(2, 16)
_TRY, _SAVE = Box(1340, 34, 540, 84).columns(2, 16)


class Editor(Page):
    place = "laboratory"

    def __init__(self, context: AppContext, draft: Draft, tab: int, filed: Filed | None = None) -> None:
        super().__init__(context)
        self.draft, self.filed = draft, filed
        self.tabs = (RuleTab(self, draft), TestsTab(self, draft), StoryTab(self, draft))
        self._was_unfair = False
        self.tab: Tab = self.tabs[tab]

    @property
    def unsaved(self) -> bool:
        writing = any(isinstance(scene, TextEntry) for scene in self.context.loop.stack.scenes)
        return writing or self.draft.unsaved

    @property
    def typing(self) -> Typing:
        return "digits"

    def build(self) -> None:
        self.menu.set([*self.tab.widgets(), *self._bar()])

    def _bar(self) -> list[Widget]:
        draft, kept = self.draft, self.filed is not None and not self.draft.unsaved
        return [
            *(
                Spot(box, partial(self._open, index), partial(self._paint_tab, index), key=("tab", index))
                for index, box in enumerate(_TABS)
            ),
            Button(_UNDO, "", self._undo, "undo", key="undo", hint=_("Undo"), enabled=draft.can_undo),
            Button(_REDO, "", self._redo, "redo", key="redo", hint=_("Redo"), enabled=draft.can_redo),
            Button(_TRY, _("Try"), self._try, "play", key="try"),
            Button(
                _SAVE, _("Saved") if kept else _("Save"), self._save, "check", primary=not kept, key="save"
            ),
        ]

    def hints(self) -> list[parts.Hint]:
        save = "pause" if self.context.on_pad else "Ctrl+S"
        return [*self.tab.hints(), ("next", _("Next step")), ("other", _("Undo")), (save, _("Save"))]

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and (action := self._shortcut(given)):
            self.sound("tick")
            action()
        elif not self.tab.handle(given):
            super().handle(given)

    def _shortcut(self, press: Press) -> Callable[[], object] | None:
        if press.shortcut:
            letters = {"Z": self._redo if press.shift else self._undo, "Y": self._redo, "S": self._save}
            return letters.get(press.shortcut)
        index = self.tabs.index(self.tab)
        commands: dict[str | None, Callable[[], object]] = {
            "next": partial(self._open, (index + 1) % len(self.tabs)),
            "previous": partial(self._open, index - 1),
            "other": self._undo,
            "pause": self._save,
        }
        return commands.get(press.command)

    def work(self) -> bool:
        card, verdict = self.draft.card, self.draft.verdict
        more = self.draft.work()
        if self.draft.verdict and not verdict:
            self._announce(self.draft.verdict)
        if self.draft.card is not card or self.draft.verdict is not verdict:
            self.build()
        return more

    def _announce(self, verdict: Verdict) -> None:
        if verdict.fair and self._was_unfair:
            self.sound("right")
        self._was_unfair = verdict.status == "unfair"
        if verdict.status != "unjudged":
            self.tabs[TESTS].spin = self.tween(0.5)

    def _open(self, index: int) -> None:
        self.tab, self.menu.focused = self.tabs[index], None
        self.build()

    def _undo(self) -> None:
        self._travel(self.draft.undo)

    def _redo(self) -> None:
        self._travel(self.draft.redo)

    def _travel(self, go: Callable[[], bool]) -> None:
        """Opens the tab where the change can be seen."""
        before = self.draft.card
        go()
        after = self.draft.card
        if after.blocks != before.blocks:
            self.tab = self.tabs[RULE]
        elif after.pairs != before.pairs:
            self.tab = self.tabs[TESTS]
        elif after != before:
            self.tab = self.tabs[STORY]
        self.build()

    def _try(self) -> None:
        self.draft.finish_search()
        try_card(self.context, self.draft.card)

    def _save(self, leave: bool = False) -> None:
        self.draft.finish_search()
        if not self.draft.card.name:
            entry = TextEntry(
                self.context, _("What is your card called?"), _("My card"), LONGEST["name"], True
            )
            self.push(entry, partial(self._named, leave))
        elif (self.filed and not self.draft.unsaved) or self._write():
            if leave:
                self.finish()
            else:
                self.build()

    def _named(self, leave: bool, name: str | None) -> None:
        if name is not None:
            self.draft.change(edits.write(self.draft.card, "name", name or _("My card")))
            self._save(leave)

    def _write(self) -> bool:
        before = self.filed
        try:
            self.filed = library.save(self.draft.card, self.context.store, before)
        except Refusal as refusal:
            text = _("Your work is still here. Make room on the disk, or allow writing in {folder}.")
            self.sound("refuse")
            self.push(
                Dialog(self.context, str(refusal), text.format(folder=library.folder(self.context.store)))
            )
            return False
        self.draft.mark_saved()
        self.sound("stamp")
        message = _("“{name}” is in the deck as card {number}.")
        if before and before.path != self.filed.path and before.path.exists():
            message = _("Another program changed the file, so yours was saved as card {number}.")
        self.context.tell(message.format(name=self.filed.card.name, number=self.filed.card.number))
        return True

    def back(self) -> None:
        self.sound("back")
        if not self.draft.unsaved:
            self.finish()
            return
        choices = [Choice("save", _("Save")), Choice(None, _("Stay")), Choice("leave", _("Don't save"))]
        self.push(Dialog(self.context, _("Save your card first?"), choices=choices), self._leave)

    def _leave(self, wish: str | None) -> None:
        if wish == "save":
            self._save(leave=True)
        elif wish:
            self.finish()

    def paint(self, canvas: Canvas) -> None:
        self.tab.paint(canvas)

    def upcoming(self) -> list[Paint]:
        return [
            self.preview(partial(self._open, index))
            for index, tab in enumerate(self.tabs)
            if tab is not self.tab
        ]

    def _paint_tab(self, index: int, canvas: Canvas, box: Box, focused: bool) -> None:
        tab, verdict = self.tabs[index], self.draft.verdict
        fill, ink = (theme.PAPER, theme.INK) if tab is self.tab else (theme.PANEL, theme.PAPER)
        rim, width = (theme.GOLD, 8) if focused else (theme.EDGE, 3)
        canvas.panel(box, fill, box.h / 2, border=rim, width=width, shadow=6)
        canvas.art(f"icons/{tab.icon}", Box(box.x + 28, box.y, 48, box.h), ink)
        canvas.text(_(tab.title), box.trimmed(left=84, right=30), 42, ink, bold=True)
        if index == TESTS and verdict and verdict.status in advice.RIMS:
            icon = "check" if verdict.fair else "question"
            parts.badge(canvas, icon, advice.RIMS[verdict.status], (box.right - 16, box.y + 10), 24)
