import pytest

from game.core.awards import BUTTERFINGERS
from game.core.codec import encode
from game.core.errors import Illegal
from game.core.match import MS, SECOND, Pause, Resume, Timed
from game.games.obake.rules.actions import Judge, KeyPress, Next, Show, Spot
from game.games.obake.rules.events import CardShown, Judged, Pressed
from game.games.obake.rules.race import FREEZE
from game.games.obake.rules.tally import CLOSEST, FASTEST, Margin, TableSummary
from game.games.obake.rules.views import Phase
from tests.games.obake.playing import GHOST, SPARES, Game, logged, play_due, times_of

FROG = "red bath, blue frog"  # the ghost, in the native language
THREE = ["white ghost, grey brush", "red brush, green ghost", "green bath, red ghost"]


def test_the_first_right_answer_wins_and_the_runner_up_is_timed_in_the_freeze():
    game = Game(3)
    assert game.card((500, 1, "ghost"), (537.25, 0, "ghost")) == {
        "event": "verdict",
        "answer": "grab ghost",
        "winners": [1],
        "reactions_ms": [537.25, 500, None],
        "scores": [0, 1, 0],
    }
    assert encode(logged(game.runner, CardShown)) == [{"event": "card_shown", "card": GHOST}]
    first, _second = logged(game.runner, Pressed)
    assert encode(first) == {"event": "press", "seat": 1, "action": "ghost", "within_ms": 0.1}
    assert times_of(game.runner, Judged) == [times_of(game.runner, Pressed)[0] + FREEZE]


@pytest.mark.parametrize(("wrong_at", "scores"), [(400, [1, 2]), (500, [2, 1]), (550, [2, 1])])
def test_only_a_mistake_before_the_winning_answer_costs_a_card(wrong_at, scores):
    presses = sorted([(wrong_at, 0, "frog"), (500, 1, "ghost")])
    assert Game(scores=[2, 0]).card(*presses)["scores"] == scores


def test_one_attempt_each_and_nothing_to_pay_with_no_cards():
    assert Game().card((300, 0, "frog"), (400, 0, "ghost"), (500, 1, "ghost"))["scores"] == [0, 1]


@pytest.mark.parametrize(("ms", "winners"), [(199.999, []), (200, [0])])
def test_a_blind_guess_is_wrong(ms, winners):
    assert Game().card((ms, 0, "ghost"))["winners"] == winners


def test_a_false_start_kills_the_keys_for_the_first_second():
    game = Game().until(Phase.WAITING)
    game.press(100, 0, "say")
    assert game.card((999, 0, "ghost"), (1000, 0, "ghost"))["reactions_ms"] == [1000, None]
    assert len(logged(game.runner, Pressed)) == 3
    assert game.card((300, 0, "ghost"))["winners"] == [0]


def test_a_press_before_a_late_picture_is_a_false_start_and_reactions_count_from_the_picture():
    game = Game().until(Phase.WAITING)
    due = game.match.due().t_ns
    game.runner.apply(due + 5 * MS, KeyPress(0, "ghost"))
    game.runner.apply(due + 14 * MS, Show())
    game.until(Phase.LIVE).press(400, 0, "ghost")
    game.press(450, 1, "ghost")
    assert game.verdict()["reactions_ms"] == [None, 450]


def test_presses_during_a_verdict_are_ignored():
    game = Game()
    game.card((300, 0, "ghost"))
    game.press(900, 1, "frog")
    assert game.card((300, 1, "ghost"))["scores"] == [1, 1]


def test_waits_vary_within_their_bounds():
    game, waits = Game(cards=[GHOST] * 60), []
    for _card in range(60):
        waits.append(game.until(Phase.WAITING).match.due().t_ns - game.began)
        game.card()
    assert 600 * MS <= min(waits) < 700 * MS
    assert 1300 * MS < max(waits) <= 1400 * MS


def test_the_pot_goes_to_the_next_winner():
    game = Game(scores=[1, 1])
    assert game.card((300, 0, "frog"), (400, 1, "bath"))["scores"] == [0, 0]
    game.card()
    assert game.match.pot == 4
    assert game.card((300, 1, "ghost"))["scores"] == [0, 5]


def test_a_solo_player_has_no_pot():
    game = Game(1, scores=[2])
    game.card((300, 0, "frog"))
    assert game.card((300, 0, "ghost"))["scores"] == [2]


