from game.games.arti_eksi import mode
from game.games.arti_eksi.mode import SOLO
from game.games.arti_eksi.rules.actions import (
    Guess,
    Resign,
)
from tests.games.arti_eksi.table import Table


def test_the_score_is_the_number_of_guesses():
    table = Table(SOLO, (None,))
    table.do(Guess(0, "1234"))
    table.do(Guess(0, table.match.secret))
    assert (table.replayed().scores, table.match.winners()) == ([2], [0])


def test_giving_up_wins_nothing():
    table = Table(SOLO, (None,))
    table.do(Resign(0))
    assert (table.replayed().scores, table.match.winners()) == ([0], [])
    assert table.logged("game_ended")[0]["secret"] == table.match.secret


def test_the_daily_secret_follows_the_date_and_not_the_seed(monkeypatch):
    def secrets(day):
        monkeypatch.setattr(mode, "today", lambda: day)
        return {Table(SOLO, (None,), seed, daily=True).match.secret for seed in range(3)}

    assert len(secrets("2030-01-01")) == 1
    assert secrets("2030-01-01") != secrets("2030-01-02")
