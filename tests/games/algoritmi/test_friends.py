"""The human machine: its scoring, its deal, its secrets, its bots and its screens."""

from collections import Counter
from dataclasses import replace
from itertools import groupby, product

import pytest

from game.core.chance import Stream
from game.core.choosing import Pick
from game.core.errors import Illegal, WrongOption
from game.core.game import PartyTable
from game.core.language import LANGUAGES, speaking
from game.core.match import SECOND
from game.core.paths import ASSETS
from game.core.phone_screen import Tap
from game.core.runner import Runner, verify
from game.core.seating import line_up
from game.engine import audit
from game.games.algoritmi.bots.friend import taste_of
from game.games.algoritmi.content.friends import dealer
from game.games.algoritmi.friends_mode import FRIENDS
from game.games.algoritmi.rules.friends.match import Friends, best_friends, judge, speaker_of
from game.games.algoritmi.rules.friends.types import (
    ENIGMA,
    MIND_READER,
    OPEN_BOOK,
    Advance,
    Bond,
    FriendsOptions,
    Phase,
    Turn,
)
from game.games.algoritmi.scenes.friends import remarks, studio
from game.games.algoritmi.scenes.friends.phone import FriendsPad
from game.storage.store import Store
from tools.driver import controls_of, crowd, shoot
from tools.people import People
from tools.screens.friends import pick, reach

DILEMMA, VOTE = Turn(1001, 0, (0, 1, 2)), Turn(2001, None, (2, 0, 1))


def setup_of(seats, seed=1, **options):
    return FRIENDS.setup(seed, seats, FriendsOptions(**options))


def advance(match):
    return match.apply(match.due().t_ns, Advance())


def after_picks(picks, turn=DILEMMA):
    match = Friends(setup_of(line_up(len(picks), 0)), [turn], {})
    advance(match)
    for seat, place in enumerate(picks):
        if place is not None:
            match.apply(SECOND, Pick(seat, place))
    return match


@pytest.mark.parametrize("count", [3, 4, 5])
def test_the_subject_scores_what_their_friends_do_on_average(count):
    for picks in product((0, 1, 2, None), repeat=count):
        own, *others = judge(DILEMMA, picks).changes
        assert others == [10 if place == picks[0] is not None else 0 for place in picks[1:]]
        assert abs(own - sum(others) / len(others)) <= 0.5


def test_of_two_players_the_subject_scores_only_a_little():
    assert judge(DILEMMA, (1, 1)).changes == (2, 10)


@pytest.mark.parametrize(
    ("picks", "elected", "changes"),
    [
        ((0, 0, 1, None), [2], (5, 5, 0, 0)),
        ((0, 0, 1, 1), [2, 0], (5, 5, 5, 5)),
        ((0, 1, 2, None), [2, 0, 1], (0, 0, 0, 0)),
        ((None,) * 4, [], (0, 0, 0, 0)),
    ],
)
def test_a_vote_pays_those_who_voted_with_the_room(picks, elected, changes):
    outcome = judge(VOTE, picks)
    assert (outcome.elected, outcome.changes) == (elected, changes)


def test_no_view_or_phone_tells_the_truth_before_the_machine_does():
    def seen(match):
        views = [match.view(seat) for seat in (None, 0, 1, 2)]
        return views, [FriendsPad(match.setup, seat).screen(match.view(seat)) for seat in range(3)]

    one, other = after_picks((0, 1, 2)), after_picks((1, 1, 2))
    assert seen(one) == seen(other) == seen(after_picks((2, 0, 0)))
    assert advance(one) == advance(other) and seen(one) == seen(other)
    assert one.view(None).guesses == (None, 1, 2)
    assert advance(one) != advance(other) and seen(one) != seen(other)


def test_the_room_waits_for_the_subject_but_not_for_a_last_guesser():
    assert after_picks((1, 1, None)).due().t_ns == 5 * SECOND
    assert after_picks((None, 1, 1)).due().t_ns > 15 * SECOND


def test_a_phase_cannot_be_cut_short_and_a_late_pick_does_nothing():
    match = after_picks((1, 1, None))
    with pytest.raises(Illegal):
        match.apply(2 * SECOND, Advance())
    advance(match)
    assert not match.apply(match.now, Pick(2, 1))
    advance(match)
    assert match.scores == [5, 10, 0]


@pytest.mark.parametrize(
    ("picks", "feats"),
    [((1, 1, 1), [{OPEN_BOOK: 2}, {MIND_READER: 1}]), ((0, 1, 1), [{ENIGMA: 2}, {}])],
)
def test_awards_follow_from_the_guesses(picks, feats):
    match = after_picks(picks)
    while not match.over:
        advance(match)
    assert [{award: value for award, value in match.feats(seat).items() if value} for seat in (0, 1)] == feats


def test_best_friends_knew_each_other_or_voted_alike():
    seats = line_up(3, 0)
    assert best_friends([judge(DILEMMA, (0, 1, 0)), judge(VOTE, (2, 1, 2))], seats) == Bond((0, 2), 2)
    assert best_friends([judge(DILEMMA, (0, 1, 1))], seats) is None


