"""The scenes of each mode."""

from game.games.arti_eksi.mode import DUEL, RACE, SOLO
from game.games.arti_eksi.quiz_mode import QUIZ
from game.games.arti_eksi.scenes import phone, phone_rounds, quiz_example, sheets, team_example
from game.games.arti_eksi.scenes.duel import DuelScene
from game.games.arti_eksi.scenes.pictures import draw_lesson
from game.games.arti_eksi.scenes.quiz import QuizScene
from game.games.arti_eksi.scenes.race import RaceScene
from game.games.arti_eksi.scenes.solo import SoloScene
from game.games.arti_eksi.scenes.team_duel import TeamScene
from game.games.arti_eksi.sheets_mode import SHEETS
from game.games.arti_eksi.team_mode import TEAM
from game.ui.mode_scenes import GameScenes, ModeScenes

SCENES = GameScenes(
    (
        ModeScenes(DUEL, DuelScene, draw_lesson, phone=phone.DuelPad),
        ModeScenes(SOLO, SoloScene, draw_lesson, phone=phone.SoloPad),
        ModeScenes(RACE, RaceScene, draw_lesson, phone=phone.RacePad),
        ModeScenes(QUIZ, QuizScene, quiz_example.draw, phone=phone_rounds.QuizPad),
        ModeScenes(
            TEAM,
            TeamScene,
            team_example.draw,
            draw_action=team_example.draw_action,
            phone=phone_rounds.TeamPad,
        ),
        ModeScenes(SHEETS, sheets.SheetsScene, sheets.draw_lesson, phone=phone_rounds.SheetsPad),
    )
)