@pytest.mark.parametrize(("slow", "seconds"), [(False, 10), (True, 20)])
def test_a_card_times_out(slow, seconds):
    game = Game(slow=slow)
    game.card()
    assert times_of(game.runner, Judged)[0] - times_of(game.runner, CardShown)[0] == seconds * SECOND


@pytest.mark.parametrize(("second", "winners"), [(500, [0, 1]), (500.999, [0, 1]), (501, [1])])
def test_a_dead_heat_is_under_a_millisecond(second, winners):
    assert Game().card((500, 1, "ghost"), (second, 0, "ghost"))["winners"] == winners


def test_a_dead_heat_shares_the_pot_and_leaves_the_remainder():
    game = Game(3, scores=[0, 0, 1])
    game.card()
    game.card()
    assert game.card((300, 2, "frog"), (500, 0, "ghost"), (500, 1, "ghost"))["scores"] == [2, 2, 0]
    assert game.match.pot == 1


@pytest.mark.parametrize("keys", [("ghost", "ghost"), ("ghost", "frog"), ("frog", "bath")])
def test_equal_stamps_do_not_depend_on_their_order(keys):
    presses = [(400, seat, key) for seat, key in enumerate(keys)]
    assert Game(scores=[1, 1]).card(*presses) == Game(scores=[1, 1]).card(*presses[::-1])


def test_the_leaders_alone_play_off_and_the_pot_is_discarded():
    game = Game(3, cards=[GHOST], scores=[2, 2, 1])
    game.card()
    assert game.card((300, 2, "bath"), (400, 1, "bath"))["scores"] == [2, 3, 1]
    assert game.until(Phase.WAITING).match.over


def test_mistakes_in_a_play_off_never_hand_the_match_to_a_third_player():
    game = Game(3, cards=[GHOST], scores=[2, 2, 1])
    game.card()
    for _card in range(2):
        assert game.card((300, 0, "frog"), (300, 1, "frog"))["scores"] == [2, 2, 1]


@pytest.mark.parametrize("presses", [(), ((400, 0, "bath"), (400, 1, "bath"))])
def test_a_play_off_that_settles_nothing_ends_in_a_shared_win(presses):
    game = Game(cards=SPARES[:1])
    for _card in range(1 + len(SPARES)):
        game.card(*presses)
    assert game.until(Phase.WAITING).match.over
    assert game.match.winners() == [0, 1]


def test_a_pause_puts_the_card_back_later_and_forfeits_stand():
    game = Game(cards=THREE, scores=[1, 0])
    game.show().press(300, 0, "frog")
    game.act(400, Pause())
    game.act(400, Resume())
    assert (game.match.scores, game.match.pot) == ([0, 0], 1)
    for _card in THREE:
        game.card()
    _paused, *shown = (event.card for event in logged(game.runner, CardShown))
    assert sorted(shown) == sorted(THREE)
    assert shown[0] != THREE[0]


def test_a_spare_stands_in_for_a_paused_last_card():
    game = Game(cards=[GHOST])
    game.show().act(400, Pause())
    assert game.card()["answer"] == "grab bath"


def test_a_pause_cannot_undo_a_card_that_is_won():
    game = Game()
    game.show().press(400, 1, "ghost")
    game.act(450, Pause())
    assert game.match.scores == [0, 1]


def test_a_handicap_keeps_the_card_live_and_decides_winners_and_forfeits():
    game = Game(3, handicaps=[500, 0, 0], scores=[0, 0, 1])
    game.show().press(300, 0, "ghost")
    assert game.match.due() == Timed(game.began + 800 * MS + FREEZE, Judge())
    game.press(600, 2, "frog")
    game.press(799, 1, "ghost")
    assert game.verdict()["scores"] == [0, 2, 0]


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        (["say", "ghost"], True),
        (["ghost"], False),
        (["say_foreign", "ghost"], False),
        (["say_foreign", "say", "ghost"], False),
        (["say", "say_foreign", "ghost"], True),
    ],
)
def test_the_first_say_tap_commits_and_the_piece_key_is_timed(keys, right):
    game = Game(1, cards=[FROG], rules=["frog", "language"])
    verdict = game.card(*((100 + 150 * tap, 0, key) for tap, key in enumerate(keys, 1)))
    assert (bool(verdict["winners"]), verdict["reactions_ms"]) == (right, [100 + 150 * len(keys)])


