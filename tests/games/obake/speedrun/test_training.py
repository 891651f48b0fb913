from statistics import median

import pytest

from game.core.match import Seat
from game.games.obake.bests import bests
from game.games.obake.content import confusions, practice
from game.games.obake.rules.card import Item
from game.games.obake.rules.category import Category
from game.games.obake.rules.confusion import Confusion
from game.games.obake.rules.options import RunOptions
from game.games.obake.runs import averages, medals
from game.games.obake.runs.history import Attempt
from game.games.obake.runs.pacing import Pacing
from tests.games.obake.speedrun.running import FOX, begin, finish, history_of, keep
from tools.screens.speedrun import store_confused_run

TEN = Category.of(RunOptions(cards=10))
BLUE_FROG, RED_KEY = Item("blue", "frog"), Item("red", "key")
# The options, which cards trip the runner up, and the wrong key or the delay in seconds.
PLANTED = {
    "grabs a blue frog": ({}, lambda card, piece: BLUE_FROG in card.items, "frog"),
    "slow on a blue frog": ({"rules": ("frog", "towel")}, lambda card, piece: BLUE_FROG in card.items, 0.9),
    "finger slips": ({}, lambda card, piece: piece == "towel", "brush"),
    "slow on grey": ({"deck": "classic"}, lambda card, piece: "grey" in dict(card.items), 0.5),
    "grabs any bath": ({}, lambda card, piece: card.item("bath") and piece != "bath", "bath"),
    "grabs a red key": ({"deck": "midnight"}, lambda card, piece: RED_KEY in card.items, "key"),
    "grabs and does not say": ({"rules": ("frog",)}, lambda card, piece: card.item("frog"), "frog"),
}


def practise(store, options, hits, trouble, first_seed=0):
    for seed in range(first_seed, first_seed + 6):
        store_confused_run(
            store,
            FOX,
            RunOptions(**options),
            seed,
            lambda card, piece: trouble if hits(card, piece) else None,
        )


def share_hit(store, options, hits, cards):
    drill = begin(store, {**options, "run": "drill", "cards": cards}).match
    pieces = (drill.referee.pieces_for(drill.referee.judge(card).answer)[0] for card in drill.pile)
    return sum(map(bool, map(hits, drill.pile, pieces))) / cards


@pytest.mark.parametrize("name", PLANTED)
def test_at_least_half_of_a_drill_hits_a_planted_confusion(store, name):
    options, hits, trouble = PLANTED[name]
    practise(store, options, hits, trouble)
    assert min(share_hit(store, options, hits, cards) for cards in (10, 30)) >= 0.5


def test_a_slip_names_both_keys_and_is_forgotten_once_mended(store):
    def found():
        return confusions.find(practice.recent_laps(store, TEN, "Fox"))

    practise(store, *PLANTED["finger slips"])
    assert found()[0] == Confusion(piece="towel", slip="brush")
    for first_seed in (10, 20):
        practise(store, {}, lambda card, piece: False, None, first_seed)
    assert found() == []


def test_a_confusion_changes_no_seeded_drill_and_no_bots(store):
    def deals():
        drill = {"run": "drill"}
        return begin(store, drill, seed_chosen=True).dealt, begin(store, drill, Seat("Fox", "hard")).dealt

    before = deals()
    practise(store, *PLANTED["finger slips"])
    assert deals() == before


@pytest.mark.parametrize(("level", "place"), [("easy", 0), ("normal", 1), ("hard", 2)])
def test_a_medal_is_a_bots_usual_time(store, level, place):
    runners = [begin(store, seat=Seat("Cat", level), seed=seed) for seed in range(41)]
    for runner in runners:
        runner.play_out()
    usual = median(runner.match.time_ms for runner in runners)
    assert medals.medals(TEN)[place].time_ms == pytest.approx(usual, rel=0.1)


def test_the_next_medal_sets_a_pace_and_a_won_one_is_on_the_players_page(store):
    bronze, silver, gold, ghost = medals.medals(TEN)
    assert [medals.earned(TEN, ms) for ms in (None, bronze.time_ms + 1, silver.time_ms, 1)] == [
        None, None, silver, ghost,
    ]  # fmt: skip
    keep(store, silver.time_ms / 10, silver.time_ms / 10)
    assert [(best.icon, best.colour) for best in bests(store, "Fox")] == [("medal", silver.colour)]
    pacing = Pacing(history_of(store), finish(begin(store), ghost.time_ms / 10).match.view(None))
    assert (pacing.medal, pacing.new_medal, pacing.medal_share) == (gold, ghost, ghost.time_ms / gold.time_ms)
    unranked = finish(begin(store, seed_chosen=True), 400).match.view(None)
    assert Pacing(history_of(store), unranked).new_medal is None


def test_an_average_drops_the_best_and_the_worst():
    times = [1000, 2000, 3000, 4000, 90_000, 8000]
    assert [averages.average(times, count) for count in (5, 12)] == [5000, None]
    assert [averages.best_average(times, count) for count in (5, 12)] == [3000, None]


def test_half_an_hours_break_ends_a_sitting():
    attempts = [Attempt(0, at, (), None, None, 0, None, 0, ()) for at in (0, 100, 2000, 3700, 3800)]
    assert (averages.sitting(attempts), averages.sitting([])) == (attempts[2:], [])
