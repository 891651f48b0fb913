from dataclasses import replace

import pytest

from game.app import catalogue
from game.core.chance import Stream
from game.core.choosing import Pick
from game.core.codec import encode
from game.core.controls import PadButton, us_key
from game.core.errors import Illegal
from game.core.game import PartyTable
from game.core.language import LANGUAGES, set_language
from game.core.match import SECOND, Seat
from game.core.mode import run_to_end
from game.core.runner import Runner, verify
from game.core.seating import line_up
from game.engine import audit
from game.engine.box import Box
from game.engine.display_list import Art
from game.games.algoritmi import GAME
from game.games.algoritmi.bots.rivals import Reading
from game.games.algoritmi.content import dealer, deck
from game.games.algoritmi.content.lessons import TOGETHER
from game.games.algoritmi.content.offers import draw_offers, mistakes
from game.games.algoritmi.content.picture_cards import picture_card
from game.games.algoritmi.content.traces import traces_of
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.actions import Next, Offer, Place
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.card import Pair, is_answer
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.view import Phase
from game.games.algoritmi.scenes import together as together_scene
from game.games.algoritmi.scenes.lessons import draw_lesson
from game.storage.store import Store
from tests.games.algoritmi.table import WRONG, Table, card_json, home_made, people, save
from tools.bench_together import MOST_OVER_CHANCE, over_chance, questions
from tools.driver import shoot
from tools.screens.algoritmi import match_of, pick, play_on, reach

ROUNDS = (*(each for each in GAME.party.show if not each.social), GAME.party.burst)


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def together(store, seats, card=None, **options):
    return Table(store, seats, card or home_made(), turns="together", **options).until(Phase.PICKING)


