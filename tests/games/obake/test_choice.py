"""The choice layout: its offers, its scores, and what its views keep secret."""

import json
from dataclasses import replace

import pytest

from game.core.chance import Stream
from game.core.choosing import Answered, Offered
from game.core.errors import Illegal, Refusal
from game.core.layouts import THREE, TWO
from game.core.runner import Runner, verify
from game.core.seating import line_up
from game.games.obake.content import dealer
from game.games.obake.content.offers import offers_for
from game.games.obake.layouts import FIVE
from game.games.obake.mode import MODE, TableDeal
from game.games.obake.rules.card_rules import GRAB
from game.games.obake.rules.decks import BATH, DECKS
from game.games.obake.rules.events import CardShown
from game.games.obake.rules.referee import Referee, rule_sets
from game.games.obake.rules.views import Phase
from game.games.obake.scenes.phone import ObakePad
from tests.games.obake.playing import GHOST, Game, logged, options_of, play_due, times_of
from tools.bench_obake import offer_edges
from tools.screens.obake import pick, reach

RIGHT, WRONG = "offer1", "offer2"  # in a `Game`


def choice(people=3, **options):
    return Game(people, layout="choice", **options)


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize(
    "referee", [Referee(deck, rules) for deck in DECKS.values() for rules in rule_sets(deck)]
)
def test_offers_differ_and_exactly_one_is_right(referee, count):
    for card in dealer.deal(referee, 30, 1)[0]:
        offers = offers_for(referee, card, count, Stream(card))
        assert len(set(offers)) == len(offers) == count
        assert referee.judge(card).answer in offers
        assert set(offers) <= set(referee.answers)


@pytest.mark.parametrize(("count", "aloud"), [(3, False), (2, False), (3, True)])
def test_nothing_can_be_told_without_the_card(count, aloud):
    assert max(offer_edges(Referee(BATH, ("frog", "language")), count, aloud, False, 12).values()) < 10


@pytest.mark.parametrize(("people", "layout"), [(4, FIVE), (5, THREE), (6, THREE), (7, TWO)])
def test_the_menus_give_a_crowd_the_choice_layout(people, layout):
    seats = line_up(people, 0)
    automatic = next(row for row in MODE.menu(MODE.defaults, seats, None) if row.key == "layout").choices[0]
    assert MODE.bindings(MODE.validate(options_of(layout=automatic.value), seats)).layout is layout


def test_the_offers_come_with_the_card():
    game = choice().show()
    assert [type(each.action) for each in game.runner.events[-2:]] == [CardShown, Offered]
    assert times_of(game.runner, Offered) == times_of(game.runner, CardShown)
    assert logged(game.runner, Offered)[0].offers == ("grab ghost", "grab towel", "grab brush")


def test_everyone_who_is_right_scores_and_the_quickest_most():
    game = choice(5, scores=[0, 0, 0, 5, 1])
    game.card((300, 3, WRONG), (310, 4, WRONG), (400, 1, RIGHT), (900, 0, RIGHT), (1500, 2, RIGHT))
    assert logged(game.runner, Answered) == [Answered(0, (0, 0, 0, 1, 1), (3, 4, 2, 2, 0))]


def test_a_blind_pick_is_wrong_and_a_false_start_locks_the_keys():
    game = choice(scores=[5, 5, 5]).until(Phase.WAITING)
    game.press(100, 1, RIGHT)
    game.until(Phase.LIVE)
    for press in ((199, 0, RIGHT), (500, 1, RIGHT), (600, 2, RIGHT), (1001, 1, RIGHT)):
        game.press(*press)
    assert game.verdict()["scores"] == [2, 8, 9]


def test_a_phone_never_calls_a_blind_pick_right():
    game = choice(2)
    game.card((199, 0, RIGHT), (500, 1, RIGHT))
    screens = [ObakePad(game.match.setup, seat).screen(game.match.view(seat)) for seat in (0, 1)]
    assert [screen.info[0].text for screen in screens] == ["Wrong!", "Right!"]


