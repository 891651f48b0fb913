from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from game.core.chance import Stream
from game.core.choosing import (
    LAST_PICK_PAUSE,
    Pace,
    Pick,
    Picked,
    Question,
    arrange,
    offer_bindings,
    offer_count,
)
from game.core.controllers import assign
from game.core.controls import KEY_ROWS, PadButton
from game.core.errors import Illegal
from game.core.layouts import THREE, TWO
from game.core.match import MS, SECOND, Seat, Setup
from game.core.options import Options
from game.core.seating import line_up

PACE = Pace(10 * SECOND, 2 * SECOND)


def asked(*picks, seats=None, starts=(), **more):
    """Offer 0 is right. Each pick is (seat, offer, ms)."""
    setup = Setup("quiz", 1, seats or line_up(4, 0), Options(), head_starts=starts)
    question = Question(setup, 3, 0, 0, PACE, **more)
    for seat, offer, ms in picks:
        question.pick(ms * MS, Pick(seat, offer))
    return question


@pytest.mark.parametrize("double", [False, True])
def test_every_way_that_four_can_pick_scores_by_the_rule(double):
    for offers in product((0, 1, None), repeat=4):
        scores, bonuses, expected = [10, 10, 10, 1], [2, 1, 0, 0], []
        for score, offer in zip(scores, offers, strict=True):
            points = 0 if offer is None else -3 if offer else 2 + bonuses.pop(0)
            expected.append(max(0, score + points * (1 + double)))
        question = asked(
            *((seat, offer, 500 + seat) for seat, offer in enumerate(offers) if offer is not None)
        )
        answered = question.close(scores, double=double)
        assert (scores, answered.picks, answered.right) == (expected, offers, 0)


def test_equal_times_share_a_bonus_and_a_handicap_counts():
    scores = [0] * 4
    asked((3, 0, 100), (0, 0, 500), (1, 0, 500), (2, 0, 501), handicaps_ns=[0, 0, 0, SECOND]).close(scores)
    assert scores == [4, 4, 2, 2]


def test_a_junior_pays_nothing_and_gives_everyone_longer():
    question, scores = asked((0, 1, 1), seats=(Seat("Kid", junior=True), Seat("Dad"))), [5, 5]
    assert question.closes_ns == 15 * SECOND
    question.close(scores)
    assert scores == [5, 5]


@pytest.mark.parametrize(("own", "paid", "helped"), [(6, 4, {0}), (7, 2, set()), (8, 2, set())])
def test_a_juniors_slow_pick_pays_in_full_only_from_behind_and_takes_nothing_from_the_others(
    own, paid, helped
):
    seats = (Seat("Kid", junior=True), *line_up(3, 0))
    question = asked((1, 0, 1), (2, 0, 2), (3, 0, 3), (0, 0, 9000), seats=seats)
    question.close([own, 5, 0, 0])
    assert (question.reveal.changes, question.reveal.helped) == ((paid, 4, 3, 2), helped)


def test_in_a_finale_everything_counts_triple_however_far_behind_a_player_is():
    for starts, offers in product(product((12, 30, 90), repeat=3), product((0, 1), repeat=3)):
        picks = [(seat, offer, 100 + seat) for seat, offer in enumerate(offers)]
        plain, finale = asked(*picks, seats=line_up(3, 0)), asked(*picks, seats=line_up(3, 0), starts=starts)
        plain.close(list(starts))
        finale.close(list(starts))
        assert list(finale.reveal.changes) == [3 * change for change in plain.reveal.changes]


def test_nobody_hurries_a_junior():
    seats, others = (Seat("Kid", junior=True), *line_up(4, 0)), [(seat, 0, 500) for seat in (1, 2, 3)]
    assert asked(*others, seats=seats).closes_ns == 15 * SECOND
    assert asked(*others, (0, 0, 9000), seats=seats).closes_ns == 12 * SECOND


def test_it_closes_at_the_limit_or_after_most_or_after_all():
    picks = [(0, 0, 1000), (1, 1, 2000), (2, 2, 3000), (3, 0, 3500)]
    closes = [asked(*picks[:count]).closes_ns for count in range(5)]
    assert closes == [10 * SECOND] * 3 + [5 * SECOND, 3500 * MS + LAST_PICK_PAUSE]
    assert asked(*picks[1:], seats=line_up(1, 3)).closes_ns == 10 * SECOND


