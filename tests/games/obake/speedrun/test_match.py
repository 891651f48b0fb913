import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app import catalogue
from game.core.errors import Illegal, Refusal, WrongOption
from game.core.match import MS, SECOND, Cue, Pause, Resume, Seat
from game.core.options import read_options
from game.core.runner import verify
from game.games.obake.content import mix
from game.games.obake.rules import laps
from game.games.obake.rules.actions import KeyPress, Next, Show, Wait
from game.games.obake.rules.events import CardShown, Judged, Pressed
from game.games.obake.rules.views import Phase
from game.games.obake.speedrun_mode import SPEEDRUN
from tests.games.obake.playing import logged, times_of
from tests.games.obake.speedrun.running import FOX, answer, begin, finish, press, reach
from tools.screens.speedrun import answer_keys


def pause(runner):
    for action in (Pause(), Resume()):
        runner.apply(runner.match.now, action)


def test_the_time_is_the_sum_of_the_reactions_rounded_once(store):
    match = finish(begin(store), 400.4).match
    assert match.scores == [4004]
    assert match.splits == [2002, 4004]
    assert sum(lap.cost for lap in match.laps) == 4004


def test_the_events_are_those_of_obake_catch(store):
    runner = begin(store, {"cards": 1})
    answer(runner, 412.5)
    shown, pressed, verdict = (each.action for each in runner.events if not isinstance(each.action, Cue))
    right = runner.match.referee.judge(runner.match.referee.read(shown.card)).answer
    assert pressed == Pressed(0, right.what, 0)
    assert verdict == Judged(str(right), (0,), (412.5,), (413,))


@pytest.mark.parametrize(("ms", "right", "result"), [(450, False, laps.WRONG), (199, True, laps.BLIND)])
def test_a_mistake_adds_its_time_and_three_seconds(store, ms, right, result):
    runner = begin(store)
    answer(runner, ms, right)
    assert (runner.match.scores, runner.match.laps[0].result) == ([ms + 3000], result)
    assert logged(runner, Judged)[0].winners == ()
    assert len(finish(runner).match.laps) == 11


@pytest.mark.parametrize(("slow", "cost"), [(False, 13_000), (True, 23_000)])
def test_a_time_out_adds_its_time_and_three_seconds(store, slow, cost):
    runner = begin(store, slow=slow)
    reach(runner, Phase.VERDICT)
    assert runner.match.scores == [cost]
    assert logged(runner, Judged)[0].reactions_ms == (None,)


def test_mistakes_and_pauses_leave_each_split_its_mix(store):
    runner = begin(store, {"rules": ["frog", "towel"], "cards": 30})
    match = runner.match
    for _mistake in range(120):  # more than there are spares
        answer(runner, right=False)
    while not match.over:
        reach(runner)
        if match.turn % 5 == 0:
            pause(runner)
        answer(runner, right=match.turn % 3 > 0)
    cleared = [lap.kind for lap in match.laps if lap.right]
    for first in (0, 10, 20):
        assert Counter(cleared[first : first + 10]) == Counter(mix.mix(match.referee, 10))


def test_the_wait_is_short_and_random_even_after_a_mistake(store):
    runner = begin(store, {})
    while not runner.match.over:
        answer(runner, right=runner.match.turn % 4 > 0)
    shown = times_of(runner, CardShown)
    gaps = [card - verdict for verdict, card in zip(times_of(runner, Judged), shown[1:], strict=False)]
    assert 300 * MS <= min(gaps) < 350 * MS and 520 * MS < max(gaps) <= 600 * MS
    assert shown[0] < 1.3 * SECOND


def test_a_false_start_deadens_the_keys_for_a_second(store):
    runner = begin(store)
    reach(runner, Phase.WAITING)
    press(runner, "ghost", runner.match.now)
    answer(runner, 999)
    assert not runner.match.laps
    answer(runner, 1000)
    assert runner.match.scores == [1000]
    answer(runner, 300)
    assert runner.match.scores == [1300]


