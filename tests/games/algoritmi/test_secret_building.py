import pytest

from game.core.errors import Illegal, WrongOption
from game.core.match import SECOND
from game.core.runner import Runner, verify
from game.core.seating import line_up
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.actions import Place
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.view import Phase
from game.storage.store import Store

OPTIONS = AlgoritmiOptions(card=1, turns="secret")


@pytest.fixture
def runner(tmp_path):
    runner = Runner.begin(MODE, MODE.setup(1, line_up(0, 0, 3), OPTIONS, seed_chosen=True), Store(tmp_path))
    while runner.match.phase is not Phase.PLACING:
        runner.advance(runner.upcoming().t_ns)
    return runner


def test_pawns_stay_hidden_until_all_have_built_and_the_first_right_one_gets_more(runner):
    match = runner.match
    right = match.round.pile[0].answer
    for seat in (2, 0):
        runner.apply(match.now, Place(seat, right))
    assert [[pawn.seat for pawn in match.view(seat).pawns] for seat in (None, 0, 1)] == [[], [0], []]
    with pytest.raises(Illegal):
        runner.apply(match.now, Place(0, right))
    runner.apply(match.now, Place(1, ("violet", "red", "green", "blue")))
    assert len(match.view(None).pawns) == 3
    runner.advance(runner.upcoming().t_ns)
    assert match.scores == [1, 0, 2]


def test_the_table_goes_on_without_one_who_builds_nothing(runner):
    match, began = runner.match, runner.match.now
    for seat in (0, 1):
        runner.apply(began, Place(seat, ("red",) * 4))
    runner.advance(began + 15 * SECOND)
    assert match.phase is Phase.GEARS and match.view(None).late == (2,)


def test_someone_at_the_keyboard_cannot_build_in_secret():
    with pytest.raises(WrongOption, match="needs a phone"):
        MODE.setup(1, line_up(1, 0, 2), OPTIONS)


def test_bots_build_too_and_the_replay_holds(tmp_path):
    runner = Runner.begin(MODE, MODE.setup(3, line_up(0, 8), OPTIONS), Store(tmp_path))
    runner.play_out()
    assert all(len(pawns) == 8 for pawns in verify(MODE, runner.replay()).round.played)
