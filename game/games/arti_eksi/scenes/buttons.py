"""The buttons that the duel and the solo game share."""

from collections.abc import Sequence
from functools import partial

from game.core.language import _
from game.games.arti_eksi.rules.codes import Numbers, Words
from game.games.arti_eksi.scenes.entries import NoteEntry
from game.games.arti_eksi.scenes.keypad import Tool
from game.games.arti_eksi.scenes.notebook import Notebook
from game.games.arti_eksi.scenes.review import Attempt, Review
from game.games.arti_eksi.scenes.sheet import Sheet
from game.ui.dialog import confirm
from game.ui.screen import Screen


def notes_tool(entry: NoteEntry, sheet: Sheet) -> Tool:
    return Tool("notes", _("Guess") if entry.sheet else _("Notes"), "pencil", partial(entry.toggle, sheet))


def review_tools(notebook: Notebook, attempts: Sequence[Attempt]) -> list[Tool]:
    """A Review button, if anyone has guessed."""
    screen, rules = notebook.screen, notebook.rules
    made = [attempt for attempt in attempts if attempt.lines]
    if not made or not isinstance(rules, Numbers | Words):
        return []
    review = partial(Review, screen.context, rules, made, notebook.symbols)
    return [Tool("review", _("Review"), "records", lambda: screen.push(review()))]


def confirmed(screen: Screen, tool: Tool, question: str, detail: str = "") -> Tool:
    """The same button, but it asks first."""

    act = partial(screen.after, 0, tool.action)  # the match is paused until the dialog has gone
    ask = partial(confirm, screen.context, question, _("Play on"), tool.label, act, detail)
    return tool._replace(action=ask)
