from collections import Counter
from dataclasses import replace

import pytest

from game.core.match import Seat
from game.games.obake.content import practice, run_words
from game.games.obake.rules import laps
from game.games.obake.rules.laps import Lap
from game.games.obake.runs.history import played_boards
from game.games.obake.runs.pacing import Pacing, Split
from game.storage.store import Store
from tests.games.obake.speedrun.running import answer, begin, finish, history_of, keep, reach

DAILY = {"cards": 10, "run": "daily", "date": "2027-01-31"}
TOWEL = {"rules": ["frog", "towel"], "cards": 30}


def test_the_best_run_the_golds_and_the_attempts(store):
    keep(store, 600, 500)
    keep(store, 500, 700)
    keep(store, 400)  # abandoned, with a gold
    keep(store)
    fox = history_of(store)
    assert (fox.best.splits, fox.golds, fox.sum_of_best) == ((3000, 5500), [2000, 2500], 4500)
    assert (len(fox.attempts), fox.times) == (4, [5500, 6000])
    assert [lap.ms for lap in fox.laps(fox.best)] == [600] * 5 + [500] * 5


def test_other_runners_boards_and_unranked_runs_set_no_record(store):
    keep(store, 600, 600)
    keep(store, 300, 300, seed_chosen=True)
    keep(store, 300, 300, slow=True)
    keep(store, 300, 300, seat=Seat("Whale"))
    keep(store, 300, 300, seat=Seat("Fox", "hard"))
    keep(store, 300, 300, options=DAILY)
    fox = history_of(store)
    assert (fox.best.time_ms, fox.sum_of_best, len(fox.attempts)) == (6000, 6000, 3)
    assert [(name, board.run) for name, board in played_boards(store.records)] == [
        ("Fox", "daily"), ("Fox", "bot"), ("Whale", "timed"), ("Fox", "timed"),
    ]  # fmt: skip


def test_the_whole_deck_is_one_category_however_it_is_asked_for(store):
    store.keep(begin(store, {}))
    assert len(history_of(store, options={"cards": 60}).attempts) == 1


def test_a_history_sees_another_copys_runs_and_a_new_file(store):
    keep(store, 600, 600)
    assert history_of(store).times == [6000]
    keep(Store(store.folder), 500, 500)
    assert history_of(store).times == [6000, 5000]
    store.records.path.unlink()
    for ms in (700, 800, 900):
        keep(store, ms, ms)
    assert history_of(store).times == [7000, 8000, 9000]


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"splits": [1]},
        {"splits": [9, 3]},
        {"splits": [1.5, 3]},
        {"splits": "ab"},
        {"took_ms": None},
    ],
)
def test_a_summary_that_cannot_be_read_is_passed_over_and_kept(store, change):
    keep(store, 600, 600)
    record = store.history()[0]
    store.records.add(replace(record, summary=record.summary | change))
    assert history_of(store).times == [6000]
    assert (len(store.history()), store.take_warnings()) == (2, [])


def test_a_summary_of_version_1_still_reads(store):
    keep(store, 600, 600)
    summary = {
        "version": 1, "splits": [2000, 7400], "unranked": None, "seed": 5, "date": None, "shown": 11,
        "took_ms": 9000,
        "kinds": "absent true", "laps": "0,4,400,1" + " 1,0,400,0" * 10,
    }  # fmt: skip
    store.records.add(replace(store.history()[0], summary=summary))
    fox = history_of(store)
    assert fox.golds == [2000, 3000]
    assert fox.laps(fox.attempts[1])[:2] == [
        Lap("absent", "bath", 400, laps.WRONG),
        Lap("true", "ghost", 400),
    ]


def test_the_live_delta_moves_between_cards_only_once_the_ghost_has_cleared_the_next(store):
    keep(store, 5000, 5000)
    runner, history = begin(store), history_of(store)
    deltas = []
    for right in (False, False, True, False):
        answer(runner, 500, right=right)
        deltas.append(Pacing(history, runner.match.view(None)).delta_ms)
    assert deltas == [None, 2000, 2500, 2500]


def test_live_splits_against_the_personal_best(store):
    keep(store, 600, 500)
    keep(store, 500, 900)
    runner = begin(store)
    history = history_of(store)
    pacing = Pacing(history, runner.match.view(None))
    assert (pacing.attempt, pacing.ghost, pacing.delta_ms, pacing.best_possible) == (3, 0, None, 5000)
    answer(runner, 900)
    pacing = Pacing(history, runner.match.view(None))
    assert (pacing.ghost, pacing.delta_ms) == (1.5, 300)
    for _card in range(4):
        answer(runner, 300)
    pacing = Pacing(history, runner.match.view(None))
    assert pacing.splits == [Split(2100, True, -900, gaining=True, gold=True), Split(5500)]
    assert (pacing.sum_of_best, pacing.best_possible, pacing.is_record) == (4600, 4600, False)
    pacing = Pacing(history, finish(runner, 600).match.view(None))
    assert pacing.splits[1] == Split(5100, True, -400, gaining=False, gold=False)
    assert pacing.is_record
    assert pacing.leads[::9] == [-300, 400]


