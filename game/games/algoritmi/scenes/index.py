"""How the shell shows Algoritmi's modes."""

from game.core.language import N_
from game.games.algoritmi.friends_mode import FRIENDS
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.mode import MODE, PUZZLE
from game.games.algoritmi.scenes.friends import lesson as friends_lesson
from game.games.algoritmi.scenes.friends.phone import FriendsPad
from game.games.algoritmi.scenes.friends.scene import HumanMachine
from game.games.algoritmi.scenes.lab import report
from game.games.algoritmi.scenes.lab.bench import Bench
from game.games.algoritmi.scenes.lab.ladder_page import LadderPage
from game.games.algoritmi.scenes.lessons import draw_lesson
from game.games.algoritmi.scenes.machine_show import MachineShow
from game.games.algoritmi.scenes.phone import AlgoritmiPad
from game.games.algoritmi.scenes.puzzle_book import PuzzleBook
from game.games.algoritmi.scenes.puzzle_table import PuzzleTable
from game.games.algoritmi.scenes.table import Table, TableSession
from game.games.algoritmi.scenes.together import TogetherTable
from game.games.algoritmi.scenes.workshop.card_list import CardList
from game.ui.context import AppContext
from game.ui.mode_scenes import GameScenes, ModeScenes, ScreenLink

_LINKS = (
    ScreenLink(LAB.title, "flask", LadderPage),
    ScreenLink(N_("Puzzle book"), "star", PuzzleBook),
    ScreenLink(N_("Workshop"), "wrench", CardList),
)


def _table(context: AppContext, session: TableSession) -> Table:
    if session.setup.options.staged:
        return MachineShow(context, session)
    return (TogetherTable if session.setup.options.turns == "together" else Table)(context, session)


SCENES = GameScenes(
    (
        ModeScenes(MODE, _table, draw_lesson, _LINKS, phone=AlgoritmiPad),
        ModeScenes(FRIENDS, HumanMachine, friends_lesson.draw_lesson, phone=FriendsPad),
        ModeScenes(PUZZLE, PuzzleTable, draw_lesson),
        ModeScenes(LAB, Bench, report.draw_lesson, results=report.Report),
    )
)
