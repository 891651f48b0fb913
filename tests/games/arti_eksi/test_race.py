import pytest

from game.core.awards import CODEBREAKER
from game.core.errors import Illegal
from game.core.match import SECOND
from game.games.arti_eksi.mode import RACE
from game.games.arti_eksi.rules.actions import (
    Claim,
    Guess,
)
from game.games.arti_eksi.rules.clue import contradicted
from game.games.arti_eksi.rules.race import BETWEEN_LINES, TO_READ
from game.games.arti_eksi.rules.views import RacePhase
from tests.games.arti_eksi.table import Table
from tests.games.arti_eksi.test_clue import NUMBERS


def race(seats=3, **options):
    table = Table(RACE, (None,) * seats, **{"count": 1} | options)
    table.wait()
    return table


def test_the_right_guess_wins_the_secret():
    table = race()
    table.wait()
    table.do(Claim(2))
    with pytest.raises(Illegal):
        table.do(Claim(1))
    with pytest.raises(Illegal, match="not your turn"):
        table.do(Guess(1, "1234"))
    table.do(Guess(2, table.match.round.secret))
    assert table.replayed().scores == [0, 0, 1]
    assert table.match.summary().earliest == [None, None, 2]
    assert [table.match.feats(seat) for seat in range(3)] == [{}, {}, {CODEBREAKER: 2}]
    assert [line["seat"] for line in table.logged("clue")] == [None, None, 2]


@pytest.mark.parametrize("enters", [True, False])
def test_a_wrong_or_missing_guess_waits_two_lines_and_the_clock_stood_still(enters):
    table = race()
    table.do(Claim(0))
    table.do(Guess(0, "9876")) if enters else table.wait()
    assert len(table.match.round.lines) == 1 + enters
    assert table.match.due().t_ns - table.match.now == BETWEEN_LINES - SECOND // 10
    for _line in range(2):
        with pytest.raises(Illegal, match="Wait"):
            table.do(Claim(0))
        table.wait()
    table.do(Claim(0))
    assert table.match.phase is RacePhase.ENTRY


def test_the_house_hurries_when_everyone_waits():
    table = race(2)
    for seat in (0, 1):
        table.do(Claim(seat))
        table.wait()
    assert table.match.due().t_ns - table.match.now == TO_READ


@pytest.mark.parametrize("seed", range(4))
def test_the_house_leaves_one_answer_and_never_writes_it(seed):
    table = race(seed=seed)
    table.runner.play_out()
    played = table.match.round
    assert [code for code in NUMBERS if not contradicted(code, played.lines)] == [played.secret]
    assert played.secret not in [line.guess for line in played.lines]
    assert table.replayed().scores == [0, 0, 0]


@pytest.mark.parametrize("options", [{}, {"words": "tr"}, {"length": 5}])
def test_bots_race_to_the_end(options):
    table = Table(RACE, ("easy", "normal", "hard"), **options)
    table.runner.play_out()
    assert len(table.logged("game_ended")) == 3
    assert sum(table.replayed().scores) == 3


def test_a_list_of_two_words_can_be_raced(tmp_path):
    (path := tmp_path / "list.txt").write_text("frog\ntoad\n")
    table = Table(RACE, ("hard", "hard"), words=str(path))
    table.runner.play_out()
    assert sum(table.replayed().scores) > 0