def test_a_tie_is_no_record_and_the_ghost_stops_at_the_finish(store):
    keep(store, 500, 500)
    tie, slow = (Pacing(history_of(store), finish(begin(store), ms).match.view(None)) for ms in (500, 900))
    assert not tie.is_record and not any(split.gold for split in tie.splits)
    assert slow.ghost == 10


def test_an_unranked_run_gets_no_gold(store):
    keep(store, 500, 500)
    pacing = Pacing(history_of(store), finish(begin(store, seed_chosen=True), 300).match.view(None))
    assert (pacing.is_record, pacing.sum_of_best, pacing.splits[0].gold) == (False, 5000, False)


def test_a_daily_run_is_dealt_by_the_date_alone(store):
    one, other = (begin(store, DAILY, seed=seed) for seed in (1, 2))
    assert one.dealt == other.dealt
    assert finish(one).actions == finish(other).actions
    assert begin(store, DAILY | {"date": "2027-02-01"}).dealt != one.dealt


def test_only_the_first_daily_attempt_to_see_a_card_counts(store):
    keep(store, options=DAILY)
    peek = begin(store, DAILY)
    assert peek.match.unranked is None
    reach(peek)
    store.keep(peek)
    assert keep(store, 300, 300, options=DAILY).match.unranked == "repeat"
    assert begin(store, DAILY, Seat("Whale")).match.unranked is None
    keep(store, 500, 500, options=DAILY | {"date": "2027-02-01"})
    daily = history_of(store, run="daily")
    assert (daily.times, daily.on_day("2027-01-31"), daily.on_day("2027-02-01").time_ms) == (
        [5000],
        None,
        5000,
    )


def play_with_flaws(store, slow_at="", wrong_at="", **more):
    runner = begin(store, TOWEL, **more)
    while not runner.match.over:
        reach(runner)
        kind = runner.match.race.verdict.kind
        slip = kind == wrong_at and runner.match.laps[-1:] != [] and runner.match.turn % 2
        answer(runner, 1500 if kind == slow_at else 500, right=not slip)
    store.keep(runner)


def test_a_drill_deals_most_of_what_the_runner_is_slow_at_or_gets_wrong(store):
    for seed in range(4):
        play_with_flaws(store, slow_at="true", wrong_at="absent+frog", seed=seed)
    drill = begin(store, TOWEL | {"run": "drill", "cards": 10}).match
    kinds = Counter(drill.referee.judge(card).kind for card in drill.pile)
    assert set(drill.weak[:2]) == {"true", "absent+frog"}
    assert kinds["true"] + kinds["absent+frog"] == 7
    assert len(kinds) == 5


def test_a_mended_weakness_is_forgotten(store):
    play_with_flaws(store, slow_at="true")
    for seed in range(14):
        play_with_flaws(store, slow_at="absent", seed=seed)
    assert begin(store, TOWEL | {"run": "drill"}).match.weak[0] == "absent"


def test_history_changes_no_drill_of_another_runner_or_of_a_chosen_seed(store):
    drill = TOWEL | {"run": "drill"}
    before = begin(store, drill, seed_chosen=True).dealt, begin(store, drill, Seat("Whale")).dealt
    play_with_flaws(store, slow_at="true")
    assert (begin(store, drill, seed_chosen=True).dealt, begin(store, drill, Seat("Whale")).dealt) == before


def test_a_runs_figures():
    run = [Lap("true", "ghost", 400), Lap("true", "frog", 600), Lap("true", "frog", 50, laps.BLIND)]
    tally = practice.Tally.of(run)
    assert (tally.mean_ms, tally.accuracy) == (500, pytest.approx(2 / 3))
    assert practice.consistency(run) == pytest.approx(0.8)
    assert practice.weakest_piece(run) == "frog"


def test_times_in_words():
    assert [run_words.time_text(ms) for ms in (0, 7412, 59_999, 60_000, 667_005)] == [
        "0.000", "7.412", "59.999", "1:00.000", "11:07.005",
    ]  # fmt: skip
    assert (run_words.delta_text(-37), run_words.delta_text(61_000)) == ("−0.037", "+1:01.000")
