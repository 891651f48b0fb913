"""What the app needs to show Obake Catch."""

from game.core.language import N_
from game.games.obake.bucket_mode import BUCKET
from game.games.obake.knock_out_mode import KNOCK_OUT
from game.games.obake.mode import MODE
from game.games.obake.scenes import pictures
from game.games.obake.scenes.bucket import lesson as bucket_lesson
from game.games.obake.scenes.bucket.last_door import LastDoorScene
from game.games.obake.scenes.bucket.phone import BucketPad
from game.games.obake.scenes.bucket.scene import BucketScene, BucketSession
from game.games.obake.scenes.choice_scene import ChoiceScene
from game.games.obake.scenes.finale_scene import FinaleScene
from game.games.obake.scenes.knock_out_scene import KnockOutScene
from game.games.obake.scenes.obake_scene import ObakeScene, TableSession
from game.games.obake.scenes.phone import ObakePad
from game.games.obake.scenes.speedrun import lesson
from game.games.obake.scenes.speedrun.records import RunnerRecords
from game.games.obake.scenes.speedrun.results import RunResults
from game.games.obake.scenes.speedrun.run_scene import RunScene
from game.games.obake.scenes.table_scene import TableScene
from game.games.obake.scenes.tutorial import DeckChoice
from game.games.obake.speedrun_mode import SPEEDRUN
from game.ui.context import AppContext
from game.ui.mode_scenes import GameScenes, ModeScenes, ScreenLink


def _scene(context: AppContext, session: TableSession) -> ObakeScene:
    options = session.setup.options
    return (TableScene if not options.offers else FinaleScene if options.finale else ChoiceScene)(
        context, session
    )


def _bucket_scene(context: AppContext, session: BucketSession) -> BucketScene:
    return (LastDoorScene if session.setup.head_starts else BucketScene)(context, session)


_TABLE = ModeScenes(
    MODE,
    _scene,
    pictures.draw_lesson,
    links=(ScreenLink(N_("Tutorial"), "star", DeckChoice),),
    draw_action=pictures.draw_action,
    phone=ObakePad,
)
_SPEEDRUN = ModeScenes(
    SPEEDRUN,
    RunScene,
    lesson.draw_lesson,
    links=(ScreenLink(N_("Records"), "trophy", RunnerRecords),),
    results=RunResults,
)
_KNOCK_OUT = ModeScenes(
    KNOCK_OUT, KnockOutScene, pictures.draw_lesson, draw_action=pictures.draw_action, phone=ObakePad
)
_BUCKET = ModeScenes(BUCKET, _bucket_scene, bucket_lesson.draw_lesson, phone=BucketPad)
SCENES = GameScenes(
    (_TABLE, _SPEEDRUN, _KNOCK_OUT, _BUCKET),
    records=(ScreenLink(N_("Speedrun records"), "stopwatch", RunnerRecords),),
)