@pytest.mark.parametrize(("rules", "winners"), [(["frog"], []), ([], [0])])
def test_saying_what_should_be_grabbed_is_wrong_where_any_rule_speaks(rules, winners):
    assert Game(rules=rules).card((250, 0, "say"), (400, 0, "ghost"))["winners"] == winners


@pytest.mark.parametrize(
    ("card", "right"),
    [
        ("white ghost, red clock, blue bat; time 11:55", {"key"}),
        ("green mirror, blue owl, red key; reflects black torch", {"bat", "hat"}),
    ],
)
def test_a_time_is_said_by_its_plinth_and_a_colour_by_any_piece_that_has_it(card, right):
    def wins(piece):
        game = Game(1, cards=[card], deck="midnight", rules=["mirror", "owl"])
        return game.card((300, 0, "say"), (400, 0, piece))["winners"]

    assert (
        set(filter(wins, Game(cards=[card], deck="midnight", rules=["mirror"]).match.referee.deck.pieces))
        == right
    )


@pytest.mark.parametrize(("late", "right"), [(199, False), (200, True), (999, True), (1000, False)])
def test_a_press_early_in_an_offer_belongs_to_the_one_before(late, right):
    game = Game(8, layout="spotlight").show()
    step = next(step for step in range(1, 10) if game.match.spotlight.offer(step).what == "ghost")
    game.press(800 * step + late, 7, "take")
    assert game.verdict()["winners"] == ([7] if right else [])


def test_the_spotlight_moves_on_until_a_handicapped_answer_comes_due():
    game = Game(layout="spotlight", handicaps=[1000, 0]).show()
    step = next(step for step in range(10) if game.match.spotlight.offer(step).what == "ghost")
    game.press(800 * step + 300, 0, "take")
    assert game.match.due().action == Spot()
    play_due(game.runner)
    assert game.match.due().action == Judge()


def test_a_verdict_stays_longer_after_a_mistake():
    def stay(*presses):
        game = Game()
        game.card(*presses)
        return game.match.due().t_ns - game.began

    assert stay((300, 0, "frog"), (400, 1, "ghost")) > stay((400, 1, "ghost")) >= SECOND


def test_a_verdict_can_wait_for_a_key_and_a_second_key_is_no_false_start():
    game = Game(wait_for_key=True)
    game.card((300, 0, "ghost"))
    game.press(100, 1, "ghost")
    assert game.match.due() is None
    game.press(60_000, 0, "frog")
    game.press(60_000, 1, "frog")
    assert (game.match.phase, game.match.false_starts) == (Phase.WAITING, set())


@pytest.mark.parametrize(
    "action", [Judge(), Next(), Show(), Spot(), KeyPress(0, "take"), KeyPress(0, "ghost", float("nan"))]
)
def test_a_bad_action_changes_nothing(action):
    game = Game().show()
    with pytest.raises(Illegal):
        game.act(300, action)
    game.press(400, 0, "ghost")
    assert game.verdict()["reactions_ms"] == [400, None]


def test_the_summary_has_the_fastest_the_closest_and_handicaps():
    game = Game(3)
    game.card((500, 1, "ghost"), (530, 0, "ghost"))
    game.card((300, 2, "frog"), (600, 0, "ghost"), (604, 1, "ghost"))
    summary = game.match.summary()
    assert summary == TableSummary((530, 500, None), (0, 0, 1), Margin(4, (0, 1)), (550, 550, 0))
    assert list(encode(summary)) == ["fastest_ms", "mistakes", "closest", "handicaps"]
    assert game.match.fair_handicaps() == (550, 550, 0)
    assert (game.match.feats(0), game.match.feats(2)) == ({FASTEST: 530, CLOSEST: 4}, {BUTTERFINGERS: 1})


@pytest.mark.parametrize(("third", "fastest"), [("ghost", 600), ("frog", None)])
def test_a_fastest_grab_needs_a_believable_time_from_a_player_who_was_mostly_right(third, fastest):
    game = Game()
    for ms, piece in ((239, "ghost"), (600, "ghost"), (700, third)):
        game.card((ms, 0, piece))
    assert game.match.feats(0).get(FASTEST) == fastest