def test_a_handicap_moves_the_bonus():
    assert choice(2, handicaps=[500, 0]).card((300, 0, RIGHT), (700, 1, RIGHT))["scores"] == [3, 4]


def test_a_third_key_is_refused_where_there_are_two_offers():
    with pytest.raises(Illegal):
        choice(7).show().press(300, 0, "offer3")


def test_nobody_sees_what_another_has_picked():
    one, other = choice().show(), choice().show()
    before = one.match.view(None)
    one.press(300, 0, RIGHT)
    other.press(300, 0, WRONG)
    assert one.match.view(None) == before
    assert all(one.match.view(seat) == other.match.view(seat) for seat in (None, 0, 1, 2))


def test_no_view_holds_a_card_or_its_offers_before_they_turn_up():
    one, other = (choice(cards=[card]) for card in (GHOST, "red brush, green ghost"))
    while one.match.pile:
        assert all(one.match.view(seat) == other.match.view(seat) for seat in (None, 0))
        play_due(one.runner)
        play_due(other.runner)
    assert one.match.view(None).offers != other.match.view(None).offers


def test_without_a_play_off_the_quicker_total_breaks_a_tie():
    game = choice(2, cards=[GHOST] * 2, play_off=False)
    game.card((300, 0, RIGHT), (400, 1, RIGHT))
    game.card((300, 1, RIGHT), (900, 0, RIGHT))
    assert (game.match.scores, game.match.places()) == ([7, 7], [2, 1])


@pytest.mark.parametrize(
    "offers",
    [
        [],
        [["grab ghost"]],
        [["grab bath", "grab towel", "grab frog"]],
        [["grab ghost", "grab ghost", "grab frog"]],
    ],
)
def test_offers_that_do_not_fit_their_card_are_refused(offers):
    setup = MODE.setup(1, line_up(1, 0), options_of(layout="choice", cards=1))
    with pytest.raises(Refusal, match="offers"):
        MODE.start(setup, TableDeal((GHOST,), (), offers), None)


@pytest.mark.parametrize("deck", DECKS.values())
def test_bots_play_every_deck_and_the_replay_holds(deck):
    options = options_of(layout="choice", deck=deck.name, rules=deck.optional, cards=12, blink=True)
    seats = [replace(seat, bot=level) for seat, level in zip(line_up(0, 2), ("hard", "easy"), strict=True)]
    runner = Runner.begin(MODE, MODE.setup(1, seats, options), object())
    runner.play_out()
    assert verify(MODE, runner.replay()).winners() == [0]


def test_a_match_is_played_by_keys_and_logged(driver):
    table = driver.play("obake", line_up(6, 0), {"layout": "choice", "cards": 2})
    for _card in range(2):
        reach(driver, table, Phase.LIVE, 0.3)
        still = driver.look().surface.get_view().raw
        pick(driver, table, 4)
        pick(driver, table, 1, right=False)
        driver.wait(0.3)
        assert driver.look().surface.get_view().raw == still
        reach(driver, table, Phase.VERDICT)
    driver.until(lambda: driver.top is not table)
    events = [json.loads(line) for line in driver.events.read_text().splitlines()]
    assert list(events[0]["seats"][0]["keys"]) == ["offer1", "offer2", "offer3"]
    assert [event["scores"][4] for event in events if event["event"] == "answered"] == [4, 8]


@pytest.mark.parametrize("count", [2, 3])
def test_most_cards_of_a_show_s_aloud_round_are_shouts_and_always_shouting_does_not_pay(count):
    referee = Referee(BATH, ("frog",))
    decks = (dealer.deal(referee, 9, seed, mostly_shouts=True)[0] for seed in range(20))
    shouts = [sum(referee.judge(card).answer.manner != GRAB for card in cards) for cards in decks]
    assert min(shouts) >= 5 and shouts.count(6) > 15
    assert max(offer_edges(referee, count, False, False, 100, mostly_shouts=True).values()) < 10
