from dataclasses import replace

import pytest

from game.core.chance import Stream
from game.core.match import BOT_LEVELS, SECOND, Seat
from game.core.mode import run_to_end
from game.core.runner import verify
from game.games.algoritmi.bots import guesser as bot
from game.games.algoritmi.bots.guesser import Guesser
from game.games.algoritmi.content import deck
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.actions import Claim, Place, TimeUp
from game.games.algoritmi.rules.board import Pawn
from game.games.algoritmi.rules.view import Phase, RoundView, TableView
from game.storage.store import Store
from tests.games.algoritmi.table import WRONG, Table, home_made
from tools.bench_algoritmi import remembering, tournament


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


@pytest.fixture(scope="module", autouse=True)
def _each_search_once():
    with remembering():
        yield


def last_view(card, pawns=()):
    seen = RoundView(1, card.front(), None, card.pairs[:-1], (), (card.pairs[-1].test,), None, None)
    return TableView(Phase.PLACING, 0, None, seen, 1, None, (0, 0), pawns, {}, (0,), (), (), 0, None)


def guess(level, view, seed):
    return run_to_end(Guesser(0, level, Stream(seed)).plan(view)).action.answer


def test_a_bot_that_gets_it_is_right_even_against_the_crowd():
    card = deck.printed()[0]
    view = last_view(card, (Pawn(1, WRONG),))
    outcomes = {
        (Guesser(0, "normal", Stream(seed)).gets_it(view.round), guess("normal", view, seed))
        for seed in range(60)
    }
    assert {answer for got_it, answer in outcomes if got_it} == {card.pairs[-1].answer}
    assert (False, WRONG) in outcomes  # without the rule it may copy


def test_level_difficulty_and_evidence_set_the_chance():
    def share(level, difficulty, pairs):
        view = replace(last_view(home_made(7, difficulty=difficulty)).round, pairs=home_made(7).pairs[:pairs])
        return sum(Guesser(0, level, Stream(seed)).gets_it(view) for seed in range(300))

    assert share("hard", "easy", 0) == 0
    assert share("easy", "normal", 3) < share("normal", "normal", 3) < share("hard", "normal", 3) < 300
    assert share("normal", "hard", 3) < share("normal", "normal", 3) < share("normal", "easy", 3)
    assert share("normal", "normal", 1) < share("normal", "normal", 2) < share("normal", "normal", 5)


def test_no_bot_can_know_an_answer_that_follows_from_nothing(store):
    card, stream = home_made(), Stream("noise")
    noise = [tuple(stream.sample(("blue", "green", "violet", "yellow", "black"), 4)) for _ in card.pairs]
    card = replace(
        card, pairs=tuple(pair._replace(answer=each) for pair, each in zip(card.pairs, noise, strict=True))
    )
    table = Table(store, [Seat(level, level) for level in BOT_LEVELS], card)
    table.runner.play_out()
    assert table.match.over and table.match.scores == [0, 0, 0]


@pytest.mark.parametrize("options", [{}, {"race": True}, {"gamemaster": "rotate", "timer": 15}])
def test_bots_play_the_same_match_from_the_same_seed(store, options):
    card = next(card for card in deck.printed() if card.choose_first)
    tables = [
        Table(store, [Seat(level, level) for level in BOT_LEVELS], card, seed=seed, **options)
        for seed in (1, 1, 2)
    ]
    for table in tables:
        table.runner.play_out()
    first, again, other = (table.runner.replay() for table in tables)
    assert first == again and first.actions != other.actions
    assert verify(MODE, first).scores == tables[0].match.scores
    assert not any(timed.action == TimeUp() for timed in first.actions)


def test_in_a_race_bots_do_not_keep_people_waiting(store):
    table = Table(store, [Seat("Me"), Seat("A", "easy"), Seat("B", "easy")], home_made(), race=True)
    table.until(Phase.PLACING).act(Claim(0), after=SECOND)
    claimed = table.match.now
    table.act(Place(0, WRONG))
    while table.match.phase is Phase.PLACING:
        if not table.runner.think():
            table.wait()
    assert len(table.match.pawns) == 3 and table.match.now - claimed < 6 * SECOND


@pytest.mark.parametrize("race", [False, True])
def test_copying_a_bot_does_not_beat_thinking(race):
    points = {level: tournament(level, deck.printed()[::3], 12, race) for level in BOT_LEVELS}
    for table in points.values():
        assert table["copycat"] < min(table["thinker"], table["bot"])
    assert points["easy"]["bot"] < points["normal"]["bot"] < points["hard"]["bot"]


def test_thinking_comes_in_slices():
    card = deck.printed()[0]
    assert sum(1 for _slice in bot.reasoned.__wrapped__(card.pairs[:2], card.pairs[2].test)) > 20
