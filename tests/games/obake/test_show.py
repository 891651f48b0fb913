"""Double cards, Blink, Aloud, children, the knock-out, and the rounds that a show makes of them."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.core.choosing import Picked
from game.core.controls import PadButton
from game.core.errors import WrongOption
from game.core.game import PartyTable
from game.core.match import MS, SECOND, Pause, Resume, Seat
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.obake.content import lessons
from game.games.obake.knock_out_mode import KNOCK_OUT
from game.games.obake.mode import MODE, read_deal
from game.games.obake.rounds import ROUNDS
from game.games.obake.rules.events import DoubleBegan, FalseStart, Mistake, Ruled
from game.games.obake.rules.views import Phase
from game.games.obake.scenes.phone import ObakePad
from game.ui.offers import blunderer, junior_star
from tests.games.obake.playing import GHOST, Game, logged, options_of, play_due
from tools.bench_obake import CHILD, QUICK, play
from tools.screens.obake import key_of, reach, turn_up

CARD_ROUNDS = [each for each in ROUNDS.show if each.key != "obake-bucket"]  # it has tests of its own
FROG = "white ghost, grey frog"  # say ghost
# For each layout: the key that shouts, and a voter's two keys.
ALOUD_KEYS = {"direct": ("say", "ghost", "bath"), "choice": ("offer1", "offer1", "offer3")}


@pytest.mark.parametrize(
    ("layout", "key", "scores"), [("direct", "ghost", [1, 3, 5]), ("choice", "offer1", [4, 12, 20])]
)
def test_the_last_cards_are_announced_and_count_double(layout, key, scores):
    game = Game(cards=[GHOST] * 3, layout=layout, double_last=2)
    assert [game.card((300, 0, key))["scores"][0] for _card in range(3)] == scores
    assert len(logged(game.runner, DoubleBegan)) == 1


@pytest.mark.parametrize(("layout", "key"), [("direct", "ghost"), ("choice", "offer1")])
def test_a_blinking_card_hides_after_half_a_second_and_returns_for_its_verdict(layout, key):
    game = Game(layout=layout, blink=True).show()
    game.runner.advance(game.began + 499 * MS)
    assert game.match.view(None).card
    game.runner.advance(game.began + 500 * MS)
    assert game.match.view(None).card is None
    game.press(900, 1, key)
    assert game.verdict()["winners"] == [1]
    assert game.match.view(None).card


def shouted(layout, people=4):
    game = Game(people, [FROG] * 2, scores=[3] * people, layout=layout, rules=["frog"], aloud=True).show()
    game.press(400, 0, ALOUD_KEYS[layout][0])
    return game.until(Phase.SHOUT)


@pytest.mark.parametrize("layout", ALOUD_KEYS)
def test_the_word_and_the_card_stay_hidden_during_the_shout(layout):
    game = shouted(layout)
    game.press(100, 1, ALOUD_KEYS[layout][2])
    game.act(200, Pause())
    game.act(200, Resume())
    view = game.match.view(1)
    assert (view.card, view.ruling.word, view.ruling.noes) == (None, None, frozenset())
    assert str(game.until(Phase.RULING).match.view(None).ruling.word) == "say ghost"


@pytest.mark.parametrize("layout", ALOUD_KEYS)
@pytest.mark.parametrize(
    ("votes", "upheld"),
    [("", True), ("n", True), ("-n", False), ("-ny", True), ("-nny", False), ("ynyy", True)],
)
def test_the_others_rule_and_a_tie_or_silence_goes_to_the_shouter(layout, votes, upheld):
    game, (_shout, aye, no) = shouted(layout).until(Phase.RULING), ALOUD_KEYS[layout]
    for seat, vote in enumerate(votes):
        if vote != "-":
            game.press(300, seat, aye if vote == "y" else no)
    verdict = game.verdict()
    assert logged(game.runner, Ruled) == [Ruled(0, upheld)]
    assert verdict["winners"] == [0] * upheld
    assert verdict["scores"][0] > 3 if upheld else verdict["scores"][0] < 3


@pytest.mark.parametrize("layout", ALOUD_KEYS)
def test_a_shout_stands_after_a_moment_and_only_an_objection_opens_a_vote(layout):
    game = shouted(layout).until(Phase.RULING)
    told_ns = game.match.ruling.told_ns
    assert game.match.due().t_ns == told_ns + 1600 * MS
    assert [
        button.label
        for button in ObakePad(game.match.setup, 1).screen(game.match.view(1)).controls[0].buttons
    ] == ["Object!"]
    game.press(1500, 1, ALOUD_KEYS[layout][2])
    assert game.match.due().t_ns == told_ns + 3500 * MS


@pytest.mark.parametrize("seed", range(5))
def test_a_shows_first_aloud_round_begins_with_one_shout_for_practice(seed):
    aloud = next(each for each in ROUNDS.show if each.key == "obake-aloud")
    table = PartyTable(line_up(4, 0), taught=frozenset({lessons.PREFIX + lessons.BASIC}))
    setup = MODE.setup(seed, table.seats, aloud.plan(table).options)
    cards, _spares = read_deal(MODE.deal(setup, None), setup.options)
    assert setup.options.practice == 1 and setup.options.referee.judge(cards[0]).answer.manner == "say"
    taught = table.taught | {card.key for card in MODE.brief_lessons(setup)}
    assert aloud.plan(PartyTable(table.seats, taught=taught)).options.practice == 0


def test_a_shout_on_a_card_to_be_grabbed_is_a_mistake():
    game = Game(scores=[1, 0], rules=["frog"], aloud=True)
    assert game.card((300, 0, "say"), (500, 1, "ghost"))["scores"] == [0, 2]
    assert not logged(game.runner, Ruled)


@pytest.mark.parametrize(
    ("options", "people", "cause"),
    [
        ({}, 2, "makes you speak"),
        ({"rules": ["frog"]}, 1, "two people"),
        ({"rules": ["frog"]}, 5, "one key each"),
    ],
)
def test_aloud_is_refused_where_it_cannot_be_played(options, people, cause):
    with pytest.raises(WrongOption, match=cause):
        MODE.validate(options_of(aloud=True, **options), line_up(people, 1))


@pytest.mark.parametrize(
    ("layout", "wrong", "right"), [("direct", "bath", "ghost"), ("choice", "offer2", "offer1")]
)
def test_a_juniors_mistake_costs_nothing(layout, wrong, right):
    game = Game(3, scores=[3, 3, 3], juniors=[0], layout=layout)
    junior, adult, _winner = game.card((300, 0, wrong), (350, 1, wrong), (400, 2, right))["scores"]
    assert junior == 3 > adult


@pytest.mark.parametrize(
    ("junior", "wanted", "count"), [(True, True, 30), (True, False, 10), (False, True, 10)]
)
def test_a_table_with_a_junior_gets_true_colours_unless_it_declines(junior, wanted, count):
    setup = MODE.setup(1, [Seat("A", junior=junior)], options_of(cards=30, junior_cards=wanted))
    cards, _spares = read_deal(MODE.deal(setup, None), setup.options)
    assert sum(bool(setup.options.referee.judge(card).true_item) for card in cards) == count


def test_a_delayed_press_is_acknowledged_alike_whether_right_or_wrong():
    right, wrong = (Game(handicaps=[900, 0]).show() for _game in range(2))
    right.press(300, 0, "ghost")
    wrong.press(300, 0, "bath")
    assert logged(right.runner, Picked | Mistake) == logged(wrong.runner, Picked | Mistake) == [Picked(0)]
    assert right.match.view(None) == wrong.match.view(None)


def test_keep_it_close_delays_the_leader_openly():
    game = Game(keep_close=True)
    game.card((300, 0, "ghost"))
    assert game.match.view(None).handicaps_ms == (300, 0)
    assert game.card((300, 0, "ghost"), (500, 1, "ghost"))["winners"] == [1]


@pytest.mark.parametrize("layout", ["direct", "choice"])
def test_keep_it_close_gives_a_child_a_real_chance(layout):
    options = options_of(layout=layout, cards=16, keep_close=True)
    assert 10 <= sum(play([CHILD, QUICK], options, seed).winners() == [0] for seed in range(40)) <= 30


def test_the_winner_keeps_a_place_and_the_losers_queue():
    game = Game(6, mode=KNOCK_OUT)
    game.card((300, 4, "ghost"), (400, 1, "ghost"))
    view = game.show().match.view(None)
    assert (view.scores, view.playing, view.queue) == ((0, 1, 0, 0, 0, 0), (3, 1, 4), (5, 0, 2))


def test_nobody_of_eight_waits_45_seconds_even_if_the_same_player_wins_every_card_late():
    game = Game(8, [GHOST] * 12, mode=KNOCK_OUT, juniors=[7])
    for _card in range(12):
        game.card((5800, 0, "ghost"))
    turns = [[race.shown_ns for race in game.match.races if seat in race.seats] for seat in range(8)]
    ends = {race.shown_ns: race.closes_ns for race in game.match.races}
    assert max(later - ends[earlier] for each in turns for earlier, later in pairwise(each)) < 45 * SECOND


def test_a_challenger_takes_over_the_losers_keys(driver):
    table = driver.play("knock-out", line_up(4, 0))
    first, second = (key_of(controller, "ghost") for controller in table.session.controllers[:2])
    for key in (second, first):
        turn_up(driver, table, GHOST)
        driver.press(key)
        reach(driver, table, Phase.READY)
    assert table.view.scores == (0, 1, 1, 0)


TABLES = {
    "pair": line_up(2, 0),
    "eight": line_up(8, 0),
    "one-and-bots": line_up(1, 2),
    "pads": (*line_up(2, 0), *(Seat("Pad", control=PadButton(pad), junior=True) for pad in range(3))),
}


@pytest.mark.parametrize("seats", TABLES.values(), ids=TABLES)
def test_each_show_round_brings_one_rules_card_and_ends_with_nobody_pressing(seats):
    table, seen = PartyTable(seats, keep_close=True), {"obake-basic"}
    assert ROUNDS.show[0].suits(table)
    for party_round in (each for each in (*CARD_ROUNDS, ROUNDS.burst) if each.suits(table)):
        plan = party_round.plan(table)
        setup = plan.mode.setup(1, seats, replace(plan.options, cards=4))
        new = [lesson for lesson in plan.mode.lessons(setup.options) if lesson.key not in seen]
        seen.update(lesson.key for lesson in new)
        assert len(new) == (party_round.key not in ("obake-burst", "obake-cellar-colours"))
        assert all(len(lesson.lines) <= 3 for lesson in new)
        assert bool(setup.options.offers) == (
            len(seats) == 8 or party_round in (*CARD_ROUNDS[:2], ROUNDS.burst)
        )
        runner = Runner.begin(plan.mode, setup, object())
        while not runner.match.over:
            play_due(runner)


@pytest.mark.parametrize("seats", TABLES.values(), ids=TABLES)
def test_a_playlist_can_hold_any_round_for_any_table(seats):
    for party_round in CARD_ROUNDS:
        plan = party_round.plan(PartyTable(seats))
        assert plan.mode.setup(1, seats, plan.options).options.double_last == 3


def usual_rounds(table):
    return [each for each in CARD_ROUNDS if each.suits(table)]


@pytest.mark.parametrize("people", [2, 3, 8])
def test_a_juniors_show_has_only_true_colours_and_no_further_rules(people):
    first, *rest = line_up(people, 0)
    table = PartyTable((replace(first, junior=True), *rest))
    for party_round in (*usual_rounds(table), ROUNDS.burst):
        plan = party_round.plan(table)
        setup = plan.mode.setup(1, table.seats, plan.options)
        cards, _spares = read_deal(plan.mode.deal(setup, None), setup.options)
        assert {setup.options.referee.judge(card).kind for card in cards} == {"true"}
        assert not setup.options.referee.in_force


@pytest.mark.parametrize("people", [2, 8])
def test_aloud_is_the_second_round_of_cards(people):
    table = PartyTable(line_up(people, 0))
    assert usual_rounds(table)[1].plan(table).options.aloud


@pytest.mark.parametrize(("layout", "key"), [("direct", "ghost"), ("choice", "offer1")])
def test_a_juniors_early_presses_are_ignored(layout, key):
    game = Game(juniors=[0], layout=layout).until(Phase.WAITING)
    game.press(100, 0, key)
    game.until(Phase.LIVE).press(100, 0, key)
    game.press(300, 0, key)
    assert game.verdict()["winners"] == [0]
    assert not logged(game.runner, FalseStart | Mistake)


@pytest.mark.parametrize(
    ("layout", "wrong", "right", "scored"),
    [("direct", "bath", "ghost", [2, 5]), ("choice", "offer2", "offer1", [0, 7])],
)
def test_practice_cards_change_no_score(layout, wrong, right, scored):
    game = Game(scores=[3, 3], layout=layout, practice=2)
    scores = [game.card((300, 0, wrong), (400, 1, right))["scores"] for _card in range(3)]
    assert scores == [[3, 3], [3, 3], scored]
    assert game.match.summary().mistakes == (1, 0)


def test_only_the_first_round_of_a_party_has_practice_and_it_shows_both_sorts_of_card():
    table = PartyTable(line_up(4, 0))
    setup = MODE.setup(1, table.seats, ROUNDS.show[0].plan(table).options)
    cards = read_deal(MODE.deal(setup, None), setup.options)[0][: setup.options.practice]
    assert [setup.options.referee.judge(card).kind for card in cards] == ["true", "absent"]
    assert not ROUNDS.show[0].plan(replace(table, taught=["obake-basic"])).options.practice
    assert not ROUNDS.burst.plan(table).options.practice


def test_the_blunder_is_the_quickest_wrong_pick_but_never_a_juniors():
    game = Game(4, juniors=[0], layout="choice")
    game.card((300, 0, "offer2"), (350, 1, "offer1"), (400, 3, "offer3"), (450, 2, "offer2"))
    assert blunderer(game.match.view(None).question.reveal, game.match.setup.seats) == 3


@pytest.mark.parametrize(("ms", "streak", "star"), [(300, 1, 0), (900, 1, None), (900, 3, 0)])
def test_a_junior_is_the_star_when_quickest_or_right_three_times_running(ms, streak, star):
    game = Game(2, juniors=[0], layout="choice")
    game.card(*sorted([(ms, 0, "offer1"), (500, 1, "offer1")]))
    assert junior_star(game.match.view(None).question.reveal, game.match.setup.seats, [streak, 3]) == star


@pytest.mark.parametrize(("second", "closes_ms"), [("offer1", 3500), ("offer2", 7000)])
def test_in_a_show_the_slowest_is_only_cut_off_by_a_timer_that_can_be_seen(second, closes_ms):
    game = Game(3, layout="choice", patient=True).until(Phase.LIVE)
    game.press(400, 0, "offer1")
    game.press(500, 1, second)
    race = game.match.race
    assert race.closes_ns - race.shown_ns == closes_ms * 10**6
    assert game.match.view(None).question.racing == (second == "offer2")