def test_a_junior_is_always_one_of_the_best_friends():
    *parents, child = line_up(3, 0)
    seats, parents_agree = (*parents, replace(child, junior=True)), [judge(DILEMMA, (0, 0, 1))] * 2
    assert best_friends([*parents_agree, judge(VOTE, (0, 1, 1))], seats) == Bond((1, 2), 1)
    assert best_friends(parents_agree, seats) == Bond((0, 2), 0)


@pytest.mark.parametrize(
    ("turn", "picks", "first"),
    [
        (DILEMMA, (0, 1, 1, 2), (remarks.NOBODY_KNEW, 0, 0)),
        (DILEMMA, (0, 0, 0, 0), (remarks.ALL_KNEW, 0, 0)),
        (DILEMMA, (0, 1, 0, 2), (remarks.LONE_BELIEVER, 0, 2)),
        (DILEMMA, (0, 0, 0, 2), (remarks.LONE_DOUBTER, 0, 3)),
        (DILEMMA, (None, 0, 0, 2), (remarks.KEPT_SECRET, 0, 0)),
    ],
)
def test_the_host_remarks_on_what_happened(turn, picks, first):
    assert next(remarks.fitting([judge(turn, picks)])) == first


@pytest.mark.parametrize(
    ("turn", "picks", "invitation"),
    [
        (VOTE, (0, 1, 0, 0), (remarks.OWN_VOTE, 2, 2)),
        (VOTE, (0, 0, 1, 0), (remarks.LANDSLIDE, 2, 2)),
        (VOTE, (0, 0, 1, 2), (remarks.EVIDENCE, 2, 0)),
        (VOTE, (0, 0, 1, 1), (remarks.TIE, 2, 2)),
        (DILEMMA, (0, 1, 1, 2), (remarks.EXPLAIN, 0, 1)),
    ],
)
def test_the_host_invites_the_speaker(turn, picks, invitation):
    outcome = judge(turn, picks)
    assert remarks.invitation(outcome, speaker_of([outcome], line_up(4, 0))) == invitation


def test_no_bot_speaks_and_only_the_first_surprise_is_explained():
    first, second = (judge(DILEMMA, (0, 1, 1)) for _twice in range(2))
    assert speaker_of([first], line_up(0, 3)) is speaker_of([first, second], line_up(3, 0)) is None


def test_a_speech_holds_until_the_speakers_own_press_or_its_limit(driver):
    scene = driver.play("friends", line_up(3, 0), {"questions": 4})
    reach(driver, scene, Phase.ASKING)
    speaker = scene.view.turn.subject
    pick(driver, scene, [int(seat == speaker) for seat in range(3)])
    driver.until(lambda: scene.view.speech)
    assert scene.view.ends_ns - scene.view.speech.began_ns == 14 * SECOND
    assert FriendsPad(scene.setup, speaker).screen(scene.view).offers("offer1")
    driver.wait(10)
    keys = [controls_of(each)["offer2"] for each in scene.session.controllers]
    driver.press(keys[speaker - 1])
    assert scene.view.speech.speaker == speaker and driver.shows("Done? Press your key!")
    assert driver.shows("Explain yourself") or driver.shows("hear why")
    driver.press(keys[speaker])
    assert scene.view.phase is Phase.ASKING and not scene.view.question.picked


@pytest.mark.parametrize("count", range(2, 9))
def test_a_show_repeats_no_question_and_takes_everyone_in_turn(count):
    seats, seen, subjects = line_up(count, 0), [], []
    for seed in range(6):
        setup = FRIENDS.setup(seed, seats, FRIENDS.plan_for(PartyTable(seats, seen, seed=5)).options)
        turns = dealer.deal(setup, setup.options.asked)
        dealer.check(turns, setup)
        votes = [turn for turn in turns if turn.subject is None]
        own = [turn.subject for turn in turns if turn.subject is not None]
        assert len(votes) == (0 if count == 2 else 2)
        assert {*own, *(seat for turn in votes for seat in turn.offers)} == set(range(count))
        assert len(set(own)) == min(count, 6)
        seen += [turn.number for turn in turns]
        subjects += own
        times = [subjects.count(seat) for seat in range(count)]
        assert max(times) - min(times) <= 1
    fresh = [number for number, _again in groupby(seen)]
    assert len(set(fresh)) == len(fresh) == (24 if count == 2 else 30)


def test_another_match_asks_other_questions(driver):
    def asked():
        driver.app.launcher.start(setup_of(line_up(3, 0), questions=4))
        scene = driver.top
        driver.until(lambda: scene.session.over)
        driver.home()
        return {outcome.turn.number for outcome in scene.view.outcomes}

    assert len(asked() | asked()) == 6


@pytest.mark.parametrize(("people", "subjects"), [(2, {0, 1}), (1, {0, 1}), (0, {0, 1, 2, 3})])
def test_a_bot_is_the_subject_only_if_it_must_be(people, subjects):
    turns = dealer.deal(setup_of(line_up(people, 4 - people)), ())
    assert {turn.subject for turn in turns} == {None, *subjects}