def answer(table, *right, wrong=()):
    place = table.match.offers.index(table.right)
    for seat in wrong:
        table.act(Pick(seat, (place + 1) % len(table.match.offers)), SECOND // 10)
    for seat in right:
        table.act(Pick(seat, place), SECOND // 10)
    table.until(Phase.SCORING).until(Phase.PICKING)


def test_a_right_pick_scores_the_test_the_quickest_one_more_and_a_wrong_one_nothing(store):
    table = together(store, 4)
    answer(table, 2, 0, wrong=[1])
    answer(table, 1, wrong=[2, 0])
    answer(table)
    answer(table, 3, 2, 1, 0)
    assert table.logged("answered", "scores") == [[1, 0, 2, 0], [1, 3, 2, 0], [1, 3, 2, 0], [6, 8, 7, 6]]
    assert table.match.over and verify(MODE, table.runner.replay()).scores == [6, 8, 7, 6]
    offered = zip(table.logged("offered", "offers"), table.logged("answered", "right"), strict=True)
    assert [tuple(offers[right]) for offers, right in offered] == [pair.answer for pair in home_made().pairs]
    assert table.logged("answered", "picks")[2] == [None] * 4


def test_seven_at_the_keyboard_get_two_offers_but_a_pad_makes_room_for_three(store):
    on_pad = (*people(6), Seat("Pad", avatar=6, control=PadButton(0)))
    assert [len(together(store, seats).match.offers) for seats in (1, 6, 7, 8, on_pad)] == [3, 3, 2, 2, 3]


def test_no_view_tells_the_right_offer_or_another_seat_s_pick(store):
    card = home_made()
    offers = (card.pairs[0].answer, WRONG, ("black",) * 4)
    views = set()
    for right in offers:
        for picked in range(3):
            table = Table(
                store,
                2,
                replace(card, pairs=(Pair(card.pairs[0].test, right), *card.pairs[1:])),
                turns="together",
            )
            table.until(Phase.STORY).act(Next())
            before = table.match.view(1)
            table.act(Offer(offers))
            table.act(Pick(0, picked), SECOND)
            views.add(repr((before, table.match.view(1), table.match.view(None))))
    assert len(views) == 1 and card.explanation not in views.pop()


@pytest.mark.parametrize("others", [(), (WRONG, WRONG), (WRONG[:3],), (("pink",) * 4,), None])
def test_a_replay_s_impossible_offers_are_refused(store, others):
    table = Table(store, 2, home_made(), turns="together").until(Phase.STORY)
    table.act(Next())
    with pytest.raises(Illegal, match="answers"):
        table.act(Offer((WRONG, ("black",) * 4) if others is None else (table.right, *others)))


def test_pawns_and_the_gamemaster_s_picks_do_not_count(store):
    table = together(store, 3, gamemaster="rotate")
    with pytest.raises(Illegal):
        table.act(Place(1, table.right))
    answer(table, 0, 1)
    assert table.match.scores == [0, 2, 0]


def test_every_test_has_different_offers_with_the_right_one_among_them():
    blank = home_made(pairs=(Pair(((None,) * 4,) * 2, ("white",) * 4),) * 4)
    for card in (
        *deck.printed()[::4],
        blank,
        home_made(rule="nonsense"),
        home_made(blocks="take 1 | mirror"),
    ):
        for index, pair in enumerate(card.pairs):
            offers = run_to_end(draw_offers(card, index, 3, Stream(index)))
            assert len(set(offers)) == 3 and pair.answer in offers and all(map(is_answer, offers))


def test_the_half_rule_s_answer_is_the_likeliest_mistake():
    card = deck.printed()[6]
    half, found = Reading(RULES[card.rule].half, None, 1), mistakes(card, 2)
    assert max(found, key=found.get) == half.answer(card.pairs[:2], card.pairs[2].test)


@pytest.mark.parametrize("count", [2, 3])
def test_neither_place_nor_looks_give_the_answer_away(count):
    assert max(over_chance(list(questions(deck.printed(), count, 1))).values()) <= MOST_OVER_CHANCE


@pytest.mark.parametrize("party_round", ROUNDS, ids=lambda each: each.key)
def test_a_show_s_round_ends_with_no_key_even_with_an_author_at_the_table(store, party_round):
    save(store, home_made(number=0, author="P0"))
    plan = party_round.plan(PartyTable(people(8), cards_seen=[1, 2]))
    runner = Runner.begin(MODE, MODE.setup(1, people(8), plan.options), store)
    runner.play_out()
    assert runner.match.over and runner.match.now < 150 * SECOND
    assert next(each.t_ns for each in runner.actions if isinstance(each.action, Offer)) < 10 * SECOND
    assert runner.match.round.gamemaster is None and not {1, 2} & set(runner.match.cards_seen())


def test_a_junior_s_table_gets_only_easy_cards():
    table = PartyTable((Seat("Child", junior=True), Seat("Parent")))
    assert {each.plan(table).options.difficulties for each in ROUNDS if each.suits(table)} == {
        ("easy",),
        ("easy", "easy"),
    }


@pytest.mark.parametrize(
    ("burst", "taught", "seen", "numbers"),
    [
        (False, [], [], {0}),
        (False, [TOGETHER], [3], {0}),
        (False, [TOGETHER], [3, 4, 5], {0}),
        (True, [TOGETHER], [], {0}),
    ],
)
def test_a_junior_gets_one_picture_rule_and_no_riddle(store, burst, taught, seen, numbers):
    seats = (Seat("Child", junior=True), Seat("Parent", avatar=1))
    plan = (ROUNDS[-1] if burst else ROUNDS[0]).plan(PartyTable(seats, cards_seen=seen, taught=taught))
    runner = Runner.begin(MODE, MODE.setup(len(seen), seats, plan.options), store)
    runner.play_out()
    card, *others = [each.card for each in runner.match.rounds]
    assert len(others) == burst  # a finale has two
    assert card.type != "arithmetic" and card.story is None
    assert card.number in numbers and verify(MODE, runner.replay()).over


def test_a_picture_card_changes_one_column_in_every_test_and_each_ball_can_be_followed():
    cards = [picture_card(Stream(seed), junior=True) for seed in range(30)]
    assert len({card.name for card in cards}) == 6
    for card in cards:
        for (test, answer), trace in zip(card.pairs, traces_of(card), strict=True):
            assert answer != test[0] and not any(test[1])
            assert {origin.slot for origin in trace.origins if origin} == {
                slot for slot, ball in enumerate(test[0]) if ball != "white"
            }


@pytest.mark.parametrize(("difficulty", "steps"), [("easy", 1), ("normal", 2), ("hard", 3)])
def test_every_test_of_a_picture_card_needs_each_of_its_steps(difficulty, steps):
    for card in (picture_card(Stream(seed), difficulty) for seed in range(60)):
        parts = blocks.shortened(blocks.parse(card.blocks))
        assert [blocks.misses(part, card.pairs) for part in parts] == [len(card.pairs)] * steps


@pytest.mark.parametrize("junior", [False, True])
def test_only_a_junior_s_table_gets_the_rule_that_paints_everything(driver, junior):
    seats = tuple(replace(seat, junior=junior and not at) for at, seat in enumerate(line_up(0, 2)))
    options = AlgoritmiOptions(
        pile="pictures", difficulties=("easy",), turns="together", rounds=6, first_rule=0
    )
    runner = Runner.begin(MODE, MODE.setup(1, seats, options), driver.store)
    runner.play_out()
    assert any("paint" in each.card.blocks for each in runner.match.rounds) == junior


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_a_picture_card_s_last_test_is_its_fullest_and_has_the_rule_s_colour_twice(difficulty):
    for card in (picture_card(Stream(seed), difficulty) for seed in range(30)):
        *earlier, last = ([ball for ball in pair.test[0] if ball != "white"] for pair in card.pairs)
        steps = blocks.parse(card.blocks)[1:]
        has_own_colour = any(
            each.kind in ("keep", "recolour") and "white" not in each.values for each in steps
        )
        assert all(len(each) == len(set(each)) == len(last) - 1 for each in earlier)
        assert len(last) - len(set(last)) == has_own_colour
        assert len(traces_of(card)) == len(card.pairs)


def test_on_a_show_s_stage_the_verdict_waits_for_the_machine_and_nothing_is_labelled(driver):
    plan = GAME.party.show[0].plan(PartyTable(people(2)))
    table = driver.play("algoritmi", people(2), encode(plan.options))
    reach(driver, table, Phase.PICKING)
    assert driver.shows("What will come out?") and not driver.shows("Test 1") and not driver.shows("Easy")
    pick(driver, table, 0)
    pick(driver, table, 1)
    driver.until(lambda: table.view.phase is Phase.SCORING)
    driver.wait(1.5)
    assert "+5" not in driver.texts()
    driver.wait(1.2)
    assert "+5" in driver.texts()
    reach(driver, table, Phase.EXPLAINING)
    driver.wait(1)
    assert driver.shows("The secret rule") and not driver.shows("column 1") and not driver.faults()
    driver.until(lambda: driver.top is not table)
    assert [each.card.difficulty for each in match_of(table).rounds] == ["easy", "easy"]


def test_a_trace_tells_where_the_balls_go_and_which_matter():
    bat, umbrella = (traces_of(deck.printed()[number - 1])[0] for number in (4, 14))
    assert bat.origins == ((1, 3), (1, 2), (1, 1), (1, 0)) and bat.used == set(bat.origins)
    assert umbrella.origins == ((0, 0), (0, 1), (0, 2), (0, 3)) and (1, 1) in umbrella.used
    assert [card.number for card in deck.printed() if len(traces_of(card)) != len(card.pairs)] == [
        11,
        12,
        13,
        21,
    ]
    assert traces_of(home_made()) == traces_of(home_made(rule="nonsense")) == ()


@pytest.mark.parametrize("junior", [False, True])
def test_only_a_junior_s_table_sees_traces_before_the_solution_and_only_of_answered_tests(store, junior):
    table = together(store, (Seat("One", junior=junior), Seat("Two", avatar=1)), 4, tempo="show")
    assert len(table.match.view(None).traces) == junior
    assert len(table.until(Phase.EXPLAINING).match.view(None).traces) == 4


def test_a_show_s_round_has_two_cards_and_asks_from_the_second_test_on(store):
    plan = GAME.party.show[0].plan(PartyTable(people(3)))
    runner = Runner.begin(MODE, MODE.setup(1, people(3), plan.options), store)
    runner.play_out()
    first, second = runner.match.rounds
    offers = [each.action.answers for each in runner.actions if isinstance(each.action, Offer)]
    assert all(
        pair.answer in each for pair, each in zip(first.pile[1:] + second.pile[1:], offers, strict=True)
    )
    assert verify(MODE, runner.replay()).over


def test_in_a_burst_the_quicker_of_equal_scores_wins(store):
    for tempo, winners in (("table", [0, 1]), ("burst", [1])):
        table = together(store, 2, tempo=tempo)
        table.match.now += SECOND
        answer(table, 0)
        answer(table)
        table.match.scores[1] = table.match.scores[0]
        assert table.match.winners() == winners


def test_bots_pick_in_time_and_learn(store):
    table = Table(store, (*people(1), *line_up(1, 3)[1:]), 1, turns="together")
    while not table.until(Phase.PICKING).match.over:
        table.act(Pick(0, 0))
        while table.runner.think() or table.match.phase is Phase.PICKING:
            table.runner.thinking or table.wait()
    assert all(None not in picks for picks in table.logged("answered", "picks"))
    assert table.logged("answered", "picks")[-1][1:].count(table.logged("answered", "right")[-1]) >= 2


def test_keys_and_the_mouse_pick_and_the_story_stays(driver):
    card = home_made(3, story="Once upon a time.")
    table = driver.play(
        "algoritmi", people(2), {"card": card_json(card), "turns": "together", "tempo": "show"}
    )
    for _test in card.pairs[1:]:  # a show gives the first one away
        reach(driver, table, Phase.PICKING)
        assert driver.shows(card.story) and card.name in driver.texts()
        pick(driver, table, 1)
        driver.click(
            table.offers.boxes(3)[
                table.view.offers.index(card.pairs[len(table.view.round.pairs)].answer)
            ].centre
        )
        reach(driver, table, Phase.SCORING)
    driver.until(lambda: driver.top is not table, 15)
    assert match_of(table).scores == [7, 9]


@pytest.mark.parametrize("turns", ["clockwise", "together"])
def test_the_music_is_urgent_on_the_last_test_alone(driver, monkeypatch, turns):
    table = driver.play("algoritmi", line_up(0, 2), {"card": card_json(home_made(3)), "turns": turns})
    heard = []
    monkeypatch.setattr(
        driver.context.audio,
        "tune",
        lambda _place, urgent=False: heard.append(
            (len(match_of(table).rounds) and match_of(table).round.answered, urgent)
        ),
    )
    driver.until(lambda: match_of(table).phase is Phase.EXPLAINING)
    assert heard[-4:] == [(0, False), (1, False), (2, True), (3, False)]


def test_the_host_notices_a_lucky_first_guess(driver):
    table = driver.play("algoritmi", people(2), {"card": card_json(home_made(3))})
    play_on(driver, table, Phase.SCORING)
    assert "P0" in table._host.line and driver.shows("P0")


def test_a_race_that_version_1_stored_is_still_a_race(driver):
    assert MODE.setup(1, people(8), replace(MODE.defaults, race=True)).options.turns == "race"
    driver.context.settings.options["algoritmi"] = {"race": True, "timer": 0}
    driver.app.launcher.open_options(catalogue.modes()["algoritmi"])
    assert driver.top.options.turns == "race"
    driver.choose("turns")
    driver.home()
    driver.app.launcher.open_options(MODE)
    assert driver.top.options.turns == "together"


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_printed_story_fits_beside_the_offers(driver, code):
    set_language(code)
    for card in deck.printed():
        shot = shoot(lambda canvas, card=card: together_scene.story(canvas, card.front()))
        assert not audit.faults(shot.marks), card.number


def test_the_rules_card_shows_the_keys_of_somebody_who_plays(driver):
    seats = (*line_up(0, 1), Seat("Right hand", avatar=1, control=us_key("O")))
    setup = MODE.setup(1, seats, replace(MODE.defaults, turns="together"))
    shot = shoot(lambda canvas: draw_lesson(canvas, Box(0, 0, 760, 620), TOGETHER, setup, driver.context))
    assert [mark.text for mark in shot.marks if mark.text] == ["I", "O", "P"]


def test_a_junior_s_star_leaves_the_moving_example_in_sight(driver):
    seats = (Seat("One", junior=True), Seat("Two", avatar=1))
    table = driver.play("algoritmi", seats, {"card": 4, "turns": "together", "tempo": "show"})
    reach(driver, table, Phase.PICKING)
    pick(driver, table, 0)
    pick(driver, table, 1)
    reach(driver, table, Phase.SCORING)
    driver.wait(0.6)
    bursts = [item for item in driver.look().items if isinstance(item, Art) and item.name == "show/burst"]
    (star,) = (each for each in bursts if each.box.w > 300)  # the small one is on the junior's panel
    assert not any(map(star.box.inset(10).meets, (together_scene._STORY, *table.offers.boxes(3))))


def test_the_machine_begins_with_two_rules_of_one_step_and_adds_a_step_at_a_time():
    table = PartyTable(line_up(3, 0))
    staged = [each for each in ROUNDS if each.key in ("algoritmi-easy", "algoritmi-normal", "algoritmi-hard")]
    setups = [MODE.setup(1, table.seats, each.plan(table).options) for each in staged]
    levels = [[dealt.difficulty for dealt in dealer.deal(setup, None)] for setup in setups]
    assert levels == [["easy", "easy"], ["easy", "normal"], ["normal", "hard"]]
