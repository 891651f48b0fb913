"""The scenes of each mode."""

from game.games.arti_eksi.mode import DUEL, RACE, SOLO
from game.games.arti_eksi.quiz_mode import QUIZ
from game.games.arti_eksi.scenes import examples
from game.games.arti_eksi.scenes.duel import DuelScene
from game.games.arti_eksi.scenes.pictures import draw_lesson
from game.games.arti_eksi.scenes.quiz import QuizScene
from game.games.arti_eksi.scenes.race import RaceScene
from game.games.arti_eksi.scenes.solo import SoloScene
from game.games.arti_eksi.scenes.team_duel import TeamScene
from game.games.arti_eksi.team_mode import TEAM
from game.ui.mode_scenes import GameScenes, ModeScenes

SCENES = GameScenes(
    (
        ModeScenes(DUEL, DuelScene, draw_lesson),
        ModeScenes(SOLO, SoloScene, draw_lesson),
        ModeScenes(RACE, RaceScene, draw_lesson),
        ModeScenes(QUIZ, QuizScene, examples.draw_quiz),
        ModeScenes(TEAM, TeamScene, examples.draw_team, draw_action=examples.draw_team_action),
    )
)
