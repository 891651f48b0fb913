from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import Illegal, Refusal, WrongOption
from game.core.match import MS, SECOND, Pause, Resume, Timed
from game.core.mode import run_to_end
from game.core.runner import Runner, verify
from tests.toy_mode import BOTS, PEOPLE, Call, Called, Sparkle, Timeout, ToyMode, begun, played


def call(runner, seat):
    return Call(seat, runner.dealt[runner.match.round])


def test_a_seed_gives_one_match():
    assert played(seed=1).replay() == played(seed=1).replay()
    assert played(seed=1).actions != played(seed=2).actions


def test_each_bot_has_its_own_luck():
    assert {timed.action.seat for timed in played(rounds=20).actions} == {0, 1}


@given(st.integers(0, 99), st.integers(5, 700), st.integers(0, 5))
def test_frame_rate_and_thinking_time_do_not_change_the_match(seed, frame_ms, slices):
    runner = begun(seed=seed, slices=slices)
    for frame in range(2000):
        runner.think()
        runner.advance(frame * frame_ms * MS)
    assert runner.actions == played(seed=seed).actions


def test_a_deadline_falls_at_its_own_time_and_no_sooner():
    runner = begun(PEOPLE)
    runner.advance(SECOND - 1)
    assert runner.actions == []
    runner.advance(2 * SECOND)
    assert runner.actions == [Timed(SECOND, Timeout()), Timed(2 * SECOND, Timeout())]


def test_a_held_kind_is_left_to_the_caller():
    runner = begun(PEOPLE)
    runner.advance(9 * SECOND, held=(Timeout,))
    assert (runner.actions, runner.upcoming()) == ([], Timed(SECOND, Timeout()))


@pytest.mark.parametrize(("delay_ms", "kind"), [(1000, Call), (1001, Timeout)])
def test_a_bot_goes_before_a_deadline_of_the_same_moment(delay_ms, kind):
    assert isinstance(played(delay_ms=(delay_ms, delay_ms)).actions[0].action, kind)


def test_a_plan_for_the_past_is_played_now():
    assert [action.t_ns for action in played(rounds=2, delay_ms=(-5, -5)).actions] == [0, 0]


def test_a_bot_plans_again_when_a_person_gets_there_first():
    runner = begun((PEOPLE[0], BOTS[1]), delay_ms=(500, 500))
    runner.apply(200 * MS, call(runner, 0))
    assert runner.upcoming() == Timed(700 * MS, call(runner, 1))


def test_listeners_hear_everything_in_order_and_nothing_follows_the_end():
    runner, heard = begun(rounds=2), []
    runner.listeners.append(heard.append)
    runner.play_out()
    assert list(map(type, heard)) == [Called, Sparkle] * 2
    assert runner.upcoming() is None
    with pytest.raises(Illegal, match="over"):
        runner.apply(99 * SECOND, Timeout())


@pytest.mark.parametrize(
    ("t_ns", "action", "reason"),
    [
        (4, Timeout(), "backwards"),
        (9, Call(2, 3), "no seat 2"),
        (9, Call(-1, 3), "no seat -1"),
        (9, Call(1, 0), "not the number"),
    ],
)
def test_an_illegal_action_changes_nothing(t_ns, action, reason):
    runner = begun(PEOPLE)
    runner.apply(5, call(runner, 0))
    before = runner.replay()
    with pytest.raises(Illegal, match=reason):
        runner.apply(t_ns, action)
    assert (runner.replay(), runner.match.now) == (before, 5)


def test_equal_results_share_a_place():
    match = begun((*PEOPLE, BOTS[0])).match
    match.scores = [4, 1, 4]
    assert (match.places(), match.winners()) == ([1, 3, 1], [0, 2])


def test_a_wrong_number_of_seats_is_refused():
    with pytest.raises(WrongOption, match="Toy seats 1–3, not 4"):
        begun(BOTS * 2)


def test_sliced_work_can_be_run_to_its_end():
    def thinking():
        yield
        yield
        return 7

    assert run_to_end(thinking()) == 7


def test_a_replay_gives_the_same_scores_with_no_bot_and_no_dealer():
    live, mode = played(), ToyMode()
    mode.bot = mode.deal = None
    assert verify(mode, live.replay()).scores == live.match.scores
    assert Runner(mode, live.setup, live.dealt, None).upcoming().action == Timeout()


REPLAY = played().replay()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"scores": (99, 0)}, r"stores the scores \[99, 0\]"),
        ({"actions": REPLAY.actions[:-1]}, "stop before"),
        ({"actions": REPLAY.actions * 2}, r"action 6 \(call\) is against the rules: the match is over"),
        ({"dealt": ()}, r"action 1 \(call\) is damaged"),
    ],
)
def test_a_replay_that_does_not_add_up_is_refused(change, reason):
    with pytest.raises(Refusal, match=reason):
        verify(ToyMode(), replace(REPLAY, **change))


@given(st.integers(0, 99), st.integers(0, 3), st.integers(0, 8))
def test_a_runner_that_catches_up_plays_on_as_the_first_would_have(seed, slices, stop):
    first, second = (begun((PEOPLE[0], *BOTS), seed, slices=slices, rounds=9) for _ in range(2))
    for number in range(stop):
        while first.think():
            pass
        due = first.upcoming()
        first.apply(due.t_ns, due.action if number % 3 else call(first, 0))
        first.apply(due.t_ns, Pause())
        first.apply(due.t_ns, Resume())
    second.catch_up(first.actions)
    first.play_out()
    second.play_out()
    assert second.replay() == first.replay()


def test_catching_up_stops_at_an_action_against_the_rules():
    runner = begun()
    with pytest.raises(Refusal, match=r"action 3 \(call\) is against the rules"):
        runner.catch_up([*REPLAY.actions[:2], Timed(9 * SECOND, Call(0, 0))])
    assert tuple(runner.actions) == REPLAY.actions[:2]