def test_a_junior_gets_pictures_and_every_picture_exists():
    child, *adults = line_up(3, 0)
    turns = dealer.deal(setup_of((replace(child, junior=True), *adults)), ())
    assert all(dealer.DILEMMAS[turn.number].pictured for turn in turns if turn.subject is not None)
    pictures = [
        name for each in dealer.DILEMMAS.values() if each.pictured for name in (each.topic, *each.answers)
    ]
    pictures += [f"hats/{vote.hat}" for vote in dealer.VOTES.values()]
    assert [name for name in pictures if not (ASSETS / "art" / f"{name}.svg").exists()] == []


def test_a_show_s_round_ends_with_no_key(tmp_path):
    seats = line_up(8, 0)
    setup = FRIENDS.setup(1, seats, FRIENDS.plan_for(PartyTable(seats)).options)
    runner = Runner.begin(FRIENDS, setup, Store(tmp_path))
    runner.play_out()
    assert runner.match.over and runner.match.now < 180 * SECOND and not any(runner.match.scores)


def test_an_odd_number_of_questions_is_refused():
    with pytest.raises(WrongOption, match="questions"):
        setup_of(line_up(2, 0), questions=5)


def test_bots_keep_to_their_taste_and_learn_each_others(tmp_path):
    counts = Counter()
    for seed in range(8):
        runner = Runner.begin(FRIENDS, setup_of(line_up(0, 2), seed, questions=24), Store(tmp_path))
        runner.play_out()
        assert verify(FRIENDS, runner.replay()).scores == runner.match.scores
        for each in runner.match.view(None).outcomes:
            true = each.turn.offers[each.right[0]] == taste_of(runner.setup.seats[each.turn.subject])
            counts.update(asked=1, true=true, known=len(each.knew))
    assert counts["true"] > 0.8 * counts["asked"] and counts["known"] > 0.5 * counts["asked"]


def test_a_phone_shows_the_answers_and_picks_one():
    match = after_picks((None, None, None))
    pad = FriendsPad(match.setup, 1)
    (buttons,) = pad.screen(match.view(1)).controls
    assert tuple(button.label for button in buttons.buttons) == dealer.DILEMMAS[1001].answers
    match.apply(SECOND, pad.action(match.view(1), Tap(buttons.buttons[2].action)))
    (buttons,) = pad.screen(match.view(1)).controls
    assert [button.look for button in buttons.buttons] == ["plain", "plain", "chosen"]
    match.apply(SECOND, pad.action(match.view(1), Tap("offer1")))
    advance(match)
    match.apply(match.now, pad.action(match.view(1), Tap("offer2")))  # too late
    (buttons,) = pad.screen(match.view(1)).controls
    assert [button.look for button in buttons.buttons] == ["chosen", "plain", "plain"]
    assert match.view(None).guesses[1] == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_fits_the_screen(language):
    seats, homes = crowd(3), studio.offer_boxes(3)
    turns = [Turn(number, 0, (0, 1, 2)) for number in dealer.DILEMMAS]
    turns += [Turn(number, None, (0, 1, 2)) for number in dealer.VOTES]
    asking = after_picks((None, None, None)).view(None)
    for turn in turns:
        view = replace(asking, phase=Phase.TRUTH, turn=turn, outcomes=(judge(turn, (0, 0, 1)),))
        with speaking(language):
            shot = shoot(
                lambda canvas, view=view: studio.Studio(canvas, seats, homes, view, 2).draw(), (16, 9)
            )
        assert audit.faults(shot.marks) == [], turn


def test_keys_play_a_dilemma_and_a_vote_to_the_best_friends(driver):
    scene = driver.play("friends", line_up(3, 0), {"questions": 4})
    for number, picks in enumerate(((1, 1, 1), (2, 2, 2), (0, 2, 0))):
        reach(driver, scene, Phase.ASKING)
        assert driver.shows("Same question") == (number == 1)
        pick(driver, scene, (0, 1, 2))  # decoys
        pick(driver, scene, picks)
        reach(driver, scene, Phase.TRUTH)
    assert driver.shows(dealer.VOTES[scene.view.turn.number].title)
    reach(driver, scene, Phase.BEST_FRIENDS)
    assert driver.shows("Best friends") and scene.view.scores == (25, 20, 25)
    driver.until(lambda: driver.top is not scene, 5)


@pytest.mark.parametrize("count", [2, 8])
def test_simulated_people_answer_every_question_of_a_show_round(driver, count):
    scene = driver.play("friends", line_up(count, 0), {"questions": 8})
    people = People(driver, [Stream(seat).choice(("easy", "normal")) for seat in range(count)])
    driver.until(lambda: people.act() or scene.session.over)
    assert [len(person.answers) for person in people.seated] == [8] * count
    assert 85 * SECOND < scene.session.runner.match.now < 115 * SECOND