def test_only_a_first_pick_in_time_by_a_playing_seat_counts():
    question = asked(playing=[0, 1])
    assert question.pick(1, Pick(0, 1)) == [Picked(0)]
    assert (
        question.pick(2, Pick(0, 0))
        == question.pick(2, Pick(2, 0))
        == question.pick(11 * SECOND, Pick(1, 0))
        == []
    )
    with pytest.raises(Illegal):
        question.pick(3, Pick(1, 3))
    assert question.close([0] * 4).picks == (1, None, None, None)


def test_no_view_tells_what_was_picked_or_what_is_right():
    for seat in (None, 0, 2):
        assert asked((0, 0, 1), (1, 1, 2)).view(seat) == asked((0, 2, 1), (1, 0, 2)).view(seat)


def test_a_wide_handicap_shows_who_has_picked_at_once_but_not_whether_rightly():
    right, wrong = (asked((1, offer, 400), timed=True, handicaps_ns=[0, SECOND, 0, 0]) for offer in (0, 1))
    assert right.view(None) == wrong.view(None)
    assert right.view(None).picked == {1}
    assert not asked((1, 0, 400), timed=True, handicaps_ns=[0, 100 * MS, 0, 0]).view(None).picked


def test_a_timed_question_shows_nothing_until_the_two_quickest_are_known():
    picks = [(0, 0, 400), (1, 2, 450), (2, 0, 500)]
    views = [asked(*picks[:count], timed=True).view(None) for count in range(4)]
    assert views[0] == views[1] == views[2] and views[0].racing
    assert (views[3].racing, views[3].picked) == (False, {0, 1, 2})
    assert asked(*picks, timed=True, handicaps_ns=[SECOND, 0, 0, 0]).view(None).racing
    assert asked(*picks[:1], timed=True).view(0).picked == {0}


def test_the_right_offer_is_as_often_in_each_place():
    arranged = [arrange("right", ["near", "far"], Stream(seed)) for seed in range(3000)]
    assert all(offers[place] == "right" for offers, place in arranged)
    assert all(420 < count < 580 for count in Counter(arranged).values())


def test_seven_at_the_keyboard_get_two_keys_each_and_pads_take_no_room():
    seats = line_up(8, 0)
    assert [offer_count(seats[:count]) for count in (6, 7, 8)] == [3, 2, 2]
    assert offer_count([*seats[:6], replace(seats[6], control=PadButton(0))]) == 3
    assert assign(offer_bindings(2), seats, {})[0].scancodes() == {"offer1": 20, "offer2": 26}


@pytest.mark.parametrize("layout", [THREE, TWO])
def test_each_hand_is_neighbouring_keys_on_an_edge_row_and_none_is_shared(layout):
    assert all(keys in KEY_ROWS[1] or keys in KEY_ROWS[3] for keys in layout.places)
    assert len(set("".join(layout.places))) == len("".join(layout.places))


def with_decoys(*presses):
    """Each press is (seat, offer, ms)."""
    question = Question(Setup("friends", 1, line_up(3, 0), Options()), 3, 0, 0, PACE._replace(decoys=True))
    for seat, offer, ms in presses:
        question.pick(ms * MS, Pick(seat, offer))
    return question


def test_with_decoys_the_last_press_counts_and_a_quiet_closes_the_question():
    question = with_decoys((0, 0, 100), (1, 0, 200), (2, 0, 300), (0, 2, 1200), (1, 1, 2300))
    assert (question.picks, question.closes_ns) == ((2, 0, 0), 2200 * MS)


def test_decoys_hold_a_question_open_for_3_s_at_most():
    assert with_decoys((0, 0, 100), (1, 0, 200), (1, 1, 900)).closes_ns == 2200 * MS
    mashing = [(2, 1, ms) for ms in range(2000, 20_000, 500)]
    assert with_decoys((0, 0, 100), (1, 0, 200), *mashing).closes_ns == 5200 * MS


def test_the_picture_may_move_once_only_juniors_have_yet_to_pick():
    seats = (Seat("Kid", junior=True), *line_up(2, 0))
    picks = [(1, 1, 500), (2, 1, 600), (0, 1, 700)]  # all wrong
    views = [asked(*picks[:count], seats=seats, timed=True).view(None) for count in range(4)]
    assert [view.racing for view in views] == [True, True, False, False]
    assert [view.last_juniors for view in views] == [set(), set(), {0}, set()]
    assert views[2].closes_ns == 15 * SECOND
    assert asked(seats=seats[:1] * 2, timed=True).view(None).racing