def test_a_second_press_just_after_an_answer_is_no_false_start(store):
    runner = begin(store)
    answer(runner, 500)
    press(runner, "ghost", runner.match.now + 150 * MS)
    answer(runner, 300)
    assert runner.match.scores == [800]


def test_grabbing_what_should_be_said_is_wrong(store):
    runner = begin(store, {"rules": ["frog"], "cards": 10})
    reach(runner)
    while len(keys := answer_keys(runner.match)) == 1:
        answer(runner)
        reach(runner)
    press(runner, keys[1], runner.match.now + 500 * MS)
    assert runner.match.laps[-1].result == laps.WRONG


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({}, None),
        ({"seed_chosen": True}, "seed"),
        ({"slow": True}, "slow"),
        ({"seat": Seat("Fox", "hard")}, "bot"),
        ({"options": {"run": "drill"}}, "drill"),
    ],
)
def test_why_a_run_sets_no_record(store, given, reason):
    assert begin(store, **given).match.summary().unranked == reason


def test_going_on_after_a_pause_spoils_a_run_but_leaving_does_not(store):
    runner = begin(store)
    answer(runner)
    runner.apply(runner.match.now, Pause())
    assert runner.match.unranked is None
    assert finish(runner).match.unranked == "paused"  # even with no Resume, as in an edited replay


@pytest.mark.parametrize("action", [Show(), Wait(), KeyPress(0, "owl"), Next()])
def test_a_bad_action_changes_nothing(store, action):
    runner = begin(store)
    runner.apply(0, Pause())
    before = runner.match.summary(), runner.match.due()
    with pytest.raises(Illegal):
        runner.apply(0, action)
    assert (runner.match.summary(), runner.match.due()) == before


@pytest.mark.parametrize(
    "options",
    [
        {"cards": 0},
        {"cards": 61},
        {"run": "weekly"},
        {"rules": ["owl"]},
        {"run": "daily", "date": 5},
        {"run": "daily", "date": "soon"},
    ],
)
def test_wrong_options_are_refused(options):
    with pytest.raises(WrongOption):
        SPEEDRUN.validate(read_options(SPEEDRUN.defaults, options), [FOX])


def test_any_actions_replay_to_the_same_result(store):
    @given(st.integers(0, 999), st.lists(st.tuples(st.integers(0, 11_000), st.integers(0, 7)), max_size=40))
    def check(seed, presses):
        runner = begin(store, {"rules": ["frog", "language"], "cards": 4}, seed=seed)
        keys = SPEEDRUN.bindings(runner.setup.options).actions
        for ms, key in presses:
            runner.advance(t_ns := runner.match.now + ms * ms // 11_000 * MS)
            if not runner.match.over:
                press(runner, keys[key], t_ns) if key < len(keys) else pause(runner)
        pause(runner) if not runner.match.over else None
        finish(runner, 1100)
        assert verify(SPEEDRUN, runner.replay()).summary() == runner.match.summary()

    check()


def test_a_stored_replay_opens_and_a_doctored_one_does_not(store):
    record = store.keep(finish(begin(store)))
    replay = catalogue.open_replay(record.replay)
    assert replay.scores == (5000,)
    stored = json.loads(record.replay.read_text())
    for dealt in ({"spares": []}, {"cards": replay.dealt.cards[1:]}, {"weak": 3}, {"weak": [[]]}):
        record.replay.write_text(json.dumps(stored | {"dealt": stored["dealt"] | dealt}))
        with pytest.raises(Refusal):
            catalogue.open_replay(record.replay)
    record.replay.write_text(json.dumps(stored | {"scores": [4999]}))
    with pytest.raises(Refusal, match="5000"):
        catalogue.open_replay(record.replay)


def test_better_bots_run_faster(store):
    times = []
    for level in ("hard", "normal", "easy"):
        runner = begin(store, {"deck": "midnight", "rules": ["mirror", "owl"]}, Seat("Bot", level))
        runner.play_out()
        assert runner.match.over and not logged(runner, Pressed)
        times.append(runner.match.time_ms)
    assert all(quick < slow for quick, slow in pairwise(times))
