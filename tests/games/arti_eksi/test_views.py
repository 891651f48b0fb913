"""Matches that differ only in what is hidden give equal views, until it is revealed."""

import pytest

from game.games.arti_eksi.mode import DUEL, RACE, SOLO
from game.games.arti_eksi.rules.actions import Claim, GiveClue, Guess, KeepSecret, Peek, Resign
from tests.games.arti_eksi.table import Table


def differ(tables, seat):
    return len({table.match.view(seat) for table in tables}) > 1


def play_unseen(tables, seats, *actions):
    for action in actions:
        assert not any(differ(tables, seat) for seat in seats)
        for table in tables:
            table.do(action)
    assert not any(differ(tables, seat) for seat in seats)


def test_the_room_never_sees_the_secrets_that_were_dealt():
    tables = [Table(DUEL, seed=seed, secrets="computer") for seed in range(5)]
    assert not differ(tables, None)
    assert [table.match.view(0).own_secret for table in tables] == [t.match.game.secrets[0] for t in tables]


@pytest.mark.parametrize("clues", ["computer", "spoken"])
def test_a_duellist_sees_the_other_secret_only_at_the_end(clues):
    tables = [Table(DUEL, seed=seed, clues=clues) for seed in (1, 2)]
    play_unseen(tables, (None, 0, 1), KeepSecret(0, "1234"))
    for table, secret in zip(tables, ("5678", "8765"), strict=True):
        table.do(KeepSecret(1, secret))
    answer = [GiveClue(1, 0, 0)] if clues == "spoken" else []
    play_unseen(tables, (None, 0), Guess(0, "9012"), *answer, Peek(1))
    assert differ(tables, 1)
    for table in tables:
        table.do(Resign(1))
    assert differ(tables, None)


def test_a_wrong_spoken_clue_looks_like_a_true_one_until_the_check():
    tables = [Table(DUEL, clues="spoken") for _table in range(2)]
    for table, secret in zip(tables, ("5678", "9021"), strict=True):
        table.do(KeepSecret(0, "1234"))
        table.do(KeepSecret(1, secret))
    play_unseen(tables, (None, 0), Guess(0, "9012"), GiveClue(1, 0, 0))


def test_the_solo_secret_is_hidden_until_the_end():
    tables = [Table(SOLO, (None,)) for _table in range(2)]
    tables[0].match.secret, tables[1].match.secret = "5678", "8765"
    play_unseen(tables, (None, 0), Guess(0, "9012"))
    for table in tables:
        table.do(Resign(0))
    assert [table.match.view(None).secret for table in tables] == ["5678", "8765"]


def test_a_race_hides_its_secrets_and_the_guesses_that_the_house_has_yet_to_write():
    tables = [Table(RACE, seed=seed, length=3) for seed in (1, 2)]
    for table, secret, house in zip(
        tables, ("567", "765"), (["123", "576"], ["123", "756", "657"]), strict=True
    ):
        table.match.round.secret, table.match.round.house = secret, house
        table.wait()
    play_unseen(tables, (None, 0, 1), Claim(0), Guess(0, "890"), Claim(1))
    for table in tables:
        table.do(Guess(1, table.match.round.secret))
    assert [table.match.view(None).secret for table in tables] == ["567", "765"]
